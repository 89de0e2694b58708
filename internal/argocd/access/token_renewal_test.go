package access

import (
	"errors"
	"testing"
	"time"
)

func TestWhichTermsNeedANewToken(t *testing.T) {
	// The token was made an hour before noon, to live for a day.
	const day = 24 * time.Hour
	moved := func(s *Saved) { s.Status, s.Terms = Moved, Terms{Subject: Subject{Account: "ci"}} }
	for name, test := range map[string]struct {
		change func(saved *Saved, wanted *Terms)
		stays  bool
	}{
		"nothing changes":       {func(*Saved, *Terms) {}, true},
		"another namespace":     {func(_ *Saved, w *Terms) { w.Subject.Namespace = "other" }, false},
		"another account":       {func(_ *Saved, w *Terms) { w.Subject.Account = "other" }, false},
		"a name":                {func(_ *Saved, w *Terms) { w.Name = "deploy" }, false},
		"a longer life":         {func(_ *Saved, w *Terms) { w.ExpiresIn = 2 * day }, false},
		"no end":                {func(_ *Saved, w *Terms) { w.ExpiresIn = 0 }, false},
		"a margin not reached":  {func(_ *Saved, w *Terms) { w.RenewBefore = 22 * time.Hour }, true},
		"a margin reached":      {func(_ *Saved, w *Terms) { w.RenewBefore = 23 * time.Hour }, false},
		"found due":             {func(s *Saved, _ *Terms) { s.Status = Due }, false},
		"due, but margin cut":   {func(s *Saved, w *Terms) { s.Status, w.RenewBefore = Due, time.Minute }, true},
		"due since the refresh": {func(s *Saved, _ *Terms) { s.Token.ExpiresAt = noon.Add(time.Minute) }, true},
		"expired":               {func(s *Saved, _ *Terms) { s.Status = Expired }, false},
		"revoked":               {func(s *Saved, _ *Terms) { s.Status = Revoked }, false},
		"a new key":             {func(s *Saved, _ *Terms) { s.Status = KeyChanged }, false},
		"a new password":        {func(s *Saved, _ *Terms) { s.Status = PasswordChanged }, false},

		"moved, and both end":          {func(s *Saved, w *Terms) { moved(s); w.ExpiresIn = 30 * day }, true},
		"moved, and neither ends":      {func(s *Saved, w *Terms) { moved(s); s.Token.ExpiresAt, *w = time.Time{}, Terms{Subject: ci} }, true},
		"moved, and only it ends":      {func(s *Saved, w *Terms) { moved(s); *w = Terms{Subject: ci} }, false},
		"moved, and it does not end":   {func(s *Saved, _ *Terms) { moved(s); s.Token.ExpiresAt = time.Time{} }, false},
		"moved, and within its margin": {func(s *Saved, w *Terms) { moved(s); w.RenewBefore = 23 * time.Hour }, false},
	} {
		wanted := Terms{Subject: ci, ExpiresIn: day, RenewBefore: time.Hour}
		saved := Saved{Token: Token{Subject: ci, ExpiresAt: noon.Add(23 * time.Hour)}, Terms: wanted, Status: Valid}
		test.change(&saved, &wanted)
		if got := saved.Meets(wanted, noon); got != test.stays {
			t.Errorf("%s: the token stays: %t, want %t", name, got, test.stays)
		}
	}
}

func TestARefreshTellsDueAndMovedTokensFromOtherValidOnes(t *testing.T) {
	disabled := errors.New("disabled")
	for name, test := range map[string]struct {
		before      Status
		left        time.Duration
		found, want Verdict
	}{
		"outside the margin":   {Valid, time.Hour + time.Second, Verdict{Status: Valid}, Verdict{Status: Valid}},
		"inside it":            {Valid, time.Hour, Verdict{Status: Valid}, Verdict{Status: Due}},
		"listed again":         {Revoked, 2 * time.Hour, Verdict{Status: Valid}, Verdict{Status: Valid}},
		"moved":                {Moved, time.Minute, Verdict{Status: Valid}, Verdict{Status: Moved}},
		"moved and revoked":    {Moved, time.Minute, Verdict{Status: Revoked}, Verdict{Status: Revoked}},
		"disabled":             {Valid, time.Minute, Verdict{Valid, disabled}, Verdict{Due, disabled}},
		"disabled and revoked": {Valid, time.Minute, Verdict{Revoked, disabled}, Verdict{Status: Revoked}},
	} {
		saved := Saved{Token: Token{ExpiresAt: noon.Add(test.left)}, Terms: Terms{RenewBefore: time.Hour}, Status: test.before}
		if got := saved.refine(test.found, noon); got != test.want {
			t.Errorf("%s: got %v, want %v", name, got, test.want)
		}
	}
}
