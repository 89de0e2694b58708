package sandbox

import (
	"context"
	"crypto/rand"
	"fmt"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/dynamic"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/rest"

	"github.com/slipway-cd/slipway/test/sandbox/tools"
)

const (
	mastersGroup = "system:masters"
	// sandboxUser is who the control plane and the sandbox's own clients are. The audit log leaves it out.
	sandboxUser = "sandbox"
)

// controllers are the ones that workloads, deletion and RBAC depend on. The rest would only use CPU; the node
// lifecycle controller would also evict every pod, since the node sends no heartbeat.
var controllers = []string{
	"deployment", "replicaset", "statefulset", "daemonset", "job", "cronjob", "ttl-after-finished",
	"garbagecollector", "namespace", "serviceaccount", "serviceaccount-token", "clusterrole-aggregation",
	"resourcequota", "pvc-protection", "pv-protection",
}

func (s *Sandbox) runTool(ctx context.Context, tool tools.Tool, ready func(context.Context) error, args ...string) error {
	path, err := tool.Path(ctx)
	if err != nil {
		return err
	}
	s.run(&service{key: serviceKey{component: Component(tool.Name)}, path: path, args: args, ready: ready})
	return nil
}

func (s *Sandbox) startAPIServer(ctx context.Context) error {
	var client, peer, secure port
	if err := s.reservePorts(&client, &peer, &secure); err != nil {
		return err
	}
	s.Host = "https://" + secure.addr()
	if err := s.writeCredentials(); err != nil {
		return err
	}
	etcdURL, peerURL := "http://"+client.addr(), "http://"+peer.addr()
	etcdReady := answers(etcdURL + "/health")
	err := s.runTool(ctx, tools.Etcd, etcdReady,
		"--data-dir="+s.path("etcd"), "--unsafe-no-fsync", "--log-level=warn",
		"--listen-client-urls="+etcdURL, "--advertise-client-urls="+etcdURL,
		"--listen-peer-urls="+peerURL, "--initial-advertise-peer-urls="+peerURL, "--initial-cluster=default="+peerURL,
		"--watch-progress-notify-interval=5s")
	if err != nil {
		return err
	}
	if err := s.waitForStart(ctx, "etcd", etcdReady); err != nil {
		return err
	}
	err = s.runTool(ctx, tools.APIServer, s.apiServerReady,
		"--etcd-servers="+etcdURL,
		"--bind-address="+loopback, "--advertise-address="+loopback, "--secure-port="+secure.String(),
		"--tls-cert-file="+s.path("pki", "server.crt"), "--tls-private-key-file="+s.path("pki", "server.key"),
		"--client-ca-file="+s.path("pki", "ca.crt"), "--token-auth-file="+s.path("pki", "tokens.csv"),
		"--authorization-mode=RBAC",
		"--service-account-issuer="+tokenIssuer,
		"--service-account-key-file="+s.path("pki", "ca.key"),
		"--service-account-signing-key-file="+s.path("pki", "ca.key"),
		// With cluster IPs on loopback, a webhook whose Service has nothing behind it is refused at once.
		"--service-cluster-ip-range=127.96.0.0/16", "--endpoint-reconciler-type=none",
		"--disable-admission-plugins=TaintNodesByCondition", "--allow-privileged",
		"--enable-priority-and-fairness=false", "--profiling=false",
		"--audit-policy-file="+s.path("audit-policy.yaml"), "--audit-log-path="+s.auditLog(), "--audit-log-maxsize=10000")
	if err != nil {
		return err
	}
	return s.waitForStart(ctx, "the API server", s.apiServerReady)
}

// writeCredentials writes what the API server authenticates with, and makes the clients that go with it.
func (s *Sandbox) writeCredentials() (err error) {
	s.Admin = User{Name: "admin", Token: rand.Text()}
	s.Config = &rest.Config{
		Host: s.Host, BearerToken: rand.Text(), TLSClientConfig: rest.TLSClientConfig{CAData: s.CACert},
		QPS: -1, WarningHandler: rest.NoWarnings{},
	}
	if s.Kube, err = kubernetes.NewForConfig(s.Config); err != nil {
		return err
	}
	if s.Dynamic, err = dynamic.NewForConfig(s.Config); err != nil {
		return err
	}
	if s.Admin.Kubeconfig, err = s.WriteKubeconfig(s.Host, s.Admin.Token, ""); err != nil {
		return err
	}
	const tokenLine = "%s,%[2]s,%[2]s," + mastersGroup + "\n"
	return WriteFiles(s.Dir, map[string]string{
		"pki/ca.crt":     string(s.CACert),
		"pki/ca.key":     string(s.pki.keyPEM),
		"pki/server.crt": string(s.pki.serverCert),
		"pki/server.key": string(s.pki.serverKey),
		"pki/tokens.csv": fmt.Sprintf(tokenLine, s.Admin.Token, s.Admin.Name) +
			fmt.Sprintf(tokenLine, s.Config.BearerToken, sandboxUser),
		"audit-policy.yaml": auditPolicy,
	})
}

// CAFile is the path of a file that holds CACert.
func (s *Sandbox) CAFile() string { return s.path("pki", "ca.crt") }

func (s *Sandbox) apiServerReady(ctx context.Context) error {
	if err := s.Kube.Discovery().RESTClient().Get().AbsPath("/readyz").MaxRetries(0).Do(ctx).Error(); err != nil {
		return err
	}
	for _, name := range []string{metav1.NamespaceDefault, usersNamespace} {
		if _, err := s.Kube.CoreV1().Namespaces().Get(ctx, name, metav1.GetOptions{}); err != nil {
			return err
		}
	}
	return nil
}

func (s *Sandbox) startControllers(ctx context.Context) error {
	kubeconfig, err := s.WriteKubeconfig(s.Host, s.Config.BearerToken, "")
	if err != nil {
		return err
	}
	common := []string{
		"--kubeconfig=" + kubeconfig, "--leader-elect=false", "--secure-port=0",
		"--kube-api-qps=500", "--kube-api-burst=1000",
	}
	err = s.runTool(ctx, tools.ControllerManager, nil, append([]string{
		"--controllers=" + strings.Join(controllers, ","),
		"--service-account-private-key-file=" + s.path("pki", "ca.key"), "--root-ca-file=" + s.CAFile(),
	}, common...)...)
	if err != nil {
		return err
	}
	if err := s.runTool(ctx, tools.Scheduler, nil, common...); err != nil {
		return err
	}
	if err := s.startNode(ctx, kubeconfig); err != nil {
		return err
	}
	return s.waitForStart(ctx, "the controller manager", func(ctx context.Context) error {
		_, err := s.Kube.CoreV1().ServiceAccounts(metav1.NamespaceDefault).Get(ctx, "default", metav1.GetOptions{})
		return err
	})
}
