package worker

import (
	"github.com/coder/acp-go-sdk"

	"parley/cli/client"
	"parley/models"
)

// programEnvironment returns the worker's environment without its secrets, and with the task's trace in place of the worker's own.
func (j *job) programEnvironment() []string {
	environment := j.environmentWithoutSecrets()
	if j.trace.Traceparent == "" {
		return environment
	}
	return append(environment, client.TraceparentVariable+"="+j.trace.Traceparent, client.TracestateVariable+"="+j.trace.Tracestate)
}

// promptMeta gives an agent the task's trace with each prompt, since its process may have started for an earlier task.
func (j *job) promptMeta() acp.Meta {
	meta := acp.Meta{}
	for name, value := range j.trace.Fields() {
		meta[name] = []byte(models.JSONString(value))
	}
	return meta
}
