package credentials

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/Masterminds/semver/v3"

	"github.com/slipway-cd/slipway/internal/argocd/server"
	"github.com/slipway-cd/slipway/internal/kube"
)

// An addition is a setting that the oldest supported Argo CD lacks. An older release reads the Secret
// without complaint, and connects as if the setting were not there.
type addition struct {
	argument, since string
	kinds           []*Kind
	// when, if set, narrows it to some uses of the argument, which applies recognises.
	when    string
	applies func(Values) bool
}

// additions lists them all. Of two for one argument, the later release comes first.
func additions() []addition {
	repository, template, cluster := []*Kind{Repository}, []*Kind{Template}, []*Kind{Cluster}
	both := []*Kind{Repository, Template}
	return []addition{
		{argument: "no_proxy", since: "2.13", kinds: both},
		{argument: argWrite, since: "2.14", kinds: repository},
		{argument: argWrite, since: "3.2", kinds: template},
		{argument: "bearer_token", since: "3.0", kinds: both},
		{argument: "use_azure_workload_identity", since: "3.0", kinds: both},
		{"type", "3.1", both, "as `oci`", func(v Values) bool { return v.text("type") == "oci" }},
		{"insecure_oci_force_http", "3.5", both, "with the type `helm`", func(v Values) bool {
			return v.text("type") == "helm" && !v["url"].Unknown && !isOCI(v.text("url"))
		}},
		{argument: "insecure_oci_force_http", since: "3.1", kinds: both},
		{argument: "depth", since: "3.3", kinds: repository},
		{"github_app_id", "3.3", both, "without an installation ID", func(v Values) bool {
			return v.lacks("github_app_installation_id") || v.text("github_app_installation_id") == "0"
		}},
		{argument: "azure_service_principal_client_id", since: "3.5", kinds: both},
		{argument: "azure_service_principal_tenant_id", since: "3.5", kinds: both},
		{argument: "azure_service_principal_client_secret", since: "3.5", kinds: both},
		{argument: "azure_active_directory_endpoint", since: "3.5", kinds: both},

		{argument: "proxy_url", since: "2.14", kinds: cluster},
		{argument: "disable_compression", since: "2.14", kinds: cluster},
		{argument: "exec_provide_cluster_info", since: "3.5", kinds: cluster},
		{argument: "exec_config", since: "3.5", kinds: cluster},
	}
}

func (a addition) usedBy(k *Kind, values Values) bool {
	// A zero asks for what an older release does anyway.
	return slices.Contains(a.kinds, k) && values.has(a.argument) && values.text(a.argument) != "0" && (a.applies == nil || a.applies(values))
}

func (a addition) need() string {
	return strings.TrimSpace(a.when + " it needs Argo CD " + a.since + " or later")
}

// Doc describes an argument in Markdown, with the release that it needs.
func (k *Kind) Doc(f Field) string {
	doc := f.Doc
	for _, a := range slices.Backward(additions()) {
		if a.argument == f.Argument && slices.Contains(a.kinds, k) {
			doc += " " + strings.ToUpper(a.need()[:1]) + a.need()[1:] + "."
		}
	}
	return doc
}

// Ignored is the settings that the installed Argo CD would ignore, or may.
type Ignored struct {
	Problems []Problem
	// Certain is false if the version could not be told.
	Certain bool
}

// Verdict returns an error if the settings are certain to be ignored, and otherwise a note for each that may be.
func (i Ignored) Verdict() (doubts []string, err error) {
	if i.Certain {
		return nil, joinProblems(i.Problems)
	}
	for _, problem := range i.Problems {
		doubts = append(doubts, problem.Error())
	}
	return doubts, nil
}

// CheckInstalled is CheckVersion for the Argo CD in a namespace.
func (k *Kind) CheckInstalled(ctx context.Context, client *kube.Client, namespace string, values Values) (Ignored, error) {
	return k.CheckVersion(values, func() (*semver.Version, error) { return server.InstalledVersion(ctx, client, namespace) })
}

// CheckVersion returns what the installed Argo CD would ignore of values. Unknown values pass. It calls installed,
// which returns nil if it cannot tell, only if the answer depends on it.
func (k *Kind) CheckVersion(values Values, installed func() (*semver.Version, error)) (Ignored, error) {
	used := slices.DeleteFunc(additions(), func(a addition) bool { return !a.usedBy(k, values) })
	if len(used) == 0 {
		return Ignored{}, nil
	}
	version, err := installed()
	if err != nil {
		return Ignored{}, fmt.Errorf("cannot tell whether Argo CD is new enough for %s: %w", used[0].argument, err)
	}
	ignored := Ignored{Certain: version != nil}
	for _, a := range used {
		switch {
		case slices.ContainsFunc(ignored.Problems, func(p Problem) bool { return p.Argument == a.argument }):
		case version == nil:
			ignored.Problems = append(ignored.Problems, Problem{a.argument, fmt.Errorf(
				"%s, and an older one ignores it. Slipway could not read the version from the repo-server's Deployment, so check it yourself", a.need())})
		case version.LessThan(semver.MustParse(a.since + ".0-0")): // A release candidate has it too.
			ignored.Problems = append(ignored.Problems, Problem{a.argument, fmt.Errorf(
				"%s, and the installed %s would ignore it. Upgrade Argo CD first, or do without it", a.need(), version)})
		}
	}
	return ignored, nil
}
