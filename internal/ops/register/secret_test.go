package register

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"k8s.io/client-go/rest"
)

func TestTheAddressIsOneThatArgoCDCanUse(t *testing.T) {
	const hub, local = "https://hub.example.com", "https://127.0.0.1:6443"
	for name, c := range map[string]struct{ context, home, flag, want, note string }{
		"the context's":              {context: "https://edge.example.com/", home: hub, want: "https://edge.example.com"},
		"the flag's":                 {context: local, home: hub, flag: "https://10.0.0.8:6443/", want: "https://10.0.0.8:6443"},
		"loopback, Argo CD far away": {context: "https://localhost:6443", home: hub},
		"loopback for both":          {context: "https://[::1]:7443", home: local, want: "https://[::1]:7443", note: "an address of this machine"},
		"Argo CD's own, from afar":   {context: hub, home: hub, want: hub, note: "own cluster"},
		"Argo CD's own, from within": {context: hub, home: hub, flag: "https://kubernetes.default.svc/"},
		"no TLS":                     {context: "http://edge.example.com", home: hub},
		"no scheme":                  {context: local, home: hub, flag: "edge.example.com:6443"},
		"a login":                    {context: "https://me:hunter2@edge.example.com", home: hub},
	} {
		t.Run(name, func(t *testing.T) {
			p := &Plan{request: Request{Address: c.flag}}
			err := p.describe(&rest.Config{Host: c.context}, &rest.Config{Host: c.home})
			if _, refused := errors.AsType[*AddressError](err); refused != (c.want == "") || strings.Contains(fmt.Sprint(err), "hunter2") {
				t.Fatalf("the error is %v", err)
			}
			notes := strings.Join(p.Notes, "\n")
			if err == nil && (p.Server != c.want || !strings.Contains(notes, c.note) || (c.note == "") != (notes == "")) {
				t.Errorf("the address is %s with the notes %q, want %s and %q", p.Server, notes, c.want, c.note)
			}
		})
	}
}

func TestTheUsersCredentialsAreNotCopied(t *testing.T) {
	const mine = "the-users-own"
	target := &rest.Config{
		Host: "https://edge.example.com", BearerToken: mine, Username: mine, Password: mine,
		TLSClientConfig: rest.TLSClientConfig{CAData: []byte("authority"), ServerName: "api", CertData: []byte(mine), KeyData: []byte(mine)},
	}
	p := &Plan{}
	if err := p.describe(target, &rest.Config{Host: "https://hub.example.com"}); err != nil {
		t.Fatal(err)
	}
	if strings.Contains(fmt.Sprint(p.values), mine) || p.values["ca_data"].Text != "authority" || p.values["server_name"].Text != "api" {
		t.Errorf("the Secret would hold %v", p.values)
	}
}
