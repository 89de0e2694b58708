package charts

import (
	"context"
	"crypto/sha256"
	"crypto/tls"
	"crypto/x509"
	"encoding/hex"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"os"
	"slices"
	"strings"
	"time"

	"helm.sh/helm/v4/pkg/registry"
	repo "helm.sh/helm/v4/pkg/repo/v1"
	"oras.land/oras-go/v2/errdef"
	"oras.land/oras-go/v2/registry/remote/auth"
	"oras.land/oras-go/v2/registry/remote/errcode"
	"oras.land/oras-go/v2/registry/remote/retry"
	"sigs.k8s.io/yaml"

	"github.com/slipway-cd/slipway/internal/data/secrecy"
)

const maxDownload = 256 << 20

// download returns the archive that source, with its defaults filled in, names.
func download(ctx context.Context, source Source) ([]byte, error) {
	client, closeIdle := httpClient(ctx, source.Credentials.CA)
	defer closeIdle()
	switch {
	case source.Path != "":
		return get(ctx, client, source, source.Path)
	case registry.IsOCI(source.Repository):
		return pull(client, source)
	}
	entry, err := lookUp(ctx, client, source)
	if err != nil {
		return nil, err
	}
	address, err := repo.ResolveReferenceURL(source.Repository, entry.URLs[0])
	if err != nil {
		return nil, fail(FieldRepository, "the index of %s gives no valid URL for %s %s", source.Repository, source.Name, entry.Version)
	}
	if registry.IsOCI(address) {
		listed := ParseReference(address)
		listed.Version, listed.PlainHTTP = entry.Version, source.PlainHTTP
		listed.Credentials.RegistryConfig = source.Credentials.RegistryConfig
		return pull(client, listed)
	}
	data, err := get(ctx, client, source, address)
	if sum := sha256.Sum256(data); err == nil && entry.Digest != "" && !strings.EqualFold(hex.EncodeToString(sum[:]), strings.TrimPrefix(entry.Digest, "sha256:")) {
		return nil, fail(FieldRepository, "%s %s does not have the digest that the index of %s gives for it", source.Name, entry.Version, source.Repository)
	}
	return data, err
}

// httpClient retries on 429 and 5xx. It binds every request to ctx, since Helm's registry client takes none.
func httpClient(ctx context.Context, ca string) (client *http.Client, closeIdle func()) {
	base := http.DefaultTransport.(*http.Transport).Clone()
	base.ResponseHeaderTimeout = time.Minute
	base.DisableCompression = true // some servers label an archive as gzip-encoded
	if ca != "" {
		roots, err := x509.SystemCertPool()
		if err != nil {
			roots = x509.NewCertPool()
		}
		roots.AppendCertsFromPEM([]byte(ca))
		base.TLSClientConfig = &tls.Config{RootCAs: roots, MinVersion: tls.VersionTLS12}
	}
	return &http.Client{Transport: boundTransport{ctx, retry.NewTransport(base)}}, base.CloseIdleConnections
}

type boundTransport struct {
	ctx  context.Context
	next http.RoundTripper
}

func (t boundTransport) RoundTrip(req *http.Request) (*http.Response, error) {
	return t.next.RoundTrip(req.WithContext(t.ctx))
}

func lookUp(ctx context.Context, client *http.Client, source Source) (*repo.ChartVersion, error) {
	address, err := repo.ResolveReferenceURL(source.Repository, "index.yaml")
	if err != nil {
		return nil, &Error{FieldRepository, err}
	}
	data, err := get(ctx, client, source, address)
	if err != nil {
		return nil, err
	}
	var index repo.IndexFile
	if yaml.Unmarshal(data, &index) != nil || index.APIVersion == "" {
		return nil, fail(FieldRepository, "%s is not a Helm repository: its index.yaml is not an index", source.Repository)
	}
	entries := slices.DeleteFunc(index.Entries[source.Name], func(v *repo.ChartVersion) bool {
		return v == nil || v.Metadata == nil || len(v.URLs) == 0
	})
	if len(entries) == 0 {
		return nil, fail(FieldName, "the repository %s has no chart named %s", source.Repository, source.Name)
	}
	index.Entries = map[string]repo.ChartVersions{source.Name: entries}
	index.SortEntries()
	entry, err := index.Get(source.Name, source.Version)
	if err != nil {
		var versions []string
		for _, entry := range entries {
			versions = append(versions, entry.Version)
		}
		return nil, noSuchVersion(source, versions)
	}
	return entry, nil
}

func noSuchVersion(source Source, newestFirst []string) error {
	return fail(FieldVersion, "%s has no version %s of the chart %s; its newest are: %s",
		source.Repository, source.Version, source.Name, strings.Join(newestFirst[:min(3, len(newestFirst))], ", "))
}

// get sends the credentials only to the host that the source names; an index may point anywhere.
func get(ctx context.Context, client *http.Client, source Source, address string) ([]byte, error) {
	shown, _, _ := strings.Cut(address, "?")
	req, err := http.NewRequestWithContext(ctx, http.MethodGet, address, nil)
	if err != nil {
		return nil, fail(source.location(), "%s is not a valid URL", shown)
	}
	home, err := url.Parse(source.Repository + source.Path)
	if c := source.Credentials; err == nil && c.Username+c.Password != "" && home.Scheme == req.URL.Scheme && home.Host == req.URL.Host {
		req.SetBasicAuth(c.Username, c.Password)
	}
	resp, err := client.Do(req)
	if err != nil {
		return nil, unreachable(source, shown, errors.Unwrap(err))
	}
	defer func() { _ = resp.Body.Close() }()
	switch resp.StatusCode {
	case http.StatusOK:
	case http.StatusUnauthorized, http.StatusForbidden:
		return nil, fail(FieldCredentials, "%s answered %s; check the chart's credentials", shown, resp.Status)
	default:
		return nil, fail(source.location(), "%s answered %s", shown, resp.Status)
	}
	data, err := io.ReadAll(io.LimitReader(resp.Body, maxDownload+1))
	if err == nil && len(data) > maxDownload {
		err = fmt.Errorf("it is larger than %d MiB", maxDownload>>20)
	}
	if err != nil {
		return nil, unreachable(source, shown, err)
	}
	return data, nil
}

func unreachable(source Source, address string, err error) error {
	if _, ok := errors.AsType[x509.UnknownAuthorityError](err); ok {
		return fail(FieldCredentials, "cannot download %s: %w; give its CA certificate in the chart's credentials", address, err)
	}
	return fail(source.location(), "cannot download %s: %w", address, err)
}

func pull(client *http.Client, source Source) ([]byte, error) {
	config := source.Credentials.RegistryConfig
	if config == "" {
		config = os.Getenv("HELM_REGISTRY_CONFIG")
	} else if _, err := os.Stat(config); err != nil {
		return nil, fail(FieldCredentials, "cannot read the registry configuration: %w", err)
	}
	options := []registry.ClientOption{
		registry.ClientOptHTTPClient(client),
		registry.ClientOptEnableCache(true),
		registry.ClientOptCredentialsFile(config),
		registry.ClientOptBasicAuth(source.Credentials.Username, source.Credentials.Password),
	}
	if source.PlainHTTP {
		options = append(options, registry.ClientOptPlainHTTP())
	}
	reg, err := registry.NewClient(options...)
	if err != nil {
		return nil, fail(FieldCredentials, "cannot read the registry configuration: %w", err)
	}

	name := strings.TrimPrefix(source.Repository, "oci://") + "/" + source.Name
	if source.exact() {
		result, err := reg.Pull(name + ":" + source.Version)
		if err == nil {
			return result.Chart.Data, nil
		}
		if !errors.Is(err, errdef.ErrNotFound) {
			return nil, registryError(source, err)
		}
		// The tags tell a wrong version from a wrong name.
	}
	tags, err := reg.Tags(name)
	if err != nil {
		return nil, registryError(source, err)
	}
	tag, err := registry.GetTagMatchingVersionOrConstraint(tags, source.Version)
	if err != nil {
		return nil, noSuchVersion(source, tags)
	}
	result, err := reg.Pull(name + ":" + tag)
	if err != nil {
		return nil, registryError(source, err)
	}
	return result.Chart.Data, nil
}

func registryError(source Source, err error) error {
	var redactor secrecy.Redactor
	redactor.HideSecrets(source.Credentials.Password)
	redactor.Show(source.Repository, source.Name)
	err = redactor.Error(err) // The registry's answer is part of it.
	status := 0
	if answer, ok := errors.AsType[*errcode.ErrorResponse](err); ok {
		status = answer.StatusCode
	}
	switch {
	case status == http.StatusUnauthorized, status == http.StatusForbidden, errors.Is(err, auth.ErrBasicCredentialNotFound):
		return fail(FieldCredentials, "%s refused to serve the chart %s; check its name and credentials: %w", source.Repository, source.Name, err)
	case status == http.StatusNotFound:
		return fail(FieldName, "the registry %s has no chart named %s; repository is the part before the chart's name", source.Repository, source.Name)
	}
	return unreachable(source, source.Repository+"/"+source.Name, err)
}
