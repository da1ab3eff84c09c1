# Builds the site, commits the new days and deploys to GitHub Pages.
# It is one run because a push made with GITHUB_TOKEN starts no other workflow.
name: Nightly

env:
  GRIDPRESS_SOURCE: [[quote .Source]]
  GRIDPRESS_VERSION: [[quote .Version]] # to upgrade, put a newer tag or a whole commit hash here

on:
  schedule:
    # Off the hour, when GitHub is busiest. A late or dropped run does no harm: the next days are
    # published already.
    - cron: [[quote .Cron]]
      timezone: [[quote .Zone]]
  push:
    branches: [main, master]
  workflow_dispatch:

permissions:
  contents: write
  pages: write
  id-token: write

concurrency:
  group: nightly
  cancel-in-progress: false

jobs:
  publish:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v6
        with:
          # The branch as it is now, with any days that an earlier run stored while this one queued.
          ref: ${{ github.ref }}

      - name: Fetch gridpress
        run: |
          git init --quiet .gridpress-source
          git --git-dir .gridpress-source/.git fetch --quiet --depth 1 -- "$GRIDPRESS_SOURCE" "$GRIDPRESS_VERSION"
          git -C .gridpress-source checkout --quiet FETCH_HEAD
          # Only Go's major and minor version, so that the next step takes its latest patch.
          sed -nE 's/^go ([0-9]+\.[0-9]+).*/\1/p' .gridpress-source/go.mod >.go-version

      - uses: actions/setup-go@v6
        with:
          go-version-file: .go-version
          check-latest: true
          cache-dependency-path: .gridpress-source/go.sum

      - id: pages
        uses: actions/configure-pages@v6
[[- if .SampleSeed]]

      - name: Give a new site a seed of its own
        run: sed -i "s/^seed = \"[[.SampleSeed]]\"/seed = \"$(openssl rand -hex 16)\"/" content/site.toml
[[- end]]

      - name: Build
        env:
          PAGES_URL: ${{ steps.pages.outputs.base_url }}
        run: |
          make -C .gridpress-source binary
          # base_url in the settings wins. Pages may give its address as http, but serves https.
          .gridpress-source/bin/gridpress build --default-base-url "${PAGES_URL/#http:/https:}"
          rm -r public/.gridpress # the list of the site's files is not for visitors

      - uses: actions/cache@v5
        with:
          path: .gridpress-assets
          key: assets-${{ github.run_id }}-${{ github.run_attempt }}
          restore-keys: assets-

      - name: Keep the last deploy's styles and scripts, for pages that browsers have cached
        run: |
          mkdir -p .gridpress-assets
          mv .gridpress-assets "$RUNNER_TEMP/previous-assets"
          cp -R public/assets .gridpress-assets
          cp -R "$RUNNER_TEMP/previous-assets/." public/assets

      # Before the deploy, so that no day goes live unless it is safe in git. Even a run with no new
      # day commits, because Pages may ignore the next run's deploy if it is of the same commit.
      - name: Commit the new days
        run: |
          mkdir -p content/days
          git add --force content/days content/site.toml
          git config user.name "github-actions[bot]"
          git config user.email "41898282+github-actions[bot]@users.noreply.github.com"
          git commit --quiet --allow-empty --message "Publish $(date -u +%F)"
          git push

      - uses: actions/upload-pages-artifact@v5
        with:
          path: public
          include-hidden-files: true # .well-known

      - id: deploy
        uses: actions/deploy-pages@v5
