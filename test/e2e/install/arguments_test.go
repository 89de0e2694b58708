package install_test

import (
	"strings"
	"testing"

	"github.com/slipway-cd/slipway/test/harness"
	"github.com/slipway-cd/slipway/test/sandbox/tools"
)

func TestTypedArgumentsReachTheObjects(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	s.name = harness.Name("cd") // Without "argocd" in it, the chart names its objects differently.
	server := s.name + "-argocd-server"
	arguments := []string{`
  url         = "https://cd.example.com"
  plain_http  = true
  node_ports  = { http = 31080, https = 31443 }
  labels      = { team = "platform" }
  annotations = { "example.com/note" = "a: {{ b }}" }
  service_account_annotations = {
    server     = { "eks.amazonaws.com/role-arn" = "arn:aws:iam::1:role/server" }
    controller = { "eks.amazonaws.com/role-arn" = "arn:aws:iam::1:role/controller" }
  }
  extensions = [{ name = "rollout", url = "https://example.com/{{.Release.Name}}/$(HOME).tar" }]`}
	s.Write(s.resource("", arguments...) + `
data "slipway_argocd" "this" {
  namespace  = slipway_argocd.this.namespace
  depends_on = [slipway_argocd.this]
}
output "found" {
  value = [for name in ["server_service", "http_port", "https_port", "plain_http", "url", "release_name", "chart_version"] : nonsensitive(sensitive(data.slipway_argocd.this[name]))]
}`)
	hides(t, "the output", s.Apply().Output, "Warning")
	harness.Equal(t, "the data source", s.Output("found"), `["`+server+`",80,443,true,"https://cd.example.com","`+s.name+`","`+chartInUse(t).Version+`"]`)
	harness.Says(t, harness.Result{Output: s.State()}, `"signing_key": null`, `"initial_admin_password": null`)
	harness.Equal(t, "server_service", s.stored("server_service"), server)
	harness.Equal(t, "server.insecure", s.param("server.insecure"), "true")
	harness.Equal(t, "the proxy extension", s.param("server.enable.proxy.extension"), "true")
	harness.Says(t, harness.Result{Output: s.release().Get(services, server, "spec")}, "type:NodePort", "nodePort:31080", "nodePort:31443")
	harness.Equal(t, "the label", s.release().Get(services, server, "metadata", "labels", "team"), "platform")
	harness.Equal(t, "the annotation", s.release().Get(harness.Deployments, server, "metadata", "annotations", "example.com/note"), "a: {{ b }}")
	for account, role := range map[string]string{"argocd-server": "server", "argocd-application-controller": "controller"} {
		harness.Equal(t, account, s.release().Get(serviceAccounts, account, "metadata", "annotations", "eks.amazonaws.com/role-arn"), "arn:aws:iam::1:role/"+role)
	}
	harness.Says(t, harness.Result{Output: s.release().Get(harness.Deployments, server, "spec", "template", "spec", "initContainers")},
		"name:rollout", "name:EXTENSION_URL value:https://example.com/{{.Release.Name}}/$$(HOME).tar")
	s.AssertEmptyPlan()

	s.configure(`{ configs = { cm = { url = "https://own.example.com" } }, server = { replicas = 3, enable = { proxy = { extension = true } } } }`, append(arguments, `
  set = [
    { name = "server.replicas", value = 2 },
    { name = "server.service.nodePortHttp", value = "31081" },
    { name = "server.podAnnotations.example\\.com/count", value = "7", type = "string" },
  ]`)...)
	result := s.Apply()
	harness.Says(t, result, "never reads server.enable", `Did you mean configs.params["server.enable.proxy.extension"]?`, "your own values set that too")
	hides(t, "the output", result.Output, "never reads server.podAnnotations")
	harness.Equal(t, "the URL", s.setting("url"), "https://own.example.com")
	harness.Equal(t, "replicas", s.release().Get(harness.Deployments, server, "spec", "replicas"), "2")
	harness.Says(t, harness.Result{Output: s.release().Helm("get", "values", s.name)}, "nodePortHttp: 31081", `example.com/count: "7"`)
}

func TestBadArgumentsAreRefusedWithoutACluster(t *testing.T) {
	t.Parallel()
	cases := [][2]string{
		{`values = "a: [unclosed"`, "Invalid values"},
		{`values = ["- a list"]`, "must be a map"},
		{`values_wo = "argocd.yaml"`, "give its content"},
		{`namespace = "Not_Valid"`, "not a valid namespace"},
		{`release_name = "Not.Valid"`, "not a valid release name"},
		{`url = "argocd.example.com"`, "a scheme and a host"},
		{`url = "https://example.com/{{ x }}"`, "a scheme and a host"},
		{`node_ports = { http = 30001, https = 30001 }`, "must differ"},
		{`service_account_annotations = { repoServer = {} }`, "repo_server"},
		{`extensions = [{ name = "true", url = "https://example.com/x.tar" }]`, "cannot name an extension"},
		{`set = [{ name = "a", value = "x,y" }]`, "Helm cannot read the value"},
		{`chart = { path = "here", version = "1.0.0" }`, "leave out repository"},
		{`chart = { version = "newest" }`, "neither a version"},
		{`chart = { repository = "ghcr.io/argoproj" }`, "Not a URL"},
		{`admin_password = "` + strings.Repeat("x", 73) + `"`, "72 bytes"},
		{`remaining_applications = "delete"`, "refuse"},
	}
	var config string
	for i, c := range cases {
		config += "resource \"slipway_argocd\" \"" + string(rune('a'+i)) + "\" {\n  " + c[0] + "\n}\n"
	}
	result := harness.NewWorkspace(t, tools.Terraform, config).Start("validate").MustFail()
	reports := strings.Split(result.Stderr, "Error: ")[1:]
	harness.Equal(t, "the number of errors", len(reports), len(cases))
	for _, report := range reports {
		_, name, _ := strings.Cut(report, "with slipway_argocd.")
		c := cases[name[0]-'a']
		// Terraform quotes the line of the attribute that an error is attached to.
		harness.Says(t, harness.Result{Output: report}, c[0], c[1])
	}
}
