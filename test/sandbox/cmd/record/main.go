// Record drives a real Argo CD into each situation that package readiness is
// tested on, and saves the Applications as it wrote them.
//
//	go run ./test/sandbox/cmd/record 3.4.3 internal/model/readiness/testdata
package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"path/filepath"
	"strings"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/wait"

	"github.com/slipway-cd/slipway/internal/data/fieldpath"
	"github.com/slipway-cd/slipway/test/sandbox"
)

var applications = schema.GroupVersionResource{Group: "argoproj.io", Version: "v1alpha1", Resource: "applications"}

func main() {
	if len(os.Args) != 3 {
		fmt.Fprintln(os.Stderr, "usage: record ARGOCD_VERSION DIR")
		os.Exit(2)
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	err := record(ctx, os.Args[1], os.Args[2])
	stop()
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func record(ctx context.Context, version, dir string) (err error) {
	s, err := sandbox.Start(ctx, sandbox.Options{ArgoCDVersion: version})
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, s.Close()) }()
	if err := s.InstallArgoCD(ctx); err != nil {
		return err
	}
	repo, err := s.NewGitRepo(ctx, files, sandbox.ServerOptions{})
	if err != nil {
		return err
	}
	manifests := projects
	for _, situation := range situations {
		manifests += situation.manifests(repo.URL)
	}
	if _, err := s.Kubectl(ctx, manifests, "apply", "-f", "-"); err != nil {
		return err
	}
	recorded := map[string]json.RawMessage{}
	for _, situation := range situations {
		app, err := situation.reach(ctx, s)
		if err != nil {
			return fmt.Errorf("%s: %w", situation.name, err)
		}
		unstructured.RemoveNestedField(app.Object, "metadata", "managedFields")
		unstructured.RemoveNestedField(app.Object, "metadata", "annotations")
		unstructured.RemoveNestedField(app.Object, "status", "history")
		if recorded[situation.name], err = app.MarshalJSON(); err != nil {
			return err
		}
	}
	text, err := json.MarshalIndent(recorded, "", " ")
	if err != nil {
		return err
	}
	portable := strings.NewReplacer(repo.URL, "https://git.example.com/shop.git", s.Dir, "").Replace(string(text))
	return os.WriteFile(filepath.Join(dir, "argocd-"+version+".json"), []byte(portable+"\n"), 0o644)
}

// reach returns the application once it is in the situation, as compared after its last change.
func (c situation) reach(ctx context.Context, s *sandbox.Sandbox) (app *unstructured.Unstructured, err error) {
	client := s.Dynamic.Resource(applications).Namespace("argocd")
	await := func(path, value string) error {
		field, err := fieldpath.Parse(path)
		if err != nil {
			return err
		}
		return wait.PollUntilContextTimeout(ctx, 200*time.Millisecond, 5*time.Minute, true, func(ctx context.Context) (bool, error) {
			if app, err = client.Get(ctx, c.name, metav1.GetOptions{}); err != nil {
				return false, err
			}
			return strings.Contains(fmt.Sprint(field.Get(app.Object)), value), nil
		})
	}
	patch := func(body string) error {
		_, err := client.Patch(ctx, c.name, types.MergePatchType, []byte(body), metav1.PatchOptions{})
		return err
	}
	if c.then != "" {
		if err := errors.Join(await("status.operationState.phase", "Succeeded"), patch(c.then)); err != nil {
			return nil, err
		}
	}
	err = errors.Join(await(c.path, c.value), patch(`{"metadata":{"annotations":{"argocd.argoproj.io/refresh":"normal"}}}`),
		await(`metadata.annotations["argocd.argoproj.io/refresh"]`, "[]"), await(c.path, c.value))
	return app, err
}
