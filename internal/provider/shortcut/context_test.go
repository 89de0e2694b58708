package shortcut

import (
	"context"
	"testing"
)

func TestALentContextFollowsTheCallAndHoldsNothingAfterIt(t *testing.T) {
	type key struct{}
	ctx, interrupt := context.WithCancel(context.WithValue(t.Context(), key{}, "logger"))
	defer interrupt()
	kept, _ := withLentContext(ctx, func(lent context.Context, _ struct{}) (context.Context, error) {
		if got := lent.Value(key{}); got != "logger" {
			t.Errorf("during the call the value is %v", got)
		}
		interrupt()
		<-lent.Done()
		return lent, nil
	}, struct{}{})
	if got := kept.Value(key{}); got != nil {
		t.Errorf("after the call the value is %v", got)
	}
}
