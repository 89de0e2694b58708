package sandbox

import (
	"context"
	"embed"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"sigs.k8s.io/yaml"
)

//go:embed all:standin
var standIn embed.FS

// A Chart is a Helm chart on disk, both unpacked and packed.
type Chart struct {
	Name, Version string
	Dir, Archive  string
}

// UsesStandInChart says whether Argo CD is installed from the project's own small chart, which needs no network.
// Setting ARGOCD_CHART to the path or URL of the official chart swaps that in.
func UsesStandInChart() bool { return os.Getenv("ARGOCD_CHART") == "" }

// ChartInUse says in words which chart ArgoCDChart gives.
func ChartInUse() string {
	if UsesStandInChart() {
		return "the stand-in chart (set ARGOCD_CHART to a path or URL to use the official one)"
	}
	return os.Getenv("ARGOCD_CHART") + " (from ARGOCD_CHART)"
}

// ArgoCDChart returns a fresh copy of the chart in use, relabelled with the version unless that is empty.
func (s *Sandbox) ArgoCDChart(ctx context.Context, version string) (Chart, error) {
	work, err := os.MkdirTemp(s.Dir, "chart-")
	if err != nil {
		return Chart{}, err
	}
	var flags []string
	if version != "" {
		flags = append(flags, "--version", version)
	}
	if UsesStandInChart() {
		if err := writeStandIn(work, s.argoCD.Version); err != nil {
			return Chart{}, err
		}
		return s.pack(ctx, work, append(flags, "--app-version", "v"+s.argoCD.Version)...)
	}
	dir, err := s.fetchChart(ctx, os.Getenv("ARGOCD_CHART"), work)
	if err != nil {
		return Chart{}, fmt.Errorf("ARGOCD_CHART: %w", err)
	}
	return s.pack(ctx, dir, flags...)
}

// NewChart makes a chart from files, among them Chart.yaml.
func (s *Sandbox) NewChart(ctx context.Context, files map[string]string) (Chart, error) {
	dir, err := os.MkdirTemp(s.Dir, "chart-")
	if err != nil {
		return Chart{}, err
	}
	if err := WriteFiles(dir, files); err != nil {
		return Chart{}, err
	}
	return s.pack(ctx, dir)
}

// InstallArgoCD installs or upgrades the release "argocd" in the namespace "argocd" with the helm command, and waits
// for its pods. Each of values is a YAML document; later ones win.
func (s *Sandbox) InstallArgoCD(ctx context.Context, values ...string) error {
	chart, err := s.ArgoCDChart(ctx, "")
	if err != nil {
		return err
	}
	args := []string{"upgrade", "--install", "argocd", chart.Archive, "--namespace=argocd", "--create-namespace", "--timeout=" + startTimeout.String()}
	if s.mode == APIServerOnly {
		args = append(args, "--no-hooks")
	} else {
		args = append(args, "--wait")
	}
	for i, text := range values {
		dir, name := filepath.Dir(chart.Archive), fmt.Sprintf("values-%d.yaml", i)
		if err := WriteFiles(dir, map[string]string{name: text}); err != nil {
			return err
		}
		args = append(args, "--values", filepath.Join(dir, name))
	}
	if _, err := s.Helm(ctx, args...); err != nil {
		return s.withLogs(ctx, err)
	}
	_, err = s.Kubectl(ctx, "", "wait", "--for=condition=Established", "--timeout="+startTimeout.String(), "crd", "--all")
	return err
}

// fetchChart returns a directory that holds the chart at source, using work if it has to unpack one.
func (s *Sandbox) fetchChart(ctx context.Context, source, work string) (string, error) {
	if strings.Contains(source, "://") {
		if _, err := s.Helm(ctx, "pull", source, "--destination", work); err != nil {
			return "", err
		}
		archive, err := only(work, "*.tgz")
		if err != nil {
			return "", err
		}
		return s.unpack(ctx, archive, work)
	}
	info, err := os.Stat(source)
	if err != nil {
		return "", err
	}
	if info.IsDir() {
		return source, nil
	}
	return s.unpack(ctx, source, work)
}

func (s *Sandbox) pack(ctx context.Context, source string, flags ...string) (Chart, error) {
	out, err := os.MkdirTemp(s.Dir, "chart-")
	if err != nil {
		return Chart{}, err
	}
	if _, err := s.Helm(ctx, append([]string{"package", source, "--destination", out}, flags...)...); err != nil {
		return Chart{}, err
	}
	var chart Chart
	if chart.Archive, err = only(out, "*.tgz"); err != nil {
		return Chart{}, err
	}
	if chart.Dir, err = s.unpack(ctx, chart.Archive, out); err != nil {
		return Chart{}, err
	}
	metadata, err := os.ReadFile(filepath.Join(chart.Dir, "Chart.yaml"))
	if err != nil {
		return Chart{}, err
	}
	return chart, yaml.Unmarshal(metadata, &chart)
}

func (s *Sandbox) unpack(ctx context.Context, archive, into string) (string, error) {
	if _, err := s.output(exec.CommandContext(ctx, "tar", "-xzf", archive, "-C", into)); err != nil {
		return "", err
	}
	metadata, err := only(into, "*/Chart.yaml")
	return filepath.Dir(metadata), err
}

func only(dir, pattern string) (string, error) {
	matches, err := fs.Glob(os.DirFS(dir), pattern)
	if err != nil || len(matches) != 1 {
		return "", fmt.Errorf("expected one %s in %s, found %d", pattern, dir, len(matches))
	}
	return filepath.Join(dir, matches[0]), nil
}
