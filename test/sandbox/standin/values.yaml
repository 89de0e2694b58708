# Every key here is one of the official chart's, with the same meaning.
nameOverride: argocd
fullnameOverride: ""
namespaceOverride: ""
createClusterRoles: true

crds:
  install: true
  keep: true
  annotations:
    argocd.argoproj.io/sync-options: ServerSideApply=true

global:
  domain: argocd.example.com
  additionalLabels: {}
  deploymentAnnotations: {}
  statefulsetAnnotations: {}
  image:
    repository: quay.io/argoproj/argocd
    tag: ""
  podAnnotations: {}
  podLabels: {}
  nodeSelector:
    kubernetes.io/os: linux
  tolerations: []
  env: []

configs:
  cm:
    create: true
    annotations: {}
    admin.enabled: true
    exec.enabled: false
    application.instanceLabelKey: argocd.argoproj.io/instance
    timeout.reconciliation: 120s
    timeout.reconciliation.jitter: 60s
    timeout.hard.reconciliation: 0s
    resource.customizations.ignoreResourceUpdates.all: "jsonPointers: [/status]"
    resource.exclusions: |
      - {apiGroups: ["", discovery.k8s.io, coordination.k8s.io], kinds: [Endpoints, EndpointSlice, Lease]}
  params:
    create: true
    annotations: {}
  rbac:
    create: true
    annotations: {}
    policy.default: ""
    policy.csv: ""
    policy.matchMode: glob
    scopes: "[groups]"
  ssh:
    create: true
    annotations: {}
    knownHosts: ""
    extraHosts: ""
  tls:
    create: true
    annotations: {}
    certificates: {}
  gpg:
    keys: {}
  secret:
    createSecret: true
    labels: {}
    annotations: {}
    githubSecret: ""
    gitlabSecret: ""
    argocdServerAdminPassword: ""
    argocdServerAdminPasswordMtime: ""
    extra: {}

extraObjects: []

controller:
  name: application-controller
  replicas: 1
  image:
    repository: ""
    tag: ""
  extraArgs: []
  env: []
  resources: {}
  nodeSelector: {}
  tolerations: []
  podAnnotations: {}
  podLabels: {}
  initContainers: []
  extraContainers: []
  volumes: []
  volumeMounts: []
  serviceAccount:
    create: true
    name: argocd-application-controller
    annotations: {}

server:
  name: server
  replicas: 1
  image:
    repository: ""
    tag: ""
  extraArgs: []
  env: []
  resources: {}
  nodeSelector: {}
  tolerations: []
  podAnnotations: {}
  podLabels: {}
  initContainers: []
  extraContainers: []
  volumes: []
  volumeMounts: []
  serviceAccount:
    create: true
    name: argocd-server
    annotations: {}
  service:
    type: ClusterIP
    annotations: {}
    labels: {}
    servicePortHttp: 80
    servicePortHttps: 443
    servicePortHttpName: http
    servicePortHttpsName: https
    nodePortHttp: 30080
    nodePortHttps: 30443
  extensions:
    enabled: false
    image:
      repository: quay.io/argoprojlabs/argocd-extension-installer
      tag: v1.0.1
    extensionList: []

repoServer:
  name: repo-server
  replicas: 1
  image:
    repository: ""
    tag: ""
  extraArgs: []
  env: []
  resources: {}
  nodeSelector: {}
  tolerations: []
  podAnnotations: {}
  podLabels: {}
  initContainers: []
  extraContainers: []
  volumes: []
  volumeMounts: []
  serviceAccount:
    create: true
    name: ""
    annotations: {}

applicationSet:
  name: applicationset-controller
  allowAnyNamespace: false
  replicas: 1
  image:
    repository: ""
    tag: ""
  extraArgs: []
  env: []
  resources: {}
  nodeSelector: {}
  tolerations: []
  podAnnotations: {}
  podLabels: {}
  initContainers: []
  extraContainers: []
  volumes: []
  volumeMounts: []
  serviceAccount:
    create: true
    name: argocd-applicationset-controller
    annotations: {}

dex:
  enabled: true
  name: dex-server
  nodeSelector: {}
  podAnnotations: {}

notifications:
  enabled: true
  name: notifications-controller
  argocdUrl: ""
  nodeSelector: {}
  podAnnotations: {}

redis:
  enabled: true
  name: redis
  nodeSelector: {}
  podAnnotations: {}

redisSecretInit:
  enabled: true
  name: redis-secret-init
  image:
    repository: ""
    tag: ""
  nodeSelector: {}
  podAnnotations: {}
  podLabels: {}
