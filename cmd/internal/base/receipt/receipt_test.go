package receipt

import (
	"os"
	"path/filepath"
	"slices"
	"testing"

	"gridpress/cmd/internal/dev/testtool"
)

func TestABookIsTrustedOnlyWholeAndByItsOwnBinary(t *testing.T) {
	source := t.TempDir()
	book := Open[uint64](source, "book")
	book.Add(For(1, "bare"))
	book.Add(For(1, "work"), 7, 8)
	book.Save()
	book = Open[uint64](source, "book")
	if found, _ := book.Find(For(1, "work")); !slices.Equal(found, []uint64{7, 8}) || !book.Has(For(1, "bare")) || book.Has(For(2, "work")) {
		t.Errorf("read back %v", book.last)
	}

	path := filepath.Join(source, Folder, "book")
	for i := range book.file {
		garbled := slices.Clone(book.file)
		garbled[i] ^= 1
		for _, file := range [][]byte{garbled, book.file[:i]} {
			testtool.Must(t, os.WriteFile(path, file, 0o666))
			if got := Open[uint64](source, "book").last; len(got) > 0 {
				t.Fatalf("harm at byte %d left %v", i, got)
			}
		}
	}

	original := binaryID
	binaryID = func() uint64 { return original() + 1 }
	defer func() { binaryID = original }()
	if book.Has(For(1, "work")) {
		t.Error("another binary's work counts")
	}
}
