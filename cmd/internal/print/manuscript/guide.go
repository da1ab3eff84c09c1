package manuscript

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"gridpress/cmd/internal/lang/words"
	"gridpress/cmd/internal/print/typeset"
	"gridpress/cmd/internal/prose/diagram"
	"gridpress/cmd/internal/render/typeface"
	"gridpress/content"
	"gridpress/engine/kind"
	"gridpress/engine/logic"
)

const guideFile = "techniques.md"

// A Guide is the site's page of techniques, read for printing.
type Guide struct {
	Setting
	whole   typeset.Part
	links   map[int][]string // the addresses that each paragraph links to
	English bool             // as there is none in the book's language
}

// ReadGuide reads the page that a site in the source folder would show in the book's language.
func (s Setting) ReadGuide(source fs.FS) (*Guide, error) {
	tag := s.Words.Tag()
	base, _, _ := strings.Cut(tag, "-")
	g, diagrams := &Guide{Setting: s}, map[string]*diagram.Diagram{}
	original, _ := content.Pages.ReadFile(guideFile)
	// Each version replaces those before it, and may show their diagrams.
	for i, version := range []struct {
		files fs.FS
		name  string
	}{
		{content.Pages, guideFile}, {content.Languages, path.Join("languages", base, guideFile)},
		{source, path.Join("content", guideFile)}, {source, path.Join(words.Folder, base, guideFile)}, {source, path.Join(words.Folder, tag, guideFile)},
	} {
		file, err := fs.ReadFile(version.files, version.name)
		if errors.Is(err, fs.ErrNotExist) || i > 0 && string(file) == string(original) {
			continue
		} else if err != nil {
			return nil, err
		}
		r, err := s.read(version.name, file, maps.Clone(diagrams), func(name string) ([]byte, error) {
			return fs.ReadFile(version.files, path.Join(path.Dir(version.name), name))
		})
		if err != nil {
			return nil, err
		}
		if len(r.parts) > 1 {
			return nil, fmt.Errorf("%s: a guide has one # heading and no --- line, so that it can be cut down to a book's techniques", version.name)
		}
		maps.Copy(diagrams, r.diagrams)
		g.whole, g.links, g.English = r.parts[0], r.links, i == 0 && base != "en"
	}
	return g, nil
}

// A section is a heading and the paragraphs up to the next, by their places in the guide.
type section struct {
	anchor     string
	first, end int
	tier       *section // the ## section that a technique comes under
	kept       bool
}

// For returns the guide with only some techniques, and with a table of the entries' Killer cages.
func (g *Guide) For(needed map[logic.Technique]bool, entries []typeset.Entry) typeset.Part {
	wanted := map[string]bool{} // has every technique's ID
	for _, technique := range logic.Techniques() {
		wanted[technique.ID()] = needed[technique]
	}
	// On paper, a link leads nowhere if it is to another page of the site or to a technique that is left out.
	leadsNowhere := func(address string) bool {
		anchor, here := strings.CutPrefix(address, "#")
		kept, isTechnique := wanted[anchor]
		return !here && isWithinSite(address) || isTechnique && !kept
	}
	part := typeset.Part{Title: g.whole.Title}
	inGreys := g.greys()
	for _, s := range g.sections(wanted) {
		for i := s.first; i < s.end && s.kept; i++ {
			paragraph := g.whole.Paragraphs[i]
			explains := s.tier != nil && i == s.first+1
			if explains || !slices.ContainsFunc(g.links[i], leadsNowhere) {
				paragraph.Spans = inGreys(paragraph.Spans)
				part.Paragraphs = append(part.Paragraphs, paragraph)
			}
		}
	}
	part.Paragraphs = slices.Concat(g.introduceOtherKinds(part.Paragraphs, entries), g.cageTables(entries))
	return part
}

// introduceOtherKinds names the kind in the caption of each diagram whose kind the book lacks, and
// puts those kinds' rules first, since the book has them nowhere else.
func (g *Guide) introduceOtherKinds(paragraphs []typeset.Paragraph, entries []typeset.Entry) []typeset.Paragraph {
	catalogue, inBook, others := g.catalogue(), map[*kind.Kind]bool{}, map[*kind.Kind]bool{}
	for _, e := range entries {
		inBook[e.Kind] = true
	}
	for i, p := range paragraphs {
		if p.Diagram != nil && !inBook[p.Diagram.Kind] {
			others[p.Diagram.Kind] = true
			label := typeface.Span{Text: catalogue.Say("guide.example", "kind", catalogue.Kind(p.Diagram.Kind)) + " ", Style: typeface.Bold}
			paragraphs[i].Spans = append([]typeface.Span{label}, p.Spans...)
		}
	}
	if len(others) == 0 {
		return paragraphs
	}
	opening := []typeset.Paragraph{{Spans: []typeface.Span{{Text: catalogue.Say("guide.otherKinds")}}}}
	for _, k := range kind.All() {
		if others[k] {
			gist := catalogue.Say("cover.gist", "kind", catalogue.Kind(k), "gist", catalogue.Say("gist."+k.ID))
			opening = append(opening, typeset.Paragraph{Depth: 1, Marker: "•", Spans: []typeface.Span{{Text: gist}}})
		}
	}
	return append(opening, paragraphs...)
}

// catalogue returns the words of the language that the guide is in.
func (g *Guide) catalogue() *words.Catalogue {
	if g.English {
		return words.English()
	}
	return g.Words
}

// sections keeps the wanted techniques, the tiers that they stand in or link to, and every ##
// section that holds no technique. What comes before the first heading is the site's list of contents.
func (g *Guide) sections(wanted map[string]bool) (all []*section) {
	var tier *section
	linked := map[string]bool{}
	for i, paragraph := range g.whole.Paragraphs {
		s := &section{anchor: paragraph.Anchor, first: i}
		if kept, isTechnique := wanted[s.anchor]; isTechnique {
			if tier == nil {
				tier = new(section)
			}
			s.tier, s.kept, tier.kept, all = tier, kept, false, append(all, s)
		} else if paragraph.Heading == 2 {
			s.kept, tier, all = true, s, append(all, s)
		}
		if len(all) > 0 {
			last := all[len(all)-1]
			last.end = i + 1
			for _, address := range g.links[i] {
				linked[address] = linked[address] || last.kept && last.tier != nil
			}
		}
	}
	for _, s := range all {
		if s.tier != nil && (s.kept || linked["#"+s.tier.anchor]) {
			s.tier.kept = true
		}
	}
	return all
}

// greys returns what rewords a text for diagrams in black alone: "the blue box" becomes "the light
// grey box".
func (g *Guide) greys() func([]typeface.Span) []typeface.Span {
	capital := func(word string) string {
		letters := []rune(word)
		return string(unicode.ToUpper(letters[0])) + string(letters[1:])
	}
	inPrint := map[string]string{}
	for pair := range strings.SplitSeq(g.catalogue().Say("guide.greys"), ";") {
		colour, grey, _ := strings.Cut(pair, "=")
		if colour, grey = strings.TrimSpace(colour), strings.TrimSpace(grey); colour != "" && grey != "" {
			inPrint[capital(colour)] = capital(grey)
			inPrint[colour] = grey // last, as a German noun has its capital in mid-sentence too
		}
	}
	word := regexp.MustCompile(`\pL+`)
	return func(spans []typeface.Span) []typeface.Span {
		spans = slices.Clone(spans)
		for i := range spans {
			spans[i].Text = word.ReplaceAllStringFunc(spans[i].Text, func(found string) string { return cmp.Or(inPrint[found], found) })
		}
		return spans
	}
}

// cageTables gives the combinations for the largest grid that has Killer cages, if any has.
func (g *Guide) cageTables(entries []typeset.Entry) []typeset.Paragraph {
	size, mostCells := 0, 0
	for _, e := range entries {
		for _, cage := range e.Puzzle.Cages {
			if cage.Distinct {
				size, mostCells = max(size, e.Puzzle.Size), max(mostCells, cage.Cells.Count())
			}
		}
	}
	if mostCells < 2 {
		return nil
	}
	return append([]typeset.Paragraph{
		{Heading: 2, Spans: []typeface.Span{{Text: g.Words.Say("guide.combinations"), Style: typeface.Bold}}},
		{Spans: []typeface.Span{{Text: g.Words.Say("guide.combinationsAbout", "size", size)}}},
	}, g.combinations(size, mostCells)...)
}
