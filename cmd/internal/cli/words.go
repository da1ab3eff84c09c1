package cli

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"slices"

	"github.com/spf13/cobra"

	"gridpress/cmd/internal/days/config"
	"gridpress/cmd/internal/lang/words"
	"gridpress/cmd/internal/web/site"
)

func wordsCommand() *cobra.Command {
	var tag string
	var pages bool
	cmd := &cobra.Command{
		Use:   "words",
		Short: "Print a language's catalogue, to translate or reword",
		Long: `Print every sentence that players and solvers see, in a built-in language or else in English.
Save the lines that you change, under their [table], as ` + words.Folder + `/LANGUAGE.toml in your site.

With --pages, write the rules and the guide into that language's folder instead, ready to translate.`,
		Example: `  gridpress words > content/languages/it.toml
  gridpress words --language de
  gridpress words --pages --language it`,
		Args: onlyFlags,
		RunE: func(cmd *cobra.Command, _ []string) error {
			if pages {
				return startPages(cmd, tag)
			}
			file, err := words.File(tag)
			if err != nil {
				return usageError{err}
			}
			_, err = cmd.OutOrStdout().Write(file)
			return err
		},
	}
	addLanguageFlag(cmd, &tag)
	cmd.Flags().BoolVar(&pages, "pages", false, "write the built-in pages into "+words.Folder+"/LANGUAGE/, leaving any that are there")
	return cmd
}

func startPages(cmd *cobra.Command, tag string) error {
	if tag == "" {
		return usageError{errors.New("--pages needs --language, such as it or pt-BR")}
	}
	catalogue, err := words.Load(tag, nil)
	if err != nil {
		return usageError{err}
	}
	if _, err := os.Stat(config.File); err != nil {
		return fmt.Errorf("there is no %s here: run this in your site's folder", config.File)
	}
	files, err := site.StarterPages(catalogue.Tag())
	for _, name := range slices.Sorted(maps.Keys(files)) {
		switch err := createFile(name, files[name]); {
		case errors.Is(err, fs.ErrExist):
			fmt.Fprintf(cmd.ErrOrStderr(), "gridpress: %s already exists and was left as it is.\n", name)
		case err != nil:
			return err
		default:
			fmt.Fprintln(cmd.OutOrStdout(), name)
		}
	}
	return err
}
