# The names are the ones that the Terraform and OpenTofu registries look for. `make dist` runs this.
version: 2
project_name: terraform-provider-slipway

builds:
  - binary: "{{ .ProjectName }}_v{{ .Version }}"
    targets: [linux_amd64, linux_arm64, darwin_amd64, darwin_arm64, windows_amd64, windows_arm64]
    env: [CGO_ENABLED=0]
    # Lock files hold a hash of the binary, so the same source must give the same bytes wherever it is built.
    flags: [-trimpath, -buildvcs=false]
    ldflags: ["-s -w -X main.version={{ .Version }}"]
    mod_timestamp: "{{ .CommitTimestamp }}"

archives:
  - formats: [zip]
    name_template: "{{ .ProjectName }}_{{ .Version }}_{{ .Os }}_{{ .Arch }}"
    # The hash covers every file of the archive. With the binary alone, it is also the hash of what
    # `slipway provider install` writes, so one lock file serves both. GoReleaser takes "none*" for no files.
    files: [none*]

checksum:
  name_template: "{{ .ProjectName }}_{{ .Version }}_SHA256SUMS"
  extra_files: &manifest
    - glob: terraform-registry-manifest.json
      name_template: "{{ .ProjectName }}_{{ .Version }}_manifest.json"

snapshot:
  version_template: "{{ .Env.VERSION }}"

release:
  extra_files: *manifest

changelog:
  disable: true
