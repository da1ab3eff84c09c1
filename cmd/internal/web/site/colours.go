package site

import (
	"fmt"
	"image/color"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/tdewolff/parse/v2"
	"github.com/tdewolff/parse/v2/css"

	"gridpress/cmd/internal/render/palette"
)

const (
	themeStyles  = "styles/theme.css"
	customStyles = "styles/custom.css"

	// inTheDark opens the dark theme's rules in each built-in style sheet.
	inTheDark = "@media screen and (prefers-color-scheme: dark)"
)

// applyColours writes the site's colours into its style sheets, and returns those colours. A colour
// that the settings leave alone is taken from custom.css, if that sets it.
func applyColours(templates map[string]string, choice palette.Choice) palette.Choice {
	custom, usual := readVariables(templates[customStyles]), palette.Default()
	if accent, err := palette.Parse(custom.always["--accent"]); err == nil && choice.Accent == usual.Accent {
		choice.Accent = accent
	}
	if paper, err := palette.Parse(custom.always["--paper"]); err == nil && choice.Background == usual.Background {
		choice.Background = paper
	}
	if choice != usual {
		templates[themeStyles] += fmt.Sprintf("\n@media screen { :root { %s} }\n%s { :root { %s} }\n",
			declarations(variablesOf(choice.Theme())), inTheDark, declarations(variablesOf(choice.Dark())))
	}
	if choice.Theme().IsDark {
		for name, source := range templates {
			if path.Ext(name) == ".css" && name != customStyles {
				templates[name] = strings.ReplaceAll(source, inTheDark, "@media screen")
			}
		}
		return choice
	}
	templates[customStyles] += custom.keepDark(readVariables(joinStyles(templates)).dark)
	templates[customStyles] += forSelfDarkeningBrowsers(readVariables(joinStyles(templates)).dark)
	return choice
}

// forSelfDarkeningBrowsers returns rules that give the dark theme to a browser that darkens pages
// itself. It darkens backgrounds but not drawings, so grids would be black on black. It claims to
// prefer light pages and cannot be told to stop, but its default colour for text is white.
func forSelfDarkeningBrowsers(dark map[string]string) string {
	return `
@property --default-ink { syntax: "<color>"; inherits: true; initial-value: #000; }
@media screen and (prefers-color-scheme: light) and (forced-colors: none) {
  :root { --default-ink: CanvasText; }
  @container style(--default-ink: #fff) { body { color: var(--ink); ` + declarations(dark) + `} }
}
`
}

func variablesOf(t palette.Theme) map[string]string {
	variables := map[string]string{}
	for name, value := range map[string]color.RGBA{
		"paper": t.Paper, "sheet": t.Sheet, "rule": t.Rule,
		"ink": t.Ink, "muted": t.Muted, "accent": t.Accent, "pen": t.Pen, "right": t.Right, "wrong": t.Wrong,
		"selected-tint": t.SelectedTint, "cage-tint": t.CageTint, "peer-tint": t.PeerTint,
		"same-tint": t.SameTint, "right-tint": t.RightTint, "wrong-tint": t.WrongTint,
	} {
		variables["--"+name] = palette.Hex(value)
	}
	return variables
}

func declarations(variables map[string]string) string {
	var out strings.Builder
	for _, name := range slices.Sorted(maps.Keys(variables)) {
		out.WriteString(name + ": " + variables[name] + "; ")
	}
	return out.String()
}

// pageVariables are the variables that a style sheet sets for the whole page, by name.
type pageVariables struct {
	always map[string]string // outside any @media
	dark   map[string]string // for visitors who prefer dark pages
}

func readVariables(sheet string) pageVariables {
	v := pageVariables{map[string]string{}, map[string]string{}}
	if !strings.Contains(sheet, "--") {
		return v
	}
	var atRules []string // those that are open, such as "@media print"
	wholePage := false
	for parser := css.NewParser(parse.NewInputString(sheet), false); ; {
		part, _, name := parser.Next()
		var text strings.Builder
		for _, token := range parser.Values() {
			text.Write(token.Data)
		}
		switch rest := strings.ToLower(strings.TrimSpace(text.String())); part {
		case css.ErrorGrammar:
			if !parser.HasParseError() {
				return v
			}
		case css.BeginAtRuleGrammar:
			atRules = append(atRules, strings.ReplaceAll(rest, " ", ""))
		case css.EndAtRuleGrammar:
			atRules = atRules[:max(0, len(atRules)-1)]
		case css.BeginRulesetGrammar:
			wholePage = slices.ContainsFunc(strings.Split(rest, ","), func(selector string) bool {
				return slices.Contains([]string{":root", "html", "body"}, strings.TrimSpace(selector))
			})
		case css.CustomPropertyGrammar:
			switch value := strings.TrimSpace(strings.TrimSuffix(strings.TrimSpace(text.String()), "!important")); {
			case wholePage && len(atRules) == 0:
				v.always[string(name)] = value
			case wholePage && strings.Contains(strings.Join(atRules, " "), "prefers-color-scheme:dark"):
				v.dark[string(name)] = value
			}
		default:
		}
	}
}

// keepDark returns a rule that restores the dark value of each variable that custom.css sets outside
// any @media. Otherwise white paper would get the dark theme's pale ink.
func (v pageVariables) keepDark(dark map[string]string) string {
	restored := map[string]string{}
	for name := range v.always {
		if value := dark[name]; value != "" {
			restored[name] = value + " !important"
		}
	}
	if len(restored) == 0 {
		return ""
	}
	return "\n" + inTheDark + " { :root, body { " + declarations(restored) + "} }\n"
}
