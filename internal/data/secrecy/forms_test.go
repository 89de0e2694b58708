package secrecy

import (
	"strings"
	"testing"
	"text/template"

	"github.com/Masterminds/sprig/v3"
	"pgregory.net/rapid"
)

func TestFormsCoverWhatAChartMakesOfAValue(t *testing.T) {
	for _, pipeline := range []string{
		".Line", ".Line | upper", ".Line | lower", ".Line | toJson", ".Line | urlquery", ".Line | b64enc", ".Line | b32enc",
		`.Line | printf "%x"`, ".Secret | sha1sum", ".Secret | sha256sum", ".Secret | sha512sum",
	} {
		t.Run(pipeline, func(t *testing.T) {
			chart := template.Must(template.New("").Funcs(sprig.TxtFuncMap()).Parse("{{ " + pipeline + " }}"))
			rapid.Check(t, func(t *rapid.T) {
				secret, around := rapid.StringMatching(`[!-~]{9,30}`).Draw(t, "secret"), rapid.StringMatching(`[ -~]{0,7}`)
				line := around.Draw(t, "before") + secret + around.Draw(t, "after")
				var rendered strings.Builder
				if err := chart.Execute(&rendered, struct{ Secret, Line string }{secret, line}); err != nil {
					t.Fatal(err)
				}
				if !FormsOf([]string{secret}).In(rendered.String()) {
					t.Fatalf("%q is not recognised", &rendered)
				}
			})
		})
	}
}

func TestFormsLeaveWhatTurnsUpByChance(t *testing.T) {
	if forms := FormsOf([]string{"", "web", "true", "a\nb"}); forms.In("web: true, a b d2Vi") {
		t.Errorf("short text is among %q", forms)
	}
}
