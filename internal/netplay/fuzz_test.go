package netplay

import (
	"testing"

	"rudi-foodi/internal/clock"
	"rudi-foodi/internal/input"
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/sim/wire"
	"rudi-foodi/powerups"
	"rudi-foodi/scene"
)

// FuzzMessages gives every decoder any bytes, and plays on with whatever they accept.
func FuzzMessages(f *testing.F) {
	book, err := level.NewBook(nil, []level.Source{{Name: "yard.toml", Text: []byte(`version = 1
name = "Yard"
props = [{ shape = "box", at = [0, 9], size = 4, crate = true }, { shape = "box", at = [9, 0], size = 4, spin = 30 }]`)}})
	if err != nil {
		f.Fatal(err)
	}
	world, feed := scene.New(book, scene.Setup{Difficulty: scene.Medium}), scene.Feed{Seat: 1}
	world.Apply(scene.Edit{Kind: scene.Join, Seat: 1})
	news := feed.News(world)
	for _, item := range []scene.Item{scene.Item(powerups.Clone3), scene.ItemStar} {
		world.Apply(scene.Edit{Kind: scene.Give, Seat: 1, Item: item, Count: 1})
		world.Tick(input.Commands{}, clock.Step)
		f.Add(feed.News(world), wire.Encode((&update{snapshot: feed.Snapshot(world)}).describe))
	}
	f.Add(wire.Encode(new(testGame.hello(nil)).describe), wire.Encode(new(numbered(1, 12)).describe))

	f.Fuzz(func(t *testing.T, onStream, datagram []byte) {
		_ = wire.Decode(onStream, new(hello).describe) // it only has to return
		_ = wire.Decode(onStream, new(welcome).describe)
		var sent commands
		if wire.Decode(datagram, sent.describe) == nil {
			var q queue
			q.add(sent)
			if command := q.next()[0]; command.Steering().Len() > 1.001 || (command.Held|command.Pressed)&^playButtons != 0 {
				t.Fatalf("a guest got %+v through", command)
			}
		}
		guest := Guest{game: Game{Book: book}, mirror: scene.NewMirror(book, 1)}
		if guest.applyNews(delivery{news: news}) != nil {
			t.Fatal("sound news was refused")
		}
		if guest.applyNews(delivery{news: onStream}) == nil && guest.applyUpdate(datagram) == nil {
			for range 3 {
				guest.Play(input.Commands{forward, forward})
			}
			if guest.mirror.World.Player(1) == nil {
				t.Fatal("the guest lost his dog")
			}
		}
	})
}
