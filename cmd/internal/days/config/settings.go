// Package config reads a site's settings.
package config

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"gridpress/cmd/internal/base/civil"
	"gridpress/cmd/internal/base/text"
	"gridpress/cmd/internal/render/palette"
	"gridpress/engine/roller"
)

// File is where a source folder keeps its settings.
const File = "content/site.toml"

// Settings are a site's checked settings, with the defaults filled in.
type Settings struct {
	Title        string // empty where the language's own default serves
	Language     string // a BCP 47 tag in its standard spelling, such as "en" or "pt-BR"
	Start        civil.Date
	Seed         string // whoever knows it can work out future days: never publish it
	Timezone     *time.Location
	BaseURL      string // empty, or an absolute URL that ends in "/"
	Ahead        int
	KeepDays     int    // 0 keeps all
	Paper        string // "a4" or "letter"
	FontPath     string // empty, or where Font was read from
	Font         []byte // the owner's TTF for PDFs, or nil for the built-in font
	Colours      palette.Choice
	Imprint      string   // a line for the foot of the site's PDFs, or empty
	Menu         []string // the names of the navigation's entries after Today, in lower case; nil for all
	roller.Rules          // kinds, sizes, difficulties and [week]
}

// Defaults returns the settings of a site that has set nothing. Start and Seed have no default.
func Defaults() Settings {
	return Settings{
		Language: "en", Timezone: time.UTC, Ahead: 2, Paper: "a4", Colours: palette.Default(),
		Rules: roller.DefaultRules(),
	}
}

// ErrNoSite is wrapped by the error for a source folder that has no settings.
var ErrNoSite = errors.New("no site here")

// Load reads the settings of the site in a source folder.
func Load(source string) (Settings, error) {
	path := filepath.Join(source, filepath.FromSlash(File))
	data, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return Settings{}, fmt.Errorf("%w: %s is missing. %s", ErrNoSite, path, nextStep(source))
	}
	if err == nil {
		data, err = text.Decode(data)
	}
	if err != nil {
		return Settings{}, err
	}
	return parse(source, path, data)
}

// nextStep says how to reach a site from a folder that has none. Starting one inside another
// would be a mistake, and inside its output would publish the seed.
func nextStep(source string) string {
	for dir, _ := filepath.Abs(source); dir != filepath.Dir(dir); {
		dir = filepath.Dir(dir)
		if _, err := os.Stat(filepath.Join(dir, File)); err == nil {
			return fmt.Sprintf("For the site around this folder, use --source %s, or start another elsewhere with 'gridpress init DIR'", Argument(dir))
		}
	}
	return fmt.Sprintf("Start one with 'gridpress init %s', or name its folder with --source", Argument(source))
}

// Argument writes a folder as one word of a command that a message suggests.
func Argument(dir string) string {
	if strings.ContainsAny(dir, " '&();") {
		return `"` + dir + `"` // which every shell takes, those of Windows included
	}
	return dir
}

// InMenu reports whether the navigation has an entry, such as "print".
func (s Settings) InMenu(name string) bool { return s.Menu == nil || slices.Contains(s.Menu, name) }

// Today returns the site's date at an instant.
func (s Settings) Today(now time.Time) civil.Date { return civil.At(now, s.Timezone) }
