// Package speech has the system's own voice read text aloud.
package speech

import (
	"context"

	"rudi-foodi/internal/platform/crash"
)

// longestQueue keeps the voice near to what is on the screen. What comes while so many wait is not said.
const longestQueue = 2

type utterance struct{ words, language string }

// Voice says one thing after another.
type Voice struct {
	queue  chan utterance
	failed chan error
	stop   context.CancelFunc
	done   crash.Group
}

// NewVoice returns a silent voice. It starts no program until it has something to say.
func NewVoice() *Voice {
	ctx, stop := context.WithCancel(context.Background())
	v := &Voice{queue: make(chan utterance, longestQueue), failed: make(chan error, 1), stop: stop}
	v.done.Go(func() {
		for u := range v.queue {
			if err := command(ctx, u).Run(); err != nil {
				v.failed <- err
				return
			}
		}
	})
	return v
}

// Say queues words in a language, such as "pt-BR". It never waits.
func (v *Voice) Say(words, language string) {
	select {
	case v.queue <- utterance{words, language}:
	default:
	}
}

// TakeError returns, once, why the voice has fallen silent for good.
func (v *Voice) TakeError() error {
	select {
	case err := <-v.failed:
		return err
	default:
		return nil
	}
}

// Close ends the program that is speaking.
func (v *Voice) Close() {
	v.stop()
	close(v.queue)
	v.done.Wait()
}
