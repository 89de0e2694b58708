package effect

import (
	"crypto/sha256"
	"encoding/base64"
	"fmt"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/slipway-cd/slipway/internal/data/fieldpath"
	"github.com/slipway-cd/slipway/internal/data/secrecy"
)

func everything(s *Sync, veil *Veil) string {
	objects, risks := s.Show(veil, nil, true)
	return fmt.Sprintf("%+v %+v", objects, risks)
}

func TestSecretsDoNotShow(t *testing.T) {
	render := func(n string) []string {
		return []string{
			manifest("v1", "Secret", "s", "note: noted-"+n, "data: {same: c2FtZQ==}, stringData: {word: plain-"+n+", long: a-long-and-unnamed-value-"+n+"}"),
			configMap("c", `level: debug`+n+`, copy: "x a-long-and-unnamed-value-`+n+`", apiKey: key-`+n+`, url: "postgres://u:login-`+n+`@db", file: "port = 8`+n+`\npassword = inline-`+n+`\n"`),
			manifest("example.com/v1", "Widget", "wrapper", "", "spec: {manifest: {kind: Secret, stringData: {k: wrapped-"+n+"}}}"),
			manifest("argoproj.io/v1alpha1", "Application", "child", "", `spec: {source: {helm: {valuesObject: {secrets: {STRIPE: nested-`+n+`}}, values: "token: >-\n  folded-`+n+`\n"}}}`),
			manifest("v1", "Secret", "lines", "", `stringData: {file: "first-of-several-`+n+`\nsecond-of-several\n"}`), configMap("copy", `file: "first-of-several-`+n+`\n"`),
			deployment("paused: true", "args: [--token=flag-"+n+", --password, next-"+n+"], env: [{name: SECRET_KEY_BASE, value: base-"+n+"}, {name: DB_PASSWORD, value: variable-"+n+"}, {name: OTHER, value: variable-"+n+"}]"),
		}
	}
	for name, s := range map[string]story{
		"change": {old: render("1"), new: render("2")},
		"add":    {new: render("2")},
		"prune":  {old: render("1"), next: "{syncPolicy: {automated: {allowEmpty: true}}}"},
	} {
		shown := everything(Foresee(s.input(t)), nil)
		for _, secret := range []string{"c2FtZQ", "plain-", "cGxhaW4t", "unnamed", "noted-", "key-", "login-", "inline-", "flag-", "variable-", "wrapped-", "nested-", "folded-", "of-several", "next-", "base-"} {
			if strings.Contains(shown, secret) {
				t.Errorf("%s shows %q:\n%s", name, secret, shown)
			}
		}
		for _, public := range []string{"level: debug", "port = 8", "word:", "DB_PASSWORD"} {
			if !strings.Contains(shown, public) {
				t.Errorf("%s hides %q:\n%s", name, public, shown)
			}
		}
	}
}

func TestASecretShowsAsChangedKeys(t *testing.T) {
	secret := func(data string) []string { return []string{manifest("v1", "Secret", "s", "", data)} }
	objects, _ := Foresee(story{old: secret("data: {same: YQ==, gone: YQ==, other: YQ==}"), new: secret("stringData: {same: a, other: b, come: c}")}.input(t)).Show(nil, nil, true)
	if got, want := fmt.Sprint(objects[0].Fields), "[data.come: (hidden, changed) (added) data.gone: (hidden) (removed) data.other: (hidden) -> (hidden, changed)]"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
	if after := objects[0].After; !strings.Contains(after, `same: "(hidden)"`) || !strings.Contains(after, `other: "(hidden, changed)"`) {
		t.Errorf("the new side is\n%s", after)
	}
}

// The chart puts one value into its objects in many forms. None may show, on either side, and the rest must.
func TestAVeilHidesEveryFormOfAValue(t *testing.T) {
	forms := func(value string) []string {
		return []string{value, strings.ToUpper(value), value[2:9], base64.StdEncoding.EncodeToString([]byte(value)), fmt.Sprintf("%x", sha256.Sum256([]byte(value))), fmt.Sprintf("%x", value)}
	}
	chart := func(spec map[string]any) []string {
		value, level := fieldpath.Keys("value").Text(spec), fieldpath.Keys("level").Text(spec)
		var data []string
		for i, form := range forms(value) {
			data = append(data, fmt.Sprintf(`k%d: %q, file%d: "level %s\nx %s"`, i, form, i, level, form))
		}
		return []string{
			configMap("c", strings.Join(data, ", ")+", "+value+": v"), configMap("of-"+value, "k: v"), configMap("cut-"+strings.ToUpper(value[2:9]), "k: v"),
			deployment("paused: true", fmt.Sprintf("image: 'web:%s', env: [{name: %s, value: v}]", value, value)),
		}
	}
	rapid.Check(t, func(r *rapid.T) {
		word := rapid.StringMatching(`q[a-z]{4}[0-9]z[a-z]{5}`)
		old, next := map[string]any{"value": word.Draw(r, "old"), "level": "info"}, map[string]any{"value": word.Draw(r, "new"), "level": "debug"}
		oldDouble, oldSecrets := secrecy.StandIn(old, secrecy.Sensitive{Paths: []fieldpath.Path{fieldpath.Keys("value")}})
		nextDouble, nextSecrets := secrecy.StandIn(next, secrecy.Sensitive{Paths: []fieldpath.Path{fieldpath.Keys("value")}})
		in := story{old: chart(old), new: chart(next)}.input(t)
		renders := []*Targets{render(t, chart(oldDouble)...), render(t, chart(nextDouble)...)}
		rendered := rapid.Bool().Draw(r, "stand-ins render")
		if !rendered {
			renders = []*Targets{nil, nil}
		}
		veil := NewVeil(in.Settings, append(oldSecrets, nextSecrets...), renders[0], renders[1])
		shown := everything(Foresee(in), veil) + told(Foresee(in), veil, false)
		for _, form := range append(forms(oldSecrets[0]), forms(nextSecrets[0])...) {
			if strings.Contains(shown, form) {
				r.Fatalf("%q shows:\n%s", form, shown)
			}
		}
		if (strings.Contains(shown, "level info") && strings.Contains(shown, "level debug")) != rendered {
			r.Fatalf("what does not depend on it shows only if the stand-ins render:\n%s", shown)
		}
	})
}

func TestAStandInForTheOldValueDoesNotVouchForTheNew(t *testing.T) {
	web := func(replicas string) string { return deployment("replicas: "+replicas, "image: a") }
	in := story{old: []string{web("2")}, new: []string{web("3")}}.input(t)
	veil := NewVeil(in.Settings, []string{"2", "3"}, render(t, web("3")), render(t, web("4")))
	if got, want := told(Foresee(in), veil, false), "change web; spec.replicas: (hidden) -> (hidden, changed)"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestSuspectsAreHiddenUnlessTheyNameSomething(t *testing.T) {
	encoded := base64.StdEncoding.EncodeToString([]byte("user:unmarked-value"))
	sync := Foresee(story{new: []string{configMap("frontend", "plain: unmarked-value, encoded: "+encoded+", host: frontend")}}.input(t))
	objects, _ := sync.Show(nil, []string{"unmarked-value", "frontend"}, true)
	if shown := objects[0].After; strings.Contains(shown, "unmarked") || strings.Contains(shown, encoded) || !strings.Contains(shown, "host: frontend") {
		t.Errorf("it shows\n%s", shown)
	}
}

func TestAPieceOfASuspectIsHidden(t *testing.T) {
	suspects := []string{"postgres://shop:tiger-lily9@db.example.com/orders", "sk4Fq81LmZp0Xw7Tb2Ne", "admin:marzipan"}
	for _, piece := range []string{"tiger-lily9", "sk4Fq81LmZ", "Xw7Tb2Ne", "marzipan", base64.StdEncoding.EncodeToString([]byte("tiger-lily9"))} {
		sync := Foresee(story{new: []string{
			configMap("settings", "cut: "+piece+", level: verbose"),
			manifest("v1", "Pod", "web", "", "spec: {containers: [{name: main, image: 'registry.example.com/web:2'}]}"),
		}}.input(t))
		objects, _ := sync.Show(nil, suspects, true)
		shown := fmt.Sprintf("%+v", objects)
		if strings.Contains(shown, piece) || !strings.Contains(shown, "level: verbose") || !strings.Contains(shown, "image: registry.example.com/web:2") {
			t.Errorf("with %s it shows\n%s", piece, shown)
		}
	}
}
