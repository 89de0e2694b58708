package credentials_test

import (
	"encoding/base64"
	"encoding/json"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	authorizationv1 "k8s.io/api/authorization/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/clientcmd"
	clientcmdapi "k8s.io/client-go/tools/clientcmd/api"

	"github.com/slipway-cd/slipway/test/harness"
	"github.com/slipway-cd/slipway/test/sandbox"
)

// adding runs `slipway cluster add` for a fleet's cluster, with the context "hub" for Argo CD's.
type adding struct {
	fleet
	// namespace is Argo CD's, and user the one that the cluster is added as.
	namespace string
	user      sandbox.User
	// hub is the address of Argo CD's cluster.
	hub string
}

// addingToIdle returns an Argo CD of the test's own, of which only the settings exist.
func (f fleet) addingToIdle(t *testing.T) adding {
	a := adding{f, f.env.Namespace(t, "idle"), f.remote.Admin, f.env.Host}
	f.env.Apply(t, a.namespace, "{apiVersion: v1, kind: ConfigMap, metadata: {name: argocd-cm}}")
	return a
}

func (a adding) start(t *testing.T, flags ...string) *harness.Command {
	t.Helper()
	path := filepath.Join(t.TempDir(), "kubeconfig")
	harness.Check(t, clientcmd.WriteToFile(clientcmdapi.Config{
		Clusters: map[string]*clientcmdapi.Cluster{
			"hub": {Server: a.hub, CertificateAuthorityData: a.env.CACert}, "edge": {Server: a.proxy.URL, CertificateAuthority: a.remote.CAFile()},
		},
		AuthInfos:      map[string]*clientcmdapi.AuthInfo{"hub": {Token: a.env.Admin.Token}, "edge": {Token: a.user.Token}},
		Contexts:       map[string]*clientcmdapi.Context{"hub": {Cluster: "hub", AuthInfo: "hub"}, a.name: {Cluster: "edge", AuthInfo: "edge"}},
		CurrentContext: "hub",
	}, path))
	return a.env.StartSlipway(t, append([]string{"cluster", "add", a.name, "--kubeconfig", path, "-n", a.namespace}, flags...)...)
}

// registration is the result of a run, with the token that Argo CD was given.
type registration struct {
	ServiceAccount struct{ Name string }
	Secret         struct{ Name, Outcome string }
	token          string
}

func (a adding) add(t *testing.T, flags ...string) (r registration) {
	t.Helper()
	result := a.start(t, append(flags, "--yes", "-o", "json")...).MustSucceed()
	harness.Check(t, json.Unmarshal([]byte(result.Stdout), &r))
	stored, err := base64.StdEncoding.DecodeString(harness.Field(a.env.Get(t, harness.Secrets, a.namespace, r.Secret.Name), "data", "config"))
	harness.Check(t, err)
	var config struct{ BearerToken string }
	harness.Check(t, json.Unmarshal(stored, &config))
	r.token = config.BearerToken
	assertHidden(t, "the output", result.Output, r.token)
	assertHidden(t, "the Secret", string(stored), a.user.Token, a.env.Admin.Token)
	return r
}

// awaitRights waits until the token may create Deployments in just the wanted ones of these namespaces.
func (a adding) awaitRights(t *testing.T, r registration, want map[string]bool) {
	t.Helper()
	client, err := kubernetes.NewForConfig(&rest.Config{Host: a.remote.Host, BearerToken: r.token, TLSClientConfig: rest.TLSClientConfig{CAData: a.remote.CACert}})
	harness.Check(t, err)
	for namespace, allowed := range want {
		harness.Eventually(t, fmt.Sprintf("the right to deploy to %s to be %t", namespace, allowed), func() bool {
			review, err := client.AuthorizationV1().SelfSubjectAccessReviews().Create(t.Context(), &authorizationv1.SelfSubjectAccessReview{
				Spec: authorizationv1.SelfSubjectAccessReviewSpec{ResourceAttributes: &authorizationv1.ResourceAttributes{Namespace: namespace, Verb: "create", Group: "apps", Resource: "deployments"}},
			}, metav1.CreateOptions{})
			harness.Check(t, err)
			return review.Status.Allowed == allowed
		})
	}
}

func isWrite(r sandbox.Request) bool {
	return slices.Contains([]string{"create", "update", "patch", "delete"}, r.Verb) && !strings.Contains(r.URI, "dryRun")
}

func (a adding) assertUntouched(t *testing.T) {
	t.Helper()
	if i := slices.IndexFunc(a.proxy.Requests(), isWrite); i >= 0 {
		t.Fatalf("the cluster was written to: %+v", a.proxy.Requests()[i])
	}
}

func addsAndDeploys(t *testing.T, f fleet) {
	a, label := adding{f, argocd, f.remote.Admin, f.env.Host}, "--label=fleet="+f.name
	harness.Says(t, a.start(t, "--dry-run").MustSucceed(), "+ ClusterRoleBinding argocd-manager-", "EVERYTHING in the whole cluster", "nothing was changed")
	a.start(t).MustFail("Pass --yes")
	a.assertUntouched(t)

	// The second cluster would refuse each of these.
	viewer := f.env.User(t)
	f.env.Grant(t, viewer, "", rbacv1.PolicyRule{APIGroups: []string{"*"}, Resources: []string{"*"}, Verbs: []string{"*"}})
	r := a.add(t, label, "--context", "hub", "--server", f.env.Host, "--token", f.env.Admin.Token, "--as", viewer.Name)
	f.generate(t)
	if !f.deployed(t) || f.env.Find(t, harness.ConfigMaps, f.name, "web") != nil {
		t.Fatal("the application was not deployed to the second cluster alone")
	}
	harness.Says(t, a.start(t, label).MustSucceed(), "There is nothing to change")
	a.start(t, "--yes", "--replace").MustFail("would delete these applications and their workloads: argocd/" + f.name + "-web")
	a.start(t, "--yes", label, "--name", "renamed").MustFail("would delete these applications")

	ws := f.env.Terraform(t, fmt.Sprintf(`
data "slipway_application" "web" { name = "%s-web" }
output "resources" { value = data.slipway_application.web.resources }`, f.name))
	ws.Apply()
	harness.Equal(t, "the resources", ws.Output("resources"), `[{"group":"","health":"","kind":"ConfigMap","name":"web","namespace":"`+f.name+`","sync":"Synced"}]`)

	down := f.env.StartSlipway(t, "down", "--yes", "appset/"+f.name, "secret/"+r.Secret.Name).MustSucceed()
	harness.Says(t, down, "stays valid")
	if f.deployed(t) {
		t.Error("the workload outlasted its set")
	}
	_, revoke, _ := strings.Cut(down.Stderr, "\nkubectl ")
	revoke, _, _ = strings.Cut(revoke, "\n")
	harness.Says(t, f.remote.Shell(t, "kubectl "+revoke).MustSucceed(), `serviceaccount "`+r.ServiceAccount.Name+`" deleted`, `clusterrolebinding.rbac.authorization.k8s.io "`+r.ServiceAccount.Name)
}

func addsAnAccountForEachArgoCD(t *testing.T, f fleet) {
	a, other := f.addingToIdle(t), f.addingToIdle(t)
	shop, web := f.remote.Namespace(t, "shop"), f.remote.Namespace(t, "web")
	theirs, first := other.add(t), a.add(t, "--name", "edge")
	a.awaitRights(t, first, map[string]bool{"default": true})
	a.awaitRights(t, a.add(t, "--namespaces", shop+","+web), map[string]bool{"default": false, shop: true, web: true})
	moved := a.add(t, "--namespaces", shop, "--name", "edge", "--address", f.remote.Host)
	a.awaitRights(t, moved, map[string]bool{shop: true, web: false})
	harness.Equal(t, "the Secret at a new address", moved.Secret.Name, first.Secret.Name)
	other.awaitRights(t, theirs, map[string]bool{"default": true, web: true})

	t.Log("a forgotten flag removes nothing")
	limited := []string{"--name", "edge", "--address", f.remote.Host, "--namespaces", shop}
	a.add(t, append(limited, "--project", "shop", "--label", "stage=edge", "--annotation", "path=edge")...)
	a.start(t, "--yes", "--name", "edge").MustFail("the address "+f.remote.Host, "the namespaces "+shop, "the project shop", "the label stage", "the annotation path", "--replace")
	a.add(t, append(limited, "--replace")...)
	harness.Equal(t, "the same again", a.add(t, limited...).Secret.Outcome, "unchanged")

	a.start(t, "--yes", "--name", "edge", "--address", f.remote.Host, "--service-account", theirs.ServiceAccount.Name).MustFail("was made for one registration")
	f.remote.Apply(t, web, "{apiVersion: v1, kind: ServiceAccount, metadata: {name: own}}")
	a.awaitRights(t, a.add(t, "--address", f.remote.Host, "--service-account", "own", "--system-namespace", web, "--replace"), map[string]bool{shop: false, web: false})
	a.start(t, "--yes", "--address", f.remote.Host).MustFail("would remove: the use of an existing service account")
	if _, err := f.remote.Kube.CoreV1().ServiceAccounts("kube-system").Get(t.Context(), first.ServiceAccount.Name, metav1.GetOptions{}); err == nil {
		t.Error("the account that is no longer used is still there")
	}

	harness.Check(t, f.remote.Kube.CoreV1().ServiceAccounts("kube-system").Delete(t.Context(), theirs.ServiceAccount.Name, metav1.DeleteOptions{}))
	renewed := other.add(t)
	if other.awaitRights(t, renewed, map[string]bool{"default": true}); renewed.token == theirs.token {
		t.Error("a new account has the old token")
	}
}

func addsAsANamespacesAdministrator(t *testing.T, f fleet) {
	a := f.addingToIdle(t)
	a.user = f.remote.User(t)
	shop, web := f.remote.Namespace(t, "shop"), f.remote.Namespace(t, "web")
	for _, namespace := range []string{shop, web} {
		f.remote.Grant(t, a.user, namespace, rbacv1.PolicyRule{APIGroups: []string{"*"}, Resources: []string{"*"}, Verbs: []string{"*"}})
	}
	a.start(t, "--yes", "--system-namespace", shop).MustFail("in the cluster to add", "clusterroles")
	a.assertUntouched(t)
	a.awaitRights(t, a.add(t, "--system-namespace", shop, "--namespaces", shop+","+web), map[string]bool{shop: true, web: true})
	a.awaitRights(t, a.add(t, "--system-namespace", shop, "--namespaces", shop), map[string]bool{shop: true, web: false})
}

func refusesBeforeGranting(t *testing.T, f fleet) {
	a := f.addingToIdle(t)
	a.start(t, "--yes", "-n", "default").MustFail("there is no Argo CD in the namespace default")
	a.start(t, "--yes", "--namespaces", "").MustFail("not a valid namespace")
	a.start(t, "--yes", "--namespaces", "absent").MustFail("there is no namespace absent")
	a.start(t, "--yes", "--service-account", "absent").MustFail("ServiceAccount kube-system/absent does not exist")
	a.start(t, "--yes", "--name", "in-cluster").MustFail("the name is in use", "--name")
	reader := f.env.User(t)
	f.env.Grant(t, reader, "", rbacv1.PolicyRule{APIGroups: []string{"*"}, Resources: []string{"*"}, Verbs: []string{"get", "list"}})
	a.start(t, "--yes", "--token", reader.Token).MustFail("the right to create secrets")
	f.env.Apply(t, a.namespace, fmt.Sprintf(`
apiVersion: v1
kind: Secret
metadata: {name: theirs, labels: {argocd.argoproj.io/secret-type: cluster}}
stringData: {name: theirs, server: %q, shard: "2", config: '{"awsAuthConfig":{"clusterName":"edge"}}'}`, f.proxy.URL))
	a.start(t, "--yes").MustFail("Slipway does not manage it", "--adopt")
	a.assertUntouched(t)

	harness.Equal(t, "the adopted Secret", a.add(t, "--adopt", "--owner", "platform").Secret.Name, "theirs")
	harness.Equal(t, "its shard, in base64", harness.Field(f.env.Get(t, harness.Secrets, a.namespace, "theirs"), "data", "shard"), "Mg==")
	a.start(t, "--yes").MustFail(`owner "platform"`)

	t.Log("another cluster does not get the name")
	a.remote, a.proxy, a.user = f.env, f.env.Proxy(t), f.env.Admin
	a.start(t, "--yes", "--name", "theirs", "--owner", "platform").MustFail("the name is in use")
	a.assertUntouched(t)
}

func addsAfterAnyFailure(t *testing.T, f fleet) {
	a, hub := f.addingToIdle(t), f.env.Proxy(t)
	a.hub = hub.URL
	shop := f.remote.Namespace(t, "shop")
	// Each run gets one write further than the last.
	var writes atomic.Int32
	hook := func(r sandbox.Request) sandbox.Fault {
		if isWrite(r) && writes.Add(1) > 1 {
			return sandbox.Fault{Status: http.StatusBadRequest, Message: "not now"}
		}
		return sandbox.Fault{}
	}
	hub.SetHook(hook)
	f.proxy.SetHook(hook)
	for _, flags := range [][]string{nil, {"--namespaces", shop}} {
		for range 4 {
			writes.Store(0)
			a.start(t, append(flags, "--yes")...).MustFail("not now")
		}
		writes.Store(0)
		a.awaitRights(t, a.add(t, flags...), map[string]bool{"default": flags == nil, shop: true})
	}

	t.Log("a token that the address refuses is not registered")
	a = f.addingToIdle(t)
	f.proxy.SetHook(func(r sandbox.Request) (fault sandbox.Fault) {
		if strings.HasPrefix(r.URI, "/version") { // Only the trial of the token asks for this.
			fault.Status = http.StatusUnauthorized
		}
		return fault
	})
	a.start(t, "--yes").MustFail("refuses the token")
	harness.Says(t, a.start(t, "--dry-run").MustSucceed(), "+ Secret "+a.namespace+"/")
}

func addedClusterOutlastsPrune(t *testing.T, f fleet) {
	a := f.addingToIdle(t)
	owner := harness.Name("team")
	r := a.add(t, "--owner", owner)
	up := func(names ...string) {
		var manifests string
		for _, name := range names {
			manifests += fmt.Sprintf("---\n{apiVersion: v1, kind: Secret, metadata: {name: %s, labels: {argocd.argoproj.io/secret-type: repository}}, stringData: {url: %q}}\n", name, unusedURL())
		}
		path := filepath.Join(t.TempDir(), "manifests.yaml")
		harness.Check(t, os.WriteFile(path, []byte(manifests), 0o600))
		f.env.StartSlipway(t, "up", "--skip-install", "--prune", "--yes", "--owner", owner, "-n", a.namespace, path).MustSucceed()
	}
	up("kept", "dropped")
	up("kept")
	if f.env.Find(t, harness.Secrets, a.namespace, "dropped") != nil || f.env.Find(t, harness.Secrets, a.namespace, r.Secret.Name) == nil {
		t.Error("the prune did not remove just the repository")
	}

	export := f.env.StartSlipway(t, "export", "-n", a.namespace).MustSucceed()
	harness.Says(t, export, `resource "slipway_cluster"`, "bearer_token_wo")
	assertHidden(t, "the export", export.Output, r.token)
}
