package models

import "runtime/debug"

// Version is the program's version, which the Go toolchain took from the module's tag or commit.
func Version() string {
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" {
		return info.Main.Version
	}
	return "(devel)"
}
