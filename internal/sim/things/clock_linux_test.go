package things

import (
	"time"

	"golang.org/x/sys/unix"
)

// cpuTime is the calling thread's, which leaves out the time that a busy machine gives to others.
func cpuTime() time.Duration {
	var now unix.Timespec
	_ = unix.ClockGettime(unix.CLOCK_THREAD_CPUTIME_ID, &now) // Linux has had this clock since 2.6
	return time.Duration(now.Nano())
}
