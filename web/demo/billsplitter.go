package demo

import (
	"context"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/go-json-experiment/json"

	"parley/models"
)

// maxPeople bounds the list of shares.
const maxPeople = 100

// exactSplit is the skill whose input must fit billSchema.
const exactSplit = "split-exactly"

const billSchema = `{
  "type": "object", "required": ["amount", "people"], "additionalProperties": false,
  "properties": {
    "amount": {"title": "Amount", "description": "The bill, such as 84.50.", "type": "number", "minimum": 0.01, "maximum": 1000000000, "multipleOf": 0.01},
    "people": {"title": "People", "description": "From 1 to 100.", "type": "integer", "minimum": 1, "maximum": 100, "default": 2},
    "tip": {"title": "Tip", "description": "In percent.", "enum": [10, 15, 20]}
  }
}`

var (
	numberWords = []string{"one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve"}
	aNumber     = `-?\d(?:[\d.,]*\d)?`
	aCount      = `(` + aNumber + `|\b(?:` + strings.Join(numberWords, "|") + `)\b)`

	anyNumber = regexp.MustCompile(aNumber)
	anyCount  = regexp.MustCompile(aCount)
	// headCount finds a number that is said to be of people.
	headCount = regexp.MustCompile(`(?:between|among|people"?:)\s*` + aCount + `|` + aCount + `\s*(?:people|persons?|ways|friends|of us)\b`)
	// money is an amount with optional thousands, and cents after a point or a comma.
	money = regexp.MustCompile(`^(\d{1,12}|\d{1,3}(?:,\d{3}){1,3})(?:[.,](\d{1,2}))?$`)
)

// bill is what the requester has said so far. Zero means not yet known.
type bill struct{ cents, people int64 }

type billShares struct {
	Total  string   `json:"total"`
	Shares []string `json:"shares"`
}

func splitBill(ctx context.Context, j *job) error {
	var b bill
	if j.claimed.Task.Metadata.Skill == exactSplit {
		b = typedBill(j.history[0].Parts)
	} else {
		for _, request := range j.requests() {
			b.read(strings.ToLower(request))
		}
	}
	switch {
	case b.cents == 0:
		return j.update(ctx, models.InputRequired, "How much is the bill? Write an amount such as 84.50.")
	case b.people == 0:
		return j.update(ctx, models.InputRequired, fmt.Sprintf("How many people are sharing the %s? Write a number from 1 to %d.", amount(b.cents), maxPeople))
	}

	share, spare := b.cents/b.people, b.cents%b.people
	shares := slices.Concat(slices.Repeat([]string{amount(share + 1)}, int(spare)), slices.Repeat([]string{amount(share)}, int(b.people-spare)))
	answer := fmt.Sprintf("%s split %s is %s each.", amount(b.cents), counted(int(b.people), "way"), amount(share))
	if spare > 0 {
		answer += fmt.Sprintf(" That leaves %s, so add one cent to %s.", counted(int(spare), "cent"), counted(int(spare), "share"))
	}
	data, err := dataArtifact("shares", "Shares", billShares{Total: amount(b.cents), Shares: shares})
	if err != nil {
		return err
	}
	return j.update(ctx, models.Completed, answer, data)
}

// typedBill reads the data part that the hub has checked against billSchema.
func typedBill(parts []models.Part) bill {
	for _, part := range parts {
		var in struct {
			Amount float64 `json:"amount"`
			People float64 `json:"people"`
			Tip    float64 `json:"tip"`
		}
		if json.Unmarshal(part.Data, &in) == nil {
			cents := int64(math.Round(in.Amount * 100)) // exact within the schema's bounds
			return bill{cents: (cents*(100+int64(in.Tip)) + 50) / 100, people: min(max(int64(in.People), 0), maxPeople)}
		}
	}
	return bill{}
}

// read takes in one message. A number that is not said to be of people answers
// the question that is open: first the amount, then the people.
func (b *bill) read(text string) {
	if match := headCount.FindStringSubmatch(text); match != nil {
		b.people = parsePeople(match[1] + match[2])
		text = headCount.ReplaceAllString(text, " ")
	}
	if b.cents == 0 {
		b.cents = parseCents(anyNumber.FindString(text))
	} else if b.people == 0 {
		b.people = parsePeople(anyCount.FindString(text))
	}
}

// parsePeople returns 0 for what is not a number of people.
func parsePeople(text string) int64 {
	n, err := strconv.Atoi(text)
	if err != nil {
		n = slices.Index(numberWords, text) + 1
	}
	if n < 0 || n > maxPeople {
		return 0
	}
	return int64(n)
}

// parseCents returns 0 for what is not an amount.
func parseCents(text string) int64 {
	match := money.FindStringSubmatch(text)
	if match == nil {
		return 0
	}
	cents, _ := strconv.ParseInt(strings.ReplaceAll(match[1], ",", "")+(match[2] + "00")[:2], 10, 64) // at most 14 digits
	return cents
}

func amount(cents int64) string { return fmt.Sprintf("%d.%02d", cents/100, cents%100) }
