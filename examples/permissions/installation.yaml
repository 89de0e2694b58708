# The rights for slipway_argocd, with the release argocd in the namespace argocd and the chart's default kinds.
apiVersion: v1
kind: Namespace
metadata:
  name: argocd
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: slipway-installation
  namespace: argocd
rules:
  # The chart's objects. Helm's revisions are Secrets, and Slipway's record is a ConfigMap.
  - apiGroups: [""]
    resources: [configmaps, secrets]
    verbs: [get, list, create, update, patch, delete]
  - apiGroups: [""]
    resources: [serviceaccounts, services]
    verbs: [get, list, create, patch, delete]
  - apiGroups: [apps]
    resources: [deployments, statefulsets]
    verbs: [get, list, watch, create, patch, delete]
  - apiGroups: [batch]
    resources: [jobs]
    verbs: [get, list, watch, create, patch, delete]
  - apiGroups: [networking.k8s.io]
    resources: [networkpolicies]
    verbs: [get, list, create, patch, delete]
  - apiGroups: [rbac.authorization.k8s.io]
    resources: [roles]
    verbs: [get, list, create, patch, delete, escalate, bind]
  - apiGroups: [rbac.authorization.k8s.io]
    resources: [rolebindings]
    verbs: [get, list, create, patch, delete]
  # Keeps two runs apart.
  - apiGroups: [coordination.k8s.io]
    resources: [leases]
    verbs: [get, create, update, delete]
  # What Argo CD still serves is looked for before it is removed.
  - apiGroups: [argoproj.io]
    resources: [applicationsets, appprojects]
    verbs: [list]
  - apiGroups: [argoproj.io]
    resources: [appprojects]
    verbs: [get]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: slipway-installation
rules:
  - apiGroups: [apiextensions.k8s.io]
    resources: [customresourcedefinitions]
    resourceNames: [applications.argoproj.io, applicationsets.argoproj.io, appprojects.argoproj.io]
    verbs: [get, create, patch]
  - apiGroups: [rbac.authorization.k8s.io]
    resources: [clusterroles]
    resourceNames: [argocd-application-controller, argocd-notifications-controller, argocd-server]
    verbs: [get, create, patch, delete, escalate, bind]
  - apiGroups: [rbac.authorization.k8s.io]
    resources: [clusterrolebindings]
    resourceNames: [argocd-application-controller, argocd-notifications-controller, argocd-server]
    verbs: [get, create, patch, delete]
  # Applications in any namespace may depend on this Argo CD.
  - apiGroups: [argoproj.io]
    resources: [applications]
    verbs: [get, list]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: slipway-installation
  namespace: argocd
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: slipway-installation}
subjects:
  - {apiGroup: rbac.authorization.k8s.io, kind: User, name: terraform@example.com}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: slipway-installation
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: slipway-installation}
subjects:
  - {apiGroup: rbac.authorization.k8s.io, kind: User, name: terraform@example.com}
