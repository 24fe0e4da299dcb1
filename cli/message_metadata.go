package cli

import (
	"context"
	"errors"
	"fmt"
	"strconv"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/alecthomas/kong"
	"github.com/go-json-experiment/json"

	"parley/models"
)

// metadataFlags give the metadata of a message.
type metadataFlags struct {
	Skill     string       `placeholder:"ID" help:"The skill to ask for."`
	Parent    string       `placeholder:"ID" help:"The task, which you work on, that the new one serves. A task token needs none."`
	Priority  signedNumber `placeholder:"N" help:"From -10 to 10. A task with a higher one is handed out first."`
	NotBefore moment       `placeholder:"TIME" help:"Do not hand the task out earlier: an RFC 3339 time, or one from now such as 2h."`
	Deadline  moment       `placeholder:"TIME" help:"Fail the task if it is unfinished then: an RFC 3339 time, or one from now such as 2h."`
	Metadata  string       `placeholder:"JSON" help:"More metadata for the message: a JSON object, @FILE, or - for standard input."`
}

// metadataMember is a member of the metadata that has a flag of its own.
type metadataMember struct {
	flag, key string
	given     bool
	value     models.JSON
}

func (f metadataFlags) members() []metadataMember {
	return []metadataMember{
		{"--skill", models.SkillKey, f.Skill != "", models.JSONString(f.Skill)},
		{"--parent", models.ParentKey, f.Parent != "", models.JSONString(f.Parent)},
		{"--priority", models.PriorityKey, f.Priority != 0, models.JSON(strconv.Itoa(int(f.Priority)))},
		{"--not-before", models.NotBeforeKey, f.NotBefore != "", models.JSONString(string(f.NotBefore))},
		{"--deadline", models.DeadlineKey, f.Deadline != "", models.JSONString(string(f.Deadline))},
	}
}

// withFlagNames words the hub's refusal of a member by the flag that gave it.
func (f metadataFlags) withFlagNames(err error) error {
	if refusal, ok := errors.AsType[*models.Error](err); ok {
		for _, member := range f.members() {
			if member.given {
				refusal.Detail = strings.ReplaceAll(refusal.Detail, "metadata/"+strings.ReplaceAll(member.key, "/", "~1"), member.flag)
			}
		}
	}
	return err
}

// read returns the metadata, or nil if there is none.
func (f metadataFlags) read(ctx context.Context, console Console) (models.JSON, error) {
	if !utf8.ValidString(f.Skill + f.Parent) {
		return nil, errors.New("--skill and --parent must be UTF-8 text")
	}
	members := map[string]models.JSON{}
	if f.Metadata != "" {
		given, err := readJSON(ctx, console, "--metadata", f.Metadata, noLimit)
		if err != nil {
			return nil, err
		}
		if given.Kind() != '{' || json.Unmarshal(given, &members) != nil {
			return nil, errors.New(`--metadata must be a JSON object, such as {"ticket": 42}`)
		}
	}
	for _, member := range f.members() {
		if !member.given {
			continue
		}
		if members[member.key] != nil {
			return nil, fmt.Errorf("%s and --metadata both give %s; leave one out", member.flag, member.key)
		}
		members[member.key] = member.value
	}
	if len(members) == 0 {
		return nil, nil
	}
	return json.Marshal(members, json.Deterministic(true))
}

// signedNumber is a whole number that may start with a minus, which would otherwise be taken for another flag.
type signedNumber int

func (s *signedNumber) Decode(ctx *kong.DecodeContext) error {
	written := ctx.Scan.Pop().String()
	n, err := strconv.Atoi(strings.TrimSpace(written))
	if *s = signedNumber(n); err != nil {
		return fmt.Errorf("%q is not a whole number", written)
	}
	return nil
}

// moment is a time in RFC 3339. It may be written as a duration from now.
type moment string

func (m *moment) UnmarshalText(text []byte) error {
	at, err := time.Parse(time.RFC3339, strings.ToUpper(strings.TrimSpace(string(text))))
	if err != nil {
		var fromNow age
		if fromNow.UnmarshalText(text) != nil {
			return fmt.Errorf("%q is neither a time such as 2030-01-31T09:00:00+01:00 nor one from now such as 90m, 12h or 2d", text)
		}
		at = time.Now().Add(time.Duration(fromNow)).Truncate(time.Millisecond)
	}
	*m = moment(at.UTC().Format(time.RFC3339Nano))
	return nil
}
