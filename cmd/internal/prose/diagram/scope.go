package diagram

import (
	"slices"

	"gridpress/engine/kind"
)

// A Scope reads the diagrams of one page in order.
type Scope struct {
	// Find returns the named diagram of the page that this one translates, or nil.
	Find func(name string) *Diagram

	earlier []*Diagram
}

// Parse reads the page's next block. One that says "show: NAME" is that diagram with words of its
// own, so that a diagram is set out once however many languages explain it. Its errors are of
// type *[Error].
func (s *Scope) Parse(block string) (*Diagram, error) {
	all, err := splitFields(block)
	if err != nil {
		return nil, err
	}
	var d *Diagram
	if shown := all.find("show"); shown != nil {
		d, err = s.show(shown, all)
	} else if len(s.earlier) > 0 {
		d, err = parse(all, s.earlier[len(s.earlier)-1])
	} else {
		d, err = parse(all, nil)
	}
	if err != nil {
		return nil, err
	}
	if f := all.find("name"); f != nil && s.named(d.name) != nil {
		return nil, f.errorf("another diagram on this page is %.30q: choose a new name", d.name)
	}
	s.earlier = append(s.earlier, d)
	return d, nil
}

func (s *Scope) named(name string) *Diagram {
	if i := slices.IndexFunc(s.earlier, func(d *Diagram) bool { return d.name == name }); i >= 0 {
		return s.earlier[i]
	}
	return nil
}

func (s *Scope) show(shown *field, all fields) (*Diagram, error) {
	original := s.named(shown.text())
	if original == nil && s.Find != nil {
		original = s.Find(shown.text())
	}
	if original == nil || shown.text() == "" {
		return nil, shown.errorf("no diagram is named %.30q, above or on the page that this one translates: copy the name from there", shown.text())
	}
	d := *original
	d.caption, d.alt = "", ""
	for _, f := range all {
		switch f.name {
		case "caption":
			d.caption = f.text()
		case "alt":
			d.alt = f.text()
		case "show":
		default:
			return nil, f.errorf("a diagram that shows another has only a caption and an alt: remove this")
		}
	}
	return &d, nil
}

// Name returns the name by which other blocks show the diagram, if it has one.
func (d *Diagram) Name() string { return d.name }

// Kind returns the kind of puzzle that the diagram shows.
func (d *Diagram) Kind() *kind.Kind { return d.kind }

// Reference returns the text of a block that shows the diagram with the same words.
func (d *Diagram) Reference() string {
	block := "show: " + d.name + "\n"
	if d.caption != "" {
		block += "caption: " + d.caption + "\n"
	}
	if d.alt != "" {
		block += "alt: " + d.alt + "\n"
	}
	return block
}
