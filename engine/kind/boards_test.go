package kind_test

import (
	"cmp"
	"fmt"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"gridpress/engine/combo"
	"gridpress/engine/exact"
	"gridpress/engine/generate"
	"gridpress/engine/internal/naive"
	"gridpress/engine/kind"
	"gridpress/engine/logic"
	"gridpress/engine/puzzle"
)

// boards makes the same boards on every run, unless SEED names others.
func boards(t testing.TB, order kind.Order, count int) []kind.Board {
	t.Helper()
	made := make([]kind.Board, count)
	for i := range made {
		var err error
		if made[i], err = generate.Make(order, generate.Stream(os.Getenv("SEED"), order.String(), strconv.Itoa(i))); err != nil {
			t.Fatal(err)
		}
	}
	return made
}

func eachOrder(t *testing.T, orders []kind.Order, test func(t *testing.T, order kind.Order)) {
	for _, order := range orders {
		t.Run(order.String(), func(t *testing.T) {
			t.Parallel()
			test(t, order)
		})
	}
}

func withHiddenOps(orders []kind.Order) []kind.Order {
	for _, order := range orders {
		if order.HiddenOps = true; order.Check() == nil {
			orders = append(orders, order)
		}
	}
	return orders
}

func TestTheDailyTable(t *testing.T) {
	got := map[string]string{}
	for _, o := range kind.Daily() {
		got[o.Kind.ID+strconv.Itoa(o.Size)] += o.Difficulty.String()[:3] + " "
	}
	for _, k := range []string{"classic", "killer", "keisan"} {
		for size, want := range map[string]string{"4": "eas med har ", "6": "eas med har ", "9": "eas med har exp ext "} {
			if k+size == "killer4" {
				want = "eas "
			}
			if got[k+size] != want {
				t.Errorf("%s %s offers %q, want %q", k, size, got[k+size], want)
			}
		}
	}
	usual := slices.DeleteFunc(kind.Daily(), func(o kind.Order) bool { return !slices.Contains(kind.Default(), o.Kind) })
	_, err := generate.Make(kind.Order{Kind: kind.Killer, Size: 4, Difficulty: kind.Hard}, generate.Stream())
	if len(usual) != 31 || err == nil || !regexp.MustCompile("killer +4×4  easy\n").MatchString(err.Error()) {
		t.Errorf("%d daily boards; a hard 4×4 Killer gives %v", len(usual), err)
	}
}

func TestBoardsAreValidAndHaveOneSolution(t *testing.T) {
	eachOrder(t, withHiddenOps(kind.Offered()), func(t *testing.T, order kind.Order) {
		for _, board := range boards(t, order, 8) {
			p := board.Puzzle
			if _, err := order.Kind.Puzzle(order.Size, p.Givens, slices.Clone(p.Cages), p.SetsOf(puzzle.Region)...); err != nil {
				t.Fatal(err)
			}
			if err := naive.Check(p, board.Solution); err != nil {
				t.Fatal(err)
			}
			if solutions := naive.Count(p, 2); solutions != 1 {
				t.Fatalf("%d solutions", solutions)
			}
		}
	})
}

func TestBoardsEarnTheirLabels(t *testing.T) {
	eachOrder(t, withHiddenOps(kind.Offered()), func(t *testing.T, order kind.Order) {
		least, most := order.Band()
		for _, board := range boards(t, order, 25) {
			p := board.Puzzle
			result := logic.Grade(p, logic.MaxTier)
			if label := order.Kind.Label(p, result); label != order.Difficulty || board.Difficulty != label {
				t.Fatalf("graded %q", label)
			}
			if result.Tier != board.Tier || result.Score != board.Score || result.Score < least || result.Score > most {
				t.Fatalf("made with tier %d and score %d, graded %d and %d", board.Tier, board.Score, result.Tier, result.Score)
			}
			if !logic.Grade(p, board.Tier).Solved || board.Tier > 1 && logic.Grade(p, board.Tier-1).Solved {
				t.Fatalf("it should finish at tier %d and stall one below", board.Tier)
			}
			if order.Size == 9 && board.Tier != int(order.Difficulty) {
				t.Fatalf("tier %d", board.Tier)
			}
		}
	})
}

func TestBandsDoNotOverlapFromEasyToExpert(t *testing.T) {
	orders := kind.Offered()
	for i, harder := range orders {
		if harder.Difficulty == kind.Easy || harder.Difficulty == kind.Extreme {
			continue
		}
		_, below := orders[i-1].Band()
		if least, _ := harder.Band(); least != below+1 {
			t.Errorf("%s starts at %d, but the band below ends at %d", harder, least, below)
		}
	}
	for difficulty, cut := range map[kind.Difficulty]int{kind.Medium: 42, kind.Hard: 62, kind.Expert: 90, kind.Extreme: 90} {
		if least, _ := (kind.Order{Kind: kind.Killer, Size: 9, Difficulty: difficulty}).Band(); least != cut {
			t.Errorf("%s Killer starts at %d, want %d", difficulty, least, cut)
		}
	}
}

func countCages(board kind.Board, counts func(cage puzzle.Cage) bool) int {
	return len(slices.DeleteFunc(slices.Clone(board.Puzzle.Cages), func(cage puzzle.Cage) bool { return !counts(cage) }))
}

func singles(board kind.Board) int {
	return countCages(board, func(cage puzzle.Cage) bool { return cage.Cells.Count() == 1 })
}

func measure(made []kind.Board, of func(kind.Board) int) (least, median, most, total int) {
	var values []int
	for _, board := range made {
		values = append(values, of(board))
		total += of(board)
	}
	slices.Sort(values)
	return values[0], values[len(values)/2], values[len(values)-1], total
}

func TestKillerLevers(t *testing.T) {
	score := func(board kind.Board) int { return board.Score }
	for _, difficulty := range kind.Difficulties() {
		made := boards(t, kind.Order{Kind: kind.Killer, Size: 9, Difficulty: difficulty}, 61)
		fewest, _, most, _ := measure(made, singles)
		if budget := []int{12, 4, 1, 1, 1}[difficulty-1]; most > budget || difficulty == kind.Easy && fewest <= budget/2 {
			t.Errorf("%s has %d to %d one-cell cages", difficulty, fewest, most)
		}
		smallest, usual, largest, _ := measure(made, func(board kind.Board) int {
			return slices.MaxFunc(board.Puzzle.Cages, func(a, b puzzle.Cage) int { return cmp.Compare(a.Cells.Count(), b.Cells.Count()) }).Cells.Count()
		})
		if difficulty >= kind.Hard && (smallest < 5 || usual > 6 || largest < 7) {
			t.Errorf("%s has largest cages of %d to %d cells, and usually %d", difficulty, smallest, largest, usual)
		}
		if _, median, most, _ := measure(made, score); difficulty == kind.Expert && median < 120 || difficulty == kind.Easy && (median < 28 || most < 39) {
			t.Errorf("%s typically scores %d, and at most %d", difficulty, median, most)
		}
	}
	if _, median, most, _ := measure(boards(t, kind.Order{Kind: kind.Killer, Size: 4, Difficulty: kind.Easy}, 200), score); median < 3 || median > 5 || most >= 16 {
		t.Errorf("4×4 scores have a median of %d and reach %d", median, most)
	}
}

// The generator bounds what the ladder's steps rest on, so a rare board has a move a little longer.
func TestTheLongestMoveCanBeFollowed(t *testing.T) {
	eachOrder(t, kind.Daily(), func(t *testing.T, order kind.Order) {
		bound, over := 12, 0
		if order.Difficulty > kind.Hard {
			bound = 25
		}
		for _, board := range boards(t, order, 20) {
			_, moves := logic.Moves(board.Puzzle, logic.MaxTier)
			longest := len(slices.MaxFunc(moves, func(a, b logic.Move) int { return len(a.Steps) - len(b.Steps) }).Steps)
			if longest > bound {
				over++
			}
			if over > 1 || longest > bound*3/2 {
				t.Fatalf("%d boards have a move of over %d steps, and one has %d", over, bound, longest)
			}
		}
	})
}

func TestKeisanLevers(t *testing.T) {
	var lastSingles, lastGiveaways int
	for _, order := range kind.Offered() {
		if order.Kind != kind.Keisan {
			continue
		}
		made := boards(t, order, 40)
		fewest, _, most, _ := measure(made, func(board kind.Board) int {
			return countCages(board, func(cage puzzle.Cage) bool { return cage.Op == puzzle.Multiply })
		})
		if order.Difficulty == kind.Easy && most > 0 || order.Difficulty > kind.Easy && fewest == 0 {
			t.Errorf("%s has %d to %d products", order, fewest, most)
		}
		_, _, _, oneCell := measure(made, singles)
		_, _, _, giveaways := measure(made, func(board kind.Board) int {
			return countCages(board, func(cage puzzle.Cage) bool {
				var group combo.Group
				group.Prepare(cage, order.Size, &board.Puzzle.Peers)
				return len(group.Sets) == 1
			})
		})
		if order.Difficulty > kind.Easy && (oneCell >= lastSingles || giveaways >= lastGiveaways) {
			t.Errorf("%s has %d one-cell and %d giveaway cages, after %d and %d", order, oneCell, giveaways, lastSingles, lastGiveaways)
		}
		lastSingles, lastGiveaways = oneCell, giveaways
	}
}

func TestClassicGivensFallFromEasyToHard(t *testing.T) {
	for _, size := range []int{4, 6, 9} {
		givens := func(difficulty kind.Difficulty) int {
			_, _, _, total := measure(boards(t, kind.Order{Kind: kind.Classic, Size: size, Difficulty: difficulty}, 60),
				func(board kind.Board) int { return board.Puzzle.Givens.Filled().Count() })
			return total
		}
		if easy, medium, hard := givens(kind.Easy), givens(kind.Medium), givens(kind.Hard); easy <= medium || medium <= hard {
			t.Errorf("size %d: %d, %d and %d givens", size, easy, medium, hard)
		}
	}
}

func TestStandardBoardsLookTheSameAfterAHalfTurn(t *testing.T) {
	for _, order := range kind.Offered() {
		if order.Size != 9 || !order.Kind.Symmetric {
			continue
		}
		for _, board := range boards(t, order, 10) {
			var cageOf [81]int
			for c, cage := range board.Puzzle.Cages {
				for cell := range cage.Cells.All() {
					cageOf[cell] = c
				}
			}
			for a := range 81 {
				for b := range a {
					if (board.Puzzle.Givens[a] == 0) != (board.Puzzle.Givens[80-a] == 0) || (cageOf[a] == cageOf[b]) != (cageOf[80-a] == cageOf[80-b]) {
						t.Fatalf("%s differs at cells %d and %d", order, a, b)
					}
				}
			}
		}
	}
}

func TestBoardsDifferInMoreThanTheirDigits(t *testing.T) {
	eachOrder(t, kind.Daily(), func(t *testing.T, order kind.Order) {
		layouts, grids := map[string]bool{}, map[string]bool{}
		for _, board := range boards(t, order, 30) {
			var layout, relabelled strings.Builder
			for cell, digit := range board.Solution[:order.Size*order.Size] {
				relabelled.WriteString(strconv.Itoa(slices.Index(board.Solution[:], digit)))
				layout.WriteString(strconv.FormatBool(board.Puzzle.Givens[cell] == 0))
				layout.WriteString(strconv.Itoa(slices.IndexFunc(board.Puzzle.Cages, func(c puzzle.Cage) bool { return c.Cells.Has(cell) })))
			}
			fmt.Fprint(&layout, board.Puzzle.Rises)
			layouts[layout.String()], grids[relabelled.String()] = true, true
		}
		// A 4×4 Sudoku and a 6×6 X Sudoku each have only twelve grids, up to relabelling.
		fewGrids := order.Size == 4 || order.Size == 6 && order.Kind == kind.Diagonal
		if len(layouts) < 24 || len(grids) < 27 && !fewGrids || len(grids) < 6 {
			t.Errorf("30 boards have %d layouts and %d grids", len(layouts), len(grids))
		}
	})
}

func TestABoardDependsOnlyOnItsStream(t *testing.T) {
	first := map[kind.Order]kind.Board{}
	orders := kind.Offered()
	for _, order := range orders {
		first[order] = boards(t, order, 1)[0]
	}
	for _, order := range slices.Backward(orders) {
		a, b := first[order], boards(t, order, 1)[0]
		if a.Puzzle.Givens != b.Puzzle.Givens || !slices.Equal(a.Puzzle.Cages, b.Puzzle.Cages) || a.Score != b.Score {
			t.Errorf("%s changes with what was made before it", order)
		}
	}
}

func TestDiagonalsAreNeeded(t *testing.T) {
	crossed := slices.DeleteFunc(kind.Offered(), func(o kind.Order) bool { return o.Kind != kind.Diagonal && o.Kind != kind.KillerDiagonal })
	eachOrder(t, crossed, func(t *testing.T, order kind.Order) {
		for _, board := range boards(t, order, 6) {
			plain := *board.Puzzle
			plain.Shape = puzzle.Boxed(order.Size)
			if _, other := exact.Another(&plain, &board.Solution); other == board.Solution || naive.Check(&plain, other) != nil {
				t.Fatal("the board has one solution without its diagonals")
			}
		}
	})
}

func TestRegionsAreNewForEachBoardAndNeverBoxes(t *testing.T) {
	for _, size := range []int{6, 9} {
		layouts := map[string]bool{}
		for _, board := range boards(t, kind.Order{Kind: kind.Jigsaw, Size: size, Difficulty: kind.Easy}, 100) {
			regions := board.Puzzle.RegionText()
			layouts[regions] = true
			for _, region := range board.Puzzle.SetsOf(puzzle.Region) {
				if slices.Contains(puzzle.Boxed(size).SetsOf(puzzle.Box), region) || size == 9 && !slices.Contains(board.Puzzle.SetsOf(puzzle.Region), board.Puzzle.Turned(region)) {
					t.Fatalf("%s has a plain box, or differs after a half turn", regions)
				}
			}
		}
		if len(layouts) < 95 {
			t.Errorf("100 boards of size %d have %d layouts", size, len(layouts))
		}
	}
}
