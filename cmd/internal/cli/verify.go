package cli

import (
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"gridpress/cmd/internal/base/civil"
	"gridpress/cmd/internal/base/parallel"
	"gridpress/cmd/internal/days/archive"
	"gridpress/cmd/internal/days/schedule"
)

func verifyCommand() *cobra.Command {
	var flags siteFlags
	cmd := &cobra.Command{
		Use:   "verify",
		Short: "Prove every stored board again, and report gaps",
		Long: `Prove that every stored board has one solution, the stored one, and that logic reaches it
without guessing. Report gaps in the archive and how many days ahead remain.

The exit status is 1 if a day is damaged, or missing between the start and the last day that a
build stored. Days that add, reroll or export stored early leave no gap before them.`,
		Example: `  gridpress verify
  gridpress verify --source my-site`,
		Args: onlyFlags,
		RunE: func(*cobra.Command, []string) error { return verify(&flags) },
	}
	flags.register(cmd, "the `date` that stands in for today")
	return cmd
}

func verify(flags *siteFlags) error {
	settings, today, err := flags.load()
	if err != nil {
		return err
	}
	store := archive.Open(flags.source)
	dates, err := store.Dates()
	if err != nil {
		return err
	}
	if len(dates) == 0 {
		fmt.Println("No days are stored yet: run 'gridpress build'.")
		return nil
	}
	exported, err := schedule.ReadExported(flags.source)
	if err != nil {
		return err
	}
	found := verifyDays(store, dates, exported)
	for _, note := range found.notes {
		fmt.Println(note)
	}
	for _, err := range found.damage {
		fmt.Fprintln(os.Stderr, "gridpress:", err)
	}
	fmt.Printf("Proved %s in %s (%s).\n", counted(found.boards, "board"), counted(len(dates)-len(found.damage), "day"), dateRange(dates[0], dates[len(dates)-1]))
	missing := archive.Missing(dates, settings.Start, found.lastBuilt)
	printGaps(missing)
	reached := max(found.lastBuilt, settings.Start-1)
	if reached += civil.Date(daysAhead(dates, reached)); reached < today {
		fmt.Printf("0 days ahead. The archive is %s behind: run 'gridpress build'.\n", counted(int(today-reached), "day"))
	} else {
		fmt.Printf("%s ahead.\n", counted(daysAhead(dates, max(today, settings.Start-1)), "day"))
	}
	if len(found.damage) > 0 || len(missing) > 0 {
		faults := []string{counted(len(found.damage), "damaged day"), counted(len(missing), "missing day")}
		faults = slices.DeleteFunc(faults, func(fault string) bool { return strings.HasPrefix(fault, "0 ") })
		return fmt.Errorf("the archive has %s", strings.Join(faults, " and "))
	}
	return nil
}

type verification struct {
	boards    int // of the sound days
	notes     []string
	damage    []error
	lastBuilt civil.Date // the last day that was not stored early
}

func verifyDays(store archive.Store, dates []civil.Date, exported schedule.Exported) verification {
	bar := newProgress("Proving", len(dates))
	defer bar.finish()
	prove := func(date civil.Date) (findings archive.Findings, err error) {
		file, err := store.File(date)
		if err == nil {
			findings, err = file.Prove()
		}
		findings.Date = date
		return findings, err
	}
	var found verification
	for findings, err := range parallel.Try(slices.Values(dates), prove) {
		if err != nil {
			found.damage = append(found.damage, err)
		}
		if !exported.StoredEarly(findings.Day) {
			found.lastBuilt = findings.Date
		}
		found.boards += len(findings.Boards)
		found.notes = append(found.notes, findings.Notes...)
		bar.step()
	}
	return found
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

// daysAhead counts the stored days that follow today without a break.
func daysAhead(dates []civil.Date, today civil.Date) int {
	i, _ := slices.BinarySearch(dates, today+1)
	count := 0
	for i+count < len(dates) && dates[i+count] == today+civil.Date(count+1) {
		count++
	}
	return count
}
