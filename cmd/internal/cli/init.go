package cli

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"gridpress/cmd/internal/days/config"
	"gridpress/cmd/internal/days/starter"
	"gridpress/cmd/internal/days/workflow"
)

type initFlags struct {
	host, timezone string
	workflow       workflow.Workflow
}

func initCommand() *cobra.Command {
	var flags initFlags
	cmd := &cobra.Command{
		Use:   "init DIR",
		Short: "Start a site",
		Long: `Start a site in DIR: settings with today as the start and a random seed, an about page and a
.gitignore. None of them overwrites a file that is there.

With --host github, also write a workflow that publishes the site every night. If it has one, bring
that up to date, with the same version of gridpress, zone and schedule, and keep a copy of the old.`,
		Example: `  gridpress init my-site
  gridpress init my-site --host github --timezone Europe/London`,
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) != 1 {
				return errors.New("name one folder for the site, as in 'gridpress init my-site'")
			}
			return nil
		},
		RunE: func(_ *cobra.Command, args []string) error { return flags.run(filepath.Clean(args[0])) },
	}
	cmd.Flags().StringVar(&flags.host, "host", "", "write a nightly workflow for this `host`: github")
	cmd.Flags().StringVar(&flags.timezone, "timezone", "", "the `zone` at whose midnight the day turns (default UTC)")
	cmd.Flags().StringVar(&flags.workflow.Source, "gridpress-source", "", "the git `address` from which the workflow fetches gridpress (default: this copy's)")
	cmd.Flags().StringVar(&flags.workflow.Version, "gridpress-version", "", "the `tag` or whole commit hash that the workflow fetches (default: this copy's)")
	return cmd
}

func (f *initFlags) run(dir string) error {
	folder, err := starter.Open(dir)
	switch path := filepath.Join(dir, config.File); {
	case !folder.IsNew && f.host == "":
		return fmt.Errorf("%s already exists and was left as it is. Build that site with 'gridpress build --source %s', or name another folder", path, config.Argument(dir))
	case !folder.IsNew && f.timezone != "":
		return usageError{fmt.Errorf("%s already exists: set timezone there, and leave out --timezone", path)}
	case err != nil:
		return err
	case f.host != "" && !strings.EqualFold(f.host, "github"):
		return usageError{fmt.Errorf("unknown host %q: choose github. The manual's hosts page adapts its workflow to other hosts", f.host)}
	}
	if f.timezone != "" {
		if folder.Settings.Timezone, err = config.ParseZone(f.timezone); err != nil {
			return usageError{fmt.Errorf("--timezone: %w", err)}
		}
	}
	if f.host != "" {
		if f.workflow, err = folder.AddWorkflow(f.workflow); err != nil {
			return usageError{err}
		}
	}
	instant, err := now()
	if err != nil {
		return err
	}
	notices, err := folder.Write(instant, createFile)
	if printNotices(append(notices, workflow.CheckSchedule(dir, folder.Settings.Timezone)...)); err != nil {
		return err
	}
	return f.sayWhatNext(folder)
}

func (f *initFlags) sayWhatNext(folder *starter.Folder) error {
	dir := folder.Dir
	var next string
	if folder.IsNew {
		next = fmt.Sprintf("Started a site. Edit %s, then preview it with 'gridpress serve --source %s'.\n", filepath.Join(dir, config.File), config.Argument(dir))
	}
	if folder.HadWorkflow() {
		next += fmt.Sprintf("The workflow builds with gridpress %s, as set by --gridpress-version. Commit and push it.\n", f.workflow.Version)
	} else if f.host != "" {
		next += fmt.Sprintf(`To publish it every night:
  1. Make an empty repository on GitHub. In its Settings > Pages, choose GitHub Actions as the source.
  2. In the site's folder (%s), run:
       git init -b main
       git add .
       git commit -m "Start the site"
       git remote add origin ADDRESS-OF-THE-REPOSITORY
       git push -u origin main
`, dir)
		if !f.workflow.Public() {
			fmt.Fprintf(os.Stderr, "gridpress: GitHub cannot fetch gridpress from %s. Set GRIDPRESS_SOURCE in %s to a public https address.\n", f.workflow.Source, workflow.File)
		}
	}
	_, err := fmt.Print(next)
	return err
}
