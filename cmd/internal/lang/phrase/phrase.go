// Package phrase holds what is to be said, in no language: the key of a sentence in the
// catalogue, and what fills its slots. Package words and the script words.js turn it into text.
package phrase

import (
	"strconv"

	"gridpress/engine/puzzle"
)

// A Phrase is a line of the catalogue with its slots filled.
type Phrase struct {
	Key   string
	Slots []any // names and values in turn; a value is a string, an int, a Phrase or a List
}

// New makes a phrase, as in New("step.single", "cell", cell, "digit", 4). The slot "count"
// chooses among a line's plural forms.
func New(key string, slots ...any) Phrase { return Phrase{key, slots} }

// Slot returns the value of the named slot, or nil.
func (p Phrase) Slot(name string) any {
	for i := 0; i+1 < len(p.Slots); i += 2 {
		if p.Slots[i] == name {
			return p.Slots[i+1]
		}
	}
	return nil
}

// The joins that each language words in its own way.
const (
	Conjunction = "and"
	Disjunction = "or"
)

// A List is several values in one slot.
type List struct {
	Join  string // Conjunction, Disjunction, or a sign that is the same in every language
	Items []any
}

// And lists items as in "1, 2 and 3".
func And[T any](items ...T) List { return Joined(Conjunction, items...) }

// Or lists items as in "1, 2 or 3".
func Or[T any](items ...T) List { return Joined(Disjunction, items...) }

// Joined puts a sign, such as " + ", between the items.
func Joined[T any](sign string, items ...T) List {
	list := List{sign, make([]any, len(items))}
	for i, item := range items {
		list.Items[i] = item
	}
	return list
}

// Cell names a cell, as in "r4c7".
func Cell(shape *puzzle.Shape, cell int) Phrase {
	return New("cell.name", "row", cell/shape.Size+1, "column", cell%shape.Size+1)
}

// House names a house, as in "row 4".
func House(house puzzle.House) Phrase {
	switch house.Type {
	case puzzle.Diagonal:
		return New("house.diagonal-" + strconv.Itoa(house.Number))
	case puzzle.Region:
		return New("house.region-at", "cell", Cell(puzzle.Latin(len(house.Cells)), house.Cells[0]))
	}
	return New("house."+house.Type.String(), "number", house.Number)
}

// Plain turns a slot's value into the maps and slices that words.js reads, ready for JSON or
// js.ValueOf: {key, slots} for a phrase and {join, items} for a list.
func Plain(value any) any {
	switch value := value.(type) {
	case Phrase:
		slots := make(map[string]any, len(value.Slots)/2)
		for i := 0; i+1 < len(value.Slots); i += 2 {
			slots[value.Slots[i].(string)] = Plain(value.Slots[i+1])
		}
		return map[string]any{"key": value.Key, "slots": slots}
	case List:
		items := make([]any, len(value.Items))
		for i, item := range value.Items {
			items[i] = Plain(item)
		}
		return map[string]any{"join": value.Join, "items": items}
	}
	return value
}
