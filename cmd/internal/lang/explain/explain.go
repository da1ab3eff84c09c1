// Package explain turns the solver's steps into what a player is told and shown. It chooses the
// sentences and fills their slots; the catalogue words them.
package explain

import (
	"reflect"
	"slices"
	"strings"

	"gridpress/cmd/internal/lang/phrase"
	"gridpress/engine/combo"
	"gridpress/engine/logic"
	"gridpress/engine/puzzle"
)

// A View is a step as hints and walkthroughs present it.
type View struct {
	Technique logic.Technique
	Sentences []phrase.Phrase // what the move's digit needs, to be joined with spaces
	Asides    []phrase.Phrase // the reasons that Sentences sum up or leave out

	Places  logic.Candidate // Digit is 0 where the step only strikes
	Strikes []logic.Note    // all that the step rules out
	Told    []logic.Note    // those of Strikes that Sentences name
	Pattern puzzle.Cells    // the cells that the reasoning is about
	Houses  puzzle.Houses   // the houses that it is about
	Cages   puzzle.Cells    // the cells of the other cages and digits that it counts
	Keys    []logic.Note    // the candidates that the reasoning depends on
	Links   []logic.Link
}

// Step explains a step in the position that it was found in.
func Step(p *puzzle.Puzzle, before *logic.Position, step *logic.Step) View {
	t := newTeller(p, before)
	t.step = step
	t.View = View{
		Technique: step.Technique, Places: step.Places, Strikes: t.stillNoted(step.Removes),
		Pattern: step.Pattern, Houses: step.Houses, Keys: t.stillNoted(step.Keys), Links: step.Links,
	}
	needed, others := partition(t.Strikes, among(step.Needed))
	if len(needed) == 0 {
		needed, others = others, nil
	}
	view := t.telling(needed)
	if len(others) > 0 && len(p.Cages) > 0 {
		more := t.telling(others)
		view.Asides = slices.Concat(view.Asides, newReasons(more.Sentences, view.Sentences), more.Asides)
	}
	return view
}

// telling explains some of the step's strikes.
func (t teller) telling(strikes []logic.Note) View {
	t.Told, t.untold = strikes, strikes
	t.tell()
	return t.View
}

// newReasons returns the sentences that have not been said, unless they only draw conclusions.
func newReasons(sentences, said []phrase.Phrase) []phrase.Phrase {
	sentences = slices.DeleteFunc(sentences, func(sentence phrase.Phrase) bool {
		return slices.ContainsFunc(said, func(other phrase.Phrase) bool { return other.Key == sentence.Key && reflect.DeepEqual(other, sentence) })
	})
	if !slices.ContainsFunc(sentences, func(sentence phrase.Phrase) bool { return !strings.HasPrefix(sentence.Key, "step.strike.") }) {
		return nil
	}
	return sentences
}

// Moves explains each step of each move of a solve from its start.
func Moves(p *puzzle.Puzzle, moves []logic.Move) [][]View {
	views := make([][]View, len(moves))
	position := logic.Start(p)
	for m, move := range moves {
		views[m] = make([]View, len(move.Steps))
		for i := range move.Steps {
			views[m][i] = Step(p, &position, &move.Steps[i])
			position.Apply(p, move.Steps[i])
		}
	}
	return views
}

// Text is the view's sentences as one value for the catalogue to word.
func (v *View) Text() phrase.List { return phrase.Joined(" ", v.Sentences...) }

// Name names a technique.
func Name(technique logic.Technique) phrase.Phrase { return phrase.New("technique." + technique.ID()) }

// Where is a sentence that points to a step and gives away no digit, and the cells that it names.
func Where(p *puzzle.Puzzle, step *logic.Step) (phrase.Phrase, puzzle.Cells) {
	n := names{p}
	switch {
	case aboutOneCage(step.Technique):
		return phrase.New("step.look.cage", "cage", n.cage(step.Cage)), p.Cages[step.Cage].Cells
	case step.Technique == logic.Contradiction:
		return phrase.New("step.look.cells", "cells", n.cells(cellsOf(step.Removes))), cellsOf(step.Removes)
	case step.Base != 0:
		return phrase.New("step.look.houses", "houses", n.houses(step.Base)), p.CellsIn(step.Base)
	case step.Houses != 0:
		return phrase.New("step.look.houses", "houses", n.houses(step.Houses)), p.CellsIn(step.Houses)
	}
	return phrase.New("step.look.cells", "cells", n.cells(step.Pattern)), step.Pattern
}

func aboutOneCage(technique logic.Technique) bool {
	switch technique {
	case logic.CageLastCell, logic.CageSets, logic.CageFit, logic.CageMustHold, logic.CageClaim, logic.CageConflict:
		return true
	}
	return false
}

// A teller puts one step's view together.
type teller struct {
	names
	View
	step   *logic.Step
	untold []logic.Note // those of Told that no sentence has named yet

	grid  *puzzle.Grid
	notes *combo.Candidates // of the empty cells
	peers *combo.Peers
}

func newTeller(p *puzzle.Puzzle, position *logic.Position) *teller {
	t := &teller{names: names{p}, grid: &position.Digits, notes: &position.Notes, peers: &p.Peers}
	if len(p.Cages) > 0 {
		t.peers = new(combo.Peers)
		combo.FindPeers(t.peers, p)
	}
	return t
}

func (t *teller) say(key string, slots ...any) {
	t.Sentences = append(t.Sentences, phrase.New(key, slots...))
}

// seen returns the placed digits that a cell sees.
func (t *teller) seen(cell int) puzzle.Digits { return t.grid.DigitsIn(t.peers[cell]) }

// candidates returns what an empty cell can still take, and nothing for a filled one.
func (t *teller) candidates(cell int) puzzle.Digits {
	if t.grid[cell] != 0 {
		return 0
	}
	return t.notes[cell] &^ t.seen(cell)
}

func (t *teller) stillNoted(notes []logic.Note) []logic.Note {
	kept, _ := partition(notes, func(note logic.Note) puzzle.Digits { return t.candidates(note.Cell) })
	return kept
}

func (t *teller) empty(cells puzzle.Cells) puzzle.Cells { return cells.Minus(t.grid.Filled()) }

func (t *teller) tell() {
	switch reason := t.step.Reason.(type) {
	case logic.Remainder:
		t.remainder(reason)
	case logic.Difference:
		t.difference(reason)
	case logic.OddOrEven:
		t.parity(reason)
	case logic.Conflict:
		t.conflict(reason)
	case logic.LeftOver:
		t.leftovers(reason)
	case logic.Colours:
		t.colouring(reason)
	case logic.LockedSets:
		t.lockedSets(reason)
	case logic.Chain:
		t.signChain(reason)
	case logic.Toward:
		t.toward(reason.Way)
	case logic.Crowd:
		t.signCrowd(reason)
	case logic.Refutation:
		t.refutation(reason)
	default:
		tellers[t.Technique](t)
	}
}

// tellers explains the techniques whose steps have no Reason of a type of their own.
var tellers = map[logic.Technique]func(*teller){
	logic.HiddenSingle: (*teller).hiddenSingle,
	logic.NakedSingle:  (*teller).nakedSingle,
	logic.Pointing:     (*teller).lockedCandidates,
	logic.Claiming:     (*teller).lockedCandidates,
	logic.Crossover:    (*teller).crossover,
	logic.NakedPair:    (*teller).nakedSubset,
	logic.NakedTriple:  (*teller).nakedSubset,
	logic.NakedQuad:    (*teller).nakedSubset,
	logic.HiddenPair:   (*teller).hiddenSubset,
	logic.HiddenTriple: (*teller).hiddenSubset,
	logic.HiddenQuad:   (*teller).hiddenSubset,
	logic.XWing:        (*teller).fish,
	logic.Swordfish:    (*teller).fish,

	logic.CageLastCell: (*teller).cageLastCell,
	logic.CageSets:     (*teller).cageFit,
	logic.CageFit:      (*teller).cageFit,
	logic.CageMustHold: (*teller).cageMustHold,
	logic.CageClaim:    (*teller).cageClaim,

	logic.Skyscraper:       (*teller).twoLinks,
	logic.Kite:             (*teller).twoLinks,
	logic.XYWing:           (*teller).wing,
	logic.XYZWing:          (*teller).wing,
	logic.WWing:            (*teller).wWing,
	logic.AlternatingChain: (*teller).chain,
}
