package notation

import (
	"strings"

	"gridpress/engine/kind"
)

// A codeFormat writes a whole puzzle with no blanks, to stand alone or in a link.
type codeFormat struct {
	is    func(code string) bool
	parse func(code string) (kind.Board, error)
}

var codeFormats = []codeFormat{{isSudokuWiki, parseSudokuWiki}, {isJSudoku, parseJSudoku}, {isTatham, parseTatham}}

// The only characters of these codes that links escape.
var linkEscapes = strings.NewReplacer("%3a", ":", "%2c", ",", "%23", "#", "%2e", ".", "%5f", "_")

// readCode reads the codes on a line, which may have a name or a sentence around them.
func readCode(s *stream, next textLine) bool {
	if !strings.ContainsAny(next.text, ":#=") && !hasPackedHeader(strings.ToLower(strings.Trim(next.text, " \t\"',;"))) {
		return false
	}
	text := strings.ToLower(next.text)
	if strings.Contains(text, ":k:") {
		text = strings.ReplaceAll(text, ": ", ":") // forums break JSudoku's long codes with spaces
	}
	words := strings.FieldsFunc(text, func(char rune) bool { return strings.ContainsRune(" \t\"'<>()[];", char) })
	took := false
	for _, word := range words {
		code := strings.Trim(linkEscapes.Replace(word), ",")
		if _, id, found := strings.Cut(code, ".html#"); found {
			code = id
		}
		const shortestInProse = 12 // as "10:30am" has the form of a game ID
		for _, format := range codeFormats {
			if format.is(code) && (len(words) == 1 || len(code) >= shortestInProse) {
				s.emit(next.number, func() (kind.Board, error) { return format.parse(code) })
				took = true
				break
			}
		}
	}
	if took {
		s.skip(1)
	}
	return took
}
