//go:build js

// Wasm is the engine that assets/engine-worker.js runs. A script's ask({hint: question}) reaches
// the call named "hint".
package main

import (
	"gridpress/cmd/internal/web/bridge"
	"gridpress/cmd/internal/web/play"
)

func main() {
	bridge.Serve(bridge.Calls{
		"drill":   bridge.MayFail(play.Drill),
		"explain": bridge.MayFail(play.Explain),
		"fresh":   bridge.Of(play.Fresh),
		"hint":    bridge.MayFail(play.Hint),
		"open":    bridge.Of(play.Open),
		"read":    bridge.Of(play.Read),
	})
}
