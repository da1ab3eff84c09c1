package logic

import (
	"slices"
	"sync"

	"gridpress/engine/combo"
	"gridpress/engine/puzzle"
)

// A mover finds moves. It runs the ladder's finders in listing mode, on copies of the position
// that the shown steps leave.
type mover struct {
	Solver
	maxTier      int
	prefer, last int // the cell that the player is at and the one filled last, or AnyCell

	shown   *journal
	blocked [puzzle.MaxSize + 1]puzzle.Cells // by digit: the cells that see it placed
	unfit   puzzle.Cells                     // those changed since their cages were fitted

	// What follows lasts for one move.
	base      stage // the position that the shown steps leave
	searching bool  // the fits are spareFits, and share their lists of sets with stages
	spareFits []combo.Fit
	fitPool   []combo.Fit
	setPool   []combo.Set
	notePool  []Note
	search    search
	script    []reasoned // the move's steps, until they are shown
}

var movers = sync.Pool{New: func() any { return new(mover) }}

// A stage is a position that the mover can go back to.
type stage struct {
	state
	fits []combo.Fit
}

// A lead is enough of a step to play it, and to find it again in another position.
type lead struct {
	technique Technique
	where     change // what its finder must look at
	removes   []Note
	places    Candidate
	weight    int
}

func (m *mover) start(p *puzzle.Puzzle, digits *puzzle.Grid, notes *combo.Candidates, maxTier, prefer int) {
	m.prepare(p)
	m.load(digits, notes)
	m.startJournal()
	m.shown, m.journal, m.causes, m.mode = m.journal, nil, nil, listing
	m.maxTier, m.prefer, m.last, m.unfit = maxTier, prefer, AnyCell, p.All
	m.spareFits = slices.Grow(m.spareFits[:0], len(m.fits))[:len(m.fits)]
	clear(m.blocked[:])
	for cell := range p.All.Minus(m.open).All() {
		m.blocked[m.grid[cell]] = m.blocked[m.grid[cell]].Or(m.peers[cell])
	}
}

// move plays and records the easiest move, if there is one, and returns its cost.
func (m *mover) move() (cost int, found bool) {
	m.fitPool, m.setPool, m.notePool = m.fitPool[:0], m.setPool[:0], m.notePool[:0]
	if single := m.easiestSingle(m.open); single.found() {
		found = m.writeScript(single)
	} else {
		found = m.scriptBeyondSingles()
	}
	if !found || m.fault.Kind != NoFault {
		return 0, false
	}
	return m.showScript(), true
}

// scriptBeyondSingles searches on a copy, and leaves the position as it was.
func (m *mover) scriptBeyondSingles() (found bool) {
	if m.fitCages(); m.fault.Kind != NoFault {
		return false
	}
	m.save(&m.base)
	fits := m.fits
	m.fits, m.searching, m.Impatient = m.spareFits, true, true
	best := m.searchMove()
	if !best.found() && m.maxTier == MaxTier {
		m.Impatient = false
		best = m.searchMove()
	}
	m.restore(&m.base)
	found = best.found() && m.writeScript(best)
	m.state, m.fits, m.unfit, m.searching = m.base.state, fits, puzzle.Cells{}, false
	return found
}

// save keeps a position whose cages are fitted.
func (m *mover) save(to *stage) {
	start := len(m.fitPool)
	m.fitPool = append(m.fitPool, m.fits...)
	to.state, to.fits = m.state, m.fitPool[start:]
}

func (m *mover) restore(from *stage) {
	m.state, m.unfit = from.state, puzzle.Cells{}
	copy(m.fits, from.fits)
}

// playLead plays a lead, or what is left of it, and returns what that changed.
func (m *mover) playLead(l lead) change {
	changed := &m.agenda.fresh[0]
	*changed = change{}
	if l.places.Digit != 0 {
		m.place(l.places.Cell, l.places.Digit)
	}
	for _, note := range l.removes {
		if digits := note.Digits & m.notes[note.Cell]; digits != 0 {
			m.remove(note.Cell, digits)
		}
	}
	m.unfit = m.unfit.Or(changed.cells)
	return *changed
}

// fitCages brings the fits up to date.
func (m *mover) fitCages() {
	for len(m.groups) > 0 && !m.unfit.Empty() {
		cage := int(m.cageOf[m.unfit.First()])
		m.unfit = m.unfit.Minus(m.groups[cage].Cells)
		if fit := &m.fits[cage]; m.searching {
			start := len(m.setPool)
			m.setPool = append(m.setPool, fit.Sets...)
			fit.Sets = slices.Clip(m.setPool[start:])
		}
		m.refit(cage)
	}
}

// find hands listen the steps that a technique has in what has changed, until it says to stop.
func (m *mover) find(technique Technique, changed change, listen func() bool) (stopped bool) {
	if technique.Tier() > 1 {
		m.fitCages()
	}
	m.agenda.todo[0], m.listen = changed, listen
	return m.fault.Kind == NoFault && finders[technique](&m.Solver, technique, &m.agenda.todo[0])
}

// findAt is find for the steps that are where a lead's was.
func (m *mover) findAt(technique Technique, l *lead, listen func() bool) {
	m.focus = l
	m.find(technique, l.where, listen)
	m.focus = nil
}

func (m *mover) everything() change {
	return change{m.puzzle.All, 1<<len(m.puzzle.Houses) - 1, m.puzzle.Digits()}
}

// newLead makes a lead of the step that a finder has put together.
func (m *mover) newLead() lead {
	step, start := &m.step, len(m.notePool)
	m.notePool = append(m.notePool, step.Removes...)
	l := lead{step.Technique, change{step.Pattern, step.Houses, 0}, m.notePool[start:], step.Places, m.weight()}
	for _, note := range step.Removes {
		l.where.digits |= note.Digits
	}
	return l
}
