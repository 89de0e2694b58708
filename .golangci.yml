version: "2"

run:
  timeout: 20m
  build-tags: [dist]

linters:
  default: standard
  enable:
    - bodyclose
    - copyloopvar
    - depguard
    - durationcheck
    - errorlint
    - gocritic
    - intrange
    - makezero
    - misspell
    - nilnesserr
    - noctx
    - nolintlint
    - reassign
    - revive
    - unconvert
    - usestdlibvars
    - wastedassign
  settings:
    depguard:
      rules:
        # Each layer may import only the layers below it: front ends, ops, argocd, model, kube, data.
        front-ends-stand-apart:
          files: ["**/internal/**", "!**/internal/provider/**", "!**/internal/cli/**"]
          deny:
            - {pkg: github.com/slipway-cd/slipway/internal/provider, desc: nothing imports a front end}
            - {pkg: github.com/slipway-cd/slipway/internal/cli, desc: nothing imports a front end}
            - {pkg: github.com/hashicorp/terraform-plugin, desc: only internal/provider speaks to Terraform}
            - {pkg: github.com/spf13/cobra, desc: only internal/cli parses command lines}
        provider:
          files: ["**/internal/provider/**"]
          deny:
            - {pkg: github.com/slipway-cd/slipway/internal/cli, desc: what both front ends need belongs in internal/ops}
        cli:
          files: ["**/internal/cli/**"]
          deny:
            - {pkg: github.com/slipway-cd/slipway/internal/provider, desc: what both front ends need belongs in internal/ops}
        below-ops:
          files: ["**/internal/argocd/**", "**/internal/model/**", "**/internal/kube/**", "**/internal/data/**"]
          deny:
            - {pkg: github.com/slipway-cd/slipway/internal/ops, desc: imports go down only}
        # The order in which different kinds of things are made and removed belongs in internal/ops.
        install-knows-no-applications:
          files: ["**/internal/argocd/install/**"]
          deny:
            - {pkg: github.com/slipway-cd/slipway/internal/argocd/apps, desc: order belongs in internal/ops}
        route-knows-no-installation:
          files: ["**/internal/argocd/route/**"]
          deny:
            - {pkg: github.com/slipway-cd/slipway/internal/argocd/install, desc: a route needs only internal/argocd/server}
        below-argocd:
          files: ["**/internal/model/**", "**/internal/kube/**", "**/internal/data/**"]
          deny:
            - {pkg: github.com/slipway-cd/slipway/internal/argocd, desc: imports go down only}
        below-model:
          files: ["**/internal/kube/**", "**/internal/data/**"]
          deny:
            - {pkg: github.com/slipway-cd/slipway/internal/model, desc: imports go down only}
        below-kube:
          files: ["**/internal/data/**"]
          deny:
            - {pkg: github.com/slipway-cd/slipway/internal/kube, desc: imports go down only}
        product-has-no-test-code:
          files: ["**/internal/**", "!$test"]
          deny:
            - {pkg: github.com/slipway-cd/slipway/test, desc: the sandbox must not be linked into the binary}
    errcheck:
      exclude-functions: [fmt.Fprint, fmt.Fprintf, fmt.Fprintln]
    revive:
      rules:
        - name: context-as-argument
          arguments: [{allowTypesBefore: "*testing.T,testing.TB"}]
        - name: early-return
        - name: error-naming
        - name: error-return
        - name: exported
          arguments: [disableStutteringCheck, disableChecksOnConstants, disableChecksOnMethods]
        - name: indent-error-flow
        - name: package-comments
        - name: receiver-naming
        - name: superfluous-else
        - name: var-naming
  exclusions:
    presets: [std-error-handling]

formatters:
  enable: [gofmt, goimports]
  settings:
    goimports:
      local-prefixes: [github.com/slipway-cd/slipway]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
