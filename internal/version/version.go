// Package version holds the release number.
package version

// Version is this build's release, without a leading "v". A release build sets
// it through the linker.
var Version = "0.3.0"
