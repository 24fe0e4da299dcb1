package contracts

// Expected is what a schema expects at one place. It serves readers of formats
// in which a value's spelling does not give its type, such as YAML.
type Expected struct {
	shape *shape
	// unknown marks a member that the schema refuses, and all that is in it.
	unknown bool
}

// Expect returns what the named schema expects of a whole document.
func Expect(name string) (Expected, error) {
	c, err := lookUp(name)
	return Expected{shape: c.shape}, err
}

// At returns what is expected of an object's member, or of an array's items.
func (e Expected) At(token string) Expected {
	return Expected{e.shape.at([]string{token}), e.unknown || e.shape.closed && e.shape.fields[token] == nil}
}

// Open reports whether the value is the sender's own, of any type.
func (e Expected) Open() bool { return !e.unknown && len(e.shape.types)+len(e.shape.enum) == 0 }

// Takes reports whether the schema names a JSON type, such as "boolean", for this place.
func (e Expected) Takes(jsonType string) bool {
	return e.shape.takes(jsonType) || jsonType == "string" && len(e.shape.enum) > 0
}
