package sandbox

import (
	"bytes"
	"context"
	"crypto/tls"
	"fmt"
	"io"
	"log"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/slipway-cd/slipway/internal/sandbox/tools"
)

// ServerOptions configure a Git, chart or registry server. The zero value is plain HTTP, open to all.
type ServerOptions struct {
	// Username and Password, if the password is set, are demanded through basic authentication.
	Username, Password string
	// TLS serves HTTPS with a certificate that chains to the sandbox's CACert.
	TLS bool
}

// serve runs an HTTP server on loopback until the sandbox closes.
func (s *Sandbox) serve(handler http.Handler, opts ServerOptions) *httptest.Server {
	server := httptest.NewUnstartedServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if username, password, _ := r.BasicAuth(); opts.Password != "" && (username != opts.Username || password != opts.Password) {
			w.Header().Set("WWW-Authenticate", `Basic realm="sandbox"`)
			http.Error(w, "wrong or missing credentials", http.StatusUnauthorized)
			return
		}
		handler.ServeHTTP(w, r)
	}))
	server.Config.ErrorLog = log.New(io.Discard, "", 0)
	if opts.TLS {
		server.TLS = &tls.Config{Certificates: []tls.Certificate{s.pki.server}, MinVersion: tls.VersionTLS12}
		server.StartTLS()
	} else {
		server.Start()
	}
	s.onClose(func() {
		server.CloseClientConnections()
		server.Close()
	})
	return server
}

// Helm runs the helm command against the sandbox and returns its standard output.
func (s *Sandbox) Helm(ctx context.Context, args ...string) (string, error) {
	return s.runClient(ctx, tools.Helm, "", args)
}

// Kubectl runs kubectl against the sandbox, with the given standard input, and returns its standard output.
func (s *Sandbox) Kubectl(ctx context.Context, stdin string, args ...string) (string, error) {
	return s.runClient(ctx, tools.Kubectl, stdin, args)
}

func (s *Sandbox) runClient(ctx context.Context, tool tools.Tool, stdin string, args []string) (string, error) {
	path, err := tool.Path(ctx)
	if err != nil {
		return "", err
	}
	kubeconfig, err := s.WriteKubeconfig(s.Host, s.Config.BearerToken, "")
	if err != nil {
		return "", err
	}
	cmd := exec.CommandContext(ctx, path, args...)
	cmd.Stdin = strings.NewReader(stdin)
	cmd.Env = append(networkEnv(), "HOME="+s.Dir, "PATH="+os.Getenv("PATH"), "KUBECONFIG="+kubeconfig)
	return s.output(cmd)
}

// networkEnv returns the caller's proxy and trust settings, which helm needs to download a chart.
func networkEnv() []string {
	var env []string
	for _, variable := range os.Environ() {
		name, _, _ := strings.Cut(strings.ToUpper(variable), "=")
		if name == "HTTPS_PROXY" || name == "NO_PROXY" || strings.HasPrefix(name, "SSL_CERT_") {
			env = append(env, variable)
		}
	}
	return env
}

func (s *Sandbox) output(cmd *exec.Cmd) (string, error) {
	var stdout, stderr bytes.Buffer
	cmd.Stdout, cmd.Stderr = &stdout, &stderr
	process, err := s.scope.Start(cmd)
	if err != nil {
		return "", err
	}
	if err := process.Wait(); err != nil {
		return stdout.String(), fmt.Errorf("%s %s: %w: %s",
			filepath.Base(cmd.Path), strings.Join(cmd.Args[1:], " "), err, bytes.TrimSpace(stderr.Bytes()))
	}
	return stdout.String(), nil
}
