package typeset

import (
	"errors"
	"image"
	"image/color"

	"gridpress/cmd/internal/render/pagemarks"
	"gridpress/cmd/internal/render/picture"
)

const (
	wideRatio  = 2      // a logo takes the title's place if its width is at least this many times its height
	logoPixels = 1200   // across
	smallLogo  = 3000   // bytes at most, as each of a day's PDFs carries it, and a day's files may total 270 KB
	largeLogo  = 40_000 // bytes at most, for a title page
)

// A logo is a picture in flat colours, at two resolutions.
type logo struct {
	small, large *pagemarks.Raster
	file         []byte
}

// readLogo returns nil for a picture that is not wide.
func readLogo(file []byte) (*logo, error) {
	if size, err := picture.Size(file); err != nil || size.X < wideRatio*size.Y {
		return nil, err
	}
	whole, err := picture.Read(file, logoPixels)
	if err != nil {
		return nil, err
	}
	palette, dark := flatColours(whole)
	if !dark {
		return nil, errors.New("it has no solid colour that would show on white paper")
	}
	return &logo{within(smallLogo, whole, palette), within(largeLogo, whole, palette), file}, nil
}

// within lowers a picture's resolution until it takes no more than some bytes.
func within(limit int, whole *image.RGBA, palette color.Palette) *pagemarks.Raster {
	for scaled := whole; ; {
		raster := picture.Flat(flatten(scaled, palette))
		if len(raster.Data) <= limit {
			return raster
		}
		// The bytes fall a little faster than the width, so this lands just under the limit.
		scaled = picture.Narrowed(whole, scaled.Rect.Dx()*(len(raster.Data)+4*limit)/(5*len(raster.Data))*31/32)
	}
}

// rounded keeps 16 steps of red, green and blue, so that a JPEG's speckles count as one colour.
func rounded(c color.RGBA) color.RGBA {
	step := func(n uint8) uint8 { return uint8((int(n) + 8) / 17 * 17) }
	return color.RGBA{step(c.R), step(c.G), step(c.B), 255}
}

// flatColours lists white and the colours of a picture's solid areas, but not the blends at their
// edges. It also says whether any of them is dark enough to see on paper.
func flatColours(p *image.RGBA) (palette color.Palette, dark bool) {
	const reach = 2
	white := color.RGBA{255, 255, 255, 255}
	palette, seen := color.Palette{white}, map[color.RGBA]bool{white: true}
	at := func(x, y int) color.RGBA { return rounded(p.RGBAAt(x, y)) }
	for y := 0; y+reach < p.Rect.Dy(); y++ {
		for x := 0; x+reach < p.Rect.Dx() && len(palette) < 256; x++ {
			if c := at(x, y); c != white && c == at(x+reach, y) && c == at(x, y+reach) && c == at(x+reach, y+reach) && !seen[c] {
				seen[c], palette, dark = true, append(palette, c), dark || min(c.R, c.G, c.B) < 200
			}
		}
	}
	return palette, dark
}

// flatten gives each pixel the nearest colour of a palette. Hard edges at a high resolution print
// more sharply than soft ones, and compress far better.
func flatten(p *image.RGBA, palette color.Palette) *image.Paletted {
	flat, nearest := image.NewPaletted(p.Rect, palette), map[color.RGBA]int{}
	for i := range flat.Pix {
		c := rounded(color.RGBA{R: p.Pix[4*i], G: p.Pix[4*i+1], B: p.Pix[4*i+2]})
		index, known := nearest[c]
		if !known {
			index = palette.Index(c)
			nearest[c] = index
		}
		flat.Pix[i] = uint8(index)
	}
	return flat
}

// logoIn sets the logo in a box that stands on the baseline y, and returns its width.
func (p *page) logoIn(x, y int, box image.Point) int {
	size, raster := p.logo.large.Size, p.logo.small
	if box.Y > inch/2 {
		raster = p.logo.large
	}
	width := min(box.X, box.Y*size.X/size.Y)
	p.Pictures = append(p.Pictures, pagemarks.Picture{Area: image.Rect(x, y-width*size.Y/size.X, x+width, y), Raster: raster, File: p.logo.file})
	return width
}
