package models

import (
	"cmp"
	"slices"
)

// Anonymous stands for a caller without a key wherever a handle would. No handle can equal it.
const Anonymous = "(anonymous)"

// Surface is the way a request reached the hub.
type Surface string

// The surfaces.
const (
	SurfaceA2A      Surface = "a2a"
	SurfaceAPI      Surface = "api"
	SurfaceMCP      Surface = "mcp"
	SurfaceEnvelope Surface = "envelope"
	SurfaceMail     Surface = "mail"
	SurfaceBrowser  Surface = "browser"
	SurfaceCommand  Surface = "command"
)

// Surfaces lists every surface.
var Surfaces = []Surface{SurfaceA2A, SurfaceAPI, SurfaceMCP, SurfaceEnvelope, SurfaceMail, SurfaceBrowser, SurfaceCommand}

// Actor is who asks something of the hub: a key, an account, the operator, the sender of a mail, or nobody.
type Actor struct {
	Key     *Key
	Account *Account
	// Operator is whoever runs a command against the database itself.
	Operator bool
	// Mail is the sender of a mail, who can do nothing but send it.
	Mail *MailSender
	// As is the identity that acts, where the caller named one.
	As string

	Surface Surface
	// Address is the caller's network address.
	Address string
	// Session is the hash of a browser's session token.
	Session string
	// Seal is derived from the secret that the caller presented. See DeriveKeySecret.
	Seal string
	// IdempotencyKey makes a repeated write take effect once.
	IdempotencyKey string
	// Stamp is what an envelope brings to vouch for itself. The hub verifies it.
	Stamp *Stamp
	// GavePassword says that the person has just typed their password. Only the hub sets it.
	GavePassword bool
}

// Operator returns the actor of a command that opens the database itself.
func Operator() Actor { return Actor{Operator: true, Surface: SurfaceCommand} }

// IsAnonymous reports whether the caller brought no credential.
func (a Actor) IsAnonymous() bool {
	return a.Key == nil && a.Account == nil && !a.Operator && a.Mail == nil
}

// IsAdmin reports whether the actor may administer the hub.
func (a Actor) IsAdmin() bool {
	return a.Operator || a.Key != nil && a.Key.Has(PermAdmin) || a.Account != nil && a.Account.Role == Admin
}

// IsSupervised reports whether the actor's writes wait for a person.
func (a Actor) IsSupervised() bool { return a.Key != nil && a.Key.Supervised }

// Confirms reports whether the actor's own request counts as an admin's explicit
// confirmation. Over MCP it does not, because there a model chooses the calls.
func (a Actor) Confirms() bool { return a.IsAdmin() && a.Surface != SurfaceMCP }

// ID is the id of the actor's credential, or "".
func (a Actor) ID() string {
	switch {
	case a.Key != nil:
		return a.Key.ID
	case a.Account != nil:
		return a.Account.ID
	}
	return ""
}

// Name says who the actor is, for people to read.
func (a Actor) Name() string {
	switch {
	case a.Key != nil && a.Key.Name != "":
		return "key " + a.Key.Name
	case a.Key != nil:
		return "key " + a.Key.Hint + "…"
	case a.Account != nil:
		return a.Account.Email
	case a.Operator:
		return cmp.Or(a.As, "operator") // the demo's workers act as their identities
	case a.Mail != nil:
		return MailRequester(a.Mail.Address)
	}
	return Anonymous
}

// Require reports that the actor lacks a permission, or nil.
func (a Actor) Require(permission Permission) error {
	switch {
	case a.IsAdmin():
		return nil
	case a.Key != nil && !a.Key.Has(permission):
		return Errorf(Forbidden, "this key lacks the %s permission", permission)
	case a.Key != nil:
		return nil
	case a.Account == nil:
		return KeyRequired()
	case permission == PermAdmin || permission == PermWebhooks:
		return Errorf(Forbidden, "only an admin may do this")
	case a.Account.Role == Viewer && permission != PermRead && permission != PermEvents:
		return Errorf(Forbidden, "a viewer may only read")
	}
	return nil
}

// Owns reports whether the identity is one of the actor's own. An admin
// account owns them all; an admin key owns only those it was given.
func (a Actor) Owns(handle string) bool {
	switch {
	case a.Key != nil:
		return slices.Contains(a.Key.Identities, handle)
	case a.Account != nil:
		return a.Account.Role == Admin || slices.Contains(a.Account.Identities, handle)
	}
	return a.Operator
}

// Acting returns the identity that acts with a permission: the one named, or a key's only one.
func (a Actor) Acting(permission Permission) (string, error) {
	if err := a.Require(permission); err != nil {
		return "", err
	}
	switch {
	case a.As != "" && a.Owns(a.As):
		return a.As, nil
	case a.As != "":
		return "", Errorf(Forbidden, "you may not act as %s", Quote(a.As))
	case a.Key == nil:
		return "", Errorf(CallerRequired, "choose the identity that acts")
	case len(a.Key.Identities) == 0:
		return "", Errorf(Forbidden, "this key owns no identity to act as")
	case len(a.Key.Identities) == 1:
		return a.Key.Identities[0], nil
	}
	err := Errorf(CallerRequired, "this key owns several identities; name the one that acts with callerHandle or the Parley-Caller header: %s", join(a.Key.Identities))
	err.Choices = a.Key.Identities
	return "", err
}

// Scope is the set of tasks that an actor can see: those of its handles, on either side.
type Scope struct {
	All     bool
	Handles []string
	// Supervises marks a person's scope. It also has what the handles, as recipients, are holding for a decision.
	Supervises bool
}

// Scope returns the tasks on which the actor may use a permission. A caller
// without a key gets the anonymous tasks, and must know a task's id to reach it.
func (a Actor) Scope(permission Permission) (Scope, error) {
	switch {
	case a.IsAnonymous() && permission != PermUpdate && permission != PermEvents:
		return Scope{Handles: []string{Anonymous}}, nil
	case a.Mail != nil && permission == PermSend:
		return Scope{Handles: []string{a.Name()}}, nil
	case a.Key == nil && a.IsAdmin():
		return Scope{All: true}, nil
	case a.Account != nil:
		return Scope{Handles: a.Account.Identities, Supervises: true}, a.Require(permission)
	}
	handle, err := a.Acting(permission)
	return Scope{Handles: []string{handle}}, err
}

// ApprovalScope returns whose approvals the actor can see. It takes no
// permission: whoever could ask may learn the answer.
func (a Actor) ApprovalScope() Scope {
	switch {
	case a.IsAdmin():
		return Scope{All: true}
	case a.Account != nil:
		return Scope{Handles: a.Account.Identities, Supervises: true}
	case a.Key != nil:
		return Scope{Handles: a.Key.Identities}
	case a.Mail != nil:
		return Scope{}
	}
	return Scope{Handles: []string{Anonymous}}
}

// Has reports whether the handle is in the scope.
func (s Scope) Has(handle string) bool { return s.All || slices.Contains(s.Handles, handle) }

// MayRequest reports why the actor may not follow up or cancel a task that it can see, or nil.
func (a Actor) MayRequest(t *Task) error {
	return a.mayActAs(t.Requester, PermSend, "only the requester of a task, %s, may send to it or cancel it")
}

// MayReply reports why the actor may not follow up a task on behalf of its requester, or nil.
func (a Actor) MayReply(t *Task) error {
	if t.Requester == Anonymous && !a.IsAnonymous() {
		return Errorf(Forbidden, "nobody else can write for a caller without a key")
	}
	if t.MailAddress() != "" {
		return Errorf(Forbidden, "nobody else can write for the sender of a mail")
	}
	return a.MayRequest(t)
}

// MayWork reports why the actor may not update a task that it can see, or nil.
func (a Actor) MayWork(t *Task) error {
	return a.mayActAs(t.Worker, PermUpdate, "only the worker of a task, %s, may update it")
}

func (a Actor) mayActAs(handle string, permission Permission, refusal string) error {
	scope, err := a.Scope(permission)
	if err == nil && (!scope.Has(handle) || a.As != "" && a.As != handle) {
		return Errorf(Forbidden, refusal, handle)
	}
	return err
}

// EventScope returns whose events the actor may read. An admin key reads them
// all, unless it names one of its identities.
func (a Actor) EventScope() (Scope, error) {
	if a.IsAdmin() && a.As == "" {
		return Scope{All: true}, nil
	}
	return a.Scope(PermEvents)
}
