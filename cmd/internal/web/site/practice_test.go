package site

import (
	"io/fs"
	"regexp"
	"slices"
	"strings"
	"testing"

	"gridpress/engine/kind"
	"gridpress/engine/logic"
	"gridpress/templates"
)

// practicePages renders the guide and Practice, which no day changes.
func practicePages(t *testing.T, s *Site) map[string]string {
	files := slices.DeleteFunc(s.Fixed(), func(f File) bool { return f.Path != "techniques/"+indexFile && f.Path != "rules/killer/"+indexFile })
	return renderAll(t, append(files, s.practiceFiles()...))
}

func TestEachSectionOfTheGuideLeadsToDrillsWhateverKindsArePublished(t *testing.T) {
	for language, kinds := range map[string][]*kind.Kind{"en": kind.Default(), "de": {kind.Jigsaw}, "fr": {kind.Keisan}, "es": kind.All()} {
		chosen := settings()
		chosen.Language, chosen.Kinds = language, kinds
		files := practicePages(t, must(New(chosen, folder(nil), start))(t))
		for _, technique := range logic.Techniques() {
			_, section, _ := strings.Cut(files["techniques/"+indexFile], `<h3 id="`+technique.ID()+`"`)
			section, _, _ = strings.Cut(section, "<h3 ")
			link := regexp.MustCompile(`href="\.\./(practice/[\w-]+/` + technique.ID() + `/)#`).FindStringSubmatch(section)
			if link == nil || files[link[1]+indexFile] == "" || !strings.Contains(files[practiceFolder+indexFile], link[1]) {
				t.Errorf("%s, %s: the section on %s leads to %q", language, kinds, technique.ID(), link)
			}
		}
		for _, k := range kind.All() {
			wantIn(t, files, practiceFolder+indexFile, `data-track="`+k.ID+`"`, slices.Contains(kinds, k))
		}
		wantIn(t, files, "rules/killer/"+indexFile, `href="../../play/#fresh=killer&amp;needs=innie-outie"`, true)
	}
}

func TestPracticeCanBeLeftOutOrReplaced(t *testing.T) {
	short := settings()
	short.Menu = []string{"archive", "techniques"}
	for _, files := range []map[string]string{build(t, short, nil, 1), build(t, settings(), map[string]string{"content/practice.md": "# Our practice night"}, 1)} {
		for path, text := range files {
			isOurs := strings.Contains(text, "data-practice") || strings.Contains(text, `class="practise"`) || strings.Contains(text, `class="lessons"`)
			if strings.HasPrefix(path, practiceFolder+"killer") || strings.HasSuffix(path, ".html") && isOurs {
				t.Errorf("%s is of Practice, or leads to it", path)
			}
		}
	}
}

func TestTheFinishKnowsTheOrderOfTechniques(t *testing.T) {
	script := string(must(fs.ReadFile(templates.Files, "assets/offer.js"))(t))
	var want []string
	for _, technique := range logic.Techniques() {
		want = append(want, technique.ID())
	}
	if got := strings.Fields(strings.Split(script, "`")[1]); !slices.Equal(got, want) {
		t.Errorf("offer.js lists %s, want %s", got, want)
	}
}
