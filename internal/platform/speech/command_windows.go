package speech

import (
	"context"
	"os"
	"os/exec"

	"golang.org/x/sys/windows"
)

// command hands the words over in the environment, where PowerShell cannot take them for code.
func command(ctx context.Context, u utterance) *exec.Cmd {
	const script = `Add-Type -AssemblyName System.Speech; $voice = New-Object System.Speech.Synthesis.SpeechSynthesizer; ` +
		`$voice.SelectVoiceByHints('NotSet', 'NotSet', 0, [cultureinfo]$env:RUDI_FOODI_LANGUAGE); $voice.Speak($env:RUDI_FOODI_WORDS)`
	say := exec.CommandContext(ctx, "powershell", "-NoProfile", "-Command", script)
	say.Env = append(os.Environ(), "RUDI_FOODI_WORDS="+u.words, "RUDI_FOODI_LANGUAGE="+u.language)
	say.SysProcAttr = &windows.SysProcAttr{CreationFlags: windows.CREATE_NO_WINDOW}
	return say
}
