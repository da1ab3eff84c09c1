// Package manuscript turns Markdown into the text pages of a book.
package manuscript

import (
	"fmt"
	"html"
	"strconv"
	"strings"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	extensionast "github.com/yuin/goldmark/extension/ast"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"

	"gridpress/cmd/internal/print/typeset"
	"gridpress/cmd/internal/prose/markdown"
	"gridpress/cmd/internal/render/typeface"
)

const longestFront = 256 << 10

// Front reads a book's opening pages from a named Markdown file, in a language. A level-one heading
// or a rule (---) starts a page. What the face cannot print is an error that names its line.
func Front(name string, file []byte, face *typeface.Face, language string) ([]typeset.FrontPage, error) {
	if len(file) > longestFront {
		return nil, fmt.Errorf("%s: it is longer than the %d KB that opening pages may be", name, longestFront>>10)
	}
	document, err := markdown.Read(name, file)
	if err != nil {
		return nil, err
	}
	title, source := document.Source()
	for i, line := range strings.Split(title+string(source), "\n") {
		if _, err := face.Printable(line); err != nil {
			return nil, fmt.Errorf("%s: line %d: %w", name, i+1, err)
		}
	}
	extensions := []goldmark.Extender{extension.Table, extension.Footnote}
	if base, _, _ := strings.Cut(language, "-"); base == "en" { // its quotation marks are the English ones
		extensions = append(extensions, extension.Typographer)
	}
	r := frontReader{source: source, face: face}
	r.blocks(goldmark.New(goldmark.WithExtensions(extensions...)).Parser().Parse(text.NewReader(source)), 0)
	if len(r.pages) == 0 && r.page.Title == "" {
		r.page.Title, _ = face.Printable(title)
	}
	switch r.endPage(); {
	case r.err != nil:
		return nil, fmt.Errorf("%s: %w", name, r.err)
	case len(r.pages) == 0:
		return nil, fmt.Errorf("%s: it has no text", name)
	}
	return r.pages, nil
}

type frontReader struct {
	source []byte
	face   *typeface.Face
	pages  []typeset.FrontPage
	page   typeset.FrontPage
	marker string // for the next paragraph
	err    error
}

func (r *frontReader) endPage() {
	if r.page.Title != "" || len(r.page.Paragraphs) > 0 {
		r.page.Imprint = r.page.Title == "" || len(r.page.Paragraphs) > 0 && strings.Contains(plainText(r.page.Paragraphs[0].Spans), "©")
		r.pages = append(r.pages, r.page)
	}
	r.page = typeset.FrontPage{}
}

func plainText(spans []typeface.Span) string {
	var all strings.Builder
	for _, span := range spans {
		all.WriteString(span.Text)
	}
	return all.String()
}

func (r *frontReader) refuse(node ast.Node, what string) {
	if r.err == nil {
		line := 1 + strings.Count(string(r.source[:max(0, node.Pos())]), "\n")
		r.err = fmt.Errorf("line %d: a book cannot set %s: use headings, paragraphs, emphasis and lists", line, what)
	}
}

func (r *frontReader) add(paragraph typeset.Paragraph) {
	paragraph.Marker, r.marker = r.marker, ""
	r.page.Paragraphs = append(r.page.Paragraphs, paragraph)
}

func (r *frontReader) blocks(parent ast.Node, depth int) {
	for node := parent.FirstChild(); node != nil; node = node.NextSibling() {
		switch node := node.(type) {
		case *ast.ThematicBreak:
			r.endPage()
		case *ast.Heading:
			if spans := r.spans(nil, node, typeface.Bold); node.Level == 1 {
				r.endPage()
				r.page.Title, _ = r.face.Printable(plainText(spans)) // every line has been checked
			} else {
				r.add(typeset.Paragraph{Spans: spans, Heading: node.Level, Depth: depth})
			}
		case *ast.Paragraph, *ast.TextBlock:
			r.add(typeset.Paragraph{Spans: r.spans(nil, node, typeface.Regular), Depth: depth})
		case *ast.List:
			for item, number := node.FirstChild(), node.Start; item != nil; item, number = item.NextSibling(), number+1 {
				if r.marker = "•"; node.IsOrdered() {
					r.marker = strconv.Itoa(number) + "."
				}
				r.blocks(item, depth+1)
			}
			r.marker = ""
		case *ast.Blockquote:
			r.blocks(node, depth+1)
		case *ast.CodeBlock, *ast.FencedCodeBlock: // as often as not, text that was indented
			lines := strings.ReplaceAll(strings.TrimSpace(string(node.Lines().Value(r.source))), "\t", " ")
			r.add(typeset.Paragraph{Spans: []typeface.Span{{Text: lines}}, Depth: depth + 1})
		case *ast.HTMLBlock:
			if node.HTMLBlockType != ast.HTMLBlockType2 { // a comment
				r.refuse(node, "HTML")
			}
		case *ast.LinkReferenceDefinition:
		default:
			r.refuse(node, "a "+strings.ToLower(node.Kind().String()))
		}
	}
}

func (r *frontReader) spans(spans []typeface.Span, parent ast.Node, style typeface.Style) []typeface.Span {
	add := func(text string) {
		spans = append(spans, typeface.Span{Text: strings.ReplaceAll(text, "\t", " "), Style: style})
	}
	for node := parent.FirstChild(); node != nil; node = node.NextSibling() {
		switch node := node.(type) {
		case *ast.Text:
			if value := node.Value(r.source); node.IsRaw() {
				add(string(value))
			} else {
				add(html.UnescapeString(string(util.UnescapePunctuations(value))))
			}
			if node.HardLineBreak() {
				add("\n")
			} else if node.SoftLineBreak() {
				add(" ")
			}
		case *ast.String:
			add(html.UnescapeString(string(node.Value)))
		case *ast.Emphasis:
			spans = r.spans(spans, node, style|[]typeface.Style{1: typeface.Italic, 2: typeface.Bold}[node.Level])
		case *ast.AutoLink:
			add(string(node.Label(r.source)))
		case *ast.Link: // paper cannot be clicked
			before := len(spans)
			if spans = r.spans(spans, node, style); !strings.Contains(string(node.Destination), plainText(spans[before:])) {
				add(" (" + string(node.Destination) + ")")
			}
		case *ast.RawHTML:
			if tag := strings.ToLower(string(node.Segments.Value(r.source))); strings.HasPrefix(tag, "<br") {
				add("\n")
			} else if !strings.HasPrefix(tag, "<!--") {
				r.refuse(node, "HTML")
			}
		case *ast.Image:
			r.refuse(node, "a picture")
		case *extensionast.FootnoteLink:
			r.refuse(parent, "a footnote")
		default:
			spans = r.spans(spans, node, style)
		}
	}
	return spans
}
