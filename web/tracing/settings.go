package tracing

import (
	"cmp"
	"fmt"
	"net/url"
	"os"
	"slices"
	"strings"
)

// The protocols of OTLP.
const (
	httpProtobuf = "http/protobuf"
	httpJSON     = "http/json"
	grpc         = "grpc"
)

// settings are the variables that say whether and how to export. The SDK reads all the others itself.
type settings struct {
	endpoint *url.URL
	protocol string
}

// readSettings returns nil when no export is asked for. It checks the address, since the SDK puts localhost in place of one that it cannot read.
func readSettings() (*settings, error) {
	endpointName, endpoint := otlpVariable("ENDPOINT")
	exporters := strings.Fields(strings.ReplaceAll(strings.ToLower(variable("OTEL_TRACES_EXPORTER")), ",", " "))
	switch {
	case strings.EqualFold(variable("OTEL_SDK_DISABLED"), "true"), slices.Contains(exporters, "none"), endpoint == "" && len(exporters) == 0:
		return nil, nil
	case len(exporters) > 0 && !slices.Contains(exporters, "otlp"):
		return nil, fmt.Errorf("OTEL_TRACES_EXPORTER must be otlp or none, not %q", variable("OTEL_TRACES_EXPORTER"))
	}
	address, err := url.Parse(endpoint)
	if err != nil || address.Scheme != "http" && address.Scheme != "https" || address.Hostname() == "" {
		return nil, fmt.Errorf("%s must be an http or https address, such as http://collector:4318", endpointName)
	}
	protocolName, protocol := otlpVariable("PROTOCOL")
	s := &settings{address, cmp.Or(strings.ToLower(protocol), httpProtobuf)}
	if !slices.Contains([]string{httpProtobuf, httpJSON, grpc}, s.protocol) {
		return nil, fmt.Errorf("%s must be %s, %s or %s, not %q", protocolName, httpProtobuf, httpJSON, grpc, protocol)
	}
	return s, nil
}

// otlpVariable returns the variable for traces if it is set, and otherwise the one for all signals.
func otlpVariable(suffix string) (name, value string) {
	if name = "OTEL_EXPORTER_OTLP_TRACES_" + suffix; variable(name) == "" {
		name = "OTEL_EXPORTER_OTLP_" + suffix
	}
	return name, variable(name)
}

func variable(name string) string { return strings.TrimSpace(os.Getenv(name)) }
