package readiness

import (
	"regexp"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/slipway-cd/slipway/internal/data/fieldpath"
	"github.com/slipway-cd/slipway/internal/data/text"
)

// revisionPause spaces the refreshes that look for a wanted revision.
const revisionPause = 5 * time.Second

var (
	hash         = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^(sha256:)?[[:xdigit:]]{7,}$`) })
	versionRange = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`[*^~<>=|, ]|\.[xX]\b`) })
)

// sources returns those that Argo CD compares.
func (a *App) sources() []any {
	if sources, _ := a.target()["sources"].([]any); len(sources) > 0 {
		return sources
	}
	return []any{a.target()["source"]}
}

// sourceFields returns a field of each source.
func (a *App) sourceFields(name string) []string {
	var found []string
	for _, value := range (fieldpath.Path{{Kind: fieldpath.AnyStep}}).Key(name).Get(a.sources()) {
		if text, ok := value.(string); ok {
			found = append(found, text)
		}
	}
	return found
}

// dryRevisions returns the commits of a hydrator's dry source that the sync branch was compared at.
func (a *App) dryRevisions() []string {
	run, settings := a.Status.Hydrator.Current, a.RawSpec()["sourceHydrator"]
	if run == nil || settings == nil {
		return nil
	}
	// With hydrateTo, another tool decides when the hydrated commit reaches the sync branch.
	if len(fieldpath.Keys("hydrateTo").Get(settings)) > 0 && run.HydratedSHA != a.Status.Sync.Revision {
		return nil
	}
	return slices.DeleteFunc(slices.Compact([]string{run.DrySHA, a.Status.Hydrator.LastCompared}), func(s string) bool { return s == "" })
}

// atRevision also accepts a targetRevision itself, with or without its tagPrefix, since Argo CD reports the commit or digest that a tag stands for.
func (a *assessment) atRevision() bool {
	wanted := a.goal.Revision
	if wanted == "" || slices.Contains(a.sourceFields("targetRevision"), wanted) {
		return true
	}
	if slices.ContainsFunc(a.sources(), func(source any) bool {
		return fieldpath.Keys("tagPrefix").Text(source)+fieldpath.Keys("targetRevision").Text(source) == wanted
	}) {
		return true
	}
	digits := func(s string) string { return strings.TrimPrefix(strings.ToLower(s), "sha256:") }
	return slices.ContainsFunc(slices.Concat(a.Revisions(), a.dryRevisions()), func(revision string) bool {
		// A commit or a digest may be abbreviated. A version may not: 1.2.1 is not 1.2.10.
		return revision == wanted || (len(revision) >= 40 && hash().MatchString(wanted) && strings.HasPrefix(digits(revision), digits(wanted)))
	})
}

// judgeRevision waits until the revision in the goal is the one that Argo CD has compared.
func (a *assessment) judgeRevision() (Verdict, bool) {
	if a.atRevision() {
		return Verdict{}, false
	}
	verdict := waiting("it is at revision " + text.List(slices.Concat(a.dryRevisions(), a.Revisions()), 3) + ", not " + a.goal.Revision)
	verdict.Advice = Advise("Check that this revision is what the application's targetRevision points to.")
	onlyOCI := !slices.ContainsFunc(a.sourceFields("repoURL"), func(url string) bool { return !strings.HasPrefix(url, "oci://") })
	switch {
	case onlyOCI && !hash().MatchString(a.goal.Revision) && slices.ContainsFunc(a.sourceFields("targetRevision"), versionRange().MatchString):
		return failed("Argo CD reports only the digest of an oci:// source, so there is no telling whether its range of versions stands for "+a.goal.Revision,
			"Wait for that version's digest, or set targetRevision to the version."), true
	case a.RawSpec()["sourceHydrator"] != nil:
		return a.requestHydration(verdict, revisionPause), true
	}
	if due := a.refreshedAt.Add(revisionPause); a.now.Before(due) {
		return verdict.waitUntil(due, a.now), true
	}
	return verdict.waitAfter(Refresh), true
}
