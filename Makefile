.DEFAULT_GOAL := help
.PHONY: help bench build install test test-unit test-core test-e2e lint fmt docs sandbox demo

# Prints the path of a pinned tool, after installing it if need be.
TOOL := go run ./test/sandbox/cmd/tool

# End-to-end tests mostly wait, so more of them run at once than there are cores.
E2E_FLAGS ?= -p 3 -parallel 6 -timeout 40m

# Packages start in the order given. The long ones go first, so that no core is idle while the last of them ends.
E2E_PACKAGES := $(addprefix ./test/e2e/,apps install chaos mainjob modules preview cli ...)

# Each test runs in its package's directory, so a relative path to the chart must be made absolute.
ifneq ($(wildcard $(ARGOCD_CHART)),)
override ARGOCD_CHART := $(abspath $(ARGOCD_CHART))
export ARGOCD_CHART
endif

help: ## List the targets
	@awk -F ':.*## ' '/^[a-z0-9-]+:.*## / { printf "  make %-10s %s\n", $$1, $$2 }' $(MAKEFILE_LIST)

# The tag leaves out Go's plugin loader, which only Kustomize imports, and for which cgo's linker keeps 40 MB of dead code.
build: ## Build bin/slipway
	go build -tags kustomize_disable_go_plugin_support -ldflags='-s -w' -o bin/slipway .

# These are the settings of a release. Terraform hashes the whole binary in each run, so its size costs time.
install: ## Install slipway in Go's bin directory
	CGO_ENABLED=0 go install -trimpath -buildvcs=false -ldflags='-s -w' .

demo: ## Apply examples/quickstart to a local sandbox, see a bad release undone, and destroy it
	@go build -ldflags='-s -w' -o bin/sandbox ./test/sandbox/cmd/sandbox
	@bin/sandbox demo

sandbox: ## Run a local cluster to play with, until Ctrl-C
	@go build -ldflags='-s -w' -o bin/sandbox ./test/sandbox/cmd/sandbox
	@bin/sandbox run

test: ## Run the unit, core and end-to-end tests
	@$(MAKE) --no-print-directory --keep-going -j1 test-unit test-core test-e2e

# The race detector needs a C compiler, without which Go turns cgo off.
RACE ?= $(if $(filter 1,$(shell go env CGO_ENABLED)),-race)

# By default, each test binary with the race detector sleeps for a second before it exits.
test-unit: export GORACE ?= atexit_sleep_ms=0
test-unit: ## Run the tests that need no cluster, with the race detector
	@[ -n "$(RACE)" ] || echo "The race detector is off. It needs a C compiler."
	go test $(RACE) -ldflags='-s -w' -timeout 20m ./internal/... ./test/sandbox/...

test-core: ## Run the core in process against a real API server
	@$(TOOL) etcd kube-apiserver >/dev/null
	go test -ldflags='-s -w' -count=1 -parallel 16 -timeout 20m ./test/core/...

test-e2e: ## Run the end-to-end tests
	@$(TOOL) etcd kwok kube-apiserver kubectl argocd redis-server helm kustomize terraform tofu >/dev/null
	go test -ldflags='-s -w' -count=1 $(E2E_FLAGS) $(E2E_PACKAGES)

# BENCH selects benchmarks as go test -bench does, such as Plan or Fleet/slipway.
BENCH ?= .

# Without cgo, the binary that is timed is built as a release is.
bench: ## Time Slipway and its peers on fresh sandboxes
	CGO_ENABLED=0 go test -ldflags='-s -w' ./test/bench -run '^$$' -bench '$(BENCH)' -benchtime 1x -timeout 90m

# A cache that checkouts share replays findings under another's paths, and fails once that one is gone.
export GOLANGCI_LINT_CACHE ?= $(CURDIR)/bin/.lint-cache

lint: ## Run golangci-lint, go vet, actionlint and terraform fmt -check
	lint=$$($(TOOL) golangci-lint) && "$$lint" run --allow-serial-runners
	go vet -tags dist ./...
	actionlint=$$($(TOOL) actionlint) && "$$actionlint" -shellcheck= -pyflakes= .github/workflows/*.yml
	terraform=$$($(TOOL) terraform) && CHECKPOINT_DISABLE=1 "$$terraform" fmt -check -diff -recursive

fmt: ## Format the Go and Terraform files
	lint=$$($(TOOL) golangci-lint) && "$$lint" fmt
	terraform=$$($(TOOL) terraform) && CHECKPOINT_DISABLE=1 "$$terraform" fmt -recursive

docs: ## Regenerate the reference under docs/ and the modules' tables
	go test -ldflags='-s -w' -count=1 ./test/e2e/docs -run 'Current$$' -update

.PHONY: dist test-dist names fixtures

VERSION = $(shell sed -n 's/^var version = "\(.*\)"$$/\1/p' main.go)

# TARGETS narrows the platforms, as in TARGETS=linux_amd64,darwin_arm64. Each one compiles every dependency anew.
NARROW = $(if $(TARGETS),s/targets: .*/targets: [$(TARGETS)]/)

# GoReleaser sums the manifest under its published name, but writes that file only when it publishes.
dist: ## Build the release archives and a provider network mirror in dist/
	goreleaser=$$($(TOOL) goreleaser) && sed '$(NARROW)' .goreleaser.yaml | \
		VERSION=$(VERSION) "$$goreleaser" release --config - --snapshot --clean --parallelism 1 --timeout 3h
	cp terraform-registry-manifest.json dist/terraform-provider-slipway_$(VERSION)_manifest.json
	go run ./internal/mirror/cmd/network dist/mirror dist/*.zip

test-dist: dist ## Build dist/, then install from it and from the last commit as users do
	go test -ldflags='-s -w' -count=1 -tags dist $(E2E_FLAGS) ./test/e2e/packages

names: ## Add new public names to the snapshot that guards them
	go test -ldflags='-s -w' -count=1 ./test/e2e/stored -run TestPublicNamesAreKept -update

fixtures: ## Record the state and cluster objects that this version writes, once for each release
	go test -ldflags='-s -w' -count=1 ./test/e2e/stored -run TestEveryReleaseOpens -update

.PHONY: chaos fuzz matrix

SEEDS ?= 1-50
LANES ?= 1
# APPS sizes each of two groups of applications. make test runs two seeds with 3.
APPS ?= 10

chaos: ## Create, update and destroy under injected faults, once for each of SEEDS
	go test -ldflags='-s -w' -count=1 -timeout 0 -parallel $(LANES) -v ./test/e2e/chaos -seeds '$(SEEDS)' -lanes $(LANES) -apps $(APPS)

FUZZTIME ?= 30s

fuzz: ## Run each fuzz test for FUZZTIME
	@grep -r --include='*_test.go' -o '^func Fuzz[A-Za-z0-9_]*' internal | while IFS=: read -r file func; do \
		echo "$${func#func } in $$(dirname $$file)"; \
		go test -ldflags='-s -w' -run '^$$' -fuzz "^$${func#func }\$$" -fuzztime $(FUZZTIME) ./$$(dirname $$file) || exit; \
	done

# The first row has the pinned versions, and runs the modules too, all with both CLIs. Each other row changes one
# version, and runs Terraform alone.
MATRIX ?= pinned TERRAFORM_VERSION=1.3.9 TERRAFORM_VERSION=1.8.5 ARGOCD_VERSION=2.12.3 ARGOCD_VERSION=3.1.9 ARGOCD_VERSION=3.5.3

matrix: ## Run the main end-to-end tests on each supported version
	@failed=; for row in $(MATRIX); do \
		echo "== $$row"; \
		case $$row in pinned) pin=SLIPWAY_BOTH_CLIS=1 more=./test/e2e/modules;; *) pin=SLIPWAY_$$row more=-skip=/^tofu;; esac; \
		env $$pin go test -ldflags='-s -w' -count=1 $(E2E_FLAGS) $$more ./test/e2e/preview ./test/e2e/mainjob ./test/e2e/versions || failed="$$failed $$row"; \
	done; [ -z "$$failed" ] || { echo "failed:$$failed"; exit 1; }
