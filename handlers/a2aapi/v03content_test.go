package a2aapi

import (
	"context"
	"fmt"
	"math/rand/v2"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/go-chi/chi/v5"
	"github.com/go-json-experiment/json"

	"parley/contracts"
	"parley/handlers"
	"parley/models"
	"parley/models/hub"
	"parley/models/hub/hubtest"
)

// thereAndBack sends parameters of 0.3 through the translation to an operation that only echoes the message.
func thereAndBack(params string) (messageV03, error) {
	echo := checked("a2a-send-message", func(_ context.Context, _ call, request sendMessageRequest) (sendMessageResponse, error) {
		return sendMessageResponse{&models.TaskView{History: []models.Message{request.Message}}}, nil
	})
	answer, err := methodsV03["message/send"].translate(echo)(context.Background(), call{}, []byte(params))
	if err != nil {
		return messageV03{}, err
	}
	return answer.(taskV03).History[0], nil
}

// randomMessage writes a message of 0.3 with its fields in the hub's order.
func randomMessage(r *rand.Rand) string {
	pick := func(choices ...string) string { return choices[r.IntN(len(choices))] }
	text := func() string { return pick(`"a"`, `"é <&> 😀"`, `"\"\\\n"`, `"value"`) }
	var value func(depth int) string
	value = func(depth int) string {
		if depth == 0 {
			return pick("null", "true", "9007199254740993", "1.10", "-0", "1e400", "[]", "{}", text())
		}
		return pick(value(0), "["+value(depth-1)+"]", `{"z":`+value(depth-1)+`,"a_b":`+value(0)+"}", `{"value":`+value(depth-1)+"}")
	}
	maybe := func(name, value string) string { return pick("", `,"`+name+`":`+value) }
	metadata := func() string {
		flag := `"data_part_compat":` + pick("true", "true", "false", `"true"`)
		return maybe("metadata", pick("{}", `{"k":`+value(2)+"}", "{"+flag+"}", `{"z":`+value(1)+`,"a":1,`+flag+"}"))
	}
	parts := make([]string, 1+r.IntN(4))
	for n := range parts {
		file := pick(`"bytes":""`, `"bytes":"+/8="`, `"uri":"https://example.com/?a&b"`) + maybe("name", text()) + maybe("mimeType", `"image/png"`)
		data := pick("{}", `{"value":`+value(2)+"}", `{"value":`+value(0)+`,"more":1}`)
		parts[n] = `{"kind":` + pick(`"text","text":`+pick(`""`, text()), `"file","file":{`+file+"}", `"data","data":`+data) + metadata() + "}"
	}
	return `{"kind":"message","messageId":` + text() + maybe("contextId", text()) + maybe("taskId", text()) + metadata() +
		maybe("extensions", "["+text()+"]") + maybe("referenceTaskIds", "["+text()+"]") + `,"role":"user","parts":[` + strings.Join(parts, ",") + "]}"
}

func TestV03ToV1AndBackLosesNothing(t *testing.T) {
	t.Parallel()
	r := rand.New(rand.NewPCG(0, 3))
	for range 1000 {
		sent := randomMessage(r)
		back, err := thereAndBack(`{"message":` + sent + "}")
		if got, _ := json.Marshal(back); err != nil || string(got) != sent {
			t.Fatalf("sent %s\ngot  %s (%v)", sent, got, err)
		}
	}
}

// What the translation accepts comes back as valid 0.3, and as the same message when sent again.
func FuzzV03Translation(f *testing.F) {
	r := rand.New(rand.NewPCG(0, 3))
	for range 20 {
		f.Add(`{"message":` + randomMessage(r) + `,"configuration":{"pushNotificationConfig":{"url":"u","authentication":{"schemes":["Bearer"]}}}}`)
	}
	f.Fuzz(func(t *testing.T, params string) {
		first, err := thereAndBack(params)
		if err != nil {
			if models.CodeOf(err) == models.Internal {
				t.Fatal(err)
			}
			return
		}
		text, _ := json.Marshal(first)
		if err := contracts.Decode("a2a-v03-message", text, new(messageV03), contracts.Options{}); err != nil {
			t.Fatalf("%s: %v", text, err)
		}
		if second, err := thereAndBack(fmt.Sprintf(`{"message":%s}`, text)); err != nil || models.Digest(second) != models.Digest(first) {
			t.Fatalf("%s became %+v (%v)", text, second, err)
		}
	})
}

// Whatever a query or a body holds, HTTP+JSON answers with JSON and never with INTERNAL.
func FuzzHTTPJSONRequests(f *testing.F) {
	for n := range restRoutes {
		f.Add(uint8(n), "", `{"id":"x","task_id":null,"metadata":{"cancelTree":true}}`)
		f.Add(uint8(n), "pageSize=1&status=working&includeArtifacts=true&pageToken=%ff", "[")
	}
	world := hubtest.New(f, func(o *hub.Options) { o.Limits.AddressRate = 0 })
	world.AddAgent("bob")
	router := chi.NewRouter()
	Mount(router, handlers.NewGate(world.Hub, world.Options().Log))
	f.Fuzz(func(t *testing.T, route uint8, query, body string) {
		to := restRoutes[int(route)%len(restRoutes)]
		path := strings.NewReplacer("{id}", "x", "{taskId}", "x").Replace(to.path)
		request, answer := httptest.NewRequestWithContext(t.Context(), to.method, "/a2a/bob"+path, strings.NewReader(body)), httptest.NewRecorder()
		request.URL.RawQuery = query
		router.ServeHTTP(answer, request)
		if answer.Code >= http.StatusInternalServerError || !models.JSON(answer.Body.Bytes()).IsValid() {
			t.Fatalf("%d %s", answer.Code, answer.Body)
		}
	})
}
