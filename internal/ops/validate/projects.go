package validate

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/slipway-cd/slipway/internal/argocd/credentials"
	"github.com/slipway-cd/slipway/internal/data/fieldpath"
	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/model/schema"
)

// projects holds the projects of a run, for its applications to be checked against.
type projects struct {
	// scoped holds the Secrets that name each project.
	scoped map[kube.Key][]Object
	byKey  map[kube.Key]projectRules
	named  map[string][]kube.Key
}

// projectRules is what a project permits, and where it was written.
type projectRules struct {
	*schema.Permissions
	where string
}

func newProjects(objects []Object) projects {
	p := projects{scoped: map[kube.Key][]Object{}, byKey: map[kube.Key]projectRules{}, named: map[string][]kube.Key{}}
	for _, o := range objects {
		if name := o.SecretData()["project"]; name != "" {
			key := kube.AppProject.Key(o.Key.Namespace, name)
			p.scoped[key] = append(p.scoped[key], o)
		}
	}
	return p
}

// add takes the project as Argo CD sees it: also permitting the repositories and clusters whose Secrets name it.
func (p projects) add(o Object) {
	permissions := schema.PermissionsOf(o.Spec())
	for _, secret := range p.scoped[o.Key] {
		switch data := secret.SecretData(); secret.Content.GetLabels()[credentials.TypeLabel] {
		case "repository":
			permissions.AddRepository(data["url"])
		case "cluster":
			for namespace := range strings.SplitSeq(cmp.Or(data["namespaces"], "*"), ",") {
				permissions.AddDestination(data["name"], strings.TrimRight(data["server"], "/"), strings.TrimSpace(namespace))
			}
		}
	}
	p.byKey[o.Key] = projectRules{permissions, fmt.Sprintf("%s at %s:%d", o.Key, o.File, o.Line(nil))}
	p.named[o.Key.Name] = append(p.named[o.Key.Name], o.Key)
}

func (p projects) check(application Object) []Finding {
	// Projects of one name in several namespaces belong to several installations.
	key := kube.AppProject.Key(application.Key.Namespace, cmp.Or(fieldpath.Keys("project").Text(application.Spec()), "default"))
	if namesakes := p.named[key.Name]; len(namesakes) == 1 {
		key = namesakes[0]
	}
	project, ok := p.byKey[key]
	if !ok {
		return nil
	}
	findings := specFindings(application, project.Check(application.Spec()))
	for i, f := range findings {
		if f.Warning {
			findings[i].Message += "; add it to " + project.where + ", unless a scoped Secret or a global project in the cluster permits it"
		} else {
			findings[i].Message += "; a rule with ! denies it in " + project.where
		}
	}
	return findings
}
