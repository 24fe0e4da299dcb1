package taskfiles

import (
	"cmp"
	"fmt"
	"io"
	"io/fs"
	"mime"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"unicode"

	"parley/models"
)

// Part returns a file as a part, with the media type that its name or else its content suggests.
func Part(name string, content []byte) models.Part {
	mediaType := cmp.Or(mime.TypeByExtension(filepath.Ext(name)), http.DetectContentType(content))
	mediaType, _, _ = strings.Cut(mediaType, ";") // the charset would be a guess
	return models.Part{Raw: content, Filename: name, MediaType: mediaType}
}

// Limits bound what ReadFolder reads.
type Limits struct {
	Files int
	Bytes int64
}

// ReadFolder returns each regular file in a folder or below it, named by its path from there. skipped
// names what is neither such a file nor a folder: it follows no link, and reads no pipe or device.
func ReadFolder(folder *os.Root, limits Limits) (parts []models.Part, skipped []string, err error) {
	room := limits.Bytes
	var walk func(dir string) error
	walk = func(dir string) error {
		entries, err := readDir(folder, dir)
		if err != nil {
			return err
		}
		for _, entry := range entries {
			path := filepath.Join(dir, entry.Name())
			switch {
			case entry.IsDir():
				if err := walk(path); err != nil {
					return err
				}
			case !entry.Type().IsRegular():
				skipped = append(skipped, path)
			case len(parts) == limits.Files:
				return fmt.Errorf("there are more than the limit of %d files", limits.Files)
			default:
				content, err := readFile(folder, path, room+1)
				if err != nil {
					return err
				}
				if room -= int64(len(content)); room < 0 {
					return fmt.Errorf("with %s the files are larger than the limit of %s", models.Quote(path), models.FormatBytes(limits.Bytes))
				}
				parts = append(parts, Part(printable(filepath.ToSlash(path)), content))
			}
		}
		return nil
	}
	err = walk(".")
	return parts, skipped, err
}

// open does not wait for the writer of a pipe, which may have taken a file's place since the folder was listed.
func open(folder *os.Root, path string) (*os.File, error) {
	return folder.OpenFile(path, os.O_RDONLY|syscall.O_NONBLOCK, 0)
}

// readDir lists a folder by name. Unlike fs.ReadDir, it takes a path that is not UTF-8.
func readDir(folder *os.Root, path string) ([]fs.DirEntry, error) {
	dir, err := open(folder, path)
	if err != nil {
		return nil, err
	}
	defer dir.Close()
	entries, err := dir.ReadDir(-1)
	slices.SortFunc(entries, func(a, b fs.DirEntry) int { return strings.Compare(a.Name(), b.Name()) })
	return entries, err
}

// readFile reads a regular file, up to a number of bytes.
func readFile(folder *os.Root, path string, limit int64) ([]byte, error) {
	file, err := open(folder, path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	if info, err := file.Stat(); err != nil || !info.Mode().IsRegular() {
		return nil, fmt.Errorf("%s is no longer a regular file", models.Quote(path))
	}
	return io.ReadAll(io.LimitReader(file, limit))
}

// printable returns a name as a part may have it: one line of UTF-8.
func printable(name string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return '_'
		}
		return r // Map has made U+FFFD of a byte that is not UTF-8
	}, name)
}
