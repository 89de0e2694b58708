package provider

import (
	"errors"
	"fmt"
	"net/url"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/slipway-cd/slipway/internal/argocd/apps"
	"github.com/slipway-cd/slipway/internal/argocd/helmrelease"
	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/model/changes"
	"github.com/slipway-cd/slipway/internal/model/ownership"
	"github.com/slipway-cd/slipway/internal/model/readiness"
	"github.com/slipway-cd/slipway/internal/model/teardown"
)

// asArguments names the settings in a wait's advice.
var asArguments = readiness.Spelling{
	readiness.AllowEmpty:     "wait_for.allow_empty",
	readiness.AllowSuspended: "wait_for.allow_suspended",
	readiness.DegradedGrace:  "wait_for.degraded_grace",
	readiness.StableFor:      "wait_for.stable_for",
	readiness.SkipChildren:   "wait_for.children = false",
	readiness.AlwaysSync:     `sync = "always"`,
	readiness.NeverSync:      `sync = "never"`,
	readiness.IgnoreFields:   "ignore_fields",
}

// advise adds Terraform's ways out to a refusal that protects workloads. Other errors, and nil, stay as they are.
func (c *connection) advise(err error) error {
	advice := ""
	if unproven, ok := errors.AsType[*ownership.UnprovenError](err); ok {
		advice = "If this configuration is a copy, forget the resource with `terraform state rm`. If it is the only one and had lost its state, apply once with adopt = true, then destroy. " +
			"With an owner in the provider block from the start, lost state needs neither." + c.downAdvice(unproven.Key)
	}
	if release, ok := errors.AsType[*changes.ReleaseNameError](err); ok {
		advice = fmt.Sprintf("To keep the objects, pin the release in spec.%s:\n  helm = { releaseName = %q }\nTo have new ones instead, set releaseName to the new name.", release.Source, release.Release)
	}
	switch {
	case is[*changes.WipeError](err):
		advice = "If that is what you want, set allow_delete_all = true."
	case is[*changes.OverwriteError](err):
		advice = "Give the set's applications other names, or remove the others first. To hand running applications over to this set, change its adopt to true."
	case is[*apps.NoControllerError](err):
		advice = `Start Argo CD, or leave the workloads running: apply on_destroy = "orphan" or, for slipway_argocd, set remaining_applications = "orphan".`
	case is[*teardown.RemainingError](err):
		advice = `Remove them, or set remaining_applications to "cascade" (their workloads go too), "orphan" (the workloads stay) or "keep" (both stay). ` +
			"On this resource the setting counts only once it has been applied. In the provider block it counts at once, and overrides the stored one."
	}
	if advice == "" {
		return err
	}
	return fmt.Errorf("%w.\n\n%s", err, advice)
}

func is[E error](err error) bool {
	_, ok := errors.AsType[E](err)
	return ok
}

// downAdvice gives the command that removes an object whoever holds it, if there is one for its kind.
func (c *connection) downAdvice(key kube.Key) string {
	const intro = "\n\nTo remove it now, whoever's it is, run:\n"
	prefix, named := map[kube.Kind]string{kube.Application: "app/", kube.ApplicationSet: "appset/", kube.AppProject: "project/", kube.Secret: "secret/"}[key.Kind]
	switch {
	case named:
		return intro + c.downCommand(key.Namespace, prefix+key.Name)
	case key.Kind == helmrelease.Kind:
		return intro + c.downCommand(key.Namespace)
	}
	return ""
}

var plainWord = regexp.MustCompile(`^[\w@%+=:,./~-]+$`)

// downCommand returns a `slipway down` for this cluster that can be pasted into a shell. It is indented, so that Terraform does not wrap it.
func (c *connection) downCommand(namespace string, args ...string) string {
	words := append([]string{"slipway", "down"}, args...)
	words = append(words, "-n", namespace)
	if len(c.settings.ConfigPaths) == 1 {
		words = append(words, "--kubeconfig", c.settings.ConfigPaths[0])
	} else if len(c.settings.ConfigPaths) > 1 {
		words = append([]string{"env", "KUBECONFIG=" + strings.Join(c.settings.ConfigPaths, string(filepath.ListSeparator))}, words...)
	}
	// The shell's own kubeconfig may be for another cluster.
	if host, err := url.Parse(c.settings.Host); err == nil && host.Host != "" {
		host.User = nil
		words = append(words, "--server", host.String())
	}
	if c.settings.Context != "" {
		words = append(words, "--context", c.settings.Context)
	}
	for i, word := range words {
		if !plainWord.MatchString(word) {
			words[i] = "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
		}
	}
	return "  " + strings.Join(words, " ")
}
