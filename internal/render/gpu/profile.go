package gpu

import (
	"cmp"
	"strings"
	"time"

	"github.com/go-gl/gl/v4.1-core/gl"
)

// Profile is what each program's draw calls have cost. While a Device has one, it waits for every call to end, so
// frames take longer than they otherwise would.
type Profile map[string]Cost

// Cost is the sum of some draw calls.
type Cost struct {
	Time      time.Duration
	Triangles int
}

// Add counts a cost toward a program.
func (p Profile) Add(program string, cost Cost) {
	p[program] = Cost{p[program].Time + cost.Time, p[program].Triangles + cost.Triangles}
}

// begin starts to time a batch's call, and returns the function that ends it.
func (p Profile) begin(b *Batch) (end func()) {
	style := &b.material.Style
	words := append([]string{cmp.Or(style.Vertex, style.Program), style.Program}, style.Defines...)
	if b.scene.shadowPass {
		words = []string{words[0], "shadow map"}
	} else if words[0] == words[1] {
		words = words[1:]
	}
	name := strings.Join(words, " ")
	gl.Finish()
	start := time.Now()
	return func() {
		gl.Finish()
		p.Add(name, Cost{time.Since(start), b.triangles()})
	}
}
