package hubtest

import (
	"context"
	"os"
	"path/filepath"
	"sync"

	"parley/models/hub"
)

// prepared holds the files of a new data folder, by name. The code under test
// makes them once in each process, so they always have the latest schema.
var prepared = sync.OnceValues(func() (map[string][]byte, error) {
	dir, err := os.MkdirTemp("", "parley-prepared-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(dir)
	h, err := hub.Open(context.Background(), hub.Options{DataDir: dir})
	if err != nil {
		return nil, err
	}
	if err := h.Close(); err != nil {
		return nil, err
	}
	entries, err := os.ReadDir(dir)
	if err != nil {
		return nil, err
	}
	files := map[string][]byte{}
	for _, entry := range entries {
		if files[entry.Name()], err = os.ReadFile(filepath.Join(dir, entry.Name())); err != nil {
			return nil, err
		}
	}
	return files, nil
})

// copyPrepared fills a folder with an empty, migrated database.
func copyPrepared(dir string) error {
	files, err := prepared()
	if err != nil {
		return err
	}
	for name, content := range files {
		if err := os.WriteFile(filepath.Join(dir, name), content, 0o600); err != nil {
			return err
		}
	}
	return nil
}
