// Prebuild makes the files that are committed because "go install" runs no generator: the
// scripts' bundles and the browser's engine. Run it from the repository's root.
package main

import (
	"log"
	"os"
)

func main() {
	log.SetFlags(0)
	jobs := map[string]func() error{"bundles": writeBundles, "engine": writeEngine}
	if len(os.Args) != 2 || jobs[os.Args[1]] == nil {
		log.Fatal("usage: prebuild bundles|engine")
	}
	if err := jobs[os.Args[1]](); err != nil {
		log.Fatal(err)
	}
}
