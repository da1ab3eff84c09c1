package play

import (
	"errors"
	"fmt"
	"strings"

	"gridpress/cmd/internal/lang/phrase"
	"gridpress/cmd/internal/render/gridmarks"
	"gridpress/cmd/internal/render/svg"
	"gridpress/engine/kind"
	"gridpress/engine/notation"
	"gridpress/engine/proof"
	"gridpress/engine/puzzle"
)

const (
	// Several times the length of any one puzzle, even as indented JSON.
	longestText = 80_000

	// Where the exact solver gives up. The hardest published Killers need fewer, and take a phone seconds.
	mostGuesses = 300_000
)

// Read is [Open] for pasted text, which must hold one puzzle.
func Read(text string) Answer {
	if len(text) > longestText {
		return refuse("play.refused.long")
	}
	var boards []kind.Board
	for entry := range notation.Split(strings.NewReader(strings.TrimPrefix(text, "\uFEFF"))) {
		board, err := entry.Parse()
		if err != nil {
			return refuseFor(err)
		}
		boards = append(boards, board)
	}
	switch len(boards) {
	case 0:
		return refuse("play.refused.nothing")
	case 1:
		return prove(boards[0])
	}
	return refuse("play.refused.many", "count", len(boards))
}

// Open proves and grades a puzzle. The answer has its "board" and "picture", or else a "refusal"
// from the catalogue. For text that cannot be read, "reason" adds the commands' message, in English.
func Open(clues *Clues) Answer {
	board, err := clues.board()
	if err != nil {
		return refuseFor(err)
	}
	return prove(board)
}

func prove(read kind.Board) Answer {
	p := read.Puzzle
	if p.IsFull() {
		return refuse("play.refused.full")
	}
	p.Cages = puzzle.InReadingOrder(p.Cages) // a saved game refers to cages by their place in this order
	board, err := proof.SolveWithin(kind.Board{Kind: read.Kind, Puzzle: p}, mostGuesses)
	if err != nil {
		return refuseFor(err)
	}
	board, _ = proof.Grade(board)
	return opened(keyOf(&board), &board)
}

func opened(key string, board *kind.Board) Answer {
	return Answer{"board": Describe(key, board), "picture": Picture(board.Puzzle)}
}

// Picture is the SVG of a bare puzzle.
func Picture(p *puzzle.Puzzle) string {
	return string(svg.File(gridmarks.New(p, gridmarks.Options{}), ""))
}

// keyOf names a board in browsers' storage. It must never change.
func keyOf(board *kind.Board) string {
	return fmt.Sprintf("play/%s/%08x", board.Kind.ID, uint32(board.Puzzle.Identity()))
}

func refuseFor(err error) Answer {
	if clash, ok := errors.AsType[*puzzle.ClashError](err); ok {
		cells := phrase.And(phrase.Cell(clash.Shape, clash.Cells[0]), phrase.Cell(clash.Shape, clash.Cells[1]))
		return refuse("play.refused.clash", "cells", cells, "digit", clash.Digit)
	}
	switch {
	case errors.Is(err, proof.ErrNoSolution):
		return refuse("play.refused.no-solution")
	case errors.Is(err, proof.ErrSeveral):
		return refuse("play.refused.several")
	case errors.Is(err, proof.ErrUndecided):
		return refuse("play.refused.undecided")
	}
	answer := refuse("play.refused.unreadable")
	answer["reason"] = strings.TrimSuffix(err.Error(), notation.SeeHelp)
	return answer
}

func refuse(key string, slots ...any) Answer {
	return Answer{"refusal": phrase.Plain(phrase.New(key, slots...))}
}
