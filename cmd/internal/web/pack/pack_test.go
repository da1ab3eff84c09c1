package pack

import (
	"bytes"
	"encoding/json"
	"errors"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"gridpress/cmd/internal/dev/testtool"
	"gridpress/cmd/internal/lang/words"
	"gridpress/cmd/internal/print/book"
	"gridpress/cmd/internal/print/typeset"
	"gridpress/engine/kind"
)

// published returns a site's press as the browser gets it.
func published(t *testing.T, settings typeset.Settings) (site typeset.Portable, err error) {
	t.Helper()
	press, err := typeset.New(settings)
	testtool.Must(t, err)
	portable, err := press.Portable(settings)
	if err != nil {
		return site, err
	}
	text, err := json.Marshal(portable)
	testtool.Must(t, errors.Join(err, json.Unmarshal(text, &site)))
	return site, nil
}

func makePack(t *testing.T, settings typeset.Settings, address string) Pack {
	t.Helper()
	site, err := published(t, settings)
	testtool.Must(t, err)
	pack, err := (&Maker{Progress: func(int) {}}).Make(Request{site, address})
	testtool.Must(t, err)
	return pack
}

func TestEveryPurposeIsTheBookOfItsChoicesInEveryLanguage(t *testing.T) {
	for _, language := range words.BuiltIn() {
		catalogue, err := words.Load(language, nil)
		testtool.Must(t, err)
		settings := typeset.Settings{Title: "Daily", Paper: "letter", Words: catalogue}
		for _, purpose := range Purposes() {
			address := "count=9&seed=one&" + purpose.Address // the first value of a field counts
			choices, err := parseChoices(address, settings)
			testtool.Must(t, err)
			want, err := book.Make(choices, func() {})
			testtool.Must(t, err)
			if got := makePack(t, settings, address); !bytes.Equal(got.PDF, want.PDF) || !bytes.Equal(got.Answers, want.Answers) || got.Pages != want.Pages {
				t.Errorf("%s in %s differs from the book", purpose.ID, language)
			}
		}
	}
}

func TestEveryOfferCanBePrintedLargeAndTooManyToAPageGiveWay(t *testing.T) {
	for _, offer := range Offers() {
		size, _ := json.Marshal(offer.Size)
		pack := makePack(t, typeset.Settings{}, "count=6&difficulty=easy&per-page=6&large-print=true&worksheet=true&kind="+offer.Kind+"&size="+string(size))
		hasCages := slices.ContainsFunc(kind.All(), func(k *kind.Kind) bool { return k.ID == offer.Kind && len(k.Ops) > 0 })
		if !slices.Contains(pack.Fitting, pack.PerPage) || offer.Size == 9 && hasCages && pack.PerPage == 6 {
			t.Errorf("%s at %s has %d to a page, where %v fit", offer.Kind, size, pack.PerPage, pack.Fitting)
		}
	}
}

func TestANewLayoutKeepsThePuzzles(t *testing.T) {
	site, err := published(t, typeset.Settings{})
	testtool.Must(t, err)
	const puzzles = "kind=classic&size=4&difficulty=easy&count=5&seed=one"
	var reports []int
	maker := Maker{Progress: func(made int) { reports = append(reports, made) }}
	for _, address := range []string{puzzles, puzzles + "&title=Owls&per-page=4"} {
		got, err := maker.Make(Request{site, address})
		testtool.Must(t, err)
		if !bytes.Equal(got.PDF, makePack(t, typeset.Settings{}, address).PDF) || !slices.Equal(reports, []int{1, 2, 3, 4, 5}) {
			t.Errorf("%s differs from a first pack, or its progress was %v", address, reports)
		}
	}
}

func TestWhatCannotBeMadeIsRefused(t *testing.T) {
	if got := makePack(t, typeset.Settings{}, Purposes()[0].Address+"&title=猫").Refusal; got != "make.refused.title" {
		t.Errorf("a letter that no font has gives %q", got)
	}
	if got := makePack(t, typeset.Settings{}, "kind=keisan&size=3&difficulty=easy&ops=/&count=200").Refusal; got != "make.refused.few" {
		t.Errorf("more puzzles than there are gives %q", got)
	}
	for _, address := range []string{"count=201", "count=many", "per-page=3", "symbols=runes"} {
		if _, err := parseChoices(address, typeset.Settings{}); err == nil {
			t.Errorf("%s was accepted", address)
		}
	}
}

func TestOnlyTheLettersThatASiteNeedsOfItsFontArePublished(t *testing.T) {
	font := testtool.SystemFont(t, "truetype/noto/NotoSansGeorgian-Regular.ttf")
	if site, err := published(t, typeset.Settings{Title: "Daily", Font: font}); err != nil || site.Plain.Font != nil {
		t.Errorf("a site in English published %d bytes of its font, %v", len(site.Plain.Font), err)
	}

	const georgian = "თავსატეხი"
	catalogue, err := words.Load("ka", fstest.MapFS{words.Folder + "/ka.toml": {Data: []byte("[kind]\nclassic = \"" + georgian + "\"")}})
	testtool.Must(t, err)
	settings := typeset.Settings{Title: "Daily", Font: font, Words: catalogue}
	site, err := published(t, settings)
	if err != nil || len(site.Plain.Font) > len(font)/10 {
		t.Errorf("published %d bytes of %d, %v", len(site.Plain.Font), len(font), err)
	}
	pages := testtool.SavePDF(t)(makePack(t, settings, "kind=classic&size=4&difficulty=easy&count=1").PDF, nil).Pages()
	if text := pages[0].Words.String(); !strings.Contains(text, georgian) {
		t.Errorf("the first page says %s", text)
	}

	font = testtool.SystemFont(t, "truetype/noto/NotoSansArabic-Regular.ttf")
	if _, err := published(t, typeset.Settings{Title: "ألغاز يومية", Font: font}); !errors.Is(err, typeset.ErrNotPortable) {
		t.Errorf("Arabic, whose letters join, gives %v", err)
	}
}
