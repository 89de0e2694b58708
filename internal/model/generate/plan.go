package generate

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	jsonpatch "github.com/evanphx/json-patch/v5"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/slipway-cd/slipway/internal/data/fieldpath"
	"github.com/slipway-cd/slipway/internal/data/text"
	"github.com/slipway-cd/slipway/internal/data/values"
	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/model/graph"
	"github.com/slipway-cd/slipway/internal/model/schema"
)

// Step is what the controller does about one name.
type Step struct {
	// Live is nil if the application is created, and Next if it is deleted. They are the same pointer if nothing changes.
	Live, Next *kube.Object
	// Held, unless empty, says why the controller will not take the step.
	Held string
	// Rollout says that a progressive sync has switched off automated sync in Next, and syncs the
	// application itself when its turn comes. RolloutPrunes says that this sync prunes.
	Rollout, RolloutPrunes bool
}

const (
	paramPrefix  = "applicationsetcontroller."
	rolloutParam = paramPrefix + "enable.progressive.syncs"
)

// Plan returns a step for each generated application, and for each of the set's own that is no longer generated
// and not yet being deleted, sorted by name. Live may hold any applications: the set's own are told by their
// owner, and one with a generated name is taken over. Params is the data of argocd-cmd-params-cm, or nil.
func Plan(set *kube.Object, generated, live []*kube.Object, params map[string]string) ([]Step, error) {
	var spec setSpec
	if err := decode(fieldpath.Keys("spec"), set.Object["spec"], &spec); err != nil {
		return nil, err
	}
	policy, holder := spec.policy(params)
	rollout := strings.EqualFold(params[rolloutParam], "true") && spec.Strategy["type"] == "RollingSync" &&
		len(fieldpath.Keys("rollingSync", "steps").Index(0).Get(spec.Strategy)) > 0
	byName := map[string]Step{}
	for _, app := range live {
		if app.GetNamespace() == set.GetNamespace() {
			byName[app.GetName()] = Step{Live: app}
		}
	}
	for _, app := range generated {
		byName[app.GetName()] = Step{Live: byName[app.GetName()].Live, Next: app.DeepCopy()}
	}
	var steps []Step
	for _, name := range slices.Sorted(maps.Keys(byName)) {
		step := byName[name]
		if rollout && step.Next != nil {
			step.joinRollout()
		}
		if step.Live == nil {
			steps = append(steps, step)
			continue
		}
		owner, owned := graph.GeneratedBy(step.Live)
		own := owned && owner.Name == set.GetName()
		allowed := policy == "sync" || policy == "create-delete"
		if step.Next != nil {
			var err error
			if step.Next, err = spec.update(step.Live, step.Next, params); err != nil {
				return nil, err
			}
			allowed = policy == "sync" || policy == "create-update" || step.Next == step.Live || !owned
		} else if !own || step.Live.GetDeletionTimestamp() != nil {
			continue
		}
		if owned && !own {
			step.Held = "it belongs to " + owner.String()
		} else if !allowed {
			step.Held = fmt.Sprintf("%s is %s", holder, text.Line(policy, 40))
		}
		steps = append(steps, step)
	}
	return steps, nil
}

// policy returns the applicationsSync policy in force, and names where it is set.
func (s setSpec) policy(params map[string]string) (policy, holder string) {
	policy = params[paramPrefix+"policy"]
	override := strings.ToLower(params[paramPrefix+"enable.policy.override"])
	if s.SyncPolicy.ApplicationsSync != nil && (override == "true" || override != "false" && policy == "") {
		return *s.SyncPolicy.ApplicationsSync, "the set's applicationsSync"
	}
	return cmp.Or(policy, "sync"), "the set controller's policy"
}

// joinRollout switches off automated sync in Next. Argo CD removes the block before 3.3 and disables it
// from then on. The two mean the same, so the live application decides.
func (s *Step) joinRollout() {
	path := []string{"spec", "syncPolicy", "automated"}
	found, _, _ := unstructured.NestedFieldNoCopy(s.Next.Object, path...)
	automated, _ := found.(object)
	s.Rollout, s.RolloutPrunes = true, automated["prune"] == true && automated["enabled"] != false
	if automated != nil && s.Live != nil && slices.Contains(fieldpath.Keys(path...).Key("enabled").Get(s.Live.Object), any(false)) {
		automated["enabled"] = false
	} else {
		unstructured.RemoveNestedField(s.Next.Object, path...)
	}
	s.Next.Object["spec"] = schema.Clean(schema.Application, specOf(s.Next))
}

// update returns live as the controller leaves it. The controller removes the ignored fields from both
// sides and sends the rest as a merge patch, so a list that changes at all is replaced, ignored fields included.
func (s setSpec) update(live, generated *kube.Object, params map[string]string) (*kube.Object, error) {
	preserve := func(next, live map[string]string, keys []string, param string) map[string]string {
		out := map[string]string{}
		maps.Copy(out, next)
		for _, key := range slices.Concat(keys, strings.Split(params[paramPrefix+"global.preserved."+param], ",")) {
			if value, ok := live[strings.TrimSpace(key)]; ok {
				out[strings.TrimSpace(key)] = value
			}
		}
		return out
	}
	argoCDs := []string{"notified.notifications.argoproj.io", "argocd.argoproj.io/refresh", "argocd.argoproj.io/hydrate"}
	finalizers := generated.GetFinalizers()
	for _, finalizer := range live.GetFinalizers() {
		forHooks := strings.HasPrefix(finalizer, "pre-delete-finalizer.argocd.argoproj.io") || strings.HasPrefix(finalizer, "post-delete-finalizer.argocd.argoproj.io")
		if forHooks && !slices.Contains(finalizers, finalizer) {
			finalizers = append(finalizers, finalizer)
		}
	}
	wanted := live.DeepCopy()
	wanted.Object["spec"] = generated.Object["spec"]
	wanted.SetLabels(preserve(generated.GetLabels(), live.GetLabels(), s.PreservedFields.Labels, "labels"))
	wanted.SetAnnotations(preserve(generated.GetAnnotations(), live.GetAnnotations(), slices.Concat(argoCDs, s.PreservedFields.Annotations), "annotations"))
	wanted.SetFinalizers(finalizers)

	before, err := s.compared(live)
	if err != nil {
		return nil, err
	}
	after, err := s.compared(wanted)
	if err != nil {
		return nil, err
	}
	if values.Equal(before.Object["metadata"], after.Object["metadata"]) && len(schema.Diff(schema.Application, specOf(before), specOf(after))) == 0 {
		return live, nil
	}
	var texts [3][]byte
	for i, app := range []*kube.Object{before, after, live} {
		if texts[i], err = json.Marshal(app.Object); err != nil {
			return nil, err
		}
	}
	patch, err := jsonpatch.CreateMergePatch(texts[0], texts[1])
	if err != nil {
		return nil, err
	}
	patched, err := jsonpatch.MergePatch(texts[2], patch)
	if err != nil {
		return nil, err
	}
	next := &kube.Object{}
	return next, convert(json.RawMessage(patched), &next.Object)
}

// compared returns what the controller compares of an application: not its ignored fields, nor its empty ones.
func (s setSpec) compared(app *kube.Object) (*kube.Object, error) {
	fields := values.CloneMap(app.Object)
	for i, rule := range s.IgnoreApplicationDifferences {
		if rule.Name != "" && rule.Name != app.GetName() {
			continue
		}
		for _, pointer := range rule.JSONPointers {
			fields = fieldpath.Without(fields, fieldpath.AtPointer(fields, pointer))
		}
		for _, query := range rule.JQPathExpressions {
			paths, err := fieldpath.AtQuery(fields, query)
			// The controller skips an expression that fails on one application.
			if err != nil && !errors.Is(err, fieldpath.ErrQueryFails) {
				return nil, &InvalidError{fieldpath.Keys("spec", "ignoreApplicationDifferences").Index(i), err.Error()}
			}
			fields = fieldpath.Without(fields, paths)
		}
	}
	var d draft
	if err := convert(fields, &d); err != nil {
		return nil, err
	}
	d.Spec = schema.Clean(schema.Application, d.Spec)
	out := &kube.Object{}
	return out, convert(d, &out.Object)
}

func specOf(app *kube.Object) object {
	spec, _ := app.Object["spec"].(object)
	return spec
}

// Reproduces returns nil if the controller, having generated these applications, would leave the names and specs
// of the live ones as they are. Otherwise it says which names or which path differ, and quotes no value.
// It allows for all that [Plan] does under the controller's default policy, with or without progressive syncs.
func Reproduces(set *kube.Object, generated, live []*kube.Object) error {
	if reproduces(set, generated, live, nil) == nil {
		return nil
	}
	return reproduces(set, generated, live, map[string]string{rolloutParam: "true"})
}

func reproduces(set *kube.Object, generated, live []*kube.Object, params map[string]string) error {
	steps, err := Plan(set, generated, live, params)
	var absent, extra []string
	for _, step := range steps {
		switch {
		case step.Live == nil:
			absent = append(absent, step.Next.GetName())
		case step.Held != "" || step.Live.GetDeletionTimestamp() != nil:
		case step.Next == nil:
			extra = append(extra, step.Live.GetName())
		case err == nil:
			if paths := schema.Diff(schema.Application, specOf(step.Live), specOf(step.Next)); len(paths) > 0 {
				err = fmt.Errorf("the live application %s differs from the generated one at spec.%s", step.Live.GetName(), paths[0])
			}
		}
	}
	switch {
	case len(extra) > 0:
		return fmt.Errorf("the live set has %s, which Slipway does not generate", text.List(extra, 5))
	case len(absent) > 0:
		return fmt.Errorf("the live set lacks %s, which Slipway generates", text.List(absent, 5))
	}
	return err
}
