package manual

import (
	"net/url"
	"os"
	"path"
	"slices"
	"testing"
)

const root = "../.."

func TestEveryLinkResolves(t *testing.T) {
	pages := Read(t, root)
	for name, page := range pages {
		for _, link := range page.Links {
			to, err := url.Parse(link)
			if err != nil {
				t.Errorf("%s: %v", name, err)
				continue
			}
			if to.IsAbs() {
				continue
			}
			target := name
			if to.Path != "" {
				target = path.Join(path.Dir(name), to.Path)
			}
			if _, err := os.Stat(path.Join(root, target)); err != nil {
				t.Errorf("%s links to %s, which does not exist", name, link)
			} else if to.Fragment != "" && !slices.Contains(pages[target].Anchors, to.Fragment) {
				t.Errorf("%s links to %s, but that page's anchors are %q", name, link, pages[target].Anchors)
			}
		}
	}
}

func TestTheReadmeLinksToEveryPage(t *testing.T) {
	pages := Read(t, root)
	for name := range pages {
		if path.Dir(name) == "docs" && !slices.Contains(pages["README.md"].Links, name) {
			t.Errorf("the README's table lacks %s", name)
		}
	}
}
