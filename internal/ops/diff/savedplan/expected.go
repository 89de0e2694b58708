package savedplan

import (
	"strconv"

	"github.com/slipway-cd/slipway/internal/argocd/credentials"
	"github.com/slipway-cd/slipway/internal/data/values"
	"github.com/slipway-cd/slipway/internal/kube"
)

// projectOf returns nil unless the plan tells the whole project.
func projectOf(s side) *kube.Object {
	if s.unknown("name", "namespace", "labels", "spec") != "" || s.spec() == nil {
		return nil
	}
	project := s.key(kube.AppProject).New()
	project.SetLabels(s.textMap("labels"))
	project.Object["spec"] = values.CloneMap(s.spec())
	return project
}

// secretOf returns nil unless the plan has all of the Secret's values, which it never does of write-only ones.
func secretOf(s side, kind *credentials.Kind) *kube.Object {
	if s.unknown("namespace", "labels", "annotations", "unstored_secrets") != "" || len(s.textMap("unstored_secrets")) > 0 {
		return nil
	}
	// A cluster's name stands in for its cluster_name. That of the other kinds means nothing to Argo CD.
	if kind == credentials.Cluster && s.text("name") == "" {
		return nil
	}
	fields := credentials.Values{}
	for _, f := range kind.Fields {
		if s.unknown(f.Argument) != "" {
			return nil
		}
		fields[f.Argument] = s.field(f.Argument)
	}
	secret, err := kind.Manifest(s.key(kube.Secret), s.textMap("labels"), fields)
	if err != nil {
		return nil
	}
	secret.SetAnnotations(s.textMap("annotations"))
	return secret
}

func (s side) field(name string) credentials.Value {
	switch value := s.attributes[name].(type) {
	case bool:
		if value {
			return credentials.Value{Text: "true"}
		}
	case int64:
		return credentials.Value{Text: strconv.FormatInt(value, 10)}
	case []any:
		return credentials.Value{List: s.texts(name)}
	case map[string]any:
		return credentials.Value{Map: s.textMap(name)}
	}
	return credentials.Value{Text: s.text(name)}
}
