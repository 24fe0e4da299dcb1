package a2aapi

import (
	"slices"
	"strconv"
	"strings"

	"parley/models"
)

const detailType = "type.googleapis.com/google.rpc."

// a2aReasons are the errors that the specification names.
var a2aReasons = []models.Reason{
	models.ReasonTaskNotFound, models.ReasonTaskNotCancelable, models.ReasonPushNotSupported,
	models.ReasonUnsupported, models.ReasonContentNotSupported, models.ReasonVersionNotSupported,
}

type errorInfo struct {
	Type     string        `json:"@type"`
	Reason   string        `json:"reason"`
	Domain   string        `json:"domain"`
	Metadata errorMetadata `json:"metadata,omitzero"`
}

type errorMetadata struct {
	// Code repeats the reason, since the official Go client shows only metadata.
	Code      models.Code `json:"code"`
	RequestID string      `json:"requestId"`
	// Reason narrows the code, as in the JSON API.
	Reason  models.Reason `json:"reason,omitzero"`
	Choices string        `json:"choices,omitzero"`
	// The approval that the write waits for, or that refused it.
	ApprovalID     string                `json:"approvalId,omitzero"`
	ApprovalStatus models.ApprovalStatus `json:"approvalStatus,omitzero"`
	ApprovalURL    string                `json:"approvalUrl,omitzero"`
}

type badRequest struct {
	Type            string           `json:"@type"`
	FieldViolations []fieldViolation `json:"fieldViolations"`
}

type fieldViolation struct {
	Field       string `json:"field"`
	Description string `json:"description"`
}

type retryInfo struct {
	Type       string `json:"@type"`
	RetryDelay string `json:"retryDelay"`
}

// reasonOf returns the A2A reason of an error. To A2A, writing to a finished task is an unsupported operation.
func reasonOf(e *models.Error) models.Reason {
	if e.Reason == "" && e.Code == models.TaskFinished {
		return models.ReasonUnsupported
	}
	if e.Reason == reasonBodyType {
		return models.ReasonContentNotSupported
	}
	return e.Reason
}

// errorDetails describes an error in google.rpc's types, as every binding of A2A does.
func errorDetails(e *models.Error, requestID string) []any {
	var details []any
	if reason := reasonOf(e); slices.Contains(a2aReasons, reason) {
		details = append(details, errorInfo{Type: detailType + "ErrorInfo", Reason: string(reason), Domain: "a2a-protocol.org"})
	}
	metadata := errorMetadata{Code: e.Code, RequestID: requestID, Reason: e.SentReason(), Choices: strings.Join(e.Choices, ",")}
	if a := e.Approval; a != nil {
		metadata.ApprovalID, metadata.ApprovalStatus, metadata.ApprovalURL = a.ID, a.Status, a.URL
	}
	details = append(details, errorInfo{Type: detailType + "ErrorInfo", Reason: string(e.Code), Domain: "parley", Metadata: metadata})
	if len(e.Faults) > 0 {
		violations := make([]fieldViolation, len(e.Faults))
		for n, fault := range e.Faults {
			violations[n] = fieldViolation{fault.Pointer, fault.Detail}
		}
		details = append(details, badRequest{detailType + "BadRequest", violations})
	}
	if e.RetryAfter > 0 {
		details = append(details, retryInfo{detailType + "RetryInfo", strconv.FormatFloat(e.RetryAfter.Seconds(), 'f', 3, 64) + "s"})
	}
	return details
}
