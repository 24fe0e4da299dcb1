package pages

import (
	"net/http"

	"github.com/go-chi/chi/v5"

	"parley/handlers"
	"parley/models"
)

// contentPolicy lets a page load the hub's own files and nothing else.
const contentPolicy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; " +
	"form-action 'self'; base-uri 'none'; frame-ancestors 'none'"

// Mount adds the dashboard's routes.
func (p *Pages) Mount(router chi.Router) {
	r := router.With(p.protect)

	// Signing in.
	r.Get("/setup", p.open(p.showSetup))
	r.Post("/setup", p.open(p.completeSetup))
	r.Get("/login", p.open(p.showLogin))
	r.Post("/login", p.open(p.login))
	r.Post("/login/company", p.open(p.visitCompany))
	r.Get(CompanyCallbackPath, p.open(p.returnFromCompany))
	r.Post("/passkeys/challenges", p.open(p.passkeyChallenge))
	r.Post("/logout", p.open(p.logout))
	r.Get("/invite", p.open(p.showInvitation))
	r.Post("/invite", p.open(p.acceptInvitation))
	r.Get("/account", p.signedIn(p.showAccount))
	r.Post("/account", p.open(p.changePassword))
	r.Get("/account/proof", p.signedIn(p.showProof))
	r.Post("/account/proof", p.signedIn(p.prove))
	r.Post("/account/passkeys", p.signedIn(p.addPasskey))
	r.Get("/account/passkeys/{id}", p.signedIn(p.showPasskey))
	r.Post("/account/passkeys/{id}", p.signedIn(p.renamePasskey))
	r.Post("/account/passkeys/{id}/remove", p.signedIn(p.removePasskey))
	r.Post("/account/sessions/end", p.signedIn(p.endOtherSessions))
	r.Post("/account/sessions/{id}/end", p.signedIn(p.endSession))
	r.Get("/account/notices", p.signedIn(p.showNotices))
	r.Post("/account/notices", p.signedIn(p.saveNotices))
	r.Get("/resume", p.signedIn(p.resumeForm))

	// Granting keys.
	r.Get("/join", p.signedIn(p.showJoin))
	r.Post("/join", p.signedIn(p.answerConsent))
	r.Get("/oauth/authorize", p.signedIn(p.showAuthorize))
	r.Get("/account/keys", p.signedIn(p.listGrantedKeys))
	r.Get("/account/keys/{id}/revoke", p.signedIn(p.showRevokeGrantedKey))
	r.Post("/account/keys/{id}/revoke", p.signedIn(p.revokeGrantedKey))

	// Overview and agents.
	r.Get("/", p.signedIn(p.showOverview))
	r.Get("/agents", p.signedIn(p.listAgents))
	r.Get("/agents/{handle}", p.signedIn(p.showAgent))
	r.Get("/agents/{handle}/json", p.signedIn(p.downloadCard))
	r.Get("/agents/{handle}/handshake", p.signedIn(p.showHandshake))
	r.Get("/directory", p.open(p.showDirectory))

	// Composing and confirming.
	r.Get("/compose", p.signedIn(p.composePage))
	r.Post("/compose", p.signedIn(p.submitCompose))
	r.Get("/compose/target", p.signedIn(p.composeTarget))
	r.Get("/compose/suggestions", p.signedIn(p.suggestHandles))
	r.Get("/confirm/{id}", p.signedIn(p.confirmPage))
	r.Post("/confirm/{id}", p.signedIn(p.confirmDraft))
	r.Get("/confirm/{id}/json", p.signedIn(p.downloadDraft))
	r.Get("/confirm/{id}/parts/{part}", p.signedIn(p.downloadDraftPart))

	// Tasks.
	r.Get("/tasks", p.signedIn(p.tasksPage))
	r.Get("/tasks/{id}", p.signedIn(p.taskPage))
	r.Post("/tasks/{id}/cancel", p.signedIn(p.prepareCancel))
	r.Post("/tasks/{id}/again", p.signedIn(p.prepareResend))
	r.Post("/tasks/{id}/erase", p.admin(p.prepareErase))
	r.Get("/tasks/{id}/json", p.signedIn(p.downloadTask))
	r.Get("/tasks/{id}/activity/{entry}", p.signedIn(p.entryPage))
	r.Get("/tasks/{id}/activity/{entry}/json", p.signedIn(p.downloadEntry))
	r.Get("/tasks/{id}/messages/{revision}/parts/{part}", p.signedIn(p.downloadMessagePart))
	r.Get("/tasks/{id}/artifacts/{artifact}/parts/{part}", p.signedIn(p.downloadArtifactPart))
	r.Post("/tasks/bulk", p.signedIn(p.prepareBulk))
	r.Get("/tasks/bulk/{id}", p.signedIn(p.bulkPage))
	r.Post("/tasks/bulk/{id}/stop", p.signedIn(p.stopBulk))

	// Schedules.
	r.Get("/tasks/schedules", p.signedIn(p.listSchedules))
	r.Post("/tasks/schedules", p.signedIn(p.reviewSchedule))
	r.Get("/tasks/schedules/new", p.signedIn(p.showNewSchedule))
	r.Get("/tasks/schedules/{id}", p.signedIn(p.schedulePage))
	r.Get("/tasks/schedules/{id}/json", p.signedIn(p.downloadSchedule))
	r.Get("/tasks/schedules/{id}/parts/{part}", p.signedIn(p.downloadSchedulePart))
	r.Post("/tasks/schedules/{id}/pause", p.signedIn(p.pauseSchedule(true, "Paused the schedule.")))
	r.Post("/tasks/schedules/{id}/resume", p.signedIn(p.pauseSchedule(false, "Resumed the schedule.")))
	r.Get("/tasks/schedules/{id}/remove", p.signedIn(p.showRemoveSchedule))
	r.Post("/tasks/schedules/{id}/remove", p.signedIn(p.removeSchedule))

	// Approvals.
	r.Get("/approvals", p.signedIn(p.listApprovals(true)))
	r.Post("/approvals", p.signedIn(p.denyMany))
	r.Get("/approvals/decided", p.signedIn(p.listApprovals(false)))
	r.Get("/approvals/count", p.signedIn(p.countApprovals))
	r.Get("/approvals/rules", p.signedIn(p.listRules))
	r.Post("/approvals/rules", p.signedIn(p.reviewRule))
	r.Get("/approvals/rules/new", p.signedIn(p.showNewRule))
	r.Post("/approvals/rules/{id}/revoke", p.signedIn(p.revokeRule))
	r.Get("/approvals/{id}", p.signedIn(p.approvalPage))
	r.Post("/approvals/{id}", p.signedIn(p.decide))
	r.Get("/approvals/{id}/edit", p.signedIn(p.showEdit))
	r.Post("/approvals/{id}/edit", p.signedIn(p.approveEdit))
	r.Get("/approvals/{id}/json", p.signedIn(p.downloadHeld))
	r.Get("/approvals/{id}/parts/{part}", p.signedIn(p.downloadHeldPart))

	// Administration.
	r.Get("/admin", p.admin(p.showAdministration))
	r.Get("/admin/identities", p.admin(p.listIdentities))
	r.Post("/admin/identities", p.admin(p.createIdentity))
	r.Get("/admin/identities/{handle}", p.admin(p.showProfile))
	r.Post("/admin/identities/{handle}", p.admin(p.saveProfile))
	r.Get("/admin/identities/{handle}/access", p.admin(p.showAccess))
	r.Post("/admin/identities/{handle}/access", p.admin(p.saveAccess))
	r.Post("/admin/identities/{handle}/pause", p.admin(p.setPaused))
	r.Post("/admin/identities/{handle}/retire", p.admin(p.prepareRetire))
	r.Get("/admin/identities/{handle}/skills", p.admin(p.showSkills))
	r.Post("/admin/identities/{handle}/skills", p.admin(p.editSkills))
	r.Get("/admin/people", p.admin(p.listPeople))
	r.Post("/admin/people", p.admin(p.invitePerson))
	r.Get("/admin/people/new", p.admin(p.showNewPerson))
	r.Get("/admin/people/{id}", p.admin(p.showPerson))
	r.Post("/admin/people/{id}", p.admin(p.assignPerson))
	r.Post("/admin/people/{id}/invitation", p.admin(p.inviteAgain))
	r.Post("/admin/people/{id}/disable", p.admin(p.changePerson("Disabled", p.hub.DisableAccount)))
	r.Post("/admin/people/{id}/enable", p.admin(p.changePerson("Enabled", p.hub.EnableAccount)))
	r.Get("/admin/people/{id}/remove", p.admin(p.showRemovePerson))
	r.Post("/admin/people/{id}/remove", p.admin(p.changePerson("Removed", p.hub.RemoveAccount)))
	r.Get("/admin/keys", p.admin(p.listKeys))
	r.Post("/admin/keys", p.admin(p.createKey))
	r.Get("/admin/keys/new", p.admin(p.showNewKey))
	r.Get("/admin/keys/{id}/connect", p.admin(p.showConnect))
	r.Get("/admin/keys/cards", p.admin(p.listCardKeys))
	r.Post("/admin/keys/cards", p.admin(p.rotateCardKey))
	r.Get("/admin/keys/{id}/revoke", p.admin(p.showRevokeKey))
	r.Post("/admin/keys/{id}/revoke", p.admin(p.revokeKey))

	// Webhooks.
	r.Get("/admin/webhooks", p.admin(p.listWebhooks))
	r.Get("/admin/webhooks/{id}", p.admin(p.showWebhook))
	r.Post("/admin/webhooks/{id}/enable", p.admin(p.switchWebhook(true, "Switched the webhook on.")))
	r.Post("/admin/webhooks/{id}/disable", p.admin(p.switchWebhook(false, "Switched the webhook off.")))
	r.Post("/admin/deliveries/{id}/again", p.admin(p.sendDeliveryAgain))
	r.Get("/admin/mail", p.admin(p.listUnsentMail))

	// The audit trail.
	r.Get("/admin/audit", p.admin(p.listAudit))
	r.Get("/admin/audit/export.csv", p.admin(p.exportAudit(auditAsCSV)))
	r.Get("/admin/audit/export.jsonl", p.admin(p.exportAudit(auditAsLines)))

	r.Get("/favicon.ico", func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(http.StatusNoContent) })
}

// NotFound is the page for an address that has none.
func (p *Pages) NotFound() http.Handler {
	return p.protect(p.open(func(http.ResponseWriter, *http.Request, models.Actor) error {
		return models.Errorf(models.NotFound, "there is no page at this address")
	}))
}

// protect refuses forms from other sites, sets the page headers and loads the session.
func (p *Pages) protect(next http.Handler) http.Handler {
	origins := http.NewCrossOriginProtection()
	_ = origins.AddTrustedOrigin(p.gate.Origin()) // the public address was checked at start
	next = p.sessions.LoadAndSave(next)
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Security-Policy", contentPolicy)
		w.Header().Set("Referrer-Policy", "same-origin")
		if origins.Check(r) != nil {
			p.refuse(w, r, models.Errorf(models.Forbidden, "this form came from another site, so nothing was done"))
			return
		}
		if err := handlers.Catch(func() error { next.ServeHTTP(w, r); return nil }); err != nil {
			p.refuse(w, r, err)
		}
	})
}
