package secrecy

import (
	"encoding/base64"
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/slipway-cd/slipway/internal/data/fieldpath"
	"github.com/slipway-cd/slipway/internal/data/values"
	"github.com/slipway-cd/slipway/internal/data/yamltext"
)

// WriteOnlyMark is the annotation of an Application that has write-only Helm
// values. It lists their paths as JSON; any other text stands for all values. This is a stored format.
const WriteOnlyMark = "slipway-cd.io/write-only"

// LastReadyMark is the annotation that holds, compressed, the spec that a rollback goes back to. This is a stored format.
const LastReadyMark = "slipway-cd.io/last-ready"

// MarkWriteOnly returns the WriteOnlyMark for these values.
func MarkWriteOnly(secret map[string]any) string {
	const longest = 8 << 10 // An object's annotations share 256 KiB.
	paths := []string{}
	for at := range fieldpath.Scalars(secret) {
		paths = append(paths, at.String())
	}
	slices.Sort(paths)
	if mark, _ := json.Marshal(paths); len(mark) <= longest {
		return string(mark)
	}
	return "true"
}

// HideSecrets adds values of any type that are known to be secret.
func (r *Redactor) HideSecrets(secrets ...any) {
	r.hide(secrets, func(fieldpath.Path) bool { return true })
}

// HideValues adds Helm values. All strings are hidden, since a secret can have
// any name. A number is hidden if it is named like a secret.
func (r *Redactor) HideValues(helmValues any) {
	r.hide(helmValues, func(fieldpath.Path) bool { return false })
}

func (r *Redactor) hide(tree any, isSecret func(fieldpath.Path) bool) {
	for at, value := range fieldpath.Scalars(tree) {
		text, isText := value.(string)
		_, isBool := value.(bool)
		certain := isSecret(at) || (!isBool && IsSecretName(at.LastKey()))
		if isText {
			r.hideText(text, certain)
		} else if certain {
			r.add(fmt.Sprint(value), true, false)
			if n, isInteger := value.(int64); isInteger {
				r.add(fmt.Sprint(float64(n)), true, false) // As a template prints it.
			}
		}
	}
}

// setting matches a name and its value in a program's configuration or command line.
var setting = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?:([\w.-]+)["']? *[=:]|--([\w-]+) ) *["']?([^\s"',;]{4,})`)
})

// hideText also looks into text that has values of its own, such as a patch or a program's configuration.
func (r *Redactor) hideText(text string, certain bool) {
	document := parseDocument(text)
	if r.add(text, certain, document != nil); document != nil {
		r.HideValues(document)
		return
	}
	for _, secret := range settingsIn(text) {
		r.add(secret, true, false)
	}
}

// settingsIn returns the values of the settings in text that are named like secrets.
func settingsIn(text string) (secrets []string) {
	for _, match := range setting().FindAllStringSubmatch(text, -1) {
		if IsSecretName(match[1] + match[2]) {
			secrets = append(secrets, match[3])
		}
	}
	return secrets
}

// parseDocument returns the map or list that text spells in YAML, or nil if it spells anything else.
func parseDocument(text string) any {
	if !strings.Contains(text, ":") {
		return nil
	}
	if merged, err := values.Parse(text); err == nil && len(merged) > 0 {
		return merged
	}
	if docs, _ := yamltext.Read(text, yamltext.LastKeyWins); len(docs) == 1 {
		if list, ok := docs[0].Value.([]any); ok {
			return list
		}
	}
	return nil
}

// For returns the redactor for messages about objects: Secrets, or those of Argo CD's kinds.
func For(objects ...map[string]any) *Redactor {
	r := &Redactor{}
	for _, object := range objects {
		r.addObject(object)
	}
	slices.Sort(r.names)
	r.names = slices.Compact(r.names)
	return r
}

// addObject hides what may be secret in an object, and declares the names in it.
func (r *Redactor) addObject(object map[string]any) {
	get := func(keys ...string) []any { return fieldpath.Keys(keys...).Get(object) }
	names := slices.Concat(get("kind"), get("metadata", "name"), get("metadata", "namespace"), get("spec", "project"), get("spec", "destination"))
	for _, name := range fieldpath.Scalars(names) {
		r.Show(fmt.Sprint(name))
	}
	if object["kind"] == "Secret" {
		for at, encoded := range fieldpath.Scalars(object["data"]) {
			plain, _ := base64.StdEncoding.DecodeString(fmt.Sprint(encoded))
			r.HideValues(map[string]any{at.LastKey(): string(plain)})
		}
		return
	}
	resources := slices.Concat(get("status", "resources"), get("status", "operationState", "syncResult", "resources"))
	for at, name := range fieldpath.Scalars(resources) {
		if slices.Contains([]string{"kind", "namespace", "name"}, at.LastKey()) {
			r.Show(fmt.Sprint(name))
		}
	}
	// A message can be about an earlier spec, which the status has a copy of.
	specs := slices.Concat(get("spec"), get("status", "operationState", "syncResult"), get("status", "sync", "comparedTo"))
	r.HideSecrets(get("metadata", "annotations", LastReadyMark)...)
	writeOnly := WriteOnlyPaths(fieldpath.Keys("metadata", "annotations", WriteOnlyMark).Text(object))
	r.hideInSpec(specs, func(at fieldpath.Path) bool { return at.CoveredBy(writeOnly) })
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
			case key == "matchExpressions": // Their values are labels.
			case key == "elements": // A list generator's values mostly end up in names.
				for at, value := range fieldpath.Scalars(value) {
					if IsSecretName(at.LastKey()) {
						r.HideSecrets(value)
					}
				}
			case key == "values" && isText && parseDocument(text) != nil:
				r.hide(parseDocument(text), writeOnly)
			case key == "value" && isText:
				r.HideValues(map[string]any{fmt.Sprint(node["name"]): parameterValue(text, node["forceString"] == true)})
			case isText && IsSecretName(key): // Only a newer Argo CD can have such a field.
				r.HideSecrets(value)
			case FreeForm(fieldpath.Keys(key)):
				r.HideValues(value)
			default:
				r.hideInSpec(value, writeOnly)
			}
		}
	}
}

// parameterValue gives a parameter the type that Helm would.
func parameterValue(text string, forceString bool) any {
	if n, err := strconv.ParseInt(text, 10, 64); err == nil && !forceString && text[0] != '0' {
		return n
	}
	if text == "true" || text == "false" {
		return text == "true"
	}
	return text
}
