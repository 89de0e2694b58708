package credentials

import (
	"encoding/base64"
	"encoding/json"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/slipway-cd/slipway/internal/kube"
)

// put makes secret hold exactly these values. Keys that the table lacks stay,
// since a newer Argo CD may have written them.
func (k *Kind) put(secret *kube.Object, values Values) error {
	data, err := dataOf(secret)
	if err != nil {
		return err
	}
	config, ok := parseJSON(data[configKey]).(map[string]any)
	if !ok {
		config = map[string]any{}
	}
	for _, f := range k.Fields {
		switch value := values[f.Argument]; {
		case f.Key == "":
		case f.Path != nil:
			setJSON(config, f.Path, f.toJSON(value))
		case value.IsZero():
			delete(data, f.Key) // Argo CD fails on a flag or number that is present and empty.
		case f.Type == CommaList:
			data[f.Key] = strings.Join(value.List, ",")
		default:
			data[f.Key] = value.Text
		}
	}
	if k == Cluster {
		document, err := json.Marshal(config)
		if err != nil {
			return err
		}
		data[configKey] = string(document)
	}
	return putData(secret, k.label(values), data)
}

// Manifest returns the Secret that holds these values and nothing else. A key without a name gets one made from the address.
func (k *Kind) Manifest(key kube.Key, labels map[string]string, values Values) (*kube.Object, error) {
	if key.Name == "" {
		key.Name = k.derivedName(values)
	}
	secret := key.New()
	secret.SetLabels(labels)
	return secret, k.put(secret, k.WithDefaults(key.Name, values))
}

func putData(secret *kube.Object, secretType string, data map[string]string) error {
	encoded := map[string]any{}
	for key, value := range data {
		encoded[key] = toBase64(value)
	}
	secret.Object["data"] = encoded
	return unstructured.SetNestedField(secret.Object, secretType, "metadata", "labels", TypeLabel)
}

// setJSON sets the value at path, or removes it if it is nil. An object left
// empty goes too: even an empty awsAuthConfig selects that way to log in.
func setJSON(object map[string]any, path []string, value any) {
	if len(path) > 1 {
		inner, ok := object[path[0]].(map[string]any)
		if !ok {
			inner = map[string]any{}
		}
		setJSON(inner, path[1:], value)
		if value = inner; len(inner) == 0 {
			value = nil
		}
	}
	if object[path[0]] = value; value == nil {
		delete(object, path[0])
	}
}

func (f Field) toJSON(value Value) any {
	if value.IsZero() {
		return nil
	}
	switch f.Type {
	case Flag:
		return true
	case List:
		return value.List
	case Map:
		return value.Map
	case JSON:
		return parseJSON(value.Text)
	case PEM:
		return toBase64(value.Text)
	default:
		return value.Text
	}
}

func toBase64(s string) string { return base64.StdEncoding.EncodeToString([]byte(s)) }
