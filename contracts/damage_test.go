package contracts_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"parley/contracts"
	"parley/models"
)

// Whatever is done to a request, it is refused as the caller's fault or becomes
// text that needs no further normalising.
func TestDamagedTextIsRefusedOrNormal(t *testing.T) {
	whole := []byte(`{"message":{"message_id":"m","role":1,"taskId":null,"parts":[{"text":"a\n","data":null},{"data":{"a":[1e2,true]}}]},` +
		`"configuration":{"historyLength":"2","returnImmediately":false}}`)
	pieces := []string{"", "{", "}", "[", "]", ",", ":", `"`, `\`, "null", "0", "-", "e9", " ", "\xff", `"x":1,`}
	random, accepted := rand.New(rand.NewPCG(1, 2)), 0
	for n := range 5000 {
		at := random.IntN(len(whole))
		text := slices.Concat(whole[:at], []byte(pieces[random.IntN(len(pieces))]), whole[min(at+random.IntN(5), len(whole)):])
		var first, second models.JSON
		err := contracts.Decode("a2a-send-message", text, &first, contracts.Options{DropUnknown: n%2 == 0})
		if err != nil {
			if models.CodeOf(err) != models.InvalidInput {
				t.Fatalf("%q: %v", text, err)
			}
			continue
		}
		accepted++
		err = contracts.Decode("a2a-send-message", first, &second, contracts.Options{})
		if err != nil || !models.JSON(text).IsValid() || string(first) != string(second) {
			t.Fatalf("%q became %s, then %s, %v", text, first, second, err)
		}
	}
	if accepted == 0 {
		t.Error("no damaged text was accepted, so normalising went unchecked")
	}
}
