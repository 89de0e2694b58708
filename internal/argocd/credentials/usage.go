package credentials

import (
	"slices"
	"strings"
	"time"

	"github.com/slipway-cd/slipway/internal/data/text"
	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/model/graph"
	"github.com/slipway-cd/slipway/internal/model/ownership"
)

// User is an application that depends on a Secret.
type User struct {
	Key kube.Key
	// Reason says why a generated application blocks a removal.
	Reason string
}

func (u User) String() string {
	if u.Reason == "" {
		return u.Key.ID()
	}
	return u.Key.ID() + " (" + u.Reason + ")"
}

// Names lists users for a message.
func Names(users []User) string {
	names := make([]string, len(users))
	for i, user := range users {
		names[i] = user.String()
	}
	return text.List(names, 10)
}

// Usage says what removing a Secret means for the applications that use it.
//
// To drain a cluster is to take off the labels by which generators select it, so
// that their sets delete what they made for it while it can still be reached.
type Usage struct {
	// Leaving are being deleted already, and need the Secret to finish.
	Leaving []User
	// Drained are deleted by their sets when the cluster is drained.
	Drained []User
	// Leftover were left by failed creates of the cluster's owner. They are deleted as their recorded on_destroy says.
	Leftover []User
	// Stranded stay, and lose their repository or cluster.
	Stranded []User
	// Blocking forbid the removal.
	Blocking []User
	// Elsewhere names the sets that select the cluster but deploy to a fixed
	// destination. Argo CD deletes what they made for it in any case.
	Elsewhere []string

	// drainLabels are the labels that the cluster keeps while it is drained.
	drainLabels map[string]string
}

// Doomed returns the applications that the removal itself deletes.
func (u Usage) Doomed() []User { return slices.Concat(u.Drained, u.Leftover) }

// surroundings is a Secret with everything that bears on its removal.
type surroundings struct {
	stored
	// others are the other Secrets of its kind.
	others []stored
	apps   []*graph.Member
	sets   []*appSet
	now    time.Time
}

func (k *Kind) usage(s surroundings, onDestroy ownership.Disposal) Usage {
	if k == Cluster {
		return s.clusterUsage(onDestroy)
	}
	var usage Usage
	for _, app := range s.apps {
		needs := func(url string) bool {
			serves := func(other stored) bool { return k.serves(other.values, url, app.App.Spec.Project) }
			return serves(s.stored) && !slices.ContainsFunc(s.others, serves)
		}
		switch {
		case !slices.ContainsFunc(repositoriesOf(app.App.RawSpec()), needs):
		case app.Deleting():
			usage.Leaving = append(usage.Leaving, User{Key: app.Key})
		default:
			usage.Stranded = append(usage.Stranded, User{Key: app.Key})
		}
	}
	return usage
}

// serves reports whether a repository or template applies when an application of the project reads url.
func (k *Kind) serves(values Values, url, project string) bool {
	if values.has(argWrite) || values.lacks("url") {
		return false
	}
	if k == Template {
		return strings.HasPrefix(normalURL(url), k.address(values))
	}
	return normalURL(url) == k.address(values) && (values.lacks(argProject) || values.text(argProject) == project)
}

func repositoriesOf(spec map[string]any) (urls []string) {
	sources, _ := spec["sources"].([]any)
	hydrator, _ := spec["sourceHydrator"].(map[string]any)
	for _, source := range append([]any{spec["source"], hydrator["drySource"], hydrator["syncSource"]}, sources...) {
		fields, _ := source.(map[string]any)
		if url, _ := fields["repoURL"].(string); url != "" {
			urls = append(urls, url)
		}
	}
	return urls
}
