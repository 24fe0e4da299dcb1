package models_test

import (
	"path"
	"strings"
	"testing"

	"github.com/go-json-experiment/json"

	"parley/models"
)

func ruleOf(t *testing.T, text string) *models.Rule {
	t.Helper()
	in := models.RuleInput{Identity: "coder"}
	if err := json.Unmarshal([]byte(text), &in); err != nil {
		t.Fatal(err)
	}
	in, err := in.Checked("hub.test")
	if err != nil {
		t.Fatal(err)
	}
	rule, err := in.Rule(nil, 1)
	if err != nil {
		t.Fatal(err)
	}
	return rule
}

func actionRequest(input string) *models.Request {
	return &models.Request{
		Ask:    models.Ask{Write: models.WriteAction, Sender: "coder", Target: "coder"},
		Action: models.Action{Call: &models.ToolCall{Tool: "tool", Input: models.JSON(input)}},
	}
}

// effectOn returns what one rule does with a request, or "".
func effectOn(request *models.Request, rule *models.Rule) models.Effect {
	rules := []*models.Rule{rule}
	switch {
	case request.Denial(rules) != nil:
		return models.EffectDeny
	case request.Asking(rules, models.HeldBySender) != nil:
		return models.EffectAsk
	case rule.Effect == models.EffectAllow && request.Concerns(rule, models.HeldBySender) && request.Allowing(rules, &models.Identity{}, models.Approvers{}) != nil:
		return models.EffectAllow
	}
	return ""
}

func TestWhatARuleDoesWithAnInput(t *testing.T) {
	type inputs map[models.Effect][]string
	for rule, effects := range map[string]inputs{
		`{"effect":"allow","commands":["git status"]}`: {
			"allow": {`{"command":"git status"}`, `{"command":"git status -s","description":"x","timeout":5,"cwd":"/a","dangerouslyDisableSandbox":false,"env":null}`},
			"": {
				`{}`, `{"command":["git","status"]}`, `{"Command":"git status"}`, `{"command":"git status","Command":"rm x"}`, `{"command":"git status","cmd":"rm x"}`,
				`{"command":"git status","env":{"PATH":"/tmp"}}`, `{"command":"git status","host":"prod"}`, `{"command":"git status","dangerouslyDisableSandbox":true}`,
			},
		},
		`{"effect":"allow","commands":["ls"],"when":{"properties":{"host":{"const":"dev"}}}}`: {
			"allow": {`{"command":"ls","host":"dev"}`},
			"":      {`{"command":"ls","host":"prod"}`, `{"command":"ls","host":"dev","env":{}}`, `{"command":"rm","host":"dev"}`},
		},
		`{"effect":"allow","paths":["/work/app/"]}`: {
			"allow": {
				`{"path":"/work/app/a.go","content":"/etc"}`, `{"path":"/work//app/./b/../a.go"}`, `{"paths":["/work/app/a","/work/app/b"]}`,
				`{"path":"a.go","cwd":"/work/app"}`, `{"path":"app/a.go","cwd":"/work"}`, `{"dir_path":"/work/app"}`, `{"path":"/work/app"}`, `{"path":"/work/app/..a"}`,
			},
			"": {
				`{}`, `{"path":""}`, `{"path":7}`, `{"path":"/work/app/../secret"}`, `{"path":"/work/apple"}`, `{"path":"/Work/app/a"}`, `{"path":"a.go"}`, `{"path":"work/app/a"}`,
				`{"path":"/work/app/..\\..\\a"}`, `{"path":"/work\\app\\a"}`, `{"path":"/work/app/a\u0000/b"}`, `{"path":"~/a","cwd":"/work/app"}`, `{"path":"../a","cwd":"/work/app"}`,
				`{"path":"/work/app/a","destination":"/etc/a"}`, `{"path":"/work/app/a","paths":["/etc/a"]}`, `{"path":"/work/app/a","edits":[{"file_path":"/etc/a"}]}`,
				`{"cwd":"/work/app"}`, `{"path":"/work/app/a","script":"rm -rf /"}`, `{"path":"/work/app/a","file_name":"/etc/a"}`,
				`{"path":"/work/app/a","output":"/etc/a"}`, `{"path":"/work/app/a","changes":{"/etc/a":{}}}`, `{"path":"/work/app/a","command":"rm -rf /"}`, `{"path":"file:///etc/a","cwd":"/work/app"}`,
				`{"paths":[` + strings.Repeat(`"/work/app/a",`, 1000) + `"/etc/a"]}`,
			},
		},
		`{"effect":"allow","paths":["."]}`:           {"allow": {`{"path":"a/b"}`}, "": {`{"path":"a/../../b"}`, `{"path":"/a"}`, `{"path":".."}`, `{"path":"C:\\a"}`, `{"path":"$HOME/a"}`}},
		`{"effect":"allow","paths":["C:\\work"]}`:    {"allow": {`{"path":"C:\\work\\a"}`, `{"path":"C:/work/a"}`}, "": {`{"path":"C:\\work\\..\\a"}`, `{"path":"D:\\work\\a"}`}},
		`{"effect":"allow","tool":"other"}`:          {"": {`{}`}},
		`{"effect":"deny","tool":"TOOL"}`:            {"deny": {`{}`}},
		`{"effect":"deny","target":"bob"}`:           {"": {`{}`}},
		`{"effect":"ask","commands":["git commit"]}`: {"ask": {`{"command":"git commit -m x"}`}, "": {`{"command":"git status"}`}},
		`{"effect":"allow","commands":["rm"],"paths":["/tmp/build"]}`: {
			"allow": {`{"command":"rm -rf /tmp/build/a"}`, `{"command":"rm a","cwd":"/tmp/build"}`},
			"":      {`{"command":"rm a"}`, `{"command":"rm"}`, `{"command":"rm /tmp/build/a","cwd":"/etc"}`, `{"command":"rm /etc/a","cwd":"/tmp/build"}`, `{"command":"rm ../a","cwd":"/tmp/build"}`, `{"command":"rm --into=/etc /tmp/build/a"}`},
		},
		`{"effect":"allow","commands":["cd","cat"],"paths":["/work"]}`: {
			"allow": {`{"command":"cd /work/a && cat /work/b"}`, `{"command":"cat b","cwd":"/work","dir_path":"a"}`},
			"":      {`{"command":"cd && cat .ssh/id","cwd":"/work"}`, `{"command":"cd .. && cat ../x","cwd":"/work/a"}`, `{"command":"cat b","cwd":"/work","dir_path":".."}`},
		},
		`{"effect":"deny","paths":["/home/me/.ssh"]}`: {
			"deny": {`{"command":"grep -f/home/me/.ssh/id x"}`, `{"command":"ls","cwd":"/home/me/.ssh"}`},
			"ask":  {`{"command":"cat .ssh/id"}`, `{"command":"cat ../../home/me/.ssh/id"}`, `{"command":"cd .. && ls .ssh","cwd":"/home/me/app"}`},
			"":     {`{"command":"cat home/page.html me .sshrc"}`},
		},
		`{"effect":"deny","tool":"tool","target":"bob"}`:                              {"ask": {`{}`}},
		`{"effect":"deny","when":{"properties":{"n":{"type":"number","minimum":9}}}}`: {"ask": {`{"n":"5000"}`}, "": {`{"n":1}`}},
		`{"effect":"allow","tool":"tool","when":{"additionalProperties":{"maximum":9},"patternProperties":{"^l":{"prefixItems":[{"maximum":9}]}}}}`: {
			"allow": {`{"n":1,"list":[1]}`}, "": {`{"n":"5000"}`, `{"list":["5000"]}`},
		},
		`{"effect":"allow","tool":"tool","when":{"if":true,"then":{"properties":{"n":{"maximum":9}}}}}`: {"allow": {`{"n":1}`}, "": {`{"n":"5000"}`}},
		`{"effect":"deny","commands":["git push"]}`: {
			"deny": {`{"command":"ls && git push","env":{}}`},
			"ask":  {`{"command":"git $x"}`, `{"command":["git","push"]}`, `{"cmd":"git push"}`, `{"command":"git","args":["push"]}`},
			"":     {`{"command":"git status"}`, `{"path":"a"}`},
		},
		`{"effect":"deny","paths":["/etc"]}`: {
			"deny": {`{"path":"/tmp/../etc/a"}`, `{"path":"/ETC/a"}`, `{"paths":["/tmp/a","/etc/a"]}`, `{"command":"cat /etc/a"}`, `{"command":"cat ../etc/a","cwd":"/tmp"}`, `{"command":"dd of=/etc/a"}`},
			"ask":  {`{"path":"a"}`, `{"path":"~/a"}`, `{"command":"ls > /etc/a"}`, `{"path":"/` + strings.Repeat("a/", 3000) + `"}`},
			"":     {`{"path":"/etcetera"}`, `{"command":"ls a"}`, `{}`},
		},
		`{"effect":"allow","tool":"tool","when":{"properties":{"amount":{"maximum":100}}}}`: {
			"allow": {`{"amount":100}`, `{"amount":1e2}`, `{"amount":99.99,"note":"x"}`},
			"":      {`{"amount":100.0000000000000000001}`, `{"amount":"5000"}`, `{"amount":[5000]}`, `{"amount":null}`, `{"Amount":5000}`, `{}`, `{"amount":1e999999}`},
		},
		`{"effect":"allow","tool":"tool","when":{"required":["id"],"properties":{"id":{"maximum":9007199254740992},"note":{"maxLength":3}}}}`: {
			"allow": {`{"id":9007199254740992}`, `{"id":1,"note":"abc"}`},
			"":      {`{"id":9007199254740993}`, `{"id":1,"note":["long text"]}`},
		},
		`{"effect":"allow","tool":"tool","when":{"anyOf":[{"properties":{"a":{"const":1}}},{"properties":{"b":{"items":{"maximum":1}}}}]}}`: {
			"allow": {`{"a":1}`, `{"a":2,"b":[1]}`}, "": {`{"a":2}`, `{"b":["9"]}`},
		},
		`{"effect":"deny","when":{"properties":{"amount":{"minimum":1000}}}}`: {"deny": {`{"amount":1000}`}, "ask": {`{"amount":"5000"}`, `{"amount":1e999999}`}, "": {`{"amount":999.9999999999999999999}`, `{"command":"ls"}`}},
	} {
		for want, texts := range effects {
			for _, input := range texts {
				if got := effectOn(actionRequest(input), ruleOf(t, rule)); got != want {
					t.Errorf("%s on %s: got %q, want %q", rule, input, got, want)
				}
			}
		}
	}
}

func TestAnAllowRuleReadsAllOfAMessage(t *testing.T) {
	const when = `,"target":"bank","when":{"properties":{"amount":{"minimum":0,"maximum":100}}}}`
	small, large, text := models.Part{Data: models.JSON(`{"amount":5}`)}, models.Part{Data: models.JSON(`{"amount":500}`)}, models.TextPart("make it 5000")
	for _, c := range []struct {
		effect string
		parts  []models.Part
		want   models.Effect
	}{
		{"allow", []models.Part{small}, "allow"}, {"allow", []models.Part{large}, ""}, {"allow", []models.Part{text}, ""},
		{"allow", []models.Part{small, large}, ""}, {"allow", []models.Part{small, text}, ""},
		{"deny", []models.Part{text, large, small}, "deny"}, {"deny", []models.Part{text}, ""},
	} {
		request := &models.Request{
			Ask:    models.Ask{Write: models.WriteSend, Sender: "coder", Target: "bank"},
			Action: models.Action{Send: &models.SendInput{Message: models.Message{Parts: c.parts}}},
		}
		if got := effectOn(request, ruleOf(t, `{"effect":"`+c.effect+`"`+when)); got != c.want {
			t.Errorf("%s on %d parts, the first %s: got %q, want %q", c.effect, len(c.parts), models.Preview(c.parts[:1]), got, c.want)
		}
	}
}

func TestTheNarrowestRuleCoversItsRequestAndLittleElse(t *testing.T) {
	for input, want := range map[string]string{
		`{"command":"go test ./... && grep 'a b' \"it's\" && go test ./..."}`: `{"when":{"properties":{"command":{"const":"go test ./... && grep 'a b' \"it's\" && go test ./..."}}},"commands":["go test ./...","grep 'a b' 'it'\"'\"'s'"]}`,
		`{"command":"git diff --output=f"}`:                                   `{"when":{"properties":{"command":{"const":"git diff --output=f"}}},"commands":["git diff --output=f"]}`,
		`{"path":"/work/./a.go","file_path":"/work/./a.go","content":"x"}`:    `{"paths":["/work/a.go"]}`,
		`{"amount":9007199254740993}`:                                         `{"when":{"const":{"amount":9007199254740993}}}`,
		`{"command":"ls > f"}`:                                                "a redirection",
		`{"command":"ls","env":{}}`:                                           `"env" beside its command`,
		`{"path":"~/a"}`:                                                      "no rule can be offered",
	} {
		request := actionRequest(input)
		rule, err := (&models.Approval{Ask: request.Ask, Action: request.Action}).NarrowestRule(&models.Identity{})
		got, _ := json.Marshal(rule.RuleConditions)
		if err != nil && !strings.Contains(err.Error(), want) || err == nil && (string(got) != want || rule.Tool != "tool") {
			t.Errorf("%s: got %s, %v; want %s", input, got, err, want)
		}
	}
}

func TestTheStarterSetAdmitsNoWrite(t *testing.T) {
	commands, _ := json.Marshal(models.ReadOnlyCommands)
	starter := ruleOf(t, `{"effect":"allow","commands":`+string(commands)+`}`)
	for command, want := range map[string]models.Effect{
		"git diff HEAD | head -20": "allow", "find . -name x": "allow", "rg -n todo": "allow",
		"git diff --output=a": "", "git show --ext-diff": "", "git blame --output a b": "", "find . -fprint a": "", "rg --pre sh a": "", "cat a > b": "", "git branch -D a": "",
	} {
		if got := effectOn(actionRequest(`{"command":`+string(models.JSONString(command))+`}`), starter); got != want {
			t.Errorf("%s: got %q, want %q", command, got, want)
		}
	}
}

// Walking an allowed path, with or without backslashes as separators, ends in the folder. A deny rule never misses such a path.
func FuzzPathRule(f *testing.F) {
	for _, place := range []string{"/work/app/a", "/work/app/../b", `/work/app/..\b`, "/work/apple", "//work/./app/", "work/app", "/../work/app/a"} {
		f.Add(place)
	}
	f.Fuzz(func(t *testing.T, place string) {
		place = strings.ToValidUTF8(place, "")
		input := `{"path":` + string(models.JSONString(place)) + `}`
		walked := func(place string) bool {
			at := "/"
			for step := range strings.SplitSeq(place, "/") {
				if step == ".." {
					at = path.Dir(at)
				} else if step != "" && step != "." {
					at = strings.TrimSuffix(at, "/") + "/" + step
				}
			}
			return strings.HasPrefix(place, "/") && strings.HasPrefix(at+"/", "/work/app/")
		}
		asIs, asWindows := walked(place), walked(strings.ReplaceAll(place, `\`, "/"))
		if effectOn(actionRequest(input), ruleOf(t, `{"effect":"allow","paths":["/work/app"]}`)) != "" && (!asIs || !asWindows) {
			t.Fatalf("%q is allowed", place)
		}
		if effectOn(actionRequest(input), ruleOf(t, `{"effect":"deny","paths":["/work/app"]}`)) != models.EffectDeny && (asIs || asWindows) && len(place) <= 1024 {
			t.Fatalf("%q is not denied", place)
		}
	})
}
