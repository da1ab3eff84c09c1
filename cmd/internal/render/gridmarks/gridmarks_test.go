package gridmarks_test

import (
	"image"
	"slices"
	"testing"
	"unicode/utf8"

	"pgregory.net/rapid"

	"gridpress/cmd/internal/render/gridmarks"
	"gridpress/engine/logic"
	"gridpress/engine/puzzle"
)

const cell = gridmarks.Cell

// caged tiles a grid with the joined regions of a random colouring, which gives concave
// corners, cages that touch themselves at a corner, and cages inside others.
func caged(t *rapid.T, distinct bool) (p *puzzle.Puzzle, cageOf []int) {
	size := rapid.SampledFrom([]int{4, 6, 9}).Draw(t, "size")
	p = &puzzle.Puzzle{Shape: puzzle.Latin(size)}
	if distinct {
		p.Shape = puzzle.Boxed(size)
	}
	colours := rapid.SliceOfN(rapid.IntRange(0, 2), p.Area(), p.Area()).Draw(t, "colours")
	cageOf = make([]int, p.Area())
	for left := p.All; !left.Empty(); {
		cage := puzzle.Cage{Op: puzzle.Add, Target: rapid.IntRange(1, 45).Draw(t, "total"), Distinct: distinct}
		if !distinct {
			cage.Op, cage.Target = puzzle.Multiply, rapid.IntRange(1, 999_999_999).Draw(t, "product")
		}
		for frontier := []int{left.First()}; len(frontier) > 0; frontier = frontier[1:] {
			if c := frontier[0]; left.Has(c) && (cage.Cells.Empty() || colours[c] == colours[cage.Cells.First()]) {
				cage.Cells, left, cageOf[c] = cage.Cells.With(c), left.Without(c), len(p.Cages)
				frontier = p.Neighbours[c].AppendTo(frontier)
			}
		}
		p.Cages = append(p.Cages, cage)
	}
	return p, cageOf
}

func lines(d *gridmarks.Drawing, role gridmarks.Role) (all []gridmarks.Line) {
	for _, stroke := range d.Strokes {
		if stroke.Role == role {
			all = append(all, stroke.Lines...)
		}
	}
	return all
}

func texts(d *gridmarks.Drawing, roles ...gridmarks.Role) (all []gridmarks.Text) {
	for _, lettering := range d.Lettering {
		if slices.Contains(roles, lettering.Role) {
			all = append(all, lettering.Texts...)
		}
	}
	return all
}

// crossings counts the level and upright segments that touch an area.
func crossings(all []gridmarks.Line, area image.Rectangle) (count int) {
	for _, line := range all {
		for i := 1; i < len(line); i++ {
			segment := image.Rectangle{line[i-1], line[i]}.Canon()
			if segment.Max = segment.Max.Add(image.Pt(1, 1)); segment.Overlaps(area) {
				count++
			}
		}
	}
	return count
}

// eachEdge visits every side of every cell, with a path from the cell's centre to the next one's.
func eachEdge(p *puzzle.Puzzle, visit func(from, to int, path image.Rectangle)) {
	for c := range p.Area() {
		at := image.Pt(c%p.Size, c/p.Size)
		centre := at.Mul(cell).Add(image.Pt(cell/2, cell/2))
		for _, step := range []image.Point{{1, 0}, {-1, 0}, {0, 1}, {0, -1}} {
			path := image.Rectangle{centre, centre.Add(step.Mul(cell))}.Canon()
			path.Max = path.Max.Add(image.Pt(1, 1))
			to := -1
			if next := at.Add(step); next.In(image.Rect(0, 0, p.Size, p.Size)) {
				to = next.Y*p.Size + next.X
			}
			visit(c, to, path)
		}
	}
}

func TestOutlinesAreClosedAndPartExactlyTheCages(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p, cageOf := caged(t, true)
		outlines := lines(gridmarks.New(p, gridmarks.Options{NoClues: true}), gridmarks.Outline)
		for _, loop := range outlines {
			if loop[0] != loop[len(loop)-1] {
				t.Fatalf("%v is not closed", loop)
			}
			for i, to := range loop[1:] {
				if (to.X == loop[i].X) == (to.Y == loop[i].Y) {
					t.Fatalf("%v has a side that is neither level nor upright", loop)
				}
			}
		}
		eachEdge(p, func(from, to int, path image.Rectangle) {
			want := 0
			if to < 0 {
				want = 1
			} else if cageOf[from] != cageOf[to] {
				want = 2
			}
			if got := crossings(outlines, path); got != want {
				t.Fatalf("%d outlines lie between cells %d and %d, want %d", got, from, to, want)
			}
		})
	})
}

func TestWallsPartBoxesAndCagesThatMayRepeat(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p, cageOf := caged(t, rapid.Bool().Draw(t, "distinct"))
		d := gridmarks.New(p, gridmarks.Options{})
		eachEdge(p, func(from, to int, path image.Rectangle) {
			want := to < 0 || cageOf[from] != cageOf[to]
			if to >= 0 && p.HasBoxes() {
				want = (p.HousesOf[from] & p.HousesOf[to]).Count() == 1
			}
			wall := crossings(lines(d, gridmarks.Wall), path) == 1
			if wall != want || !wall && crossings(lines(d, gridmarks.Rule), path) != 1 {
				t.Fatalf("between cells %d and %d: wall is %t, want %t, and otherwise a rule", from, to, wall, want)
			}
		})
	})
}

// ink returns the area of a text in Helvetica, whose widest sign is 584 and whose digits are 720 high.
func ink(text gridmarks.Text, centred bool) image.Rectangle {
	width := utf8.RuneCountInString(text.Text) * 584 * text.Size / 1000
	if centred {
		text.At.X -= width / 2
	}
	return image.Rect(text.At.X, text.At.Y-text.Size*72/100, text.At.X+width, text.At.Y)
}

func TestCluesAndNotesTouchNothing(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p, _ := caged(t, rapid.Bool().Draw(t, "distinct"))
		options := gridmarks.Options{ClueSize: rapid.IntRange(20, gridmarks.MaxClueSize).Draw(t, "clue size")}
		first := p.Cages[rapid.IntRange(0, len(p.Cages)-1).Draw(t, "cage")].Cells.First()
		options.Notes[first] = p.Digits()
		d := gridmarks.New(p, options)
		clues, notes := texts(d, gridmarks.Clue), texts(d, gridmarks.Note)
		if len(clues) != len(p.Cages) || len(notes) != p.Size {
			t.Fatalf("%d clues and %d notes", len(clues), len(notes))
		}
		var inked []image.Rectangle
		for i, clue := range clues {
			if cage := p.Cages[i]; clue.Text != cage.Clue() || clue.At.Y/cell*p.Size+clue.At.X/cell != cage.Cells.First() {
				t.Fatalf("%v is not the clue of %s", clue, p.CageName(cage))
			}
			inked = append(inked, ink(clue, false))
		}
		for _, note := range notes {
			inked = append(inked, ink(note, true))
		}
		all := slices.Concat(lines(d, gridmarks.Rule), lines(d, gridmarks.Wall), lines(d, gridmarks.Outline))
		for i, area := range inked {
			if crossings(all, area.Inset(-2)) > 0 || slices.ContainsFunc(inked[:i], area.Inset(-1).Overlaps) {
				t.Fatalf("the text at %v touches a line or another text", area)
			}
		}
	})
}

func TestCropKeepsExactlyWhatIsInside(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p, _ := caged(t, rapid.Bool().Draw(t, "distinct"))
		corner := rapid.IntRange(0, p.Area()-1)
		whole := gridmarks.New(p, gridmarks.Options{})
		part := gridmarks.New(p, gridmarks.Options{Crop: puzzle.CellsOf(corner.Draw(t, "a"), corner.Draw(t, "b"))})
		shown := part.Bounds.Inset(gridmarks.Margin)
		for _, role := range []gridmarks.Role{gridmarks.Wall, gridmarks.Rule, gridmarks.Outline} {
			for _, point := range slices.Concat(lines(part, role)...) {
				if !point.In(part.Bounds) {
					t.Fatalf("%s reaches %v, outside %v", role, point, part.Bounds)
				}
			}
			eachEdge(p, func(from, to int, path image.Rectangle) {
				path = path.Intersect(shown.Inset(-1))
				if got, want := crossings(lines(part, role), path), crossings(lines(whole, role), path); got != want {
					t.Fatalf("%d of %s between cells %d and %d, want %d", got, role, from, to, want)
				}
			})
		}
		want := slices.DeleteFunc(texts(whole, gridmarks.Clue), func(text gridmarks.Text) bool { return !text.At.In(shown) })
		if got := texts(part, gridmarks.Clue); !slices.Equal(got, want) {
			t.Fatalf("clues %v, want %v", got, want)
		}
	})
}

func TestDiagramMarks(t *testing.T) {
	p := &puzzle.Puzzle{Shape: puzzle.Boxed(4), Givens: puzzle.Grid{1}}
	options := gridmarks.Options{
		Entered:     puzzle.Grid{1, 2},
		RowLabel:    func(n int) string { return "r" + string(rune('0'+n)) },
		ColumnLabel: func(n int) string { return "c" + string(rune('0'+n)) },
		Crop:        puzzle.CellsOf(0, 2),
		Highlights:  []gridmarks.Highlight{{Cells: p.Houses[0].Set, Tint: gridmarks.Area}},
		Links:       []logic.Link{{From: logic.Candidate{Cell: 2, Digit: 3}, To: logic.Candidate{Cell: 2, Digit: 4}, Strong: true}},
	}
	options.Notes[1], options.Notes[2], options.Key[2], options.Struck[2] = p.Digits(), p.Digits(), puzzle.Digit(3)|puzzle.Digit(4), puzzle.Digit(4)
	d := gridmarks.New(p, options)
	for role, want := range map[gridmarks.Role]string{
		gridmarks.Given: "1", gridmarks.Entered: "2", gridmarks.Note: "12", gridmarks.Key: "3", gridmarks.Struck: "4", gridmarks.Label: "c1c2c3r1",
	} {
		var got []byte
		for _, text := range texts(d, role) {
			if got = append(got, text.Text...); !ink(text, true).In(d.Bounds) {
				t.Errorf("%v is outside the picture", text)
			}
		}
		if string(got) != want {
			t.Errorf("%s reads %q, want %q", role, got, want)
		}
	}
	for _, role := range []gridmarks.Role{gridmarks.KeyDisc, gridmarks.Strike, gridmarks.StrongLink} {
		if got := len(lines(d, role)); got != 1 {
			t.Errorf("%d of %s, want 1", got, role)
		}
	}
	if got := len(d.Fills[0].Rects); got != 3 {
		t.Errorf("%d cells are tinted, want 3", got)
	}
}
