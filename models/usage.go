package models

import (
	"math/big"
	"regexp"
	"strings"
)

// Usage is what a worker spent, by its own report.
type Usage struct {
	InputTokens  int64 `json:"inputTokens,omitzero" gorm:"column:input_tokens"`
	OutputTokens int64 `json:"outputTokens,omitzero" gorm:"column:output_tokens"`
	Cost         Cost  `json:"cost,omitzero" gorm:"column:cost"`
}

// maxTokens is where a count stops: the largest whole number that every JSON reader keeps exactly.
const maxTokens = 1<<53 - 1

// Plus returns the sum of two checked usages.
func (u Usage) Plus(more Usage) Usage {
	return Usage{
		InputTokens:  min(u.InputTokens+more.InputTokens, maxTokens),
		OutputTokens: min(u.OutputTokens+more.OutputTokens, maxTokens),
		Cost:         u.Cost.Plus(more.Cost),
	}
}

func (u Usage) check() error {
	switch {
	case u.InputTokens < 0 || u.InputTokens > maxTokens:
		return Invalid("/usage/inputTokens", "must be from 0 to %d", maxTokens)
	case u.OutputTokens < 0 || u.OutputTokens > maxTokens:
		return Invalid("/usage/outputTokens", "must be from 0 to %d", maxTokens)
	case u.Cost != "" && !costForm.MatchString(string(u.Cost)):
		return Invalid("/usage/cost", `%s is not an amount such as "0.0125": digits with an optional point, at most 15 before it and %d after`, Quote(string(u.Cost)), costPlaces)
	}
	return nil
}

// HourlyUsage is what one worker reported in one hour. Like an Outcome, it outlasts the tasks.
type HourlyUsage struct {
	Hour   Time   `gorm:"column:hour"`
	Worker string `gorm:"column:worker"`
	Usage
}

// DefaultCurrency is the currency of a hub that was given none.
const DefaultCurrency = "USD"

// Cost is an amount of the hub's currency, as decimal text so that sums are exact. "" means that none was reported.
type Cost string

const costPlaces = 24

var costForm = regexp.MustCompile(`^[0-9]{1,15}(\.[0-9]{1,24})?$`)

// Plus returns the sum of two checked costs, with no trailing zeros.
func (c Cost) Plus(more Cost) Cost {
	if more == "" {
		return c
	}
	sum := new(big.Rat).Add(c.Amount(), more.Amount())
	return Cost(strings.TrimSuffix(strings.TrimRight(sum.FloatString(costPlaces), "0"), "."))
}

// Amount returns a checked cost as a number.
func (c Cost) Amount() *big.Rat {
	if amount, ok := new(big.Rat).SetString(string(c)); ok {
		return amount
	}
	return new(big.Rat)
}

// Text writes a checked cost for people, with two to six decimal places.
func (c Cost) Text() string {
	rounded := c.Amount().FloatString(6)
	if rounded == "0.000000" && c.Amount().Sign() > 0 {
		return "under 0.000001"
	}
	cents := len(rounded) - 4
	return rounded[:cents] + strings.TrimRight(rounded[cents:], "0")
}
