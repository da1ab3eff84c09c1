package browsertest

import (
	"testing"

	"gridpress/cmd/internal/days/archive"
	"gridpress/cmd/internal/dev/testtool"
	"gridpress/cmd/internal/web/nightly"
	"gridpress/engine/generate"
	"gridpress/engine/kind"
)

func TestAnAddedKeisanWithHiddenOperatorsPlays(t *testing.T) {
	t.Parallel()
	h := serveOwn(t)
	board, err := generate.Make(kind.Order{Kind: kind.Keisan, Size: 5, Difficulty: kind.Medium, HiddenOps: true}, generate.Stream("hidden"))
	testtool.Must(t, err)
	entry := archive.Entry{ID: "mini-keisan-2", Board: board, Origin: archive.Origin{Added: true, Title: "No <signs>"}}
	file, err := archive.Open(h.job.Source).Encode(archive.Day{Date: today + 1, Boards: []archive.Entry{entry}})
	testtool.Must(t, err)
	testtool.Must(t, file.Write())
	_, err = nightly.Build(h.job)
	testtool.Must(t, err)

	b := visit(t, h)
	b.open((today + 1).String() + "/mini-keisan-2/")
	b.wantText("main", entry.Title)
	for index := range board.Puzzle.Area() {
		b.enter(index, int(board.Solution[index]))
	}
	b.await(`$(".finish")`)
}
