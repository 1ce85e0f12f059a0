package devices

import (
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/sim/quest"
	"time"

	"rudi-foodi/internal/clock"
	"rudi-foodi/scene"
)

// motors shake a pad. They stop by themselves, even if the game stalls.
type motors interface {
	Rumble(heavy, light float64, length time.Duration)
}

// pulse is one shake of a pad.
type pulse struct {
	heavy, light float64 // the two motors, from 0 to 1
	length       time.Duration
	everyone     bool    // all the players feel it, not only the one whom it concerns
	fullAt       float64 // if set, the pulse grows with the event's force up to this
}

const ms = time.Millisecond

// pulses lists the events that are felt. What happens all the time, such as a jump, is not.
var pulses = map[scene.EventKind]pulse{
	scene.Ate:            {light: 0.25, length: 40 * ms},
	scene.PoweredUp:      {heavy: 0.25, light: 0.6, length: 140 * ms},
	scene.Landed:         {heavy: 0.7, light: 0.2, length: 90 * ms, fullAt: 60},
	scene.Bumped:         {heavy: 0.9, light: 0.4, length: 130 * ms, fullAt: 60},
	scene.Sprang:         {heavy: 0.3, light: 0.7, length: 160 * ms},
	scene.Burst:          {heavy: 0.7, light: 0.6, length: 150 * ms},
	scene.ZoomBegan:      {heavy: 0.15, light: 0.5, length: 200 * ms},
	scene.ShookOff:       {heavy: 0.4, light: 0.6, length: 350 * ms},
	scene.Barked:         {heavy: 0.45, light: 0.3, length: 90 * ms},
	scene.Sniffed:        {light: 0.2, length: 120 * ms},
	scene.PickedUp:       {light: 0.4, length: 60 * ms},
	scene.Skidded:        {heavy: 0.2, light: 0.3, length: 160 * ms},
	scene.Braked:         {heavy: 0.35, light: 0.2, length: 300 * ms},
	scene.Teetered:       {light: 0.35, length: 200 * ms},
	scene.Glided:         {heavy: 0.25, light: 0.1, length: 110 * ms},
	scene.Scrambled:      {heavy: 0.1, light: 0.45, length: 220 * ms},
	scene.Dropped:        {light: 0.25, length: 40 * ms},
	scene.Rescued:        {heavy: 0.5, light: 0.2, length: 250 * ms},
	scene.Caught:         {heavy: 0.9, light: 0.5, length: 450 * ms},
	scene.Joined:         {heavy: 0.4, light: 0.4, length: 250 * ms},
	scene.StarTaken:      {heavy: 0.3, light: 0.8, length: 350 * ms},
	scene.TookOff:        {heavy: 0.4, light: 0.7, length: 700 * ms},
	scene.LevelCleared:   {heavy: 0.35, light: 0.7, length: 350 * ms, everyone: true},
	scene.Struck:         {heavy: 1, light: 1, length: 900 * ms, everyone: true},
	scene.CatcherBlasted: {heavy: 1, light: 0.8, length: 600 * ms, everyone: true},
}

// signalPulses does the same for what a level's script does.
var signalPulses = map[quest.SignalKind]pulse{
	quest.StepProgressed:   {light: 0.5, length: 90 * ms, everyone: true},
	quest.StepDone:         {heavy: 0.3, light: 0.7, length: 260 * ms, everyone: true},
	quest.StepFailed:       {heavy: 0.5, length: 300 * ms, everyone: true},
	quest.OrderBroken:      {heavy: 0.35, length: 160 * ms},
	quest.CelebrationBegan: {heavy: 0.5, light: 0.9, length: 800 * ms, everyone: true},
	quest.PrizeWon:         {light: 0.6, length: 200 * ms, everyone: true},
	quest.ToyFound:         {heavy: 0.3, light: 0.8, length: 320 * ms},
	quest.Dug:              {heavy: 0.5, light: 0.3, length: 400 * ms},
	quest.Tunnelled:        {heavy: 0.6, light: 0.2, length: 350 * ms},
	quest.GateEntered:      {heavy: 0.15, light: 0.5, length: 400 * ms, everyone: true},
}

// soundPulses are the sounds of a level that shake the ground.
var soundPulses = map[level.Sound]pulse{
	level.SoundThud:   {heavy: 0.6, length: 120 * ms},
	level.SoundBoom:   {heavy: 0.9, light: 0.6, length: 400 * ms, everyone: true},
	level.SoundRumble: {heavy: 0.5, light: 0.1, length: 1100 * ms, everyone: true},
}

// pulseOf returns how an event feels, if it is felt.
func pulseOf(event scene.Event) (pulse, bool) {
	const faintest = 0.35 // share of fullAt; the landing from a plain jump stays below it
	p, felt := pulses[event.Kind]
	if signal := event.Signal; event.Kind == scene.Scripted && signal.Kind == quest.Sounded {
		p, felt = soundPulses[level.Sound(signal.Index)]
	} else if event.Kind == scene.Scripted {
		p, felt = signalPulses[signal.Kind]
	}
	if p.fullAt > 0 {
		share := min(event.Force/p.fullAt, 1)
		p.heavy, p.light, felt = p.heavy*share, p.light*share, share >= faintest
	}
	return p, felt && !event.ByClone
}

// rumbling is the pulse that a pad is playing.
type rumbling struct {
	strength float64
	until    int // step
}

// Rumble shakes the pads for an event. Seat is that of the player whom it concerns, as these devices number him, and
// is NoSeat if he plays elsewhere. A pulse gives way only to a stronger one, and a pad that lies unused stays still.
func (d *DeviceState) Rumble(event scene.Event, seat int) {
	shake, felt := pulseOf(event)
	if !felt || d.away {
		return
	}
	strength := shake.heavy + shake.light
	for _, p := range d.plugged() {
		inHand := p.seat > 0 || p.seat == 0 && !d.onKeys
		busy := d.steps < p.rumble.until && strength <= p.rumble.strength
		if inHand && !busy && (shake.everyone || p.seat == seat) {
			p.motors.Rumble(shake.heavy, shake.light, shake.length)
			p.rumble = rumbling{strength, d.steps + int(shake.length.Seconds()*clock.StepsPerSecond)}
		}
	}
}
