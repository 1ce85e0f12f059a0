package menu

import (
	"fmt"

	"rudi-foodi/internal/clock"
)

// Clock returns a time in ticks as "4:05", or "1:04:05" from an hour on.
func Clock(ticks int) string {
	const sixty = 60
	seconds := ticks / clock.StepsPerSecond
	minutes := seconds / sixty
	if minutes < sixty {
		return fmt.Sprintf("%d:%02d", minutes, seconds%sixty)
	}
	return fmt.Sprintf("%d:%02d:%02d", minutes/sixty, minutes%sixty, seconds%sixty)
}

// Stopwatch is Clock with hundredths of a second, which tell any two ticks apart.
func Stopwatch(ticks int) string {
	return fmt.Sprintf("%s.%02d", Clock(ticks), ticks%clock.StepsPerSecond*100/clock.StepsPerSecond)
}
