// Command findpractice searches for the boards and positions that Practice keeps in the source:
// "needs" writes engine/kind/needs.txt, and "drills" writes course/drills.txt from boards made by
// that. Each keeps what still holds and searches only for the rest, so empty a file to start afresh.
// Run it from the repository's top, through "make practice".
package main

import (
	"log"
	"os"
	"strings"
)

func main() {
	log.SetFlags(0)
	var path string
	var lines []string
	var err error
	switch strings.Join(os.Args[1:], " ") {
	case "needs":
		path = "engine/kind/needs.txt"
		lines, err = findNeeds()
	case "drills":
		path = "cmd/internal/batch/course/drills.txt"
		lines, err = findDrills()
	default:
		log.Fatal("usage: findpractice needs|drills")
	}
	if err == nil {
		err = os.WriteFile(path, []byte(strings.Join(lines, "\n")+"\n"), 0o644)
	}
	if err != nil {
		log.Fatal(err)
	}
}
