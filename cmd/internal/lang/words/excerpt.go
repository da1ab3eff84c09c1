package words

import (
	"encoding/json"

	"golang.org/x/text/feature/plural"
)

// FromExcerpt makes a catalogue of the JSON of a [Catalogue.Excerpt]. That is how Go code in a
// browser gets the site's own words.
func FromExcerpt(tagText string, excerpt []byte) (*Catalogue, error) {
	tag, err := ParseTag(tagText)
	if err != nil {
		return nil, err
	}
	var fields struct{ Lines map[string]any }
	if err := json.Unmarshal(excerpt, &fields); err != nil {
		return nil, err
	}
	c := newCatalogue(tag, map[string]line{})
	for key, value := range fields.Lines {
		var l line
		forms, _ := value.(map[string]any)
		for form, name := range formNames {
			l.forms[form], _ = forms[name].(string)
		}
		if text, ok := value.(string); ok {
			l.forms[plural.Other] = text
		}
		l.english = forms["rules"] != nil
		c.lines[key] = l
	}
	return c, nil
}
