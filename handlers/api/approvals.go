package api

import (
	"net/http"

	"parley/models"
)

type approvalReply struct {
	Approval *models.Approval `json:"approval"`
}

func getApproval(c *call) error {
	wait := c.query.Int("waitSeconds")
	if err := c.query.Err(); err != nil {
		return err
	}
	approval, err := c.hub.Approval(c.ctx, c.actor, c.param("id"), float64(wait))
	return c.reply(http.StatusOK, approvalReply{approval}, err)
}
