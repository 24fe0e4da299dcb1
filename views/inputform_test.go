package views

import (
	"testing"

	"parley/models"
)

func TestInputFormGivesBackWhatItShows(t *testing.T) {
	const schema = `{"properties":{"s":{"type":"string"},"n":{"type":"number"},"b":{"type":"boolean"},"e":{"enum":["1",1,null]},"o":{}}}`
	for data, whole := range map[string]bool{
		`{}`: false, `{"s":" a\nb ","n":9007199254740993.10,"b":false,"e":"1","o":{"k":[1e400]}}`: false, `{"e":null}`: false,
		`{"s":""}`: true, `{"s":"a\r\nb"}`: true, `{"s":1}`: true, `{"n":"1"}`: true, `{"extra":1}`: true, `[1]`: true, `null`: true,
	} {
		form := NewInputForm(models.JSON(schema))
		form.Show(models.JSON(data))
		if got := compactJSON(form.Data()); got != data || form.Whole != whole {
			t.Errorf("%s came back as %s; whole: %v", data, got, form.Whole)
		}
	}
	for _, rich := range []string{`{}`, `{"type":"array"}`, `{"properties":{"a":{}},"oneOf":[{}]}`, `{"properties":{"a":{}},"required":["b"]}`} {
		if !NewInputForm(models.JSON(rich)).Whole {
			t.Errorf("%s was shown as fields", rich)
		}
	}
}
