name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

jobs:
  check:
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-go@v6
        with:
          go-version-file: go.mod
      - uses: mamba-org/setup-micromamba@v2
      - name: Keep the pinned tools
        uses: actions/cache@v4
        with:
          path: ~/.cache/slipway
          key: tools-${{ runner.os }}-${{ hashFiles('test/sandbox/tools/tools.go', 'tools/*/go.mod') }}
      - run: .ci/run
