// Package manuscript writes the text pages of a book: the owner's Markdown, the guide and the hints.
package manuscript

import (
	"bytes"
	"fmt"
	"html"
	"strconv"
	"strings"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	extensionast "github.com/yuin/goldmark/extension/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"

	"gridpress/cmd/internal/lang/words"
	"gridpress/cmd/internal/print/typeset"
	"gridpress/cmd/internal/prose/diagram"
	"gridpress/cmd/internal/prose/markdown"
	"gridpress/cmd/internal/render/pagemarks"
	"gridpress/cmd/internal/render/typeface"
)

const longestFile = 256 << 10

// A Setting is what reading Markdown needs from the book around it.
type Setting struct {
	Face       *typeface.Face
	Words      *words.Catalogue
	BlackAlone bool // pictures are turned grey
}

// Read reads a named Markdown file, whose pictures open finds. A level-one heading or a rule (---)
// starts a part. What cannot be printed is an error that names its line.
func (s Setting) Read(name string, file []byte, open func(name string) ([]byte, error)) ([]typeset.Part, error) {
	r, err := s.read(name, file, nil, open)
	if err != nil {
		return nil, err
	}
	return r.parts, nil
}

// read lets the file show some diagrams of other files, by their names.
func (s Setting) read(name string, file []byte, originals map[string]*diagram.Diagram, open func(string) ([]byte, error)) (*reader, error) {
	if len(file) > longestFile {
		return nil, fmt.Errorf("%s: it is longer than the %d KB that a file of pages may be", name, longestFile>>10)
	}
	document, err := markdown.Read(name, file)
	if err != nil {
		return nil, err
	}
	title, source := document.Source()
	for i, line := range strings.Split(title+string(source), "\n") {
		if _, err := s.Face.Printable(line); err != nil {
			return nil, fmt.Errorf("%s: line %d: %w", name, i+1, err)
		}
	}
	extensions := []goldmark.Extender{extension.Table, extension.Footnote}
	if base, _, _ := strings.Cut(s.Words.Tag(), "-"); base == "en" { // the Typographer's quotation marks are the English ones
		extensions = append(extensions, extension.Typographer)
	}
	r := &reader{
		Setting: s, source: source, open: open, scope: diagram.Scope{Find: func(name string) *diagram.Diagram { return originals[name] }},
		diagrams: map[string]*diagram.Diagram{}, pictures: map[string]*pagemarks.Raster{}, links: map[int][]string{},
	}
	converter := goldmark.New(goldmark.WithExtensions(extensions...), goldmark.WithParserOptions(parser.WithHeadingAttribute()))
	r.blocks(converter.Parser().Parse(text.NewReader(source)), 0)
	if len(r.parts) == 0 && r.part.Title == "" {
		r.part.Title, _ = s.Face.Printable(title)
	}
	switch r.endPart(); {
	case r.err != nil:
		return nil, fmt.Errorf("%s: %w", name, r.err)
	case len(r.parts) == 0:
		return nil, fmt.Errorf("%s: it has no text", name)
	}
	return r, nil
}

type reader struct {
	Setting
	source []byte
	open   func(name string) ([]byte, error)
	scope  diagram.Scope

	parts    []typeset.Part
	part     typeset.Part // the one being read
	marker   string       // for the next paragraph
	waiting  []*ast.Image // pictures met inside a paragraph, which are printed after it
	diagrams map[string]*diagram.Diagram
	pictures map[string]*pagemarks.Raster
	links    map[int][]string // the addresses in each paragraph of the part
	err      error
}

func (r *reader) endPart() {
	if r.part.Title != "" || len(r.part.Paragraphs) > 0 {
		r.part.Copyright = r.part.Title == "" || len(r.part.Paragraphs) > 0 && strings.Contains(plainText(r.part.Paragraphs[0].Spans), "©")
		r.parts = append(r.parts, r.part)
	}
	r.part = typeset.Part{}
}

func plainText(spans []typeface.Span) string {
	var all strings.Builder
	for _, span := range spans {
		all.WriteString(span.Text)
	}
	return all.String()
}

func unescaped(text []byte) string {
	return html.UnescapeString(string(util.UnescapePunctuations(text)))
}

// isWithinSite reports whether an address means nothing away from the site that it was written for.
func isWithinSite(address string) bool { return strings.IndexAny(address, "#./") == 0 }

func (r *reader) lineOf(node ast.Node) int {
	return 1 + bytes.Count(r.source[:max(0, node.Pos())], []byte("\n"))
}

// fail keeps the first fault.
func (r *reader) fail(line int, err error) {
	if r.err == nil {
		r.err = fmt.Errorf("line %d: %w", line, err)
	}
}

func (r *reader) refuse(node ast.Node, what string) {
	if r.err == nil {
		r.fail(r.lineOf(node), fmt.Errorf("a book cannot set %s: use text, lists, tables, pictures and diagrams", what))
	}
}

func (r *reader) add(paragraph typeset.Paragraph) {
	paragraph.Marker, r.marker = r.marker, ""
	if strings.TrimSpace(plainText(paragraph.Spans)) != "" || paragraph.Diagram != nil || paragraph.Table != nil {
		r.part.Paragraphs = append(r.part.Paragraphs, paragraph)
	}
	for _, node := range r.waiting {
		r.part.Paragraphs = append(r.part.Paragraphs, r.picture(node))
	}
	r.waiting = nil
}

func (r *reader) blocks(parent ast.Node, depth int) {
	for node := parent.FirstChild(); node != nil; node = node.NextSibling() {
		switch node := node.(type) {
		case *ast.ThematicBreak:
			r.endPart()
		case *ast.Heading:
			if spans := r.spans(nil, node, typeface.Bold); node.Level == 1 {
				r.endPart()
				r.part.Title, _ = r.Face.Printable(plainText(spans)) // every line has been checked
				r.add(typeset.Paragraph{})                           // for any picture in the heading
			} else {
				attribute, _ := node.AttributeString("id")
				anchor, _ := attribute.([]byte)
				r.add(typeset.Paragraph{Spans: spans, Heading: node.Level, Anchor: string(anchor), Depth: depth})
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
		case *extensionast.Table:
			r.table(node)
		case *ast.CodeBlock, *ast.FencedCodeBlock: // usually text that was indented, and not code
			if fenced, ok := node.(*ast.FencedCodeBlock); ok && r.figure(fenced) {
				continue
			}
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

func (r *reader) spans(spans []typeface.Span, parent ast.Node, style typeface.Style) []typeface.Span {
	add := func(text string) {
		spans = append(spans, typeface.Span{Text: strings.ReplaceAll(text, "\t", " "), Style: style})
	}
	for node := parent.FirstChild(); node != nil; node = node.NextSibling() {
		switch node := node.(type) {
		case *ast.Text:
			if value := node.Value(r.source); node.IsRaw() {
				add(string(value))
			} else {
				add(unescaped(value))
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
			before, address, paragraph := len(spans), string(node.Destination), len(r.part.Paragraphs)
			r.links[paragraph] = append(r.links[paragraph], address)
			if spans = r.spans(spans, node, style); !isWithinSite(address) && !strings.Contains(address, plainText(spans[before:])) {
				add(" (" + address + ")")
			}
		case *ast.RawHTML:
			if tag := strings.ToLower(string(node.Segments.Value(r.source))); strings.HasPrefix(tag, "<br") {
				add("\n")
			} else if !strings.HasPrefix(tag, "<!--") {
				r.refuse(node, "HTML")
			}
		case *ast.Image:
			r.waiting = append(r.waiting, node)
		case *extensionast.FootnoteLink:
			r.refuse(parent, "a footnote")
		default:
			spans = r.spans(spans, node, style)
		}
	}
	return spans
}
