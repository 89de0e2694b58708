package provider

import (
	"context"
	"fmt"
	"time"

	"github.com/hashicorp/terraform-plugin-framework/diag"
	"github.com/hashicorp/terraform-plugin-framework/path"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema"
	"github.com/hashicorp/terraform-plugin-framework/schema/validator"
	"github.com/hashicorp/terraform-plugin-framework/types"

	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/model/readiness"
)

const (
	defaultTimeout = 10 * time.Minute
	// readTimeout bounds a refresh, which waits for nothing but the API server.
	readTimeout = 30 * time.Second
)

// operation is a key of the timeouts attribute.
type operation string

const (
	opCreate operation = "create"
	opUpdate operation = "update"
	opDelete operation = "delete"
)

func timeoutsAttribute() schema.SingleNestedAttribute {
	attributes := map[string]schema.Attribute{}
	for _, op := range []operation{opCreate, opUpdate, opDelete} {
		attributes[string(op)] = schema.StringAttribute{
			Optional: true, Validators: []validator.String{stringCheck(checkDuration)},
			MarkdownDescription: "The limit for the " + string(op) + ". Default: `10m`.",
		}
	}
	return schema.SingleNestedAttribute{Optional: true, Attributes: attributes, MarkdownDescription: "How long each operation may take, waiting included."}
}

// withTimeout bounds ctx by one entry of a timeouts attribute.
func withTimeout(ctx context.Context, timeouts types.Object, op operation) (context.Context, context.CancelFunc) {
	limit, _ := timeouts.Attributes()[string(op)].(types.String)
	return kube.Limit(ctx, durationOr(limit, defaultTimeout))
}

// checkTimeouts refuses criteria that a create or an update would have no time to meet.
func checkTimeouts(criteria readiness.Criteria, timeouts types.Object, diags *diag.Diagnostics) {
	for _, op := range []operation{opCreate, opUpdate} {
		limit, _ := timeouts.Attributes()[string(op)].(types.String)
		if err := criteria.CheckTimeout(durationOr(limit, defaultTimeout)); err != nil && !timeouts.IsUnknown() && !limit.IsUnknown() {
			diags.AddAttributeError(path.Root("wait_for").AtName("stable_for"), "Invalid wait_for.stable_for",
				fmt.Sprintf("The %[1]s could never succeed: %[2]s. Raise timeouts.%[1]s, and leave time to become ready as well.", op, err))
		}
	}
}

// durationOr reads a validated duration, which may be null.
func durationOr(value types.String, fallback time.Duration) time.Duration {
	if d, err := time.ParseDuration(value.ValueString()); err == nil {
		return d
	}
	return fallback
}
