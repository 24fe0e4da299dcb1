package pages

import (
	"net/http"
	"slices"
	"strconv"
	"strings"

	"github.com/go-json-experiment/json"

	"parley/models"
	"parley/views"
)

// formOverhead is the bytes of a request that are set aside for a form's other fields and its framing.
const formOverhead = 1 << 10

func errDamagedForm() error {
	return models.Errorf(models.InvalidInput, "this is not the form that the compose page sends; open that page again")
}

// readComposeForm reads everything but the task, which takes the hub to find.
func readComposeForm(r *http.Request, limits models.Limits) (*views.ComposeForm, error) {
	state, err := models.ParseState("/state", field(r, "state"))
	if err != nil {
		return nil, err
	}
	form := &views.ComposeForm{
		From: field(r, "from"), To: field(r, "to"), Skill: field(r, "skill"), State: state, AsArtifact: field(r, "artifact") != "",
		ContextID: r.PostFormValue("contextId"), MessageID: field(r, "messageId"), Replaces: field(r, "replaces"), Errors: map[string]string{},
		Timing: views.TimingForm{Priority: field(r, "priority"), NotBefore: field(r, "notBefore"), Deadline: field(r, "deadline"), Zone: field(r, "timeZone")},
	}
	if form.Input, err = readInput(r); err != nil {
		return nil, err
	}
	kinds, values := r.PostForm["kind"], r.PostForm["value"]
	if len(kinds) != len(values) {
		return nil, errDamagedForm()
	}
	bytesLeft := limits.BodyBytes - formOverhead
	for _, value := range values {
		bytesLeft -= int64(len(value)) + formOverhead
	}
	for n, kind := range kinds {
		if field(r, "remove") == strconv.Itoa(n) {
			continue
		}
		rows, err := readRow(r, n, views.PartKind(kind), values[n], limits)
		if err != nil {
			return nil, err
		}
		for _, row := range rows {
			if views.PartKind(kind) == views.FileRow {
				row = fitUpload(row, &bytesLeft, limits)
			}
			form.Rows = append(form.Rows, row)
		}
	}
	return form, nil
}

// readRow returns a posted row, or one row for each file that was chosen in it.
func readRow(r *http.Request, n int, kind views.PartKind, value string, limits models.Limits) ([]views.PartRow, error) {
	row := views.PartRow{Kind: kind, Value: textOf(value)}
	if r.PostForm.Has(resumedField) && value == "" && (kind == views.FileRow || kind == views.AttachedRow) {
		return []views.PartRow{{Kind: views.FileRow, Error: "Your session had ended, so nothing was recorded. Choose the file again, or remove this part."}}, nil
	}
	switch kind {
	case views.TextRow:
	case views.JSONRow:
		row.Metadata = strings.TrimSpace(textOf(r.PostFormValue("metadata-" + strconv.Itoa(n))))
	case views.AttachedRow:
		if json.Unmarshal([]byte(value), &row.File) != nil {
			return nil, errDamagedForm()
		}
	case views.FileRow:
		if uploads := uploadsIn(r, "file-"+strconv.Itoa(n)); len(uploads) > 0 {
			return readUploads(uploads, limits)
		}
	default:
		return nil, errDamagedForm()
	}
	return []views.PartRow{row}, nil
}

func readUploads(uploads []upload, limits models.Limits) (rows []views.PartRow, err error) {
	rows = make([]views.PartRow, len(uploads))
	for n, file := range uploads {
		if file.tooLarge {
			rows[n] = notAttached(file.Part, limits)
		} else if rows[n], err = rowOfPart(file.Part); err != nil {
			return nil, err
		}
	}
	return rows, nil
}

func notAttached(file models.Part, limits models.Limits) views.PartRow {
	return views.PartRow{Kind: views.FileRow, Error: models.Quote(file.Filename) + " was not attached: as base64 it makes the message larger than the limit of " +
		models.FormatBytes(limits.BodyBytes) + " (--max-body)."}
}

// fitUpload subtracts a new file from bytesLeft, or refuses it. The form carries the file as base64
// from now on, and a form larger than the body limit could never be posted again.
func fitUpload(row views.PartRow, bytesLeft *int64, limits models.Limits) views.PartRow {
	size := int64(len(row.Value))
	if row.Kind == views.AttachedRow && size > *bytesLeft {
		return notAttached(row.File, limits)
	}
	*bytesLeft -= size
	return row
}

func hasRowErrors(form *views.ComposeForm) bool {
	return slices.ContainsFunc(form.Rows, func(row views.PartRow) bool { return row.Error != "" })
}

// rearrange adds the row that was asked for, and reports whether the button
// pressed was one that only changes the form.
func rearrange(r *http.Request, form *views.ComposeForm) bool {
	kind := views.PartKind(field(r, "add"))
	if slices.Contains([]views.PartKind{views.TextRow, views.JSONRow, views.FileRow}, kind) {
		form.Rows = append(form.Rows, views.PartRow{Kind: kind, Focus: true})
	}
	return kind != "" || field(r, "remove") != "" || field(r, "do") != ""
}

// dropEmptyRows leaves one row for each part, so that a part's number finds its row.
func dropEmptyRows(form *views.ComposeForm) {
	form.Rows = slices.DeleteFunc(form.Rows, func(row views.PartRow) bool {
		return row.Kind == views.FileRow || strings.TrimSpace(row.Value) == ""
	})
}

func partOfRow(row views.PartRow) models.Part {
	switch row.Kind {
	case views.JSONRow:
		part := models.Part{Data: models.JSON(strings.TrimPrefix(row.Value, "\uFEFF"))}
		if row.Metadata != "" {
			part.Metadata = models.JSON(row.Metadata)
		}
		return part
	case views.AttachedRow:
		return row.File
	}
	return models.TextPart(row.Value)
}

func rowOfPart(part models.Part) (views.PartRow, error) {
	switch {
	case part.Text != nil:
		return views.PartRow{Kind: views.TextRow, Value: *part.Text}, nil
	case part.Data != nil:
		row := views.PartRow{Kind: views.JSONRow, Value: views.IndentedJSON(part.Data)}
		if part.Metadata != nil {
			row.Metadata = views.IndentedJSON(part.Metadata)
		}
		return row, nil
	}
	carried, err := json.Marshal(part)
	return views.PartRow{Kind: views.AttachedRow, Value: string(carried), File: part}, err
}
