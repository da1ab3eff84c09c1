package pdf

import (
	"fmt"
	"slices"

	"gridpress/cmd/internal/render/pagemarks"
)

// pictures are those of a document, as they are first met. gofpdf would store black as a mix of
// three colours, which a press prints with four inks, and would order pictures of one width by chance.
type pictures []*pagemarks.Raster

// key returns what the pages call a picture.
func (ps *pictures) key(raster *pagemarks.Raster) string {
	i := slices.Index(*ps, raster)
	if i < 0 {
		i, *ps = len(*ps), append(*ps, raster)
	}
	return fmt.Sprint("/P", i)
}

// embed adds the pictures to a file, and returns the entries for its list of them.
func (ps *pictures) embed(file *objects) (entries string) {
	for _, r := range *ps {
		colours, each, filter := "/DeviceRGB", 3, "FlateDecode"
		if r.Grey {
			colours, each = "/DeviceGray", 1
		}
		if r.Palette != nil {
			colours = fmt.Sprintf("[/Indexed%s %d<%x>]", colours, len(r.Palette)/each-1, r.Palette)
		}
		if r.JPEG {
			filter = "DCTDecode"
		}
		entries += fmt.Sprintf("%s %d 0 R", ps.key(r), file.add(fmt.Appendf(nil,
			"<</Subtype/Image/Width %d/Height %d/ColorSpace%s/BitsPerComponent %d/Filter/%s/Length %d>>\nstream\n%s\nendstream",
			r.Size.X, r.Size.Y, colours, r.Bits, filter, len(r.Data), r.Data)))
	}
	return entries
}
