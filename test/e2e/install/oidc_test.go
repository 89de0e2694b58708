package install_test

import (
	"encoding/base64"
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"sync"
	"testing"

	rbacv1 "k8s.io/api/rbac/v1"
	"k8s.io/client-go/tools/clientcmd"
	clientcmdapi "k8s.io/client-go/tools/clientcmd/api"

	"github.com/slipway-cd/slipway/test/harness"
)

// An issuer accepts each of its refresh tokens once. Its ID token is a service account's, which the API server trusts.
type issuer struct {
	idToken    string
	kubeconfig string

	mu        sync.Mutex
	refreshes int
	// stall, unless nil, is closed by the next refresh, which gets no answer.
	stall chan struct{}
}

// refreshMark is part of every refresh token, and of the client's secret.
const refreshMark = "hunter2"

func (i *issuer) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Content-Type", "application/json")
	answer := map[string]string{"token_endpoint": "http://" + r.Host + "/token"}
	i.mu.Lock()
	defer i.mu.Unlock()
	switch given := r.PostFormValue("refresh_token"); {
	case r.URL.Path != "/token":
	case i.stall != nil:
		close(i.stall)
		<-r.Context().Done()
	case given == fmt.Sprint(refreshMark, "-", i.refreshes):
		i.refreshes++
		answer = map[string]string{"access_token": "unused", "id_token": i.idToken, "refresh_token": fmt.Sprint(refreshMark, "-", i.refreshes)}
	default:
		w.WriteHeader(http.StatusBadRequest)
		answer = map[string]string{"error": "invalid_grant", "error_description": "Invalid refresh token: " + given}
	}
	_ = json.NewEncoder(w).Encode(answer)
}

// newIssuer starts an issuer, and writes a kubeconfig whose ID token has expired.
func newIssuer(t *testing.T, env *harness.Env) *issuer {
	user, all := env.User(t), []string{"*"}
	env.Grant(t, user, "", rbacv1.PolicyRule{APIGroups: all, Resources: all, Verbs: all})
	i := &issuer{idToken: user.Token, kubeconfig: filepath.Join(t.TempDir(), "config")}
	server := httptest.NewServer(i)
	t.Cleanup(server.Close)
	config, err := clientcmd.LoadFromFile(user.Kubeconfig)
	harness.Check(t, err)
	config.AuthInfos["sandbox"] = &clientcmdapi.AuthInfo{AuthProvider: &clientcmdapi.AuthProviderConfig{Name: "oidc", Config: map[string]string{
		"idp-issuer-url": server.URL, "client-id": "kubernetes", "client-secret": refreshMark, "refresh-token": refreshMark + "-0",
		"id-token": "e30." + base64.RawURLEncoding.EncodeToString([]byte(`{"exp":1}`)) + ".e30",
	}}}
	harness.Check(t, clientcmd.WriteToFile(*config, i.kubeconfig))
	return i
}

// want checks how often the login was refreshed, and which refresh token the kubeconfig holds.
func (i *issuer) want(t *testing.T, refreshes, stored int) {
	t.Helper()
	config, err := clientcmd.LoadFromFile(i.kubeconfig)
	harness.Check(t, err)
	login := config.AuthInfos["sandbox"].AuthProvider.Config
	harness.Equal(t, "the stored refresh token", login["refresh-token"], fmt.Sprint(refreshMark, "-", stored))
	harness.Equal(t, "the new ID token is stored", login["id-token"] == i.idToken, stored > 0)
	i.mu.Lock()
	defer i.mu.Unlock()
	harness.Equal(t, "refreshes", i.refreshes, refreshes)
}

func TestTheProviderRefreshesAnOIDCLogin(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	login := newIssuer(t, s.env)
	s.UseKubeconfig(login.kubeconfig)
	s.Setenv("TF_LOG_PROVIDER", "trace")
	s.configure("")
	harness.Omits(t, s.Apply(), refreshMark, login.idToken)
	s.wantReady()
	s.AssertEmptyPlan()
	login.want(t, 1, 1)

	spent := newIssuer(t, s.env)
	spent.mu.Lock()
	spent.refreshes = 7
	spent.mu.Unlock()
	s.UseKubeconfig(spent.kubeconfig)
	harness.Omits(t, s.PlanFails("cannot refresh the OIDC login", "invalid_grant", "Log in again"), refreshMark)
}

func TestTheCommandRefreshesAnOIDCLogin(t *testing.T) {
	t.Parallel()
	env := harness.Shared(t)
	// A cluster without Argo CD gives this answer only to someone who is logged in.
	const loggedIn = "Install Argo CD first"
	status := func(t *testing.T, login *issuer) *harness.Command {
		return env.StartSlipway(t, "status", "--kubeconfig", login.kubeconfig)
	}
	t.Run("in a file", func(t *testing.T) {
		login := newIssuer(t, env)
		status(t, login).MustFail(loggedIn)
		status(t, login).MustFail(loggedIn)
		login.want(t, 1, 1)
	})
	t.Run("in a file that cannot be written", func(t *testing.T) {
		login := newIssuer(t, env)
		// kubectl's lock holds for root too, as a file's mode does not.
		harness.Check(t, os.WriteFile(login.kubeconfig+".lock", nil, 0o600))
		status(t, login).MustFail(loggedIn)
		login.want(t, 1, 0)
		harness.Omits(t, status(t, login).MustFail("cannot refresh the OIDC login", "invalid_grant"), refreshMark)
	})
	t.Run("in a pipe", func(t *testing.T) {
		login := newIssuer(t, env)
		env.Shell(t, "/bin/cat "+login.kubeconfig+" | slipway status --kubeconfig /dev/stdin").MustFail(loggedIn)
		login.want(t, 1, 0)
	})
	t.Run("from an issuer that hangs", func(t *testing.T) {
		login, asked := newIssuer(t, env), make(chan struct{})
		login.mu.Lock()
		login.stall = asked
		login.mu.Unlock()
		command := status(t, login)
		harness.Eventually(t, "the refresh", func() bool {
			select {
			case <-asked:
				return true
			default:
				return !command.Running()
			}
		})
		harness.Says(t, command.Interrupt(), "interrupted")
	})
}
