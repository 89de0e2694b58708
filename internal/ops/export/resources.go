package export

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/slipway-cd/slipway/internal/argocd/apps"
	"github.com/slipway-cd/slipway/internal/argocd/credentials"
	"github.com/slipway-cd/slipway/internal/argocd/install"
	"github.com/slipway-cd/slipway/internal/argocd/install/charts"
	"github.com/slipway-cd/slipway/internal/data/fieldpath"
	"github.com/slipway-cd/slipway/internal/data/secrecy"
	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/model/graph"
	"github.com/slipway-cd/slipway/internal/model/ownership"
	"github.com/slipway-cd/slipway/internal/model/readiness"
	"github.com/slipway-cd/slipway/internal/model/schema"
)

func (b *builder) addInstallation(in *install.Installation) {
	key := kube.Kind{Name: "Argo CD"}.Key(b.argo.Namespace, in.Release())
	spec := install.Spec{Namespace: key.Namespace, Release: key.Name, Values: in.UserValues()}
	verdict, err := in.Classify(&spec)
	reason := ""
	switch {
	case !in.Exists():
		return
	case in.Marks().Claim.Manager == ownership.Terraform:
		reason = managedByTerraform
	case in.Revision() == 0:
		reason = "it is not a Helm release"
	case err != nil:
		reason = err.Error()
	case verdict.NeedsWork():
		reason = "the first apply would upgrade it, as " + strings.Join(verdict.Reasons, "; ")
	}
	if reason != "" {
		b.Omitted = append(b.Omitted, Omission{key, reason})
		return
	}
	var chartValues any
	if len(spec.Values) > 0 {
		h := secretHider{builder: b, label: "argocd", of: key, known: install.SecretLookingPaths(spec.Values)}
		chartValues = []any{h.walk(nil, spec.Values, true)}
	}
	chart := ChartOf(in)
	if name, custom := chart["name"]; custom {
		b.note("Argo CD runs from the chart %s. Helm does not record where that came from: add chart.repository or chart.path", name)
	}
	b.namespace = expression(b.add("slipway_argocd", "this", key.ID(),
		argument{"namespace", key.Namespace}, argument{"release_name", key.Name}, argument{"chart", chart},
		argument{"self_managed", unlessZero(verdict.State == install.HandedOver)}, argument{"values", chartValues}) + ".namespace")
}

// ChartOf returns the argument chart of an installation that is a Helm release.
func ChartOf(in *install.Installation) map[string]any {
	chart := map[string]any{"version": in.ChartVersion()}
	if name := in.ChartName(); name != charts.DefaultName {
		chart["name"] = name
	}
	return chart
}

// metadataArguments returns the name, namespace, labels and annotations.
func (b *builder) metadataArguments(h secretHider, obj *kube.Object) []argument {
	usersKeys := func(name string, entries map[string]string) argument {
		maps.DeleteFunc(entries, func(key, _ string) bool {
			return kube.IsBookkeeping(key) || (h.of.Kind == kube.Secret && credentials.IsArgoCDMetadata(key))
		})
		return argument{name, h.walk(fieldpath.Keys(name), object(entries), name == "annotations")}
	}
	namespace := b.namespace
	if obj.GetNamespace() != b.argo.Namespace {
		namespace = obj.GetNamespace()
	}
	return []argument{{"name", obj.GetName()}, {"namespace", namespace}, usersKeys("labels", obj.GetLabels()), usersKeys("annotations", obj.GetAnnotations())}
}

func (b *builder) secretHiderFor(resourceType string, key kube.Key) secretHider {
	name := key.Name
	if key.Namespace != b.argo.Namespace {
		name = key.ID()
	}
	return secretHider{builder: b, label: b.label(resourceType, name), of: key}
}

func (b *builder) addCredential(secret *kube.Object) {
	key, kind := kube.Secret.KeyOf(secret), credentials.KindOf(secret)
	if kind == nil {
		b.Omitted = append(b.Omitted, Omission{key, "the provider has no resource for its type"})
		return
	}
	found, err := kind.Read(secret)
	if problems := kind.Check(found); err == nil && len(problems) > 0 {
		err = problems[0]
	}
	if err != nil {
		b.Omitted = append(b.Omitted, Omission{key, "the provider would refuse it: " + err.Error()})
		return
	}
	h := b.secretHiderFor("slipway_"+kind.Name, key)
	// An import leaves an argument null where the Secret has its default.
	arguments, defaults := b.metadataArguments(h, secret), kind.WithDefaults(key.Name, nil)
	for _, f := range kind.Fields {
		switch value := fieldValue(f, found[f.Argument]); {
		case value == nil, found[f.Argument].Equal(defaults[f.Argument]):
		case f.Secret:
			arguments = append(arguments, argument{f.Argument + "_wo", h.variable(f.Argument, f.Location(), value, false)})
		default:
			arguments = append(arguments, argument{f.Argument, h.walk(fieldpath.Keys(f.Argument), value, false)})
		}
	}
	if kind == credentials.Cluster {
		arguments = append(arguments, argument{"on_destroy", string(ownership.Orphan)})
	}
	address := b.add("slipway_"+kind.Name, h.label, key.ID(), arguments...)
	if location := found[kind.Address].Text; kind != credentials.Template && !secrecy.HasCredentials(location) {
		specKey := map[*credentials.Kind]string{credentials.Repository: "repoURL", credentials.Cluster: "server"}[kind]
		b.references[specField{specKey, location}] = expression(address + "." + kind.Address)
	}
}

func fieldValue(f credentials.Field, value credentials.Value) any {
	switch {
	case value.IsZero():
		return nil
	case f.Type == credentials.Flag:
		return true
	case f.Type == credentials.Number:
		n, _ := strconv.ParseInt(value.Text, 10, 64) // Read has parsed it once.
		return n
	case f.Type == credentials.Map:
		return object(value.Map)
	case len(value.List) > 0:
		return list(value.List)
	}
	return value.Text
}

// isStockProject reports whether this is the default project as Argo CD makes it.
func isStockProject(project *kube.Object) bool {
	return project.GetName() == "default" && len(schema.Diff(schema.AppProject, apps.SpecOf(project), map[string]any{
		"sourceRepos":              []any{"*"},
		"destinations":             []any{map[string]any{"server": "*", "namespace": "*"}},
		"clusterResourceWhitelist": []any{map[string]any{"group": "*", "kind": "*"}},
	})) == 0
}

func (b *builder) addProject(project *kube.Object) {
	var own []argument
	if project.GetName() == "default" {
		own = append(own, argument{"on_destroy", string(ownership.Keep)})
	}
	if address := b.addSpec("slipway_project", kube.AppProject, project, own); address != "" {
		b.references[specField{"project", project.GetName()}] = expression(address + ".name")
	}
}

// addApplicationOrSet chooses settings under which the first apply starts no sync and changes no finalizer.
func (b *builder) addApplicationOrSet(m *graph.Member) {
	settings := apps.RecordedWait(m.Object)
	shared := []argument{{"wait_for", criteriaOf(settings.Criteria)}, {"on_destroy", string(m.Disposal())}}
	if settings.Rollback {
		shared = append(shared, argument{"on_failure", "rollback"})
	}
	if m.Set != nil {
		b.addSpec("slipway_application_set", m.Key.Kind, m.Object, shared)
		return
	}
	if settings.Sync == "" && !m.App.Automated() {
		settings.Sync = readiness.SyncNever
	}
	b.addSpec("slipway_application", m.Key.Kind, m.Object, append([]argument{{"sync", unlessZero(string(settings.Sync))}}, shared...))
}

func criteriaOf(c readiness.Criteria) any {
	entries := map[string]any{"fields": object(c.Fields), "allow_suspended": unlessZero(c.AllowSuspended), "allow_empty": unlessZero(c.AllowEmpty)}
	if c.SkipChildren {
		entries["children"] = false
	}
	if c.DegradedGrace > 0 {
		entries["degraded_grace"] = c.DegradedGrace.String()
	}
	if c.StableFor > 0 {
		entries["stable_for"] = c.StableFor.String()
	}
	if len(withoutNil(entries)) == 0 {
		return nil
	}
	return entries
}

// addSpec returns no address for an object whose spec the provider would refuse.
func (b *builder) addSpec(resourceType string, kind kube.Kind, obj *kube.Object, own []argument) string {
	key, schemaKind := kind.KeyOf(obj), apps.SchemaKind(kind)
	spec := schema.Reconcile(schemaKind, nil, apps.SpecOf(obj), nil)
	isFault := func(f schema.Finding) bool { return !f.Warning }
	lenient := schema.Validate(schemaKind, key.Name, spec, []fieldpath.Path{{}})
	if i := slices.IndexFunc(lenient, isFault); i >= 0 {
		b.Omitted = append(b.Omitted, Omission{key, "the provider would refuse it: " + lenient[i].String()})
		return ""
	}
	// The cluster has stored these fields, so only those that look misspelt or that its CRD did not judge need an exception.
	var unknown []string
	for _, finding := range schema.Validate(schemaKind, key.Name, spec, nil) {
		if isFault(finding) {
			unknown = append(unknown, finding.Path.String())
		}
	}
	h := b.secretHiderFor(resourceType, key)
	for _, at := range schema.Unlisted(schemaKind, spec) {
		h.unlisted = append(h.unlisted, fieldpath.Keys("spec").Join(at))
	}
	return b.add(resourceType, h.label, key.ID(), slices.Concat(b.metadataArguments(h, obj), own, []argument{
		{"ignore_fields", list(apps.RecordedWait(obj).Ignore)}, {"allow_unknown_fields", list(unknown)}, {"spec", h.walk(fieldpath.Keys("spec"), spec, false)},
	})...)
}
