package mail

import (
	"bytes"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"net"
	"slices"
	"strings"
	"time"

	"github.com/emersion/go-msgauth/dkim"
	"golang.org/x/net/publicsuffix"

	"parley/models"
)

const (
	maxSignatures = 8
	dnsTimeout    = 10 * time.Second
)

// Resolver looks up DKIM keys. Names end in a dot. *net.Resolver is one.
type Resolver interface {
	LookupTXT(ctx context.Context, name string) ([]string, error)
}

// singleFields decide what the worker reads. A signature covers the last of a
// repeated field and a reader takes the first, so a repeat undoes the proof.
var singleFields = []string{"Subject", "Message-Id", "In-Reply-To", "References", "Content-Type", "Content-Transfer-Encoding"}

// verify says whether the From domain signed the mail. It fails only when DNS could not say.
func verify(ctx context.Context, resolver Resolver, h *head, raw []byte) (models.DKIM, error) {
	if len(h.Header["Dkim-Signature"]) == 0 {
		return models.DKIM{Reason: "the mail has no DKIM signature"}, nil
	}
	for _, name := range singleFields {
		if len(h.Header[name]) > 1 {
			return models.DKIM{Reason: "the mail has more than one " + name + " header"}, nil
		}
	}
	ctx, cancel := context.WithTimeout(ctx, dnsTimeout)
	defer cancel()
	_, domain, _ := strings.Cut(h.from, "@")
	signatures, err := dkim.VerifyWithOptions(bytes.NewReader(raw), &dkim.VerifyOptions{
		MaxVerifications: maxSignatures,
		LookupTXT:        func(name string) ([]string, error) { return lookUpKey(ctx, resolver, name, domain) },
	})
	if err != nil && !errors.Is(err, dkim.ErrTooManySignatures) {
		return models.DKIM{Reason: "the mail's signature cannot be read"}, nil //nolint:nilerr // a broken signature is a result
	}
	return evaluateSignatures(signatures, domain, h, raw)
}

func evaluateSignatures(signatures []*dkim.Verification, domain string, h *head, raw []byte) (models.DKIM, error) {
	result, undecided := models.DKIM{Reason: "no signature is from " + domain + ", the domain in From"}, false
	var proof models.DKIM
	for _, signature := range signatures {
		leavesOut := func(field string) bool { return h.Get(field) != "" && !covers(signature, field) }
		switch {
		case !aligned(signature.Domain, domain):
		case dkim.IsTempFail(signature.Err):
			undecided = true
		case signature.Err != nil: // the library also refuses a signature that leaves out From, or part of the body
			result.Reason = "the signature is not valid: " + strings.Map(printable, models.Shorten(strings.TrimPrefix(signature.Err.Error(), "dkim: "), 120))
		case leavesOut("Subject"):
			result.Reason = "the signature does not cover the subject"
		default:
			if !proof.Verified {
				proof = models.DKIM{Verified: true, Domain: strings.ToLower(signature.Domain), ThreadUnsigned: leavesOut("In-Reply-To") || leavesOut("References")}
			}
			// Every signature counts here, since whoever passes the mail on can remove the stronger ones.
			if proof.Fingerprint == "" && !covers(signature, "Message-Id") {
				proof.Fingerprint = fingerprint(signature, h, raw)
			}
		}
	}
	if proof.Verified {
		return proof, nil
	}
	if undecided {
		return result, models.Errorf(models.Unavailable, "DNS did not answer for the DKIM key of %s; try again later", domain)
	}
	return result, nil
}

func covers(signature *dkim.Verification, field string) bool {
	return slices.ContainsFunc(signature.HeaderKeys, func(name string) bool { return strings.EqualFold(name, field) })
}

// fingerprint hashes what a signature covers of the mail's subject, date, thread and body.
// It leaves out white space, most of which can change under a valid signature.
func fingerprint(signature *dkim.Verification, h *head, raw []byte) string {
	hash := sha256.New()
	add := func(text []byte) {
		for word := range bytes.FieldsSeq(text) {
			hash.Write(word)
		}
		hash.Write([]byte{'\n'})
	}
	for _, field := range []string{"Subject", "Date", "In-Reply-To"} {
		if values := h.Header[field]; len(values) > 0 && covers(signature, field) {
			add([]byte(field + values[len(values)-1])) // the last is the one that is signed
		}
	}
	if !covers(signature, "Date") { // the same words on another day are another mail
		add([]byte(signature.Time.UTC().String()))
	}
	if end := headerEnd.FindIndex(raw); end != nil {
		add(raw[end[1]:])
	}
	return hex.EncodeToString(hash.Sum(nil))
}

var errNoKey = errors.New("DNS has none")

// lookUpKey asks only for keys that could count, and keeps the resolver's own words, which name servers, out of the result.
func lookUpKey(ctx context.Context, resolver Resolver, name, domain string) ([]string, error) {
	if _, signer, _ := strings.Cut(name, "._domainkey."); !aligned(signer, domain) {
		return nil, errNoKey
	}
	records, err := resolver.LookupTXT(ctx, name+".")
	if missing, ok := errors.AsType[*net.DNSError](err); ok && missing.IsNotFound {
		return nil, errNoKey
	}
	if err != nil {
		return nil, &net.DNSError{IsTemporary: true}
	}
	return records, nil
}

// aligned is DMARC's relaxed alignment: both domains belong to one organisation, by the public suffix list.
func aligned(signer, domain string) bool {
	signer = strings.ToLower(signer)
	theirs, err := publicsuffix.EffectiveTLDPlusOne(signer)
	ours, _ := publicsuffix.EffectiveTLDPlusOne(domain)
	return signer == domain || err == nil && theirs == ours
}
