package models_test

import (
	"bytes"
	"crypto/ed25519"
	"encoding/base64"
	"math/big"
	"strings"
	"testing"
	"time"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"parley/models"
)

// Nothing verifies but the two signatures that were really made, with or without padding.
func FuzzSignature(f *testing.F) {
	key := ed25519.NewKeyFromSeed(bytes.Repeat([]byte{7}, ed25519.SeedSize))
	sender := &models.Identity{Handle: "alice", EmailAddress: "alice@example.com"}
	sender.SigningKeys = []string{models.SigningKeyOf(key.Public().(ed25519.PublicKey))}
	now, content := models.TimeOf(time.Unix(1_800_000_000, 0)), []byte(`{"messageId":"m1"}`)
	token, err := models.SignJWT(key, "alice", "bob", "m1", content, now)
	if err != nil {
		f.Fatal(err)
	}
	raw := base64.RawURLEncoding.EncodeToString(ed25519.Sign(key, content))
	for _, made := range []string{token, raw} {
		last := len(made) - 1
		f.Add(made, content)
		f.Add(made, []byte(`{"messageId":"m2"}`))
		f.Add(made[:last]+string(made[last]+1), content) // only the spare bits differ
		f.Add(made[:last]+"\n"+made[last:], content)
	}
	f.Add("eyJhbGciOiJub25lIn0."+strings.Split(token, ".")[1]+".", content)
	f.Fuzz(func(t *testing.T, signature string, signed []byte) {
		stamp := models.Stamp{ID: "m1", Recipient: "bob", Timestamp: now, Signature: signature, Content: signed}
		signer, err := stamp.Verify(sender, now)
		genuine := bytes.Equal(signed, content) && (signature == token || strings.TrimRight(signature, "=") == raw)
		if signer.Signed() != genuine || !genuine && signature != "" && models.CodeOf(err) != models.SignatureInvalid {
			t.Fatalf("%q of %q: signer %+v, error %v", signature, signed, signer, err)
		}
	})
}

// The canonical form has the value of the text, to the last digit, and is its own canonical form.
func FuzzCanonical(f *testing.F) {
	for _, text := range []string{`{"b":[1.0,-0,1E3,1e21],"a":"\u00e9\ud83d\ude00"}`, `9007199254740993`, `[5e-324,0e999]`, `{"a":1,"a":2}`, `"\ud800"`, `1 2`, ``} {
		f.Add([]byte(text))
	}
	f.Fuzz(func(t *testing.T, text []byte) {
		canonical, err := models.Canonical(text)
		if err != nil {
			if models.CodeOf(err) != models.InvalidInput {
				t.Fatalf("%q: %v", text, err)
			}
			return
		}
		if again, err := models.Canonical(canonical); err != nil || !bytes.Equal(again, canonical) {
			t.Fatalf("%q became %q, then %q, %v", text, canonical, again, err)
		}
		if was, is := exactTokens(t, text), exactTokens(t, canonical); was != is {
			t.Fatalf("%q became %q:\n%s\n%s", text, canonical, was, is)
		}
	})
}

// exactTokens lists a value's tokens with its members sorted and its numbers as fractions.
func exactTokens(t *testing.T, text models.JSON) string {
	sorted, err := json.Marshal(text, jsontext.ReorderRawObjects(true))
	if err != nil {
		t.Fatal(err)
	}
	var tokens strings.Builder
	for dec := jsontext.NewDecoder(bytes.NewReader(sorted)); dec.PeekKind() != 0; {
		token, _ := dec.ReadToken()
		if token.Kind() != '0' {
			tokens.WriteString(token.Kind().String() + token.String() + " ")
		} else if mantissa, _, _ := strings.Cut(strings.ToLower(token.String()), "e"); strings.Trim(mantissa, "-0.") == "" {
			tokens.WriteString("0 ")
		} else if exact, ok := new(big.Rat).SetString(token.String()); ok {
			tokens.WriteString(exact.String() + " ")
		} else {
			t.Fatalf("%s was not refused", token)
		}
	}
	return tokens.String()
}
