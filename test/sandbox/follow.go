package sandbox

import (
	"context"
	"errors"
	"maps"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	coreinformers "k8s.io/client-go/informers/core/v1"
	"k8s.io/client-go/tools/cache"

	"github.com/slipway-cd/slipway/test/sandbox/tools"
)

// componentsByLabel maps a pod's app.kubernetes.io/component label to the process behind it.
var componentsByLabel = map[string]Component{
	"application-controller":    Controller,
	"applicationset-controller": ApplicationSetController,
	"repo-server":               RepoServer,
	"server":                    Server,
}

// A follower is the kubelet of Argo CD's pods: it runs one process for each component of each installation, as the
// newest pod of that component describes it. One goroutine owns it.
type follower struct {
	*Sandbox
	pods, configMaps cache.Store
	argoCDPath       string
	redisPath        string
	searchPath       string
	deadEnd          string

	installations map[string]*installation
	backed        map[serviceKey]backing
}

// A backing is a running service and the pod that it stands for.
type backing struct {
	*service
	pod types.UID
}

func (s *Sandbox) followArgoCD(ctx context.Context) (err error) {
	f := &follower{Sandbox: s, installations: map[string]*installation{}, backed: map[serviceKey]backing{}}
	if f.redisPath, err = tools.Redis.Path(ctx); err != nil {
		return err
	}
	if f.argoCDPath, err = s.argoCD.Path(ctx); err != nil {
		return err
	}
	// The repo-server runs these by name; git runs argocd to ask for passwords.
	var dirs []string
	for _, tool := range []tools.Tool{s.argoCD, tools.Helm, tools.Kustomize} {
		path, err := tool.Path(ctx)
		if err != nil {
			return err
		}
		dirs = append(dirs, filepath.Dir(path))
	}
	// From 3.5 it asks a script in Argo CD's image about each commit's signature, even with GPG off. No answer means unsigned.
	scripts, err := os.MkdirTemp(s.Dir, "scripts-")
	if err == nil {
		err = os.WriteFile(filepath.Join(scripts, "git-verify-wrapper.sh"), []byte("#!/bin/sh\n"), 0o700)
	}
	if err != nil {
		return err
	}
	f.searchPath = strings.Join(append(dirs, scripts, os.Getenv("PATH")), string(os.PathListSeparator))
	f.deadEnd = s.serve(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		http.Error(w, "Argo CD in the sandbox reaches only loopback, not "+r.Host, http.StatusForbidden)
	}), ServerOptions{}).URL

	partOfArgoCD := func(opts *metav1.ListOptions) { opts.LabelSelector = "app.kubernetes.io/part-of=argocd" }
	pods := coreinformers.NewFilteredPodInformer(s.Kube, "", 0, nil, partOfArgoCD)
	configMaps := coreinformers.NewFilteredConfigMapInformer(s.Kube, "", 0, nil, partOfArgoCD)
	f.pods, f.configMaps = pods.GetStore(), configMaps.GetStore()
	for _, informer := range []cache.SharedInformer{pods, configMaps} {
		// Tests take the API server away on purpose; the informer retries, and need not say so.
		if err := informer.SetWatchErrorHandler(func(*cache.Reflector, error) {}); err != nil {
			return err
		}
		go informer.RunWithContext(s.ctx)
	}
	s.background.Go(func() {
		for {
			select {
			case <-s.ctx.Done():
				return
			case <-time.After(100 * time.Millisecond):
				f.reconcile(s.ctx)
			}
		}
	})
	return nil
}

// reconcile reads only the informers' memory unless a process has to start, so it is cheap to call often.
func (f *follower) reconcile(ctx context.Context) {
	wanted := f.runnablePods()
	for key, b := range f.backed {
		if !current(b.pod, wanted[key]) {
			f.stop(b.service)
			delete(f.backed, key)
		}
	}
	inUse := map[string]bool{}
	for key, pods := range wanted {
		inUse[key.namespace] = true
		if err := f.back(ctx, key, pods); err != nil && ctx.Err() == nil {
			f.logf(key, "%v", err)
		}
	}
	for namespace, inst := range f.installations {
		if inUse[namespace] {
			f.mountConfigMaps(inst)
			continue
		}
		f.stop(inst.redis)
		delete(f.installations, namespace)
	}
}

// runnablePods returns each component's scheduled pods, newest first.
func (f *follower) runnablePods() map[serviceKey][]*corev1.Pod {
	wanted := map[serviceKey][]*corev1.Pod{}
	for _, item := range f.pods.List() {
		pod := item.(*corev1.Pod)
		component, known := componentsByLabel[pod.Labels["app.kubernetes.io/component"]]
		if known && pod.Spec.NodeName != "" && pod.DeletionTimestamp == nil && podFate(pod) == PodSucceed {
			key := serviceKey{pod.Namespace, component}
			wanted[key] = append(wanted[key], pod)
		}
	}
	for _, pods := range wanted {
		slices.SortFunc(pods, func(a, b *corev1.Pod) int {
			if order := b.CreationTimestamp.Compare(a.CreationTimestamp.Time); order != 0 {
				return order
			}
			return strings.Compare(a.Name, b.Name)
		})
	}
	return wanted
}

// current says whether the pod with that UID is still there, and made from the same template as the newest.
func current(uid types.UID, pods []*corev1.Pod) bool {
	return slices.ContainsFunc(pods, func(pod *corev1.Pod) bool {
		return pod.UID == uid && revision(pod) == revision(pods[0])
	})
}

func revision(pod *corev1.Pod) string {
	return pod.Labels["pod-template-hash"] + pod.Labels["controller-revision-hash"]
}

// back makes sure that a process stands behind the pods, and lets them become ready once it serves.
func (f *follower) back(ctx context.Context, key serviceKey, pods []*corev1.Pod) error {
	b, ok := f.backed[key]
	if !ok {
		svc, err := f.serviceFor(ctx, key, pods[0])
		if err != nil {
			return err
		}
		f.run(svc)
		b = backing{svc, pods[0].UID}
		f.backed[key] = b
	}
	var errs []error
	for _, pod := range pods {
		if pod.Annotations[startedKey] == "" && b.check(ctx) == nil {
			errs = append(errs, f.annotate(ctx, pod, startedKey, "true"))
		}
	}
	return errors.Join(errs...)
}

// mountConfigMaps keeps the files that pods get from ConfigMap volumes up to date.
func (f *follower) mountConfigMaps(inst *installation) {
	for dir, name := range map[string]string{"tls": "argocd-tls-certs-cm", "ssh": "argocd-ssh-known-hosts-cm"} {
		var files map[string]string
		if item, ok, _ := f.configMaps.GetByKey(inst.namespace + "/" + name); ok {
			files = item.(*corev1.ConfigMap).Data
		}
		if maps.Equal(files, inst.mounted[dir]) {
			continue
		}
		path := filepath.Join(inst.dir, dir)
		for file := range inst.mounted[dir] {
			if _, kept := files[file]; !kept {
				_ = os.Remove(filepath.Join(path, file))
			}
		}
		if err := WriteFiles(path, files); err != nil {
			f.logf(serviceKey{inst.namespace, RepoServer}, "mount %s: %v", name, err)
		}
		inst.mounted[dir] = files
	}
}
