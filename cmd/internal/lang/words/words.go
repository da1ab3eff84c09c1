// Package words turns phrases into the text of one language, from the catalogues in
// content/languages. Everything in it is safe to call from many goroutines.
package words

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/feature/plural"
	"golang.org/x/text/language"

	"gridpress/cmd/internal/lang/phrase"
)

// A Catalogue is everything that players and solvers are told, in one language.
type Catalogue struct {
	tag        language.Tag
	localeName string
	locale     locale
	lines      map[string]line
	warnings   []string
}

// A line is one sentence, in each plural form that it has. One without plurals has only Other.
type line struct {
	forms   [len(formNames)]string
	english bool // it is untranslated, so its forms follow English's plural rules, whatever the catalogue's language
}

var formNames = [...]string{
	plural.Other: "other", plural.Zero: "zero", plural.One: "one", plural.Two: "two", plural.Few: "few", plural.Many: "many",
}

// countSlot chooses the plural form.
const countSlot = "count"

// Tag returns the language as a BCP 47 tag.
func (c *Catalogue) Tag() string { return c.tag.String() }

// Warnings tells the owner what fell back to English, and which of their lines are not used.
func (c *Catalogue) Warnings() []string { return c.warnings }

// Has reports whether there is a line with the key.
func (c *Catalogue) Has(key string) bool {
	_, ok := c.lines[key]
	return ok
}

// Say is [Catalogue.Text] of [phrase.New].
func (c *Catalogue) Say(key string, slots ...any) string { return c.Text(phrase.New(key, slots...)) }

// Text writes out a phrase, or any other value that a slot can hold. An unknown key or an
// unfilled slot is a mistake in the program, and panics.
func (c *Catalogue) Text(value any) string { return string(c.Append(nil, value)) }

// Append is [Catalogue.Text], appending to out.
func (c *Catalogue) Append(out []byte, value any) []byte {
	switch value := value.(type) {
	case string:
		return append(out, value...)
	case int:
		return strconv.AppendInt(out, int64(value), 10)
	case phrase.Phrase:
		return c.appendPhrase(out, value)
	case phrase.List:
		return c.appendList(out, value)
	}
	panic(fmt.Sprintf("a slot cannot hold a %T", value))
}

func (c *Catalogue) appendPhrase(out []byte, p phrase.Phrase) []byte {
	l, ok := c.lines[p.Key]
	if !ok {
		panic("the catalogue has no line " + p.Key)
	}
	text := l.forms[plural.Other]
	if count, counted := p.Slot(countSlot).(int); counted {
		rules := c.tag
		if l.english {
			rules = language.English
		}
		if form := l.forms[plural.Cardinal.MatchPlural(rules, max(count, -count), 0, 0, 0, 0)]; form != "" {
			text = form
		}
	}
	return appendFilled(out, text, func(out []byte, written string) []byte {
		name := slotName(written)
		value := p.Slot(name)
		switch {
		case value == nil:
			panic(p.Key + " needs the slot " + name)
		case name != written:
			return append(out, recase(c.Text(value), unicode.ToTitle)...)
		}
		return c.Append(out, value)
	})
}

func (c *Catalogue) appendList(out []byte, list phrase.List) []byte {
	pattern, worded := c.locale.Lists[list.Join]
	for i, item := range list.Items {
		if worded {
			out = append(out, pattern.join(i, len(list.Items), item)...)
		} else if i > 0 {
			out = append(out, list.Join...)
		}
		out = c.Append(out, item)
	}
	return append(out, pattern.join(len(list.Items), len(list.Items), nil)...)
}

// appendFilled appends text, with fill standing in for each {slot}.
func appendFilled(out []byte, text string, fill func(out []byte, slot string) []byte) []byte {
	for {
		before, rest, found := strings.Cut(text, "{")
		if out = append(out, before...); !found {
			return out
		}
		var slot string
		slot, text, _ = strings.Cut(rest, "}")
		out = fill(out, slot)
	}
}

// slotName gives the slot that is meant: {House} is {house} with a capital, to open a sentence.
func slotName(written string) string { return recase(written, unicode.ToLower) }

func recase(text string, change func(rune) rune) string {
	if first, width := utf8.DecodeRuneInString(text); width > 0 && change(first) != first {
		return string(change(first)) + text[width:]
	}
	return text
}

// Excerpt returns the lines of the named tables as words.js reads them, ready for JSON. With no
// table named, it returns all.
func (c *Catalogue) Excerpt(tables ...string) map[string]any {
	lines := map[string]any{}
	for key, l := range c.lines {
		if table, _, _ := strings.Cut(key, "."); len(tables) > 0 && !slices.Contains(tables, table) {
			continue
		}
		forms := map[string]string{}
		for form, text := range l.forms {
			if text != "" {
				forms[formNames[form]] = text
			}
		}
		if lines[key] = forms; len(forms) <= 1 {
			lines[key] = l.forms[plural.Other]
		} else if l.english && !isEnglish(c.tag) {
			forms["rules"] = "en"
		}
	}
	return map[string]any{"locale": c.localeName, "lines": lines}
}
