package discovery

import (
	"fmt"
	"net/netip"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	dns "golang.org/x/net/dns/dnsmessage"
)

var home = link{own: netip.MustParsePrefix("192.0.2.1/24")}

// packetOf returns what a host sends, with the texts as they are given.
func packetOf(t testing.TB, id, address string, texts ...string) []byte {
	t.Helper()
	var reply dns.Message
	packet, err := offer{id: id, at: netip.MustParseAddrPort(address)}.answer(dns.Message{Header: dns.Header{Response: true}})
	if err != nil || reply.Unpack(packet) != nil {
		t.Fatal("no answer:", err)
	}
	reply.Additionals[1].Body = &dns.TXTResource{TXT: append(texts, "")}
	if packet, err = reply.Pack(); err != nil {
		t.Fatal(err)
	}
	return packet
}

func TestWhatAHostSaysIsOnlyAShortLineOfText(t *testing.T) {
	var b Browser
	b.hear(packetOf(t, "a", "192.0.2.7:7834", "machine=den\x1b[2J\n\u202e%s\xff", "level="+strings.Repeat("é", 100)), home)
	want := []Listing{{Address: "192.0.2.7:7834", Machine: "den [2J %s", Level: strings.Repeat("é", longestText)}}
	if got := b.Hosts(); !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestTheListIsShortKeepsItsOrderAndForgetsTheSilent(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var b Browser
		b.hear(packetOf(t, "afar", "198.51.100.1:7834"), home)
		for i := range 2 * mostHosts {
			b.hear(packetOf(t, fmt.Sprint("h", i), fmt.Sprintf("192.0.2.%d:7834", 10+i)), home)
		}
		time.Sleep(2 * askEvery)
		b.hear(packetOf(t, "h0", "192.0.2.99:7834"), home) // in another's name
		b.hear(packetOf(t, "h1", "192.0.2.11:7834", "level=Tea"), home)
		if got := b.Hosts(); len(got) != mostHosts || got[0].Address != "192.0.2.10:7834" || got[1].Level != "Tea" {
			t.Errorf("the list is %q", got)
		}
		time.Sleep(2 * askEvery)
		if got := b.Hosts(); len(got) != 1 || got[0].Level != "Tea" {
			t.Errorf("later it is %q", got)
		}
	})
}

func FuzzAnyPacketListsNobodyBeyondTheNetwork(f *testing.F) {
	asked, _ := question()
	f.Add(asked)
	f.Add(packetOf(f, "a", "192.0.2.7:7834", "level=Tea"))
	f.Add(packetOf(f, "a", "198.51.100.1:7834"))
	f.Fuzz(func(t *testing.T, packet []byte) {
		var b Browser
		b.hear(packet, home)
		for _, host := range b.Hosts() {
			if !strings.HasPrefix(host.Address, "192.0.2.") {
				t.Errorf("it lists %q", host)
			}
		}
		a := Announcer{offer: offer{id: "a"}}
		if answer, _ := a.reply(packet, netip.AddrPort{}, home); answer != nil && len(b.Hosts()) > 0 {
			t.Error("an answer was answered")
		}
	})
}
