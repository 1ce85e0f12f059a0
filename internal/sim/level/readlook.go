package level

import (
	"rudi-foodi/internal/sim/collide"
	"rudi-foodi/internal/sim/motion"
)

var weatherNames = []string{Still: "still", Falling: "falling", Rising: "rising", Hanging: "hanging", Blowing: "blowing"}

var flowerNames = []string{
	Daisies: "daisies", Tulips: "tulips", Toadstools: "toadstools", Lanterns: "lanterns", Crystals: "crystals", Lollipops: "lollipops", NoFlowers: "none",
}

// readLook reads floor, wall, sky, light, grade, weather and flowers, and adds the first three to the palette.
func readLook(top *table, colors palette) (Look, collide.Surface) {
	const lawn, hedge, wallHeight = 0x74b857, 0xd8ffd2, 12
	floor, wall := top.get("floor").tableOr("color"), top.get("wall").tableOr("color")
	look := Look{
		Floor:      readExpanse(floor, colors, lawn, Checker),
		Wall:       readExpanse(wall, colors, hedge, Stripes),
		WallHeight: wall.get("height").length(wallHeight),
	}
	surface := readSurface(floor).value
	floor.close()
	wall.close()

	look.readSky(top.get("sky").tableOr("color"), colors)
	look.readLight(top.get("light").tableOr("color"), colors)
	look.readGrade(top.since2("grade").table(), colors)
	weather := top.get("weather").tableOr("kind")
	look.Weather = Weather(weather.get("kind").choice("weather", weatherNames))
	look.WeatherColor = colors.color(weather.get("color"), white)
	weather.close()
	look.Flowers = Flowers(top.since2("flowers").choice("kind of flowers", flowerNames))

	for name, color := range map[string]Color{"floor": look.Floor.Color, "wall": look.Wall.Color, "sky": look.Sky} {
		if _, own := colors[name]; !own {
			colors[name] = color
		}
	}
	return look, surface
}

// readExpanse reads the floor or the wall. They have a pattern unless told otherwise, so that speed can be seen.
func readExpanse(t *table, colors palette, color Color, pattern Pattern) Material {
	const patternSize = 16
	usual := paint{pattern: option[Pattern]{pattern, true}, patternSize: option[float64]{patternSize, true}}
	return colors.paint(t).overModel(usual, plain(color), 0)
}

func (l *Look) readSky(t *table, colors palette) {
	const blue, dayHaze, nightHaze, someClouds = 0x8fcfff, 0.55, 0.12, 0.4
	l.Sky = colors.color(t.get("color"), blue)
	haze, clouds, stars := dayHaze, someClouds, 0.0
	if l.Sky.dark() {
		haze, clouds, stars = nightHaze, 0, 1
	}
	l.Horizon = colors.color(t.get("horizon"), l.Sky.shade(haze))
	l.Sun = t.get("sun").flag(!l.Sky.dark())
	l.Clouds = t.get("clouds").share(clouds)
	l.Stars = t.get("stars").share(stars)
	t.close()
}

func (l *Look) readLight(t *table, colors palette) {
	const (
		sunlight, moonlight Color = 0xfff2dc, 0xc4c8e6
		overcast            Color = 0xb4b8c4
		skyShare, bounced         = 0.35, 0.4
		from, height              = 130, 48 // degrees: over the left shoulder at the start
	)
	light := moonlight
	if l.Sun {
		light = sunlight
	}
	l.Light = colors.color(t.get("color"), light)
	l.Ambient = colors.color(t.get("ambient"), overcast.mix(l.Sky, skyShare))
	l.Bounce = colors.color(t.get("bounce"), overcast.mix(l.Floor.Color, 1-bounced).shade(-skyShare))
	sin, cos := motion.Sincos(t.get("height").number(height, 10, 90) * degree)
	l.ToLight = motion.Heading(t.get("from").angle(from)).Scale(cos).Raised(sin)
	t.close()
}
