package validate

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"

	"github.com/slipway-cd/slipway/internal/data/fieldpath"
	"github.com/slipway-cd/slipway/internal/data/manifest"
)

const application = `apiVersion: argoproj.io/v1alpha1
kind: Application
metadata:
  name: web
  annotations: {note: "größe/🚀"}
spec:
  project: shop
  source:
    repoURL: https://git.example.com/shop.git
    path: web
    helm:
      values: |
        a: 1
        b: 2
  destination:
    name: in-cluster
    namespace: web
`

const secret = `apiVersion: v1
kind: Secret
metadata:
  name: repo
  labels:
    argocd.argoproj.io/secret-type: repository
stringData:
  url: https://git.example.com/shop.git
  password: hunter2
`

const clean = application + "---\n" + secret

const fromKubectl = `apiVersion: v1
items:
- apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata:
    annotations:
      kubectl.kubernetes.io/last-applied-configuration: '{}'
      note: "größe/\U0001F680"
      slipway-cd.io/claim: abc
    creationTimestamp: "2026-01-02T03:04:05Z"
    generation: 7
    managedFields: [{manager: kubectl, fieldsV1: {"f:spec": {.: {}}}}]
    name: web
    namespace: argocd
    resourceVersion: "12"
    uid: 8d2f
  operation: {sync: {}}
  spec:
    destination: {name: in-cluster, namespace: web}
    project: shop
    source: {helm: {values: "a: 1\nb: 2\n"}, path: web, repoURL: "https://git.example.com/shop.git"}
  status: {health: {status: Healthy}}
- apiVersion: v1
  data:
    password: aHVudGVyMg==
    url: aHR0cHM6Ly9naXQuZXhhbXBsZS5jb20vc2hvcC5naXQ=
  kind: Secret
  metadata:
    creationTimestamp: null
    labels: {argocd.argoproj.io/secret-type: repository}
    name: repo
  type: Opaque
kind: List
metadata: {resourceVersion: ""}
`

func readStdin(text string) (Set, []Finding) {
	return readObjects([]string{manifest.Stdin}, strings.NewReader(text), "argocd")
}

func contents(set Set) (out []any) {
	for _, o := range set.Objects {
		out = append(out, o.Content.Object)
	}
	return out
}

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func encoded(e encoding.Encoding, text string) string { return must(e.NewEncoder().String(text)) }

func TestFilesAsPeopleSaveThemGiveTheSameObjects(t *testing.T) {
	set, _ := readStdin(clean)
	want := contents(set)
	if len(want) != 2 || set.Objects[0].Key.String() != "Application argocd/web" || set.Objects[1].SecretData()["password"] != "hunter2" {
		t.Fatalf("the clean file gave %v", want)
	}
	asJSON := func(v any) string { return string(must(json.MarshalIndent(v, "", "\t"))) }
	crlf := strings.ReplaceAll(clean, "\n", "\r\n")
	for name, text := range map[string]string{
		"a byte order mark":      "\ufeff" + clean,
		"marked files joined":    "\ufeff" + application + "\ufeff---\n" + secret,
		"CRLF":                   crlf,
		"CR":                     strings.ReplaceAll(clean, "\n", "\r"),
		"no last newline":        strings.TrimSpace(clean),
		"UTF-16 from PowerShell": encoded(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), crlf),
		"UTF-16 big-endian":      encoded(unicode.UTF16(unicode.BigEndian, unicode.UseBOM), clean),
		"JSON from PowerShell":   encoded(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), strings.ReplaceAll(asJSON(want), "\n", "\r\n")),
		"empty documents":        "# head\n---\n---\n" + application + "...\n--- # none\n# at all\n---\n" + secret + "---\n",
		"anchors":                strings.NewReplacer("name: web", "name: &n web", "path: web", "path: *n", "namespace: web", "<<: {namespace: *n}").Replace(clean),
		"a JSON list":            asJSON(map[string]any{"apiVersion": "v1", "kind": "List", "items": want}),
		"a JSON array":           asJSON(want),
		"a JSON stream":          asJSON(want[0]) + asJSON(want[1]) + "\n",
		"JSON in ASCII":          strings.NewReplacer("🚀", `\ud83d\ude80`, "/", `\/`).Replace(asJSON(want)),
		"kubectl get -o yaml":    fromKubectl,
		"a list of one kind":     "apiVersion: argoproj.io/v1alpha1\nkind: ApplicationList\nitems:\n- " + strings.Join(strings.Split(application, "\n")[2:], "\n  ") + "\n---\n" + secret,
	} {
		set, findings := readStdin(text)
		if findings != nil || set.PassedOver != nil || !reflect.DeepEqual(contents(set), want) {
			t.Errorf("%s: got %v, %v", name, contents(set), findings)
		}
	}
}

// expect wants findings that start with the given texts, in order, and that hold no secret.
func expect(t *testing.T, name string, findings []Finding, want ...string) {
	t.Helper()
	if !slices.EqualFunc(findings, want, func(f Finding, want string) bool {
		return strings.HasPrefix(f.String(), want) && !strings.Contains(f.String(), "hunter2")
	}) {
		t.Errorf("%s:\n got %q\nwant %q", name, findings, want)
	}
}

func TestFaultsNameTheLine(t *testing.T) {
	for _, c := range [][3]string{
		{"    path: web\n", "    path: web\n    path: db\n", `11: duplicate key "path", first on line 10`},
		{"---\n", "", `18: duplicate key "apiVersion", first on line 1; remove one, or put ---`},
		{"    path: web", "\tpath: web", "10: indented with a tab"},
		{"  password", "\tpassword", "27: indented with a tab"},
		{secret, application, "22: Application argocd/web: metadata.name: the same object is also at <stdin>:4"},
		{"kind: Application", "kind: application", "2: kind: Argo CD's Application needs"},
		{"kind: Application", "kind: Ａｐｐｌｉｃａｔｉｏｎ", "2: kind: Argo CD's Application needs"},
		{clean, "# nothing\n", " warning: is empty"},
		{"kind: Application", "kind: ApplicatonSet", "2: kind: Argo CD's ApplicationSet needs"},
		{"argoproj.io/v1alpha1", "argoproj.io/v1", "1: apiVersion: Argo CD's Application needs apiVersion: argoproj.io/v1alpha1"},
		{"apiVersion: v1\n", "", "19: apiVersion: Argo CD's Secret needs apiVersion: v1"},
		{"kind: Application\n", "", "1: kind: required field is missing"},
		{"  name: web\n", "", "3: metadata.name: required field is missing"},
		{"  name: web\n", "  name: 7\n", "4: metadata.name: must be a string, not a number; put it in quotes"},
		{"  annotations", "  anotations", "5: Application argocd/web: metadata.anotations: unknown field"},
		{`"größe/🚀"`, "true", "5: Application argocd/web: metadata.annotations.note: must be a string, not a boolean"},
		{"---\n", "syncPolicy: {}\n---\n", "18: Application argocd/web: syncPolicy: unknown field; check its indentation"},
		{"\nspec:", "\nstatus:", "1: Application argocd/web: spec: required field is missing"},
		{"  password: hunter2", "data: {password: hunter2}", "27: Secret argocd/repo: data.password: is not base64"},
		{"hunter2", "[hunter2]", "27: Secret argocd/repo: stringData.password: must be a string, not a list"},
		{secret, "kind: List\nitems: {}", "20: items: must be a list"},
		{clean, encoded(unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM), clean), "1: is not UTF-8 text, or UTF-16 with a byte order mark"},
		{clean, encoded(utf32.UTF32(utf32.LittleEndian, utf32.UseBOM), clean), "1: is not UTF-8 text, or UTF-16 with a byte order mark"},
		{clean, "{\r\n\t\"a\\/\": 1,\r\n\r\n\t\"a/\": 2}", `4: duplicate key "a/", first on line 2`},
		{clean, `{"kind": "List", "items": []} {"kind": "List", "items": [`, "1: not valid YAML"},
		{secret, "password: hunter2", "19: not a Kubernetes object"},
		{secret, "a: " + strings.Repeat("[", 101) + strings.Repeat("]", 101), "19: nested deeper than"},
		{secret, strings.Repeat("#\n", 4<<20), " larger than the limit of 8 MiB"},
	} {
		_, findings := readStdin(strings.Replace(clean, c[0], c[1], 1))
		expect(t, c[2], findings, "<stdin>:"+c[2])
	}
}

func TestOtherKindsArePassedOver(t *testing.T) {
	set, findings := readStdin(`{apiVersion: app.k8s.io/v1beta1, kind: Application, metadata: {name: a}}
---
{apiVersion: argoproj.io/v1alpha1, kind: Rollout, metadata: {name: b}}
---
{apiVersion: v1, kind: Secret, metadata: {name: c}}`)
	want := []Other{
		{"<stdin>", 1, "app.k8s.io/v1beta1", "Application", "a"},
		{"<stdin>", 3, "argoproj.io/v1alpha1", "Rollout", "b"},
		{"<stdin>", 5, "v1", "Secret", "c"},
	}
	if findings != nil || set.Objects != nil || !slices.Equal(set.PassedOver, want) {
		t.Errorf("got %v, %v", set, findings)
	}
}

func TestLine(t *testing.T) {
	set, _ := readStdin(fromKubectl + "---\n" + strings.NewReplacer(
		"  name: web", "  name: db\n  labels: &l\n    name: in-cluster", "  destination:\n    name: in-cluster", "  destination:\n    <<: *l",
		"  project: shop", "  info:\n  - name: a\n  - name: b\n    value: c",
	).Replace(application))
	for _, c := range []struct {
		object int
		path   string
		want   int
	}{
		{0, "spec.project", 20}, {1, "data.url", 26}, {2, "spec.info[1].value", 47},
		{2, "spec.info[1].absent.too", 46}, {2, "spec.info[5]", 44}, {2, "spec.destination.name", 41},
	} {
		if got := set.Objects[c.object].Line(must(fieldpath.Parse(c.path))); got != c.want {
			t.Errorf("%s is on line %d, want %d", c.path, got, c.want)
		}
	}
}

// inFolder makes the test's working folder one that holds the given files.
func inFolder(t *testing.T, files map[string]string) {
	t.Chdir(t.TempDir())
	for name, text := range files {
		if err := os.MkdirAll(filepath.Dir(name), 0o750); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(name, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
}

func TestFolders(t *testing.T) {
	inFolder(t, map[string]string{
		"apps/b/web.YML": application, "apps/a.yaml": secret, "apps/values.json": `{"replicas": 1}`,
		"apps/README.md": "\t:", "apps/.git/x.yaml": "\t:", "apps/._a.yaml": "\x00", "docs/README.md": "",
	})
	if err := os.Symlink("..", "apps/b/loop"); err != nil {
		t.Fatal(err)
	}
	set, findings := readObjects([]string{"apps", "./apps/a.yaml", "docs", "absent.yaml"}, nil, "argocd")
	expect(t, "findings", findings, "docs: the folder holds no .yaml", "absent.yaml: cannot be read: no such file")
	if got := fmt.Sprint(set.Files, len(set.Objects), set.PassedOver); got != "[apps/a.yaml apps/b/web.YML apps/values.json] 2 [{apps/values.json 1   }]" {
		t.Errorf("got %s", got)
	}
}

func readValues(stdin string, files ...string) (map[string]any, []Finding) {
	result := Run(Request{ValuesFiles: files, Stdin: strings.NewReader(stdin)})
	return result.Values, result.Findings
}

func TestReadValues(t *testing.T) {
	inFolder(t, map[string]string{
		"wide.yaml": encoded(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), "a: {p: é, q: 1}\r\n"),
		"bad.yaml":  "a: 1\nb: *hunter2\n",
		"none.yaml": "",
	})
	got, findings := readValues("a: {q: 2}", "wide.yaml", manifest.Stdin)
	if want := (map[string]any{"a": map[string]any{"p": "é", "q": int64(2)}}); findings != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %v, %v", got, findings)
	}
	_, findings = readValues("", "wide.yaml", "none.yaml", manifest.Stdin)
	expect(t, "an empty pipe", findings, "<stdin>: is empty")
	got, findings = readValues("", "wide.yaml", "bad.yaml", ".")
	if expect(t, "faults", findings, "bad.yaml:2: an alias", ".: cannot be read: is a directory"); got != nil {
		t.Errorf("got values despite the faults: %v", got)
	}
}

func FuzzRead(f *testing.F) {
	for _, seed := range []string{clean, fromKubectl, project, "\xff\xfea\x00", `[{"kind":"List","items":[1]}]`, "a: &a [*a]"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		set, findings := readStdin(text)
		for _, finding := range append(findings, new(Request).checkObjects(set.Objects)...) {
			if finding.Message == "" || strings.ContainsAny(finding.String(), "\x00\x1b\r\n") {
				t.Errorf("unprintable finding %q", finding)
			}
		}
		if findings != nil || set.Objects == nil {
			return
		}
		again, findings := readStdin(string(must(json.Marshal(contents(set)))))
		if findings != nil || string(must(json.Marshal(contents(again)))) != string(must(json.Marshal(contents(set)))) {
			t.Errorf("%v read again is %v, %v", contents(set), contents(again), findings)
		}
	})
}

func TestWhereManifestsMayBeMissingIsReported(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, err := range []error{
		os.MkdirAll("apps/submodule", 0o700),
		os.WriteFile("apps/web.yaml", []byte(application), 0o600),
		os.WriteFile("apps/list.yaml", []byte("{apiVersion: v1, kind: List, items: []}"), 0o600),
		os.Symlink("../nowhere", "apps/team"),
	} {
		if err != nil {
			t.Fatal(err)
		}
	}
	set, findings := readObjects([]string{"apps"}, nil, "argocd")
	if got := fmt.Sprint(set.Blank, set.Files, findings); got != "[apps/list.yaml apps/submodule apps/team] [apps/list.yaml apps/web.yaml] []" {
		t.Errorf("the blanks, files and findings are %s", got)
	}
}

func TestAMisspeltOnDestroyMarkIsAFault(t *testing.T) {
	for key, faults := range map[string]int{
		"slipway-cd.io/on_destroy": 1, "slipway-cd.io/onDestroy": 1, "slipway.io/on-destroy": 1,
		"slipway-cd.io/on-destroy": 0, "slipway-cd.io/owner": 0, "example.com/on-destroy": 0,
	} {
		text := strings.Replace(application, "annotations: {", "annotations: {"+key+": keep, ", 1)
		if _, findings := readObjects([]string{manifest.Stdin}, strings.NewReader(text), "argocd"); len(findings) != faults {
			t.Errorf("%s: got %v, want %d faults", key, findings, faults)
		}
	}
}
