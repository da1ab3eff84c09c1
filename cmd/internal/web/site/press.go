package site

import (
	"fmt"

	"gridpress/cmd/internal/days/config"
	"gridpress/cmd/internal/print/typeset"
)

func (s *Site) pressSettings() (typeset.Settings, error) {
	brand, err := s.layouts.brand()
	if err != nil {
		return typeset.Settings{}, err
	}
	settings := typeset.Settings{Title: s.settings.Title, Paper: s.settings.Paper, Font: s.settings.Font, Words: s.words, Imprint: s.settings.Imprint}
	if brand.Logo != nil {
		settings.Logo = brand.Logo.file
	}
	return settings, nil
}

func (s *Site) portablePress() (typeset.Portable, error) {
	settings, err := s.pressSettings()
	if err != nil {
		return typeset.Portable{}, err
	}
	return s.press.Portable(settings)
}

func (s *Site) newPress() (*typeset.Press, error) {
	settings, err := s.pressSettings()
	if err != nil {
		return nil, err
	}
	p, err := typeset.New(settings)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", config.File, err)
	}
	return p, nil
}
