package outdir

import (
	"errors"
	"fmt"
	"slices"
)

// ExplainFullDisk adds what to do to an error that says that a disk or a quota is full.
func ExplainFullDisk(err error) error {
	if slices.ContainsFunc(fullDisk, func(full error) bool { return errors.Is(err, full) }) {
		return fmt.Errorf("%w. Nothing was left half written: free some space and try again", err)
	}
	return err
}
