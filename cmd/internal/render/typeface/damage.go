package typeface

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"unicode"

	"github.com/go-text/typesetting/font"
)

// readFont returns the first font of a file, unless it is damaged.
func readFont(file []byte) (face *font.Face, err error) {
	if err := checkTables(file); err != nil {
		return nil, err
	}
	defer func() {
		if fault := recover(); fault != nil { // the library trusts some of what a font says
			face, err = nil, fmt.Errorf("it is damaged: %v", fault)
		}
	}()
	faces, err := font.ParseTTC(bytes.NewReader(file))
	if err != nil {
		return nil, err
	}
	if len(faces) == 0 || !hasOutlines(faces[0]) {
		return nil, errors.New("it has no outlines of letters")
	}
	return faces[0], nil
}

// checkTables tests each table of a font against the checksum that the file records for it.
// A damaged table could print wrong letters, or send the shaper round a loop for hours.
func checkTables(file []byte) error {
	const headerLength, entryLength = 12, 16
	number := func(at, length int) (n int) {
		for _, b := range file[min(at, len(file)):min(at+length, len(file))] {
			n = n<<8 | int(b)
		}
		return n
	}
	start := 0
	if bytes.HasPrefix(file, []byte("ttcf")) {
		start = number(headerLength, 4)
	}
	switch string(file[min(start, len(file)):min(start+4, len(file))]) {
	case "\x00\x01\x00\x00", "OTTO", "true":
	case "wOFF": // its tables are compressed, and so have checksums of their own
		return nil
	default:
		return errors.New("it is not a TrueType or OpenType font")
	}
	for i := range number(start+4, 2) {
		entry := start + headerLength + i*entryLength
		offset, length := number(entry+8, 4), number(entry+12, 4)
		if entry+entryLength > len(file) || offset+length > len(file) {
			return errors.New("it is cut short or damaged")
		}
		tag, data := string(file[entry:entry+4]), file[offset:offset+length]
		sum := checksum(data)
		if tag == "head" && length >= 12 { // whose third number is set after its checksum
			sum -= binary.BigEndian.Uint32(data[8:])
		}
		if sum != uint32(number(entry+4, 4)) {
			return fmt.Errorf("its table %q is damaged", tag)
		}
	}
	return nil
}

// hasOutlines reports whether any letter has a shape. A font of coloured pictures would print blanks.
func hasOutlines(face *font.Face) bool {
	for letters, seen := face.Cmap.Iter(), 0; seen <= unicode.MaxRune && letters.Next(); seen++ {
		_, id := letters.Char()
		if outline, _ := face.GlyphDataOutline(id); len(outline.Segments) > 0 && face.HorizontalAdvance(id) > 0 {
			return true
		}
	}
	return false
}
