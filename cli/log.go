package cli

import (
	"io"
	"log/slog"
)

type logFlags struct {
	LogFormat string     `enum:"text,json" default:"text" help:"How the log is written: text or json."`
	LogLevel  slog.Level `default:"info" help:"The least that is logged: debug, which has every request, info, warn or error."`
}

func (f logFlags) logger(to io.Writer) *slog.Logger {
	options := &slog.HandlerOptions{Level: f.LogLevel}
	if f.LogFormat == "json" {
		return slog.New(slog.NewJSONHandler(to, options))
	}
	return slog.New(slog.NewTextHandler(to, options))
}
