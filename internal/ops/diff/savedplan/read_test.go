package savedplan

import (
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"github.com/slipway-cd/slipway/internal/data/manifest"
)

func TestAPlanSavedOnWindowsReadsTheSame(t *testing.T) {
	plain := recorded(t)
	wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(strings.ReplaceAll(plain, "\n", "\r\n"))
	for _, text := range []string{wide, "\ufeff" + plain} {
		if got, want := outline(read(t, text)), outline(read(t, plain)); got != want {
			t.Errorf("the steps are%swant%s", got, want)
		}
	}
}

func TestWhatIsNotAPlanIsRefused(t *testing.T) {
	const whole = "slipway_application.whole"
	plain := recorded(t)
	for _, c := range []struct{ text, want string }{
		{" \n", "<stdin>: is empty"},
		{"PK\x03\x04\x14\x00hunter", "is the binary plan file"},
		{"\x00hunter", "is not UTF-8"},
		{"\nTerraform will perform the following actions: hunter", "<stdin>:2: is not JSON"},
		{"[command]/bin/terraform show -json tfplan\n" + plain, "<stdin>:1: is not JSON"},
		{`{"format_version":"1.2","planned_values":{}}` + "\n::debug::hunter", "<stdin>:2: goes on after its JSON"},
		{plain[:len(plain)/2], "ends in the middle"},
		{`{"@level":"info","@message":"hunter","type":"version","ui":"1.3"}` + "\n{}", "is the log"},
		{`{"format_version":"1.0","terraform_version":"1.15.5","values":{"root_module":{}}}`, "is a state"},
		{`{"version":4,"lineage":"hunter","resources":[]}`, "is a state"},
		{`{"format_version":"1.0"}`, "is not the JSON of a plan"},
		{`["hunter"]`, "is not the JSON of a plan"},
		{`null`, "is not the JSON of a plan"},
		{`{"format_version":"1.2","planned_values":{},"resource_changes":"hunter"}`, "is not the JSON of a plan"},
		{strings.Replace(plain, `"errored":false`, `"errored":true`, 1), "ended in an error"},
		{`{"format_version":"2.0","planned_values":{}}`, "Upgrade Slipway"},
		{edited(t, whole, `["create"]`, `["hunter"]`), "<stdin>: " + whole + ": it has an action"},
		{edited(t, whole, `"after_sensitive"`, `"filtered_out"`), whole + ": its change is not as Terraform writes it"},
		{edited(t, whole, `"name":"whole","namespace"`, `"name":"hunter8","namespace"`), "write the same Application"},
	} {
		_, err := Read(manifest.Stdin, strings.NewReader(c.text))
		if err == nil || !strings.Contains(err.Error(), c.want) || strings.Contains(err.Error(), "hunter") {
			t.Errorf("%.60q: the error is %v, want %q", c.text, err, c.want)
		}
	}
}
