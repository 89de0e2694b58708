package provider

import (
	"context"
	"errors"
	"strings"

	"github.com/hashicorp/terraform-plugin-framework-validators/listvalidator"
	"github.com/hashicorp/terraform-plugin-framework/list"
	listschema "github.com/hashicorp/terraform-plugin-framework/list/schema"
	"github.com/hashicorp/terraform-plugin-framework/schema/validator"
	"github.com/hashicorp/terraform-plugin-framework/types"
	"k8s.io/apimachinery/pkg/labels"

	"github.com/slipway-cd/slipway/internal/kube"
)

const (
	filterNames    = "names"
	filterLabels   = "label_selector"
	filterProjects = "projects"
)

// ListResources has one for each resource type that slipway export writes.
func (slipwayProvider) ListResources(context.Context) []func() list.ListResource {
	of := func(name, plural string, filters ...string) func() list.ListResource {
		return func() list.ListResource {
			return &listResource{name: "slipway_" + name, plural: plural, filters: filters}
		}
	}
	return []func() list.ListResource{
		of("argocd", "installations"),
		of("project", "projects", filterNames, filterLabels),
		of("application", "applications", filterNames, filterLabels, filterProjects),
		of("application_set", "ApplicationSets", filterNames, filterLabels, filterProjects),
		of("repository", "repositories", filterNames, filterLabels, filterProjects),
		of("repository_credentials", "credential templates", filterNames, filterLabels),
		of("cluster", "clusters", filterNames, filterLabels, filterProjects),
		of("gpg_key", "GPG keys", filterNames),
		of("account", "accounts", filterNames),
		of("route", "routes", filterNames),
	}
}

func (r *listResource) ListResourceConfigSchema(_ context.Context, _ list.ListResourceSchemaRequest, resp *list.ListResourceSchemaResponse) {
	// An empty filter is refused, since it could mean all or none.
	someOf := func(description string, checks ...validator.String) listschema.Attribute {
		return listschema.ListAttribute{
			Optional: true, ElementType: types.StringType, MarkdownDescription: description,
			Validators: []validator.List{listvalidator.SizeAtLeast(1), listvalidator.NoNullValues(), listvalidator.ValueStringsAre(checks...)},
		}
	}
	attributes := map[string]listschema.Attribute{"namespace": listschema.StringAttribute{
		Optional: true, Validators: []validator.String{stringCheck(kube.CheckNamespace)},
		MarkdownDescription: "The namespace that Argo CD runs in. Default: the provider's `argocd_namespace`.",
	}}
	for _, filter := range r.filters {
		switch filter {
		case filterNames:
			attributes[filter] = someOf("List only these. Give each as the resource's `id` has it, with or without `<namespace>/`. A name that is not found is an error.")
		case filterProjects:
			attributes[filter] = someOf("List only those in one of these projects.", stringCheck(kube.CheckName))
		case filterLabels:
			attributes[filter] = listschema.StringAttribute{
				Optional: true, Validators: []validator.String{stringCheck(func(s string) error { _, err := parseLabelSelector(s); return err })},
				MarkdownDescription: "List only those whose labels match, written as for `kubectl -l`: `team=shop,stage!=test`.",
			}
		}
	}
	resp.Schema = listschema.Schema{
		Attributes: attributes,
		MarkdownDescription: "Finds " + r.plural + " to import as `" + r.name + "`, for `terraform query` in Terraform 1.14 and later. It leaves out those that something else manages, and says why. " +
			"The [migration guide](../guides/migration.md#import-with-terraform-query) describes the configuration that Terraform generates.",
	}
}

func parseLabelSelector(selector string) (labels.Selector, error) {
	if strings.TrimSpace(selector) == "" {
		return nil, errors.New("it is empty: leave it out to list all")
	}
	return labels.Parse(selector)
}
