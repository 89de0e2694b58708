package sandbox

import (
	"fmt"
	"io"
	"net"
	"net/http"
	"slices"
	"strconv"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/tools/portforward"
	"k8s.io/streaming/pkg/httpstream"
	"k8s.io/streaming/pkg/httpstream/spdy"
)

// serveKubelet serves the one part of a kubelet's API that the node has: forwarding a port of a repo-server's pod
// to its process. Any other request, such as one for a pod's log, loses its connection.
func (s *Sandbox) serveKubelet() port {
	routes := http.NewServeMux()
	routes.HandleFunc("/portForward/{namespace}/{pod}", s.forwardPorts)
	routes.HandleFunc("/", func(http.ResponseWriter, *http.Request) { panic(http.ErrAbortHandler) })
	return port(s.serve(routes, ServerOptions{TLS: true}).Listener.Addr().(*net.TCPAddr).Port)
}

func (s *Sandbox) forwardPorts(w http.ResponseWriter, r *http.Request) {
	pod, err := s.Kube.CoreV1().Pods(r.PathValue("namespace")).Get(r.Context(), r.PathValue("pod"), metav1.GetOptions{})
	if err != nil {
		http.Error(w, err.Error(), http.StatusNotFound)
		return
	}
	if _, err := httpstream.Handshake(r, w, []string{portforward.PortForwardProtocolV1Name}); err != nil {
		return
	}
	opened, done := make(chan httpstream.Stream), make(chan struct{})
	defer close(done)
	session := spdy.NewResponseUpgrader().UpgradeResponse(w, r, func(stream httpstream.Stream, replied <-chan struct{}) error {
		go func() {
			<-replied
			select {
			case opened <- stream:
			case <-done:
			}
		}()
		return nil
	})
	if session == nil {
		return
	}
	defer session.Close()
	// A connection is an error stream and a data stream with the same request ID.
	waiting := map[string]httpstream.Stream{}
	for {
		select {
		case <-s.ctx.Done():
			return
		case <-session.CloseChan():
			return
		case data := <-opened:
			id := data.Headers().Get(corev1.PortForwardRequestIDHeader)
			faults, paired := waiting[id]
			if !paired {
				waiting[id] = data
				continue
			}
			if data.Headers().Get(corev1.StreamType) == corev1.StreamTypeError {
				data, faults = faults, data
			}
			go s.forward(pod, data, faults)
		}
	}
}

func (s *Sandbox) forward(pod *corev1.Pod, data, faults httpstream.Stream) {
	defer data.Close()
	defer faults.Close()
	conn, err := s.dialPod(pod, data.Headers().Get(corev1.PortHeader))
	if err != nil {
		fmt.Fprint(faults, err)
		return
	}
	defer conn.Close()
	go func() {
		_, _ = io.Copy(conn, data)
		conn.Close()
	}()
	_, _ = io.Copy(data, conn)
}

func (s *Sandbox) dialPod(pod *corev1.Pod, number string) (net.Conn, error) {
	s.mu.Lock()
	svc := s.services[serviceKey{pod.Namespace, componentsByLabel[pod.Labels["app.kubernetes.io/component"]]}]
	s.mu.Unlock()
	i := slices.IndexFunc(pod.Spec.Containers[0].Ports, func(p corev1.ContainerPort) bool { return strconv.Itoa(int(p.ContainerPort)) == number })
	if svc == nil || i < 0 || i >= len(svc.forwarded) {
		return nil, fmt.Errorf("nothing listens on port %s of pod %s", number, pod.Name)
	}
	return new(net.Dialer).DialContext(s.ctx, "tcp", svc.forwarded[i].addr())
}
