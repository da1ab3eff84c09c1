//go:build js

// Wasm is the press that assets/press-worker.js runs for the page print/make/.
package main

import (
	"syscall/js"

	"gridpress/cmd/internal/web/bridge"
	"gridpress/cmd/internal/web/pack"
)

func main() {
	maker := pack.Maker{Progress: func(puzzlesMade int) { js.Global().Call("report", puzzlesMade) }}
	bridge.Serve(bridge.Calls{"make": bridge.MayFail(maker.Make)})
}
