// Package picture reads PNG and JPEG files as a browser shows them, and prepares them for a PDF.
package picture

import (
	"bytes"
	"encoding/binary"
	"errors"
	"image"
	_ "image/jpeg" // for image.Decode
	_ "image/png"

	"golang.org/x/image/draw"
)

// ErrFormat is the error for any other kind of file. That includes SVG, which no Go library draws
// as a browser does.
var ErrFormat = errors.New("it is not a PNG or JPEG file")

const mostPixels = 40e6

// Size returns a picture's width and height in pixels, once it is turned upright.
func Size(file []byte) (image.Point, error) {
	config, _, err := image.DecodeConfig(bytes.NewReader(file))
	if errors.Is(err, image.ErrFormat) {
		err = ErrFormat
	}
	return orientationOf(file).size(image.Pt(config.Width, config.Height)), err
}

// Read returns a picture upright and on white, scaled to a width in pixels.
func Read(file []byte, width int) (*image.RGBA, error) {
	size, err := Size(file)
	switch {
	case err != nil:
		return nil, err
	case size.X == 0 || size.Y == 0:
		return nil, errors.New("it has no pixels")
	case float64(size.X)*float64(size.Y) > mostPixels:
		return nil, errors.New("it has over 40 million pixels")
	}
	stored, _, err := image.Decode(bytes.NewReader(file))
	if err != nil {
		return nil, err
	}
	turn := orientationOf(file)
	return turn.upright(scaled(stored, turn.size(image.Pt(width, max(1, width*size.Y/size.X))))), nil
}

// Narrowed returns a picture scaled down to a width in pixels.
func Narrowed(picture *image.RGBA, width int) *image.RGBA {
	return scaled(picture, image.Pt(width, max(1, width*picture.Rect.Dy()/picture.Rect.Dx())))
}

func scaled(picture image.Image, size image.Point) *image.RGBA {
	out := image.NewRGBA(image.Rectangle{Max: size})
	draw.Draw(out, out.Rect, image.White, image.Point{}, draw.Src)
	if picture.Bounds().Size() == size {
		draw.Draw(out, out.Rect, picture, picture.Bounds().Min, draw.Over)
	} else {
		draw.BiLinear.Scale(out, out.Rect, picture, picture.Bounds(), draw.Over, nil)
	}
	return out
}

// An orientation says how stored pixels are shown. A camera records it instead of turning them.
type orientation struct{ mirrorX, mirrorY, swapAxes bool }

// exifOrientations is indexed by the value of Exif's Orientation tag.
var exifOrientations = [...]orientation{
	2: {true, false, false}, 3: {true, true, false}, 4: {false, true, false},
	5: {false, false, true}, 6: {false, true, true}, 7: {true, true, true}, 8: {true, false, true},
}

func (o orientation) size(stored image.Point) image.Point {
	if o.swapAxes {
		return image.Pt(stored.Y, stored.X)
	}
	return stored
}

func (o orientation) upright(stored *image.RGBA) *image.RGBA {
	if o == (orientation{}) {
		return stored
	}
	size := stored.Rect.Size()
	shown := image.NewRGBA(image.Rectangle{Max: o.size(size)})
	for y := range size.Y {
		for x := range size.X {
			to := image.Pt(x, y)
			if o.mirrorX {
				to.X = size.X - 1 - x
			}
			if o.mirrorY {
				to.Y = size.Y - 1 - y
			}
			to = o.size(to)
			shown.SetRGBA(to.X, to.Y, stored.RGBAAt(x, y))
		}
	}
	return shown
}

// orientationOf looks through the segments at the start of a JPEG file for its Exif data.
func orientationOf(file []byte) orientation {
	const exifSegment, startOfPixels = 0xe1, 0xda
	rest, isJPEG := bytes.CutPrefix(file, []byte{0xff, 0xd8})
	for isJPEG && len(rest) >= 4 && rest[0] == 0xff && rest[1] != startOfPixels {
		end := min(len(rest), max(4, 2+int(binary.BigEndian.Uint16(rest[2:]))))
		if exif, found := bytes.CutPrefix(rest[4:end], []byte("Exif\x00\x00")); found && rest[1] == exifSegment {
			return exifOrientation(exif)
		}
		rest = rest[end:]
	}
	return orientation{}
}

// exifOrientation reads a TIFF header: the byte order, then where a counted list of tags starts.
func exifOrientation(exif []byte) orientation {
	const headerLength, tagLength, orientationTag = 8, 12, 0x0112
	if len(exif) < headerLength {
		return orientation{}
	}
	var order binary.ByteOrder = binary.BigEndian
	if exif[0] == 'I' {
		order = binary.LittleEndian
	}
	list := exif[min(order.Uint32(exif[4:]), uint32(len(exif)-2)):]
	for count, tags := order.Uint16(list), list[2:]; count > 0 && len(tags) >= tagLength; count, tags = count-1, tags[tagLength:] {
		if value := int(order.Uint16(tags[8:])); order.Uint16(tags) == orientationTag && value < len(exifOrientations) {
			return exifOrientations[value]
		}
	}
	return orientation{}
}
