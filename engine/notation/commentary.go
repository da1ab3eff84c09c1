package notation

import (
	"fmt"
	"regexp"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/width"
)

// isComment reports whether a line is marked as no part of any puzzle.
func isComment(line string) bool {
	line = strings.TrimSpace(line)
	return strings.HasPrefix(line, "#") || strings.HasPrefix(line, "//") || strings.HasPrefix(line, "```")
}

func readComment(s *stream, next textLine) bool {
	if !isComment(next.text) {
		return false
	}
	s.skip(1)
	s.inRecords = false
	return true
}

var (
	tag        = regexp.MustCompile(`<[/!?]*[A-Za-z][^<>\[\]]*>|\[[^<>\[\]]*\]`)
	plainMarks = strings.NewReplacer("…", "...", "–", "-", "•", ".", "□", ".", "││", "|", "||", "|", "│", "|", "┃", "|", "║", "|", "&nbsp;", " ", "\u00a0", " ")
)

// plainText removes the tags of HTML and forums, such as <br> and [/code]. It also undoes what word
// processors make of three dots, and CJK keyboards of digits.
func plainText(line string) string {
	if len(line) == utf8.RuneCountInString(line) && !strings.ContainsAny(line, "<[|&") {
		return line
	}
	line = tag.ReplaceAllStringFunc(line, func(found string) string {
		if found[0] == '[' && !hasWord([]rune(found)) {
			return found
		}
		return ""
	})
	return plainMarks.Replace(width.Fold.String(line))
}

var (
	// Long runs that are no words: letters mixed with numbers, many digits and dots, or anything as long as a grid.
	codeRun     = regexp.MustCompile(`\w{70,}|[A-Za-z0-9+=%]{20,}|[0-9.]{14,}`)
	codeContent = regexp.MustCompile(`\d\D+\d+\D+\d|\d{24}|.{70}`)
	notCode     = regexp.MustCompile(`^([0-9a-f]{32}|[0-9a-f]{40}|[0-9a-f]{64}|(\d+\.)+\d+)$`) // a hash or a version
)

// findCode returns the part of a line that may be a puzzle in some other notation, or "" for a
// line that could be a title.
func findCode(line string) string {
	const shortestUnbroken = 40
	if len(line) >= shortestUnbroken && !strings.ContainsAny(line, " \t,;<") && !strings.Contains(line, "://") && strings.ContainsAny(line, "0123456789") {
		return line
	}
	for _, run := range codeRun.FindAllString(line, -1) {
		if codeContent.MatchString(run) && !notCode.MatchString(run) {
			return run
		}
	}
	return ""
}

// foreignFormats are those that we know by name but do not read.
var foreignFormats = []struct {
	name      string
	sign      *regexp.Regexp
	wholeFile bool // the sign opens the file, and nothing after it is worth reading
}{
	{"a PDF", regexp.MustCompile(`^%PDF-`), true},
	{"a Rich Text document", regexp.MustCompile(`^{\\rtf`), true},
	{"PostScript", regexp.MustCompile(`^%!PS`), true},
	{"a SudokuPad link", regexp.MustCompile(`(sudokupad\.app|app\.crackingthecryptic\.com)/\w`), false},
	{"an f-puzzles link", regexp.MustCompile(`f-puzzles\.com/\?`), false},
	{"a Penpa link", regexp.MustCompile(`penpa-edit/.*[?#]`), false},
	{"a puzz.link address", regexp.MustCompile(`puzz\.link/p\?|pzv\.jp/p`), false},
	{"a SumoCue code", regexp.MustCompile(`SumoCueV\d=`), false},
}

func readForeign(s *stream, next textLine) bool {
	if next.number > 1 && !strings.ContainsAny(next.text, "/=") {
		return false
	}
	for _, format := range foreignFormats {
		if (next.number == 1 || !format.wholeFile) && format.sign.MatchString(next.text) {
			s.emit(s.take().number, refuse(errFormat(format.name)))
			s.stopped = s.stopped || format.wholeFile
			return true
		}
	}
	return false
}

// errFormat is the error for a format that is known by name but not read.
func errFormat(name string) error {
	return fmt.Errorf("this is %s, which gridpress does not read%s", name, SeeHelp)
}
