package credentials

import (
	"slices"
	"strings"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/model/ownership"
)

// User is an application that depends on a Secret.
type User struct {
	App *kube.Object
	// Reason says why a generated application stands in the way.
	Reason string
}

func (u User) String() string {
	id := kube.Application.KeyOf(u.App).ID()
	if u.Reason == "" {
		return id
	}
	return id + " (" + u.Reason + ")"
}

// Usage says what removing a Secret means for the applications that use it.
type Usage struct {
	// Leaving are being deleted already, and need the Secret to finish.
	Leaving []User
	// Drained are deleted by their sets once the cluster is hidden from those.
	Drained []User
	// Leftover were left by failed creates, and go by the on_destroy recorded on them.
	Leftover []User
	// Stranded stay, and lose their repository or cluster.
	Stranded []User
	// Blocking forbid the removal.
	Blocking []User
	// Elsewhere names the sets that select the cluster but deploy to a fixed
	// destination. Argo CD deletes what they made for it in any case.
	Elsewhere []string

	// hidden is the cluster's labels while it is drained.
	hidden map[string]string
}

// Doomed returns the applications that the removal itself would have deleted.
func (u Usage) Doomed() []User { return slices.Concat(u.Drained, u.Leftover) }

// scene is a Secret and everything around it that bears on its removal.
type scene struct {
	stored
	others []stored
	apps   []*kube.Object
	sets   []*appSet
	now    time.Time
}

func (k *Kind) usage(s scene, onDestroy ownership.Disposal) Usage {
	s.apps = slices.DeleteFunc(slices.Clone(s.apps), func(app *kube.Object) bool {
		// Another Argo CD in the same cluster has Secrets of its own.
		own := s.secret.GetNamespace()
		return app.GetNamespace() != own && field(app, "status", "controllerNamespace") != own
	})
	if k == Cluster {
		return s.clusterUsage(onDestroy)
	}
	var usage Usage
	for _, app := range s.apps {
		needs := func(url string) bool {
			serves := func(other stored) bool { return k.serves(other.values, url, app) }
			return serves(s.stored) && !slices.ContainsFunc(s.others, serves)
		}
		switch {
		case !slices.ContainsFunc(repositoriesOf(app), needs):
		case app.GetDeletionTimestamp() != nil:
			usage.Leaving = append(usage.Leaving, User{App: app})
		default:
			usage.Stranded = append(usage.Stranded, User{App: app})
		}
	}
	return usage
}

// serves reports whether a repository or template applies when app reads url.
func (k *Kind) serves(values Values, url string, app *kube.Object) bool {
	if values.has(argWrite) || values.lacks("url") {
		return false
	}
	if k == Template {
		return strings.HasPrefix(normalURL(url), k.address(values))
	}
	return normalURL(url) == k.address(values) && (values.lacks(argProject) || values.text(argProject) == field(app, "spec", "project"))
}

func repositoriesOf(app *kube.Object) []string {
	urls := []string{field(app, "spec", "source", "repoURL"), field(app, "spec", "sourceHydrator", "drySource", "repoURL")}
	sources, _, _ := unstructured.NestedSlice(app.Object, "spec", "sources")
	for _, source := range sources {
		if source, ok := source.(map[string]any); ok {
			urls = append(urls, field(&kube.Object{Object: source}, "repoURL"))
		}
	}
	return slices.DeleteFunc(urls, func(url string) bool { return url == "" })
}

// setOf returns the set that generated app, or nil. owned is true even if that set is gone.
func (s scene) setOf(app *kube.Object) (set *appSet, owned bool) {
	owner := metav1.GetControllerOf(app)
	if owner == nil || owner.Kind != kube.ApplicationSet.Name {
		return nil, false
	}
	if i := slices.IndexFunc(s.sets, func(set *appSet) bool { return set.obj.GetUID() == owner.UID }); i >= 0 {
		set = s.sets[i]
	}
	return set, true
}

func field(obj *kube.Object, path ...string) string {
	value, _, _ := unstructured.NestedString(obj.Object, path...)
	return value
}
