package cover

import (
	"image"
	"slices"
	"strconv"
	"strings"

	"gridpress/cmd/internal/lang/phrase"
	"gridpress/cmd/internal/print/typeset"
	"gridpress/cmd/internal/render/pagemarks"
	"gridpress/cmd/internal/render/typeface"
	"gridpress/engine/kind"
)

// drawBack says what the book is, counts its difficulties, and leaves a white place for the barcode.
func (c *cover) drawBack(blurb string) {
	area := c.back.Inset(max(safeMargin*3/2, c.back.Dx()/10))
	text := image.Rect(area.Min.X, area.Min.Y, area.Max.X, c.horizon()-c.back.Dy()/40)
	size := max(c.back.Dy()/44, c.back.Dx()/44)
	text.Min.Y = c.set(text, c.fit(image.Pt(text.Dx(), text.Dy()/5), 2*size, typeface.Bold, c.title), false, c.onSeries) + size
	paragraphs := strings.Split(blurb, "\n")
	if blurb == "" {
		paragraphs = c.description()
	}
	features := c.features()
	list := min(len(features)*size*17/10, text.Dy()*2/5)
	body := c.fit(image.Pt(text.Dx(), text.Dy()-list-size), size, typeface.Regular, paragraphs...)
	c.drawList(image.Rect(text.Min.X, c.set(text, body, false, c.onSeries)+size, text.Max.X, text.Max.Y), list/len(features), body.size, features)

	corner := c.back.Max.Sub(image.Pt(safeMargin, safeMargin))
	barcode := image.Rectangle{Min: corner.Sub(image.Pt(barcodeWidth, barcodeHeight)), Max: corner}
	c.Fill(pagemarks.White, barcode)
	c.drawDifficulties(image.Rect(area.Min.X, c.horizon()+size, area.Max.X, barcode.Min.Y-size))
}

// description says what the book holds, and how its kinds are played if they are few.
func (c *cover) description() []string {
	const mostExplained = 3
	var names, gists []string
	for _, k := range kind.All() {
		if slices.ContainsFunc(c.Entries, func(e typeset.Entry) bool { return e.Kind == k }) {
			names, gists = append(names, c.words.Kind(k)), append(gists, c.words.Say("gist."+k.ID))
		}
	}
	paragraphs := []string{c.words.Say("cover.blurb", "count", len(c.Entries), "kinds", phrase.And(names...))}
	if len(names) == 1 && c.Symbols == pagemarks.Digits {
		return append(paragraphs, gists[0])
	}
	for i := 0; i < len(names) && len(names) <= mostExplained && c.Symbols == pagemarks.Digits; i++ {
		paragraphs = append(paragraphs, c.words.Say("cover.gist", "kind", names[i], "gist", gists[i]))
	}
	return paragraphs
}

// features lists only what is true of this book.
func (c *cover) features() []string {
	features := []string{c.words.Say("cover.oneSolution")}
	for _, feature := range []struct {
		key string
		has bool
	}{
		{"cover.noGuessing", !slices.ContainsFunc(c.Entries, func(e typeset.Entry) bool { return e.Difficulty == kind.Ungraded })},
		{"cover.largePrint", c.LargePrint}, {"cover.guide", c.Guide != nil}, {"cover.hints", c.Hints}, {"cover.answers", c.Answers == typeset.AtTheBack},
	} {
		if feature.has {
			features = append(features, c.words.Say(feature.key))
		}
	}
	return features
}

func (c *cover) drawList(area image.Rectangle, pitch, size int, items []string) {
	size = min(size, pitch*2/3)
	area.Min.X += size * 3 / 2
	for _, item := range items { // all are set as small as the longest needs
		size = c.fit(image.Pt(area.Dx(), pitch), size, typeface.Bold, item).size
	}
	for _, item := range items {
		c.Fill(c.volume, image.Rect(0, 0, size*2/3, size*2/3).Add(area.Min.Add(image.Pt(-size*3/2, size/6))))
		c.set(area, c.fit(image.Pt(area.Dx(), pitch), size, typeface.Bold, item), false, c.onSeries)
		area.Min.Y += pitch
	}
}

// drawDifficulties sets each one's number of puzzles over its name, if the area is high enough.
func (c *cover) drawDifficulties(area image.Rectangle) {
	counts := c.difficulties()
	if len(counts) == 0 || area.Dy() < 5*smallestType {
		return
	}
	gap := area.Dx() / 50
	width := min((area.Dx()+gap)/len(counts), (area.Dx()+gap)/3) - gap
	height := min(area.Dy(), width)
	for i, count := range counts {
		tile := image.Rect(0, 0, width, height).Add(area.Min.Add(image.Pt(i*(width+gap), (area.Dy()-height)/3)))
		c.Fill(c.series, tile)
		parting := tile.Min.Y + height*62/100
		c.centre(image.Rect(tile.Min.X, tile.Min.Y+height/10, tile.Max.X, parting), height*4/10, c.onSeries, strconv.Itoa(count.puzzles))
		c.centre(image.Rect(tile.Min.X, parting, tile.Max.X, parting+max(height/4, 10*pt)), height*17/100, c.onSeries, c.words.Difficulty(count.Difficulty))
	}
}
