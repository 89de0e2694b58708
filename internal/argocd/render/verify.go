package render

import (
	"context"
	"errors"
	"fmt"
	"net/url"
	"strings"
	"time"

	"github.com/Masterminds/semver/v3"

	"github.com/slipway-cd/slipway/internal/argocd/claimed"
	"github.com/slipway-cd/slipway/internal/argocd/credentials"
	"github.com/slipway-cd/slipway/internal/argocd/credentials/trust"
	"github.com/slipway-cd/slipway/internal/data/secrecy"
	"github.com/slipway-cd/slipway/internal/data/text"
	"github.com/slipway-cd/slipway/internal/kube"
)

const (
	// verifyPatience outlasts the start of a pod, and the minute or two in which a kubelet updates a mounted ConfigMap.
	verifyPatience = 3 * time.Minute
	verifyPause    = 2 * time.Second
)

// Verify has the repo-server connect with a repository's Secret, which need not be stored, and with what that inherits from
// a stored template. The repo-server uses no cached listing for it. Verify waits for a repo-server that is starting, and
// for a known host or a certificate that has yet to reach it. The error holds no secret.
func Verify(ctx context.Context, client *kube.Client, repository *kube.Object, progress kube.Progress) error {
	began := time.Now()
	var last error
	for {
		patience, err := verifyOnce(ctx, client, repository)
		if err != nil && ctx.Err() != nil && last != nil {
			return fmt.Errorf("%w (%w)", last, ctx.Err())
		}
		if err == nil || time.Since(began) >= patience {
			return err
		}
		last = err
		progress.Report(kube.Secret.KeyOf(repository).String(), "trying again, since "+err.Error())
		_ = kube.Sleep(ctx, verifyPause) // The next try ends with ctx.
	}
}

// verifyOnce also says for how long a failure may pass by itself.
func verifyOnce(ctx context.Context, client *kube.Client, repository *kube.Object) (patience time.Duration, err error) {
	// A Renderer reads each thing once, so each try has its own.
	r := New(client, repository.GetNamespace(), Options{})
	defer r.Close()
	keys, repo, err := r.testRepository(ctx, repository)
	rejected, ok := errors.AsType[*rejection](err)
	switch {
	case errors.Is(err, errNotReady), errors.Is(err, errBroken):
		return verifyPatience, err
	case !ok:
		return 0, err
	case isEmptyRepository(rejected.message):
		return 0, nil
	}
	hider := secrecy.For()
	keys.hideFrom(hider)
	message := "the repo-server cannot connect: " + text.Line(hider.Redact(strings.TrimPrefix(rejected.message, "error testing repository connectivity: ")), maxMessage)
	if store, host := trustFor(rejected.message, textAt(repo.fields, "url")); store != nil {
		if listed, err := store.Lists(ctx, client, r.namespace, host); !listed && err == nil {
			// Whatever writes the entry may have started at the same moment.
			return claimed.HandoverGrace, fmt.Errorf("%s. Add %s to %s first", message, host, store.ConfigMap)
		}
		return verifyPatience, fmt.Errorf("%s. Check the entry for %s in %s", message, host, store.ConfigMap)
	}
	switch {
	case repo.fields["inherited"] != nil:
		message += ". It used the login of a credential template"
	case keys.unread != nil:
		message += ". It used no credential template: " + keys.unread.Error()
	}
	return 0, errors.New(message)
}

// testRepository returns what it sent, and the Secrets that this came from.
func (r *Renderer) testRepository(ctx context.Context, repository *kube.Object) (keys keyring, repo access, err error) {
	settings, err := r.Settings(ctx)
	if err != nil {
		return keys, repo, err
	}
	own := readAnySecret(repository, "")
	// An image's tag may have misled the write's own check, and a repo-server crashes on a type that it does not know.
	ignored, _ := credentials.Repository.CheckVersion(own.values, func() (*semver.Version, error) { return settings.Version, nil })
	if _, err := ignored.Verdict(); err != nil {
		return keys, repo, err
	}
	// The hydrator's repositories inherit from its own templates alone.
	templateType := "repo-creds"
	if own.text("write") != "" {
		templateType = "repo-write-creds"
	}
	templates, err := r.client.List(ctx, kube.Secret, r.namespace, credentials.TypeLabel+"="+templateType)
	if err != nil {
		return keys, repo, err
	}
	keys.secrets = []secret{own}
	for _, obj := range templates {
		keys.secrets = append(keys.secrets, readAnySecret(obj, ""))
	}
	keys.noteLegacy(settings)
	repo = keys.withTemplate(own.access(), settings)
	delete(repo.fields, "write")
	if err := testAsUsed(repo.fields, settings); err != nil {
		return keys, repo, err
	}
	_, err = r.server.call(ctx, "TestRepository", map[string]any{"repo": repo.fields})
	return keys, repo, err
}

// testAsUsed edits a repository so that the test takes the road that an application would. The test goes
// by the type and enable_oci alone, where an application goes by the URL.
func testAsUsed(repo map[string]any, settings *Settings) error {
	address := textAt(repo, "url")
	if registry, found := strings.CutPrefix(address, "oci://"); found {
		return testAsOCI(repo, registry, settings)
	}
	if strings.Contains(address, "://") || (repo["type"] != "helm" && repo["enable_oci"] == nil) {
		return nil
	}
	if repo["use_azure_workload_identity"] == nil && (repo["username"] == nil || repo["password"] == nil) {
		return errors.New("the repo-server passes a Helm registry without connecting to it, unless it has a user name and a password. Give it those, or do not verify a public registry")
	}
	if _, err := url.Parse(address); err != nil && settings.since(3, 1, 0) {
		return testAsOCI(repo, address, settings) // The test for Helm refuses an IP address with a port.
	}
	repo["type"], repo["enable_oci"] = "helm", true
	return nil
}

func testAsOCI(repo map[string]any, registry string, settings *Settings) error {
	if !settings.since(3, 1, 0) {
		return fmt.Errorf("an oci:// URL needs Argo CD 3.1 or later, and %s is installed", settings.Version)
	}
	// The test only logs in to the host, but insists on a path.
	host, _, _ := strings.Cut(registry, "/")
	repo["type"], repo["url"] = "oci", "oci://"+host+"/any"
	return nil
}

// isEmptyRepository reports whether a Git server has let the repo-server in, and has no default branch to show it yet.
func isEmptyRepository(message string) bool {
	return strings.HasSuffix(message, ": remote repository is empty") || strings.HasSuffix(message, "nable to resolve 'HEAD' to a commit SHA")
}

// trustFor returns the store and the host, as that names it, if a failure is for want of trust in the server.
func trustFor(message, address string) (*trust.Store, string) {
	if !strings.Contains(address, "://") {
		if _, rest, scpStyle := strings.Cut(address, "@"); scpStyle {
			address, _, _ = strings.Cut(rest, ":")
		}
		address = "//" + address
	}
	switch parsed, err := url.Parse(address); {
	case err != nil:
	case strings.Contains(message, "x509: "):
		return trust.Certificates, parsed.Hostname()
	case !strings.Contains(message, "knownhosts: "):
	case parsed.Port() == "" || parsed.Port() == "22":
		return trust.KnownHosts, parsed.Hostname()
	default:
		return trust.KnownHosts, "[" + parsed.Hostname() + "]:" + parsed.Port()
	}
	return nil, ""
}
