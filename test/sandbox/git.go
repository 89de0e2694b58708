package sandbox

import (
	"context"
	"fmt"
	"io"
	"log"
	"net/http/cgi"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
)

// A GitRepo is a repository, with the default branch main, that is served over smart HTTP.
type GitRepo struct {
	URL string
	// Dir is the work tree. What is committed there is served at once.
	Dir string

	sandbox *Sandbox
	mu      sync.Mutex
}

// NewGitRepo serves a repository whose first commit holds the files.
func (s *Sandbox) NewGitRepo(ctx context.Context, files map[string]string, opts ServerOptions) (*GitRepo, error) {
	git, err := exec.LookPath("git")
	if err != nil {
		return nil, fmt.Errorf("the sandbox needs git: %w", err)
	}
	root, err := os.MkdirTemp(s.Dir, "git-")
	if err != nil {
		return nil, err
	}
	const name = "repo.git"
	repo := &GitRepo{Dir: filepath.Join(root, name), sandbox: s}
	if err := os.Mkdir(repo.Dir, 0o700); err != nil {
		return nil, err
	}
	if _, err := repo.Git(ctx, "init", "--initial-branch=main"); err != nil {
		return nil, err
	}
	if _, err := repo.Commit(ctx, files); err != nil {
		return nil, err
	}
	repo.URL = s.serve(&cgi.Handler{
		Path: git, Args: []string{"http-backend"}, Stderr: io.Discard, Logger: log.New(io.Discard, "", 0),
		Env: []string{"GIT_PROJECT_ROOT=" + root, "GIT_HTTP_EXPORT_ALL=1", "GIT_CONFIG_NOSYSTEM=1"},
	}, opts).URL + "/" + name
	return repo, nil
}

// Commit writes the files, deletes the paths in remove, commits on the current branch and returns the commit's SHA.
func (r *GitRepo) Commit(ctx context.Context, files map[string]string, remove ...string) (string, error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if len(remove) > 0 {
		if _, err := r.Git(ctx, append([]string{"rm", "-r", "--"}, remove...)...); err != nil {
			return "", err
		}
	}
	if err := WriteFiles(r.Dir, files); err != nil {
		return "", err
	}
	for _, args := range [][]string{{"add", "--all"}, {"commit", "--allow-empty", "--message=Update"}} {
		if _, err := r.Git(ctx, args...); err != nil {
			return "", err
		}
	}
	return r.Git(ctx, "rev-parse", "HEAD")
}

// Git runs git in the work tree, for branches and tags, and returns its trimmed output.
func (r *GitRepo) Git(ctx context.Context, args ...string) (string, error) {
	cmd := exec.CommandContext(ctx, "git", args...)
	cmd.Dir = r.Dir
	cmd.Env = []string{
		"PATH=" + os.Getenv("PATH"), "HOME=" + r.sandbox.Dir, "GIT_CONFIG_NOSYSTEM=1",
		"GIT_AUTHOR_NAME=sandbox", "GIT_COMMITTER_NAME=sandbox", "EMAIL=sandbox@localhost",
	}
	output, err := r.sandbox.output(cmd)
	return strings.TrimSpace(output), err
}
