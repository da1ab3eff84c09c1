package browsertest

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"gridpress/cmd/internal/days/archive"
	"gridpress/cmd/internal/days/config"
	"gridpress/cmd/internal/days/schedule"
	"gridpress/cmd/internal/dev/testtool"
	"gridpress/cmd/internal/web/nightly"
	"gridpress/engine/generate"
	"gridpress/engine/kind"
	"gridpress/engine/puzzle"
)

// serveKinds serves one day of the kinds with diagonals or regions.
func serveKinds(t *testing.T) (*tab, []archive.Entry) {
	return serveOrders(t,
		kind.Order{Kind: kind.Diagonal, Size: 6, Difficulty: kind.Hard},
		kind.Order{Kind: kind.Jigsaw, Size: 9, Difficulty: kind.Hard},
		kind.Order{Kind: kind.KillerDiagonal, Size: 9, Difficulty: kind.Easy})
}

// serveOrders serves one day, with a board for each order.
func serveOrders(t *testing.T, orders ...kind.Order) (*tab, []archive.Entry) {
	needChromium(t)
	day := archive.Day{Date: today}
	for _, order := range orders {
		board, err := generate.Make(order, generate.Stream("kinds", order.String()))
		testtool.Must(t, err)
		day.Boards = append(day.Boards, archive.Entry{ID: idOf(order), Board: board})
	}
	source := t.TempDir()
	file, err := archive.Open(source).Encode(day)
	testtool.Must(t, err)
	testtool.Must(t, file.Write())
	job := nightly.Job{Project: schedule.Project{Source: source, Settings: config.Defaults(), Today: today}, Out: filepath.Join(source, "public"), Clock: today}
	job.Settings.Start, job.Settings.Seed, job.Settings.Timezone, job.Settings.Ahead = today, "kinds", time.UTC, 0
	_, err = nightly.Build(job)
	testtool.Must(t, err)
	return visit(t, serveJob(t, job)), day.Boards
}

func TestDiagonalsAndRegionsAreSpokenKeptAndHinted(t *testing.T) {
	t.Parallel()
	b, boards := serveKinds(t)
	for _, board := range boards {
		p, path := board.Puzzle, today.String()+"/"+board.ID+"/"
		b.open(path)
		cells := slices.DeleteFunc(b.hear(), func(node spokenNode) bool { return node.role != "gridcell" })
		for index := range p.Area() {
			for _, houseType := range []puzzle.HouseType{puzzle.Box, puzzle.Region, puzzle.Diagonal} {
				if strings.Count(cells[index].name, houseType.String()) != (p.HousesOf[index] & p.OfType(houseType)).Count() {
					t.Fatalf("%s: %s is spoken as %q", path, p.CellName(index), cells[index].name)
				}
			}
		}

		pair, digit := clashByOneHouse(t, p)
		for _, index := range pair {
			b.run(`%s.click(); $$(".digits button")[%d].click()`, cell(index), digit-1)
		}
		for _, index := range pair {
			b.await(`%s.matches(".wrong")`, cell(index))
		}
		for range pair {
			b.key("z", "KeyZ", ctrl)
		}

		b.followHints(path)
		for index, mark := range b.marks() {
			if p.Givens[index] == 0 && mark[0]-'0' != board.Solution[index] {
				t.Fatalf("%s: cell %d ends as %s", path, index, mark)
			}
		}
	}
}

// clashByOneHouse returns two empty cells that share only a diagonal or a region, and a digit
// that either could take.
func clashByOneHouse(t *testing.T, p *puzzle.Puzzle) (pair [2]int, digit int) {
	empty := p.All.Minus(p.Givens.Filled()).List()
	for i, a := range empty {
		for _, b := range empty[:i] {
			shared, free := p.HousesOf[a]&p.HousesOf[b], p.Digits()&^p.Givens.DigitsIn(p.Peers[a].Or(p.Peers[b]))
			if free != 0 && shared.Count() == 1 && shared&(p.OfType(puzzle.Region)|p.OfType(puzzle.Diagonal)) != 0 {
				return [2]int{a, b}, free.Min()
			}
		}
	}
	t.Fatal("the board has no such cells")
	return pair, 0
}
