package notify

import (
	"slices"
	"testing"
)

func TestWorkForOneWakesOneAndPassesOnWhenItLeaves(t *testing.T) {
	var n Notifier
	work, news := &Kind{WakesOne: true}, &Kind{}
	first, second, other := n.Listen(work.Of("a"), news.Of("a")), n.Listen(work.Of("a"), news.Of("a")), n.Listen(work.Of("b"))
	want := func(what string, woken ...int) {
		t.Helper()
		if got := []int{len(first.C), len(second.C), len(other.C)}; !slices.Equal(got, woken) {
			t.Fatalf("%s: woken %v, want %v", what, got, woken)
		}
	}
	n.Notify(news.Of("a"))
	want("news", 1, 1, 0)
	<-first.C
	<-second.C
	n.Notify(work.Of("a"))
	want("work", 1, 0, 0)
	first.Close()
	want("work that was left", 1, 1, 0)
}
