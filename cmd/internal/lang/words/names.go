package words

import "gridpress/engine/kind"

// Kind names a kind for players, as in "Killer Sudoku".
func (c *Catalogue) Kind(k *kind.Kind) string { return c.Say("kind." + k.ID) }

// Difficulty names a label for players, as in "Easy". An ungraded puzzle has none.
func (c *Catalogue) Difficulty(d kind.Difficulty) string {
	if d == kind.Ungraded {
		return ""
	}
	return c.Say("difficulty." + d.String())
}
