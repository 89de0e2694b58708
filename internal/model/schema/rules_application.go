package schema

import (
	"regexp"
	"slices"
	"strings"

	"github.com/slipway-cd/slipway/internal/data/values"
)

// maxReleaseName is Helm's limit.
const maxReleaseName = 53

func (c *checker) checkApplication(name string, spec field) {
	destination := spec.get("destination")
	switch server, cluster := destination.get("server"), destination.get("name"); {
	case server.text() != "" && cluster.text() != "":
		c.fail(destination, "give server or name, not both")
	case server.blank() && cluster.blank():
		c.fail(destination, `needs server or name; Argo CD's own cluster has the name "in-cluster"`)
	}

	hydrator, sources, source := spec.get("sourceHydrator"), spec.get("sources"), spec.get("source")
	switch {
	case hydrator.value != nil:
		c.checkHydrator(hydrator)
	case !sources.noItems():
		if len(sources.items()) > 0 && source.get("repoURL").text() != "" {
			c.warn(source, "Argo CD ignores source when sources is set")
		}
		for _, item := range sources.items() {
			c.checkSource(name, item, true)
		}
		c.checkRefs(sources)
	case source.value != nil:
		c.checkSource(name, source, false)
	default:
		c.fail(source, "an application needs source, sources or sourceHydrator")
	}
}

func (c *checker) checkHydrator(hydrator field) {
	if !hydrator.present() {
		return
	}
	sync := hydrator.get("syncSource")
	needed := []field{hydrator.get("drySource").get("repoURL"), sync.get("targetBranch")}
	if to := hydrator.get("hydrateTo"); to.present() {
		needed = append(needed, to.get("targetBranch"))
	}
	for _, f := range needed {
		if f.blank() {
			c.fail(f, "must not be empty")
		}
	}
	if path := sync.get("path"); path.blank() || path.text() == "." || path.text() == "/" {
		c.fail(path, "must be a folder below the repository's root")
	}
}

func (c *checker) checkSource(application string, source field, oneOfSeveral bool) {
	url, path, chart := source.get("repoURL"), source.get("path"), source.get("chart")
	if url.value == "" {
		c.fail(url, "must not be empty")
	}
	if path.blank() && chart.blank() {
		if !oneOfSeveral {
			c.fail(source, `needs path or chart; the repository's root is path "."`)
		} else if source.get("ref").blank() {
			c.fail(source, `needs path, chart or ref; the repository's root is path "."`)
		}
		return
	}
	if revision := source.get("targetRevision"); chart.text() != "" && revision.blank() {
		c.fail(revision, "a chart needs a version or a range of versions")
	}
	if strings.HasPrefix(url.text(), "oci://") && chart.text() != "" && !strings.HasSuffix(url.text(), "/"+chart.text()) {
		c.warn(url, `Argo CD does not add chart to an oci:// URL; remove the scheme, or end the URL with the chart's name and give path "."`)
	}
	if tools := chosenTools(source, oneOfSeveral); len(tools) > 1 {
		c.fail(source, "has %s, but only one of them is allowed", strings.Join(tools, " and "))
	}

	helm := source.get("helm")
	if release := helm.get("releaseName"); len(release.text()) > maxReleaseName {
		c.fail(release, "Helm allows at most %d characters", maxReleaseName)
	} else if release.blank() && chart.text() != "" && len(application) > maxReleaseName {
		c.warn(release, "defaults to the application's name, which is longer than the %d characters Helm allows", maxReleaseName)
	}
	c.checkHelm(helm)
}

// chosenTools lists the tool blocks that are certain to be there once the controller has dropped the empty ones.
func chosenTools(source field, oneOfSeveral bool) []string {
	blocks, _ := source.value.(map[string]any)
	if !oneOfSeveral {
		blocks, _ = Normalize(Application, map[string]any{"source": knownPart(blocks)})["source"].(map[string]any)
	}
	return slices.DeleteFunc([]string{"helm", "kustomize", "directory", "plugin"}, func(tool string) bool {
		return !field{value: blocks[tool]}.present()
	})
}

// knownPart returns m without the entries, at any depth of maps, that could still turn out null.
func knownPart(m map[string]any) map[string]any {
	out := map[string]any{}
	for key, value := range m {
		switch value := value.(type) {
		case values.Unknown:
		case map[string]any:
			out[key] = knownPart(value)
		default:
			out[key] = value
		}
	}
	return out
}

// variable matches what Argo CD expands in a parameter; $$ is a literal dollar.
var variable = regexp.MustCompile(`\$(\$|\{?\w+)`)

func (c *checker) checkHelm(helm field) {
	if text := helm.get("values"); text.text() != "" {
		if object := helm.get("valuesObject"); object.present() {
			c.warn(text, "Argo CD ignores values when valuesObject is set, even an empty one")
		} else if err := values.CheckText(text.text()); err != nil && !object.unknown() {
			c.fail(text, "Helm cannot read it: %v", err)
		} else if err := values.CheckExactText(text.text()); err != nil {
			c.fail(text, "%v", err)
		}
	}
	if err := values.CheckExact(helm.get("valuesObject").value); err != nil {
		c.fail(helm.get("valuesObject"), "%v", err)
	}
	for _, parameter := range helm.get("parameters").items() {
		value := parameter.get("value")
		if slices.ContainsFunc(variable.FindAllString(value.text(), -1), func(use string) bool {
			name := strings.TrimPrefix(use[1:], "{")
			return name != "$" && !strings.HasPrefix(name, "ARGOCD_") && !strings.HasPrefix(name, "KUBE_")
		}) {
			c.warn(value, "Argo CD replaces $NAME with nothing unless it is one of its build variables; write $$ for a dollar")
		}
	}
}

var refName = regexp.MustCompile(`^[\w-]+$`)

func (c *checker) checkRefs(list field) {
	sources := list.items()
	byRef := map[string]field{}
	allKnown := true
	for _, source := range sources {
		ref := source.get("ref")
		allKnown = allKnown && !ref.unknown()
		if ref.text() == "" {
			continue
		}
		if _, twice := byRef[ref.text()]; twice {
			c.fail(ref, "another source has the same ref")
		} else if len(sources) > 1 && !refName.MatchString(ref.text()) {
			c.fail(ref, "may hold only letters, digits, _ and -")
		}
		byRef[ref.text()] = source
	}
	for _, source := range sources {
		files := source.get("helm").get("valueFiles").items()
		for _, parameter := range source.get("helm").get("fileParameters").items() {
			files = append(files, parameter.get("path"))
		}
		for _, file := range files {
			first, _, _ := strings.Cut(file.text(), "/")
			ref, isRef := strings.CutPrefix(first, "$")
			if !isRef {
				continue
			}
			if target, ok := byRef[ref]; !ok && allKnown {
				c.fail(file, "starts with a $ref that no source has")
			} else if target.get("chart").text() != "" {
				c.fail(file, "refers to a chart source; value files can only come from a source without chart")
			}
		}
	}
}
