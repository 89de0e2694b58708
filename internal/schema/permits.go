package schema

import (
	"net/url"
	"regexp"
	"slices"
	"strings"

	"github.com/slipway-cd/slipway/internal/values"
)

// Permits checks the sources and destination of an application spec against a
// project spec. Paths are the application's.
//
// Only a cluster's Secret ties its name to its server, so a destination is
// refused only if it would be whatever the other half is. Repositories and
// clusters that are scoped to the project, and global projects, permit more:
// the caller adds those it knows of to the project first.
func Permits(project, application map[string]any) []Finding {
	var c checker
	rules, spec := field{value: project}, field{value: application}
	if repos := rules.get("sourceRepos"); !values.HasUnknown(repos.value) {
		for _, source := range checkedSources(spec) {
			if repo := source.get("repoURL"); repo.text() != "" && !repoPermitted(repos.items(), repo.text()) {
				c.fail(repo, "the project's sourceRepos do not permit this repository")
			}
		}
	}
	entries, destination := rules.get("destinations"), spec.get("destination")
	if !values.HasUnknown(entries.value) && !values.HasUnknown(destination.value) && !mayDeployTo(entries.items(), destination) {
		c.fail(destination, "the project's destinations do not permit this cluster and namespace")
	}
	return c.findings
}

func checkedSources(spec field) []field {
	if hydrator := spec.get("sourceHydrator"); hydrator.value != nil {
		return []field{hydrator.get("drySource")}
	}
	if sources := spec.get("sources"); !sources.noItems() {
		return sources.items()
	}
	return []field{spec.get("source")}
}

func repoPermitted(patterns []field, repo string) bool {
	permitted := false
	for _, entry := range patterns {
		pattern, negated := strings.CutPrefix(entry.text(), "!")
		if pattern = comparableRepo(pattern); negated {
			pattern = "!" + pattern
		}
		if matches(pattern, comparableRepo(repo), '/') {
			permitted = true
		} else if negated {
			return false
		}
	}
	return permitted
}

var scpStyle = regexp.MustCompile(`^[^/:]*@[^@]+$`)

// comparableRepo spells a repository URL or pattern as Argo CD does before matching.
func comparableRepo(repo string) string {
	repo = strings.ToLower(strings.TrimSpace(repo))
	if scpStyle.MatchString(repo) {
		repo = "ssh://" + strings.Replace(repo, ":", "/", 1)
	}
	parsed, err := url.Parse(strings.TrimSuffix(repo, ".git"))
	if err != nil {
		return ""
	}
	return strings.TrimPrefix(parsed.String(), "ssh://")
}

func mayDeployTo(entries []field, destination field) bool {
	name, server := destination.get("name").text(), destination.get("server").text()
	if name == "in-cluster" && server == "" {
		server = "https://kubernetes.default.svc"
	}
	possible := false
	for _, entry := range entries {
		namePattern, serverPattern, namespacePattern := entry.get("name").text(), entry.get("server").text(), entry.get("namespace").text()
		inNamespace := matches(namespacePattern, destination.get("namespace").text())
		var vetoes []bool
		for _, byName := range outcomes(namePattern, name) {
			for _, byServer := range outcomes(serverPattern, server) {
				allows := (byName || byServer) && inNamespace
				possible = possible || allows
				// The asymmetry between name and server is Argo CD's.
				vetoes = append(vetoes, !allows && (!byName && negates(namePattern) ||
					!byServer && negates(serverPattern) && inNamespace ||
					byServer && negates(namespacePattern)))
			}
		}
		if !slices.Contains(vetoes, false) {
			return false
		}
	}
	return possible
}

// outcomes lists what matching can give, where an empty value is one that is not known.
func outcomes(pattern, value string) []bool {
	switch {
	case value != "":
		return []bool{matches(pattern, value)}
	case pattern == "":
		return []bool{false}
	}
	return []bool{false, true}
}

func negates(pattern string) bool { return strings.HasPrefix(pattern, "!") }

func matches(pattern, value string, separators ...rune) bool {
	if negates(pattern) {
		return !GlobMatches(pattern[1:], value, separators...)
	}
	return pattern == "*" || GlobMatches(pattern, value, separators...)
}
