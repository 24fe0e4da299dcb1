package a2aapi

// Where each version keeps the authentication scheme of a push configuration.
const (
	schemeAt    = "/authentication/scheme"
	schemeAtV03 = "/authentication/schemes/0"
)

// pushFields is a push configuration as 1.0 writes it.
type pushFields struct {
	ID             string      `json:"id,omitzero"`
	TaskID         string      `json:"taskId,omitzero"`
	URL            string      `json:"url"`
	Token          string      `json:"token,omitzero"`
	Authentication *pushScheme `json:"authentication,omitzero"`
}

type pushScheme struct {
	Scheme      string `json:"scheme"`
	Credentials string `json:"credentials,omitzero"`
}

type pushConfigV03 struct {
	ID             string          `json:"id,omitzero"`
	URL            string          `json:"url"`
	Token          string          `json:"token,omitzero"`
	Authentication *pushSchemesV03 `json:"authentication,omitzero"`
}

type pushSchemesV03 struct {
	Schemes     []string `json:"schemes"`
	Credentials string   `json:"credentials,omitzero"`
}

func (p pushConfigV03) upgrade(taskID string) pushFields {
	config := pushFields{ID: p.ID, TaskID: taskID, URL: p.URL, Token: p.Token}
	if a := p.Authentication; a != nil {
		config.Authentication = &pushScheme{a.Schemes[0], a.Credentials} // the schema asks for one or more
	}
	return config
}
