package book

import (
	"errors"
	"os/exec"
	"regexp"
	"testing"

	"gridpress/cmd/internal/batch/deal"
	"gridpress/cmd/internal/dev/testtool"
	"gridpress/cmd/internal/print/typeset"
)

func TestMake(t *testing.T) {
	c := Choices{
		Fresh:  deal.Request{Kinds: []string{"classic", "killer"}, Sizes: []int{6}, Difficulties: []string{"easy"}, Count: 5, Seed: "s"},
		Layout: typeset.Book{Format: typeset.Worksheets, Answers: typeset.Separate},
	}
	steps := 0
	printed, err := Make(c, func() { steps++ })
	pages := testtool.SavePDF(t)(printed.PDF, err).Pages()
	if steps != 5 || len(pages) != 3 || printed.Pages != 3 || !typeset.IsAnswerBook(printed.Answers) || len(printed.FirstPage.Marks) == 0 {
		t.Errorf("%d steps gave %d pages, counted as %d", steps, len(pages), printed.Pages)
	}
	if err := Check(c); err != nil {
		t.Error(err)
	}
	c.Layout.LargePrint, c.Layout.PerPage = true, 6
	if err := Check(c); !errors.As(err, new(ChoiceError)) {
		t.Errorf("six to a page in large print: %v", err)
	}
}

// Whatever this package imports goes to the browser.
func TestItImportsNoMarkdownAndNoSite(t *testing.T) {
	list, err := exec.Command("go", "list", "-deps", ".").Output()
	if found := regexp.MustCompile(`goldmark|cobra|internal/(days|prose|web)/\w+`).Find(list); err != nil || found != nil {
		t.Errorf("it imports %s (%v)", found, err)
	}
}
