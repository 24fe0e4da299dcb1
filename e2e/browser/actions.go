package browser

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

// call returns a JavaScript expression that calls function with args.
func call(function string, args ...any) string {
	encoded, err := json.Marshal(args)
	if err != nil {
		panic(err)
	}
	return fmt.Sprintf("(%s)(...%s)", function, encoded)
}

// until evaluates an expression until it is neither null nor undefined. It asks
// from outside the page, so it outlasts navigations and works with scripts off.
func until[T any](expression string) chromedp.Action[T] {
	return func(ctx context.Context, target *chromedp.Target) (T, error) {
		tick := time.NewTicker(20 * time.Millisecond)
		defer tick.Stop()
		for {
			value, err := chromedp.Evaluate[*T](`document.readyState === "complete" ? (`+expression+`) : null`)(ctx, target)
			if err == nil && value != nil {
				return *value, nil
			}
			select {
			case <-ctx.Done():
				var zero T
				if errors.Is(err, ctx.Err()) {
					return zero, err
				}
				return zero, errors.Join(ctx.Err(), err)
			case <-tick.C:
			}
		}
	}
}

// Go opens an address and waits for the page to load.
func (b *Browser) Go(url string) {
	b.t.Helper()
	b.load("open "+url, chromedp.Navigate(url))
}

// Reload loads the page again.
func (b *Browser) Reload() {
	b.t.Helper()
	b.load("reload", chromedp.Reload())
}

// load navigates, and then asks the page itself whether it has loaded: on a busy
// machine, chromedp's own wait can end while the new page is still being read.
func (b *Browser) load(what string, navigate chromedp.Action[chromedp.Void]) {
	b.t.Helper()
	must(b, what, navigate)
	must(b, what, until[bool]("true"))
}

// Back presses the back button. Follow it with a wait for the earlier page.
func (b *Browser) Back() {
	b.t.Helper()
	// Not history.back(): a page from the back/forward cache can replace this one before the script's result is sent.
	must(b, "go back", chromedp.Func(func(ctx context.Context, _ *chromedp.Target) error {
		history, err := chromedp.Call(ctx, page.GetNavigationHistory, cdp.Empty{})
		if err != nil {
			return err
		}
		_, err = chromedp.Call(ctx, page.NavigateToHistoryEntry, page.NavigateToHistoryEntryParams{EntryID: history.Entries[history.CurrentIndex-1].ID})
		return err
	}))
}

// Click clicks the first visible match with the mouse, once nothing covers it.
// It does not wait for what follows: use WaitText or WaitURL.
func (b *Browser) Click(selector string) {
	b.t.Helper()
	b.click("click "+selector, selector, "")
}

// ClickText clicks the first visible link, button, summary or label whose text
// is exactly text. One in the page's main element comes before one outside it.
func (b *Browser) ClickText(text string) {
	b.t.Helper()
	b.click(fmt.Sprintf("click %q", text), "a, button, summary, label", text)
}

// aim finds the point to click. A live page may move before the click arrives,
// so one that lands on something else is swallowed, and noted as a miss.
const aim = `(selector, text) => {
	const all = [...document.querySelectorAll(selector)].filter((el) =>
		el.checkVisibility() && !el.disabled && (!text || el.innerText.trim() === text));
	const el = (text && all.find((el) => el.closest("main"))) || all[0];
	if (!el) return null;
	el.scrollIntoView({block: "center", behavior: "instant"});
	const box = el.getClientRects()[0];
	const x = box.x + box.width / 2, y = box.y + box.height / 2;
	if (!el.contains(document.elementFromPoint(x, y))) return null;
	window.clickMissed = false;
	addEventListener("click", (event) => {
		if (el.contains(event.target)) return;
		window.clickMissed = true;
		event.preventDefault();
		event.stopImmediatePropagation();
	}, {capture: true, once: true});
	return [x, y];
}`

// SlowDoubleClick is ClickText whose second click comes once meanwhile has returned, on whatever is under the pointer by then.
func (b *Browser) SlowDoubleClick(text string, meanwhile func(x, y float64)) {
	b.t.Helper()
	point := b.click(fmt.Sprintf("click %q", text), "button", text)
	meanwhile(point[0], point[1])
	must(b, "click again", chromedp.MouseClickXY(point[0], point[1], chromedp.ClickCount(2)))
}

// click returns the point that it clicked.
func (b *Browser) click(what, selector, text string) (point [2]float64) {
	b.t.Helper()
	for range 10 {
		point = must(b, what, until[[2]float64](call(aim, selector, text)))
		must(b, what, chromedp.MouseClickXY(point[0], point[1]))
		// An error means that the page has gone, which no swallowed click does.
		if missed, _ := attempt(b, chromedp.Evaluate[bool]("window.clickMissed === true")); !missed {
			return point
		}
	}
	b.t.Fatalf("%s: it kept moving away", what)
	return point
}

// Fill focuses an input or a textarea and replaces its value.
func (b *Browser) Fill(selector, value string) {
	b.t.Helper()
	b.setValue("fill "+selector, selector, value)
}

// Select chooses the option of a select that has this value or label.
func (b *Browser) Select(selector, option string) {
	b.t.Helper()
	b.setValue(fmt.Sprintf("select %q in %s", option, selector), selector, option)
}

func (b *Browser) setValue(what, selector, value string) {
	b.t.Helper()
	must(b, what, until[bool](call(`(selector, value) => {
		const el = document.querySelector(selector);
		if (!el?.checkVisibility() || el.disabled || el.readOnly) return null;
		if (el.options) value = [...el.options].find((o) => o.value === value || o.label === value)?.value;
		if (value === undefined) return null;
		el.focus();
		el.value = value;
		for (const type of ["input", "change"]) el.dispatchEvent(new Event(type, {bubbles: true}));
		return true;
	}`, selector, value)))
}

// Upload puts files, given by absolute path, in a file input.
func (b *Browser) Upload(selector string, paths ...string) {
	b.t.Helper()
	must(b, "upload to "+selector, chromedp.SetUploadFiles(chromedp.CSS(selector), paths))
}

// Press types keys into whatever has focus; chromedp/kb names the special ones.
func (b *Browser) Press(keys string) {
	b.t.Helper()
	must(b, fmt.Sprintf("press %q", keys), chromedp.KeyEvent(keys))
}

// Wait waits until a JavaScript expression is truthy.
func (b *Browser) Wait(expression string) {
	b.t.Helper()
	must(b, "wait for "+expression, until[bool]("("+expression+") ? true : null"))
}

// WaitText waits until the page shows text.
func (b *Browser) WaitText(text string) {
	b.t.Helper()
	must(b, fmt.Sprintf("wait for text %q", text), until[bool](call(`(text) => document.body.innerText.includes(text) || null`, text)))
}

// WaitURL waits for a loaded page whose address contains part.
func (b *Browser) WaitURL(part string) {
	b.t.Helper()
	must(b, fmt.Sprintf("wait for address %q", part), until[bool](call(`(part) => location.href.includes(part) || null`, part)))
}

// WaitLive waits until the page's WebSocket is connected.
func (b *Browser) WaitLive() {
	b.t.Helper()
	b.Wait(`document.querySelector("#live-status[data-state=live]")`)
}

// Text returns the shown text of the first match.
func (b *Browser) Text(selector string) string {
	b.t.Helper()
	return must(b, "read "+selector, until[string](call(`(s) => document.querySelector(s)?.innerText.trim()`, selector)))
}

// Value returns the value of a form control.
func (b *Browser) Value(selector string) string {
	b.t.Helper()
	return must(b, "read "+selector, until[string](call(`(s) => document.querySelector(s)?.value`, selector)))
}

// URL returns the page's address.
func (b *Browser) URL() string {
	b.t.Helper()
	return must(b, "read the address", until[string]("location.href"))
}

// Eval runs JavaScript, awaits it, and decodes the outcome into result unless that is nil.
func (b *Browser) Eval(expression string, result any) {
	b.t.Helper()
	value := must(b, fmt.Sprintf("evaluate %.200s", expression), chromedp.Evaluate[any](expression, chromedp.EvalAwaitPromise))
	if result == nil {
		return
	}
	encoded, err := json.Marshal(value)
	if err == nil {
		err = json.Unmarshal(encoded, result)
	}
	if err != nil {
		b.t.Fatalf("decode the result of %.200s: %v", expression, err)
	}
}
