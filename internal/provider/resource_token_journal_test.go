package provider

import (
	"strings"
	"testing"
)

func TestOnlyAnApplyThatPlansEverythingItselfHasSeenAllOfState(t *testing.T) {
	for line, want := range map[string]bool{
		"terraform apply": true,
		"tofu -chdir=infra apply -auto-approve -var a=b": true,
		"terraform apply -refresh=false":                 true,
		"terraform apply -auto-approve tfplan":           false,
		"terraform apply apply":                          false,
		"terraform apply -target a.b -auto-approve":      false,
		"--target=a.b terraform apply":                   false,
		"tofu apply -exclude-file=list":                  false,
		"terraform apply -state=other.tfstate":           false,
		"terraform test":                                 false,
		"":                                               false,
	} {
		if got := plansWhole(strings.Fields(line)); got != want {
			t.Errorf("%q: got %t", line, got)
		}
	}
}
