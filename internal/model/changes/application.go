package changes

import (
	"cmp"
	"encoding/json"
	"fmt"
	"regexp"
	"slices"

	"github.com/slipway-cd/slipway/internal/data/values"
	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/model/graph"
	"github.com/slipway-cd/slipway/internal/model/readiness"
	"github.com/slipway-cd/slipway/internal/model/teardown"
)

// ReleaseNameError refuses a new name that Helm would put into the names of the objects.
type ReleaseNameError struct {
	From, To kube.Key
	// Source is the path of the source under spec, and Release the name that its objects have now.
	Source, Release string
}

func (e *ReleaseNameError) Error() string {
	return fmt.Sprintf("%s cannot become %s as it is: spec.%s is a Helm chart, whose release is named after the application, so all of its objects would be replaced. Nothing was changed",
		e.From, e.To.ID(), e.Source)
}

var appNameVariable = regexp.MustCompile(`\$\{?ARGOCD_APP_NAME\b`)

// CheckRename reports why a live application or set cannot go on under another
// key with this spec, parts of which may be unknown. old may lack its status.
func CheckRename(old *kube.Object, to kube.Key, spec map[string]any) error {
	from := to.Kind.KeyOf(old)
	if to.Kind == kube.ApplicationSet {
		if from.Namespace == to.Namespace {
			return nil
		}
		return fmt.Errorf("%s cannot move to the namespace %s with its applications. Nothing was changed. Remove it without its workloads first, then create it there", from, to.Namespace)
	}
	app, err := readiness.ReadApp(old)
	if err != nil {
		return err
	}
	before, types := sourcesOf(old.Object["spec"]), app.Status.SourceTypes
	if len(types) == 0 {
		types = []string{app.Status.SourceType}
	}
	for i, s := range sourcesOf(spec) {
		at := "source"
		if list, _ := spec["sources"].([]any); len(list) > 0 {
			at = fmt.Sprintf("sources[%d]", i)
		}
		if text, _ := json.Marshal(s); appNameVariable.Match(text) {
			return fmt.Errorf("%s cannot become %s as it is: spec.%s uses ARGOCD_APP_NAME, so it would render other objects. Nothing was changed. Write %q in its place",
				from, to.ID(), at, graph.Instance(app, from.Namespace))
		}
		// The same chart may have moved in the list. Failing that, it is the one in the same place.
		was := slices.IndexFunc(before, func(b any) bool {
			return values.Equal([]any{dig(b, "chart"), dig(b, "path")}, []any{dig(s, "chart"), dig(s, "path")})
		})
		if was < 0 {
			was = i
		}
		chart, _ := dig(s, "chart").(string)
		_, settings := dig(s, "helm").(map[string]any)
		helm := chart != "" || settings || (was < len(types) && types[was] == "Helm")
		var pinned string
		if was < len(before) {
			pinned, _ = dig(before[was], "helm", "releaseName").(string)
		}
		if release := dig(s, "helm", "releaseName"); helm && (release == nil || release == "") && from.Name != to.Name && pinned != to.Name {
			return &ReleaseNameError{From: from, To: to, Source: at, Release: cmp.Or(pinned, from.Name)}
		}
	}
	return nil
}

// Moves reports whether a spec sends an application's resources to another
// cluster or namespace. One whose destination is not known yet does not.
func Moves(from, to any) bool {
	a, b := dig(from, "destination"), dig(to, "destination")
	return a != nil && !values.HasUnknown(a) && !values.HasUnknown(b) && !sameDestination(destinationOf(from), destinationOf(to))
}

func destinationOf(spec any) readiness.Destination {
	field := func(name string) string { text, _ := dig(spec, "destination", name).(string); return text }
	return readiness.Destination{Server: field("server"), Name: field("name"), Namespace: field("namespace")}
}

func sameDestination(a, b readiness.Destination) bool {
	return a == b || (a.Local() && b.Local() && a.Namespace == b.Namespace)
}

// DescribeMove says what becomes of a live application's resources under a new spec. It is empty if they stay where they are.
func DescribeMove(app *readiness.App, to map[string]any) string {
	key, a, b := kube.Application.Key(app.Metadata.Namespace, app.Metadata.Name), app.Spec.Destination, destinationOf(to)
	sameCluster := sameDestination(readiness.Destination{Server: a.Server, Name: a.Name}, readiness.Destination{Server: b.Server, Name: b.Name})
	affected := slices.DeleteFunc(app.Deployed(), func(r readiness.Resource) bool { return sameCluster && r.Namespace != a.Namespace })
	if to == nil || !Moves(app.RawSpec(), to) || len(affected) == 0 {
		return ""
	}
	automated := dig(to, "syncPolicy", "automated")
	what := teardown.Summarize(affected)
	switch {
	case !sameCluster:
		return fmt.Sprintf("%s gets another destination cluster. Unless that is the same one under another name, these are left behind in the old one, with nothing to manage them: %s", key, what)
	case dig(automated, "prune") == true && dig(automated, "enabled") != false:
		return fmt.Sprintf("%s moves from the namespace %s to %s. Argo CD prunes these from the old one if the project still permits it there, except any whose manifest names its namespace: %s", key, a.Namespace, b.Namespace, what)
	}
	return fmt.Sprintf("%s moves from the namespace %s to %s. It does not prune, so these are left behind in the old one until a sync prunes them: %s", key, a.Namespace, b.Namespace, what)
}
