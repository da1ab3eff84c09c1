package typeset

import (
	"bytes"
	"errors"
	"image"
	"image/color"
	_ "image/jpeg" // a logo's format
	"image/png"

	"golang.org/x/image/draw"

	"gridpress/cmd/internal/render/pagemarks"
	"gridpress/cmd/internal/render/typeface"
)

const (
	wideRatio  = 2      // a logo at least so many times as wide as it is high stands for the title
	logoPixels = 1200   // across
	smallLogo  = 3000   // bytes, as each of a day's PDFs carries it, and a day has 270 KB
	largeLogo  = 40_000 // bytes, for a title page
	mostPixels = 40e6   // in pixels
)

// A logo is a small picture on white.
type logo struct {
	size         image.Point
	small, large []byte // PNG files
}

// readLogo takes a PNG, JPEG or SVG file. It returns nil for one that is not wide.
func readLogo(file []byte, face *typeface.Face) (*logo, error) {
	var picture image.Image
	config, _, err := image.DecodeConfig(bytes.NewReader(file))
	switch {
	case errors.Is(err, image.ErrFormat):
		picture, err = drawSVG(file, face)
	case err == nil && config.Width < wideRatio*config.Height:
	case err == nil && config.Width*config.Height > mostPixels:
		err = errors.New("it has over 40 million pixels")
	case err == nil:
		picture, _, err = image.Decode(bytes.NewReader(file))
	}
	if err != nil || picture == nil {
		return nil, err
	}
	read := &logo{size: picture.Bounds().Size()}
	size := read.size
	for width := logoPixels; ; {
		small := image.NewRGBA(image.Rect(0, 0, width, max(1, width*size.Y/size.X)))
		draw.Draw(small, small.Rect, image.White, image.Point{}, draw.Src)
		draw.BiLinear.Scale(small, small.Rect, picture, picture.Bounds(), draw.Over, nil)
		if read.large == nil {
			picture = small // so that a huge one is scaled once
		}
		flat, inked := flatten(small)
		if !inked {
			return nil, errors.New("it would not show on white paper")
		}
		var encoded bytes.Buffer
		if err := png.Encode(&encoded, flat); err != nil {
			return nil, err
		}
		if read.large == nil && encoded.Len() <= largeLogo {
			read.large = encoded.Bytes()
		}
		if read.small = encoded.Bytes(); len(read.small) <= smallLogo {
			return read, nil
		}
		// A file shrinks a little faster than its width, so this lands just under the next limit.
		limit := smallLogo
		if read.large == nil {
			limit = largeLogo
		}
		width = width * (encoded.Len() + 4*limit) / (5 * encoded.Len()) * 31 / 32
	}
}

// flatten keeps only the colours of a picture's flat areas. Hard edges at a high resolution print
// more sharply than soft ones, and compress far better.
func flatten(picture *image.RGBA) (flat *image.Paletted, inked bool) {
	const reach = 2
	level := func(n uint8) uint8 { return uint8((int(n) + 8) / 17 * 17) }
	colours, width := make([]color.RGBA, len(picture.Pix)/4), picture.Rect.Dx()
	for i := range colours {
		colours[i] = color.RGBA{level(picture.Pix[4*i]), level(picture.Pix[4*i+1]), level(picture.Pix[4*i+2]), 255}
	}
	white := color.RGBA{255, 255, 255, 255}
	flat, indexes := image.NewPaletted(picture.Rect, color.Palette{white}), map[color.RGBA]int{white: 0}
	for i := 0; i+reach*(width+1) < len(colours) && len(flat.Palette) < 256; i++ {
		if c := colours[i]; c != white && c == colours[i+reach] && c == colours[i+reach*width] && c == colours[i+reach*(width+1)] && indexes[c] == 0 {
			indexes[c], flat.Palette, inked = len(flat.Palette), append(flat.Palette, c), inked || min(c.R, c.G, c.B) < 200
		}
	}
	for i, c := range colours {
		index, known := indexes[c]
		if !known {
			index = flat.Palette.Index(c)
			indexes[c] = index
		}
		flat.Pix[i] = uint8(index)
	}
	return flat, inked
}

// nameplate sets the logo, or else the title, in a box that stands on the baseline y.
func (p *page) nameplate(x, y int, box image.Point, title passage) {
	if p.logo == nil {
		p.setUpwards(x, y, title)
		return
	}
	width := min(box.X, box.Y*p.logo.size.X/p.logo.size.Y)
	picture := pagemarks.Picture{Area: image.Rect(x, y-width*p.logo.size.Y/p.logo.size.X, x+width, y), PNG: p.logo.small}
	if box.Y > inch/2 {
		picture.PNG = p.logo.large
	}
	p.Pictures = append(p.Pictures, picture)
}
