package secrecy

import (
	"encoding/base64"
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"sync"

	"github.com/slipway-cd/slipway/internal/data/fieldpath"
	"github.com/slipway-cd/slipway/internal/data/values"
)

// WriteOnlyMark is the annotation of an Application that has write-only Helm
// values. It lists their paths as JSON; any other text stands for all values. This is a stored format.
const WriteOnlyMark = "slipway-cd.io/write-only"

// MarkWriteOnly returns the WriteOnlyMark for these values.
func MarkWriteOnly(secret map[string]any) string {
	const longest = 8 << 10 // An object's annotations share 256 KiB.
	paths := []string{}
	walk(nil, secret, func(at fieldpath.Path, _ any) { paths = append(paths, at.String()) })
	slices.Sort(paths)
	if mark, _ := json.Marshal(paths); len(mark) <= longest {
		return string(mark)
	}
	return "true"
}

// walk visits each value that is neither a map nor a list.
func walk(at fieldpath.Path, node any, visit func(fieldpath.Path, any)) {
	switch node := node.(type) {
	case map[string]any:
		for key, value := range node {
			walk(at.Key(key), value, visit)
		}
	case []any:
		for i, element := range node {
			walk(at.Index(i), element, visit)
		}
	case nil:
	default:
		visit(at, node)
	}
}

// HideSecrets adds values of any type that are known to be secret.
func (r *Redactor) HideSecrets(secrets ...any) {
	r.hide(secrets, func(fieldpath.Path) bool { return true })
}

// HideValues adds Helm values: all text, since no name tells reliably which is
// secret, and the numbers that are named like a secret.
func (r *Redactor) HideValues(helmValues any) {
	r.hide(helmValues, func(fieldpath.Path) bool { return false })
}

func (r *Redactor) hide(tree any, isSecret func(fieldpath.Path) bool) {
	walk(nil, tree, func(at fieldpath.Path, value any) {
		text, isText := value.(string)
		_, isSwitch := value.(bool)
		certain := isSecret(at) || (!isSwitch && Named(LastKey(at)))
		if isText {
			r.hideText(text, certain)
		} else if certain {
			r.add(fmt.Sprint(value), true, false)
			if n, isInteger := value.(int64); isInteger {
				r.add(fmt.Sprint(float64(n)), true, false) // As a template prints it.
			}
		}
	})
}

// setting matches a name and its value in a program's configuration or command line.
var setting = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?:([\w.-]+)["']? *[=:]|--([\w-]+) ) *["']?([^\s"',;]{4,})`)
})

// hideText also looks into text that has values of its own, such as a patch or a program's configuration.
func (r *Redactor) hideText(text string, certain bool) {
	document := values.ParseAny(text)
	if r.add(text, certain, document != nil); document != nil {
		r.HideValues(document)
		return
	}
	for _, match := range setting().FindAllStringSubmatch(text, -1) {
		if Named(match[1] + match[2]) {
			r.add(match[3], true, false)
		}
	}
}

// For returns the redactor for messages about objects: Secrets, or those of Argo CD's kinds.
func For(objects ...map[string]any) *Redactor {
	r := &Redactor{}
	for _, object := range objects {
		r.learn(object)
	}
	slices.Sort(r.names)
	r.names = slices.Compact(r.names)
	return r
}

func (r *Redactor) learn(object map[string]any) {
	for _, path := range []fieldpath.Path{
		fieldpath.Keys("kind"), fieldpath.Keys("metadata", "name"), fieldpath.Keys("metadata", "namespace"),
		fieldpath.Keys("spec", "project"), fieldpath.Keys("spec", "destination"),
	} {
		walk(nil, path.Get(object), func(_ fieldpath.Path, name any) { r.Show(fmt.Sprint(name)) })
	}
	if object["kind"] == "Secret" {
		walk(nil, object["data"], func(at fieldpath.Path, encoded any) {
			plain, _ := base64.StdEncoding.DecodeString(fmt.Sprint(encoded))
			r.HideValues(map[string]any{LastKey(at): string(plain)})
		})
		return
	}
	results := fieldpath.Keys("status", "operationState", "syncResult")
	walk(nil, slices.Concat(fieldpath.Keys("status", "resources").Get(object), results.Key("resources").Get(object)), func(at fieldpath.Path, name any) {
		if slices.Contains([]string{"kind", "namespace", "name"}, LastKey(at)) {
			r.Show(fmt.Sprint(name))
		}
	})
	// A message can be about an earlier spec, which the status has a copy of.
	r.hideInSpec(slices.Concat([]any{object["spec"]}, results.Get(object), fieldpath.Keys("status", "sync", "comparedTo").Get(object)), writeOnlyPaths(object))
}

func writeOnlyPaths(object map[string]any) func(fieldpath.Path) bool {
	var paths []string
	marks := fieldpath.Keys("metadata", "annotations", WriteOnlyMark).Get(object)
	all := len(marks) > 0 && json.Unmarshal([]byte(fmt.Sprint(marks[0])), &paths) != nil
	return func(at fieldpath.Path) bool { return all || slices.Contains(paths, at.String()) }
}

func (r *Redactor) hideInSpec(node any, writeOnly func(fieldpath.Path) bool) {
	switch node := node.(type) {
	case []any:
		for _, element := range node {
			r.hideInSpec(element, writeOnly)
		}
	case map[string]any:
		for key, value := range node {
			text, isText := value.(string)
			switch {
			case key == "matchExpressions":
			case key == "elements": // Most of these end up in names.
				walk(nil, value, func(at fieldpath.Path, value any) {
					if Named(LastKey(at)) {
						r.HideSecrets(value)
					}
				})
			case key == "values" && isText && values.ParseAny(text) != nil:
				r.hide(values.ParseAny(text), writeOnly)
			case key == "value" && isText:
				r.HideValues(map[string]any{fmt.Sprint(node["name"]): typed(text, node["forceString"] == true)})
			case FreeForm(fieldpath.Keys(key)):
				r.HideValues(value)
			default:
				r.hideInSpec(value, writeOnly)
			}
		}
	}
}

// typed reads a parameter as Helm does.
func typed(text string, forceString bool) any {
	if n, err := strconv.ParseInt(text, 10, 64); err == nil && !forceString && text[0] != '0' {
		return n
	}
	if text == "true" || text == "false" {
		return text == "true"
	}
	return text
}
