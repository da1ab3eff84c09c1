// Package testtool holds what tests share: outside programs and fonts, folders, and PDFs as rendered.
package testtool

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"testing"
)

// Need returns the path of the first of the named programs that is installed. Where none is,
// the test is skipped, or fails in CI.
func Need(t testing.TB, names ...string) string {
	t.Helper()
	for _, name := range names {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	Missing(t, names[0])
	return ""
}

// Missing skips the test for want of something that CI installs, or fails it in CI.
func Missing(t testing.TB, what string) {
	t.Helper()
	if os.Getenv("CI") != "" {
		t.Fatalf("%s is not installed, and CI may not skip", what)
	}
	// "go test" hides a skip, so "make test" has them listed in a file, which it prints.
	if list, err := os.OpenFile(os.Getenv("GRIDPRESS_SKIPS"), os.O_WRONLY|os.O_APPEND, 0); err == nil {
		_, err = fmt.Fprintf(list, "Skipped the tests that need %s, which is not installed.\n", what)
		Must(t, errors.Join(err, list.Close()))
	}
	t.Skipf("skipped: %s is not installed", what)
}

// SystemFont reads a font that CI installs, by its path in the system's folder of fonts.
func SystemFont(t testing.TB, path string) []byte {
	t.Helper()
	font, err := os.ReadFile("/usr/share/fonts/" + path)
	if err != nil {
		Missing(t, "the font "+path)
	}
	return font
}
