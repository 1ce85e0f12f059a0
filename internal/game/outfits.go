package game

import (
	"rudi-foodi/internal/input"
	"rudi-foodi/internal/sim/outfit"
)

// Wear chooses what the dog in one of this machine's seats wears, from now on. A guest's go by their places.
func (g *Game) Wear(seat int, chosen outfit.Outfit) {
	g.outfits[seat] = chosen
	g.dress()
}

// dress puts the chosen outfits on the World's dogs, with a different coat for each. A host does that for his guests.
func (g *Game) dress() {
	if g.Role() == RoleGuest {
		return
	}
	g.Own().Profile = g.profile()
	worn := make([]outfit.Outfit, 0, input.Seats)
	for _, player := range g.World.Players {
		if !g.remote[player.Seat] {
			player.Outfit = g.outfits[player.Seat]
		}
		player.Outfit = player.Outfit.Apart(player.Seat, worn)
		worn = append(worn, player.Outfit)
	}
}

// profile returns the number of the current profile, from 1.
func (g *Game) profile() int { return g.keeper.Profiles().Current + 1 }

// wearProfilesOutfit dresses every dog at this machine in what the current profile has chosen.
func (g *Game) wearProfilesOutfit() {
	for seat := range g.outfits {
		g.Wear(seat, g.keeper.Progress().Outfit)
	}
}
