package worker

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"sync/atomic"

	"parley/models"
)

// remote is the A2A server that tasks are forwarded to. Each call is one attempt.
type remote struct {
	address *url.URL
	header  http.Header
	http    *http.Client
	// endpoint is nil until the card is read, and again after the server was unreachable.
	endpoint atomic.Pointer[endpoint]
}

func newRemote(address string, headers []string) (*remote, error) {
	parsed, err := url.Parse(strings.TrimSpace(address))
	if err != nil || parsed.Scheme != "http" && parsed.Scheme != "https" || parsed.Host == "" || parsed.User != nil {
		return nil, errors.New("--forward must be an address such as http://localhost:9000; credentials go in --forward-header")
	}
	header, err := parseHeaders(headers)
	if err != nil {
		return nil, err
	}
	r := &remote{address: parsed, header: header}
	r.http = &http.Client{CheckRedirect: r.checkRedirect}
	return r, nil
}

func (r *remote) connect(ctx context.Context) (*endpoint, error) {
	if known := r.endpoint.Load(); known != nil {
		return known, nil
	}
	found, err := r.findEndpoint(ctx)
	if err != nil {
		return nil, fmt.Errorf("reading the agent card: %w", err)
	}
	r.endpoint.Store(found)
	return found, nil
}

// operation is one call of A2A, as each binding spells it.
type operation struct {
	// The names and the parameters of JSON-RPC.
	name, nameV03 string
	params        any
	// The request of HTTP+JSON.
	method, path string
	query        url.Values
	body         any
}

type rpcRequest struct {
	JSONRPC string `json:"jsonrpc"`
	ID      string `json:"id"`
	Method  string `json:"method"`
	Params  any    `json:"params"`
}

// call makes one request of the server, and returns its result.
func (r *remote) call(ctx context.Context, at *endpoint, op operation) (result models.JSON, err error) {
	version, name, prefix := "1.0", op.name, url.PathEscape(at.tenant)
	if at.v03 {
		version, name, prefix = "0.3", op.nameV03, "v1"
	}
	if at.rest {
		address := at.url.JoinPath(prefix, op.path)
		address.RawQuery = strings.Trim(address.RawQuery+"&"+op.query.Encode(), "&")
		result, err = r.exchange(ctx, op.method, address, version, op.body)
	} else if result, err = r.exchange(ctx, http.MethodPost, at.url, version, rpcRequest{"2.0", "1", name, op.params}); err == nil {
		result, err = rpcResult(result)
	}
	if isUnreachable(err) && ctx.Err() == nil {
		r.endpoint.Store(nil)
	}
	return result, err
}

func rpcResult(answer models.JSON) (models.JSON, error) {
	rpc := readAs[struct{ Result, Error models.JSON }](answer)
	if isAbsent(rpc.Result) && !isAbsent(rpc.Error) {
		return nil, &remoteRefusal{http.StatusOK, errorMessageOf(answer)}
	}
	return rpc.Result, nil
}

func (r *remote) send(ctx context.Context, message models.Message, metadata sendMetadata) (sendResult, error) {
	at, err := r.connect(ctx)
	if err != nil {
		return sendResult{}, err
	}
	request := at.sendRequest(message, metadata)
	request.Tenant = at.tenant
	result, err := r.call(ctx, at, operation{name: "SendMessage", nameV03: "message/send", params: request, method: http.MethodPost, path: "message:send", body: request})
	if err != nil {
		return sendResult{}, err
	}
	return at.readSendResult(result)
}

// taskParams are the parameters of every call but a send.
type taskParams struct {
	Tenant        string `json:"tenant,omitzero"`
	ID            string `json:"id,omitzero"`
	ContextID     string `json:"contextId,omitzero"`
	PageToken     string `json:"pageToken,omitzero"`
	HistoryLength int    `json:"historyLength,omitzero"`
}

// historyLength is asked for, since some servers otherwise send no history.
const historyLength = 1000

func (r *remote) get(ctx context.Context, id string) (*remoteTask, error) {
	at, err := r.connect(ctx)
	if err != nil {
		return nil, err
	}
	result, err := r.call(ctx, at, operation{
		name: "GetTask", nameV03: "tasks/get", params: taskParams{Tenant: at.tenant, ID: id, HistoryLength: historyLength},
		method: http.MethodGet, path: "tasks/" + url.PathEscape(id), query: url.Values{"historyLength": {strconv.Itoa(historyLength)}},
	})
	if err != nil {
		return nil, err
	}
	return at.readTask(result, id)
}

func (r *remote) cancel(ctx context.Context, id string) error {
	at, err := r.connect(ctx)
	if err != nil {
		return err
	}
	_, err = r.call(ctx, at, operation{
		name: "CancelTask", nameV03: "tasks/cancel", params: taskParams{Tenant: at.tenant, ID: id},
		method: http.MethodPost, path: "tasks/" + url.PathEscape(id) + ":cancel", body: struct{}{},
	})
	return err
}

// find returns the id of the task that has a message, or "" if there is none or the server will not list its tasks.
func (r *remote) find(ctx context.Context, contextID, messageID string) (string, error) {
	at, err := r.connect(ctx)
	if err != nil {
		return "", err
	}
	params := taskParams{Tenant: at.tenant, ContextID: contextID, HistoryLength: historyLength}
	query := url.Values{"contextId": {contextID}, "historyLength": {strconv.Itoa(historyLength)}}
	for {
		result, err := r.call(ctx, at, operation{name: "ListTasks", nameV03: "tasks/list", params: params, method: http.MethodGet, path: "tasks", query: query})
		if isUnreachable(err) {
			return "", err
		}
		if err != nil {
			return "", context.Cause(ctx)
		}
		page := readAs[struct {
			Tasks         models.JSON
			NextPageToken string
		}](result)
		if result.Kind() == '[' {
			page.Tasks = result
		}
		for _, item := range itemsOf(page.Tasks) {
			if task, err := at.readTask(item, ""); err == nil && hasMessage(task, messageID) {
				return task.ID, nil
			}
		}
		if page.NextPageToken == "" || page.NextPageToken == params.PageToken {
			return "", nil
		}
		params.PageToken = page.NextPageToken
		query.Set("pageToken", page.NextPageToken)
	}
}

func hasMessage(task *remoteTask, id string) bool {
	return task != nil && slices.ContainsFunc(task.History, func(m models.Message) bool { return m.MessageID == id })
}
