package discovery

import (
	"net/netip"
	"os"
	"os/exec"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"
)

// isolated runs a test again in a network namespace of its own, so that no multicast reaches a real network. It reports
// whether this is that run. The namespace has loopback and one end of a cable, which has the address 192.0.2.1.
func isolated(t *testing.T) bool {
	t.Helper()
	const variable = "DISCOVERYTEST_ISOLATED"
	if os.Getenv(variable) == "" {
		again := exec.Command(os.Args[0], "-test.v", "-test.run=^"+t.Name()+"$")
		again.Env = append(os.Environ(), variable+"=1")
		again.SysProcAttr = &syscall.SysProcAttr{
			Cloneflags:  syscall.CLONE_NEWUSER | syscall.CLONE_NEWNET,
			UidMappings: []syscall.SysProcIDMap{{HostID: os.Getuid(), Size: 1}},
		}
		switch said, err := again.CombinedOutput(); {
		case again.ProcessState == nil || strings.Contains(string(said), "--- SKIP"):
			t.Skipf("there is no namespace to test in: %v\n%s", err, said)
		case err != nil:
			t.Errorf("%v\n%s", err, said)
		}
		return false
	}
	if found := links(); len(found) > 0 {
		t.Fatalf("the namespace is not new: it has %v", found)
	}
	setUp := exec.Command("ip", "-batch", "-")
	setUp.Stdin = strings.NewReader("link set lo up\nlink add near type veth peer name far\naddress add 192.0.2.1/24 dev near\nlink set near up\nlink set far up\n")
	if said, err := setUp.CombinedOutput(); err != nil {
		t.Skipf("%v: %s", err, said)
	}
	await(t, "the cable", func() bool { return len(links()) == 2 })
	return true
}

func await(t *testing.T, what string, holds func() bool) {
	t.Helper()
	for deadline := time.Now().Add(20 * time.Second); !holds(); time.Sleep(10 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatal("waited in vain for", what)
		}
	}
}

// answersOn returns the addresses that are offered to one question on a link.
func answersOn(t *testing.T, l link) (addresses []string) {
	t.Helper()
	var b Browser
	if err := b.ask(l); err != nil {
		t.Fatal(err)
	}
	for _, host := range b.Hosts() {
		addresses = append(addresses, host.Address)
	}
	return slices.Sorted(slices.Values(addresses))
}

func TestAHostIsKnownOnlyWhereAndWhileItListens(t *testing.T) {
	if !isolated(t) {
		return
	}
	var hosts []*Announcer
	for _, address := range []string{"127.0.0.1:1", "192.0.2.1:2", "[::]:3"} {
		hosts = append(hosts, Announce(netip.MustParseAddrPort(address), "den"))
	}
	hosts[0].SetLevel("Sunday Picnic")
	b := Browse()
	await(t, "each host, once", func() bool { return len(b.Hosts()) == len(hosts) })
	if b.Close(); !slices.Contains(b.Hosts(), Listing{"127.0.0.1:1", "den", "Sunday Picnic"}) {
		t.Errorf("the list is %q", b.Hosts())
	}

	hosts[2].Close()
	// This one believes any answer, so it would show one that has strayed from loopback.
	cable := link{links()[1].adapter, netip.MustParsePrefix("192.0.2.1/0")}
	if got := answersOn(t, cable); !slices.Equal(got, []string{"192.0.2.1:2"}) {
		t.Errorf("on the cable there are %q", got)
	}
}
