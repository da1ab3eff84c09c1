package config

import (
	"errors"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/pelletier/go-toml/v2"

	"gridpress/cmd/internal/base/civil"
	"gridpress/cmd/internal/lang/words"
	"gridpress/cmd/internal/render/palette"
	"gridpress/engine/kind"
	"gridpress/engine/roller"
)

// A year of unlisted days is more than any outage needs; more is a slip of the keyboard.
const maxAhead = 366

// A key is one setting: its name, a valid value to show, and how to take a value in.
type key struct {
	name, example string
	set           func(value any) error
}

// keys lists the settings, each of which stores its value in s.
func keys(s *Settings, source string) []key {
	return []key{
		{"title", `"Daily Puzzles"`, single(&s.Title, notEmpty)},
		{"language", `"de"`, single(&s.Language, parseLanguage)},
		{"start", "2027-01-02", single(&s.Start, civil.Parse)},
		{"seed", `"any secret text"`, single(&s.Seed, notEmpty)},
		{"timezone", `"Europe/London"`, single(&s.Timezone, ParseZone)},
		{"base_url", `"https://example.org/puzzles/"`, single(&s.BaseURL, ParseBaseURL)},
		{"ahead", "2", single(&s.Ahead, parseAhead)},
		{"keep_days", "365", single(&s.KeepDays, parseKeepDays)},
		{"paper", `"a4"`, single(&s.Paper, parsePaper)},
		{"font", `"content/font.ttf"`, single(&s.Font, func(path string) ([]byte, error) {
			if path == "" {
				return nil, nil
			}
			if s.FontPath = filepath.FromSlash(path); !filepath.IsAbs(s.FontPath) {
				s.FontPath = filepath.Join(source, s.FontPath)
			}
			return readFont(s.FontPath)
		})},
		{"accent", `"#003b71"`, single(&s.Colours.Accent, palette.Parse)},
		{"background", `"#ffffff"`, single(&s.Colours.Background, palette.Parse)},
		{"imprint", `"Sponsored by Elm Mill"`, single(&s.Imprint, parseImprint)},
		{"menu", `["archive", "print", "about"]`, names(&s.Menu)},
		{"kinds", `["classic", "killer"]`, subset(&s.Kinds, kind.All(), kind.Default(), kind.Parse)},
		{"sizes", "[6, 9]", subset(&s.Sizes, roller.Sizes(), roller.Sizes(), parseSize)},
		{"difficulties", `["easy", "medium"]`, subset(&s.Difficulties, kind.Difficulties(), kind.Difficulties(), kind.ParseDifficulty)},
	}
}

// single takes one value, quoted or not.
func single[T any](into *T, parse func(string) (T, error)) func(any) error {
	return func(value any) (err error) {
		switch value.(type) {
		case string, int64, toml.LocalDate:
			*into, err = parse(fmt.Sprint(value))
			return err
		default:
			return errShape
		}
	}
}

var errShape = errors.New("this is not a value that it takes")

// subset takes some of the choices, as a list or separated by commas. The result is in the
// choices' order, so that how the list was typed cannot change a day.
func subset[T comparable](into *[]T, choices, all []T, parse func(string) (T, error)) func(any) error {
	return func(value any) error {
		items, isList := value.([]any)
		if !isList {
			items = []any{value}
		}
		var chosen []T
		for _, item := range items {
			text := fmt.Sprint(item)
			if strings.EqualFold(text, "all") {
				chosen = append(chosen, all...)
				continue
			}
			for name := range strings.SplitSeq(text, ",") {
				choice, err := parse(name)
				if err != nil {
					return err
				}
				chosen = append(chosen, choice)
			}
		}
		if len(chosen) == 0 {
			return fmt.Errorf("the list is empty: choose from %s", join(choices))
		}
		*into = slices.DeleteFunc(slices.Clone(choices), func(choice T) bool { return !slices.Contains(chosen, choice) })
		return nil
	}
}

// names takes a list, or names separated by commas, and keeps their order. The list may be empty.
func names(into *[]string) func(any) error {
	return func(value any) error {
		items, isList := value.([]any)
		if !isList {
			items = []any{value}
		}
		*into = []string{}
		for _, item := range items {
			text, isText := item.(string)
			if !isText {
				return errShape
			}
			for name := range strings.SplitSeq(strings.ToLower(text), ",") {
				if name = strings.TrimSpace(name); name != "" {
					*into = append(*into, name)
				}
			}
		}
		return nil
	}
}

// This many letters fit across a sheet in small type.
const maxImprint = 120

func parseImprint(text string) (string, error) {
	line := strings.Join(strings.Fields(text), " ")
	if length := utf8.RuneCountInString(line); length > maxImprint {
		return "", fmt.Errorf("it has %d characters, but one line takes at most %d: shorten it", length, maxImprint)
	}
	return line, nil
}

func join[T any](choices []T) string {
	return strings.ReplaceAll(strings.Trim(fmt.Sprint(choices), "[]"), " ", ", ")
}

func parseSize(text string) (int, error) {
	size, ok := roller.ParseSize(text)
	if !ok || !slices.Contains(roller.Sizes(), size) {
		return 0, fmt.Errorf("unknown size %q: choose from %s", text, join(roller.Sizes()))
	}
	return size, nil
}

func notEmpty(value string) (string, error) {
	if strings.TrimSpace(value) == "" {
		return "", errors.New("it is empty: give it some text")
	}
	return value, nil
}

// ParseBaseURL checks a site's address and returns it ending in "/". No address stays empty.
func ParseBaseURL(address string) (string, error) {
	if address = strings.TrimSpace(address); address == "" {
		return "", nil
	}
	u, err := url.Parse(address)
	if err != nil || u.Scheme != "http" && u.Scheme != "https" || u.Hostname() == "" || u.User != nil || strings.ContainsAny(address, "?#") {
		// The address is not repeated, as it may hold a password.
		return "", errors.New("give the address of the site's folder, starting with https:// or http://, with no password, ? or #, such as https://example.org/puzzles/")
	}
	return strings.TrimRight(u.String(), "/") + "/", nil
}

func parseLanguage(typed string) (string, error) {
	tag, err := words.ParseTag(typed)
	return tag.String(), err
}

func parseAhead(value string) (int, error) {
	days, err := strconv.Atoi(value)
	if err != nil || days < 0 || days > maxAhead {
		return 0, fmt.Errorf("%q is not a number of days from 0 to %d", value, maxAhead)
	}
	return days, nil
}

func parseKeepDays(value string) (int, error) {
	if strings.EqualFold(value, "all") {
		return 0, nil
	}
	days, err := strconv.Atoi(value)
	if err != nil || days < 1 {
		return 0, fmt.Errorf(`%q is not a number of days: give 1 or more, or "all"`, value)
	}
	return days, nil
}

func parsePaper(name string) (string, error) {
	papers := []string{"a4", "letter"}
	if paper := strings.ToLower(strings.TrimSpace(name)); slices.Contains(papers, paper) {
		return paper, nil
	}
	return "", fmt.Errorf("unknown paper %q: choose from %s", name, strings.Join(papers, ", "))
}

func readFont(path string) ([]byte, error) {
	font, err := os.ReadFile(path)
	if err != nil {
		return nil, fmt.Errorf("%w: give the path of a TTF file, starting from the folder that holds content/", err)
	}
	return font, nil
}
