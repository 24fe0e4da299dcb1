package store

import (
	"sync"
	"testing"
)

// A script may start the hub and a command on a new folder at the same moment.
func TestSeveralMayOpenANewFolderAtOnce(t *testing.T) {
	dir := t.TempDir()
	var openers sync.WaitGroup
	for range 8 {
		openers.Go(func() {
			s, err := Open(t.Context(), Options{Dir: dir})
			if err == nil {
				err = s.Close()
			}
			if err != nil {
				t.Error(err)
			}
		})
	}
	openers.Wait()
}
