//go:build unix

package taskfiles

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"

	"parley/models"
)

func TestNoNameLeavesTheFolderOrLosesAFile(t *testing.T) {
	long := strings.Repeat("é", 500)
	names := [][2]string{
		{"../x", "x"}, {"/etc/passwd", "passwd"}, {`..\..\boot.ini`, "boot.ini"}, {"", "file"}, {"..", "file-2"}, {"dir/", "file-3"},
		{"a.txt", "a.txt"}, {"a.txt", "a-2.txt"}, {"a-2.txt", "a-2-2.txt"}, {long + ".pdf", long[:196] + ".pdf"}, {"nul\x00l\n", "nul_l_"},
		{"-rf", "rf"}, {".bashrc", "bashrc"}, {"C:stream", "C_stream"}, {"$(id);.sh", "__id__.sh"}, {"Straße 報告.md", "Straße 報告.md"},
	}
	parts := []models.Part{models.TextPart("no file"), {URL: "https://example.com/f", Filename: "link"}}
	for n, name := range names {
		parts = append(parts, models.Part{Raw: []byte{byte(n)}, Filename: name[0]})
	}
	folder := t.TempDir()
	paths, err := Save(folder, parts, Folders)
	if err != nil || len(paths) != len(names) {
		t.Fatalf("saved %q, %v", paths, err)
	}
	for n, name := range names {
		if content, _ := os.ReadFile(filepath.Join(folder, name[1])); !slices.Equal(content, []byte{byte(n)}) {
			t.Errorf("%q is at %s, and not at %q", name[0], paths[n], name[1])
		}
	}
}

func TestATreeKeepsItsShape(t *testing.T) {
	for _, names := range [][3]string{
		{"a/x.go", "a/x.go", "a/x.go"}, {"./नमस्ते.txt", "नमस्ते.txt", "नमस्ते.txt"}, {"a/../../x", "x", "x"}, {"-a/ /b", "a/file/b", "a/file/b"},
		{".github/.keep", ".github/.keep", "github/keep"}, {"a/.Git./hooks/x", "a/Git/hooks/x", "a/Git/hooks/x"}, {".../x", "file/x", "file/x"},
		{strings.Repeat("a/", 40) + "x", "x", "x"},
	} {
		for layout, want := range map[Layout]string{WithHidden: names[1], Folders: names[2], Flat: filepath.Base(names[2])} {
			folder := t.TempDir()
			paths, err := Save(folder, []models.Part{{Raw: []byte{}, Filename: names[0]}}, layout)
			if _, missing := os.Stat(filepath.Join(folder, want)); err != nil || missing != nil {
				t.Errorf("%q is at %q, and not at %q: %v", names[0], paths, want, err)
			}
		}
	}
}

func TestSavingGoesRoundWhatIsThere(t *testing.T) {
	folder := folderWith(t, map[string]string{"file": "mine", ".env": "mine", "dir/x": "mine"})
	must(t, folder.Symlink(t.TempDir(), "out"))
	must(t, folder.Symlink("dir", "in"))
	var parts []models.Part
	for _, name := range []string{"file/x", ".env", "dir/x", "dir", "out/x", "in/y"} {
		parts = append(parts, models.Part{Raw: []byte("theirs"), Filename: name})
	}
	for range 2 {
		paths, err := Save(folder.Name(), parts, WithHidden)
		if got := strings.ReplaceAll(strings.Join(paths, " "), folder.Name()+"/", ""); got != "file-2/x .env-2 dir/x-2 dir-2 out-2/x in-2/y" || err != nil {
			t.Errorf("saved %s, %v", got, err)
		}
	}
}

func folderWith(t *testing.T, files map[string]string) *os.Root {
	folder, err := os.OpenRoot(t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = folder.Close() })
	for name, content := range files {
		must(t, folder.MkdirAll(filepath.Dir(name), 0o700))
		must(t, folder.WriteFile(name, []byte(content), 0o600))
	}
	return folder
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestOnlyRegularFilesAreRead(t *testing.T) {
	outside := folderWith(t, map[string]string{"secret": "secret"}).Name()
	folder := folderWith(t, map[string]string{"a.json": "{}", "deep/er/notes": "words", "line\nbreak": "%PDF-1.7"})
	must(t, folder.Symlink(outside, "to-folder"))
	must(t, folder.Symlink(filepath.Join(outside, "secret"), "to-file"))
	must(t, folder.Symlink("a.json", "to-inside"))
	must(t, syscall.Mkfifo(filepath.Join(folder.Name(), "pipe"), 0o600))

	parts, skipped, err := ReadFolder(folder, Limits{Files: 3, Bytes: 15})
	var got []string
	for _, part := range parts {
		got = append(got, part.Filename+" "+part.MediaType+" "+string(part.Raw))
	}
	if want := []string{"a.json application/json {}", "deep/er/notes text/plain words", "line_break application/pdf %PDF-1.7"}; !slices.Equal(got, want) || err != nil {
		t.Errorf("read %q, %v", got, err)
	}
	if !slices.Equal(skipped, []string{"pipe", "to-file", "to-folder", "to-inside"}) {
		t.Errorf("skipped %q", skipped)
	}
	if _, err := readFile(folder, "pipe", 1); err == nil {
		t.Error("a pipe that took a file's place was read")
	}
}

func TestAFolderPastALimitIsRefused(t *testing.T) {
	folder := folderWith(t, map[string]string{"a": "123", "b": "456"})
	for want, limits := range map[string]Limits{
		"there are more than the limit of 1 files":            {Files: 1, Bytes: 6},
		`with "b" the files are larger than the limit of 5 B`: {Files: 2, Bytes: 5},
	} {
		if _, _, err := ReadFolder(folder, limits); err == nil || err.Error() != want {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}
