// Package cputime is a clock for benchmarks that leaves out the time that a busy machine gives to others.
// Lock the goroutine to its thread before reading it.
package cputime
