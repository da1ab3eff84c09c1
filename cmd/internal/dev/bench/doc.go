// Package bench holds the benchmarks behind docs/performance.md. They time whole processes of
// the real binary beside their peers, on new seeds each run. `make bench` runs each once.
package bench
