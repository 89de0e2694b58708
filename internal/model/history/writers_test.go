package history

import (
	"fmt"
	"strings"
	"testing"

	"github.com/slipway-cd/slipway/internal/data/fieldpath"
	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/model/graph"
)

func TestWriters(t *testing.T) {
	const (
		heals       = "syncPolicy: {automated: {selfHeal: true}}, "
		respects    = "syncPolicy: {automated: {selfHeal: true}, syncOptions: [RespectIgnoreDifferences=true]}, "
		terraform   = "annotations: {slipway-cd.io/managed-by: terraform}"
		here        = "destination: {name: in-cluster}"
		newer, back = "{source: {repoURL: r, targetRevision: main, helm: {values: 'a: 2'}}}", "{source: {repoURL: r, targetRevision: aaa, helm: {values: 'a: 1'}}}"
	)
	ignores := func(pointer string) string {
		return "ignoreDifferences: [{group: argoproj.io, kind: Application, jsonPointers: [" + pointer + "]}], "
	}
	for name, test := range map[string]struct {
		// metadata is the application's, set and parent are specs, and listed is added to the parent's entry for the application.
		metadata, set, parent, listed      string
		self, unchanged, automated, behind bool
		Surroundings
		want string
	}{
		"nobody":                       {},
		"Terraform":                    {metadata: terraform, want: "terraform"},
		"unless it leaves those alone": {metadata: terraform, Surroundings: Surroundings{Ignore: []fieldpath.Path{fieldpath.Keys("source")}}},
		"the command":                  {metadata: "annotations: {slipway-cd.io/managed-by: command}", want: "up"},
		"Helm":                         {metadata: "annotations: {meta.helm.sh/release-name: apps}", want: "helm"},

		"a set":                           {set: "{}", want: "set at once"},
		"not if the spec stays":           {set: "{}", unchanged: true},
		"nor one that only creates":       {set: "{syncPolicy: {applicationsSync: create-only}}"},
		"unless the controller overrules": {set: "{syncPolicy: {applicationsSync: create-only}}", Surroundings: Surroundings{Params: map[string]string{"applicationsetcontroller.policy": "sync"}}, want: "set at once"},
		"a set that ignores the source":   {set: "{ignoreApplicationDifferences: [{jsonPointers: [/spec/source]}]}"},
		"or only a part of the change":    {set: "{ignoreApplicationDifferences: [{jqPathExpressions: [.spec.source.targetRevision]}]}", want: "set at once"},
		"or that of another application":  {set: "{ignoreApplicationDifferences: [{name: api, jsonPointers: [/spec/source]}]}", want: "set at once"},
		"a set that may not be read":      {Surroundings: Surroundings{Unread: kube.ApplicationSet.Key("argocd", "fleet")}, want: "set at once"},

		"a parent":                          {parent: "syncPolicy: {automated: {}}, " + here, want: "parent"},
		"one with a revision to catch up":   {parent: "syncPolicy: {automated: {}}, " + here, behind: true, want: "parent at once"},
		"but no automated sync":             {parent: here, behind: true, want: "parent"},
		"one that heals":                    {parent: heals + here, want: "parent at once"},
		"but is switched off":               {parent: "syncPolicy: {automated: {enabled: false, selfHeal: true}}, " + here, want: "parent"},
		"but ignores the source":            {parent: heals + ignores("/spec/source") + here, want: "parent"},
		"though not the pause":              {parent: heals + ignores("/spec/source") + here, automated: true, want: "parent at once"},
		"by Argo CD's settings":             {parent: heals + here, Surroundings: Surroundings{Config: map[string]string{"resource.customizations.ignoreDifferences.argoproj.io_Application": "jsonPointers: [/spec/source]"}}, want: "parent"},
		"in its syncs too":                  {parent: respects + ignores("/spec/source") + here, automated: true},
		"or only a part of it":              {parent: respects + ignores("/spec/source/helm") + here, want: "parent at once"},
		"one that no longer has it":         {parent: heals + here, listed: "requiresPruning: true"},
		"a namesake's in another cluster":   {parent: heals + "destination: {name: far}"},
		"a parent that may not be read":     {Surroundings: Surroundings{Unread: kube.Application.Key("argocd", "root")}, want: "parent"},
		"an application that is its parent": {parent: here, self: true, want: "parent at once"},
	} {
		around := test.Surroundings
		if test.set != "" {
			test.metadata = "ownerReferences: [{apiVersion: argoproj.io/v1alpha1, kind: ApplicationSet, name: fleet}]"
			around.Set = object(t, "{metadata: {name: fleet, namespace: argocd}, spec: "+test.set+"}")
		}
		if test.parent != "" {
			g, err := graph.New("argocd", nil, []*kube.Object{object(t, fmt.Sprintf(
				"{metadata: {name: %s, namespace: argocd}, spec: {source: {path: p}, %s}, status: {resources: [{group: argoproj.io, kind: Application, namespace: argocd, name: web, %s}], "+
					"sync: {revision: %s}, operationState: {syncResult: {source: {path: p}, revision: aaa}}}}",
				map[bool]string{false: "root", true: "web"}[test.self], test.parent, test.listed, map[bool]string{false: "aaa", true: "bbb"}[test.behind]))}, nil)
			if err != nil {
				t.Fatal(err)
			}
			around.Apps = g.Apps()
		}
		live := object(t, "{kind: Application, metadata: {name: web, namespace: argocd, "+test.metadata+"}, spec: "+newer+"}")
		spec := object(t, map[bool]string{false: back, true: newer}[test.unchanged]).Object
		if test.automated {
			spec["syncPolicy"] = map[string]any{"automated": map[string]any{}}
			specOf(live)["syncPolicy"] = spec["syncPolicy"]
		}
		writers, err := around.Writers(live, spec)
		var got []string
		for _, w := range writers {
			got = append(got, string(w.Role)+map[bool]string{true: " at once"}[w.AtOnce])
		}
		if err != nil || strings.Join(got, ", ") != test.want {
			t.Errorf("%s: got %q (%v), want %q", name, got, err, test.want)
		}
	}
}
