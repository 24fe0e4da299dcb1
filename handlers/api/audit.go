package api

import (
	"net/http"

	"parley/models"
)

type auditReply struct {
	Entries       []*models.AuditEntry `json:"entries"`
	NextPageToken string               `json:"nextPageToken"`
}

func listAudit(c *call) error {
	q, err := models.ParseAuditQuery(c.query.Text)
	q.Paging = c.query.Paging()
	c.query.Fail(err)
	if err := c.query.Err(); err != nil {
		return err
	}
	page, err := c.hub.Audit(c.ctx, c.actor, q)
	return c.reply(http.StatusOK, auditReply{page.Items, page.NextPageToken}, err)
}
