package models

import "strings"

// ParseHandle checks a handle, or a mail address at the hub's own domain, and
// returns the handle. It never guesses or corrects. A fault is reported at pointer.
func ParseHandle(pointer, text, mailDomain string) (string, error) {
	handle := text
	if local, domain, isAddress := strings.Cut(text, "@"); isAddress {
		if !strings.EqualFold(domain, mailDomain) {
			return "", Invalid(pointer, "%s is not an address at this hub, whose addresses end in @%s", Quote(text), mailDomain)
		}
		handle = local
	}
	if why := handleFault(handle); why != "" {
		return "", Invalid(pointer, "%s is not a handle: %s", Quote(text), why)
	}
	return handle, nil
}

// ParseSide is ParseHandle for either side of a task: it also takes Anonymous and a MailRequester.
func ParseSide(pointer, text, mailDomain string) (string, error) {
	switch address := MailAddressOf(text); {
	case text == Anonymous:
		return text, nil
	case address != "":
		address, err := ParseMailAddress(pointer, address)
		return MailRequester(address), err
	}
	return ParseHandle(pointer, text, mailDomain)
}

func handleFault(handle string) string {
	for _, r := range handle {
		switch {
		case r >= 'a' && r <= 'z', r >= '0' && r <= '9', r == '-', r == '_':
		case r >= 'A' && r <= 'Z':
			return "handles are lowercase, and are never corrected"
		default:
			return "it contains " + Quote(string(r)) + ", and handles have only a-z, 0-9, - and _"
		}
	}
	if len(handle) < 3 || len(handle) > 48 {
		return "handles have 3 to 48 characters"
	}
	if strings.Trim(handle, "-_") != handle {
		return "handles start and end with a letter or digit"
	}
	return ""
}
