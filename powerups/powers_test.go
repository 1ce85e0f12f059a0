package powerups

import (
	"math"
	"testing"
)

const tick = 1.0 / 60

func (p *Powers) pass(seconds, dt float64) {
	for range int(math.Round(seconds / dt)) {
		p.RunTimers(dt, false)
		p.Tween(dt)
	}
}

func (p *Powers) expect(t *testing.T, form Form, size Size) {
	t.Helper()
	if p.Form != form || p.Size != size || p.Scale != form.Scale() {
		t.Fatalf("form %v, size %d, scale %v; want %v, %d, %v", p.Form, p.Size, p.Scale, form, size, form.Scale())
	}
}

func TestTweensDoNotDependOnTheStep(t *testing.T) {
	for kind := range Kind(Kinds) {
		for _, seconds := range []float64{0.1, 0.2, 0.3, 0.4} {
			want := None()
			want.Take(kind)
			want.pass(seconds, tick)
			for _, dt := range []float64{1.0 / 30, 1.0 / 240} {
				got := None()
				got.Take(kind)
				if got.pass(seconds, dt); got.Scale.Distance(want.Scale) > 0.01*want.Scale.Len() {
					t.Errorf("%v after %v s: %v with dt %v, want %v", kind, seconds, got.Scale, dt, want.Scale)
				}
			}
		}
	}
}

func TestNewerSizeRestartsTheOneTimer(t *testing.T) {
	p := None()
	p.Take(Big)
	p.pass(10, tick)
	p.Take(Small)
	p.pass(11.9, tick)
	p.expect(t, FormSmall, SizeSmall)
	p.pass(0.7, tick)
	p.expect(t, FormNormal, SizeNormal)
}

func TestSizeComesBackAfterACloneOrSpeedTween(t *testing.T) {
	for _, kind := range []Kind{Speed, Clone1, Clone3} {
		p := None()
		p.Take(Big)
		p.pass(1, tick)
		p.Take(kind)
		p.pass(1.2, tick)
		p.expect(t, FormBig, SizeBig)
	}
}

func TestSpeedFormStaysAndCloneFormPasses(t *testing.T) {
	p := None()
	p.Take(Speed)
	p.pass(30, tick)
	p.expect(t, FormSpeed, SizeNormal)
	p.Take(Clone1)
	if p.pass(0.25, tick); math.Abs(p.Hop()-0.35) > 1e-6 {
		t.Errorf("the hop is %v high, want 0.35", p.Hop())
	}
	p.pass(0.8, tick)
	p.expect(t, FormNormal, SizeNormal)
}

func TestShrinkingFromBigTakesLongerWobblesAndEndsUpright(t *testing.T) {
	p := None()
	p.Take(Big)
	p.pass(1, tick)
	p.Take(Small)
	if p.pass(0.65, tick); p.Scale == FormSmall.Scale() || p.Wobble() == 0 {
		t.Errorf("after 0.65 s: scale %v, wobble %v", p.Scale, p.Wobble())
	}
	if p.pass(0.1, tick); p.Scale != FormSmall.Scale() || p.Wobble() != 0 {
		t.Errorf("after 0.75 s: scale %v, wobble %v", p.Scale, p.Wobble())
	}
}
