# The rights for slipway_project, slipway_application, slipway_application_set and slipway_wait.
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: slipway-applications
  namespace: argocd
rules:
  - apiGroups: [argoproj.io]
    resources: [applications, applicationsets]
    verbs: [get, list, watch, create, update, patch, delete]
  - apiGroups: [argoproj.io]
    resources: [appprojects]
    verbs: [get, create, update, delete]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: slipway-applications
  namespace: argocd
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: slipway-applications}
subjects:
  - {apiGroup: rbac.authorization.k8s.io, kind: User, name: terraform@example.com}
