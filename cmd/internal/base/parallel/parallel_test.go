package parallel_test

import (
	"runtime"
	"slices"
	"sync/atomic"
	"testing"
	"testing/synctest"

	"gridpress/cmd/internal/base/parallel"
)

func TestResultsKeepInputOrder(t *testing.T) {
	for _, n := range []int{0, 1, 31, 32, 33, 5000} {
		got := slices.Collect(parallel.Map(parallel.Count(n), func(i int) int {
			for range i * 7 % 5 {
				runtime.Gosched()
			}
			return i
		}))
		if !slices.Equal(got, slices.Collect(parallel.Count(n))) {
			t.Errorf("%d inputs gave %v", n, got)
		}
	}
}

func TestAResultDoesNotWaitForLaterInput(t *testing.T) {
	synctest.Test(t, func(t *testing.T) { // which fails on a deadlock
		answered := make(chan int, 1)
		conversation := func(yield func(int) bool) {
			for i := 0; i < 10 && yield(i); {
				i = <-answered
			}
		}
		batches := 0
		for batch := range parallel.Batches(conversation, func(i int) int { return i + 1 }) {
			batches++
			answered <- batch[0]
		}
		if batches != 10 {
			t.Errorf("got %d batches, want 10", batches)
		}
	})
}

func TestASlowConsumerHoldsWorkBackAndBreakingEndsIt(t *testing.T) {
	synctest.Test(t, func(t *testing.T) { // which fails if a goroutine is left behind
		var started atomic.Int64
		for range parallel.Map(parallel.Count(1<<30), func(int) int64 { return started.Add(1) }) {
			synctest.Wait()
			break
		}
		if limit := int64(40 * runtime.GOMAXPROCS(0)); started.Load() > limit {
			t.Errorf("%d items were started, want at most %d", started.Load(), limit)
		}
	})
}
