# The specs of sets, by name. The test completes each template, and starts each application's name with its set's.
# The controller must refuse those named invalid-*.
list:
  generators:
    - list:
        elements: [{id: a, values: {tier: web}}, {id: b, key: k}]
        elementsYaml: "[{id: c, key: 3}]"
  template:
    metadata:
      name: "{{id}}"
      annotations: {all: "{{ id }} {{values.tier}} {{key}} {{ missing }} {{}}", "key-{{id}}": x, open: "{{id"}
    spec:
      source:
        helm:
          valuesObject: {"{{id}}": ["{{id}}", null, 1.5, 10000000], dropped: null}

functions:
  goTemplate: true
  syncPolicy: {preserveResourcesOnDeletion: true}
  generators:
    - list:
        elements: [{id: a, size: 10000000, none: null, text: "Feature/A_very..long--Name.of a branch that goes on and on, ünd on", doc: "a: [1, {b: yes}]"}]
  template:
    metadata:
      name: "{{ .id }}"
      annotations:
        plain: "{{ .size }} {{ .none }} {{ .missing }} {{ .missing | default 1 }} {{ printf \"%05.1f %s\" 1.25 .id }} {{ list 1 nil }}"
        names: "{{ normalize .text }} {{ slugify .text }} {{ slugify 16 .text }} {{ slugify 15 false .text }} {{ slugify 3 .text }} {{ slugify 0 .text }}"
        yaml: "{{ fromYaml .doc | toYaml | nindent 2 }} {{ fromYamlArray \"[x, 2]\" }} {{ fromYaml \"\" }}"
        blocks: "{{ define \"d\" }}<{{ . }}>{{ end }}{{ range $i := until 3 }}{{ if eq $i 1 }}{{ continue }}{{ end }}{{ template \"d\" $i }}{{ end }}"
        merged: "{{ $d := dict \"a\" 1 }}{{ $_ := merge $d (dict \"a\" 2 \"b\" 3) }}{{ toJson $d }}"

clusters:
  generators:
    - clusters:
        values: {host: "{{name}}.example.com", other: "{{values.host}}"}
      selector: {matchExpressions: [{key: name, operator: In, values: [in-cluster, Gen One]}]}
  template:
    metadata:
      name: "{{nameNormalized}}"
      annotations: {all: "{{server}} {{project}} {{metadata.labels.gen}} {{metadata.annotations.region}} {{values.host}} {{values.other}}"}

clusters-go:
  goTemplate: true
  generators:
    - clusters:
        selector: {matchExpressions: [{key: gen, operator: Exists}]}
        values: {tier: "{{ .metadata.labels.gen }}"}
      selector: {matchExpressions: [{key: metadata.labels.gen, operator: NotIn, values: [two]}]}
  template: &dump-clusters
    metadata: {name: "{{ .nameNormalized }}", annotations: {all: "{{ toJson . }}"}}

flat:
  goTemplate: true
  generators:
    - clusters: {flatList: true, selector: {matchLabels: {gen: one}}, values: {a: b}}
  template:
    metadata: {name: all, annotations: {all: "{{ toJson . }}"}}

directories:
  generators:
    - git: {repoURL: $REPO, revision: main, directories: [{path: apps/*}, {path: apps/old, exclude: true}], values: {v: "{{path[1]}}"}}
  template:
    metadata:
      name: "{{path.basenameNormalized}}"
      annotations: {all: "{{path}} {{path.basename}} {{path[0]}} {{path[2]}} {{path.filename}} {{values.v}}"}

directories-go:
  goTemplate: true
  generators:
    - git: {repoURL: $REPO, revision: main, directories: [{path: apps/*}], pathParamPrefix: dir}
  template:
    metadata: {name: "{{ .dir.path.basenameNormalized }}", annotations: {all: "{{ toJson . }}"}}

files:
  generators:
    - git: {repoURL: $REPO, revision: main, files: [{path: apps/*/config.yaml}, {path: apps/old/config.yaml, exclude: true}], pathParamPrefix: p}
  template:
    metadata:
      name: "{{id}}"
      annotations: {all: "{{p.path}} {{p.path[1]}} {{p.path.filenameNormalized}} {{size}} {{db.hosts.1}} {{db.tls}} {{none}} {{db}}"}

files-go:
  goTemplate: true
  generators:
    - git: {repoURL: $REPO, revision: main, files: [{path: apps/*/config.yaml}, {path: "*.json"}], values: {v: "{{ .path.filename }}"}}
  template:
    metadata: {name: "{{ .id | default .path.filenameNormalized }}", annotations: {all: "{{ toJson . }}"}}

matrix:
  generators:
    - matrix:
        generators:
          - clusters: {selector: {matchExpressions: [{key: gen, operator: Exists}]}}
          - git: {repoURL: $REPO, revision: main, files: [{path: "apps/{{metadata.annotations.folder}}/config.yaml"}], values: {v: "{{name}} {{id}}"}}
  template:
    metadata: {name: "{{nameNormalized}}-{{id}}", annotations: {all: "{{values.v}} {{path}}"}}

matrix-go:
  goTemplate: true
  generators:
    - matrix:
        generators:
          - list: {elements: [{id: a, db: {x: first, empty: ""}, parts: [{part: p}, {part: q, db: {x: second, z: second, empty: full}}]}]}
          - list: {elements: [], elementsYaml: "{{ toJson .parts }}"}
  template:
    metadata: {name: "{{ .id }}-{{ .part }}", annotations: {all: "{{ toJson . }}"}}

merge-go:
  goTemplate: true
  generators:
    - merge:
        mergeKeys: [name]
        generators:
          - clusters: {selector: {matchExpressions: [{key: gen, operator: Exists}]}, values: {a: base, b: base}}
          - clusters: {selector: {matchLabels: {gen: two}}, values: {b: second}}
          - list: {elements: [{name: Gen One, extra: {a: third}}, {name: nowhere}]}
  template: *dump-clusters

nested: &nested
  generators:
    - merge:
        mergeKeys: [id, zone]
        generators:
          - matrix:
              generators:
                - list: {elements: [{id: a, size: s}, {id: b, size: s}]}
                  selector: {matchLabels: {id: a}}
                - list: {elements: [{zone: east}, {zone: west}, {zone: north}]}
            selector: {matchExpressions: [{key: zone, operator: NotIn, values: [north]}]}
          - list: {elements: [{id: a, zone: west, size: l}]}
  template:
    metadata: {name: "{{id}}-{{zone}}-{{size}}"}

nested-selectors:
  <<: *nested
  applyNestedSelectors: true

own-template:
  generators:
    - list:
        elements: [{id: a}]
        template:
          metadata: {labels: {own: "{{id}}", both: own, blank: ""}, finalizers: [resources-finalizer.argocd.argoproj.io/background]}
          spec:
            project: ""
            destination: {namespace: own}
            source: {repoURL: "", helm: {valueFiles: [own.yaml], valuesObject: {own: 1}}}
    - list: {elements: [{id: b}]}
  template:
    metadata: {name: "{{id}}", labels: {both: base, blank: base}}
    spec:
      source: {helm: {releaseName: base, valueFiles: [base.yaml], valuesObject: {base: 1}}}

patch:
  goTemplate: true
  goTemplateOptions: [missingkey=error]
  generators:
    - list: {elements: [{id: a, patched: true}, {id: b, patched: false}]}
  template:
    metadata: {name: "{{ .id }}", labels: {kept: x, gone: x}}
    spec:
      source: {helm: {releaseName: base, valueFiles: [base.yaml], valuesObject: {base: 1, both: 1}}}
      info: [{name: base, value: x}]
  templatePatch: |
    {{- if .patched }}
    metadata:
      labels: {gone: null, new: {{ .id }}}
      finalizers: [resources-finalizer.argocd.argoproj.io/background]
    spec:
      project: other
      info: [{name: patch, value: x}]
      source: {helm: {releaseName: null, valueFiles: [patch.yaml], valuesObject: {both: 2, new: {a: 1}}}}
    {{- end }}

invalid-values-patch:
  generators: &one [{list: {elements: [{id: a}]}}]
  template:
    metadata: {name: a}
    spec: {source: {helm: {valuesObject: {image: {tag: a}}}}}
  templatePatch: "spec: {source: {helm: {valuesObject: {image: {tag: b}}}}}"

invalid-type:
  generators: *one
  template: {metadata: {name: a}}
  templatePatch: "spec: {source: {targetRevision: 1.2}}"

invalid-key:
  goTemplate: true
  goTemplateOptions: [missingkey=error]
  generators: *one
  template: {metadata: {name: "a{{ .missing }}"}}

invalid-element:
  generators: [{list: {elements: [{id: 1}]}}]
  template: {metadata: {name: a}}

invalid-overlap:
  generators: [{matrix: {generators: [{list: {elements: [{id: a}]}}, {list: {elements: [{id: b}]}}]}}]
  template: {metadata: {name: a}}
