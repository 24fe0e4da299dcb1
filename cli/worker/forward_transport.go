package worker

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"maps"
	"net/http"
	"net/url"
	"strings"

	"github.com/go-json-experiment/json"
	"go.opentelemetry.io/otel/propagation"
	"golang.org/x/net/http/httpguts"

	"parley/models"
)

// maxAnswer bounds an answer of the remote server: a full task, doubled to allow for its encoding.
const maxAnswer = 2 * maxOutput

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

var errRedirected = errors.New("the server redirects to another origin, or in a circle; give its own address as --forward")

// checkRedirect keeps the credentials on the origin that was given.
func (r *remote) checkRedirect(next *http.Request, before []*http.Request) error {
	if next.URL.Scheme != r.address.Scheme || next.URL.Host != r.address.Host || len(before) >= 10 {
		return errRedirected
	}
	return nil
}

// exchange makes one request, with a body unless that is nil, and returns the JSON of the answer. A temporary failure is UNAVAILABLE.
func (r *remote) exchange(ctx context.Context, method string, address *url.URL, version string, body any) (_ models.JSON, err error) {
	var text []byte
	header := http.Header{"Accept": {"application/json"}, "A2a-Version": {version}}
	if body != nil {
		header.Set("Content-Type", "application/json")
		if text, err = json.Marshal(body); err != nil {
			return nil, err
		}
	}
	request, err := http.NewRequestWithContext(ctx, method, address.String(), bytes.NewReader(text))
	if err != nil {
		return nil, err
	}
	propagation.TraceContext{}.Inject(ctx, propagation.HeaderCarrier(header))
	maps.Copy(header, r.header)
	request.Header = header
	response, err := r.http.Do(request)
	if errors.Is(err, errRedirected) {
		return nil, errRedirected
	}
	if err != nil {
		return nil, unreachable(errors.Unwrap(err)) // without the address
	}
	defer response.Body.Close()
	return readAnswer(response)
}

func readAnswer(response *http.Response) (models.JSON, error) {
	switch response.StatusCode {
	case http.StatusRequestTimeout, http.StatusTooManyRequests, http.StatusBadGateway, http.StatusServiceUnavailable, http.StatusGatewayTimeout:
		return nil, unreachable(errors.New(response.Status))
	}
	body, err := io.ReadAll(io.LimitReader(response.Body, maxAnswer+1))
	if err != nil {
		return nil, unreachable(err)
	}
	if len(body) > maxAnswer {
		return nil, fmt.Errorf("the answer is larger than %s", models.FormatBytes(maxAnswer))
	}
	answer, err := mendJSON(body)
	if response.StatusCode >= http.StatusMultipleChoices {
		return nil, &remoteRefusal{response.StatusCode, errorMessageOf(answer)}
	}
	return answer, err
}

// remoteRefusal is an error that the server answered with.
type remoteRefusal struct {
	status  int
	message string
}

func (e *remoteRefusal) Error() string {
	if e.status == http.StatusOK {
		return "the server refused: " + e.message
	}
	return strings.TrimSuffix(fmt.Sprintf("the server answered %d %s: %s", e.status, http.StatusText(e.status), e.message), ": ")
}

// errorMessageOf finds the words of an error of JSON-RPC, of HTTP+JSON, or of a web framework.
func errorMessageOf(answer models.JSON) string {
	wire := readAs[struct {
		Error           models.JSON
		Message, Detail string
	}](answer)
	return cmp.Or(readAs[struct{ Message string }](wire.Error).Message, readAs[string](wire.Error), wire.Message, wire.Detail)
}

func unreachable(err error) error {
	return models.Errorf(models.Unavailable, "cannot reach the A2A server: %v", err)
}

func isUnreachable(err error) bool { return models.CodeOf(err) == models.Unavailable }
