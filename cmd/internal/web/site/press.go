package site

import (
	"fmt"

	"gridpress/cmd/internal/days/config"
	"gridpress/cmd/internal/print/typeset"
)

func (s *Site) newPress() (*typeset.Press, error) {
	brand, err := s.layouts.brand()
	if err != nil {
		return nil, err
	}
	settings := typeset.Settings{Title: s.settings.Title, Paper: s.settings.Paper, Font: s.settings.Font, Words: s.words, Imprint: s.settings.Imprint}
	if brand.Logo != nil {
		settings.Logo = brand.Logo.file
	}
	p, err := typeset.New(settings)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", config.File, err)
	}
	return p, nil
}
