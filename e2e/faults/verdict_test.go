//go:build unix

package faults

import "slices"

// verdict is the promises that a history breaks, and how often it put them to the test.
type verdict struct {
	broken []string
	seen   map[situation]int
}

// situation is something that must happen in a history, or a promise was never at risk.
type situation string

const (
	storedChunk       situation = "a chunk"
	heldMessage       situation = "a held message"
	answeredQuestion  situation = "an answered question"
	claimAfterRelease situation = "a claim after a release for a time"
	childSentAgain    situation = "a child sent again under a later lease"
	wokenByEnd        situation = "a parent woken by its last child's end"
	wokenByQuestion   situation = "a parent woken by a child's question"
	wokenByFollowUp   situation = "a parent woken by a follow-up"
	abandonedChild    situation = "a child cancelled because its parent failed"
	tokenAfterRelease situation = "a token tried after a release for a time"
	tokenWhileAsleep  situation = "a token tried after a release until children"
	tokenAfterLapse   situation = "a token tried after a lapse"
	tokenAfterEnd     situation = "a token tried after its task's end"
	scheduledRun      situation = "a scheduled run"
)

var situations = []situation{
	storedChunk, heldMessage, answeredQuestion, claimAfterRelease, childSentAgain, wokenByEnd, wokenByQuestion, wokenByFollowUp,
	abandonedChild, tokenAfterRelease, tokenWhileAsleep, tokenAfterLapse, tokenAfterEnd, scheduledRun,
}

func (v verdict) unseen() []situation {
	return slices.DeleteFunc(slices.Clone(situations), func(s situation) bool { return v.seen[s] > 0 })
}
