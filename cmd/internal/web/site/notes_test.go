package site

import (
	"encoding/xml"
	"strings"
	"testing"
)

func TestANoteIsOnItsDayAndInTheFeed(t *testing.T) {
	s := must(New(settings(), folder(map[string]string{
		"content/Notes/2027-1-30.markdown": "Send **entries** to [the club](../club.md) ![Elm Mill](mill.png) [gone](gone.md)",
		"content/notes/mill.png":           "mill",
		"content/notes/2027-01-31.md":      "SECRET ![a](later.png)",
		"content/notes/2027-02-01.md":      "---\ndate: 2027-01-30\n---\nComing up.",
		"content/notes/2027-02-02.md":      "---\ndate: 2027-01-30\n---\nSECRET ![a](later.png)",
		"content/notes/later.png":          "SECRET",
		"content/notes/reading.md":         "# An ordinary page",
		"content/club.md":                  "# Club",
	}), start))(t)
	files := renderAll(t, listFiles(t, s, calendar(1)))
	var feed atomFeed
	must(0, xml.Unmarshal([]byte(files[feedPath]), &feed))(t)
	files[feedPath] = feed.Entries[0].Content.Text
	for file, root := range map[string]string{"2027-01-30/" + indexFile: "../", indexFile: "", feedPath: baseURL} {
		wantIn(t, files, file, `<strong>entries</strong> to <a href="`+root+`club/">the club</a> <img src="`+root+`notes/mill.png"`, true)
		wantIn(t, files, file, "Coming up.", false)
	}
	wantIn(t, files, "notes/mill.png", "mill", true)
	wantIn(t, files, "2027-02-01/"+indexFile, "Coming up.", true)
	wantIn(t, files, "notes/reading/"+indexFile, "An ordinary page", true)
	for file, text := range files {
		if strings.Contains(text, "SECRET") || strings.HasPrefix(file, "notes/2027") {
			t.Errorf("%s is published", file)
		}
	}
	if len(s.warnings) != 1 || !strings.Contains(s.warnings[0], `line 1: "gone.md" leads nowhere`) {
		t.Errorf("the warnings are %q", s.warnings)
	}
}

func TestADatedCorrectionUpdatesItsFeedEntry(t *testing.T) {
	s := must(New(settings(), folder(map[string]string{"content/notes/2027-01-30.md": "---\ndate: 2027-02-01\n---\nSorry."}), start+2))(t)
	var feed atomFeed
	must(0, xml.Unmarshal([]byte(renderAll(t, listFiles(t, s, calendar(3)))[feedPath]), &feed))(t)
	if entries := feed.Entries; entries[2].Updated != s.midnight(start+2) || entries[1].Updated != s.midnight(start+1) || feed.Updated != s.midnight(start+2) {
		t.Errorf("the feed was updated at %s, and its entries are %+v", feed.Updated, entries)
	}
}

func TestANoteThatIsNotShownIsWarnedOf(t *testing.T) {
	for want, files := range map[string]map[string]string{
		"its name does not end in .md":             {"content/notes/2027-01-30.md.txt": "Hello"},
		"templates/day.html has no {{.Data.Note}}": {"content/notes/2027-12-24.md": "Hello", "templates/day.html": "Mine"},
	} {
		if s := must(New(settings(), folder(files), start))(t); len(s.warnings) != 1 || !strings.Contains(s.warnings[0], want) {
			t.Errorf("got %q, want %s", s.warnings, want)
		}
	}
}

func TestAChangedNoteChangesOnlyItsOwnKey(t *testing.T) {
	with := func(text string) *Site {
		return must(New(settings(), folder(map[string]string{"content/notes/2027-01-30.md": text}), start))(t)
	}
	before, after := with("One."), with("Two.")
	if before.Fingerprint() != after.Fingerprint() || before.NoteKey(start) == after.NoteKey(start) || after.NoteKey(start+1) != "" || with(" \n").NoteKey(start) != "" {
		t.Error("a note must change its day's key, and neither another day's nor the fingerprint")
	}
}
