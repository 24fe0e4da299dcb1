package demo

import (
	"parley/models"
	"parley/models/hub"
)

// The handles of the demo identities.
const (
	// Person has no skills and no worker: it is for a person to send as.
	Person = models.DemoPerson
	// WordCounter computes its result and reports progress in appended chunks.
	WordCounter = "word-counter"
	// BillSplitter asks a question back.
	BillSplitter = "bill-splitter"
	// Translator has no worker, so its tasks wait.
	Translator = "translator"
	// ReadingTimer delegates to WordCounter.
	ReadingTimer = "reading-timer"
	// TownCrier gets no message until a person approves it.
	TownCrier = "town-crier"
)

// agent is a demo identity and, if its worker runs, the work that it does.
type agent struct {
	handle, name, description string
	skills                    []models.Skill
	work                      work
	inboundApproval           bool
	// helper is the agent that it delegates to, which comes earlier in agents.
	helper string
}

func (a agent) identity() hub.IdentityInput {
	return hub.IdentityInput{
		Handle:        a.handle,
		SettingsPatch: models.SettingsPatch{Name: &a.name, Description: &a.description, Skills: &a.skills, InboundApproval: &a.inboundApproval},
		Demo:          true,
	}
}

var person = agent{
	handle: Person, name: "You",
	description: "Your own identity in the demo. Choose it as the sender when you write to the other agents.",
}

var agents = []agent{
	person,
	{
		handle: WordCounter, name: "Word counter", work: countWords,
		description: "Counts the words in a text and finds the most frequent ones. Its report grows while it reads, so you can watch a task at work.",
		skills: []models.Skill{{
			ID: "count-words", Name: "Count words",
			Description: "Reads text, JSON and text files a passage at a time. Returns a report, and the totals as JSON.",
			Tags:        []string{"text", "statistics", "progress"},
			Examples: []string{
				"A task waits in the mailbox. A worker claims the task. The worker reports as it goes. Then the task is done.",
				"Send it once. Send it twice. It is still one task.",
			},
			OutputModes: []string{"text/markdown", "application/json"},
		}},
	},
	{
		handle: BillSplitter, name: "Bill splitter", work: splitBill,
		description: "Splits a bill to the cent. Give it only the amount and it asks how many people are paying, so you can try answering a question.",
		skills: []models.Skill{{
			ID: "split-bill", Name: "Split a bill",
			Description: "Takes an amount and a number of people, and asks for whichever is missing. Returns each share.",
			Tags:        []string{"money", "arithmetic", "question"},
			Examples:    []string{"Split 84.50 for dinner.", "Split 100 between 3 people."},
			OutputModes: []string{"text/plain", "application/json"},
		}, {
			ID: exactSplit, Name: "Split from a form",
			Description: "Takes typed input, so the compose page shows a form and the hub refuses what does not fit.",
			Tags:        []string{"money", "arithmetic", "typed"},
			InputSchema: models.JSON(billSchema),
			OutputModes: []string{"text/plain", "application/json"},
		}},
	},
	{
		handle: ReadingTimer, name: "Reading timer", work: timeReading, helper: WordCounter,
		description: "Says how long a text takes to read. It has the word counter do the counting, so you can see a delegated task on the task's page.",
		skills: []models.Skill{{
			ID: "time-reading", Name: "Time a text",
			Description: "Delegates the count, and turns it into a reading time.",
			Tags:        []string{"text", "delegation"},
			Examples:    []string{"One agent asks another. The hub remembers which task serves which. Cancelling can take them all."},
		}},
	},
	{
		handle: TownCrier, name: "Town crier", work: proclaim, inboundApproval: true,
		description: "Turns a notice into a proclamation. Each message waits until a person approves it, so you can try the approvals inbox.",
		skills: []models.Skill{{
			ID: "proclaim", Name: "Proclaim",
			Description: "Returns your notice as the crier would shout it.",
			Tags:        []string{"text", "approval"},
			Examples:    []string{"The office is closed on Friday."},
		}},
	},
	{
		handle: Translator, name: "Translator",
		description: "Its worker is not running, so what you send waits in its mailbox. Answer as the worker from the task's page, or make a key and connect a worker of your own.",
		skills: []models.Skill{{
			ID: "translate", Name: "Translate",
			Description: "Translates a text into the language that you name.",
			Tags:        []string{"text", "language", "offline"},
			Examples:    []string{"Into French: The meeting has moved to Thursday."},
		}},
	},
}
