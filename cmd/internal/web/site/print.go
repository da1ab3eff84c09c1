package site

import (
	"slices"

	"gridpress/cmd/internal/days/archive"
	"gridpress/cmd/internal/print/typeset"
	"gridpress/cmd/internal/render/gridmarks"
	"gridpress/cmd/internal/render/svg"
)

const (
	printFolder = "print/"
	printDays   = 7
)

// pictureFiles lists a day's SVGs and PDFs.
func (s *Site) pictureFiles(day archive.Day) []File {
	entries := s.entries(day)
	files := []File{{Path: DayFolder(day.Date) + dayPDF, Render: func() ([]byte, error) { return s.press.Day(entries) }}}
	for i, board := range day.Boards {
		folder := boardFolder(day.Date, board)
		name := func(key string) string {
			return s.words.Say(key, "board", s.boardName(board), "date", s.longDate(day.Date))
		}
		picture := func(file, title string, options gridmarks.Options) File {
			return File{Path: folder + file, Render: func() ([]byte, error) { return svg.File(gridmarks.New(board.Puzzle, options), title), nil }}
		}
		files = append(files,
			picture(gridFile, name("label.dated"), gridmarks.Options{}),
			File{Path: folder + boardPDF, Render: func() ([]byte, error) { return s.press.Sheet(entries[i]) }},
		)
		if !board.Withheld() {
			files = append(files, picture(answerFile, name("label.answer"), gridmarks.Options{Entered: board.Solution}))
		}
	}
	return files
}

// entries gives a day's boards with what is printed beside them: title, date and walkthrough's address.
func (s *Site) entries(day archive.Day) []typeset.Entry {
	entries := make([]typeset.Entry, len(day.Boards))
	for i, board := range day.Boards {
		entries[i] = typeset.Entry{Board: board.Board, Title: board.Title, Date: day.Date.Time()}
		if s.settings.BaseURL != "" && !board.Withheld() {
			entries[i].URL = s.settings.BaseURL + boardFolder(day.Date, board) + walkthroughFolder
		}
	}
	return entries
}

type printView struct {
	Packs  []packView
	Days   []dayView // latest first
	Coming []dayView // the days ahead, which assets/ahead.js shows as each begins

	CanMake bool // print/make/ works on this site
}

type packView struct {
	File, Name, About string
	Count             int
	book              typeset.Book
	press             *typeset.Press
}

// Pages lays the booklet out, so it is left until the page is rendered.
func (v packView) Pages() int {
	return v.press.Extent(v.book).Pages
}

// printFiles lists the booklets of the latest days, and the page that offers them.
func (s *Site) printFiles(c Calendar, loaded recent) []File {
	days, key := loaded.pick(c.latest(printDays))
	view := printView{CanMake: s.canMakePacks()}
	for _, date := range slices.Backward(c.ahead()) {
		view.Coming = append(view.Coming, s.newDayView(archive.Day{Date: date}, Place{}))
	}
	var entries []typeset.Entry
	for _, day := range days {
		entries = append(entries, slices.DeleteFunc(s.entries(day), typeset.Entry.LacksAnswer)...)
		view.Days = slices.Insert(view.Days, 0, s.newDayView(day, Place{}))
	}
	files := []File{s.makeFile()}
	for _, pack := range typeset.Packs() {
		if book, file := s.press.Pack(pack, entries), pack.ID+".pdf"; len(book.Entries) > 0 {
			name, about := s.words.Say("pack."+pack.ID+".name"), s.words.Say("pack."+pack.ID+".about")
			view.Packs = append(view.Packs, packView{file, name, about, len(book.Entries), book, s.press})
			files = append(files, File{Path: printFolder + file, Key: key, Render: func() ([]byte, error) { return s.press.Book(book) }})
		}
	}
	return append(files, s.htmlFile(printFolder, digest(key, c.ahead()), func() (page, error) {
		return page{Layout: "print", Title: s.words.Say("print.title"), Description: s.words.Say("print.description"), Script: "print.js", Data: view}, nil
	}))
}
