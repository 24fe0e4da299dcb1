package accounts

import (
	"context"

	"github.com/go-json-experiment/json"

	"parley/models"
	"parley/models/internal/core"
)

// keptFormsOwner owns the kept forms of all visitors together, since they are large and anyone can send one.
const keptFormsOwner = "kept forms"

// CompanyVisit is a browser's round trip to the provider.
type CompanyVisit struct {
	State    string `json:"state"`
	Nonce    string `json:"nonce"`
	Verifier string `json:"verifier"`
	// Next is the page to open afterwards, and Kept the form to show again.
	Next string `json:"next"`
	Kept string `json:"-"`
}

// Company is the provider that people sign in through.
func (p *Part) Company() models.Company { return p.core.Options.Company }

// BeginCompanyVisit remembers a visit. browser is a secret from the browser's cookie, without which nobody can end the visit.
func (p *Part) BeginCompanyVisit(ctx context.Context, visitor models.Actor, browser string, visit CompanyVisit) error {
	data, err := json.Marshal(visit)
	if err != nil {
		return err
	}
	return p.core.Write(ctx, visitor, func(w *core.Write) error {
		if visit.Kept != "" {
			if err := addChallenge(w, keptFormsOwner, "kept "+visit.State, []byte(visit.Kept)); err != nil {
				return err
			}
		}
		return addChallenge(w, visitor.Caller(), visitSecret(browser, visit.State), data)
	})
}

func visitSecret(browser, state string) string {
	return "company " + models.Hash(browser) + " " + state
}

// EndCompanyVisit returns a visit that this browser began, once.
func (p *Part) EndCompanyVisit(ctx context.Context, visitor models.Actor, browser, state string) (visit CompanyVisit, err error) {
	data, err := p.takeChallenge(ctx, visitor, visitSecret(browser, state))
	if err != nil {
		return visit, err
	}
	if data == nil {
		return visit, models.Errorf(models.Forbidden, "this sign-in took too long, was already used, or began in another browser or at another address; start it again")
	}
	if err := json.Unmarshal(data, &visit); err != nil {
		return visit, err
	}
	kept, err := p.takeChallenge(ctx, visitor, "kept "+state)
	visit.Kept = string(kept)
	return visit, err
}
