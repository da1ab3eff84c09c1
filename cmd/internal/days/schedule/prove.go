package schedule

import (
	"slices"

	"github.com/cespare/xxhash/v2"

	"gridpress/cmd/internal/base/civil"
	"gridpress/cmd/internal/base/parallel"
	"gridpress/cmd/internal/base/receipt"
	"gridpress/cmd/internal/days/archive"
	"gridpress/engine/puzzle"
)

// dayFacts are what a night needs to know of a day without decoding it.
type dayFacts struct {
	file, boards uint64 // hashes
	lastReveal   civil.Date
}

// A provedDay is what the cache remembers of a sound day: the hash of its boards, the date of its
// last reveal, and then each board's identity.
type provedDay struct {
	date    civil.Date
	file    uint64
	numbers []uint64
}

func newProvedDay(day archive.Day, file uint64) provedDay {
	numbers := []uint64{day.Hash(), uint64(day.LastReveal())}
	for _, identity := range day.Identities() {
		numbers = append(numbers, uint64(identity))
	}
	return provedDay{day.Date, file, numbers}
}

// Prove proves each day that this binary has not proved in its present state. Which those are is
// remembered in the folder cache.
func (d *Days) Prove(cache string) error {
	dates := d.Dates()
	step, finish := d.Begin("Checking the archive", len(dates))
	defer finish()
	d.proofs = receipt.Open[uint64](cache, "proofs")
	prove := func(date civil.Date) (provedDay, error) {
		file, planned := d.planned[date]
		if !planned {
			var err error
			if file, err = d.storedFile(date); err != nil {
				return provedDay{}, err
			}
		}
		sum := xxhash.Sum64(file.Raw)
		if numbers, known := d.proofs.Find(receipt.For(sum, date.String())); known {
			return provedDay{date, sum, numbers}, nil
		}
		findings, err := file.Prove()
		return newProvedDay(findings.Day, sum), err
	}
	for day, err := range parallel.Try(slices.Values(dates), prove) {
		if err != nil {
			return err
		}
		d.trust(day)
		step()
	}
	return nil
}

func (d *Days) trust(day provedDay) {
	d.proofs.Add(receipt.For(day.file, day.date.String()), day.numbers...)
	d.proved[day.date] = dayFacts{day.file, day.numbers[0], civil.Date(day.numbers[1])}
	for _, identity := range day.numbers[2:] {
		d.used[puzzle.Identity(identity)] = day.date
	}
}

// put keeps a new or changed day, whose boards are proved, in memory.
func (d *Days) put(day archive.Day) error {
	file, err := d.archive.Encode(day)
	if err == nil {
		d.pending[day.Date] = file
		d.trust(newProvedDay(day, xxhash.Sum64(file.Raw)))
	}
	return err
}

// Sum returns the hash of a day's file.
func (d *Days) Sum(date civil.Date) uint64 { return d.proved[date].file }

// LastReveal is [archive.Day.LastReveal].
func (d *Days) LastReveal(date civil.Date) civil.Date { return d.proved[date].lastReveal }

// SaveProofs spares the next run from proving the same days.
func (d *Days) SaveProofs() { d.proofs.Save() }
