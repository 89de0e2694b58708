package generate

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"

	"github.com/slipway-cd/slipway/internal/data/fieldpath"
)

// This file holds the generators that have parameters of their own: list, clusters and git.
// Go templates get nested parameters. The older language gets text under dotted keys.

func (r *run) list(at fieldpath.Path, settings any) ([]object, error) {
	var list struct {
		Elements     []object
		ElementsYAML string
		Template     object
	}
	if err := decode(at, settings, &list); err != nil {
		return nil, err
	}
	for i, element := range list.Elements {
		if r.GoTemplate {
			break
		}
		for key, value := range element {
			texts, isMap := value.(object)
			if !isMap {
				texts = object{key: value}
			}
			for _, text := range texts {
				if _, ok := text.(string); !ok || isMap != (key == "values") {
					return nil, &InvalidError{at.Key("elements").Index(i).Key(key), "without goTemplate an element takes only strings, and a map of strings named values"}
				}
			}
		}
		list.Elements[i] = flatten(object{}, "", element, false)
	}
	var more []object
	if err := readYAML(list.ElementsYAML, &more); err != nil {
		return nil, orInvalid(err, at.Key("elementsYaml"), "must be a YAML list of maps")
	}
	return append(list.Elements, more...), nil
}

func (r *run) clusters(at fieldpath.Path, settings any) (all []object, err error) {
	var generator struct {
		Selector metav1.LabelSelector
		Values   map[string]string
		FlatList bool
		Template object
	}
	if err := decode(at, settings, &generator); err != nil {
		return nil, err
	}
	selector, err := metav1.LabelSelectorAsSelector(&generator.Selector)
	if err != nil {
		return nil, &InvalidError{at.Key("selector"), "is not a valid label selector"}
	}
	clusters, err := ask(r, [4]string{"listing the clusters"}, func() ([]Cluster, error) { return r.world.Clusters(r.ctx) })
	if err != nil {
		return nil, err
	}
	var implicit []object
	seen := map[string]bool{}
	for _, cluster := range clusters {
		if !selector.Empty() && (cluster.Implicit || !selector.Matches(labels.Set(cluster.Labels))) {
			continue
		}
		if seen[cluster.Name] {
			return nil, &UnsupportedError{at, fmt.Sprintf("two clusters named %q, of which Argo CD takes either", cluster.Name)}
		}
		seen[cluster.Name] = true
		params := r.clusterParams(cluster)
		if err := r.addValues(at, params, generator.Values); err != nil {
			return nil, err
		}
		if cluster.Implicit {
			implicit = append(implicit, params)
		} else {
			all = append(all, params)
		}
	}
	if r.since(3, 4) {
		all = append(all, implicit...)
	} else {
		all = append(implicit, all...)
	}
	if generator.FlatList && r.since(2, 14) {
		return []object{{"clusters": all}}, nil
	}
	return all, nil
}

func (r *run) clusterParams(cluster Cluster) object {
	params := object{"name": cluster.Name, "nameNormalized": normalize(cluster.Name), "server": cluster.Server}
	if r.since(2, 14) {
		params["project"] = cluster.Project
	}
	if cluster.Implicit {
		return params
	}
	metadata := object{}
	for key, entries := range map[string]map[string]string{"labels": cluster.Labels, "annotations": cluster.Annotations} {
		if len(entries) > 0 {
			metadata[key] = maps.Clone(entries)
		}
	}
	if params["metadata"] = metadata; r.GoTemplate {
		return params
	}
	return flatten(object{}, "", params, true)
}

// addValues fills in a generator's values, which cannot see each other, and adds them to its parameters.
func (r *run) addValues(at fieldpath.Path, params object, values map[string]string) (err error) {
	filled := map[string]string{}
	for _, key := range slices.Sorted(maps.Keys(values)) {
		if filled[key], err = r.fill(at.Key("values").Key(key), values[key], params); err != nil {
			return err
		}
	}
	if !r.GoTemplate {
		flatten(params, ".values", filled, true)
	} else if len(filled) > 0 {
		params["values"] = filled
	}
	return nil
}

type gitGenerator struct {
	RepoURL, Revision, PathParamPrefix string
	Directories, Files                 []struct {
		Path    string
		Exclude bool
	}
	Values              map[string]string
	RequeueAfterSeconds int64
	Template            object
}

func (r *run) git(at fieldpath.Path, settings any) (all []object, err error) {
	var git gitGenerator
	if err := decode(at, settings, &git); err != nil {
		return nil, err
	}
	project := fieldpath.Keys("spec", "project").Text(r.Template)
	if strings.Contains(project, "{{") || !r.since(3, 0) {
		project = ""
	}
	switch {
	case len(git.Directories) > 0:
		all, err = r.gitDirectories(git, project)
	case len(git.Files) > 0:
		all, err = r.gitFiles(at, git, project)
	default:
		err = &InvalidError{at, "needs directories or files"}
	}
	for _, params := range all {
		if err == nil {
			err = r.addValues(at, params, git.Values)
		}
	}
	return all, err
}

func (r *run) gitDirectories(git gitGenerator, project string) (all []object, err error) {
	directories, err := ask(r, [4]string{"listing the directories of a Git generator", git.RepoURL, git.Revision}, func() ([]string, error) {
		return r.world.GitDirectories(r.ctx, project, git.RepoURL, git.Revision)
	})
	for _, directory := range directories {
		included, excluded := false, false
		for _, pattern := range git.Directories {
			// The controller skips a malformed pattern.
			if match, _ := path.Match(pattern.Path, directory); match {
				included, excluded = true, excluded || pattern.Exclude
			}
		}
		if included && !excluded {
			all = append(all, r.withPath(nil, git.PathParamPrefix, directory, ""))
		}
	}
	return all, err
}

func (r *run) gitFiles(at fieldpath.Path, git gitGenerator, project string) (all []object, err error) {
	files, excluded := map[string][]byte{}, map[string]bool{}
	for _, pattern := range git.Files {
		found, err := ask(r, [4]string{"reading the files of a Git generator", git.RepoURL, git.Revision, pattern.Path}, func() (map[string][]byte, error) {
			return r.world.GitFiles(r.ctx, project, git.RepoURL, git.Revision, pattern.Path)
		})
		if err != nil {
			return nil, err
		}
		for name, content := range found {
			files[name], excluded[name] = content, excluded[name] || pattern.Exclude && r.since(3, 1)
		}
	}
	for _, name := range slices.Sorted(maps.Keys(files)) {
		if excluded[name] {
			continue
		}
		entries := []object{nil}
		if readYAML(string(files[name]), &entries[0]) != nil {
			if err := readYAML(string(files[name]), &entries); err != nil {
				return nil, orInvalid(err, at, fmt.Sprintf("the file %q must hold a map or a list of maps, in YAML or JSON", name))
			}
		}
		if len(entries) == 0 && !r.since(3, 2) {
			entries = []object{nil}
		}
		if err := r.spend(entries); err != nil {
			return nil, err
		}
		for _, entry := range entries {
			all = append(all, r.withPath(entry, git.PathParamPrefix, path.Dir(name), path.Base(name)))
		}
	}
	return all, nil
}

// withPath returns the parameters for an entry of a file, or for a directory if file is empty.
func (r *run) withPath(entry object, prefix, directory, file string) object {
	parts := object{"basename": path.Base(directory), "basenameNormalized": normalize(path.Base(directory))}
	if file != "" {
		parts["filename"], parts["filenameNormalized"] = file, normalize(file)
	}
	params, segments := object{}, strings.Split(directory, "/")
	if r.GoTemplate {
		maps.Copy(params, entry)
		parts["path"], parts["segments"] = directory, segments
		if prefix != "" {
			parts = object{"path": parts}
		}
		params[cmp.Or(prefix, "path")] = parts
		return params
	}
	key := "path"
	if prefix != "" {
		key = prefix + ".path"
	}
	flatten(params, "", entry, false)
	flatten(params, "."+key, parts, false)
	params[key] = directory
	for i, segment := range segments {
		params[fmt.Sprintf("%s[%d]", key, i)] = segment
	}
	return params
}

// orInvalid passes on an error about a limit. It replaces any other, whose text could quote a value.
func orInvalid(err error, at fieldpath.Path, reason string) error {
	if limit, ok := errors.AsType[*UnsupportedError](err); ok {
		return &UnsupportedError{at, limit.What}
	}
	return &InvalidError{at, reason}
}
