package typeset

import (
	"cmp"
	"image"
	"slices"
	"strconv"

	"gridpress/cmd/internal/lang/phrase"
	"gridpress/cmd/internal/render/gridmarks"
	"gridpress/cmd/internal/render/pagemarks"
	"gridpress/engine/generate"
	"gridpress/engine/kind"
	"gridpress/engine/puzzle"
)

// howToPlay gives the rules of each kind in the book, with a worked example.
func (l *layout) howToPlay(h *heading, headingSize int) []block {
	h.name = l.words.Say("book.howToPlay")
	blocks := append(l.ruledHeading(h, headingSize), lines(l.wrap(plain(l.body), l.bodySize().X, l.words.Say("book.oneSolution")), l.body/3, 0)...)
	rules, opening := l.rules, len(blocks)
	if l.Symbols == pagemarks.Digits && slices.ContainsFunc(l.Entries, func(e Entry) bool { return e.Puzzle.Size != l.Entries[0].Puzzle.Size }) {
		rules = l.words.RulesForAnySize
	}
	for k, puzzles := range byKind(l.Entries) {
		explained := whole(l.explain(k, puzzles, rules(puzzles...)))
		if len(blocks) == opening && height(blocks)-blocks[0].above+height(explained) <= l.bodySize().Y {
			kept(blocks)
		}
		blocks = append(blocks, explained...)
	}
	return blocks
}

// explain sets a kind's example beside its rules on a wide page, and under them on a narrow one.
func (l *layout) explain(k *kind.Kind, puzzles []*puzzle.Puzzle, rules []string) []block {
	width, gap := l.bodySize().X, l.body*5/4
	name, body := bold(l.body+2*pt), plain(l.body)
	example, found := exampleOf(k, puzzles)
	if !found {
		return append(lines(l.wrap(name, width, l.words.Kind(k)), gap, 0), lines(l.wrap(body, width, rules...), 0, 0)...)
	}
	figure, figureWidth := l.figure(example)
	working := l.working(example)
	if column := width - figureWidth - gap; l.Format == Booklet && column >= 24*l.body {
		body.size = max(l.small, l.body-pt)
		texts := []passage{l.wrap(name, column, l.words.Kind(k)), l.wrap(body, column, rules...), l.wrap(plain(l.small), column, working...)}
		height := max(figure.height, texts[0].height()+texts[1].height()+texts[2].height()+l.small/2)
		return []block{{above: gap, height: height, draw: func(p *page, top int) {
			y := top - name.size/2
			for _, text := range texts {
				y = p.set(p.area.Min.X, y, text) + l.small/3
			}
			p.area.Min.X += width - figureWidth
			figure.draw(p, top)
			p.area.Min.X -= width - figureWidth
		}}}
	}
	figure.above = l.body * 2 / 3
	for ; ; body.size -= pt { // so that the rules and their example share a page
		blocks := slices.Concat(lines(l.wrap(name, width, l.words.Kind(k)), gap, 0), lines(l.wrap(body, width, rules...), pt, 0),
			[]block{figure}, lines(l.wrap(plain(max(l.small, body.size-pt)), width, working...), l.body/3, 0))
		if height(blocks) <= l.bodySize().Y*7/8 || body.size-pt < l.small {
			return blocks
		}
	}
}

// figure shows an example and its answer, as small as can be read, or only the answer if both do not fit.
func (l *layout) figure(example kind.Board) (figure block, width int) {
	room, gap := l.bodySize().X, l.body
	grid := func(entered puzzle.Grid, side int) pagemarks.Grid {
		return l.limits.Puzzle(l.face, example.Puzzle, gridmarks.Options{Entered: entered}, side, l.clue).In(l.symbols)
	}
	side := 92 * pt
	if l.Format == Paperback {
		side = min(120*pt, (room-gap)/2)
	}
	for side+4*pt < room && grid(example.Solution, side).Check() != nil {
		side += 4 * pt
	}
	shown := []struct {
		caption string
		entered puzzle.Grid
	}{{"example.puzzle", puzzle.Grid{}}, {"example.solution", example.Solution}}
	if 2*side+gap > room {
		shown[1].caption, shown = shown[0].caption, shown[1:]
	}
	caption := plain(l.small)
	return block{height: side + caption.leading() + 2*pt, draw: func(p *page, top int) {
		for i, s := range shown {
			x := p.area.Min.X + i*(side+gap)
			p.Grid(image.Pt(x, top), grid(s.entered, side))
			p.set(x, top+side, l.fit(image.Pt(side, 0), caption, l.least, l.words.Say(s.caption)))
		}
	}}, len(shown)*(side+gap) - gap
}

var signedOps = []puzzle.Op{puzzle.Add, puzzle.Subtract, puzzle.Multiply, puzzle.Divide}

// exampleOf makes a small easy board with the same operators as the puzzles. It looks for one
// about which [layout.working] has something to say.
func exampleOf(k *kind.Kind, puzzles []*puzzle.Puzzle) (example kind.Board, found bool) {
	const usualSize, tries = 4, 8
	uses := func(op puzzle.Op) bool {
		return slices.ContainsFunc(puzzles, func(p *puzzle.Puzzle) bool {
			return slices.ContainsFunc(p.Cages, func(cage puzzle.Cage) bool { return cage.Op == op })
		})
	}
	order := kind.Order{Kind: k, Difficulty: kind.Easy}
	for _, op := range signedOps {
		if !k.Distinct && uses(op) {
			order.Ops += kind.Operators(op)
		}
	}
	order.HiddenOps = order.Ops == "" && uses(puzzle.Hidden)
	for order.Size = usualSize; order.Size < puzzle.MaxSize && order.Check() != nil; {
		order.Size++
	}
	for try := 0; try < tries && !found; try++ {
		var err error
		if example, err = generate.Make(order, generate.Stream("example", k.ID, strconv.Itoa(try))); err != nil {
			return example, false
		}
		_, found = nearlyFull(example.Puzzle)
		found = found || len(tellingCages(example.Puzzle)) > 0 || len(example.Puzzle.Rises) > 0
	}
	return example, true
}

// working points out how the example's answer keeps the rules.
func (l *layout) working(example kind.Board) []string {
	if l.Symbols != pagemarks.Digits {
		return nil
	}
	p := example.Puzzle
	sentences := []string{l.words.Say("example.digits", "size", p.Size)}
	for _, cage := range tellingCages(p) {
		var digits []int
		held := cage.Digits(nil, &example.Solution)
		for _, digit := range held {
			digits = append(digits, int(digit))
		}
		slices.Sort(digits)
		slices.Reverse(digits)
		op := cage.Op
		if op == puzzle.Hidden {
			op = signedOps[slices.IndexFunc(signedOps, func(op puzzle.Op) bool { return op.Makes(cage.Target, held) })]
		}
		sum := phrase.Joined(" "+op.Symbol()+" ", digits...)
		sentences = append(sentences, l.words.Say("example.cage", "clue", cage.Clue(), "digits", phrase.And(digits...), "sum", sum, "target", cage.Target))
	}
	if len(p.Rises) > 0 {
		sentences = append(sentences, l.workedRise(example))
	}
	if house, found := nearlyFull(p); found {
		cell := slices.IndexFunc(house.Cells, func(cell int) bool { return p.Givens[cell] == 0 })
		sentences = append(sentences, l.words.Say("example.lastDigit", "house", phrase.House(house), "digit", int(example.Solution[house.Cells[cell]])))
	}
	return sentences
}

// workedRise reads out the example's first sign, or its longest thermometer.
func (l *layout) workedRise(example kind.Board) string {
	p := example.Puzzle
	rise := slices.MaxFunc(p.Rises, func(a, b puzzle.Rise) int { return cmp.Or(len(a)-len(b), slices.Min(b)-slices.Min(a)) })
	digits := make([]int, len(rise))
	for i, cell := range rise {
		digits[i] = int(example.Solution[cell])
	}
	key := "example.thermometer"
	if p.HasSigns() {
		key = "example.sign"
	}
	return l.words.Say(key, "row", rise[0]/p.Size+1, "column", rise[0]%p.Size+1, "digits", phrase.And(digits...), "smaller", digits[0], "larger", digits[1])
}

// tellingCages picks a cage for each operator. Each has several cells, and can be found by its clue alone.
func tellingCages(p *puzzle.Puzzle) (picked []puzzle.Cage) {
	clues := map[string]int{}
	for _, cage := range p.Cages {
		clues[cage.Clue()]++
	}
	for _, cage := range p.Cages {
		if cage.Cells.Count() > 1 && clues[cage.Clue()] == 1 && !slices.ContainsFunc(picked, func(other puzzle.Cage) bool { return other.Op == cage.Op }) {
			picked = append(picked, cage)
		}
	}
	return picked
}

// nearlyFull finds a row or column with one empty cell.
func nearlyFull(p *puzzle.Puzzle) (puzzle.House, bool) {
	for _, house := range p.Houses {
		if (house.Type == puzzle.Row || house.Type == puzzle.Column) && p.Givens.DigitsIn(house.Set).Count() == p.Size-1 {
			return house, true
		}
	}
	return puzzle.House{}, false
}
