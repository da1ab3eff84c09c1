package typeset

import (
	"fmt"
	"image"

	"rsc.io/qr"

	"gridpress/cmd/internal/render/pagemarks"
)

// qrCode draws a code that is also a link. The caller leaves white space around it.
func (p *page) qrCode(square image.Rectangle, url string) {
	code, err := qr.Encode(url, qr.L) // the largest modules, which copy best
	if err != nil {
		p.fault = fmt.Errorf("no QR code can hold the address %.60s…: shorten `base_url`", url)
		return
	}
	var runs []image.Rectangle
	for y := range code.Size {
		for x := 0; x < code.Size; x++ {
			start := x
			for code.Black(x, y) {
				x++
			}
			if x > start {
				runs = append(runs, image.Rect(start, y, x, y+1))
			}
		}
	}
	p.Add(pagemarks.Group{Origin: square.Min, Scale: square.Dx() * pagemarks.Whole / code.Size, Marks: []pagemarks.Mark{pagemarks.Fill{Rects: runs}}})
	p.Links = append(p.Links, pagemarks.Link{Area: square, URL: url})
}
