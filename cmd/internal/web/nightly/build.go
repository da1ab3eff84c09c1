// Package nightly does a night's work: it rolls and stores the missing days, and brings the
// output folder up to date with as little rendering as it can.
package nightly

import (
	"errors"
	"os"
	"slices"

	"gridpress/cmd/internal/base/civil"
	"gridpress/cmd/internal/base/receipt"
	"gridpress/cmd/internal/days/archive"
	"gridpress/cmd/internal/days/schedule"
	"gridpress/cmd/internal/days/workflow"
	"gridpress/cmd/internal/web/outdir"
	"gridpress/cmd/internal/web/site"
)

// A Job says what to build.
type Job struct {
	schedule.Project
	Out   string
	Clock civil.Date // today by the machine's clock, for which Today may stand in
	Force bool       // go on where the build would refuse in order to protect files or days
	Demo  bool       // where the seed is the sample, build a demonstration and store no day
}

// A Report says what a build did.
type Report struct {
	Rolled        int          // days that the archive lacked
	Published     []civil.Date // days on the site, those ahead included
	Rendered      int          // files, whether or not they came out changed
	Demonstration bool
	Local         bool // a hosted job publishes the site, so the archive was left alone
	Notices       []string
	outdir.Changes
}

// A build is a job under way.
type build struct {
	Job
	Report
	preview  *Preview   // or nil
	lastDue  civil.Date // the last day on the site
	days     *schedule.Days
	pages    *site.Site
	folder   *outdir.Folder
	receipts *receipt.Ledger[uint64]
}

// Build does the job. It may be killed at any moment, and may run beside other builds.
func Build(job Job) (Report, error) {
	for retries := 2; ; retries-- {
		b := &build{Job: job}
		if err := b.run(); !errors.Is(err, schedule.ErrChanged) || retries == 0 {
			return b.Report, outdir.ExplainFullDisk(err)
		}
	}
}

func (b *build) run() error {
	missing, err := b.prepare()
	if err != nil {
		return err
	}
	unlock, err := outdir.LockFolder(b.Out, b.Waiting)
	if err != nil {
		return err
	}
	defer unlock()
	if b.folder, err = outdir.Open(b.Out); err != nil {
		return err
	}
	defer b.folder.Close()

	// The whole night is made ready out of sight, so that a refusal or a fault changes nothing.
	b.receipts = receipt.Open[uint64](b.cache(), "receipts-"+b.Settings.Language) // so that each edition keeps its own
	if err := b.days.Prove(b.cache()); err != nil {
		return err
	}
	if err := b.days.Roll(missing); err != nil {
		return err
	}
	b.days.NoteLatePlans()
	if err := b.days.NoteMisprints(); err != nil {
		return err
	}
	b.Rolled, b.Published = len(missing), slices.Collect(b.firstPublished().Through(b.lastDue))
	staged, err := b.stage()
	if err != nil {
		return err
	}
	if err := b.lookAhead(); err != nil {
		return err
	}
	record := b.days.NewRecord(b.Settings.Start, b.lastBegun())
	if err := b.guard(record, staged); err != nil {
		return err
	}

	if b.preview == nil && !b.Demonstration {
		b.Local = b.Role == workflow.Bystander
		if err := b.days.Store(b.lastDue, record); err != nil {
			return err
		}
	}
	if err := b.goLive(staged, record); err != nil {
		return err
	}
	b.days.SaveProofs()
	b.receipts.Save()
	b.Notices = slices.Concat(b.pages.Warnings(), b.days.Notices, b.Notices, workflow.CheckSchedule(b.Source, b.Settings.Timezone))
	return nil
}

// prepare reads the source, refuses what it can before any long work, and lists the days to roll.
func (b *build) prepare() (missing []civil.Date, err error) {
	if err := checkOut(b.Source, b.Out); err != nil {
		return nil, err
	}
	project := b.Project
	project.Today = min(b.Today, b.Clock) // a later --date makes no plan late
	if b.days, err = schedule.Open(project); err != nil {
		return nil, err
	}
	switch sample := b.days.CheckSeed(); {
	case b.preview != nil:
		b.days.Made = &b.preview.made
	case sample != nil && b.Demo:
		b.Demonstration = true
	case sample != nil && !b.Force:
		return nil, sample
	}
	if b.days.CheckSeed() != nil && (b.Demonstration || b.preview != nil) {
		b.Settings.Start = min(max(b.Settings.Start, b.Today-demonstrationDays+1), b.Today)
	}
	if b.preview != nil {
		b.shortenPreview()
	}
	if b.lastDue = max(b.Today+civil.Date(b.Settings.Ahead), b.lastBegun()); b.lastDue > civil.Last {
		return nil, errors.New("dates end at " + civil.Last.String() + ": check --date and the machine's clock")
	}
	missing = archive.Missing(b.days.Dates(), b.Settings.Start, b.lastDue)
	if err := b.guardFuture(missing); err != nil {
		return nil, err
	}
	if b.pages, err = site.New(b.Settings, os.DirFS(b.Source), b.Today); err != nil {
		return nil, err
	}
	return missing, b.checkReservedPaths()
}

// cache returns the folder in which the receipts are kept.
func (b *build) cache() string {
	if b.preview != nil {
		return b.preview.dir
	}
	return b.Source
}

func (j Job) firstPublished() civil.Date { return max(j.Settings.Start, j.firstKept()) }

// firstKept returns the first date that keep_days leaves on the site, or 0.
func (j Job) firstKept() civil.Date {
	if keep := j.Settings.KeepDays; keep > 0 && keep < int(j.Today) {
		return j.Today - civil.Date(keep) + 1
	}
	return 0
}
