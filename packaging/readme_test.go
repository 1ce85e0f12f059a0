package packaging

import (
	"os"
	"regexp"
	"strconv"
	"testing"

	"rudi-foodi/internal/netplay"
)

func TestTheFirewallAdviceNamesTheGamesPort(t *testing.T) {
	readme, err := os.ReadFile("README.txt")
	if err != nil {
		t.Fatal(err)
	}
	mentions := regexp.MustCompile(`UDP port (\d+)|(\d+)/udp`).FindAllSubmatch(readme, -1)
	if len(mentions) == 0 {
		t.Error("no port is named")
	}
	for _, mention := range mentions {
		if port := string(mention[1]) + string(mention[2]); port != strconv.Itoa(netplay.DefaultPort) {
			t.Errorf("%q is not the game's port", mention[0])
		}
	}
}
