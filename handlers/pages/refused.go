package pages

import (
	"net/http"

	"github.com/a-h/templ"

	"parley/handlers"
	"parley/views"
)

// sendBack shows a form again with what was typed and why it was refused. An
// error that a person cannot mend is returned instead.
func (p *Pages) sendBack(w http.ResponseWriter, r *http.Request, err error, form func(views.Refusal) templ.Component) error {
	refused := refusal(err)
	if refused == nil {
		return err
	}
	handlers.SetErrorHeaders(w, refused)
	return p.render(w, r, refused.Code.Entry().Status, form(views.Refusal{Err: refused}))
}
