package config

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/pelletier/go-toml/v2"

	"gridpress/cmd/internal/base/civil"
)

// parse reads settings from the text of the file at path.
func parse(source, path string, data []byte) (Settings, error) {
	settings := Defaults()
	known := keys(&settings, source)
	var values map[string]any
	if err := toml.Unmarshal(data, &values); err != nil {
		return Settings{}, syntaxError(path, data, err, known)
	}
	given := map[string]int{}
	var faults []error
	for _, e := range entries(data) {
		var err error
		switch {
		case e.section == "" && !strings.EqualFold(e.name, weekSection):
			err = e.apply(values[e.name], known, given)
		case !strings.EqualFold(e.section, weekSection) && e.section != "":
			err = fmt.Errorf("the only section is [week]: remove the line with [%s]", e.section)
		case e.section == "" || e.name == "":
			err = fmt.Errorf("write the week as a line with [week], and under it a line a day, like %s", weekExample)
		default:
			err = e.planWeekday(&settings, known, given)
		}
		if located, ok := errors.AsType[lineError](err); ok {
			e.line = located.line
		}
		if err != nil {
			faults = append(faults, fmt.Errorf("%s:%d: %w", path, e.line, err))
		}
	}
	if err := checkRollable(settings.Rules); err != nil {
		faults = append(faults, fmt.Errorf("%s:%d: %w", path, max(given["kinds"], given["sizes"], given["difficulties"]), err))
	}
	for _, name := range []string{"start", "seed"} {
		if given[name] == 0 && len(faults) == 0 {
			k, _ := find(known, name)
			faults = append(faults, fmt.Errorf("%s: %s is missing: add a line such as %s", path, name, k))
		}
	}
	return settings, errors.Join(faults...)
}

func (k key) String() string { return k.name + " = " + k.example }

// find looks a key up, whatever its letter case and whether its words are joined by - or _.
func find(known []key, name string) (key, bool) {
	name = strings.ReplaceAll(strings.ToLower(strings.TrimSpace(name)), "-", "_")
	i := slices.IndexFunc(known, func(k key) bool { return k.name == name })
	if i < 0 {
		return key{}, false
	}
	return known[i], true
}

// A lineError is a fault that is on another line than its entry's name.
type lineError struct {
	line int
	error
}

// once refuses a name that is set twice. given holds the line of each name seen so far.
func (e entry) once(name string, given map[string]int) error {
	if line := given[name]; line != 0 {
		return fmt.Errorf("%s is already set on line %d: keep one of the two", name, line)
	}
	given[name] = e.line
	return nil
}

// apply stores the entry's value and notes its line in given.
func (e entry) apply(value any, known []key, given map[string]int) error {
	k, ok := find(known, e.name)
	if !ok {
		names := make([]string, len(known))
		for i, k := range known {
			names[i] = k.name
		}
		if _, isWeekday := civil.ParseWeekday(e.name); isWeekday {
			return fmt.Errorf("%s belongs to the weekly plan: put a line with [week] above it, after all other settings", e.name)
		}
		return fmt.Errorf("unknown setting %q: choose from %s", e.name, strings.Join(names, ", "))
	}
	if err := e.once(k.name, given); err != nil {
		return err
	}
	// An editor's legacy encoding would otherwise garble a title, or change the seed, unseen.
	if text, _ := value.(string); strings.ContainsRune(text, utf8.RuneError) {
		return fmt.Errorf("%s has a letter that cannot be read: save the file as UTF-8", k.name)
	}
	if err := k.set(value); errors.Is(err, errShape) {
		return fmt.Errorf("%s: %w: write it like %s", k.name, err, k)
	} else if err != nil {
		return fmt.Errorf("%s: %w", k.name, err)
	}
	return nil
}

// syntaxError says which line is not TOML and shows how such a line is written.
func syntaxError(path string, data []byte, err error, known []key) error {
	located, ok := errors.AsType[*toml.DecodeError](err)
	if !ok {
		return fmt.Errorf("%s: %w", path, err)
	}
	lines := strings.Split(string(data), "\n")
	line, _ := located.Position()
	typed := lines[min(line, len(lines))-1]
	cause := strings.TrimPrefix(err.Error(), "toml: ")
	// The parser names single bytes, which says little and garbles anything outside ASCII.
	switch {
	case strings.ContainsRune(typed, '\u00a0'):
		cause = "the line has a no-break space, as text pasted from the web often does"
	case strings.ContainsAny(typed, "“”„‘’«»") && strings.Contains(cause, "U+00"):
		cause = "the line has curly quotes, as a word processor types them"
	case strings.HasSuffix(cause, "at start of value"):
		cause = "the value is missing or has no quotes"
	}
	name, _, _ := strings.Cut(strings.ReplaceAll(typed, ":", "="), "=")
	k, ok := find(known, name)
	if !ok {
		k = known[0]
	}
	example := k.String()
	if _, isWeekday := civil.ParseWeekday(strings.TrimSpace(name)); isWeekday {
		example = weekExample
	}
	return fmt.Errorf("%s:%d: %s. Write each setting once, with text in straight quotes, like %s; a comment starts with #",
		path, line, cause, example)
}
