package views

import "parley/models"

// Proofs are what a person can give when they are asked again who they are.
type Proofs struct{ Password, Passkey bool }

// ProofsOf returns those of an account that has these passkeys.
func ProofsOf(a *models.Account, passkeys []*models.Passkey) Proofs {
	return Proofs{Password: a.PasswordHash != "", Passkey: len(passkeys) > 0}
}
