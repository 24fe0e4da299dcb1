package api

import (
	"net/http"

	"parley/models"
)

type keyReply struct {
	Key *models.Key `json:"key"`
}

type keysReply struct {
	Keys          []*models.Key `json:"keys"`
	NextPageToken string        `json:"nextPageToken"`
}

func me(c *call) error {
	self, err := c.hub.Me(c.ctx, c.actor)
	return c.reply(http.StatusOK, self, err)
}

func listKeys(c *call) error {
	paging := c.query.Paging()
	if err := c.query.Err(); err != nil {
		return err
	}
	page, err := c.hub.Keys(c.ctx, c.actor, paging)
	return c.reply(http.StatusOK, keysReply{page.Items, page.NextPageToken}, err)
}

func createKey(c *call) error {
	var in models.KeyInput
	if err := c.decode("key-create", &in); err != nil {
		return err
	}
	issued, err := c.hub.CreateKey(c.ctx, c.actor, in)
	return c.reply(http.StatusCreated, issued, err)
}

func revokeKey(c *call) error {
	key, err := c.hub.RevokeKey(c.ctx, c.actor, c.param("id"))
	return c.reply(http.StatusOK, keyReply{key}, err)
}
