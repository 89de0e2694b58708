package apply

import (
	"encoding/json"
	"maps"
	"slices"
	"strconv"

	"github.com/slipway-cd/slipway/internal/argocd/apps"
	"github.com/slipway-cd/slipway/internal/argocd/claimed"
	"github.com/slipway-cd/slipway/internal/argocd/credentials"
	"github.com/slipway-cd/slipway/internal/data/fieldpath"
	"github.com/slipway-cd/slipway/internal/data/secrecy"
	"github.com/slipway-cd/slipway/internal/data/values"
	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/model/schema"
	"github.com/slipway-cd/slipway/internal/ops/validate"
)

// Field is one difference. Before and After are fit to show, and empty where the field is absent.
type Field struct{ Path, Before, After string }

func changeOf(key kube.Key, written claimed.Written) Change {
	change := Change{Key: key, Outcome: written.Outcome}
	if written.Outcome == claimed.Updated {
		change.Fields = Differences(key.Kind, written.Before, written.After)
	}
	return change
}

// Differences compares what a user sets of two versions of an object.
func Differences(kind kube.Kind, before, after *kube.Object) []Field {
	d := differ{secret: credentials.KindOf(after), writeOnly: apps.HasWriteOnly(before)}
	for _, obj := range []*kube.Object{before, after} {
		for _, at := range schema.Unlisted(apps.SchemaKind(kind), apps.SpecOf(obj)) {
			d.unlisted = append(d.unlisted, fieldpath.Keys("spec").Join(at))
		}
	}
	d.compare(nil, []any{settings(kind, before)}, []any{settings(kind, after)})
	return d.fields
}

// settings is what a user sets of an object, in the form in which to compare it.
func settings(kind kube.Kind, obj *kube.Object) map[string]any {
	annotations := obj.GetAnnotations()
	maps.DeleteFunc(annotations, func(key, _ string) bool { return kube.IsBookkeeping(key) })
	metadata := &kube.Object{Object: map[string]any{"metadata": map[string]any{}}}
	metadata.SetLabels(obj.GetLabels())
	metadata.SetFinalizers(obj.GetFinalizers())
	if len(annotations) > 0 {
		metadata.SetAnnotations(annotations)
	}
	if kind != kube.Secret {
		metadata.Object["spec"] = schema.Normalize(apps.SchemaKind(kind), apps.SpecOf(obj))
		return metadata.Object
	}
	data := map[string]any{}
	for key, value := range (validate.Object{Content: obj}).SecretData() {
		data[key] = value
	}
	metadata.Object["data"] = data
	return metadata.Object
}

type differ struct {
	// secret is the kind of a credential, or nil.
	secret    *credentials.Kind
	writeOnly bool
	// unlisted holds the fields of a newer Argo CD, which count as free-form.
	unlisted []fieldpath.Path
	fields   []Field
}

// compare takes each side as fieldpath gives it: one value, or none if it is absent.
func (d *differ) compare(at fieldpath.Path, before, after []any) {
	if slices.EqualFunc(before, after, values.Equal) {
		return
	}
	inBefore, inAfter := opened(at, before), opened(at, after)
	steps := stepsInto(slices.Concat(inBefore, inAfter))
	if len(steps) == 0 || slices.EqualFunc(inBefore, inAfter, values.Equal) {
		d.fields = append(d.fields, Field{at.String(), d.show(at, before), d.show(at, after)})
		return
	}
	// A scalar that gives way to a block, or the reverse, is a difference of its own.
	if gone, come := scalar(inBefore), scalar(inAfter); gone != nil || come != nil {
		d.fields = append(d.fields, Field{at.String(), d.show(at, gone), d.show(at, come)})
	}
	for _, step := range steps {
		d.compare(at.Join(step), get(step, inBefore), get(step, inAfter))
	}
}

// opened parses Helm values that are given as text, so that a difference names the value.
func opened(at fieldpath.Path, side []any) []any {
	if n := len(at); len(side) == 1 && n > 1 && at[n-2].Key == "helm" && at[n-1].Key == "values" {
		if text, ok := side[0].(string); ok {
			if parsed, err := values.Parse(text); err == nil {
				return []any{parsed}
			}
		}
	}
	return side
}

func get(step fieldpath.Path, side []any) []any {
	if len(side) == 0 {
		return nil
	}
	return step.Get(side[0])
}

func scalar(side []any) []any {
	for _, value := range side {
		switch value.(type) {
		case map[string]any, []any:
			return nil
		}
	}
	return side
}

func stepsInto(blocks []any) []fieldpath.Path {
	var keys []string
	length := 0
	for _, block := range blocks {
		switch block := block.(type) {
		case map[string]any:
			keys = slices.AppendSeq(keys, maps.Keys(block))
		case []any:
			length = max(length, len(block))
		}
	}
	var steps []fieldpath.Path
	slices.Sort(keys)
	for _, key := range slices.Compact(keys) {
		steps = append(steps, fieldpath.Keys(key))
	}
	for i := range length {
		steps = append(steps, fieldpath.Path{}.Index(i))
	}
	return steps
}

// show hides all text in Helm values and the like: no name tells reliably which of it is secret.
func (d *differ) show(at fieldpath.Path, side []any) string {
	if len(side) == 0 {
		return ""
	}
	key, freeForm := at.LastKey(), secrecy.FreeForm(at) || at.CoveredBy(d.unlisted)
	switch value := side[0].(type) {
	case string:
		if freeForm || secrecy.IsSecretName(key) || (at[0].Key == "data" && !d.isPublic(key)) {
			return secrecy.Hidden
		}
		return strconv.Quote(secrecy.Mask(value))
	case int64, float64:
		if secrecy.IsSecretName(key) || (freeForm && d.writeOnly) {
			return secrecy.Hidden
		}
	}
	encoded, _ := json.Marshal(side[0]) // A number, a switch, null or an empty block.
	return string(encoded)
}

func (d *differ) isPublic(key string) bool {
	return d.secret != nil && slices.ContainsFunc(d.secret.Fields, func(f credentials.Field) bool { return f.Key == key && f.Path == nil && !f.Secret })
}
