package typeset

import (
	"testing"
	"time"

	"gridpress/engine/generate"
	"gridpress/engine/kind"
	"gridpress/engine/puzzle"
)

// The longest weekday and month.
var someDay = time.Date(2027, time.September, 22, 0, 0, 0, 0, time.UTC)

const someURL = "https://example.github.io/puzzles/2027-09-22/mini-killer/solution/"

func generated(t testing.TB, k *kind.Kind, size int, difficulty kind.Difficulty) Entry {
	return ordered(t, kind.Order{Kind: k, Size: size, Difficulty: difficulty}, "")
}

func ordered(t testing.TB, order kind.Order, seed string) Entry {
	t.Helper()
	board, err := generate.Make(order, generate.Stream("pdf", order.String(), seed))
	if err != nil {
		t.Fatal(err)
	}
	return Entry{Board: board}
}

// day has the largest minis that a day can have.
func day(t testing.TB) []Entry {
	return published(
		generated(t, kind.Classic, 9, kind.Easy), generated(t, kind.Killer, 9, kind.Medium), generated(t, kind.Keisan, 9, kind.Hard),
		generated(t, kind.Classic, 4, kind.Easy), generated(t, kind.Killer, 6, kind.Medium), generated(t, kind.Keisan, 6, kind.Hard))
}

func published(entries ...Entry) []Entry {
	for i := range entries {
		entries[i].Date, entries[i].URL = someDay, someURL+entries[i].Kind.ID[:2]+string(rune('a'+i))
	}
	return entries
}

func unpublished(entries []Entry) []Entry {
	for i := range entries {
		entries[i].Date, entries[i].URL = time.Time{}, ""
	}
	return entries
}

// withProducts returns a Keisan whose every cell has the same long clue, to be drawn, not solved.
func withProducts(target int) Entry {
	p := &puzzle.Puzzle{Shape: puzzle.Latin(9)}
	e := Entry{Board: kind.Board{Kind: kind.Keisan, Puzzle: p, Difficulty: kind.Extreme}}
	for cell := range p.Area() {
		p.Cages = append(p.Cages, puzzle.Cage{Cells: puzzle.Cell(cell), Op: puzzle.Multiply, Target: target})
		e.Solution[cell] = uint8((cell+cell/9)%9 + 1)
	}
	return e
}

func newPress(t testing.TB, settings Settings) *Press {
	t.Helper()
	press, err := New(settings)
	if err != nil {
		t.Fatal(err)
	}
	return press
}

// dayFiles makes a day's seven documents.
func dayFiles(t testing.TB, press *Press, entries []Entry) []byte {
	all, err := press.Day(entries)
	for _, e := range entries {
		var sheet []byte
		if err == nil {
			sheet, err = press.Sheet(e)
		}
		all = append(all, sheet...)
	}
	if err != nil {
		t.Error(err)
	}
	return all
}

// Each round has a new press, as each night does.
func BenchmarkDay(b *testing.B) {
	entries := day(b)
	b.ReportAllocs()
	for b.Loop() {
		b.ReportMetric(float64(len(dayFiles(b, newPress(b, Settings{Title: "Daily Puzzles"}), entries))), "bytes/day")
	}
}
