package main

import (
	"bytes"
	"encoding/binary"
	"errors"
	"slices"
)

// slim makes Go's WebAssembly a sixth smaller once it is compressed, by rewriting its data. The
// linker cuts the data at each run of zeros, and the pieces' headers cost more than the zeros did.
func slim(wasm []byte) ([]byte, error) {
	const preamble, dataSection, i32Const, end = 8, 11, 0x41, 0x0b
	out := slices.Clone(wasm[:preamble])
	for r := reader(wasm[preamble:]); len(r) > 0; {
		id := r.take(1)[0]
		section := reader(r.take(r.number()))
		if id == dataSection {
			var memory []byte
			for range section.number() {
				section.take(2) // memory 0, i32Const
				at := section.number()
				section.take(1) // end
				piece := section.take(section.number())
				memory = append(memory, make([]byte, max(0, at+len(piece)-len(memory)))...)
				copy(memory[at:], piece)
			}
			if err := forgetTracebacks(memory); err != nil {
				return nil, err
			}
			section = append(binary.AppendUvarint([]byte{1, 0, i32Const, 0, end}, uint64(len(memory))), memory...)
		}
		out = append(binary.AppendUvarint(append(out, id), uint64(len(section))), section...)
	}
	return out, nil
}

// forgetTracebacks blanks the names, files and lines that only a printed traceback needs. The
// layouts are those of pcHeader in Go's runtime/symtab.go and _func in runtime/runtime2.go.
func forgetTracebacks(memory []byte) error {
	start := bytes.Index(memory, []byte("\xf1\xff\xff\xff\x00\x00\x01\x08"))
	if start < 0 {
		return errors.New("this version of Go lays out its symbol table in a new way: mend forgetTracebacks")
	}
	table := memory[start:]
	header := func(field int) int { return int(binary.LittleEndian.Uint64(table[8+8*field:])) }
	word := func(at []byte, field int) int { return int(binary.LittleEndian.Uint32(at[4*field:])) }
	count, names, files := header(0), table[header(3):header(4)], table[header(5):header(6)]
	values, functions := table[header(6):header(7)], table[header(7):]

	// The runtime tells its own functions by this prefix.
	for name := range bytes.SplitSeq(names, []byte{0}) {
		clear(bytes.TrimPrefix(name, []byte("runtime.")))
	}
	clear(files)

	const stackSizes, fileNumbers, lineNumbers, extraCount, extras = 4, 5, 6, 7, 11
	kept := make([]byte, len(values))
	keep := func(at int) {
		if at != 0 {
			copy(kept[at:], values[at:at+runsLength(values[at:])])
		}
	}
	for i := range count {
		function := functions[word(functions, 2*i+1):]
		clear(function[4*fileNumbers : 4*(lineNumbers+1)])
		keep(word(function, stackSizes))
		for extra := range word(function, extraCount) {
			keep(word(function, extras+extra))
		}
	}
	copy(values, kept)
	return nil
}

// runsLength measures a table of values: pairs of varints, up to a zero that starts any but the first.
func runsLength(table []byte) int {
	r := reader(table)
	for first := true; r.number() != 0 || first; first = false {
		r.number()
	}
	return len(table) - len(r)
}

type reader []byte

func (r *reader) take(n int) []byte {
	taken := (*r)[:n]
	*r = (*r)[n:]
	return taken
}

func (r *reader) number() int {
	n, size := binary.Uvarint(*r)
	r.take(size)
	return int(n)
}
