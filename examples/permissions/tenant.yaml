# The rights for slipway_application and slipway_wait in a team's own namespace, with none in Argo CD's.
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: slipway-tenant
  namespace: team-shop
rules:
  - apiGroups: [argoproj.io]
    resources: [applications]
    verbs: [get, list, watch, create, update, patch, delete]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: slipway-tenant
  namespace: team-shop
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: slipway-tenant}
subjects:
  - {apiGroup: rbac.authorization.k8s.io, kind: User, name: terraform@example.com}
