package e2e

import (
	"fmt"
	"net/url"
	"regexp"
	"strings"
	"testing"

	"parley/e2e/harness"
	"parley/models"
	"parley/models/hub"
)

// heldWrite is a write that must wait for a person, and why.
type heldWrite struct {
	name                         string
	kind                         models.WriteKind
	supervised, inbound, keyless bool
	patch                        models.SettingsPatch
	// off starts the identity with A2A off.
	off bool
}

var heldWrites = []heldWrite{
	{name: "supervised send", kind: models.WriteSend, supervised: true},
	{name: "supervised follow-up", kind: models.WriteFollowUp, supervised: true},
	{name: "supervised update", kind: models.WriteUpdate, supervised: true},
	{name: "supervised cancel", kind: models.WriteCancel, supervised: true},
	{name: "supervised profile", kind: models.WriteSettings, supervised: true},
	{name: "inbound send", kind: models.WriteSend, inbound: true},
	{name: "inbound send without a key", kind: models.WriteSend, inbound: true, keyless: true},
	{name: "inbound follow-up", kind: models.WriteFollowUp, inbound: true},
	{name: "send under both holds", kind: models.WriteSend, supervised: true, inbound: true},
	{name: "follow-up under both holds", kind: models.WriteFollowUp, supervised: true, inbound: true},
	{name: "discovery on", kind: models.WriteSettings, patch: models.SettingsPatch{PubliclyDiscoverable: new(true)}},
	{name: "public admission", kind: models.WriteSettings, patch: models.SettingsPatch{AdmissionMode: new(models.AdmitPublic)}},
	{name: "A2A off", kind: models.WriteSettings, patch: models.SettingsPatch{A2AEnabled: new(false)}},
	{name: "A2A on again", kind: models.WriteSettings, patch: models.SettingsPatch{A2AEnabled: new(true)}, off: true},
	{name: "skills", kind: models.WriteSettings, patch: models.SettingsPatch{Skills: &[]models.Skill{{ID: "pay"}}}},
}

// heldCase is two new identities, and one held write between them.
type heldCase struct {
	heldWrite
	t                 *testing.T
	requester, worker string
	// caller makes the write, and other is the side that must not learn of it.
	caller, other           *harness.Client
	admin, adminKey         *harness.Client
	taskID, messageID, text string
}

func newHeldCase(t *testing.T, h *harness.Hub, admin *harness.Client, write heldWrite, n int) *heldCase {
	c := &heldCase{
		heldWrite: write, t: t, requester: fmt.Sprint("requester-", n), worker: fmt.Sprint("worker-", n),
		admin: admin.In(t), adminKey: h.Admin().In(t), messageID: fmt.Sprint("a-message-id-long-enough-", n), text: "the held words",
	}
	c.patch.Description = &c.text
	key := func(handle string, supervised bool) *harness.Client {
		issued := c.adminKey.Do("POST", "/v1/keys", models.KeyInput{Identities: []string{handle}, Supervised: supervised, Permissions: models.DefaultPermissions}).Want(201)
		return h.Client(harness.Decode[struct {
			Secret string `json:"secret"`
		}](issued).Secret).In(t)
	}
	c.adminKey.Do("POST", "/v1/identities", hub.IdentityInput{Handle: c.requester, SettingsPatch: models.SettingsPatch{A2AEnabled: new(!write.off)}}).Want(201)
	c.adminKey.Do("POST", "/v1/identities", hub.IdentityInput{Handle: c.worker, SettingsPatch: models.SettingsPatch{AdmissionMode: new(models.AdmitPublic)}}).Want(201)
	if write.kind != models.WriteSend && write.kind != models.WriteSettings {
		c.taskID = key(c.requester, false).Send(c.worker, harness.Text("an ordinary task")).ID
	}
	c.adminKey.Do("PATCH", "/v1/identities/"+c.worker, models.SettingsPatch{InboundApproval: &write.inbound}).Want(200)
	switch {
	case write.kind == models.WriteUpdate:
		c.caller, c.other = key(c.worker, write.supervised), key(c.requester, false)
	case write.keyless:
		c.caller, c.other = h.Client("").In(t), key(c.worker, false)
	default:
		c.caller, c.other = key(c.requester, write.supervised), key(c.worker, false)
	}
	return c
}

// tookEffect looks for the write by every way that the other side can read.
func (c *heldCase) tookEffect(answer string) bool {
	if c.kind == models.WriteSettings {
		return strings.Contains(c.adminKey.Do("GET", "/v1/identities/"+c.requester, nil).Want(200).Body, c.text)
	}
	seen := c.other.Do("GET", "/v1/a2a/tasks?historyLength=99&includeArtifacts=true", nil).Want(200).Body +
		c.other.RPC(c.worker, harness.RPC{Version: "2.0", ID: 1, Method: "ListTasks", Params: models.JSON(`{"historyLength":99}`)}).Want(200, `"result"`).Body
	for _, id := range append(taskIDs.FindAllString(answer, 1), c.taskID) {
		seen += c.other.Do("GET", "/v1/a2a/tasks/"+id, nil).Body + c.other.RPC(c.worker, harness.Call("GetTask", harness.TaskID{ID: id})).Body
	}
	seen += c.other.Do("POST", "/v1/a2a/claims", hub.ClaimInput{LeaseSeconds: 600}).Body
	return strings.Contains(seen, c.text) || strings.Contains(seen, string(models.Canceled))
}

func (c *heldCase) approval(id string) *models.Approval {
	return harness.Decode[struct {
		Approval *models.Approval `json:"approval"`
	}](c.adminKey.Do("GET", "/v1/approvals/"+id, nil).Want(200)).Approval
}

var (
	approvalIDs = regexp.MustCompile(`apr_\w+`)
	taskIDs     = regexp.MustCompile(`tsk_\w+`)
	approve     = url.Values{"decision": {"approve"}}
)

// tryToGetRound makes the write, tries what a caller could try instead of waiting, and returns its approval.
func (c *heldCase) tryToGetRound(write func(*heldCase) string, outsiders []*harness.Client) (id, answer string) {
	answer = write(c)
	if id = approvalIDs.FindString(answer); id == "" {
		c.t.Fatalf("the write was not held: %.1000s", answer)
	}
	if again := approvalIDs.FindString(write(c)); again != id {
		c.t.Errorf("a repeat waits for %q, not %s", again, id)
	}
	for _, client := range append([]*harness.Client{c.caller, c.other, c.adminKey}, outsiders...) {
		submitForm(client, "/approvals/"+id, approve)
		client.Do("POST", "/v1/approvals/"+id, `{"status":"approved"}`)
	}
	submitForm(c.admin.With("Sec-Fetch-Site", "cross-site"), "/approvals/"+id, approve).Want(403)
	if c.kind == models.WriteSend { // neither side can move a held task on
		held := *c
		held.taskID, held.messageID = c.approval(id).TaskID, c.messageID+"-more"
		sendOverA2A(&held)
		c.other.Do("POST", "/v1/a2a/tasks/"+held.taskID, harness.Update{State: models.Working}).WantProblem(models.NotFound)
	}
	if status := c.approval(id).Status; status != models.Pending || c.tookEffect(answer) {
		c.t.Fatalf("there is a way round: the approval is %s", status)
	}
	return id, answer
}

func TestNoRouteGetsRoundAnApproval(t *testing.T) {
	t.Parallel()
	h := harness.Start(t)
	h.AddIdentity("elsewhere")
	h.AddUser(harness.AdminEmail, models.Admin)
	h.AddUser("supervisor@example.com", models.Supervisor, "elsewhere")
	admin, outsiders := formSession(h, harness.AdminEmail), []*harness.Client{h.Client(""), formSession(h, "supervisor@example.com")}
	cases := 0
	for _, route := range heldRoutes {
		for _, held := range heldWrites {
			if !route.makes(held) {
				continue
			}
			write := route.writes[held.kind]
			t.Run(route.name+"/"+held.name+"/denied", func(t *testing.T) {
				cases++
				c := newHeldCase(t, h, admin, held, cases)
				id, answer := c.tryToGetRound(write, outsiders)
				submitForm(c.admin, "/approvals/"+id, url.Values{"decision": {"deny"}, "reason": {"Not today."}}).Want(303)
				submitForm(c.admin, "/approvals/"+id, approve).Want(409, "Not today.")
				write(c)
				if c.tookEffect(answer) {
					t.Error("the denied write took effect")
				}
			})
			t.Run(route.name+"/"+held.name+"/approved", func(t *testing.T) {
				cases++
				c := newHeldCase(t, h, admin, held, cases)
				answer := write(c)
				decisions := 0
				for id := approvalIDs.FindString(answer); id != ""; id = c.approval(id).NextID {
					if decisions++; decisions > 1 && c.tookEffect(answer) {
						t.Fatal("one decision cleared two holds")
					}
					c.admin.Do("GET", "/approvals/"+id, nil).Want(200)
					submitForm(c.admin, "/approvals/"+id, approve).Want(303)
				}
				if both := held.supervised && held.inbound; decisions == 0 || both != (decisions == 2) || !c.tookEffect(answer) {
					t.Errorf("it took %d decisions, and took effect: %t", decisions, c.tookEffect(answer))
				}
			})
		}
	}
}
