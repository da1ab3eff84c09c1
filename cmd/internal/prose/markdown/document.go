package markdown

import (
	"bytes"
	"fmt"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"gridpress/cmd/internal/base/text"
)

// A Document is a Markdown file that has been read but not rendered.
type Document struct {
	Name  string // for messages
	Draft bool

	title, description, date string // from the front matter
	body                     []byte // with blank lines in place of the front matter, so that lines keep their numbers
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
	if err = d.readFrontMatter(); err == nil && !d.Draft {
		err = d.checkForStrayFrontMatter()
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return d, nil
}

// Source returns the front matter's title, if any, and the Markdown, whose lines keep their numbers.
func (d *Document) Source() (title string, body []byte) { return d.title, d.body }

// Same reports whether two documents make the same page.
func (d *Document) Same(other *Document) bool {
	return d.title == other.title && d.description == other.description && bytes.Equal(d.body, other.body)
}

func lineAt(source []byte, offset int) int { return 1 + bytes.Count(source[:offset], []byte("\n")) }
