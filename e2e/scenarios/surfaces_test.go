package scenarios

import (
	"crypto/ed25519"
	"encoding/base64"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"strings"

	"github.com/emersion/go-msgauth/dkim"
	"github.com/emersion/go-smtp"

	"parley/handlers/envelope"
	"parley/models"
	"parley/models/hub/hubtest"
	"parley/views"
)

// message is what a scenario sends: text, or else data.
type message struct {
	id, taskID, skill, text, data string
	signer                        ed25519.PrivateKey
}

// surface is one way in. A new one needs only its row in surfaces.
type surface struct {
	name string
	send func(r *run, from *party, m message) reply
	read func(r *run, from *party, taskID string) reply
	// took recognises the answer to a message that is now in a task, and refused the surface's own form of an error.
	took    func(got reply, task *models.TaskView) bool
	refused func(got reply, code models.Code) bool
	// cannot gives the reason for each thing that the surface has no way to say.
	cannot map[need]string
}

var surfaces = []surface{
	{name: "A2A 1.0", took: namesTask, refused: rpcError,
		send: func(r *run, from *party, m message) reply {
			return r.rpc(from, "/a2a/"+r.to+"/", "SendMessage", r.sendRequest(from, m))
		},
		read: func(r *run, from *party, id string) reply {
			return r.rpc(from, "/a2a/"+r.to+"/", "GetTask", `{"id":"`+id+`"}`)
		}},
	{name: "A2A 0.3", took: namesTask, refused: rpcError,
		send: func(r *run, from *party, m message) reply {
			old := strings.NewReplacer(`"ROLE_USER"`, `"user","kind":"message"`, `{"text":`, `{"kind":"text","text":`, `{"data":`, `{"kind":"data","data":`,
				`"returnImmediately":true`, `"blocking":false`)
			return r.rpc(from, "/a2a/"+r.to+"/", "message/send", old.Replace(r.sendRequest(from, m)))
		},
		read: func(r *run, from *party, id string) reply {
			return r.rpc(from, "/a2a/"+r.to+"/", "tasks/get", `{"id":"`+id+`"}`)
		}},
	{name: "HTTP+JSON", took: namesTask, refused: errorIn("reason"),
		send: func(r *run, from *party, m message) reply {
			return r.call(from, "/a2a/"+r.to+"/message:send", r.sendRequest(from, m))
		},
		read: func(r *run, from *party, id string) reply { return r.call(from, "/a2a/"+r.to+"/tasks/"+id, "") }},
	{name: "MCP", took: namesTask, send: sendByTool,
		read: func(r *run, from *party, id string) reply {
			return r.rpc(from, "/mcp", "tools/call", `{"name":"get_a2a_task","arguments":{"taskId":"`+id+`"}}`)
		},
		refused: func(got reply, code models.Code) bool {
			return got.has(http.StatusOK, `"isError":true`) && got.has(http.StatusOK, `"code":"`+string(code)+`"`)
		}},
	{name: "envelope", took: namesTask, refused: errorIn("code"), send: sendEnvelope,
		cannot: map[need]string{reading: "no type of envelope asks for a task; its changes come on the socket"}},
	{name: "browser", send: sendByForm,
		read: func(r *run, from *party, id string) reply { return r.browse(from, "/tasks/"+id, nil) },
		took: func(got reply, task *models.TaskView) bool {
			return got.has(http.StatusSeeOther, "/tasks/"+task.ID) || task.Metadata.ApprovalURL != "" && got.has(http.StatusSeeOther, "/approvals/")
		},
		refused: func(got reply, code models.Code) bool { return got.status == code.Entry().Status },
		cannot: map[need]string{
			reusingID:    "a form that was changed after it was sent becomes a new message, with a new id",
			wrongKey:     "a person gives a password, and has no signing key",
			textToSchema: "the form answers with the fields of the schema, to be filled in",
		}},
	{name: "mail", send: sendMail,
		took: func(got reply, _ *models.TaskView) bool { return got.status == 250 },
		refused: func(got reply, code models.Code) bool {
			return got.status == map[models.Code]int{models.MessageConflict: 554, models.InvalidInput: 554, models.NotAdmitted: 550, models.SignatureRequired: 550}[code]
		},
		cannot: map[need]string{
			reading:    "SMTP only delivers; answers come by the relay",
			namingTask: "a mail names a thread, and in another sender's thread it starts a task of its own",
			signing:    "DKIM proves a domain and not a sender, so no mail counts as signed",
			wrongKey:   "a mail has no signature of a sender",
			dataPart:   "a mail has only text and files",
		}},
	{name: "JSON API", refused: errorIn("code"),
		read:   func(r *run, from *party, id string) reply { return r.call(from, "/v1/a2a/tasks/"+id, "") },
		cannot: map[need]string{sending: "it is the worker's side, and has no route that sends"}},
}

func namesTask(got reply, task *models.TaskView) bool {
	return got.has(http.StatusOK, `"`+task.ID+`"`) && got.has(http.StatusOK, `"`+task.ContextID+`"`)
}

// errorIn recognises an error with the catalogue's status, and its code in a member.
func errorIn(member string) func(reply, models.Code) bool {
	return func(got reply, code models.Code) bool {
		return got.has(code.Entry().Status, fmt.Sprintf("%q:%q", member, code))
	}
}

func rpcError(got reply, code models.Code) bool {
	status := http.StatusOK
	if code.Entry().Status == http.StatusForbidden {
		status = http.StatusForbidden
	}
	return got.has(status, `"reason":"`+string(code)+`"`)
}

func (r *run) rpc(from *party, path, method, params string) reply {
	return r.call(from, path, `{"jsonrpc":"2.0","id":1,"method":"`+method+`","params":`+params+`}`)
}

func (r *run) a2aMessage(from *party, m message) models.Message {
	out := models.Message{MessageID: m.id, TaskID: m.taskID, Role: models.RoleUser, Parts: []models.Part{models.TextPart(m.text)}}
	if m.data != "" {
		out.Parts[0] = models.Part{Data: models.JSON(m.data)}
	}
	if m.skill != "" {
		out.Metadata = models.JSON(`{"skillId":"` + m.skill + `"}`)
	}
	if m.signer != nil {
		must(r.t, out.Sign(m.signer, from.handle, r.to, r.Now()))
	}
	return out
}

func (r *run) sendRequest(from *party, m message) string {
	return `{"configuration":{"returnImmediately":true},"message":` + r.json(r.a2aMessage(from, m)) + `}`
}

func sendByTool(r *run, from *party, m message) reply {
	out := r.a2aMessage(from, m)
	return r.rpc(from, "/mcp", "tools/call", `{"name":"send_a2a_message","arguments":`+r.json(struct {
		Handle      string        `json:"handle"`
		MessageID   string        `json:"messageId"`
		TaskID      string        `json:"taskId,omitzero"`
		Parts       []models.Part `json:"parts"`
		Metadata    models.JSON   `json:"metadata,omitzero"`
		WaitSeconds int           `json:"waitSeconds"`
	}{r.to, out.MessageID, out.TaskID, out.Parts, out.Metadata, 0})+`}`)
}

func sendEnvelope(r *run, from *party, m message) reply {
	out := envelope.Envelope[envelope.Payload]{Protocol: "v1", Type: envelope.TaskRequest, ID: m.id, Sender: from.handle, Recipient: r.to,
		Payload: envelope.Payload{Task: m.text, Skill: m.skill, TaskID: m.taskID}}
	if m.data != "" {
		out.Type, out.Payload.Input = envelope.Request, models.JSON(m.data)
	}
	if m.signer != nil {
		out.Meta.Timestamp = r.Now()
		signed, err := models.Canonical([]byte(r.json(out)))
		must(r.t, err)
		out.Signature = base64.RawURLEncoding.EncodeToString(ed25519.Sign(m.signer, signed))
	}
	return r.call(from, "/v1/envelopes", r.json(out))
}

// sendByForm composes a message and confirms it. The password stands for a signature.
func sendByForm(r *run, from *party, m message) reply {
	kind := views.TextRow
	if m.data != "" {
		kind = views.JSONRow
	}
	got := r.browse(from, "/compose", url.Values{
		"from": {from.handle}, "to": {r.to}, "messageId": {m.id}, "task": {m.taskID}, "skill": {m.skill}, "kind": {string(kind)}, "value": {m.text + m.data},
	})
	_, draft, composed := strings.Cut(got.text, "/confirm/")
	if got.status != http.StatusSeeOther || !composed {
		return got
	}
	form := url.Values{"confirm": {""}}
	if m.signer != nil {
		form.Set("password", hubtest.Password)
	}
	return r.browse(from, "/confirm/"+draft, form)
}

func sendMail(r *run, from *party, m message) reply {
	to := strings.TrimSuffix(r.to+"+"+m.skill, "+") + "@" + mailDomain
	raw := fmt.Sprintf("From: %s\r\nTo: %s\r\nMessage-ID: <%s>\r\n\r\n%s\r\n", from.address, to, m.id, m.text)
	for name, value := range r.header {
		raw = name + ": " + value + "\r\n" + raw
	}
	var signed strings.Builder
	must(r.t, dkim.Sign(&signed, strings.NewReader(raw), &dkim.SignOptions{Domain: "example.com", Selector: "mail", Signer: registered}))
	client, err := smtp.Dial(r.smtp)
	must(r.t, err)
	defer client.Close()
	err = client.SendMail(from.address, []string{to}, strings.NewReader(signed.String()))
	if refusal, ok := errors.AsType[*smtp.SMTPError](err); ok {
		return reply{refusal.Code, refusal.Message}
	}
	must(r.t, err)
	return reply{status: 250}
}
