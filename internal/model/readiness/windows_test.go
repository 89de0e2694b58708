package readiness

import (
	"testing"
	"time"
)

func TestSyncWindows(t *testing.T) {
	app := recorded(t, "3.4.3", "healthy")
	all := []string{"*"}
	noon := func(kind string, w Window) Window {
		w.Kind, w.Schedule, w.Duration = kind, "0 12 * * *", "1h"
		return w
	}
	night := Window{Kind: "allow", Schedule: "0 22 * * *", Duration: "1h", Applications: all}
	for name, tc := range map[string]struct {
		windows []Window
		closed  bool
	}{
		"none":                        {nil, false},
		"denied by name":              {[]Window{noon("deny", Window{Applications: []string{"heal*"}})}, true},
		"denied by cluster":           {[]Window{noon("deny", Window{Clusters: []string{"in-cluster"}})}, true},
		"denied for others":           {[]Window{noon("deny", Window{Namespaces: []string{"other"}})}, false},
		"denied by either rule":       {[]Window{noon("deny", Window{Applications: all, Namespaces: []string{"other"}})}, true},
		"denied by both rules only":   {[]Window{noon("deny", Window{Applications: all, Namespaces: []string{"other"}, AndOperator: true})}, false},
		"denied at noon elsewhere":    {[]Window{noon("deny", Window{Applications: all, TimeZone: "Asia/Tokyo"})}, false},
		"allowed only at night":       {[]Window{night}, true},
		"allowed at night and now":    {[]Window{night, noon("allow", Window{Applications: all})}, false},
		"allowed and denied":          {[]Window{noon("allow", Window{Applications: all}), noon("deny", Window{Applications: all})}, true},
		"a malformed pattern":         {[]Window{noon("deny", Window{Applications: []string{app.Metadata.Name + "{"}})}, false},
		"a zone without a schedule":   {[]Window{{Kind: "deny", Schedule: "TZ=UTC", Duration: "1h", Applications: all}}, true},
		"a schedule that is not cron": {[]Window{{Kind: "deny", Schedule: "noon", Duration: "1h", Applications: all}}, true},
	} {
		if _, closed := nextOpening(Goal{Windows: tc.windows, Deadline: start.Add(time.Minute)}, app, start); closed != tc.closed {
			t.Errorf("%s: closed is %t", name, closed)
		}
	}
}

func TestOnlyAPersonPassesAWindowWithManualSync(t *testing.T) {
	app := recorded(t, "3.4.3", "healthy")
	window := func(kind, hour string, manualSync bool) Window {
		return Window{Kind: kind, Schedule: "0 " + hour + " * * *", Duration: "1h", Applications: []string{"*"}, ManualSync: manualSync}
	}
	for name, tc := range map[string]struct {
		windows []Window
		passes  bool
	}{
		"a deny window that has it":       {[]Window{window("deny", "12", true)}, true},
		"a deny window that lacks it":     {[]Window{window("deny", "12", false)}, false},
		"one of two deny windows has it":  {[]Window{window("deny", "12", true), window("deny", "12", false)}, false},
		"a later allow window has it":     {[]Window{window("allow", "22", true)}, true},
		"one of two allow windows has it": {[]Window{window("allow", "22", true), window("allow", "23", false)}, false},
	} {
		_, closed := nextOpening(Goal{Windows: tc.windows}, app, start)
		_, closedToPerson := nextOpening(Goal{Windows: tc.windows, Manual: true}, app, start)
		if !closed || closedToPerson == tc.passes {
			t.Errorf("%s: closed is %t, and to a person %t", name, closed, closedToPerson)
		}
	}
}
