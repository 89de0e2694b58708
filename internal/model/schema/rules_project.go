package schema

import (
	"encoding/json"
	"regexp"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/gobwas/glob"

	"github.com/slipway-cd/slipway/internal/data/fieldpath"
	"github.com/slipway-cd/slipway/internal/data/values"
)

const maxDescription = 255

// cannotSave ends a warning about something that Argo CD's controller accepts but argocd-server refuses.
const cannotSave = "; Argo CD runs such a project, but its UI and CLI cannot save it or issue its tokens"

func (c *checker) checkProject(name string, spec field) {
	if description := spec.get("description"); utf8.RuneCountInString(description.text()) > maxDescription {
		c.fail(description, "is longer than %d characters", maxDescription)
	}

	for _, repo := range spec.get("sourceRepos").items() {
		if repo.text() == "!*" {
			c.fail(repo, `"!*" denies no URL with a slash, and so permits them all; leave sourceRepos empty to permit none`)
		}
	}
	for _, destination := range spec.get("destinations").items() {
		for _, pattern := range []field{destination.get("name"), destination.get("server"), destination.get("namespace")} {
			if pattern.text() == "!*" {
				c.warn(pattern, `"!*" denies every one`+cannotSave)
			}
		}
	}
	c.checkUnique(spec.get("sourceRepos"), field.text)
	c.checkUnique(spec.get("sourceNamespaces"), field.text)
	c.checkUnique(spec.get("destinations"), destinationKey)

	c.checkResourceLists(spec)
	c.checkRoles(name, spec.get("roles"))
	c.checkSyncWindows(spec.get("syncWindows"))
	c.checkServiceAccounts(spec.get("destinationServiceAccounts"))
	c.checkIntegrity(spec)
}

func (c *checker) checkIntegrity(spec field) {
	git := spec.get("sourceIntegrity").get("git")
	if keys := spec.get("signatureKeys"); git.present() && len(keys.items()) > 0 {
		c.warn(keys, "Argo CD ignores signatureKeys when sourceIntegrity.git is set; list these keys in one of its policies")
	}
	for _, policy := range git.get("policies").items() {
		// A later Argo CD may have more modes, so this is no fault.
		if mode := policy.get("gpg").get("mode"); !mode.unknown() && !slices.Contains([]string{"none", "head", "strict"}, mode.text()) {
			c.warn(mode, `Argo CD 3.5 renders nothing under this policy unless the mode is "none", "head" or "strict"`)
		}
	}
}

// checkUnique reports the fully known elements of a list whose key an earlier one has.
func (c *checker) checkUnique(list field, key func(field) string) {
	seen := map[string]fieldpath.Path{}
	for _, item := range list.items() {
		if values.HasUnknown(item.value) {
			continue
		}
		if first, twice := seen[key(item)]; twice {
			c.warn(item, "repeats %s"+cannotSave, first)
		} else {
			seen[key(item)] = item.path
		}
	}
}

func destinationKey(destination field) string {
	cluster := destination.get("server").text()
	if cluster == "" {
		cluster = destination.get("name").text()
	}
	return cluster + "/" + destination.get("namespace").text()
}

var apiVersion = regexp.MustCompile(`(^|/)v\d+((alpha|beta)\d+)?$`)

func (c *checker) checkResourceLists(spec field) {
	for _, list := range []string{"clusterResourceWhitelist", "clusterResourceBlacklist", "namespaceResourceWhitelist", "namespaceResourceBlacklist"} {
		for _, item := range spec.get(list).items() {
			if group := item.get("group"); group.text() == "core" {
				c.warn(group, `Argo CD will match nothing with "core"; Kubernetes' core group is ""`)
			} else if apiVersion.MatchString(group.text()) {
				c.warn(group, `Argo CD will match nothing with an API version; give only its group, which is "" for v1`)
			}
		}
	}
	if list := spec.get("namespaceResourceWhitelist"); list.value != nil && list.noItems() {
		c.warn(list, `an empty list denies every namespaced kind, until argocd-server next saves the project and drops the list, which allows them all; `+
			`leave it out to allow all, or put group "*" and kind "*" in namespaceResourceBlacklist to deny all`)
	}
}

func (c *checker) checkSyncWindows(windows field) {
	for _, window := range windows.items() {
		if kind := window.get("kind"); !kind.unknown() && kind.text() != "allow" && kind.text() != "deny" {
			c.fail(kind, `must be "allow" or "deny"`)
		}
		schedule := window.get("schedule")
		if _, err := ParseSchedule(schedule.text()); err != nil && !schedule.unknown() {
			c.fail(schedule, `must be a cron schedule of five fields, such as "0 22 * * *"`)
		}
		duration := window.get("duration")
		if _, err := time.ParseDuration(duration.text()); err != nil && !duration.unknown() {
			c.fail(duration, `must be a duration in h, m or s, such as "1h30m"`)
		}
		if description := window.get("description"); len(description.text()) > maxDescription {
			c.warn(description, "is longer than %d bytes"+cannotSave, maxDescription)
		}
		if window.get("applications").noItems() && window.get("namespaces").noItems() && window.get("clusters").noItems() {
			c.fail(window, "needs applications, namespaces or clusters")
		}
	}
	c.checkUnique(windows, func(window field) string {
		identity, _ := tidy("SyncWindow", window.value, false).(map[string]any)
		delete(identity, "description")
		delete(identity, "manualSync")
		delete(identity, "syncOverrun")
		key, _ := json.Marshal(identity) // a spec is JSON-shaped
		return string(key)
	})
}

// negation matches a ! other than that of a class such as [!a].
var negation = regexp.MustCompile(`(^|[^\[])!`)

func (c *checker) checkServiceAccounts(accounts field) {
	for _, account := range accounts.items() {
		for _, pattern := range []field{account.get("server"), account.get("namespace")} {
			if _, err := glob.Compile(pattern.text()); err != nil || negation.MatchString(pattern.text()) {
				c.fail(pattern, "must be a glob pattern, and ! does not negate one here")
			} else if strings.Contains(pattern.text(), "!") {
				c.warn(pattern, "holds a !"+cannotSave)
			}
		}
		name := account.get("defaultServiceAccount")
		if !name.unknown() && (strings.Trim(name.text(), " ") == "" || strings.ContainsAny(name.text(), `!*[]{}\/`)) {
			c.fail(name, "must name one service account, as name or namespace:name")
		}
	}
	c.checkUnique(accounts, destinationKey)
}
