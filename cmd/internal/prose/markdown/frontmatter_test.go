package markdown

import (
	"strings"
	"testing"
	"time"

	"gridpress/cmd/internal/base/civil"
)

func TestADraftIsKnownHoweverItIsWritten(t *testing.T) {
	for _, front := range []string{
		"---\nlast edited: 2 Jan\ndraft: true\n---",
		"---\ntitle = \"Answers\"\ndraft = true\n---",
		"+++\ndraft: true\n+++",
		"---\npublished: false\n---", "---\npublish: No\n---", "---\nstatus: Draft\n---", "---\nprivate: true\n---",
		"---toml\ndraft = true\n---", "--- yaml\ndraft: true\n---", "-----\ndraft: true\n----", "—\ndraft: true\n—", "–––\ndraft: true\n–––",
		"\ufeff\ufeff\u200b---\u00a0\ndraft: true\n---\u00a0",
		"  ---\n  draft: true\n  ---",
		"---\n\n# for June\n\ntitle: A\n\ndraft: true\n\n---",
		"{\n  \"title\": \"A\",\n  \"params\": {\n  },\n  \"draft\": true\n}",
		"---\n{\"draft\": true}\n---", "---json\n{\n\t\"draft\": true\n}\n---",
		"+++\ntitle = 'A'\n[params]\nauthor = 'B'\ndraft = true\n+++",
		"---\n[params]\ndraft = true\n---",
		"---\nparams:\n  draft: true\n---",
		"---\nDraft: true\ndraft: false\n---",
		"---\nhidden: &yes true\ndraft: *yes\n---",
		"---\ndraft:\n  - true\n---",
		"---\nsummary: |\n  One\n  ---\n  Two\ndraft: true\n---",
		"---\n\"größe (cm)\": 3\ndraft: true\n---",
	} {
		for _, ending := range []string{"\n", "\r\n", "\r"} {
			if d, err := Read("a.md", []byte(strings.ReplaceAll(front+"\nSECRET", "\n", ending))); err != nil || !d.Draft {
				t.Errorf("%q is no draft: %v", front, err)
			}
		}
	}
}

func TestFrontMatterThatCannotBeReadStopsTheBuild(t *testing.T) {
	for _, front := range []string{
		"draft: true", "Title: A\nStatus: draft", "title: A\ndate: 2099-01-01\n---", "date: 2099-01-01\n---", "Title: A\nDate: 2099-01-01\n",
		"# Answers\n\n---\ndraft: true\n---", "# Answers\n---\ndate: 2099-01-01\n---", "<!-- vim: tw=80 -->\n---\npublished: false\n---",
		"```yaml\ndraft: true\n```", "<!--\ndraft: true\n-->", "<!-- draft: true -->", "--\ndraft: true\n--", "***\ndraft = true\n***", "\\---\ndraft: true\n\\---",
		"---\ntitle: A\n---\n---\ndraft: true\n---", "---\ntitle: A\ndraft = true\n---", "---\ndraft = true # see: below\ntitle = A\n---",
		"---\ndraft: [true, false]\n---", "---\ndraft: “true”\n---", "{\"draft\": true}",
	} {
		if d, err := Read("a.md", []byte(front+"\nSECRET")); err == nil || !strings.HasPrefix(err.Error(), "a.md: ") {
			t.Errorf("%q gave %+v, %v", front, d, err)
		}
	}
}

func TestTextIsNotTakenForFrontMatter(t *testing.T) {
	for _, text := range []string{
		"---\n\nA rule above.\n\nTip: bring a pencil.\n\n---", "---\nhttps://example.org/\n---", "---\n# Heading\n---",
		"+++ News: we have moved +++", "Date: 5 June\nPlace: the hall", "# Fair\n\nDate: 2099-06-05", "Draft: the first one is due in May.", "Write `draft: true` at the top.",
		"# Help\n\n```\n---\ntitle: A\ndraft: true\n---\n```", "Heading\n---\nTitle: none",
	} {
		if d, err := Read("a.md", []byte(text)); err != nil || d.Draft || string(d.body) != text {
			t.Errorf("%q gave %+v, %v", text, d, err)
		}
	}
}

func TestADatedPageIsHeldUntilItsDay(t *testing.T) {
	day := civil.New(2027, time.June, 1)
	heldUntil := func(fields string, today civil.Date) (civil.Date, error) {
		d, err := Read("a.md", []byte("---\n"+fields+"\n---\n"))
		if err != nil {
			t.Fatal(err)
		}
		return d.HeldUntil(today)
	}
	for _, fields := range []string{
		"date: 2027-06-01", "Date: '2027-6-1'", "date: 2027-06-01T23:30:00-08:00", "date: 2027-06-01 09:00:00 +0100", "date: 2027/06/01", "date: 01.06.2027",
		"date: June 1st, 2027", "date: Tuesday, 1 june 2027 at 9:00", "date = 2027-06-01", "date = 2027-06-01T08:00:00Z", "date = 2027-06-01T08:00:00",
		"date: 2020-01-01\npublishDate: 2027-06-01", "date: 2099-01-01\npublish_date: 2027-06-01", "published: 2027-06-01", "published: true\ndate: 2027-06-01",
	} {
		before, err := heldUntil(fields, day-1)
		if on, _ := heldUntil(fields, day); err != nil || before != day || on != 0 {
			t.Errorf("%q is held until %q, and on its day until %q: %v", fields, before, on, err)
		}
	}
	for fields, readable := range map[string]bool{"date:": true, "date: Spring 2026": true, "date: 1/6/2027": false, "date: soon": false, "date: 2027-02-30": false, "published: nope": false} {
		if until, err := heldUntil(fields, day); until != 0 || (err == nil) != readable {
			t.Errorf("%q gave %q, %v", fields, until, err)
		}
	}
}

func TestFoldedTextIsInNoPreview(t *testing.T) {
	for _, source := range []string{
		"<details><summary>Answer</summary>\n\n# SECRET\n\nSECRET\n\n</details>\n\nShown.",
		"<DETAILS open>\n<details><p>SECRET</p></details>\n<p>SECRET</p></DETAILS>\n\nShown.",
		"Shown. <details>SECRET</details>",
		"Shown.\n\n<details>\n\n# SECRET",
	} {
		if page := render(t, source); page.Description != "Shown." || strings.Contains(page.Title, "SECRET") || !strings.Contains(string(page.HTML), "SECRET") {
			t.Errorf("%q gave %+v", source, page)
		}
	}
}

func FuzzFrontMatter(f *testing.F) {
	for _, seed := range []string{"---\na: &x [*x]\nb: *x\n---\n", "+++\n[a]\nb = 1\n+++", "{\n\"date\": \"1 May\"\n}", "text\n```\ndraft: true\n```"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, source string) {
		d, err := Read("a.md", []byte(source))
		if err != nil {
			return
		}
		if until, _ := d.HeldUntil(civil.New(2027, time.June, 1)); until != 0 && until.Time().Year() < 2027 {
			t.Errorf("it is held until %s", until)
		}
	})
}
