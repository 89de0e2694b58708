// Package changes judges a change to an application or a set before it is made: which workloads it would
// delete or move, and whether a delete and a create are really one application. It makes no request.
package changes

import (
	"cmp"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/slipway-cd/slipway/internal/data/secrecy"
	"github.com/slipway-cd/slipway/internal/data/values"
	"github.com/slipway-cd/slipway/internal/model/graph"
	"github.com/slipway-cd/slipway/internal/model/readiness"
)

// A Pattern is text whose middle may be unknown, as when it has a template's parameter or is computed during the apply.
type Pattern struct {
	// Open says that anything may stand between Prefix and Suffix. Otherwise Prefix is the whole text.
	Prefix, Suffix string
	Open           bool
}

// Unknown is the text that may turn out to be anything.
var Unknown = Pattern{Open: true}

// Exactly returns the pattern of known text.
func Exactly(text string) Pattern { return Pattern{Prefix: text} }

// MayEqual reports whether the two may turn out to be the same text.
func (p Pattern) MayEqual(q Pattern) bool {
	switch {
	case !p.Open && !q.Open:
		return p == q
	case !p.Open:
		return q.MayEqual(p)
	case !q.Open:
		return strings.HasPrefix(q.Prefix, p.Prefix) && strings.HasSuffix(q.Prefix, p.Suffix)
	}
	return (strings.HasPrefix(p.Prefix, q.Prefix) || strings.HasPrefix(q.Prefix, p.Prefix)) && (strings.HasSuffix(p.Suffix, q.Suffix) || strings.HasSuffix(q.Suffix, p.Suffix))
}

func (p Pattern) tidied(tidy func(string) string) Pattern {
	if !p.Open {
		p.Prefix = tidy(p.Prefix)
	}
	return p
}

// A Footprint is the name, sources and destination of one application, or of all that a template generates, as far as a spec tells them.
type Footprint struct {
	Namespace, Name Pattern
	// Templated says that an open Name stands for names that only the set's controller knows.
	Templated bool

	Sources                      []Source
	Server, Cluster, Destination Pattern
}

// Source is a repository, without any login, and the chart or path in it.
type Source struct{ Repo, Location Pattern }

// Overlaps reports whether the two may be the same application, or deploy the same source to the same destination.
func (f Footprint) Overlaps(g Footprint) bool {
	return f.SharesName(g) || (f.Destination.MayEqual(g.Destination) && f.sharesCluster(g) && slices.ContainsFunc(f.Sources, func(a Source) bool {
		return slices.ContainsFunc(g.Sources, func(b Source) bool { return a.Repo.MayEqual(b.Repo) && a.Location.MayEqual(b.Location) })
	}))
}

// SharesName reports whether the two may have one name. A template that could generate any name does not count.
func (f Footprint) SharesName(g Footprint) bool {
	vague := (f.Templated && f.Name.Open) || (g.Templated && g.Name.Open)
	return !vague && f.Name.MayEqual(g.Name) && f.Namespace.MayEqual(g.Namespace)
}

func (f Footprint) sharesCluster(g Footprint) bool {
	return f.Server.Open || f.Cluster.Open || g.Server.Open || g.Cluster.Open || graph.SameCluster(
		readiness.Destination{Server: f.Server.Prefix, Name: f.Cluster.Prefix}, readiness.Destination{Server: g.Server.Prefix, Name: g.Cluster.Prefix})
}

// Equal reports whether the two say exactly the same.
func (f Footprint) Equal(g Footprint) bool {
	return f.Namespace == g.Namespace && f.Name == g.Name && f.place() == g.place() && slices.Equal(f.Sources, g.Sources)
}

func (f Footprint) place() [3]Pattern { return [3]Pattern{f.Server, f.Cluster, f.Destination} }

// OfApplication returns the footprint of an Application's spec, any part of which may be a values.Unknown.
func OfApplication(namespace, name Pattern, spec any) Footprint {
	return footprint(namespace, name, spec, Exactly)
}

// OfSet returns the footprints of what a set generates: one for each element of
// a plain list, and otherwise one for the template.
func OfSet(namespace Pattern, spec any) []Footprint {
	template := dig(spec, "template")
	if overridden(spec) {
		template = values.Unknown{}
	}
	elements, plain := listElements(spec)
	if !plain {
		elements = []map[string]any{nil}
	}
	var all []Footprint
	for _, element := range elements {
		render := func(text string) Pattern { return substitute(text, element, dig(spec, "goTemplate") == true) }
		name, appSpec := patternOf(dig(template, "metadata", "name"), render), dig(template, "spec")
		if patchMentions(spec, "metadata") {
			name = Unknown
		}
		if patchMentions(spec, "source") || patchMentions(spec, "destination") {
			appSpec = values.Unknown{}
		}
		f := footprint(namespace, name, appSpec, render)
		f.Templated = true
		all = append(all, f)
	}
	return all
}

func footprint(namespace, name Pattern, spec any, render func(string) Pattern) Footprint {
	at := func(node any, keys ...string) Pattern { return patternOf(dig(node, keys...), render) }
	f := Footprint{
		Namespace: namespace, Name: name,
		Server: at(spec, "destination", "server"), Cluster: at(spec, "destination", "name"), Destination: at(spec, "destination", "namespace"),
	}
	for _, s := range sourcesOf(spec) {
		location := cmp.Or(at(s, "chart"), at(s, "path"))
		// A source with only a ref supplies files to another, and deploys nothing.
		if location != (Pattern{}) {
			repo := patternOf(dig(s, "repoURL"), func(url string) Pattern { return render(secrecy.Mask(url)) })
			f.Sources = append(f.Sources, Source{repo.tidied(plainRepo), location.tidied(path.Clean)})
		}
	}
	return f
}

func plainRepo(url string) string {
	return strings.TrimSuffix(strings.TrimRight(strings.ToLower(url), "/"), ".git")
}

// sourcesOf returns the sources of an Application's spec. One that is not known stands for any number.
func sourcesOf(spec any) []any {
	sources := dig(spec, "sources")
	if list, _ := sources.([]any); len(list) > 0 {
		return list
	}
	if hydrator := dig(spec, "sourceHydrator"); hydrator != nil && sources != (values.Unknown{}) {
		// What it deploys is the hydrated folder, which a plain application could deploy as well.
		dry, repo := dig(hydrator, "drySource"), dig(hydrator, "syncSource", "repoURL")
		if repo == nil || repo == "" {
			repo = dig(dry, "repoURL")
		}
		return []any{dry, map[string]any{"repoURL": repo, "path": dig(hydrator, "syncSource", "path")}}
	}
	for _, single := range []any{sources, dig(spec, "source")} {
		if _, empty := single.([]any); single != nil && !empty {
			return []any{single}
		}
	}
	return nil
}

// dig returns the value at the keys: nil if there is none, and unknown if anything above it is.
func dig(node any, keys ...string) any {
	for _, key := range keys {
		if _, unknown := node.(values.Unknown); unknown {
			return node
		}
		fields, _ := node.(map[string]any)
		node = fields[key]
	}
	return node
}

func patternOf(value any, render func(string) Pattern) Pattern {
	switch value := value.(type) {
	case nil:
		return Pattern{}
	case string:
		return render(value)
	}
	return Unknown
}

var plainParameter = regexp.MustCompile(`\{\{ *(\.?)(\w+) *\}\}`)

// substitute fills in the parameters that are plainly an element's text, and leaves the rest open.
func substitute(text string, element map[string]any, goTemplate bool) Pattern {
	text = plainParameter.ReplaceAllStringFunc(text, func(parameter string) string {
		parts := plainParameter.FindStringSubmatch(parameter)
		if value, ok := element[parts[2]].(string); ok && goTemplate == (parts[1] == ".") {
			return value
		}
		return parameter
	})
	first, last := strings.Index(text, "{{"), strings.LastIndex(text, "}}")
	if first < 0 || last < first {
		return Exactly(text)
	}
	return Pattern{Prefix: strings.TrimSpace(text[:first]), Suffix: strings.TrimSpace(text[last+2:]), Open: true}
}

// listElements returns a set's elements if they all stand in its spec, with nothing that filters them.
func listElements(spec any) (elements []map[string]any, plain bool) {
	generators, plain := dig(spec, "generators").([]any)
	for _, generator := range generators {
		listed, ok := dig(generator, "list", "elements").([]any)
		if !ok || dig(generator, "selector") != nil || dig(generator, "list", "elementsYaml") != nil {
			return nil, false
		}
		for _, element := range listed {
			fields, _ := element.(map[string]any)
			elements = append(elements, fields)
		}
	}
	return elements, plain
}

// overridden reports whether a generator has a template of its own, whose fields win over the set's.
func overridden(spec any) bool {
	generators, _ := dig(spec, "generators").([]any)
	return slices.ContainsFunc(generators, func(generator any) bool { return len(ownTemplates(generator)) > 0 })
}

// ownTemplates returns the settings in a generator that hold a template.
func ownTemplates(generator any) []map[string]any {
	var holders []map[string]any
	kinds, _ := generator.(map[string]any)
	for _, settings := range kinds {
		if settings, _ := settings.(map[string]any); settings["template"] != nil {
			holders = append(holders, settings)
		}
	}
	return holders
}

func patchMentions(spec any, word string) bool {
	patch := dig(spec, "templatePatch")
	text, _ := patch.(string)
	return patch == values.Unknown{} || strings.Contains(text, word)
}
