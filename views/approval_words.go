package views

import "parley/models"

// askTitle says in a few words who would do what to whom.
func askTitle(a models.Ask) string {
	switch a.Write {
	case models.WriteSend:
		return "New task from " + a.Sender + " to " + a.Target
	case models.WriteFollowUp:
		return "Follow-up from " + a.Sender + " to " + a.Target
	case models.WriteUpdate:
		return "Update from " + a.Sender + " to " + a.Target
	case models.WriteCancelTree:
		return "Cancellation of a whole tree from " + a.Sender + " to " + a.Target
	case models.WriteCancel:
		return "Cancellation from " + a.Sender + " to " + a.Target
	case models.WriteAction:
		return a.Sender + " asks to act"
	case models.WriteRules:
		return "Change to the rules of " + a.Target
	case models.WriteBudget:
		return a.Sender + " has used up a budget"
	case models.WriteSettings:
	}
	return "Change to the settings of " + a.Target
}

func holdReason(a models.Ask) string {
	switch a.Hold {
	case models.HeldBySender:
		return a.Sender + " uses a supervised key"
	case models.HeldByRecipient:
		if models.MailAddressOf(a.Sender) != "" {
			return "The mail is not verified, or " + a.Target + " has each incoming message approved"
		}
		return a.Target + " has each incoming message approved"
	}
	return "This change needs an admin's confirmation"
}
