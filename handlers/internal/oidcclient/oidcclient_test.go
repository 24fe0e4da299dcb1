package oidcclient_test

import (
	"crypto/ed25519"
	"encoding/base64"
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"parley/handlers/internal/oidcclient"
	"parley/models"
)

// finish signs in at a provider whose issuer ends in a slash. token is the rest of its ID token, in which NONCE and
// AUD stand for the right values. Its userinfo fails when that is empty. The real provider is in e2e/signin.
func finish(t *testing.T, company models.Company, token, userinfo string) (models.CompanyPerson, error) {
	public, private, _ := ed25519.GenerateKey(nil)
	encode, replies := base64.RawURLEncoding.EncodeToString, map[string]string{}
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if w.Header().Set("Content-Type", "application/json"); replies[r.URL.Path] == "" {
			w.WriteHeader(http.StatusBadGateway)
		}
		fmt.Fprint(w, replies[r.URL.Path])
	}))
	defer server.Close()
	replies["/.well-known/openid-configuration"] = fmt.Sprintf(`{"issuer":"%[1]s/","authorization_endpoint":"%[1]s/auth","token_endpoint":"%[1]s/token",
		"jwks_uri":"%[1]s/keys","userinfo_endpoint":"%[1]s/me","id_token_signing_alg_values_supported":["EdDSA"]}`, server.URL)
	replies["/keys"], replies["/me"] = `{"keys":[{"kty":"OKP","crv":"Ed25519","x":"`+encode(public)+`"}]}`, userinfo

	company.Issuer, company.ClientID, company.Roles = server.URL, "parley", []models.GroupRole{{Group: "ops", Role: models.Admin}}
	client := oidcclient.New(company, "http://localhost/callback")
	visit, _, err := client.Begin(t.Context(), false)
	if err != nil {
		t.Fatal(err)
	}
	token = strings.NewReplacer("NONCE", visit.Nonce, "AUD", "parley").Replace(token)
	signed := encode([]byte(`{"alg":"EdDSA"}`)) + "." + encode(fmt.Appendf(nil, `{"iss":"%s/","sub":"1","exp":%d,%s}`, server.URL, time.Now().Add(time.Hour).Unix(), token))
	replies["/token"] = `{"access_token":"a","token_type":"Bearer","id_token":"` + signed + "." + encode(ed25519.Sign(private, []byte(signed))) + `"}`
	return client.Finish(t.Context(), visit, "code")
}

func TestWhatProvidersSayOfAPerson(t *testing.T) {
	const ours, ann, nothing = `"aud":"AUD","nonce":"NONCE"`, `"aud":"AUD","nonce":"NONCE","email":"a@x.com"`, `{"sub":"1"}`
	for name, c := range map[string]struct {
		claim           string
		assume          bool
		token, userinfo string
		want            string
	}{
		"all in the token":         {"groups", false, ann + `,"email_verified":true,"groups":["ops","a b"]`, "", `a@x.com true ["ops" "a b"]`},
		"all in userinfo":          {"groups", false, ours, `{"sub":"1","email":"a@x.com","email_verified":true,"groups":["ops"]}`, `a@x.com true ["ops"]`},
		"strings":                  {"cognito:groups", false, ann + `,"email_verified":"true","cognito:groups":"cn=a,ou=b"`, "", `a@x.com true ["cn=a,ou=b"]`},
		"nested":                   {"realm_access.roles", true, ann + `,"email_verified":"false","realm_access":{"roles":["ops"]}`, "", `a@x.com false ["ops"]`},
		"a name with dots":         {"https://x.com/roles", false, ann + `,"https://x.com/roles":{"ops":{}}`, nothing, `a@x.com false ["ops"]`},
		"assumed to be verified":   {"groups", true, ann, nothing, `a@x.com true []`},
		"another address verified": {"groups", false, ann, `{"sub":"1","email":"b@x.com","email_verified":true}`, `a@x.com false []`},
		"only a user name":         {"groups", true, ours + `,"preferred_username":"a@x.com","email_verified":true`, nothing, `a@x.com false []`},
		"userinfo is down":         {"groups", false, ann, "", "read userinfo"},
		"userinfo of another":      {"groups", false, ann, `{"sub":"2","groups":["ops"]}`, "another subject"},
		"too many groups":          {"groups", false, ann + `,"_claim_names":{"groups":"a"},"_claim_sources":{"a":{}}`, nothing, "left the claim"},
		"no names":                 {"groups", false, ann + `,"groups":[7]`, nothing, "--oidc-groups-claim"},
		"another nonce":            {"groups", false, `"aud":"AUD","nonce":"old"`, nothing, "nonce"},
		"another client":           {"groups", false, `"aud":"other","nonce":"NONCE"`, nothing, "audience"},
	} {
		person, err := finish(t, models.Company{GroupsClaim: c.claim, AssumeVerified: c.assume}, c.token, c.userinfo)
		got := fmt.Sprintf("%s %t %q", person.Email, person.EmailVerified, person.Groups)
		if err != nil {
			got = err.Error()
		}
		if !strings.Contains(got, c.want) {
			t.Errorf("%s: got %s, want %s", name, got, c.want)
		}
	}
}
