package markdown

import (
	"bytes"
	"errors"
	"fmt"
	"html"
	"regexp"
	"slices"
	"strings"

	"github.com/yuin/goldmark/ast"

	"gridpress/cmd/internal/lang/words"
	"gridpress/cmd/internal/prose/diagram"
)

const diagramLanguage = "diagram"

// computed are the tables and charts that the engine works out, by the language of the fenced
// block that asks for one. The block's text is the argument.
var computed = map[string]func(catalogue *words.Catalogue, argument string) (string, error){
	"combinations": combinations,
	"bands":        bands,
	"survey":       surveyed,
}

// say returns a line of the catalogue, escaped for HTML.
func say(catalogue *words.Catalogue, key string, slots ...any) string {
	return html.EscapeString(catalogue.Say(key, slots...))
}

// A figureBlock is a fenced block whose language names a figure.
type figureBlock struct {
	*ast.FencedCodeBlock
	language, body string
	line           int
	diagram        *diagram.Diagram
}

func (f *figureBlock) blame(err error) error {
	line := f.line
	if fault, ok := errors.AsType[*diagram.Error](err); ok {
		line += fault.Line
	}
	return fmt.Errorf("line %d: %w", line, err)
}

// figureBlocks lists the page's figures, with their diagrams read.
func (t *tree) figureBlocks() ([]figureBlock, error) {
	var list []figureBlock
	scope := diagram.Scope{Find: t.originalDiagrams()}
	for _, node := range all(nil, t.root) {
		block, ok := node.(*ast.FencedCodeBlock)
		if !ok {
			continue
		}
		f := figureBlock{FencedCodeBlock: block, language: strings.ToLower(string(bytes.TrimSpace(block.Language(t.source))))}
		if f.language != diagramLanguage && computed[f.language] == nil {
			continue
		}
		f.body, f.line = string(block.Lines().Value(t.source)), t.lineAt(block.Info.Segment.Start)
		if f.language == diagramLanguage {
			var err error
			if f.diagram, err = scope.Parse(f.body); err != nil {
				return nil, f.blame(err)
			}
		}
		list = append(list, f)
	}
	return list, nil
}

// originalDiagrams returns a function that finds a diagram by name on the pages that this one
// translates or replaces. They are parsed only when needed.
func (t *tree) originalDiagrams() func(name string) *diagram.Diagram {
	var found []figureBlock
	unread := t.Originals
	return func(name string) *diagram.Diagram {
		for {
			if i := slices.IndexFunc(found, func(f figureBlock) bool { return f.diagram != nil && f.diagram.Name() == name }); i >= 0 {
				return found[i].diagram
			}
			if len(unread) == 0 {
				return nil
			}
			// A fault in an original is reported where that page is rendered.
			more, _ := unread[0].parse(Setting{Originals: unread[1:]}).figureBlocks()
			found, unread = append(found, more...), unread[1:]
		}
	}
}

// tableID finds the tables of a figure that links can lead to.
var tableID = regexp.MustCompile(`<table id="([^"]+)"`)

// drawFigures puts a figure in place of each block that names one.
func (t *tree) drawFigures() error {
	list, err := t.figureBlocks()
	var scratch []byte
	for _, f := range list {
		if f.diagram != nil {
			scratch = f.diagram.AppendHTML(scratch[:0], t.Words)
			replace(f.FencedCodeBlock, bytes.Clone(scratch))
			continue
		}
		figure, err := computed[f.language](t.Words, strings.TrimSpace(f.body))
		if err != nil {
			return f.blame(err)
		}
		for _, table := range tableID.FindAllStringSubmatch(figure, -1) {
			t.page.Anchors = append(t.page.Anchors, table[1])
		}
		replace(f.FencedCodeBlock, []byte(figure))
	}
	return err
}

// Untranslated reports whether the document is an unchanged [Document.ForTranslation] of the original.
func (d *Document) Untranslated(original *Document) bool {
	starter, err := original.ForTranslation()
	return err == nil && bytes.Equal(d.body, starter)
}

// ForTranslation returns the document's text with each named diagram cut down to its words.
func (d *Document) ForTranslation() ([]byte, error) {
	t := d.parse(Setting{})
	list, err := t.figureBlocks()
	if err != nil {
		return nil, fmt.Errorf("%s: %w", d.Name, err)
	}
	var out []byte
	copied := 0
	for _, f := range list {
		if lines := f.Lines(); f.diagram != nil && f.diagram.Name() != "" {
			out = append(append(out, t.source[copied:lines.At(0).Start]...), f.diagram.Reference()...)
			copied = lines.At(lines.Len() - 1).Stop
		}
	}
	return append(out, t.source[copied:]...), nil
}
