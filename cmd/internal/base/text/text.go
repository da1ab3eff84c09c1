// Package text turns the bytes of users' files into UTF-8 text.
package text

import (
	"io"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// NewReader reads UTF-8, or UTF-16 with a byte-order mark, as UTF-8 without the mark.
// Bytes that are neither become U+FFFD.
func NewReader(r io.Reader) io.Reader { return transform.NewReader(r, decoder()) }

// Decode is [NewReader] for a whole file.
func Decode(file []byte) ([]byte, error) {
	decoded, _, err := transform.Bytes(decoder(), file)
	return decoded, err
}

func decoder() transform.Transformer { return unicode.BOMOverride(unicode.UTF8.NewDecoder()) }
