package cli

import (
	"fmt"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"gridpress/cmd/internal/lang/words"
)

func addLanguageFlag(cmd *cobra.Command, tag *string) {
	cmd.Flags().StringVar(tag, "language", "", fmt.Sprintf("the language for solvers: %s, or one in %s (default en)", strings.Join(words.BuiltIn(), ", "), words.Folder))
}

// loadLanguage reads a catalogue, with the files of the site in source laid over it, and passes
// on its warnings. A command that has no --source gives ".".
func loadLanguage(cmd *cobra.Command, tag, source string) (*words.Catalogue, error) {
	catalogue, err := words.Load(tag, os.DirFS(source))
	if err != nil {
		return nil, err
	}
	for _, warning := range catalogue.Warnings() {
		fmt.Fprintln(cmd.ErrOrStderr(), "gridpress:", warning)
	}
	return catalogue, nil
}
