package api

import (
	"net/http"

	"parley/models"
)

type ruleReply struct {
	Rule models.RuleView `json:"rule"`
}

type rulesReply struct {
	Rules         []models.RuleView `json:"rules"`
	NextPageToken string            `json:"nextPageToken"`
}

func listRules(c *call) error {
	identity, paging := c.query.Text("identity"), c.query.Paging()
	if err := c.query.Err(); err != nil {
		return err
	}
	page, err := c.hub.RulePage(c.ctx, c.actor, identity, paging)
	reply := rulesReply{NextPageToken: page.NextPageToken}
	for _, rule := range page.Items {
		reply.Rules = append(reply.Rules, rule.View())
	}
	return c.reply(http.StatusOK, reply, err)
}

func createRule(c *call) error {
	var in models.RuleInput
	if err := c.decode("rule", &in); err != nil {
		return err
	}
	rule, err := c.hub.AddRule(c.ctx, c.actor, in)
	if err != nil {
		return err
	}
	return c.reply(http.StatusCreated, ruleReply{rule.View()}, nil)
}

func deleteRule(c *call) error {
	if err := c.hub.RevokeRule(c.ctx, c.actor, c.param("id")); err != nil {
		return err
	}
	c.w.WriteHeader(http.StatusNoContent)
	return nil
}
