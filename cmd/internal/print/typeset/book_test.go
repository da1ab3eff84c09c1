package typeset

import (
	"fmt"
	"image"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"gridpress/cmd/internal/dev/testtool"
	"gridpress/cmd/internal/render/typeface"
	"gridpress/engine/kind"
)

func mixed(t *testing.T) []Entry {
	all := unpublished(append(day(t), withProducts(3024), ordered(t, kind.Order{Kind: kind.Keisan, Size: 5, Difficulty: kind.Medium, HiddenOps: true}, "")))
	SortEasiestFirst(all)
	return all
}

func minis(entries []Entry) []Entry {
	return slices.DeleteFunc(slices.Clone(entries), func(e Entry) bool { return e.Puzzle.Size > 6 })
}

func TestEveryBookletLayout(t *testing.T) {
	all := mixed(t)
	for _, c := range []struct {
		paper string
		Book
	}{
		{"a4", Book{Entries: all, PerPage: 1}},
		{"letter", Book{Entries: slices.Concat(all, all), PerPage: 2}},
		{"a4", Book{Entries: all, PerPage: 4}},
		{"a4", Book{Entries: all, PerPage: 6}},
		{"a4", Book{Entries: all, PerPage: 1, LargePrint: true}},
		{"a4", Book{Entries: minis(all), PerPage: 2, LargePrint: true}},
		{"a4", Book{Entries: []Entry{generated(t, kind.Killer, 4, kind.Easy)}, PerPage: 4, LargePrint: true}},
		{"a5", Book{Entries: all, PerPage: 2}},
		{"a6", Book{Entries: all, PerPage: 1}},
		{"297x210mm", Book{Entries: all, PerPage: 2}},
	} {
		t.Run(fmt.Sprintf("%d on %s, large %t", c.PerPage, c.paper, c.LargePrint), func(t *testing.T) { checkBooklet(t, c.paper, c.Book) })
	}
}

func checkBooklet(t *testing.T, paper string, b Book) {
	press := newPress(t, Settings{Title: "Книга", Paper: paper})
	file := save(t)(press.Book(b))
	pages, structure := checkPrint(file), structureOf(file)
	checkSays(t, pages[0].Words, "Книга")
	smallest := map[bool]int{false: 6 * point, true: 14 * point}[b.LargePrint]
	for n, page := range pages {
		if n > 0 && page.Words[len(page.Words)-1].Text != strconv.Itoa(n+1) {
			t.Errorf("page %d is not numbered", n+1)
		}
		if i := slices.IndexFunc(page.Words, func(w testtool.Word) bool { return w.Area.Dy() < smallest }); i >= 0 {
			t.Errorf("%v on page %d is too small", page.Words[i], n+1)
		}
	}
	if len(pages) != press.Extent(b).Pages {
		t.Errorf("it has %d pages, not %v", len(pages), press.Extent(b))
	}
	var marks []outline
	for _, section := range structure.Outlines {
		marks = append(marks, section.Kids...)
	}
	answersOn := map[int]int{}
	for i, e := range b.Entries {
		// Follow the bookmark to the puzzle, its link to the answer, and that one's back.
		on, place := marks[i].Page, i%b.PerPage
		checkPuzzle(t, pages[on-1], place, e)
		onward, _ := structure.links(on)
		answerOn := onward[place]
		checkSays(t, pages[on-1].Words, strconv.Itoa(i+1)+" ", press.words.Kind(e.Kind), press.difficulty(e.Difficulty), " "+strconv.Itoa(answerOn))
		place, answersOn[answerOn] = answersOn[answerOn], answersOn[answerOn]+1
		checkAnswer(t, pages[answerOn-1], place, e)
		checkSays(t, caption(pages[answerOn-1], place), strconv.Itoa(i+1)+" ", "p. "+strconv.Itoa(on))
		if back, _ := structure.links(answerOn); answerOn <= marks[len(b.Entries)-1].Page || back[place] != on {
			t.Errorf("answer %d is among the puzzles, or does not lead back", i+1)
		}
	}
}

// A thick book has the longest numbers in its captions.
func TestCaptionsFitInAThickBook(t *testing.T) {
	e := generated(t, kind.Killer, 6, kind.Easy)
	e.Difficulty = kind.Ungraded
	press := newPress(t, Settings{})
	for _, b := range []Book{{PerPage: 2}, {PerPage: 4}, {PerPage: 6}, {PerPage: 2, LargePrint: true}} {
		b.Entries, b.Answers = slices.Repeat([]Entry{e}, 20000), Separate
		l := press.layOut(&b)
		puzzle, answer := l.puzzlePages[19999], l.answerPages[19999]
		pages := checkPrint(save(t)(l.write([]leaf{l.leaves[puzzle-1], l.apart[answer-1]}, "", "")))
		checkSays(t, pages[0].Words, "20000", strconv.Itoa(answer))
		checkSays(t, pages[1].Words, "20000", strconv.Itoa(puzzle))
	}
}

func TestAnswersApartOrLeftOut(t *testing.T) {
	press, b := newPress(t, Settings{}), Book{Entries: unpublished(day(t)), PerPage: 6, Answers: Separate}
	book, _ := press.Book(b)
	apart, err := press.AnswerBook(b)
	pages, answers := save(t)(book, nil).Pages(), checkPrint(save(t)(apart, err))
	if len(pages) != 2 || len(answers) != 1 || IsAnswerBook(book) || !IsAnswerBook(apart) {
		t.Fatalf("%d pages and %d of answers, known as answers: %t and %t", len(pages), len(answers), IsAnswerBook(book), IsAnswerBook(apart))
	}
	checkSays(t, pages[1].Words, "p. 1")
	checkAnswer(t, answers[0], 1, b.Entries[1])

	b.Answers = LeftOut
	if pages = save(t)(press.Book(b)).Pages(); len(pages) != 2 || strings.Contains(fmt.Sprint(pages), "Ans") {
		t.Errorf("answers are mentioned in %v", pages)
	}
}

func TestLayoutsThatCannotBePrinted(t *testing.T) {
	entries := day(t)
	for want, b := range map[string]Book{
		"9×9 killer the cage clues would be": {Entries: entries[1:2], PerPage: 2, LargePrint: true},
		"9×9 classic the digits":             {Entries: entries[:1], PerPage: 6, LargePrint: true},
		"below the 6 pt":                     {Entries: []Entry{withProducts(203212800)}, PerPage: 6},
		"below the 7 pt":                     {Entries: []Entry{withProducts(604800)}, PerPage: 6, Format: Paperback},
		"at most 780 can be bound":           {Entries: slices.Repeat(entries[3:4], 800), PerPage: 1, Format: Paperback},
	} {
		press := newPress(t, Settings{})
		if err := press.Check(b); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
		if _, err := press.Book(b); err == nil {
			t.Errorf("it is printed although %s", want)
		}
	}
}

func TestPacks(t *testing.T) {
	var week []Entry
	for i, boards := 0, day(t); i < 7*6; i++ {
		e := boards[i%6]
		e.Date = e.Date.AddDate(0, 0, i/6)
		week = append(week, e)
	}
	press := newPress(t, Settings{Title: "Daily"})
	for i, puzzles := range []int{42, 42, 14, 14} {
		b := press.Pack(Packs()[i], week)
		pages := checkPrint(save(t)(press.Book(b)))
		chapter := map[bool]string{false: "Tuesday 28 September", true: "Sudoku 2"}[Packs()[i].gentle]
		checkSays(t, pages[0].Words, b.pack, strconv.Itoa(puzzles)+" puzzles", "22 September 2027 to 28 September 2027", chapter)
		rules := wholeText(pages[:2])
		if len(pages) != press.Extent(b).Pages || !strings.Contains(rules, "up to the grid’s width") {
			t.Errorf("%s has %d pages, not %v, or its rules name a size: %s", b.pack, len(pages), press.Extent(b), rules)
		}
	}
}

func TestPaperback(t *testing.T) {
	front := []Part{
		{Copyright: true, Paragraphs: []Paragraph{{Spans: []typeface.Span{{Text: "Copyright © 2027\nISBN 978"}}}}},
		{Title: "Preface", Paragraphs: slices.Repeat([]Paragraph{{Marker: "•", Depth: 1, Spans: []typeface.Span{{Text: strings.Repeat("Many words. ", 30)}}}}, 12)},
	}
	for _, c := range []struct {
		paper string
		Book
	}{
		{"6x9in", Book{Entries: mixed(t), PerPage: 2, Front: front, Author: "A. Setter"}},
		{"5x8in", Book{Entries: mixed(t), PerPage: 1}},
		{"letter", Book{Entries: mixed(t), PerPage: 4}},
		{"letter", Book{Entries: mixed(t), PerPage: 1, LargePrint: true}},
	} {
		t.Run(fmt.Sprintf("%d on %s", c.PerPage, c.paper), func(t *testing.T) {
			c.Format = Paperback
			press := newPress(t, Settings{Title: "Volume One", Paper: c.paper})
			file := save(t)(press.Book(c.Book))
			pages := file.Pages()
			checkBindable(t, file, pages, anInch*3/8)
			checkChapters(t, press, pages, c.Book)
			if c.Front != nil {
				checkPrint(file)
				checkSays(t, pages[0].Words, "Volume One", "A. Setter", "8 puzzles")
				checkSays(t, pages[1].Words, "Copyright © 2027", "ISBN 978")
				checkSays(t, pages[3].Words, "Preface • Many words.")
				if said := strings.Count(fmt.Sprint(pages[3].Words, pages[4].Words, pages[5].Words), "Many"); said != 12*30 {
					t.Errorf("%d of the preface's sentences are printed", said)
				}
			}
		})
	}
}

// checkBindable holds a printer's limits.
func checkBindable(t *testing.T, file testtool.PDF, pages []testtool.Page, gutter int) {
	if len(pages)%2 == 1 || len(pages) < 24 {
		t.Errorf("it has %d pages", len(pages))
	}
	for i, page := range pages {
		if page.Ink.Empty() {
			continue
		}
		inner, outer := page.Ink.Min.X, page.Size.X-page.Ink.Max.X
		if i%2 == 1 {
			inner, outer = outer, inner
		}
		if inner < gutter || min(outer, page.Ink.Min.Y, page.Size.Y-page.Ink.Max.Y) < anInch/4 || page.FinestLine < 75 || page.SmallestType < 7*point {
			t.Errorf("page %d has ink over %v, a line of %d and type of %d", i+1, page.Ink, page.FinestLine, page.SmallestType)
		}
		if i > 2 && len(page.Grids) > 0 {
			foot := page.Words.Within(image.Rect(0, page.Size.Y-anInch*3/4, page.Size.X, page.Size.Y))
			edge := foot[(len(foot)-1)*(1-i%2)]
			if edge.Text != strconv.Itoa(i+1) || min(edge.Area.Min.X, page.Size.X-edge.Area.Max.X) > anInch*6/10 || edge.Area.Min.X < page.Size.X/2 != (i%2 == 1) {
				t.Errorf("page %d has %v at its outer edge", i+1, edge)
			}
		}
	}
	if objects := file.Run("qpdf", "--json=2", file.Path); regexp.MustCompile(`/Annots|/Outlines|Date"`).MatchString(objects) || !strings.Contains(objects, `"/Lang": "u:en"`) {
		t.Error("it has links, bookmarks or a date, or no language")
	}
}

func checkChapters(t *testing.T, press *Press, pages []testtool.Page, b Book) {
	all := wholeText(pages)
	if once := strings.Count(all, "A cage is a group"); once != 1 || !regexp.MustCompile(`The cage marked \d+[+−×÷] holds`).MatchString(all) {
		t.Errorf("Keisan's rules stand %d times, or with no example", once)
	}
	for _, name := range []string{"Easy", "Medium", "Hard", "Extreme", "Answers"} {
		listed := regexp.MustCompile(name + ` (\d+)`).FindStringSubmatch(pages[2].Words.String())
		if page, _ := strconv.Atoi(listed[1]); page%2 == 0 || pages[page-1].Words[0].Text != name {
			t.Errorf("%s is listed on page %d, which says %s", name, page, pages[page-1].Words)
		}
	}
	l := press.layOut(&b)
	for i, e := range b.Entries {
		checkPuzzle(t, pages[l.puzzlePages[i]-1], i-slices.Index(l.puzzlePages, l.puzzlePages[i]), e)
		checkAnswer(t, pages[l.answerPages[i]-1], i-slices.Index(l.answerPages, l.answerPages[i]), e)
		if says := pages[l.puzzlePages[i]-1].Words.String(); !regexp.MustCompile(`(Answer on page|Ans\. p\.) ` + strconv.Itoa(l.answerPages[i])).MatchString(says) {
			t.Errorf("puzzle %d does not name its answer's page: %s", i+1, says)
		}
	}
}

func TestTheGutterGrowsWithThePages(t *testing.T) {
	press, e := newPress(t, Settings{Paper: "6x9in"}), generated(t, kind.Classic, 4, kind.Easy)
	for pagesOver, gutter := range map[int]int{150: anInch / 2, 300: anInch * 5 / 8, 500: anInch * 3 / 4, 700: anInch * 7 / 8} {
		b := Book{Entries: slices.Repeat([]Entry{e}, pagesOver), PerPage: 1, Format: Paperback}
		whole, some := save(t)(press.Book(b)), save(t)(press.Sheet(e))
		whole.Run("qpdf", whole.Path, "--pages", ".", "1-24", "--", some.Path)
		checkBindable(t, some, some.Pages(), gutter+anInch/5)
	}
}

func TestWorksheets(t *testing.T) {
	var entries []Entry
	for i := range 10 {
		entries = append(entries, ordered(t, kind.Order{Kind: kind.Keisan, Size: 4, Difficulty: kind.Easy, Ops: map[bool]kind.Operators{true: "+", false: "*"}[i < 4]}, strconv.Itoa(i)))
	}
	pages := checkPrint(save(t)(newPress(t, Settings{Title: "Class 4"}).Book(Book{Entries: entries, PerPage: 4, Format: Worksheets})))
	if len(pages) != 4 {
		t.Fatalf("%d pages", len(pages))
	}
	for i, e := range entries {
		sheet, name := pages[i/4], "Sheet "+strconv.Itoa(i/4+1)
		checkSays(t, sheet.Words, "Class 4", name, "Name Date", "A cage is a group")
		checkPuzzle(t, sheet, i%4, e)
		checkSays(t, caption(sheet, i%4), strconv.Itoa(i+1)+" Keisan")
		checkAnswer(t, pages[3], i, e)
		checkSays(t, caption(pages[3], i), strconv.Itoa(i+1)+" Keisan "+name)
	}
	for sheet, others := range []string{"−×÷", "+−÷"} {
		if strings.ContainsAny(pages[sheet].Words.String(), others) {
			t.Errorf("sheet %d names one of %s: %s", sheet+1, others, pages[sheet].Words)
		}
	}
}

func TestParsePaper(t *testing.T) {
	sixByNine := Paper{4320, 6480}
	for text, want := range map[string]Paper{
		" A4": A4, "210x297mm": A4, "21 x 29,7 cm": A4, "8.5x11in": Letter, "6X9IN": sixByNine, "6in × 9in": sixByNine, `6"x9"`: sixByNine,
		"6x9": {}, "6x9ft": {}, "x": {}, "": {}, "-6x9in": {}, "NaNx9in": {}, "6x9mm": {}, "1e99x9in": {}, "6x9x2in": {},
	} {
		if got, err := ParsePaper(text); got != want || (err == nil) != (want != Paper{}) {
			t.Errorf("ParsePaper(%q) = %v, %v; want %v", text, got, err, want)
		}
	}
}

func BenchmarkPaperback(b *testing.B) {
	entries := unpublished(day(b))[:3]
	for _, count := range []int{200, 2000} {
		book := Book{Entries: slices.Repeat(entries, count/3), PerPage: 4, Format: Paperback}
		SortEasiestFirst(book.Entries)
		b.Run(strconv.Itoa(count), func(b *testing.B) {
			for b.Loop() {
				if _, err := newPress(b, Settings{Paper: "letter"}).Book(book); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
