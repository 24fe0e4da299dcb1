package models

import (
	"fmt"
	"runtime/debug"
)

// PanicError is a panic that was caught. It is for the log: callers see INTERNAL.
type PanicError struct {
	Value any
	Stack []byte
}

func (e *PanicError) Error() string { return fmt.Sprintf("panic: %v\n%s", e.Value, e.Stack) }

// Catch runs fn and returns its panic as an error. Every goroutine of the hub
// works under it, so that one fault does not end the process.
func Catch(fn func() error) (err error) {
	defer func() {
		if value := recover(); value != nil {
			err = &PanicError{value, debug.Stack()}
		}
	}()
	return fn()
}
