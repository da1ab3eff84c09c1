package cli

import (
	"cmp"
	"fmt"
	"net"
	"os"
	"os/signal"
	"strconv"
	"syscall"

	"github.com/spf13/cobra"

	"gridpress/cmd/internal/web/nightly"
	"gridpress/cmd/internal/web/preview"
)

func serveCommand() *cobra.Command {
	var flags buildFlags
	var port uint16
	cmd := &cobra.Command{
		Use:   "serve",
		Short: "Preview the site on this machine",
		Long: `Build the site in a temporary folder and serve it to this machine only. It is built again when
anything in content/ or templates/ changes, and when the day turns.

It stores no day and leaves public/ alone, so settings and dates can be tried freely.`,
		Example: `  gridpress serve
  gridpress serve --source my-site --port 9000 --date 2027-12-25`,
		Args: onlyFlags,
		RunE: func(*cobra.Command, []string) error { return serve(&flags, port) },
	}
	flags.register(cmd)
	_ = cmd.Flags().MarkDeprecated("out", "as a preview writes no folder of yours") // the flag exists
	cmd.Flags().Uint16Var(&port, "port", 8080, "the `port` to listen on; 0 takes any that is free")
	return cmd
}

func serve(flags *buildFlags, port uint16) error {
	job, err := flags.job()
	if err != nil {
		return err
	}
	listener, err := net.Listen("tcp", net.JoinHostPort("127.0.0.1", strconv.Itoa(int(port))))
	if err != nil {
		return fmt.Errorf("%w: choose another port with --port, or any free one with --port 0", err)
	}
	defer listener.Close()
	site, err := nightly.NewPreview()
	if err != nil {
		return err
	}
	defer site.Close()
	removeOnInterrupt(site)
	return preview.Live{
		Source: job.Source, Folder: site.Folder(),
		Build: func(watch func(font string) error) error {
			next, err := flags.job()
			if err != nil {
				return err
			}
			job = next
			if err := watch(job.Settings.FontPath); err != nil {
				return err
			}
			return build("the preview", job, site.Build)
		},
		DayTurned: func() bool {
			instant, _ := now() // the first build has checked it
			last := job.Today
			job.Today = cmp.Or(flags.date, job.Settings.Today(instant))
			return job.Today != last
		},
		Ready:  func() { fmt.Printf("Serving http://%s/ until you press Ctrl+C.\n", listener.Addr()) },
		Failed: func(err error) { fmt.Fprintf(os.Stderr, "gridpress: %v\nStill serving the last good build.\n", err) },
	}.Run(listener)
}

// removeOnInterrupt ends the process at Ctrl+C, even in the middle of a build, and tidies up first.
func removeOnInterrupt(site *nightly.Preview) {
	interrupted := make(chan os.Signal, 1)
	signal.Notify(interrupted, os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	go func() {
		<-interrupted
		site.Close()
		os.Exit(0)
	}()
}
