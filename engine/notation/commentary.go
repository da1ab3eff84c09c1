package notation

import (
	"fmt"
	"slices"
	"strings"

	"gridpress/engine/kind"
)

// IsComment reports whether a line is marked as no part of any puzzle.
func IsComment(line string) bool {
	line = strings.TrimSpace(line)
	return strings.HasPrefix(line, "#") || strings.HasPrefix(line, "//") || strings.HasPrefix(line, "```")
}

func readComment(s *Stream, next Line) bool {
	if !IsComment(next.Text) {
		return false
	}
	s.skip(1)
	s.inRecords = false
	return true
}

// readKindLine reads a line such as "kind: diagonal", which gives the next puzzle the rules that
// its own text cannot show.
func readKindLine(s *Stream, next Line) bool {
	name, id, _ := strings.Cut(next.Text, ":")
	if !strings.EqualFold(strings.TrimFunc(name, isSeparator), "kind") || id == "" {
		return false
	}
	id = strings.TrimFunc(id, isSeparator)
	k, err := kind.Parse(Clip(id))
	if err != nil && (name != "kind" || strings.Contains(id, " ")) {
		return false // another program's heading, such as "Kind: Sudoku"
	}
	s.skip(1)
	s.endRows()
	if err != nil {
		s.Emit(next.Number, Refuse(err))
	}
	s.named = k
	return true
}

// withoutTags removes the tags of HTML and of forums, such as <br> and [/code].
func withoutTags(line string) string {
	var kept strings.Builder
	for {
		start := strings.IndexAny(line, "<[")
		if start < 0 {
			break
		}
		end := strings.IndexAny(line[start+1:], "<[>]") + start + 1
		if end == start {
			break
		}
		name := strings.TrimLeft(line[start+1:end], "/!?")
		isTag := line[end] == '>' && name != "" && isLetter(rune(name[0])) || line[end] == ']' && hasWord([]rune(name))
		if isTag {
			kept.WriteString(line[:start])
			line = line[end+1:]
		} else {
			kept.WriteString(line[:end])
			line = line[end:]
		}
	}
	if kept.Len() == 0 {
		return line
	}
	return kept.String() + line
}

// foreignFormats are known by a sign that they always carry, in lower case.
var foreignFormats = []struct {
	name      string
	signs     []string
	wholeFile bool // the sign opens the file
}{
	{"a PDF", []string{"%pdf-"}, true},
	{"a Rich Text document", []string{`{\rtf`}, true},
	{"PostScript", []string{"%!ps"}, true},
	{"a SudokuPad link", []string{"sudokupad.app/", "app.crackingthecryptic.com/"}, false},
	{"an f-puzzles link", []string{"f-puzzles.com/?"}, false},
	{"a Penpa link", []string{"penpa-edit/"}, false},
	{"a puzz.link address", []string{"puzz.link/p?", "pzv.jp/p"}, false},
}

// readForeign refuses by name what is surely a puzzle or a file in a format that is not read.
func readForeign(s *Stream, next Line) bool {
	if next.Number > 1 && !strings.Contains(next.Text, "/") {
		return false
	}
	text := strings.ToLower(strings.TrimSpace(next.Text))
	for _, format := range foreignFormats {
		shows := func(sign string) bool {
			if format.wholeFile {
				return next.Number == 1 && strings.HasPrefix(text, sign)
			}
			return strings.Contains(text, sign) && !strings.Contains(text, " ")
		}
		if slices.ContainsFunc(format.signs, shows) {
			s.Emit(s.Take().Number, Refuse(ErrFormat(format.name)))
			s.stopped = s.stopped || format.wholeFile
			return true
		}
	}
	return false
}

// ErrFormat is the error for a format that is known by name but not read.
func ErrFormat(name string) error {
	return fmt.Errorf("this is %s, which gridpress does not read%s", name, SeeHelp)
}
