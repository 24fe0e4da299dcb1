package hub

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"parley/models"
)

// checkStamp verifies what vouches for a write, and uses up its nonce. It comes
// after the look for a repeat, so that an honest retry works however late it is.
func (w *write) checkStamp(stamp *models.Stamp, sender string) (models.Signer, error) {
	if stamp == nil {
		return models.Signer{}, nil
	}
	signer, err := w.verify(stamp, sender)
	if err != nil || stamp.Nonce == "" {
		return signer, err
	}
	nonce := &models.Token{
		Hash: models.Hash("nonce " + sender + "\n" + stamp.Nonce), Purpose: models.TokenNonce,
		Subject:   models.Hash(stamp.Recipient + "\n" + stamp.ID),
		ExpiresAt: max(stamp.Timestamp, w.now).Add(models.ReplayWindow) + 1,
	}
	seen, err := w.Token(nonce.Purpose, nonce.Hash, w.now)
	if err != nil {
		return signer, err
	}
	if seen != nil && seen.Subject != nonce.Subject {
		return signer, models.Errorf(models.ReplayDetected, "the nonce %s was already used with another id or recipient", models.Quote(stamp.Nonce))
	}
	return signer, w.SaveToken(nonce)
}

func (w *write) verify(stamp *models.Stamp, sender string) (models.Signer, error) {
	if sender == models.Anonymous {
		return models.Signer{}, models.Errorf(models.SignatureInvalid, "a caller without a key has no signing key, so it cannot sign")
	}
	identity, err := w.hub.identity(&w.Reader, sender)
	if err != nil {
		return models.Signer{}, err
	}
	return stamp.Verify(identity, w.now)
}

// CheckStamp checks the stamp of an envelope that writes nothing else, such as a ping.
func (h *Hub) CheckStamp(ctx context.Context, actor models.Actor, permission models.Permission) error {
	sender, err := actor.Acting(permission)
	if err != nil || actor.Stamp == nil {
		return err
	}
	return h.write(ctx, actor, func(w *write) error {
		_, err := w.checkStamp(actor.Stamp, sender)
		return err
	})
}

// planStamp reads the signature in the message's metadata, if it has one.
func (op *sendOperation) planStamp() {
	if op.intent.Signature != "" {
		op.stamp = &models.Stamp{ID: op.message.MessageID, Recipient: op.to, Signature: op.intent.Signature}
		op.stamp.Content, op.unsignable = op.message.SignedContent()
	}
}

// checkSigned refuses a message to the task whose signature is wrong, or is needed and missing.
func (op *sendOperation) checkSigned(w *write, task *models.Task, recipient *models.Identity) error {
	if err := op.findSigner(w, task.Requester); err != nil {
		return err
	}
	op.sensitive = recipient.IsSensitive(task.Skill)
	return task.CheckSigner(recipient, op.signer)
}

// findSigner verifies whatever vouches for the message. A signature that is not needed must still be valid.
func (op *sendOperation) findSigner(w *write, sender string) error {
	if w.approved != nil {
		op.signer = w.approved.Signer
		return w.checkStillSigned(op.signer, sender)
	}
	ofEnvelope, envelopeErr := w.checkStamp(w.actor.Stamp, sender)
	ofMessage, messageErr := w.checkStamp(op.stamp, sender)
	if op.signer = cmp.Or(ofEnvelope, ofMessage); w.actor.GavePassword && w.actor.Account != nil {
		op.signer = models.Signer{By: w.actor.Account.Email, With: models.SignedWithPassword}
	}
	return cmp.Or(op.unsignable, envelopeErr, messageErr)
}

// checkStillSigned refuses a held message whose signing key was withdrawn while it waited.
func (w *write) checkStillSigned(signer models.Signer, sender string) error {
	if !signer.Signed() || signer.With == models.SignedWithPassword {
		return nil
	}
	identity, err := w.hub.identity(&w.Reader, sender)
	if err == nil && !slices.Contains(identity.SigningKeys, signer.With) {
		return models.Errorf(models.SignatureInvalid, "the key that signed it is no longer one of the signing keys of %s", sender)
	}
	return err
}

// forgery returns the refusal of a signature that does not fit the message. It
// says more than the conflict does when a captured message comes again, changed.
func (op *sendOperation) forgery(w *write, sender string) error {
	for _, stamp := range []*models.Stamp{w.actor.Stamp, op.stamp} {
		if stamp == nil {
			continue
		}
		if _, err := w.verify(stamp, sender); models.CodeOf(err) == models.SignatureInvalid {
			return err
		}
	}
	return nil
}

// noteSigner puts a signed message on the task's timeline.
func (op *sendOperation) noteSigner(w *write, task *models.Task) error {
	if !op.signer.Signed() {
		return nil
	}
	detail := fmt.Sprintf("The signature of message %s verified with the key %s.", models.Quote(op.message.MessageID), op.signer.With)
	if op.signer.With == models.SignedWithPassword {
		detail = fmt.Sprintf("Message %s was confirmed with a password.", models.Quote(op.message.MessageID))
	}
	return w.addStep(&models.Step{
		TaskSeq: task.Seq, Revision: task.Revision, Kind: models.StepSigned, State: task.State, Actor: op.signer.By, Detail: detail, CreatedAt: w.now,
	})
}
