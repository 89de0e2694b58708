locals {
  source = { repoURL = "https://example.com/shop.git", path = "chart" }
  place  = { project = "default", destination = { name = "in-cluster", namespace = "shop" } }
  spec   = merge(local.place, { source = local.source })
}

resource "terraform_data" "later" {}

resource "slipway_application" "plain" {
  for_each   = { same = "cascade", replaced = "cascade", reclaimed = "orphan" }
  name       = each.key
  spec       = merge(local.spec, { destination = { name = "in-cluster", namespace = each.key } })
  on_destroy = each.value
  wait       = false
}

moved {
  from = slipway_application.old_address
  to   = slipway_application.new_address
}

resource "slipway_application" "new_address" {
  name = "moved"
  spec = local.spec
  wait = false
}

removed {
  from = slipway_application.forgotten
  lifecycle {
    destroy = false
  }
}

import {
  to = slipway_application.imported
  id = "imported"
}

resource "slipway_application" "imported" {
  name = "imported"
  spec = local.spec
}

resource "slipway_application" "renamed" {
  name = "new-name"
  spec = merge(local.place, { source = merge(local.source, { helm = { releaseName = "fixed" } }) })
  wait = false
}

resource "slipway_application" "values" {
  name = "values"
  spec = merge(local.place, {
    sources = [{ repoURL = "https://example.com/values.git", ref = "values" }, merge(local.source, { helm = { parameters = [{ name = "key", value = sensitive("hunter2") }] } })]
  })
  helm_values_source = 1
  helm_values = [
    { replicas = 2, db = { host = "db", login = sensitive("hunter3") } },
    sensitive("db: {dsn: hunter4}"),
    null,
    sensitive({ mail = { keys = ["hunter5"] } }),
    "ratio: 0.5",
  ]
  ignore_fields = ["sources[*].targetRevision"]
  annotations   = { team = "shop" }
  sync          = "always"
}

resource "slipway_application" "whole" {
  name        = "whole"
  spec        = sensitive(merge(local.spec, { destination = { name = "in-cluster", namespace = "whole" } }))
  helm_values = sensitive([{ a = "hunter6" }, "b: hunter7"])
}

resource "slipway_application" "secret_name" {
  name = sensitive("hunter8")
  spec = merge(local.spec, { destination = { name = "in-cluster", namespace = "secret" } })
}

resource "slipway_application" "unknown_field" {
  name = "unknown-field"
  spec = merge(local.place, {
    source      = merge(local.source, { targetRevision = terraform_data.later.id, helm = { valueFiles = ["a.yaml", terraform_data.later.id] } })
    destination = { name = "in-cluster", namespace = "unknown-field" }
  })
}

resource "slipway_application" "unknown_values" {
  name        = "unknown-values"
  spec        = merge(local.spec, { destination = { name = "in-cluster", namespace = "unknown-values" } })
  helm_values = { id = terraform_data.later.id }
}

resource "slipway_application" "unknown_name" {
  name = terraform_data.later.id
  spec = merge(local.spec, { destination = { name = "in-cluster", namespace = "unknown-name" } })
}

module "shop" {
  source   = "./shop"
  for_each = toset(["eu.module.west"])
}

resource "slipway_application_set" "fleet" {
  name = "fleet"
  spec = {
    generators = [{ list = { elements = [{ part = "one" }] } }]
    template   = { metadata = { name = "fleet-{{part}}" }, spec = merge(local.spec, { destination = { name = "in-cluster", namespace = "fleet" } }) }
  }
}

resource "slipway_project" "shop" {
  name = "shop"
  spec = { sourceRepos = ["*"], destinations = [{ name = "*", namespace = "*" }] }
}

resource "slipway_repository" "plain" {
  url      = "https://example.com/shop.git"
  username = "me"
  password = "hunter9"
  insecure = true
}

resource "slipway_repository" "write_only" {
  url         = "https://example.com/values.git"
  username    = "me"
  password_wo = "hunter10"
}

resource "slipway_cluster" "edge" {
  name         = "edge"
  server       = "https://edge.example.com"
  bearer_token = "hunter11"
  labels       = { tier = "edge" }
}
