package site

import (
	"html"
	"html/template"
	"regexp"
	"slices"
	"strings"

	"gridpress/engine/kind"
	"gridpress/engine/logic"
)

var nextHeading = regexp.MustCompile(`<h[23][ >]|$`)

// withPracticeLinks makes the guide lead to Practice. The links are added here, and are not in the
// Markdown, so that every translation has them and a site without Practice has none.
func (s *Site) withPracticeLinks(folder string, guide template.HTML) template.HTML {
	if !s.hasPractice() {
		return guide
	}
	text := string(guide)
	// add puts a link after a section's last picture, or else at its end.
	add := func(anchor, address, line string) {
		start := strings.Index(text, ` id="`+anchor+`"`)
		if start < 0 {
			return
		}
		end := start + nextHeading.FindStringIndex(text[start:])[0]
		if figure := strings.LastIndex(text[start:end], "</figure>"); figure >= 0 {
			end = start + figure + len("</figure>")
		}
		address = strings.Repeat("../", strings.Count(folder, "/")) + address
		text = text[:end] + `<p class="practise"><a class="button" href="` + html.EscapeString(address) + `">` + html.EscapeString(s.words.Say(line)) + "</a></p>" + text[end:]
	}
	switch folder {
	case "rules/killer/":
		add("your-first-hard-killer", freshAddress(kind.Killer, "needs", logic.InnieOutie.ID()), "practice.first-hard")
	case "techniques/":
		var linked []logic.Technique
		for _, t := range s.tracks() {
			for _, lesson := range t.lessons {
				if !slices.Contains(linked, lesson.Technique) {
					linked = append(linked, lesson.Technique)
					add(lesson.Technique.ID(), s.viewLesson(lesson, t).Path, "practice.this")
				}
			}
		}
	}
	return template.HTML(text)
}
