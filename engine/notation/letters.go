package notation

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"gridpress/engine/kind"
	"gridpress/engine/puzzle"
)

// A Lettering sets out cages by a letter for each cell and a clue for each letter.
type Lettering struct {
	letters []string
	cages   []puzzle.Cage
	clues   []clue // with no text until read
}

// Mark puts a cell in the cage of a letter.
func (l *Lettering) Mark(cell int, letter string) {
	i := slices.Index(l.letters, letter)
	if i < 0 {
		i = len(l.letters)
		l.letters, l.cages, l.clues = append(l.letters, letter), append(l.cages, puzzle.Cage{}), append(l.clues, clue{})
	}
	l.cages[i].Cells = l.cages[i].Cells.With(cell)
}

// ReadClues reads a line of letters and their clues, as in "a=12 b=6x" or "a: 4-".
func (l *Lettering) ReadClues(line string) error {
	for rest := strings.TrimLeftFunc(line, isListSeparator); rest != ""; {
		letter, c, after := cutLetteredClue(rest)
		i := l.find(letter)
		switch word := clip(strings.FieldsFunc(rest, isListSeparator)[0]); {
		case i < 0:
			return fmt.Errorf("%q is not the letter of a cage and its clue: write a=12", word)
		case c.text == "":
			return fmt.Errorf("%q is not a clue: write a number and then any of the signs + - x /", word)
		case l.clues[i].text != "":
			return fmt.Errorf("cage %s has two clues: keep one", letter)
		}
		c.text = strings.TrimFunc(strings.TrimSuffix(rest, after), isListSeparator)
		l.clues[i], rest = c, strings.TrimLeftFunc(after, isListSeparator)
	}
	return nil
}

// find returns a letter's cage, or -1. Letter case counts only where the grid has both.
func (l *Lettering) find(letter string) int {
	if i := slices.Index(l.letters, letter); i >= 0 {
		return i
	}
	return slices.IndexFunc(l.letters, func(other string) bool { return strings.EqualFold(other, letter) })
}

func (l *Lettering) unclued() int {
	return slices.IndexFunc(l.clues, func(c clue) bool { return c.text == "" })
}

// Cages returns the cages, once each has a clue that suits the kind.
func (l *Lettering) Cages(k *kind.Kind) ([]puzzle.Cage, error) {
	if i := l.unclued(); i >= 0 {
		return nil, fmt.Errorf("cage %s has no clue: add %[1]s= and its number", l.letters[i])
	}
	return applyClues(k, l.cages, l.clues)
}

// cutLetteredClue cuts a letter and its clue from the start of the text. The clue has no text
// if there is none.
func cutLetteredClue(text string) (letter string, c clue, rest string) {
	rest = strings.TrimLeftFunc(text, unicode.IsLetter)
	letter = strings.TrimSuffix(text, rest)
	c, rest = cutClue(strings.TrimLeft(rest, " \t=:,;\"')."))
	// In "a=6 x=7" and "a 6 x 7" the x is the next letter, and in "a=6 x b=7" it is a sign.
	if sign := len(c.text) - 1; c.spacedX && startsWithNumber(rest) {
		return letter, clue{text: c.text[:sign], target: c.target}, c.text[sign:] + rest
	}
	if first, _ := utf8.DecodeRuneInString(rest); rest != "" && !isListSeparator(first) {
		c = clue{}
	}
	return letter, c, rest
}

func startsWithNumber(text string) bool {
	text = strings.TrimLeft(text, " \t=:,")
	return text != "" && isNumber(text[:1])
}

func isListSeparator(char rune) bool {
	return strings.ContainsRune(`,;|"'`, char) || unicode.IsSpace(char)
}

// A letterRow is one line of a grid of cage letters, which may have a row of givens beside it.
type letterRow struct {
	line    textLine
	letters []string // a digit is a cage of one cell
	givens  string
}

// scanLetterRow returns no letters for a line that is no such row.
func scanLetterRow(line textLine) letterRow {
	r := letterRow{line: line}
	fields := strings.FieldsFunc(plainText(line.text), isSeparator)
	marks := []rune(strings.Join(fields, ""))
	isGivens := func(half []rune) bool {
		return !slices.ContainsFunc(half, func(char rune) bool { return char != '.' && !unicode.IsDigit(char) })
	}
	isLetters := func(half []rune) bool { return !slices.ContainsFunc(half, isNotLetter) }
	if half := len(marks) / 2; len(marks)%2 == 0 && half >= puzzle.MinSize && len(fields) > 1 && (len(marks) > puzzle.MaxSize || slices.Contains(marks, '.')) {
		if isGivens(marks[:half]) && isLetters(marks[half:]) {
			r.givens, marks = string(marks[:half]), marks[half:]
		} else if isLetters(marks[:half]) && isGivens(marks[half:]) {
			r.givens, marks = string(marks[half:]), marks[:half]
		}
	}
	const longestName = 2 // as a spreadsheet goes on from Z to AA
	short := func(field string) bool { return utf8.RuneCountInString(field) <= longestName }
	switch {
	case !slices.ContainsFunc(marks, unicode.IsLetter):
	case slices.ContainsFunc(marks, func(char rune) bool { return isNotLetter(char) && !unicode.IsDigit(char) }):
	case r.givens == "" && slices.ContainsFunc(fields, func(field string) bool { return utf8.RuneCountInString(field) == 1 }) &&
		!slices.ContainsFunc(fields, func(field string) bool { return !short(field) }):
		r.letters = fields
	case r.givens != "" || !slices.ContainsFunc(fields, func(field string) bool { return utf8.RuneCountInString(field)*len(fields) != len(marks) }):
		r.letters = strings.Split(string(marks), "")
	}
	if len(r.letters) < puzzle.MinSize-1 || len(r.letters) > 2*puzzle.MaxSize {
		r.letters = nil
	}
	return r
}

func isNotLetter(char rune) bool { return !unicode.IsLetter(char) }

// startsClues reports whether the line begins with the clue of one of the letters.
func startsClues(line textLine, letters []string) bool {
	text := strings.TrimLeftFunc(plainText(line.text), isListSeparator)
	letter, c, _ := cutLetteredClue(text)
	after := strings.TrimLeft(text[len(letter):], " ")
	punctuated := strings.HasPrefix(after, "=") || strings.HasPrefix(after, ":")
	return (punctuated || c.text != "") && slices.ContainsFunc(letters, func(other string) bool { return strings.EqualFold(other, letter) })
}

func isSquare(rows []letterRow) bool {
	return len(rows) >= puzzle.MinSize && !slices.ContainsFunc(rows, func(r letterRow) bool { return len(r.letters) != len(rows) })
}

// peekLetterRows returns the rows of letters that come next, all their letters, and how many lines they take.
func (s *stream) peekLetterRows() (rows []letterRow, letters []string, after int) {
	for len(rows) < 2*puzzle.MaxSize {
		line, at, _ := s.peekFilled(after)
		r := scanLetterRow(line)
		if r.letters == nil || len(rows) > 0 && len(r.letters) != len(rows[len(rows)-1].letters) && (isSquare(rows) || startsClues(line, letters)) ||
			isSquare(rows) && startsClues(line, letters) {
			break
		}
		rows, letters, after = append(rows, r), append(letters, r.letters...), at+1
	}
	return rows, letters, after
}

// readLetterGrid reads a grid of cage letters and the list of clues under it.
func readLetterGrid(s *stream, next textLine) bool {
	if !hasLetter(next.text) {
		return false
	}
	// A row of digits and x is a Sudoku's, with x for an empty cell.
	if first := scanLetterRow(next); !slices.ContainsFunc(first.letters, func(letter string) bool { return !isNumber(letter) && !strings.EqualFold(letter, "x") }) {
		return false
	}
	rows, letters, after := s.peekLetterRows()
	for start := 1; start < len(rows) && !isSquare(rows); start++ {
		if isSquare(rows[start:]) {
			return false // this line is a title
		}
	}
	if len(rows) < puzzle.MinSize-1 {
		return false
	}
	line, at, _ := s.peekFilled(after)
	if !startsClues(line, letters) { // a heading may stand above the clues
		line, at, _ = s.peekFilled(at + 1)
	}
	if !startsClues(line, letters) {
		if !isSquare(rows) || len(rows) == puzzle.MinSize || scanRow(next.text).class == filledRow {
			return false
		}
		s.skip(after)
		s.emit(next.number, refuse(errors.New("the grid of letters has no clues under it: list them as in a=12 b=7")))
		return true
	}
	s.skip(at)
	s.endRows()
	s.emit(next.number, s.readClueList(rows, letters))
	return true
}

// readClueList takes the lines of clues for the rows, which are the next in the stream.
func (s *stream) readClueList(rows []letterRow, letters []string) parser {
	var l Lettering
	var givens []rune
	var fault error
	for y, r := range rows {
		if len(r.letters) != len(rows) || len(rows) > puzzle.MaxSize {
			fault = errNotSquare(rows)
			break
		}
		givens = append(givens, []rune(r.givens)...)
		for x, letter := range r.letters {
			if cell := y*len(rows) + x; isNumber(letter) {
				l.Mark(cell, strconv.Itoa(cell))
				l.clues[len(l.clues)-1], _ = cutClue(letter)
			} else {
				l.Mark(cell, letter)
			}
		}
	}
	for fault != nil || l.unclued() >= 0 {
		line, at, _ := s.peekFilled(0)
		if !startsClues(line, letters) && (fault != nil || !isComment(line.text)) {
			break
		}
		if s.skip(at + 1); isComment(line.text) {
			continue
		}
		text, _, _ := strings.Cut(plainText(line.text), " #")
		if err := l.ReadClues(text); err != nil && fault == nil {
			fault = fmt.Errorf("on line %d, %w", line.number, err)
		}
	}
	k := s.cagedKind(len(rows), l.clues)
	return func() (kind.Board, error) {
		if fault != nil {
			return kind.Board{}, fault
		}
		cages, err := l.Cages(k)
		if err != nil {
			return kind.Board{}, err
		}
		p := parts{kind: k, size: len(rows), cages: cages}
		if len(givens) != 0 && len(givens) != len(rows)*len(rows) {
			return kind.Board{}, errors.New("only some rows of letters have givens beside them: give each row its own, with \".\" for an empty cell")
		}
		for cell, char := range givens {
			p.givens[cell], _ = cellDigit(char)
		}
		return p.board()
	}
}

func errNotSquare(rows []letterRow) error {
	width := len(rows[len(rows)/2].letters)
	if len(rows[0].letters) == len(rows[len(rows)-1].letters) {
		width = len(rows[0].letters)
	}
	for _, r := range rows {
		if len(r.letters) != width {
			return fmt.Errorf("the row on line %d has %d letters, but the grid's rows have %d: give each cell the letter of its cage", r.line.number, len(r.letters), width)
		}
	}
	return fmt.Errorf("the grid has %d rows of %d letters, but must be square and at most %d wide", len(rows), width, puzzle.MaxSize)
}
