package credentials

import (
	"maps"
	"slices"

	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/model/graph"
)

// NeededBy returns those of the sets and applications that could not do without a Secret,
// if the staying Secrets were all that is left. It makes no request.
func NeededBy(secret *kube.Object, staying []*kube.Object, members []*graph.Member) ([]User, error) {
	k := KindOf(secret)
	if k == Cluster {
		return clusterNeededBy(secret, staying, members)
	}
	var users []User
	for _, m := range members {
		spec, _ := m.Object.Object["spec"].(map[string]any)
		// Generators name the Secrets that hold their tokens.
		needed := m.Set != nil && slices.Contains(textsAt(spec["generators"], "secretName", "appSecretName"), secret.GetName())
		if needed || (k != nil && k.neededFor(secret, staying, spec, m.Project())) {
			users = append(users, User{Key: m.Key})
		}
	}
	return users, nil
}

// neededFor reports whether a spec has a URL that a repository or template serves, and none of the staying Secrets.
func (k *Kind) neededFor(secret *kube.Object, staying []*kube.Object, spec map[string]any, project string) bool {
	own, _ := k.Read(secret) // What cannot be read is of no use to applications either.
	urls := textsAt(spec, "repoURL")
	if own.has(argWrite) {
		template, _ := spec["template"].(map[string]any)
		generated, _ := template["spec"].(map[string]any)
		urls = textsAt([]any{spec["sourceHydrator"], generated["sourceHydrator"]}, "repoURL")
	}
	serves := func(kind *Kind, values Values, url string) bool {
		reading := maps.Clone(values)
		delete(reading, argWrite)
		return values.has(argWrite) == own.has(argWrite) && kind.serves(reading, url, project)
	}
	return slices.ContainsFunc(urls, func(url string) bool {
		return serves(k, own, url) && !slices.ContainsFunc(staying, func(other *kube.Object) bool {
			kind := KindOf(other)
			if kind == nil || kind == Cluster {
				return false
			}
			values, _ := kind.Read(other)
			// A repository with no login of its own takes that of the template.
			borrows := k == Template && kind == Repository && !slices.ContainsFunc(kind.Fields, func(f Field) bool { return f.Login && values.has(f.Argument) })
			return !borrows && serves(kind, values, url)
		})
	})
}

func clusterNeededBy(secret *kube.Object, staying []*kube.Object, members []*graph.Member) ([]User, error) {
	read := func(secret *kube.Object) stored {
		values, _ := Cluster.Read(secret)
		return stored{secret, values}
	}
	s := surroundings{stored: read(secret)}
	for _, other := range staying {
		if KindOf(other) == Cluster {
			s.others = append(s.others, read(other))
		}
	}
	for _, m := range members {
		if m.App != nil {
			s.apps = append(s.apps, m)
			continue
		}
		set, err := readSet(m.Object)
		if err != nil {
			return nil, err
		}
		s.sets = append(s.sets, set)
	}
	usage := s.clusterUsage("")
	users := slices.Concat(usage.Blocking, usage.Stranded, usage.Leaving)
	for _, set := range s.sets {
		if key := kube.ApplicationSet.KeyOf(set.obj); slices.Contains(usage.Elsewhere, key.ID()) {
			users = append(users, User{Key: key, Reason: "a set that would delete what it made for this cluster"})
		}
	}
	return users, nil
}

// textsAt returns the texts under any of the keys, at any depth of a spec.
func textsAt(value any, keys ...string) (texts []string) {
	switch value := value.(type) {
	case []any:
		for _, element := range value {
			texts = append(texts, textsAt(element, keys...)...)
		}
	case map[string]any:
		for key, element := range value {
			if text, ok := element.(string); ok && slices.Contains(keys, key) {
				texts = append(texts, text)
			}
			texts = append(texts, textsAt(element, keys...)...)
		}
	}
	return texts
}
