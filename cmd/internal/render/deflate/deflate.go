// Package deflate compresses the streams of PDF and PNG files.
package deflate

import (
	"bytes"
	"sync"

	"github.com/klauspost/compress/zlib"
)

// The next levels take up to three times as long, and save a few bytes in a hundred.
const level = 5

// Setting up a compressor costs several times as much as compressing a page.
var compressors = sync.Pool{New: func() any {
	compressor, _ := zlib.NewWriterLevel(nil, level) // it is a valid level
	return compressor
}}

// Zlib returns the data in zlib's format.
func Zlib(data []byte) []byte {
	out := bytes.NewBuffer(make([]byte, 0, 4<<10))
	compressor := compressors.Get().(*zlib.Writer)
	defer compressors.Put(compressor)
	compressor.Reset(out)
	_, _ = compressor.Write(data) // a buffer takes everything
	_ = compressor.Close()
	return out.Bytes()
}
