package install

import (
	"context"
	"errors"
	"fmt"
	"os"
	"sync/atomic"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/slipway-cd/slipway/internal/kube"
)

const (
	// leaseDuration is how long a Lease must be seen unchanged before its holder is taken for dead.
	leaseDuration = 15 * time.Second
	leaseRenewal  = 2 * time.Second
	// leaseTrust is how long after a renewal a write may still start.
	leaseTrust = leaseDuration / 2
	leasePoll  = 200 * time.Millisecond
	// cleanUpTime is for what must be written after the context has ended. Terraform allows five seconds.
	cleanUpTime = 4 * time.Second
)

var leaseKind = kube.Kind{Group: "coordination.k8s.io", Version: "v1", Resource: "leases", Name: "Lease"}

var errLeaseLost = errors.New("this run could not reach the cluster for a while, and another has taken over the installation")

// lease is the lock on an installation. It tells a live run from a dead one, which Helm's pending
// status cannot, and compares no clock with another machine's. Unlike client-go's leader
// election it survives an outage of the cluster, and only holds writes back until that is over.
type lease struct {
	client  *kube.Client
	key     kube.Key
	holder  string
	renewed atomic.Pointer[time.Time]
	lost    atomic.Bool
	stop    context.CancelFunc
	stopped chan struct{}
}

// acquire waits until the run that holds the Lease has ended or is seen to be dead.
func acquire(ctx context.Context, client *kube.Client, release kube.Key, report kube.Progress) (*lease, error) {
	host, _ := os.Hostname()
	l := &lease{
		client: client, key: leaseKind.Key(release.Namespace, recordName), stopped: make(chan struct{}),
		holder: fmt.Sprintf("process %d on %s, run %s", os.Getpid(), host, kube.NewID()[:6]),
	}
	var other, seenVersion string
	var seenAt time.Time
	for {
		held, err := l.write(ctx, func(live *kube.Object) bool {
			if live == nil || holderOf(live) == "" {
				return true
			}
			if other != holderOf(live) {
				other = holderOf(live)
				report.Report(release.String(), "waiting to see whether another run ("+other+") is alive")
			}
			if live.GetResourceVersion() != seenVersion {
				seenVersion, seenAt = live.GetResourceVersion(), time.Now()
			}
			return time.Since(seenAt) > leaseDuration
		})
		if held {
			break
		}
		if err == nil {
			err = kube.Sleep(ctx, leasePoll)
		}
		if ctx.Err() != nil && other != "" {
			return nil, &timeoutError{fmt.Sprintf("another run of Slipway (%s) is at work on %s. Nothing was changed; run again when it has ended", other, release), ctx.Err()}
		}
		if err != nil {
			return nil, err
		}
	}
	life, stop := context.WithCancel(context.WithoutCancel(ctx))
	l.stop = stop
	go l.renew(life)
	return l, nil
}

func holderOf(obj *kube.Object) string {
	holder, _, _ := unstructured.NestedString(obj.Object, "spec", "holderIdentity")
	return holder
}

// write renews the Lease if it is this run's, and takes it if free says so.
func (l *lease) write(ctx context.Context, free func(live *kube.Object) bool) (held bool, err error) {
	var started time.Time
	_, err = l.client.Mutate(ctx, l.key, func(live *kube.Object) (*kube.Object, error) {
		if held = (live != nil && holderOf(live) == l.holder) || free(live); !held {
			return nil, nil
		}
		if started = time.Now(); live == nil {
			live = l.key.New()
		}
		live.Object["spec"] = map[string]any{
			"holderIdentity":       l.holder,
			"leaseDurationSeconds": int64(leaseDuration.Seconds()),
			"renewTime":            started.UTC().Format(metav1.RFC3339Micro),
		}
		return live, nil
	})
	if err != nil || !held {
		return false, err
	}
	l.renewed.Store(&started)
	return true, nil
}

func (l *lease) renew(ctx context.Context) {
	defer close(l.stopped)
	for kube.Sleep(ctx, leaseRenewal) == nil {
		// If the Lease is gone, another run took it and gave it back, and may have changed the release.
		if held, err := l.write(ctx, func(*kube.Object) bool { return false }); err == nil && !held {
			l.lost.Store(true)
			return
		}
	}
}

// confirm returns once no other run can have taken over. Call it before a write.
func (l *lease) confirm(ctx context.Context) error {
	for !l.lost.Load() {
		if time.Since(*l.renewed.Load()) < leaseTrust {
			return nil
		}
		if err := kube.Sleep(ctx, leasePoll); err != nil {
			return fmt.Errorf("cannot renew %s: %w", l.key, err)
		}
	}
	return errLeaseLost
}

// release gives the Lease back. If that fails, the next run waits for it to lapse.
func (l *lease) release(ctx context.Context) {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), cleanUpTime)
	defer cancel()
	_ = l.remove(ctx)
}

// remove stops renewing the Lease, and deletes it if it is still this run's.
func (l *lease) remove(ctx context.Context) error {
	l.stop()
	<-l.stopped
	_, err := l.client.Delete(ctx, l.key, func(live *kube.Object) (bool, error) { return holderOf(live) == l.holder, nil })
	return err
}
