package hub

type overrunOperation struct{ operation }
