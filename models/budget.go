package models

import (
	"cmp"
	"fmt"
	"strconv"
	"time"
)

// Budget is how much an identity may do before a person must agree to more. A member that is zero sets no limit.
// A tree is a task that the identity sends or works on, with all that is delegated below it.
type Budget struct {
	// TasksPerHour bounds the tasks that it sends in any 60 minutes.
	TasksPerHour int `json:"tasksPerHour,omitzero" gorm:"column:budget_tasks_per_hour"`
	// CostPerDay bounds what its workers report from one midnight in UTC to the next.
	CostPerDay   Cost `json:"costPerDay,omitzero" gorm:"column:budget_cost_per_day"`
	TasksPerTree int  `json:"tasksPerTree,omitzero" gorm:"column:budget_tasks_per_tree"`
	CostPerTree  Cost `json:"costPerTree,omitzero" gorm:"column:budget_cost_per_tree"`
}

// BudgetName names a member of a Budget.
type BudgetName string

// The members.
const (
	TasksPerHour BudgetName = "tasksPerHour"
	CostPerDay   BudgetName = "costPerDay"
	TasksPerTree BudgetName = "tasksPerTree"
	CostPerTree  BudgetName = "costPerTree"
)

// maxBudgetTasks bounds a budget of tasks, since each send counts up to it.
const maxBudgetTasks = 100_000

// BudgetDay is the span of CostPerDay.
const BudgetDay = 24 * time.Hour

func (b Budget) check() error {
	tasks := func(name BudgetName, n int) error {
		if n < 0 || n > maxBudgetTasks {
			return Invalid("/budget/"+string(name), "must be from 1 to %d, or be left out for no limit", maxBudgetTasks)
		}
		return nil
	}
	cost := func(name BudgetName, c Cost) error {
		if c != "" && (!costForm.MatchString(string(c)) || c.Amount().Sign() == 0) {
			return Invalid("/budget/"+string(name), `%s is not an amount above 0, such as "2.50"; leave it out for no limit`, Quote(string(c)))
		}
		return nil
	}
	return cmp.Or(tasks(TasksPerHour, b.TasksPerHour), cost(CostPerDay, b.CostPerDay), tasks(TasksPerTree, b.TasksPerTree), cost(CostPerTree, b.CostPerTree))
}

// Overrun is a budget that is used up. In an Action beside a send, it says why that send is held.
type Overrun struct {
	// Identity is whose budget it is.
	Identity string     `json:"identity"`
	Budget   BudgetName `json:"budget"`
	// Limit and Spent are costs, or numbers of tasks.
	Limit Cost `json:"limit"`
	Spent Cost `json:"spent"`
	// Since is the start of the hour or the day, and TopSeq the Seq of the task at the top of the tree.
	Since  Time  `json:"since,omitzero"`
	TopSeq int64 `json:"topSeq,omitzero"`
}

// IsCost reports whether Limit and Spent are costs.
func (o *Overrun) IsCost() bool { return o.Budget == CostPerDay || o.Budget == CostPerTree }

func countOf(tasks int) Cost { return Cost(strconv.Itoa(tasks)) }

// usedUp returns the overrun if it has a limit and that is reached, or nil.
func (o Overrun) usedUp() *Overrun {
	if o.Limit.Amount().Sign() == 0 || o.Spent.Amount().Cmp(o.Limit.Amount()) < 0 {
		return nil
	}
	return &o
}

// HourOverrun returns the overrun of an identity that has sent that many tasks since an hour ago, or nil.
func (i *Identity) HourOverrun(sent int, since Time) *Overrun {
	return Overrun{Identity: i.Handle, Budget: TasksPerHour, Limit: countOf(i.Budget.TasksPerHour), Spent: countOf(sent), Since: since}.usedUp()
}

// DayOverrun returns the overrun of an identity that has spent that much since midnight, or nil.
func (i *Identity) DayOverrun(spent Cost, since Time) *Overrun {
	return Overrun{Identity: i.Handle, Budget: CostPerDay, Limit: i.Budget.CostPerDay, Spent: spent, Since: since}.usedUp()
}

// TreeOverrun returns the overrun of one of the identity's trees, in tasks or in cost, or nil.
func (i *Identity) TreeOverrun(name BudgetName, top *Task) *Overrun {
	o := Overrun{Identity: i.Handle, Budget: name, Limit: i.Budget.CostPerTree, Spent: top.TreeCost(), TopSeq: top.Seq}
	if name == TasksPerTree {
		o.Limit, o.Spent = countOf(i.Budget.TasksPerTree), countOf(1+top.BelowTasks)
	}
	return o.usedUp()
}

// TreeCost is the cost of the task with all that was delegated for it.
func (t *Task) TreeCost() Cost { return t.Usage.Cost.Plus(t.BelowCost) }

// Repeat names a cost budget and the day or the tree that has used it up, so that a person is asked once.
// All the sends that one identity's budget holds have the same name.
func (o *Overrun) Repeat() string {
	if !o.IsCost() {
		return HeldByBudgetOf(o.Identity)
	}
	return Hash(fmt.Sprint("budget ", o.Identity, " ", o.Budget, " ", o.Limit, " ", int64(o.Since), " ", o.TopSeq))
}

// HeldByBudgetOf is the Repeat of the sends that an identity's budget holds.
func HeldByBudgetOf(handle string) string { return Hash("held by the budget of " + handle) }

// heldSendLife is how long a send waits that a budget holds. It is lost if that runs out, where a claim only asks again.
const heldSendLife = 365 * 24 * time.Hour

// Expiry returns when an approval of the overrun runs out, given when it was asked for and when an ordinary one would.
func (o *Overrun) Expiry(ordinary, asked Time) Time {
	switch o.Budget {
	case TasksPerHour, TasksPerTree:
		return max(ordinary, asked.Add(heldSendLife))
	case CostPerDay:
		return min(ordinary, o.Since.Add(BudgetDay))
	case CostPerTree:
	}
	return ordinary
}

// Allows reports whether work may go on at that spending once a person has approved the overrun, which allows as much again as the budget.
func (o *Overrun) Allows(spent Cost) bool {
	return spent.Amount().Cmp(o.Spent.Plus(o.Limit).Amount()) < 0
}

// Sentence says what was spent. For a tree's tasks it does not say whose budget that is: the sender may be far below.
func (o *Overrun) Sentence(currency string) string {
	switch o.Budget {
	case TasksPerHour:
		return fmt.Sprintf("%s has used its budget of tasks an hour, which is %s", o.Identity, o.Limit)
	case TasksPerTree:
		return fmt.Sprintf("this tree has used its budget of tasks, which is %s", o.Limit)
	case CostPerDay:
		return fmt.Sprintf("%s has spent %s %s today, and its budget is %s %[3]s a day", o.Identity, o.Spent, currency, o.Limit)
	case CostPerTree:
	}
	return fmt.Sprintf("a tree of %s has cost %s %s, and its budget is %s %[3]s a tree", o.Identity, o.Spent, currency, o.Limit)
}

// Spending is what a budget went on, as far as a reader may see.
type Spending struct {
	// Top is the task at the top of the tree, or nil.
	Top *Task
	// Tasks are the costliest that count against the budget, and of equal ones the newest.
	// One has no usage unless the reader is on its worker's side.
	Tasks []*Task
}
