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
        core-has-no-front-end:
          files: ["**/internal/**", "!**/internal/provider/**", "!**/internal/cli/**"]
          deny:
            - pkg: github.com/hashicorp/terraform-plugin-framework
              desc: only internal/provider speaks to Terraform
            - pkg: github.com/spf13/cobra
              desc: only internal/cli parses command lines
        product-has-no-sandbox:
          files: ["$all", "!$test", "!**/internal/sandbox/**", "!**/e2e/**", "!**/bench/**"]
          deny:
            - pkg: github.com/slipway-cd/slipway/internal/sandbox
              desc: the sandbox must not be linked into the binary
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
