package models_test

import (
	"testing"

	"parley/models"
)

func TestOnlyAppendedChunksAreJoined(t *testing.T) {
	chunk := func(appends bool, texts ...string) models.Chunk {
		c := models.Chunk{Artifact: models.Artifact{ArtifactID: "a"}, Append: appends}
		for _, text := range texts {
			c.Parts = append(c.Parts, models.TextPart(text))
		}
		return c
	}
	for want, chunks := range map[string][]models.Chunk{
		"Invoice 12|500 EUR": {chunk(false, "Invoice 12", "500 EUR")},
		"streamed":           {chunk(true, "st"), chunk(true, "ream"), chunk(true, "ed")},
		"a|bc|de":            {chunk(false, "a", "b"), chunk(true, "c", "d"), chunk(true, "e")},
		"new|parts":          {chunk(false, "o"), chunk(true, "ld"), chunk(false, "new", "parts")},
	} {
		artifact := models.MergeChunks(chunks)[0]
		equal(t, "joined", models.TextOf(artifact.JoinedParts(), "|"), want)
	}
}

func TestAMailKeepsSeparatePartsApart(t *testing.T) {
	var letter models.Letter
	letter.Report(&models.TaskView{ID: "tsk_1", Artifacts: []models.Artifact{
		{Parts: []models.Part{models.TextPart("Invoice 12"), models.TextPart("500 E"), models.TextPart("UR")}, Appended: []int{2}},
	}})
	equal(t, "body", letter.Text, "Invoice 12\n\n500 EUR\n\n-- \nTask tsk_1. A reply starts a new task.\n")
}

func TestAMailedQuestionListsItsChoices(t *testing.T) {
	question, err := models.Question{Schema: models.JSON(`{"enum":["red","green"]}`)}.Reply("Which colour?")
	if err != nil {
		t.Fatal(err)
	}
	var letter models.Letter
	letter.Report(&models.TaskView{ID: "tsk_1", Status: models.TaskStatus{State: models.InputRequired, Message: (*models.Message)(question)}})
	equal(t, "body", letter.Text, "Which colour?\n\nPlease answer with one of: red, green\n\n-- \nTask tsk_1. Reply to this mail to continue it.\n")
}

func TestAContinuingChunkAddsNoPart(t *testing.T) {
	text := func(text string) models.Chunk {
		return models.Chunk{Artifact: models.Artifact{ArtifactID: "a", Parts: []models.Part{models.TextPart(text)}}}
	}
	first, appended, file := text("Hel"), text("next"), text("")
	first.Metadata, appended.Append, file.Parts = models.JSON(`{"own":1}`), true, []models.Part{{Raw: []byte("x")}}
	for want, chunks := range map[string][]models.Chunk{
		"Hello!":         {first, text("lo").Continuing(), text("!").Continuing()},
		"Hello|next one": {first, text("lo").Continuing(), appended, text(" one").Continuing()},
		"Hel|lo":         {first, file.Continuing(), text("lo").Continuing()},
		"Help":           {text("old"), text("er").Continuing(), first, text("p").Continuing()},
	} {
		artifact := models.MergeChunks(chunks)[0]
		equal(t, "parts", models.TextOf(artifact.Parts, "|"), want)
		equal(t, "metadata", string(artifact.Metadata), `{"own":1}`)
	}
	equal(t, "the chunk itself", *first.Parts[0].Text, "Hel")
}
