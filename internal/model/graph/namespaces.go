package graph

import (
	"regexp"
	"slices"
	"strings"

	"github.com/gobwas/glob"
)

// ListsNamespace reports whether Argo CD's setting application.namespaces
// covers a namespace. A pattern that cannot be read counts as a match.
func ListsNamespace(setting, namespace string) bool {
	return slices.ContainsFunc(strings.Split(setting, ","), func(pattern string) bool {
		pattern = strings.Trim(pattern, ` "`)
		if len(pattern) > 1 && strings.HasPrefix(pattern, "/") && strings.HasSuffix(pattern, "/") {
			matched, err := regexp.MatchString(pattern[1:len(pattern)-1], namespace)
			return matched || err != nil
		}
		compiled, err := glob.Compile(pattern)
		return err != nil || compiled.Match(namespace)
	})
}
