package models

import (
	"maps"
	"slices"
	"strings"

	"github.com/go-json-experiment/json"
)

// This file makes another program's content fit the hub's checks. It keeps
// the content itself, and mends or drops whatever only describes it.

// WithoutFlaws returns the part in a form that the hub takes. An address or data that it would refuse becomes text.
func (p Part) WithoutFlaws(limits Limits) Part {
	if p.URL != "" && (Part{URL: p.URL}).check(limits) != nil {
		p.Text, p.URL, p.MediaType = new(p.URL), "", ""
	}
	if p.Data != nil && CheckJSON("", p.Data, limits.JSONDepth) != nil {
		p.Text, p.Data, p.MediaType = new(string(p.Data)), nil, "application/json"
	}
	if essence(p.MediaType) == "" || CheckLine("", p.MediaType, 255) != nil {
		p.MediaType = ""
	}
	p.Filename, p.Metadata = lineWithoutFlaws(p.Filename, 1024), metadataWithoutFlaws(p.Metadata, limits)
	return p
}

// WithoutFlaws returns the artifact with an id, a name, a description, metadata and extensions that the hub takes. Its parts stay as they are.
func (a Artifact) WithoutFlaws(limits Limits) Artifact {
	if CheckLine("", a.ArtifactID, maxIDLength/2) != nil { // the other half is room for a prefix
		a.ArtifactID = Hash(a.ArtifactID)
	}
	a.Name, a.Description = lineWithoutFlaws(a.Name, 1024), Shorten(strings.ReplaceAll(a.Description, "\x00", ""), 4000)
	a.Metadata, a.Extensions = metadataWithoutFlaws(a.Metadata, limits), extensionsWithoutFlaws(a.Extensions)
	return a
}

// WithoutFlaws returns the message with metadata and extensions that the hub takes from a worker. Its parts stay as they are.
func (m Message) WithoutFlaws(limits Limits) Message {
	metadata, _ := members("", m.Metadata, limits.JSONDepth) // a flawed value has none
	maps.DeleteFunc(metadata, func(key string, _ JSON) bool { return strings.HasPrefix(key, reservedPrefix) })
	if m.Metadata = nil; len(metadata) > 0 {
		m.Metadata, _ = json.Marshal(metadata, json.Deterministic(true)) // it was just read from JSON
	}
	m.Extensions = extensionsWithoutFlaws(m.Extensions)
	return m
}

func lineWithoutFlaws(text string, limit int) string {
	if CheckLine("", text, limit) != nil {
		return oneLine(text, limit)
	}
	return text
}

func metadataWithoutFlaws(metadata JSON, limits Limits) JSON {
	if _, err := members("", metadata, limits.JSONDepth); err != nil {
		return nil
	}
	return metadata
}

func extensionsWithoutFlaws(extensions []string) []string {
	kept := slices.DeleteFunc(slices.Clone(extensions), func(uri string) bool { return checkList("", []string{uri}, 2048, CheckLine) != nil })
	return kept[:min(len(kept), maxListItems)]
}
