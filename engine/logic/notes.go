package logic

import (
	"cmp"
	"slices"

	"gridpress/engine/puzzle"
)

// targets are the candidates that a search is after; nil is any. The finders of tier 5 offer only
// their shortest steps, so without targets one that strikes something else could hide the one wanted.
type targets []Note

// include reports whether the digit is a target in any of the cells.
func (t targets) include(cells puzzle.Cells, digit int) bool {
	if t == nil {
		return !cells.Empty()
	}
	return slices.ContainsFunc(t, func(n Note) bool { return cells.Has(n.Cell) && n.Digits.Has(digit) })
}

// mergeNotes returns a copy of the notes in reading order, with one note for each cell.
func mergeNotes(notes []Note) []Note {
	sorted := append([]Note(nil), notes...)
	slices.SortFunc(sorted, func(a, b Note) int { return cmp.Compare(a.Cell, b.Cell) })
	merged := sorted[:0]
	for _, note := range sorted {
		if last := len(merged) - 1; last >= 0 && merged[last].Cell == note.Cell {
			merged[last].Digits |= note.Digits
		} else {
			merged = append(merged, note)
		}
	}
	return merged
}

// overlap counts the candidates that are in both lists.
func overlap(these, those []Note) (count int) {
	for _, this := range these {
		for _, that := range those {
			if this.Cell == that.Cell {
				count += (this.Digits & that.Digits).Count()
			}
		}
	}
	return count
}

// appendShared appends the candidates that are in both lists.
func appendShared(shared, these, those []Note) []Note {
	for _, this := range these {
		for _, that := range those {
			if digits := this.Digits & that.Digits; this.Cell == that.Cell && digits != 0 {
				shared = append(shared, Note{this.Cell, digits})
			}
		}
	}
	return shared
}

// stillThere returns those of the candidates that have not been removed.
func (s *state) stillThere(notes []Note) (left []Note) {
	for _, note := range notes {
		if digits := note.Digits & s.notes[note.Cell]; digits != 0 {
			left = append(left, Note{note.Cell, digits})
		}
	}
	return left
}

// hasAny reports whether any of the candidates is still there.
func (s *state) hasAny(notes []Note) bool {
	for _, note := range notes {
		if s.notes[note.Cell]&note.Digits != 0 {
			return true
		}
	}
	return false
}
