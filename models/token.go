package models

// Token is a secret that works once, such as the setup link. Only its hash is kept.
type Token struct {
	Hash    string       `gorm:"column:hash;primaryKey"`
	Purpose TokenPurpose `gorm:"column:purpose"`
	// Subject is the id of what the token stands for.
	Subject   string `gorm:"column:subject"`
	ExpiresAt Time   `gorm:"column:expires_at"`
}

// TokenPurpose says what a token opens.
type TokenPurpose string

// The purposes.
const (
	// TokenSetup creates the first admin.
	TokenSetup TokenPurpose = "setup"
	// TokenInvite sets the first password of the account that is its subject.
	TokenInvite TokenPurpose = "invite"
	// TokenEvents reads events once. Its subject is a key's id, a space, and the identity that the key named.
	TokenEvents TokenPurpose = "events"
	// TokenNonce is a nonce that was used. Its subject is the one message that may carry it.
	TokenNonce TokenPurpose = "nonce"
	// TokenSignedMail is the fingerprint of a mail whose Message-ID is not signed. Its subject is the id under which it first came.
	TokenSignedMail TokenPurpose = "signed-mail"
	// TokenBookmark holds the cursor up to which a client has read its envelopes.
	TokenBookmark TokenPurpose = "bookmark"
)
