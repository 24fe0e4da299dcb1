package a2aapi

import (
	"net/http"
	"regexp"
	"strings"

	"parley/models"
)

const versionName = "A2A-Version"

// servedVersion matches 1.0 and 0.3 with any patch number, and no version at all.
var servedVersion = regexp.MustCompile(`^((1\.0|0\.3)(\.\d+)?)?$`)

// checkVersion refuses a request for a version of A2A that the hub does not serve.
func checkVersion(r *http.Request) error {
	if version := requestedVersion(r); !servedVersion.MatchString(version) {
		return models.Errorf(models.InvalidInput, "%s %s is not served; this agent speaks 1.0 and 0.3", versionName, models.Quote(version)).
			Because(models.ReasonVersionNotSupported)
	}
	return nil
}

// requestedVersion reads the header, or else the query parameter in any case.
func requestedVersion(r *http.Request) string {
	if version := r.Header.Get(versionName); version != "" {
		return version
	}
	for name, values := range r.URL.Query() {
		if strings.EqualFold(name, versionName) {
			return strings.TrimSpace(values[0])
		}
	}
	return ""
}
