package sandbox

import (
	"context"
	"fmt"
	"net"
	"os"
	"path/filepath"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// An installation is what the components of the Argo CD in one namespace share.
type installation struct {
	namespace string
	dir       string
	redis     *service
	mounted   map[string]map[string]string

	redisPort, repoPort, repoMetrics, serverPort, serverMetrics, setProbe, setWebhook port
}

func (f *follower) installationIn(namespace string) (*installation, error) {
	if inst, ok := f.installations[namespace]; ok {
		return inst, nil
	}
	// The name is short because the path of a socket inside has a limit of about a hundred bytes.
	dir, err := os.MkdirTemp(f.Dir, "a")
	if err != nil {
		return nil, err
	}
	for _, sub := range []string{"tls", "ssh", "plugins", "tmp"} {
		if err := os.Mkdir(filepath.Join(dir, sub), 0o700); err != nil {
			return nil, err
		}
	}
	inst := &installation{namespace: namespace, dir: dir, mounted: map[string]map[string]string{}}
	err = f.reservePorts(&inst.redisPort, &inst.repoPort, &inst.repoMetrics, &inst.serverPort, &inst.serverMetrics,
		&inst.setProbe, &inst.setWebhook)
	if err != nil {
		return nil, err
	}
	inst.redis = &service{
		key: serviceKey{namespace, Redis}, path: f.redisPath, ready: listens(inst.redisPort),
		args: []string{"--bind", loopback, "--port", inst.redisPort.String(), "--save", "", "--loglevel", "warning"},
	}
	f.run(inst.redis)
	f.installations[namespace] = inst
	return inst, nil
}

// serviceFor turns a pod into a process. The pod's arguments and environment come first, so that the sandbox's
// addresses override the ones that only make sense in a cluster.
func (f *follower) serviceFor(ctx context.Context, key serviceKey, pod *corev1.Pod) (*service, error) {
	inst, err := f.installationIn(key.namespace)
	if err != nil {
		return nil, err
	}
	container := pod.Spec.Containers[0]
	env, err := f.resolveEnv(ctx, pod, container)
	if err != nil {
		return nil, err
	}
	kubeconfig, err := f.kubeconfigOf(ctx, pod)
	if err != nil {
		return nil, err
	}
	svc := &service{key: key, path: f.argoCDPath, args: flagsOf(container)}
	svc.env = slices.Concat(env, f.localEnv(inst), []string{"ARGOCD_BINARY_NAME=" + string(key.component), "KUBECONFIG=" + kubeconfig})
	svc.args = append(svc.args, "--loglevel="+argoCDLogLevel())
	redis, repo := "--redis="+inst.redisPort.addr(), inst.repoPort.addr()

	switch key.component {
	case Controller:
		// Its metrics server has no flag for the address and would listen on every interface.
		svc.noPorts = true
		svc.args = append(svc.args, redis, "--repo-server="+repo, "--metrics-port=0")
	case RepoServer:
		svc.args = append(svc.args, redis, "--address="+loopback, "--port="+inst.repoPort.String(),
			"--metrics-address="+loopback, "--metrics-port="+inst.repoMetrics.String())
		svc.ready = answers("http://" + inst.repoMetrics.addr() + "/healthz")
		svc.forwarded = []port{inst.repoPort, inst.repoMetrics}
	case Server:
		url := "https://" + inst.serverPort.addr()
		if slices.Contains(svc.args, "--insecure") || slices.Contains(svc.args, "--insecure=true") ||
			slices.Contains(env, "ARGOCD_SERVER_INSECURE=true") {
			url = "http://" + inst.serverPort.addr()
		}
		svc.args = append(svc.args, redis, "--repo-server="+repo, "--dex-server="+f.deadEnd,
			"--address="+loopback, "--port="+inst.serverPort.String(), "--metrics-port="+inst.serverMetrics.String())
		svc.ready = answers(url + "/healthz")
		f.mu.Lock()
		f.argoURLs[key.namespace] = url
		f.mu.Unlock()
	default:
		svc.args = append(svc.args, "--argocd-repo-server="+repo, "--enable-leader-election=false",
			"--metrics-addr=0", "--probe-addr="+inst.setProbe.addr(), "--webhook-addr="+inst.setWebhook.addr())
		svc.ready = listens(inst.setProbe)
	}
	return svc, nil
}

func argoCDLogLevel() string {
	if os.Getenv("SLIPWAY_LOGS") != "" {
		return "info"
	}
	return "warn"
}

// localEnv is what Argo CD needs outside a pod. Its proxy refuses everything, which keeps it on loopback.
func (f *follower) localEnv(inst *installation) []string {
	env := []string{
		"PATH=" + f.searchPath,
		"HOME=" + inst.dir,
		"TMPDIR=" + filepath.Join(inst.dir, "tmp"),
		"ARGOCD_FAKE_IN_CLUSTER=true",
		"ARGOCD_GPG_ENABLED=false",
		"ARGOCD_TLS_DATA_PATH=" + filepath.Join(inst.dir, "tls"),
		"ARGOCD_SSH_DATA_PATH=" + filepath.Join(inst.dir, "ssh"),
		pluginSockets + "=" + filepath.Join(inst.dir, "plugins"),
		"ARGOCD_ASK_PASS_SOCK=" + filepath.Join(inst.dir, "ask.sock"),
		"ARGOCD_CONTROLLER_REPLICAS=1",
		"GRPC_ENABLE_TXT_SERVICE_CONFIG=false",
		"GIT_CONFIG_NOSYSTEM=1",
	}
	for name, value := range map[string]string{"http_proxy": f.deadEnd, "https_proxy": f.deadEnd, "no_proxy": loopback + ",localhost"} {
		env = append(env, name+"="+value, strings.ToUpper(name)+"="+value)
	}
	return env
}

// kubeconfigOf gives the process the rights of the pod's service account, and no more.
func (f *follower) kubeconfigOf(ctx context.Context, pod *corev1.Pod) (string, error) {
	account, err := f.Kube.CoreV1().ServiceAccounts(pod.Namespace).Get(ctx, pod.Spec.ServiceAccountName, metav1.GetOptions{})
	if err != nil {
		return "", err
	}
	token, err := f.signToken(account, longLife)
	if err != nil {
		return "", err
	}
	return f.WriteKubeconfig(f.Host, token, pod.Namespace)
}

// flagsOf returns a container's command line without the program.
func flagsOf(container corev1.Container) []string {
	line := slices.Concat(container.Command, container.Args)
	if first := slices.IndexFunc(line, func(arg string) bool { return strings.HasPrefix(arg, "-") }); first >= 0 {
		return line[first:]
	}
	return nil
}

// resolveEnv returns the container's variables, less those about things that the sandbox replaces: Redis, whose
// password comes from a hook that is only simulated, tracing, and directories of the image.
func (f *follower) resolveEnv(ctx context.Context, pod *corev1.Pod, container corev1.Container) ([]string, error) {
	sources, err := f.envSources(ctx, pod.Namespace)
	if err != nil {
		return nil, fmt.Errorf("resolve the environment of pod %s: %w", pod.Name, err)
	}
	var env []string
	for _, variable := range container.Env {
		name := variable.Name
		if strings.HasPrefix(name, "REDIS") || strings.HasPrefix(name, "HELM_") || strings.Contains(name, "_OTLP_") || name == "KUBECACHEDIR" {
			continue
		}
		value, found := variable.Value, true
		switch from := variable.ValueFrom; {
		case from == nil:
		case from.ConfigMapKeyRef != nil:
			value, found = sources["configmap/"+from.ConfigMapKeyRef.Name+"/"+from.ConfigMapKeyRef.Key]
		case from.SecretKeyRef != nil:
			value, found = sources["secret/"+from.SecretKeyRef.Name+"/"+from.SecretKeyRef.Key]
		case from.FieldRef != nil:
			value, found = map[string]string{"metadata.name": pod.Name, "metadata.namespace": pod.Namespace}[from.FieldRef.FieldPath]
		default:
			found = false
		}
		if found {
			env = append(env, name+"="+value)
		}
	}
	return env, nil
}

// envSources reads every value in a namespace that a variable could refer to, keyed by kind/name/key.
func (f *follower) envSources(ctx context.Context, namespace string) (map[string]string, error) {
	configMaps, err := f.Kube.CoreV1().ConfigMaps(namespace).List(ctx, metav1.ListOptions{})
	if err != nil {
		return nil, err
	}
	secrets, err := f.Kube.CoreV1().Secrets(namespace).List(ctx, metav1.ListOptions{FieldSelector: "type=Opaque"})
	if err != nil {
		return nil, err
	}
	sources := map[string]string{}
	for _, configMap := range configMaps.Items {
		for key, value := range configMap.Data {
			sources["configmap/"+configMap.Name+"/"+key] = value
		}
	}
	for _, secret := range secrets.Items {
		for key, value := range secret.Data {
			sources["secret/"+secret.Name+"/"+key] = string(value)
		}
	}
	return sources, nil
}

func listens(p port) func(context.Context) error {
	return func(ctx context.Context) error {
		conn, err := new(net.Dialer).DialContext(ctx, "tcp", p.addr())
		if err != nil {
			return err
		}
		return conn.Close()
	}
}
