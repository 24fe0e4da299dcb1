package cli

import (
	"cmp"
	"context"
	"crypto/ed25519"
	"errors"
	"fmt"
	"strings"
	"time"

	"parley/cli/client"
	"parley/cli/steps"
	"parley/models"
	"parley/models/hub"
)

type sendCommand struct {
	Handle    string        `arg:"" help:"The agent that gets the message."`
	Parts     partFlags     `embed:""`
	Metadata  metadataFlags `embed:""`
	Task      string        `placeholder:"ID" help:"Answer or add to this task, instead of starting one."`
	Context   string        `placeholder:"ID" help:"The conversation that the task belongs to."`
	MessageID string        `name:"message-id" placeholder:"ID" help:"The message's id. The same id and content never make a second task. Default: a new one."`
	Step      stepName      `placeholder:"NAME" help:"In a worker's command: send this only once for its task, however often the command runs."`
	SignWith  string        `name:"sign-with" placeholder:"FILE" help:"Sign the message with this private key, from parley keygen."`
	Wait      bool          `help:"Wait until the task ends or asks a question, and print the result."`
	Result    bool          `help:"Print the result if there is one by now, and otherwise exit with 6."`
	Save      saveFlags     `embed:""`
	Confirm   confirmFlags  `embed:""`
	Remote    remoteFlags   `embed:""`
	Output    outputFlags   `embed:""`
}

func (c *sendCommand) Run(ctx context.Context, console Console) error {
	remote, err := c.Remote.clientWithOptionalKey()
	if err != nil {
		return err
	}
	if err := c.check(remote); err != nil {
		return err
	}
	message, unreadable := c.message(ctx, console, remote)
	var task *models.TaskView
	if id := c.stepID(remote, message.Parts); id != "" {
		message.MessageID = id
		if task, err = findStep(ctx, console, remote, id); err != nil {
			return err
		}
	}
	if task == nil {
		if unreadable != nil { // which does not matter for a step that an earlier run has sent
			return unreadable
		}
		if task, err = c.send(ctx, console, remote, message); err != nil {
			return err
		}
	}
	if err := c.checkStepIsOne(message, task); err != nil {
		return err
	}
	if notes := steps.NotesOfThisRun(); notes.Read(task.ID) == steps.None {
		notes.Write(task.ID, steps.Sent)
	}
	return c.report(ctx, console, remote, task, message.MessageID)
}

func (c *sendCommand) check(remote *client.Client) error {
	switch {
	case remote.Key == "" && (c.SignWith != "" || remote.Caller != "" || c.Step != "" || c.Result):
		return errNoKey
	case c.Wait && c.Result:
		return errWaitAndResult
	case c.Save.Folder != "" && !c.Wait && !c.Result:
		return errors.New("--save needs --wait or --result: until then there is nothing to save")
	case c.Result && remote.TaskToken && c.Step == "" && c.MessageID == "":
		return errors.New("--result needs --step here, by which the command's next run finds the task")
	case c.Step != "" && c.MessageID != "":
		return errors.New("--step makes the message's id, so it cannot go with --message-id")
	case c.Step != "" && c.servedTask() == "":
		return errors.New("--step is for a worker's command, which has PARLEY_TASK_ID; elsewhere, name the task with --parent")
	}
	return nil
}

// send confirms, signs and delivers a message.
func (c *sendCommand) send(ctx context.Context, console Console, remote *client.Client, message models.Message) (*models.TaskView, error) {
	key, err := readSigningKey(c.SignWith)
	if err != nil {
		return nil, err
	}
	sender, err := c.sender(ctx, console, remote)
	if err != nil {
		return nil, fmt.Errorf("nothing was sent: %w", err)
	}
	signed := func() (models.Message, error) { return c.sign(message, key, sender) }
	if _, err := signed(); err != nil {
		return nil, fmt.Errorf("nothing was sent: %w", err)
	}
	if !remote.TaskToken {
		if err := c.Confirm.confirm(ctx, console, c.restate(sender, remote, message), "Send it?"); err != nil {
			return nil, err
		}
	}
	task, err := c.deliver(ctx, console, remote, signed)
	if err != nil {
		c.noteUnsent(remote, err)
		return nil, c.explainUnsent(ctx, console, remote, err, message.MessageID)
	}
	return task, nil
}

// report prints the id of the task that was sent, or its result.
func (c *sendCommand) report(ctx context.Context, console Console, remote *client.Client, task *models.TaskView, messageID string) (err error) {
	reply := &taskReply{Task: task}
	switch {
	case c.Result:
		if reply, err = fetchTask(ctx, console, remote, task.ID); err != nil {
			return err
		}
	case !c.Wait:
		if task.Metadata.WaitingFor == models.PartyApproval && task.Metadata.ApprovalURL != "" {
			console.notef("%s", reply.heldNotice())
		}
		return c.Output.print(console, reply, task.ID)
	case remote.Key == "":
		if reply.Task, err = awaitWithoutKey(ctx, console, remote, task); err != nil {
			return fmt.Errorf("%w\nThe message was sent, and its task goes on; wait again with the same command and --message-id %s", err, shellWord(messageID))
		}
	default:
		if reply, err = awaitTask(ctx, console, remote, task.ID); err != nil {
			return fmt.Errorf("%w\nThe message was sent, and its task goes on; wait again with: parley task %s --wait", err, task.ID)
		}
	}
	return printResult(console, c.Output, c.Save, reply)
}

func (c *sendCommand) message(ctx context.Context, console Console, remote *client.Client) (message models.Message, err error) {
	message = models.Message{MessageID: cmp.Or(c.MessageID, newID("msg")), TaskID: c.Task, ContextID: c.Context, Role: models.RoleUser}
	if message.Metadata, err = c.Metadata.read(ctx, console); err != nil {
		return message, err
	}
	message.Parts, err = c.Parts.read(ctx, console, bodyLimit(ctx, remote))
	return message, err
}

func (c *sendCommand) sender(ctx context.Context, console Console, remote *client.Client) (string, error) {
	if remote.Key == "" {
		return models.Anonymous, nil
	}
	var me hub.Me
	if err := call(ctx, console, remote, meRequest, &me); err != nil {
		return "", err
	}
	for flag, given := range map[string]bool{"--wait": c.Wait, "--result": c.Result} {
		if given && !me.Has(models.PermRead) {
			return "", fmt.Errorf("%s needs a key with the permission %s", flag, models.PermRead)
		}
	}
	return actingHandle(&me, remote.Caller)
}

// sign returns the message signed as of now, or as it is without a key.
func (c *sendCommand) sign(message models.Message, key ed25519.PrivateKey, sender string) (models.Message, error) {
	if key == nil {
		return message, nil
	}
	err := message.Sign(key, sender, c.Handle, models.TimeOf(time.Now()))
	return message, err
}

func (c *sendCommand) restate(sender string, remote *client.Client, message models.Message) string {
	intent := "start a task"
	if c.Task != "" {
		intent = "follow up on the task " + c.Task
	}
	metadata := ""
	if c.Metadata != (metadataFlags{Skill: c.Metadata.Skill}) {
		metadata = string(message.Metadata)
	}
	return table(
		[]string{"From", sender},
		[]string{"To", c.Handle + " at " + remote.URL},
		[]string{"Intent", intent},
		[]string{"Skill", c.Metadata.Skill},
		[]string{"Metadata", metadata},
		[]string{"Context", c.Context},
		[]string{"Message id", message.MessageID},
		[]string{"Signed with", c.SignWith},
	) + "\n" + indent("  | ", describeWithMetadata(message.Parts))
}

// describeWithMetadata is describeParts for a person who must see all that is sent.
func describeWithMetadata(parts []models.Part) string {
	lines := make([]string, len(parts))
	for n, part := range parts {
		if lines[n] = describeParts(parts[n : n+1]); part.Metadata != nil {
			lines[n] += "\n[metadata] " + indentJSON(part.Metadata)
		}
	}
	return strings.Join(lines, "\n")
}

// deliver sends the message. With --wait, if the message is held, it waits for the
// decision and sends the same message again to learn the outcome. Each attempt is
// signed anew, since a signature lasts only minutes.
func (c *sendCommand) deliver(ctx context.Context, console Console, remote *client.Client, signed func() (models.Message, error)) (task *models.TaskView, err error) {
	for decided := ""; ; {
		err = retrying(console, attemptsFor(remote)).Do(ctx, func() error {
			message, err := signed()
			if err != nil {
				return err
			}
			task, err = remote.Send(ctx, c.Handle, message)
			return err
		})
		approval := pendingApproval(err)
		if approval == nil || !c.Wait || approval.ID == decided {
			return task, err
		}
		console.notef("%s", describe(err))
		if _, err := remote.AwaitDecision(ctx, retrying(console, 0), approval); err != nil {
			return nil, err
		}
		decided = approval.ID
	}
}

func (c *sendCommand) explainUnsent(ctx context.Context, console Console, remote *client.Client, err error, messageID string) error {
	repeat := "the same command with --message-id " + shellWord(messageID)
	if c.Step != "" {
		repeat = "the same command"
	}
	switch approval := pendingApproval(err); {
	case remote.Key == "" && models.CodeOf(err) == models.Unauthenticated:
		return fmt.Errorf("%s takes no message without a key, so %w", c.Handle, errNoKey)
	case approval != nil && holdsWholeTask(ctx, console, remote, approval.ID):
		return fmt.Errorf("nothing was sent: the task %s itself waits for approval at %s\n"+
			"To change it, cancel it with \"parley cancel %[1]s\" and send it again. To add to it, send this once it is approved", c.Task, approval.URL)
	case approval != nil:
		return exitError{exitHeld, fmt.Errorf("%w\nTo learn the outcome, run %s", err, repeat)}
	case inDoubt(err):
		return fmt.Errorf("%w\nThe message may have arrived. Run %s: that cannot make a second task", err, repeat)
	}
	return c.Metadata.withFlagNames(err)
}

// holdsWholeTask reports whether an approval is that of a new task, and so not of the follow-up that met it.
func holdsWholeTask(ctx context.Context, console Console, remote *client.Client, approvalID string) bool {
	approval, err := remote.Approval(ctx, retrying(console, callAttempts), approvalID, 0)
	return err == nil && approval.Write == models.WriteSend
}

// shellWord quotes text, where it needs it, for a command that a person will paste.
func shellWord(text string) string {
	if strings.Trim(text, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_.@:/") == "" {
		return text
	}
	return "'" + strings.ReplaceAll(text, "'", `'\''`) + "'"
}
