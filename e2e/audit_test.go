package e2e

import (
	"encoding/csv"
	"fmt"
	"net/http"
	"strings"
	"testing"

	"parley/e2e/harness"
	"parley/models"
)

func TestAuditAndSearchFollowASend(t *testing.T) {
	t.Parallel()
	d := newDesk(t)
	d.AllowConsole("400")
	key := d.hub.AddKey("--identity", "alice", "--name", "=1+1")
	task := key.Send("bob", harness.Text("classified café"))
	for n := range 110 {
		d.alice.Send("bob", harness.Text(fmt.Sprint("job ", n)))
	}

	d.open("/tasks")
	d.Fill("#field-q", "CAFE")
	d.ClickText("Search")
	d.WaitURL("q=CAFE")
	d.waitRows(1)
	if found := d.bob.Tasks("q=classified"); len(found) != 1 || found[0].ID != task.ID {
		t.Errorf("the API finds %+v", found)
	}

	d.open("/admin/audit")
	d.ClickText("Filters")
	d.Fill("#field-taskId", task.ID)
	d.ClickText("Filter")
	d.WaitURL("taskId=tsk_")
	d.wantIn("#audit-entries", "task.sent", "key =1+1", "a2a · 127.0.0.1", "alice → bob")
	for _, path := range []string{"/tasks?state=odd", "/admin/audit?since=soon", "/admin/audit/export.csv?action=odd"} {
		if answer := d.fetch("GET", d.hub.URL+path); answer.Status != http.StatusBadRequest {
			t.Errorf("%s answers %d", path, answer.Status)
		}
	}

	sheet, lines := d.fetch("GET", d.hub.URL+"/admin/audit/export.csv").Body, d.fetch("GET", d.hub.URL+"/admin/audit/export.jsonl").Body
	records, err := csv.NewReader(strings.NewReader(sheet)).ReadAll()
	if err != nil || len(records) != strings.Count(lines, "\n")+1 || strings.Count(lines, `"task.sent"`) != 111 || !strings.Contains(sheet, ",'=1+1,") {
		t.Errorf("the exports are wrong (%v):\n%s\n%s", err, sheet, lines)
	}
	for _, secret := range []string{"classified", key.Key, harness.Password} {
		if strings.Contains(sheet+lines+d.hub.Log(), secret) {
			t.Errorf("the trail or the log holds %q", secret)
		}
	}

	d.hub.Admin().Do("GET", "/v1/audit?taskId="+task.ID, nil).Want(http.StatusOK, `"action":"task.sent"`, `"surface":"a2a"`)
	d.hub.Admin().Do("GET", "/v1/audit?until=never", nil).WantProblem(models.InvalidInput, "until")
	d.alice.Do("GET", "/v1/audit", nil).WantProblem(models.Forbidden)
}
