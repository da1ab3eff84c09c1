//go:build js

// Wasm offers package play to assets/engine-worker.js, as the global function "answer".
package main

import (
	"math"
	"syscall/js"

	"gridpress/cmd/internal/web/play"
)

func main() {
	js.Global().Set("answer", js.FuncOf(func(_ js.Value, args []js.Value) any { return answer(value{args[0]}) }))
	select {}
}

// answer returns nil for a question that the scripts should never ask.
func answer(request value) any {
	if hint := request.field("hint"); hint.Truthy() {
		answer, err := play.Hint(&play.Question{
			Puzzle: hint.field("puzzle").clues(), Tier: hint.field("tier").number(), Cell: hint.field("cell").number(),
			Digits: hint.field("digits").text(), RuledOut: list(hint.field("ruledOut"), value.number),
		})
		if err != nil {
			return nil
		}
		return answer
	}
	if open := request.field("open"); open.Truthy() {
		clues := open.clues()
		return play.Open(&clues)
	}
	return play.Read(request.field("read").text())
}

// A value may be anything that was pasted as JSON. Where it has the wrong type it reads as
// something that package play refuses.
type value struct{ js.Value }

func (v value) field(name string) value {
	if v.Type() != js.TypeObject {
		return value{}
	}
	return value{v.Get(name)}
}

func (v value) text() string {
	if !v.Truthy() {
		return ""
	}
	return v.String()
}

func (v value) number() int {
	if v.Type() != js.TypeNumber || v.Float() != math.Trunc(v.Float()) || math.Abs(v.Float()) > 1<<53 {
		return -1
	}
	return v.Int()
}

func list[T any](v value, read func(value) T) []T {
	if !v.InstanceOf(js.Global().Get("Array")) {
		return nil
	}
	items := make([]T, v.Length())
	for i := range items {
		items[i] = read(value{v.Index(i)})
	}
	return items
}

func (v value) clues() play.Clues {
	return play.Clues{
		Kind: v.field("kind").text(), Size: v.field("size").number(), Givens: v.field("givens").text(), Regions: v.field("regions").text(),
		Cages: list(v.field("cages"), func(cage value) play.Cage {
			return play.Cage{Cells: list(cage.field("cells"), value.number), Op: cage.field("op").text(), Target: cage.field("target").number()}
		}),
	}
}
