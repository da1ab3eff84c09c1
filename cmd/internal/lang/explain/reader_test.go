package explain_test

import (
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"gridpress/cmd/internal/lang/phrase"
	"gridpress/cmd/internal/lang/words"
	"gridpress/engine/kind"
	"gridpress/engine/logic"
	"gridpress/engine/puzzle"
)

// A reader follows a step's sentences with the grid in hand. It takes what they name from their
// English text, and tries digits one by one where the sentences use sets.
type reader struct {
	p        *puzzle.Puzzle
	solution *puzzle.Grid
	step     *logic.Step
	at       logic.Position // moves on within a trial
	sentence phrase.Phrase

	subject  puzzle.Cage                    // the cage or total that is being talked of
	excluded [][]int                        // its sets that sentences have ruled out
	live     [][]int                        // those that a sentence has listed
	lacked   [puzzle.MaxCells]puzzle.Digits // what they say that its cells cannot take
	claimed  func(filling *puzzle.Grid) bool

	region, counted puzzle.Cells // of the sum being worked out
	figures         []int
	odd             int

	ruledOut map[int]puzzle.Digits // by the last sentence about signs

	struck [puzzle.MaxCells]puzzle.Digits
	placed logic.Candidate
}

func newReader(board *kind.Board, before *logic.Position, step *logic.Step) *reader {
	r := &reader{p: board.Puzzle, solution: &board.Solution, step: step, at: *before}
	if len(r.p.Cages) > 0 {
		r.subject = r.p.Cages[step.Cage]
	}
	return r
}

var (
	cellName = regexp.MustCompile(`r(\d)c(\d)`)
	number   = regexp.MustCompile(`\d+`)
	noteList = regexp.MustCompile(`r\dc\d \([\d/]*\)`)
)

func (r *reader) text(slot string) string { return words.English().Text(r.sentence.Slot(slot)) }

func (r *reader) cellsIn(text string) (cells puzzle.Cells) {
	for _, name := range cellName.FindAllString(text, -1) {
		cells = cells.With(int(name[1]-'1')*r.p.Size + int(name[3]-'1'))
	}
	return cells
}

func numbersIn(text string) (numbers []int) {
	for _, digits := range number.FindAllString(cellName.ReplaceAllString(text, ""), -1) {
		n, _ := strconv.Atoi(digits)
		numbers = append(numbers, n)
	}
	return numbers
}

func digitsIn(text string) (digits puzzle.Digits) {
	for _, digit := range numbersIn(text) {
		digits |= puzzle.Digit(digit)
	}
	return digits
}

func (r *reader) cells(slot string) puzzle.Cells   { return r.cellsIn(r.text(slot)) }
func (r *reader) cell(slot string) int             { return r.cells(slot).First() }
func (r *reader) digits(slot string) puzzle.Digits { return digitsIn(r.text(slot)) }
func (r *reader) number(slot string) int           { return numbersIn(r.text(slot))[0] }

// houses returns the cells of the houses in a slot.
func (r *reader) houses(slot string) (cells puzzle.Cells) {
	text := r.text(slot)
	for _, house := range r.p.Houses {
		plural := map[puzzle.HouseType]string{puzzle.Row: "rows ", puzzle.Column: "columns ", puzzle.Box: "boxes "}[house.Type]
		if strings.Contains(text, words.English().Text(phrase.House(house))) ||
			plural != "" && strings.HasPrefix(text, plural) && slices.Contains(numbersIn(text), house.Number) ||
			house.Type == puzzle.Region && strings.HasPrefix(text, "the regions ") && r.cellsIn(text).Has(house.Set.First()) {
			cells = cells.Or(house.Set)
		}
	}
	return cells
}

// cages finds the cages in a slot by their first cells, and panics unless their clues are there too.
func (r *reader) cages(slot string) (cages []puzzle.Cage) {
	text := strings.ReplaceAll(r.text(slot), " cage", "")
	for _, cage := range r.p.Cages {
		if r.cellsIn(text).Has(cage.Cells.First()) && strings.Contains(text, cage.Clue()+" at "+r.p.CellName(cage.Cells.First())) {
			cages = append(cages, cage)
		}
	}
	if len(cages) != r.cellsIn(text).Count() {
		panic("no such cage: " + text)
	}
	return cages
}

func (r *reader) sets() [][]int { return r.setsIn("sets") }

func (r *reader) setsIn(slot string) (sets [][]int) {
	for _, set := range r.sentence.Slot(slot).(phrase.List).Items {
		sets = append(sets, slices.Sorted(slices.Values(numbersIn(words.English().Text(set)))))
	}
	return sets
}

func (r *reader) open(cells puzzle.Cells) puzzle.Cells { return cells.Minus(r.at.Digits.Filled()) }

func (r *reader) notes(cell int) puzzle.Digits {
	if digit := r.at.Digits[cell]; digit != 0 {
		return puzzle.Digit(int(digit))
	}
	return r.at.Notes[cell]
}

func (r *reader) offered(cells puzzle.Cells) (digits puzzle.Digits) {
	for cell := range cells.All() {
		digits |= r.notes(cell)
	}
	return digits
}

func (r *reader) places(cells puzzle.Cells, digits puzzle.Digits) (places puzzle.Cells) {
	for cell := range cells.All() {
		if r.notes(cell)&digits != 0 {
			places = places.With(cell)
		}
	}
	return places
}

func (r *reader) peers(cell int) puzzle.Cells {
	peers := r.p.Peers[cell]
	for _, cage := range r.p.Cages {
		if cage.Distinct && cage.Cells.Has(cell) {
			peers = peers.Or(cage.Cells.Without(cell))
		}
	}
	return peers
}

func (r *reader) seeAll(cells, seen puzzle.Cells) bool {
	return !slices.ContainsFunc(cells.List(), func(cell int) bool { return !seen.Within(r.peers(cell)) })
}

// notesMatch checks a list such as "r1c1 (1/2) and r1c2 (4)", which may leave out some digits.
func (r *reader) notesMatch(less puzzle.Digits) bool {
	return !slices.ContainsFunc(noteList.FindAllString(r.text("notes"), -1), func(item string) bool {
		return digitsIn(item)|less != r.notes(r.cellsIn(item).First())|less
	})
}

// fillings visits each way to fill cells from their notes that makes the cage's target, if it has one.
func (r *reader) fillings(cage puzzle.Cage, visit func(*puzzle.Grid)) {
	var grid puzzle.Grid
	cells := cage.Cells.List()
	peers := make([]puzzle.Cells, len(cells))
	for i, cell := range cells {
		peers[i] = r.peers(cell).And(cage.Cells)
	}
	var fill func(i, sum int)
	fill = func(i, sum int) {
		if left := len(cells) - i; cage.Op == puzzle.Add && (sum+left > cage.Target || sum+left*r.p.Size < cage.Target) {
			return
		}
		if i == len(cells) {
			if cage.Op == 0 || cage.Op.Makes(cage.Target, cage.Digits(nil, &grid)) {
				visit(&grid)
			}
			return
		}
		for digit := range (r.notes(cells[i]) &^ grid.DigitsIn(peers[i])).All() {
			grid[cells[i]] = uint8(digit)
			fill(i+1, sum+digit)
		}
		grid[cells[i]] = 0
	}
	fill(0, 0)
}

func valuesIn(grid *puzzle.Grid, cells puzzle.Cells) (values []int) {
	for cell := range cells.All() {
		values = append(values, int(grid[cell]))
	}
	slices.Sort(values)
	return values
}

func has(sets [][]int, set []int) bool {
	return slices.ContainsFunc(sets, func(other []int) bool { return slices.Equal(set, other) })
}

// always reports whether something holds in every filling of the subject that is still allowed.
func (r *reader) always(holds func(*puzzle.Grid) bool) bool {
	always := true
	r.fillings(r.subject, func(grid *puzzle.Grid) {
		if always && (r.excluded == nil || !has(r.excluded, valuesIn(grid, r.subject.Cells))) && (r.claimed == nil || r.claimed(grid)) {
			always = holds(grid)
		}
	})
	return always
}

// listsLiveSets checks that the sentence lists every set that fits the subject, and no dead one.
func (r *reader) listsLiveSets() bool {
	if r.sentence.Slot("cage") != nil {
		r.subject = r.cages("cage")[0]
	}
	listed, met := r.sets(), [][]int{}
	r.live = listed
	return r.always(func(grid *puzzle.Grid) bool {
		set := valuesIn(grid, r.subject.Cells)
		if !has(met, set) {
			met = append(met, set)
		}
		return has(listed, set)
	}) && len(met) == len(listed) && r.placedMatch()
}

func (r *reader) placedMatch() bool {
	return r.sentence.Slot("placed") == nil ||
		slices.Equal(numbersIn(r.text("placed")), valuesIn(&r.at.Digits, r.subject.Cells.Minus(r.open(r.subject.Cells))))
}

// strike notes what a sentence rules out, which must be notes of empty cells that the step removes.
func (r *reader) strike(cells puzzle.Cells, digits puzzle.Digits) bool {
	for cell := range cells.All() {
		at := slices.IndexFunc(r.step.Removes, func(note logic.Note) bool { return note.Cell == cell })
		if at < 0 || digits&^r.step.Removes[at].Digits != 0 || digits == 0 {
			return false
		}
		r.struck[cell] |= digits
	}
	return !cells.Empty()
}

// misfit is strike, for a sentence that says why: the subject has no filling with those digits there.
func (r *reader) misfit(slot string) bool {
	cells, digits := r.cells(slot), r.digits("digits")
	return r.strike(cells, digits) && r.always(func(grid *puzzle.Grid) bool { return grid.DigitsIn(cells)&digits == 0 })
}

func (r *reader) place() bool {
	r.placed = logic.Candidate{Cell: r.cell("cell"), Digit: r.number("digit")}
	return r.notes(r.placed.Cell).Has(r.placed.Digit)
}

// suppose plays a digit within a trial or a chain.
func (r *reader) suppose(cell, digit int) bool {
	r.at.Apply(r.p, logic.Step{Places: logic.Candidate{Cell: cell, Digit: digit}})
	return true
}

// calculate works out "45+4−25 = 24" from left to right, and returns its terms and whether it is right.
func calculate(text string) (terms []int, result int, right bool) {
	left, stated, _ := strings.Cut(text, " = ")
	left = power.ReplaceAllStringFunc(left, raise)
	terms = numbersIn(left)
	result = terms[0]
	for i, sign := range number.Split(left, -1)[1:len(terms)] {
		switch term := terms[i+1]; sign {
		case "+":
			result += term
		case "−":
			result -= term
		case "×":
			result *= term
		case "÷":
			if result%term != 0 {
				return terms, 0, false
			}
			result /= term
		}
	}
	factored := !strings.ContainsAny(left, "+−") && primePowers.MatchString(stated) && valueOf(stated) == result
	return terms, result, stated == "" || stated == strconv.Itoa(result) || factored
}

func valueOf(text string) int {
	_, result, _ := calculate(text)
	return result
}

const superscripts = "⁰¹²³⁴⁵⁶⁷⁸⁹"

var (
	power       = regexp.MustCompile(`\d[` + superscripts + `]+`)
	primePowers = regexp.MustCompile(`^[2357][` + superscripts + `]*(×[2357][` + superscripts + `]*)*$`)
)

// raise turns "2⁵" into "32".
func raise(text string) string {
	exponent := 0
	for _, digit := range text[1:] {
		exponent = 10*exponent + slices.Index([]rune(superscripts), digit)
	}
	return strconv.Itoa(int(math.Pow(float64(text[0]-'0'), float64(exponent))))
}

func measure(op puzzle.Op, grid *puzzle.Grid, cells puzzle.Cells) int {
	result, _ := op.Apply(puzzle.Cage{Cells: cells}.Digits(nil, grid))
	return result
}

// count checks a sentence that adds up these terms, and keeps its result for the last sum.
func (r *reader) count(want []int, cells puzzle.Cells) bool {
	terms, result, right := calculate(r.text("working"))
	r.figures, r.counted = append(r.figures, result), r.counted.Or(cells)
	return right && slices.Equal(slices.Sorted(slices.Values(terms)), slices.Sorted(slices.Values(want)))
}

// balances checks a last sum: that it uses each figure given so far, and that what was counted
// with the cells left over makes up the houses.
func (r *reader) balances(leftover puzzle.Cells) (result int, right bool) {
	terms, result, right := calculate(r.text("working"))
	right = right && r.region.Within(r.counted.Or(leftover))
	if opOf(r) == puzzle.Multiply && r.figures[0] > 362880 {
		return result, right && r.cancelsTo(result, leftover)
	}
	slices.Sort(terms)
	slices.Sort(r.figures)
	return result, right && slices.Equal(terms, r.figures)
}

// cancelsTo checks a product that is given by its prime factors, with no long division: the
// houses and the digits outside them make as much as all the other figures.
func (r *reader) cancelsTo(result int, leftover puzzle.Cells) bool {
	outside := max(1, measure(puzzle.Multiply, &r.at.Digits, r.counted.Minus(r.region).And(r.at.Digits.Filled())))
	houses, rest, owed := r.figures[0]*outside, 1, r.figures[1:]
	if !r.counted.Minus(r.region).And(r.at.Digits.Filled()).Empty() {
		owed = owed[:len(owed)-1] // the digits outside are counted last
	}
	for _, figure := range owed {
		rest *= figure
	}
	if leftover.Meets(r.region) {
		return houses == rest*result
	}
	return houses*result == rest
}
