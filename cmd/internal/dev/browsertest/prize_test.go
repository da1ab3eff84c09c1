package browsertest

import (
	"testing"

	"gridpress/cmd/internal/days/archive"
	"gridpress/cmd/internal/dev/testtool"
	"gridpress/cmd/internal/web/nightly"
	"gridpress/engine/generate"
	"gridpress/engine/kind"
)

func TestAPrizePuzzleGivesNoHelpAndIsSolvedByTheRules(t *testing.T) {
	t.Parallel()
	h := serveOwn(t)
	board, err := generate.Make(kind.Order{Kind: kind.Killer, Size: 4, Difficulty: kind.Easy}, generate.Stream("prize"))
	testtool.Must(t, err)
	entry := archive.Entry{ID: "mini-killer", Board: board, Origin: archive.Origin{Added: true, Reveal: today + 7}}
	file, err := archive.Planned(h.job.Source).Encode(archive.Day{Date: today + 1, Boards: []archive.Entry{entry}})
	testtool.Must(t, err)
	testtool.Must(t, file.Write())
	_, err = nightly.Build(h.job)
	testtool.Must(t, err)

	b := visit(t, h)
	b.open((today + 1).String() + "/mini-killer/")
	b.wantText("main", "The answer will appear here on")
	b.press("Hint")
	b.wantText("main", "no hints until its answer is published")
	b.press("More")
	b.await(`$$("main button").some((button) => button.textContent.includes("Restart"))`)
	if eval[bool](b, `$$("main button").some((button) => /^Check$|Copy/.test(button.textContent.trim())) || !!$('main a[href*="play/"]')`) {
		t.Error("the page offers Check, or a way to play/")
	}
	b.reload()
	for index := range board.Puzzle.Area() {
		b.enter(index, int(board.Solution[index]))
	}
	b.await(`$(".finish")`)
}
