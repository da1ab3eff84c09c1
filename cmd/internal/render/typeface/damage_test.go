package typeface

import (
	"bytes"
	"encoding/binary"
	"math/rand/v2"
	"strings"
	"testing"
)

func TestDamageToAnyTableIsRefused(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for table := range int(binary.BigEndian.Uint16(firaRegular[4:])) {
		entry := firaRegular[12+16*table:]
		offset, length := binary.BigEndian.Uint32(entry[8:]), binary.BigEndian.Uint32(entry[12:])
		for range 10 {
			at := random.Uint32N(length)
			if string(entry[:4]) == "head" && at/4 == 2 { // no reader uses these bytes
				continue
			}
			file := bytes.Clone(firaRegular)
			file[offset+at] ^= byte(1 + random.IntN(255))
			if _, err := New(file, "en"); err == nil || !strings.Contains(err.Error(), "is damaged") {
				t.Errorf("with byte %d of %s changed: %v", at, entry[:4], err)
			}
		}
	}
}

// The list of tables has no checksum of its own.
func TestADamagedListOfTablesIsRefusedOrHarmless(t *testing.T) {
	for at := range 12 + 16*int(binary.BigEndian.Uint16(firaRegular[4:])) {
		file := bytes.Clone(firaRegular)
		file[at] ^= 0x41
		if f, err := New(file, "en"); err == nil {
			if line := f.Line("Row 12", Bold); line.text() != "Row 12" || len(line.glyph(0).Contours) == 0 || line.Width < Em || line.Width > 6*Em {
				t.Errorf("with byte %d changed, the font sets %q in a width of %d", at, line.text(), line.Width)
			}
		}
	}
}

// A font that was damaged and then saved again has the right checksums.
func TestDamagedShapingRulesGiveAnError(t *testing.T) {
	random, entry := rand.New(rand.NewPCG(3, 4)), bytes.Index(firaRegular, []byte("GPOS"))
	offset, length := binary.BigEndian.Uint32(firaRegular[entry+8:]), binary.BigEndian.Uint32(firaRegular[entry+12:])
	for range 2000 {
		file := bytes.Clone(firaRegular)
		for range 1 + random.IntN(400) {
			file[offset+random.Uint32N(length)] = byte(random.IntN(256))
		}
		binary.BigEndian.PutUint32(file[entry+4:], checksum(file[offset:offset+length]))
		if f, err := New(file, "en"); err == nil {
			if f.Wrap("The quick brown fox jumps over 1234567890 äöüé AVATAR To, fi", Regular, 9*Em); f.Err() != nil {
				return
			}
		}
	}
	t.Error("no damage stopped the shaper, so the guard around it may no longer be needed")
}
