package handlers

import (
	"errors"
	"net/http"

	"parley/models"
)

// Catch runs part of a request and returns its panic as an error, for the
// surface to answer in its own form. A reply that is being aborted stays aborted.
func Catch(fn func() error) error {
	err := models.Catch(fn)
	if caught, ok := errors.AsType[*models.PanicError](err); ok {
		if cause, ok := caught.Value.(error); ok && errors.Is(cause, http.ErrAbortHandler) {
			panic(cause)
		}
	}
	return err
}
