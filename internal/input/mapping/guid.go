package mapping

import (
	"encoding/binary"
	"encoding/hex"
)

// GUID names a model of joystick as SDL does. It is eight little-endian words: the bus, a checksum of the name, the
// vendor, 0, the product, 0, the version, and SDL's own driver. Without a vendor, the name follows the checksum.
type GUID [16]byte

// Where the words of a GUID begin.
const busAt, checksumAt, vendorAt, productAt, versionAt, driverAt = 0, 2, 4, 8, 12, 14

// NewGUID returns the GUID of a device that tells its numbers.
func NewGUID(bus, vendor, product, version uint16) GUID {
	var g GUID
	for at, word := range map[int]uint16{busAt: bus, vendorAt: vendor, productAt: product, versionAt: version} {
		binary.LittleEndian.PutUint16(g[at:], word)
	}
	return g
}

// ParseGUID reads 32 hexadecimal digits. It drops the checksum, which SDL writes and GLFW does not.
func ParseGUID(digits string) (g GUID, ok bool) {
	data, err := hex.DecodeString(digits)
	if err != nil || len(data) != len(g) {
		return g, false
	}
	g = GUID(data)
	const usb, oldWindowsSuffix = 3, "PIDVID"
	switch {
	case string(g[len(g)-len(oldWindowsSuffix):]) == oldWindowsSuffix: // from before SDL 2.0.5
		g = NewGUID(usb, g.word(0), g.word(2), 0)
	case !g.IsXInput():
		g[checksumAt], g[checksumAt+1] = 0, 0
	}
	return g, true
}

func (g GUID) String() string { return hex.EncodeToString(g[:]) }

func (g GUID) word(at int) uint16 { return binary.LittleEndian.Uint16(g[at:]) }

// IsXInput reports whether Windows drives the device through XInput, which tells no vendor.
func (g GUID) IsXInput() bool { return string(g[:len("xinput")]) == "xinput" }

// Product is a USB vendor and product number.
type Product struct{ Vendor, Number uint16 }

// Product returns the device's numbers, or zeros if the GUID holds a name instead.
func (g GUID) Product() Product {
	if g.word(vendorAt+2) != 0 || g.word(productAt+2) != 0 || g.IsXInput() {
		return Product{}
	}
	return Product{g.word(vendorAt), g.word(productAt)}
}

// sameProduct reports whether two GUIDs differ at most in their versions. The bus must match, because most pads number
// their buttons differently over Bluetooth.
func (g GUID) sameProduct(other GUID) bool {
	return g.Product() != Product{} && g.Product() == other.Product() &&
		g.word(busAt) == other.word(busAt) && g.word(driverAt) == other.word(driverAt)
}

func (g GUID) versionDistance(other GUID) uint16 {
	a, b := g.word(versionAt), other.word(versionAt)
	return max(a, b) - min(a, b)
}
