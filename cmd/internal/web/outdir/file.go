package outdir

import (
	"encoding/binary"
	"errors"
	"io"
	"os"

	"github.com/cespare/xxhash/v2"
)

// A File is a member of a group. Its path is the group's path followed by its name.
type File struct {
	Name string
	Data []byte
	Open func() (io.ReadCloser, error) // in place of Data, for a file of any size
}

// A measure tells one file's contents from another's.
type measure struct {
	size int64
	sum  uint64
}

func onDisk(path string) File {
	return File{Open: func() (io.ReadCloser, error) { return os.Open(path) }}
}

func (f File) measure() (measure, error) {
	if f.Open == nil {
		return measure{int64(len(f.Data)), xxhash.Sum64(f.Data)}, nil
	}
	hash := xxhash.New()
	size, err := f.copyTo(hash)
	return measure{size, hash.Sum64()}, err
}

func (f File) copyTo(w io.Writer) (int64, error) {
	contents, err := f.Open()
	if err != nil {
		return 0, err
	}
	defer contents.Close()
	return io.Copy(w, contents)
}

func (f File) writeTo(path string) error {
	if f.Open == nil {
		return os.WriteFile(path, f.Data, 0o666)
	}
	file, err := os.Create(path)
	if err != nil {
		return err
	}
	_, err = f.copyTo(file)
	return errors.Join(err, file.Close())
}

// A group is what is remembered of some files that are made together.
type group struct {
	names []string
	measure
}

// describe returns the group of some files, and the measure of each.
func describe(files []File) (group, []measure, error) {
	var g group
	var text []byte
	measures := make([]measure, len(files))
	for i, file := range files {
		m, err := file.measure()
		if err != nil {
			return g, nil, err
		}
		measures[i], g.names, g.size = m, append(g.names, file.Name), g.size+m.size
		text = binary.LittleEndian.AppendUint64(append(append(text, file.Name...), 0), m.sum)
	}
	g.sum = xxhash.Sum64(text)
	return g, measures, nil
}
