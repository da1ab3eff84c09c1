package cli

import (
	"fmt"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"gridpress/cmd/internal/days/archive"
	"gridpress/cmd/internal/days/config"
	"gridpress/cmd/internal/days/schedule"
	"gridpress/cmd/internal/days/workflow"
)

// storesDays makes a command that has a --source work hand in hand with that site's nightly
// workflow, if it has one.
func storesDays(command *cobra.Command) *cobra.Command {
	command.PostRun = func(cmd *cobra.Command, _ []string) {
		source := filepath.Clean(cmd.Flag("source").Value.String())
		file, err := os.ReadFile(filepath.Join(source, workflow.WorkflowFile))
		if err != nil {
			return
		}
		workflow.StageDays(source, archive.Folder, schedule.ExportedFile)
		if settings, err := config.Load(source); err == nil {
			if advice := workflow.CheckSchedule(file, settings.Timezone); advice != "" {
				fmt.Fprintln(cmd.ErrOrStderr(), "gridpress:", advice)
			}
		}
	}
	return command
}
