package models

import (
	"cmp"
	"fmt"
	"mime"
	"slices"
	"strings"
)

// Skill is something an agent says it can do.
type Skill struct {
	ID          string   `json:"id"`
	Name        string   `json:"name"`
	Description string   `json:"description"`
	Tags        []string `json:"tags"`
	Examples    []string `json:"examples,omitempty"`
	// InputModes and OutputModes are media types; none means the identity's defaults.
	InputModes  []string `json:"inputModes,omitempty"`
	OutputModes []string `json:"outputModes,omitempty"`
	// InputSchema is the JSON Schema that the one data part of a task's first message must fit.
	InputSchema JSON `json:"inputSchema,omitzero"`
	// Sensitive marks a skill whose messages must be signed, and that no standing rule may cover.
	Sensitive bool `json:"sensitive,omitzero"`
}

// checkSkills returns the skills with the fields that A2A requires filled in.
func checkSkills(given []Skill, limits Limits) ([]Skill, error) {
	if len(given) > limits.Skills {
		return nil, Overflow("/skills", "%d skills are more than the limit of %d (--max-skills)", len(given), limits.Skills)
	}
	skills := make([]Skill, 0, len(given))
	for n, skill := range given {
		at := fmt.Sprintf("/skills/%d", n)
		if slices.ContainsFunc(skills, func(s Skill) bool { return s.ID == skill.ID }) {
			return nil, Invalid(at+"/id", "two skills have the id %s", Quote(skill.ID))
		}
		if skill.Name == "" {
			skill.Name = skill.ID
		}
		if skill.Description == "" {
			skill.Description = skill.Name
		}
		if skill.Tags == nil {
			skill.Tags = []string{}
		}
		if err := skill.check(at); err != nil {
			return nil, err
		}
		skills = append(skills, skill)
	}
	return skills, nil
}

func (s *Skill) check(at string) error {
	if s.ID == "" || strings.TrimSpace(s.ID) != s.ID {
		return Invalid(at+"/id", "is required, with no space at either end")
	}
	return cmp.Or(
		CheckLine(at+"/id", s.ID, 128),
		CheckLine(at+"/name", s.Name, 200),
		CheckText(at+"/description", s.Description, 4000),
		checkList(at+"/tags", s.Tags, 64, CheckLine),
		checkList(at+"/examples", s.Examples, 4000, CheckText),
		checkModes(at+"/inputModes", s.InputModes),
		checkModes(at+"/outputModes", s.OutputModes),
		checkInputSchema(at+"/inputSchema", s.InputSchema),
	)
}

// maxListItems bounds the short lists in settings and messages.
const maxListItems = 64

func checkList(pointer string, items []string, limit int, check func(pointer, text string, limit int) error) error {
	if len(items) > maxListItems {
		return Invalid(pointer, "has more than the limit of %d items", maxListItems)
	}
	for n, item := range items {
		at := fmt.Sprintf("%s/%d", pointer, n)
		if item == "" {
			return Invalid(at, "must not be empty")
		}
		if err := check(at, item, limit); err != nil {
			return err
		}
	}
	return nil
}

func checkModes(pointer string, modes []string) error {
	return checkList(pointer, modes, 255, func(at, mode string, limit int) error {
		if essence(mode) == "" {
			return Invalid(at, "%s is not a media type such as text/plain or image/*", Quote(mode))
		}
		return CheckLine(at, mode, limit)
	})
}

// essence returns a media type in lowercase without its parameters, or "".
func essence(mediaType string) string {
	name, _, _ := mime.ParseMediaType(mediaType)
	if !strings.Contains(name, "/") {
		return ""
	}
	return name
}

// Takes reports why the identity cannot take these parts for a skill ("" for
// none), or nil.
func (i *Identity) Takes(skillID string, parts []Part) error {
	return i.TakesBesides(skillID, parts, -1)
}

// TakesBesides is Takes for all parts but the one at a place: an answer, which the identity has asked for.
func (i *Identity) TakesBesides(skillID string, parts []Part, answerAt int) error {
	modes := i.DefaultInputModes
	if skill := i.Skill(skillID); skill != nil && len(skill.InputModes) > 0 {
		modes = skill.InputModes
	}
	if modesInclude(modes, "*/*") {
		return nil
	}
	for n, part := range parts {
		if given := part.ContentType(); n != answerAt && !modesInclude(modes, given) {
			return Invalid(fmt.Sprintf("/message/parts/%d/mediaType", n), "%s does not take %s here; it takes %s",
				i.Handle, given, strings.Join(modes, ", ")).Because(ReasonContentNotSupported)
		}
	}
	return nil
}

// modesInclude reports whether one of the modes covers a media type without parameters, or a range such as image/*.
func modesInclude(modes []string, mediaType string) bool {
	family, _, _ := strings.Cut(mediaType, "/")
	return slices.ContainsFunc(modes, func(mode string) bool {
		mode = essence(mode)
		return mode == "*/*" || mode == family+"/*" || mode == mediaType
	})
}

// UnknownSkill is the refusal of a skill that the identity does not have.
func (i *Identity) UnknownSkill(pointer, id string) *Error {
	if len(i.Skills) == 0 {
		return Invalid(pointer, "%s has no skill %s; it lists no skills", i.Handle, Quote(id))
	}
	ids := make([]string, len(i.Skills))
	for n, skill := range i.Skills {
		ids[n] = skill.ID
	}
	return Invalid(pointer, "%s has no skill %s; its skills are %s", i.Handle, Quote(id), strings.Join(ids, ", "))
}

// SkillClaim is an agent's own request for skills, which no admin has decided yet.
type SkillClaim struct {
	ApprovalID string
	AskedAt    Time
	// Skills are those that the card lacks, or has in another form.
	Skills []Skill
}

// Unconfirmed returns those of the skills that the settings do not have in just that form.
func (s *Settings) Unconfirmed(skills []Skill) (claimed []Skill) {
	for _, skill := range skills {
		if confirmed := s.Skill(skill.ID); confirmed == nil || Digest(confirmed) != Digest(skill) {
			claimed = append(claimed, skill)
		}
	}
	return claimed
}
