package hub

import (
	"errors"

	"parley/models"
	"parley/models/internal/core"
)

// A schedule's runs and a bulk change's writes are made by a job, for a caller who has gone.
// Their messages are read and checked before the write, and many share one write.

// batchBytes is the content at which a job stops adding messages to one write.
const batchBytes = 1 << 20

// attempt runs one of a job's writes, and undoes it if it fails. It returns why it failed, in words for a
// person, so that the job can record that and go on. The error is set only if the storage failed.
func (h *Hub) attempt(w *core.Write, fn func() error) (refusal string, err error) {
	var failure error
	err = w.Attempt(func() error {
		failure = models.Catch(fn)
		return failure
	})
	if err == nil || !errors.Is(failure, err) { // another error says that the transaction is lost
		return "", err
	}
	shown, hidden := h.Explain(failure)
	if shown.Code == models.Unavailable {
		return "", failure
	}
	if hidden {
		h.core.Options.Log.Error("a background write failed", "error", failure)
	}
	return reasonOf(shown), nil
}

// reasonOf words a refusal for a record that people read.
func reasonOf(refusal *models.Error) string {
	return models.Shorten(models.ShortenStates(refusal.Message()), 500)
}
