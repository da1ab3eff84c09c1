package diagram

import (
	"cmp"
	"regexp"
	"slices"

	"gridpress/engine/kind"
	"gridpress/engine/puzzle"
)

// readRises reads a Futoshiki's signs or a Thermo's thermometers, and says which field held them.
// Both are written as runs of cells, as in "r1c1<r1c2<r2c2 r3c1>r3c2".
func readRises(k *kind.Kind, shape *puzzle.Shape, all fields) (rises []puzzle.Rise, f *field, err error) {
	name, other := "signs", "thermos"
	if !k.HasSigns() {
		name, other = other, name
	}
	f = all.find(name)
	switch stray := all.find(other); {
	case !k.Rises && cmp.Or(f, stray) != nil:
		return nil, nil, cmp.Or(f, stray).errorf("a %s puzzle has none: remove the field, or change the kind", k)
	case stray != nil:
		return nil, nil, stray.errorf("a %s puzzle has none: call the field %s", k, name)
	case f == nil:
		return nil, nil, nil
	}
	runs, err := readRuns(shape, f)
	for _, run := range runs {
		if name == "signs" {
			rises = append(rises, run.signs()...)
			continue
		}
		if slices.Contains(run.rising, !run.rising[0]) {
			return nil, f, run.start.errorf("a thermometer rises all the way: write its cells from the bulb, with < between them")
		}
		if !run.rising[0] {
			slices.Reverse(run.cells)
		}
		rises = append(rises, run.cells)
	}
	return rises, f, err
}

// A run is two or more cells, with < or > between each and the next.
type run struct {
	start  word
	cells  []int
	rising []bool
}

func (r run) signs() (signs []puzzle.Rise) {
	for i, rising := range r.rising {
		sign := puzzle.Rise{r.cells[i], r.cells[i+1]}
		if !rising {
			slices.Reverse(sign)
		}
		signs = append(signs, sign)
	}
	return signs
}

var signOrCell = regexp.MustCompile(`[<>]|[^<>]+`)

// readRuns lets spaces and line ends stand on either side of a sign.
func readRuns(shape *puzzle.Shape, f *field) (runs []run, err error) {
	malformed := func(w word) error {
		return w.errorf("%.30q is not cells of this %d×%d grid with signs between them: write r1c1<r1c2<r2c2", w.text, shape.Size, shape.Size)
	}
	afterSign := false
	for w := range f.words() {
		for _, part := range signOrCell.FindAllString(w.text, -1) {
			cell, isCell := cellNamed(shape, part)
			switch last := len(runs) - 1; {
			case isCell && afterSign:
				runs[last].cells = append(runs[last].cells, cell)
			case isCell:
				runs = append(runs, run{start: w, cells: []int{cell}})
			case (part == "<" || part == ">") && last >= 0 && !afterSign:
				runs[last].rising = append(runs[last].rising, part == "<")
			default:
				return nil, malformed(w)
			}
			afterSign = !isCell
		}
	}
	for _, r := range runs {
		if len(r.rising) == 0 || len(r.rising) == len(r.cells) {
			return nil, malformed(r.start)
		}
	}
	return runs, nil
}
