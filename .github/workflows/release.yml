# Publishes the archives, the .deb and their checksums for a tag such as v1.2.3.
name: Release

on:
  push:
    tags: ["v[0-9]*"]

permissions:
  contents: write

jobs:
  release:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
        with:
          fetch-depth: 0

      # Only Go's major and minor version, so that the next step takes its latest patch. The file is
      # kept out of the checkout, which must stay clean.
      - run: sed -nE 's/^go ([0-9]+\.[0-9]+).*/\1/p' go.mod >"$RUNNER_TEMP/.go-version"

      - uses: actions/setup-go@v6
        with:
          go-version-file: ${{ runner.temp }}/.go-version
          check-latest: true

      - uses: goreleaser/goreleaser-action@v7
        with:
          version: "~> v2"
          install-only: true

      - run: make release
        env:
          GITHUB_TOKEN: ${{ secrets.GITHUB_TOKEN }}
