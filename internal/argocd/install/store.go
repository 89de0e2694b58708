package install

import (
	"context"
	"errors"
	"fmt"
	"strconv"
	"time"

	"helm.sh/helm/v4/pkg/release"
	"helm.sh/helm/v4/pkg/release/common"
	releasev1 "helm.sh/helm/v4/pkg/release/v1"
	"helm.sh/helm/v4/pkg/storage/driver"
	"k8s.io/apimachinery/pkg/labels"

	"github.com/slipway-cd/slipway/internal/kube"
)

// revisionStore is Helm's storage with retries, under the Lease.
type revisionStore struct {
	driver.Driver
	run *run
}

// do retries a request. It outlives the run's context for a moment, so that an interrupted run still records its failure.
func (s *revisionStore) do(verb, name string, request func() error) error {
	ctx, cancel := context.WithCancel(context.WithoutCancel(s.run.ctx))
	defer cancel()
	defer context.AfterFunc(s.run.ctx, func() { time.AfterFunc(cleanUpTime, cancel) })()

	var notFound error
	err := s.run.Do(ctx, verb, kube.Secret.Key(s.run.key.Namespace, name), func(context.Context) error {
		if err := s.run.lease.confirm(ctx); err != nil {
			return err
		}
		err := request()
		if errors.Is(err, driver.ErrReleaseNotFound) {
			notFound, err = err, nil
		}
		return err
	})
	if err != nil {
		return s.run.remember(err)
	}
	return notFound
}

func (s *revisionStore) Create(key string, rel release.Releaser) error {
	next := rel.(*releasev1.Release)
	if s.run.rollsBack() {
		// Helm's rollback takes no labels, and has rounded the large integers among the values.
		back := s.run.plan.back
		next.Labels, next.Config = labels.Merge(next.Labels, back.labels(next.Version)), back.target.Config
	}
	err := s.do("create", key, func() error {
		err := s.Driver.Create(key, rel)
		if !errors.Is(err, driver.ErrReleaseExists) {
			return err
		}
		// It may be this very revision, from an attempt whose reply was lost.
		stored, getErr := s.Driver.Get(key)
		if getErr != nil || stored.(*releasev1.Release).Info.LastDeployed.Equal(next.Info.LastDeployed) {
			return getErr
		}
		return fmt.Errorf("another tool has just begun this revision: %w", err)
	})
	if err == nil {
		s.run.written = next
	}
	return err
}

// Update skips the update that Helm makes as each hook starts, which would compress and
// send the whole release again. The final update has the same facts. It also skips the rewrite
// of the deployed revision after a failure, which changes nothing but to round its large integers.
func (s *revisionStore) Update(key string, rel release.Releaser) error {
	switch r := rel.(*releasev1.Release); {
	case r.Info.Status == common.StatusDeployed && r == s.run.written:
		r.Labels[labelReady] = strconv.Itoa(r.Version)
	case r.Info.Status == common.StatusDeployed, r.Info.Status.IsPending():
		return nil
	}
	return s.do("update", key, func() error { return s.Driver.Update(key, rel) })
}

func (s *revisionStore) Get(key string) (rel release.Releaser, err error) {
	err = s.do("get", key, func() (err error) {
		rel, err = s.Driver.Get(key)
		return err
	})
	return rel, err
}

func (s *revisionStore) Delete(key string) (rel release.Releaser, err error) {
	err = s.do("delete", key, func() (err error) {
		if rel, err = s.Driver.Delete(key); errors.Is(err, driver.ErrReleaseNotFound) {
			return nil
		}
		return err
	})
	return rel, err
}

func (s *revisionStore) Query(labels map[string]string) (found []release.Releaser, err error) {
	err = s.do("list", "", func() (err error) {
		found, err = s.Driver.Query(labels)
		return err
	})
	return found, err
}
