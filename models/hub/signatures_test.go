package hub_test

import (
	"bytes"
	"crypto/ed25519"
	"encoding/base64"
	"strings"
	"testing"
	"time"

	"parley/models"
	"parley/models/hub"
	"parley/models/hub/hubtest"
)

func seededKey(seed byte) (ed25519.PrivateKey, string) {
	key := ed25519.NewKeyFromSeed(bytes.Repeat([]byte{seed}, ed25519.SeedSize))
	return key, models.SigningKeyOf(key.Public().(ed25519.PublicKey))
}

// signing is a hub where alice has a signing key and bob a sensitive skill.
type signing struct {
	*watched
	key    ed25519.PrivateKey
	public string
}

func newSigning(t *testing.T) signing {
	s := signing{watched: newWatched(t)}
	s.key, s.public = seededKey(1)
	s.Configure("alice", models.SettingsPatch{SigningKeys: &[]string{s.public}})
	s.Configure("bob", models.SettingsPatch{Skills: &[]models.Skill{{ID: "deploy", Sensitive: true}, {ID: "status"}}})
	return s
}

func forSkill(skill string, message models.Message) models.Message {
	message.Metadata = models.JSON(`{"skillId":"` + skill + `"}`)
	return message
}

func (s signing) signed(message models.Message) models.Message {
	s.t.Helper()
	ok(s.t, message.Sign(s.key, "alice", "bob", s.Now()))
	return message
}

func (s signing) refuses(from models.Actor, to string, message models.Message, code models.Code, mentions ...string) {
	s.t.Helper()
	_, err := s.Send(s.t.Context(), from, hubtest.To(to, message))
	hubtest.Refused(s.t, err, code, mentions...)
}

func TestSensitiveSkillTakesOnlySignedMessages(t *testing.T) {
	s := newSigning(t)
	s.refuses(s.alice, "bob", forSkill("deploy", hubtest.Text("go")), models.SignatureRequired, "deploy")
	s.refuses(s.alice, "bob", hubtest.Text("go"), models.SignatureRequired, "names no skill")
	plain := s.MustSend(s.alice, "bob", s.signed(forSkill("status", hubtest.Text("how"))))
	equal(t, "signer after an unsigned follow-up", s.MustSend(s.alice, "bob", hubtest.FollowUp(plain.ID, "and")).Metadata.Signer, models.Signer{})

	task := s.MustSend(s.alice, "bob", s.signed(forSkill("deploy", hubtest.Text("go"))))
	equal(t, "signer", s.MustGet(s.bob, task.ID).Metadata.Signer, models.Signer{By: "alice", With: s.public})
	s.Configure("bob", models.SettingsPatch{Skills: &[]models.Skill{}})
	s.refuses(s.alice, "bob", hubtest.FollowUp(task.ID, "to production"), models.SignatureRequired)
	s.MustSend(s.alice, "bob", s.signed(hubtest.FollowUp(task.ID, "to staging")))

	_, err := s.UpdateIdentity(t.Context(), s.alice, models.SettingsInput{Patch: models.SettingsPatch{SigningKeys: &[]string{}}})
	hubtest.Refused(t, err, models.Forbidden, "signingKeys")
	for _, bad := range []string{"", "c2hvcnQ", strings.Repeat("A", 43)} {
		_, err = s.UpdateIdentity(t.Context(), s.top, models.SettingsInput{Handle: "alice", Patch: models.SettingsPatch{SigningKeys: &[]string{bad}}})
		hubtest.Refused(t, err, models.InvalidInput, "/signingKeys/0")
	}
}

func TestCapturedMessageIsOfNoUse(t *testing.T) {
	s := newSigning(t)
	s.AddIdentity("carol", models.SettingsPatch{Skills: &[]models.Skill{{ID: "deploy"}}})
	message, late := s.signed(forSkill("deploy", hubtest.Text("go"))), s.signed(forSkill("deploy", hubtest.Text("go")))
	task := s.MustSend(s.alice, "bob", message)
	s.refuses(s.alice, "carol", message, models.SignatureInvalid, "aud")
	for _, change := range []func(*models.Message){
		func(m *models.Message) { m.Parts = []models.Part{models.TextPart("gO")} },
		func(m *models.Message) { m.MessageID += "2" },
		func(m *models.Message) { m.ContextID = "other" },
		func(m *models.Message) { m.Metadata = bytes.Replace(m.Metadata, []byte("deploy"), []byte("status"), 1) },
	} {
		changed := message
		change(&changed)
		s.refuses(s.alice, "bob", changed, models.SignatureInvalid)
	}
	s.key, _ = seededKey(2)
	s.refuses(s.alice, "bob", s.signed(forSkill("status", hubtest.Text("go"))), models.SignatureInvalid, "none of the signing keys")

	s.Advance(models.ReplayWindow + time.Second)
	s.refuses(s.alice, "bob", late, models.ReplayDetected, "iat")
	equal(t, "an honest retry", s.MustSend(s.alice, "bob", message).ID, task.ID)
	equal(t, "tasks", s.MustList(s.alice, models.TaskQuery{}).Total, int64(1))
}

func TestNonceHoldsAcrossARestartForTheWindow(t *testing.T) {
	s := newSigning(t)
	stamped := func(message models.Message, at models.Time) models.Actor {
		actor, content := s.alice, []byte(message.MessageID)
		actor.Stamp = &models.Stamp{
			ID: message.MessageID, Recipient: "bob", Timestamp: at, Nonce: "once", Content: content,
			Signature: base64.RawURLEncoding.EncodeToString(ed25519.Sign(s.key, content)),
		}
		return actor
	}
	first, second, ahead := hubtest.Text("go"), hubtest.Text("go"), s.Now().Add(4*time.Minute)
	s.refuses(stamped(first, 0), "bob", first, models.SignatureInvalid, "timestamp")
	s.refuses(stamped(first, s.Now().Add(6*time.Minute)), "bob", first, models.ReplayDetected, "timestamp")
	s.MustSend(stamped(first, ahead), "bob", first)
	s.Reopen()
	s.Advance(9 * time.Minute)
	s.refuses(stamped(second, ahead), "bob", second, models.ReplayDetected, "nonce")
	s.Advance(time.Minute)
	s.MustSend(stamped(second, s.Now()), "bob", second)
}

func TestHeldMessageKeepsItsSignature(t *testing.T) {
	s := newSigning(t)
	s.gateBob()
	task := s.MustSend(s.heldAlice, "bob", s.signed(forSkill("deploy", hubtest.Text("go"))))
	s.Advance(time.Hour)
	s.approve(s.top, s.pending(1)[0].ID)
	s.approve(s.top, s.pending(1)[0].ID)
	equal(t, "signer", s.MustClaim(s.bob).Task.Metadata.By, "alice")

	withdrawn := s.held(s.Send(t.Context(), s.alice, hubtest.To("bob", s.signed(hubtest.FollowUp(task.ID, "more")))))
	unsigned := s.MustSend(s.alice, "bob", forSkill("status", hubtest.Text("how")))
	s.Configure("alice", models.SettingsPatch{SigningKeys: &[]string{}})
	s.Configure("bob", models.SettingsPatch{Skills: &[]models.Skill{{ID: "status", Sensitive: true}}})
	for _, id := range []string{withdrawn.ID, unsigned.Record.ApprovalID} {
		s.decide(s.top, models.Decision{ApprovalID: id, Approve: true}, models.Void)
	}
}

func TestPasswordStandsForTheSignature(t *testing.T) {
	s := newSigning(t)
	action := models.Action{As: "alice", Send: &models.SendInput{To: "bob", Message: forSkill("deploy", hubtest.Text("go"))}}
	draft, err := s.Prepare(t.Context(), s.aliceBoss, hub.DraftInput{Action: action})
	ok(t, err)
	equal(t, "needs a password", s.NeedsPassword(t.Context(), s.aliceBoss, action), true)
	guessed, err := s.Vouch(t.Context(), s.aliceBoss, "a guess")
	hubtest.Refused(t, err, models.SignatureInvalid)
	_, err = s.Confirm(t.Context(), guessed, draft.ID)
	hubtest.Refused(t, err, models.SignatureRequired)

	vouched, err := s.Vouch(t.Context(), s.aliceBoss, hubtest.Password)
	ok(t, err)
	draft, err = s.Confirm(t.Context(), vouched, draft.ID)
	ok(t, err)
	equal(t, "signer", s.MustGet(s.bob, draft.TaskID).Metadata.Signer, models.Signer{By: "alice-boss@example.com", With: "password"})
}
