package models_test

import (
	"errors"
	"testing"

	"parley/models"
)

func patched(patch models.SettingsPatch) (*models.Identity, error) {
	bob := &models.Identity{Handle: "bob", Settings: models.DefaultSettings("bob")}
	var err error
	bob.Settings, err = bob.Patched(patch, models.DefaultLimits(), "hub.example")
	return bob, err
}

func TestPatchFillsInWhatIsLeftEmpty(t *testing.T) {
	bob, err := patched(models.SettingsPatch{
		Name: new(" "), Description: new(""), DefaultInputModes: &[]string{},
		Skills: &[]models.Skill{{ID: "sum"}}, Whitelist: &[]string{"alice", "alice@hub.example"},
	})
	want := models.DefaultSettings("bob")
	want.Skills, want.Whitelist = []models.Skill{{ID: "sum", Name: "sum", Description: "sum", Tags: []string{}}}, []string{"alice"}
	equal(t, "settings", []any{bob.Settings, err}, []any{want, nil})
}

func TestBadSettingsAreNamed(t *testing.T) {
	for pointer, patch := range map[string]models.SettingsPatch{
		"/name":                  {Name: new("two\nlines")},
		"/description":           {Description: new("\x00")},
		"/admissionMode":         {AdmissionMode: new(models.AdmissionMode("open"))},
		"/whitelist/1":           {Whitelist: &[]string{"alice", "Carol"}},
		"/defaultInputModes/0":   {DefaultInputModes: &[]string{"text"}},
		"/skills/0/id":           {Skills: &[]models.Skill{{ID: " a"}}},
		"/skills/1/id":           {Skills: &[]models.Skill{{ID: "a"}, {ID: "a"}}},
		"/skills/0/tags/0":       {Skills: &[]models.Skill{{ID: "a", Tags: []string{""}}}},
		"/skills/0/inputModes/0": {Skills: &[]models.Skill{{ID: "a", InputModes: []string{"png"}}}},
	} {
		_, err := patched(patch)
		refused(t, err, models.InvalidInput, pointer+":")
	}
	_, err := patched(models.SettingsPatch{Skills: new(make([]models.Skill, 65))})
	refused(t, err, models.ContextOverflow, "limit of 64")
}

func TestMediaTypesAnAgentTakes(t *testing.T) {
	bob, err := patched(models.SettingsPatch{
		DefaultInputModes: &[]string{"Text/Plain; charset=utf-8"},
		Skills:            &[]models.Skill{{ID: "see", InputModes: []string{"image/*", "application/json"}}, {ID: "plain"}, {ID: "any", InputModes: []string{"*/*; q=1"}}},
	})
	equal(t, "error", err, nil)
	text, data, image := models.TextPart("a"), models.Part{Data: models.JSON("1")}, models.Part{Raw: []byte{1}, MediaType: "IMAGE/png; x=1"}
	for skill, want := range map[string][]bool{"": {true, false, false}, "plain": {true, false, false}, "see": {false, true, true}, "any": {true, true, true}} {
		var taken []bool
		for _, part := range []models.Part{text, data, image} {
			refusal, isRefused := errors.AsType[*models.Error](bob.Takes(skill, []models.Part{part}))
			taken = append(taken, !isRefused || refusal.Reason != models.ReasonContentNotSupported)
		}
		equal(t, "skill "+skill, taken, want)
	}
}

func TestCardAsksForAKeyUnlessAdmissionIsPublic(t *testing.T) {
	for mode, requirements := range map[models.AdmissionMode]int{models.AdmitWhitelist: 1, models.AdmitHub: 1, models.AdmitPublic: 0} {
		bob, err := patched(models.SettingsPatch{AdmissionMode: &mode})
		equal(t, string(mode), []any{len(bob.Card().SecurityRequirements), err}, []any{requirements, nil})
	}
}
