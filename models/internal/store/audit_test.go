package store

import (
	"slices"
	"testing"

	"parley/models"
)

func TestAuditPagesLoseNothingAtTheEdgeOfAWindow(t *testing.T) {
	defer func(window int) { auditWindow = window }(auditWindow)
	auditWindow = 4
	s, write := openEmpty(t)
	want := []int64{30, 29, 28, 25, 13, 12, 1}
	write(func(tx *Tx) error {
		for seq := int64(1); seq <= 30; seq++ {
			entry := models.AuditEntry{At: models.Time(1 + seq/3)}
			if slices.Contains(want, seq) {
				entry.Identity = "bob"
			}
			tx.AddAudit(&entry)
		}
		return nil
	})
	var got []int64
	for q, more := (models.AuditQuery{Identity: "bob", Paging: models.Paging{PageSize: 2}}), true; more; {
		after, size, _ := q.Bounds()
		page, err := s.Read(t.Context()).AuditPage(q, after, size)
		if err != nil {
			t.Fatal(err)
		}
		for _, entry := range page.Items {
			got = append(got, entry.Seq)
		}
		q.PageToken, more = page.NextPageToken, page.NextPageToken != ""
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
