package render

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	"google.golang.org/protobuf/encoding/protowire"

	"github.com/slipway-cd/slipway/internal/data/fieldpath"
	"github.com/slipway-cd/slipway/internal/data/values"
)

// encode writes a JSON-shaped value as the message of that name. It writes every field that is not nil, even an empty
// one, because for some of them that differs from absence. Its errors quote no value.
func encode(message string, value map[string]any) ([]byte, error) {
	return encodeMessage(message, value, fieldpath.Keys(message))
}

func encodeMessage(message string, value any, at fieldpath.Path) (out []byte, err error) {
	fields, ok := reshape(message, value)
	if !ok {
		return nil, wrongType(value, at)
	}
	for _, name := range slices.Sorted(maps.Keys(fields)) {
		if fields[name] == nil {
			continue
		}
		field, known := messages()[message][name]
		if !known {
			return nil, fmt.Errorf("this release of Slipway cannot send %s to the repo-server. Upgrade Slipway, or do without that field", at.Key(name))
		}
		if out, err = appendField(out, field, fields[name], at.Key(name)); err != nil {
			return nil, err
		}
	}
	return out, nil
}

// reshape returns the fields of a message, given its value in a spec.
func reshape(message string, value any) (map[string]any, bool) {
	fields, isMap := value.(map[string]any)
	switch message {
	case "rawJSON":
		raw, err := json.Marshal(value)
		return map[string]any{"raw": string(raw)}, err == nil && !values.HasUnknown(value)
	case "intOrString":
		if text, ok := value.(string); ok {
			return map[string]any{"isString": true, "string": text}, true
		}
		return map[string]any{"int": value}, true
	case "optionalMap", "optionalList":
		return map[string]any{"value": value}, true
	case "target":
		rest := values.CloneMap(fields)
		take := func(names ...string) map[string]any {
			taken := map[string]any{}
			for _, name := range names {
				taken[name] = rest[name]
				delete(rest, name)
			}
			return taken
		}
		id := take("name", "namespace")
		id["gvk"] = take("group", "version", "kind")
		rest["resID"] = id
		return rest, isMap
	}
	return fields, isMap
}

func appendField(out []byte, field wireField, value any, at fieldpath.Path) (_ []byte, err error) {
	if element, repeated := strings.CutPrefix(field.of, "[]"); repeated {
		items, ok := value.([]any)
		if !ok {
			return nil, wrongType(value, at)
		}
		for i := 0; i < len(items) && err == nil; i++ {
			out, err = appendField(out, wireField{field.number, element}, items[i], at.Index(i))
		}
		return out, err
	}
	if element, isMap := strings.CutPrefix(field.of, "{}"); isMap {
		entries, ok := value.(map[string]any)
		if !ok {
			return nil, wrongType(value, at)
		}
		for _, key := range slices.Sorted(maps.Keys(entries)) {
			entry, err := appendField(appendBytes(nil, 1, []byte(key)), wireField{2, element}, entries[key], at.Key(key))
			if err != nil {
				return nil, err
			}
			out = appendBytes(out, field.number, entry)
		}
		return out, nil
	}
	if messages()[field.of] != nil {
		nested, err := encodeMessage(field.of, value, at)
		return appendBytes(out, field.number, nested), err
	}
	if text, ok := value.(string); ok && field.of == aString {
		return appendBytes(out, field.number, []byte(text)), nil
	}
	if on, ok := value.(bool); ok && field.of == aBool {
		return appendVarint(out, field.number, protowire.EncodeBool(on)), nil
	}
	if n, ok := value.(int64); ok && field.of == anInt {
		return appendVarint(out, field.number, uint64(n)), nil
	}
	return nil, wrongType(value, at)
}

func appendBytes(out []byte, number protowire.Number, content []byte) []byte {
	return protowire.AppendBytes(protowire.AppendTag(out, number, protowire.BytesType), content)
}

func appendVarint(out []byte, number protowire.Number, n uint64) []byte {
	return protowire.AppendVarint(protowire.AppendTag(out, number, protowire.VarintType), n)
}

func wrongType(value any, at fieldpath.Path) error {
	if values.HasUnknown(value) {
		return fmt.Errorf("%s is %w", at, values.ErrUnknown)
	}
	return fmt.Errorf("%s cannot be %s", at, values.TypeName(value))
}

// A reply holds the strings and nested messages of a message, by field number.
type reply map[protowire.Number][][]byte

func decode(data []byte) (reply, error) {
	fields := reply{}
	for len(data) > 0 {
		number, wireType, length := protowire.ConsumeField(data)
		if length < 0 {
			return nil, errUnreadable
		}
		if wireType == protowire.BytesType {
			_, _, tagLength := protowire.ConsumeTag(data)
			content, _ := protowire.ConsumeBytes(data[tagLength:])
			fields[number] = append(fields[number], content)
		}
		data = data[length:]
	}
	return fields, nil
}

func (r reply) text(number protowire.Number) string {
	if all := r[number]; len(all) > 0 {
		return string(all[len(all)-1])
	}
	return ""
}

// entries reads a field that is a map.
func (r reply) entries(number protowire.Number) (map[string][]byte, error) {
	entries := map[string][]byte{}
	for _, data := range r[number] {
		entry, err := decode(data)
		if err != nil {
			return nil, err
		}
		entries[entry.text(1)] = []byte(entry.text(2))
	}
	return entries, nil
}

// rawCodec makes gRPC pass messages through as *[]byte.
type rawCodec struct{}

func (rawCodec) Name() string                  { return "proto" }
func (rawCodec) Marshal(v any) ([]byte, error) { return *v.(*[]byte), nil }

func (rawCodec) Unmarshal(data []byte, v any) error {
	*v.(*[]byte) = data
	return nil
}
