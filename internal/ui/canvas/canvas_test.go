package canvas

import (
	"math"
	"slices"
	"testing"

	"rudi-foodi/internal/ui/icons"
)

const white Color = 0xffffffff

func blank(t testing.TB) *Canvas {
	t.Helper()
	c := New()
	c.Begin(640, 480)
	return c
}

// inside reports whether the point, in ems from the sprite's origin, lies in its shape.
func inside(a *Atlas, s sprite, p Point) bool {
	x := int(s.texture.X*AtlasSide + (p.X-s.box.X)*texelsPerEm)
	y := int(s.texture.Y*AtlasSide + (p.Y-s.box.Y)*texelsPerEm)
	return a.Texels[y*AtlasSide+x] > math.MaxUint8/2
}

func TestAnOIsARingOfCapitalHeight(t *testing.T) {
	a := blank(t).Atlas
	o := a.glyph('O')
	for height, want := range map[float64]bool{-0.06: false, 0.05: true, 0.35: false, 0.65: true, 0.76: false} {
		if got := inside(a, a.spriteOf(o), Point{X: o.advance / 2, Y: -height}); got != want {
			t.Errorf("at %v ems above the baseline: inside = %v, want %v", height, got, want)
		}
	}
}

func TestEveryIconAndEveryScriptIsDrawn(t *testing.T) {
	a := blank(t).Atlas
	for _, letter := range "AzéÅçßøŁőșệ€…×ЖїҐΩάるディ犬鲁루디" {
		if g := a.glyph(letter); a.spriteOf(g).box.W == 0 || g == a.glyph('?') {
			t.Errorf("%c is missing", letter)
		}
	}
	for icon := icons.Bone; int(icon) < len(iconShapes); icon++ {
		if a.icon(icon).box.W == 0 {
			t.Errorf("icon %d found no room", icon)
		}
	}
}

func TestIconsStayInTheirSquare(t *testing.T) {
	for icon := icons.Bone; int(icon) < len(iconShapes); icon++ {
		for along := -0.5; along <= 0.5; along += 0.02 {
			for quarter := range 4 {
				if p := (Point{X: along, Y: 0.51}).Turned(float64(quarter) * math.Pi / 2); iconShapes[icon](p) < 0 {
					t.Fatalf("icon %d reaches %v", icon, p)
				}
			}
		}
	}
}

func TestALetterThatTheFontsLackIsAQuestionMark(t *testing.T) {
	if a := blank(t).Atlas; a.glyph('🐕') != a.glyph('?') {
		t.Error("got another glyph")
	}
}

func TestOnlyNewLettersNeedUploading(t *testing.T) {
	c := blank(t)
	for _, step := range []struct {
		text  string
		fresh bool
	}{{"Rudi", true}, {"duRi", false}, {"Foodi", true}} {
		c.Atlas.Fresh = Rows{}
		c.Text(step.text, Point{}, Style{Size: 20, Color: white})
		if got := c.Atlas.Fresh != (Rows{}); got != step.fresh {
			t.Errorf("after %q: fresh = %v, want %v", step.text, got, step.fresh)
		}
	}
}

func TestLongTextShrinksAndThenIsCut(t *testing.T) {
	c := blank(t)
	style := Style{Size: 30, Color: white, Room: 150, Smallest: 20}
	for _, want := range []struct {
		text        string
		shrunk, cut bool
	}{{"Rudi", false, false}, {"Rudi is a dog", true, false}, {"Rudi is a real dog, and hungry", true, true}} {
		width := c.Text(want.text, Point{}, style)
		got := c.Labels[len(c.Labels)-1]
		size := got.Box.H / capHeight
		if width > style.Room+1e-9 || size < style.Smallest-1e-9 || size < style.Size-1e-9 != want.shrunk || got.Cut != want.cut {
			t.Errorf("%q became %+v", want.text, got)
		}
	}
}

func TestEnlargedTextShrinksBackBeforeItIsCut(t *testing.T) {
	c := blank(t)
	style := Style{Size: 20, Smallest: 20, Color: white}
	style.Room = 0.7 * c.Measure("Rudi is a dog", style)
	for scale, cut := range map[float64]bool{1: true, 1.2: true, 1.6: false} {
		c.Scale = scale
		c.Text("Rudi is a dog", Point{}, style)
		if got := c.Labels[len(c.Labels)-1]; got.Cut != cut || got.Box.H < 20*capHeight-1e-9 {
			t.Errorf("at %v it became %+v", scale, got)
		}
	}
}

func TestAFullAtlasLeavesNoLetterOut(t *testing.T) {
	const first, many = '一', 1300
	c := blank(t)
	show := func(from, count rune) {
		t.Helper()
		c.Compose(640, 480, func() {
			for letter := range count {
				c.Letter(from+letter, Point{}, 20, 0, Paint{Color: white})
			}
		})
		if len(c.Quads) != int(count) {
			t.Errorf("%d of %d letters were drawn", len(c.Quads), count)
		}
	}
	if show(first, many); c.Atlas.density == texelsPerEm {
		t.Fatal("the atlas did not fill up")
	}
	show(first+many, 5) // it is the frame after a crowded one that shows the crowd to have gone
	if show(first+many, 5); c.Atlas.density != texelsPerEm {
		t.Error("the letters stayed coarse")
	}
}

func TestJapaneseAndChineseDrawAnIdeographEachInItsOwnWay(t *testing.T) {
	c := blank(t)
	chinese := c.Atlas.glyph('骨')
	if c.SetLanguage("ja"); c.Atlas.glyph('骨').face == chinese.face {
		t.Error("both use one font")
	}
}

func TestTabularDigitsKeepTheirWidth(t *testing.T) {
	c, style := blank(t), Style{Size: 20, Tabular: true}
	if ones, noughts := c.Measure("1:11", style), c.Measure("0:00", style); math.Abs(ones-noughts) > 1e-9 {
		t.Errorf("1:11 is %v wide and 0:00 is %v", ones, noughts)
	}
}

func TestWrapBreaksAtSpaces(t *testing.T) {
	got := blank(t).Wrap("Rudi is a Donaudampfschiff dog", Style{Size: 20, Room: 100})
	if want := []string{"Rudi is a", "Donaudampfschiff", "dog"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestWrapNeedsNoSpacesAndStartsNoLineWithAFullStop(t *testing.T) {
	for words, want := range map[string][]string{
		"鲁迪不许上床。猫可以。":  {"鲁迪不许上", "床。猫可", "以。"},
		"ルディは ベッドに のる": {"ルディは", "ベッドに", "のる"},
	} {
		if got := blank(t).Wrap(words, Style{Size: 20, Room: 100}); !slices.Equal(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestWhatCannotBeSeenIsNotDrawn(t *testing.T) {
	c := blank(t)
	c.Meter(Rect{W: 100, H: 10}, 0, 0, Paint{Color: white})
	c.Opacity = 0
	c.Text("Rudi", Point{}, Style{Size: 20, Color: white})
	if len(c.Quads)+len(c.Labels) > 0 {
		t.Errorf("got %d quads and %d labels", len(c.Quads), len(c.Labels))
	}
}

func TestAFrameLikeTheLastAllocatesNothing(t *testing.T) {
	c := blank(t)
	frame := func() {
		c.Begin(640, 480)
		c.Panel(Rect{X: 10, Y: 10, W: 200, H: 50}, 12, Paint{Color: white})
		c.Icon(icons.Bone, Point{X: 30, Y: 30}, 32, 0.5, Paint{Color: white})
		c.Text("Clean Bedroom", Point{X: 60, Y: 30}, Style{Size: 20, Color: white, Outline: white, Room: 300})
	}
	if allocations := testing.AllocsPerRun(10, frame); allocations > 0 {
		t.Errorf("got %v allocations", allocations)
	}
}

func BenchmarkTracingASCII(b *testing.B) {
	for b.Loop() {
		a := blank(b).Atlas
		for letter := ' '; letter <= '~'; letter++ {
			a.glyph(letter)
		}
	}
}
