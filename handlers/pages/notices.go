package pages

import (
	"net/http"

	"parley/models"
)

func (p *Pages) showNotices(http.ResponseWriter, *http.Request, models.Actor) error {
	return models.Errorf(models.NotFound, "there is no page at this address")
}

func (p *Pages) saveNotices(http.ResponseWriter, *http.Request, models.Actor) error {
	return models.Errorf(models.NotFound, "there is no page at this address")
}
