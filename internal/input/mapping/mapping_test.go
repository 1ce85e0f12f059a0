package mapping

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"rudi-foodi/internal/input"
)

func rawWith(axes, buttons, hats int) Raw {
	return Raw{make([]float32, axes), make([]bool, buttons), make([]uint8, hats)}
}

func TestEveryBuiltInLineIsRead(t *testing.T) {
	for _, list := range []string{communityList, glfwList} {
		all := &Database{}
		if err := all.Add(list); err != nil || len(all.added) == 0 {
			t.Fatalf("%d mappings, %v", len(all.added), err)
		}
		for i, m := range all.added {
			again, err := Parse(m.String())
			if err != nil || again.String() != m.String() {
				t.Errorf("%v is read back as %v, %v", m, again, err)
			}
			if i%10 != 0 { // each search reads the whole list
				continue
			}
			if found := (&Database{platform: m.platform}).Find(m.GUID, Raw{}); found == nil || found.GUID != m.GUID {
				t.Errorf("%v finds %v", m, found)
			}
		}
	}
}

func TestAPadFindsItsOwnLineOrBorrowsItsProducts(t *testing.T) {
	xinput, _ := ParseGUID("78696e70757401000000000000000000")
	for _, c := range []struct {
		system string
		guid   GUID
		want   string // part of the line, or none
	}{
		{"linux", NewGUID(3, 0x045e, 0x0b12, 0x0517), "120b000017050000,"},
		{"linux", NewGUID(3, 0x045e, 0x0b12, 0x0620), "120b000017050000,"},
		{"linux", NewGUID(3, 0x2dc8, 0x3106, 0x0114), "8BitDo Ultimate"},
		{"linux", NewGUID(3, 0x28de, 0x1205, 0x0111), "Steam Deck"},
		{"linux", NewGUID(3, 0x054c, 0x09cc, 0x8123), ",a:b0,"}, // the kernel's own driver
		{"linux", NewGUID(3, 0x054c, 0x09cc, 0x0123), ",a:b1,"},
		{"linux", NewGUID(0x19, 0x045e, 0x0b12, 0x0517), ""},
		{"linux", NewGUID(3, 0xf00d, 0x028e, 0x0114), ""},
		{"windows", xinput, "rightx:a2"},
		{"windows", NewGUID(3, 0x054c, 0x0ce6, 0), "platform:windows"},
		{"darwin", NewGUID(3, 0x054c, 0x0ce6, 0x7777), "platform:mac os x"},
	} {
		m := NewDatabase(c.system).Find(c.guid, rawWith(6, 15, 1))
		if (m == nil) != (c.want == "") || m != nil && !strings.Contains(m.String(), c.want) {
			t.Errorf("%v on %s finds %v, want %q", c.guid, c.system, m, c.want)
		}
	}
}

const testGUID = "030000000df000000100000001000000"

func TestEveryFormOfFieldIsApplied(t *testing.T) {
	raw := Raw{Axes: []float32{-0.5, 1}, Buttons: []bool{false, true}, Hats: []uint8{hatUp | hatLeft}}
	for fields, want := range map[string]map[input.Control]float64{
		"a:b0,b:b1,x:b9,leftx:a7,dpup:h3.1": {input.PadEast: 1},
		"dpup:h0.1,dpdown:h0.4,dpleft:h0.8": {input.PadUp: 1, input.PadLeft: 1},
		"leftx:a0,lefty:a0~":                {input.LeftStickLeft: 0.5, input.LeftStickDown: 0.5},
		"+rightx:b1,-rightx:b0,-righty:-a0": {input.RightStickRight: 1, input.RightStickUp: 0.5},
		"lefttrigger:a0,righttrigger:b1":    {input.PadLeftTrigger: 0.25, input.PadRightTrigger: 1},
		"dpleft:-a1,dpright:+a1,paddle1:b1": {input.PadRight: 1},
		"back:, A : B1 ,crc:1234":           {input.PadSouth: 1},
	} {
		m, err := Parse(testGUID + ",Pad," + fields)
		if err != nil {
			t.Fatal(err)
		}
		amounts := m.Apply(raw)
		for control := input.PadSouth; control < input.Controls; control++ {
			if amounts.Of(control) != want[control] {
				t.Errorf("%s: %v is %v, want %v", fields, control, amounts.Of(control), want[control])
			}
		}
	}
}

func TestTheLastLineWinsAndTheFirstMistakeIsNamed(t *testing.T) {
	guid, _ := ParseGUID(testGUID)
	withChecksum := "0300ABCD" + strings.ToUpper(testGUID[8:])
	for _, bad := range []string{"abc", testGUID, testGUID + ",Pad", testGUID + ",Pad,a:q1", testGUID + ",Pad,a:h0"} {
		d := NewDatabase("linux")
		err := d.Add("# Linux\n\n  " + testGUID + ",Old,a:b0,\r\n" + bad + "\n" + withChecksum + ",New,a:b1,platform:Linux\n" +
			testGUID + ",Other,a:b2,platform:Windows,")
		if m := d.Find(guid, Raw{}); m.Name != "New" || err == nil || !strings.Contains(err.Error(), "line 4") {
			t.Errorf("with %q: found %v, error %v", bad, m, err)
		}
	}
}

func TestTheEnvironmentHidesProducts(t *testing.T) {
	file := filepath.Join(t.TempDir(), "pads")
	if err := os.WriteFile(file, []byte("\ufeff0x054C/0x09CC,\r\n0x28de/0x11ff\r\n"), 0o644); err != nil {
		t.Fatal(err)
	}
	xinput, _ := ParseGUID("78696e70757401000000000000000000")
	guids := [...]GUID{NewGUID(5, 0x054c, 0x09cc, 1), NewGUID(3, 0x28de, 0x11ff, 1), xinput}
	type env = map[string]string
	for _, c := range []struct {
		env     env
		want    [len(guids)]bool
		mistake bool
	}{
		{env: env{}},
		{env: env{ignoreVariable: "0x1/0x2, 0x054c/0x09cc"}, want: [3]bool{true}},
		{env: env{ignoreVariable: "@" + file}, want: [3]bool{true, true}},
		{env: env{ignoreVariable: "@" + file, allowSteamVariable: "1"}, want: [3]bool{true}},
		{env: env{exceptVariable: "0x054c/0x09cc"}, want: [3]bool{1: true}},
		{env: env{ignoreVariable: "sony,0x054c/0x09cc"}, want: [3]bool{true}, mistake: true},
		{env: env{ignoreVariable: "@" + file + ".absent"}, mistake: true},
	} {
		list, err := ReadIgnoreList(func(name string) string { return c.env[name] })
		for i, guid := range guids {
			if list.Ignores(guid) != c.want[i] || (err != nil) != c.mistake {
				t.Errorf("with %v, %v is ignored: %v; error %v", c.env, guid, list.Ignores(guid), err)
			}
		}
	}
}

// BenchmarkFind compares what a device's arrival costs with what reading the whole list at the start would.
func BenchmarkFind(b *testing.B) {
	b.Run("the product with the most lines", func(b *testing.B) {
		for b.Loop() {
			NewDatabase("linux").Find(NewGUID(3, 0x045e, 0x028e, 0x7777), rawWith(6, 11, 1))
		}
	})
	b.Run("the whole list", func(b *testing.B) {
		for b.Loop() {
			_ = NewDatabase("linux").Add(communityList)
		}
	})
}
