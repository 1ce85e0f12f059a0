// Rudi Foodi is a 3D game about a dog who eats treats, gets the zoomies, gathers clones and brings down a meteor.
package main

import (
	"os"

	"rudi-foodi/internal/cli"
	"rudi-foodi/internal/platform/crash"
)

// version is stamped in by make dist.
var version = "devel"

func main() {
	crash.Main(version, func() int { return cli.Main(version, os.Args[1:], os.Stdout, os.Stderr) })
}
