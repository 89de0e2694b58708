package provider

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"github.com/slipway-cd/slipway/internal/kube"
)

// movableTypes may be moved to a specResource. After a chain of moved blocks
// Terraform names the last of its types rather than the one in state, so it is
// the state's shape that tells them apart.
var movableTypes = []string{"helm_release", "kubectl_manifest", "kubernetes_manifest", "argocd_application", "argocd_application_set", "argocd_project"}

// moveSource is what another provider's resource stood for.
type moveSource struct {
	key kube.Key
	// isRelease says that key has the name of a Helm release, which the object need not share.
	isRelease bool
}

type objectName struct {
	Name      string `json:"name"`
	Namespace string `json:"namespace"`
}

type manifestHead struct {
	APIVersion string     `json:"apiVersion"`
	Kind       string     `json:"kind"`
	Metadata   objectName `json:"metadata"`
}

// foreignState has the attributes of all movable types, in every version of their schemas.
type foreignState struct {
	objectName
	ID string `json:"id"`
	// Chart is helm_release's.
	Chart string `json:"chart"`
	// APIVersion and Kind are kubectl_manifest's.
	APIVersion string `json:"api_version"`
	Kind       string `json:"kind"`
	// Manifest is a wrapped dynamic value in kubernetes_manifest, but text in helm_release.
	Manifest json.RawMessage `json:"manifest"`
	// Metadata and Spec are lists of one block in the argocd provider's types.
	Metadata json.RawMessage              `json:"metadata"`
	Spec     []map[string]json.RawMessage `json:"spec"`
}

// readMoveSource finds the object in a resource's stored state, and refuses any kind but the one wanted.
func readMoveSource(stored []byte, wanted kube.Kind) (moveSource, error) {
	var state foreignState
	if json.Unmarshal(stored, &state) != nil {
		return moveSource{}, errors.New("the state of the source is in no format that Slipway knows. " + importInstead)
	}
	head := state.head(wanted)
	group, _, _ := strings.Cut(head.APIVersion, "/")
	switch {
	case head.Kind == "" || head.Metadata.Name == "" || head.Metadata.Namespace == "" && head.Kind == wanted.Name:
		return moveSource{}, errors.New("the state of the source does not give an object's kind, name and namespace. " + importInstead)
	case head.Kind != wanted.Name || group != wanted.Group:
		return moveSource{}, fmt.Errorf("the source is %s %s of %s, and only an %s of %s can move here. Check the moved block",
			head.Kind, head.Metadata.Name, head.APIVersion, wanted.Name, wanted.Group)
	}
	return moveSource{key: wanted.Key(head.Metadata.Namespace, head.Metadata.Name), isRelease: state.Chart != ""}, nil
}

// head is empty for a state of no known shape. What a Helm release holds cannot be told yet.
func (s foreignState) head(wanted kube.Kind) manifestHead {
	var manifest struct{ Value manifestHead }
	var metadata []objectName
	switch {
	case s.Chart != "":
		return manifestHead{wanted.APIVersion(), wanted.Name, objectName{s.Name, cmp.Or(s.Namespace, "default")}}
	case s.Kind != "":
		return manifestHead{s.APIVersion, s.Kind, objectName{s.Name, cmp.Or(s.Namespace, "default")}}
	case json.Unmarshal(s.Manifest, &manifest) == nil && manifest.Value.Kind != "":
		return manifest.Value
	case json.Unmarshal(s.Metadata, &metadata) == nil && len(metadata) == 1 && len(s.Spec) == 1:
		kind := kindOfSpec(s.Spec[0])
		_, namespace, _ := strings.Cut(s.ID, ":")
		return manifestHead{kind.APIVersion(), kind.Name, objectName{metadata[0].Name, cmp.Or(metadata[0].Namespace, namespace)}}
	}
	return manifestHead{}
}

// kindOfSpec tells the argocd provider's types apart. Stored state has every attribute, set or not.
func kindOfSpec(spec map[string]json.RawMessage) kube.Kind {
	for attribute, kind := range map[string]kube.Kind{"source": kube.Application, "source_repos": kube.AppProject, "generator": kube.ApplicationSet} {
		if spec[attribute] != nil {
			return kind
		}
	}
	return kube.Kind{}
}
