package cli

import (
	"slices"
	"strings"
	"testing"

	"parley/models"
)

func TestCompanyFlags(t *testing.T) {
	whole := []string{"--oidc-issuer=https://login.example.com/staff/.well-known/openid-configuration", "--oidc-client-id=parley", "--oidc-client-secret=s"}
	want := []models.GroupRole{{Group: "CN=Hub Admins,OU=Groups", Role: models.Admin}, {Group: "staff", Role: models.Viewer}}
	serve, err := parseServe(t, append(whole, "--oidc-role", "CN=Hub Admins,OU=Groups=Admin", "--oidc-role", "staff = viewer", "--oidc-scope", "email roles,profile")...)
	if got := serve.Company.company(); err != nil || got.Issuer != "https://login.example.com/staff" || !slices.Equal(got.Roles, want) || len(got.Scopes) != 3 {
		t.Errorf("got %+v, %v", got, err)
	}
	for args, says := range map[string]string{
		whole[0]:                          "needs --oidc-client-id and --oidc-client-secret",
		whole[1] + " " + whole[2]:         "needs --oidc-issuer",
		"--oidc-role=ops=admin":           "needs --oidc-issuer",
		"--oidc-role=ops=owner":           "GROUP=ROLE",
		"--oidc-role=admin":               "GROUP=ROLE",
		"--oidc-role=a=admin,b=viewer":    "semicolons",
		"--oidc-role=cn=admin,o=x=admin":  "needs --oidc-issuer",
		"--oidc-issuer=login.example.com": "https://",
	} {
		if _, err := parseServe(t, strings.Fields(args)...); err == nil || !strings.Contains(err.Error(), says) {
			t.Errorf("%s: got %v, want %q", args, err, says)
		}
	}
	t.Setenv("PARLEY_OIDC_ROLE", "CN=Hub Admins,OU=Groups=admin; staff=viewer")
	if serve, err = parseServe(t, whole...); err != nil || !slices.Equal(serve.Company.Roles, want) {
		t.Errorf("from the variable: got %+v, %v", serve.Company.Roles, err)
	}
}
