package access

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"time"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	kubejson "k8s.io/apimachinery/pkg/util/json"

	"github.com/slipway-cd/slipway/internal/argocd/server"
	"github.com/slipway-cd/slipway/internal/kube"
)

// listed is an element of a subject's token list. Argo CD accepts a token only
// while it is on that list.
type listed struct {
	ExpiresAt int64  `json:"exp,omitempty"`
	IssuedAt  int64  `json:"iat"`
	ID        string `json:"id,omitempty"`
}

func (t Token) listed() listed {
	l := listed{ID: t.ID, IssuedAt: t.IssuedAt.Unix()}
	if !t.ExpiresAt.IsZero() {
		l.ExpiresAt = t.ExpiresAt.Unix()
	}
	if t.Subject.Project != "" && strings.HasPrefix(t.ID, idPrefix) {
		l.IssuedAt++ // See roleIssueTime.
	}
	return l
}

// roleIssueTime picks the iat of a new project token, no later than latest.
//
// Argo CD accepts a project token whose ID is not listed if any entry has its
// iat, so a new entry could bring a revoked token back. Slipway's tokens
// therefore carry an even second and are listed under the odd one after it.
// Both are free in the list, because the argocd command revokes by iat.
func roleIssueTime(list []listed, latest time.Time) time.Time {
	taken := map[int64]bool{}
	for _, l := range list {
		taken[l.IssuedAt] = true
	}
	second := latest.Unix() &^ 1
	for taken[second] || taken[second+1] {
		second -= 2
	}
	return time.Unix(second, 0)
}

// lapsed selects Slipway's entries that expired over an hour ago. Killed runs leave those behind.
func lapsed(now time.Time) func(listed) bool {
	return func(l listed) bool {
		return strings.HasPrefix(l.ID, idPrefix) && l.ExpiresAt != 0 && l.ExpiresAt < now.Add(-time.Hour).Unix()
	}
}

func withID(id string) func(listed) bool {
	return func(l listed) bool { return l.ID == id }
}

// listKey is the object that holds the subject's token list.
func (s Subject) listKey() kube.Key {
	if s.Account != "" {
		return server.Secret(s.Namespace)
	}
	return kube.AppProject.Key(s.Namespace, s.Project)
}

// secretName names a key of argocd-secret that belongs to the account.
func (s Subject) secretName(suffix string) string {
	if s.Account == admin {
		return admin + "." + suffix
	}
	return "accounts." + s.Account + "." + suffix
}

// list reads the entries that Argo CD checks a token against. holder is the object at listKey.
func (s Subject) list(holder *kube.Object) ([]listed, error) {
	var list []listed
	if s.Account == "" {
		items, _, _ := unstructured.NestedFieldNoCopy(holder.Object, s.statusPath()...)
		return decodeList(items), nil
	}
	name := s.secretName("tokens")
	if encoded := server.SecretData(holder, name); len(encoded) > 0 && json.Unmarshal(encoded, &list) != nil {
		return nil, fmt.Errorf("the key %s of %s is not a JSON list of tokens. Repair or remove it", name, s.listKey())
	}
	return list, nil
}

// edit drops entries from the subject's list in holder, and adds some. For a
// role it also drops them from the copy in the spec, from where argocd-server
// would bring them back.
func (s Subject) edit(holder *kube.Object, drop func(listed) bool, add ...listed) error {
	if role := roleIn(holder, s.Role); role != nil {
		if old := decodeList(role["jwtTokens"]); slices.ContainsFunc(old, drop) {
			rest := slices.DeleteFunc(old, drop)
			if role["jwtTokens"] = encodeList(rest); len(rest) == 0 {
				delete(role, "jwtTokens")
			}
		}
	}
	list, err := s.list(holder)
	if err != nil || (len(add) == 0 && !slices.ContainsFunc(list, drop)) {
		return err
	}
	list = append(slices.DeleteFunc(list, drop), add...)
	switch {
	case s.Account == "" && len(list) == 0:
		unstructured.RemoveNestedField(holder.Object, s.statusPath()...)
	case s.Account == "":
		return unstructured.SetNestedSlice(holder.Object, encodeList(list), s.statusPath()...)
	case len(list) == 0:
		setSecretEntry(holder, s.secretName("tokens"), nil)
	default:
		encoded, _ := json.Marshal(list)
		setSecretEntry(holder, s.secretName("tokens"), encoded)
	}
	return nil
}

func (s Subject) statusPath() []string {
	return []string{"status", "jwtTokensByRole", s.Role, "items"}
}

// roleIn returns the element of a project's spec.roles itself, or nil.
func roleIn(project *kube.Object, name string) map[string]any {
	field, _, _ := unstructured.NestedFieldNoCopy(project.Object, "spec", "roles")
	roles, _ := field.([]any)
	for _, element := range roles {
		if role, _ := element.(map[string]any); role["name"] == name {
			return role
		}
	}
	return nil
}

// decodeList reads a list in an AppProject, whose CRD has checked the types.
func decodeList(field any) (list []listed) {
	encoded, _ := json.Marshal(field)
	_ = json.Unmarshal(encoded, &list)
	return list
}

func encodeList(list []listed) (items []any) {
	encoded, _ := json.Marshal(list)
	_ = kubejson.Unmarshal(encoded, &items) // It reads whole numbers as int64, as objects hold them.
	return items
}
