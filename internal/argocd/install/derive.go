package install

import (
	"maps"
	"net/url"
	"slices"
	"strings"

	chart "helm.sh/helm/v4/pkg/chart/v2"

	"github.com/slipway-cd/slipway/internal/data/fieldpath"
	"github.com/slipway-cd/slipway/internal/data/values"
)

// defaultValues go only into releases that Slipway created. They are a stored
// format: a new default would restart every such installation.
//
// Without health.persist, Argo CD 3 keeps the health of an application's
// resources in Redis, where a Kubernetes client cannot see which one is unwell.
func defaultValues() map[string]any {
	return nest("true", "configs", "params", "controller.resource.health.persist")
}

// derived holds the chart values that one typed field of the spec turns into.
type derived struct {
	field  Field
	values map[string]any
}

// derive turns the typed fields into values for the chart c.
func (s *Spec) derive(c *chart.Chart) []derived {
	var out []derived
	add := func(field Field, value any, keys ...string) { out = append(out, derived{field, nest(value, keys...)}) }

	if u, err := url.Parse(s.URL); err == nil && s.URL != "" {
		address := strings.TrimRight(s.URL, "/")
		add(FieldURL, address, "configs", "cm", "url")
		add(FieldURL, address, "notifications", "argocdUrl")
		if !strings.Contains(u.Hostname(), ":") {
			add(FieldURL, u.Hostname(), "global", "domain")
		}
		if prefix := strings.TrimRight(u.EscapedPath(), "/"); prefix != "" {
			add(FieldURL, prefix, "configs", "params", "server.rootpath")
			add(FieldURL, prefix, "configs", "params", "server.basehref")
		}
	}
	if s.PlainHTTP {
		add(FieldPlainHTTP, true, "configs", "params", "server.insecure")
	}
	if ports := s.NodePorts; ports != nil {
		add(FieldNodePorts, "NodePort", "server", "service", "type")
		if ports.HTTP != 0 {
			add(FieldNodePorts, ports.HTTP, "server", "service", "nodePortHttp")
		}
		if ports.HTTPS != 0 {
			add(FieldNodePorts, ports.HTTPS, "server", "service", "nodePortHttps")
		}
	}
	for component, annotations := range s.ServiceAccountAnnotations {
		for key, value := range annotations {
			add(FieldServiceAccounts, value, componentKeys[component], "serviceAccount", "annotations", key)
		}
	}
	for key, value := range s.Labels {
		add(FieldLabels, value, "global", "additionalLabels", key)
	}
	for key, value := range s.Annotations {
		add(FieldAnnotations, value, "global", "deploymentAnnotations", key)
		add(FieldAnnotations, value, "global", "statefulsetAnnotations", key)
	}
	if len(s.Extensions) > 0 {
		add(FieldExtensions, true, "configs", "params", "server.enable.proxy.extension")
		if len(fieldpath.Keys("server", "extensions", "extensionList").Get(c.Values)) > 0 {
			add(FieldExtensions, extensionList(s.Extensions), "server", "extensions")
		} else {
			add(FieldExtensions, extensionContainers(s.Extensions), "server")
		}
	}
	return out
}

func extensionList(extensions []Extension) map[string]any {
	var list []any
	for _, e := range extensions {
		list = append(list, map[string]any{"name": e.Name, "env": e.env(forKubelet)})
	}
	return map[string]any{"enabled": true, "extensionList": list}
}

// extensionContainers does by hand what extensionList does, for charts from before it existed.
func extensionContainers(extensions []Extension) map[string]any {
	mount := map[string]any{"name": "extensions", "mountPath": "/tmp/extensions"}
	var containers []any
	for _, e := range extensions {
		containers = append(containers, map[string]any{
			"name":         e.Name,
			"image":        "quay.io/argoprojlabs/argocd-extension-installer:v1.0.1",
			"env":          e.env(func(text string) string { return forTemplate(forKubelet(text)) }),
			"volumeMounts": []any{map[string]any{"name": "tmp", "mountPath": "/tmp"}, mount},
			"securityContext": map[string]any{
				"runAsNonRoot": true, "runAsUser": int64(1000), "readOnlyRootFilesystem": true, "allowPrivilegeEscalation": false,
				"capabilities":   map[string]any{"drop": []any{"ALL"}},
				"seccompProfile": map[string]any{"type": "RuntimeDefault"},
			},
		})
	}
	return map[string]any{
		"initContainers": containers,
		"volumeMounts":   []any{mount},
		"volumes":        []any{map[string]any{"name": "extensions", "emptyDir": map[string]any{}}},
	}
}

func (e Extension) env(escape func(string) string) []any {
	all := map[string]string{"EXTENSION_URL": e.URL}
	maps.Copy(all, e.Env)
	var env []any
	for _, name := range slices.Sorted(maps.Keys(all)) {
		env = append(env, map[string]any{"name": name, "value": escape(all[name])})
	}
	return env
}

// forKubelet keeps a variable's value from being expanded as $(NAME), or $$ from becoming $.
func forKubelet(text string) string {
	if strings.Contains(text, "$(") || strings.Contains(text, "$$") {
		return strings.ReplaceAll(text, "$", "$$")
	}
	return text
}

// forTemplate keeps text from being run where the chart passes a value through tpl.
// The escape has no space or quote, which writing it as YAML could fold or escape.
func forTemplate(text string) string { return strings.ReplaceAll(text, "{{", "{{`{{`}}") }

// overlay merges the user's own values over base.
func (s *Spec) overlay(base, secret map[string]any) (map[string]any, error) {
	merged := values.Merge(base, s.Values, secret)
	for _, set := range s.Set {
		var err error
		if merged, err = values.ApplySet(merged, set.Name, set.Value, set.AsString); err != nil {
			return nil, &InputError{FieldSet, err}
		}
	}
	return merged, nil
}

// releaseValues returns what the release must hold for the chart c.
func (s *Spec) releaseValues(c *chart.Chart, in *Installation) (map[string]any, error) {
	var layers []map[string]any
	if in.createdBySlipway() {
		layers = append(layers, defaultValues())
	}
	if s.KeepValues && in.release != nil {
		layers = []map[string]any{in.release.Config}
	}
	for _, d := range s.derive(c) {
		layers = append(layers, d.values)
	}
	secret := s.SecretValues
	if s.KeepSecretValues && in.release != nil && in.release.hasOurValues() {
		secret = fieldpath.Carry(secret, in.release.Config, fieldpath.LeafPaths(secret))
	}
	return s.overlay(values.Merge(layers...), secret)
}

func nest(value any, keys ...string) map[string]any {
	for _, key := range slices.Backward(keys) {
		value = map[string]any{key: value}
	}
	return value.(map[string]any)
}

func textAt(m map[string]any, path fieldpath.Path) string {
	for _, found := range path.Get(m) {
		if text, ok := found.(string); ok {
			return text
		}
	}
	return ""
}
