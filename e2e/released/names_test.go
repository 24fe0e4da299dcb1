package released_test

import (
	"fmt"
	"go/constant"
	"go/importer"
	"go/token"
	"go/types"
	"io"
	"iter"
	"os"
	"os/exec"
	"runtime/debug"
	"slices"
	"strings"
	"testing"
)

// An alias, or a field or method promoted from an embedded type, may provide a name.
// Struct tags and the names of parameters may change.
func TestReleasedGoNamesRemain(t *testing.T) {
	t.Parallel()
	goNames(t, linesOf("names.txt")).wantAll(t, "names.txt")
}

// loadPackages returns the packages that a program outside the module may import, without e2e.
func loadPackages(t *testing.T) (packages []*types.Package) {
	list := exec.CommandContext(t.Context(), "go", "list", "-export", "-f", "{{.ImportPath}}\t{{.Export}}\t{{.Dir}}")
	if info, ok := debug.ReadBuildInfo(); ok && slices.Contains(info.Settings, debug.BuildSetting{Key: "-race", Value: "true"}) {
		list.Args = append(list.Args, "-race") // reuses what was compiled for this test
	}
	list.Args = append(list.Args, "./cli/...", "./contracts/...", "./handlers/...", "./models/...", "./static/...", "./views/...", "./web/...")
	list.Dir, list.Stderr = "../..", t.Output()
	exports := map[string]string{}
	compiled := importer.ForCompiler(token.NewFileSet(), "gc", func(path string) (io.ReadCloser, error) { return os.Open(exports[path]) })
	for line := range strings.Lines(string(must(list.Output()))) {
		fields := strings.Split(strings.TrimSpace(line), "\t")
		must(os.ReadDir(fields[2])) // go test then drops its cached result when a file there changes
		if path := fields[0]; fields[1] != "" && !strings.Contains(path+"/", "/internal/") {
			exports[path] = fields[1]
			packages = append(packages, must(compiled.Import(path)))
		}
	}
	return packages
}

func qualified(object types.Object) string {
	return strings.TrimPrefix(object.Pkg().Path(), "parley/") + "." + object.Name()
}

// goNames lists every exported name with its type. A type is written by the name that it has among the released lines.
func goNames(t *testing.T, released []string) offered {
	var objects []types.Object
	for _, p := range loadPackages(t) {
		for _, name := range p.Scope().Names() {
			if token.IsExported(name) {
				objects = append(objects, p.Scope().Lookup(name))
			}
		}
	}
	names := typeNames{}
	for _, object := range objects {
		named, ok := types.Unalias(object.Type()).(*types.Named)
		if _, isType := object.(*types.TypeName); ok && isType &&
			slices.ContainsFunc(released, func(line string) bool { return strings.HasPrefix(line, qualified(object)+" type ") }) {
			names[named.Obj()] = object.Pkg().Name() + "." + object.Name()
		}
	}
	found := offered{}
	for _, object := range objects {
		name, typ := qualified(object), object.Type()
		switch object := object.(type) {
		case *types.Func:
			found.add(name, names.of(typ))
		case *types.Var:
			found.add(name, "var", names.of(typ))
		case *types.Const:
			// The values of a string type, such as the states, are stored and sent.
			if _, named := types.Unalias(typ).(*types.Named); named && object.Val().Kind() == constant.String {
				found.add(name, "const", names.of(typ), "=", object.Val().ExactString())
			} else {
				found.add(name, "const", names.of(typ))
			}
		case *types.TypeName:
			names.addType(found, name, typ)
		}
	}
	return found
}

// typeNames has the released name of each type, wherever the type is declared now.
type typeNames map[*types.TypeName]string

func (n typeNames) addType(found offered, name string, typ types.Type) {
	if _, ok := typ.Underlying().(*types.Struct); ok {
		found.add(name, "type struct")
	} else {
		found.add(name, "type", n.of(typ.Underlying()))
	}
	for _, candidate := range fieldNames(typ, map[types.Type]bool{}) {
		object, _, _ := types.LookupFieldOrMethod(typ, true, nil, candidate) // nil when the name is ambiguous
		if field, ok := object.(*types.Var); ok && field.Exported() {
			found.add(name+"."+candidate, "field", n.of(field.Type()))
		}
	}
	for kind, receiver := range map[string]types.Type{"method": typ, "pointer method": types.NewPointer(typ)} {
		for method := range types.NewMethodSet(receiver).Methods() {
			if method.Obj().Exported() {
				found.add(name+"."+method.Obj().Name(), kind, n.of(method.Type()))
			}
		}
	}
}

// fieldNames returns the names of a struct's fields, with those of the structs that it embeds.
func fieldNames(typ types.Type, seen map[types.Type]bool) (names []string) {
	if pointer, ok := typ.Underlying().(*types.Pointer); ok {
		typ = pointer.Elem()
	}
	if fields, ok := typ.Underlying().(*types.Struct); ok && !seen[fields] {
		seen[fields] = true
		for field := range fields.Fields() {
			if names = append(names, field.Name()); field.Embedded() {
				names = append(names, fieldNames(field.Type(), seen)...)
			}
		}
	}
	return names
}

func joined[T any](items iter.Seq[T], write func(T) string) string {
	var texts []string
	for item := range items {
		texts = append(texts, write(item))
	}
	return strings.Join(texts, ", ")
}

// of writes a type without tags and without the names of parameters. A type that callers cannot name is "_".
func (n typeNames) of(typ types.Type) string {
	switch typ := types.Unalias(typ).(type) {
	case *types.Named:
		name, object := n[typ.Obj()], typ.Obj()
		switch {
		case name != "":
		case object.Pkg() == nil:
			name = object.Name()
		case !object.Exported() || strings.Contains(object.Pkg().Path(), "/internal/"):
			name = "_"
		default:
			name = object.Pkg().Name() + "." + object.Name()
		}
		if typ.TypeArgs().Len() > 0 {
			name += "[" + joined(typ.TypeArgs().Types(), n.of) + "]"
		}
		return name
	case *types.TypeParam:
		return fmt.Sprint("T", typ.Index())
	case *types.Pointer:
		return "*" + n.of(typ.Elem())
	case *types.Slice:
		return "[]" + n.of(typ.Elem())
	case *types.Array:
		return fmt.Sprintf("[%d]%s", typ.Len(), n.of(typ.Elem()))
	case *types.Map:
		return "map[" + n.of(typ.Key()) + "]" + n.of(typ.Elem())
	case *types.Chan:
		return map[types.ChanDir]string{types.SendRecv: "chan ", types.SendOnly: "chan<- ", types.RecvOnly: "<-chan "}[typ.Dir()] + n.of(typ.Elem())
	case *types.Tuple:
		return joined(typ.Variables(), func(v *types.Var) string { return n.of(v.Type()) })
	case *types.Struct:
		return "struct{" + joined(typ.Fields(), func(v *types.Var) string { return v.Name() + " " + n.of(v.Type()) }) + "}"
	case *types.Interface:
		return "interface{" + joined(typ.Methods(), func(m *types.Func) string { return m.Name() + " " + n.of(m.Type()) }) + "}"
	case *types.Signature:
		parameters := n.of(typ.Params())
		if typ.Variadic() {
			parameters += "..."
		}
		return strings.TrimSuffix("func("+parameters+") ("+n.of(typ.Results())+")", " ()")
	case *types.Basic:
		return types.Typ[typ.Kind()].Name() // byte and uint8 are one type
	default:
		return typ.String()
	}
}
