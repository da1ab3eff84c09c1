// Package png paints a page as a picture with a palette. Its geometry is in integers, so the
// bytes are the same on any machine.
package png

import (
	"encoding/binary"
	"hash/crc32"
	"image"
	"image/color"

	"gridpress/cmd/internal/render/deflate"
	"gridpress/cmd/internal/render/pagemarks"
)

// Options say how a page is painted.
type Options struct {
	Width       int // in pixels
	DotsPerInch int // to record in the file; 0 for none
}

// File returns a picture of the page's marks. It writes the chunks itself, as image/png records
// no resolution and takes no other compressor.
func File(page *pagemarks.Page, options Options) []byte {
	height := (page.Size.Y*options.Width + page.Size.X/2) / page.Size.X
	p := newPainter(image.Pt(options.Width, height), page.Paper)
	p.marks(page.Marks, frame{scale: pagemarks.Whole, pixels: options.Width, units: page.Size.X})

	const bitsPerPixel, indexed, inMetres = 8, 3, 1
	file := appendChunk([]byte("\x89PNG\r\n\x1a\n"), "IHDR", append(pair(options.Width, height), bitsPerPixel, indexed, 0, 0, 0))
	if options.DotsPerInch > 0 {
		perMetre := (options.DotsPerInch*10000 + 127) / 254
		file = appendChunk(file, "pHYs", append(pair(perMetre, perMetre), inMetres))
	}
	var palette []byte
	for _, entry := range p.picture.Palette {
		c := entry.(color.RGBA)
		palette = append(palette, c.R, c.G, c.B)
	}
	return appendChunk(appendChunk(appendChunk(file, "PLTE", palette), "IDAT", deflate.Zlib(p.rows)), "IEND", nil)
}

func pair(a, b int) []byte {
	return binary.BigEndian.AppendUint32(binary.BigEndian.AppendUint32(nil, uint32(a)), uint32(b))
}

func appendChunk(file []byte, name string, data []byte) []byte {
	file = binary.BigEndian.AppendUint32(file, uint32(len(data)))
	start := len(file)
	file = append(append(file, name...), data...)
	return binary.BigEndian.AppendUint32(file, crc32.ChecksumIEEE(file[start:]))
}
