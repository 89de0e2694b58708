package credentials

import (
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/slipway-cd/slipway/internal/kube"
)

// Read returns the fields of a live Secret or of a manifest, secrets included.
// If Argo CD could not use it as this kind, the error says why without quoting
// it, and the values are those that could be read.
func (k *Kind) Read(secret *kube.Object) (Values, error) {
	data, err := dataOf(secret)
	faults := []error{err}
	if KindOf(secret) != k {
		faults = append(faults, fmt.Errorf("it lacks the label %s=%s", TypeLabel, k.secretType))
	}
	config, isObject := parseJSON(data[configKey]).(map[string]any)
	if k == Cluster && !isObject && data[configKey] != "" && strings.TrimSpace(data[configKey]) != "null" {
		faults = append(faults, errors.New("its config is not a JSON object"))
	}

	values := Values{}
	for _, f := range k.Fields {
		value, ok := Value{}, true
		switch raw, present := data[f.Key]; {
		case f.Key == "":
			value = flag(secret.GetLabels()[TypeLabel] == k.writeType)
		case f.Path != nil:
			value, ok = f.fromJSON(config)
		case k == Cluster && f.Type == Flag:
			value = flag(raw == "true") // Argo CD takes no other spelling here.
		case present:
			value, ok = f.fromText(raw)
		}
		if !ok {
			faults = append(faults, fmt.Errorf("its %s is malformed", f.Location()))
		} else if !value.IsZero() {
			values[f.Argument] = value
		}
	}
	return values, errors.Join(faults...)
}

// Location names the field's place in the Secret, such as "config.bearerToken".
func (f Field) Location() string { return strings.Join(append([]string{f.Key}, f.Path...), ".") }

// dataOf returns a Secret's data as text, with a manifest's stringData laid over it.
func dataOf(secret *kube.Object) (map[string]string, error) {
	data := map[string]string{}
	var faults []error
	for _, section := range []string{"data", "stringData"} {
		entries, _ := secret.Object[section].(map[string]any)
		for _, key := range slices.Sorted(maps.Keys(entries)) {
			value, ok := entries[key].(string)
			if !ok && entries[key] != nil {
				faults = append(faults, fmt.Errorf("its %s.%s is not a string: put the value in quotes", section, key))
				continue
			}
			if section == "data" {
				if value, ok = fromBase64(value); !ok {
					faults = append(faults, fmt.Errorf("its data.%s is not base64: plain text belongs in stringData", key))
					continue
				}
			}
			data[key] = value
		}
	}
	return data, errors.Join(faults...)
}

func (f Field) fromText(raw string) (Value, bool) {
	switch f.Type {
	case Flag:
		on, err := strconv.ParseBool(raw)
		return flag(on), err == nil
	case Number:
		n, err := strconv.ParseInt(raw, 10, 64)
		return Value{Text: strconv.FormatInt(n, 10)}, err == nil
	case CommaList:
		return Value{List: strings.Fields(strings.ReplaceAll(raw, ",", " "))}, true
	default:
		return Value{Text: raw}, true
	}
}

func (f Field) fromJSON(config map[string]any) (Value, bool) {
	raw, _, err := unstructured.NestedFieldNoCopy(config, f.Path...)
	if raw == nil {
		return Value{}, err == nil
	}
	switch f.Type {
	case Flag:
		on, ok := raw.(bool)
		return flag(on), ok
	case List:
		list, _, err := unstructured.NestedStringSlice(config, f.Path...)
		return Value{List: list}, err == nil
	case Map:
		entries, _, err := unstructured.NestedStringMap(config, f.Path...)
		return Value{Map: entries}, err == nil
	case JSON:
		text, err := json.Marshal(raw)
		return Value{Text: string(text)}, err == nil
	default:
		text, ok := raw.(string)
		if ok && f.Type == PEM {
			text, ok = fromBase64(text)
		}
		return Value{Text: text}, ok
	}
}

// parseJSON returns nil for text that is not JSON. Numbers keep all their digits.
func parseJSON(text string) (value any) {
	if json.Valid([]byte(text)) {
		decoder := json.NewDecoder(strings.NewReader(text))
		decoder.UseNumber()
		_ = decoder.Decode(&value) // It is valid.
	}
	return value
}

func flag(on bool) Value {
	if on {
		return Value{Text: "true"}
	}
	return Value{}
}

func fromBase64(s string) (string, bool) {
	decoded, err := base64.StdEncoding.DecodeString(s)
	return string(decoded), err == nil
}
