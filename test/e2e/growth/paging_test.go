package growth_test

import (
	"fmt"
	"net/http"
	"strings"
	"sync/atomic"
	"testing"

	"golang.org/x/sync/errgroup"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	corev1 "k8s.io/client-go/kubernetes/typed/core/v1"

	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/test/harness"
	"github.com/slipway-cd/slipway/test/sandbox"
)

func TestListsArePagedAndOutliveTheirTokens(t *testing.T) {
	t.Parallel()
	const count = 1100
	env, ctx := harness.Shared(t), t.Context()
	namespace := env.Namespace(t, "many")
	var group errgroup.Group
	group.SetLimit(16)
	for i := range count {
		group.Go(func() error {
			_, err := env.Dynamic.Resource(harness.Secrets).Namespace(namespace).Create(ctx, kube.Secret.Key(namespace, fmt.Sprint("s", i)).New(), metav1.CreateOptions{})
			return err
		})
	}
	harness.Check(t, group.Wait())

	for name, list := range map[string]func(*kube.Client) (int, error){
		"List": func(c *kube.Client) (int, error) {
			objects, err := c.List(ctx, kube.Secret, namespace, "")
			return len(objects), err
		},
		"Skim": func(c *kube.Client) (int, error) {
			objects, err := c.Skim(ctx, kube.Secret, namespace, func(*kube.Object) {})
			return len(objects), err
		},
		"Heads": func(c *kube.Client) (int, error) {
			heads, err := c.Heads(ctx, kube.Secret, namespace, "")
			return len(heads), err
		},
		"Watch": func(c *kube.Client) (int, error) {
			view, err := c.Watch(ctx, kube.Secret, namespace)
			if err != nil {
				return 0, err
			}
			return len(view.List()), nil
		},
		"Helm's storage": func(c *kube.Client) (int, error) {
			secrets, err := kube.PagedSecrets(corev1.NewForConfigOrDie(c.Config()).Secrets(namespace)).List(ctx, metav1.ListOptions{})
			return len(secrets.Items), err
		},
	} {
		// Only a list whose every token expires may end up being read whole.
		for expiring, wantWhole := range map[int32]int32{0: 0, 1: 0, count: 1} {
			t.Run(fmt.Sprintf("%s with %d expiring", name, expiring), func(t *testing.T) {
				var continued, whole atomic.Int32
				proxy := env.Proxy(t)
				proxy.SetHook(func(r sandbox.Request) sandbox.Fault {
					if r.Verb == "list" && !strings.Contains(r.URI, "limit=") {
						whole.Add(1)
					}
					if strings.Contains(r.URI, "continue=") && continued.Add(1) <= expiring {
						return sandbox.Fault{Status: http.StatusGone}
					}
					return sandbox.Fault{}
				})
				config, err := kube.Settings{ConfigPaths: []string{proxy.Kubeconfig}}.RESTConfig()
				harness.Check(t, err)
				client, err := kube.New(config)
				harness.Check(t, err)
				defer client.Close()
				listed, err := list(client)
				harness.Check(t, err)
				harness.Equal(t, "objects", listed, count)
				harness.Equal(t, "lists without a limit", whole.Load(), wantWhole)
			})
		}
	}
}

func TestExportPagesEveryList(t *testing.T) {
	t.Parallel()
	env := harness.Shared(t)
	var manifests strings.Builder
	for i := range 520 {
		manifests.WriteString(project(fmt.Sprint("p", i)))
	}
	env.Apply(t, harness.ArgoCDNamespace, manifests.String())
	var expired atomic.Bool
	proxy := env.Proxy(t)
	proxy.SetHook(func(r sandbox.Request) sandbox.Fault {
		if r.Verb == "list" && !strings.Contains(r.URI, "limit=") {
			t.Errorf("%s is not paged", r.URI)
		}
		if r.Resource == "appprojects" && strings.Contains(r.URI, "continue=") && !expired.Swap(true) {
			return sandbox.Fault{Status: http.StatusGone}
		}
		return sandbox.Fault{}
	})
	result := env.StartSlipway(t, "export", "--kubeconfig", proxy.Kubeconfig).MustSucceed()
	harness.Equal(t, "projects", strings.Count(result.Stdout, `resource "slipway_project"`), 520)
	harness.Equal(t, "a token expired", expired.Load(), true)
}
