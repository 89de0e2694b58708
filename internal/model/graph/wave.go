package graph

import (
	"errors"
	"strconv"
)

// WaveAnnotation orders the objects of one sync in Argo CD, and the applications and sets of one `slipway up`.
const WaveAnnotation = "argocd.argoproj.io/sync-wave"

// WaveOf returns the wave of an object with these annotations. Argo CD takes one that is no number for 0, which may be far too early.
func WaveOf(annotations map[string]string) (int, error) {
	text, given := annotations[WaveAnnotation]
	wave, err := strconv.Atoi(text)
	if given && text != "" && err != nil {
		return 0, errors.New(`must be a whole number, such as "1" or "-5"`)
	}
	return wave, nil
}
