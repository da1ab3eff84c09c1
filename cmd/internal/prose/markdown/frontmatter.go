package markdown

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/pelletier/go-toml/v2"
	"github.com/yuin/goldmark/ast"
	"go.yaml.in/yaml/v3"
)

// Front matter may say that a page is private, so whatever looks like it is read or is an error.

// blank is what an editor may leave unseen around a line, with no-break spaces and byte-order marks.
const blank = " \t\n\u00a0\u200b\ufeff"

const (
	// A fence is --- or +++, perhaps longer, with a language after it, or made a dash by autocorrection.
	fencePattern = `(?:-{3,}|\+{3,}|;{3}|-*[–—][-–—]*) ?(?i:ya?ml|toml|json)?`

	// A field starts with a name of a few words, and then ":" or "=". "https://" is none.
	fieldPattern = `["']?[\pL_$@][\pL\pN_.$@/-]*(?: [\pL\pN_.-]+){0,3}["']?\s*(?:=|:(?:[^/]|$))`
)

var (
	fenceLine = pattern(`^` + fencePattern + `$`)
	fieldLine = pattern(`^(?:\{\s*)?` + fieldPattern)

	// Signs of front matter in a page's text: "draft: true" on a line of its own, a known field
	// under a fence, and a page that opens with a title or date among other fields.
	withholdingLine = pattern(`(?i)^[^\pL\pN` + "`" + `]*(?:draft["']?\h*[:=]\h*["']?(?:true|yes)|publish(?:ed)?["']?\h*[:=]\h*["']?(?:false|no)|status\h*:\h*draft)["',;} \t]*(?:#.*|-->)?$`)
	knownField      = pattern(`^(?:title|date|publishDate)\h*[:=]`)
	unfencedFields  = pattern(`(?im)\A\s*(?:` + fieldPattern + `.*\n)*?(?:title\h*[:=].*\n` + fieldPattern + `|date\h*[:=].*\n(?:title\h*[:=]|` + fencePattern + `$))`)
)

// pattern compiles an expression when it is first used. In it, \h is a space within a line.
func pattern(expression string) func() *regexp.Regexp {
	expression = strings.ReplaceAll(expression, `\h`, `[ \t\x{a0}]`)
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expression) })
}

// readFrontMatter takes a block of YAML, TOML or JSON off the top of the body.
func (d *Document) readFrontMatter() error {
	lines := strings.SplitAfter(string(d.body), "\n")
	first := slices.IndexFunc(lines, func(line string) bool { return strings.Trim(line, blank) != "" })
	if first < 0 {
		return nil
	}
	opening, after := strings.Trim(lines[first], blank), lines[first+1:]
	isJSON := opening == "{" && startsWithFields(after) // as Hugo allows, with no fence
	isFenced := fenceLine().MatchString(opening) && (opening[0] == '+' || startsWithFields(after))
	if !isJSON && !isFenced {
		return nil
	}
	indent := indentOf(lines[first])
	length := slices.IndexFunc(after, func(line string) bool {
		text := strings.Trim(line, blank)
		if isJSON {
			return text == "}" && indentOf(line) <= indent
		}
		return (text == "..." || fenceLine().MatchString(text)) && indentOf(line) <= indent+1 // deeper, it is part of a value
	})
	if length < 0 {
		return fmt.Errorf("line %d: the front matter has no end: close it with a line of %s", first+1, strings.Replace(opening, "{", "}", 1))
	}
	// Blank lines stand in for what is cut away, so that messages give true line numbers.
	block := strings.Repeat("\n", first+1) + strings.Join(after[:length], "")
	if isJSON {
		block = "{" + block + "}"
	}
	d.body = []byte(strings.Repeat("\n", first+length+2) + strings.Join(after[length+1:], ""))
	fields, err := decodeFields(block, opening[0] == '+')
	if err != nil {
		return err
	}
	return d.takeFields(fields)
}

func indentOf(line string) int { return len(line) - len(strings.TrimLeft(line, " \t")) }

// startsWithFields tells front matter from a page that opens with a horizontal rule: its first
// paragraph has a field, or it is empty. A line that starts with # may be a comment or a heading.
func startsWithFields(lines []string) bool {
	empty, inParagraph := true, false
	for _, line := range lines {
		switch line = strings.Trim(line, blank); {
		case fenceLine().MatchString(line):
			return empty
		case fieldLine().MatchString(line):
			return true
		case line == "" && inParagraph:
			return false
		case line != "":
			empty, inParagraph = false, inParagraph || line[0] != '#'
		}
	}
	return false
}

// A field is one value of the front matter.
type field struct {
	name   string // in lower case, without spaces, hyphens or underscores
	value  string
	nested bool // under another name, as in TOML's [params]
}

var nameJoiner = strings.NewReplacer(" ", "", "\u00a0", "", "-", "", "_", "")

func newField(name, value string, nested bool) field {
	return field{nameJoiner.Replace(strings.ToLower(name)), strings.Join(strings.Fields(value), " "), nested}
}

// decodeFields reads YAML, which includes JSON, or TOML. People put each between the other's fences.
func decodeFields(block string, expectTOML bool) ([]field, error) {
	var table map[string]any
	tomlErr := toml.Unmarshal([]byte(block), &table)
	if tomlErr == nil {
		return tomlFields(table, false), nil
	}
	var mapping map[string]yaml.Node
	yamlErr := yaml.Unmarshal([]byte(block), &mapping)
	// YAML takes "draft = true # see: below" for a name and a value.
	if yamlErr == nil && !slices.ContainsFunc(slices.Collect(maps.Keys(mapping)), func(name string) bool { return strings.ContainsAny(name, "=") }) {
		return yamlFields(mapping, false), nil
	}
	if expectTOML || yamlErr == nil || strings.Count(block, " = ") > strings.Count(block, ": ") {
		line := 1
		if fault, ok := errors.AsType[*toml.DecodeError](tomlErr); ok {
			line, _ = fault.Position()
		}
		return nil, fmt.Errorf("line %d: %s. The front matter must be TOML: give each name once, and put text in straight quotes", line, strings.TrimPrefix(tomlErr.Error(), "toml: "))
	}
	reason := strings.Join(strings.Fields(strings.TrimPrefix(strings.TrimPrefix(yamlErr.Error(), "yaml: "), "unmarshal errors:")), " ")
	return nil, fmt.Errorf("%s. The front matter must be YAML: put a space after each name's colon, and quotes around text that has one", reason)
}

func tomlFields(table map[string]any, nested bool) []field {
	var fields []field
	for _, name := range slices.Sorted(maps.Keys(table)) {
		switch value := table[name].(type) {
		case map[string]any:
			fields = append(fields, tomlFields(value, true)...)
		case time.Time:
			fields = append(fields, newField(name, value.Format(time.DateOnly), nested))
		default:
			fields = append(fields, newField(name, fmt.Sprint(value), nested))
		}
	}
	return fields
}

// yamlFields keeps each value as it was typed, so that a title of 1.10 does not become 1.1.
func yamlFields(mapping map[string]yaml.Node, nested bool) []field {
	var fields []field
	for _, name := range slices.Sorted(maps.Keys(mapping)) {
		node := mapping[name]
		if node.Kind == yaml.AliasNode && node.Alias.Kind == yaml.ScalarNode {
			node = *node.Alias
		}
		var inner map[string]yaml.Node
		if node.Kind == yaml.MappingNode && !nested && node.Decode(&inner) == nil {
			fields = append(fields, yamlFields(inner, true)...)
		}
		switch {
		case node.Kind == yaml.SequenceNode && len(node.Content) == 1: // as note-taking apps write one value
			node = *node.Content[0]
		case node.Kind != yaml.ScalarNode:
			node.Value = "…"
		case node.ShortTag() == "!!null":
			node.Value = ""
		}
		fields = append(fields, newField(name, node.Value, nested))
	}
	return fields
}

// takeFields keeps what gridpress uses. Any one field that withholds the page is enough.
func (d *Document) takeFields(fields []field) error {
	var date, publishDate string
	for _, f := range fields {
		answer, isAnswer := yesOrNo[strings.ToLower(f.value)]
		switch name := f.name; {
		case f.value == "":
		case name == "draft" || name == "private" && isAnswer:
			if !isAnswer {
				return fmt.Errorf("the front matter's draft is %.30q: write true or false", f.value)
			}
			d.Draft = d.Draft || answer
		case (name == "published" || name == "publish") && isAnswer:
			d.Draft = d.Draft || !answer
		case name == "status" || name == "visibility":
			d.Draft = d.Draft || slices.Contains([]string{"draft", "private", "pending", "unpublished"}, strings.ToLower(f.value))
		case f.nested:
		case name == "published" || name == "publish" || name == "publishdate" || name == "pubdate":
			publishDate = f.value
		case name == "date":
			date = f.value
		case name == "title":
			d.title = f.value
		case name == "description":
			d.description = f.value
		}
	}
	d.date = cmp.Or(publishDate, date) // as in Hugo, where date may be that of an event
	return nil
}

var yesOrNo = map[string]bool{"true": true, "yes": true, "y": true, "on": true, "1": true, "false": false, "no": false, "n": false, "off": false, "0": false}

// checkForStrayFrontMatter refuses a page whose text holds front matter that was not read as such:
// it has no fences, say, or stands under the heading. An example in a code block is let through,
// unless the page starts with it.
func (d *Document) checkForStrayFrontMatter() error {
	var suspects []int // line numbers
	if found := unfencedFields().FindIndex(d.body[:min(len(d.body), 1000)]); found != nil {
		suspects = append(suspects, lineAt(d.body, found[1]-1))
	}
	previous := ""
	for i, line := range strings.Split(string(d.body), "\n") {
		if line = strings.Trim(line, blank); strings.ContainsAny(line, ":=") &&
			(withholdingLine().MatchString(line) || knownField().MatchString(line) && fenceLine().MatchString(previous)) {
			suspects = append(suspects, i+1)
		}
		previous = line
	}
	if len(suspects) == 0 {
		return nil
	}
	t, examples := d.parse(Setting{}), map[int]bool{}
	for _, node := range all(nil, t.root) {
		if kind := node.Kind(); (kind == ast.KindFencedCodeBlock || kind == ast.KindCodeBlock) && node != t.root.FirstChild() {
			for i := range node.Lines().Len() {
				examples[t.lineAt(node.Lines().At(i).Start)] = true
			}
		}
	}
	for _, line := range suspects {
		if !examples[line] {
			return fmt.Errorf("line %d: this looks like front matter, but would be published as text. Front matter goes at the very top, between two lines of ---. To show it, put it in a code block", line)
		}
	}
	return nil
}
