package markdown

import (
	"net/url"
	"regexp"
	"strings"
	"testing"

	"gridpress/engine/logic"
)

func TestLinksIntoTheGuideFindTheirHeadings(t *testing.T) {
	pages := map[string]string{}
	for address, source := range builtIn(t) {
		pages[address+"/"] = string(render(t, source).HTML)
	}
	// Hints and walkthroughs link to a technique by its ID.
	var links []*url.URL
	for _, technique := range logic.Techniques() {
		links = append(links, &url.URL{Path: "/techniques/", Fragment: technique.ID()})
	}
	for address, html := range pages {
		for _, href := range regexp.MustCompile(`href="([^"]*#[^"]*)"`).FindAllStringSubmatch(html, -1) {
			link, err := (&url.URL{Path: address}).Parse(href[1])
			if err != nil {
				t.Fatal(err)
			}
			if link.Path != "/" { // the home page forwards to a board
				links = append(links, link)
			}
		}
	}
	for _, link := range links {
		if count := strings.Count(pages[link.Path], ` id="`+link.Fragment+`"`); count != 1 {
			t.Errorf("%s leads to %d headings", link, count)
		}
	}
}
