.DEFAULT_GOAL := help
.PHONY: help build test test-unit test-e2e lint fmt docs sandbox demo

# Prints the path of a pinned tool, after installing it if need be.
TOOL := go run ./internal/sandbox/cmd/tool

# End-to-end tests mostly wait, so more of them run at once than there are cores.
E2E_FLAGS ?= -p 2 -parallel 6 -timeout 40m

# Each test runs in its package's directory, so a relative path to the chart must be made absolute.
ifneq ($(wildcard $(ARGOCD_CHART)),)
override ARGOCD_CHART := $(abspath $(ARGOCD_CHART))
export ARGOCD_CHART
endif

help: ## List the targets
	@awk -F ':.*## ' '/^[a-z0-9-]+:.*## / { printf "  make %-10s %s\n", $$1, $$2 }' $(MAKEFILE_LIST)

build: ## Build bin/slipway
	go build -ldflags='-s -w' -o bin/slipway .

demo: ## Apply examples/quickstart to a local sandbox, break it, and destroy it
	@go build -ldflags='-s -w' -o bin/sandbox ./internal/sandbox/cmd/sandbox
	@bin/sandbox demo

sandbox: ## Run a local cluster to play with, until Ctrl-C
	@go build -ldflags='-s -w' -o bin/sandbox ./internal/sandbox/cmd/sandbox
	@bin/sandbox run

test: ## Run the unit tests and the end-to-end tests
	@$(MAKE) --no-print-directory --keep-going -j1 test-unit test-e2e

test-unit: ## Run the tests outside e2e/
	go test -ldflags='-s -w' -timeout 20m $$(go list ./... | grep -v /slipway/e2e/)

test-e2e: ## Run the end-to-end tests
	@$(TOOL) etcd kwok kube-apiserver kubectl argocd redis-server helm kustomize terraform tofu >/dev/null
	go test -ldflags='-s -w' -count=1 $(E2E_FLAGS) ./e2e/...

lint: ## Run golangci-lint, go vet and terraform fmt -check
	lint=$$($(TOOL) golangci-lint) && "$$lint" run --allow-serial-runners
	go vet ./...
	terraform=$$($(TOOL) terraform) && CHECKPOINT_DISABLE=1 "$$terraform" fmt -check -diff -recursive

fmt: ## Format the Go and Terraform files
	lint=$$($(TOOL) golangci-lint) && "$$lint" fmt
	terraform=$$($(TOOL) terraform) && CHECKPOINT_DISABLE=1 "$$terraform" fmt -recursive

docs: ## Regenerate the provider's reference under docs/
	go test -ldflags='-s -w' -count=1 ./e2e/docs -run TestTheReferenceIsCurrent -update
