# What someone has set up by hand. Every secret has hunter2 in it.
apiVersion: argoproj.io/v1alpha1
kind: AppProject
metadata: {name: shop, labels: {team: shop}}
spec:
  description: '{"b": "${not} %{a} template", "a": 1}'
  sourceRepos: ["*"]
  destinations: [{name: in-cluster, namespace: "*"}]
---
apiVersion: argoproj.io/v1alpha1
kind: AppProject
metadata: {name: default}
spec: {sourceRepos: []}
---
apiVersion: argoproj.io/v1alpha1
kind: Application
metadata:
  name: web
  labels: {team: shop, empty: ""}
  annotations: {example.com/note: "${kept} \"and\"\n\e[1m\\"}
  finalizers: [resources-finalizer.argocd.argoproj.io]
spec:
  project: shop
  destination: {name: in-cluster, namespace: web}
  syncPolicy: {automated: {}}
  source:
    repoURL: https://git.example.com/shop.git
    path: web
    helm:
      valuesObject: {nothing: null, none: [], blank: "", ratio: 0.1, big: 9007199254740991, mixed: [1, "1", null, {}], "a.b": {"null": true}, rule: {alert: up, for: 5m}}
---
apiVersion: argoproj.io/v1alpha1
kind: Application
metadata: {name: manual, labels: {team: tools}}
spec:
  project: default
  destination: {name: in-cluster, namespace: manual}
  sources: [{repoURL: "https://git.example.com/shop.git", path: manual, helm: {values: "home: ${HOME}\ntitle: $${a} $$${b} %%{c} $\n"}}]
status:
  resources: [{group: argoproj.io, version: v1alpha1, kind: Application, namespace: argocd, name: deployed}]
---
apiVersion: argoproj.io/v1alpha1
kind: Application
metadata: {name: deployed}
spec: {project: default, destination: {name: in-cluster}, source: {repoURL: "https://git.example.com/shop.git", path: deployed}}
---
apiVersion: argoproj.io/v1alpha1
kind: Application
metadata:
  name: generated
  ownerReferences: [{apiVersion: argoproj.io/v1alpha1, kind: ApplicationSet, name: fleet, uid: 6f1c0c1e-0000-4000-8000-000000000000}]
spec: {project: default, destination: {name: in-cluster}, source: {repoURL: "https://git.example.com/shop.git", path: generated}}
---
apiVersion: argoproj.io/v1alpha1
kind: Application
metadata: {name: database, labels: {team: shop}}
spec: {project: default, destination: {name: in-cluster}, source: {repoURL: "https://git.example.com/shop.git", path: db, helm: {values: "password: hunter2-values"}}}
---
apiVersion: argoproj.io/v1alpha1
kind: Application
metadata: {name: write-only, annotations: {slipway-cd.io/write-only: "true"}}
spec: {project: default, destination: {name: in-cluster}, source: {repoURL: "https://git.example.com/shop.git", path: wo, helm: {values: "innocent: hunter2-write-only"}}}
---
apiVersion: argoproj.io/v1alpha1
kind: Application
metadata: {name: alerts}
spec: {project: default, destination: {name: in-cluster}, source: {repoURL: "https://git.example.com/shop.git", path: alerts, helm: {valuesObject: {for: 5m}}}}
---
# It has the settings that slipway up records.
apiVersion: argoproj.io/v1alpha1
kind: Application
metadata:
  name: tuned
  annotations: {slipway-cd.io/wait: '{"for":{"degradedGraceNanos":30000000000},"ignore":["source.targetRevision"],"rollback":true}'}
spec: {project: shop, destination: {name: in-cluster}, source: {repoURL: "https://git.example.com/shop.git", path: tuned, targetRevision: v1}}
---
apiVersion: argoproj.io/v1alpha1
kind: ApplicationSet
metadata: {name: fleet}
spec:
  goTemplate: true
  generators: [{list: {elements: [{path: generated}]}}]
  template:
    metadata: {name: "{{ .path }}"}
    spec: {project: shop, destination: {name: in-cluster}, source: {repoURL: "https://git.example.com/shop.git", path: "{{ .path }}"}}
---
apiVersion: v1
kind: Secret
metadata: {name: shop, labels: {argocd.argoproj.io/secret-type: repository}}
stringData: {url: "https://git.example.com/shop.git", project: shop, username: deploy, password: hunter2-repository, insecure: "true"}
---
apiVersion: v1
kind: Secret
metadata: {name: login-in-url, labels: {argocd.argoproj.io/secret-type: repository}}
stringData: {url: "https://deploy:hunter2-url@git.example.com/other.git"}
---
apiVersion: v1
kind: Secret
metadata: {name: team, labels: {argocd.argoproj.io/secret-type: repo-creds}}
stringData: {url: "https://git.example.com/team/", username: deploy, password: hunter2-template}
---
apiVersion: v1
kind: Secret
metadata: {name: staging, labels: {argocd.argoproj.io/secret-type: cluster, stage: staging}}
stringData: {name: staging, server: "https://staging.example.com", namespaces: "a,b", shard: "1", config: '{"bearerToken": "hunter2-cluster"}'}
---
# These two lack the name that Slipway would write by default.
apiVersion: v1
kind: Secret
metadata: {name: charts, labels: {argocd.argoproj.io/secret-type: repository}}
stringData: {url: "https://charts.example.com", type: helm}
---
apiVersion: v1
kind: Secret
metadata: {name: edge, labels: {argocd.argoproj.io/secret-type: cluster}}
stringData:
  server: https://edge.example.com
  config: '{"execProviderConfig": {"apiVersion": "client.authentication.k8s.io/v1", "command": "login", "args": ["edge"], "env": {"TOKEN": "hunter2-exec"}}}'
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata: {name: cd, annotations: {nginx.ingress.kubernetes.io/backend-protocol: HTTP}}
spec:
  rules: [{host: cd.example.com, http: {paths: [{path: /, pathType: Prefix, backend: {service: {name: argocd-server, port: {number: 80}}}}]}}]
