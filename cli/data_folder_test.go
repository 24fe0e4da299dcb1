package cli

import (
	"context"
	"os"
	"path/filepath"
	"testing"

	"parley/models"
	"parley/models/hub"
)

func TestACommandOnANewFolderKeepsItsResultAndNothingElse(t *testing.T) {
	for name, c := range map[string]struct {
		folder string
		runs   int
	}{"absent": {"data", 1}, "empty": {".", 2}, "absent with its parent": {"deep/data", 2}} {
		t.Run(name, func(t *testing.T) {
			folder, runs := filepath.Join(t.TempDir(), c.folder), 0
			flags := hubFlags{Data: dataFolder(folder)}
			create := func(h *hub.Hub, ctx context.Context, actor models.Actor, handle string) (*models.Identity, error) {
				runs++
				return h.CreateIdentity(ctx, actor, hub.IdentityInput{Handle: handle})
			}
			made, err := administer(t.Context(), flags, create, "bob")
			if err != nil || runs != c.runs {
				t.Fatalf("ran %d times, want %d: %v", runs, c.runs, err)
			}
			if kept, err := inspect(t.Context(), flags, (*hub.Hub).Identities); err != nil || len(kept) != 1 || kept[0].ID != made.ID {
				t.Errorf("the folder has %v, want %v: %v", kept, made, err)
			}
			if beside, err := os.ReadDir(filepath.Dir(folder)); err != nil || len(beside) != 1 {
				t.Errorf("the folder's parent has %v: %v", beside, err)
			}
		})
	}
}
