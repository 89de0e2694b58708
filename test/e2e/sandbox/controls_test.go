package sandbox_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/clientcmd"

	"github.com/slipway-cd/slipway/test/harness"
	"github.com/slipway-cd/slipway/test/sandbox"
)

func connect(t *testing.T, kubeconfig string, change func(*rest.Config)) kubernetes.Interface {
	t.Helper()
	config, err := clientcmd.BuildConfigFromFlags("", kubeconfig)
	harness.Check(t, err)
	if change != nil {
		change(config)
	}
	client, err := kubernetes.NewForConfig(config)
	harness.Check(t, err)
	return client
}

func TestUserHasOnlyGrantedRightsAndIsAudited(t *testing.T) {
	t.Parallel()
	env := harness.Shared(t)
	user, namespace := env.User(t), env.Namespace(t, "team")
	list := func(namespace string, change func(*rest.Config)) error {
		_, err := connect(t, user.Kubeconfig, change).CoreV1().ConfigMaps(namespace).List(t.Context(), metav1.ListOptions{})
		return err
	}
	env.Grant(t, user, namespace, rbacv1.PolicyRule{APIGroups: []string{""}, Resources: []string{"configmaps"}, Verbs: []string{"list"}})
	harness.Eventually(t, "the grant to count", func() bool { return list(namespace, nil) == nil })
	if err := list("default", nil); !apierrors.IsForbidden(err) {
		t.Errorf("in another namespace: %v, want Forbidden", err)
	}
	harness.Eventually(t, "the refusal in the audit log", func() bool {
		return env.Requests(t, sandbox.Request{User: user.Name, Namespace: "default"}).Counts()["list configmaps"] == 1
	})

	cert, key, err := env.ClientCertificate(user)
	harness.Check(t, err)
	harness.Check(t, list(namespace, func(c *rest.Config) { c.BearerToken, c.CertData, c.KeyData = "", cert, key }))

	token, err := env.ExpiringToken(user, 10*time.Second)
	harness.Check(t, err)
	expiring := func(c *rest.Config) { c.BearerToken = token }
	harness.Check(t, list(namespace, expiring))
	harness.Eventually(t, "the token to expire", func() bool { return apierrors.IsUnauthorized(list(namespace, expiring)) })
}

func TestProxyInjectsFaults(t *testing.T) {
	t.Parallel()
	env := harness.Shared(t)
	proxy, namespace := env.Proxy(t), env.Namespace(t, "faults")
	configMaps := connect(t, proxy.Kubeconfig, nil).CoreV1().ConfigMaps(namespace)

	for _, test := range []struct {
		name          string
		fault         sandbox.Fault
		fails, stored bool
	}{
		{"none", sandbox.Fault{}, false, true},
		{"status", sandbox.Fault{Status: http.StatusForbidden}, true, false},
		{"drop", sandbox.Fault{Drop: true}, true, false},
		{"lose-reply", sandbox.Fault{LoseReply: true}, true, true},
	} {
		proxy.SetHook(func(sandbox.Request) sandbox.Fault { return test.fault })
		_, err := configMaps.Create(t.Context(), &corev1.ConfigMap{ObjectMeta: metav1.ObjectMeta{Name: test.name}}, metav1.CreateOptions{})
		stored := env.Find(t, harness.ConfigMaps, namespace, test.name) != nil
		if (err != nil) != test.fails || stored != test.stored || apierrors.IsForbidden(err) != (test.fault.Status != 0) {
			t.Errorf("%s: error %v, stored %t", test.name, err, stored)
		}
	}
	if got := proxy.Requests().Counts()["create configmaps"]; got != 4 {
		t.Errorf("recorded %d creates, want 4", got)
	}

	proxy.SetHook(nil)
	watch, err := configMaps.Watch(t.Context(), metav1.ListOptions{})
	harness.Check(t, err)
	defer watch.Stop()
	if cut := proxy.CutWatches(); cut != 1 {
		t.Errorf("cut %d watches, want 1", cut)
	}
	harness.Eventually(t, "the watch to end", func() bool {
		select {
		case _, open := <-watch.ResultChan():
			return !open
		default:
			return false
		}
	})
}

func TestPodsMeetTheirFate(t *testing.T) {
	t.Parallel()
	env := harness.Shared(t)
	namespace := env.Namespace(t, "fates")
	for name, fate := range map[string]string{
		"released": sandbox.PodHold, "failed": sandbox.PodHold, "crashing": sandbox.PodCrashLoop, "pulling": sandbox.PodImagePullBackOff,
	} {
		env.Apply(t, namespace, fmt.Sprintf(`
apiVersion: batch/v1
kind: Job
metadata: {name: %s}
spec:
  backoffLimit: 0
  template:
    metadata:
      labels: {%s: %s}
    spec:
      restartPolicy: Never
      containers: [{name: main, image: registry.example.com/job:1}]
`, name, sandbox.PodKey, fate))
	}
	env.Apply(t, namespace, harness.Deployment("web", "registry.example.com/web:missing"))

	waitForPod := func(selector, want string) {
		t.Helper()
		harness.Eventually(t, selector+" to be "+want, func() bool {
			table, err := env.Kubectl(t.Context(), "", "get", "pods", "--namespace", namespace, "--selector", selector)
			harness.Check(t, err)
			return strings.Contains(table, want)
		})
	}
	waitForPod("app=web", "ImagePullBackOff")
	waitForPod("job-name=crashing", "CrashLoopBackOff")
	waitForPod("job-name=pulling", "ImagePullBackOff")
	waitForPod("job-name=released", "Running")
	waitForPod("job-name=failed", "Running")

	for _, change := range []struct{ job, fate, counter string }{
		{"released", sandbox.PodSucceed, "succeeded"}, {"pulling", sandbox.PodSucceed, "succeeded"}, {"failed", sandbox.PodFail, "failed"},
	} {
		harness.Check(t, env.SetPodFate(t.Context(), namespace, "job-name="+change.job, change.fate))
		harness.Eventually(t, "job "+change.job+" to have "+change.counter, func() bool {
			return harness.Field(env.Get(t, harness.Jobs, namespace, change.job), "status", change.counter) == "1"
		})
	}
}

func TestChartServersDemandTheirPassword(t *testing.T) {
	t.Parallel()
	env := harness.Shared(t)
	chart := env.Chart(t, "1.2.3")
	options := sandbox.ServerOptions{Username: "reader", Password: "open-sesame", TLS: true}
	for name, source := range map[string][]string{
		"repository": {"argo-cd", "--repo", env.ChartRepo(t, options, chart).URL},
		"registry":   {env.Registry(t, options, chart).URL + "/argo-cd"},
	} {
		args := append([]string{"show", "chart", "--version=1.2.3", "--ca-file", env.CAFile()}, source...)
		if _, err := env.Helm(t.Context(), args...); err == nil {
			t.Errorf("the %s served the chart without a password", name)
		}
		shown, err := env.Helm(t.Context(), append(args, "--username=reader", "--password=open-sesame")...)
		if err != nil || !strings.Contains(shown, "version: 1.2.3") {
			t.Errorf("the %s gave %q, %v", name, shown, err)
		}
	}
}

func TestChartVariableTakesAnArchiveADirectoryOrAURL(t *testing.T) {
	env := harness.Shared(t)
	chart, err := env.NewChart(t.Context(), map[string]string{"Chart.yaml": "{apiVersion: v2, name: other, version: 4.5.6}"})
	harness.Check(t, err)
	url := env.ChartRepo(t, sandbox.ServerOptions{}, chart).URL + "/other-4.5.6.tgz"
	for _, source := range []string{chart.Archive, chart.Dir, url} {
		t.Setenv("ARGOCD_CHART", source)
		if got := env.Chart(t, ""); got.Name != "other" || got.Version != "4.5.6" {
			t.Errorf("%s gave %+v", source, got)
		}
	}
}
