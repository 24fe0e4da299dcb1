package mcptools

import (
	"testing"

	"parley/models"
)

func TestAModelAsksAndAnswersAQuestionWithAShape(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	alice, bob := w.connect(owning("alice")), w.connect(owning("bob"))
	id := alice.call("send_a2a_message", `{"handle":"bob","messageId":"m","parts":[{"text":"Paint it."}],"waitSeconds":0}`).ok().Task.ID
	bob.call("update_a2a_task", `{"taskId":%q,"state":"TASK_STATE_INPUT_REQUIRED",
		"message":{"parts":[{"text":"Which colour?"}],"metadata":{"parley/answerSchema":{"enum":["red","blue"]}}}}`, id).ok()
	alice.call("get_a2a_task", `{"taskId":%q}`, id).ok("fits the JSON Schema", `"parley/answerSchema":{"enum":["red","blue"]}`)
	const answer = `{"handle":"bob","taskId":%q,"messageId":"a","parts":[{"text":%q}],"waitSeconds":0}`
	alice.call("send_a2a_message", answer, id, "green").refused(models.InvalidInput, "answer with one of: red, blue")
	alice.call("send_a2a_message", answer, id, "Red").ok(`"parley/answer":"red"`)
}
