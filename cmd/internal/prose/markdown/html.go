package markdown

import (
	"bytes"
	"iter"
	"slices"
	"strings"
	"sync"

	"github.com/microcosm-cc/bluemonday"
	"github.com/yuin/goldmark/ast"
	"golang.org/x/net/html"
)

// harmless is the HTML that a page may hold: none of it can run code.
var harmless = sync.OnceValue(func() *bluemonday.Policy {
	p := bluemonday.UGCPolicy()
	p.RequireNoFollowOnLinks(false) // the owner is no stranger
	p.AllowURLSchemes("tel", "sms")
	p.AllowDataURIImages()
	p.AllowElements("kbd", "address", "nav", "header", "footer")
	p.AllowNoAttrs().OnElements("address", "center", "picture", "audio", "video", "a", "font")
	p.AllowAttrs("class", "align", "role", "aria-label", "aria-hidden", "id", "title").Globally()
	p.AllowAttrs("name", "target", "rel", "download").OnElements("a")
	p.AllowAttrs("alt", "loading", "width", "height").OnElements("img", "video")
	p.AllowAttrs("src", "type", "controls", "loop", "muted", "preload", "poster").OnElements("audio", "video", "source")
	p.AllowAttrs("srcset", "sizes", "media", "width", "height").OnElements("img", "source")
	p.AllowAttrs("src", "kind", "srclang", "label", "default").OnElements("track")
	p.AllowAttrs("color", "size").OnElements("font")
	p.AllowAttrs("start", "reversed").OnElements("ol")
	p.AllowStyles("color", "background-color", "text-align", "text-decoration", "font-weight", "font-style", "font-size",
		"width", "max-width", "height", "float", "clear", "margin", "padding", "border").Globally()
	return p
})

// The attributes that hold an address, by element.
var addresses = map[string][]string{"a": {"href"}, "img": {"src"}, "audio": {"src"}, "video": {"src", "poster"}, "source": {"src"}, "track": {"src"}}

func (t *tree) finishBlock(block *ast.HTMLBlock) {
	raw := slices.Clone(block.Lines().Value(t.source))
	if block.HasClosure() {
		raw = append(raw, block.ClosureLine.Value(t.source)...)
	}
	replace(block, t.clean(t.lineAt(block.Lines().At(0).Start), raw))
}

// finishTag cleans one tag inside a paragraph. The text of a script goes with its tags.
func (t *tree) finishTag(tag *ast.RawHTML) {
	parent := tag.Parent()
	if parent == nil {
		return // it was inside a script
	}
	raw := tag.Segments.Value(t.source)
	for _, element := range []string{"script", "style"} {
		if !bytes.HasPrefix(bytes.ToLower(raw), []byte("<"+element)) {
			continue
		}
		for next := tag.NextSibling(); next != nil; next = tag.NextSibling() {
			parent.RemoveChild(parent, next)
			if closing, ok := next.(*ast.RawHTML); ok && bytes.HasPrefix(bytes.ToLower(closing.Segments.Value(t.source)), []byte("</"+element)) {
				break
			}
		}
	}
	replace(tag, t.clean(t.lineAt(tag.Segments.At(0).Start), raw))
}

// clean resolves the addresses in HTML that starts on a line, and removes and reports what is not harmless.
func (t *tree) clean(line int, raw []byte) []byte {
	var resolved bytes.Buffer
	reported := map[string]bool{}
	for token, text := range tokens(raw) {
		if token.Type == html.StartTagToken || token.Type == html.SelfClosingTagToken {
			for i, attribute := range token.Attr {
				if slices.Contains(addresses[token.Data], attribute.Key) {
					token.Attr[i].Val = t.resolve(line, strings.TrimSpace(attribute.Val))
				}
				if attribute.Key == "srcset" {
					token.Attr[i].Val = t.resolveSet(line, attribute.Val)
				}
				if attribute.Key == "id" || attribute.Key == "name" {
					t.page.Anchors = append(t.page.Anchors, attribute.Val)
				}
			}
			if removed := removedFrom(token); removed != "" && !reported[removed] {
				t.warn(line, "removed %s: a page keeps only the HTML that is known not to run code", removed)
				reported[removed] = true
			}
			resolved.WriteString(token.String())
		} else {
			resolved.WriteString(text)
		}
		line += strings.Count(text, "\n")
	}
	return harmless().SanitizeBytes(resolved.Bytes())
}

// In a srcset, an address may hold commas but not end with one. Its size follows, up to the next comma.
var pictureChoice = pattern(`([^\s,](?:\S*[^\s,])?)(,|[^,]*)`)

// resolveSet resolves each address of a srcset, such as "small.png 1x, large.png 2x".
func (t *tree) resolveSet(line int, set string) string {
	var choices []string
	for _, choice := range pictureChoice().FindAllStringSubmatch(set, -1) {
		choices = append(choices, strings.TrimSpace(t.resolve(line, choice[1])+strings.TrimPrefix(choice[2], ",")))
	}
	return strings.Join(choices, ", ")
}

// removedFrom says what cleaning takes from an opening tag, as in "onclick from <a>". It is empty if nothing goes.
func removedFrom(tag html.Token) string {
	for kept := range tokens([]byte(harmless().Sanitize(tag.String()))) {
		var lost []string
		for _, attribute := range tag.Attr {
			i := slices.IndexFunc(kept.Attr, func(other html.Attribute) bool { return other.Key == attribute.Key })
			if i < 0 {
				lost = append(lost, attribute.Key)
			} else if attribute.Key == "style" && strings.Count(kept.Attr[i].Val, ":") < strings.Count(attribute.Val, ":") {
				lost = append(lost, "some of the style")
			}
		}
		if lost == nil {
			return ""
		}
		return strings.Join(lost, " and ") + " from <" + tag.Data + ">"
	}
	return "<" + tag.Data + ">"
}

// tokens yields each token of some HTML, with its text as written.
func tokens(raw []byte) iter.Seq2[html.Token, string] {
	return func(yield func(html.Token, string) bool) {
		for z := html.NewTokenizer(bytes.NewReader(raw)); z.Next() != html.ErrorToken; {
			if text := string(z.Raw()); !yield(z.Token(), text) {
				return
			}
		}
	}
}
