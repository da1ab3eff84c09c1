package site

import (
	"cmp"
	"slices"
	"strconv"

	"gridpress/cmd/internal/batch/course"
	"gridpress/cmd/internal/lang/explain"
	"gridpress/engine/kind"
	"gridpress/engine/logic"
	"gridpress/engine/roller"
)

const practiceFolder = "practice/"

// hasPractice reports whether the menu keeps Practice, and no page of the owner's has its address.
func (s *Site) hasPractice() bool {
	_, taken := s.page(practiceFolder)
	return !taken && slices.ContainsFunc(s.nav, func(entry link) bool { return entry.Path == practiceFolder })
}

// publishedKinds lists the kinds that the settings name, for every day or in the weekly plan.
func (s *Site) publishedKinds() []*kind.Kind {
	named := slices.Clone(s.settings.Kinds)
	for _, choice := range slices.Concat(s.settings.Week[:]...) {
		named = append(named, choice.Kinds...)
	}
	return slices.DeleteFunc(kind.All(), func(k *kind.Kind) bool { return !slices.Contains(named, k) })
}

// freshOrders lists the usual boards of every kind, and all boards of each size that the weekly
// plan names, such as a 7×7 Futoshiki.
func (s *Site) freshOrders() []kind.Order {
	daily, week := kind.Daily(), slices.Concat(s.settings.Week[:]...)
	return slices.DeleteFunc(kind.Offered(), func(o kind.Order) bool {
		return !slices.Contains(daily, o) && !slices.ContainsFunc(week, func(choice roller.Choice) bool {
			return slices.Contains(choice.Kinds, o.Kind) && slices.Contains(choice.Sizes, o.Size)
		})
	})
}

// A track is one list on the Practice page: a kind's lessons, or those that no published kind has.
type track struct {
	kind    *kind.Kind // nil for the latter
	lessons []course.Lesson
}

const otherTrack = "other"

func (t track) id() string {
	if t.kind == nil {
		return otherTrack
	}
	return t.kind.ID
}

// tracks has one track for each kind that the site publishes. Together they have every technique.
func (s *Site) tracks() (tracks []track) {
	var taught []logic.Technique
	for _, k := range s.publishedKinds() {
		tracks = append(tracks, track{k, course.For(k)})
		taught = append(taught, k.Techniques(kind.StandardSize)...)
	}
	var others []course.Lesson
	for _, lesson := range course.All(kind.All()) {
		if !slices.Contains(taught, lesson.Technique) {
			others, taught = append(others, lesson), append(taught, lesson.Technique)
		}
	}
	if len(others) > 0 {
		slices.SortFunc(others, func(a, b course.Lesson) int { return int(a.Technique) - int(b.Technique) })
		tracks = append(tracks, track{lessons: others})
	}
	return tracks
}

// practiceFiles are the Practice page and a page for each lesson. No day changes them.
func (s *Site) practiceFiles() []File {
	if !s.hasPractice() {
		return nil
	}
	tracks, key := s.tracks(), spaced(s.publishedKinds())+spaced(s.freshOrders())
	var files []File
	made := map[course.Lesson]bool{}
	for _, t := range tracks {
		for _, lesson := range t.lessons {
			if !made[lesson] {
				files, made[lesson] = append(files, s.lessonFile(lesson, tracks, key)), true
			}
		}
	}
	return append(files, s.htmlFile(practiceFolder, key, func() (page, error) {
		views := make([]trackView, len(tracks))
		for i, t := range tracks {
			views[i] = s.viewTrack(t)
		}
		return page{
			Layout: "practice", Title: s.words.Say("menu.practice"), Description: s.words.Say("practice.description"),
			Script: "practice.js", Data: views,
		}, nil
	}))
}

type trackView struct {
	ID, Name string
	Tiers    []tierView
	Sizes    []freshView
}

type tierView struct {
	Level   int
	Name    string
	Lessons []lessonView
}

type lessonView struct {
	Kind, Technique, Name string
	Path                  string // from the root, with the track that it is reached by
	Length                int
	TaughtOn              string // the name of the drills' kind, where that is not the track's
}

// A freshView is the fresh boards of one size, by difficulty.
type freshView struct {
	Size   int
	Boards []link
}

func (s *Site) viewTrack(t track) trackView {
	view := trackView{ID: t.id(), Name: s.words.Say("practice.remaining")}
	for _, lesson := range t.lessons {
		if tier := lesson.Technique.Tier(); len(view.Tiers) == 0 || view.Tiers[len(view.Tiers)-1].Level != tier {
			view.Tiers = append(view.Tiers, tierView{Level: tier, Name: s.words.Difficulty(kind.Difficulty(tier))})
		}
		tier := &view.Tiers[len(view.Tiers)-1]
		tier.Lessons = append(tier.Lessons, s.viewLesson(lesson, t))
	}
	for _, order := range s.freshOrders() {
		if order.Kind != t.kind {
			continue
		}
		view.Name = s.words.Kind(t.kind)
		if len(view.Sizes) == 0 || view.Sizes[len(view.Sizes)-1].Size != order.Size {
			view.Sizes = append(view.Sizes, freshView{Size: order.Size})
		}
		size := &view.Sizes[len(view.Sizes)-1]
		address := freshAddress(t.kind, "size", strconv.Itoa(order.Size)) + "&level=" + strconv.Itoa(int(order.Difficulty))
		size.Boards = append(size.Boards, link{address, s.words.Difficulty(order.Difficulty)})
	}
	return view
}

func (s *Site) viewLesson(lesson course.Lesson, t track) lessonView {
	view := lessonView{
		Kind: lesson.Kind.ID, Technique: lesson.Technique.ID(), Name: s.words.Text(explain.Name(lesson.Technique)),
		Path: lessonFolder(lesson) + "#for=" + t.id(), Length: course.Length,
	}
	if lesson.Kind != t.kind {
		view.TaughtOn = s.words.Kind(lesson.Kind)
	}
	return view
}

func lessonFolder(lesson course.Lesson) string { return practiceFolder + lesson.ID() + "/" }

// freshAddress leads to a board that the visitor's browser makes. docs/practice.md gives the fields.
func freshAddress(k *kind.Kind, field, value string) string {
	return playFolder + "#fresh=" + k.ID + "&" + field + "=" + value
}

// drillsView is what drill.html shows and, as JSON, what assets/drill.js reads.
type drillsView struct {
	Kind      string       `json:"kind"`
	Technique string       `json:"technique"`
	Codes     []string     `json:"codes"`
	Tracks    []onwardView `json:"tracks"` // the first is for a visitor who came by none
}

// An onwardView is where a lesson leads in one track.
type onwardView struct {
	ID    string `json:"id"`
	Board string `json:"board"`          // the address of a whole board that needs the technique
	Next  *link  `json:"next,omitempty"` // the next lesson
}

func (s *Site) lessonFile(lesson course.Lesson, tracks []track, key string) File {
	return s.htmlFile(lessonFolder(lesson), key, func() (page, error) {
		view := drillsView{Kind: lesson.Kind.ID, Technique: lesson.Technique.ID(), Codes: lesson.Drills()}
		for _, t := range tracks {
			at := slices.Index(t.lessons, lesson)
			if at < 0 {
				continue
			}
			onward := onwardView{ID: t.id(), Board: freshAddress(cmp.Or(t.kind, lesson.Kind), "needs", view.Technique)}
			if at+1 < len(t.lessons) {
				next := s.viewLesson(t.lessons[at+1], t)
				onward.Next = &link{next.Path, next.Name}
			}
			view.Tracks = append(view.Tracks, onward)
		}
		name := s.words.Text(explain.Name(lesson.Technique))
		return page{
			Layout: "drill", Title: name, Script: "drill.js", Data: view,
			Description: s.words.Say("practice.drills-description", "technique", name, "kind", s.words.Kind(lesson.Kind)),
		}, nil
	})
}
