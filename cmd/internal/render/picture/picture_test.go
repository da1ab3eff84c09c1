package picture

import (
	"bytes"
	"image"
	"image/draw"
	"image/jpeg"
	"os"
	"slices"
	"testing"
)

// photograph is 64×32 as stored, and black in its top left corner.
func photograph(t testing.TB, exif string) []byte {
	stored := image.NewGray(image.Rect(0, 0, 64, 32))
	draw.Draw(stored, stored.Rect, image.White, image.Point{}, draw.Src)
	draw.Draw(stored, image.Rect(0, 0, 8, 8), image.Black, image.Point{}, draw.Src)
	var file bytes.Buffer
	if err := jpeg.Encode(&file, stored, nil); err != nil {
		t.Fatal(err)
	}
	return slices.Concat([]byte{0xff, 0xd8, 0xff, 0xe1, 0, byte(8 + len(exif))}, []byte("Exif\x00\x00"+exif), file.Bytes()[2:])
}

// The corners are those of the Exif standard's table for the tag.
func TestEveryOrientation(t *testing.T) {
	for value, corner := range map[rune]image.Point{1: {0, 0}, 2: {63, 0}, 3: {63, 31}, 4: {0, 31}, 5: {0, 0}, 6: {31, 0}, 7: {31, 63}, 8: {0, 63}} {
		for _, exif := range []string{
			"MM\x00*\x00\x00\x00\x08\x00\x01\x01\x12\x00\x03\x00\x00\x00\x01\x00" + string(value) + "\x00\x00",
			"II*\x00\x08\x00\x00\x00\x01\x00\x12\x01\x03\x00\x01\x00\x00\x00" + string(value) + "\x00\x00\x00",
		} {
			file := photograph(t, exif)
			size, _ := Size(file)
			shown, err := Read(file, size.X)
			if err != nil || shown.Rect.Size() != size || (size.X == 32) != (value > 4) || shown.RGBAAt(corner.X, corner.Y).R > 20 {
				t.Errorf("orientation %d is %v, and not black at %v: %v", value, size, corner, err)
			}
		}
	}
}

func FuzzOrientation(f *testing.F) {
	turned, err := os.ReadFile("testdata/turned.jpg")
	if err != nil {
		f.Fatal(err)
	}
	f.Add(turned[:60])
	f.Fuzz(func(t *testing.T, file []byte) {
		if turn := orientationOf(file); turn != (orientation{}) && !bytes.Contains(file, []byte("Exif")) {
			t.Errorf("a file with no Exif data is turned: %v", turn)
		}
	})
}
