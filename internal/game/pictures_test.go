package game

import (
	"io/fs"
	"testing"

	"rudi-foodi/assets"
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/sim/outfit"
	"rudi-foodi/internal/ui/menu"
)

func TestEveryLevelAndThingToWearHasASmallPictureAndNoOtherIsBuiltIn(t *testing.T) {
	const budget = 400_000 // bytes
	g := atTitle(t, newKeeper()).Game
	wanted := []menu.Picture{g.LevelPicture(level.Home)}
	for number := 1; number <= level.Count; number++ {
		wanted = append(wanted, g.LevelPicture(number))
	}
	for item := outfit.None + 1; item < outfit.Items; item++ {
		wanted = append(wanted, itemPicture(item))
	}
	size := 0
	for _, picture := range wanted {
		if _, err := picture.Image(); err != nil {
			t.Errorf("%v: run make thumbnails", err)
		}
		data, _ := fs.ReadFile(picture.Files, picture.Name) // a failure has just been reported
		size += len(data)
	}
	if files, _ := fs.Glob(assets.Files, "pictures/*"); len(files) != len(wanted) || size > budget {
		t.Errorf("there are %d pictures of %d bytes; want %d, of at most %d", len(files), size, len(wanted), budget)
	}
}
