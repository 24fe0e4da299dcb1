package models

import (
	"maps"
	"slices"
	"strings"

	"github.com/go-json-experiment/json"
)

// Again returns the message as a new one in the same context. It has no id
// yet, no signature, which was for the old id, no times, and no note of an edit.
func (m Message) Again() (Message, error) {
	m.MessageID, m.TaskID = "", ""
	if m.Metadata == nil {
		return m, nil
	}
	var metadata map[string]JSON
	err := json.Unmarshal(m.Metadata, &metadata)
	members := len(metadata)
	for _, key := range []string{SignatureKey, EditedKey, NotBeforeKey, DeadlineKey} {
		delete(metadata, key)
	}
	if len(metadata) < members {
		m.Metadata, err = json.Marshal(metadata, json.Deterministic(true))
	}
	return m, err
}

// Edited returns a checked message with the id, the parts, the skill and the timing of an edited form of it. What a
// form cannot show is kept: the context, other metadata, and the metadata of each part that is unchanged.
func (m Message) Edited(form Message, limits Limits) (Message, error) {
	sameSkill, before := m.Skill() == form.Skill(), m.Parts
	m.MessageID, m.Parts = form.MessageID, slices.Clone(form.Parts)
	bare := map[string][]int{} // by digest, the places of the parts that have no metadata
	for n, part := range m.Parts {
		digest := part.shownDigest()
		if part.Metadata == nil {
			bare[digest] = append(bare[digest], n)
		} else if same := slices.IndexFunc(before, func(old Part) bool { return sameJSON(old.Metadata, part.Metadata) && old.shownDigest() == digest }); same >= 0 {
			m.Parts[n] = before[same]
		}
	}
	for _, part := range before {
		digest := part.shownDigest()
		if places := bare[digest]; len(places) > 0 && (sameSkill || (Message{Parts: []Part{part}}).Skill() == "") {
			if m.Parts[places[0]] = part; part.Metadata != nil {
				bare[digest] = places[1:]
			}
		}
	}
	metadata, err := members("/message/metadata", m.Metadata, limits.JSONDepth)
	maps.DeleteFunc(metadata, func(key string, _ JSON) bool { return key == SkillKey || slices.Contains(timingKeys, key) })
	if len(metadata) == 0 || err != nil {
		m.Metadata = form.Metadata
		return m, err
	}
	typed, err := members("/message/metadata", form.Metadata, limits.JSONDepth)
	if err != nil {
		return m, err
	}
	maps.Copy(metadata, typed)
	m.Metadata, err = json.Marshal(metadata, json.Deterministic(true))
	return m, err
}

// shownDigest fingerprints as much of a part as a form shows. A browser sends every line end as CRLF.
func (p Part) shownDigest() string {
	switch {
	case p.Text != nil:
		p = TextPart(strings.ReplaceAll(*p.Text, "\r\n", "\n"))
	case p.Data != nil:
		if !p.Data.IsValid() { // the hub has yet to refuse it
			return ""
		}
		p = Part{Data: p.Data}
	}
	return Digest(p)
}

func sameJSON(a, b JSON) bool { return a.IsValid() && b.IsValid() && Digest(a) == Digest(b) }

// WithoutParent returns a checked message without the id of the task that it serves.
func (m Message) WithoutParent(limits Limits) (Message, error) {
	return m.withMetadata(ParentKey, nil, limits.JSONDepth)
}

// WithMailInfo returns the message with the hub's note in its metadata.
func (m Message) WithMailInfo(info MailInfo, limits Limits) (Message, error) {
	return m.withMetadata(MailKey, info, limits.JSONDepth)
}

// withMetadata returns the message with one member of its metadata set, or for nil removed.
func (m Message) withMetadata(key string, value any, maxDepth int) (Message, error) {
	old, err := members("/message/metadata", m.Metadata, maxDepth)
	if err != nil {
		return m, err
	}
	metadata := map[string]JSON{}
	maps.Copy(metadata, old)
	if value == nil {
		delete(metadata, key)
	} else if metadata[key], err = json.Marshal(value); err != nil {
		return m, err
	}
	m.Metadata, err = json.Marshal(metadata, json.Deterministic(true))
	return m, err
}
