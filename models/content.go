package models

// Parts returns all the content of an action: its message's, then its artifacts'.
func (a Action) Parts() []Part {
	var parts []Part
	if a.Send != nil {
		parts = append(parts, a.Send.Message.Parts...)
	}
	if a.Update != nil {
		if a.Update.Message != nil {
			parts = append(parts, a.Update.Message.Parts...)
		}
		for _, chunk := range a.Update.Artifacts {
			parts = append(parts, chunk.Parts...)
		}
	}
	return parts
}

// TaskID returns the existing task that an action is about, or "".
func (a Action) TaskID() string {
	switch {
	case a.Send != nil:
		return a.Send.Message.TaskID
	case a.Update != nil:
		return a.Update.TaskID
	case a.Cancel != nil:
		return a.Cancel.TaskID
	}
	return ""
}

// JoinedParts returns the parts with each run of text as one, the way that a
// person reads an artifact which was streamed in chunks.
func (a Artifact) JoinedParts() []Part {
	var joined []Part
	for start := 0; start < len(a.Parts); {
		part, end := a.Parts[start], start+1
		for end < len(a.Parts) && part.continuedBy(a.Parts[end]) {
			end++
		}
		if end > start+1 {
			part.Text = new(TextOf(a.Parts[start:end], ""))
		}
		joined, start = append(joined, part), end
	}
	return joined
}

func (p Part) continuedBy(next Part) bool {
	return p.Text != nil && next.Text != nil && next.Metadata == nil &&
		next.Filename == p.Filename && next.ContentType() == p.ContentType()
}
