// Package tools pins the programs that the sandbox, the tests and the linters run, and installs each on first use
// into a cache outside the work tree.
package tools

import (
	"cmp"
	"os"
	"strings"
)

// A Tool is one program at one version. Exactly one of Conda and GoPackage says where it comes from.
type Tool struct {
	// Name is the name of the executable.
	Name string
	// Version is empty for a Go tool that the module in tools/<Name> pins.
	Version string
	// Conda is the conda-forge package that holds the executable.
	Conda string
	// GoPackage is the import path of the main package.
	GoPackage string
	// stamp is the variable that gets Version at link time, for a tool that a module pins and that has to know its version.
	stamp string
}

// The pinned tools.
var (
	// Etcd is built from source because conda-forge's is too old to send watch progress, which stalls current clients.
	Etcd = Tool{Name: "etcd", GoPackage: "go.etcd.io/etcd/server/v3"}
	Kwok = Tool{Name: "kwok", GoPackage: "sigs.k8s.io/kwok/cmd/kwok"}

	APIServer         = Tool{Name: "kube-apiserver", Version: kubernetesVersion, Conda: "kubernetes-server"}
	ControllerManager = Tool{Name: "kube-controller-manager", Version: kubernetesVersion, Conda: "kubernetes-server"}
	Scheduler         = Tool{Name: "kube-scheduler", Version: kubernetesVersion, Conda: "kubernetes-server"}
	Kubectl           = Tool{Name: "kubectl", Version: kubernetesVersion, Conda: "kubernetes-client"}

	ArgoCD    = argoCD(pin("SLIPWAY_ARGOCD_VERSION", "3.4.3"))
	Redis     = Tool{Name: "redis-server", Version: "8.8.0", Conda: "redis-server"}
	Helm      = Tool{Name: "helm", Version: "3.19.0", Conda: "kubernetes-helm"}
	Kustomize = Tool{Name: "kustomize", Version: "5.8.1", Conda: "kustomize"}

	Terraform = Tool{Name: "terraform", Version: pin("SLIPWAY_TERRAFORM_VERSION", "1.15.5"), Conda: "terraform"}
	Tofu      = Tool{Name: "tofu", Version: "1.11.5", Conda: "opentofu"}

	GolangciLint = Tool{Name: "golangci-lint", Version: "2.12.2", Conda: "golangci-lint"}
	Actionlint   = Tool{Name: "actionlint", Version: "1.7.12", Conda: "actionlint"}
	GoReleaser   = Tool{Name: "goreleaser", Version: "2.11.2", Conda: "goreleaser"}
	TFPluginDocs = Tool{
		Name: "tfplugindocs", Version: "0.24.0",
		GoPackage: "github.com/hashicorp/terraform-plugin-docs/cmd/tfplugindocs",
	}

	HelmProvider       = provider("helm", "3.1.2")
	KubernetesProvider = provider("kubernetes", "3.1.0")
	KubectlProvider    = provider("kubectl", "2.1.3")
	RandomProvider     = provider("random", "3.9.0")
	TimeProvider       = provider("time", "0.14.0")
	NullProvider       = provider("null", "3.3.0")
)

const (
	kubernetesVersion = "1.34.3"
	providerPrefix    = "terraform-provider-"
)

// All lists the pinned tools.
func All() []Tool {
	return []Tool{
		Etcd, Kwok, APIServer, ControllerManager, Scheduler, Kubectl, ArgoCD, Redis, Helm, Kustomize,
		Terraform, Tofu, GolangciLint, Actionlint, GoReleaser, TFPluginDocs,
		HelmProvider, KubernetesProvider, KubectlProvider, RandomProvider, TimeProvider, NullProvider,
	}
}

// At returns the same tool at another version.
func (t Tool) At(version string) Tool {
	if t.Version = strings.TrimPrefix(version, "v"); t.Name == "argocd" {
		return argoCD(t.Version)
	}
	return t
}

// builtArgoCD is the release that tools/argocd pins. conda-forge lacks it, and only make matrix needs it.
const builtArgoCD = "3.5.3"

func argoCD(version string) Tool {
	const module = "github.com/argoproj/argo-cd/v3"
	if version == builtArgoCD {
		return Tool{Name: "argocd", Version: version, GoPackage: module + "/cmd", stamp: module + "/common.version"}
	}
	return Tool{Name: "argocd", Version: version, Conda: "argocd-cli"}
}

// ProviderType is the name that a Terraform configuration knows the tool by, or "" if it is not a provider.
func (t Tool) ProviderType() string {
	if name, ok := strings.CutPrefix(t.Name, providerPrefix); ok {
		return name
	}
	return ""
}

func (t Tool) String() string {
	return strings.TrimSpace(cmp.Or(t.Conda, t.Name) + " " + t.Version)
}

func provider(name, version string) Tool {
	return Tool{Name: providerPrefix + name, Version: version, Conda: providerPrefix + name}
}

func pin(variable, version string) string {
	return strings.TrimPrefix(cmp.Or(os.Getenv(variable), version), "v")
}
