package speech

import (
	"errors"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"syscall"
	"testing"
)

func TestWordsAreSaidInOrderAndStayText(t *testing.T) {
	folder := t.TempDir()
	heard := filepath.Join(folder, "heard")
	script := []byte("#!/bin/sh\nprintf '%s|' \"$@\" >\"$HEARD\"\n")
	if err := errors.Join(syscall.Mkfifo(heard, 0o600), os.WriteFile(filepath.Join(folder, "spd-say"), script, 0o700)); err != nil {
		t.Fatal(err)
	}
	t.Setenv("PATH", folder)
	t.Setenv("HEARD", heard)
	pipe, err := os.OpenFile(heard, os.O_RDWR, 0)
	if err != nil {
		t.Fatal(err)
	}
	defer pipe.Close()

	voice := NewVoice()
	defer voice.Close()
	voice.Say("Sit.", "en")
	voice.Say("--stop $(x)", "pt-BR")
	const want = "--wait|--language|en|--|Sit.|--wait|--language|pt|--|--stop $(x)|"
	got := make([]byte, len(want))
	if _, err := io.ReadFull(pipe, got); err != nil || string(got) != want {
		t.Errorf("the program was given %q, %v", got, err)
	}
}

func TestAMissingProgramIsReportedOnce(t *testing.T) {
	t.Setenv("PATH", t.TempDir())
	voice := NewVoice()
	defer voice.Close()
	for range 10 {
		voice.Say("Sit.", "en")
	}
	voice.done.Wait()
	if first, second := voice.TakeError(), voice.TakeError(); !errors.Is(first, exec.ErrNotFound) || second != nil {
		t.Errorf("the errors are %v and %v", first, second)
	}
}
