package undo

import "github.com/slipway-cd/slipway/internal/data/fieldpath"

// AutomatedPath is the part of an application's spec that a rollback takes out while it prepares the sync back.
var AutomatedPath = fieldpath.Keys("syncPolicy", "automated")
