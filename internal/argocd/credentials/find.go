package credentials

import (
	"context"
	"crypto/sha256"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/slipway-cd/slipway/internal/kube"
)

// stored is a live Secret with the fields that could be read from it.
type stored struct {
	secret *kube.Object
	values Values
}

func (k *Kind) list(ctx context.Context, client *kube.Client, namespace string) ([]stored, error) {
	secrets, err := client.List(ctx, kube.Secret, namespace, k.Selector())
	all := make([]stored, len(secrets))
	for i, secret := range secrets {
		values, _ := k.Read(secret)
		all[i] = stored{secret, values}
	}
	return all, err
}

// others lists the Secrets of this kind beside the one with that key.
func (k *Kind) others(ctx context.Context, client *kube.Client, key kube.Key) ([]stored, error) {
	all, err := k.list(ctx, client, key.Namespace)
	return slices.DeleteFunc(all, func(s stored) bool { return s.secret.GetName() == key.Name }), err
}

// Find returns the Secrets that Argo CD would use for the address and project
// in values, in one namespace or, if that is empty, in all.
func (k *Kind) Find(ctx context.Context, client *kube.Client, namespace string, values Values) ([]*kube.Object, error) {
	all, err := k.list(ctx, client, namespace)
	var found []*kube.Object
	for _, s := range all {
		if k.rivals(s.values, values) {
			found = append(found, s.secret)
		}
	}
	return found, err
}

// ChooseName names the Secret for values that come without a name. It is the
// Secret that already serves their address, so that a write meets its claim
// instead of making a rival, or else a free name that every run would choose.
func (k *Kind) ChooseName(ctx context.Context, client *kube.Client, namespace string, values Values) (string, error) {
	all, err := k.list(ctx, client, namespace)
	if err != nil {
		return "", err
	}
	taken := map[string]bool{}
	for _, s := range all {
		if k.rivals(s.values, values) {
			return s.secret.GetName(), nil
		}
		taken[s.secret.GetName()] = true
	}
	// A Secret keeps its name when its URL changes, so the first choice can be in use.
	base := k.derivedName(values)
	name := base
	for n := 2; taken[name]; n++ {
		name = fmt.Sprintf("%s-%d", base, n)
	}
	return name, nil
}

var nameWords = regexp.MustCompile(`[a-z0-9]{1,30}`)

// derivedName is the last words of the URL, and a digest that tells like URLs apart.
func (k *Kind) derivedName(values Values) string {
	address := k.address(values)
	words := nameWords.FindAllString(address, -1)
	digest := sha256.Sum256([]byte(address + "\n" + values.text(argProject)))
	return strings.Join(slices.Concat([]string{k.label(values)}, words[max(0, len(words)-2):], []string{fmt.Sprintf("%x", digest[:4])}), "-")
}
