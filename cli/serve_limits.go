package cli

import (
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/alecthomas/kong"

	"parley/models"
)

type limitFlags struct {
	MaxBody            size          `default:"${maxBody}" help:"The largest request body."`
	MaxTaskSize        size          `default:"${maxTaskSize}" help:"The most that one task may hold, in all."`
	MaxMCPText         size          `name:"max-mcp-text" default:"${maxMCPText}" help:"The longest result of /mcp/text; a longer one is read in pieces."`
	MaxDepth           int           `default:"${maxDepth}" help:"The deepest nesting of JSON."`
	MaxParts           int           `default:"${maxParts}" help:"The most parts in a message or an artifact."`
	MaxSkills          int           `default:"${maxSkills}" help:"The most skills of an identity."`
	MaxApplyFields     int           `default:"${maxApplyFields}" help:"The most fields and items in a file that is applied."`
	MaxBacklog         int           `default:"${maxBacklog}" help:"The most tasks waiting for one identity; 0 is no limit."`
	MaxDelegation      int           `default:"${maxDelegation}" help:"The deepest chain of delegated tasks; 0 allows none."`
	RateLimit          rate          `default:"${rateLimit}" help:"Requests a second of one key; 0 is no limit."`
	AnonymousRateLimit rate          `default:"${anonymousRateLimit}" help:"Requests a second of one address without a key; 0 is no limit."`
	MaxWait            time.Duration `default:"${maxWait}" help:"The longest that a send waits for its task; 0 always waits."`
	ApprovalLife       time.Duration `default:"${approvalLife}" help:"How long a held write waits for a person."`
	MaxActivitySize    size          `default:"${maxActivitySize}" help:"The most of a task's size that may be activity."`
	MaxPendingActions  int           `default:"${maxPendingActions}" help:"The most actions of one identity that wait for a person; 0 is no limit."`
	MaxActionsPerHour  int           `default:"${maxActionsPerHour}" help:"The most actions that one identity may ask for in an hour; 0 is no limit."`
	MaxHeldPerTask     int           `default:"${maxHeldPerTask}" help:"The most updates, follow-ups or cancels of one task that wait for a person; 0 is no limit."`
	MaxConnections     int           `default:"${maxConnections}" help:"The most streams, sockets and waiting requests of one key, person or address; 0 is no limit."`
	MaxKeyRequests     int           `default:"${maxKeyRequests}" help:"The most unanswered codes of parley join that are kept, and the most OAuth registrations that got no key; 0 is no limit."`
	MaxGrantedKeys     int           `default:"${maxGrantedKeys}" help:"The most live keys that one person may have granted; 0 is no limit."`
	AccessTokenLife    time.Duration `default:"${accessTokenLife}" help:"How long an OAuth access token works before its client must refresh it."`
	MaxPasskeys        int           `default:"${maxPasskeys}" help:"The most passkeys of one person; 0 is no limit."`
	MaxPendingSignIns  int           `default:"${maxPendingSignIns}" help:"The most unfinished company sign-ins and passkey challenges of one person or address; 0 is no limit."`
	MaxRules           int           `default:"${maxRules}" help:"The most rules of one identity; 0 is no limit."`
	MaxSchedules       int           `default:"${maxSchedules}" help:"The most schedules of one identity; 0 is no limit."`
	MaxScheduleSize    size          `default:"${maxScheduleSize}" help:"The largest message of a schedule."`
}

// limitDefaults gives the flags the hub's own defaults.
func limitDefaults() kong.Vars {
	limits := models.DefaultLimits()
	bytes := func(n int64) string { return strings.ReplaceAll(models.FormatBytes(n), " ", "") }
	return kong.Vars{
		"maxBody":            bytes(limits.BodyBytes),
		"maxTaskSize":        bytes(limits.TaskBytes),
		"maxMCPText":         fmt.Sprint(limits.MCPTextBytes),
		"maxDepth":           fmt.Sprint(limits.JSONDepth),
		"maxParts":           fmt.Sprint(limits.Parts),
		"maxSkills":          fmt.Sprint(limits.Skills),
		"maxApplyFields":     fmt.Sprint(limits.ApplyFields),
		"maxBacklog":         fmt.Sprint(limits.Backlog),
		"maxDelegation":      fmt.Sprint(limits.Delegation),
		"rateLimit":          fmt.Sprint(limits.KeyRate),
		"anonymousRateLimit": fmt.Sprint(limits.AddressRate),
		"maxWait":            limits.MaxWait.String(),
		"approvalLife":       limits.ApprovalLife.String(),
		"maxActivitySize":    bytes(limits.ActivityBytes),
		"maxPendingActions":  fmt.Sprint(limits.PendingActions),
		"maxActionsPerHour":  fmt.Sprint(limits.ActionsPerHour),
		"maxHeldPerTask":     fmt.Sprint(limits.HeldPerTask),
		"maxConnections":     fmt.Sprint(limits.Connections),
		"maxKeyRequests":     fmt.Sprint(limits.KeyRequests),
		"maxGrantedKeys":     fmt.Sprint(limits.GrantedKeys),
		"accessTokenLife":    limits.AccessTokenLife.String(),
		"maxPasskeys":        fmt.Sprint(limits.Passkeys),
		"maxPendingSignIns":  fmt.Sprint(limits.PendingSignIns),
		"maxRules":           fmt.Sprint(limits.Rules),
		"maxSchedules":       fmt.Sprint(limits.Schedules),
		"maxScheduleSize":    bytes(limits.ScheduleBytes),
	}
}

const (
	// largestBody keeps a message inside the gigabyte that one database value can hold.
	largestBody = 512 << 20
	// largestMCPText is more than a model's context holds.
	largestMCPText = 4 << 20
	// deepestJSON stays well inside the nesting that the JSON decoder reads.
	deepestJSON     = 1000
	longestApproval = 365 * 24 * time.Hour
)

func (f limitFlags) check() error {
	for _, limit := range []struct {
		flag  string
		value int
	}{
		{"--max-backlog", f.MaxBacklog},
		{"--max-pending-actions", f.MaxPendingActions},
		{"--max-actions-per-hour", f.MaxActionsPerHour},
		{"--max-held-per-task", f.MaxHeldPerTask},
		{"--max-connections", f.MaxConnections},
		{"--max-key-requests", f.MaxKeyRequests},
		{"--max-granted-keys", f.MaxGrantedKeys},
		{"--max-passkeys", f.MaxPasskeys},
		{"--max-pending-sign-ins", f.MaxPendingSignIns},
		{"--max-rules", f.MaxRules},
		{"--max-schedules", f.MaxSchedules},
	} {
		if limit.value < 0 {
			return fmt.Errorf("%s: must be 0 (no limit) or more", limit.flag)
		}
	}
	switch {
	case f.MaxBody > largestBody:
		return fmt.Errorf("--max-body: must be at most %s", models.FormatBytes(largestBody))
	case f.MaxMCPText < models.MinPromptBytes || f.MaxMCPText > largestMCPText:
		return fmt.Errorf("--max-mcp-text: must be from %d to %s", models.MinPromptBytes, models.FormatBytes(largestMCPText))
	case f.MaxDepth < 1 || f.MaxDepth > deepestJSON:
		return fmt.Errorf("--max-depth: must be from 1 to %d", deepestJSON)
	case f.MaxParts < 1:
		return errors.New("--max-parts: must be 1 or more")
	case f.MaxSkills < 1:
		return errors.New("--max-skills: must be 1 or more")
	case f.MaxApplyFields < 1:
		return errors.New("--max-apply-fields: must be 1 or more")
	case f.MaxDelegation < 0:
		return errors.New("--max-delegation: must be 0 (no delegation) or more")
	case f.AccessTokenLife < time.Second:
		return errors.New("--access-token-life: must be 1s or more")
	case f.MaxWait < 0:
		return errors.New("--max-wait: must be 0 (always wait) or more")
	case f.ApprovalLife < time.Second || f.ApprovalLife > longestApproval:
		return errors.New("--approval-life: must be from 1s to 8760h")
	}
	return nil
}

func (f limitFlags) limits() models.Limits {
	return models.Limits{
		BodyBytes:    int64(f.MaxBody),
		TaskBytes:    int64(f.MaxTaskSize),
		MCPTextBytes: int(f.MaxMCPText),
		JSONDepth:    f.MaxDepth,
		Parts:        f.MaxParts,
		Skills:       f.MaxSkills,
		ApplyFields:  f.MaxApplyFields,
		Backlog:      f.MaxBacklog,
		Delegation:   f.MaxDelegation,
		KeyRate:      float64(f.RateLimit),
		AddressRate:  float64(f.AnonymousRateLimit),
		MaxWait:      f.MaxWait,
		ApprovalLife: f.ApprovalLife,

		KeyRequests:     f.MaxKeyRequests,
		GrantedKeys:     f.MaxGrantedKeys,
		AccessTokenLife: f.AccessTokenLife,

		ActivityBytes:  int64(f.MaxActivitySize),
		PendingActions: f.MaxPendingActions,
		ActionsPerHour: f.MaxActionsPerHour,
		HeldPerTask:    f.MaxHeldPerTask,
		Connections:    f.MaxConnections,
		Passkeys:       f.MaxPasskeys,
		PendingSignIns: f.MaxPendingSignIns,
		Rules:          f.MaxRules,
		Schedules:      f.MaxSchedules,
		ScheduleBytes:  int64(f.MaxScheduleSize),
	}
}
