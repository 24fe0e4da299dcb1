package models_test

import (
	"errors"
	"strings"
	"testing"

	"parley/models"
)

func TestPreviewIsOneShortLine(t *testing.T) {
	for want, parts := range map[string][]models.Part{
		"two lines":                    {{Filename: "a.txt"}, models.TextPart(" two\r\n\x00lines ")},
		"indented":                     {models.TextPart(strings.Repeat(" \n", 1000) + "indented")},
		strings.Repeat("é", 140):       {models.TextPart(strings.Repeat("é", 140))},
		strings.Repeat("é", 139) + "…": {models.TextPart(strings.Repeat("é", 141))},
		`{"a": 1}`:                     {models.TextPart(" "), {Data: models.JSON("{\"a\":\n1}")}},
		"a.png":                        {{Raw: []byte{1}, Filename: "a.png"}},
		"(no text)":                    {{Raw: []byte{1}}},
	} {
		equal(t, "preview", models.Preview(parts), want)
	}
}

func TestFormatBytes(t *testing.T) {
	for n, want := range map[int64]string{0: "0 B", 1023: "1023 B", 1536: "1.5 KiB", 16 << 20: "16 MiB", 2048 << 30: "2048 GiB"} {
		equal(t, "size", models.FormatBytes(n), want)
	}
}

func TestRebaseMovesOnlyWholeSegments(t *testing.T) {
	for pointer, want := range map[string]string{"/message": "/params", "/message/parts/0": "/params/parts/0", "/messageId": "/messageId"} {
		original := models.Invalid(pointer, "wrong")
		equal(t, "moved", models.Rebase(original, "/message", "/params").Error(), "INVALID_INPUT: "+want+": wrong")
		equal(t, "original", original.Faults[0].Pointer, pointer)
	}
}

func TestUnknownErrorsAreInternal(t *testing.T) {
	equal(t, "code", models.CodeOf(errors.New("disk")), models.Internal)
	equal(t, "wrapped", models.CodeOf(errors.Join(models.KeyRequired())), models.Unauthenticated)
	equal(t, "status", models.Code("NEW").Entry().Status, 500)
}
