package provider

import (
	"context"
	"errors"
	"strings"

	"github.com/hashicorp/terraform-plugin-framework/diag"
	"github.com/hashicorp/terraform-plugin-framework/path"
	"github.com/hashicorp/terraform-plugin-log/tflog"

	"github.com/slipway-cd/slipway/internal/argocd/apps"
	"github.com/slipway-cd/slipway/internal/data/text"
	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/model/ownership"
)

// report adds err, if there is one, as an error, and says whether it did.
func report(diags *diag.Diagnostics, summary string, err error) bool {
	if err != nil {
		diags.AddError(summary, detail(err))
	}
	return err != nil
}

// reportAt is report for a fault in one attribute.
func reportAt(diags *diag.Diagnostics, at path.Path, summary string, err error) bool {
	if err != nil {
		diags.AddAttributeError(at, summary, detail(err))
	}
	return err != nil
}

// warn adds the notes from the core as one warning.
func warn(diags *diag.Diagnostics, summary string, notes ...string) {
	if len(notes) > 0 {
		diags.AddWarning(summary, paragraphs(notes))
	}
}

// paragraphs joins notes, because Terraform shows only the first of the warnings that share a summary.
func paragraphs(notes []string) string {
	sentences := make([]string, len(notes))
	for i, note := range notes {
		sentences[i] = sentence(note)
	}
	return strings.Join(sentences, "\n\n")
}

// detail words an error of the core for Terraform's users.
func detail(err error) string {
	message := sentence(apps.WithAdvice(err, asArguments))
	if taken := (*ownership.TakenError)(nil); errors.As(err, &taken) && !taken.Vacating {
		message += "\n\nTo manage it here, set adopt = true or import it. Otherwise choose another name."
	}
	return message
}

func sentence(s string) string {
	s = text.Printable(s)
	// Only a plain word gets a capital: config_path and argocd/web are names.
	if word, _, _ := strings.Cut(s, " "); word != "" && strings.Trim(word, "abcdefghijklmnopqrstuvwxyz") == "" {
		s = strings.ToUpper(s[:1]) + s[1:]
	}
	if s == strings.TrimRight(s, ".?") && !strings.Contains(s, "\n") {
		s += "."
	}
	return s
}

// logProgress sends progress to the log that TF_LOG turns on. The plugin
// protocol has no other channel for it.
func logProgress(ctx context.Context) kube.Progress {
	return func(e kube.ProgressEvent) { tflog.Info(ctx, text.Printable(e.Object+": "+e.Message)) }
}
