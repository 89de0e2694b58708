package readiness

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"sync"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/slipway-cd/slipway/internal/data/secrecy"
	"github.com/slipway-cd/slipway/internal/data/text"
	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/model/schema"
)

// The annotations that ask Argo CD to look again.
const (
	RefreshAnnotation    = "argocd.argoproj.io/refresh"
	HydrateAnnotation    = "argocd.argoproj.io/hydrate"
	SetRefreshAnnotation = "argocd.argoproj.io/application-set-refresh"
)

// SkipAnnotation, on an Application or on a cluster's Secret, makes the controller ignore it.
const SkipAnnotation = "argocd.argoproj.io/skip-reconcile"

// messageLimit keeps a message from the cluster to a few lines.
const messageLimit = 420

// App is the part of an Application that Slipway reads.
type App struct {
	appFields

	raw      map[string]any
	redactor func() *secrecy.Redactor
}

// appFields is a type of its own because kube.Decode cannot fill a struct that has unexported fields.
type appFields struct {
	Metadata metav1.ObjectMeta `json:"metadata"`
	Spec     AppSpec           `json:"spec"`
	// Requested is the operation that has been asked for and is not finished.
	Requested *OperationRequest `json:"operation"`
	Status    AppStatus         `json:"status"`
}

// AppSpec is the typed part of an Application's spec.
type AppSpec struct {
	Project     string      `json:"project"`
	Destination Destination `json:"destination"`
	SyncPolicy  struct {
		Automated *struct {
			Enabled    *bool `json:"enabled"`
			Prune      bool  `json:"prune"`
			SelfHeal   bool  `json:"selfHeal"`
			AllowEmpty bool  `json:"allowEmpty"`
		} `json:"automated"`
		SyncOptions []string       `json:"syncOptions"`
		Retry       map[string]any `json:"retry"`
	} `json:"syncPolicy"`
}

// Destination is where an application deploys.
type Destination struct {
	Server    string `json:"server"`
	Name      string `json:"name"`
	Namespace string `json:"namespace"`
}

// Local reports whether the destination is the cluster that Argo CD runs in.
func (d Destination) Local() bool {
	return d.Name == "in-cluster" || strings.TrimRight(d.Server, "/") == "https://kubernetes.default.svc"
}

// AppStatus is the part of an Application's status that Slipway reads.
type AppStatus struct {
	Sync struct {
		Status     string         `json:"status"`
		Revision   string         `json:"revision"`
		Revisions  []string       `json:"revisions"`
		ComparedTo map[string]any `json:"comparedTo"`
	} `json:"sync"`
	Health struct {
		Status             string      `json:"status"`
		LastTransitionTime metav1.Time `json:"lastTransitionTime"`
	} `json:"health"`
	Summary struct {
		ExternalURLs []string `json:"externalURLs"`
	} `json:"summary"`
	Hydrator struct {
		Current *Hydration `json:"currentOperation"`
		// LastCompared is the dry commit that Argo CD 3.5 or later last looked at, and may have found no change in.
		LastCompared string `json:"lastComparedDryRevision"`
	} `json:"sourceHydrator"`
	Conditions          []Condition  `json:"conditions"`
	Resources           []Resource   `json:"resources"`
	Operation           *Operation   `json:"operationState"`
	History             []Deployment `json:"history"`
	ReconciledAt        metav1.Time  `json:"reconciledAt"`
	ControllerNamespace string       `json:"controllerNamespace"`
	// HealthSource says where Argo CD keeps the health of Resources. Empty means in them.
	HealthSource string `json:"resourceHealthSource"`
	// SourceType is the tool that renders the source, such as Helm. SourceTypes has one for each of several.
	SourceType  string   `json:"sourceType"`
	SourceTypes []string `json:"sourceTypes"`
}

// Condition is a condition of an Application, where presence means true, or of
// an ApplicationSet, which sets Status.
type Condition struct {
	Type    string `json:"type"`
	Status  string `json:"status"`
	Message string `json:"message"`
}

// ReadApp reads an Application. The result shares obj's maps.
func ReadApp(obj *unstructured.Unstructured) (*App, error) {
	app := &App{}
	if err := kube.Decode(obj, &app.appFields); err != nil {
		return nil, err
	}
	app.raw = obj.Object
	app.redactor = sync.OnceValue(func() *secrecy.Redactor { return secrecy.For(app.raw) })
	return app, nil
}

// Redact makes a message from the cluster fit to show: one short line, without the application's secrets.
func (a *App) Redact(message string) string {
	if message == "" {
		return ""
	}
	return text.Line(a.redactor().Redact(message), messageLimit)
}

// OutlineFields are the fields of the status that AssessOnce without Criteria.Fields
// reads. DeployedRevision reads no others, unless NeedsHistory.
var OutlineFields = []string{"sync", "health", "summary", "resources", "conditions", "operationState", "reconciledAt", "sourceHydrator"}

// RawSpec returns the whole spec, without copying it.
func (a *App) RawSpec() map[string]any {
	spec, _ := a.raw["spec"].(map[string]any)
	return spec
}

// Project returns the name of the application's project.
func (a *App) Project() string { return cmp.Or(a.Spec.Project, "default") }

// Local reports whether the destination is the cluster that Argo CD runs in.
func (a *App) Local() bool { return a.Spec.Destination.Local() }

// Revisions returns the commits or chart versions last compared, one a source.
func (a *App) Revisions() []string {
	if a.multiSource() || a.Status.Sync.Revision == "" {
		return a.Status.Sync.Revisions
	}
	return []string{a.Status.Sync.Revision}
}

// Uncompared reports whether Argo CD has yet to list the resources of the current spec, and is going to.
func (a *App) Uncompared() bool {
	_, refused := a.Problem("InvalidSpecError", "UnknownError")
	return !a.compared() && !refused && !a.skipped()
}

// NeverDeployed reports whether Argo CD has neither compared nor synced the application.
func (a *App) NeverDeployed() bool {
	return a.Requested == nil && a.Status.Operation == nil && len(a.Status.Resources) == 0 && a.Status.ReconciledAt.IsZero()
}

func (a *App) skipped() bool { return SkipsReconcile(a.Metadata.Annotations) }

// SkipsReconcile reads the annotations of an Application or a cluster's Secret as Argo CD does.
func SkipsReconcile(annotations map[string]string) bool {
	skips, _ := strconv.ParseBool(annotations[SkipAnnotation])
	return skips
}

// Problem returns the redacted message of the first condition of one of the
// types, and whether there is one.
func (a *App) Problem(types ...string) (string, bool) {
	message, found := a.condition(types...)
	return a.Redact(message), found
}

// condition is Problem without the redaction, which could take out the very words that a decision looks for.
func (a *App) condition(types ...string) (string, bool) {
	for _, c := range a.Status.Conditions {
		if slices.Contains(types, c.Type) {
			return c.Message, true
		}
	}
	return "", false
}

// Synced reports whether Argo CD has compared the current spec, and found nothing to sync.
func (a *App) Synced() bool { return a.compared() && a.Status.Sync.Status == synced }

// Automated reports whether Argo CD syncs the application by itself.
func (a *App) Automated() bool {
	policy := a.Spec.SyncPolicy.Automated
	return policy != nil && (policy.Enabled == nil || *policy.Enabled)
}

// Prunes reports whether an automated sync deletes what has left the source.
func (a *App) Prunes() bool { return a.Automated() && a.Spec.SyncPolicy.Automated.Prune }

// SelfHeals reports whether an automated sync also undoes drift.
func (a *App) SelfHeals() bool { return a.Automated() && a.Spec.SyncPolicy.Automated.SelfHeal }

// MayEmpty reports whether an automated sync may prune all that the application has.
func (a *App) MayEmpty() bool { return a.Automated() && a.Spec.SyncPolicy.Automated.AllowEmpty }

// SyncOption returns the value of one of the application's sync options, or nothing.
func (a *App) SyncOption(name string) string {
	for _, option := range a.Spec.SyncPolicy.SyncOptions {
		if value, ok := strings.CutPrefix(option, name+"="); ok {
			return value
		}
	}
	return ""
}

func (a *App) refreshPending() bool {
	_, pending := a.Metadata.Annotations[RefreshAnnotation]
	return pending
}

func (a *App) multiSource() bool {
	sources, _ := a.target()["sources"].([]any)
	return len(sources) > 0
}

// target is the spec as Argo CD compares it, with a hydrator's output as its source.
func (a *App) target() map[string]any {
	spec := a.RawSpec()
	if spec["sourceHydrator"] == nil {
		return spec
	}
	var source any = schema.HydratedSource(spec)
	// A newer Argo CD's setting may move that output, as syncSource.repoURL does. Then judgeHydration alone ties the comparison to the spec.
	if compared := a.Status.Sync.ComparedTo["source"]; compared != nil && len(schema.Unlisted(schema.Application, map[string]any{"sourceHydrator": spec["sourceHydrator"]})) > 0 {
		source = compared
	}
	return map[string]any{"destination": spec["destination"], "ignoreDifferences": spec["ignoreDifferences"], "source": source}
}
