package typeset

import (
	"image"
	"slices"

	"gridpress/cmd/internal/render/typeface"
)

func (l *layout) answersHeading() string {
	if l.Format == Worksheets {
		return l.words.Say("sheet.answerKey")
	}
	return l.words.Say("sheet.answers")
}

// answerSide is the least side at which a grid of some size has digits of some height.
func answerSide(size, digit int) int {
	const digitToCell = 660 // in thousandths
	return size * digit * typeface.Em / digitToCell
}

// answerPlaces has as many places as leave the digits of a grid of some size legible.
func (t *typography) answerPlaces(area image.Rectangle, size int) places {
	least, answers := answerSide(size, t.answerDigit), t.newPlaces(area, t.answerColumns, 1)
	for answers.columns > 1 && answers.side() < least {
		answers.columns--
	}
	for least = max(least, answers.side()*85/100); t.newPlaces(area, answers.columns, answers.rows+1).side() >= least; {
		answers.rows++
	}
	return answers
}

// An answerPlan says how every page of a book's answers is set.
type answerPlan struct {
	*typography
	columns, rows, count int
	legible              bool
}

// planAnswers fits the number that was chosen, or else as many as suit the book's type. Where a
// chosen number leaves no room for large print, the answers are in ordinary type.
func (l *layout) planAnswers(count int) answerPlan {
	const roomForCaption = 64 * pt
	size := slices.MaxFunc(l.Entries, func(a, b Entry) int { return a.Puzzle.Size - b.Puzzle.Size }).Puzzle.Size
	sample := l.newLeaf(1)
	sample.pageHeading("")
	if count == 0 {
		best := l.answerPlaces(sample.area, size)
		return answerPlan{l.typography, best.columns, best.rows, best.columns * best.rows, true}
	}
	t, best := *l.typography, l.largestPlaces(sample.area, count)
	if l.LargePrint && best.side() < max(answerSide(size, t.answerDigit), 2*roomForCaption) {
		t.least, t.small, t.caption = bookType.least, sheetType.small, sheetType.body
		best = t.largestPlaces(sample.area, count)
		t.answerDigit = max(bookType.answerDigit, min(t.answerDigit, best.side()*2/3/size))
	}
	return answerPlan{&t, best.columns, best.rows, count, best.side() >= max(roomForCaption, answerSide(size, bookType.answerDigit))}
}

// MostAnswersPerPage is the largest [Book.AnswersPerPage] at which a book's answers can be read.
func (p *Press) MostAnswersPerPage(b Book) (most int) {
	b.AnswersPerPage = 0
	for l := p.layOut(&b); l.planAnswers(most + 1).legible; {
		most++
	}
	return most
}

func (l *layout) withAnswers(leaves []leaf) []leaf {
	plan := l.planAnswers(l.AnswersPerPage)
	if !plan.legible {
		l.fault = ErrAnswersTooSmall
	}
	for first := 0; first < len(l.Entries); first += plan.count {
		from, to := first, min(first+plan.count, len(l.Entries))
		leaves = append(leaves, leaf{numbered: true, section: l.answersHeading(), draw: func(p *page) {
			if from == 0 {
				p.bookmark(l.answersHeading(), 0)
			}
			p.bookmark(l.words.Say("book.fromPuzzle", "number", from+1), 1)
			p.pageHeading(l.answersHeading())
			var panels []panel
			for i := from; i < to; i++ {
				panels = append(panels, l.answerPanel(i))
			}
			p.typography = plan.typography
			p.answers(p.newPlaces(p.area, plan.columns, plan.rows), panels)
		}})
		for i := from; i < to; i++ {
			l.answerPages[i] = len(leaves)
		}
	}
	return leaves
}

func (l *layout) answerPanel(i int) panel {
	n, page := panel{Entry: &l.Entries[i], number: i + 1}, l.puzzlePages[i]
	n.references = []string{l.words.Say("book.pageShort", "page", page)}
	if l.Format == Worksheets {
		n.references = []string{l.sheetName(i)}
	}
	if l.Answers == AtTheBack {
		n.target = page
	}
	return n
}

// answers sets solved grids.
func (p *page) answers(at places, panels []panel) {
	limits := p.limits
	limits.Digit = p.answerDigit
	for i, n := range panels {
		grid := at.square(i, at.side())
		if len(n.references) > 0 {
			p.oneLineCaption(grid, n)
		} else {
			p.oneLineCaption(grid, n, p.grade(n.Entry), p.size(n.Entry))
		}
		p.Grid(grid.Min, limits.Answer(p.face, n.Puzzle, n.Solution, grid.Dx()).In(p.symbols))
	}
}
