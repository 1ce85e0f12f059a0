package gpu

import (
	"fmt"
	"io/fs"
	"strings"

	"github.com/g3n/engine/gls"
	g3nshaders "github.com/g3n/engine/renderer/shaders"
	"github.com/go-gl/gl/v4.1-core/gl"
)

// programKey is all that a program is made from.
type programKey struct{ vertex, fragment, defines string }

// program is one of G3N's, with a count of the batches that use it.
type program struct {
	*gls.Program
	users int
}

// FreeUnusedPrograms frees those of other definitions than the scenes now have, and the compiler's own tables. Each
// program takes over a megabyte under llvmpipe.
func (d *Device) FreeUnusedPrograms() {
	for key, p := range d.programs {
		if p.users == 0 {
			gl.DeleteProgram(p.Handle())
			delete(d.programs, key)
		}
	}
	gl.ReleaseShaderCompiler()
}

// program returns one of the device's, compiling it the first time.
//
// G3N's shader manager could write the source, but it lists the definitions in a different order on every run. No
// driver's cache would then know the text again, and every start would be as slow as the first.
func (d *Device) program(r programKey) (*program, error) {
	if d.programs[r] != nil {
		return d.programs[r], nil
	}
	made := d.state.NewProgram()
	made.ShowSource = false
	for i, file := range [...]string{r.vertex + ".vert", r.fragment + ".frag"} {
		var source strings.Builder
		source.WriteString("#version 410 core\n" + r.defines)
		if err := d.expand(&source, file, map[string]bool{}); err != nil {
			return nil, err
		}
		made.AddShader([...]uint32{gls.VERTEX_SHADER, gls.FRAGMENT_SHADER}[i], source.String())
	}
	if err := made.Build(); err != nil {
		return nil, fmt.Errorf("the graphics driver cannot run the %s shader: %w", r.fragment, err)
	}
	dropShaders(made.Handle())
	d.programs[r] = &program{Program: made}
	return d.programs[r], nil
}

// dropShaders frees the driver's parse trees of a linked program. G3N means to, but loses the shaders' names.
func dropShaders(program uint32) {
	var shaders [2]uint32
	gl.GetAttachedShaders(program, int32(len(shaders)), nil, &shaders[0])
	for _, shader := range shaders {
		gl.DetachShader(program, shader)
		gl.DeleteShader(shader)
	}
}

// expand writes a file with what it includes, each of those once. <lights> is G3N's own.
func (d *Device) expand(into *strings.Builder, file string, included map[string]bool) error {
	text, err := fs.ReadFile(d.Shaders, file)
	if err != nil {
		return err
	}
	for line := range strings.Lines(string(text)) {
		name, includes := strings.CutPrefix(strings.TrimSpace(line), "#include ")
		name = strings.Trim(name, "<>")
		switch {
		case !includes:
			code, _, _ := strings.Cut(strings.TrimRight(line, "\r\n"), "//") // GLSL 4.1 allows only ASCII, even in comments
			into.WriteString(code + "\n")
		case included[name]:
		case name == "lights":
			into.WriteString(g3nshaders.IncludeSource(name) + "\n")
		default:
			included[name] = true
			if err := d.expand(into, "include/"+name+".glsl", included); err != nil {
				return err
			}
		}
	}
	return nil
}

func define(name string, value float64) string { return fmt.Sprintf("#define %s %v\n", name, value) }
