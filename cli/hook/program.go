// Package hook speaks the permission hooks of coding agents: what a program sends
// its hook, how the hook answers, and the settings that install it. It calls no hub.
package hook

import (
	"time"

	"parley/models"
)

// Program is a coding agent that has a permission hook.
type Program struct {
	// Name is the argument of "parley hook", and Title the program's own name.
	Name, Title string
	// SettingsFile is where its hooks are set, and Advice what else a person must do.
	SettingsFile, Advice string

	// event is the name of the hook.
	event string
	// timeLimit is how long a hook may take if its settings do not say, and timeUnit is what they count in.
	timeLimit, timeUnit time.Duration
	// ownTools are left to the program: they only read, or they talk to the person at the terminal.
	ownTools []string
	// editableTool is a tool whose input is sent as it is, and which the program runs as the hook gives it back.
	editableTool string
	// describe returns a call's input in the common form, and its diff if it edits a file.
	describe func(request) (input models.JSON, diff string)
	// answer returns what the hook prints.
	answer func(v Verdict, reason string) reply
}

// Programs are all of them, by name.
var Programs = map[string]*Program{
	"claude": {
		Name: "claude", Title: "Claude Code", SettingsFile: "~/.claude/settings.json",
		Advice: "Run parley join first, or start Claude Code with PARLEY_KEY set.",
		event:  "PermissionRequest", timeLimit: 10 * time.Minute, timeUnit: time.Second,
		ownTools: []string{"AskUserQuestion", "ExitPlanMode"}, editableTool: "Bash",
		describe: describeFileTools("Write", "Edit"), answer: answerPermissionRequest,
	},
	"codex": {
		Name: "codex", Title: "Codex", SettingsFile: "~/.codex/hooks.json",
		Advice: "Run parley join first, or start Codex with PARLEY_KEY set, and trust the hook with /hooks.",
		event:  "PermissionRequest", timeLimit: 10 * time.Minute, timeUnit: time.Second,
		describe: describeCodexTools, answer: answerPermissionRequest,
	},
	"gemini": {
		Name: "gemini", Title: "Gemini CLI", SettingsFile: "~/.gemini/settings.json",
		Advice: "Run parley join first, or start Gemini CLI with PARLEY_KEY set. After an approval it asks again in the terminal, unless you start it with --approval-mode yolo.",
		event:  "BeforeTool", timeLimit: time.Minute, timeUnit: time.Millisecond,
		// Its hook runs before every tool, and is not told whether the program would ask.
		ownTools: []string{
			"glob", "grep_search", "list_directory", "read_file", "read_many_files", "google_web_search",
			"codebase_investigator", "cli_help", "get_internal_docs", "list_mcp_resources", "read_mcp_resource",
			"tracker_create_task", "tracker_update_task", "tracker_get_task", "tracker_list_tasks", "tracker_add_dependency", "tracker_visualize",
			"write_todos", "update_topic", "complete_task", "ask_user", "enter_plan_mode", "exit_plan_mode",
		},
		describe: describeFileTools("write_file", "replace"), answer: answerBeforeTool,
	},
}
