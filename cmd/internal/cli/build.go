package cli

import (
	"cmp"
	"fmt"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"gridpress/cmd/internal/days/archive"
	"gridpress/cmd/internal/days/config"
	"gridpress/cmd/internal/days/workflow"
	"gridpress/cmd/internal/lang/words"
	"gridpress/cmd/internal/web/nightly"
)

func buildCommand() *cobra.Command {
	var flags buildFlags
	cmd := &cobra.Command{
		Use:   "build",
		Short: "Roll and store the missing days, and write the site",
		Long: `Roll each missing day from the site's start to today and the days ahead, store it in
content/days, and write the site to a folder that any static host can serve.

It is safe to run at any time, as often as you like. Without --force, it stops before it would
change or unpublish a day that has gone live, overwrite a file that gridpress did not write, or
store days far into the future.`,
		Example: `  gridpress build
  gridpress build --source my-site --out /var/www/puzzles
  gridpress build --base-url https://example.org/puzzles/
  gridpress build --language de --out public/de --base-url https://example.org/de/`,
		Args: onlyFlags,
		RunE: func(*cobra.Command, []string) error {
			job, err := flags.job()
			if err != nil {
				return err
			}
			return build(job.Out, job, nightly.Build)
		},
	}
	flags.register(cmd)
	cmd.Flags().BoolVar(&flags.force, "force", false, "go on where the build would stop in order to protect files or days")
	cmd.Flags().BoolVar(&flags.demo, "demo", false, "if the seed is still the sample, write a demonstration and store no day")
	cmd.Flags().StringVar(&flags.defaultBaseURL, "default-base-url", "", "the site's `address`, if the settings have no base_url")
	return cmd
}

type buildFlags struct {
	siteFlags
	out, baseURL, defaultBaseURL string
	language, title              string
	force, demo                  bool
}

func (f *buildFlags) register(cmd *cobra.Command) {
	f.siteFlags.register(cmd, "the `date` that stands in for today")
	cmd.Flags().StringVar(&f.out, "out", "", "the `folder` to write (default: public, in the source)")
	cmd.Flags().StringVar(&f.baseURL, "base-url", "", "the site's `address`, in place of the base_url setting")
	cmd.Flags().StringVar(&f.language, "language", "", "the `language` of a second edition, in place of the setting")
	cmd.Flags().StringVar(&f.title, "title", "", "the `title` of a second edition, in place of the setting")
}

func (f *buildFlags) job() (nightly.Job, error) {
	baseURL, err := config.ParseBaseURL(f.baseURL)
	if err != nil {
		return nightly.Job{}, usageError{fmt.Errorf("--base-url: %w", err)}
	}
	defaultBaseURL, err := config.ParseBaseURL(f.defaultBaseURL)
	if err != nil {
		return nightly.Job{}, usageError{fmt.Errorf("--default-base-url: %w", err)}
	}
	if f.language != "" {
		tag, err := words.ParseTag(f.language)
		if err != nil {
			return nightly.Job{}, usageError{fmt.Errorf("--language: %w", err)}
		}
		f.language = tag.String()
	}
	site, err := f.site()
	site.Settings.Language, site.Settings.Title = cmp.Or(f.language, site.Settings.Language), cmp.Or(strings.TrimSpace(f.title), site.Settings.Title)
	job := nightly.Job{Project: site, Out: filepath.Clean(cmp.Or(f.out, filepath.Join(f.source, "public"))), Clock: site.Today, Force: f.force, Demo: f.demo}
	job.Today = cmp.Or(f.date, site.Today)
	job.Settings.BaseURL = cmp.Or(baseURL, site.Settings.BaseURL, defaultBaseURL)
	return job, err
}

// build does the job and sums it up in a line.
func build(name string, job nightly.Job, do func(nightly.Job) (nightly.Report, error)) error {
	paceHeap(usualGrowth, buildMemory)
	report, err := do(job)
	if err != nil {
		return err
	}
	printNotices(report.Notices)
	if job.Role == workflow.Job && workflow.OnGitHub() {
		for _, notice := range report.Notices {
			fmt.Println(workflow.Warning(notice))
		}
	}
	days := "no puzzles until " + job.Settings.Start.String()
	if last := len(report.Published) - 1; last >= 0 {
		days = fmt.Sprintf("%s (%s), %d new", counted(last+1, "day"), dateRange(report.Published[0], report.Published[last]), report.Rolled)
	}
	_, err = fmt.Printf("Built %s: %s; %s written, %d removed.\n", name, days, counted(report.Written, "file"), report.Removed)
	if report.Local && err == nil {
		_, err = fmt.Printf("This is a preview: the nightly job publishes this site and writes %s, as of your last pull. If you deploy by hand instead, delete %s.\n", archive.Folder, workflow.File)
	}
	if report.Demonstration && err == nil {
		_, err = fmt.Printf("This is a demonstration, and no day was stored. For a site of your own, set seed and start in %s.\n", config.File)
	}
	return err
}
