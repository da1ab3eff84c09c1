package cli

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"gridpress/cmd/internal/base/civil"
	"gridpress/cmd/internal/batch/deal"
	"gridpress/cmd/internal/days/archive"
	"gridpress/cmd/internal/days/config"
	"gridpress/cmd/internal/days/schedule"
	"gridpress/cmd/internal/print/book"
	"gridpress/cmd/internal/print/bookfiles"
	"gridpress/cmd/internal/print/typeset"
	"gridpress/engine/kind"
)

const (
	answersEndWith = "-answers"
	symbolsUsage   = "`what` stands for the digits, in kinds with no arithmetic: digits, letters or shapes"
)

type bookFlags struct {
	orderFlags
	given func(flag string) bool

	site *schedule.Project // set if the puzzles are a site's days

	bookfiles.Inputs
	from, to civil.Date
	exclude  []string

	book                          typeset.Book // the flags that need no more reading
	title, paper, stock, chapters string
	out, answers, save, cover     string
	keepOrder, binding, worksheet bool
}

func bookCommand() *cobra.Command {
	f := bookFlags{orderFlags: orderFlags{deal.Request{Sizes: []int{9}, Count: 12}}}
	cmd := &cobra.Command{
		Use:   "book [FILE] --out F.pdf",
		Short: "Make a PDF booklet, paperback or set of worksheets",
		Long: `Make a PDF book of puzzles, easiest first and each only once, with rules and answers.
It is a booklet for a home printer, unless --binding makes it the inside of a paperback, or
--worksheet makes it loose sheets for a class.

The puzzles come from one of:
  FILE            in any format that 'gridpress solve' reads; standard input when it is -,
                  or absent with no other source
  --from, --to    a site's stored days, which --kind, --size and --difficulty can narrow;
                  --source alone takes them all, from the site's start up to today
  --kind, --size, --difficulty, --count, --seed
                  fresh boards; the first three take lists, such as easy,medium

In a site's folder, or with --source, the title, paper, font and language default to the site's.

These boards are offered:
` + kind.Offers(),
		Example: `  gridpress book --kind killer,keisan --difficulty easy,medium --count 40 --out book.pdf
  gridpress book --from 2027-01-01 --to 2027-01-31 --difficulty easy --large-print --out january.pdf
  gridpress book --kind killer --difficulty easy,medium,hard --count 200 --binding --paper 6x9in \
      --title "Killer Sudoku 2" --front front.md --guide --hints --cover two-cover.pdf \
      --exclude one.jsonl --save two.jsonl --out two.pdf
  gridpress book --kind keisan --size 4 --difficulty easy --ops + --count 120 --per-page 4 \
      --worksheet --answers separate --title "Class 4" --out class.pdf`,
		Args: oneFile,
		RunE: f.makeBook,
	}
	flags := cmd.Flags()
	f.given = flags.Changed
	f.register(cmd, "the `number` of fresh boards, shared evenly between the kinds, sizes and difficulties")
	flags.StringVar(&f.Source, "source", ".", "the site's `folder`")
	flags.Var(&f.from, "from", "the first stored `date` (default the site's start)")
	flags.Var(&f.to, "to", "the last stored `date` (default the latest, up to today)")
	flags.StringArrayVar(&f.exclude, "exclude", nil, "a `file` of puzzles to leave out; give it again for more")
	flags.StringVar(&f.out, "out", "", "the `file` to write, ending in .pdf")
	flags.StringVar(&f.save, "save", "", "a `file` to write the book's puzzles to, as JSON lines")
	flags.StringVar(&f.title, "title", "", "the `text` on the title page (default the site's, or \"Puzzle Book\")")
	flags.StringVar(&f.book.Author, "author", "", "the `name` under the title")
	flags.StringArrayVar(&f.Front, "front", nil, "a Markdown `file` of opening pages; give it again for more")
	flags.StringVar(&f.paper, "paper", "", "the page's `size`: a4, letter, a5, or one like 6x9in or 148x210mm (default the site's, or a4)")
	flags.StringVar(&f.Font, "font", "", "a .ttf or .otf `file`, for letters that the built-in font lacks")
	flags.StringVar(&f.answers, "answers", "back", "`where` the answers go: back, none, separate (F"+answersEndWith+".pdf) or a file ending in .pdf")
	flags.IntVar(&f.book.PerPage, "per-page", 0, "the `number` of puzzles on a page: 1, 2, 4 or 6 (default 2, or 1 in large print or where 2 are too small)")
	flags.BoolVar(&f.book.LargePrint, "large-print", false, "set cage clues and rules at 14 pt or more")
	flags.BoolVar(&f.keepOrder, "keep-order", false, "keep the order of the file or the days")
	flags.BoolVar(&f.binding, "binding", false, "set the inside of a paperback, for print on demand")
	flags.BoolVar(&f.worksheet, "worksheet", false, "set loose, numbered sheets with lines for a name and date")
	flags.StringVar(&f.book.Subtitle, "subtitle", "", "the `text` under the title")
	flags.StringArrayVar(&f.Back, "back", nil, "a Markdown `file` of closing pages; give it again for more")
	flags.BoolVar(&f.Guide, "guide", false, "add a chapter on the techniques that these puzzles need")
	flags.BoolVar(&f.book.Hints, "hints", false, "add a hint or two for each puzzle, before the answers")
	flags.StringVar(&f.chapters, "chapters", "", "`what` the puzzles are grouped by: difficulty or kind (default difficulty, unless --keep-order mixes them)")
	flags.IntVar(&f.book.AnswersPerPage, "answers-per-page", 0, "the `number` of answers on a page (default as many as suit the type)")
	flags.Var(&f.book.Symbols, "symbols", symbolsUsage)
	flags.BoolVar(&f.book.NoLabels, "no-labels", false, "print no difficulty")
	flags.StringVar(&f.cover, "cover", "", "a `file` to write a paperback's cover to, ending in .pdf")
	flags.StringVar(&f.stock, "stock", "white", "a paperback's `paper`, which sets its spine and its most pages: white or cream")
	flags.StringVar(&f.Blurb, "blurb", "", "the `text` on the back of the cover (default a description of the book)")
	addLanguageFlag(cmd, &f.Language)
	return cmd
}

func (f *bookFlags) makeBook(_ *cobra.Command, args []string) error {
	paceHeap(bookGrowth, anyMemory)
	layout, err := f.layout()
	if err != nil {
		return usageError{err}
	}
	gather, err := f.chooseSource(args)
	if err != nil {
		return usageError{err}
	}
	if err := f.checkOutputs(args); err != nil {
		return err
	}
	f.NeedsSite = f.anyGiven("source", "from", "to")
	job, err := bookfiles.Open(book.Choices{Fresh: f.Request, Press: typeset.Settings{Title: f.title, Paper: f.paper}, Layout: layout, KeepOrder: f.keepOrder}, f.Inputs)
	if err != nil {
		return err
	}
	printNotices(job.Warnings)
	protect := func(job *bookfiles.Job) error { return protectComingDays(f.Source, args, f.outputs(), job.Puzzles()) }
	for _, stage := range []func(*bookfiles.Job) error{f.readExcluded, gather, protect, arrange, f.write} {
		if err := stage(job); errors.As(err, new(book.ChoiceError)) {
			return usageError{err}
		} else if err != nil {
			return err
		}
	}
	return nil
}

// layout returns an empty book in the style that the flags ask for.
func (f *bookFlags) layout() (typeset.Book, error) {
	b := f.book
	if f.binding {
		b.Format = typeset.Paperback
	} else if f.worksheet {
		b.Format = typeset.Worksheets
	}
	var known, knownStock, knownChapters bool
	b.Stock, knownStock = map[string]typeset.Stock{"white": typeset.White, "cream": typeset.Cream}[strings.ToLower(f.stock)]
	b.Chapters, knownChapters = map[string]typeset.Chapters{"": typeset.WhereInOrder, "difficulty": typeset.ByDifficulty, "kind": typeset.ByKind}[strings.ToLower(f.chapters)]
	if b.Answers, known = map[string]typeset.Answers{"back": typeset.AtTheBack, "none": typeset.LeftOut}[strings.ToLower(f.answers)]; !known {
		b.Answers = typeset.Separate
	}
	_, paperErr := typeset.ParsePaper(f.paper)
	switch _, err := outFormat(f.out, ".pdf"); {
	case err != nil:
		return b, err
	case f.given("per-page") && !slices.Contains(typeset.PerPage(), b.PerPage):
		return b, fmt.Errorf("--per-page is %d: choose from 1, 2, 4 or 6", b.PerPage)
	case !known && f.answersFile() == "":
		return b, fmt.Errorf("--answers is %q: choose from back, separate or none, or name a file ending in .pdf", f.answers)
	case f.given("paper") && paperErr != nil:
		return b, fmt.Errorf("--paper: %w", paperErr)
	case f.binding && f.worksheet:
		return b, errors.New("--binding makes a paperback and --worksheet makes loose sheets: choose one")
	case !knownStock:
		return b, fmt.Errorf("--stock is %q: choose from white or cream", f.stock)
	case !knownChapters:
		return b, fmt.Errorf("--chapters is %q: choose from difficulty or kind", f.chapters)
	case f.given("answers-per-page") && b.AnswersPerPage < 1:
		return b, fmt.Errorf("--answers-per-page is %d, but must be at least 1", b.AnswersPerPage)
	case f.anyGiven("cover", "stock") && !f.binding:
		return b, errors.New("--cover and --stock are for a paperback: add --binding")
	case f.given("cover") && !strings.EqualFold(filepath.Ext(f.cover), ".pdf"):
		return b, errors.New("give --cover the name of a file to write, ending in .pdf")
	case f.given("blurb") && f.cover == "":
		return b, errors.New("--blurb is for the back of a cover: add --cover")
	}
	return b, nil
}

// answersFile is empty unless the answers are separate.
func (f *bookFlags) answersFile() string {
	switch extension := filepath.Ext(f.out); {
	case strings.EqualFold(f.answers, "separate"):
		return strings.TrimSuffix(f.out, extension) + answersEndWith + extension
	case strings.EqualFold(filepath.Ext(f.answers), ".pdf"):
		return f.answers
	}
	return ""
}

func (f *bookFlags) outputs() []string {
	return slices.DeleteFunc([]string{f.out, f.answersFile(), f.save, f.cover}, func(path string) bool { return path == "" })
}

// checkOutputs runs before the work, so that a slip costs neither a file nor a wait.
func (f *bookFlags) checkOutputs(args []string) error {
	days, _ := filepath.Glob(filepath.Join(f.Source, archive.Folder, "*", "*.json"))
	plans, _ := filepath.Glob(filepath.Join(f.Source, archive.PlannedFolder, "*", "*.json"))
	if err := protectInputs(f.outputs(), slices.Concat(args, f.Front, f.Back, f.exclude, days, plans, []string{f.Font, filepath.Join(f.Source, config.File)})); err != nil {
		return err
	}
	if f.save != "" && f.Seed != "" && !f.given("seed") { // these puzzles can be in no list yet
		if err := bookfiles.CheckSave(f.save, nil); err != nil {
			return err
		}
	}
	if strings.EqualFold(f.answers, "separate") {
		if old, err := os.ReadFile(f.answersFile()); err == nil && !typeset.IsAnswerBook(old) {
			return fmt.Errorf("%s exists, and is not the answers to an earlier book: move it, or replace it with --answers %[1]s", f.answersFile())
		}
	}
	return nil
}

func (f *bookFlags) anyGiven(flags ...string) bool { return slices.ContainsFunc(flags, f.given) }

// chooseSource returns what gathers the puzzles, or says why the flags name no one source.
func (f *bookFlags) chooseSource(args []string) (func(*bookfiles.Job) error, error) {
	stored, fresh := f.anyGiven("from", "to"), f.anyGiven("count", "seed", "hidden-ops", "ops", "needs", "givens")
	chosen := f.anyGiven("kind", "size", "difficulty")
	stored = stored || f.given("source") && len(args) == 0 && !fresh && !chosen
	switch {
	case len(args) > 0 && (stored || fresh || chosen):
		return nil, errors.New("give one source of puzzles: FILE, or --from and --to, or --kind and --difficulty")
	case stored && fresh:
		return nil, errors.New("--count, --seed, --needs, --givens, --ops and --hidden-ops are for fresh boards: leave them out, or leave out --from and --to")
	case f.given("from") && f.given("to") && f.to < f.from:
		return nil, fmt.Errorf("--from %s is after --to %s", f.from, f.to)
	case stored:
		if !f.given("size") {
			f.Sizes = nil // the default is for fresh boards
		}
		wanted, err := f.Filter()
		return func(job *bookfiles.Job) error { return f.gatherDays(job, wanted) }, err
	case fresh || chosen:
		f.pickSeed()
		return f.gatherFresh, nil
	default:
		return func(job *bookfiles.Job) error { return gatherFile(job, args) }, nil
	}
}

func (f *bookFlags) readExcluded(job *bookfiles.Job) error {
	for _, path := range f.exclude {
		in, err := openInput([]string{path})
		if err != nil {
			return fmt.Errorf("--exclude: %w", err)
		}
		count, err := job.ExcludeFile(in.entries())
		if err := errors.Join(err, in.Close()); err != nil {
			return fmt.Errorf("--exclude %s, %w", in.name, err)
		}
		if count == 0 {
			fmt.Fprintf(os.Stderr, "gridpress: --exclude %s holds no puzzle, so it leaves none out\n", in.name)
		}
	}
	return nil
}

func gatherFile(job *bookfiles.Job, args []string) error {
	in, err := openInput(args)
	if err != nil {
		return err
	}
	defer in.Close()
	entries, err := bookfiles.Collect(in.entries())
	if len(entries) == 0 {
		return cmp.Or(err, in.errEmpty())
	}
	bar := newProgress("Grading", len(entries))
	err = job.AddFile(in.name, entries, bar.step)
	if bar.finish(); err == nil {
		reportLeftOut(job, in.name)
	}
	return err
}

func (f *bookFlags) gatherDays(job *bookfiles.Job, wanted func(kind.Board) bool) error {
	days, err := (&siteFlags{source: f.Source}).days()
	if err != nil {
		return err
	}
	f.site = &days.Project
	dates, err := bookfiles.Days(days.Dates(), f.from, f.to, job.Settings.Start, days.Today)
	if err != nil {
		return err
	}
	bar := newProgress("Reading", len(dates))
	err = job.AddDays(dates, days.Day, days.Today, wanted, bar.step)
	bar.finish()
	if printNotices(job.Prizes); err == nil {
		reportLeftOut(job, dateRange(dates[0], dates[len(dates)-1]))
	}
	return err
}

func (f *bookFlags) gatherFresh(job *bookfiles.Job) error {
	bar := newProgress("Generating", f.Count)
	err := job.Deal(bar.step)
	bar.finish()
	if len(job.NotOffered) > 0 {
		fmt.Fprintf(os.Stderr, "gridpress: left out what is not offered: %s\n", kind.Join(job.NotOffered))
	}
	return err
}

func reportLeftOut(job *bookfiles.Job, source string) {
	if job.Repeats > 0 {
		fmt.Fprintf(os.Stderr, "gridpress: left out %s in %s\n", counted(job.Repeats, "repeated puzzle"), source)
	}
	if job.Excluded > 0 {
		fmt.Fprintf(os.Stderr, "gridpress: left out %s in %s\n", counted(job.Excluded, "excluded puzzle"), source)
	}
}

func arrange(job *bookfiles.Job) error {
	bar := newProgress("Solving", len(job.Entries))
	job.Study(bar.step)
	bar.finish()
	return job.Arrange()
}

// write makes every file before it writes any.
func (f *bookFlags) write(job *bookfiles.Job) error {
	printed, err := job.Print()
	if err != nil {
		return err
	}
	paths, files := []string{f.out}, [][]byte{printed.PDF}
	summary := fmt.Sprintf("Wrote %s to %s", counted(len(job.Entries), "puzzle"), f.out)
	if printed.Answers != nil {
		paths, files = append(paths, f.answersFile()), append(files, printed.Answers)
		summary += " and the answers to " + f.answersFile()
	}
	summary += ".\nIt has " + counted(printed.Pages, "page")
	if printed.Filler > 0 {
		summary += fmt.Sprintf(", with %s for notes, as fewer cannot be bound", counted(printed.Filler, "page"))
	}
	if f.cover != "" {
		wrap, err := job.Cover()
		if err != nil {
			return err
		}
		paths, files = append(paths, f.cover), append(files, wrap.PDF)
		summary += ".\nIts cover is in " + f.cover + ": " + wrap.Dimensions()
	}
	if f.save != "" {
		list := bookfiles.JSONLines(job.Book.Entries)
		if err := bookfiles.CheckSave(f.save, list); err != nil {
			return err
		}
		paths, files = append(paths, f.save), append(files, list)
		summary += ".\nIts puzzles are saved in " + f.save
	}
	if f.site != nil {
		notices, err := job.Pin(*f.site)
		if printNotices(notices); err != nil {
			return err
		}
	}
	for i, path := range paths {
		if err := writeOut(path, files[i]); err != nil {
			return err
		}
	}
	fmt.Println(summary + ".")
	if f.Seed != "" {
		fmt.Printf("For the same puzzles again, give --seed %q\n", f.Seed)
	}
	return nil
}
