package words

import (
	"bytes"
	"errors"
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/pelletier/go-toml/v2/unstable"

	"gridpress/cmd/internal/base/text"
)

// An entry is one key of a catalogue file, with its table's name before it.
type entry struct {
	key, text string
	line      int
}

const shape = `write each line like name = "Some text with a {slot}", in straight quotes`

// parse lists a catalogue file's entries in order.
func parse(file string, data []byte) ([]entry, error) {
	data, err := text.Decode(data)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", file, err)
	}
	lines := bytes.Count(data, []byte("\n"))
	r := reader{data: data, line: 1, entries: make([]entry, 0, lines), seen: make(map[string]int, lines)}
	if err := r.read(); err != nil {
		return nil, fmt.Errorf("%s:%d: %w", file, r.line, err)
	}
	return r.entries, nil
}

type reader struct {
	data         []byte
	offset, line int // how far lines have been counted
	entries      []entry
	seen         map[string]int
}

func (r *reader) moveTo(offset int) {
	if offset > r.offset {
		r.line += bytes.Count(r.data[r.offset:offset], []byte("\n"))
		r.offset = offset
	}
}

func (r *reader) read() error {
	if garbled := bytes.IndexRune(r.data, utf8.RuneError); garbled >= 0 {
		r.moveTo(garbled)
		return errors.New("a letter cannot be read: save the file as UTF-8")
	}
	var parser unstable.Parser
	parser.Reset(r.data)
	table := ""
	for parser.NextExpression() {
		if expression := parser.Expression(); expression.Kind != unstable.KeyValue {
			table = r.key(expression) + "."
		} else if err := r.add(table, expression); err != nil {
			return err
		}
	}
	if fault, ok := errors.AsType[*unstable.ParserError](parser.Error()); ok {
		r.moveTo(min(cap(r.data)-cap(fault.Highlight), len(r.data)))
		return errors.New("this is not TOML: " + shape)
	}
	return parser.Error()
}

func (r *reader) key(node *unstable.Node) string {
	var parts []string
	for part := node.Key(); part.Next(); {
		r.moveTo(int(part.Node().Raw.Offset))
		parts = append(parts, string(part.Node().Data))
	}
	return strings.Join(parts, ".")
}

func (r *reader) add(table string, pair *unstable.Node) error {
	key, value := table+r.key(pair), pair.Value()
	switch {
	case value.Kind == unstable.InlineTable:
		for inner := value.Children(); inner.Next(); {
			if err := r.add(key+".", inner.Node()); err != nil {
				return err
			}
		}
		return nil
	case value.Kind != unstable.String:
		return fmt.Errorf("%s is not text: %s", key, shape)
	case r.seen[key] != 0:
		return fmt.Errorf("%s is already on line %d: keep one of the two", key, r.seen[key])
	}
	r.seen[key] = r.line
	r.entries = append(r.entries, entry{key, string(value.Data), r.line})
	return nil
}
