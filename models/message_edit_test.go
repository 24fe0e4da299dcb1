package models_test

import (
	"testing"

	"parley/models"
)

func TestEditedKeepsTheMetadataOfEachUnchangedPartInTurn(t *testing.T) {
	part := func(text, metadata string) models.Part {
		p := models.TextPart(text)
		if metadata != "" {
			p.Metadata = models.JSON(metadata)
		}
		return p
	}
	before := models.Message{Parts: []models.Part{part("same", `{"n":1}`), part("gone", `{"n":2}`), part("same", `{"n":3}`)}}
	form := models.Message{Parts: []models.Part{part("new", ""), part("same", ""), part("same", ""), part("same", "")}}
	edited, err := before.Edited(form, models.DefaultLimits())
	want := []models.Part{part("new", ""), part("same", `{"n":1}`), part("same", `{"n":3}`), part("same", "")}
	if err != nil || models.Digest(edited.Parts) != models.Digest(want) {
		t.Errorf("got %+v, %v", edited.Parts, err)
	}
}
