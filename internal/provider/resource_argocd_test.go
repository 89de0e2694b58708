package provider

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/hashicorp/terraform-plugin-framework/diag"
	"github.com/hashicorp/terraform-plugin-framework/types"

	"github.com/slipway-cd/slipway/internal/argocd/install"
	"github.com/slipway-cd/slipway/internal/argocd/install/charts"
	"github.com/slipway-cd/slipway/internal/kube"
)

func describeArgoCDDiagnostics(diags diag.Diagnostics) (text string) {
	for _, d := range diags {
		if at, ok := d.(diag.DiagnosticWithPath); ok {
			text += at.Path().String() + ": "
		}
		text += d.Summary() + ": " + d.Detail() + "\n"
	}
	return text
}

func TestAnInstallationsErrorPointsAtItsArgumentOrItsWayOut(t *testing.T) {
	cause := errors.New("no")
	for want, err := range map[string]error{
		"values: Invalid values":              &install.InputError{Field: install.FieldValues, Err: cause},
		"chart.path: Cannot use the chart":    &charts.Error{Field: charts.FieldPath, Err: cause},
		"chart.name: Cannot use the chart":    &charts.Error{Field: charts.FieldName, Err: cause},
		"chart.version: Cannot use the chart": fmt.Errorf("wrapped: %w", &charts.Error{Field: charts.FieldVersion, Err: cause}),
		"Set adopt = true to take them over":  &install.ConflictError{},
		"Set self_managed = true":             &install.ManagedError{Application: kube.Application.Key("argocd", "itself")},
	} {
		var diags diag.Diagnostics
		new(argocdModel).reportError(&diags, "Cannot install", err)
		if got := describeArgoCDDiagnostics(diags); !diags.HasError() || !strings.Contains(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestAPlanExplainsWhatItsDifferencesDoNotShow(t *testing.T) {
	found := func(state install.State) install.Verdict {
		return install.Verdict{State: state, Reasons: []string{"the reason"}}
	}
	for name, c := range map[string]struct {
		preview install.Preview
		edited  bool
		want    string
	}{
		"nothing due":             {install.Preview{Verdict: found(install.Current)}, false, ""},
		"a change of one's own":   {install.Preview{Verdict: found(install.Outdated)}, true, ""},
		"a write-only change":     {install.Preview{Verdict: found(install.Outdated)}, false, "will be upgraded: It is outdated: the reason"},
		"damage beside a change":  {install.Preview{Verdict: found(install.Damaged), Unexpected: true}, true, "will be upgraded: It is damaged: the reason"},
		"edits":                   {install.Preview{Verdict: found(install.Drifted)}, false, "will be undone: The reason"},
		"another owner":           {install.Preview{Verdict: found(install.Current), OwnerChanged: true}, false, "owner has changed"},
		"a change, self-managed":  {install.Preview{Verdict: found(install.HandedOver)}, true, "will not reach Argo CD"},
		"managed, but not marked": {install.Preview{Verdict: found(install.HandedOver), Err: &install.ManagedError{}}, false, "The reason. Set self_managed = true"},
		"a chart that is gone":    {install.Preview{Err: errors.New("no chart")}, false, "will fail as things stand: No chart"},
	} {
		stored := argocdModel{SelfManaged: types.BoolValue(true), Claim: types.StringValue("claim")}
		planned := stored
		if c.edited {
			planned.URL = types.StringValue("https://cd.example.com")
		}
		var diags diag.Diagnostics
		explainPreview(c.preview, &planned, &stored, c.edited, &diags)
		if got := describeArgoCDDiagnostics(diags); diags.HasError() || (got == "") != (c.want == "") || !strings.Contains(got, c.want) {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}
