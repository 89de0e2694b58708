package credentials

import (
	"encoding/json"
	"maps"

	"github.com/slipway-cd/slipway/internal/kube"
)

// markHiddenLabels holds, as JSON, the labels that a drain has taken off a
// cluster, so that a later run can go on with it or undo it.
const markHiddenLabels = kube.MarkPrefix + "hidden-labels"

func hiddenLabels(secret *kube.Object) map[string]string {
	hidden := map[string]string{}
	_ = json.Unmarshal([]byte(secret.GetAnnotations()[markHiddenLabels]), &hidden) // No mark means none.
	return hidden
}

// unhiddenLabels returns a cluster's labels together with those that a drain has taken off.
func unhiddenLabels(secret *kube.Object) map[string]string {
	labels := hiddenLabels(secret)
	maps.Copy(labels, secret.GetLabels())
	return labels
}

// isHidden reports whether a drain that was not finished has left a cluster
// without some of its labels. Any write puts them back.
func isHidden(secret *kube.Object) bool { return len(hiddenLabels(secret)) > 0 }

// hideLabels takes off and records every label that is not among those to leave.
func hideLabels(secret *kube.Object, leave map[string]string) {
	labels, hidden := secret.GetLabels(), hiddenLabels(secret)
	for name, value := range labels {
		if _, stays := leave[name]; !stays {
			hidden[name] = value
			delete(labels, name)
		}
	}
	mark, _ := json.Marshal(hidden) // Strings always encode.
	secret.SetLabels(labels)
	kube.SetAnnotation(secret, markHiddenLabels, string(mark))
}

// unhideLabels undoes hideLabels.
func unhideLabels(secret *kube.Object) {
	if isHidden(secret) {
		secret.SetLabels(unhiddenLabels(secret))
	}
	kube.SetAnnotation(secret, markHiddenLabels, "")
}
