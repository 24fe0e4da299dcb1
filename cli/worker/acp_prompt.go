package worker

import (
	"cmp"
	"context"
	"encoding/base64"
	"errors"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/coder/acp-go-sdk"

	"parley/models"
)

// The bounds on what a prompt repeats of a conversation: its latest tasks, and the characters of each.
const (
	maxEarlierTasks = 20
	maxEarlierText  = 20_000
)

// maxInlineText is the size of the largest text file that goes into a prompt. The agent can read a larger one from disk.
const maxInlineText = 256 << 10

// prompt returns all that the session lacks: earlier tasks of its conversation, and then this task's messages.
func (r *agentRunner) prompt(ctx context.Context, s *session) (blocks []acp.ContentBlock, err error) {
	task := r.job.task
	earlier, err := r.tasksNotGiven(ctx, s)
	if err != nil {
		return nil, err
	}
	for _, other := range earlier {
		text, err := models.Prompt("For your memory: an earlier task of this conversation, in which you were the worker. Do not do it again.", other)
		if err != nil {
			return nil, err
		}
		blocks = append(blocks, acp.TextBlock(shortenMiddle(text, maxEarlierText)))
		s.record.Given[other.ID] = len(requesterMessages(other.History))
	}

	start, end := unansweredRange(task.History)
	given, next := s.record.Given[task.ID], 0
	if asked := requesterMessages(task.History); given > 0 {
		next = asked[min(given, len(asked))-1] + 1
	}
	if r.turn == nil && !r.woken(s) { // an earlier attempt's answer is lost, even if the session has had its messages
		next = min(next, start)
		if r.job.startedBefore() {
			blocks = append(blocks, acp.TextBlock("An earlier attempt at this task was interrupted, and its answer is lost. Check what is done already before you repeat anything.\n\n"))
		}
	}
	if given == 0 {
		for _, artifact := range task.Artifacts {
			blocks = append(blocks, acp.TextBlock(shortenMiddle(models.Fence("What you answered earlier in this task", models.TextOf(artifact.Parts, "")), maxEarlierText)))
		}
	}
	for _, message := range task.History[min(next, end):end] {
		if message.Role != models.RoleUser {
			blocks = append(blocks, acp.TextBlock(models.Fence("What the requester was told or asked in your name", models.TextOf(message.Parts, "\n"))))
			continue
		}
		for _, part := range message.Parts {
			more, err := r.blocksOf(s, part)
			if err != nil {
				r.job.log.Error("cannot save an attached file", "because", err)
				return nil, errors.New("an attached file could not be saved; the worker's log says why")
			}
			blocks = append(blocks, more...)
		}
	}
	if !r.job.Delegate {
		return blocks, nil
	}
	news, err := r.delegationPrompt(ctx, s)
	if news != "" {
		blocks = append(blocks, acp.TextBlock(news))
	}
	return blocks, err
}

// requesterMessages returns the positions of the requester's messages.
func requesterMessages(history []models.Message) (positions []int) {
	for n, message := range history {
		if message.Role == models.RoleUser {
			positions = append(positions, n)
		}
	}
	return positions
}

// shortenMiddle leaves out the middle of a long fenced text, so that a task's request and the end of its answer both stay.
func shortenMiddle(text string, limit int) string {
	if len(text) <= limit {
		return text
	}
	return strings.ToValidUTF8(text[:limit/2]+"\n| […]\n| "+text[len(text)-limit/2:], "")
}

// tasksNotGiven returns the conversation's tasks that this session has not had, oldest
// first: all of them in a new session, and otherwise those that another worker did.
func (r *agentRunner) tasksNotGiven(ctx context.Context, s *session) (tasks []*models.TaskView, err error) {
	ids, err := r.job.earlierTasks(ctx, maxEarlierTasks)
	if err != nil {
		return nil, err
	}
	ids = slices.DeleteFunc(ids, func(id string) bool { return s.record.Given[id] > 0 })
	err = r.job.readEarlierTasks(ctx, ids, func(task *models.TaskView) error {
		tasks = append(tasks, task)
		return nil
	})
	return tasks, err
}

// blocksOf returns a requester's part as the agent gets it. An address goes as text, since agents open a link to a local file without asking.
func (r *agentRunner) blocksOf(s *session, part models.Part) ([]acp.ContentBlock, error) {
	if part.Raw == nil {
		return []acp.ContentBlock{acp.TextBlock(notACommand(string(contentOf(part))))}, nil
	}
	name := safeFilename(part.Filename)
	path := filepath.Join(r.store.folder(s.conversation), models.Hash([]byte(part.Raw))[:12], name)
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return nil, err
	}
	if err := os.WriteFile(path, part.Raw, 0o600); err != nil {
		return nil, err
	}
	blocks := []acp.ContentBlock{acp.TextBlock("\nAn attached file is saved at " + path + "\n")}
	address := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/")}
	switch takes := s.agent.AgentCapabilities.PromptCapabilities; {
	case takes.Image && part.ImageType() != "":
		return append(blocks, acp.ImageBlock(base64.StdEncoding.EncodeToString(part.Raw), part.ImageType())), nil
	case !isText(part.Raw): // opencode would pass a linked archive to its model, which refuses the whole prompt
		return blocks, nil
	case takes.EmbeddedContext && len(part.Raw) <= maxInlineText:
		contents := &acp.TextResourceContents{Uri: address.String(), Text: string(part.Raw)}
		return append(blocks, acp.ResourceBlock(acp.EmbeddedResourceResource{TextResourceContents: contents})), nil
	}
	return append(blocks, acp.ResourceLinkBlock(name, address.String())), nil
}

// notACommand keeps a requester's text from being taken for one of the agent's own
// commands, such as "/extensions install", which run without a permission request.
func notACommand(text string) string {
	if commandStart.MatchString(text) {
		return "The requester writes: " + text
	}
	return text
}

var (
	commandStart      = regexp.MustCompile(`^[\s\pZ\pC]*[/$!]`)
	unsafeInFilenames = regexp.MustCompile(`[^A-Za-z0-9._-]+`)
)

// safeFilename returns the end of a file's name, in characters that mean nothing to a path or a shell.
func safeFilename(name string) string {
	name = unsafeInFilenames.ReplaceAllString(name[strings.LastIndexAny(name, `/\`)+1:], "_")
	return cmp.Or(strings.TrimLeft(name[max(0, len(name)-100):], ".-"), "file")
}
