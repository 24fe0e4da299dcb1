package models_test

import (
	"testing"

	"parley/models"
)

func TestPasskeysNeedAHostNameAndASecureContext(t *testing.T) {
	for publicURL, want := range map[string]string{
		"https://hub.example.com:8443/parley": "https://hub.example.com:8443",
		"http://localhost:8080":               "http://localhost:8080",
		"http://127.0.0.1:8080/parley":        "http://localhost:8080",
		"http://[::1]":                        "http://localhost",
		"http://hub.example.com":              "",
		"https://10.0.0.1":                    "",
		"https://hub":                         "",
	} {
		if got := models.PasskeyOrigin(publicURL); got != want {
			t.Errorf("%s: got %q, want %q", publicURL, got, want)
		}
	}
}
