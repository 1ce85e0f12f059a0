package game

import (
	"fmt"

	"rudi-foodi/assets"
	"rudi-foodi/internal/outfit"
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/ui/menu"
)

// The pictures in the menus are drawn by the game itself, with `make thumbnails`.

// levelPicture returns the picture of one of a book's levels. A player's own levels have none.
func levelPicture(book *level.Book, number int) menu.Picture {
	switch {
	case book != level.BuiltIn() || !book.Has(number):
		return menu.Picture{}
	case number == level.Home:
		return menu.Picture{Files: assets.Files, Name: "pictures/home.jpg"}
	}
	return menu.Picture{Files: assets.Files, Name: fmt.Sprintf("pictures/level-%02d.jpg", number)}
}

func itemPicture(item outfit.Item) menu.Picture {
	if item == outfit.None {
		return menu.Picture{}
	}
	return menu.Picture{Files: assets.Files, Name: "pictures/wear-" + item.ID() + ".jpg"}
}
