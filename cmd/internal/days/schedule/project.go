package schedule

import (
	"gridpress/cmd/internal/base/civil"
	"gridpress/cmd/internal/base/dirlock"
	"gridpress/cmd/internal/base/receipt"
	"gridpress/cmd/internal/days/config"
	"gridpress/cmd/internal/days/workflow"
)

// A Project is a site's source folder, with its settings, on a certain day.
type Project struct {
	Source   string
	Settings config.Settings
	Today    civil.Date
	Role     workflow.Role

	// Progress, if set, is told of each stage as it begins, and returns what to call after each
	// step of it and at its end.
	Progress func(stage string, steps int) (step, finish func())
	// Waiting, if set, is called before waiting for another process.
	Waiting func()
}

// Begin starts a stage of the work. See [Project.Progress].
func (p Project) Begin(stage string, steps int) (step, finish func()) {
	if p.Progress == nil {
		return func() {}, func() {}
	}
	return p.Progress(stage, steps)
}

// SourceFlag returns " --source DIR", or nothing, to end a command that a message suggests.
func (p Project) SourceFlag() string {
	if p.Source == "." {
		return ""
	}
	return " --source " + config.Argument(p.Source)
}

// lock waits for the turn to write days. A build takes it after its output's lock, so that two
// builds cannot deadlock.
func (p Project) lock() (unlock func(), err error) {
	cache, err := receipt.MakeFolder(p.Source)
	if err != nil {
		return nil, err
	}
	return dirlock.Lock(cache, p.Waiting)
}
