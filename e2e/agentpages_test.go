package e2e

import (
	"strings"
	"testing"

	"parley/e2e/harness"
	"parley/models"
)

func TestBrowseAgentsAndWatchTheOverview(t *testing.T) {
	t.Parallel()
	h := harness.Start(t)
	planner, weather := h.Agent("planner"), h.Agent("weather")
	const example = "Rain & wind + 50% <b>hail</b>?\n#today"
	h.Configure("weather", models.SettingsPatch{
		PubliclyDiscoverable: new(true),
		Skills:               &[]models.Skill{{ID: "fore cast", Description: "Predicts rain.", Tags: []string{"R&D"}, Examples: []string{example}}},
	})
	b := h.AdminBrowser()

	b.WaitLive()
	b.WaitText("Get started")
	planner.Send("weather", harness.Text("Will it snow?"))
	b.WaitText("Will it snow?")
	b.Wait(`/Submitted\s+1/.test(document.querySelector(".stat-grid").innerText)`)

	const onlyWeather = `document.querySelector("#agent-weather") && !document.querySelector("#agent-planner")`
	b.ClickText("Agents")
	b.Wait(`document.querySelector("#agent-planner")`)
	b.ClickText("R&D")
	b.Wait(onlyWeather)
	b.Fill("[name=q]", "planner")
	b.Press("\r")
	b.WaitText("No agent matches")
	b.Go(h.URL + "/agents?q=PREDICTS+rain")
	b.Wait(onlyWeather)

	b.Click("#agent-weather h2 a")
	for _, text := range []string{h.URL + "/a2a/weather/", "weather@localhost", "1 task waiting", "No worker has asked"} {
		b.WaitText(text)
	}
	b.ClickText("Raw JSON")
	b.WaitLive()
	weather.Claim()
	b.WaitText("Worker online")
	b.WaitText("0 tasks waiting")
	b.WaitText(`"supportedInterfaces"`) // still open

	b.Click(`a[href*="text="]`)
	b.WaitURL("/compose")
	wantField(t, b, "[name=skill]", "fore cast")
	wantField(t, b, "textarea", example)

	b.Go(h.URL + "/directory")
	b.Wait(onlyWeather)

	visitor := h.Client("")
	visitor.Do("GET", "/agents/planner", nil).Want(303)
	visitor.Do("GET", "/directory?q=planner", nil).Want(200, "No agent matches")
	if page := visitor.Do("GET", "/directory", nil).Want(200, "weather").Body; strings.Contains(page, "planner") || strings.Contains(page, "Worker online") {
		t.Error("the public directory shows a private agent, or a worker's presence")
	}
	h.AddIdentity("bystander")
	viewer := pageSession(h, models.Viewer, "bystander")
	viewer.Do("GET", "/", nil).Want(200, "No tasks yet")
	if page := viewer.Do("GET", "/agents/weather", nil).Want(200).Body; strings.Contains(page, "/compose?") {
		t.Error("a viewer is offered to send a task")
	}
	viewer.Do("GET", "/agents/wether", nil).Want(404, "never guessed")
}
