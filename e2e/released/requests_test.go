package released_test

import (
	"crypto/ed25519"
	"time"

	"parley/models"
	"parley/models/hub"
	"parley/models/hub/hubtest"
)

// The requests in this file are those that filled the dump, so they must not change. Each
// kind of input has every field set somewhere, because the stored digests cover the fields' names.

var (
	signingKey = ed25519.NewKeyFromSeed(make([]byte, ed25519.SeedSize))
	// sentAt is within a minute of every request.
	sentAt = models.TimeOf(time.Date(2026, 1, 1, 12, 0, 0, 0, time.UTC))
)

const exactData = `{"z":9007199254740993,"a":1.0}`

func everyPart(text string) []models.Part {
	return []models.Part{
		{Text: &text, Metadata: models.JSON(`{"language":"en"}`)},
		{Raw: models.Bytes{0, 255}, Filename: "a.bin", MediaType: "application/octet-stream"},
		{URL: "https://files.example.com/a"},
		{Data: models.JSON(exactData)},
	}
}

// message returns a message that a search for name finds by its text.
func message(name string) models.Message {
	return models.Message{MessageID: "id-" + name, Role: models.RoleUser, Parts: []models.Part{models.TextPart("about " + name)}}
}

func fullMessage(name string) models.Message {
	m := message(name)
	m.Parts, m.Metadata = everyPart("about "+name), models.JSON(`{"skillId":"count","mine":`+exactData+`}`)
	m.ContextID, m.Extensions, m.ReferenceTaskIDs = "context", []string{"https://example.com/extension"}, []string{"earlier"}
	return m
}

func signedMessage(name, to string) models.Message {
	m := message(name)
	check(m.Sign(signingKey, "alice", to, sentAt))
	return m
}

// fullUpdate returns an update of the task that has the name, under its lease.
func (h *oldHub) fullUpdate(name string, state models.State) models.UpdateInput {
	artifact := models.Artifact{
		ArtifactID: "result", Name: "Result", Description: "All of it.", Parts: []models.Part{models.TextPart("result of " + name)},
		Metadata: models.JSON(exactData), Extensions: []string{"https://example.com/extension"},
	}
	return models.UpdateInput{
		TaskID: h.IDs[name], LeaseID: h.IDs[name+" lease"], State: state,
		Message:   &models.Reply{MessageID: "reply-" + name, Parts: []models.Part{models.TextPart("done")}},
		Artifacts: []models.Chunk{{Artifact: artifact, Append: true, LastChunk: true}},
	}
}

func fullPatch() models.SettingsPatch {
	text := []string{"text/plain"}
	skill := models.Skill{
		ID: "count", Name: "Count", Description: "Counts.", Tags: []string{"maths"}, Examples: []string{"Count these."},
		InputModes: []string{"application/json"}, OutputModes: text, InputSchema: models.JSON(`{"type":"object"}`), Sensitive: true,
	}
	return models.SettingsPatch{
		Name: new("Full"), Description: new("Has every setting."), Skills: &[]models.Skill{skill}, DefaultInputModes: &text, DefaultOutputModes: &text,
		A2AEnabled: new(true), PubliclyDiscoverable: new(true), AdmissionMode: new(models.AdmitWhitelist), Whitelist: &[]string{"alice"},
		InboundApproval: new(true), SigningKeys: &[]string{models.SigningKeyOf(signingKey.Public().(ed25519.PublicKey))}, Paused: new(true),
		MailEnabled: new(true), MailSenders: &[]string{"example.org"}, MailAllowUnverified: new(true), Streaming: new(true), PushNotifications: new(true),
	}
}

// once returns the actor of a key, with an idempotency key.
func (h *oldHub) once(key string) models.Actor { return hubtest.Idempotent(h.key(key), "once") }

func sent(s hub.Sent, err error) any { return answer(object{"task": s.Task, "repeat": s.Repeat}, err) }

// send sends a message with a correlation id, as an envelope does.
func (h *oldHub) send(from models.Actor, to string, m models.Message) any {
	request := hubtest.To(to, m)
	request.CorrelationID = "correlated"
	return sent(h.Send(h.ctx, from, request))
}

// followUp returns a message to the task that has the name.
func (h *oldHub) followUp(name string) models.Message {
	m := message(name)
	m.TaskID = h.IDs[name]
	return m
}

// delegated returns a message that serves a task which came without a key.
func (h *oldHub) delegated(name string) models.Message {
	m := message(name)
	m.Metadata = models.JSON(`{"parentTaskId":"` + h.IDs["keyless"] + `","mine":1}`)
	return m
}

func (h *oldHub) mail(to, name string, verified bool, references ...string) any {
	return h.sendMail(verified, models.Mail{
		To: to + "@hub.example.com", Subject: "Subject", MessageID: name + "@example.org", References: references, Text: "about " + name,
	})
}

func (h *oldHub) sendMail(verified bool, mail models.Mail) any {
	sender := &models.MailSender{Address: "dana@example.org", DKIM: models.DKIM{Reason: "no signature"}}
	if verified {
		sender.DKIM = models.DKIM{Verified: true, Domain: "example.org"}
	}
	return sent(h.SendMail(h.ctx, models.Actor{Mail: sender, Surface: models.SurfaceMail}, mail))
}

// requests has each request that the dump can recognise when it comes again.
var requests = map[string]func(h *oldHub) any{
	// Known by a message's id and digest.
	"plain": func(h *oldHub) any { return h.send(h.key("alice"), "bob", fullMessage("plain")) },
	"keyless": func(h *oldHub) any {
		return h.send(hubtest.Visitor(), "bob", message("keyless with a long message id"))
	},
	"followed": func(h *oldHub) any { return h.send(h.key("alice"), "bob", h.followUp("followed")) },
	"mail":     func(h *oldHub) any { return h.mail("bob", "mail", true) },
	"mailWithoutID": func(h *oldHub) any {
		return h.sendMail(true, models.Mail{
			To: "bob+count@hub.example.com", Subject: "Subject", References: []string{"earlier@example.org"},
			Date: "Thu, 1 Jan 2026 12:00:00 +0000", Text: "no id", Files: everyPart("attached")[1:2],
		})
	},

	// Known by a receipt.
	"claim": func(h *oldHub) any { return answer(h.Claim(h.ctx, h.once("bob"), hub.ClaimInput{LeaseSeconds: 3600})) },
	"renew": func(h *oldHub) any { return answer(h.Renew(h.ctx, h.once("bob"), h.IDs["followed lease"])) },
	"update": func(h *oldHub) any {
		return answer(h.Update(h.ctx, h.once("bob"), h.fullUpdate("followed", models.Working)))
	},
	"unseen": func(h *oldHub) any {
		return answer(h.Update(h.ctx, hubtest.Idempotent(h.key("bob"), "unseen"), h.fullUpdate("followed", models.Completed)))
	},
	"busy": func(h *oldHub) any {
		in := models.UpdateInput{TaskID: h.IDs["busy"], State: models.Submitted, Busy: &models.Busy{RetryAfterMs: 600_000}}
		return answer(h.Update(h.ctx, h.once("bob"), in))
	},
	"ticket": func(h *oldHub) any { return answer(h.CreateTicket(h.ctx, hubtest.As(h.once("alice"), "alice"))) },
	"identity": func(h *oldHub) any {
		return answer(h.CreateIdentity(h.ctx, h.once("root"), hub.IdentityInput{Handle: "full", SettingsPatch: fullPatch()}))
	},
	"settings": func(h *oldHub) any {
		in := models.SettingsInput{Handle: "full", Patch: models.SettingsPatch{Name: new("Renamed")}, Revision: 1}
		return answer(h.UpdateIdentity(h.ctx, h.once("root"), in))
	},
	"apply": func(h *oldHub) any {
		in := hub.IdentityInput{Handle: "applied", SettingsPatch: models.SettingsPatch{Whitelist: &[]string{"nobody"}}}
		return answer(h.ApplyIdentities(h.ctx, h.once("root"), hub.ApplyInput{Identities: []hub.IdentityInput{in}}))
	},
	"key": func(h *oldHub) any {
		return answer(h.CreateKey(h.ctx, h.once("root"), models.KeyInput{
			Name: "made", Identities: []string{"alice"}, Permissions: []models.Permission{models.PermRead}, Supervised: true, ExpiresAt: sentAt.Add(time.Hour),
		}))
	},
	"keyInBrowser": func(h *oldHub) any {
		return answer(h.CreateKey(h.ctx, hubtest.Idempotent(h.admin, "once"), models.KeyInput{Identities: []string{"alice"}}))
	},
	"webhook": func(h *oldHub) any {
		in := models.WebhookInput{URL: "https://hooks.example.com/first", EventTypes: []models.EventType{models.EventTaskCanceled}}
		return answer(h.CreateWebhook(h.ctx, h.once("alice"), in))
	},
	"webhookChange": func(h *oldHub) any {
		patch := models.WebhookPatch{URL: new("https://hooks.example.com/second"), EventTypes: &[]models.EventType{models.EventIdentityUpdated}, Enabled: new(true)}
		return answer(h.UpdateWebhook(h.ctx, h.once("alice"), h.IDs["webhook"], patch))
	},
	"webhookSecret": func(h *oldHub) any {
		return answer(h.RotateWebhookSecret(h.ctx, h.once("alice"), h.IDs["webhook"], models.Rotation{OverlapSeconds: new(3600)}))
	},
	"webhookDeletion": func(h *oldHub) any {
		return answer("deleted", h.DeleteWebhook(h.ctx, h.once("alice"), h.IDs["deleted webhook"]))
	},

	// Held, and still pending. The identity gated has inboundApproval, and a key "x supervised" is supervised.
	"bySender":    func(h *oldHub) any { return h.send(h.key("alice supervised"), "bob", fullMessage("bySender")) },
	"byRecipient": func(h *oldHub) any { return h.send(h.key("alice"), "gated", message("byRecipient")) },
	"byBoth":      func(h *oldHub) any { return h.send(h.key("alice supervised"), "gated", message("byBoth")) },
	"halfway":     func(h *oldHub) any { return h.send(h.key("alice supervised"), "gated", message("halfway")) },
	"notIndexed":  func(h *oldHub) any { return h.send(h.key("alice"), "gated", message("notIndexed")) },
	"stranger": func(h *oldHub) any {
		return h.send(hubtest.Visitor(), "gated", message("stranger with a long message id"))
	},
	"unverified": func(h *oldHub) any { return h.mail("bob", "unverified", false) },
	"delegated":  func(h *oldHub) any { return h.send(h.key("bob supervised"), "gated", h.delegated("delegated")) },
	"signed": func(h *oldHub) any {
		return h.send(h.key("alice supervised"), "vault", signedMessage("signed", "vault"))
	},
	"followUp":  func(h *oldHub) any { return h.send(h.key("alice supervised"), "gated", h.followUp("followUp")) },
	"mailReply": func(h *oldHub) any { return h.mail("bob", "mailReply", false, "mail@example.org") },
	"heldUpdate": func(h *oldHub) any {
		return answer(h.Update(h.ctx, h.once("bob supervised"), h.fullUpdate("heldUpdate", models.Completed)))
	},
	"cancel": func(h *oldHub) any {
		return answer(h.Cancel(h.ctx, h.key("alice supervised"), models.CancelInput{TaskID: h.IDs["cancel"], Worker: "bob"}))
	},
	"cancelTree": func(h *oldHub) any {
		return answer(h.Cancel(h.ctx, h.once("alice supervised"), models.CancelInput{TaskID: h.IDs["cancelTree"], Tree: true}))
	},
	"heldSettings": func(h *oldHub) any {
		patch := models.SettingsPatch{PubliclyDiscoverable: new(true), Whitelist: &[]string{}}
		return answer(h.UpdateIdentity(h.ctx, h.key("alice"), models.SettingsInput{Patch: patch}))
	},
	"heldSettingsOnce": func(h *oldHub) any {
		return answer(h.UpdateIdentity(h.ctx, h.once("bob supervised"), models.SettingsInput{Patch: models.SettingsPatch{Name: new("Robert")}}))
	},

	// Held, and already decided.
	"approved":    func(h *oldHub) any { return h.send(h.key("alice supervised"), "bob", message("approved")) },
	"denied":      func(h *oldHub) any { return h.send(h.key("alice supervised"), "bob", message("denied")) },
	"deniedReply": func(h *oldHub) any { return h.mail("gated", "deniedReply", true, "gatedMail@example.org") },
}
