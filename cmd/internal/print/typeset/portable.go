package typeset

import (
	"encoding/json"
	"errors"

	"gridpress/cmd/internal/lang/words"
)

// Portable is [Settings] in a form that can be published as JSON, for a press in the browser.
type Portable struct {
	Plain    Settings // with no Words, and only a few letters of the Font
	Language string
	Words    json.RawMessage
}

// ErrNotPortable is the error for a script such as Arabic, whose letters change with their neighbours.
var ErrNotPortable = errors.New("the language cannot be set without the whole of its font")

// Portable returns what another press needs to print as this one does, given the settings that this one
// was made from. The owner's font may not be theirs to give away, so it is cut down to those letters
// of the site's own words that the built-in font lacks.
func (p *Press) Portable(settings Settings) (Portable, error) {

	font, ok := p.face.Excerpt(p.vocabulary() + " " + settings.Title + " " + settings.Imprint)
	if !ok {
		return Portable{}, ErrNotPortable
	}
	settings.Words, settings.Font = nil, font
	if p.logo == nil {
		settings.Logo = nil
	}
	lines, err := json.Marshal(p.words.Excerpt(printedTables...))
	return Portable{settings, p.words.Tag(), lines}, err
}

// Settings undoes [Press.Portable].
func (p Portable) Settings() (settings Settings, err error) {
	settings = p.Plain
	settings.Words, err = words.FromExcerpt(p.Language, p.Words)
	return settings, err
}
