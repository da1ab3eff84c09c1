package cli

import (
	"cmp"
	"errors"
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"gridpress/cmd/internal/days/config"
	"gridpress/cmd/internal/print/book"
	"gridpress/cmd/internal/print/typeset"
)

// A bookJob is a book in the making.
type bookJob struct {
	*bookFlags
	settings config.Settings
	press    *typeset.Press
	shelf    *book.Shelf
	book     typeset.Book
}

// prepare reads everything but the puzzles.
func (j *bookJob) prepare(cmd *cobra.Command) (err error) {
	untitled := "site.untitled"
	j.settings, err = config.Load(j.source)
	if errors.Is(err, config.ErrNoSite) && !j.anyGiven("source", "from", "to") {
		j.settings, err = config.Defaults(), nil
		untitled = map[bool]string{false: "book.untitled", true: "book.untitledSheets"}[j.worksheet]
	}
	if err != nil {
		return err
	}
	catalogue, err := loadLanguage(cmd, cmp.Or(j.language, j.settings.Language), j.source)
	if err != nil {
		return err
	}
	settings := typeset.Settings{
		Title: cmp.Or(j.title, j.settings.Title, catalogue.Say(untitled)),
		Paper: cmp.Or(j.paper, j.settings.Paper), Font: j.settings.Font, Words: catalogue,
	}
	if j.font != "" {
		if settings.Font, err = os.ReadFile(j.font); err != nil {
			return fmt.Errorf("--font: %w", err)
		}
	}
	if j.press, err = typeset.New(settings); err != nil {
		return fmt.Errorf("%w (--title and --font stand in for a site's settings)", err)
	}
	if j.book.Author, err = j.press.Face().Printable(j.author); err != nil {
		return fmt.Errorf("--author: %w", err)
	}
	for _, path := range j.front {
		file, err := os.ReadFile(path)
		if err != nil {
			return fmt.Errorf("--front: %w", err)
		}
		pages, err := book.Front(path, file, j.press.Face(), catalogue.Tag())
		if err != nil {
			return fmt.Errorf("--front %w", err)
		}
		j.book.Front = append(j.book.Front, pages...)
	}
	return j.readExcluded()
}

// fit returns the job's book with some entries in it.
func (j *bookJob) fit(entries []typeset.Entry) (typeset.Book, error) {
	if len(entries) == 0 {
		return j.book, errors.New("--exclude leaves no puzzle to print")
	}
	b := j.book
	if b.Entries = entries; !j.keepOrder {
		typeset.SortEasiestFirst(entries)
	}
	b, err := book.Fit(j.press, b)
	if err != nil {
		return b, usageError{err}
	}
	return b, nil
}

// write makes every file before it writes any.
func (j *bookJob) write() error {
	pages, err := j.press.Book(j.book)
	if err != nil {
		return err
	}
	paths, files := []string{j.out}, [][]byte{pages}
	summary := fmt.Sprintf("Wrote %s to %s", counted(len(j.book.Entries), "puzzle"), j.out)
	if j.book.Answers == typeset.Separate {
		answers, err := j.press.AnswerBook(j.book)
		if err != nil {
			return err
		}
		paths, files = append(paths, j.answersFile()), append(files, answers)
		summary += " and the answers to " + j.answersFile()
	}
	extent := j.press.Extent(j.book)
	summary += ".\nIt has " + counted(extent.Pages, "page")
	if extent.Filler > 0 {
		summary += fmt.Sprintf(", of which %d are for notes, as fewer cannot be bound", extent.Filler)
	}
	if j.save != "" {
		paths, files = append(paths, j.save), append(files, book.JSONLines(j.book.Entries))
		summary += ".\nIts puzzles are saved in " + j.save
	}
	for i, path := range paths {
		if err := writeOut(path, files[i]); err != nil {
			return err
		}
	}
	fmt.Println(summary + ".")
	if j.seed != "" {
		fmt.Printf("For the same puzzles again, give --seed %q\n", j.seed)
	}
	return nil
}
