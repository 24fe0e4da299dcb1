package cli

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

// saveFlags are those of a command that can save a task's files.
type saveFlags struct {
	Folder string `name:"save" placeholder:"DIR" help:"Save the task's files in this folder. Nothing there is overwritten."`
}

// save writes each part that is a file or has a file name. Links are not fetched.
func (f saveFlags) save(console Console, parts []models.Part) error {
	if f.Folder == "" {
		return nil
	}
	saved := 0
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
		path, err := saveFile(f.Folder, safeFileName(part.Filename), content)
		if err != nil {
			return fmt.Errorf("--save: %w", err)
		}
		console.notef("Saved %s", path)
		saved++
	}
	if saved == 0 {
		console.notef("There is no file to save.")
	}
	return nil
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
