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

// Save writes each part that is a file or has a file name into a folder, and returns the paths
// of those that it wrote. Links are not fetched. The same parts always get the same names.
func Save(folder string, parts []models.Part) (paths []string, err error) {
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
		path, err := saveFile(folder, safeFileName(part.Filename), content)
		if err != nil {
			return paths, err
		}
		paths = append(paths, path)
	}
	return paths, nil
}

// safeFileName turns a peer's file name into one that stays in its folder, is not hidden, and does not look like a flag.
func safeFileName(name string) string {
	name = strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) || strings.ContainsRune(".-_ ", r) {
			return r
		}
		return '_'
	}, name[strings.LastIndexAny(name, `/\`)+1:])
	const maxBytes = 200
	name = strings.Trim(strings.ToValidUTF8(name[max(0, len(name)-maxBytes):], ""), ".- ")
	if !filepath.IsLocal(name) {
		return "file"
	}
	return name
}

// saveFile writes a new file, numbering its name if another has it, unless the same file is there.
func saveFile(folder, name string, content []byte) (string, error) {
	if err := os.MkdirAll(folder, 0o750); err != nil {
		return "", err
	}
	path, extension := filepath.Join(folder, name), filepath.Ext(name)
	for n := 2; ; n++ {
		file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
		if err == nil {
			_, err = file.Write(content)
			return path, errors.Join(err, file.Close())
		}
		if !errors.Is(err, fs.ErrExist) {
			return "", err
		}
		if there, err := os.ReadFile(path); err == nil && bytes.Equal(there, content) {
			return path, nil
		}
		path = filepath.Join(folder, fmt.Sprintf("%s-%d%s", strings.TrimSuffix(name, extension), n, extension))
	}
}
