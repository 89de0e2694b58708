package readiness

import "strings"

// A Setting is a choice of the user's that gets a wait past a problem.
type Setting int

// The settings that advice can name.
const (
	AllowEmpty Setting = iota
	AllowSuspended
	DegradedGrace
	StableFor
	SkipChildren
	AlwaysSync
	NeverSync
	IgnoreFields
	// SettingCount is the number of settings.
	SettingCount
)

// A Spelling says how a front end's users write each setting: as an argument, or as a flag.
type Spelling [SettingCount]string

// Advice says what a person can do about a problem. The zero value says nothing.
type Advice struct {
	// Text has a {} in the place of each of the Settings.
	Text     string
	Settings []Setting
}

// Advise returns the advice whose text has a {} for each setting.
func Advise(text string, settings ...Setting) Advice { return Advice{text, settings} }

// In returns the advice as a front end words it.
func (a Advice) In(spelling Spelling) string {
	text := a.Text
	for _, setting := range a.Settings {
		text = strings.Replace(text, "{}", spelling[setting], 1)
	}
	return text
}
