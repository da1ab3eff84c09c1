package pdf

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"slices"
	"strconv"

	"gridpress/cmd/internal/render/deflate"
)

// objects are the bodies of a file's objects, by number. Number 0 is never used.
type objects [][]byte

// readObjects takes one of gofpdf's files apart, by the table of offsets at its end.
func readObjects(file []byte) (objects, error) {
	const entryLength, offsetLength = 20, 10
	table := bytes.LastIndex(file, []byte("\nxref\n")) + 1
	_, entries, _ := bytes.Cut(file[table:], []byte(" f \n"))
	entries, _, found := bytes.Cut(entries, []byte("trailer"))
	var offsets []int
	for entry := range slices.Chunk(entries, entryLength) {
		offset, _ := strconv.Atoi(string(entry[:min(offsetLength, len(entry))]))
		offsets = append(offsets, offset)
	}
	if !found || len(offsets) == 0 || slices.Min(offsets) == 0 || slices.Max(offsets) >= table {
		return nil, fmt.Errorf("gofpdf ended the file in an unknown way: %q", file[max(0, len(file)-80):])
	}
	all, inOrder := make(objects, 1, 16+len(offsets)), append(slices.Sorted(slices.Values(offsets)), table)
	for _, offset := range offsets {
		place, _ := slices.BinarySearch(inOrder, offset)
		_, body, _ := bytes.Cut(file[offset:inOrder[place+1]], []byte(" 0 obj\n"))
		all = append(all, bytes.TrimSuffix(body, []byte("\nendobj\n")))
	}
	return all, nil
}

// add appends an object and returns its number.
func (o *objects) add(body []byte) int {
	*o = append(*o, body)
	return len(*o) - 1
}

// insert puts some entries into an object, after the first place where it has the opening.
func (o objects) insert(number int, opening, entries string) {
	o[number] = bytes.Replace(o[number], []byte(opening), []byte(opening+entries), 1)
}

// compress compresses an object that is a plain stream.
func (o objects) compress(number int) {
	_, data, _ := bytes.Cut(o[number], []byte("stream\n"))
	o[number] = stream("", bytes.TrimSuffix(data, []byte("\nendstream")))
}

func stream(entries string, data []byte) []byte {
	data = deflate.Zlib(data)
	return fmt.Appendf(make([]byte, 0, 96+len(data)), "<<%s/Filter/FlateDecode/Length %d>>\nstream\n%s\nendstream", entries, len(data), data)
}

// file puts the objects together. Small ones are packed a hundred at a time and compressed, which
// makes a sheet a tenth smaller. PDF allows no stream in a pack, and the document's information is
// left out of them so that [Creator] can read it.
func (o objects) file(catalogue, information int) []byte {
	const mostPacked = 100
	const plain, packed = 1, 2
	type entry struct{ form, place, index int } // a place is an offset, or the number of a pack
	entries := make([]entry, len(o))
	var small []int
	for number := 1; number < len(o); number++ {
		if number != information && !bytes.HasSuffix(o[number], []byte("endstream")) {
			small = append(small, number)
		}
	}
	for numbers := range slices.Chunk(small, mostPacked) {
		pack := o.add(o.pack(numbers))
		entries = append(entries, entry{})
		for i, number := range numbers {
			entries[number], o[number] = entry{packed, pack, i}, nil
		}
	}

	// The comment tells programs that copy files that this one is not text.
	pieces := [][]byte{[]byte("%PDF-1.5\n%\xe2\xe3\xcf\xd3\n")}
	offset := len(pieces[0])
	for number, body := range o {
		if body != nil {
			opening, closing := fmt.Appendf(nil, "%d 0 obj\n", number), []byte("\nendobj\n")
			pieces, entries[number] = append(pieces, opening, body, closing), entry{plain, offset, 0}
			offset += len(opening) + len(body) + len(closing)
		}
	}
	var table []byte
	for _, e := range append(entries, entry{plain, offset, 0}) {
		table = append(binary.BigEndian.AppendUint32(append(table, byte(e.form)), uint32(e.place)), byte(e.index))
	}
	return bytes.Join(append(pieces, fmt.Appendf(nil,
		"%d 0 obj\n<</Type/XRef/Size %d/W[1 4 1]/Root %d 0 R/Info %d 0 R/Length %d>>\nstream\n%s\nendstream\nendobj\nstartxref\n%d\n%%%%EOF\n",
		len(o), len(o)+1, catalogue, information, len(table), table, offset)), nil)
}

// pack returns an object stream.
func (o objects) pack(numbers []int) []byte {
	var index, bodies []byte
	for _, number := range numbers {
		index = fmt.Appendf(index, "%d %d ", number, len(bodies))
		bodies = append(append(bodies, o[number]...), '\n')
	}
	return stream(fmt.Sprintf("/Type/ObjStm/N %d/First %d", len(numbers), len(index)), append(index, bodies...))
}
