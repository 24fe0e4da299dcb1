package hub

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"parley/models"
	"parley/models/internal/core"
)

// verifyStamp checks the timestamp and signature of a write, and uses up its nonce. It comes
// after the look for a repeat, so that an honest retry works however late it is.
func verifyStamp(w *core.Write, stamp *models.Stamp, sender string) (models.Signer, error) {
	if stamp == nil {
		return models.Signer{}, nil
	}
	signer, err := verifySignature(w, stamp, sender)
	if err != nil || stamp.Nonce == "" {
		return signer, err
	}
	nonce := &models.Token{
		Hash: models.Hash("nonce " + sender + "\n" + stamp.Nonce), Purpose: models.TokenNonce,
		Subject:   models.Hash(stamp.Recipient + "\n" + stamp.ID),
		ExpiresAt: max(stamp.Timestamp, w.Now).Add(models.ReplayWindow) + 1,
	}
	seen, err := w.Token(nonce.Purpose, nonce.Hash, w.Now)
	if err != nil {
		return signer, err
	}
	if seen != nil && seen.Subject != nonce.Subject {
		return signer, models.Errorf(models.ReplayDetected, "the nonce %s was already used with another id or recipient", models.Quote(stamp.Nonce))
	}
	return signer, w.SaveToken(nonce)
}

func verifySignature(w *core.Write, stamp *models.Stamp, sender string) (models.Signer, error) {
	if sender == models.Anonymous {
		return models.Signer{}, models.Errorf(models.SignatureInvalid, "a caller without a key has no signing key, so it cannot sign")
	}
	identity, err := w.FindIdentity(sender)
	if err != nil {
		return models.Signer{}, err
	}
	return stamp.Verify(identity, w.Now)
}

// CheckStamp checks the stamp of an envelope that writes nothing else, such as a ping.
func (h *Hub) CheckStamp(ctx context.Context, actor models.Actor, permission models.Permission) error {
	sender, err := actor.Acting(permission)
	if err != nil || actor.Stamp == nil {
		return err
	}
	return h.core.Write(ctx, actor, func(w *core.Write) error {
		_, err := verifyStamp(w, actor.Stamp, sender)
		return err
	})
}

// checkSigned refuses a message whose signature is wrong, or is needed and missing.
func (op *sendOperation) checkSigned(w *core.Write) (err error) {
	if op.signer, err = op.findSigner(w); err != nil {
		return err
	}
	op.sensitive = op.recipient.IsSensitive(op.task.Skill)
	return op.task.CheckSigner(op.recipient, op.signer)
}

// findSigner verifies the envelope's signature and the message's. One that is not needed must still be valid.
func (op *sendOperation) findSigner(w *core.Write) (models.Signer, error) {
	if op.verifiedSigner != nil {
		return *op.verifiedSigner, checkStillSigned(w, *op.verifiedSigner, op.sender)
	}
	if op.unsignable != nil {
		return models.Signer{}, op.unsignable
	}
	ofEnvelope, err := verifyStamp(w, w.Actor.Stamp, op.sender)
	if err != nil {
		return models.Signer{}, err
	}
	ofMessage, err := verifyStamp(w, op.stamp, op.sender)
	if err != nil {
		return models.Signer{}, err
	}
	if w.Actor.GavePassword && w.Actor.Kind() == models.ActorPerson {
		return models.Signer{By: w.Actor.Account.Email, With: models.SignedWithPassword}, nil
	}
	if w.Actor.GavePasskey && w.Actor.Kind() == models.ActorPerson {
		return models.Signer{By: w.Actor.Account.Email, With: models.SignedWithPasskey}, nil
	}
	return cmp.Or(ofEnvelope, ofMessage), nil
}

// checkStillSigned refuses a held message whose signing key was withdrawn while it waited.
func checkStillSigned(w *core.Write, signer models.Signer, sender string) error {
	if !signer.Signed() || signer.IsPerson() {
		return nil
	}
	identity, err := w.FindIdentity(sender)
	if err == nil && !slices.Contains(identity.SigningKeys, signer.With) {
		return models.Errorf(models.SignatureInvalid, "the key that signed it is no longer one of the signing keys of %s", sender)
	}
	return err
}

// checkNotForged refuses a signature that does not fit the message. It
// says more than the conflict does when a captured message comes again, changed.
func (op *sendOperation) checkNotForged(w *core.Write) error {
	for _, stamp := range []*models.Stamp{w.Actor.Stamp, op.stamp} {
		if stamp == nil {
			continue
		}
		if _, err := verifySignature(w, stamp, op.sender); models.CodeOf(err) == models.SignatureInvalid {
			return err
		}
	}
	return nil
}

// addSignerStep puts a signed message on the task's timeline.
func (op *sendOperation) addSignerStep(w *core.Write) {
	if !op.signer.Signed() {
		return
	}
	detail := fmt.Sprintf("The signature of message %s verified with the key %s.", models.Quote(op.record.MessageID), op.signer.With)
	if op.signer.IsPerson() {
		detail = fmt.Sprintf("Message %s was confirmed with a %s.", models.Quote(op.record.MessageID), op.signer.With)
	}
	addTimelineNote(w, op.task, op.signer.By, models.StepSigned, detail)
}
