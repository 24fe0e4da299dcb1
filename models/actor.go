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
	// SurfaceSchedule is a schedule's run, which the hub sends in the name of the schedule's maker.
	SurfaceSchedule Surface = "schedule"
)

// Surfaces lists every surface.
var Surfaces = []Surface{SurfaceA2A, SurfaceAPI, SurfaceMCP, SurfaceEnvelope, SurfaceMail, SurfaceBrowser, SurfaceCommand, SurfaceSchedule}

// Actor is who asks something of the hub: a key, a task token, an account, the operator, the sender of a mail, or nobody.
type Actor struct {
	Key     *Key
	Token   *TaskToken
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
	// Seal is a hash of the key or session token that the caller presented, and is never stored. A secret
	// that a repeated request must return again is derived from it. See DeriveKeySecret, and NewAccessToken.
	Seal string
	// IdempotencyKey makes a repeated write take effect once.
	IdempotencyKey string
	// Trace is the span that the caller says its request is part of.
	Trace TraceContext
	// Revision is that of the thing from which a person's form was made, if the form says. See CheckRevision.
	Revision string
	// Resumed marks a form that was kept while its person signed in again. It writes nothing: they see it again first.
	Resumed bool
	// Stamp is an envelope's timestamp, nonce and signature. The hub verifies it.
	Stamp *Stamp
	// GavePassword says that the person has just typed their password. Only the hub sets it.
	GavePassword bool
	// GavePasskey says that the person has just signed a draft with a passkey. Only the hub sets it.
	GavePasskey bool
}

// Operator returns the actor of a command that opens the database itself.
func Operator() Actor { return Actor{Operator: true, Surface: SurfaceCommand} }

// ActorKind says which credential an actor has. The linter requires every switch on it to list every kind.
type ActorKind int

// The kinds of actor.
const (
	// ActorUnknown has a credential that Kind does not know. It may do nothing.
	ActorUnknown ActorKind = iota
	ActorAnonymous
	ActorKey
	ActorPerson
	ActorOperator
	ActorMail
	ActorToken
)

// Kind says which credential the actor has. Only an actor with nothing but the details
// of its request is anonymous, so a new field is unknown until it gets a case here.
func (a Actor) Kind() ActorKind {
	switch {
	case a.Key != nil:
		return ActorKey
	case a.Token != nil:
		return ActorToken
	case a.Account != nil:
		return ActorPerson
	case a.Operator:
		return ActorOperator
	case a.Mail != nil:
		return ActorMail
	case a == Actor{As: a.As, Surface: a.Surface, Address: a.Address, IdempotencyKey: a.IdempotencyKey, Stamp: a.Stamp, Trace: a.Trace}:
		return ActorAnonymous
	}
	return ActorUnknown
}

// IsAnonymous reports whether the caller brought no credential.
func (a Actor) IsAnonymous() bool { return a.Kind() == ActorAnonymous }

// HasCredential reports whether the caller brought a credential of a known kind.
func (a Actor) HasCredential() bool { return a.Kind() != ActorAnonymous && a.Kind() != ActorUnknown }

// RequirePerson refuses anyone but a person who is signed in.
func (a Actor) RequirePerson() error {
	if a.Kind() != ActorPerson {
		return SignedOut()
	}
	return nil
}

// CheckRevision refuses a form that was made from another revision of something than the present one.
func (a Actor) CheckRevision(what, present string) error {
	if a.Revision == "" || a.Revision == present {
		return nil
	}
	return Errorf(MessageConflict, "%s has changed since you saw it, so nothing was done", what).Because(ReasonChanged)
}

// CheckResumed refuses the write of a resumed form.
func (a Actor) CheckResumed() error {
	if a.Resumed {
		return Errorf(InvalidInput, "your session had ended, so nothing was recorded; look it over, and send it again").Because(ReasonResumed)
	}
	return nil
}

// SignedOut is the refusal of a caller who needs a session and has none.
func SignedOut() *Error { return Errorf(Unauthenticated, "sign in again") }

// IsAdmin reports whether the actor may administer the hub.
func (a Actor) IsAdmin() bool {
	switch a.Kind() {
	case ActorKey:
		return a.Key.Has(PermAdmin)
	case ActorPerson:
		return a.Account.Role == Admin
	case ActorOperator:
		return true
	case ActorToken, ActorMail, ActorAnonymous, ActorUnknown:
	}
	return false
}

// IsSupervised reports whether the actor's writes wait for a person.
func (a Actor) IsSupervised() bool { return a.IsAgent() && a.AgentKey().Supervised }

// AgentKey returns the actor's key, or the key of its task token, or nil.
func (a Actor) AgentKey() *Key {
	switch a.Kind() {
	case ActorKey:
		return a.Key
	case ActorToken:
		return a.Token.Key
	case ActorPerson, ActorOperator, ActorMail, ActorAnonymous, ActorUnknown:
	}
	return nil
}

// IsAgent reports whether the actor has a key or a task token.
func (a Actor) IsAgent() bool { return a.AgentKey() != nil }

// Confirms reports whether the actor's own request counts as an admin's explicit
// confirmation. Over MCP it does not, because there a model chooses the calls.
func (a Actor) Confirms() bool { return a.IsAdmin() && a.Surface != SurfaceMCP }

// ID is the id of the actor's credential, or "". A task token has its key's.
func (a Actor) ID() string {
	switch a.Kind() {
	case ActorKey, ActorToken:
		return a.AgentKey().ID
	case ActorPerson:
		return a.Account.ID
	case ActorOperator, ActorMail, ActorAnonymous, ActorUnknown:
	}
	return ""
}

// KeyID is the id of the actor's key, or "".
func (a Actor) KeyID() string {
	if a.Kind() != ActorKey {
		return ""
	}
	return a.Key.ID
}

// Caller names whom the cost of a request is counted against: its credential, or else where it came from.
func (a Actor) Caller() string {
	if a.Kind() == ActorMail { // anyone can write any address in a mail
		return string(SurfaceMail)
	}
	return cmp.Or(a.ID(), Network(a.Address), string(a.Surface))
}

// Name says who the actor is, for people to read.
func (a Actor) Name() string {
	switch a.Kind() {
	case ActorKey:
		return "key " + cmp.Or(a.Key.Name, a.Key.Hint+"…")
	case ActorToken:
		return "task token of " + Actor{Key: a.Token.Key}.Name()
	case ActorPerson:
		return a.Account.Email
	case ActorOperator:
		return cmp.Or(a.As, "operator") // the demo's workers act as their identities
	case ActorMail:
		return MailRequester(a.Mail.Address)
	case ActorAnonymous:
		return Anonymous
	case ActorUnknown:
	}
	return "(unknown)"
}

// Require reports that the actor lacks a permission, or nil.
func (a Actor) Require(permission Permission) error {
	switch a.Kind() {
	case ActorKey:
		if !a.Key.Has(permission) {
			return Errorf(Forbidden, "this key lacks the %s permission", permission)
		}
		return nil
	case ActorToken:
		return a.Token.require(permission)
	case ActorPerson:
		return a.Account.require(permission)
	case ActorOperator:
		return nil
	case ActorMail, ActorAnonymous, ActorUnknown:
	}
	return KeyRequired()
}

// Owns reports whether the identity is one of the actor's own. An admin
// account owns them all; an admin key owns only those it was given, and a task token none.
func (a Actor) Owns(handle string) bool {
	switch a.Kind() {
	case ActorKey:
		isRun := a.Surface == SurfaceSchedule && a.IsAdmin() // an admin key applies a file's schedules for any identity
		return isRun || slices.Contains(a.Key.Identities, handle)
	case ActorPerson:
		return a.Account.Role == Admin || slices.Contains(a.Account.Identities, handle)
	case ActorOperator:
		return true
	case ActorToken, ActorMail, ActorAnonymous, ActorUnknown:
	}
	return false
}

// SeesWorkOf reports whether the actor is on that worker's side, which alone sees its activity and usage.
func (a Actor) SeesWorkOf(worker string) bool {
	return a.Owns(worker) && (a.Kind() != ActorKey || a.As == "" || a.As == worker)
}

// Acting returns the identity that acts with a permission: the one named, or a key's only one.
func (a Actor) Acting(permission Permission) (string, error) {
	if err := a.Require(permission); err != nil {
		return "", err
	}
	switch {
	case a.Kind() == ActorToken && (a.As == "" || a.As == a.Token.Task.Worker):
		return a.Token.Task.Worker, nil
	case a.As != "" && a.Owns(a.As):
		return a.As, nil
	case a.As != "":
		return "", Errorf(Forbidden, "you may not act as %s", Quote(a.As))
	case a.Kind() != ActorKey:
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
	// ParentID marks a task token's scope. It has only what its one handle delegated for that task.
	ParentID string
}

// Scope returns the tasks on which the actor may use a permission. A caller
// without a key gets the anonymous tasks, and must know a task's id to reach it.
func (a Actor) Scope(permission Permission) (Scope, error) {
	switch a.Kind() {
	case ActorKey:
		handle, err := a.Acting(permission)
		return Scope{Handles: []string{handle}}, err
	case ActorToken:
		_, err := a.Acting(permission)
		return a.Token.scope(), err
	case ActorPerson, ActorOperator:
		return a.ApprovalScope(), a.Require(permission)
	case ActorMail:
		if permission == PermSend {
			return Scope{Handles: []string{a.Name()}}, nil
		}
	case ActorAnonymous:
		if permission != PermUpdate && permission != PermEvents {
			return Scope{Handles: []string{Anonymous}}, nil
		}
	case ActorUnknown:
	}
	return Scope{}, KeyRequired()
}

// ApprovalScope returns whose approvals the actor can see. It takes no
// permission: whoever could ask may learn the answer.
func (a Actor) ApprovalScope() Scope {
	if a.IsAdmin() {
		return Scope{All: true}
	}
	switch a.Kind() {
	case ActorKey:
		return Scope{Handles: a.Key.Identities}
	case ActorToken:
		return a.Token.scope()
	case ActorPerson:
		return Scope{Handles: a.Account.Identities, Supervises: true}
	case ActorAnonymous:
		return Scope{Handles: []string{Anonymous}}
	case ActorOperator, ActorMail, ActorUnknown:
	}
	return Scope{}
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
