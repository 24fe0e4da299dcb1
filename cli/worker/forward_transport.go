package worker

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"maps"
	"net/http"
	"net/url"
	"strings"

	"golang.org/x/net/http/httpguts"

	"parley/models"
)

// maxAnswer bounds an answer of the remote server: a full task, doubled to allow for its encoding.
const maxAnswer = 2 * maxOutput

// transport carries the A2A client's requests to one origin. It adds the credentials,
// keeps numbers exact, and reports temporary failures as UNAVAILABLE.
type transport struct {
	origin *url.URL
	header http.Header
}

func parseHeaders(lines []string) (http.Header, error) {
	header := http.Header{}
	for line := range strings.Lines(strings.Join(lines, "\n")) {
		if line = strings.TrimSpace(line); line == "" {
			continue
		}
		name, value, ok := strings.Cut(line, ":")
		if !ok || !httpguts.ValidHeaderFieldName(name) || !httpguts.ValidHeaderFieldValue(value) {
			return nil, errors.New(`--forward-header must look like "Authorization: Bearer TOKEN"`)
		}
		header.Add(name, strings.TrimSpace(value))
	}
	return header, nil
}

func (t transport) RoundTrip(request *http.Request) (*http.Response, error) {
	var body []byte
	if request.Body != nil {
		defer request.Body.Close()
		var err error
		if body, err = io.ReadAll(request.Body); err != nil {
			return nil, err
		}
	}
	if request.URL.Scheme != t.origin.Scheme || request.URL.Host != t.origin.Host {
		return nil, errors.New("the server redirects to another origin; give that one as --forward")
	}
	exact, err := http.NewRequestWithContext(request.Context(), request.Method, request.URL.String(), bytes.NewReader(unmarkNumbers(body)))
	if err != nil {
		return nil, err
	}
	exact.Header = request.Header.Clone()
	maps.Copy(exact.Header, t.header)
	response, err := http.DefaultTransport.RoundTrip(exact)
	if err != nil {
		return nil, unreachable(err)
	}
	defer response.Body.Close()
	switch response.StatusCode {
	case http.StatusRequestTimeout, http.StatusTooManyRequests, http.StatusBadGateway, http.StatusServiceUnavailable, http.StatusGatewayTimeout:
		return nil, unreachable(errors.New(response.Status))
	}
	if body, err = io.ReadAll(io.LimitReader(response.Body, maxAnswer+1)); err != nil {
		return nil, unreachable(err)
	}
	if len(body) > maxAnswer {
		return nil, fmt.Errorf("the answer is larger than %s", models.FormatBytes(maxAnswer))
	}
	marked := *response
	marked.Body, marked.ContentLength = io.NopCloser(bytes.NewReader(markNumbers(body))), -1
	return &marked, nil
}

func unreachable(err error) error {
	return models.Errorf(models.Unavailable, "cannot reach the A2A server: %v", err)
}

func isUnreachable(err error) bool { return models.CodeOf(err) == models.Unavailable }
