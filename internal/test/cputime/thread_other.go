//go:build !linux

package cputime

import "time"

var began = time.Now()

// Thread returns the time that has passed, which stands in for the thread's own on this system.
func Thread() time.Duration { return time.Since(began) }
