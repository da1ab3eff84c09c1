package typeset

import (
	"image"
	"strings"
	"testing"

	"gridpress/cmd/internal/dev/testtool"
)

func TestTheLongestImprintIsWholeAtTheFootOfSheetsAndBooklets(t *testing.T) {
	imprint := strings.Repeat("Sponsored by Elm Mill ", 5) + "since 1902"
	press, entries := newPress(t, Settings{Title: "Gazette", Imprint: imprint}), published(day(t)[:2]...)
	sheet, err := press.Sheet(entries[0])
	testtool.Must(t, err)
	booklet, err := press.Book(press.Pack(Packs()[0], entries))
	testtool.Must(t, err)
	for _, file := range [][]byte{sheet, booklet} {
		pages := checkPrint(testtool.SavePDF(t)(file, nil))
		last := pages[len(pages)-1]
		checkSays(t, last.Words.Within(image.Rect(0, last.Size.Y-anInch*3/2, last.Size.X, last.Size.Y)), imprint)
	}
}
