package puzzle

import (
	"encoding/binary"
	"strconv"

	"github.com/cespare/xxhash/v2"
)

// An Identity is the same for two puzzles that show the same grid, in whatever order their
// houses, cages and rises are listed. A turned or relabelled puzzle is another puzzle.
type Identity uint64

// Identity returns a hash of the puzzle, which is the same on every machine and in every release.
func (p *Puzzle) Identity() Identity {
	sum := xxhash.Sum64(p.Givens[:p.Area()]) // the parts' hashes are added up, so their order does not matter
	for _, house := range p.Houses {
		sum += hashPart(house.Set, 0, 0)
	}
	for _, cage := range p.Cages {
		op := cage.Op
		if cage.Cells.Count() == 1 {
			op = Equal // one cell holds its target, whatever sign a format gives it
		}
		sum += hashPart(cage.Cells, op, cage.Target)
	}
	if len(p.Rises) > 0 {
		var ranking Ranking // in which a stem that two thermometers share counts once
		p.Rank(&ranking)
		for cell := range ranking.Cells.All() {
			sum += hashPart(ranking.Next[Up][cell], '<', cell)
		}
	}
	return Identity(sum)
}

func hashPart(cells Cells, op Op, target int) uint64 {
	var part [25]byte
	binary.LittleEndian.PutUint64(part[0:], cells.lo)
	binary.LittleEndian.PutUint64(part[8:], cells.hi)
	binary.LittleEndian.PutUint64(part[16:], uint64(target))
	part[24] = byte(op)
	return xxhash.Sum64(part[:])
}

// MarshalText writes the identity in hexadecimal, as a JSON number would lose digits in JavaScript.
func (id Identity) MarshalText() ([]byte, error) { return strconv.AppendUint(nil, uint64(id), 16), nil }

// UnmarshalText reads what [Identity.MarshalText] writes.
func (id *Identity) UnmarshalText(text []byte) error {
	n, err := strconv.ParseUint(string(text), 16, 64)
	*id = Identity(n)
	return err
}
