package cli

import (
	"cmp"
	"crypto/rand"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"gridpress/cmd/internal/print/bookfiles"
	"gridpress/cmd/internal/web/nightly"
	"gridpress/engine/puzzle"
)

// writeOut replaces a file whole or not at all, making its folder if need be. A new file's
// permissions follow the umask, and a file that is replaced keeps its own.
func writeOut(path string, data []byte) error {
	old, err := os.Lstat(path)
	replacing := err == nil
	if replacing && !old.Mode().IsRegular() {
		return fmt.Errorf("writing %s: it is a link, a folder or a device: name a plain file", path)
	}
	unfinished := filepath.Join(filepath.Dir(path), ".tmp-"+rand.Text())
	defer os.Remove(unfinished)
	if err = createFile(unfinished, data); err == nil && replacing {
		err = os.Chmod(unfinished, old.Mode().Perm())
	}
	if err == nil {
		err = os.Rename(unfinished, path)
	}
	if err != nil {
		return fmt.Errorf("writing %s: %w", path, err)
	}
	return nil
}

// protectInputs refuses to write a file that is, under any name, one of the inputs or standard
// input, or is another of the outputs.
func protectInputs(outputs, inputs []string) error {
	written := map[string]bool{}
	for _, output := range outputs {
		whole, _ := filepath.Abs(output)
		if written[whole] {
			return usageError{fmt.Errorf("%s is named for two of the files to write: give each its own name", output)}
		}
		written[whole] = true
		existing, err := os.Stat(output)
		if err != nil {
			continue
		}
		if existing.IsDir() {
			return usageError{fmt.Errorf("%s is a folder: name a file to write", output)}
		}
		same := func(info os.FileInfo, err error) bool { return err == nil && os.SameFile(info, existing) }
		isInput := same(os.Stdin.Stat())
		for _, input := range inputs {
			isInput = isInput || same(os.Stat(input))
		}
		if isInput {
			return usageError{fmt.Errorf("%s is an input of this command, and would be overwritten: choose another name to write to", output)}
		}
	}
	return nil
}

// protectComingDays refuses to write some puzzles where a site would publish them, if any belongs to
// a day that is still to come: on the site in source, or on one that holds an input or the output.
func protectComingDays(source string, inputs, outputs []string, puzzles []*puzzle.Puzzle) error {
	for _, output := range outputs {
		for _, site := range bookfiles.SitesAround(append([]string{source, output}, inputs...)...) {
			refusal := nightly.CheckUnpublished(site, output)
			if refusal == nil {
				continue
			}
			days, err := (&siteFlags{source: site}).days()
			if err != nil {
				return err
			}
			if coming, err := bookfiles.HasComing(days, puzzles); coming || err != nil {
				return cmp.Or(err, refusal)
			}
		}
	}
	return nil
}

// createFile writes a file that must not exist yet, and the folders that it needs.
func createFile(path string, data []byte) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return err
	}
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	_, err = file.Write(data)
	if err = errors.Join(err, file.Close()); err != nil {
		os.Remove(path) // so that the next try is not refused
	}
	return err
}
