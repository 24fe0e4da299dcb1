package a2aapi

import (
	"parley/models"
	"parley/models/hub"
)

type resubscribeV03 struct {
	samePointers `json:"-"`
	ID           string `json:"id"`
}

func (r resubscribeV03) upgrade() (any, error) { return r, nil }

// sameStream leaves a stream as it is. Its events are downgraded as they are written.
func sameStream(stream *hub.Stream) *hub.Stream { return stream }

// isStreaming reports whether a method of either version answers with a stream.
func isStreaming(method string) bool {
	name := operationName(method)
	return name == "SendStreamingMessage" || name == "SubscribeToTask"
}

type statusUpdateV03 struct {
	Kind string `json:"kind"`
	models.TaskRef
	Status statusV03 `json:"status"`
	Final  bool      `json:"final"`
}

type artifactUpdateV03 struct {
	Kind string `json:"kind"`
	models.ArtifactUpdate
	Artifact artifactV03 `json:"artifact"`
}

func downgradeEvent(event models.StreamResponse) any {
	if update := event.StatusUpdate; update != nil {
		return statusUpdateV03{"status-update", update.TaskRef, downgradeStatus(update.Status), update.Final}
	}
	if update := event.ArtifactUpdate; update != nil {
		return artifactUpdateV03{"artifact-update", *update, downgradeArtifact(update.Artifact)}
	}
	return downgradeTask(event.Task)
}
