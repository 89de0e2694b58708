package cli

import (
	"context"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/model/graph"
)

// completionTimeout keeps a cluster that does not answer from freezing the shell.
const completionTimeout = 5 * time.Second

func kindNamed(word string) (kube.Kind, bool) {
	switch strings.ToLower(word) {
	case "application", "app":
		return kube.Application, true
	case "applicationset", "appset":
		return kube.ApplicationSet, true
	case "appproject", "project":
		return kube.AppProject, true
	case "secret":
		return kube.Secret, true
	}
	return kube.Kind{}, false
}

// parseNames reads arguments of the form [KIND/][NAMESPACE/]NAME. A name without
// a kind is an application's. others are the kinds allowed besides that and sets.
func parseNames(args []string, namespace string, others ...kube.Kind) ([]kube.Key, error) {
	var keys []kube.Key
	for _, arg := range args {
		kind, id := kube.Application, arg
		if word, rest, found := strings.Cut(arg, "/"); found {
			if named, ok := kindNamed(word); ok {
				kind, id = named, rest
			}
		}
		if kind != kube.Application && kind != kube.ApplicationSet && !slices.Contains(others, kind) {
			return nil, badInput("%s: this command takes applications and sets, such as web or appset/fleet", arg)
		}
		key, err := kube.ParseKey(kind, id, namespace)
		if err != nil {
			return nil, inputError{err}
		}
		if !slices.Contains(keys, key) {
			keys = append(keys, key)
		}
	}
	return keys, nil
}

// bindSelection binds the flags that choose sets and applications. Its Keys come from parseNames.
func bindSelection(cmd *cobra.Command, into *graph.Selection) {
	bindSelector(cmd, &into.Selector)
	cmd.Flags().Var(parsed{"strings", func(value string) error {
		for project := range strings.SplitSeq(value, ",") {
			if project = strings.TrimSpace(project); project == "" {
				return errEmpty
			}
			into.Projects = append(into.Projects, project)
		}
		return nil
	}}, "project", "only what is in one of these projects")
}

// shortName is the inverse of parseNames.
func shortName(key kube.Key, namespace string) string {
	id := key.Name
	if key.Namespace != namespace {
		id = key.ID()
	}
	_, ambiguous := kindNamed(key.Namespace)
	switch {
	case key.Kind == kube.ApplicationSet:
		return "appset/" + id
	case key.Kind == kube.AppProject:
		return "project/" + id
	case key.Kind == kube.Secret:
		return "secret/" + id
	case ambiguous && id != key.Name:
		return "app/" + id
	}
	return id
}

// completeNames offers the sets and applications in the cluster.
func (s *session) completeNames(cmd *cobra.Command, args []string, typed string) ([]string, cobra.ShellCompDirective) {
	ctx, cancel := context.WithTimeout(cmd.Context(), completionTimeout)
	defer cancel()
	argo, err := s.connection.open()
	if err != nil {
		return nil, cobra.ShellCompDirectiveNoFileComp
	}
	f, err := argo.Graph(ctx)
	if err != nil {
		return nil, cobra.ShellCompDirectiveNoFileComp
	}
	names := each(f.Served(), func(m *graph.Member) string { return shortName(m.Key, argo.Namespace) })
	return slices.DeleteFunc(names, func(name string) bool { return !strings.HasPrefix(name, typed) || slices.Contains(args, name) }), cobra.ShellCompDirectiveNoFileComp
}
