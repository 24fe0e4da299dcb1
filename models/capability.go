package models

// Capability is an optional part of A2A, which an admin turns on for an identity.
type Capability int

// The capabilities.
const (
	Streaming Capability = iota
	PushNotifications
)

// Offers gives the specification's error for a capability that the identity's card does not claim, or nil.
func (s *Settings) Offers(capability Capability) error {
	switch {
	case capability == Streaming && !s.Streaming:
		return Errorf(InvalidInput, "this agent does not stream, as its card says; use SendMessage and GetTask").Because(ReasonUnsupported)
	case capability == PushNotifications && !s.PushNotifications:
		return Errorf(InvalidInput, "this agent sends no push notifications, as its card says; use GetTask").Because(ReasonPushNotSupported)
	}
	return nil
}
