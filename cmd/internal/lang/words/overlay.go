package words

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"golang.org/x/text/feature/plural"
)

// overlay replaces the lines that a catalogue file has, after checking each against English.
func (c *Catalogue) overlay(file string, data []byte) error {
	entries, err := parse(file, data)
	if err != nil {
		return err
	}
	var faults []error
	given, opening := map[string]line{}, map[string]entry{}
	for _, e := range entries {
		key, form := splitForm(e.key, English().Has)
		model, known := English().lines[key]
		if !known {
			// Not refused, so that a file outlives a release that drops a line.
			c.warnings = append(c.warnings, fmt.Sprintf("%s:%d: %s is not a line of the catalogue, so it is not used. Check its spelling and its [table]", file, e.line, e.key))
			continue
		}
		if strings.TrimSpace(e.text) == "" {
			continue
		}
		if err := checkSlots(e.text, model, key != e.key); err != nil {
			faults = append(faults, fmt.Errorf("%s:%d: %s %w. In English it is %q", file, e.line, e.key, err, model.forms[plural.Other]))
		}
		l := given[key]
		l.forms[form] = e.text
		given[key], opening[key] = l, e
	}
	for _, key := range slices.Sorted(maps.Keys(given)) {
		if given[key].forms[plural.Other] == "" {
			faults = append(faults, fmt.Errorf("%s:%d: add %s.other, which serves for every count that has no form of its own", file, opening[key].line, key))
		}
	}
	c.lines = maps.Clone(c.lines) // they may be English's own
	maps.Copy(c.lines, given)
	return errors.Join(faults...)
}

// splitForm takes the plural form off a key such as "cells.one", if what is left is a line.
func splitForm(key string, isLine func(string) bool) (string, plural.Form) {
	if dot := strings.LastIndexByte(key, '.'); dot > 0 && isLine(key[:dot]) {
		if form := slices.Index(formNames[:], key[dot+1:]); form >= 0 {
			return key[:dot], plural.Form(form)
		}
	}
	return key, plural.Other
}

func slotsOf(text string) (slots []string) {
	appendFilled(nil, text, func(out []byte, slot string) []byte {
		slots = append(slots, slotName(slot))
		return out[:0]
	})
	return slots
}

// checkSlots requires a translation to have the {slots} that the English line has, and no others.
// A plural form may leave out the count, as "one cell" does.
func checkSlots(text string, model line, isForm bool) error {
	if opened := strings.Count(text, "{"); opened != strings.Count(text, "}") || opened > 0 && strings.LastIndex(text, "{") > strings.LastIndex(text, "}") {
		return errors.New("has a brace without its partner")
	}
	forms := slices.DeleteFunc(model.forms[:], func(form string) bool { return form == "" })
	uses := map[string]int{}
	for _, form := range forms {
		for _, slot := range slices.Compact(slices.Sorted(slices.Values(slotsOf(form)))) {
			uses[slot]++
		}
	}
	counted := len(forms) > 1 || uses[countSlot] > 0
	if isForm && !counted {
		return errors.New("is a plural form, but the line counts nothing")
	}
	slots := slotsOf(text)
	for _, slot := range slots {
		if uses[slot] == 0 && (slot != countSlot || !counted) {
			return fmt.Errorf("has no slot {%s}", slot)
		}
	}
	for _, slot := range slices.Sorted(maps.Keys(uses)) {
		if uses[slot] == len(forms) && !slices.Contains(slots, slot) && (slot != countSlot || !isForm) {
			return fmt.Errorf("lacks the slot {%s}", slot)
		}
	}
	return nil
}
