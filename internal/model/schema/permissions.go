package schema

import (
	"cmp"
	"net/url"
	"regexp"
	"strings"
)

// Permissions are the sources and destinations of a project, indexed so that an
// application is compared only with the entries that can match it.
type Permissions struct {
	// repos holds the entries that name one repository, and repoPatterns the others.
	repos        map[string]bool
	repoPatterns []pattern
	// denials holds the destinations with a !. The others are in byNamespace if they
	// name one, or else in anyNamespace, and are also in byCluster as a short cut.
	denials, anyNamespace  []destinationEntry
	byNamespace, byCluster map[string][]destinationEntry
}

type destinationEntry struct{ name, server, namespace pattern }

// PermissionsOf reads a project's spec, which must be fully known. Repositories
// and clusters that are scoped to the project permit more: the caller adds those.
func PermissionsOf(project map[string]any) *Permissions {
	p := &Permissions{repos: map[string]bool{}, byNamespace: map[string][]destinationEntry{}, byCluster: map[string][]destinationEntry{}}
	spec := field{value: project}
	for _, repo := range spec.get("sourceRepos").items() {
		p.AddRepository(repo.text())
	}
	for _, entry := range spec.get("destinations").items() {
		p.AddDestination(entry.get("name").text(), entry.get("server").text(), entry.get("namespace").text())
	}
	return p
}

// AddRepository adds an entry of sourceRepos.
func (p *Permissions) AddRepository(entry string) {
	text, negated := strings.CutPrefix(entry, "!")
	if text = NormalRepoURL(text); negated {
		text = "!" + text
	}
	if repo := compile(text, '/'); repo.exact() {
		p.repos[text] = true
	} else {
		p.repoPatterns = append(p.repoPatterns, repo)
	}
}

// AddDestination adds an entry of destinations.
func (p *Permissions) AddDestination(name, server, namespace string) {
	entry := destinationEntry{compile(name), compile(server), compile(namespace)}
	switch {
	case entry.name.negated || entry.server.negated || entry.namespace.negated:
		p.denials = append(p.denials, entry)
		return
	case entry.namespace.exact():
		p.byNamespace[namespace] = append(p.byNamespace[namespace], entry)
	default:
		p.anyNamespace = append(p.anyNamespace, entry)
	}
	p.byCluster[name] = append(p.byCluster[name], entry)
	p.byCluster[server] = append(p.byCluster[server], entry)
}

// Check returns a fault for each source or destination of an application's spec
// that an entry with ! denies. One that is merely not listed gets a warning,
// since the cluster can add entries to a project but cannot lift a denial.
//
// Only a cluster's Secret ties its name to its server, so a destination is
// refused only if it would be whatever the other half is.
func (p *Permissions) Check(application map[string]any) []Finding {
	var c checker
	report := func(f field, listed, denied bool, message string) {
		if denied || !listed {
			c.add(f, !denied, "%s", message)
		}
	}
	spec := field{value: application}
	for _, source := range checkedSources(spec) {
		if repo := source.get("repoURL"); repo.text() != "" {
			listed, denied := p.matchRepo(NormalRepoURL(repo.text()))
			report(repo, listed, denied, "the project's sourceRepos do not permit this repository")
		}
	}
	destination := spec.get("destination")
	listed, denied := p.matchDestination(destination.get("name").text(), destination.get("server").text(), destination.get("namespace").text())
	report(destination, listed, denied, "the project's destinations do not permit this cluster and namespace")
	return c.findings
}

// PermitsRepository reports whether sourceRepos list a repository and do not deny it.
func (p *Permissions) PermitsRepository(address string) bool {
	listed, denied := p.matchRepo(NormalRepoURL(address))
	return listed && !denied
}

func checkedSources(spec field) []field {
	if hydrator := spec.get("sourceHydrator"); hydrator.value != nil {
		return []field{hydrator.get("drySource"), hydrator.get("syncSource")}
	}
	if sources := spec.get("sources"); !sources.noItems() {
		return sources.items()
	}
	return []field{spec.get("source")}
}

func (p *Permissions) matchRepo(repo string) (listed, denied bool) {
	listed = p.repos[repo]
	for _, entry := range p.repoPatterns {
		matched := entry.matches(repo)
		listed, denied = listed || matched, denied || entry.negated && !matched
	}
	return listed, denied
}

var scpStyle = regexp.MustCompile(`^[^/:]*@[^@]+$`)

// NormalRepoURL spells a repository URL or pattern as Argo CD does before matching. It is empty for a malformed one.
func NormalRepoURL(repo string) string {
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

func (p *Permissions) matchDestination(name, server, namespace string) (listed, denied bool) {
	// The entries for this cluster are tried first, if they are the shorter list.
	sameCluster := p.byCluster[cmp.Or(name, server)]
	if len(sameCluster) > len(p.byNamespace[namespace])+len(p.anyNamespace) {
		sameCluster = nil
	}
	if name == "in-cluster" && server == "" {
		server = "https://kubernetes.default.svc"
	}
	for _, entry := range p.denials {
		allows, vetoes := entry.match(name, server, namespace)
		listed, denied = listed || allows, denied || vetoes
	}
	for _, entries := range [][]destinationEntry{sameCluster, p.byNamespace[namespace], p.anyNamespace} {
		for i := 0; i < len(entries) && !listed; i++ {
			listed, _ = entries[i].match(name, server, namespace)
		}
	}
	return listed, denied
}

// match reports whether the entry may allow a destination, and whether it is certain to veto it.
func (e destinationEntry) match(name, server, namespace string) (mayAllow, vetoes bool) {
	inNamespace, vetoes := e.namespace.matches(namespace), true
	for _, byName := range outcomes(e.name, name) {
		for _, byServer := range outcomes(e.server, server) {
			allows := (byName || byServer) && inNamespace
			mayAllow = mayAllow || allows
			// The asymmetry between name and server is Argo CD's.
			vetoes = vetoes && !allows && (!byName && e.name.negated ||
				!byServer && e.server.negated && inNamespace ||
				byServer && e.namespace.negated)
		}
	}
	return mayAllow, vetoes
}

var either = []bool{false, true}

// outcomes lists the possible results of matching. An empty value is one that is not known.
func outcomes(p pattern, value string) []bool {
	switch {
	case value == "" && p.text != "":
		return either
	case value != "" && p.matches(value):
		return either[1:]
	}
	return either[:1]
}
