package markdown

import (
	"bytes"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"unicode"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/renderer/html"
	"github.com/yuin/goldmark/util"
)

// finishLinksAndHTML resolves each address, notes each anchor and makes raw HTML safe.
func (t *tree) finishLinksAndHTML() {
	anchors := headingIDs{}
	for _, node := range all(nil, t.root) {
		switch node := node.(type) {
		case *ast.Link:
			node.Destination = t.resolveDestination(node, node.Destination)
		case *ast.Image:
			node.Destination = t.resolveDestination(node, node.Destination)
		case *ast.Heading:
			t.page.Anchors = append(t.page.Anchors, anchors.give(node, t.source))
		case *ast.HTMLBlock:
			t.finishBlock(node)
		case *ast.RawHTML:
			t.finishTag(node)
		}
	}
}

func (t *tree) resolveDestination(node ast.Node, destination []byte) []byte {
	line := t.lineAt(max(node.Pos(), 0))
	target := util.ResolveEntityNames(util.ResolveNumericReferences(util.UnescapePunctuations(destination)))
	if html.IsDangerousURL(target) {
		t.warn(line, "removed the address %.30q, which could run code", target)
		return nil
	}
	if resolved := t.resolve(line, string(target)); resolved != string(target) {
		return []byte(resolved)
	}
	return destination
}

func (t *tree) resolve(line int, target string) string {
	if t.Resolve == nil {
		return target
	}
	return t.Resolve(line, target)
}

var hugoRef = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`\]\(\{\{[<%] *(?:rel)?ref +"([^"<>\n]*)" *[>%]\}\}`)
})

// withoutRefs turns Hugo's [text]({{< ref "page.md" >}}) into a plain link.
func withoutRefs(source []byte) []byte {
	if !bytes.Contains(source, []byte("]({{")) {
		return source
	}
	return hugoRef().ReplaceAll(source, []byte("](<$1>"))
}

// unseenMarkup matches a link's address, a footnote's mark, a tag and an entity.
var unseenMarkup = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`\]\([^()]*\)|\[\^[^\]]*\]|</?[a-z]+(?: [^<>]*)?/?>|&#?\w+;`)
})

// headingIDs makes headings' anchors as goldmark does, but keeps letters outside ASCII. It counts
// the uses of each anchor, so that a repeated heading gets a number.
type headingIDs map[string]int

// give returns a heading's ID, and makes one if it has none. Goldmark's own code for this panics on {id=3}.
func (taken headingIDs) give(heading *ast.Heading, source []byte) string {
	attribute, _ := heading.AttributeString("id")
	if id, ok := attribute.([]byte); ok {
		taken[string(id)] = max(taken[string(id)], 1)
		return string(id)
	}
	var lastLine []byte
	if lines := heading.Lines(); lines.Len() > 0 {
		lastLine = new(lines.At(lines.Len() - 1)).Value(source)
	}
	id := taken.generate(lastLine)
	heading.SetAttributeString("id", []byte(id))
	return id
}

func (taken headingIDs) generate(heading []byte) string {
	name := strings.Map(func(char rune) rune {
		switch {
		case unicode.IsLetter(char), unicode.IsDigit(char), unicode.IsMark(char) && !unicode.Is(unicode.Variation_Selector, char):
			return unicode.ToLower(char)
		case unicode.IsSpace(char), char == '-', char == '_':
			return '-'
		}
		return -1
	}, string(bytes.TrimSpace(unseenMarkup().ReplaceAll(heading, nil))))
	if name == "" {
		name = "heading"
	}
	id := name
	for taken[id] > 0 {
		id = name + "-" + strconv.Itoa(taken[name])
		taken[name]++
	}
	taken[id] = 1
	return id
}
