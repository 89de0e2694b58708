package export

import (
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"

	"github.com/slipway-cd/slipway/internal/data/fieldpath"
	"github.com/slipway-cd/slipway/internal/data/secrecy"
	"github.com/slipway-cd/slipway/internal/data/yamltext"
	"github.com/slipway-cd/slipway/internal/kube"
)

// secretHider puts variables in the place of one object's secrets.
type secretHider struct {
	*builder
	label string
	of    kube.Key
	// known lists paths that hold a secret whatever their names.
	known []string
	// unlisted holds the fields of a newer Argo CD, in which any key may name a secret.
	unlisted []fieldpath.Path
}

func (h secretHider) variable(name, place string, value any, required bool) expression {
	v := Variable{Name: h.builder.label("variable", h.label+"_"+name), Description: fmt.Sprintf("%s of %s.", place, h.of), Required: required, Value: value}
	if !required {
		v.Description += " Null keeps the one in the cluster."
	}
	h.Variables = append(h.Variables, v)
	return expression("var." + v.Name)
}

// walk returns value for encode, with variables and references in it. userNamed
// says that the keys are the user's own, and so may name a secret.
func (h secretHider) walk(at fieldpath.Path, value any, userNamed bool) any {
	key := at.LastKey()
	if slices.Contains(h.known, at.String()) && value != nil && value != "" {
		return h.variable(key, at.String(), value, true)
	}
	userNamed = userNamed || secrecy.FreeForm(at) || key == "elements" || at.CoveredBy(h.unlisted)
	switch value := value.(type) {
	case map[string]any:
		walked := map[string]any{}
		for _, name := range slices.Sorted(maps.Keys(value)) {
			if parameter, isSecret := secretParameter(value, name); isSecret {
				walked[name] = h.variable(parameter, at.Key(name).String(), value[name], true)
			} else {
				walked[name] = h.walk(at.Key(name), value[name], userNamed)
			}
		}
		return walked
	case []any:
		walked := make([]any, len(value))
		for i, element := range value {
			walked[i] = h.walk(at.Index(i), element, userNamed)
		}
		return walked
	case string:
		if reference, ok := h.references[specField{key, value}]; ok && !userNamed && h.of.Kind != kube.Secret {
			return reference
		}
		if userNamed && !isSecret(key, value) {
			if hidden, found := h.inDocument(at, value); found {
				return hidden
			}
		}
		if secrecy.HasCredentials(value) || (userNamed && isSecret(key, value)) {
			return h.variable(key, at.String(), value, true)
		}
	case int64, float64:
		if userNamed && isSecret(key, value) {
			return h.variable(key, at.String(), value, true)
		}
	}
	return value
}

func isSecret(name string, value any) bool {
	switch value.(type) {
	case string, int64, float64:
		return value != "" && secrecy.IsSecretName(name)
	}
	return false
}

// secretParameter recognises the value in a pair such as {name: db.password, value: ...}.
func secretParameter(pair map[string]any, key string) (name string, found bool) {
	name, _ = pair["name"].(string)
	return name, (key == "value" || key == "string") && isSecret(name, pair[key])
}

// inDocument hides the secrets in text that is YAML, such as helm.values. The
// text around them stays as it is, so that the whole evaluates to the same bytes.
func (h secretHider) inDocument(at fieldpath.Path, text string) (hidden any, found bool) {
	documents, _ := yamltext.Read(text, yamltext.RefuseDuplicates)
	// A trial walk finds them without declaring anything.
	trial := secretHider{builder: &builder{labels: map[string]labels{}}}
	for _, document := range documents {
		if _, isText := document.Value.(string); !isText {
			trial.walk(nil, document.Value, true)
		}
	}
	whole := func() (any, bool) { return h.variable(at.LastKey(), at.String(), text, true), true }
	if (len(documents) == 0 && setsSecret(text)) || setsSecret(commentsOf(text)) {
		return whole()
	}
	if len(trial.Variables) == 0 {
		return nil, false
	}
	// A template may be spelt as a heredoc, which cannot stand in a list.
	if at[len(at)-1].Kind == fieldpath.IndexStep {
		return whole()
	}
	// A secret that is spelt with escapes, or that stands elsewhere too, cannot be cut out.
	secrets, rest := trial.Variables, text
	for _, v := range secrets {
		if strings.Count(rest, fmt.Sprint(v.Value)) != 1 {
			return whole()
		}
		rest = strings.Replace(rest, fmt.Sprint(v.Value), "\x00", 1)
	}
	if secrecy.HasCredentials(rest) {
		return whole()
	}
	slices.SortFunc(secrets, func(a, b Variable) int {
		return strings.Index(text, fmt.Sprint(a.Value)) - strings.Index(text, fmt.Sprint(b.Value))
	})
	var parts template
	rest = text
	for _, v := range secrets {
		before, after, ok := strings.Cut(rest, fmt.Sprint(v.Value))
		if !ok {
			return whole()
		}
		parts, rest = append(parts, before, h.variable(v.Name, "A value in "+at.String(), fmt.Sprint(v.Value), true)), after
	}
	return append(parts, rest), true
}

// commentsOf returns what follows the # in each line that has one, since a secret that is commented out is still one.
func commentsOf(text string) string {
	var comments strings.Builder
	for line := range strings.Lines(text) {
		if _, comment, found := strings.Cut(line, "#"); found {
			comments.WriteString(strings.TrimLeft(comment, "#"))
		}
	}
	return comments.String()
}

// setsSecret judges text that does not parse, such as a template, by its lines.
func setsSecret(text string) bool {
	const punctuation = ` -"'`
	var lastKey, lastValue string
	for line := range strings.Lines(text) {
		key, value, _ := strings.Cut(line, ":")
		key, value = strings.Trim(key, punctuation), strings.TrimSpace(value)
		if key == "value" && lastKey == "name" {
			key = strings.Trim(lastValue, punctuation)
		}
		if isSecret(key, value) {
			return true
		}
		lastKey, lastValue = key, value
	}
	return false
}

// WriteVariables stores the secrets in a new file that only its owner may read,
// in the form of a .tfvars.json. Those that the provider keeps by itself are left out.
func (c *Configuration) WriteVariables(path string) error {
	secrets := map[string]any{}
	for _, v := range c.Variables {
		if v.Required {
			secrets[v.Name] = v.Value
		}
	}
	encoded, err := json.MarshalIndent(secrets, "", "  ")
	if err != nil {
		return err
	}
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
	if err != nil {
		return err
	}
	if _, err := file.Write(append(encoded, '\n')); err != nil {
		_ = file.Close() // The first error says more.
		return err
	}
	return file.Close()
}
