package charts

import (
	"bytes"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"helm.sh/helm/v4/pkg/action"
	"helm.sh/helm/v4/pkg/chart/common"
	"helm.sh/helm/v4/pkg/chart/loader/archive"
	chart "helm.sh/helm/v4/pkg/chart/v2"
	"helm.sh/helm/v4/pkg/chart/v2/loader"
	"helm.sh/helm/v4/pkg/helmpath"

	helmchart "helm.sh/helm/v4/pkg/chart"
)

// ErrNotCached means that the chart would have to be downloaded.
var ErrNotCached = errors.New("the chart has not been downloaded")

// Load returns the chart, and downloads it unless it is local or cached.
func Load(ctx context.Context, source Source) (*chart.Chart, error) {
	if c, err := LoadOffline(source); !errors.Is(err, ErrNotCached) {
		return c, err
	}
	source = source.withDefaults()
	data, err := download(ctx, source)
	if err != nil {
		return nil, err
	}
	c, err := loader.LoadArchive(bytes.NewReader(data))
	if err == nil {
		err = usable(c)
	}
	if err != nil {
		return nil, fail(source.location(), "what was downloaded is not a usable Helm chart: %w", err)
	}
	if source.Path == "" {
		source.Version = c.Metadata.Version
	}
	store(source.cacheFile(), data)
	return c, nil
}

// LoadOffline returns a local or cached chart, or [ErrNotCached]. It uses no network.
func LoadOffline(source Source) (*chart.Chart, error) {
	if err := source.Validate(); err != nil {
		return nil, err
	}
	source = source.withDefaults()
	if source.Path != "" && !isHTTP(source.Path) {
		c, err := loader.Load(source.Path)
		if err == nil {
			err = usable(c)
		}
		if err != nil {
			return nil, fail(FieldPath, "cannot load the chart at %s: %w", source.Path, err)
		}
		return c, nil
	}
	if source.exact() {
		// A damaged file is downloaded again.
		if c, err := loader.LoadFile(source.cacheFile()); err == nil {
			return c, nil
		}
	}
	return nil, ErrNotCached
}

func usable(c *chart.Chart) error {
	if c.Metadata.Type == "library" {
		return errors.New("a library chart cannot be installed")
	}
	var wanted []helmchart.Dependency
	for _, dependency := range c.Metadata.Dependencies {
		wanted = append(wanted, dependency)
	}
	if err := action.CheckDependencies(c, wanted); err != nil {
		return fmt.Errorf("%w; run `helm dependency build` in it", err)
	}
	return nil
}

func (s Source) location() Field {
	if s.Path != "" {
		return FieldPath
	}
	return FieldRepository
}

func (s Source) cacheFile() string {
	return helmpath.CachePath("slipway", shortSum(s.Path, s.Repository, s.Name, s.Version)+".tgz")
}

// store writes the file whole or not at all. A cache that cannot be written only costs a download.
func store(file string, data []byte) {
	if os.MkdirAll(filepath.Dir(file), 0o700) != nil {
		return
	}
	temp, err := os.CreateTemp(filepath.Dir(file), "download-")
	if err != nil {
		return
	}
	_, err = temp.Write(data)
	if errors.Join(err, temp.Close()) != nil || os.Rename(temp.Name(), file) != nil {
		_ = os.Remove(temp.Name())
	}
}

// Copy returns a chart that shares nothing with c, which [Load] returned. Helm
// edits the chart that it renders.
func Copy(c *chart.Chart) (*chart.Chart, error) {
	files := make([]*archive.BufferedFile, len(c.Raw))
	for i, file := range c.Raw {
		files[i] = &archive.BufferedFile{Name: file.Name, ModTime: file.ModTime, Data: file.Data}
	}
	return loader.LoadFiles(files)
}

// Digest identifies the content of a chart that [Load] returned. It fits in a label.
func Digest(c *chart.Chart) string { return digestFiles(c.Raw) }

// SameTemplates compares charts where digests cannot: one that is read back from
// a release has neither its subcharts nor its original values.
func SameTemplates(a, b *chart.Chart) bool {
	return a.Name() == b.Name() && a.Metadata.Version == b.Metadata.Version && digestFiles(a.Templates) == digestFiles(b.Templates)
}

// URLDigest identifies an archive by its URL alone, or is empty for any other source.
func (s Source) URLDigest() string {
	if !isHTTP(s.Path) {
		return ""
	}
	return shortSum(s.Path)
}

func digestFiles(files []*common.File) string {
	files = slices.SortedFunc(slices.Values(files), func(a, b *common.File) int { return strings.Compare(a.Name, b.Name) })
	var parts []string
	for _, file := range files {
		parts = append(parts, file.Name, string(file.Data))
	}
	return shortSum(parts...)
}

func shortSum(parts ...string) string {
	hash := sha256.New()
	for _, part := range parts {
		_, _ = fmt.Fprintf(hash, "%d:%s", len(part), part)
	}
	return hex.EncodeToString(hash.Sum(nil)[:20])
}
