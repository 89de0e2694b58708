package kube

import (
	"context"
	"testing"
	"time"
)

func TestARenewedLimitOutlastsTheFirstButNotAnInterrupt(t *testing.T) {
	run, interrupt := context.WithCancel(t.Context())
	defer interrupt()
	first, cancel := Limit(run, 0)
	defer cancel()
	second, cancel := Renew(first)
	defer cancel()
	if deadline, _ := second.Deadline(); first.Err() == nil || second.Err() != nil || time.Until(deadline) > leastRenewal {
		t.Fatalf("the first has ended with %v, and the second with %v", first.Err(), second.Err())
	}
	if interrupt(); second.Err() == nil {
		t.Error("an interrupt does not end the second")
	}
}
