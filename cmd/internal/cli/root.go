// Package cli is the command line: one file a command.
package cli

import (
	"errors"
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"gridpress/cmd/internal/base/release"
)

// Main runs the command line and returns the exit status: 0 done, 1 failed, 2 wrong usage.
func Main() int {
	paceHeap(usualGrowth, anyMemory)
	root := &cobra.Command{
		Use:   "gridpress",
		Short: "Publish a daily site of Sudoku, Killer Sudoku and Keisan",
		Example: `  gridpress init my-site
  gridpress build --source my-site`,
		Version:       release.Describe(),
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	root.SetFlagErrorFunc(rewordFlagError)

	// Cobra reports bad flags and arguments as plain errors, but always before RunE.
	started := false
	for _, command := range commands() {
		run := command.RunE
		command.RunE = func(cmd *cobra.Command, args []string) error {
			started = true
			return run(cmd, args)
		}
		root.AddCommand(command)
	}
	refuseUnknownHelp(root)
	command, err := root.ExecuteC()
	if err == nil {
		return 0
	}
	fmt.Fprintln(os.Stderr, "gridpress:", err)
	if started && !errors.As(err, new(usageError)) {
		return 1
	}
	fmt.Fprintf(os.Stderr, "Run '%s --help' for usage.\n", command.CommandPath())
	return 2
}

// refuseUnknownHelp makes "gridpress help nonsense" wrong usage, which cobra would let pass.
func refuseUnknownHelp(root *cobra.Command) {
	root.InitDefaultHelpCmd()
	help, _, _ := root.Find([]string{"help"})
	help.Args = func(_ *cobra.Command, topic []string) error {
		_, _, err := root.Find(topic)
		return err
	}
}

func commands() []*cobra.Command {
	return []*cobra.Command{
		initCommand(),
		buildCommand(),
		serveCommand(),
		verifyCommand(),
		rollCommand(),
		addCommand(),
		rerollCommand(),
		exportCommand(),
		generateCommand(),
		solveCommand(),
		gradeCommand(),
		surveyCommand(),
		bookCommand(),
		renderCommand(),
		wordsCommand(),
		templateCommand(),
	}
}
