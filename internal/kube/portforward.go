package kube

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/url"
	"strconv"
	"time"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/tools/portforward"
	"k8s.io/client-go/transport/spdy"
	"k8s.io/streaming/pkg/httpstream"
)

// portForward makes a RequestError name both the pod and the right that is needed.
var portForward = Kind{Version: "v1", Resource: "pods/portforward", Name: "a port-forward to Pod"}

// PortForward connects to a port of a pod through the API server, and opens no local port. ctx governs the dialling
// only. If nothing listens in the pod, that shows as an error of the first Read.
func (c *Client) PortForward(ctx context.Context, namespace, pod string, port int) (net.Conn, error) {
	address := c.discovery.RESTClient().Get().AbsPath("/api/v1/namespaces", namespace, "pods", pod, "portforward").URL()
	var conn net.Conn
	err := c.Do(ctx, "create", portForward.Key(namespace, pod), func(ctx context.Context) error {
		// The dialers of client-go ignore a context once they are connected, so a late result is closed unseen.
		type result struct {
			conn net.Conn
			err  error
		}
		done := make(chan result)
		go func() {
			conn, err := c.forward(ctx, address, port)
			select {
			case done <- result{conn, err}:
			case <-ctx.Done():
				if err == nil {
					conn.Close()
				}
			}
		}()
		select {
		case dialled := <-done:
			conn = dialled.conn
			return dialled.err
		case <-ctx.Done():
			return ctx.Err()
		}
	})
	return conn, err
}

func (c *Client) forward(ctx context.Context, address *url.URL, port int) (net.Conn, error) {
	webSocket, err := portforward.NewSPDYOverWebsocketDialerForStreaming(address, c.config)
	if err != nil {
		return nil, err
	}
	session, _, err := webSocket.Dial(portforward.PortForwardProtocolV1Name)
	if httpstream.IsUpgradeFailure(err) || httpstream.IsHTTPSProxyError(err) {
		return c.forwardOverSPDY(ctx, address, port)
	}
	if err != nil {
		return nil, err
	}
	return openStreams(session, session.CreateStream, port)
}

// forwardOverSPDY makes the request itself, because client-go's dialer keeps only the text of a failure.
func (c *Client) forwardOverSPDY(ctx context.Context, address *url.URL, port int) (net.Conn, error) {
	transport, upgrader, err := spdy.RoundTripperFor(c.config)
	if err != nil {
		return nil, err
	}
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, address.String(), nil)
	if err != nil {
		return nil, err
	}
	request.Header.Set(httpstream.HeaderProtocolVersion, portforward.PortForwardProtocolV1Name)
	response, err := transport.RoundTrip(request)
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusSwitchingProtocols {
		return nil, upgradeRefusal(response)
	}
	session, err := upgrader.NewConnection(response)
	if err != nil {
		return nil, err
	}
	return openStreams(session, session.CreateStream, port)
}

func upgradeRefusal(response *http.Response) error {
	var status metav1.Status
	if json.NewDecoder(io.LimitReader(response.Body, 64<<10)).Decode(&status) == nil && status.Code != 0 {
		return &apierrors.StatusError{ErrStatus: status}
	}
	if response.StatusCode < http.StatusUnauthorized {
		return fmt.Errorf("the answer was %q. A proxy before the API server must let WebSocket or SPDY through", response.Status)
	}
	return apierrors.NewGenericServerResponse(response.StatusCode, http.MethodPost, schema.GroupResource{Resource: portForward.Resource}, "", response.Status, 0, true)
}

// openStreams opens the pair of streams that make one connection. It is generic because the two dialers' streams differ in type.
func openStreams[Stream io.ReadWriteCloser](session io.Closer, open func(http.Header) (Stream, error), port int) (net.Conn, error) {
	var streams []Stream
	for _, role := range []string{corev1.StreamTypeError, corev1.StreamTypeData} {
		header := http.Header{}
		header.Set(corev1.StreamType, role)
		header.Set(corev1.PortHeader, strconv.Itoa(port))
		header.Set(corev1.PortForwardRequestIDHeader, "0")
		stream, err := open(header)
		if err != nil {
			session.Close()
			return nil, err
		}
		streams = append(streams, stream)
	}
	return newForwardedConn(session, streams[0], streams[1]), nil
}

// A forwardedConn is one end of a pipe to the data stream. The pipe gives it deadlines, and a Close that never blocks.
type forwardedConn struct {
	net.Conn
	// complaint holds what the node said on the error stream, if anything, before the pipe ends.
	complaint chan error
}

func newForwardedConn(session io.Closer, faults, data io.ReadWriteCloser) net.Conn {
	near, far := net.Pipe()
	conn := &forwardedConn{Conn: near, complaint: make(chan error, 1)}
	faultsRead := make(chan struct{})
	go func() {
		defer close(faultsRead)
		faults.Close() // This ends only the sending half.
		if message, _ := io.ReadAll(io.LimitReader(faults, 4<<10)); len(message) > 0 {
			conn.complaint <- fmt.Errorf("the node ended the port-forward: %s", message)
			data.Close()
		}
	}()
	go func() {
		_, _ = io.Copy(far, data) // Either end's failure shows as the end of the pipe.
		data.Close()
		select {
		case <-faultsRead:
		case <-time.After(time.Second):
		}
		far.Close()
	}()
	go func() {
		// A failed write does not end the session, since the node's complaint may be on its way.
		_, _ = io.Copy(data, far)
		_, _ = io.Copy(io.Discard, far)
		session.Close()
	}()
	return conn
}

func (c *forwardedConn) Read(p []byte) (int, error) {
	n, err := c.Conn.Read(p)
	if errors.Is(err, io.EOF) {
		select {
		case err = <-c.complaint:
		default:
		}
	}
	return n, err
}
