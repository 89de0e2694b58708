package sandbox

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// RunPlugin runs a config management plugin beside the repo-server, as a sidecar would, until the sandbox closes.
// spec is the YAML of the plugin's spec. It may have no version, which would change the name of the plugin's socket.
func (s *Sandbox) RunPlugin(ctx context.Context, name, spec string) error {
	return s.each(RepoServer, func(repoServer *service) error {
		dir, err := os.MkdirTemp(s.Dir, "plugin-")
		if err != nil {
			return err
		}
		config := fmt.Sprintf("apiVersion: argoproj.io/v1alpha1\nkind: ConfigManagementPlugin\nmetadata: {name: %s}\nspec: %s\n", name, spec)
		if err := WriteFiles(dir, map[string]string{"plugin.yaml": config}); err != nil {
			return err
		}
		s.run(&service{
			key: serviceKey{repoServer.key.namespace, Component("plugin-" + name)}, path: repoServer.path,
			args: []string{"--config-dir-path=" + dir, "--loglevel=" + argoCDLogLevel()},
			env:  append(slices.Clone(repoServer.env), "ARGOCD_BINARY_NAME=argocd-cmp-server"),
		})
		return waitFor(ctx, "the plugin "+name, func(context.Context) error {
			_, err := os.Stat(filepath.Join(repoServer.getenv(pluginSockets), name+".sock"))
			return err
		})
	})
}

// pluginSockets is the variable that names the directory in which the repo-server looks for plugins.
const pluginSockets = "ARGOCD_PLUGINSOCKFILEPATH"

func (svc *service) getenv(name string) string {
	for _, variable := range slices.Backward(svc.env) {
		if value, ok := strings.CutPrefix(variable, name+"="); ok {
			return value
		}
	}
	return ""
}
