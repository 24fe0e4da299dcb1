package models

import (
	"math"
	"slices"

	"github.com/go-json-experiment/json"
)

// ParentPointer is where a message names the task that it serves.
const ParentPointer = "/message/metadata/" + ParentKey

// askedInKey is where the metadata of a worker's question names the child whose question it passes on.
const askedInKey = "askedInTask"

// AskedIn returns the task whose question a checked update says that it passes on, or "".
func (in *UpdateInput) AskedIn() string {
	if in.Message == nil || !in.State.Interrupted() {
		return ""
	}
	metadata, _ := members("", in.Message.Metadata, math.MaxInt) // checked before
	id, _ := stringMember("", metadata, askedInKey)              // anything else is the worker's own
	return id
}

// Serve makes a new task a child of parent, unless that is too deep.
func (t *Task) Serve(parent *Task, limits Limits) error {
	if parent.Depth >= limits.Delegation {
		return Overflow(ParentPointer, "this task would be delegated deeper than the limit of %d (--max-delegation); agents may be calling each other in a loop", limits.Delegation)
	}
	t.ParentID, t.Depth = parent.ID, parent.Depth+1
	return nil
}

// AsksForTree reads from the metadata of an A2A cancel whether it takes the whole tree.
func AsksForTree(metadata JSON, limits Limits) (tree bool, err error) {
	fields, err := members("/metadata", metadata, limits.JSONDepth)
	if value, ok := fields["cancelTree"]; ok && json.Unmarshal(value, &tree) != nil {
		return false, Invalid("/metadata/cancelTree", "must be true or false")
	}
	return tree, err
}

// Tree is a task among the tasks that it serves and those that serve it, as far as a reader may see them.
type Tree struct {
	// Above are the tasks that it serves, the furthest first.
	Above []*Task
	Task  *Task
	// Children has the tasks below it, by their parent's id, oldest first.
	Children map[string][]*Task
	// Cut says that there are more below it than Children holds.
	Cut bool
	// Whole says that the reader may see every task, so that none is left out for that reason.
	Whole bool
}

// IsAlone reports whether the reader sees no delegation around the task.
func (t *Tree) IsAlone() bool { return len(t.Above)+len(t.Children) == 0 }

// OpenBelow returns the unfinished tasks below the task, each before its own children.
func (t *Tree) OpenBelow() (open []*Task) {
	var visit func(id string)
	visit = func(id string) {
		for _, child := range t.Children[id] {
			if !child.State.Final() {
				open = append(open, child)
			}
			visit(child.ID)
		}
	}
	visit(t.Task.ID)
	return open
}

// Tasks returns all of the tree's tasks, the top one first.
func (t *Tree) Tasks() []*Task {
	tasks := append(slices.Clone(t.Above), t.Task)
	for _, children := range t.Children {
		tasks = append(tasks, children...)
	}
	return tasks
}

// Cost is what was reported for the task and all below it, as far as the reader may know.
func (t *Tree) Cost() (sum Cost) {
	if t.Whole && t.Task.BelowCost != "" {
		return t.Task.TreeCost()
	}
	for _, task := range t.Tasks()[len(t.Above):] {
		sum = sum.Plus(task.Usage.Cost)
	}
	return sum
}
