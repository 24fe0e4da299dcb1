package contracts

import (
	"fmt"
	"strings"

	"github.com/santhosh-tekuri/jsonschema/v6"
	"github.com/santhosh-tekuri/jsonschema/v6/kind"

	"parley/models"
)

type validationError = jsonschema.ValidationError

const outOfRange = "is out of range"

// explain puts the validator's findings in plain words, using what the contract's shape knows.
func explain(invalid *validationError, root *shape) []models.Fault {
	return models.SchemaFaults(invalid, func(e *validationError) string {
		switch k := e.ErrorKind.(type) {
		case *kind.OneOf:
			if choices := root.at(e.InstanceLocation).choices; len(choices) > 0 {
				return "needs exactly one of " + strings.Join(choices, ", ")
			}
		case *kind.Enum:
			var names []string
			for _, want := range k.Want {
				if name := fmt.Sprint(want); !isUnspecified(name) {
					names = append(names, name)
				}
			}
			return "must be one of " + strings.Join(names, ", ")
		}
		return ""
	})
}
