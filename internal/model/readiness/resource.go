package readiness

import (
	"slices"
	"strings"

	"github.com/slipway-cd/slipway/internal/kube"
)

// ResourceID names an object in an application's destination cluster.
type ResourceID struct {
	Group     string `json:"group"`
	Version   string `json:"version"`
	Kind      string `json:"kind"`
	Namespace string `json:"namespace"`
	Name      string `json:"name"`
}

func (r ResourceID) String() string {
	return r.Kind + " " + strings.TrimPrefix(r.Namespace+"/"+r.Name, "/")
}

// Is reports whether the resource is of that group and kind.
func (r ResourceID) Is(kind kube.Kind) bool { return r.Group == kind.Group && r.Kind == kind.Name }

// Identity leaves out the API version, in which two lists of the same object can differ.
func (r ResourceID) Identity() ResourceID {
	r.Version = ""
	return r
}

// Resource is an object that an application deploys, or used to.
type Resource struct {
	ResourceID      `json:",inline"`
	Status          string `json:"status"`
	Hook            bool   `json:"hook"`
	RequiresPruning bool   `json:"requiresPruning"`
	SyncWave        int    `json:"syncWave"`
	NeedsApproval   bool   `json:"requiresDeletionConfirmation"`
	// Health is empty where Argo CD 3 has not been told to persist it.
	Health struct {
		Status  string `json:"status"`
		Message string `json:"message"`
	} `json:"health"`
}

// Synced reports whether Argo CD last found the resource as its source has it.
func (r Resource) Synced() bool { return r.Status == synced }

// Sync and health words.
const (
	synced    = "Synced"
	outOfSync = "OutOfSync"
	healthy   = "Healthy"
	suspended = "Suspended"
	degraded  = "Degraded"
	// Progressing is the health of a resource that may yet become healthy.
	Progressing = "Progressing"
	// Missing is the health of a resource that does not exist.
	Missing = "Missing"
)

// Deployed returns the application's resources without its hooks.
func (a *App) Deployed() []Resource {
	return slices.DeleteFunc(slices.Clone(a.Status.Resources), func(r Resource) bool { return r.Hook })
}

// Reported is Deployed for a reader to whom an empty health means that there is nothing to check. Where Argo CD keeps
// their health out of the Application, it is Unknown: even a Healthy application may have a resource that is not.
func (a *App) Reported() []Resource {
	resources := a.Deployed()
	if a.Status.HealthSource == "appTree" {
		for i := range resources {
			resources[i].Health.Status = "Unknown"
		}
	}
	return resources
}

// Nested returns the Applications and ApplicationSets among its resources. They
// include those that left its source, which is all of them if that does not render.
func (a *App) Nested() []Resource {
	return slices.DeleteFunc(a.Deployed(), func(r Resource) bool {
		return r.Group != "argoproj.io" || (r.Kind != "Application" && r.Kind != "ApplicationSet")
	})
}

// Children returns the Applications and ApplicationSets that its source has.
func (a *App) Children() []Resource {
	return slices.DeleteFunc(a.Nested(), func(r Resource) bool { return r.RequiresPruning })
}
