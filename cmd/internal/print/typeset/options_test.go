package typeset

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"gridpress/cmd/internal/dev/testtool"
	"gridpress/cmd/internal/lang/words"
	"gridpress/cmd/internal/render/pagemarks"
	"gridpress/cmd/internal/render/typeface"
	"gridpress/engine/kind"
)

func TestSymbolsStandForDigitsAndHaveAKey(t *testing.T) {
	e := generated(t, kind.Classic, 6, kind.Easy)
	for symbols, key := range map[pagemarks.Symbols]string{pagemarks.Letters: "Letters A B C D E F", pagemarks.Shapes: "Shapes ○ △ □ ♡ ☆ ☾"} {
		inSymbols := func(cells []string) []string {
			for i, digit := range cells {
				if n, _ := strconv.Atoi(digit); n > 0 {
					cells[i] = strings.Fields(key)[n]
				}
			}
			return cells
		}
		for _, b := range []Book{{Format: Worksheets, PerPage: 2}, {Format: Worksheets, PerPage: 4}, {PerPage: 1}} {
			b.Entries, b.Symbols = []Entry{e}, symbols
			pages := checkPrint(save(t)(newPress(t, Settings{}).Book(b)))
			puzzle, answer := pages[len(pages)-2], pages[len(pages)-1]
			checkSays(t, puzzle.Words, key, "must have every "+strings.TrimSuffix(symbols.String(), "s")+" once")
			if !slices.Equal(puzzle.Cells(t, puzzle.Grids[0], 6), inSymbols(digits(e.Puzzle.Givens, 6))) || !slices.Equal(answer.Cells(t, answer.Grids[0], 6), inSymbols(digits(e.Solution, 6))) {
				t.Errorf("in %s, the grids read %s and %s", symbols, puzzle.Words, answer.Words)
			}
			if text := wholeText(pages); strings.Contains(text, "digit") {
				t.Errorf("in %s, it speaks of digits: %s", symbols, text)
			}
		}
	}
}

func TestNoLabels(t *testing.T) {
	press := newPress(t, Settings{})
	for _, b := range []Book{{PerPage: 1}, {PerPage: 4}, {PerPage: 2, Format: Worksheets}, {PerPage: 2, Format: Paperback, Chapters: ByKind}} {
		b.Entries, b.NoLabels = minis(mixed(t)), true
		b.Chapters.Group(b.Entries)
		labelled, _ := press.Book(b)
		for i := range b.Entries {
			b.Entries[i].Difficulty = kind.Expert
		}
		if relabelled, err := press.Book(b); err != nil || !slices.Equal(labelled, relabelled) {
			t.Errorf("format %d at %d a page shows its difficulties (%v)", b.Format, b.PerPage, err)
		}
	}
}

func TestTwoGridsFillAWorksheet(t *testing.T) {
	for _, tag := range words.BuiltIn() {
		catalogue, _ := words.Load(tag, nil)
		b := Book{Entries: day(t)[4:], PerPage: 2, Format: Worksheets, Answers: LeftOut}
		sheet := checkPrint(save(t)(newPress(t, Settings{Words: catalogue}).Book(b)))[0]
		if grids := sheet.Grids; grids[0].Dx() < 285*point || grids[1].Max.Y < 750*point {
			t.Errorf("%s: the grids cover %v", tag, grids)
		}
		checkSays(t, sheet.Words, catalogue.RulesReworded("child.", b.Entries[1].Puzzle)...)
	}
}

func TestARuleSharesAPageWithItsExample(t *testing.T) {
	entries := append(minis(day(t)), generated(t, kind.Jigsaw, 6, kind.Easy), generated(t, kind.Diagonal, 6, kind.Easy))
	for _, tag := range []string{"en", "de", "fr"} {
		catalogue, _ := words.Load(tag, nil)
		for paper, large := range map[string]bool{"a4": true, "a5": false} {
			pages := save(t)(newPress(t, Settings{Paper: paper, Words: catalogue}).Book(Book{Entries: entries, PerPage: 1, LargePrint: large})).Pages()
			for k, puzzles := range byKind(entries) {
				together := regexp.QuoteMeta(strings.Join(catalogue.RulesForAnySize(puzzles...), " ")+" ") + `[^.]*` + strings.Split(catalogue.Say("example.digits", "size", 0), "0")[0]
				if !slices.ContainsFunc(pages, func(p testtool.Page) bool { return regexp.MustCompile(together).MatchString(p.Words.String()) }) {
					t.Errorf("%s on %s: no page has the rules of %s and their example", tag, paper, k)
				}
			}
		}
	}
}

func TestTheGentlePackStartsWithSudokuAndHasNoLargeKeisan(t *testing.T) {
	entries := published(generated(t, kind.Keisan, 4, kind.Easy), generated(t, kind.Keisan, 9, kind.Easy), generated(t, kind.Classic, 9, kind.Easy))
	entries[2].Date = someDay.AddDate(0, 0, 1)
	if got := newPress(t, Settings{}).Pack(Packs()[2], entries).Entries; len(got) != 2 || got[0].Kind != kind.Classic || got[1].Puzzle.Size != 4 {
		t.Errorf("got %v", got)
	}
}

func TestPageLimitsFollowTheTrimAndTheStock(t *testing.T) {
	b := Book{Entries: slices.Repeat(day(t)[3:4], 830), PerPage: 1, Format: Paperback, Answers: LeftOut}
	for paper, most := range map[string][2]int{"6x9in": {828, 776}, "8x10in": {828, 776}, "8.25x8.25in": {800, 750}, "a4": {780, 730}, "8.27x11.69in": {780, 730}, "8.5x8.5in": {590, 550}, "letter": {590, 550}} {
		for b.Stock = White; b.Stock <= Cream; b.Stock++ {
			if err := newPress(t, Settings{Paper: paper}).Check(b); !errors.Is(err, ErrTooThick) || !strings.Contains(err.Error(), fmt.Sprint("at most ", most[b.Stock])) {
				t.Errorf("%s on %s: %v", paper, b.Stock, err)
			}
		}
	}
	b.Entries, b.Stock = b.Entries[:1], White
	for _, paper := range []string{"a3", "a6", "legal", "9x9in", "297x210mm"} {
		if err := newPress(t, Settings{Paper: paper}).Check(b); err == nil || !strings.Contains(err.Error(), "4 to 8.5 in wide") {
			t.Errorf("%s: %v", paper, err)
		}
	}
}

func TestAnswersPerPage(t *testing.T) {
	press := newPress(t, Settings{Paper: "letter"})
	b := Book{Entries: slices.Repeat(day(t)[:1], 36), PerPage: 1, LargePrint: true, Format: Paperback, Answers: Separate}
	most := press.MostAnswersPerPage(b)
	for _, b.AnswersPerPage = range []int{5, 9, most} {
		page := save(t)(press.AnswerBook(b)).Pages()[0]
		if len(page.Grids) != b.AnswersPerPage || page.SmallestType < 7*point {
			t.Fatalf("asked for %d, a page has %d, in type of %d", b.AnswersPerPage, len(page.Grids), page.SmallestType)
		}
		checkAnswer(t, page, b.AnswersPerPage-1, b.Entries[0])
	}
	if b.AnswersPerPage = most + 1; !errors.Is(press.Check(b), ErrAnswersTooSmall) {
		t.Errorf("%d answers fit", b.AnswersPerPage)
	}
}

func TestALongTableRepeatsItsHead(t *testing.T) {
	row := func(a, b string) [][]typeface.Span { return [][]typeface.Span{{{Text: a}}, {{Text: b}}} }
	table := &Table{Align: []int{0, 2}, Rows: [][][]typeface.Span{row("Name", "Power")}}
	for range 60 {
		table.Rows = append(table.Rows, row(strings.Repeat("long ", 20), "2⁴"))
	}
	press := newPress(t, Settings{Paper: "a5"})
	b := Book{Entries: day(t)[3:4], PerPage: 1, Back: []Part{{Paragraphs: []Paragraph{{Table: table}}}}}
	pages := checkPrint(save(t)(press.Book(b)))[3:]
	if text := wholeText(pages); len(pages) < 2 || strings.Count(text, "Name Power") != len(pages) || strings.Count(text, "2⁴") != 60 || strings.Count(text, "long") != 1200 {
		t.Errorf("%d pages say %s", len(pages), text)
	}
	table.Rows[1] = row(strings.Repeat("w", 200), "")
	if err := press.Check(b); !errors.Is(err, errWideTable) {
		t.Errorf("with a word wider than the page: %v", err)
	}
}

func TestADiagramIsNeverOverleafFromItsText(t *testing.T) {
	text := func(s string) []typeface.Span { return []typeface.Span{{Text: s}} }
	e, part := day(t)[0], Part{}
	for i := range 8 {
		part.Paragraphs = append(part.Paragraphs, Paragraph{Heading: 3, Spans: text("Heading")},
			Paragraph{Spans: text(strings.Repeat("word ", 10+4*i) + "Lead")}, Paragraph{Diagram: &Diagram{Puzzle: e.Puzzle}, Spans: text("Caption")})
	}
	for paper, b := range map[string]Book{"6x9in": {Format: Paperback}, "a5": {}, "a4": {LargePrint: true}} {
		b.Entries, b.PerPage, b.Back = []Entry{e}, 1, []Part{part}
		waiting := 0
		for i, page := range save(t)(newPress(t, Settings{Paper: paper}).Book(b)).Pages() {
			waiting += strings.Count(page.Words.String(), "Lead") - strings.Count(page.Words.String(), "Caption")
			if facesNext := b.Format == Paperback && i%2 == 1; waiting > 0 && !facesNext {
				t.Errorf("on %s, page %d ends without its diagram", paper, i+1)
			}
		}
	}
}

func TestAChildsShortRulesAreSetLarge(t *testing.T) {
	b := Book{Entries: []Entry{generated(t, kind.Classic, 6, kind.Easy)}, PerPage: 2, Format: Worksheets, Answers: LeftOut}
	sheet := save(t)(newPress(t, Settings{}).Book(b)).Pages()[0]
	height := func(text string) int {
		return sheet.Words[slices.IndexFunc(sheet.Words, func(w testtool.Word) bool { return w.Text == text })].Area.Dy()
	}
	if height("Write") <= height("Name") {
		t.Errorf("the rules are %d high, and the line for a name %d", height("Write"), height("Name"))
	}
}
