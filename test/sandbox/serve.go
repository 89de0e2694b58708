package sandbox

import (
	"crypto/tls"
	"io"
	"log"
	"net/http"
	"net/http/httptest"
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
