package nightly_test

import (
	"net/url"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"

	"golang.org/x/net/html"
)

var codeLink = regexp.MustCompile(`(?:from|import)\s*\(?["'](\.[^"']+\.js)["']|url\(["']?([\w./-]+)["']?\)|"src":\s*"([^"]+)"`)

// linksIn returns the addresses that a page, script, style sheet or manifest refers to.
func linksIn(name, data string) []string {
	var links []string
	switch path.Ext(name) {
	case ".js", ".css", ".webmanifest":
		for _, match := range codeLink.FindAllStringSubmatch(data, -1) {
			links = append(links, match[1]+match[2]+match[3])
		}
	case ".html", "":
		page, _ := html.Parse(strings.NewReader(data))
		for node := range page.Descendants() {
			for _, attribute := range node.Attr {
				if attribute.Key == "href" || attribute.Key == "src" {
					links = append(links, attribute.Val)
				}
			}
		}
	}
	return links
}

// crawl follows the links from some addresses under a root, and returns every address that it
// reached. A link to the site's base_url counts as one to the root.
func crawl(t *testing.T, root string, queue []string, get func(address string) (data string, found bool)) map[string]string {
	t.Helper()
	linkedFrom := map[string]string{}
	for ; len(queue) > 0; queue = queue[1:] {
		data, found := get(queue[0])
		if !found {
			t.Fatalf("%q links to %s, which is missing", linkedFrom[queue[0]], queue[0])
		}
		base, _ := url.Parse(queue[0])
		for _, link := range linksIn(base.Path, data) {
			target, err := base.Parse(strings.Replace(link, baseURL, root, 1))
			if err != nil {
				t.Fatalf("%s: %v", base, err)
			}
			target.Fragment, target.RawQuery = "", ""
			switch address := target.String(); {
			case target.Scheme == "data", linkedFrom[address] != "":
			case !strings.HasPrefix(address, root):
				t.Fatalf("%s links out of the site, to %s", base, link)
			default:
				linkedFrom[address] = queue[0]
				queue = append(queue, address)
			}
		}
	}
	return linkedFrom
}

const treeRoot = "http://site.invalid/root/"

func crawlTree(t *testing.T, tree map[string]string, pages ...string) {
	t.Helper()
	for i := range pages {
		pages[i] = treeRoot + pages[i]
	}
	crawl(t, treeRoot, pages, func(address string) (string, bool) {
		if strings.HasSuffix(address, "/") {
			address += "index.html"
		}
		data, found := tree[strings.TrimPrefix(address, treeRoot)]
		return data, found
	})
}

// checkLinks follows every link of every page, listed or not. Only 404.html, which hosts show
// at any depth, cannot have relative links.
func checkLinks(t *testing.T, tree map[string]string) {
	t.Helper()
	var pages []string
	for name := range tree {
		if path.Base(name) == "index.html" {
			pages = append(pages, name)
		}
	}
	if !slices.Contains(pages, "index.html") {
		t.Fatal("there is no home page")
	}
	crawlTree(t, tree, pages...)
}
