# The sandbox simulates pods and stands in for the chart. This runs examples/quickstart with neither shortcut.
name: Quickstart on kind

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

jobs:
  quickstart:
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    strategy:
      fail-fast: false
      matrix:
        cli: [terraform, tofu]
    env:
      CLI: ${{ matrix.cli }}
      TF_IN_AUTOMATION: "1"
      TF_INPUT: "0"
      TF_VAR_kube_context: kind-quickstart
    defaults:
      run:
        shell: bash
        working-directory: examples/quickstart
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-go@v6
        with:
          go-version-file: go.mod
      - uses: mamba-org/setup-micromamba@v2
      - uses: helm/kind-action@v1
        with:
          cluster_name: quickstart

      - name: Install the CLI and the provider
        working-directory: .
        run: |
          cli=$(go run ./test/sandbox/cmd/tool "$CLI")
          dirname "$cli" >> "$GITHUB_PATH"
          make install
          slipway provider install

      - name: Apply
        run: |
          "$CLI" init
          "$CLI" apply -auto-approve

      - name: The workload is available as soon as the apply returns
        run: kubectl wait deployment --all --namespace guestbook --for condition=Available --timeout 0s

      - name: Argo CD accepts the token
        run: |
          token=$("$CLI" output -raw token)
          echo "::add-mask::$token"
          kubectl port-forward --namespace argocd service/argocd-server 8443:443 &
          trap 'kill %1' EXIT
          # The server's certificate is self-signed.
          curl --silent --show-error --fail --insecure --retry 10 --retry-connrefused \
            --header "Authorization: Bearer $token" https://127.0.0.1:8443/api/v1/applications/guestbook |
            jq --exit-status '.status.health.status == "Healthy"'

      - name: A second plan is empty
        run: |
          "$CLI" plan -detailed-exitcode

      - name: Destroy leaves no application and no workload
        run: |
          "$CLI" destroy -auto-approve
          for namespace in argocd guestbook; do
            left=$(kubectl get applications,deployments,statefulsets --namespace "$namespace" --output name)
            test -z "$left" || { echo "Left in $namespace: $left"; exit 1; }
          done

      - name: Show the cluster
        if: failure()
        run: |
          kubectl get pods,events --all-namespaces
          kubectl get applications --all-namespaces --output yaml
