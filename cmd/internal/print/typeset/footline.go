package typeset

import "image"

// footLine sets the site's imprint, if it has one, at the foot of a page and takes it from the area.
func (p *page) footLine() {
	if p.footText == "" {
		return
	}
	line := p.fit(image.Pt(p.area.Dx(), 0), plain(p.small).aligned(centred), p.least, p.footText)
	p.setUpwards(p.area.Min.X, p.area.Max.Y-p.small*3/10, line)
	p.area.Max.Y -= 2 * p.small
}
