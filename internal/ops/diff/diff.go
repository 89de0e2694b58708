// Package diff shows what Argo CD will do to the workloads if an application or a set is written, or a branch is merged.
// It writes no Kubernetes object.
package diff
