package provider

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"

	"github.com/hashicorp/terraform-plugin-framework/attr"
	"github.com/hashicorp/terraform-plugin-framework/diag"
	"github.com/hashicorp/terraform-plugin-framework/path"
	"github.com/hashicorp/terraform-plugin-framework/types"
	"github.com/hashicorp/terraform-plugin-framework/types/basetypes"

	"github.com/slipway-cd/slipway/internal/argocd/install"
	"github.com/slipway-cd/slipway/internal/argocd/install/charts"
)

type argocdModel struct {
	ID          types.String `tfsdk:"id"`
	Namespace   types.String `tfsdk:"namespace"`
	ReleaseName types.String `tfsdk:"release_name"`
	Labels      types.Map    `tfsdk:"labels"`
	Annotations types.Map    `tfsdk:"annotations"`
	Adopt       types.Bool   `tfsdk:"adopt"`
	Timeouts    types.Object `tfsdk:"timeouts"`
	Claim       types.String `tfsdk:"claim"`

	Chart                     types.Object  `tfsdk:"chart"`
	Values                    types.Dynamic `tfsdk:"values"`
	ValuesWO                  types.Dynamic `tfsdk:"values_wo"`
	ValuesWOVersion           types.Int64   `tfsdk:"values_wo_version"`
	Set                       types.List    `tfsdk:"set"`
	AdminPassword             types.String  `tfsdk:"admin_password"`
	AdminPasswordWO           types.String  `tfsdk:"admin_password_wo"`
	AdminPasswordWOVersion    types.Int64   `tfsdk:"admin_password_wo_version"`
	URL                       types.String  `tfsdk:"url"`
	PlainHTTP                 types.Bool    `tfsdk:"plain_http"`
	NodePorts                 types.Object  `tfsdk:"node_ports"`
	ServiceAccountAnnotations types.Map     `tfsdk:"service_account_annotations"`
	Extensions                types.List    `tfsdk:"extensions"`
	SelfManaged               types.Bool    `tfsdk:"self_managed"`
	OnFailure                 types.String  `tfsdk:"on_failure"`
	RemainingApplications     types.String  `tfsdk:"remaining_applications"`

	ChartVersion  types.String `tfsdk:"chart_version"`
	AppVersion    types.String `tfsdk:"app_version"`
	ServerService types.String `tfsdk:"server_service"`
	Revision      types.Int64  `tfsdk:"revision"`
	Status        types.String `tfsdk:"status"`
}

type chartModel struct {
	Repository  string `tfsdk:"repository"`
	Name        string `tfsdk:"name"`
	Version     string `tfsdk:"version"`
	Path        string `tfsdk:"path"`
	PlainHTTP   bool   `tfsdk:"plain_http"`
	Credentials struct {
		Username       string `tfsdk:"username"`
		Password       string `tfsdk:"password"`
		PasswordWO     string `tfsdk:"password_wo"`
		CA             string `tfsdk:"ca_certificate"`
		RegistryConfig string `tfsdk:"registry_config"`
	} `tfsdk:"credentials"`
}

// spec converts a configuration or a state. It leaves out unknown values,
// so the result for a partly unknown one is good only for validation.
func (m *argocdModel) spec(ctx context.Context, diags *diag.Diagnostics) install.Spec {
	spec := install.Spec{
		Namespace:     m.Namespace.ValueString(),
		Release:       m.ReleaseName.ValueString(),
		Chart:         m.chartSource(ctx, diags),
		Values:        chartValuesAt(ctx, path.Root("values"), m.Values, diags),
		SecretValues:  chartValuesAt(ctx, path.Root("values_wo"), m.ValuesWO, diags),
		AdminPassword: cmp.Or(m.AdminPasswordWO.ValueString(), m.AdminPassword.ValueString()),
		URL:           m.URL.ValueString(),
		PlainHTTP:     m.PlainHTTP.ValueBool(),
		Labels:        stringMapOf(m.Labels),
		Annotations:   stringMapOf(m.Annotations),
		SelfManaged:   m.SelfManaged.ValueBool(),

		ServiceAccountAnnotations: map[string]map[string]string{},
	}
	for component, annotations := range m.ServiceAccountAnnotations.Elements() {
		spec.ServiceAccountAnnotations[component] = stringMapOf(annotations.(types.Map))
	}
	if ports := m.NodePorts.Attributes(); isSet(m.NodePorts) {
		spec.NodePorts = &install.NodePorts{HTTP: ports["http"].(types.Int64).ValueInt64(), HTTPS: ports["https"].(types.Int64).ValueInt64()}
	}
	for _, set := range knownEntries(m.Set, "name", "value") {
		spec.Set = append(spec.Set, install.Set{Name: set.text("name"), Value: set.text("value"), AsString: set.text("type") == "string"})
	}
	for _, e := range knownEntries(m.Extensions, "name", "url") {
		spec.Extensions = append(spec.Extensions, install.Extension{Name: e.text("name"), URL: e.text("url"), Env: stringMapOf(e["env"].(types.Map))})
	}
	return spec
}

// wanted returns the spec to apply: the configuration m, with the planned names. stored is the state, or nil for a create.
func (m argocdModel) wanted(ctx context.Context, planned, stored *argocdModel, diags *diag.Diagnostics) install.Spec {
	m.Namespace, m.ReleaseName = planned.Namespace, planned.ReleaseName
	spec := m.spec(ctx, diags)
	if stored != nil {
		spec.KeepSecretValues = isSet(m.ValuesWOVersion) && m.ValuesWOVersion.Equal(stored.ValuesWOVersion)
		spec.KeepAdminPassword = isSet(m.AdminPasswordWO) && isSet(m.AdminPasswordWOVersion) && m.AdminPasswordWOVersion.Equal(stored.AdminPasswordWOVersion)
	}
	return spec
}

func (m *argocdModel) chartSource(ctx context.Context, diags *diag.Diagnostics) charts.Source {
	var c chartModel
	diags.Append(m.Chart.As(ctx, &c, basetypes.ObjectAsOptions{UnhandledNullAsEmpty: true, UnhandledUnknownAsEmpty: true})...)
	return charts.Source{
		Repository: c.Repository, Name: c.Name, Version: c.Version, Path: c.Path, PlainHTTP: c.PlainHTTP,
		Credentials: charts.Credentials{
			Username: c.Credentials.Username, Password: cmp.Or(c.Credentials.PasswordWO, c.Credentials.Password),
			CA: c.Credentials.CA, RegistryConfig: c.Credentials.RegistryConfig,
		},
	}
}

// listEntry is one object of a nested list.
type listEntry map[string]attr.Value

func (e listEntry) text(name string) string { return e[name].(types.String).ValueString() }

func knownEntries(list types.List, first, second string) []listEntry {
	var entries []listEntry
	for _, element := range list.Elements() {
		if entry := element.(types.Object).Attributes(); isSet(element) && isSet(entry[first]) && isSet(entry[second]) {
			entries = append(entries, entry)
		}
	}
	return entries
}

// chartValuesAt merges a values list. It checks one that is partly unknown, and returns nothing for it.
func chartValuesAt(ctx context.Context, at path.Path, list types.Dynamic, diags *diag.Diagnostics) map[string]any {
	if merged, known := mergedValues(ctx, at, list, diags); known {
		return merged
	}
	return nil
}

// observed fills in the computed attributes.
func (m *argocdModel) observed(in *install.Installation) {
	m.ID = types.StringValue(m.Namespace.ValueString() + "/" + m.ReleaseName.ValueString())
	m.ChartVersion, m.AppVersion = types.StringValue(in.ChartVersion()), types.StringValue(in.AppVersion())
	m.ServerService, m.Revision = types.StringValue(in.ServerService()), types.Int64Value(int64(in.Revision()))
	m.Status = types.StringValue(string(in.Health(m.SelfManaged.ValueBool()).State))
}

// showChartVersion stores the running version if the argument rules it out, so that the plan shows the
// difference. Values are never stored like this, because nothing says which of them are sensitive.
func (m *argocdModel) showChartVersion(ctx context.Context, in *install.Installation, diags *diag.Diagnostics) {
	if !m.chartSource(ctx, diags).Allows(in.ChartVersion()) {
		attributes := maps.Clone(m.Chart.Attributes())
		attributes["version"] = types.StringValue(in.ChartVersion())
		m.Chart = types.ObjectValueMust(m.Chart.AttributeTypes(ctx), attributes)
	}
}

// attributeOf returns the argument behind a field of the spec.
func (m *argocdModel) attributeOf(field install.Field) path.Path {
	if field == install.FieldAdminPassword && !m.AdminPasswordWO.IsNull() {
		return path.Root("admin_password_wo")
	}
	return path.Root(string(field))
}

func (m *argocdModel) addWarnings(diags *diag.Diagnostics, warnings []install.Warning) {
	var notes []string
	for _, w := range warnings {
		notes = append(notes, w.Text)
	}
	if len(notes) > 0 {
		diags.AddAttributeWarning(m.attributeOf(warnings[0].Field), "A value has no effect", paragraphs(notes))
	}
}

// reportError puts an error of the core at the argument that caused it, with Terraform's way out.
func (m *argocdModel) reportError(diags *diag.Diagnostics, summary string, err error) bool {
	if input, ok := errors.AsType[*install.InputError](err); ok {
		at := m.attributeOf(input.Field)
		return reportAt(diags, at, "Invalid "+at.String(), err)
	}
	if chart, ok := errors.AsType[*charts.Error](err); ok {
		return reportAt(diags, path.Root("chart").AtName(string(chart.Field)), "Cannot use the chart", err)
	}
	if _, ok := errors.AsType[*install.ConflictError](err); ok {
		err = fmt.Errorf("%w\n\nSet adopt = true to take them over. For a second Argo CD beside one that stays, use another release_name and the value crds.install = false", err)
	}
	if _, ok := errors.AsType[*install.ManagedError](err); ok {
		err = fmt.Errorf("%w. %s", err, managedAdvice)
	}
	return report(diags, summary, err)
}

const managedAdvice = "Set self_managed = true to leave Argo CD to it. To manage Argo CD here again, first remove that application without its workloads"
