package render

import (
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"net"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	"google.golang.org/grpc"
	"google.golang.org/grpc/credentials/insecure"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/util/intstr"

	"github.com/slipway-cd/slipway/internal/data/text"
	"github.com/slipway-cd/slipway/internal/kube"
)

const (
	// maxBytes is the repo-server's own limit on a message.
	maxBytes = 100 << 20
	// openTimeout ends the wait for a node or a repo-server that does not answer.
	openTimeout = 30 * time.Second
)

var errMutualTLS = errors.New("the repo-server demands a client certificate, and Slipway has none. It needs a repo-server without mutual TLS")

// A tunnel is a gRPC connection over one port-forward.
type tunnel struct {
	conn    net.Conn
	client  *grpc.ClientConn
	version string
}

// openTunnel connects to the nth ready pod of the repo-server, counting round, so that a retry reaches another.
func openTunnel(ctx context.Context, client *kube.Client, namespace string, nth int) (*tunnel, error) {
	ctx, cancel := context.WithTimeout(ctx, openTimeout)
	defer cancel()
	pods, err := findPods(ctx, client, namespace)
	if err != nil {
		return nil, err
	}
	pod := pods[nth%len(pods)]
	return connect(ctx, func() (net.Conn, error) { return client.PortForward(ctx, namespace, pod.name, pod.port) })
}

// connect speaks TLS unless the server answers in something else, and asks for the version to prove the connection.
func connect(ctx context.Context, dial func() (net.Conn, error)) (*tunnel, error) {
	conn, err := dial()
	if err != nil {
		return nil, err
	}
	wantsCertificate := false
	secured := tls.Client(conn, &tls.Config{
		// The repo-server signs its own certificate at each start. The API server vouches for the pod instead.
		InsecureSkipVerify: true,
		NextProtos:         []string{"h2"},
		GetClientCertificate: func(*tls.CertificateRequestInfo) (*tls.Certificate, error) {
			wantsCertificate = true
			return &tls.Certificate{}, nil
		},
	})
	var t *tunnel
	if err = secured.HandshakeContext(ctx); err == nil {
		t, err = newTunnel(ctx, conn, secured)
	} else if conn.Close(); errors.As(err, &tls.RecordHeaderError{}) {
		if conn, err = dial(); err != nil {
			return nil, err
		}
		t, err = newTunnel(ctx, conn, conn)
	} else {
		err = fmt.Errorf("%w (%w)", errBroken, err)
	}
	switch {
	case err == nil:
		return t, nil
	case ctx.Err() != nil:
		return nil, gaveUp(ctx.Err())
	case wantsCertificate:
		return nil, errMutualTLS
	}
	return nil, err
}

// newTunnel speaks gRPC over stream, which is conn or TLS on top of it. It closes conn if it fails.
func newTunnel(ctx context.Context, conn, stream net.Conn) (*tunnel, error) {
	var used atomic.Bool
	client, err := grpc.NewClient("passthrough:///repo-server",
		grpc.WithContextDialer(func(context.Context, string) (net.Conn, error) {
			if used.Swap(true) {
				return nil, errBroken
			}
			return stream, nil
		}),
		grpc.WithTransportCredentials(insecure.NewCredentials()),
		grpc.WithDefaultCallOptions(grpc.ForceCodec(rawCodec{}), grpc.MaxCallRecvMsgSize(maxBytes), grpc.MaxCallSendMsgSize(maxBytes)))
	if err != nil {
		conn.Close()
		return nil, err
	}
	t := &tunnel{conn: conn, client: client}
	answer, err := t.invoke(ctx, "/version.VersionService/Version", nil)
	if rejected, ok := errors.AsType[*rejection](err); ok {
		err = fmt.Errorf("the repo-server does not tell its version: %s", text.Line(rejected.message, maxMessage))
	}
	if err != nil {
		t.close()
		return nil, err
	}
	t.version = answer.text(replyVersion)
	return t, nil
}

func (t *tunnel) invoke(ctx context.Context, method string, request []byte) (reply, error) {
	var answer []byte
	if err := t.client.Invoke(ctx, method, &request, &answer); err != nil {
		return nil, classify(ctx, err)
	}
	return decode(answer)
}

// close ends the port-forward first, so that neither gRPC nor TLS waits to take leave of a peer that hangs.
func (t *tunnel) close() {
	t.conn.Close()
	t.client.Close()
}

type podPort struct {
	name string
	port int
}

// findPods returns the ready pods behind the repo-server's Service, sorted by name. It is an error if there is none.
func findPods(ctx context.Context, client *kube.Client, namespace string) ([]podPort, error) {
	const label = "app.kubernetes.io/component=repo-server"
	services, err := client.List(ctx, kube.Service, namespace, label)
	if err != nil {
		return nil, err
	}
	for _, obj := range services {
		var service corev1.Service
		if err := kube.Decode(obj, &service); err != nil {
			return nil, err
		}
		for _, port := range service.Spec.Ports {
			if len(service.Spec.Selector) > 0 && !strings.HasSuffix(service.Name, "-metrics") && !strings.Contains(port.Name, "metrics") {
				return readyPods(ctx, client, service, port.TargetPort)
			}
		}
	}
	return nil, fmt.Errorf("namespace %s has no Service labelled %s. Slipway can ask only an Argo CD whose repo-server runs in this cluster", namespace, label)
}

func readyPods(ctx context.Context, client *kube.Client, service corev1.Service, target intstr.IntOrString) (ready []podPort, err error) {
	pods, err := client.List(ctx, kube.Pod, service.Namespace, labels.Set(service.Spec.Selector).String())
	if err != nil {
		return nil, err
	}
	for _, obj := range pods {
		var pod corev1.Pod
		if err := kube.Decode(obj, &pod); err != nil {
			return nil, err
		}
		port := target.IntVal
		for _, container := range pod.Spec.Containers {
			for _, named := range container.Ports {
				if port == 0 && named.Name == target.StrVal {
					port = named.ContainerPort
				}
			}
		}
		if port != 0 && pod.DeletionTimestamp == nil && slices.ContainsFunc(pod.Status.Conditions, func(c corev1.PodCondition) bool {
			return c.Type == corev1.PodReady && c.Status == corev1.ConditionTrue
		}) {
			ready = append(ready, podPort{pod.Name, int(port)})
		}
	}
	if len(ready) == 0 {
		return nil, fmt.Errorf("%w: no pod of Service %s/%s is ready. Run again once one is", errNotReady, service.Namespace, service.Name)
	}
	return ready, nil
}
