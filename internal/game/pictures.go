package game

import (
	"fmt"

	"rudi-foodi/assets"
	"rudi-foodi/internal/mylevels/levelpack"
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/sim/outfit"
	"rudi-foodi/internal/ui/menu"
)

// The pictures in the menus are drawn by the game itself, with `make thumbnails`.

// LevelPicture returns the picture of one of the World's levels. A level that is not among My levels has none.
func (g *Game) LevelPicture(number int) menu.Picture {
	switch book := g.World.Book(); {
	case g.playsOwnPack() && book.Has(number):
		return ownPicture(g.own.Level(number))
	case book != level.BuiltIn() || !book.Has(number):
		return menu.Picture{}
	case number == level.Home:
		return menu.Picture{Files: assets.Files, Name: "pictures/home.jpg"}
	}
	return menu.Picture{Files: assets.Files, Name: fmt.Sprintf("pictures/level-%02d.jpg", number)}
}

func ownPicture(l *levelpack.Level) menu.Picture {
	if l.Picture == "" {
		return menu.Picture{}
	}
	return menu.Picture{Name: l.ID.Edition, Data: l.Picture}
}

func itemPicture(item outfit.Item) menu.Picture {
	if item == outfit.None {
		return menu.Picture{}
	}
	return menu.Picture{Files: assets.Files, Name: "pictures/wear-" + item.ID() + ".jpg"}
}
