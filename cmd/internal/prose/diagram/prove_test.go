package diagram

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"gridpress/engine/exact"
	"gridpress/engine/logic"
	"gridpress/engine/puzzle"
)

// A caption that begins so shows a grid whose houses are right and whose focused cages are wrong.
const mistake = "Not solved:"

// prove holds a diagram and its caption to the puzzle's one solution and to the solver.
func prove(d *Diagram) error {
	p := d.puzzle
	if d.caption == "" {
		return errors.New("it has no caption")
	}
	if len(p.Cages) > 0 && p.Validate() != nil {
		return provePart(d)
	}
	verdict, solution := exact.Solve(p)
	if verdict != exact.Unique {
		return errors.New("the puzzle does not have one solution")
	}
	if strings.HasPrefix(d.caption, mistake) {
		return proveMistake(d)
	}
	pos := d.before
	for _, s := range d.steps {
		if err := errors.Join(sound(d, &pos, &solution), found(d, &pos, s)); err != nil {
			return err
		}
		s.play(p, &pos)
	}
	return errors.Join(sound(d, &pos, &solution), marksFit(d), captionAgrees(d, &solution))
}

func holds(cage puzzle.Cage, grid *puzzle.Grid) bool {
	digits := cage.Digits(nil, grid)
	return cage.Op.Makes(cage.Target, digits) && (!cage.Distinct || grid.DigitsIn(cage.Cells).Count() == len(digits))
}

// provePart is for cages with no puzzle around them, which must be shown rightly filled.
func provePart(d *Diagram) error {
	if len(d.steps) > 0 || slices.ContainsFunc(d.puzzle.Cages, func(cage puzzle.Cage) bool { return !holds(cage, &d.before.Digits) }) {
		return errors.New("part of a puzzle proves no step, and its cages must hold")
	}
	return (&puzzle.Puzzle{Shape: d.puzzle.Shape, Givens: d.before.Digits}).Validate()
}

func proveMistake(d *Diagram) error {
	if !(&puzzle.Puzzle{Shape: d.puzzle.Shape}).Solves(&d.before.Digits) {
		return errors.New("the houses are wrong")
	}
	for _, cage := range d.puzzle.Cages {
		if holds(cage, &d.before.Digits) == cage.Cells.Within(d.focus) {
			return fmt.Errorf("%s should be tinted if and only if it is broken", d.puzzle.CageName(cage))
		}
	}
	return nil
}

func sound(d *Diagram, pos *logic.Position, solution *puzzle.Grid) error {
	for cell := range d.puzzle.Area() {
		digit, notes, right := pos.Digits[cell], pos.Notes[cell], int(solution[cell])
		if digit != 0 && int(digit) != right || notes != 0 && !notes.Has(right) || d.struck[cell].Has(right) {
			return fmt.Errorf("%s is really %d", d.puzzle.CellName(cell), right)
		}
	}
	return nil
}

// asSeen gives the solver only what a reader can see, so the picture must be enough for the step.
func asSeen(d *Diagram, pos *logic.Position) logic.Position {
	var seen logic.Position
	shown, view := d.visible(pos), d.view()
	for cell := range d.puzzle.Area() {
		switch seen.Notes[cell] = d.puzzle.Digits(); {
		case !view.Has(cell):
		case pos.Digits[cell] != 0:
			seen.Digits[cell] = pos.Digits[cell]
		case pos.Notes[cell] != 0:
			seen.Notes[cell] = pos.Notes[cell]
		default:
			seen.Notes[cell] &^= d.pencil &^ shown[cell]
		}
	}
	return seen
}

// cluesInView leaves out each sign, and each length of a thermometer, that the picture does not show.
func cluesInView(d *Diagram) *puzzle.Puzzle {
	p := *d.puzzle
	p.Rises = nil
	for smaller, larger := range d.puzzle.Pairs() {
		if puzzle.CellsOf(smaller, larger).Within(d.view()) {
			p.Rises = append(p.Rises, puzzle.Rise{smaller, larger})
		}
	}
	return &p
}

func found(d *Diagram, pos *logic.Position, claim step) error {
	var others [][]logic.Note
	for _, s := range logic.Find(cluesInView(d), asSeen(d, pos), claim.technique) {
		if slices.Equal(effect(d, pos, &s, claim.verb), claim.notes) && drawn(d, &s) {
			return nil
		}
		others = append(others, effect(d, pos, &s, claim.verb))
	}
	return fmt.Errorf("the solver finds no %s that %s %v as drawn, only %v", claim.technique.ID(), claim.verb, claim.notes, others)
}

// effect words a solver's step as a diagram would, leaving out notes that are not shown.
func effect(d *Diagram, pos *logic.Position, s *logic.Step, verb string) []logic.Note {
	var list []logic.Note
	var removed notes
	for _, note := range s.Removes {
		removed[note.Cell] = note.Digits
	}
	shown, seen := d.visible(pos), asSeen(d, pos)
	for cell := range d.view().Minus(pos.Digits.Filled()).All() {
		var digits puzzle.Digits
		switch {
		case verb == places && s.Places.Digit != 0 && s.Places.Cell == cell:
			digits = puzzle.Digit(s.Places.Digit)
		case verb == removes:
			digits = removed[cell] & shown[cell]
		case verb == leaves && s.Pattern.Has(cell):
			digits = seen.Notes[cell] &^ removed[cell] &^ seen.Digits.DigitsIn(d.peers[cell])
		}
		if digits != 0 {
			list = append(list, logic.Note{Cell: cell, Digits: digits})
		}
	}
	return list
}

// drawn reports whether the step's pattern is in view and, where it is the diagram's only
// step, tinted and joined by the diagram's links.
func drawn(d *Diagram, s *logic.Step) bool {
	if len(d.steps) > 1 {
		return s.Pattern.Within(d.view())
	}
	var tinted puzzle.Cells
	for _, highlight := range d.options().Highlights {
		tinted = tinted.Or(highlight.Cells)
	}
	stray := func(link logic.Link) bool {
		if !link.Strong && link.From.Digit == link.To.Digit && d.peers[link.From.Cell].Has(link.To.Cell) {
			return !s.Pattern.Has(link.From.Cell) || !s.Pattern.Has(link.To.Cell)
		}
		return !slices.Contains(s.Links, link) && !slices.Contains(s.Links, logic.Link{From: link.To, To: link.From, Strong: link.Strong})
	}
	return s.Pattern.Within(tinted.And(d.view())) && !slices.ContainsFunc(d.links, stray)
}

// marksFit checks that key notes are among the notes, and that no note is ruled out by a digit.
func marksFit(d *Diagram) error {
	shown := d.visible(&d.before)
	for cell := range d.puzzle.Area() {
		if d.key[cell]&^shown[cell] != 0 || shown[cell]&d.before.Digits.DigitsIn(d.peers[cell]) != 0 {
			return fmt.Errorf("%s shows a note that it cannot have", d.puzzle.CellName(cell))
		}
	}
	return nil
}

var (
	cellName    = regexp.MustCompile(`r\dc\d`)
	supposition = regexp.MustCompile(`If [^.]*\.`)
	placement   = regexp.MustCompile(`(r\dc\d) is (\d)`)
	removal     = regexp.MustCompile(`((?:r\dc\d(?:, | and | ))+)cannot be (\d(?:(?:, | or )\d)*)`)
)

// captionAgrees checks that what a caption says of cells is in view, true, and just what the
// steps place and remove.
func captionAgrees(d *Diagram, solution *puzzle.Grid) error {
	p := d.puzzle
	for _, name := range cellName.FindAllString(d.caption, -1) {
		if cell, ok := cellNamed(p.Shape, name); !ok || !d.view().Has(cell) {
			return fmt.Errorf("the caption names %s, which is out of view", name)
		}
	}
	stated := supposition.ReplaceAllString(d.caption, "")
	said, claimed := map[string]notes{}, map[string]notes{}
	add := func(to map[string]notes, verb string, cell int, digits puzzle.Digits) {
		all := to[verb]
		all[cell] |= digits
		to[verb] = all
	}
	for verb, pattern := range map[string]*regexp.Regexp{places: placement, removes: removal} {
		for _, match := range pattern.FindAllStringSubmatch(stated, -1) {
			digits, _ := readDigits(p.Shape, strings.NewReplacer(", ", "", " or ", "").Replace(match[2]))
			for _, name := range cellName.FindAllString(match[1], -1) {
				cell, _ := cellNamed(p.Shape, name)
				if add(said, verb, cell, digits); digits.Has(int(solution[cell])) != (verb == places) {
					return fmt.Errorf("the caption says %q, which is false", match[0])
				}
			}
		}
	}
	for _, s := range d.steps {
		for _, note := range s.notes {
			add(claimed, s.verb, note.Cell, note.Digits)
		}
	}
	if said[places] != claimed[places] || said[removes] != claimed[removes] {
		return errors.New("the caption does not say what the steps place and remove")
	}
	return nil
}
