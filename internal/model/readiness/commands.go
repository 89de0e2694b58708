package readiness

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// This file words the command lines that advice gives.

// defaultNamespace is where the command looks for Argo CD unless it is told otherwise.
const defaultNamespace = "argocd"

// syncAny stands for the command in a caveat, which many applications may share.
const syncAny = "`slipway sync NAME`"

// OwnCaveat words a caveat for this application alone.
func (a *App) OwnCaveat(caveat string) string {
	return strings.Replace(caveat, syncAny, a.command("sync"), 1)
}

// command returns, in backticks, a command line for the application.
func (a *App) command(verb string, flags ...string) string {
	name, home := a.Metadata.Name, cmp.Or(a.Status.ControllerNamespace, a.Metadata.Namespace, defaultNamespace)
	if a.Metadata.Namespace != home && a.Metadata.Namespace != "" {
		name = "app/" + a.Metadata.Namespace + "/" + name // Without the kind, a namespace could be taken for one.
	}
	words := append([]string{"slipway", verb, name}, flags...)
	if home != defaultNamespace {
		words = append(words, "-n", home)
	}
	return "`" + strings.Join(words, " ") + "`"
}

// diffCommand returns the command that compares the application's resources with its source.
func (a *App) diffCommand() string {
	repos, revisions := slices.Compact(a.sourceFields("repoURL")), slices.Compact(a.sourceFields("targetRevision"))
	// The address is left to the reader, since it may hold a login.
	if len(repos) > 1 || len(revisions) > 1 {
		return a.command("diff", "--repo", "URL", "--revision", "REVISION")
	}
	revision := cmp.Or(append(revisions, "HEAD")...)
	if versionRange().MatchString(revision) {
		revision = "'" + revision + "'"
	}
	return a.command("diff", "--revision", revision)
}

// terminateAdvice is for a person's sync, which no command of Slipway's ends.
func (a *App) terminateAdvice() string {
	return fmt.Sprintf("To end it now:\n  kubectl -n %s patch applications.argoproj.io %s --type merge -p '%s'",
		a.Metadata.Namespace, a.Metadata.Name, `{"status":{"operationState":{"phase":"Terminating"}}}`)
}
