package notation

import (
	"regexp"
	"strings"

	"gridpress/engine/kind"
)

var kindLine = regexp.MustCompile(`(?i)^[\s"]*kind\s*:(.*\pL.*)`)

// readKindLine reads a line such as "kind: diagonal", which gives the next puzzle the rules that
// its own text cannot show.
func readKindLine(s *stream, next textLine) bool {
	if !strings.Contains(next.text, ":") {
		return false
	}
	match := kindLine.FindStringSubmatch(next.text)
	if match == nil {
		return false
	}
	s.skip(1)
	s.endRows()
	k, err := kind.ParseName(clip(strings.TrimFunc(match[1], isSeparator)))
	if err != nil {
		s.emit(next.number, refuse(err))
	}
	if s.named = k; k == kind.Classic {
		s.named = nil // other programs say "Kind: Sudoku" of a Killer too
	}
	return true
}
