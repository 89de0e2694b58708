package cli_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"
	"unicode/utf16"

	"github.com/rogpeppe/go-internal/testscript"
	"github.com/rogpeppe/go-internal/txtar"
	rbacv1 "k8s.io/api/rbac/v1"

	"github.com/slipway-cd/slipway/internal/data/fieldpath"
	"github.com/slipway-cd/slipway/test/harness"
	"github.com/slipway-cd/slipway/test/sandbox"
	"github.com/slipway-cd/slipway/test/sandbox/tools"
)

// script is what the commands of one script share.
type script struct {
	*cluster
	t    testing.TB
	repo harness.GitRepo
	user sandbox.User
	// since is when writes was last called.
	since time.Time
}

// runScripts runs the scripts of a folder in parallel. On a cluster, each is an administrator of its own.
//
// The files under repo/ are served from Git, beside the Deployments web/ and broken/. $REPO, in any file, is that URL.
func runScripts(t *testing.T, folder string, c *cluster) {
	path := filepath.Dir(harness.Binary(t))
	if c != nil {
		path += string(filepath.ListSeparator) + filepath.Dir(harness.Tool(t, tools.Kubectl))
	}
	testscript.Run(t, testscript.Params{
		Dir: filepath.Join("testdata", folder),
		Setup: func(env *testscript.Env) error {
			s := &script{cluster: c, t: env.T().(testing.TB)}
			env.Values["script"] = s
			env.Setenv("PATH", path+string(filepath.ListSeparator)+env.Getenv("PATH"))
			env.Setenv("HOME", filepath.Join(env.WorkDir, ".home"))
			if c != nil {
				s.repo, s.user = serve(s.t, c.Env, env.WorkDir), c.User(s.t)
				c.Grant(s.t, s.user, "", rbacv1.PolicyRule{Verbs: []string{"*"}, APIGroups: []string{"*"}, Resources: []string{"*"}})
				env.Setenv("KUBECONFIG", s.user.Kubeconfig)
				env.Setenv("CHART", c.chart.Archive)
				env.Setenv("PRIVATE_CHARTS", c.privateCharts)
				env.Setenv("PRIVATE_REGISTRY", c.privateRegistry)
				env.Setenv("CA_FILE", c.CAFile())
				env.Setenv("CHART_VERSION", c.chart.Version)
				env.Setenv("INSTALLATION", c.dir)
				env.Setenv("REVISION", s.repo.Git(s.t, "rev-parse", "HEAD"))
			}
			return nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){
			"exits": positive(exits), "json": positive(checkJSON), "writes": positive(writes), "commit": positive(commit),
			"api": positive(callAPI), "resave": positive(resave), "until": positive(until), "reader": positive(reader),
		},
	})
}

func positive(command func(*testscript.TestScript, *script, []string)) func(*testscript.TestScript, bool, []string) {
	return func(ts *testscript.TestScript, negated bool, args []string) {
		if negated {
			ts.Fatalf("this command takes no !")
		}
		command(ts, ts.Value("script").(*script), args)
	}
}

// unpack writes out an archive as a script's files would be.
func unpack(t *testing.T, env *harness.Env, file string) string {
	archive, err := txtar.ParseFile(file)
	harness.Check(t, err)
	dir := t.TempDir()
	harness.Check(t, txtar.Write(archive, dir))
	serve(t, env, dir)
	return dir
}

func serve(t testing.TB, env *harness.Env, dir string) harness.GitRepo {
	repo := env.GitRepo(t, map[string]string{
		"web/web.yaml":    harness.Deployment("web"),
		"broken/web.yaml": strings.Replace(harness.Deployment("web", "registry.example.com/web:missing"), "spec:\n", "spec:\n  progressDeadlineSeconds: 2\n", 1),
	})
	served := map[string]string{}
	harness.Check(t, fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		content, err := os.ReadFile(filepath.Join(dir, name))
		expanded := strings.ReplaceAll(string(content), "$REPO", repo.URL)
		if inRepo, ok := strings.CutPrefix(name, "repo/"); ok {
			served[inRepo] = expanded
		}
		return errors.Join(err, os.WriteFile(filepath.Join(dir, name), []byte(expanded), 0o600))
	}))
	if len(served) > 0 {
		repo.Commit(t, served)
	}
	return repo
}

// exits CODE PROGRAM [ARG]... is exec for a program that must end with that code.
func exits(ts *testscript.TestScript, _ *script, args []string) {
	code := 0
	if err := ts.Exec(args[1], args[2:]...); err != nil {
		exit, ok := errors.AsType[*exec.ExitError](err)
		if !ok {
			ts.Check(err)
		}
		code = exit.ExitCode()
	}
	if strconv.Itoa(code) != args[0] {
		ts.Fatalf("exited with %d, want %s", code, args[0])
	}
}

// json PATH VALUES checks that standard output is one JSON document. VALUES are those at PATH, with spaces between.
// With -set NAME in the place of VALUES, it stores them in that variable.
func checkJSON(ts *testscript.TestScript, _ *script, args []string) {
	var document any
	ts.Check(json.Unmarshal([]byte(ts.ReadFile("stdout")), &document))
	path, err := fieldpath.Parse(args[0])
	ts.Check(err)
	got := strings.TrimSuffix(fmt.Sprintln(path.Get(document)...), "\n")
	if args[1] == "-set" {
		ts.Setenv(args[2], got)
	} else if got != args[1] {
		ts.Fatalf("%s is %q, want %q", path, got, args[1])
	}
}

// writes prints the changes that the script has asked the API server for since it last called this.
func writes(ts *testscript.TestScript, s *script, _ []string) {
	out := ts.Stdout()
	for _, r := range s.Requests(s.t, sandbox.Request{User: s.user.Name, Time: s.since}) {
		if r.IsWrite() && !strings.Contains(r.URI, "dryRun=All") && !strings.HasSuffix(r.Resource, "reviews") {
			fmt.Fprintln(out, r.Verb, r.Resource, r.Name)
		}
	}
	s.since = time.Now()
}

// commit PATH FILE commits the file's content to the repository, and sets $REVISION.
func commit(ts *testscript.TestScript, s *script, args []string) {
	ts.Setenv("REVISION", s.repo.Commit(s.t, map[string]string{args[0]: ts.ReadFile(args[1])}))
}

// api TOKEN PATH STATUS waits until Argo CD's API answers a request with that status.
func callAPI(_ *testscript.TestScript, s *script, args []string) {
	harness.Eventually(s.t, "the status "+args[2]+" from "+args[1], func() bool {
		return strconv.Itoa(s.API(s.t, args[0], "GET", args[1], "").Status) == args[2]
	})
}

// until TEXT PROGRAM [ARG]... runs a program until it prints the text.
func until(ts *testscript.TestScript, s *script, args []string) {
	harness.Eventually(s.t, args[0], func() bool {
		return ts.Exec(args[1], args[2:]...) == nil && strings.Contains(ts.ReadFile("stdout"), args[0])
	})
}

// reader [VERB]... sets $READER to the kubeconfig of a user who may only read Applications, and only in Argo CD's namespace. The verbs add to that.
func reader(ts *testscript.TestScript, s *script, verbs []string) {
	user := s.User(s.t)
	s.Grant(s.t, user, harness.ArgoCDNamespace, rbacv1.PolicyRule{Verbs: append([]string{"get", "list", "watch"}, verbs...), APIGroups: []string{"argoproj.io"}, Resources: []string{"applications"}})
	ts.Setenv("READER", user.Kubeconfig)
}

// resave FROM TO FORM... copies a file as an editor on Windows might save it: with crlf, a bom, or as utf16.
func resave(ts *testscript.TestScript, _ *script, args []string) {
	text, forms := ts.ReadFile(args[0]), args[2:]
	if slices.Contains(forms, "crlf") {
		text = strings.ReplaceAll(text, "\n", "\r\n")
	}
	if slices.Contains(forms, "bom") {
		text = "\ufeff" + text
	}
	content := []byte(text)
	if slices.Contains(forms, "utf16") {
		content = nil
		for _, unit := range utf16.Encode([]rune(text)) {
			content = append(content, byte(unit), byte(unit>>8))
		}
	}
	ts.Check(os.WriteFile(ts.MkAbs(args[1]), content, 0o600))
}
