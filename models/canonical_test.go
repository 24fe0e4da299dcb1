package models_test

import (
	"strings"
	"testing"

	"parley/models"
)

func TestCanonicalKeepsEveryValueOrRefuses(t *testing.T) {
	for number, want := range map[string]string{
		"1.0": "1", "-0.10": "-0.1", "1E3": "1000", "0.0": "0", "9007199254740992": "9007199254740992", "1e21": "1e+21",
		"9007199254740993": "", "0.1000000000000000055": "", "1e999": "", "1e-999": "",
	} {
		got, err := models.Canonical(models.JSON(`{"b": [` + number + `], "a": "\u00e9"}`))
		if want == "" && (err == nil || !strings.Contains(err.Error(), "/b/0")) || want != "" && string(got) != `{"a":"é","b":[`+want+`]}` {
			t.Errorf("%s: got %s, %v", number, got, err)
		}
	}
}

func TestSignedContentLeavesOutWhatIsEmpty(t *testing.T) {
	message := models.Message{
		MessageID: "m1", Role: models.RoleUser, Metadata: models.JSON(`{"parley/signature":"x"}`),
		Parts: []models.Part{{Text: new(""), Metadata: models.JSON(`{ }`)}, {Data: models.JSON(`{"z":{},"a":null}`)}},
	}
	if got, err := message.SignedContent(); string(got) != `{"messageId":"m1","parts":[{"text":""},{"data":{"a":null,"z":{}}}]}` {
		t.Errorf("got %s, %v", got, err)
	}
}
