package readiness

import (
	"slices"
	"strings"
	"time"
	_ "time/tzdata" // A window names its zone, and a runner may have no zone files.

	"github.com/slipway-cd/slipway/internal/model/schema"
)

// Window is one entry of a project's syncWindows.
type Window struct {
	Kind         string   `json:"kind"`
	Schedule     string   `json:"schedule"`
	Duration     string   `json:"duration"`
	TimeZone     string   `json:"timeZone"`
	Applications []string `json:"applications"`
	Namespaces   []string `json:"namespaces"`
	Clusters     []string `json:"clusters"`
	AndOperator  bool     `json:"andOperator"`
	ManualSync   bool     `json:"manualSync"`
	// Project is the project that has the window: the application's own, or a global one.
	Project string `json:"-"`
}

// nextOpening reports whether the windows forbid a sync of app now and, if so,
// when they next allow one. That is zero if it is not before the deadline.
//
// A window's manualSync is meant for a person's decision, so it counts only with Goal.Manual.
func nextOpening(goal Goal, app *App, now time.Time) (opens time.Time, closed bool) {
	windows := slices.DeleteFunc(slices.Clone(goal.Windows), func(w Window) bool { return !w.covers(app) })
	if allowSync(windows, now, goal.Manual) {
		return time.Time{}, false
	}
	// Schedules have whole minutes. The extra second steps clear of the edge.
	for at := now.Truncate(time.Minute).Add(time.Minute + time.Second); at.Before(goal.Deadline); at = at.Add(time.Minute) {
		if allowSync(windows, at, goal.Manual) {
			return at, true
		}
	}
	return time.Time{}, true
}

// projectsOf names the projects whose windows cover the application.
func projectsOf(windows []Window, app *App) string {
	var names []string
	for _, w := range windows {
		if w.covers(app) {
			names = append(names, w.Project)
		}
	}
	return strings.Join(slices.Compact(names), " or ")
}

// allowSync decides as Argo CD does. A manual sync passes the windows that stop others only if all of those have manualSync.
func allowSync(windows []Window, at time.Time, manual bool) bool {
	var denying, notYet []Window
	allowed := false
	for _, w := range windows {
		switch active, err := w.activeAt(at); {
		case err != nil:
			return false // Argo CD, too, stops syncing over a window that it cannot read.
		case active && w.Kind == "deny":
			denying = append(denying, w)
		case active && w.Kind == "allow":
			allowed = true
		case w.Kind == "allow":
			notYet = append(notYet, w)
		}
	}
	if len(denying) == 0 && !allowed {
		denying = notYet
	}
	return !slices.ContainsFunc(denying, func(w Window) bool { return !manual || !w.ManualSync })
}

func (w Window) activeAt(at time.Time) (bool, error) {
	schedule, err := schema.ParseSchedule(w.Schedule)
	if err != nil {
		return false, err
	}
	length, err := time.ParseDuration(w.Duration)
	if err != nil {
		return false, err
	}
	zone, err := time.LoadLocation(w.TimeZone)
	if err != nil {
		zone = time.UTC // As Argo CD does.
	}
	return schedule.Next(at.In(zone).Add(-length)).Before(at), nil
}

func (w Window) covers(app *App) bool {
	to := app.Spec.Destination
	var results []bool
	for _, rule := range []struct{ patterns, values []string }{
		{w.Applications, []string{app.Metadata.Name}},
		{w.Namespaces, []string{to.Namespace}},
		{w.Clusters, slices.DeleteFunc([]string{to.Name, to.Server}, func(s string) bool { return s == "" })},
	} {
		if len(rule.patterns) > 0 {
			results = append(results, slices.ContainsFunc(rule.patterns, func(pattern string) bool {
				return slices.ContainsFunc(rule.values, func(value string) bool { return schema.GlobMatches(pattern, value) })
			}))
		}
	}
	return slices.Contains(results, true) && (!w.AndOperator || !slices.Contains(results, false))
}
