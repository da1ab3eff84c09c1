//go:build !js

// Package content holds the built-in Markdown pages.
package content

import "embed"

// Pages are the pages that every site has unless it writes its own. They are named, so that a
// page which someone adds to this folder for their own site is not taken for one of them.
//
//go:embed about.md combinations.md difficulty.md techniques.md rules/*.md
var Pages embed.FS

// Survey holds the measurements of 4×4 Killer that the difficulty page charts. `make survey`
// refreshes them.
//
//go:embed survey/*.json
var Survey embed.FS

// Languages holds for each built-in language a catalogue of sentences and a folder of translated pages.
//
//go:embed languages
var Languages embed.FS
