package crash

import (
	"bufio"
	"context"
	"encoding/gob"
	"errors"
	"io"
	"os"
	"os/exec"
	"os/signal"
	"regexp"
	"strings"
	"syscall"
	"time"

	"rudi-foodi/internal/platform/desktop"
	"rudi-foodi/internal/replay"
)

// Some crashes cannot be caught: a fault in the graphics driver, a panic in a library's goroutine, running out of
// memory. Go prints those and ends the process. So a second process, the monitor, reads the game's standard error and
// holds a recent copy of its replay.

// monitorVariable makes the program the monitor, and names the folder for its files.
const monitorVariable = "RUDI_FOODI_CRASH_MONITOR"

// copyEvery is the most of a run that the monitor's replay can lack.
const copyEvery = 2 * time.Second

// exitTimeout is how long a stopped monitor is waited for. A sound server that the game started may hold its pipe open.
const exitTimeout = 3 * time.Second

// crashStart matches the first line that Go's runtime prints about a crash.
var crashStart = regexp.MustCompile(`^(panic: |fatal error: |runtime: |unexpected fault |SIG[A-Z]+: |Exception 0x)`)

// startMonitor starts the monitor. Stop waits until it has passed on all that was written.
func startMonitor(folder string, latest func() *replay.Recording) (stop func(), err error) {
	self, selfErr := os.Executable()
	stderrReader, stderrWriter, stderrErr := os.Pipe()
	replayReader, replayWriter, replayErr := os.Pipe()
	if err := errors.Join(selfErr, stderrErr, replayErr); err != nil {
		return nil, err
	}
	defer stderrReader.Close()
	defer replayReader.Close()
	ctx, cancel := context.WithCancel(context.Background())
	child := exec.CommandContext(ctx, self, os.Args[1:]...)
	child.Cancel, child.WaitDelay = nil, exitTimeout
	child.Env = append(os.Environ(), monitorVariable+"="+folder)
	child.Stdin, child.Stdout = stderrReader, replayReader // it reads both: Windows hands a child only these three files
	if _, err := os.Stderr.Stat(); err == nil {
		child.Stderr = os.Stderr
	}
	if err := child.Start(); err != nil {
		cancel()
		return nil, err
	}
	restore, err := desktop.RedirectStderr(stderrWriter)
	if err != nil {
		cancel()
		return nil, errors.Join(err, stderrWriter.Close(), replayWriter.Close())
	}
	Go(func() { sendReplays(replayWriter, latest) })
	return func() {
		restore()
		cancel()
		_, _, _ = stderrWriter.Close(), replayWriter.Close(), child.Wait() // it has nothing more to do
	}, nil
}

func sendReplays(to io.Writer, latest func() *replay.Recording) {
	var sent replay.Summary
	encoder := gob.NewEncoder(to)
	for range time.Tick(copyEvery) {
		if run := latest(); run != nil && run.Summary != sent {
			if sent = run.Summary; encoder.Encode(encode(run)) != nil {
				return
			}
		}
	}
}

// runMonitor returns when the game has ended, and any crash has been reported.
func runMonitor(reports reporter) {
	signal.Ignore(os.Interrupt, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGQUIT, syscall.SIGPIPE) // they are meant for the game
	lastRun := make(chan []byte)
	go func() {
		var last []byte
		for decoder := gob.NewDecoder(os.Stdout); ; {
			var run []byte
			if decoder.Decode(&run) != nil {
				lastRun <- last
				return
			}
			last = run
		}
	}()
	trace := copyUntilCrash(os.Stderr, os.Stdin)
	if !strings.Contains(trace, "\ngoroutine ") {
		_, _ = os.Stderr.WriteString(trace) // it only began like a crash
		return
	}
	reports.crashed(strings.TrimPrefix(trace, "panic: "), trace, <-lastRun)
}

// copyUntilCrash copies lines until one begins a crash, and returns the text from there to the end.
func copyUntilCrash(to io.Writer, from io.Reader) string {
	for lines := bufio.NewReader(from); ; {
		line, err := lines.ReadString('\n')
		if crashStart.MatchString(line) {
			rest, _ := io.ReadAll(lines) // any part is better than none
			return line + string(rest)
		}
		_, _ = io.WriteString(to, line) // the game must be able to write even if nobody reads
		if err != nil {
			return ""
		}
	}
}
