package gpu

import (
	"time"

	"github.com/go-gl/gl/v4.1-core/gl"
)

// Timer measures the GPU's own time for a stretch of calls, without ever waiting for it. Only one may run at a time.
type Timer struct {
	queries        [8]uint32 // a ring, longer than any driver's queue of frames
	started, ended int       // how many stretches have begun, and how many have been read or given up
	latest         time.Duration
}

// NewTimer returns a timer that lasts as long as the device's window.
func (d *Device) NewTimer() *Timer {
	t := new(Timer)
	gl.GenQueries(int32(len(t.queries)), &t.queries[0])
	return t
}

// Start begins a stretch.
func (t *Timer) Start() {
	gl.BeginQuery(gl.TIME_ELAPSED, t.queries[t.started%len(t.queries)])
	t.started++
	t.ended = max(t.ended, t.started-len(t.queries))
}

// Stop ends it.
func (t *Timer) Stop() { gl.EndQuery(gl.TIME_ELAPSED) }

// Latest returns the time of the last stretch that the GPU has finished, or 0 before the first. Call it while stopped.
func (t *Timer) Latest() time.Duration {
	for ; t.ended < t.started; t.ended++ {
		query, answer := t.queries[t.ended%len(t.queries)], new(uint64)
		if gl.GetQueryObjectui64v(query, gl.QUERY_RESULT_AVAILABLE, answer); *answer == gl.FALSE {
			break
		}
		gl.GetQueryObjectui64v(query, gl.QUERY_RESULT, answer)
		t.latest = time.Duration(*answer)
	}
	return t.latest
}
