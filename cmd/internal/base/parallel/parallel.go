// Package parallel spreads work over all cores and joins the results in input order.
package parallel

import (
	"iter"
	"runtime"
	"sync/atomic"
)

// Work may run this far ahead of the consumer, for each core, so that one slow item does not
// idle the others and memory stays flat.
const (
	largeResultsAhead = 16
	smallResultsAhead = 256
)

// Map yields work(input) for each input, in input order. The inputs are read on another
// goroutine. Breaking out of the loop drops work that has not started.
func Map[In, Out any](inputs iter.Seq[In], work func(In) Out) iter.Seq[Out] {
	return func(yield func(Out) bool) {
		for run := range runs(inputs, work, largeResultsAhead) {
			for _, result := range run {
				if !yield(result) {
					return
				}
			}
		}
	}
}

// Batches is [Map] for many small results. A batch is whatever is ready, so no result waits for
// later input. It is valid until the next batch.
func Batches[In, Out any](inputs iter.Seq[In], work func(In) Out) iter.Seq[[]Out] {
	return runs(inputs, work, smallResultsAhead)
}

// Try is [Map] for work that can fail.
func Try[In, Out any](inputs iter.Seq[In], work func(In) (Out, error)) iter.Seq2[Out, error] {
	type outcome struct {
		out Out
		err error
	}
	return func(yield func(Out, error) bool) {
		for o := range Map(inputs, func(in In) outcome { out, err := work(in); return outcome{out, err} }) {
			if !yield(o.out, o.err) {
				return
			}
		}
	}
}

// A job is an input, and the channel on which its result is awaited.
type job[In, Out any] struct {
	input  In
	result chan Out
}

// runs yields the results that are ready, in input order. The slice is reused.
func runs[In, Out any](inputs iter.Seq[In], work func(In) Out, aheadPerCore int) iter.Seq[[]Out] {
	return func(yield func([]Out) bool) {
		var stopped atomic.Bool
		cores := runtime.GOMAXPROCS(0)
		ahead := cores * aheadPerCore
		// Each of these channels goes from free to results and back, which bounds the work ahead.
		free, results, jobs := make(chan chan Out, ahead), make(chan chan Out, ahead), make(chan job[In, Out], ahead)
		defer close(free)
		defer stopped.Store(true)
		for range ahead {
			free <- make(chan Out, 1)
		}
		for range cores {
			go func() {
				for job := range jobs {
					if !stopped.Load() {
						job.result <- work(job.input)
					}
				}
			}()
		}
		go func() {
			defer close(jobs)
			defer close(results)
			for input := range inputs {
				result := <-free
				if stopped.Load() {
					return
				}
				results <- result
				jobs <- job[In, Out]{input, result}
			}
		}()
		var run []Out
		for next := <-results; next != nil; {
			run = append(run, <-next)
			free <- next
			if next = nil; len(results) > 0 {
				next = <-results
			}
			if len(next) == 0 || len(run) == ahead {
				if !yield(run) {
					return
				}
				run = run[:0]
			}
			if next == nil {
				next = <-results
			}
		}
	}
}

// Count yields 0 to n-1.
func Count(n int) iter.Seq[int] {
	return func(yield func(int) bool) {
		for i := range n {
			if !yield(i) {
				return
			}
		}
	}
}
