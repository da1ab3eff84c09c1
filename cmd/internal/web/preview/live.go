package preview

import (
	"net"
	"time"
)

// A Live preview serves a folder, and has it built again whenever it would be out of date.
type Live struct {
	Source, Folder string

	// Build builds the site. It must first call watch with the path of the site's font, if any.
	Build func(watch func(font string) error) error
	// DayTurned reports, once for each new day, that the last build was for an earlier one.
	DayTurned func() bool
	// Ready is called once the first build is being served, and Failed for each later one that fails.
	Ready  func()
	Failed func(error)
}

// Run returns if the first build or the listener fails.
func (l Live) Run(listener net.Listener) error {
	watcher, err := newWatcher(l.Source)
	if err != nil {
		return err
	}
	defer watcher.Close()
	if err := l.Build(watcher.Watch); err != nil {
		return err
	}
	stopped := make(chan error, 1)
	go func() { stopped <- Serve(listener, l.Folder) }()
	l.Ready()
	clock := time.Tick(time.Second) // a timer set for midnight would stand still while a laptop sleeps
	for {
		select {
		case err := <-stopped:
			return err
		case <-watcher.Changed:
		case <-clock:
			if !l.DayTurned() {
				continue
			}
		}
		if err := l.Build(watcher.Watch); err != nil {
			l.Failed(err)
		}
	}
}
