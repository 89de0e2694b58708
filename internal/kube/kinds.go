package kube

import (
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
)

// Object is a Kubernetes object of any kind.
type Object = unstructured.Unstructured

// Kind identifies a type of object. It carries the resource name so that no
// request needs discovery.
type Kind struct {
	Group, Version, Resource, Name string
}

// The kinds that more than one package works with.
var (
	Application    = Kind{"argoproj.io", "v1alpha1", "applications", "Application"}
	ApplicationSet = Kind{"argoproj.io", "v1alpha1", "applicationsets", "ApplicationSet"}
	AppProject     = Kind{"argoproj.io", "v1alpha1", "appprojects", "AppProject"}

	ConfigMap             = Kind{"", "v1", "configmaps", "ConfigMap"}
	Event                 = Kind{"", "v1", "events", "Event"}
	Namespace             = Kind{"", "v1", "namespaces", "Namespace"}
	PersistentVolumeClaim = Kind{"", "v1", "persistentvolumeclaims", "PersistentVolumeClaim"}
	Pod                   = Kind{"", "v1", "pods", "Pod"}
	Secret                = Kind{"", "v1", "secrets", "Secret"}
	Service               = Kind{"", "v1", "services", "Service"}
	DaemonSet             = Kind{"apps", "v1", "daemonsets", "DaemonSet"}
	Deployment            = Kind{"apps", "v1", "deployments", "Deployment"}
	StatefulSet           = Kind{"apps", "v1", "statefulsets", "StatefulSet"}
	Job                   = Kind{"batch", "v1", "jobs", "Job"}
	CRD                   = Kind{"apiextensions.k8s.io", "v1", "customresourcedefinitions", "CustomResourceDefinition"}
)

// APIVersion returns the kind's apiVersion, as written in a manifest.
func (k Kind) APIVersion() string {
	return k.groupVersion().String()
}

func (k Kind) groupVersion() schema.GroupVersion {
	return schema.GroupVersion{Group: k.Group, Version: k.Version}
}

// Key returns the key of one object of this kind.
func (k Kind) Key(namespace, name string) Key {
	return Key{Kind: k, Namespace: namespace, Name: name}
}

// KeyOf returns the key of obj, which must be of this kind.
func (k Kind) KeyOf(obj *Object) Key {
	return k.Key(obj.GetNamespace(), obj.GetName())
}

// qualified is the name that RBAC rules and CRDs use, such as "applications.argoproj.io".
func (k Kind) qualified() string {
	return schema.GroupResource{Group: k.Group, Resource: k.Resource}.String()
}

// Key identifies one object. Namespace is empty for a cluster-scoped kind.
type Key struct {
	Kind      Kind
	Namespace string
	Name      string
}

// ID returns "namespace/name", or the name alone when there is no namespace.
func (k Key) ID() string {
	if k.Namespace == "" {
		return k.Name
	}
	return k.Namespace + "/" + k.Name
}

// String names the object for people: "Application argocd/web".
func (k Key) String() string {
	return k.Kind.Name + " " + k.ID()
}

// New returns an object that has this identity and nothing else.
func (k Key) New() *Object {
	obj := &Object{}
	obj.SetAPIVersion(k.Kind.APIVersion())
	obj.SetKind(k.Kind.Name)
	obj.SetNamespace(k.Namespace)
	obj.SetName(k.Name)
	return obj
}

// ParseKey reads "namespace/name", or a bare name in the given namespace.
func ParseKey(kind Kind, id, namespace string) (Key, error) {
	name := id
	if before, after, found := strings.Cut(id, "/"); found {
		namespace, name = before, after
		if err := CheckNamespace(namespace); err != nil {
			return Key{}, err
		}
	}
	return kind.Key(namespace, name), CheckName(name)
}
