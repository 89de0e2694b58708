// Package export writes a Terraform configuration, with import blocks, for a
// live Argo CD, or lists the same resources for terraform query. It only reads,
// and puts variables in the place of secrets.
package export

import (
	"fmt"
	"strings"

	"github.com/hashicorp/hcl/v2/hclwrite"

	"github.com/slipway-cd/slipway/internal/argocd/apps"
	"github.com/slipway-cd/slipway/internal/argocd/route"
	"github.com/slipway-cd/slipway/internal/data/text"
	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/model/graph"
	"github.com/slipway-cd/slipway/internal/model/ownership"
)

// Resource is one resource of the configuration.
type Resource struct {
	Address string
	// ID is what it is imported by.
	ID string
}

// Variable stands for a secret.
type Variable struct {
	Name        string
	Description string
	// Required is false where the provider keeps the live secret for as long as the variable is null.
	Required bool
	// Value is the secret itself.
	Value any
}

// Omission is an object that the configuration must not manage.
type Omission struct {
	Key    kube.Key
	Reason string
}

// Explain words the omissions, in one sentence for each reason.
func Explain(omitted []Omission) (sentences []string) {
	var reasons []string
	names := map[string][]string{}
	for _, o := range omitted {
		if names[o.Reason] == nil {
			reasons = append(reasons, o.Reason)
		}
		names[o.Reason] = append(names[o.Reason], o.Key.String())
	}
	for _, reason := range reasons {
		sentences = append(sentences, "Left out "+text.List(names[reason], 3)+": "+reason+".")
	}
	return sentences
}

// Configuration describes an Argo CD and what it serves.
type Configuration struct {
	// HCL is formatted, and has no provider block.
	HCL       string
	Resources []Resource
	Variables []Variable
	Omitted   []Omission
	Notes     []string
}

type builder struct {
	Configuration
	argo apps.Argo
	// namespace is Argo CD's namespace, as a reference if the installation is exported.
	namespace any
	// references holds the expressions that stand for a value in a spec, and so order the resources.
	references map[specField]expression
	// deployers maps an object to the applications that list it.
	deployers map[kube.Key][]*graph.Member

	labels map[string]labels
	// blocks holds the arguments of each of the Resources.
	blocks [][]argument
}

// specField is a key in a spec, with its value.
type specField struct{ key, value string }

// Build makes the configuration from what was read. It makes no request.
func Build(argo apps.Argo, live Live) *Configuration {
	b := newBuilder(argo)
	b.addAll(live, live.Fleet.Where(live.Chosen.Has))
	b.HCL = b.render()
	return &b.Configuration
}

func newBuilder(argo apps.Argo) *builder {
	return &builder{argo: argo, namespace: argo.Namespace, references: map[specField]expression{}, deployers: map[kube.Key][]*graph.Member{}, labels: map[string]labels{}}
}

// addAll adds or omits each object that was read, but of the fleet only the chosen.
func (b *builder) addAll(live Live, chosen []*graph.Member) {
	kinds := append(route.Kinds(), kube.Application, kube.ApplicationSet, kube.AppProject, kube.Secret)
	for _, m := range live.Fleet.Apps() {
		for _, r := range m.App.Deployed() {
			for _, kind := range kinds {
				if key := kind.Key(r.Namespace, r.Name); r.Group == kind.Group && r.Kind == kind.Name {
					b.deployers[key] = append(b.deployers[key], m)
				}
			}
		}
	}
	if live.ArgoCD != nil {
		b.addInstallation(live.ArgoCD)
	}
	b.Notes = append(b.Notes, live.Unread...)
	for _, account := range live.Accounts {
		b.addAccount(account)
	}
	b.addRoutes(live.Routes)
	if live.GPGKeys != nil {
		b.addGPGKeys(live.GPGKeys)
	}
	for _, secret := range live.Secrets {
		if !b.omitIfManaged(kube.Secret, secret) {
			b.addCredential(secret)
		}
	}
	for _, project := range live.Projects {
		if !isStockProject(project) && !b.omitIfManaged(kube.AppProject, project) {
			b.addProject(project)
		}
	}
	for _, m := range chosen {
		if !b.omitIfManaged(m.Key.Kind, m.Object) {
			b.addApplicationOrSet(m)
		}
	}
}

// omitIfManaged leaves out an object that something else writes, since two writers
// would undo each other. It reports whether it did.
func (b *builder) omitIfManaged(kind kube.Kind, obj *kube.Object) bool {
	reason := b.otherManager(kind, obj)
	if reason != "" {
		b.Omitted = append(b.Omitted, Omission{kind.KeyOf(obj), reason})
	}
	return reason != ""
}

// otherManager says what else writes an object, or is empty.
func (b *builder) otherManager(kind kube.Kind, obj *kube.Object) (reason string) {
	switch owners := obj.GetOwnerReferences(); {
	case obj.GetDeletionTimestamp() != nil:
		reason = "it is being deleted"
	case ownership.MarksOf(obj).Claim.Manager == ownership.Terraform:
		reason = managedByTerraform
	case apps.HasWriteOnly(obj):
		reason = "some of its Helm values are write-only, and must not be copied. Write its resource with helm_values_wo and adopt = true"
	case len(owners) > 0:
		reason = fmt.Sprintf("%s %s generates it", owners[0].Kind, owners[0].Name)
	case obj.GetAnnotations()["meta.helm.sh/release-name"] != "":
		reason = "it is part of the Helm release " + obj.GetAnnotations()["meta.helm.sh/release-name"]
	}
	for _, m := range b.deployers[kind.KeyOf(obj)] {
		if reason == "" && (m.App.Local() || graph.Tracks(m.Instance(), obj)) {
			reason = m.Key.String() + " deploys it"
		}
	}
	return reason
}

const managedByTerraform = "a Terraform configuration manages it already"

func (b *builder) note(format string, args ...any) {
	b.Notes = append(b.Notes, fmt.Sprintf(format, args...))
}

// label returns a name that is new among those of its type.
func (b *builder) label(blockType, wanted string) string {
	if b.labels[blockType] == nil {
		b.labels[blockType] = labels{}
	}
	return b.labels[blockType].take(wanted)
}

// add adds a resource and its import block, and returns its address.
func (b *builder) add(resourceType, label, id string, arguments ...argument) string {
	address := resourceType + "." + label
	b.Resources, b.blocks = append(b.Resources, Resource{address, id}), append(b.blocks, arguments)
	return address
}

func (b *builder) render() string {
	var out strings.Builder
	out.WriteString("terraform {\nrequired_providers {\nslipway = { source = \"slipway-cd/slipway\" }\n}\n}\n\n")
	for _, v := range b.Variables {
		arguments := []argument{{"description", v.Description}, {"type", expression("any")}, {"sensitive", true}}
		if _, isText := v.Value.(string); isText {
			arguments[1].value = expression("string")
		}
		if !v.Required {
			arguments = append(arguments, argument{"default", expression("null")})
		}
		writeBlock(&out, fmt.Sprintf("variable %q", v.Name), arguments...)
	}
	for i, r := range b.Resources {
		resourceType, label, _ := strings.Cut(r.Address, ".")
		writeBlock(&out, fmt.Sprintf("resource %q %q", resourceType, label), b.blocks[i]...)
	}
	if len(b.Resources) > 0 {
		out.WriteString("# These blocks can go after the first apply.\n")
	}
	for _, r := range b.Resources {
		writeBlock(&out, "import", argument{"to", expression(r.Address)}, argument{"id", r.ID})
	}
	return strings.TrimRight(string(hclwrite.Format([]byte(out.String()))), "\n") + "\n"
}
