// Package charts fetches Argo CD's Helm chart from an HTTP repository, an OCI
// registry or a path, keeps what it downloaded, and checks values against it.
package charts

import (
	"cmp"
	"crypto/x509"
	"errors"
	"fmt"
	"net/url"
	"regexp"
	"strings"

	"github.com/Masterminds/semver/v3"
)

// The chart that is installed when no other is named.
const (
	DefaultRepository = "https://argoproj.github.io/argo-helm"
	DefaultName       = "argo-cd"
	DefaultVersion    = "10.1.1"
)

// Source says where a chart comes from. The zero value is the official chart.
type Source struct {
	// Repository is an http, https or oci URL, without the chart's name.
	Repository string
	Name       string
	// Version is an exact version or a range.
	Version string
	// Path is a directory, an archive or the URL of an archive. It excludes the three above.
	Path string
	// PlainHTTP reaches an OCI registry without TLS.
	PlainHTTP   bool
	Credentials Credentials
}

// Credentials give access to a private repository or registry.
type Credentials struct {
	Username, Password string
	// CA is PEM text, trusted beside the system's roots.
	CA string
	// RegistryConfig is the file that `helm registry login` writes. Empty means Helm's own.
	RegistryConfig string
}

// Field names the part of a [Source] that an error is about.
type Field string

// The parts of a [Source].
const (
	FieldRepository  Field = "repository"
	FieldName        Field = "name"
	FieldVersion     Field = "version"
	FieldPath        Field = "path"
	FieldCredentials Field = "credentials"
)

// Error is a failure to get a chart, with the part of the source most likely to be wrong.
type Error struct {
	Field Field
	Err   error
}

func (e *Error) Error() string { return e.Err.Error() }
func (e *Error) Unwrap() error { return e.Err }

func fail(field Field, format string, args ...any) error {
	return &Error{field, fmt.Errorf(format, args...)}
}

// ParseReference reads a chart as a command line names it: oci://host/path/name,
// the URL of a repository, or a path or URL of the chart itself.
func ParseReference(ref string) Source {
	switch {
	case strings.HasPrefix(ref, "oci://"):
		at := strings.LastIndex(ref, "/")
		name, version, _ := strings.Cut(ref[at+1:], ":")
		return Source{Repository: ref[:at], Name: name, Version: version}
	case isHTTP(ref) && !strings.HasSuffix(strings.Split(ref, "?")[0], ".tgz"):
		return Source{Repository: ref}
	}
	return Source{Path: ref}
}

// Validate checks what can be checked without reading anything.
func (s Source) Validate() error {
	if s.Path != "" && s.Repository+s.Name+s.Version != "" {
		return fail(FieldPath, "a path names the chart by itself; leave out repository, name and version")
	}
	if strings.Contains(s.Path, "://") {
		if err := checkURL(s.Path, false); err != nil {
			return &Error{FieldPath, err}
		}
	}
	if s.Repository != "" {
		if err := checkURL(s.Repository, true); err != nil {
			return &Error{FieldRepository, err}
		}
	}
	if s.Name != "" && !regexp.MustCompile(`^[A-Za-z0-9][\w.-]*$`).MatchString(s.Name) {
		return fail(FieldName, "%q is not a chart's name; a URL belongs in repository, and a file in path", s.Name)
	}
	if s.Version != "" {
		if _, err := semver.NewConstraint(s.Version); err != nil {
			return fail(FieldVersion, "%q is neither a version such as %s nor a range such as ~10.1", s.Version, DefaultVersion)
		}
	}
	if s.Credentials.CA != "" && !x509.NewCertPool().AppendCertsFromPEM([]byte(s.Credentials.CA)) {
		return fail(FieldCredentials, "the CA certificate is not PEM text; if it is a file's name, give its content")
	}
	return nil
}

// checkURL does not quote the URL, which may hold a password.
func checkURL(text string, ociAllowed bool) error {
	u, err := url.Parse(text)
	switch {
	case err != nil || u.Host == "":
		return errors.New("not a URL with a scheme and a host, such as " + DefaultRepository)
	case u.User != nil:
		return errors.New("the URL holds a user name or password; give them as the chart's credentials")
	case isHTTP(text), u.Scheme == "oci" && ociAllowed:
		return nil
	case ociAllowed:
		return fmt.Errorf("the scheme must be https, http or oci, not %s", u.Scheme)
	}
	return fmt.Errorf("an archive's URL must be https or http, not %s; a registry belongs in repository", u.Scheme)
}

func isHTTP(text string) bool {
	return strings.HasPrefix(text, "https://") || strings.HasPrefix(text, "http://")
}

// Allows reports whether the source's version, which may be a range or empty, admits version.
func (s Source) Allows(version string) bool {
	if s.Version == "" || s.Version == version {
		return true
	}
	constraint, err := semver.NewConstraint(s.Version)
	if err != nil {
		return false
	}
	v, err := semver.NewVersion(version)
	return err == nil && constraint.Check(v)
}

// PinnedTo returns the source with the installed chart's name and version, as far as it allows them.
func (s Source) PinnedTo(name, version string) Source {
	if s.Path != "" || (s.Name != "" && s.Name != name) {
		return s
	}
	s.Name = name
	if s.Allows(version) {
		s.Version = version
	}
	return s
}

func (s Source) withDefaults() Source {
	if s.Path != "" {
		return s
	}
	s.Repository, s.Name = strings.TrimRight(cmp.Or(s.Repository, DefaultRepository), "/"), cmp.Or(s.Name, DefaultName)
	if s.Version == "" && s.Name == DefaultName {
		s.Version = DefaultVersion
	}
	return s
}

// exact reports whether the source names one archive, now and later.
func (s Source) exact() bool {
	_, err := semver.StrictNewVersion(strings.TrimPrefix(s.Version, "v"))
	return err == nil || isHTTP(s.Path)
}
