package game

import (
	"rudi-foodi/internal/input"
	"rudi-foodi/internal/outfit"
)

// Wear chooses what the dog in one of this machine's seats wears, from now on. A guest's seat is the first.
func (g *Game) Wear(seat int, chosen outfit.Outfit) {
	g.outfits[seat] = chosen
	g.dress()
}

// dress puts the chosen outfits on the World's dogs, with a different coat for each. A host does that for his guests.
func (g *Game) dress() {
	if guest, joined := g.driver.(*guestDriver); joined {
		guest.mirror.Outfit = g.outfits[0]
		return
	}
	worn := make([]outfit.Outfit, 0, input.Seats)
	for _, player := range g.World.Players {
		if !g.remote[player.Seat] {
			player.Outfit = g.outfits[player.Seat]
		}
		player.Outfit = player.Outfit.Apart(player.Seat, worn)
		worn = append(worn, player.Outfit)
	}
}

// wearProfilesOutfit dresses every dog at this machine in what the current profile has chosen.
func (g *Game) wearProfilesOutfit() {
	for seat := range g.outfits {
		g.Wear(seat, g.keeper.Progress().Outfit)
	}
}
