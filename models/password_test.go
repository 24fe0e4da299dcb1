package models_test

import (
	"strings"
	"testing"

	"parley/models"
)

func TestPasswordsAreSaltedArgon2id(t *testing.T) {
	const password = "caf\u00e9 au lait"
	hash, err := models.HashPassword(password)
	if again, _ := models.HashPassword(password); err != nil || !strings.HasPrefix(hash, "$argon2id$") || hash == again {
		t.Fatalf("got %s and %s, %v", hash, again, err)
	}
	for typed, want := range map[string]bool{password: true, "cafe\u0301 au lait": true, password + " ": false} {
		equal(t, typed, models.VerifyPassword(hash, typed), want)
	}
	for _, damaged := range []string{"", hash[:len(hash)-43], "$argon2id$v=19$nonsense$a$b", strings.Replace(hash, "t=2", "t=0", 1)} {
		equal(t, "against "+damaged, models.VerifyPassword(damaged, password), false)
	}
	_, err = models.HashPassword("ééééééé")
	refused(t, err, models.InvalidInput, "/password")
}
