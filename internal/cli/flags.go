package cli

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"
	"k8s.io/apimachinery/pkg/labels"

	"github.com/slipway-cd/slipway/internal/data/fieldpath"
	"github.com/slipway-cd/slipway/internal/model/readiness"
)

// parsed is a flag whose value is checked as it is read.
type parsed struct {
	typeName string
	set      func(string) error
}

func (p parsed) String() string         { return "" }
func (p parsed) Type() string           { return p.typeName }
func (p parsed) Set(value string) error { return p.set(value) }

// errEmpty guards against an unset variable in a script, which would otherwise widen a command or disarm a check.
var errEmpty = errors.New("it is empty")

func bindChoice(cmd *cobra.Command, name, short, usage string, choices []string, set func(string)) {
	cmd.Flags().VarP(parsed{"string", func(value string) error {
		if !slices.Contains(choices, value) {
			return fmt.Errorf("use one of %s", strings.Join(choices, ", "))
		}
		set(value)
		return nil
	}}, name, short, usage)
	_ = cmd.RegisterFlagCompletionFunc(name, cobra.FixedCompletions(choices, cobra.ShellCompDirectiveNoFileComp))
}

// bindText is a string flag that may be left out, but not empty.
func bindText(cmd *cobra.Command, into *string, name, usage string) {
	cmd.Flags().Var(parsed{"string", func(value string) error {
		if *into = strings.TrimSpace(value); *into == "" {
			return errEmpty
		}
		return nil
	}}, name, usage)
}

func bindDuration(cmd *cobra.Command, name, usage string, set func(time.Duration)) {
	cmd.Flags().Var(parsed{"duration", func(value string) error {
		length, err := time.ParseDuration(value)
		if err != nil || length < 0 {
			return errors.New("write it like 0s, 90s or 5m")
		}
		set(length)
		return nil
	}}, name, usage)
}

func bindSelector(cmd *cobra.Command, into *labels.Selector) {
	cmd.Flags().VarP(parsed{"string", func(value string) (err error) {
		if strings.TrimSpace(value) == "" {
			return errEmpty
		}
		*into, err = labels.Parse(value)
		return err
	}}, "selector", "l", "choose by label, as with kubectl")
}

func bindPaths(cmd *cobra.Command, into *[]fieldpath.Path, name, usage string) {
	cmd.Flags().Var(parsed{"path", func(value string) error {
		if value == "" {
			return errEmpty
		}
		path, err := fieldpath.Parse(strings.TrimPrefix(value, "spec."))
		*into = append(*into, path)
		return err
	}}, name, usage)
}

// bindWrite binds the flags that say how a manifest is written.
func bindWrite(cmd *cobra.Command, sync *readiness.SyncMode, ignore *[]fieldpath.Path) {
	bindChoice(cmd, "sync", "", "when to sync: auto (default), always or never", []string{"auto", "always", "never"},
		func(mode string) { *sync = readiness.SyncMode(mode) })
	bindPaths(cmd, ignore, "ignore-field", "a path under spec that another writer owns")
}

// criteriaFlags are the provider's wait_for.
type criteriaFlags struct {
	criteria readiness.Criteria
	children bool
}

func (c *criteriaFlags) bind(cmd *cobra.Command) {
	flags := cmd.Flags()
	flags.BoolVar(&c.children, "children", true, "wait for what they deploy, too")
	flags.BoolVar(&c.criteria.AllowSuspended, "allow-suspended", false, "count Suspended as ready")
	flags.BoolVar(&c.criteria.AllowEmpty, "allow-empty", false, "accept an empty application or set")
	bindDuration(cmd, "degraded-grace", "how long Degraded may last (default 2m)", func(grace time.Duration) {
		c.criteria.DegradedGrace = max(grace, time.Millisecond) // Zero would mean the default.
	})
	bindDuration(cmd, "stable-for", "how long ready must last before it counts", func(period time.Duration) { c.criteria.StableFor = period })
	flags.Var(parsed{"path=value", func(value string) error {
		path, wanted, found := strings.Cut(value, "=")
		if !found || path == "" {
			return errors.New("write it like status.health.status=Healthy")
		}
		if c.criteria.Fields == nil {
			c.criteria.Fields = map[string]string{}
		}
		c.criteria.Fields[path] = wanted
		return readiness.CheckField(path, wanted)
	}}, "field", "wait for this instead of Synced and Healthy")
}

// fit refuses criteria that there would be no time to meet. A timeout that is no length at all has an error of its own.
func (c *criteriaFlags) fit(timeout time.Duration) error {
	if err := c.criteria.CheckTimeout(timeout); err != nil && timeout > 0 {
		return fmt.Errorf("--stable-for: %w. Raise --timeout, and leave time to become ready as well", err)
	}
	return nil
}

func (c *criteriaFlags) get() *readiness.Criteria {
	c.criteria.SkipChildren = !c.children
	return &c.criteria
}
