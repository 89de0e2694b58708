package credentials

import (
	"fmt"
	"testing"

	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/model/graph"
)

func TestWhoNeedsASecret(t *testing.T) {
	const (
		shop, prefix = "url: 'https://git.example.com/shop.git'", "url: 'https://git.example.com/', password: x"
		edge         = "name: edge, server: 'https://edge.example.com'"
		source       = "source: {repoURL: 'https://git.example.com/shop'}"
		hydrator     = "sourceHydrator: {drySource: {repoURL: 'https://git.example.com/shop'}}"
	)
	secret := func(secretType, data string) *kube.Object {
		return object(t, fmt.Sprintf("metadata: {name: s, namespace: argocd, labels: {%s: %s}}\nstringData: {%s}", TypeLabel, secretType, data))
	}
	for name, test := range map[string]struct {
		secret, staying *kube.Object
		app, set        string
		needed          bool
	}{
		"a repository in use":              {secret: secret("repository", shop), app: source, needed: true},
		"a repository of another project":  {secret: secret("repository", shop+", project: other"), app: source},
		"a renamed repository":             {secret: secret("repository", shop), staying: secret("repository", shop), app: source},
		"a repository that a template has": {secret: secret("repository", shop), staying: secret("repo-creds", prefix), app: source},
		"a generator's repository":         {secret: secret("repository", shop), set: "generators: [{git: {repoURL: 'https://git.example.com/shop'}}]", needed: true},
		"a template that lends its login":  {secret: secret("repo-creds", prefix), staying: secret("repository", shop), app: source, needed: true},
		"a template that nothing takes":    {secret: secret("repo-creds", prefix), staying: secret("repository", shop+", password: x"), app: source},
		"a hydrator's login":               {secret: secret("repository-write", shop), staying: secret("repository", shop), app: hydrator, needed: true},
		"a login for writing":              {secret: secret("repository-write", shop), app: source},
		"a generator's token":              {secret: secret("scm-creds", "token: x"), set: "generators: [{scmProvider: {github: {tokenRef: {secretName: s}}}}]", needed: true},
		"a destination":                    {secret: secret("cluster", edge), app: "destination: {name: edge}", needed: true},
		"a renamed cluster Secret":         {secret: secret("cluster", edge), staying: secret("cluster", edge), app: "destination: {name: edge}"},
		"a cluster that a set counts":      {secret: secret("cluster", edge), set: "generators: [{clusters: {}}], template: {spec: {destination: {name: in-cluster}}}", needed: true},
		"an idle cluster":                  {secret: secret("cluster", edge), app: "destination: {name: in-cluster}"},
	} {
		member := func(spec string) []*kube.Object {
			if spec == "" {
				return nil
			}
			return []*kube.Object{object(t, "metadata: {name: web, namespace: argocd}\nspec: {"+spec+"}")}
		}
		var staying []*kube.Object
		if test.staying != nil {
			staying = append(staying, test.staying)
		}
		users := must(NeededBy(test.secret, staying, must(graph.New("argocd", member(test.set), member(test.app), nil)).Served()))
		if (len(users) > 0) != test.needed {
			t.Errorf("%s is needed by %v", name, users)
		}
	}
}
