package credentials_test

import (
	"bytes"
	"context"
	"crypto/ed25519"
	"encoding/pem"
	"errors"
	"io"
	"net"
	"os/exec"
	"strings"
	"testing"

	"golang.org/x/crypto/ssh"
	"golang.org/x/crypto/ssh/knownhosts"

	"github.com/slipway-cd/slipway/test/harness"
)

// sshRepo is a Git repository that one key may fetch over SSH.
type sshRepo struct{ url, host, hostKey, clientKey string }

// newSSHKey returns a key, its public half as known_hosts writes it, and its private half in PEM.
func newSSHKey(t *testing.T) (signer ssh.Signer, public, private string) {
	t.Helper()
	_, key, err := ed25519.GenerateKey(nil)
	harness.Check(t, err)
	signer, err = ssh.NewSignerFromKey(key)
	harness.Check(t, err)
	block, err := ssh.MarshalPrivateKey(key, "")
	harness.Check(t, err)
	return signer, strings.TrimSpace(string(ssh.MarshalAuthorizedKey(signer.PublicKey()))), string(pem.EncodeToMemory(block))
}

func serveSSH(t *testing.T, dir string) sshRepo {
	t.Helper()
	host, hostKey, _ := newSSHKey(t)
	client, _, clientKey := newSSHKey(t)
	config := &ssh.ServerConfig{PublicKeyCallback: func(_ ssh.ConnMetadata, key ssh.PublicKey) (*ssh.Permissions, error) {
		if !bytes.Equal(key.Marshal(), client.PublicKey().Marshal()) {
			return nil, errors.New("unknown key")
		}
		return &ssh.Permissions{}, nil
	}}
	config.AddHostKey(host)
	listener, err := new(net.ListenConfig).Listen(t.Context(), "tcp", "127.0.0.1:0")
	harness.Check(t, err)
	t.Cleanup(func() { _ = listener.Close() })
	go func() {
		for {
			conn, err := listener.Accept()
			if err != nil {
				return
			}
			go uploadPacks(t.Context(), conn, config, dir)
		}
	}()
	address := listener.Addr().String()
	return sshRepo{url: "ssh://git@" + address + "/repo.git", host: knownhosts.Normalize(address), hostKey: hostKey, clientKey: clientKey}
}

// uploadPacks answers every command on the connection with git upload-pack.
func uploadPacks(ctx context.Context, conn net.Conn, config *ssh.ServerConfig, dir string) {
	_, channels, requests, err := ssh.NewServerConn(conn, config)
	if err != nil {
		return
	}
	go ssh.DiscardRequests(requests)
	for offer := range channels {
		channel, requests, err := offer.Accept()
		if err != nil {
			return
		}
		for request := range requests {
			_ = request.Reply(request.Type == "exec", nil)
			if request.Type != "exec" {
				continue
			}
			git := exec.CommandContext(ctx, "git", "upload-pack", dir)
			git.Stdout = channel
			// Through a pipe, so that git's exit does not wait for the client to stop sending.
			stdin, _ := git.StdinPipe()
			go func() {
				_, _ = io.Copy(stdin, channel)
				_ = stdin.Close()
			}()
			var status struct{ Code uint32 }
			if git.Run() != nil {
				status.Code = 1
			}
			_, _ = channel.SendRequest("exit-status", false, ssh.Marshal(status))
			_ = channel.Close()
		}
	}
}
