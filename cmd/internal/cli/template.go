package cli

import (
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"gridpress/cmd/internal/days/config"
	"gridpress/cmd/internal/web/site"
)

func templateCommand() *cobra.Command {
	var source string
	cmd := &cobra.Command{
		Use:   "template [NAME]",
		Short: "List the built-in templates, or copy one into a site",
		Long: `List the built-in layouts, styles and scripts, or copy one into the site's templates folder, where
it replaces the built-in one. A copy does not follow later releases. head.html, footer.html and
custom.css start empty and are only added to the pages, so try those first.`,
		Example: `  gridpress template
  gridpress template footer.html --source my-site`,
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) > 1 {
				return errors.New("name one template, as in 'gridpress template footer.html'")
			}
			return nil
		},
		RunE: func(cmd *cobra.Command, args []string) error {
			if len(args) == 0 {
				_, err := fmt.Fprintln(cmd.OutOrStdout(), strings.Join(site.TemplateNames(), "\n"))
				return err
			}
			place, data, err := site.Template(args[0])
			if err != nil {
				return usageError{err}
			}
			if _, err := config.Load(source); errors.Is(err, config.ErrNoSite) {
				return err
			}
			file := filepath.Join(source, place)
			if err := createFile(file, data); errors.Is(err, fs.ErrExist) {
				return fmt.Errorf("%s already exists and was left as it is. For a fresh copy, move it out of the site first", file)
			} else if err != nil {
				return err
			}
			_, err = fmt.Fprintln(cmd.OutOrStdout(), file)
			return err
		},
	}
	cmd.Flags().StringVar(&source, "source", ".", "the site's `folder`, which holds "+config.File)
	return cmd
}
