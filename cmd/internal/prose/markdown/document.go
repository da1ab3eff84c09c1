package markdown

import (
	"bytes"
	"errors"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/pelletier/go-toml/v2"
	"go.yaml.in/yaml/v3"
	"golang.org/x/text/unicode/norm"

	"gridpress/cmd/internal/base/text"
)

// A Document is a Markdown file that has been read but not rendered.
type Document struct {
	Name  string // for messages
	Draft bool

	title, description string // from the front matter
	body               []byte // with blank lines in place of that, so that lines keep their numbers
}

// Read decodes a file and its front matter.
func Read(name string, file []byte) (*Document, error) {
	source, err := text.Decode(file)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	if bytes.ContainsRune(source, '\r') {
		// CommonMark lets a lone carriage return end a line, but goldmark does not.
		source = []byte(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(string(source)))
	}
	garbled := bytes.IndexByte(source, 0)
	if garbled < 0 && !utf8.Valid(file) {
		garbled = bytes.IndexRune(source, utf8.RuneError)
	}
	if garbled >= 0 {
		return nil, fmt.Errorf("%s: line %d: a letter cannot be read: save the file as UTF-8", name, lineAt(source, garbled))
	}
	d := &Document{Name: name, body: norm.NFC.Bytes(source)}
	if err := d.readFrontMatter(); err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return d, nil
}

// Source returns the front matter's title, if any, and the Markdown under it, on its own lines.
func (d *Document) Source() (title string, body []byte) { return d.title, d.body }

// Same reports whether two documents make the same page.
func (d *Document) Same(other *Document) bool {
	return d.title == other.title && d.description == other.description && bytes.Equal(d.body, other.body)
}

func lineAt(source []byte, offset int) int { return 1 + bytes.Count(source[:offset], []byte("\n")) }

// readFrontMatter takes a block of YAML between --- or of TOML between +++ off the top of the body.
// A block that cannot be read is an error, as it may say that the page is a draft.
func (d *Document) readFrontMatter() error {
	opening, rest, _ := strings.Cut(strings.TrimLeft(string(d.body), " \t\n"), "\n")
	fence := strings.TrimSpace(opening)
	if fence != "+++" && (fence != "---" || !startsWithKey(rest)) {
		return nil
	}
	start := len(d.body) - len(rest)
	above := strings.Repeat("\n", lineAt(d.body, start)-1)
	end := start
	for line := range strings.Lines(rest) {
		if closing := strings.TrimRight(line, " \t\n"); closing == fence || closing == "..." && fence == "---" {
			block := []byte(above + string(d.body[start:end]))
			d.body = append(bytes.Repeat([]byte("\n"), lineAt(d.body, end)), d.body[end+len(line):]...)
			return d.readFields(fence, block)
		}
		end += len(line)
	}
	return fmt.Errorf("line %d: the front matter has no end: close it with a line of %s", len(above), fence)
}

// startsWithKey tells YAML from a page that opens with a rule across it.
func startsWithKey(block string) bool {
	empty := true // where a block of only remarks could as well be a heading between rules
	for line := range strings.Lines(block) {
		switch line = strings.TrimSpace(line); {
		case line == "":
		case line[0] == '#':
			empty = false
		case line == "---":
			return empty
		default:
			key, value, found := strings.Cut(line, ":")
			return found && !strings.HasPrefix(value, "//") && !strings.ContainsFunc(strings.Trim(key, `"' `), func(char rune) bool {
				return !unicode.IsLetter(char) && !unicode.IsDigit(char) && char != '_' && char != '-'
			})
		}
	}
	return false
}

func (d *Document) readFields(fence string, block []byte) error {
	fields := map[string]string{}
	if fence == "+++" {
		var values map[string]any
		if err := toml.Unmarshal(block, &values); err != nil {
			line := 1
			if fault, ok := errors.AsType[*toml.DecodeError](err); ok {
				line, _ = fault.Position()
			}
			return fmt.Errorf("line %d: %s. The front matter must be TOML: give each name once, and put text in straight quotes", line, strings.TrimPrefix(err.Error(), "toml: "))
		}
		for key, value := range values {
			fields[strings.ToLower(key)] = fmt.Sprint(value)
		}
	} else {
		var values map[string]yaml.Node
		if err := yaml.Unmarshal(block, &values); err != nil {
			reason := strings.Join(strings.Fields(strings.TrimPrefix(strings.TrimPrefix(err.Error(), "yaml: "), "unmarshal errors:")), " ")
			return fmt.Errorf("%s. The front matter must be YAML: put a space after each name's colon, and quotes around text that has one", reason)
		}
		for key, value := range values {
			fields[strings.ToLower(key)] = value.Value
		}
	}
	d.title, d.description = strings.Join(strings.Fields(fields["title"]), " "), strings.Join(strings.Fields(fields["description"]), " ")
	switch strings.ToLower(fields["draft"]) {
	case "true", "yes", "on", "1":
		d.Draft = true
	case "", "false", "no", "off", "0":
	default:
		return fmt.Errorf("the front matter's draft is %.30q: write true or false", fields["draft"])
	}
	return nil
}
