package api

import (
	"net/http"

	"parley/models"
)

type scheduleReply struct {
	Schedule *models.Schedule `json:"schedule"`
}

type schedulesReply struct {
	Schedules     []*models.Schedule `json:"schedules"`
	NextPageToken string             `json:"nextPageToken"`
}

func listSchedules(c *call) error {
	paging := c.query.Paging()
	if err := c.query.Err(); err != nil {
		return err
	}
	page, err := c.hub.Schedules(c.ctx, c.actor, paging)
	return c.reply(http.StatusOK, schedulesReply{page.Items, page.NextPageToken}, err)
}

func createSchedule(c *call) error {
	var in models.ScheduleInput
	if err := c.decode("schedule-create", &in); err != nil {
		return err
	}
	schedule, err := c.hub.AddSchedule(c.ctx, c.actor, in)
	return c.reply(http.StatusCreated, scheduleReply{schedule}, err)
}

func getSchedule(c *call) error {
	history, err := c.hub.Schedule(c.ctx, c.actor, c.param("id"))
	return c.reply(http.StatusOK, history, err)
}

func updateSchedule(c *call) error {
	var patch models.SchedulePatch
	if err := c.decode("schedule-update", &patch); err != nil {
		return err
	}
	schedule, err := c.hub.UpdateSchedule(c.ctx, c.actor, c.param("id"), patch)
	return c.reply(http.StatusOK, scheduleReply{schedule}, err)
}

func deleteSchedule(c *call) error {
	if err := c.hub.RemoveSchedule(c.ctx, c.actor, c.param("id")); err != nil {
		return err
	}
	c.w.WriteHeader(http.StatusNoContent)
	return nil
}
