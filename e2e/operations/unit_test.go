package operations_test

import (
	"os"
	"regexp"
	"testing"
)

// systemd ignores a setting in the wrong section.
func TestTheUnitMayListenOnPort25AndNeverStopsRestarting(t *testing.T) {
	unit, err := os.ReadFile("../../deploy/parley.service")
	if err != nil {
		t.Fatal(err)
	}
	for setting, section := range map[string]string{
		"StartLimitIntervalSec=0": "Unit", "RestartSec=2": "Service", "AmbientCapabilities=CAP_NET_BIND_SERVICE": "Service",
	} {
		if !regexp.MustCompile(`\[` + section + `\][^\[]*\n` + setting + `\n`).Match(unit) {
			t.Errorf("[%s] lacks %s", section, setting)
		}
	}
}
