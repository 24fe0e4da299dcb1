package cli

import (
	"strings"
	"testing"

	"parley/models"
	"parley/models/hub/hubtest"
)

func TestAKeyFromAnotherDataFolderNamesTheLikelyCause(t *testing.T) {
	key := hubtest.New(t).AddSecret(models.KeyInput{Permissions: []models.Permission{models.PermAdmin}})
	_, err := hubtest.New(t).Authenticate(t.Context(), key)
	if err == nil || !strings.Contains(describe(err), "the same --demo or --data") {
		t.Errorf("the key is refused with %v, and no hint", err)
	}
}
