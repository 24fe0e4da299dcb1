package contracts_test

import (
	"bytes"
	"strings"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"

	"parley/contracts"
)

func TestEveryBundleCompilesByItself(t *testing.T) {
	check := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	alone := map[string]*jsonschema.Schema{}
	for _, name := range contracts.Names() {
		text, err := contracts.Bundle(name)
		check(err)
		document, err := jsonschema.UnmarshalJSON(bytes.NewReader(text))
		check(err)
		compiler := jsonschema.NewCompiler()
		compiler.UseLoader(jsonschema.SchemeURLLoader{}) // loads nothing
		check(compiler.AddResource("urn:alone", document))
		alone[name], err = compiler.Compile("urn:alone")
		check(err)
	}
	for payload, valid := range map[string]bool{`{"task":"go"}`: true, `{"task":"go","extra":1}`: false} {
		envelope, err := jsonschema.UnmarshalJSON(strings.NewReader(`{"protocol":"v1","type":"task_request","id":"1","sender":"alice","recipient":"bob","payload":` + payload + "}"))
		check(err)
		if err := alone["envelope"].Validate(envelope); (err == nil) != valid {
			t.Errorf("%s: %v", payload, err)
		}
	}
}
