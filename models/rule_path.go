package models

import (
	"path"
	"strings"
)

// cleanPath is a path as rules compare it. A backslash may be a separator or a letter, so it has both readings.
type cleanPath struct {
	asIs, withSlashes string
	// absolute says that it starts at a root, a drive or a URL's scheme.
	absolute bool
	// unclear says that a tool may expand its start, as that of ~/a, or cut it at a control character.
	unclear bool
}

func cleanPathOf(text string) cleanPath {
	slashed := strings.ReplaceAll(text, `\`, "/")
	first, _, _ := strings.Cut(slashed, "/")
	return cleanPath{
		asIs: path.Clean(text), withSlashes: path.Clean(slashed), absolute: first == "" || strings.Contains(first, ":"),
		unclear: isHomePath(text) || strings.ContainsFunc(text, func(r rune) bool { return r < ' ' }),
	}
}

func isHomePath(text string) bool {
	return strings.HasPrefix(text, "~") || strings.HasPrefix(text, "$") || strings.HasPrefix(text, "%")
}

// fromFolder puts a relative path under a folder, unless that is "".
func fromFolder(folder, text string) string {
	if folder == "" || isHomePath(text) || cleanPathOf(text).absolute {
		return text
	}
	return folder + "/" + text
}

// isInside reports whether the path is surely the folder or under it.
func (p cleanPath) isInside(folder cleanPath) bool {
	onDrive := folder.absolute && folder.withSlashes[0] != '/' // where a backslash is a separator
	return !p.unclear && p.absolute == folder.absolute && isUnder(p.withSlashes, folder.withSlashes) && (onDrive || isUnder(p.asIs, folder.asIs))
}

// mayBeInside is isInside for a deny or ask rule.
func (p cleanPath) mayBeInside(folder cleanPath) match {
	switch {
	case p.absolute == folder.absolute && (isUnder(p.withSlashes, folder.withSlashes) || isUnder(p.asIs, folder.withSlashes)):
		return yes
	case p.unclear || p.absolute != folder.absolute || leadsUp(p.withSlashes):
		return maybe
	}
	return no
}

// mayEnter reports whether a relative path leads into the folder from some other one, as .ssh/id does into /home/me/.ssh.
func (p cleanPath) mayEnter(folder cleanPath) bool {
	steps := p.withSlashes
	for strings.HasPrefix(steps, "../") || strings.HasPrefix(steps, "~/") {
		_, steps, _ = strings.Cut(steps, "/")
	}
	for end, more := folder.withSlashes, !p.absolute; more; _, end, more = strings.Cut(end, "/") {
		if end != "" && isUnder(steps, end) {
			return true
		}
	}
	return false
}

// isUnder compares two clean paths.
func isUnder(place, folder string) bool {
	if folder == "." {
		return !leadsUp(place)
	}
	rest, starts := strings.CutPrefix(place, strings.TrimSuffix(folder, "/"))
	return starts && (rest == "" || rest[0] == '/' && !leadsUp(rest[1:]))
}

func leadsUp(place string) bool { return place == ".." || strings.HasPrefix(place, "../") }
