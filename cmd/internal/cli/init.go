package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"gridpress/cmd/internal/base/release"
	"gridpress/cmd/internal/days/config"
	"gridpress/cmd/internal/days/workflow"
	"gridpress/content"
)

// GitHub Pages stops a deploy after ten minutes, and a site that only grows would one night meet that.
const keepDaysOnPages = 730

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
.gitignore. With --host github, also write a workflow that publishes it every night, or add one to
the site that is there. Nothing that is already there is overwritten.`,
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
	cmd.Flags().StringVar(&flags.workflow.Source, "gridpress-source", release.Origin(), "the git `address` from which the workflow fetches gridpress")
	cmd.Flags().StringVar(&flags.workflow.Version, "gridpress-version", release.Ref(), "the `tag` or whole commit hash that the workflow fetches")
	return cmd
}

// A starterFile is written unless the folder has one of that name.
type starterFile struct {
	name string
	data []byte
}

func (f *initFlags) run(dir string) error {
	settings, isNew, err := f.settings(dir)
	if err != nil {
		return err
	}
	files := []starterFile{{".gitignore", []byte(workflow.Ignored)}}
	if f.host != "" {
		file, err := f.renderWorkflow(settings.Timezone)
		if err != nil {
			return usageError{err}
		}
		files = append(files, starterFile{workflow.WorkflowFile, file})
	}
	if isNew {
		about, err := content.Pages.ReadFile("about.md")
		if err != nil {
			return err
		}
		instant, err := now()
		if err != nil {
			return err
		}
		// The settings go last, so that a try that fails part-way can be repeated.
		files = append(files, starterFile{"content/about.md", about}, starterFile{config.File, config.Starter(settings, instant)})
	}
	for _, file := range files {
		path := filepath.Join(dir, file.name)
		if err := createFile(path, file.data); errors.Is(err, fs.ErrExist) {
			fmt.Fprintf(os.Stderr, "gridpress: %s already exists and was left as it is.\n", path)
		} else if err != nil {
			return err
		}
	}
	return f.sayWhatNext(dir, isNew)
}

// settings gives those of the site in the folder, or else those to start one with.
func (f *initFlags) settings(dir string) (settings config.Settings, isNew bool, err error) {
	path := filepath.Join(dir, config.File)
	if _, err := os.Lstat(path); err == nil {
		if f.host == "" {
			return settings, false, fmt.Errorf("%s already exists and was left as it is. Build that site with 'gridpress build --source %s', or name another folder", path, config.Argument(dir))
		}
		if f.timezone != "" {
			return settings, false, usageError{fmt.Errorf("%s already exists: set timezone there, and leave out --timezone", path)}
		}
		settings, err = config.Load(dir)
		return settings, false, err
	}
	settings = config.Defaults()
	if f.host != "" {
		settings.KeepDays = keepDaysOnPages
	}
	if settings.Timezone, err = config.ParseZone(cmp.Or(f.timezone, "UTC")); err != nil {
		err = usageError{fmt.Errorf("--timezone: %w", err)}
	}
	return settings, true, err
}

func (f *initFlags) renderWorkflow(zone *time.Location) ([]byte, error) {
	if !strings.EqualFold(f.host, "github") {
		return nil, fmt.Errorf("unknown host %q: choose github. The manual's publishing page adapts its workflow to other hosts", f.host)
	}
	var wanted []string
	if f.workflow.Source == "" {
		wanted = append(wanted, "--gridpress-source with the address of its git repository")
	}
	if f.workflow.Version == "" {
		wanted = append(wanted, "--gridpress-version with a tag or a whole commit hash there")
	}
	if len(wanted) > 0 {
		return nil, fmt.Errorf("the workflow must fetch gridpress, and this copy does not know where it came from: give %s", strings.Join(wanted, ", and "))
	}
	f.workflow.Timezone = zone
	return f.workflow.Render()
}

func (f *initFlags) sayWhatNext(dir string, isNew bool) error {
	var next string
	if isNew {
		next = fmt.Sprintf("Started a site. Edit %s, then preview it with 'gridpress serve --source %s'.\n", filepath.Join(dir, config.File), config.Argument(dir))
	}
	if f.host != "" {
		next += fmt.Sprintf(`To publish it every night:
  1. Make an empty repository on GitHub. In its Settings > Pages, choose GitHub Actions as the source.
  2. In %s, run:
       git init -b main
       git add .
       git commit -m "Start the site"
       git remote add origin ADDRESS-OF-THE-REPOSITORY
       git push -u origin main
`, dir)
		if !f.workflow.Public() {
			fmt.Fprintf(os.Stderr, "gridpress: GitHub cannot fetch gridpress from %s. Set GRIDPRESS_SOURCE in %s to a public https address.\n", f.workflow.Source, workflow.WorkflowFile)
		}
	}
	_, err := fmt.Print(next)
	return err
}
