package notation

import (
	"errors"
	"math/bits"
	"strings"
	"unicode/utf16"
)

var errPacking = errors.New("the link is cut short or damaged: copy all of it")

// unpackLZString undoes lz-string's compressToBase64 and compressToEncodedURIComponent. That is
// LZW over UTF-16 units, with three reserved codes, and bits that run from each value's low end.
// It refuses to give more than limit units, since a short link can stand for gigabytes.
func unpackLZString(packed string, limit int) (string, error) {
	const alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"
	const newByte, newUnit, end = 0, 1, 2
	packed = strings.ReplaceAll(packed, "-", "/")
	position, damaged := 0, false
	read := func(width int) (value int) {
		for bit := range width {
			six := -1
			if position/6 < len(packed) {
				six = strings.IndexByte(alphabet, packed[position/6])
			}
			damaged = damaged || six < 0
			value |= (six >> (5 - position%6) & 1) << bit
			position++
		}
		return value
	}
	type span struct{ start, end int } // of the text so far
	var text []uint16
	var previous span
	words := make([]span, end+1)
	for {
		// A code is as wide as the packer's dictionary needed, which after the first code had one more word than ours.
		code := read(bits.Len(uint(len(words) - 1 + min(len(text), 1))))
		start := len(text)
		switch {
		case damaged || code > len(words) || code == len(words) && start == 0:
			return "", errPacking
		case start > limit:
			return "", errors.New("the link unpacks to more than any puzzle needs")
		case code == end:
			return string(utf16.Decode(text)), nil
		case code == newByte || code == newUnit:
			text = append(text, uint16(read(8<<code)))
			words = append(words, span{start, start + 1})
		case code == len(words):
			text = append(append(text, text[previous.start:previous.end]...), text[previous.start])
		default:
			text = append(text, text[words[code].start:words[code].end]...)
		}
		if start > 0 {
			words = append(words, span{previous.start, previous.end + 1})
		}
		previous = span{start, len(text)}
	}
}
