// Package taskfiles moves files between a task's parts and a folder, for the commands and for the worker.
package taskfiles

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"unicode"

	"parley/models"
)

// Layout says how much of a file's path is kept.
type Layout int

// The layouts.
const (
	// Flat keeps only the last name, without a leading dot.
	Flat Layout = iota
	// Folders also keeps the folders, likewise.
	Folders
	// WithHidden also keeps leading dots, except that of .git, whose settings and hooks git would run.
	WithHidden
)

// Save writes each part that is a file or has a file name into a folder, and returns the paths
// of those that it wrote. Links are not fetched. The same parts always get the same names.
func Save(folder string, parts []models.Part, layout Layout) (paths []string, err error) {
	for _, part := range parts {
		if part.URL != "" || part.Raw == nil && part.Filename == "" {
			continue
		}
		content := []byte(part.Raw)
		if part.Text != nil {
			content = []byte(*part.Text)
		} else if part.Data != nil {
			content = part.Data
		}
		path, err := saveFile(folder, safePath(part.Filename, layout), content)
		if err != nil {
			return paths, err
		}
		paths = append(paths, filepath.Join(folder, path))
	}
	return paths, nil
}

// safePath turns a peer's file name into the names of its folders and its own. Of anything but a plain relative path, only the end is kept.
func safePath(path string, layout Layout) (names []string) {
	const maxBytes, maxDepth = 700, 32
	path = strings.TrimPrefix(path, "./")
	if layout == Flat || !fs.ValidPath(path) || strings.Contains(path, `\`) || len(path) > maxBytes || strings.Count(path, "/") > maxDepth {
		path = path[strings.LastIndexAny(path, `/\`)+1:]
	}
	for name := range strings.SplitSeq(path, "/") {
		names = append(names, safeName(name, layout))
	}
	return names
}

// safeName turns one name of a path into one that stays in its folder, and does not look like a flag.
func safeName(name string, layout Layout) string {
	keepDot := layout == WithHidden && strings.HasPrefix(name, ".")
	name = strings.Map(func(r rune) rune {
		if unicode.In(r, unicode.Letter, unicode.Mark, unicode.Digit) || strings.ContainsRune(".-_ ", r) {
			return r
		}
		return '_'
	}, name)
	const maxBytes = 200
	name = strings.Trim(strings.ToValidUTF8(name[max(0, len(name)-maxBytes):], ""), ".- ")
	switch {
	case !filepath.IsLocal(name):
		return "file"
	case keepDot && !strings.EqualFold(name, "git"):
		return "." + name
	}
	return name
}

// saveFile writes a new file, unless the same file is there, and returns its path from the folder.
func saveFile(folder string, names []string, content []byte) (path string, err error) {
	if err := os.MkdirAll(folder, 0o750); err != nil {
		return "", err
	}
	root, err := os.OpenRoot(folder)
	if err != nil {
		return "", err
	}
	defer root.Close()
	for _, name := range names[:len(names)-1] {
		if path, err = firstFree(path, name, func(path string) error { return makeFolder(root, path) }); err != nil {
			return "", err
		}
	}
	return firstFree(path, names[len(names)-1], func(path string) error { return makeFile(root, path, content) })
}

// firstFree makes something in a folder, and numbers its name for as long as another has it.
func firstFree(folder, name string, create func(path string) error) (string, error) {
	path, extension := filepath.Join(folder, name), filepath.Ext(name[1:])
	for n := 2; ; n++ {
		if err := create(path); !errors.Is(err, fs.ErrExist) {
			return path, err
		}
		path = filepath.Join(folder, fmt.Sprintf("%s-%d%s", strings.TrimSuffix(name, extension), n, extension))
	}
}

// makeFolder is content with a folder that is there, but not with a link to one.
func makeFolder(root *os.Root, path string) error {
	err := root.Mkdir(path, 0o750)
	if there, statErr := root.Lstat(path); statErr == nil && there.IsDir() {
		return nil
	}
	return err
}

// makeFile is content with a file that is there and has that content.
func makeFile(root *os.Root, path string, content []byte) error {
	file, err := root.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err == nil {
		_, err = file.Write(content)
		return errors.Join(err, file.Close())
	}
	if there, readErr := readFile(root, path, int64(len(content))+1); readErr == nil && bytes.Equal(there, content) {
		return nil
	}
	return err
}
