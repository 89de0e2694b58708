package modules_test

import (
	"encoding/json"
	"fmt"
	"testing"

	"github.com/slipway-cd/slipway/test/harness"
	"github.com/slipway-cd/slipway/test/sandbox/tools"
)

// oldProviders offers the real providers of the replaced modules, and returns the blocks that configure them.
func oldProviders(env *harness.Env, ws *harness.Workspace, providers ...tools.Tool) string {
	ws.UseProviders(providers...)
	var config string
	for _, provider := range providers {
		switch provider {
		case tools.HelmProvider:
			config += fmt.Sprintf("provider \"helm\" {\nkubernetes = { config_path = %q }\n}\n", env.Admin.Kubeconfig)
		case tools.KubernetesProvider, tools.KubectlProvider:
			config += fmt.Sprintf("provider %q {\nconfig_path = %q\n}\n", provider.ProviderType(), env.Admin.Kubeconfig)
		}
	}
	return config
}

// A stored resource is one whose provider is not among the pinned tools, in the format that it keeps in state.
type stored struct {
	module, resourceType, name string
	// key is nil, an index or a for_each key.
	key        any
	version    int
	attributes string
}

// store adds resources to the workspace's state. As init installs every provider
// that a state names, the null provider stands in for theirs.
func store(t *testing.T, ws *harness.Workspace, cli tools.Tool, resources ...stored) {
	t.Helper()
	ws.UseProviders(tools.NullProvider)
	registry := map[tools.Tool]string{tools.Terraform: "registry.terraform.io", tools.Tofu: "registry.opentofu.org"}[cli]
	editState(t, ws, func(all []map[string]any) []map[string]any {
		for _, r := range resources {
			instance := map[string]any{"schema_version": r.version, "attributes": json.RawMessage(r.attributes)}
			if r.key != nil {
				instance["index_key"] = r.key
			}
			all = append(all, map[string]any{
				"module": r.module, "mode": "managed", "type": r.resourceType, "name": r.name,
				"provider": fmt.Sprintf("provider[%q]", registry+"/hashicorp/null"), "instances": []any{instance},
			})
		}
		return all
	})
}

func editState(t *testing.T, ws *harness.Workspace, edit func(resources []map[string]any) []map[string]any) {
	t.Helper()
	state := struct {
		Version   int              `json:"version"`
		WrittenBy string           `json:"terraform_version"`
		Serial    int              `json:"serial"`
		Lineage   string           `json:"lineage"`
		Resources []map[string]any `json:"resources"`
	}{Version: 4, WrittenBy: "1.5.7", Lineage: "old"}
	if text := ws.State(); text != "" {
		harness.Check(t, json.Unmarshal([]byte(text), &state))
	}
	state.Resources = edit(state.Resources)
	text, err := json.Marshal(state)
	harness.Check(t, err)
	ws.WriteFile("terraform.tfstate", string(text))
}

// storedProject is an argocd_project of the module "this".
func storedProject(resource string, key any, name string) stored {
	return stored{"module.this", "argocd_project", resource, key, 2, fmt.Sprintf(`{"id": %[1]q,
		"metadata": [{"name": %[1]q, "namespace": "argocd", "annotations": {}, "labels": {}, "generation": 1, "resource_version": "1", "uid": ""}],
		"spec": [{"description": "", "source_repos": ["*"], "destination": [{"name": "in-cluster", "namespace": "*", "server": ""}],
			"cluster_resource_whitelist": [{"group": "*", "kind": "*"}], "orphaned_resources": [{"warn": true, "ignore": []}], "role": [], "sync_window": []}]}`, name)}
}

// storedApplication is the argocd_application of the module "this".
func storedApplication(name, url string) stored {
	return stored{"module.this", "argocd_application", "this", nil, 4, fmt.Sprintf(`{"id": "%s:argocd", "cascade": true, "wait": true, "timeouts": {"create": "15m"},
		"metadata": [{"name": %[1]q, "namespace": "argocd", "annotations": {}, "labels": {}, "generation": 1}], "status": [],
		"spec": [{"project": %[1]q, "source": [{"repo_url": %q, "path": ".", "helm": [{"values": "key: values-secret"}]}], "destination": [{"name": "in-cluster"}]}]}`, name, url)}
}

// move applies a configuration over the old state, which may only update that many resources.
func move(t *testing.T, ws *harness.Workspace, config string, updates int) harness.Result {
	t.Helper()
	ws.Write(config)
	result := ws.Apply()
	harness.Says(t, result, fmt.Sprintf("0 added, %d changed, 0 destroyed", updates))
	return result
}
