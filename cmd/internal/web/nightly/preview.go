package nightly

import (
	"fmt"
	"os"
	"path/filepath"
	"sync"

	"gridpress/cmd/internal/web/outdir"
)

// A Preview builds a site in a temporary folder, again and again, and writes nowhere else.
type Preview struct {
	dir  string
	made sync.Map
}

// NewPreview makes the folder, which [Preview.Close] removes.
func NewPreview() (*Preview, error) {
	dir, err := os.MkdirTemp("", "gridpress-preview-")
	return &Preview{dir: dir}, err
}

// Folder returns where the site is.
func (p *Preview) Folder() string { return filepath.Join(p.dir, "site") }

// Build does the job in the preview's folder. It shows the stored days, and rolls the missing ones
// without storing them.
func (p *Preview) Build(job Job) (Report, error) {
	job.Out, job.Force = p.Folder(), true
	b := &build{Job: job, preview: p}
	err := b.run()
	return b.Report, outdir.ExplainFullDisk(err)
}

// previewDays keeps a preview quick, however old the site or far off a mistyped start.
const previewDays = 60

func (b *build) shortenPreview() {
	if first := b.firstPublished(); b.Today-first >= previewDays {
		b.Notices = append(b.Notices, fmt.Sprintf("The preview goes back %d days, but the site would go back to %s. To see an earlier day, add --date.", previewDays, first))
		b.Settings.Start = b.Today - previewDays + 1
	}
}

// Close removes the preview's folder.
func (p *Preview) Close() { os.RemoveAll(p.dir) }

// A demonstration shows the latest days of a site that has only the sample seed. They are not
// stored, so a later build replaces them freely; this file tells it that it may.
const (
	demonstrationDays = 14
	demonstrationFile = "demonstration.txt"
	demonstrationText = "This site was made with gridpress's sample seed. Its days are not stored, and the next build may replace them.\n"
)

func (b *build) outputIsDemonstration() bool {
	text, _ := os.ReadFile(filepath.Join(b.Out, demonstrationFile))
	return string(text) == demonstrationText
}
