// Package credentials manages the Secrets that tell Argo CD about repositories,
// credential templates and clusters. One table lists their keys, and a removal
// takes care of the applications that still use them.
package credentials

import (
	"github.com/slipway-cd/slipway/internal/kube"
)

// TypeLabel is the label by which Argo CD finds these Secrets.
const TypeLabel = "argocd.argoproj.io/secret-type"

// Selector selects the Secrets that hold repositories and clusters.
const Selector = TypeLabel + " in (repository, repo-creds, repository-write, repo-write-creds, cluster)"

// Kind is one of the three formats of Secret.
type Kind struct {
	// Name is the kind's name in snake case, as in its Terraform resource.
	Name string
	// Noun names the kind in a sentence.
	Noun string
	// Address is the argument that holds the URL.
	Address string
	Fields  []Field

	// secretType and writeType are the values of TypeLabel.
	secretType, writeType string
}

// The kinds.
var (
	Repository = &Kind{
		Name: "repository", Noun: "repository", Address: "url",
		Fields: repositoryFields(), secretType: "repository", writeType: "repository-write",
	}
	Template = &Kind{
		Name: "repository_credentials", Noun: "credential template", Address: "url",
		Fields: templateFields(), secretType: "repo-creds", writeType: "repo-write-creds",
	}
	Cluster = &Kind{Name: "cluster", Noun: "cluster", Address: "server", Fields: clusterFields(), secretType: "cluster"}

	Kinds = []*Kind{Repository, Template, Cluster}
)

// KindOf returns the kind that a Secret is labelled as, or nil.
func KindOf(secret *kube.Object) *Kind {
	label := secret.GetLabels()[TypeLabel]
	for _, kind := range Kinds {
		if label != "" && (label == kind.secretType || label == kind.writeType) {
			return kind
		}
	}
	return nil
}

// selector returns the label selector for the Secrets of this kind.
func (k *Kind) selector() string {
	if k.writeType == "" {
		return TypeLabel + "=" + k.secretType
	}
	return TypeLabel + " in (" + k.secretType + "," + k.writeType + ")"
}

// IsArgoCDMetadata reports whether a label or annotation of such a Secret is
// Argo CD's own rather than the user's.
func IsArgoCDMetadata(key string) bool { return key == TypeLabel || key == "managed-by" }

func (k *Kind) label(values Values) string {
	if values.has(argWrite) {
		return k.writeType
	}
	return k.secretType
}

// Type is how a field's value is written in the Secret.
type Type int

// The types. List and CommaList use Value.List, Map uses Value.Map, and the rest Value.Text.
const (
	Text Type = iota
	// Flag is "true" or absent.
	Flag
	// Number is a whole number, not below zero.
	Number
	// PEM is text that a cluster's config holds in base64.
	PEM
	List
	CommaList
	Map
	// JSON is the text of a value that a cluster's config holds as it is. Spacing and the order of keys do not count.
	JSON
)

// Field is one setting of a Secret.
type Field struct {
	// Argument is the setting's name in Terraform.
	Argument string
	// Key is its key in the Secret's data. It is empty if the type label carries it.
	Key string
	// Path is its place in the JSON document under Key, if that is one.
	Path []string
	Type Type
	// Secret marks a value that must stay out of output and of generated files.
	Secret bool
	// Login marks a setting that chooses a way to log in. Argo CD uses only one.
	Login bool
	// Needs lists the arguments without which Argo CD ignores this one.
	Needs []string
	// Doc describes the argument in Markdown.
	Doc string

	// check reports why a text is not a valid value. It never quotes a secret.
	check func(string) error
}
