package cli

import (
	"fmt"
	"runtime"
	"runtime/debug"
)

type versionCommand struct {
	Output outputFlags `embed:""`
}

type build struct {
	Version  string `json:"version"`
	Go       string `json:"go"`
	Platform string `json:"platform"`
}

// Run prints the version that the Go toolchain took from the module's tag or commit.
func (c *versionCommand) Run(console Console) error {
	b := build{Version: "(devel)", Go: runtime.Version(), Platform: runtime.GOOS + "/" + runtime.GOARCH}
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" {
		b.Version = info.Main.Version
	}
	return c.Output.print(console, b, fmt.Sprintf("parley %s %s %s", b.Version, b.Go, b.Platform))
}
