package worker

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"sync/atomic"

	"github.com/a2aproject/a2a-go/v2/a2a"
	"github.com/a2aproject/a2a-go/v2/a2aclient"
	"github.com/a2aproject/a2a-go/v2/a2aclient/agentcard"
	"github.com/a2aproject/a2a-go/v2/a2acompat/a2av0"
	"github.com/go-json-experiment/json"
)

// remote is the A2A server that tasks are forwarded to. Each call is one attempt.
type remote struct {
	address *url.URL
	http    *http.Client
	// client is nil until the card is read, and again after the server was unreachable.
	client atomic.Pointer[a2aclient.Client]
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
	return &remote{address: parsed, http: &http.Client{Transport: transport{parsed, header}}}, nil
}

func (r *remote) connect(ctx context.Context) (*a2aclient.Client, error) {
	if client := r.client.Load(); client != nil {
		return client, nil
	}
	card, err := r.readCard(ctx)
	if err != nil {
		return nil, fmt.Errorf("reading the agent card: %w", err)
	}
	client, err := a2aclient.NewFromCard(ctx, card,
		a2aclient.WithJSONRPCTransport(r.http), a2aclient.WithRESTTransport(r.http),
		a2av0.WithJSONRPCTransport(a2av0.JSONRPCTransportConfig{Client: r.http}), a2av0.WithRESTTransport(a2av0.RESTTransportConfig{Client: r.http}))
	if err != nil {
		return nil, err
	}
	r.client.Store(client)
	return client, nil
}

func (r *remote) readCard(ctx context.Context) (card *a2a.AgentCard, err error) {
	places := []*url.URL{r.address.JoinPath(".well-known/agent-card.json"), r.address.JoinPath(".well-known/agent.json")}
	if strings.HasSuffix(r.address.Path, ".json") {
		places = []*url.URL{r.address}
	}
	resolver := agentcard.Resolver{Client: r.http, CardParser: r.parseCard}
	for _, place := range places {
		card, err = resolver.Resolve(ctx, place.String())
		if refusal, ok := errors.AsType[*agentcard.ErrStatusNotOK](err); !ok || refusal.StatusCode != http.StatusNotFound {
			break
		}
	}
	return card, err
}

// parseCard reads only the interfaces of a card of either version, and moves their addresses to
// the origin that was given: a private server rarely knows its own address.
func (r *remote) parseCard(body []byte) (*a2a.AgentCard, error) {
	var card struct {
		Interfaces []a2a.AgentInterface  `json:"supportedInterfaces"`
		URL        string                `json:"url"`
		Transport  a2a.TransportProtocol `json:"preferredTransport"`
	}
	if err := json.Unmarshal(body, &card); err != nil {
		return nil, err
	}
	if len(card.Interfaces) == 0 && card.URL != "" {
		card.Interfaces = []a2a.AgentInterface{{URL: card.URL, ProtocolBinding: cmp.Or(card.Transport, a2a.TransportProtocolJSONRPC), ProtocolVersion: a2av0.Version}}
	}
	var usable a2a.AgentCard
	for _, offered := range card.Interfaces {
		if address, err := url.Parse(offered.URL); err == nil {
			address.Scheme, address.Host = r.address.Scheme, r.address.Host
			offered.URL = address.String()
			usable.SupportedInterfaces = append(usable.SupportedInterfaces, &offered)
		}
	}
	return &usable, nil
}

// call makes one request of the server.
func call[In, Out any](ctx context.Context, r *remote, method func(*a2aclient.Client, context.Context, In) (Out, error), in In) (out Out, err error) {
	client, err := r.connect(ctx)
	if err != nil {
		return out, err
	}
	if out, err = method(client, ctx, in); isUnreachable(err) && ctx.Err() == nil {
		r.client.Store(nil)
	}
	return out, err
}

func (r *remote) get(ctx context.Context, id a2a.TaskID) (*a2a.Task, error) {
	return call(ctx, r, (*a2aclient.Client).GetTask, &a2a.GetTaskRequest{ID: id})
}

func (r *remote) cancel(ctx context.Context, id a2a.TaskID) error {
	_, err := call(ctx, r, (*a2aclient.Client).CancelTask, &a2a.CancelTaskRequest{ID: id})
	return err
}

// find returns the id of the task that has a message, or "" if there is none or the server will not list its tasks.
func (r *remote) find(ctx context.Context, contextID, messageID string) (a2a.TaskID, error) {
	request := &a2a.ListTasksRequest{ContextID: contextID, HistoryLength: new(1000)}
	for {
		page, err := call(ctx, r, (*a2aclient.Client).ListTasks, request)
		if isUnreachable(err) {
			return "", err
		}
		if err != nil {
			return "", context.Cause(ctx)
		}
		for _, task := range page.Tasks {
			if hasMessage(task, messageID) {
				return task.ID, nil
			}
		}
		if page.NextPageToken == "" || page.NextPageToken == request.PageToken {
			return "", nil
		}
		request.PageToken = page.NextPageToken
	}
}

func hasMessage(task *a2a.Task, id string) bool {
	return task != nil && slices.ContainsFunc(task.History, func(m *a2a.Message) bool { return m != nil && m.ID == id })
}
