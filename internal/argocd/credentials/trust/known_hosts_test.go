package trust

import "testing"

func TestOnlyLinesThatNameTheHostAloneAreItsOwn(t *testing.T) {
	const others = "# a.example.com t comment\na.example.com,b.example.com t shared\n@revoked a.example.com t old\n[a.example.com]:2222 t port\n"
	data := map[string]string{knownHostsKey: "a.example.com\tt  two a comment\r\n" + others + "a.example.com t one"}
	if got := getKeys(data, "a.example.com"); got != "t one\nt two" {
		t.Errorf("the host's keys are %q", got)
	}
	setKeys(data, "a.example.com", "t new")
	if got := data[knownHostsKey]; got != others+"a.example.com t new\n" {
		t.Errorf("after a write the file is %q", got)
	}
	setKeys(data, "a.example.com", "")
	if got := data[knownHostsKey]; got != others {
		t.Errorf("after a removal the file is %q", got)
	}
}

func TestHostsAndKeysCannotAddLinesOfTheirOwn(t *testing.T) {
	for host, valid := range map[string]bool{
		"git.example.com": true, "[10.0.0.1]:2222": true, "*.example.com": true, "fd00::1": true,
		"a:2222": false, "[a]:22": false, "a,b": false, "a b": false, "a\n": false, "@revoked": false, "#a": false, "": false,
	} {
		if err := checkSSHHost(host); (err == nil) != valid {
			t.Errorf("host %q: got %v", host, err)
		}
	}
	const key = "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA"
	for text, valid := range map[string]bool{key: true, key + " a comment\n": true, "host " + key: false, key + "\n" + key: false, "ssh-rsa AAAA": false, "": false} {
		if err := CheckKey(text); (err == nil) != valid {
			t.Errorf("key %q: got %v", text, err)
		}
	}
}
