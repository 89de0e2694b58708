package values_test

import (
	"errors"
	"math"
	"reflect"
	"strings"
	"testing"

	"go.yaml.in/yaml/v3"
	"helm.sh/helm/v4/pkg/chart/v2/loader"
	"pgregory.net/rapid"

	"github.com/slipway-cd/slipway/internal/data/values"
	"github.com/slipway-cd/slipway/test/valuestest"
)

// survives checks m against Helm's loader, a YAML 1.2 reader and Parse.
func survives(t rapid.TB, m object) {
	text, err := values.Encode(m)
	if err != nil {
		t.Fatal(err)
	}
	if got, err := loader.LoadValues(strings.NewReader(text)); err != nil || !values.Equal(got, m) {
		t.Fatalf("Helm read %#v, %v from\n%s", got, err, text)
	}
	if got, err := values.Parse(text); err != nil || !values.Equal(got, m) {
		t.Fatalf("Parse read %#v, %v from\n%s", got, err, text)
	}
	if got := (object{}); yaml.Unmarshal([]byte(text), &got) != nil || !values.Equal(got, m) {
		t.Fatalf("YAML 1.2 read %#v from\n%s", got, text)
	}
}

func TestAwkwardValuesReachHelmWithTheirTypeAndText(t *testing.T) {
	for _, s := range valuestest.Awkward {
		survives(t, object{"value": s, "list": []any{s, []any{s}, object{s: s}}, s: object{"last": s}})
	}
	survives(t, object{"null": nil, "map": object{}, "list": []any{}, "big": int64(12345678901234567), "huge": 1e21, "tiny": 1e-7})
}

func TestAnyValuesReachHelm(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) { survives(t, valuestest.Map(4).Draw(t, "values")) })
}

// The text is stored in clusters, so a change to it would show as drift in each.
func TestEncodedTextIsStable(t *testing.T) {
	m := object{
		"z": []any{int64(12345678901234567), 2.0, 1e21, nil, object{"on": "on"}},
		"a": object{"image": "ghcr.io/a/b:v1", "tag": "1.0", "script": "x\n  y\n", "none": object{}},
	}
	const want = `a:
  image: ghcr.io/a/b:v1
  none: {}
  script: |
    x
      y
  tag: "1.0"
z:
  - 12345678901234567
  - 2
  - 1.0e+21
  - null
  - "on": "on"
`
	got, err := values.Encode(m)
	if got != want || err != nil {
		t.Errorf("got %v\n%s", err, got)
	}
	if big := parse(t, got)["z"].([]any)[0]; !reflect.DeepEqual(big, int64(12345678901234567)) {
		t.Errorf("the integer came back as %#v", big)
	}
}

func TestEncodeRefusesWhatYAMLCannotCarry(t *testing.T) {
	for _, bad := range []any{values.Unknown{}, math.NaN(), "hunter2\xff", []string{"hunter2"}} {
		_, err := values.Encode(object{"a": []any{bad}})
		if err == nil || !strings.HasPrefix(err.Error(), "a[0]: ") || strings.Contains(err.Error(), "hunter2") {
			t.Errorf("%#v: got %v", bad, err)
		}
		if errors.Is(err, values.ErrUnknown) != values.HasUnknown(bad) {
			t.Errorf("%#v: wrong cause: %v", bad, err)
		}
	}
}
