package manifest

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/slipway-cd/slipway/internal/credentials"
	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/schema"
	"github.com/slipway-cd/slipway/internal/values"
)

// withScopedSecrets returns the project as Argo CD sees it: also permitting the
// repositories and clusters whose Secrets name it.
func withScopedSecrets(project Object, objects []Object) Object {
	spec := values.CloneMap(project.Spec())
	for _, o := range objects {
		data := o.SecretData()
		if data["project"] != project.Key.Name {
			continue
		}
		switch o.Content.GetLabels()[credentials.TypeLabel] {
		case "repository":
			addEntry(spec, "sourceRepos", data["url"])
		case "cluster":
			for namespace := range strings.SplitSeq(cmp.Or(data["namespaces"], "*"), ",") {
				addEntry(spec, "destinations", map[string]any{"server": strings.TrimRight(data["server"], "/"), "name": data["name"], "namespace": strings.TrimSpace(namespace)})
			}
		}
	}
	project.Content = &kube.Object{Object: map[string]any{"spec": spec}}
	return project
}

func checkPermitted(application Object, projects map[string][]Object) []Finding {
	// Projects of one name in several namespaces belong to several installations.
	candidates := projects[cmp.Or(stringAt(application.Spec(), "project"), "default")]
	if len(candidates) > 1 {
		candidates = slices.DeleteFunc(slices.Clone(candidates), func(p Object) bool { return p.Key.Namespace != application.Key.Namespace })
	}
	if len(candidates) != 1 {
		return nil
	}
	project := candidates[0]
	denied := located(application, schema.Permits(widened(project.Spec()), application.Spec()))
	findings := located(application, schema.Permits(project.Spec(), application.Spec()))
	for i, f := range findings {
		where := fmt.Sprintf("%s at %s:%d", project.Key, project.File, project.Line(nil))
		if slices.ContainsFunc(denied, func(d Finding) bool { return slices.Equal(d.Path, f.Path) }) {
			findings[i].Message += "; a rule with ! denies it in " + where
		} else {
			findings[i].Message += "; add it to " + where + ", unless a scoped Secret or a global project in the cluster permits it"
			findings[i].Warning = true
		}
	}
	return findings
}

// widened is the most that the cluster can make of a project. Scoped Secrets and
// global projects add entries, but cannot lift a denial.
func widened(project map[string]any) map[string]any {
	project = values.CloneMap(project)
	addEntry(project, "sourceRepos", "*")
	addEntry(project, "destinations", map[string]any{"server": "*", "name": "*", "namespace": "*"})
	return project
}

func addEntry(spec map[string]any, key string, entry any) {
	list, _ := spec[key].([]any)
	spec[key] = append(list, entry)
}
