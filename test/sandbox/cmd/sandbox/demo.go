package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"os"
	"os/exec"
	"strings"

	"github.com/slipway-cd/slipway/test/sandbox"
)

// demo takes examples/quickstart through its life. Each step checks what its heading claims.
func demo(ctx context.Context, p *playground) error {
	for _, step := range []struct {
		title string
		do    func(context.Context) error
	}{
		{"One apply installs Argo CD and brings an application to Healthy", p.apply},
		{"The token works against Argo CD's API", p.useToken},
		{"A second plan is empty", p.planAgain},
		{"A plan says what Argo CD will change and prune, and slipway diff shows the lines", p.previewChange},
		{"A bad release fails the apply, with its cause, and is undone", p.releaseBrokenRevision},
		{"One destroy removes the workloads, the project and Argo CD", p.destroy},
	} {
		heading(step.title)
		if err := step.do(ctx); err != nil {
			return err
		}
	}
	heading("Done")
	fmt.Printf("Pods were simulated, and Argo CD came from %s.\n", sandbox.ChartInUse())
	fmt.Println("Next: `make sandbox` to try things yourself, or examples/quickstart on a cluster of your own.")
	return nil
}

func (p *playground) apply(ctx context.Context) error {
	if _, err := p.runTerraform(ctx, "init"); err != nil {
		return err
	}
	if _, err := p.showTerraform(ctx, "apply", "-auto-approve"); err != nil {
		return err
	}
	return p.showGoodRelease(ctx)
}

func (p *playground) showGoodRelease(ctx context.Context) error {
	applications, err := p.showSlipway(ctx, "status")
	if err != nil {
		return err
	}
	if !says(applications, "guestbook Synced Healthy") {
		return errors.New("the application is not Synced and Healthy")
	}
	deployments, err := p.showKubectl(ctx, "get", "deployments", "--namespace=guestbook", "--output=wide")
	if err == nil && (!says(deployments, "guestbook 2/2 2 2") || !says(deployments, goodImage)) {
		return errors.New("the workload is not ready with " + goodImage)
	}
	return err
}

func (p *playground) useToken(ctx context.Context) error {
	token, err := p.runTerraform(ctx, "output", "-raw", "token")
	if err != nil {
		return err
	}
	const path = "/api/v1/applications/guestbook"
	anonymous, err := p.CallArgoCD(ctx, "argocd", "", http.MethodGet, path, "")
	if err != nil {
		return err
	}
	fmt.Printf("GET %s without a token: %d\n", path, anonymous.Status)
	response, err := p.CallArgoCD(ctx, "argocd", token, http.MethodGet, path, "")
	if err != nil {
		return err
	}
	if anonymous.Status != http.StatusUnauthorized || response.Status != http.StatusOK {
		return fmt.Errorf("expected 401 without the token and 200 with it, but with it got %d: %s", response.Status, response.Body)
	}
	var application struct {
		Status struct{ Sync, Health struct{ Status string } }
	}
	if err := json.Unmarshal([]byte(response.Body), &application); err != nil {
		return err
	}
	fmt.Printf("GET %s with the token:  %d, %s and %s\n", path, response.Status, application.Status.Sync.Status, application.Status.Health.Status)
	return nil
}

func (p *playground) planAgain(ctx context.Context) error {
	_, err := p.showTerraform(ctx, "plan", "-detailed-exitcode")
	return err
}

func (p *playground) previewChange(ctx context.Context) error {
	fmt.Printf("$ terraform plan -var revision=%s\n", brokenRevision)
	plan, err := p.runTerraform(ctx, "plan", "-var", "revision="+brokenRevision)
	if err != nil {
		return err
	}
	_, preview, _ := strings.Cut(plan, "Warning: ")
	preview, _, _ = strings.Cut(preview, "\n\n──")
	fmt.Printf("Warning: %s\n", preview)
	if !says(preview, "1 to change, 1 to prune") || !says(preview, brokenImage) {
		return errors.New("the plan does not say what the new revision changes and prunes")
	}
	diff, err := p.showSlipway(ctx, "diff", "guestbook", "--revision", brokenRevision)
	if err == nil && (!says(diff, "image: "+brokenImage) || !says(diff, "ConfigMap guestbook/greetings")) {
		return errors.New("slipway diff does not show the new image and the pruned ConfigMap")
	}
	return err
}

func (p *playground) releaseBrokenRevision(ctx context.Context) error {
	fmt.Printf("Revision %s names an image that does not exist.\n", brokenRevision)
	output, err := p.showTerraform(ctx, "apply", "-auto-approve", "-var", "revision="+brokenRevision)
	if err == nil {
		return errors.New("the broken update was reported as a success")
	}
	if !says(output, "ImagePullBackOff") || !says(output, brokenImage) {
		return errors.New("the broken update failed, but the error does not name the image that cannot be pulled")
	}
	if !says(output, "was rolled back, and is ready again") {
		return errors.New("the broken update failed, but was not rolled back")
	}
	if err := p.showGoodRelease(ctx); err != nil {
		return err
	}
	fmt.Println()
	return p.planAgain(ctx)
}

func (p *playground) destroy(ctx context.Context) error {
	if _, err := p.showTerraform(ctx, "destroy", "-auto-approve"); err != nil {
		return err
	}
	left, err := p.Kubectl(ctx, "", "get", "applications,deployments,statefulsets", "--all-namespaces", "--output=name")
	if err != nil {
		return err
	}
	project, err := p.Kubectl(ctx, "", "get", "appproject", "quickstart", "--namespace=argocd", "--ignore-not-found", "--output=name")
	if err != nil {
		return err
	}
	if left+project != "" {
		return fmt.Errorf("the destroy succeeded, but left:\n%s", left+project)
	}
	fmt.Println("The project is gone, and no Application, Deployment or StatefulSet is left in the cluster.")
	return nil
}

func (p *playground) showSlipway(ctx context.Context, args ...string) (string, error) {
	fmt.Printf("\n$ slipway %s\n", strings.Join(args, " "))
	var output strings.Builder
	cmd := exec.CommandContext(ctx, p.slipway, args...)
	cmd.Env, cmd.Stdout, cmd.Stderr = p.env, io.MultiWriter(os.Stdout, &output), os.Stderr
	err := p.Run(cmd)
	return output.String(), err
}

func (p *playground) showKubectl(ctx context.Context, args ...string) (string, error) {
	fmt.Printf("\n$ kubectl %s\n", strings.Join(args, " "))
	output, err := p.Kubectl(ctx, "", args...)
	_, _ = os.Stdout.WriteString(output)
	return output, err
}

// says reports whether the output holds the words, however they are spaced and wrapped.
func says(output, words string) bool {
	return strings.Contains(strings.Join(strings.Fields(output), " "), words)
}
