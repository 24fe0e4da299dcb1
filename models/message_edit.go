package models

import (
	"slices"
	"strings"

	"github.com/go-json-experiment/json"
)

// Again returns the message as a new one in the same context. It has no id
// yet, and no signature, which was for the old id.
func (m Message) Again() (Message, error) {
	m.MessageID, m.TaskID = "", ""
	if m.Metadata == nil {
		return m, nil
	}
	var metadata map[string]JSON
	err := json.Unmarshal(m.Metadata, &metadata)
	if _, signed := metadata[SignatureKey]; signed {
		delete(metadata, SignatureKey)
		m.Metadata, err = json.Marshal(metadata, json.Deterministic(true))
	}
	return m, err
}

// Edited returns a checked message with the id, the parts and the skill of an edited form of it. What a
// form cannot show is kept: the context, other metadata, and the metadata of each part that is unchanged.
func (m Message) Edited(form Message, limits Limits) (Message, error) {
	sameSkill, before := m.Skill() == form.Skill(), m.Parts
	m.MessageID, m.Parts = form.MessageID, slices.Clone(form.Parts)
	for _, part := range before {
		n := slices.IndexFunc(m.Parts, func(p Part) bool { return p.Metadata == nil && p.shownDigest() == part.shownDigest() })
		if n >= 0 && (sameSkill || skillIn(part.Metadata, RequestedSkillKey) == "") {
			m.Parts[n] = part
		}
	}
	metadata, err := members("/message/metadata", m.Metadata, limits.JSONDepth)
	if delete(metadata, SkillKey); len(metadata) == 0 || err != nil {
		m.Metadata = form.Metadata
		return m, err
	}
	if skill := form.Skill(); skill != "" {
		metadata[SkillKey], _ = json.Marshal(skill) // it was just read from JSON
	}
	m.Metadata, err = json.Marshal(metadata, json.Deterministic(true))
	return m, err
}

// shownDigest fingerprints as much of a part as a form shows. A browser sends every line end as CRLF.
func (p Part) shownDigest() string {
	switch {
	case p.Text != nil:
		p = TextPart(strings.ReplaceAll(*p.Text, "\r\n", "\n"))
	case p.Data != nil:
		p = Part{Data: p.Data}
	}
	return Digest(p)
}
