package generate

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"gridpress/engine/kind"
	"gridpress/engine/logic"
	"gridpress/engine/puzzle"
)

// How many changes [Vary] tries. One without cages is quicker to judge, and more often refused.
const cageChanges, givenChanges = 60, 300

// Vary tries for longer while it has kept fewer changes than this.
const fewestKept = 6

// Vary makes another board of the order's level out of one that has some rare property. It turns
// and relabels the board, then makes many small changes to its clues and its solution, keeping
// each after which the board still meets the order and has the property.
func Vary(order kind.Order, board kind.Board, random *rand.Rand, has func(kind.Board) bool) (kind.Board, error) {
	m, err := makerFor(order, board, random)
	if err != nil {
		return kind.Board{}, err
	}
	defer makers.Put(m)
	changes := givenChanges
	if m.Cages != nil {
		changes = cageChanges
	}
	if m.Tiers.Max == logic.MaxTier {
		changes /= 3 // each takes several times as long to judge
	}
	visited := map[puzzle.Identity]bool{}
	try := func(change func() bool) bool {
		if m.load(board); !change() || !m.meetsRecipe() {
			return false
		}
		changed := m.board()
		changed.Kind, changed.Difficulty = order.Kind, order.Difficulty
		identity := changed.Puzzle.Identity()
		if visited[identity] || !has(changed) {
			return false
		}
		board, visited[identity] = changed, true
		return true
	}
	if !try(func() bool { return true }) {
		return kind.Board{}, fmt.Errorf("the example of a %s no longer holds: please report this", order)
	}
	for range 8 { // the solver breaks ties in reading order, so even a turn can lose the property
		if try(m.disguise) {
			break
		}
	}
	for tried := 0; tried < changes || len(visited) <= fewestKept && tried < 5*changes; tried++ {
		change := m.changeClues
		if tried%3 == 0 {
			change = m.changeSolution
		}
		try(change)
	}
	return confirm(board)
}

// Meets reports whether [Make] could have made the board for the order's level.
func Meets(order kind.Order, board kind.Board) bool {
	m, err := makerFor(order, board, Stream())
	if err != nil {
		return false
	}
	defer makers.Put(m)
	m.load(board)
	return m.meetsRecipe()
}

// makerFor returns a maker for boards like the given one, to be put back in makers.
func makerFor(order kind.Order, board kind.Board, random *rand.Rand) (*maker, error) {
	recipe, err := recipeFor(order)
	if err != nil {
		return nil, err
	}
	if recipe.Giants > 0 && takeCensus(board.Puzzle.Cages).largest.Count() >= kind.Giant.Min {
		recipe.Cages.Largest = kind.Giant
	}
	return recipe.maker(random), nil
}

// load makes a board the maker's puzzle.
func (m *maker) load(board kind.Board) {
	m.Shape, m.solution, m.layout = board.Puzzle.Shape, board.Solution, append(m.layout[:0], board.Puzzle.Cages...)
	m.rises = m.rises[:0]
	for _, rise := range board.Puzzle.Rises {
		m.rises = append(m.rises, slices.Clone(rise))
	}
	m.rewriteClues(board.Puzzle.Givens.Filled())
}

// rewriteClues sets the givens, the signs and the cages' targets from the solution. It reports false
// if the digits of some cage or thermometer are no longer allowed.
func (m *maker) rewriteClues(givens puzzle.Cells) bool {
	m.takeSolution()
	m.setGivens(givens)
	m.puzzle.Rises = m.rises
	for _, rise := range m.rises {
		if m.puzzle.HasSigns() && m.solution[rise[0]] > m.solution[rise[1]] {
			slices.Reverse(rise)
		}
	}
	m.dropIdleSigns(givens)
	var buffer [puzzle.MaxCageCells]uint8
	for i, cage := range m.layout {
		if !m.canCage(cage.Cells) {
			return false
		}
		var suits bool
		if m.layout[i].Target, suits = cage.Op.Apply(cage.Digits(buffer[:0], &m.solution)); !suits || m.layout[i].Target > maxTarget {
			m.layout[i] = m.cage(cage.Cells)
		}
	}
	return m.puzzle.RisesHold(&m.solution)
}

func (m *maker) meetsRecipe() bool {
	if givens := m.puzzle.Givens.Filled(); m.Rises != nil {
		return givens.Count() <= m.Givens.Max && m.judgeRises(givens) == justRight
	}
	if m.Cages == nil {
		return m.judgeGivens(m.puzzle.Givens.Filled()) == justRight
	}
	m.swaps = m.swaps[:0]
	return m.Cages.faults(takeCensus(m.layout)) == 0 && m.judgeLayout().outcome == justRight
}

// changeClues edits a cage, moves a clue among rises, or else puts a given back and digs elsewhere.
func (m *maker) changeClues() bool {
	if m.Cages != nil {
		m.tried = append(m.tried[:0], fingerprint(m.layout))
		return m.edit(standing{outcome: []outcome{tooEasy, tooHard}[m.random.IntN(2)], focus: m.Shape.All})
	}
	if m.Rises != nil {
		m.moveClue()
		return true
	}
	m.swaps = m.swaps[:0]
	givens := m.puzzle.Givens.Filled()
	refilled := m.orbit(pick(m.random, m.Shape.All.Minus(givens)))
	m.setGivens(m.dig(givens.Or(refilled), refilled))
	return true
}

// moveClue puts a sign or a given somewhere else.
func (m *maker) moveClue() {
	givens := m.puzzle.Givens.Filled()
	if signs := len(m.puzzle.Rises); m.puzzle.HasSigns() && m.random.IntN(2) == 0 {
		i := m.random.IntN(signs)
		m.puzzle.Rises = slices.Delete(m.puzzle.Rises, i, i+1)
		m.laySigns(max(signs, m.Rises.Count.Min))
	} else {
		if !givens.Empty() && m.random.IntN(4) > 0 {
			givens = givens.Minus(m.orbit(pick(m.random, givens)))
		}
		if m.random.IntN(4) > 0 {
			givens = givens.Or(m.orbit(pick(m.random, m.Shape.All.Minus(givens))))
		}
	}
	m.dropIdleSigns(givens)
	m.setGivens(givens)
}

// changeSolution plays a swap, and gives the same cells and cages their new clues.
func (m *maker) changeSolution() bool {
	if m.findSwaps(maxSwapCells); len(m.swaps) == 0 {
		return false
	}
	s := &m.swaps[m.random.IntN(len(m.swaps))]
	for cell := range s.cells.All() {
		m.solution[cell] = s.grid[cell]
	}
	return m.rewriteClues(m.puzzle.Givens.Filled())
}

// disguise moves the lines of the puzzle about, and relabels its digits as far as the clues allow.
func (m *maker) disguise() bool {
	size := m.Shape.Size
	rows, columns := m.newLines()
	transpose := m.random.IntN(2) == 0 && m.Shape.BoxWidth == m.Shape.BoxHeight
	move := func(cells puzzle.Cells) (moved puzzle.Cells) {
		for cell := range cells.All() {
			row, column := rows[cell/size], columns[cell%size]
			if transpose {
				row, column = column, row
			}
			moved = moved.With(row*size + column)
		}
		return moved
	}
	labels := m.newLabels()
	for digit, label := range labels {
		for cell := range move(m.holding[digit+1]).All() {
			m.solution[cell] = label
		}
	}
	for i := range m.layout {
		m.layout[i].Cells = move(m.layout[i].Cells)
	}
	for _, rise := range m.rises {
		for i, cell := range rise {
			rise[i] = move(puzzle.Cell(cell)).First()
		}
		if labels[0] != 1 {
			slices.Reverse(rise)
		}
	}
	if m.Jigsaw {
		regions := m.Shape.SetsOf(puzzle.Region)
		for i := range regions {
			regions[i] = move(regions[i])
		}
		shape, err := puzzle.Latin(size).With(puzzle.Region, regions...)
		if err != nil {
			return false
		}
		m.Shape = shape
	}
	return m.rewriteClues(move(m.puzzle.Givens.Filled()))
}

// newLines returns where each row and each column goes. Any grid can be flipped. A 9×9 with no cages,
// rises or regions to tear can also have its first three lines shuffled, and its last three to match.
func (m *maker) newLines() (rows, columns []int) {
	size := m.Shape.Size
	shuffled := func() []int {
		lines := []int{0, 1, 2, 3, 4, 5, 6, 7, 8}[:size]
		if m.Cages == nil && m.Rises == nil && !m.Jigsaw && size == kind.StandardSize {
			for from, to := range m.random.Perm(3) {
				lines[from], lines[size-1-from] = to, size-1-to
			}
		}
		return lines
	}
	if rows, columns = shuffled(), shuffled(); m.Shape.Has(puzzle.Diagonal) {
		copy(columns, rows)
	}
	for _, lines := range [][]int{rows, columns} {
		if m.random.IntN(2) == 0 {
			slices.Reverse(lines)
		}
	}
	return rows, columns
}

// newLabels returns what each digit becomes, from 1 up. With givens alone any order will do. Sums
// and rises keep their logic only if the digits are reversed, 9 for 1 and 8 for 2, and products not even then.
func (m *maker) newLabels() []uint8 {
	labels := []uint8{1, 2, 3, 4, 5, 6, 7, 8, 9}[:m.Shape.Size]
	switch {
	case m.Cages == nil && m.Rises == nil:
		m.random.Shuffle(len(labels), func(i, j int) { labels[i], labels[j] = labels[j], labels[i] })
	case (m.Rises != nil || len(m.Cages.Ops) == 1) && m.random.IntN(2) == 0:
		slices.Reverse(labels)
	}
	return labels
}
