// Package testtool holds what tests share: outside programs and fonts, folders, and PDFs as rendered.
package testtool

import (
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
