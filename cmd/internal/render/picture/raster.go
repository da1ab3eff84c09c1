package picture

import (
	"bytes"
	"image"
	"image/color"
	"image/jpeg"

	"golang.org/x/image/draw"

	"gridpress/cmd/internal/render/deflate"
	"gridpress/cmd/internal/render/pagemarks"
)

// Flat stores a picture of few colours, in as few bits a pixel as they need.
func Flat(picture *image.Paletted) *pagemarks.Raster {
	r := &pagemarks.Raster{Size: picture.Rect.Size(), Bits: 1}
	for 1<<r.Bits < len(picture.Palette) {
		r.Bits *= 2
	}
	var rgba []byte
	for _, entry := range picture.Palette {
		c := color.RGBAModel.Convert(entry).(color.RGBA)
		rgba = append(rgba, c.R, c.G, c.B, c.A)
	}
	r.Grey = isGrey(rgba)
	r.Palette = samples(rgba, r.Grey)
	rowLength := (r.Size.X*r.Bits + 7) / 8
	rows := make([]byte, rowLength*r.Size.Y)
	for y := range r.Size.Y {
		for x, index := range picture.Pix[y*picture.Stride:][:r.Size.X] {
			rows[y*rowLength+x*r.Bits/8] |= index << (8 - r.Bits - x*r.Bits%8)
		}
	}
	r.Data = deflate.Zlib(rows)
	return r
}

// Illustration prepares a file for a book's page, at no more than a printer can show. One that is
// to be printed in black alone is turned grey.
func Illustration(file []byte, blackAlone bool) (*pagemarks.Raster, error) {
	const longestSide, quality = 2700, 92 // the first is 9 inches at 300 dots each
	size, err := Size(file)
	if err != nil {
		return nil, err
	}
	picture, err := Read(file, max(1, size.X*longestSide/max(size.X, size.Y, longestSide)))
	if err != nil {
		return nil, err
	}
	r := &pagemarks.Raster{Size: picture.Rect.Size(), Bits: 8, Grey: blackAlone || isGrey(picture.Pix), JPEG: file[0] == 0xff}
	var printed image.Image = picture
	var pixels []byte
	if r.Grey {
		grey := image.NewGray(picture.Rect)
		draw.Draw(grey, grey.Rect, picture, image.Point{}, draw.Src)
		printed, pixels = grey, grey.Pix
	} else {
		pixels = samples(picture.Pix, false)
	}
	if !r.JPEG {
		r.Data = deflate.Zlib(pixels)
		return r, nil
	}
	var encoded bytes.Buffer
	err = jpeg.Encode(&encoded, printed, &jpeg.Options{Quality: quality})
	r.Data = encoded.Bytes()
	return r, err
}

func isGrey(rgba []byte) bool {
	for i := 0; i < len(rgba); i += 4 {
		if rgba[i] != rgba[i+1] || rgba[i] != rgba[i+2] {
			return false
		}
	}
	return true
}

// samples keeps three bytes of each colour, or one of a grey.
func samples(rgba []byte, grey bool) (kept []byte) {
	each := 3
	if grey {
		each = 1
	}
	for i := 0; i < len(rgba); i += 4 {
		kept = append(kept, rgba[i:i+each]...)
	}
	return kept
}
