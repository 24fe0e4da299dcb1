package hub_test

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"parley/models"
	"parley/models/hub"
	"parley/models/hub/hubtest"
)

// tickingHub has a clock that moves whenever it is read, so that each write has a time of its own.
// Its channel gets a value when the clock has been read that many times more, and the reading waits for what that sets off.
func tickingHub(t *testing.T) (f *hubtest.Fixture, after func(readings int64) <-chan struct{}) {
	var readings, alarm atomic.Int64
	start, rang := time.Now(), make(chan struct{}, 1)
	f = hubtest.New(t, func(o *hub.Options) {
		o.DataDir, o.DatabaseURL = t.TempDir(), "" // a bubble cannot wait for a server
		o.Now = func() time.Time {
			n := readings.Add(1)
			if n == alarm.Load() {
				rang <- struct{}{}
				synctest.Wait()
			}
			return start.Add(time.Duration(n) * time.Millisecond)
		}
	})
	return f, func(more int64) <-chan struct{} { alarm.Store(readings.Load() + more); return rang }
}

func manyIdentities(n int, name string) (in hub.ApplyInput) {
	for i := range n {
		in.Identities = append(in.Identities, hub.IdentityInput{Handle: fmt.Sprintf("agent-%04d", i), SettingsPatch: models.SettingsPatch{Name: &name}})
	}
	return in
}

// largestWrite returns the most identities that were last changed by one write.
func largestWrite(t *testing.T, f *hubtest.Fixture) int {
	identities, err := f.Identities(t.Context(), models.Operator())
	ok(t, err)
	writes := map[models.Time]int{}
	for _, identity := range identities {
		writes[identity.ChangedAt]++
	}
	return slices.Max(slices.Collect(maps.Values(writes)))
}

func TestALargeApplyGoesInBatchesAndKeepsAPauseThatCameMeanwhile(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		f, after := tickingHub(t)
		admin := hubtest.Idempotent(f.AddKey(models.KeyInput{Permissions: []models.Permission{models.PermAdmin}}), "once")
		_, err := f.ApplyIdentities(t.Context(), models.Operator(), manyIdentities(2000, "First"))
		ok(t, err)
		equal(t, "identities in one write", largestWrite(t, f), 2000)

		in := manyIdentities(2100, "Second")
		in.Identities[2099].Handle = "Not a handle"
		hubtest.Refused(t, refusal(f.ApplyIdentities(t.Context(), admin, in)), models.InvalidInput, "/identities/2099/handle")
		equal(t, "identities that a faulty file left alone", largestWrite(t, f), 2000)

		in, underWay := manyIdentities(2100, "Second"), after(4)
		paused := begin(func() (*models.Identity, error) {
			<-underWay
			return f.UpdateIdentity(t.Context(), models.Operator(), models.SettingsInput{Handle: "agent-1999", Patch: models.SettingsPatch{Paused: new(true)}})
		})
		applied, err := f.ApplyIdentities(t.Context(), admin, in)
		ok(t, err)
		ok(t, (<-paused).err)
		equal(t, "identities in one write", largestWrite(t, f), 200)
		last, err := f.Identity(t.Context(), admin, "agent-1999")
		ok(t, err)
		equal(t, "the paused identity", fmt.Sprintf("%s %t %d", last.Name, last.Paused, last.Revision), "Second true 3")

		repeated, err := f.ApplyIdentities(t.Context(), admin, in)
		ok(t, err)
		equal(t, "a repeat has the first answer", wire(t, repeated) == wire(t, applied), true)
		equal(t, "created", strings.Count(wire(t, applied), `"created"`), 100)
	})
}

func TestAnApplyThatIsCutShortSaysSoAndIsFinishedByTheNext(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		f, after := tickingHub(t)
		admin := f.AddKey(models.KeyInput{Permissions: []models.Permission{models.PermAdmin}})
		in, underWay := manyIdentities(2100, "Name"), after(4)
		revoked := begin(func() (*models.Key, error) {
			<-underWay
			return f.RevokeKey(t.Context(), models.Operator(), admin.Key.ID)
		})
		cut := hubtest.Refused(t, refusal(f.ApplyIdentities(t.Context(), admin, in)), models.Unauthenticated, "of the 2100 changes were made")
		equal(t, "reason", cut.SentReason(), models.ReasonPartlyApplied)
		ok(t, (<-revoked).err)
		applied, err := f.ApplyIdentities(t.Context(), models.Operator(), in)
		ok(t, err)
		done := strings.Count(wire(t, applied), `"unchanged"`)
		hubtest.Refused(t, &cut, models.Unauthenticated, fmt.Sprintf("; %d of the", done))
		equal(t, "created", strings.Count(wire(t, applied), `"created"`), 2100-done)
	})
}

func TestAPageOfTheAuditTrailEndsEarlyWhenItsChangesAreLarge(t *testing.T) {
	t.Parallel()
	f := hubtest.New(t)
	f.AddIdentity("bob")
	const changes = 8
	for n := range changes {
		skills := make([]models.Skill, 4)
		for i := range skills {
			skills[i] = models.Skill{ID: fmt.Sprint(n, i), Examples: slices.Repeat([]string{strings.Repeat("a", 4000)}, 64)}
		}
		f.Configure("bob", models.SettingsPatch{Skills: &skills})
	}
	var sizes []int
	for entries, err := range f.AuditBatches(t.Context(), models.Operator(), models.AuditQuery{Action: models.AuditIdentityChanged}) {
		ok(t, err)
		sizes = append(sizes, len(entries))
	}
	equal(t, "entries on each page", sizes, []int{5, changes - 5})
}
