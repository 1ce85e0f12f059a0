//go:build !linux

package things

import "time"

var began = time.Now()

func cpuTime() time.Duration { return time.Since(began) }
