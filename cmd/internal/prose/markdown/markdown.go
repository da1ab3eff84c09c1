// Package markdown turns a page's Markdown into HTML, with the figures that the engine draws.
package markdown

import (
	"cmp"
	"fmt"
	"html"
	"html/template"
	"slices"
	"strings"
	"sync"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/renderer"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"

	"gridpress/cmd/internal/lang/words"
)

// A Page is a rendered Markdown file.
type Page struct {
	Title       string // from the front matter, or else the first level-one heading
	Description string // from the front matter, or else the first paragraph
	HTML        template.HTML
	Anchors     []string
	Warnings    []Warning
}

// A Warning is something to mend that does not stop the page.
type Warning struct {
	Line    int
	Message string
}

// A Setting is what rendering a page needs from the site around it.
type Setting struct {
	Words *words.Catalogue
	Title string // for a page that has none of its own

	// Originals are the pages that this one translates or replaces. It may show their diagrams.
	Originals []*Document

	// Resolve returns the address to publish for a link or a picture on a line. Nil changes none.
	Resolve func(line int, target string) string
}

var converter = sync.OnceValue(func() goldmark.Markdown {
	return goldmark.New(
		goldmark.WithExtensions(extension.GFM, extension.Footnote),
		goldmark.WithParserOptions(parser.WithHeadingAttribute()),
		goldmark.WithRendererOptions(renderer.WithNodeRenderers(util.Prioritized(finishedRenderer{}, 0))),
	)
})

// A tree is a parsed page on its way to HTML.
type tree struct {
	Setting
	source []byte
	root   ast.Node
	page   Page

	countedTo, lines int // how far the source's lines have been counted
}

func (d *Document) parse(setting Setting) *tree {
	source := withoutRefs(d.body)
	return &tree{Setting: setting, source: source, root: converter().Parser().Parse(text.NewReader(source))}
}

// Render converts the document. An error names its file and line.
func (d *Document) Render(setting Setting) (Page, error) {
	t := d.parse(setting)
	t.finishLinksAndHTML()
	var out strings.Builder
	out.Grow(5 * len(d.body)) // enough for a page full of diagrams
	err := t.drawFigures()
	if err == nil {
		err = converter().Renderer().Render(&out, t.source, t.root)
	}
	if err != nil {
		return Page{}, fmt.Errorf("%s: %w", d.Name, err)
	}
	body, page := out.String(), t.page
	unfolded := withoutDetails(body)
	heading := firstText(unfolded, "h1")
	page.Title, page.Description = cmp.Or(d.title, heading, setting.Title), cmp.Or(d.description, firstText(unfolded, "p"))
	if heading == "" && page.Title != "" {
		body = "<h1>" + html.EscapeString(page.Title) + "</h1>\n" + body
	}
	page.HTML = template.HTML(body)
	slices.SortStableFunc(page.Warnings, func(a, b Warning) int { return a.Line - b.Line })
	return page, nil
}

func (t *tree) warn(line int, format string, args ...any) {
	t.page.Warnings = append(t.page.Warnings, Warning{line, fmt.Sprintf(format, args...)})
}

// lineAt counts on from the last offset, so that a page of many links is counted once.
func (t *tree) lineAt(offset int) int {
	if offset < t.countedTo {
		t.countedTo, t.lines = 0, 0
	}
	t.lines += lineAt(t.source[t.countedTo:], offset-t.countedTo) - 1
	t.countedTo = offset
	return t.lines + 1
}

// withoutDetails cuts each <details> out of rendered HTML. What is folded away may be an answer.
func withoutDetails(body string) string {
	if !strings.Contains(body, "<details") {
		return body
	}
	var out strings.Builder
	depth := 0
	for token, text := range tokens([]byte(body)) {
		switch isDetails := token.Data == "details" && text[0] == '<'; {
		case isDetails && strings.HasPrefix(text, "</"):
			depth = max(0, depth-1)
		case isDetails:
			depth++
		case depth == 0:
			out.WriteString(text)
		}
	}
	return out.String()
}

// firstText returns the text of the first such element that has any. In rendered HTML, every < starts a tag.
func firstText(body, element string) string {
	for {
		inside, rest, found := strings.Cut(body, "</"+element+">")
		if !found {
			return ""
		}
		start := max(strings.LastIndex(inside, "<"+element+">"), strings.LastIndex(inside, "<"+element+" "), 0)
		var plain strings.Builder
		for piece := range strings.SplitSeq(inside[start:], "<") {
			tag, after, _ := strings.Cut(piece, ">")
			if strings.HasPrefix(tag, "br") {
				plain.WriteByte(' ')
			}
			if !strings.Contains(tag, `class="footnote-ref"`) {
				plain.WriteString(after)
			}
		}
		if text := strings.Join(strings.Fields(html.UnescapeString(plain.String())), " "); text != "" {
			return text
		}
		body = rest
	}
}

// A finished node is HTML that needs no more work.
type finished struct {
	ast.BaseInline
	html []byte
}

var finishedKind = ast.NewNodeKind("Finished")

func (*finished) Kind() ast.NodeKind { return finishedKind }

func (f *finished) Dump(source []byte, level int) { ast.DumpHelper(f, source, level, nil, nil) }

func replace(node ast.Node, html []byte) {
	node.Parent().ReplaceChild(node.Parent(), node, &finished{html: html})
}

type finishedRenderer struct{}

func (finishedRenderer) RegisterFuncs(r renderer.NodeRendererFuncRegisterer) {
	r.Register(finishedKind, func(w util.BufWriter, _ []byte, node ast.Node, entering bool) (status ast.WalkStatus, err error) {
		if entering {
			_, err = w.Write(node.(*finished).html)
		}
		return ast.WalkContinue, err
	})
}

// all lists the nodes under a parent, in the page's order.
func all(list []ast.Node, parent ast.Node) []ast.Node {
	for node := parent.FirstChild(); node != nil; node = node.NextSibling() {
		list = all(append(list, node), node)
	}
	return list
}
