package level

// Effect is one change that a rule or a step makes.
type Effect struct {
	Kind     EffectKind
	Targets  []Ref
	At, From Ref     // where it happens or goes to, and where it comes from
	Seconds  float64 // how long it takes or lasts

	Path    int         // for DoMove: an index into Level.Paths
	Angle   float64     // for DoTurn
	Count   int         // for DoGiveTreats and DoGivePowerUp
	PowerUp PowerUpKind // for DoGivePowerUp
	Height  float64     // for DoLaunch: of the arc, above its higher end
	Mind    int         // for DoTell: an index into Level.Minds
	Line    int         // for DoSay: an index into Level.Lines
	Sound   Sound       // for DoSound
	Note    int         // for DoSound: semitones up
	Puff    Puff        // for DoPuff
	Page    Page        // for DoOpen
}

// EffectKind says what an Effect does.
type EffectKind uint8

// The effects.
const (
	DoWait EffectKind = iota
	DoMove
	DoTurn
	DoStart
	DoStop
	DoShow
	DoHide
	DoLight
	DoDim
	DoGiveTreats
	DoGivePowerUp
	DoLaunch
	DoPut
	DoDrop
	DoTell
	DoLook
	DoSay
	DoSound
	DoPuff
	DoBack
	DoHome
	DoOpen
)

// Sound is one that an effect can make.
type Sound uint8

// The sounds.
const (
	SoundChime Sound = iota
	SoundFanfare
	SoundClick
	SoundThud
	SoundBoom
	SoundSplash
	SoundWhoosh
	SoundCreak
	SoundRumble
	SoundPop
	SoundSqueak
	SoundBell
	SoundWrong
	Sounds // how many there are
)

var soundNames = []string{
	SoundChime: "chime", SoundFanfare: "fanfare", SoundClick: "click", SoundThud: "thud", SoundBoom: "boom",
	SoundSplash: "splash", SoundWhoosh: "whoosh", SoundCreak: "creak", SoundRumble: "rumble", SoundPop: "pop",
	SoundSqueak: "squeak", SoundBell: "bell", SoundWrong: "wrong",
}

// Puff is a burst of particles that an effect can make.
type Puff uint8

// The puffs.
const (
	PuffConfetti Puff = iota
	PuffSparkles
	PuffSmoke
	PuffSplash
	PuffEarth
	PuffHearts
	PuffFire
	Puffs // how many there are
)

var puffNames = []string{
	PuffConfetti: "confetti", PuffSparkles: "sparkles", PuffSmoke: "smoke", PuffSplash: "splash", PuffEarth: "earth",
	PuffHearts: "hearts", PuffFire: "fire",
}

// Page is one of the game's menus that an effect can open.
type Page uint8

// The pages.
const (
	PageKennel Page = iota
	PageLevels
	Pages // how many there are
)

var pageNames = []string{PageKennel: "kennel", PageLevels: "levels"}
