package charts

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/agext/levenshtein"
	chart "helm.sh/helm/v4/pkg/chart/v2"

	"github.com/slipway-cd/slipway/internal/data/fieldpath"
)

// UnusedValues returns a sentence for each key of values that the chart never reads,
// with the likely right key. The chart has no schema, so a key counts as read if
// its defaults have it or a template mentions it, or a map that holds it.
func UnusedValues(c *chart.Chart, values map[string]any) []string {
	if len(values) == 0 {
		return nil
	}
	u := usageOf(c)
	u.walk(values, c.Values, nil)
	return u.findings
}

// usage records which values a chart's templates read.
type usage struct {
	chart *chart.Chart
	// whole holds the dotted paths that templates refer to. reached also holds every prefix of those.
	whole, reached map[string]bool
	// params holds the keys of argocd-cmd-params-cm that pods take in.
	params   map[string]bool
	findings []string
}

func usageOf(c *chart.Chart) *usage {
	u := &usage{chart: c, whole: map[string]bool{}, reached: map[string]bool{}, params: map[string]bool{}}
	var (
		// Also: index .Values.a "b", hasKey .Values.a "b".
		reference = regexp.MustCompile(`\.Values((?:\.\w+)*)(?:\)|((?: +"[^"]+")*))`)
		param     = regexp.MustCompile(`name: argocd-cmd-params-cm\s+key: ([\w.-]+)|key: ([\w.-]+)\s+name: argocd-cmd-params-cm`)
	)
	scan := func(c *chart.Chart, prefix string) {
		for _, template := range c.Templates {
			// The notes mention keys only to say that they were removed.
			if strings.HasSuffix(template.Name, "NOTES.txt") {
				continue
			}
			text := string(template.Data)
			for _, match := range reference.FindAllStringSubmatch(text, -1) {
				path := strings.TrimPrefix(match[1], ".")
				if !strings.HasPrefix(path, prefix) {
					continue
				}
				u.whole[path] = true
				for _, key := range strings.Fields(match[2]) {
					path = strings.TrimPrefix(path+"."+strings.Trim(key, `"`), ".")
				}
				for end := len(path); end > 0; end = strings.LastIndex(path[:end], ".") {
					u.reached[path[:end]] = true
				}
			}
			if strings.Contains(text, "argocd-cmd-params-cm") {
				for _, match := range param.FindAllStringSubmatch(text, -1) {
					u.params[match[1]+match[2]] = true
				}
			}
		}
	}
	scan(c, "")
	for _, dependency := range c.Dependencies() {
		scan(dependency, "global.")
	}
	return u
}

func (u *usage) walk(values, defaults map[string]any, at []string) {
	for _, key := range slices.Sorted(maps.Keys(values)) {
		path := append(slices.Clip(at), key)
		dotted := strings.Join(path, ".")
		given, _ := values[key].(map[string]any)
		standard, isDefault := defaults[key]
		inner, _ := standard.(map[string]any)
		switch {
		case len(at) == 0 && u.isSubchart(key), values[key] == nil:
		case dotted == "configs.cm" || dotted == "configs.params" || dotted == "configs.rbac":
			u.checkFlat(given, path)
		case !isDefault && (strings.Contains(key, ".") || !u.reached[dotted]):
			u.findings = append(u.findings, fmt.Sprintf("The chart %s %s never reads %s.%s",
				u.chart.Name(), u.chart.Metadata.Version, fieldpath.Keys(path...), u.advice(path, values[key], defaults)))
		// A component's whole section is handed to helpers, which does not make it free-form.
		case len(inner) > 0 && (len(at) == 0 || !u.whole[dotted]):
			u.walk(given, inner, path)
		}
	}
}

func (u *usage) isSubchart(key string) bool {
	return (key == "global" && u.chart.Values["global"] == nil) || key == "tags" ||
		slices.ContainsFunc(u.chart.Metadata.Dependencies, func(d *chart.Dependency) bool { return d.Name == key || d.Alias == key })
}

// checkFlat checks a map that becomes a ConfigMap, whose dotted keys are single keys.
func (u *usage) checkFlat(settings map[string]any, at []string) {
	for _, key := range slices.Sorted(maps.Keys(settings)) {
		if inner, _ := settings[key].(map[string]any); len(inner) > 0 && key != "annotations" {
			u.findings = append(u.findings, fmt.Sprintf("%s is a map, but each setting there is one key with a text value. Did you mean %s?",
				fieldpath.Keys(at...).Key(key), fieldpath.Keys(at...).Key(firstLeaf(key, inner))))
		}
	}
}

// firstLeaf returns the dotted path from prefix down to the first value that is not a map.
func firstLeaf(prefix string, value any) string {
	if m, _ := value.(map[string]any); len(m) > 0 {
		key := slices.Min(slices.Collect(maps.Keys(m)))
		return firstLeaf(prefix+"."+key, m[key])
	}
	return prefix
}

// movedKeys were renamed in chart 6.
var movedKeys = map[string]string{
	"server.config":            "configs.cm",
	"server.configAnnotations": "configs.cm.annotations",
	"server.configEnabled":     "configs.cm.create",
	"server.rbacConfig":        "configs.rbac",
	"server.rbacConfigCreate":  "configs.rbac.create",
	"server.ingress.hosts":     "server.ingress.hostname",
	"configs.knownHosts":       "configs.ssh.knownHosts",
	"configs.tlsCerts":         "configs.tls.certificates",
	"configs.gpgKeys":          "configs.gpg.keys",
}

func (u *usage) advice(path []string, value any, siblings map[string]any) string {
	key, dotted := path[len(path)-1], strings.Join(path, ".")
	parent := fieldpath.Keys(path[:len(path)-1]...)
	likely := movedKeys[dotted]
	switch leaf := firstLeaf(dotted, value); {
	case likely != "":
	case dotted == u.chart.Name():
		return " That key is for a chart that wraps this one; move what it holds up a level."
	case u.params[leaf]:
		likely = fieldpath.Keys("configs", "params", leaf).String()
	case len(fieldpath.Keys("configs", "cm", leaf).Get(u.chart.Values)) > 0:
		likely = fieldpath.Keys("configs", "cm", leaf).String()
	case strings.Contains(key, ".") && u.reached[dotted]:
		return " A dot inside a key does not nest; write " + dotted + " as maps within maps."
	default:
		distance := func(other string) int { return levenshtein.Distance(strings.ToLower(key), strings.ToLower(other), nil) }
		names := append(slices.Sorted(maps.Keys(siblings)), "")
		if near := slices.MinFunc(names, func(a, b string) int { return distance(a) - distance(b) }); near != "" && distance(near) <= max(2, len(key)/4) {
			likely = parent.Key(near).String()
		}
	}
	if likely == "" {
		return ""
	}
	return " Did you mean " + likely + "?"
}
