package cli

import (
	"cmp"
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"gridpress/cmd/internal/base/civil"
)

func verifyCommand() *cobra.Command {
	var flags siteFlags
	cmd := &cobra.Command{
		Use:   "verify",
		Short: "Prove every stored board again, and report gaps",
		Long: `Prove that every stored board has one solution, the stored one, and that logic reaches it
without guessing. Report gaps in the archive and how many days ahead remain.

The exit status is 1 if a day is damaged, differs from the record of what went live, or is missing
between the start and the last day that a build stored. Planned days are proved too.`,
		Example: `  gridpress verify
  gridpress verify --source my-site`,
		Args: onlyFlags,
		RunE: func(*cobra.Command, []string) error { return verify(&flags) },
	}
	flags.register(cmd, "the `date` that stands in for today")
	return cmd
}

func verify(flags *siteFlags) error {
	days, err := flags.days()
	if err != nil {
		return err
	}
	audit := days.Verify()
	dates := audit.Dates
	if len(dates)+len(audit.Missing) == 0 {
		fmt.Println("No days are stored yet: run 'gridpress build'.")
		return nil
	}
	for _, note := range audit.Notes {
		fmt.Println(note)
	}
	for _, err := range audit.Damage {
		fmt.Fprintln(os.Stderr, "gridpress:", err)
	}
	if len(dates) > 0 {
		fmt.Printf("Proved %s in %s (%s).\n", counted(audit.Boards, "board"), counted(len(dates)-len(audit.Damage), "day"), dateRange(dates[0], dates[len(dates)-1]))
	}
	printGaps(audit.Missing)
	if today := cmp.Or(flags.date, days.Today); audit.Reach < today {
		fmt.Printf("0 days ahead. The archive is %s behind: run 'gridpress build'.\n", counted(int(today-audit.Reach), "day"))
	} else {
		fmt.Printf("%s ahead.\n", counted(days.Ahead(max(today, days.Settings.Start-1)), "day"))
	}
	faults := []string{counted(len(audit.Damage), "damaged day"), counted(len(audit.Missing), "missing day")}
	if faults = slices.DeleteFunc(faults, func(fault string) bool { return strings.HasPrefix(fault, "0 ") }); len(faults) > 0 {
		return fmt.Errorf("the archive has %s", strings.Join(faults, " and "))
	}
	return nil
}

func printGaps(missing []civil.Date) {
	if len(missing) == 0 {
		fmt.Println("No gaps.")
		return
	}
	for _, run := range civil.Runs(missing) {
		fmt.Printf("Gap: %s is missing.\n", run)
	}
	fmt.Println("Restore missing days from git or from the site's puzzles.json. 'gridpress build' rolls any that were never published.")
}
