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
// memory. Go prints those and ends the process. So a second process, the witness, reads the game's standard error and
// holds a recent copy of its replay.

// witnessVariable makes the program the witness, and names the folder for its files.
const witnessVariable = "RUDI_FOODI_WITNESS"

// copyEvery is the most of a run that the witness's replay can lack.
const copyEvery = 2 * time.Second

// partingTime is how long a dismissed witness is waited for. A sound server that the game started may hold its pipe open.
const partingTime = 3 * time.Second

// lastWords matches the first line that Go's runtime prints about a crash.
var lastWords = regexp.MustCompile(`^(panic: |fatal error: |runtime: |unexpected fault |SIG[A-Z]+: |Exception 0x)`)

// summonWitness starts the witness. Dismiss waits until it has passed on all that was written.
func summonWitness(folder string, latest func() *replay.Recording) (dismiss func(), err error) {
	self, selfErr := os.Executable()
	wordsOut, words, wordsErr := os.Pipe()
	runsOut, runs, runsErr := os.Pipe()
	if err := errors.Join(selfErr, wordsErr, runsErr); err != nil {
		return nil, err
	}
	defer wordsOut.Close()
	defer runsOut.Close()
	wanted, release := context.WithCancel(context.Background())
	child := exec.CommandContext(wanted, self, os.Args[1:]...)
	child.Cancel, child.WaitDelay = nil, partingTime
	child.Env = append(os.Environ(), witnessVariable+"="+folder)
	child.Stdin, child.Stdout = wordsOut, runsOut // it reads both: Windows hands a child only these three files
	if _, err := os.Stderr.Stat(); err == nil {
		child.Stderr = os.Stderr
	}
	if err := child.Start(); err != nil {
		release()
		return nil, err
	}
	restore, err := desktop.DivertStderr(words)
	if err != nil {
		release()
		return nil, errors.Join(err, words.Close(), runs.Close())
	}
	Go(func() { sendRuns(runs, latest) })
	return func() {
		restore()
		release()
		_, _, _ = words.Close(), runs.Close(), child.Wait() // it has nothing more to do
	}, nil
}

func sendRuns(to io.Writer, latest func() *replay.Recording) {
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

// witness returns when the game has ended, and any crash has been reported.
func witness(reports reporter) {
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
	trace := passOn(os.Stderr, os.Stdin)
	if !strings.Contains(trace, "\ngoroutine ") {
		_, _ = os.Stderr.WriteString(trace) // it only began like a crash
		return
	}
	reports.crashed(strings.TrimPrefix(trace, "panic: "), trace, <-lastRun)
}

// passOn copies lines until one begins a crash, and returns the text from there to the end.
func passOn(to io.Writer, from io.Reader) string {
	for lines := bufio.NewReader(from); ; {
		line, err := lines.ReadString('\n')
		if lastWords.MatchString(line) {
			rest, _ := io.ReadAll(lines) // any part is better than none
			return line + string(rest)
		}
		_, _ = io.WriteString(to, line) // the game must be able to write even if nobody reads
		if err != nil {
			return ""
		}
	}
}
