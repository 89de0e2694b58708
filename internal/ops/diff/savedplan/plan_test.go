package savedplan

import (
	"encoding/json"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/slipway-cd/slipway/internal/argocd/credentials"
	"github.com/slipway-cd/slipway/internal/data/fieldpath"
	"github.com/slipway-cd/slipway/internal/data/manifest"
	"github.com/slipway-cd/slipway/internal/data/values"
	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/model/effect"
	"github.com/slipway-cd/slipway/internal/model/readiness"
	"github.com/slipway-cd/slipway/internal/ops/diff"
)

// recorded is Terraform 1.15's plan of testdata/after, once testdata/before was applied, with -replace for plain["replaced"]
// and plain["reclaimed"]. Its copies of the state are left out. Every secret in it starts with "hunter".
func recorded(t *testing.T) string {
	text, err := os.ReadFile("testdata/plan.json")
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

// edited replaces text, given in pairs, in the recorded change of one resource.
func edited(t *testing.T, address string, pairs ...string) string {
	lines := strings.Split(recorded(t), "\n")
	quoted, _ := json.Marshal(address)
	i := slices.IndexFunc(lines, func(line string) bool { return strings.HasPrefix(line, `{"address":`+string(quoted)) })
	for pair := range slices.Chunk(pairs, 2) {
		if i < 0 || !strings.Contains(lines[i], pair[0]) {
			t.Fatalf("%s has no %s", address, pair[0])
		}
		lines[i] = strings.ReplaceAll(lines[i], pair[0], pair[1])
	}
	return strings.Join(lines, "\n")
}

func read(t *testing.T, text string) *Plan {
	t.Helper()
	p, err := Read(manifest.Stdin, strings.NewReader(text))
	if err != nil {
		t.Fatal(err)
	}
	return p
}

// outline has a line for each step, with what sets it apart from a plain write.
func outline(p *Plan) string {
	var lines []string
	for _, s := range p.steps {
		words := []string{s.Key.Name}
		for _, trait := range []struct {
			has  bool
			word string
		}{
			{s.Delete, "delete"}, {s.Cascade, "cascade"}, {s.From != kube.Key{}, "from " + s.From.Name}, {!s.Delete && s.Sync != "", "sync " + string(s.Sync)},
			{s.KeepWriteOnly, "write-only"}, {values.HasUnknown(s.Spec), "unknown"}, {s.missing != "", "missing"}, {s.approximate != nil, "approximate"}, {s.anew, "anew"},
		} {
			if trait.has {
				words = append(words, trait.word)
			}
		}
		lines = append(lines, strings.Join(words, " "))
	}
	return "\n" + strings.Join(lines, "\n") + "\n"
}

func stepNamed(p *Plan, name string) *step {
	return p.steps[slices.IndexFunc(p.steps, func(s *step) bool { return s.Key.Name == name })]
}

func TestARecordedPlan(t *testing.T) {
	const want = `
imported
deleted delete cascade
orphaned delete
reclaimed
replaced delete cascade
replaced anew
new-name from old-name
hunter8
unknown-field unknown
unknown-name approximate
unknown-values missing
values sync always
whole
fleet sync never
write-only write-only
`
	p := read(t, recorded(t))
	if got := outline(p); got != want {
		t.Errorf("the steps are%swant%s", got, want)
	}
	if got, want := strings.Join(p.Remarks(), "\n"), `Taken into account, but not compared: slipway_cluster.edge, slipway_project.shop, slipway_repository.plain.
A cluster's name and labels decide what sets generate. Only the sets in this change are previewed.
Neither compared nor taken into account, so the previews go by the cluster as it is: slipway_repository.write_only.
Removed from state, but left in the cluster: slipway_application.forgotten, slipway_application.plain["kept"].`; got != want {
		t.Errorf("the remarks are\n%s\nwant\n%s", got, want)
	}

	s := stepNamed(p, "values")
	written := fieldpath.Keys("sources").Index(1).Key("helm").Key("values").Text(s.Spec)
	if written != "db:\n  dsn: hunter4\n  host: db\n  login: hunter3\nmail:\n  keys:\n    - hunter5\nratio: 0.5\nreplicas: 2\n" ||
		fmt.Sprint(s.Ignore, s.Annotations) != "[sources[*].targetRevision] map[team:shop]" {
		t.Errorf("the values are %q in %+v", written, s.Proposal)
	}
	repository, err := credentials.Repository.Read(p.batch.Expected[2])
	if err != nil || repository["password"].Text != "hunter9" || repository["insecure"].Text != "true" || p.batch.Expected[0].GetLabels()["tier"] != "edge" {
		t.Errorf("the Secrets are %v: %v", p.batch.Expected, err)
	}
}

func TestSensitiveMarksBecomePathsInTheSpec(t *testing.T) {
	const address = "slipway_application.values"
	for _, c := range []struct{ plan, name, want string }{
		{recorded(t), "values", "[source.helm.values.old.token sources[1].helm.parameters[0].value " +
			"sources[1].helm.values.db.login sources[1].helm.values.db.dsn sources[1].helm.values.mail.keys]"},
		{recorded(t), "whole", "[ source.helm.values.a source.helm.values.b]"},
		{recorded(t), "imported", "[]"},
		// Where the earlier values cannot be placed or read, more is hidden rather than less.
		{edited(t, address, `"helm_values_source":null`, `"helm_values_source":3`), "values", "[source.helm.values.old.token sources[*].helm.values.old.token "},
		{edited(t, address, `{"old":{"token":"hunter1"},"replicas":1}`, `"a: ["`, `{"old":{"token":true}}`, "true"), "values", "[source.helm.values "},
	} {
		if got := fmt.Sprint(stepNamed(read(t, c.plan), c.name).Sensitive); !strings.HasPrefix(got, c.want) {
			t.Errorf("%s has %s, want %s", c.name, got, c.want)
		}
	}
}

func TestOtherChanges(t *testing.T) {
	const replaced, deleted = `slipway_application.plain["replaced"]`, `slipway_application.plain["deleted"]`
	for name, c := range map[string]struct{ plan, want string }{
		"create before destroy": {edited(t, replaced, `["delete","create"]`, `["create","delete"]`), "\nreclaimed\nreplaced\n"},
		"null on_destroy":       {edited(t, deleted, `"on_destroy":"cascade"`, `"on_destroy":null`), "\ndeleted delete\n"},
		"a version alone":       {edited(t, "slipway_application.whole", `"helm_values_wo_version":null`, `"helm_values_wo_version":1`), "\nwhole write-only\n"},
		"an unknown name":       {edited(t, "slipway_application.whole", `"claim":true`, `"name":true`), "\nslipway_application.whole missing\n"},
		"an unknown spec":       {edited(t, "slipway_application.whole", `"spec":{"destination":{},"source":{}}`, `"spec":true`), "\nwhole missing\n"},
		"an unknown sync":       {edited(t, "slipway_application.whole", `"claim":true`, `"sync":true`), "\nwhole approximate\n"},
		"a destroyed cluster":   {edited(t, deleted, `"type":"slipway_application"`, `"type":"slipway_cluster"`), "\n" + deleted + " delete missing\n"},
		"a destroyed Argo CD":   {edited(t, deleted, `"type":"slipway_application"`, `"type":"slipway_argocd"`), "\n" + deleted + " delete missing\n"},
		"a deferred change":     {strings.Replace(recorded(t), `"errored":false`, `"deferred_changes":[{"resource_change":{"address":"later","type":"slipway_application","change":{}}}]`, 1), "\nlater missing\n"},
		"a data source":         {edited(t, deleted, `"managed"`, `"data"`, `["delete"]`, `["read"]`), "\nimported\norphaned delete\n"},
	} {
		if got := outline(read(t, c.plan)); !strings.Contains(got, c.want) {
			t.Errorf("with %s the steps are%swithout%s", name, got, c.want)
		}
	}
}

func TestPreviewsAreCompletedWithoutASensitiveName(t *testing.T) {
	p := read(t, recorded(t))
	var proposed []*diff.Preview
	for _, s := range p.steps {
		if s.missing != "" {
			continue
		}
		name := s.Key.Name
		telling := func() *diff.Preview {
			return &diff.Preview{
				Key: s.Key, Notes: []string{name}, Missing: name, Approximate: []string{name}, Risks: []effect.Risk{{Kind: effect.LosesData, Message: name}},
				Objects: []effect.Object{{
					ID: readiness.ResourceID{Kind: "Service", Namespace: name, Name: name}, Action: effect.Change, Note: name, Fields: []effect.Field{{Path: name}}, Before: name, After: name,
				}},
			}
		}
		parent := telling()
		parent.Children = []*diff.Preview{telling()}
		proposed = append(proposed, parent)
	}
	want := diff.Count(proposed...)
	previews := p.complete(proposed)
	encoded, _ := json.Marshal(previews)
	if got := diff.Count(previews...); strings.Contains(string(encoded), "hunter") || got.Change != want.Change || got.Risks != want.Risks || got.Missing != want.Missing+1 {
		t.Errorf("the counts are %+v, from %+v, in %s", got, want, encoded)
	}
	for i, s := range p.steps {
		if previews[i].Key != s.Key && previews[i].Key.Name != "slipway_application.secret_name" {
			t.Errorf("%s has the preview of %s", s.Key, previews[i].Key)
		}
	}
}

func TestAWriteThatTheClusterCannotSeeStillDiffers(t *testing.T) {
	p := read(t, edited(t, "slipway_application.imported", `"helm_values_wo_version":null`, `"helm_values_wo_version":2`))
	p.steps = slices.DeleteFunc(p.steps, func(s *step) bool { return s.Key.Name != "imported" && !s.anew })
	previews := p.complete([]*diff.Preview{{Outcome: diff.Unchanged}, {Outcome: diff.Unchanged}})
	if previews[0].Outcome != diff.Updated || previews[1].Outcome != diff.Created || len(previews[1].Notes) != 1 {
		t.Errorf("the previews are %+v and %+v", previews[0], previews[1])
	}
}
