// Package receipt remembers work that this binary has done, so that a later run can skip it.
package receipt

import (
	"bytes"
	"crypto/rand"
	"encoding/binary"
	"errors"
	"io"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"sync"

	"github.com/cespare/xxhash/v2"
)

// Folder is where a source keeps its receipts and the archive's lock. Deleting it loses nothing.
const Folder = ".gridpress-cache"

// A Receipt is the hash of a piece of work: the binary, its inputs and its result. It stays true
// whatever happens to the files, so it never has to be withdrawn.
type Receipt uint64

// For returns the receipt for some work: parts name it, and sum is the hash of the files concerned.
func For(sum uint64, parts ...string) Receipt {
	text := binary.LittleEndian.AppendUint64(make([]byte, 0, 256), binaryID())
	text = binary.LittleEndian.AppendUint64(text, sum)
	for _, part := range parts {
		text = append(append(text, part...), 0)
	}
	return Receipt(xxhash.Sum64(text))
}

// binaryID tells this executable from others. Go's linker puts a hash of the whole file, the
// build ID, within its first 32 KB on every system, so the rest need not be read.
var binaryID = sync.OnceValue(func() uint64 {
	head := make([]byte, 32<<10)
	path, _ := os.Executable()
	file, err := os.Open(path)
	if err == nil {
		defer file.Close()
		_, err = io.ReadFull(file, head)
	}
	if err != nil {
		_, _ = rand.Read(head) // an unknown binary trusts no earlier work
	}
	return xxhash.Sum64(head)
})

// A Ledger holds the receipts of the last run, which any goroutine may ask for, and collects this
// run's. Each may carry some numbers that the work found.
type Ledger[T ~uint64] struct {
	source, name string
	file         []byte
	last, latest map[Receipt][]T
}

// Open reads a ledger. One that is missing or garbled is empty, and the work is done again.
func Open[T ~uint64](source, name string) *Ledger[T] {
	l := &Ledger[T]{source: source, name: name, last: map[Receipt][]T{}, latest: map[Receipt][]T{}}
	l.file, _ = os.ReadFile(filepath.Join(source, Folder, name))
	// The file is 64-bit words: the sum of the rest, then each receipt, a count and its numbers.
	words := make([]T, len(l.file)/8)
	for i := range words {
		words[i] = T(binary.LittleEndian.Uint64(l.file[8*i:]))
	}
	if len(words) == 0 || uint64(words[0]) != xxhash.Sum64(l.file[8:]) {
		return l
	}
	for rest := words[1:]; len(rest) >= 2 && rest[1] <= T(len(rest)-2); rest = rest[2+rest[1]:] {
		l.last[Receipt(rest[0])] = rest[2 : 2+rest[1]]
	}
	return l
}

// Find returns the numbers that go with a receipt of the last run.
func (l *Ledger[T]) Find(wanted Receipt) (found []T, ok bool) {
	found, ok = l.last[wanted]
	return found, ok
}

// Has reports whether the last run left a receipt.
func (l *Ledger[T]) Has(wanted Receipt) bool {
	_, ok := l.last[wanted]
	return ok
}

// Add keeps a receipt for the next run. It is for one goroutine.
func (l *Ledger[T]) Add(done Receipt, found ...T) { l.latest[done] = found }

// Save may fail, as in a read-only source: that costs the next run only time.
func (l *Ledger[T]) Save() {
	file := make([]byte, 8, len(l.file)+1024)
	for _, done := range slices.Sorted(maps.Keys(l.latest)) {
		file = binary.LittleEndian.AppendUint64(file, uint64(done))
		file = binary.LittleEndian.AppendUint64(file, uint64(len(l.latest[done])))
		for _, number := range l.latest[done] {
			file = binary.LittleEndian.AppendUint64(file, uint64(number))
		}
	}
	binary.LittleEndian.PutUint64(file, xxhash.Sum64(file[8:]))
	if dir, err := MakeFolder(l.source); err == nil && !bytes.Equal(file, l.file) {
		_ = os.WriteFile(filepath.Join(dir, l.name), file, 0o666)
	}
}

// MakeFolder returns a source's [Folder], which keeps itself out of git.
func MakeFolder(source string) (string, error) {
	dir := filepath.Join(source, Folder)
	ignore := filepath.Join(dir, ".gitignore")
	if info, err := os.Stat(ignore); err == nil && info.Size() > 0 {
		return dir, nil
	}
	return dir, errors.Join(os.MkdirAll(dir, 0o777), os.WriteFile(ignore, []byte("*\n"), 0o666))
}
