package envelope

import (
	"bytes"
	"os"
	"strings"
	"sync"
	"testing"

	"github.com/go-json-experiment/json"
	"github.com/santhosh-tekuri/jsonschema/v6"

	"parley/contracts"
	"parley/models"
)

type examples struct {
	Valid   []models.JSON `json:"valid"`
	Invalid []struct {
		Fault    string      `json:"fault"`
		Envelope models.JSON `json:"envelope"`
	} `json:"invalid"`
}

func readExamples(t testing.TB) (e examples) {
	text, err := os.ReadFile("../../contracts/examples/envelopes.json")
	if err == nil {
		err = json.Unmarshal(text, &e)
	}
	if err != nil {
		t.Fatal(err)
	}
	return e
}

// servedContracts loads the schemas as a client would.
type servedContracts struct{}

func (servedContracts) Load(address string) (any, error) {
	text, _ := contracts.Schema(strings.TrimSuffix(strings.TrimPrefix(address, "served:///"), ".schema.json"))
	return jsonschema.UnmarshalJSON(bytes.NewReader(text))
}

var servedSchema = sync.OnceValue(func() *jsonschema.Schema {
	compiler := jsonschema.NewCompiler()
	compiler.UseLoader(servedContracts{})
	return compiler.MustCompile("served:///envelope.schema.json")
})

func fitsServedSchema(text []byte) error {
	value, err := jsonschema.UnmarshalJSON(bytes.NewReader(text))
	if err != nil {
		return err
	}
	return servedSchema().Validate(value)
}

func TestTheHubAndTheServedSchemaAgreeOnTheExamples(t *testing.T) {
	e := readExamples(t)
	for _, text := range e.Valid {
		if _, err := decode(text, 64); err != nil || fitsServedSchema(text) != nil {
			t.Errorf("%s: %v, %v", text, err, fitsServedSchema(text))
		}
	}
	for _, example := range e.Invalid {
		_, err := decode(example.Envelope, 64)
		if models.CodeOf(err) != models.InvalidInput || !strings.Contains(err.Error(), example.Fault) || fitsServedSchema(example.Envelope) == nil {
			t.Errorf("%s: got %v, want a fault at %s", example.Envelope, err, example.Fault)
		}
	}
}

func FuzzDecode(f *testing.F) {
	e := readExamples(f)
	for _, text := range e.Valid {
		f.Add([]byte(text))
		f.Add(bytes.Replace(text, []byte(`"payload"`), []byte(`"signature":"x","meta":{},"payload"`), 1))
	}
	for _, example := range e.Invalid {
		f.Add([]byte(example.Envelope))
	}
	f.Fuzz(func(t *testing.T, text []byte) {
		glance(text)
		in, err := decode(text, 64)
		switch {
		case err != nil:
		case in.Type == TaskRequest || in.Type == Request:
			var message models.Message
			if message, _, err = in.message(); err == nil {
				_, err = message.Inspect(models.DefaultLimits())
			}
		case in.Type != Ping && in.Type != CapabilityQuery:
			var update models.UpdateInput
			if update, err = in.update(); err == nil {
				err = update.Check(models.DefaultLimits())
			}
		}
		if models.CodeOf(err) == models.Internal {
			t.Fatalf("%q: %v", text, err)
		}
	})
}
