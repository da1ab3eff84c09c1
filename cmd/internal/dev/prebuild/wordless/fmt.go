// Package fmt stands in for the standard one in the browser's engine, where nobody reads
// messages: it formats nothing, and keeps only the errors that an error wraps.
package fmt

import (
	"errors"
	"io"
)

// A Stringer has a name.
type Stringer interface{ String() string }

// Errorf wraps the errors among its arguments.
func Errorf(format string, args ...any) error {
	wrapped := []error{errors.New(format)}
	for _, arg := range args {
		if err, ok := arg.(error); ok {
			wrapped = append(wrapped, err)
		}
	}
	return errors.Join(wrapped...)
}

// Sprintf returns the bare format.
func Sprintf(format string, _ ...any) string { return format }

// Fprintf writes the bare format.
func Fprintf(w io.Writer, format string, _ ...any) (int, error) { return io.WriteString(w, format) }
