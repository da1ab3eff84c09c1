package archive

import (
	"encoding/binary"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/cespare/xxhash/v2"

	"gridpress/cmd/internal/base/civil"
	"gridpress/cmd/internal/base/text"
)

// RecordName is the file in which an archive keeps its [Record], and an output folder a copy.
const RecordName = "published.txt"

// A Record says what has gone live: for each day that has begun, the hash of its boards.
type Record map[civil.Date]uint64

// Hash stands for the day's puzzles and their IDs, and is the same in every release. It leaves out
// labels and titles, which may be corrected.
func (d Day) Hash() uint64 {
	var boards []byte
	for _, board := range d.Boards {
		boards = binary.LittleEndian.AppendUint64(append(append(boards, board.ID...), 0), uint64(board.Puzzle.Identity()))
	}
	return xxhash.Sum64(boards)
}

// Text writes the record, a line for each day.
func (r Record) Text() []byte {
	file := []byte("# The days that have gone live, each with a hash of its boards. gridpress build writes this file.\n")
	for _, date := range slices.Sorted(maps.Keys(r)) {
		file = append(strconv.AppendUint(append(append(file, date.String()...), ' '), r[date], 16), '\n')
	}
	return file
}

// ParseRecord reads what [Record.Text] writes.
func ParseRecord(file []byte) (Record, error) {
	file, err := text.Decode(file)
	if err != nil {
		return nil, err
	}
	record, number := make(Record, len(file)/28), 0
	for line := range strings.Lines(string(file)) {
		number++
		if line = strings.TrimSpace(line); line == "" || line[0] == '#' {
			continue
		}
		first, second, _ := strings.Cut(line, " ")
		date, dateErr := civil.Parse(first)
		hash, hashErr := strconv.ParseUint(strings.TrimSpace(second), 16, 64)
		if dateErr != nil || hashErr != nil {
			return nil, fmt.Errorf("line %d is not a date and a hash", number)
		}
		record[date] = hash
	}
	return record, nil
}

// Record reads the archive's record. It is nil if there is none, as releases up to 0.3.1 kept none.
func (s Store) Record() (Record, error) {
	path := filepath.Join(s.dir, RecordName)
	file, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	record, err := ParseRecord(file)
	if err != nil {
		return nil, fmt.Errorf("%s is damaged: %w. Restore it from git, or delete it to have the days recorded as they are now", path, err)
	}
	return record, nil
}

// WriteRecord replaces the archive's record, as [File.Write] does a day.
func (s Store) WriteRecord(record Record) error {
	return File{Path: filepath.Join(s.dir, RecordName), Raw: record.Text()}.Write()
}
