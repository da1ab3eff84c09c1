export CGO_ENABLED = 0

.PHONY: dist release cldr build binary serve test bench lint survey practice bundles engine clean

# With the sample seed, this is a demonstration that stores no day.
build: binary
	bin/gridpress build --demo

binary:
	go build -trimpath -ldflags "$$(.release/stamp)" -o bin/gridpress ./cmd/gridpress

serve: binary
	bin/gridpress serve

# Property tests try the same cases each time. RAPID_SEED=0 tries new ones.
export RAPID_SEED ?= 1
test:
	export GRIDPRESS_SKIPS=$$(mktemp); go test -trimpath -timeout 20m ./...; \
		status=$$?; sort -u $$GRIDPRESS_SKIPS; rm $$GRIDPRESS_SKIPS; exit $$status

# Reproduces docs/performance.md. BENCH picks some rows, as in: make bench BENCH=Generate/killer
BENCH = .
bench: binary
	go test -p 1 -run '^$$' -bench '$(BENCH)' -benchtime 1x -timeout 0 ./cmd/internal/dev/bench
	go test -run '^$$' -bench '$(BENCH)' -benchtime 80x ./cmd/internal/dev/browsertest

lint:
	golangci-lint run

# Measures the 4×4 Killers that the difficulty page charts. Each file is named after its cage sizes.
survey: binary
	for file in content/survey/*.json; do \
		bin/gridpress survey --kind killer --size 4 --cages $$(basename $$file .json) --attempts 4000 --seed guide --json > $$file || exit; \
	done

# Finds the boards that need rare techniques, and the drills, again where a change to the solver has
# spoilt them; "make test" says when. It takes about twenty minutes.
practice:
	go run ./cmd/internal/dev/findpractice needs
	go run ./cmd/internal/dev/findpractice drills

# Both write files that are committed. Run bundles after changing a script, and engine after
# changing the Go code that runs in browsers; "make test" says when.
bundles:
	go run ./cmd/internal/dev/prebuild bundles

engine:
	go run ./cmd/internal/dev/prebuild engine
	go run ./cmd/internal/dev/prebuild bundles

# Builds the release archives, the .deb and their checksums in dist/, with GoReleaser.
GORELEASER = STAMP="$$(.release/stamp)" VERSION="$$(sed -n 's/^const version = "\(.*\)"/\1/p' cmd/internal/base/release/release.go)" goreleaser release --clean
dist:
	$(GORELEASER) --snapshot

# The same from a tag, published as a release of the repository.
release:
	$(GORELEASER)

# Takes every language's list and date patterns from Node's copy of CLDR.
cldr:
	node cmd/internal/lang/words/cldr.mjs > cmd/internal/lang/words/cldr.tsv

# The stored days in content/days are never cleaned: they are the site's archive.
clean:
	rm -rf bin dist
	git clean -qfdX public
