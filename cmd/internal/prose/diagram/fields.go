package diagram

import (
	"fmt"
	"iter"
	"slices"
	"strings"
	"unicode"
)

// An Error is a fault in a block. Its line counts from 1; 0 means the block as a whole.
type Error struct {
	Line    int
	Message string
}

func (e *Error) Error() string { return e.Message }

// A field is a name and its value, which may run over several lines.
type field struct {
	name  string
	line  int
	lines []string
}

var fieldNames = []string{
	"kind", "size", "regions", "givens", "cages", "clues", "signs", "thermos", "puzzle", "digits", "notes", "pencil", "step",
	"area", "focus", "target", "key", "struck", "strong", "weak", "crop", "caption", "alt", "name", "show",
}

// fields are a block's, in order.
type fields []field

// splitFields starts a field at each "name:". Any other line carries on the field above it.
func splitFields(block string) (fields, error) {
	all := make(fields, 0, 12)
	number := 0
	for line := range strings.Lines(block) {
		number++
		written, value, hasColon := strings.Cut(line, ":")
		name := strings.ToLower(strings.TrimSpace(written))
		switch known := hasColon && slices.Contains(fieldNames, name); {
		case known && name != "step" && all.find(name) != nil:
			return nil, &Error{number, fmt.Sprintf("%s is given twice: keep one", name)}
		case known:
			all = append(all, field{name, number, []string{value}})
		case hasColon && !strings.ContainsFunc(strings.TrimRight(written, " \t"), isNotLetter):
			return nil, &Error{number, fmt.Sprintf("%.30q is not a field of a diagram: use %s, or indent the line if it carries on a caption",
				name, strings.Join(fieldNames, ", "))}
		case len(all) > 0 && name != "" && all[len(all)-1].ended():
			return nil, &Error{number, "this text belongs to no field: close the block above it with ```, or remove the blank line"}
		case len(all) > 0:
			all[len(all)-1].lines = append(all[len(all)-1].lines, line)
		case name != "":
			return nil, &Error{number, `a diagram begins with a field, such as "kind: classic"`}
		}
	}
	return all, nil
}

// ended reports whether a blank line has ended a field of free text. Otherwise a block that was
// never closed would take the rest of the page as its caption.
func (f *field) ended() bool {
	last := len(f.lines) - 1
	return (f.name == "caption" || f.name == "alt") && last > 0 && strings.TrimSpace(f.lines[last]) == ""
}

func isNotLetter(char rune) bool { return !unicode.IsLetter(char) }

// find returns the first field of a name, or nil.
func (all fields) find(name string) *field {
	if i := slices.IndexFunc(all, func(f field) bool { return f.name == name }); i >= 0 {
		return &all[i]
	}
	return nil
}

// text returns the value on one line.
func (f *field) text() string {
	return strings.Join(strings.Fields(strings.Join(f.lines, " ")), " ")
}

func (f *field) errorf(format string, args ...any) error {
	return word{field: f, line: f.line}.errorf(format, args...)
}

// A word is one item of a field's value.
type word struct {
	field *field
	line  int
	text  string
}

func (w word) errorf(format string, args ...any) error {
	return &Error{w.line, w.field.name + ": " + fmt.Sprintf(format, args...)}
}

func (f *field) words() iter.Seq[word] {
	return func(yield func(word) bool) {
		for i, line := range f.lines {
			for text := range strings.FieldsFuncSeq(line, isSeparator) {
				if !yield(word{f, f.line + i, text}) {
					return
				}
			}
		}
	}
}

func isSeparator(char rune) bool {
	return char == ',' || char == ';' || char == '|' || unicode.IsSpace(char)
}
