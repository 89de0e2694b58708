# The rights for preview = true and slipway diff. They amount to those of an Argo CD administrator:
# the Secrets hold its signing key, and the repo-server does whatever it is asked.
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: slipway-preview
  namespace: argocd
rules:
  - apiGroups: [argoproj.io]
    resources: [applications, applicationsets, appprojects]
    verbs: [get, list]
  - apiGroups: [""]
    resources: [configmaps]
    verbs: [get]
  - apiGroups: [""]
    resources: [services, pods, secrets]
    verbs: [list]
  - apiGroups: [""]
    resources: [pods/portforward]
    verbs: [get, create]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: slipway-preview
  namespace: argocd
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: slipway-preview}
subjects:
  - {apiGroup: rbac.authorization.k8s.io, kind: User, name: terraform@example.com}
