// Package models holds Parley's records and its pure rules: states,
// permissions, admission, limits and the error catalogue. It does no I/O.
package models
