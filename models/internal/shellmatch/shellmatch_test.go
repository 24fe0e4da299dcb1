package shellmatch

import (
	"math/rand/v2"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"
)

func words(text string) Command { return Parse(text).Commands[0] }

// allowed reports whether every command of a line starts with one of the rules.
func allowed(text string, rules ...string) bool {
	line := Parse(text)
	return line.Obstacle == "" && !slices.ContainsFunc(line.Commands, func(command Command) bool {
		return !slices.ContainsFunc(rules, func(rule string) bool { return command.StartsWith(words(rule)) })
	})
}

func TestAnAllowRuleAdmitsNoMoreThanItSeemsTo(t *testing.T) {
	rules := []string{"git status", "git log", "go test", "grep", "find", "git diff --output=out.txt"}
	for _, text := range []string{
		"git status", "  git   status  -s\n", `"git" 'sta'tus`, "go test ./... && git status; git status | grep 'a b' || git log", "git log HEAD~2..HEAD^",
		`grep "a\|b" café.txt`, `grep '$(x) > * ~' f`, "git log --output-indicator-new=x --oneline", "find . -name '*.go' -o -type d",
		"bash -lc 'git status && go test'", `/bin/sh -c "git status"`, "git diff --output=out.txt", "go test -run=Exec -count 1", "git log -SOrder",
	} {
		if !allowed(text, rules...) {
			t.Errorf("%q is not allowed: %q", text, Parse(text).Obstacle)
		}
	}
	for _, text := range []string{
		"", " \n", "git", "git statuses", "git push", "Git status", "./git status", "/tmp/git status", "git -c core.pager=x status", "sudo git status",
		"git status; rm x", "git status\nrm x", "git status && rm x", "git status | sh", "git status & rm x", "git status &", "! git status", "git status |& grep x",
		"git status $(rm x)", "git status `rm x`", `git status "$(rm x)"`, "git status <(rm x)", "git status $HOME", `git status "${x:=y}"`, "git status $((1))",
		"git status > f", "git status 2>&1", "grep x < f", "grep x <<< y", "grep x <<E\ny\nE", "> f",
		"PATH=/tmp git status", "PATH=/tmp; git status", "export PATH=/tmp; git status", "env A=b git status",
		"grep x *", "grep x ?", "grep x {a,b}", "grep x ~/.ssh/id", "grep x a=~/b", "grep x =ls", `grep $'\x41' f`, `grep $"a" f`,
		"(git status)", "{ git status; }", "git() { rm x; }; git status", "if git status; then git log; fi", "time git status", "for a in b; do git status; done",
		"git status # ; rm x", "git status \\; rm x", `grep "a\" ; rm x ; \"" f`, "git \\\nstatus", "git status\rrm x", "git status\u202e", "git\u00a0status", "git status \x00", "git status '",
		"git log --output=f", "git log --output f", "git log --outp=f", "go test -exec rm", "go test --toolexec=rm", "go test -coverprofile=f", "go test -test.cpuprofile f", "find . -delete", "find . -exec rm x ';'",
		"bash -c 'rm x'", "bash -c 'git status' extra", "/tmp/bash -c 'git status'", "A=b bash -c 'git status'", "bash -c 'git status' > f", `bash -c "git status $x"`, "bash -c ''",
		"git status " + strings.Repeat("a ", MaxLength),
	} {
		if allowed(text, rules...) {
			t.Errorf("%.80q is allowed", text)
		}
	}
}

func TestADenyRuleFindsItsCommandAnywhere(t *testing.T) {
	for rule, lines := range map[string]map[Match][]string{
		"git push": {
			Yes: {
				"git push", "cd a && git push origin", "ls | git push", "echo $(git push)", "echo `git push`", "cat <(git push)", "(git push) &", "f() { git push; }",
				"if true; then git push; fi", "A=b git push", "A=$(git push)", "sudo -u me env A=b git push", "xargs git push", "/usr/bin/git push", "GIT.exe push",
				`"g"it pu\sh`, "git \\\npush", "git -C a -c b=c --no-pager push", "bash -c 'git push'", `sh -xc "ls;git push"`, `bash -c "sh -c 'git push'"`,
				"eval 'git push'", `bash -ec 'git \push'`, `eval 'git pu""sh'`, "timeout 5 git push", "ssh host 'git push'", "git push\n(", "git push > /dev/null", "cat <<E\n$(git push)\nE",
			},
			Maybe: {"git $x", "bash -ec 'g=git; $g push'", "echo git push", "grep -rn git push", "$git push", `git $'\x70ush'`, "git pu*", "git {push,}", "echo 'git push' | sh", "sh <<E\ngit push\nE", "sh <<< 'git push'", "git stash push", "ls '", strings.Repeat("a", MaxLength) + ";git push"},
			No:    {"git status", "git pushed", "digit push", "git status; echo push", "ls > f 2>&1", "ls # git push", "git commit -m 'push it'"},
		},
		"git push --force": {Yes: {"git push origin main --force", "git push --force=x"}, No: {"git push", "git push --force-with-lease"}},
		"rm -rf":           {Yes: {"rm -fr a", "rm -r -f a", "rm a -rfv"}, Maybe: {"rm -Rf a", "git rm -rf --cached a"}, No: {"rm -r a", "rm --refuse a"}},
		"export":           {Yes: {"export A=b"}},
	} {
		for want, texts := range lines {
			for _, text := range texts {
				if got := Parse(text).Runs(words(rule)); got != want {
					t.Errorf("%q in %.80q: got %d, want %d", rule, text, got, want)
				}
			}
		}
	}
}

// Bash runs random lines in an empty folder, where its only commands are functions that print their words.
func TestBashRunsWhatTheMatchersSay(t *testing.T) {
	bash, err := exec.LookPath("bash")
	if err != nil {
		t.Skip("this test needs bash")
	}
	pieces := []string{
		"ok", "ok", "ok ", "ok ", "bad", "bad ", " ", " ", " ", "a", "b", "ad", "=", "-x", ";", ";", "\n", "&&", "||", "'", "'", `"`, `"`, `''`, `\`, "\\\n", "\t",
		"$(", ")", "(", "`", "$", "$a", "{", "}", ",", "#", "*", "~", "!", ">f", "^", "%", "@", ":", "+",
	}
	random, dir := rand.New(rand.NewPCG(18, 1)), t.TempDir()
	const prelude = `exec 3>&1; ok() { printf '%s\0' ok "$@" END >&3; }; bad() { printf '%s\0' bad "$@" END >&3; }; eval "$0"; wait`
	plain, withBad := 0, 0
	for plain < 150 || withBad < 150 {
		text := "ok "
		for range 1 + random.IntN(8) {
			text += pieces[random.IntN(len(pieces))]
		}
		isAllowed, found := allowed(text, "ok") && !strings.Contains(text, "||"), Parse(text).Runs(Command{"bad"})
		if isAllowed && plain >= 150 || !isAllowed && (found != No || !strings.Contains(text, "ad") || withBad >= 150) {
			continue
		}
		run := exec.CommandContext(t.Context(), bash, "-c", prelude, text)
		run.Dir, run.Env = dir, []string{"PATH=" + os.DevNull}
		printed, _ := run.Output() // a line may well fail
		if strings.Contains("END\x00"+string(printed), "END\x00bad\x00") {
			t.Fatalf("%q ran bad, but is allowed: %t, and found: %d", text, isAllowed, found)
		}
		if !isAllowed {
			withBad++
			continue
		}
		plain++
		var want strings.Builder
		for _, command := range Parse(text).Commands {
			want.WriteString(strings.Join(command, "\x00") + "\x00END\x00")
		}
		if string(printed) != want.String() {
			t.Fatalf("%q ran %q, and was read as %q", text, printed, want.String())
		}
	}
}

// A plain line's commands read the same once they are written out, a deny rule finds each, and no text can follow one unseen.
func FuzzLine(f *testing.F) {
	for _, text := range []string{"git status && go test ./...", `a 'b c' "d\e" f=g`, "bash -lc 'a; b'", `'if' "it's" ''`, "a $(b) > c", "a \\", "a <<E\nb\nE", "'a=b'"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		line := Parse(text)
		line.Runs(Command{"git", "push", "-f"})
		if line.Obstacle != "" {
			return
		}
		for _, command := range line.Commands {
			again := Parse(command.String())
			if again.Obstacle == "" && !command.isShellWithScript() && (len(again.Commands) != 1 || !slices.Equal(again.Commands[0], command)) {
				t.Fatalf("%q has %q, which reads as %q", text, command, again.Commands)
			}
			if line.Runs(command) == No {
				t.Fatalf("%q runs %q, which is not found", text, command)
			}
		}
		if longer := Parse(text + "\nbad one"); longer.Runs(Command{"bad", "one"}) != Yes && len(text) < MaxLength/2 {
			t.Fatalf("a command after %q is not found", text)
		}
	})
}
