package config

import (
	"strings"

	"github.com/pelletier/go-toml/v2/unstable"
)

// An entry is one key of the file, with its line for messages. One with no name stands for a
// [section] other than [week], which is an error.
type entry struct {
	section, name string
	line          int
	items         []item // of its list, or its one value
}

type item struct {
	text *string // nil unless the value is a string
	line int
}

// entries lists the keys of valid TOML, as far as the first section that is not [week].
func entries(data []byte) []entry {
	var reader entryReader
	reader.Reset(data)
	for section := ""; reader.NextExpression(); {
		expression := reader.Expression()
		if expression.Kind == unstable.KeyValue {
			reader.add(section, expression)
			continue
		}
		names, line := reader.key(expression)
		if section = names[0]; !strings.EqualFold(section, weekSection) || len(names) > 1 || expression.Kind != unstable.Table {
			return append(reader.list, entry{section: section, line: line})
		}
	}
	return reader.list
}

type entryReader struct {
	unstable.Parser
	list []entry
}

// add takes in a key and its value. The week may also be written as week.monday or week = {...}.
func (r *entryReader) add(section string, keyValue *unstable.Node) {
	names, line := r.key(keyValue)
	e, value := entry{section: section, name: names[0], line: line}, keyValue.Value()
	isWeek := section == "" && strings.EqualFold(e.name, weekSection)
	if isWeek && len(names) > 1 {
		e.section, e.name = e.name, names[1]
	}
	switch children := value.Children(); {
	case isWeek && len(names) == 1 && value.Kind == unstable.InlineTable:
		for children.Next() {
			r.add(e.name, children.Node())
		}
		return
	case value.Kind == unstable.Array:
		for children.Next() {
			e.items = append(e.items, r.item(children.Node()))
		}
	default:
		e.items = []item{r.item(value)}
	}
	r.list = append(r.list, e)
}

func (r *entryReader) key(expression *unstable.Node) (names []string, line int) {
	for parts := expression.Key(); parts.Next(); {
		names, line = append(names, string(parts.Node().Data)), r.Shape(parts.Node().Raw).Start.Line
	}
	return names, line
}

func (r *entryReader) item(value *unstable.Node) item {
	if value.Kind != unstable.String {
		return item{}
	}
	return item{new(string(value.Data)), r.Shape(value.Raw).Start.Line}
}
