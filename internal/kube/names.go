package kube

import (
	"fmt"
	"strings"

	"k8s.io/apimachinery/pkg/util/validation"
)

// CheckName reports why name cannot be the name of an object.
func CheckName(name string) error {
	if len(validation.IsDNS1123Subdomain(name)) > 0 {
		return fmt.Errorf("%q is not a valid name: use at most 253 lower-case letters, digits, '-' and '.', beginning and ending with a letter or digit", name)
	}
	return nil
}

// CheckNamespace reports why name cannot be the name of a namespace.
func CheckNamespace(name string) error {
	if len(validation.IsDNS1123Label(name)) > 0 {
		return fmt.Errorf("%q is not a valid namespace: use at most 63 lower-case letters, digits and '-', beginning and ending with a letter or digit", name)
	}
	return nil
}

// CheckMetadataKey reports why a user may not set this label or annotation.
func CheckMetadataKey(key string) error {
	if strings.HasPrefix(key, MarkPrefix) {
		return fmt.Errorf("%q is reserved: Slipway keeps its own records under %s", key, MarkPrefix)
	}
	if len(validation.IsQualifiedName(key)) > 0 {
		return fmt.Errorf("%q is not a valid key: use at most 63 letters, digits, '-', '_' and '.', after an optional prefix such as example.com/", key)
	}
	return nil
}

// CheckLabelValue reports why value cannot be the value of a label.
func CheckLabelValue(value string) error {
	if len(validation.IsValidLabelValue(value)) > 0 {
		return fmt.Errorf("%q is not a valid label value: use at most 63 letters, digits, '-', '_' and '.', or an annotation instead", value)
	}
	return nil
}

// IsBookkeeping reports whether an annotation is a tool's own record rather
// than something a user configured. kubectl's holds a copy of the whole object.
func IsBookkeeping(key string) bool {
	switch key {
	case lastApplied, "argocd.argoproj.io/refresh", "argocd.argoproj.io/hydrate", "argocd.argoproj.io/application-set-refresh", "argocd.argoproj.io/tracking-id", "notified.notifications.argoproj.io":
		return true
	}
	return strings.HasPrefix(key, MarkPrefix) || strings.HasPrefix(key, "meta.helm.sh/")
}

const lastApplied = "kubectl.kubernetes.io/last-applied-configuration"
