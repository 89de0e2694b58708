// Package install installs, upgrades and removes Argo CD's Helm release. [Observe] reads
// what is there, [Installation.Preview] says what is due, and [Apply] and [BeginRemoval] act.
//
// The release is an ordinary one. Beside it, in the same namespace, a ConfigMap called the
// record carries the claim, and a Lease locks the release while a run is at work.
package install

import (
	"errors"
	"fmt"
	"maps"
	"net/url"
	"regexp"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/util/validation"
	"sigs.k8s.io/yaml"

	"github.com/slipway-cd/slipway/internal/argocd/install/charts"
	"github.com/slipway-cd/slipway/internal/argocd/server"
	"github.com/slipway-cd/slipway/internal/data/fieldpath"
	"github.com/slipway-cd/slipway/internal/kube"
)

// DefaultRelease is the release name that gives Argo CD's objects their usual names.
const DefaultRelease = "argocd"

// Spec is the installation that is wanted.
type Spec struct {
	Namespace string
	Release   string
	Chart     charts.Source

	// Values, SecretValues and Set are merged, in that order, over the values that the typed fields below turn into.
	Values map[string]any
	// SecretValues are never given back by [Installation.UserValues], and never quoted in an error.
	SecretValues map[string]any
	// KeepSecretValues leaves the release's secret values as Slipway last wrote
	// them, for a caller whose own differ on each run.
	KeepSecretValues bool
	Set              []Set
	// KeepValues merges all of them over the values that the release has, instead of replacing those.
	KeepValues bool

	// AdminPassword is clear text. Empty leaves the password alone.
	AdminPassword string
	// KeepAdminPassword sets AdminPassword only where Argo CD's Secret is new.
	KeepAdminPassword bool

	URL       string
	PlainHTTP bool
	NodePorts *NodePorts
	// ServiceAccountAnnotations is keyed by the names in [Components].
	ServiceAccountAnnotations map[string]map[string]string
	Extensions                []Extension
	// Labels go on every object of the chart, and Annotations on its workloads.
	Labels, Annotations map[string]string

	// SelfManaged leaves a running Argo CD to itself.
	SelfManaged bool
}

// Set is one assignment in the syntax of Helm's --set, or of --set-string.
type Set struct {
	Name, Value string
	AsString    bool
}

// NodePorts exposes the server on every node. A zero port keeps the chart's.
type NodePorts struct{ HTTP, HTTPS int64 }

// Extension is a UI extension, which the server's pod downloads when it starts.
type Extension struct {
	Name, URL string
	// Env is passed to the extension installer.
	Env map[string]string
}

// Field names the part of a [Spec] that an error or a warning is about.
type Field string

// The parts of a [Spec], spelt as the provider's arguments.
const (
	FieldNamespace       Field = "namespace"
	FieldRelease         Field = "release_name"
	FieldValues          Field = "values"
	FieldSecretValues    Field = "values_wo"
	FieldSet             Field = "set"
	FieldAdminPassword   Field = "admin_password"
	FieldURL             Field = "url"
	FieldPlainHTTP       Field = "plain_http"
	FieldNodePorts       Field = "node_ports"
	FieldServiceAccounts Field = "service_account_annotations"
	FieldExtensions      Field = "extensions"
	FieldLabels          Field = "labels"
	FieldAnnotations     Field = "annotations"
)

// componentKeys maps a component to its section of the chart's values.
var componentKeys = map[string]string{
	"application_set": "applicationSet",
	"commit_server":   "commitServer",
	"controller":      "controller",
	"dex":             "dex",
	"notifications":   "notifications",
	"repo_server":     "repoServer",
	"server":          "server",
}

// Components lists the parts of Argo CD that have a service account.
func Components() []string { return slices.Sorted(maps.Keys(componentKeys)) }

// Validate checks the spec without a cluster or a chart, and skips what is
// empty. The error is an [*InputError] or a [*charts.Error].
func (s *Spec) Validate() error {
	for _, check := range []struct {
		field Field
		err   error
	}{
		{FieldNamespace, ifSet(s.Namespace, kube.CheckNamespace)},
		{FieldRelease, ifSet(s.Release, checkReleaseName)},
		{FieldAdminPassword, s.checkPassword()},
		{FieldURL, ifSet(s.URL, checkServerURL)},
		{FieldNodePorts, s.NodePorts.check()},
		{FieldServiceAccounts, checkServiceAccounts(s.ServiceAccountAnnotations)},
		{FieldExtensions, checkExtensions(s.Extensions)},
		{FieldLabels, checkKeys(s.Labels)},
		{FieldAnnotations, checkKeys(s.Annotations)},
	} {
		if check.err != nil {
			return &InputError{check.field, check.err}
		}
	}
	if _, err := s.overlay(nil, s.SecretValues); err != nil {
		return err
	}
	return s.Chart.Validate()
}

func ifSet(text string, check func(string) error) error {
	if text == "" {
		return nil
	}
	return check(text)
}

// checkReleaseName is stricter than Helm, because the name begins the names of Services.
func checkReleaseName(name string) error {
	if len(name) > 53 || len(validation.IsDNS1035Label(name)) > 0 {
		return fmt.Errorf("%q is not a valid release name: use at most 53 lower-case letters, digits and '-', beginning with a letter and ending with a letter or digit", name)
	}
	return nil
}

func (s *Spec) checkPassword() error {
	if s.AdminPassword == "" {
		return nil
	}
	if len(s.AdminPassword) > 72 {
		return errors.New("the password is longer than the 72 bytes that bcrypt takes")
	}
	if regexp.MustCompile(`^\$2[aby]\$\d\d\$.{53}$`).MatchString(s.AdminPassword) {
		return errors.New("this is a bcrypt hash; give the password itself, or put the hash in the value configs.secret.argocdServerAdminPassword")
	}
	own, _ := s.overlay(nil, s.SecretValues)
	for _, path := range []fieldpath.Path{
		fieldpath.Keys("configs", "secret", "argocdServerAdminPassword"),
		fieldpath.Keys("configs", "secret", "extra", server.AdminPassword),
	} {
		if textAt(own, path) != "" {
			return fmt.Errorf("the value %s sets the admin password too; keep one of the two", path)
		}
	}
	return nil
}

func checkServerURL(text string) error {
	u, err := url.Parse(text)
	if err != nil || (u.Scheme != "https" && u.Scheme != "http") || u.Hostname() == "" || u.User != nil ||
		!regexp.MustCompile(`^[\w.~%:/\[\]-]+$`).MatchString(text) {
		return errors.New("give the address that a browser uses, such as https://argocd.example.com: a scheme and a host, perhaps a port and a path, and nothing else")
	}
	return nil
}

func (p *NodePorts) check() error {
	switch {
	case p == nil:
		return nil
	case min(p.HTTP, p.HTTPS) < 0 || max(p.HTTP, p.HTTPS) > 65535:
		return errors.New("a port is a number from 1 to 65535; most clusters allow 30000 to 32767")
	case p.HTTP != 0 && p.HTTP == p.HTTPS:
		return errors.New("the two ports must differ")
	}
	return nil
}

func checkServiceAccounts(byComponent map[string]map[string]string) error {
	for _, component := range slices.Sorted(maps.Keys(byComponent)) {
		if componentKeys[component] == "" {
			return fmt.Errorf("%q is not a component; use one of %s", component, strings.Join(Components(), ", "))
		}
		if err := checkKeys(byComponent[component]); err != nil {
			return fmt.Errorf("%s: %w", component, err)
		}
	}
	return nil
}

func checkKeys(m map[string]string) error {
	for _, key := range slices.Sorted(maps.Keys(m)) {
		if len(validation.IsQualifiedName(key)) > 0 || !readsAsText(key) {
			return fmt.Errorf("%q is not a valid key; write it as name or example.com/name", key)
		}
	}
	return nil
}

func checkExtensions(extensions []Extension) error {
	seen := map[string]bool{}
	for _, e := range extensions {
		if len(validation.IsDNS1123Label(e.Name)) > 0 || !readsAsText(e.Name) {
			return fmt.Errorf("%q cannot name an extension: it becomes a container's name, so use a word of lower-case letters, digits and '-'", e.Name)
		}
		if seen[e.Name] {
			return fmt.Errorf("two extensions are named %s", e.Name)
		}
		seen[e.Name] = true
		if u, err := url.Parse(e.URL); err != nil || (u.Scheme != "https" && u.Scheme != "http") || u.Host == "" {
			return fmt.Errorf("the extension %s needs the http or https URL of its archive", e.Name)
		}
	}
	return nil
}

// readsAsText reports whether a word survives being written into YAML unquoted, as the chart does with keys and names.
func readsAsText(word string) bool {
	var read any
	return yaml.Unmarshal([]byte(word), &read) == nil && read == any(word)
}
