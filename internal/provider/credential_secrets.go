package provider

import (
	"context"
	"encoding/json"
	"maps"
	"slices"

	"github.com/hashicorp/terraform-plugin-framework/diag"
	"github.com/hashicorp/terraform-plugin-framework/types"

	"github.com/slipway-cd/slipway/internal/argocd/credentials"
	"github.com/slipway-cd/slipway/internal/kube"
)

// The values of unstored_secrets. No live secret is ever copied into state;
// these words stand in for it.
const (
	secretWriteOnly = "write-only"
	secretImported  = "imported"
	secretChanged   = "changed"
	secretAdded     = "added"
)

// secretDigestsKey is where private state holds the digests of write-only
// values. It has them only under a version counter, when the configuration's
// values say nothing about what the Secret should hold.
const secretDigestsKey = "secret_digests"

func (m credentialModel) unstored() map[string]string {
	return stringMapOf(attributeAs[types.Map](m.arguments[unstoredSecrets]))
}

func (m credentialModel) counted() bool { return !m.value(secretsVersion).Equal(credentials.Value{}) }

// refreshSecrets records how the live secrets differ from those that were written.
func (m credentialModel) refreshSecrets(live *kube.Object, found credentials.Values, digests map[string]string) {
	before, after := m.unstored(), map[string]string{}
	for _, f := range m.kind.Fields {
		name, value := f.Argument, found[f.Argument]
		switch stored := m.value(name); {
		case !f.Secret || stored.Equal(value):
		case value.IsZero():
			m.arguments[name] = fieldAttributeValue(f, value)
		case !stored.IsZero() && f.Type == credentials.Map:
			m.arguments[name] = types.MapValueMust(types.StringType, nil)
			after[name] = secretChanged
		case !stored.IsZero():
			m.arguments[name] = types.StringValue("")
			after[name] = secretChanged
		case m.imported():
			after[name] = secretImported
		case digests[name] != "" && digests[name] != credentials.Digest(live, name, value):
			after[name] = secretChanged
		case digests[name] != "":
			after[name] = secretWriteOnly
		case before[name] != "":
			after[name] = before[name]
		default:
			after[name] = secretAdded
		}
	}
	m.arguments[unstoredSecrets] = stringMap(after)
}

// wantedSecrets returns unstored_secrets as it is after a write of this
// configuration, and the arguments whose live value that write must keep.
func (m credentialModel) wantedSecrets(state credentialModel) (wanted map[string]string, keep []string) {
	wanted, before, values := map[string]string{}, state.unstored(), m.values()
	for _, f := range m.kind.Fields {
		name := f.Argument
		switch {
		case !f.Secret:
		case m.source(name) != name:
			if wanted[name] = secretWriteOnly; m.keeps(name, state) {
				keep = append(keep, name)
			}
		case before[name] == secretImported && m.kind.Outlives(f, values):
			wanted[name], keep = secretImported, append(keep, name)
		}
	}
	return wanted, keep
}

// keeps reports whether the counter holds a write-only secret at the value that it has.
func (m credentialModel) keeps(argument string, state credentialModel) bool {
	return m.counted() && m.value(secretsVersion).Equal(state.value(secretsVersion)) && state.unstored()[argument] == secretWriteOnly
}

// secretsUndecided reports whether unknown values leave open which secrets a write will leave unstored.
func (m credentialModel) secretsUndecided(state credentialModel) bool {
	imported := slices.Contains(slices.Collect(maps.Values(state.unstored())), secretImported)
	for _, f := range m.kind.Fields {
		if (m.value(f.Argument+writeOnlySuffix).Unknown && !m.keeps(f.Argument, state)) || (imported && m.value(f.Argument).Unknown) {
			return true
		}
	}
	return false
}

// plannedSecrets is unstored_secrets with the stale entries unknown, which plans an update.
func plannedSecrets(wanted map[string]string, stale []string) types.Map {
	if len(stale) == 0 {
		return stringMap(wanted)
	}
	elements := stringMap(wanted).Elements()
	for _, name := range stale {
		elements[name] = types.StringUnknown()
	}
	return types.MapValueMust(types.StringType, elements)
}

// secretDigests returns the private state for a Secret that was just written.
func (m credentialModel) secretDigests(live *kube.Object) []byte {
	if !m.counted() {
		return nil
	}
	found, _ := m.kind.Read(live)
	digests := map[string]string{}
	for name, status := range m.unstored() {
		if status == secretWriteOnly {
			digests[name] = credentials.Digest(live, name, found[name])
		}
	}
	document, _ := json.Marshal(digests) // Strings always encode.
	return document
}

func storedSecretDigests(ctx context.Context, get func(context.Context, string) ([]byte, diag.Diagnostics), diags *diag.Diagnostics) map[string]string {
	document, problems := get(ctx, secretDigestsKey)
	diags.Append(problems...)
	var digests map[string]string
	_ = json.Unmarshal(document, &digests) // No entry means no digests.
	return digests
}
