package cli

import (
	"os"
	"runtime/debug"
)

// How far the heap may grow between collections, as a percentage of what is kept. Most commands
// keep a few megabytes and discard many, so at Go's usual 100 a sixth of their time would go on
// collecting, and a quarter of a build's. With more, fresh memory costs a short run more than it saves.
const (
	usualGrowth = 400
	bookGrowth  = 100 // a book keeps all its pages

	buildMemory = 128 << 20
	anyMemory   = -1 // which leaves Go's limit as it is
)

// paceHeap gives way to Go's own variables.
func paceHeap(growth int, memory int64) {
	if os.Getenv("GOGC")+os.Getenv("GOMEMLIMIT") == "" {
		debug.SetGCPercent(growth)
		debug.SetMemoryLimit(memory)
	}
}
