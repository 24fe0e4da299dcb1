package api

import (
	"net/http"

	"parley/contracts"
	"parley/models"
	"parley/models/hub"
)

type identityReply struct {
	Identity *models.Identity `json:"identity"`
}

type identitiesReply struct {
	Identities    []*models.Identity `json:"identities"`
	NextPageToken string             `json:"nextPageToken"`
}

type directoryReply struct {
	Agents        []models.Agent `json:"agents"`
	NextPageToken string         `json:"nextPageToken"`
}

func directory(c *call) error {
	query := models.DirectoryQuery{Text: c.query.Text("q"), Tag: c.query.Text("tag"), Paging: c.query.Paging()}
	if err := c.query.Err(); err != nil {
		return err
	}
	page, err := c.hub.Directory(c.ctx, c.actor, query)
	return c.reply(http.StatusOK, directoryReply{page.Items, page.NextPageToken}, err)
}

// getIdentity and updateIdentity serve the identity in the path, or else the one that acts.
func getIdentity(c *call) error {
	identity, err := c.hub.Identity(c.ctx, c.actor, c.param("handle"))
	return c.reply(http.StatusOK, identityReply{identity}, err)
}

func updateIdentity(c *call) error {
	in := models.SettingsInput{Handle: c.param("handle")}
	if err := c.decode("identity-settings", &in.Patch); err != nil {
		return err
	}
	identity, err := c.hub.UpdateIdentity(c.ctx, c.actor, in)
	return c.reply(http.StatusOK, identityReply{identity}, err)
}

func createIdentity(c *call) error {
	var in hub.IdentityInput
	if err := c.decode("identity-create", &in); err != nil {
		return err
	}
	identity, err := c.hub.CreateIdentity(c.ctx, c.actor, in)
	return c.reply(http.StatusCreated, identityReply{identity}, err)
}

func retireIdentity(c *call) error {
	if err := c.decode("identity-retire", &struct{}{}); err != nil { // a caller who sends {"dryRun":true} must not be ignored
		return err
	}
	identity, err := c.hub.Retire(c.ctx, c.actor, c.param("handle"))
	return c.reply(http.StatusOK, identityReply{identity}, err)
}

func listIdentities(c *call) error {
	paging := c.query.Paging()
	if err := c.query.Err(); err != nil {
		return err
	}
	identities, err := c.hub.IdentitiesWithRetired(c.ctx, c.actor)
	if err != nil {
		return err
	}
	page, err := models.PageByName(identities, paging, func(i *models.Identity) string { return i.Handle })
	return c.reply(http.StatusOK, identitiesReply{page.Items, page.NextPageToken}, err)
}

func applyIdentities(c *call) error {
	in := hub.ApplyInput{DryRun: c.query.Bool("dryRun")}
	options := contracts.Options{MaxFields: c.hub.Limits().ApplyFields, MaxFieldsFlag: "--max-apply-fields"}
	if err := c.decodeWith("identity-apply", &in, options); err != nil {
		return err
	}
	applied, err := c.hub.ApplyIdentities(c.ctx, c.actor, in)
	return c.reply(http.StatusOK, applied, err)
}
