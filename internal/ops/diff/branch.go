package diff

import (
	"regexp"
	"slices"

	"github.com/Masterminds/semver/v3"

	"github.com/slipway-cd/slipway/internal/argocd/apps"
	"github.com/slipway-cd/slipway/internal/argocd/render"
	"github.com/slipway-cd/slipway/internal/data/fieldpath"
	"github.com/slipway-cd/slipway/internal/kube"
)

// A Branch is a revision of one repository, which is taken to be merged into what its applications follow.
type Branch struct {
	Repo, Revision string
	// Forced says that the user has picked the application, so the revision counts even in place of a version or a commit.
	Forced bool
}

var commitID = regexp.MustCompile(`^[0-9a-f]{7,64}$`)

func isVersion(revision string) bool {
	_, err := semver.NewConstraint(revision)
	return err == nil && !commitID.MatchString(revision)
}

func isTrunk(revision string) bool {
	return slices.Contains([]string{"", "HEAD", "main", "master"}, revision)
}

// is reports whether an address is that of the branch's repository.
func (b Branch) is(repo string) bool { return b.Repo != "" && sameRepoURL(repo, b.Repo) }

// replaces reports whether the branch is rendered in place of a revision of a repository. No merge moves a version or a commit.
func (b Branch) replaces(repo, revision string) bool {
	return b.is(repo) && (b.Forced || isVersion(b.Revision) || (!isVersion(revision) && !commitID.MatchString(revision)))
}

// usedBy reports whether an application or a set names the branch's repository anywhere in its spec.
func (b Branch) usedBy(obj *kube.Object) bool {
	if obj == nil || b.Repo == "" {
		return false
	}
	for at, value := range fieldpath.Scalars(apps.SpecOf(obj)) {
		if repo, _ := value.(string); at.LastKey() == "repoURL" && b.is(repo) {
			return true
		}
	}
	return false
}

// revisionsFor returns what to render for each source of an application, or "" for its own revision, and what to say of that.
// A revision that the change itself sets, as a promotion does, is what the merge deploys.
func (b Branch) revisionsFor(live, next *kube.Object) (revisions, notes []string) {
	repoOf, revisionOf := fieldpath.Keys("repoURL").Text, fieldpath.Keys("targetRevision").Text
	for _, source := range render.Sources(apps.SpecOf(next)) {
		followed, revision := revisionOf(source), ""
		promoted := live != nil && !isTrunk(followed) && !slices.ContainsFunc(render.Sources(apps.SpecOf(live)), func(old map[string]any) bool {
			return b.is(repoOf(old)) && revisionOf(old) == followed
		})
		switch {
		case !b.is(repoOf(source)) || promoted:
		case !b.replaces(repoOf(source), followed):
			notes = append(notes, "it is pinned to "+followed+", so it was rendered there and not at "+b.Revision)
		case isTrunk(followed) || followed == b.Revision:
			revision = b.Revision
		default:
			revision, notes = b.Revision, append(notes, "its targetRevision is "+followed+", so this happens only when the change reaches that revision")
		}
		revisions = append(revisions, revision)
	}
	return revisions, slices.Compact(notes)
}
