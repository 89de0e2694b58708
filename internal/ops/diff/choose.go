package diff

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/labels"

	"github.com/slipway-cd/slipway/internal/data/fieldpath"
	"github.com/slipway-cd/slipway/internal/data/secrecy"
	"github.com/slipway-cd/slipway/internal/data/text"
	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/model/graph"
	"github.com/slipway-cd/slipway/internal/model/readiness"
	"github.com/slipway-cd/slipway/internal/model/schema"
)

// A Choice says which live applications and sets are to be previewed at another revision.
type Choice struct {
	// Keys and Selector add up. With neither, the choice is all that use the repository.
	Keys     []kube.Key
	Selector labels.Selector
	// Branch may lack its Repo. Each application's one Git repository, or its only source, is then meant.
	Branch Branch
}

// NoMatchError says that a Choice, or a name in it, leads to nothing to preview.
type NoMatchError struct{ error }

// WhichRepoError says that a Choice needs a Repo, because one cannot be told from the object.
type WhichRepoError struct {
	Key   kube.Key
	Repos []string
}

func (e *WhichRepoError) Error() string {
	if len(e.Repos) == 0 {
		return fmt.Sprintf("%s names no repository", e.Key)
	}
	return fmt.Sprintf("%s uses several repositories: %s", e.Key, listRepoURLs(e.Repos))
}

// Choose returns a proposal for each application and set that the choice covers, and at least one.
// An application is left to the set that generates it, if that is proposed too.
func Choose(g *graph.Graph, c Choice) ([]Proposal, error) {
	selection := graph.Selection{Keys: c.Keys, Selector: c.Selector}
	if missing := selection.Missing(g); len(missing) > 0 {
		return nil, &NoMatchError{fmt.Errorf("there is no %s", missing[0])}
	}
	chosen, repos := g.Where(selection.Has), map[kube.Key]string{}
	for _, m := range chosen {
		found, err := c.addRepos(repos, m)
		switch {
		case err != nil:
			return nil, err
		case !found && slices.Contains(c.Keys, m.Key):
			return nil, c.noUseOfRepo(m.Key.String()+" does not use", m)
		}
	}
	var proposals []Proposal
	for _, m := range g.Where(func(m *graph.Member) bool { return repos[m.Key] != "" }) {
		if set, generated := graph.GeneratedBy(m.Object); !generated || !sameRepoURL(repos[set], repos[m.Key]) {
			proposals = append(proposals, Proposal{Key: m.Key, Sync: readiness.SyncNever, Branch: Branch{repos[m.Key], c.Branch.Revision, selection.Picks()}})
		}
	}
	switch {
	case len(proposals) > 0:
		return proposals, nil
	case c.Selector == nil:
		return nil, c.noUseOfRepo("no application or set uses", chosen...)
	case len(chosen) > 0:
		return nil, c.noUseOfRepo("no application or set with these labels uses", chosen...)
	}
	return nil, &NoMatchError{fmt.Errorf("no application or set has the labels %s", c.Selector)}
}

// addRepos records the repository of m that is meant, and reports whether there is one.
// A set that does not name it gives way to its applications, since its template may take the URL from a generator.
func (c Choice) addRepos(repos map[kube.Key]string, m *graph.Member) (found bool, err error) {
	all, git := repoURLsOf(m)
	switch {
	case c.Branch.Repo != "":
		git = slices.DeleteFunc(all, func(url string) bool { return !sameRepoURL(url, c.Branch.Repo) })
	case len(git) == 0:
		git = all
	}
	switch {
	case len(git) == 1:
		repos[m.Key] = git[0]
		return true, nil
	case len(git) > 1:
		return false, &WhichRepoError{m.Key, git}
	}
	for _, child := range m.Children {
		if set, _ := graph.GeneratedBy(child.Object); set == m.Key {
			inChild, err := c.addRepos(repos, child)
			if found = found || inChild; err != nil {
				return false, err
			}
		}
	}
	if !found && c.Branch.Repo == "" {
		return false, &WhichRepoError{Key: m.Key}
	}
	return found, nil
}

// noUseOfRepo names the repositories that are in use, since Argo CD tells an SSH address from an HTTPS one.
func (c Choice) noUseOfRepo(subject string, members ...*graph.Member) error {
	var inUse []string
	for _, m := range members {
		all, _ := repoURLsOf(m)
		inUse = append(inUse, all...)
	}
	message := subject + " the repository " + secrecy.Mask(c.Branch.Repo)
	if slices.Sort(inUse); len(inUse) > 0 {
		message += ". In use: " + listRepoURLs(slices.Compact(inUse))
	}
	return &NoMatchError{errors.New(message)}
}

func listRepoURLs(urls []string) string {
	masked := make([]string, len(urls))
	for i, url := range urls {
		masked[i] = secrecy.Mask(url)
	}
	return text.List(masked, 10)
}

func sameRepoURL(a, b string) bool { return schema.NormalRepoURL(a) == schema.NormalRepoURL(b) }

// repoURLsOf returns each repository that a spec names once, and apart from that those that are Git's.
func repoURLsOf(m *graph.Member) (all, git []string) {
	spec := m.Object.Object["spec"]
	places := repoPlacesInApp(spec)
	if m.Key.Kind == kube.ApplicationSet {
		places = repoPlacesInSet(spec)
	}
	add := func(urls []string, url string) []string {
		if slices.ContainsFunc(urls, func(other string) bool { return sameRepoURL(url, other) }) {
			return urls
		}
		return append(urls, url)
	}
	for _, place := range places {
		url := fieldpath.Keys("repoURL").Text(place)
		if schema.NormalRepoURL(url) == "" || strings.Contains(url, "{{") {
			continue
		}
		if all = add(all, url); fieldpath.Keys("chart").Text(place) == "" && !strings.HasPrefix(url, "oci://") {
			git = add(git, url)
		}
	}
	return all, git
}

// repoPlacesInApp returns the parts of an application's spec that have a repoURL and count for Argo CD.
func repoPlacesInApp(spec any) []any {
	fields, _ := spec.(map[string]any)
	if dry := fieldpath.Keys("sourceHydrator", "drySource").Get(spec); len(dry) > 0 {
		return append(dry, fieldpath.Keys("sourceHydrator", "syncSource").Get(spec)...)
	}
	if sources, _ := fields["sources"].([]any); len(sources) > 0 {
		return sources
	}
	return []any{fields["source"]}
}

// repoPlacesInSet is repoPlacesInApp for a set's spec, or for a generator in it. Each may have a template and generators.
func repoPlacesInSet(part any) []any {
	fields, _ := part.(map[string]any)
	var places []any
	for _, spec := range fieldpath.Keys("template", "spec").Get(part) {
		places = append(places, repoPlacesInApp(spec)...)
	}
	generators, _ := fields["generators"].([]any)
	for _, generator := range generators {
		places = append(places, fieldpath.Keys("git").Get(generator)...)
		for _, settings := range (fieldpath.Path{{Kind: fieldpath.AnyStep}}).Get(generator) {
			places = append(places, repoPlacesInSet(settings)...)
		}
	}
	return places
}
