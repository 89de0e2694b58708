package credentials

import (
	"context"
	"crypto/sha256"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/slipway-cd/slipway/internal/data/text"
	"github.com/slipway-cd/slipway/internal/kube"
)

// stored is a live Secret with the fields that could be read from it.
type stored struct {
	secret *kube.Object
	values Values
}

func (k *Kind) list(ctx context.Context, client *kube.Client, namespace string) ([]stored, error) {
	secrets, err := client.List(ctx, kube.Secret, namespace, k.selector())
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

// Find returns the Secret that Argo CD would use for the address and project in values, or nil.
// It looks in the namespace likely first, and then in all others if the user may.
func (k *Kind) Find(ctx context.Context, client *kube.Client, likely string, values Values) (*kube.Object, error) {
	all, err := k.list(ctx, client, likely)
	found := k.serving(all, values)
	if err == nil && len(found) == 0 {
		if all, err = k.list(ctx, client, ""); kube.HasFault(err, kube.Forbidden) {
			return nil, nil
		}
		found = k.serving(all, values)
	}
	if err != nil || len(found) == 0 {
		return nil, err
	}
	if len(found) == 1 {
		return found[0].secret, nil
	}
	ids := make([]string, len(found))
	for i, s := range found {
		ids[i] = kube.Secret.KeyOf(s.secret).ID()
	}
	return nil, fmt.Errorf("several Secrets serve %s: %s. Import one of them by that ID instead", WithoutPassword(values.text(k.Address)), text.List(ids, 10))
}

// serving returns those of the Secrets that are for the address and project in values.
func (k *Kind) serving(all []stored, values Values) []stored {
	return slices.DeleteFunc(slices.Clone(all), func(s stored) bool { return !k.competes(s.values, values) })
}

// chooseName names the Secret for values that come without a name. If a Secret already serves their
// address, it is that one's, so that the write is subject to its claim and registers nothing twice.
// Otherwise it is a free name that every run would choose.
func (k *Kind) chooseName(all []stored, values Values) string {
	if found := k.serving(all, values); len(found) > 0 {
		return found[0].secret.GetName()
	}
	// A Secret keeps its name when its URL changes, so the first choice can be in use.
	base := k.derivedName(values)
	name := base
	for n := 2; slices.ContainsFunc(all, func(s stored) bool { return s.secret.GetName() == name }); n++ {
		name = fmt.Sprintf("%s-%d", base, n)
	}
	return name
}

var nameWords = regexp.MustCompile(`[a-z0-9]{1,30}`)

// derivedName is the last words of the URL, and a digest that tells similar URLs apart.
func (k *Kind) derivedName(values Values) string {
	address := k.address(values)
	words := nameWords.FindAllString(address, -1)
	sum := sha256.Sum256([]byte(address + "\n" + values.text(argProject)))
	return strings.Join(slices.Concat([]string{k.label(values)}, words[max(0, len(words)-2):], []string{fmt.Sprintf("%x", sum[:4])}), "-")
}
