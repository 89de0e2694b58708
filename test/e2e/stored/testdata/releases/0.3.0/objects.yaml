apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-31T10:45:12Z"
  labels:
    kubernetes.io/metadata.name: argocd
  name: argocd
  uid: eaa24c57-20dc-4904-acd5-a099fe325b5f
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
{"apiVersion":"apiextensions.k8s.io/v1","kind":"CustomResourceDefinition","metadata":{"annotations":{"argocd.argoproj.io/sync-options":"ServerSideApply=true","helm.sh/resource-policy":"keep","meta.helm.sh/release-name":"argocd","meta.helm.sh/release-namespace":"argocd","slipway-cd.io/installed":"true"},"creationTimestamp":"2026-12-31T10:45:14Z","generation":1,"labels":{"app.kubernetes.io/managed-by":"Helm","app.kubernetes.io/name":"applications.argoproj.io","app.kubernetes.io/part-of":"argocd"},"name":"applications.argoproj.io","uid":"afb0dd3f-94ff-461f-b084-49a39ec320fb"},"spec":{"conversion":{"strategy":"None"},"group":"argoproj.io","names":{"kind":"Application","listKind":"ApplicationList","plural":"applications","shortNames":["app","apps"],"singular":"application"},"scope":"Namespaced","versions":[{"additionalPrinterColumns":[{"jsonPath":".status.sync.status","name":"Sync Status","type":"string"},{"jsonPath":".status.health.status","name":"Health Status","type":"string"}],"name":"v1alpha1","schema":{"openAPIV3Schema":{"properties":{"apiVersion":{"type":"string"},"kind":{"type":"string"},"metadata":{"type":"object"},"operation":{"type":"object","x-kubernetes-preserve-unknown-fields":true},"spec":{"properties":{"destination":{"properties":{"name":{"type":"string"},"namespace":{"type":"string"},"server":{"type":"string"}},"type":"object"},"ignoreDifferences":{"items":{"properties":{"group":{"type":"string"},"jqPathExpressions":{"items":{"type":"string"},"type":"array"},"jsonPointers":{"items":{"type":"string"},"type":"array"},"kind":{"type":"string"},"managedFieldsManagers":{"items":{"type":"string"},"type":"array"},"name":{"type":"string"},"namespace":{"type":"string"}},"required":["kind"],"type":"object"},"type":"array"},"info":{"items":{"properties":{"name":{"type":"string"},"value":{"type":"string"}},"required":["name","value"],"type":"object"},"type":"array"},"project":{"type":"string"},"revisionHistoryLimit":{"format":"int64","type":"integer"},"source":{"properties":{"chart":{"type":"string"},"directory":{"properties":{"exclude":{"type":"string"},"include":{"type":"string"},"jsonnet":{"properties":{"extVars":{"items":{"properties":{"code":{"type":"boolean"},"name":{"type":"string"},"value":{"type":"string"}},"required":["name","value"],"type":"object"},"type":"array"},"libs":{"items":{"type":"string"},"type":"array"},"tlas":{"items":{"properties":{"code":{"type":"boolean"},"name":{"type":"string"},"value":{"type":"string"}},"required":["name","value"],"type":"object"},"type":"array"}},"type":"object"},"recurse":{"type":"boolean"}},"type":"object"},"helm":{"properties":{"apiVersions":{"items":{"type":"string"},"type":"array"},"fileParameters":{"items":{"properties":{"name":{"type":"string"},"path":{"type":"string"}},"type":"object"},"type":"array"},"ignoreMissingValueFiles":{"type":"boolean"},"kubeVersion":{"type":"string"},"namespace":{"type":"string"},"parameters":{"items":{"properties":{"forceString":{"type":"boolean"},"name":{"type":"string"},"value":{"type":"string"}},"type":"object"},"type":"array"},"passCredentials":{"type":"boolean"},"releaseName":{"type":"string"},"skipCrds":{"type":"boolean"},"skipSchemaValidation":{"type":"boolean"},"skipTests":{"type":"boolean"},"valueFiles":{"items":{"type":"string"},"type":"array"},"values":{"type":"string"},"valuesObject":{"type":"object","x-kubernetes-preserve-unknown-fields":true},"version":{"type":"string"}},"type":"object"},"kustomize":{"properties":{"apiVersions":{"items":{"type":"string"},"type":"array"},"commonAnnotations":{"additionalProperties":{"type":"string"},"type":"object"},"commonAnnotationsEnvsubst":{"type":"boolean"},"commonLabels":{"additionalProperties":{"type":"string"},"type":"object"},"components":{"items":{"type":"string"},"type":"array"},"forceCommonAnnotations":{"type":"boolean"},"forceCommonLabels":{"type":"boolean"},"ignoreMissingComponents":{"type":"boolean"},"images":{"items":{"type":"string"},"type":"array"},"kubeVersion":{"type":"string"},"labelIncludeTemplates":{"type":"boolean"},"labelWithoutSelector":{"type":"boolean"},"namePrefix":{"type":"string"},"nameSuffix":{"type":"string"},"namespace":{"type":"string"},"patches":{"items":{"properties":{"options":{"additionalProperties":{"type":"boolean"},"type":"object"},"patch":{"type":"string"},"path":{"type":"string"},"target":{"properties":{"annotationSelector":{"type":"string"},"group":{"type":"string"},"kind":{"type":"string"},"labelSelector":{"type":"string"},"name":{"type":"string"},"namespace":{"type":"string"},"version":{"type":"string"}},"type":"object"}},"type":"object"},"type":"array"},"replicas":{"items":{"properties":{"count":{"anyOf":[{"type":"integer"},{"type":"string"}],"x-kubernetes-int-or-string":true},"name":{"type":"string"}},"required":["count","name"],"type":"object"},"type":"array"},"version":{"type":"string"}},"type":"object"},"name":{"type":"string"},"path":{"type":"string"},"plugin":{"properties":{"env":{"items":{"properties":{"name":{"type":"string"},"value":{"type":"string"}},"required":["name","value"],"type":"object"},"type":"array"},"name":{"type":"string"},"parameters":{"items":{"properties":{"array":{"items":{"type":"string"},"type":"array"},"map":{"additionalProperties":{"type":"string"},"type":"object"},"name":{"type":"string"},"string":{"type":"string"}},"type":"object"},"type":"array"}},"type":"object"},"ref":{"type":"string"},"repoURL":{"type":"string"},"targetRevision":{"type":"string"}},"required":["repoURL"],"type":"object"},"sourceHydrator":{"properties":{"drySource":{"properties":{"directory":{"properties":{"exclude":{"type":"string"},"include":{"type":"string"},"jsonnet":{"properties":{"extVars":{"items":{"properties":{"code":{"type":"boolean"},"name":{"type":"string"},"value":{"type":"string"}},"required":["name","value"],"type":"object"},"type":"array"},"libs":{"items":{"type":"string"},"type":"array"},"tlas":{"items":{"properties":{"code":{"type":"boolean"},"name":{"type":"string"},"value":{"type":"string"}},"required":["name","value"],"type":"object"},"type":"array"}},"type":"object"},"recurse":{"type":"boolean"}},"type":"object"},"helm":{"properties":{"apiVersions":{"items":{"type":"string"},"type":"array"},"fileParameters":{"items":{"properties":{"name":{"type":"string"},"path":{"type":"string"}},"type":"object"},"type":"array"},"ignoreMissingValueFiles":{"type":"boolean"},"kubeVersion":{"type":"string"},"namespace":{"type":"string"},"parameters":{"items":{"properties":{"forceString":{"type":"boolean"},"name":{"type":"string"},"value":{"type":"string"}},"type":"object"},"type":"array"},"passCredentials":{"type":"boolean"},"releaseName":{"type":"string"},"skipCrds":{"type":"boolean"},"skipSchemaValidation":{"type":"boolean"},"skipTests":{"type":"boolean"},"valueFiles":{"items":{"type":"string"},"type":"array"},"values":{"type":"string"},"valuesObject":{"type":"object","x-kubernetes-preserve-unknown-fields":true},"version":{"type":"string"}},"type":"object"},"kustomize":{"properties":{"apiVersions":{"items":{"type":"string"},"type":"array"},"commonAnnotations":{"additionalProperties":{"type":"string"},"type":"object"},"commonAnnotationsEnvsubst":{"type":"boolean"},"commonLabels":{"additionalProperties":{"type":"string"},"type":"object"},"components":{"items":{"type":"string"},"type":"array"},"forceCommonAnnotations":{"type":"boolean"},"forceCommonLabels":{"type":"boolean"},"ignoreMissingComponents":{"type":"boolean"},"images":{"items":{"type":"string"},"type":"array"},"kubeVersion":{"type":"string"},"labelIncludeTemplates":{"type":"boolean"},"labelWithoutSelector":{"type":"boolean"},"namePrefix":{"type":"string"},"nameSuffix":{"type":"string"},"namespace":{"type":"string"},"patches":{"items":{"properties":{"options":{"additionalProperties":{"type":"boolean"},"type":"object"},"patch":{"type":"string"},"path":{"type":"string"},"target":{"properties":{"annotationSelector":{"type":"string"},"group":{"type":"string"},"kind":{"type":"string"},"labelSelector":{"type":"string"},"name":{"type":"string"},"namespace":{"type":"string"},"version":{"type":"string"}},"type":"object"}},"type":"object"},"type":"array"},"replicas":{"items":{"properties":{"count":{"anyOf":[{"type":"integer"},{"type":"string"}],"x-kubernetes-int-or-string":true},"name":{"type":"string"}},"required":["count","name"],"type":"object"},"type":"array"},"version":{"type":"string"}},"type":"object"},"path":{"type":"string"},"plugin":{"properties":{"env":{"items":{"properties":{"name":{"type":"string"},"value":{"type":"string"}},"required":["name","value"],"type":"object"},"type":"array"},"name":{"type":"string"},"parameters":{"items":{"properties":{"array":{"items":{"type":"string"},"type":"array"},"map":{"additionalProperties":{"type":"string"},"type":"object"},"name":{"type":"string"},"string":{"type":"string"}},"type":"object"},"type":"array"}},"type":"object"},"repoURL":{"type":"string"},"targetRevision":{"type":"string"}},"required":["path","repoURL","targetRevision"],"type":"object"},"hydrateTo":{"properties":{"targetBranch":{"type":"string"}},"required":["targetBranch"],"type":"object"},"syncSource":{"properties":{"path":{"type":"string"},"targetBranch":{"type":"string"}},"required":["path","targetBranch"],"type":"object"}},"required":["drySource","syncSource"],"type":"object"},"sources":{"items":{"properties":{"chart":{"type":"string"},"directory":{"properties":{"exclude":{"type":"string"},"include":{"type":"string"},"jsonnet":{"properties":{"extVars":{"items":{"properties":{"code":{"type":"boolean"},"name":{"type":"string"},"value":{"type":"string"}},"required":["name","value"],"type":"object"},"type":"array"},"libs":{"items":{"type":"string"},"type":"array"},"tlas":{"items":{"properties":{"code":{"type":"boolean"},"name":{"type":"string"},"value":{"type":"string"}},"required":["name","value"],"type":"object"},"type":"array"}},"type":"object"},"recurse":{"type":"boolean"}},"type":"object"},"helm":{"properties":{"apiVersions":{"items":{"type":"string"},"type":"array"},"fileParameters":{"items":{"properties":{"name":{"type":"string"},"path":{"type":"string"}},"type":"object"},"type":"array"},"ignoreMissingValueFiles":{"type":"boolean"},"kubeVersion":{"type":"string"},"namespace":{"type":"string"},"parameters":{"items":{"properties":{"forceString":{"type":"boolean"},"name":{"type":"string"},"value":{"type":"string"}},"type":"object"},"type":"array"},"passCredentials":{"type":"boolean"},"releaseName":{"type":"string"},"skipCrds":{"type":"boolean"},"skipSchemaValidation":{"type":"boolean"},"skipTests":{"type":"boolean"},"valueFiles":{"items":{"type":"string"},"type":"array"},"values":{"type":"string"},"valuesObject":{"type":"object","x-kubernetes-preserve-unknown-fields":true},"version":{"type":"string"}},"type":"object"},"kustomize":{"properties":{"apiVersions":{"items":{"type":"string"},"type":"array"},"commonAnnotations":{"additionalProperties":{"type":"string"},"type":"object"},"commonAnnotationsEnvsubst":{"type":"boolean"},"commonLabels":{"additionalProperties":{"type":"string"},"type":"object"},"components":{"items":{"type":"string"},"type":"array"},"forceCommonAnnotations":{"type":"boolean"},"forceCommonLabels":{"type":"boolean"},"ignoreMissingComponents":{"type":"boolean"},"images":{"items":{"type":"string"},"type":"array"},"kubeVersion":{"type":"string"},"labelIncludeTemplates":{"type":"boolean"},"labelWithoutSelector":{"type":"boolean"},"namePrefix":{"type":"string"},"nameSuffix":{"type":"string"},"namespace":{"type":"string"},"patches":{"items":{"properties":{"options":{"additionalProperties":{"type":"boolean"},"type":"object"},"patch":{"type":"string"},"path":{"type":"string"},"target":{"properties":{"annotationSelector":{"type":"string"},"group":{"type":"string"},"kind":{"type":"string"},"labelSelector":{"type":"string"},"name":{"type":"string"},"namespace":{"type":"string"},"version":{"type":"string"}},"type":"object"}},"type":"object"},"type":"array"},"replicas":{"items":{"properties":{"count":{"anyOf":[{"type":"integer"},{"type":"string"}],"x-kubernetes-int-or-string":true},"name":{"type":"string"}},"required":["count","name"],"type":"object"},"type":"array"},"version":{"type":"string"}},"type":"object"},"name":{"type":"string"},"path":{"type":"string"},"plugin":{"properties":{"env":{"items":{"properties":{"name":{"type":"string"},"value":{"type":"string"}},"required":["name","value"],"type":"object"},"type":"array"},"name":{"type":"string"},"parameters":{"items":{"properties":{"array":{"items":{"type":"string"},"type":"array"},"map":{"additionalProperties":{"type":"string"},"type":"object"},"name":{"type":"string"},"string":{"type":"string"}},"type":"object"},"type":"array"}},"type":"object"},"ref":{"type":"string"},"repoURL":{"type":"string"},"targetRevision":{"type":"string"}},"required":["repoURL"],"type":"object"},"type":"array"},"syncPolicy":{"properties":{"automated":{"properties":{"allowEmpty":{"type":"boolean"},"enabled":{"type":"boolean"},"prune":{"type":"boolean"},"selfHeal":{"type":"boolean"}},"type":"object"},"managedNamespaceMetadata":{"properties":{"annotations":{"additionalProperties":{"type":"string"},"type":"object"},"labels":{"additionalProperties":{"type":"string"},"type":"object"}},"type":"object"},"retry":{"properties":{"backoff":{"properties":{"duration":{"type":"string"},"factor":{"format":"int64","type":"integer"},"maxDuration":{"type":"string"}},"type":"object"},"limit":{"format":"int64","type":"integer"},"refresh":{"type":"boolean"}},"type":"object"},"syncOptions":{"items":{"type":"string"},"type":"array"}},"type":"object"}},"required":["destination","project"],"type":"object"},"status":{"type":"object","x-kubernetes-preserve-unknown-fields":true}},"required":["metadata","spec"],"type":"object"}},"served":true,"storage":true}]}}
---
{"apiVersion":"apiextensions.k8s.io/v1","kind":"CustomResourceDefinition","metadata":{"annotations":{"argocd.argoproj.io/sync-options":"ServerSideApply=true","helm.sh/resource-policy":"keep","meta.helm.sh/release-name":"argocd","meta.helm.sh/release-namespace":"argocd","slipway-cd.io/installed":"true"},"creationTimestamp":"2026-12-31T10:45:14Z","generation":1,"labels":{"app.kubernetes.io/managed-by":"Helm","app.kubernetes.io/name":"applicationsets.argoproj.io","app.kubernetes.io/part-of":"argocd"},"name":"applicationsets.argoproj.io","uid":"58960de9-49ac-40fd-b86b-9637c10334ea"},"spec":{"conversion":{"strategy":"None"},"group":"argoproj.io","names":{"kind":"ApplicationSet","listKind":"ApplicationSetList","plural":"applicationsets","shortNames":["appset","appsets"],"singular":"applicationset"},"scope":"Namespaced","versions":[{"name":"v1alpha1","schema":{"openAPIV3Schema":{"properties":{"apiVersion":{"type":"string"},"kind":{"type":"string"},"metadata":{"type":"object"},"spec":{"properties":{"applyNestedSelectors":{"type":"boolean"},"generators":{"items":{"properties":{"clusterDecisionResource":{"properties":{"configMapRef":{"type":"string"},"labelSelector":{"properties":{"matchExpressions":{"items":{"properties":{"key":{"type":"string"},"operator":{"type":"string"},"values":{"items":{"type":"string"},"type":"array"}},"required":["key","operator"],"type":"object"},"type":"array"},"matchLabels":{"additionalProperties":{"type":"string"},"type":"object"}},"type":"object"},"name":{"type":"string"},"requeueAfterSeconds":{"format":"int64","type":"integer"},"template":{"type":"object","x-kubernetes-preserve-unknown-fields":true},"values":{"additionalProperties":{"type":"string"},"type":"object"}},"required":["configMapRef"],"type":"object"},"clusters":{"properties":{"flatList":{"type":"boolean"},"selector":{"properties":{"matchExpressions":{"items":{"properties":{"key":{"type":"string"},"operator":{"type":"string"},"values":{"items":{"type":"string"},"type":"array"}},"required":["key","operator"],"type":"object"},"type":"array"},"matchLabels":{"additionalProperties":{"type":"string"},"type":"object"}},"type":"object"},"template":{"type":"object","x-kubernetes-preserve-unknown-fields":true},"values":{"additionalProperties":{"type":"string"},"type":"object"}},"type":"object"},"git":{"properties":{"directories":{"items":{"properties":{"exclude":{"type":"boolean"},"path":{"type":"string"}},"required":["path"],"type":"object"},"type":"array"},"files":{"items":{"properties":{"exclude":{"type":"boolean"},"path":{"type":"string"}},"required":["path"],"type":"object"},"type":"array"},"pathParamPrefix":{"type":"string"},"repoURL":{"type":"string"},"requeueAfterSeconds":{"format":"int64","type":"integer"},"revision":{"type":"string"},"template":{"type":"object","x-kubernetes-preserve-unknown-fields":true},"values":{"additionalProperties":{"type":"string"},"type":"object"}},"required":["repoURL","revision"],"type":"object"},"list":{"properties":{"elements":{"items":{"x-kubernetes-preserve-unknown-fields":true},"type":"array"},"elementsYaml":{"type":"string"},"template":{"type":"object","x-kubernetes-preserve-unknown-fields":true}},"type":"object"},"matrix":{"properties":{"generators":{"items":{"properties":{"clusterDecisionResource":{"properties":{"configMapRef":{"type":"string"},"labelSelector":{"properties":{"matchExpressions":{"items":{"properties":{"key":{"type":"string"},"operator":{"type":"string"},"values":{"items":{"type":"string"},"type":"array"}},"required":["key","operator"],"type":"object"},"type":"array"},"matchLabels":{"additionalProperties":{"type":"string"},"type":"object"}},"type":"object"},"name":{"type":"string"},"requeueAfterSeconds":{"format":"int64","type":"integer"},"template":{"type":"object","x-kubernetes-preserve-unknown-fields":true},"values":{"additionalProperties":{"type":"string"},"type":"object"}},"required":["configMapRef"],"type":"object"},"clusters":{"properties":{"flatList":{"type":"boolean"},"selector":{"properties":{"matchExpressions":{"items":{"properties":{"key":{"type":"string"},"operator":{"type":"string"},"values":{"items":{"type":"string"},"type":"array"}},"required":["key","operator"],"type":"object"},"type":"array"},"matchLabels":{"additionalProperties":{"type":"string"},"type":"object"}},"type":"object"},"template":{"type":"object","x-kubernetes-preserve-unknown-fields":true},"values":{"additionalProperties":{"type":"string"},"type":"object"}},"type":"object"},"git":{"properties":{"directories":{"items":{"properties":{"exclude":{"type":"boolean"},"path":{"type":"string"}},"required":["path"],"type":"object"},"type":"array"},"files":{"items":{"properties":{"exclude":{"type":"boolean"},"path":{"type":"string"}},"required":["path"],"type":"object"},"type":"array"},"pathParamPrefix":{"type":"string"},"repoURL":{"type":"string"},"requeueAfterSeconds":{"format":"int64","type":"integer"},"revision":{"type":"string"},"template":{"type":"object","x-kubernetes-preserve-unknown-fields":true},"values":{"additionalProperties":{"type":"string"},"type":"object"}},"required":["repoURL","revision"],"type":"object"},"list":{"properties":{"elements":{"items":{"x-kubernetes-preserve-unknown-fields":true},"type":"array"},"elementsYaml":{"type":"string"},"template":{"type":"object","x-kubernetes-preserve-unknown-fields":true}},"type":"object"},"matrix":{"x-kubernetes-preserve-unknown-fields":true},"merge":{"x-kubernetes-preserve-unknown-fields":true},"plugin":{"properties":{"configMapRef":{"properties":{"name":{"type":"string"}},"required":["name"],"type":"object"},"input":{"properties":{"parameters":{"additionalProperties":{"x-kubernetes-preserve-unknown-fields":true},"type":"object"}},"type":"object"},"requeueAfterSeconds":{"format":"int64","type":"integer"},"template":{"type":"object","x-kubernetes-preserve-unknown-fields":true},"values":{"additionalProperties":{"type":"string"},"type":"object"}},"required":["configMapRef"],"type":"object"},"pullRequest":{"properties":{"azuredevops":{"properties":{"api":{"type":"string"},"labels":{"items":{"type":"string"},"type":"array"},"organization":{"type":"string"},"project":{"type":"string"},"repo":{"type":"string"},"tokenRef":{"properties":{"key":{"type":"string"},"secretName":{"type":"string"}},"required":["key","secretName"],"type":"object"}},"required":["organization","project","repo"],"type":"object"},"bitbucket":{"properties":{"api":{"type":"string"},"basicAuth":{"properties":{"passwordRef":{"properties":{"key":{"type":"string"},"secretName":{"type":"string"}},"required":["key","secretName"],"type":"object"},"username":{"type":"string"}},"required":["passwordRef","username"],"type":"object"},"bearerToken":{"properties":{"tokenRef":{"properties":{"key":{"type":"string"},"secretName":{"type":"string"}},"required":["key","secretName"],"type":"object"}},"required":["tokenRef"],"type":"object"},"owner":{"type":"string"},"repo":{"type":"string"}},"required":["owner","repo"],"type":"object"},"bitbucketServer":{"properties":{"api":{"type":"string"},"basicAuth":{"properties":{"passwordRef":{"properties":{"key":{"type":"string"},"secretName":{"type":"string"}},"required":["key","secretName"],"type":"object"},"username":{"type":"string"}},"required":["passwordRef","username"],"type":"object"},"bearerToken":{"properties":{"tokenRef":{"properties":{"key":{"type":"string"},"secretName":{"type":"string"}},"required":["key","secretName"],"type":"object"}},"required":["tokenRef"],"type":"object"},"caRef":{"properties":{"configMapName":{"type":"string"},"key":{"type":"string"}},"required":["configMapName","key"],"type":"object"},"insecure":{"type":"boolean"},"project":{"type":"string"},"repo":{"type":"string"}},"required":["api","project","repo"],"type":"object"},"continueOnRepoNotFoundError":{"type":"boolean"},"filters":{"items":{"properties":{"branchMatch":{"type":"string"},"targetBranchMatch":{"type":"string"},"titleMatch":{"type":"string"}},"type":"object"},"type":"array"},"gitea":{"properties":{"api":{"type":"string"},"insecure":{"type":"boolean"},"labels":{"items":{"type":"string"},"type":"array"},"owner":{"type":"string"},"repo":{"type":"string"},"tokenRef":{"properties":{"key":{"type":"string"},"secretName":{"type":"string"}},"required":["key","secretName"],"type":"object"}},"required":["api","owner","repo"],"type":"object"},"github":{"properties":{"api":{"type":"string"},"appSecretName":{"type":"string"},"labels":{"items":{"type":"string"},"type":"array"},"owner":{"type":"string"},"repo":{"type":"string"},"tokenRef":{"properties":{"key":{"type":"string"},"secretName":{"type":"string"}},"required":["key","secretName"],"type":"object"}},"required":["owner","repo"],"type":"object"},"gitlab":{"properties":{"api":{"type":"string"},"caRef":{"properties":{"configMapName":{"type":"string"},"key":{"type":"string"}},"required":["configMapName","key"],"type":"object"},"insecure":{"type":"boolean"},"labels":{"items":{"type":"string"},"type":"array"},"project":{"type":"string"},"pullRequestState":{"type":"string"},"tokenRef":{"properties":{"key":{"type":"string"},"secretName":{"type":"string"}},"required":["key","secretName"],"type":"object"}},"required":["project"],"type":"object"},"requeueAfterSeconds":{"format":"int64","type":"integer"},"template":{"type":"object","x-kubernetes-preserve-unknown-fields":true},"values":{"additionalProperties":{"type":"string"},"type":"object"}},"type":"object"},"scmProvider":{"properties":{"awsCodeCommit":{"properties":{"allBranches":{"type":"boolean"},"region":{"type":"string"},"role":{"type":"string"},"tagFilters":{"items":{"properties":{"key":{"type":"string"},"value":{"type":"string"}},"required":["key"],"type":"object"},"type":"array"}},"type":"object"},"azureDevOps":{"properties":{"accessTokenRef":{"properties":{"key":{"type":"string"},"secretName":{"type":"string"}},"required":["key","secretName"],"type":"object"},"allBranches":{"type":"boolean"},"api":{"type":"string"},"organization":{"type":"string"},"teamProject":{"type":"string"}},"required":["accessTokenRef","organization","teamProject"],"type":"object"},"bitbucket":{"properties":{"allBranches":{"type":"boolean"},"appPasswordRef":{"properties":{"key":{"type":"string"},"secretName":{"type":"string"}},"required":["key","secretName"],"type":"object"},"owner":{"type":"string"},"user":{"type":"string"}},"required":["appPasswordRef","owner","user"],"type":"object"},"bitbucketServer":{"properties":{"allBranches":{"type":"boolean"},"api":{"type":"string"},"basicAuth":{"properties":{"passwordRef":{"properties":{"key":{"type":"string"},"secretName":{"type":"string"}},"required":["key","secretName"],"type":"object"},"username":{"type":"string"}},"required":["passwordRef","username"],"type":"object"},"bearerToken":{"properties":{"tokenRef":{"properties":{"key":{"type":"string"},"secretName":{"type":"string"}},"required":["key","secretName"],"type":"object"}},"required":["tokenRef"],"type":"object"},"caRef":{"properties":{"configMapName":{"type":"string"},"key":{"type":"string"}},"required":["configMapName","key"],"type":"object"},"insecure":{"type":"boolean"},"project":{"type":"string"}},"required":["api","project"],"type":"object"},"cloneProtocol":{"type":"string"},"filters":{"items":{"properties":{"branchMatch":{"type":"string"},"labelMatch":{"type":"string"},"pathsDoNotExist":{"items":{"type":"string"},"type":"array"},"pathsExist":{"items":{"type":"string"},"type":"array"},"repositoryMatch":{"type":"string"}},"type":"object"},"type":"array"},"gitea":{"properties":{"allBranches":{"type":"boolean"},"api":{"type":"string"},"insecure":{"type":"boolean"},"owner":{"type":"string"},"tokenRef":{"properties":{"key":{"type":"string"},"secretName":{"type":"string"}},"required":["key","secretName"],"type":"object"}},"required":["api","owner"],"type":"object"},"github":{"properties":{"allBranches":{"type":"boolean"},"api":{"type":"string"},"appSecretName":{"type":"string"},"organization":{"type":"string"},"tokenRef":{"properties":{"key":{"type":"string"},"secretName":{"type":"string"}},"required":["key","secretName"],"type":"object"}},"required":["organization"],"type":"object"},"gitlab":{"properties":{"allBranches":{"type":"boolean"},"api":{"type":"string"},"caRef":{"properties":{"configMapName":{"type":"string"},"key":{"type":"string"}},"required":["configMapName","key"],"type":"object"},"group":{"type":"string"},"includeSharedProjects":{"type":"boolean"},"includeSubgroups":{"type":"boolean"},"insecure":{"type":"boolean"},"tokenRef":{"properties":{"key":{"type":"string"},"secretName":{"type":"string"}},"required":["key","secretName"],"type":"object"},"topic":{"type":"string"}},"required":["group"],"type":"object"},"requeueAfterSeconds":{"format":"int64","type":"integer"},"template":{"type":"object","x-kubernetes-preserve-unknown-fields":true},"values":{"additionalProperties":{"type":"string"},"type":"object"}},"type":"object"},"selector":{"properties":{"matchExpressions":{"items":{"properties":{"key":{"type":"string"},"operator":{"type":"string"},"values":{"items":{"type":"string"},"type":"array"}},"required":["key","operator"],"type":"object"},"type":"array"},"matchLabels":{"additionalProperties":{"type":"string"},"type":"object"}},"type":"object"}},"type":"object"},"type":"array"},"template":{"type":"object","x-kubernetes-preserve-unknown-fields":true}},"required":["generators"],"type":"object"},"merge":{"properties":{"generators":{"items":{"properties":{"clusterDecisionResource":{"properties":{"configMapRef":{"type":"string"},"labelSelector":{"properties":{"matchExpressions":{"items":{"properties":{"key":{"type":"string"},"operator":{"type":"string"},"values":{"items":{"type":"string"},"type":"array"}},"required":["key","operator"],"type":"object"},"type":"array"},"matchLabels":{"additionalProperties":{"type":"string"},"type":"object"}},"type":"object"},"name":{"type":"string"},"requeueAfterSeconds":{"format":"int64","type":"integer"},"template":{"type":"object","x-kubernetes-preserve-unknown-fields":true},"values":{"additionalProperties":{"type":"string"},"type":"object"}},"required":["configMapRef"],"type":"object"},"clusters":{"properties":{"flatList":{"type":"boolean"},"selector":{"properties":{"matchExpressions":{"items":{"properties":{"key":{"type":"string"},"operator":{"type":"string"},"values":{"items":{"type":"string"},"type":"array"}},"required":["key","operator"],"type":"object"},"type":"array"},"matchLabels":{"additionalProperties":{"type":"string"},"type":"object"}},"type":"object"},"template":{"type":"object","x-kubernetes-preserve-unknown-fields":true},"values":{"additionalProperties":{"type":"string"},"type":"object"}},"type":"object"},"git":{"properties":{"directories":{"items":{"properties":{"exclude":{"type":"boolean"},"path":{"type":"string"}},"required":["path"],"type":"object"},"type":"array"},"files":{"items":{"properties":{"exclude":{"type":"boolean"},"path":{"type":"string"}},"required":["path"],"type":"object"},"type":"array"},"pathParamPrefix":{"type":"string"},"repoURL":{"type":"string"},"requeueAfterSeconds":{"format":"int64","type":"integer"},"revision":{"type":"string"},"template":{"type":"object","x-kubernetes-preserve-unknown-fields":true},"values":{"additionalProperties":{"type":"string"},"type":"object"}},"required":["repoURL","revision"],"type":"object"},"list":{"properties":{"elements":{"items":{"x-kubernetes-preserve-unknown-fields":true},"type":"array"},"elementsYaml":{"type":"string"},"template":{"type":"object","x-kubernetes-preserve-unknown-fields":true}},"type":"object"},"matrix":{"x-kubernetes-preserve-unknown-fields":true},"merge":{"x-kubernetes-preserve-unknown-fields":true},"plugin":{"properties":{"configMapRef":{"properties":{"name":{"type":"string"}},"required":["name"],"type":"object"},"input":{"properties":{"parameters":{"additionalProperties":{"x-kubernetes-preserve-unknown-fields":true},"type":"object"}},"type":"object"},"requeueAfterSeconds":{"format":"int64","type":"integer"},"template":{"type":"object","x-kubernetes-preserve-unknown-fields":true},"values":{"additionalProperties":{"type":"string"},"type":"object"}},"required":["configMapRef"],"type":"object"},"pullRequest":{"properties":{"azuredevops":{"properties":{"api":{"type":"string"},"labels":{"items":{"type":"string"},"type":"array"},"organization":{"type":"string"},"project":{"type":"string"},"repo":{"type":"string"},"tokenRef":{"properties":{"key":{"type":"string"},"secretName":{"type":"string"}},"required":["key","secretName"],"type":"object"}},"required":["organization","project","repo"],"type":"object"},"bitbucket":{"properties":{"api":{"type":"string"},"basicAuth":{"properties":{"passwordRef":{"properties":{"key":{"type":"string"},"secretName":{"type":"string"}},"required":["key","secretName"],"type":"object"},"username":{"type":"string"}},"required":["passwordRef","username"],"type":"object"},"bearerToken":{"properties":{"tokenRef":{"properties":{"key":{"type":"string"},"secretName":{"type":"string"}},"required":["key","secretName"],"type":"object"}},"required":["tokenRef"],"type":"object"},"owner":{"type":"string"},"repo":{"type":"string"}},"required":["owner","repo"],"type":"object"},"bitbucketServer":{"properties":{"api":{"type":"string"},"basicAuth":{"properties":{"passwordRef":{"properties":{"key":{"type":"string"},"secretName":{"type":"string"}},"required":["key","secretName"],"type":"object"},"username":{"type":"string"}},"required":["passwordRef","username"],"type":"object"},"bearerToken":{"properties":{"tokenRef":{"properties":{"key":{"type":"string"},"secretName":{"type":"string"}},"required":["key","secretName"],"type":"object"}},"required":["tokenRef"],"type":"object"},"caRef":{"properties":{"configMapName":{"type":"string"},"key":{"type":"string"}},"required":["configMapName","key"],"type":"object"},"insecure":{"type":"boolean"},"project":{"type":"string"},"repo":{"type":"string"}},"required":["api","project","repo"],"type":"object"},"continueOnRepoNotFoundError":{"type":"boolean"},"filters":{"items":{"properties":{"branchMatch":{"type":"string"},"targetBranchMatch":{"type":"string"},"titleMatch":{"type":"string"}},"type":"object"},"type":"array"},"gitea":{"properties":{"api":{"type":"string"},"insecure":{"type":"boolean"},"labels":{"items":{"type":"string"},"type":"array"},"owner":{"type":"string"},"repo":{"type":"string"},"tokenRef":{"properties":{"key":{"type":"string"},"secretName":{"type":"string"}},"required":["key","secretName"],"type":"object"}},"required":["api","owner","repo"],"type":"object"},"github":{"properties":{"api":{"type":"string"},"appSecretName":{"type":"string"},"labels":{"items":{"type":"string"},"type":"array"},"owner":{"type":"string"},"repo":{"type":"string"},"tokenRef":{"properties":{"key":{"type":"string"},"secretName":{"type":"string"}},"required":["key","secretName"],"type":"object"}},"required":["owner","repo"],"type":"object"},"gitlab":{"properties":{"api":{"type":"string"},"caRef":{"properties":{"configMapName":{"type":"string"},"key":{"type":"string"}},"required":["configMapName","key"],"type":"object"},"insecure":{"type":"boolean"},"labels":{"items":{"type":"string"},"type":"array"},"project":{"type":"string"},"pullRequestState":{"type":"string"},"tokenRef":{"properties":{"key":{"type":"string"},"secretName":{"type":"string"}},"required":["key","secretName"],"type":"object"}},"required":["project"],"type":"object"},"requeueAfterSeconds":{"format":"int64","type":"integer"},"template":{"type":"object","x-kubernetes-preserve-unknown-fields":true},"values":{"additionalProperties":{"type":"string"},"type":"object"}},"type":"object"},"scmProvider":{"properties":{"awsCodeCommit":{"properties":{"allBranches":{"type":"boolean"},"region":{"type":"string"},"role":{"type":"string"},"tagFilters":{"items":{"properties":{"key":{"type":"string"},"value":{"type":"string"}},"required":["key"],"type":"object"},"type":"array"}},"type":"object"},"azureDevOps":{"properties":{"accessTokenRef":{"properties":{"key":{"type":"string"},"secretName":{"type":"string"}},"required":["key","secretName"],"type":"object"},"allBranches":{"type":"boolean"},"api":{"type":"string"},"organization":{"type":"string"},"teamProject":{"type":"string"}},"required":["accessTokenRef","organization","teamProject"],"type":"object"},"bitbucket":{"properties":{"allBranches":{"type":"boolean"},"appPasswordRef":{"properties":{"key":{"type":"string"},"secretName":{"type":"string"}},"required":["key","secretName"],"type":"object"},"owner":{"type":"string"},"user":{"type":"string"}},"required":["appPasswordRef","owner","user"],"type":"object"},"bitbucketServer":{"properties":{"allBranches":{"type":"boolean"},"api":{"type":"string"},"basicAuth":{"properties":{"passwordRef":{"properties":{"key":{"type":"string"},"secretName":{"type":"string"}},"required":["key","secretName"],"type":"object"},"username":{"type":"string"}},"required":["passwordRef","username"],"type":"object"},"bearerToken":{"properties":{"tokenRef":{"properties":{"key":{"type":"string"},"secretName":{"type":"string"}},"required":["key","secretName"],"type":"object"}},"required":["tokenRef"],"type":"object"},"caRef":{"properties":{"configMapName":{"type":"string"},"key":{"type":"string"}},"required":["configMapName","key"],"type":"object"},"insecure":{"type":"boolean"},"project":{"type":"string"}},"required":["api","project"],"type":"object"},"cloneProtocol":{"type":"string"},"filters":{"items":{"properties":{"branchMatch":{"type":"string"},"labelMatch":{"type":"string"},"pathsDoNotExist":{"items":{"type":"string"},"type":"array"},"pathsExist":{"items":{"type":"string"},"type":"array"},"repositoryMatch":{"type":"string"}},"type":"object"},"type":"array"},"gitea":{"properties":{"allBranches":{"type":"boolean"},"api":{"type":"string"},"insecure":{"type":"boolean"},"owner":{"type":"string"},"tokenRef":{"properties":{"key":{"type":"string"},"secretName":{"type":"string"}},"required":["key","secretName"],"type":"object"}},"required":["api","owner"],"type":"object"},"github":{"properties":{"allBranches":{"type":"boolean"},"api":{"type":"string"},"appSecretName":{"type":"string"},"organization":{"type":"string"},"tokenRef":{"properties":{"key":{"type":"string"},"secretName":{"type":"string"}},"required":["key","secretName"],"type":"object"}},"required":["organization"],"type":"object"},"gitlab":{"properties":{"allBranches":{"type":"boolean"},"api":{"type":"string"},"caRef":{"properties":{"configMapName":{"type":"string"},"key":{"type":"string"}},"required":["configMapName","key"],"type":"object"},"group":{"type":"string"},"includeSharedProjects":{"type":"boolean"},"includeSubgroups":{"type":"boolean"},"insecure":{"type":"boolean"},"tokenRef":{"properties":{"key":{"type":"string"},"secretName":{"type":"string"}},"required":["key","secretName"],"type":"object"},"topic":{"type":"string"}},"required":["group"],"type":"object"},"requeueAfterSeconds":{"format":"int64","type":"integer"},"template":{"type":"object","x-kubernetes-preserve-unknown-fields":true},"values":{"additionalProperties":{"type":"string"},"type":"object"}},"type":"object"},"selector":{"properties":{"matchExpressions":{"items":{"properties":{"key":{"type":"string"},"operator":{"type":"string"},"values":{"items":{"type":"string"},"type":"array"}},"required":["key","operator"],"type":"object"},"type":"array"},"matchLabels":{"additionalProperties":{"type":"string"},"type":"object"}},"type":"object"}},"type":"object"},"type":"array"},"mergeKeys":{"items":{"type":"string"},"type":"array"},"template":{"type":"object","x-kubernetes-preserve-unknown-fields":true}},"required":["generators","mergeKeys"],"type":"object"},"plugin":{"properties":{"configMapRef":{"properties":{"name":{"type":"string"}},"required":["name"],"type":"object"},"input":{"properties":{"parameters":{"additionalProperties":{"x-kubernetes-preserve-unknown-fields":true},"type":"object"}},"type":"object"},"requeueAfterSeconds":{"format":"int64","type":"integer"},"template":{"type":"object","x-kubernetes-preserve-unknown-fields":true},"values":{"additionalProperties":{"type":"string"},"type":"object"}},"required":["configMapRef"],"type":"object"},"pullRequest":{"properties":{"azuredevops":{"properties":{"api":{"type":"string"},"labels":{"items":{"type":"string"},"type":"array"},"organization":{"type":"string"},"project":{"type":"string"},"repo":{"type":"string"},"tokenRef":{"properties":{"key":{"type":"string"},"secretName":{"type":"string"}},"required":["key","secretName"],"type":"object"}},"required":["organization","project","repo"],"type":"object"},"bitbucket":{"properties":{"api":{"type":"string"},"basicAuth":{"properties":{"passwordRef":{"properties":{"key":{"type":"string"},"secretName":{"type":"string"}},"required":["key","secretName"],"type":"object"},"username":{"type":"string"}},"required":["passwordRef","username"],"type":"object"},"bearerToken":{"properties":{"tokenRef":{"properties":{"key":{"type":"string"},"secretName":{"type":"string"}},"required":["key","secretName"],"type":"object"}},"required":["tokenRef"],"type":"object"},"owner":{"type":"string"},"repo":{"type":"string"}},"required":["owner","repo"],"type":"object"},"bitbucketServer":{"properties":{"api":{"type":"string"},"basicAuth":{"properties":{"passwordRef":{"properties":{"key":{"type":"string"},"secretName":{"type":"string"}},"required":["key","secretName"],"type":"object"},"username":{"type":"string"}},"required":["passwordRef","username"],"type":"object"},"bearerToken":{"properties":{"tokenRef":{"properties":{"key":{"type":"string"},"secretName":{"type":"string"}},"required":["key","secretName"],"type":"object"}},"required":["tokenRef"],"type":"object"},"caRef":{"properties":{"configMapName":{"type":"string"},"key":{"type":"string"}},"required":["configMapName","key"],"type":"object"},"insecure":{"type":"boolean"},"project":{"type":"string"},"repo":{"type":"string"}},"required":["api","project","repo"],"type":"object"},"continueOnRepoNotFoundError":{"type":"boolean"},"filters":{"items":{"properties":{"branchMatch":{"type":"string"},"targetBranchMatch":{"type":"string"},"titleMatch":{"type":"string"}},"type":"object"},"type":"array"},"gitea":{"properties":{"api":{"type":"string"},"insecure":{"type":"boolean"},"labels":{"items":{"type":"string"},"type":"array"},"owner":{"type":"string"},"repo":{"type":"string"},"tokenRef":{"properties":{"key":{"type":"string"},"secretName":{"type":"string"}},"required":["key","secretName"],"type":"object"}},"required":["api","owner","repo"],"type":"object"},"github":{"properties":{"api":{"type":"string"},"appSecretName":{"type":"string"},"labels":{"items":{"type":"string"},"type":"array"},"owner":{"type":"string"},"repo":{"type":"string"},"tokenRef":{"properties":{"key":{"type":"string"},"secretName":{"type":"string"}},"required":["key","secretName"],"type":"object"}},"required":["owner","repo"],"type":"object"},"gitlab":{"properties":{"api":{"type":"string"},"caRef":{"properties":{"configMapName":{"type":"string"},"key":{"type":"string"}},"required":["configMapName","key"],"type":"object"},"insecure":{"type":"boolean"},"labels":{"items":{"type":"string"},"type":"array"},"project":{"type":"string"},"pullRequestState":{"type":"string"},"tokenRef":{"properties":{"key":{"type":"string"},"secretName":{"type":"string"}},"required":["key","secretName"],"type":"object"}},"required":["project"],"type":"object"},"requeueAfterSeconds":{"format":"int64","type":"integer"},"template":{"type":"object","x-kubernetes-preserve-unknown-fields":true},"values":{"additionalProperties":{"type":"string"},"type":"object"}},"type":"object"},"scmProvider":{"properties":{"awsCodeCommit":{"properties":{"allBranches":{"type":"boolean"},"region":{"type":"string"},"role":{"type":"string"},"tagFilters":{"items":{"properties":{"key":{"type":"string"},"value":{"type":"string"}},"required":["key"],"type":"object"},"type":"array"}},"type":"object"},"azureDevOps":{"properties":{"accessTokenRef":{"properties":{"key":{"type":"string"},"secretName":{"type":"string"}},"required":["key","secretName"],"type":"object"},"allBranches":{"type":"boolean"},"api":{"type":"string"},"organization":{"type":"string"},"teamProject":{"type":"string"}},"required":["accessTokenRef","organization","teamProject"],"type":"object"},"bitbucket":{"properties":{"allBranches":{"type":"boolean"},"appPasswordRef":{"properties":{"key":{"type":"string"},"secretName":{"type":"string"}},"required":["key","secretName"],"type":"object"},"owner":{"type":"string"},"user":{"type":"string"}},"required":["appPasswordRef","owner","user"],"type":"object"},"bitbucketServer":{"properties":{"allBranches":{"type":"boolean"},"api":{"type":"string"},"basicAuth":{"properties":{"passwordRef":{"properties":{"key":{"type":"string"},"secretName":{"type":"string"}},"required":["key","secretName"],"type":"object"},"username":{"type":"string"}},"required":["passwordRef","username"],"type":"object"},"bearerToken":{"properties":{"tokenRef":{"properties":{"key":{"type":"string"},"secretName":{"type":"string"}},"required":["key","secretName"],"type":"object"}},"required":["tokenRef"],"type":"object"},"caRef":{"properties":{"configMapName":{"type":"string"},"key":{"type":"string"}},"required":["configMapName","key"],"type":"object"},"insecure":{"type":"boolean"},"project":{"type":"string"}},"required":["api","project"],"type":"object"},"cloneProtocol":{"type":"string"},"filters":{"items":{"properties":{"branchMatch":{"type":"string"},"labelMatch":{"type":"string"},"pathsDoNotExist":{"items":{"type":"string"},"type":"array"},"pathsExist":{"items":{"type":"string"},"type":"array"},"repositoryMatch":{"type":"string"}},"type":"object"},"type":"array"},"gitea":{"properties":{"allBranches":{"type":"boolean"},"api":{"type":"string"},"insecure":{"type":"boolean"},"owner":{"type":"string"},"tokenRef":{"properties":{"key":{"type":"string"},"secretName":{"type":"string"}},"required":["key","secretName"],"type":"object"}},"required":["api","owner"],"type":"object"},"github":{"properties":{"allBranches":{"type":"boolean"},"api":{"type":"string"},"appSecretName":{"type":"string"},"organization":{"type":"string"},"tokenRef":{"properties":{"key":{"type":"string"},"secretName":{"type":"string"}},"required":["key","secretName"],"type":"object"}},"required":["organization"],"type":"object"},"gitlab":{"properties":{"allBranches":{"type":"boolean"},"api":{"type":"string"},"caRef":{"properties":{"configMapName":{"type":"string"},"key":{"type":"string"}},"required":["configMapName","key"],"type":"object"},"group":{"type":"string"},"includeSharedProjects":{"type":"boolean"},"includeSubgroups":{"type":"boolean"},"insecure":{"type":"boolean"},"tokenRef":{"properties":{"key":{"type":"string"},"secretName":{"type":"string"}},"required":["key","secretName"],"type":"object"},"topic":{"type":"string"}},"required":["group"],"type":"object"},"requeueAfterSeconds":{"format":"int64","type":"integer"},"template":{"type":"object","x-kubernetes-preserve-unknown-fields":true},"values":{"additionalProperties":{"type":"string"},"type":"object"}},"type":"object"},"selector":{"properties":{"matchExpressions":{"items":{"properties":{"key":{"type":"string"},"operator":{"type":"string"},"values":{"items":{"type":"string"},"type":"array"}},"required":["key","operator"],"type":"object"},"type":"array"},"matchLabels":{"additionalProperties":{"type":"string"},"type":"object"}},"type":"object"}},"type":"object"},"type":"array"},"goTemplate":{"type":"boolean"},"goTemplateOptions":{"items":{"type":"string"},"type":"array"},"ignoreApplicationDifferences":{"items":{"properties":{"jqPathExpressions":{"items":{"type":"string"},"type":"array"},"jsonPointers":{"items":{"type":"string"},"type":"array"},"name":{"type":"string"}},"type":"object"},"type":"array"},"preservedFields":{"properties":{"annotations":{"items":{"type":"string"},"type":"array"},"labels":{"items":{"type":"string"},"type":"array"}},"type":"object"},"strategy":{"properties":{"deletionOrder":{"type":"string"},"rollingSync":{"properties":{"steps":{"items":{"properties":{"matchExpressions":{"items":{"properties":{"key":{"type":"string"},"operator":{"type":"string"},"values":{"items":{"type":"string"},"type":"array"}},"type":"object"},"type":"array"},"maxUpdate":{"anyOf":[{"type":"integer"},{"type":"string"}],"x-kubernetes-int-or-string":true}},"type":"object"},"type":"array"}},"type":"object"},"type":{"type":"string"}},"type":"object"},"syncPolicy":{"properties":{"applicationsSync":{"type":"string"},"preserveResourcesOnDeletion":{"type":"boolean"}},"type":"object"},"template":{"properties":{"metadata":{"properties":{"annotations":{"additionalProperties":{"type":"string"},"type":"object"},"finalizers":{"items":{"type":"string"},"type":"array"},"labels":{"additionalProperties":{"type":"string"},"type":"object"},"name":{"type":"string"},"namespace":{"type":"string"}},"type":"object"},"spec":{"properties":{"destination":{"properties":{"name":{"type":"string"},"namespace":{"type":"string"},"server":{"type":"string"}},"type":"object"},"ignoreDifferences":{"items":{"properties":{"group":{"type":"string"},"jqPathExpressions":{"items":{"type":"string"},"type":"array"},"jsonPointers":{"items":{"type":"string"},"type":"array"},"kind":{"type":"string"},"managedFieldsManagers":{"items":{"type":"string"},"type":"array"},"name":{"type":"string"},"namespace":{"type":"string"}},"required":["kind"],"type":"object"},"type":"array"},"info":{"items":{"properties":{"name":{"type":"string"},"value":{"type":"string"}},"required":["name","value"],"type":"object"},"type":"array"},"project":{"type":"string"},"revisionHistoryLimit":{"format":"int64","type":"integer"},"source":{"properties":{"chart":{"type":"string"},"directory":{"properties":{"exclude":{"type":"string"},"include":{"type":"string"},"jsonnet":{"properties":{"extVars":{"items":{"properties":{"code":{"type":"boolean"},"name":{"type":"string"},"value":{"type":"string"}},"required":["name","value"],"type":"object"},"type":"array"},"libs":{"items":{"type":"string"},"type":"array"},"tlas":{"items":{"properties":{"code":{"type":"boolean"},"name":{"type":"string"},"value":{"type":"string"}},"required":["name","value"],"type":"object"},"type":"array"}},"type":"object"},"recurse":{"type":"boolean"}},"type":"object"},"helm":{"properties":{"apiVersions":{"items":{"type":"string"},"type":"array"},"fileParameters":{"items":{"properties":{"name":{"type":"string"},"path":{"type":"string"}},"type":"object"},"type":"array"},"ignoreMissingValueFiles":{"type":"boolean"},"kubeVersion":{"type":"string"},"namespace":{"type":"string"},"parameters":{"items":{"properties":{"forceString":{"type":"boolean"},"name":{"type":"string"},"value":{"type":"string"}},"type":"object"},"type":"array"},"passCredentials":{"type":"boolean"},"releaseName":{"type":"string"},"skipCrds":{"type":"boolean"},"skipSchemaValidation":{"type":"boolean"},"skipTests":{"type":"boolean"},"valueFiles":{"items":{"type":"string"},"type":"array"},"values":{"type":"string"},"valuesObject":{"type":"object","x-kubernetes-preserve-unknown-fields":true},"version":{"type":"string"}},"type":"object"},"kustomize":{"properties":{"apiVersions":{"items":{"type":"string"},"type":"array"},"commonAnnotations":{"additionalProperties":{"type":"string"},"type":"object"},"commonAnnotationsEnvsubst":{"type":"boolean"},"commonLabels":{"additionalProperties":{"type":"string"},"type":"object"},"components":{"items":{"type":"string"},"type":"array"},"forceCommonAnnotations":{"type":"boolean"},"forceCommonLabels":{"type":"boolean"},"ignoreMissingComponents":{"type":"boolean"},"images":{"items":{"type":"string"},"type":"array"},"kubeVersion":{"type":"string"},"labelIncludeTemplates":{"type":"boolean"},"labelWithoutSelector":{"type":"boolean"},"namePrefix":{"type":"string"},"nameSuffix":{"type":"string"},"namespace":{"type":"string"},"patches":{"items":{"properties":{"options":{"additionalProperties":{"type":"boolean"},"type":"object"},"patch":{"type":"string"},"path":{"type":"string"},"target":{"properties":{"annotationSelector":{"type":"string"},"group":{"type":"string"},"kind":{"type":"string"},"labelSelector":{"type":"string"},"name":{"type":"string"},"namespace":{"type":"string"},"version":{"type":"string"}},"type":"object"}},"type":"object"},"type":"array"},"replicas":{"items":{"properties":{"count":{"anyOf":[{"type":"integer"},{"type":"string"}],"x-kubernetes-int-or-string":true},"name":{"type":"string"}},"required":["count","name"],"type":"object"},"type":"array"},"version":{"type":"string"}},"type":"object"},"name":{"type":"string"},"path":{"type":"string"},"plugin":{"properties":{"env":{"items":{"properties":{"name":{"type":"string"},"value":{"type":"string"}},"required":["name","value"],"type":"object"},"type":"array"},"name":{"type":"string"},"parameters":{"items":{"properties":{"array":{"items":{"type":"string"},"type":"array"},"map":{"additionalProperties":{"type":"string"},"type":"object"},"name":{"type":"string"},"string":{"type":"string"}},"type":"object"},"type":"array"}},"type":"object"},"ref":{"type":"string"},"repoURL":{"type":"string"},"targetRevision":{"type":"string"}},"required":["repoURL"],"type":"object"},"sourceHydrator":{"properties":{"drySource":{"properties":{"directory":{"properties":{"exclude":{"type":"string"},"include":{"type":"string"},"jsonnet":{"properties":{"extVars":{"items":{"properties":{"code":{"type":"boolean"},"name":{"type":"string"},"value":{"type":"string"}},"required":["name","value"],"type":"object"},"type":"array"},"libs":{"items":{"type":"string"},"type":"array"},"tlas":{"items":{"properties":{"code":{"type":"boolean"},"name":{"type":"string"},"value":{"type":"string"}},"required":["name","value"],"type":"object"},"type":"array"}},"type":"object"},"recurse":{"type":"boolean"}},"type":"object"},"helm":{"properties":{"apiVersions":{"items":{"type":"string"},"type":"array"},"fileParameters":{"items":{"properties":{"name":{"type":"string"},"path":{"type":"string"}},"type":"object"},"type":"array"},"ignoreMissingValueFiles":{"type":"boolean"},"kubeVersion":{"type":"string"},"namespace":{"type":"string"},"parameters":{"items":{"properties":{"forceString":{"type":"boolean"},"name":{"type":"string"},"value":{"type":"string"}},"type":"object"},"type":"array"},"passCredentials":{"type":"boolean"},"releaseName":{"type":"string"},"skipCrds":{"type":"boolean"},"skipSchemaValidation":{"type":"boolean"},"skipTests":{"type":"boolean"},"valueFiles":{"items":{"type":"string"},"type":"array"},"values":{"type":"string"},"valuesObject":{"type":"object","x-kubernetes-preserve-unknown-fields":true},"version":{"type":"string"}},"type":"object"},"kustomize":{"properties":{"apiVersions":{"items":{"type":"string"},"type":"array"},"commonAnnotations":{"additionalProperties":{"type":"string"},"type":"object"},"commonAnnotationsEnvsubst":{"type":"boolean"},"commonLabels":{"additionalProperties":{"type":"string"},"type":"object"},"components":{"items":{"type":"string"},"type":"array"},"forceCommonAnnotations":{"type":"boolean"},"forceCommonLabels":{"type":"boolean"},"ignoreMissingComponents":{"type":"boolean"},"images":{"items":{"type":"string"},"type":"array"},"kubeVersion":{"type":"string"},"labelIncludeTemplates":{"type":"boolean"},"labelWithoutSelector":{"type":"boolean"},"namePrefix":{"type":"string"},"nameSuffix":{"type":"string"},"namespace":{"type":"string"},"patches":{"items":{"properties":{"options":{"additionalProperties":{"type":"boolean"},"type":"object"},"patch":{"type":"string"},"path":{"type":"string"},"target":{"properties":{"annotationSelector":{"type":"string"},"group":{"type":"string"},"kind":{"type":"string"},"labelSelector":{"type":"string"},"name":{"type":"string"},"namespace":{"type":"string"},"version":{"type":"string"}},"type":"object"}},"type":"object"},"type":"array"},"replicas":{"items":{"properties":{"count":{"anyOf":[{"type":"integer"},{"type":"string"}],"x-kubernetes-int-or-string":true},"name":{"type":"string"}},"required":["count","name"],"type":"object"},"type":"array"},"version":{"type":"string"}},"type":"object"},"path":{"type":"string"},"plugin":{"properties":{"env":{"items":{"properties":{"name":{"type":"string"},"value":{"type":"string"}},"required":["name","value"],"type":"object"},"type":"array"},"name":{"type":"string"},"parameters":{"items":{"properties":{"array":{"items":{"type":"string"},"type":"array"},"map":{"additionalProperties":{"type":"string"},"type":"object"},"name":{"type":"string"},"string":{"type":"string"}},"type":"object"},"type":"array"}},"type":"object"},"repoURL":{"type":"string"},"targetRevision":{"type":"string"}},"required":["path","repoURL","targetRevision"],"type":"object"},"hydrateTo":{"properties":{"targetBranch":{"type":"string"}},"required":["targetBranch"],"type":"object"},"syncSource":{"properties":{"path":{"type":"string"},"targetBranch":{"type":"string"}},"required":["path","targetBranch"],"type":"object"}},"required":["drySource","syncSource"],"type":"object"},"sources":{"items":{"properties":{"chart":{"type":"string"},"directory":{"properties":{"exclude":{"type":"string"},"include":{"type":"string"},"jsonnet":{"properties":{"extVars":{"items":{"properties":{"code":{"type":"boolean"},"name":{"type":"string"},"value":{"type":"string"}},"required":["name","value"],"type":"object"},"type":"array"},"libs":{"items":{"type":"string"},"type":"array"},"tlas":{"items":{"properties":{"code":{"type":"boolean"},"name":{"type":"string"},"value":{"type":"string"}},"required":["name","value"],"type":"object"},"type":"array"}},"type":"object"},"recurse":{"type":"boolean"}},"type":"object"},"helm":{"properties":{"apiVersions":{"items":{"type":"string"},"type":"array"},"fileParameters":{"items":{"properties":{"name":{"type":"string"},"path":{"type":"string"}},"type":"object"},"type":"array"},"ignoreMissingValueFiles":{"type":"boolean"},"kubeVersion":{"type":"string"},"namespace":{"type":"string"},"parameters":{"items":{"properties":{"forceString":{"type":"boolean"},"name":{"type":"string"},"value":{"type":"string"}},"type":"object"},"type":"array"},"passCredentials":{"type":"boolean"},"releaseName":{"type":"string"},"skipCrds":{"type":"boolean"},"skipSchemaValidation":{"type":"boolean"},"skipTests":{"type":"boolean"},"valueFiles":{"items":{"type":"string"},"type":"array"},"values":{"type":"string"},"valuesObject":{"type":"object","x-kubernetes-preserve-unknown-fields":true},"version":{"type":"string"}},"type":"object"},"kustomize":{"properties":{"apiVersions":{"items":{"type":"string"},"type":"array"},"commonAnnotations":{"additionalProperties":{"type":"string"},"type":"object"},"commonAnnotationsEnvsubst":{"type":"boolean"},"commonLabels":{"additionalProperties":{"type":"string"},"type":"object"},"components":{"items":{"type":"string"},"type":"array"},"forceCommonAnnotations":{"type":"boolean"},"forceCommonLabels":{"type":"boolean"},"ignoreMissingComponents":{"type":"boolean"},"images":{"items":{"type":"string"},"type":"array"},"kubeVersion":{"type":"string"},"labelIncludeTemplates":{"type":"boolean"},"labelWithoutSelector":{"type":"boolean"},"namePrefix":{"type":"string"},"nameSuffix":{"type":"string"},"namespace":{"type":"string"},"patches":{"items":{"properties":{"options":{"additionalProperties":{"type":"boolean"},"type":"object"},"patch":{"type":"string"},"path":{"type":"string"},"target":{"properties":{"annotationSelector":{"type":"string"},"group":{"type":"string"},"kind":{"type":"string"},"labelSelector":{"type":"string"},"name":{"type":"string"},"namespace":{"type":"string"},"version":{"type":"string"}},"type":"object"}},"type":"object"},"type":"array"},"replicas":{"items":{"properties":{"count":{"anyOf":[{"type":"integer"},{"type":"string"}],"x-kubernetes-int-or-string":true},"name":{"type":"string"}},"required":["count","name"],"type":"object"},"type":"array"},"version":{"type":"string"}},"type":"object"},"name":{"type":"string"},"path":{"type":"string"},"plugin":{"properties":{"env":{"items":{"properties":{"name":{"type":"string"},"value":{"type":"string"}},"required":["name","value"],"type":"object"},"type":"array"},"name":{"type":"string"},"parameters":{"items":{"properties":{"array":{"items":{"type":"string"},"type":"array"},"map":{"additionalProperties":{"type":"string"},"type":"object"},"name":{"type":"string"},"string":{"type":"string"}},"type":"object"},"type":"array"}},"type":"object"},"ref":{"type":"string"},"repoURL":{"type":"string"},"targetRevision":{"type":"string"}},"required":["repoURL"],"type":"object"},"type":"array"},"syncPolicy":{"properties":{"automated":{"properties":{"allowEmpty":{"type":"boolean"},"enabled":{"type":"boolean"},"prune":{"type":"boolean"},"selfHeal":{"type":"boolean"}},"type":"object"},"managedNamespaceMetadata":{"properties":{"annotations":{"additionalProperties":{"type":"string"},"type":"object"},"labels":{"additionalProperties":{"type":"string"},"type":"object"}},"type":"object"},"retry":{"properties":{"backoff":{"properties":{"duration":{"type":"string"},"factor":{"format":"int64","type":"integer"},"maxDuration":{"type":"string"}},"type":"object"},"limit":{"format":"int64","type":"integer"},"refresh":{"type":"boolean"}},"type":"object"},"syncOptions":{"items":{"type":"string"},"type":"array"}},"type":"object"}},"required":["destination","project"],"type":"object"}},"required":["metadata","spec"],"type":"object"},"templatePatch":{"type":"string"}},"required":["generators","template"],"type":"object"},"status":{"type":"object","x-kubernetes-preserve-unknown-fields":true}},"required":["metadata","spec"],"type":"object"}},"served":true,"storage":true,"subresources":{"status":{}}}]}}
---
{"apiVersion":"apiextensions.k8s.io/v1","kind":"CustomResourceDefinition","metadata":{"annotations":{"argocd.argoproj.io/sync-options":"ServerSideApply=true","helm.sh/resource-policy":"keep","meta.helm.sh/release-name":"argocd","meta.helm.sh/release-namespace":"argocd","slipway-cd.io/installed":"true"},"creationTimestamp":"2026-12-31T10:45:14Z","generation":1,"labels":{"app.kubernetes.io/managed-by":"Helm","app.kubernetes.io/name":"appprojects.argoproj.io","app.kubernetes.io/part-of":"argocd"},"name":"appprojects.argoproj.io","uid":"5bf7dd1c-11b0-4bf2-88ba-265b4341a952"},"spec":{"conversion":{"strategy":"None"},"group":"argoproj.io","names":{"kind":"AppProject","listKind":"AppProjectList","plural":"appprojects","shortNames":["appproj","appprojs"],"singular":"appproject"},"scope":"Namespaced","versions":[{"name":"v1alpha1","schema":{"openAPIV3Schema":{"properties":{"apiVersion":{"type":"string"},"kind":{"type":"string"},"metadata":{"type":"object"},"spec":{"properties":{"clusterResourceBlacklist":{"items":{"properties":{"group":{"type":"string"},"kind":{"type":"string"},"name":{"type":"string"}},"required":["group","kind"],"type":"object"},"type":"array"},"clusterResourceWhitelist":{"items":{"properties":{"group":{"type":"string"},"kind":{"type":"string"},"name":{"type":"string"}},"required":["group","kind"],"type":"object"},"type":"array"},"description":{"type":"string"},"destinationServiceAccounts":{"items":{"properties":{"defaultServiceAccount":{"type":"string"},"namespace":{"type":"string"},"server":{"type":"string"}},"required":["defaultServiceAccount","server"],"type":"object"},"type":"array"},"destinations":{"items":{"properties":{"name":{"type":"string"},"namespace":{"type":"string"},"server":{"type":"string"}},"type":"object"},"type":"array"},"namespaceResourceBlacklist":{"items":{"properties":{"group":{"type":"string"},"kind":{"type":"string"}},"required":["group","kind"],"type":"object"},"type":"array"},"namespaceResourceWhitelist":{"items":{"properties":{"group":{"type":"string"},"kind":{"type":"string"}},"required":["group","kind"],"type":"object"},"type":"array"},"orphanedResources":{"properties":{"ignore":{"items":{"properties":{"group":{"type":"string"},"kind":{"type":"string"},"name":{"type":"string"}},"type":"object"},"type":"array"},"warn":{"type":"boolean"}},"type":"object"},"permitOnlyProjectScopedClusters":{"type":"boolean"},"roles":{"items":{"properties":{"description":{"type":"string"},"groups":{"items":{"type":"string"},"type":"array"},"jwtTokens":{"items":{"properties":{"exp":{"format":"int64","type":"integer"},"iat":{"format":"int64","type":"integer"},"id":{"type":"string"}},"required":["iat"],"type":"object"},"type":"array"},"name":{"type":"string"},"policies":{"items":{"type":"string"},"type":"array"}},"required":["name"],"type":"object"},"type":"array"},"signatureKeys":{"items":{"properties":{"keyID":{"type":"string"}},"required":["keyID"],"type":"object"},"type":"array"},"sourceNamespaces":{"items":{"type":"string"},"type":"array"},"sourceRepos":{"items":{"type":"string"},"type":"array"},"syncWindows":{"items":{"properties":{"andOperator":{"type":"boolean"},"applications":{"items":{"type":"string"},"type":"array"},"clusters":{"items":{"type":"string"},"type":"array"},"description":{"type":"string"},"duration":{"type":"string"},"kind":{"type":"string"},"manualSync":{"type":"boolean"},"namespaces":{"items":{"type":"string"},"type":"array"},"schedule":{"type":"string"},"timeZone":{"type":"string"}},"type":"object"},"type":"array"}},"type":"object"},"status":{"type":"object","x-kubernetes-preserve-unknown-fields":true}},"required":["metadata","spec"],"type":"object"}},"served":true,"storage":true}]}}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  annotations:
    meta.helm.sh/release-name: argocd
    meta.helm.sh/release-namespace: argocd
    slipway-cd.io/installed: "true"
  creationTimestamp: "2026-12-31T10:45:14Z"
  labels:
    app.kubernetes.io/component: application-controller
    app.kubernetes.io/instance: argocd
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/name: argocd-application-controller
    app.kubernetes.io/part-of: argocd
    app.kubernetes.io/version: v3.4.3
    helm.sh/chart: argo-cd-10.1.1
    team: platform
  name: argocd-application-controller
  uid: c84d83b3-b0eb-425e-aeca-c37054534486
rules:
- apiGroups:
  - '*'
  resources:
  - '*'
  verbs:
  - '*'
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  annotations:
    meta.helm.sh/release-name: argocd
    meta.helm.sh/release-namespace: argocd
    slipway-cd.io/installed: "true"
  creationTimestamp: "2026-12-31T10:45:14Z"
  labels:
    app.kubernetes.io/component: server
    app.kubernetes.io/instance: argocd
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/name: argocd-server
    app.kubernetes.io/part-of: argocd
    app.kubernetes.io/version: v3.4.3
    helm.sh/chart: argo-cd-10.1.1
    team: platform
  name: argocd-server
  uid: 6e2a6c5f-0076-46b2-9f88-88830f4eb754
rules:
- apiGroups:
  - '*'
  resources:
  - '*'
  verbs:
  - '*'
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  annotations:
    meta.helm.sh/release-name: argocd
    meta.helm.sh/release-namespace: argocd
    slipway-cd.io/installed: "true"
  creationTimestamp: "2026-12-31T10:45:14Z"
  labels:
    app.kubernetes.io/component: application-controller
    app.kubernetes.io/instance: argocd
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/name: argocd-application-controller
    app.kubernetes.io/part-of: argocd
    app.kubernetes.io/version: v3.4.3
    helm.sh/chart: argo-cd-10.1.1
    team: platform
  name: argocd-application-controller
  uid: dacda51f-04cc-43de-a941-1fa667859b44
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: argocd-application-controller
subjects:
- kind: ServiceAccount
  name: argocd-application-controller
  namespace: argocd
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  annotations:
    meta.helm.sh/release-name: argocd
    meta.helm.sh/release-namespace: argocd
    slipway-cd.io/installed: "true"
  creationTimestamp: "2026-12-31T10:45:14Z"
  labels:
    app.kubernetes.io/component: server
    app.kubernetes.io/instance: argocd
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/name: argocd-server
    app.kubernetes.io/part-of: argocd
    app.kubernetes.io/version: v3.4.3
    helm.sh/chart: argo-cd-10.1.1
    team: platform
  name: argocd-server
  uid: 83abb58d-5b8a-4021-8cdf-3a21bc110c34
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: argocd-server
subjects:
- kind: ServiceAccount
  name: argocd-server
  namespace: argocd
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  annotations:
    meta.helm.sh/release-name: argocd
    meta.helm.sh/release-namespace: argocd
  creationTimestamp: "2026-12-31T10:45:14Z"
  labels:
    app.kubernetes.io/component: application-controller
    app.kubernetes.io/instance: argocd
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/name: argocd-application-controller
    app.kubernetes.io/part-of: argocd
    app.kubernetes.io/version: v3.4.3
    helm.sh/chart: argo-cd-10.1.1
    team: platform
  name: argocd-application-controller
  namespace: argocd
  uid: 3952c5a3-e0dc-4887-96fc-e3e0dd660503
rules:
- apiGroups:
  - '*'
  resources:
  - '*'
  verbs:
  - '*'
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  annotations:
    meta.helm.sh/release-name: argocd
    meta.helm.sh/release-namespace: argocd
  creationTimestamp: "2026-12-31T10:45:14Z"
  labels:
    app.kubernetes.io/component: applicationset-controller
    app.kubernetes.io/instance: argocd
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/name: argocd-applicationset-controller
    app.kubernetes.io/part-of: argocd
    app.kubernetes.io/version: v3.4.3
    helm.sh/chart: argo-cd-10.1.1
    team: platform
  name: argocd-applicationset-controller
  namespace: argocd
  uid: dcf9ef4e-7c65-4e3c-aba3-a7ad7a8e6e68
rules:
- apiGroups:
  - '*'
  resources:
  - '*'
  verbs:
  - '*'
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  annotations:
    meta.helm.sh/release-name: argocd
    meta.helm.sh/release-namespace: argocd
  creationTimestamp: "2026-12-31T10:45:14Z"
  labels:
    app.kubernetes.io/component: server
    app.kubernetes.io/instance: argocd
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/name: argocd-server
    app.kubernetes.io/part-of: argocd
    app.kubernetes.io/version: v3.4.3
    helm.sh/chart: argo-cd-10.1.1
    team: platform
  name: argocd-server
  namespace: argocd
  uid: de093c86-c9bc-4f48-85d3-e19e13d805d0
rules:
- apiGroups:
  - '*'
  resources:
  - '*'
  verbs:
  - '*'
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  annotations:
    meta.helm.sh/release-name: argocd
    meta.helm.sh/release-namespace: argocd
  creationTimestamp: "2026-12-31T10:45:14Z"
  labels:
    app.kubernetes.io/component: application-controller
    app.kubernetes.io/instance: argocd
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/name: argocd-application-controller
    app.kubernetes.io/part-of: argocd
    app.kubernetes.io/version: v3.4.3
    helm.sh/chart: argo-cd-10.1.1
    team: platform
  name: argocd-application-controller
  namespace: argocd
  uid: a7e83c7e-6e9d-421f-a140-76b573ec2e0f
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: Role
  name: argocd-application-controller
subjects:
- kind: ServiceAccount
  name: argocd-application-controller
  namespace: argocd
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  annotations:
    meta.helm.sh/release-name: argocd
    meta.helm.sh/release-namespace: argocd
  creationTimestamp: "2026-12-31T10:45:14Z"
  labels:
    app.kubernetes.io/component: applicationset-controller
    app.kubernetes.io/instance: argocd
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/name: argocd-applicationset-controller
    app.kubernetes.io/part-of: argocd
    app.kubernetes.io/version: v3.4.3
    helm.sh/chart: argo-cd-10.1.1
    team: platform
  name: argocd-applicationset-controller
  namespace: argocd
  uid: 0ee6290a-c8e5-4e23-803d-174438363cdd
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: Role
  name: argocd-applicationset-controller
subjects:
- kind: ServiceAccount
  name: argocd-applicationset-controller
  namespace: argocd
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  annotations:
    meta.helm.sh/release-name: argocd
    meta.helm.sh/release-namespace: argocd
  creationTimestamp: "2026-12-31T10:45:14Z"
  labels:
    app.kubernetes.io/component: server
    app.kubernetes.io/instance: argocd
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/name: argocd-server
    app.kubernetes.io/part-of: argocd
    app.kubernetes.io/version: v3.4.3
    helm.sh/chart: argo-cd-10.1.1
    team: platform
  name: argocd-server
  namespace: argocd
  uid: fb659751-e914-4175-be99-e8f9b373d7c9
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: Role
  name: argocd-server
subjects:
- kind: ServiceAccount
  name: argocd-server
  namespace: argocd
---
apiVersion: v1
kind: ServiceAccount
metadata:
  annotations:
    meta.helm.sh/release-name: argocd
    meta.helm.sh/release-namespace: argocd
  creationTimestamp: "2026-12-31T10:45:14Z"
  labels:
    app.kubernetes.io/component: application-controller
    app.kubernetes.io/instance: argocd
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/name: argocd-application-controller
    app.kubernetes.io/part-of: argocd
    app.kubernetes.io/version: v3.4.3
    helm.sh/chart: argo-cd-10.1.1
    team: platform
  name: argocd-application-controller
  namespace: argocd
  uid: 915efa37-4019-4c5a-a7d8-f020b4bae93a
---
apiVersion: v1
kind: ServiceAccount
metadata:
  annotations:
    meta.helm.sh/release-name: argocd
    meta.helm.sh/release-namespace: argocd
  creationTimestamp: "2026-12-31T10:45:14Z"
  labels:
    app.kubernetes.io/component: applicationset-controller
    app.kubernetes.io/instance: argocd
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/name: argocd-applicationset-controller
    app.kubernetes.io/part-of: argocd
    app.kubernetes.io/version: v3.4.3
    helm.sh/chart: argo-cd-10.1.1
    team: platform
  name: argocd-applicationset-controller
  namespace: argocd
  uid: 44370225-d0eb-41ce-a9bc-b0b03bd7172f
---
apiVersion: v1
kind: ServiceAccount
metadata:
  annotations:
    meta.helm.sh/release-name: argocd
    meta.helm.sh/release-namespace: argocd
  creationTimestamp: "2026-12-31T10:45:14Z"
  labels:
    app.kubernetes.io/component: repo-server
    app.kubernetes.io/instance: argocd
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/name: argocd-repo-server
    app.kubernetes.io/part-of: argocd
    app.kubernetes.io/version: v3.4.3
    helm.sh/chart: argo-cd-10.1.1
    team: platform
  name: argocd-repo-server
  namespace: argocd
  uid: c97c9410-2932-4193-b300-23dee821747a
---
apiVersion: v1
kind: ServiceAccount
metadata:
  annotations:
    example.com/role: server
    meta.helm.sh/release-name: argocd
    meta.helm.sh/release-namespace: argocd
  creationTimestamp: "2026-12-31T10:45:14Z"
  labels:
    app.kubernetes.io/component: server
    app.kubernetes.io/instance: argocd
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/name: argocd-server
    app.kubernetes.io/part-of: argocd
    app.kubernetes.io/version: v3.4.3
    helm.sh/chart: argo-cd-10.1.1
    team: platform
  name: argocd-server
  namespace: argocd
  uid: af0d1c66-934c-4d91-986c-ff0251125950
---
apiVersion: v1
data:
  accounts.ci: apiKey
  admin.enabled: "true"
  application.instanceLabelKey: argocd.argoproj.io/instance
  exec.enabled: "false"
  resource.customizations.ignoreResourceUpdates.all: 'jsonPointers: [/status]'
  resource.exclusions: |
    - {apiGroups: ["", discovery.k8s.io, coordination.k8s.io], kinds: [Endpoints, EndpointSlice, Lease]}
  timeout.hard.reconciliation: 0s
  timeout.reconciliation: 120s
  timeout.reconciliation.jitter: 60s
  ui.bannercontent: "1"
  url: https://argocd.example.com
kind: ConfigMap
metadata:
  annotations:
    meta.helm.sh/release-name: argocd
    meta.helm.sh/release-namespace: argocd
    slipway-cd.io/account.ci: '{"claim":"yx7cy7b5skd7xm76","owner":"fixture","managedBy":"terraform"}'
  creationTimestamp: "2026-12-31T10:45:14Z"
  labels:
    app.kubernetes.io/component: server
    app.kubernetes.io/instance: argocd
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/name: argocd-cm
    app.kubernetes.io/part-of: argocd
    app.kubernetes.io/version: v3.4.3
    helm.sh/chart: argo-cd-10.1.1
    team: platform
  name: argocd-cm
  namespace: argocd
  uid: 5dda1334-5c98-4162-8cef-3f8f420bfc6a
---
apiVersion: v1
data:
  controller.resource.health.persist: "true"
  redis.server: argocd-redis:6379
  repo.server: argocd-repo-server:8081
  server.insecure: "true"
kind: ConfigMap
metadata:
  annotations:
    meta.helm.sh/release-name: argocd
    meta.helm.sh/release-namespace: argocd
  creationTimestamp: "2026-12-31T10:45:14Z"
  labels:
    app.kubernetes.io/component: server
    app.kubernetes.io/instance: argocd
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/name: argocd-cmd-params-cm
    app.kubernetes.io/part-of: argocd
    app.kubernetes.io/version: v3.4.3
    helm.sh/chart: argo-cd-10.1.1
    team: platform
  name: argocd-cmd-params-cm
  namespace: argocd
  uid: 19afffec-82c3-48e1-aa96-d172c7c02254
---
apiVersion: v1
data:
  7A34D722E3D8D104: |
    -----BEGIN PGP PUBLIC KEY BLOCK-----

    mDMEazYyGRYJKwYBBAHaRw8BAQdAbjy8TpLotCP1mchGb0DxH/gV5Y27qwj801V0
    0tcdwie0G1Rlc3Qga2V5IDx0ZXN0QGV4YW1wbGUuY29tPoiQBBMWCAA4FiEE7Il9
    TK+9KC5cl+U/ejTXIuPY0QQFAms2MhkCGwMFCwkIBwIGFQoJCAsCBBYCAwECHgEC
    F4AACgkQejTXIuPY0QQWDQEArLMg+EeIKoDDysRVYqz923T9T2X1r2AtBY0Lvw09
    aKcA/2GjBsN3QlI5mtRK6QG/G0+tMnEyEQvz5rAd4SSPPeMH
    =B0gU
    -----END PGP PUBLIC KEY BLOCK-----
kind: ConfigMap
metadata:
  annotations:
    meta.helm.sh/release-name: argocd
    meta.helm.sh/release-namespace: argocd
    slipway-cd.io/host-45f5b75b3075fc9c: '{"host":"7A34D722E3D8D104","claim":"zrmhcchonhr75niu","owner":"fixture","managedBy":"terraform"}'
  creationTimestamp: "2026-12-31T10:45:14Z"
  labels:
    app.kubernetes.io/component: server
    app.kubernetes.io/instance: argocd
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/name: argocd-gpg-keys-cm
    app.kubernetes.io/part-of: argocd
    app.kubernetes.io/version: v3.4.3
    helm.sh/chart: argo-cd-10.1.1
    team: platform
  name: argocd-gpg-keys-cm
  namespace: argocd
  uid: c509e826-4a8d-485d-b11d-02fa7b3a4125
---
apiVersion: v1
data:
  policy.ci.csv: |
    g, ci, role:readonly
    p, ci, applications, sync, shop/*, allow
  policy.csv: ""
  policy.default: ""
  policy.matchMode: glob
  scopes: '[groups]'
kind: ConfigMap
metadata:
  annotations:
    meta.helm.sh/release-name: argocd
    meta.helm.sh/release-namespace: argocd
    slipway-cd.io/account.ci: '{"claim":"yx7cy7b5skd7xm76","owner":"fixture","managedBy":"terraform"}'
  creationTimestamp: "2026-12-31T10:45:14Z"
  labels:
    app.kubernetes.io/component: server
    app.kubernetes.io/instance: argocd
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/name: argocd-rbac-cm
    app.kubernetes.io/part-of: argocd
    app.kubernetes.io/version: v3.4.3
    helm.sh/chart: argo-cd-10.1.1
    team: platform
  name: argocd-rbac-cm
  namespace: argocd
  uid: a693b08d-304b-4628-92e5-4931b7fcb646
---
apiVersion: v1
data:
  ssh_known_hosts: |
    git.example.com ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA
kind: ConfigMap
metadata:
  annotations:
    meta.helm.sh/release-name: argocd
    meta.helm.sh/release-namespace: argocd
    slipway-cd.io/host-2f74a32482dbe17f: '{"host":"git.example.com","claim":"grk2so6vnaz3qiev","owner":"fixture","managedBy":"terraform","content":"ssh-ed25519
      AAAAC3NzaC1lZDI1NTE5AAAAIAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA"}'
  creationTimestamp: "2026-12-31T10:45:14Z"
  labels:
    app.kubernetes.io/component: server
    app.kubernetes.io/instance: argocd
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/name: argocd-ssh-known-hosts-cm
    app.kubernetes.io/part-of: argocd
    app.kubernetes.io/version: v3.4.3
    helm.sh/chart: argo-cd-10.1.1
    team: platform
  name: argocd-ssh-known-hosts-cm
  namespace: argocd
  uid: 49b179ee-ed56-4b1a-8c0d-8f7892a7ebad
---
apiVersion: v1
data:
  git.example.com: |
    -----BEGIN CERTIFICATE-----
    MIIBjzCCATWgAwIBAgIUDDbZkveH6+zulhLPptbpvuRlp2cwCgYIKoZIzj0EAwIw
    HDEaMBgGA1UEAwwRU2xpcHdheSB0ZXN0IG9ubHkwIBcNMjYxMjI1MTQxOTUxWhgP
    MjEyNjEyMDExNDE5NTFaMBwxGjAYBgNVBAMMEVNsaXB3YXkgdGVzdCBvbmx5MFkw
    EwYHKoZIzj0CAQYIKoZIzj0DAQcDQgAEhB1YNLy2MBdp8QOlYc6sZWdbmdFJqKd3
    /qkCuFQHqdSQ34q8Iy3gGTn4WnuGQGz4fSmzUm0oro2+oyOQuD0vgaNTMFEwHQYD
    VR0OBBYEFKE6JYEB3DamciFR5e7S41zNFRJ3MB8GA1UdIwQYMBaAFKE6JYEB3Dam
    ciFR5e7S41zNFRJ3MA8GA1UdEwEB/wQFMAMBAf8wCgYIKoZIzj0EAwIDSAAwRQIg
    EVlbbXyeVlgHNtC/4Ihe61Mk8dczg9pfWg+X5kV8+s0CIQDGfG2pM5ZZEUkPIAh9
    V8lmCseytYtwL53jvI/Q7p1XLQ==
    -----END CERTIFICATE-----
kind: ConfigMap
metadata:
  annotations:
    meta.helm.sh/release-name: argocd
    meta.helm.sh/release-namespace: argocd
    slipway-cd.io/host-2f74a32482dbe17f: '{"host":"git.example.com","claim":"reqm437npp5ag5dn","owner":"fixture","managedBy":"terraform"}'
  creationTimestamp: "2026-12-31T10:45:14Z"
  labels:
    app.kubernetes.io/component: server
    app.kubernetes.io/instance: argocd
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/name: argocd-tls-certs-cm
    app.kubernetes.io/part-of: argocd
    app.kubernetes.io/version: v3.4.3
    helm.sh/chart: argo-cd-10.1.1
    team: platform
  name: argocd-tls-certs-cm
  namespace: argocd
  uid: 6cee8b4c-1e3e-400a-9503-a7cd52d920ba
---
apiVersion: v1
data:
  created-by-slipway: "true"
  release: argocd
  secret-value-paths: configs.secret.extra["server.secretkey"]
kind: ConfigMap
metadata:
  annotations:
    slipway-cd.io/claim: oce25stqsdzorhix
    slipway-cd.io/managed-by: terraform
    slipway-cd.io/owner: fixture
  creationTimestamp: "2026-12-31T10:45:13Z"
  name: slipway-installation
  namespace: argocd
  uid: eaed2f99-3594-4bde-ae86-b68c6c6c7378
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    meta.helm.sh/release-name: argocd
    meta.helm.sh/release-namespace: argocd
  creationTimestamp: "2026-12-31T10:45:14Z"
  labels:
    app.kubernetes.io/component: server
    app.kubernetes.io/instance: argocd
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/name: argocd-secret
    app.kubernetes.io/part-of: argocd
    app.kubernetes.io/version: v3.4.3
    helm.sh/chart: argo-cd-10.1.1
    team: platform
  name: argocd-secret
  namespace: argocd
  uid: 972ee014-95fc-4c40-b842-cf470d7042de
stringData:
  accounts.ci.tokens: '[{"exp":4952313918,"iat":1798713858,"id":"slipway-dzrwmo57e3z36cbv"}]'
  admin.password: $2a$10$e22Qs/SwKcwsAmh9RN2eeOz9sAMVLtIka8mG1VBFWDnUrzd4wdEKi
  admin.passwordMtime: "2026-12-31T10:45:14Z"
  server.secretkey: test-signing-key
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    slipway-cd.io/claim: 7chzpbalar2hy232
    slipway-cd.io/digest-key: test-digest-key
    slipway-cd.io/managed-by: terraform
    slipway-cd.io/owner: fixture
  creationTimestamp: "2026-12-31T10:45:12Z"
  labels:
    argocd.argoproj.io/secret-type: repository
  name: counted
  namespace: argocd
  uid: 14e3c1ff-dfe3-42fe-b862-4b410703f5dc
stringData:
  password: test-counted-password
  url: https://git.example.com/team/platform.git
  username: deploy
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    slipway-cd.io/claim: m6ati3zn5jtynctr
    slipway-cd.io/managed-by: terraform
    slipway-cd.io/owner: fixture
  creationTimestamp: "2026-12-31T10:45:18Z"
  labels:
    argocd.argoproj.io/secret-type: repo-creds
  name: repo-creds-com-team-e5a53452
  namespace: argocd
  uid: 049ed76e-eda1-453c-8246-1e03b09bd223
stringData:
  password: test-template-password
  url: https://git.example.com/team/
  username: deploy
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    slipway-cd.io/claim: c7uq4e5uavrj7lli
    slipway-cd.io/managed-by: terraform
    slipway-cd.io/owner: fixture
  creationTimestamp: "2026-12-31T10:45:18Z"
  labels:
    argocd.argoproj.io/secret-type: repository
  name: repository-team-shop-ba121e77
  namespace: argocd
  uid: d1a5edd5-696b-4c48-aa4c-eb0952119ba7
stringData:
  password: test-repository-password
  url: https://git.example.com/team/shop.git
  username: deploy
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T10:45:13Z"
  labels:
    modifiedAt: "1798713918"
    name: argocd
    owner: helm
    slipway-cd.io/chart: 2e267288fecebd3297834949bae6f4e2450b7f1f
    slipway-cd.io/chart-url: ""
    slipway-cd.io/ready: "1"
    slipway-cd.io/revision: "1"
    status: deployed
    version: "1"
  name: sh.helm.release.v1.argocd.v1
  namespace: argocd
  uid: e2591811-ff1b-4c77-a9dd-0c3049abcdf6
stringData:
  release: H4sIAAAAAAAC/+z9aXPiSLY/jr8VB98HE/EP242EqW4cMQ8MNgIKU4UAbVMdN7QZyaSW1sLW/3rvv8hMSUigFXBNVY8i7twuIynXs37ynJN/N0zRUBuPDdFZWrLSuG3o5pvVePy78aY7rvd/imoDa6cqjccG2SQ/3RHkXYuYE83Hh/Yj0bpvPrQ7nz596vwuNG4bQKz4gaK6sqPbnm6ZjcfG0HQ9EYAb2TJsoHpq47bheqLnu43HRtTq99uGrImOB0doqJ6oiJ4I/x2bxR2axlp1XNwu0bwn7omT7p5uXAN253qiqdzp5s2b5dw8OUvrpvf8L/cG9XJ7s9E97Ub33BtLeldl7wb2496IpnKzFoGvujcrdefe3/Qt52YGdHsj7v7l3riiqUjW9sYywe6+cdsQbZ2JhrMm0S927JfW/cN9q3HbWPmSevj5m99sttR/E/dk+75514RTB5a8ajyaPgC3DU81bCB6qtt4/E80/+jH3/5PU4GtOu69ZwM4d7RODbXlekOKBoIBfGH2pMstWpMM2pb0ts+zBBjqT94b1/ysttzlGAiaNGCAvMPP5i0ByObIFqjF8q3XXQmsoCnstjnstZ9Fqr9Teu0vqI0B0emZ3u/jWRdIxnQJ2wv+ht/YkrFYDs1Jk2fbK5F98AWTcSWqrUnsQh/2iM7b1P5d3TWXI/zb8st7cymy7XdpwKwyxuwf+nxaiUbHlgxmNXy2OsMBDWSjrcnmajkGIyBRjCaTC39u9D1h9mTJg5EtmdO0Z/p4NgzHYA972rtEtps8C3x597SS8Dv+wmBcge3vhRme++dZNxp/bP0Mhd266JtFhxS40U5kaTAcbJYCxRg8x7hKLzbuwWapDEaEZLwuJ++vcK2bsgG8RYsxBAM8DHtDb6gf+hHY9grNfxn8TTGGyLbBsDfaK1TfFyjgjw04D2YvU/13YTZcjjm8XsNem+XZLSFwrz4aHzfZ8Owkb69nArsFPDcB41W8zazx/PHXsE9rIsnshz3NFblJczgYraXWdInXcOUPe9Y6oLks2tyjPlv0WtYPY4d7LRudtdJ7+vR11jVEbrRXek9+QEOaPHjyxRajC9zIFzga7oMt7TqIZr7o3d/VXdeWjImrwL04WStIi/ROIjtNOJcx5/0+pIAvUMzDsPewfMXzzerDljB9vwtzawl5aYTnfEIvcK9ljlkrcJ2jNWB8oQfbt+Df6896d8GzHpB3T5ZEgb3S6+JxhbRJdXbpa9t9l0hiI5FtIJlTe6w//TVuRbyZyosS1dcFdruPyQEvWgfIT5Rgy+akCdcgoiEK+Dy5JSCtxNuSSTjXSVNqDXX4PmyP57qbseERvMHsJINpQroT2T/WPNnxZKrjC2y7GeyNy3O4n7zvZCR3iLXwbi15bmRK5GTVM/obudd2FHYEeR8oFLMfG2A9JglNMvqmwE493lx9Gg4g/eO5xfl/QTI7xQAhTWftMeTjvch2fDzekBYP/CSQ2zVv9N2xATyeVcDYpDVh1/0D03ifkAbTiC6mpKbJ5tSfct0NYzA7mQRrSe/+MRz0CalFY5lqaECimr5MLtc8fj85h9XE4rlRE/MloicvTnthH8n2R0CmthpPLpZD3dWHvdFbXLbIRt8XyMVyRHlAnW2WowGWaYgWorWL5JwpUR2dZzc+z9IrkaNtiWxr0stW4w3GlXdhu08rkWTacE7BXm8VttMUZk8rxei7CpvGC5myxRJmXcTTcquL5gHpb0hFfa4FvatJenfNGzbgW1M/kkcDxeK56TImZ1yeHQFp8LoUqA6Qdw/Lz3rn0HeqXCWAQvVXPEdrIc/E5WixnDnI5M8H3rKP5ULIl1+W1hLu+XiW1WY47+FyDPeXatuSQUP+X77qheuoSUZ7rVD9JqRredc1RJZxhd5mKbWGS8noNEUoA3ddA/7Nsw9LgSU2ymC1lNj+pox84dm2L7VoTaHAWjJfE/peIUFTjMnvxFj21udhr1uCJrG8wO+Wo7Ow3WhNjmyXLJksUoulbDBQHjehfD6WwXGZxqD+mP3nWRmawvKijAyOPV8r5AOylT5TW01uTZdjfeWLLKHBtUrocIq2+db0+FtfNpiN1JrYCtXZqbN0ORXOY2workSONKnXtiW2bwqz9k7gumuZBE2pNcJrjuwL3LZC9c1je+cD5GU1m8icANkUbJ5kujw5WStsu3m05mQwNrSuEtXH9kXM1uTZybvUYnxsg4R0xexT207Mv7sS2Ukzva3Ark2ul6VQUPf1d2rMbv2coXuTNrUW2UafZ6vlUG/qsbn5gR22HBrROsNvgDzrNmWTAcPeMj62d9lgNOXYLqQgD07A59nKzrT/d9aSoTQwpCD/vywlko909pideONetyVytCW1mOaQYjx5QLeHg1C3lOGbiXe0f1guI57BND80mZ3UGy4/D7o7Ee5Jb2QpA3oj7631GMrMFF0mUB0P2v1x2z5XBlEdT+Sm8bag72CIrLJHY+yNwjWE+vZI5g7jfPmGfZgJgPwiUP0mPwtkWk9rSsQE+gW+sIvkWXztbUHvAnkG6aYzVyC9GHI0zs+zJx3peQ7xaNAPA222ZrRuPdoRuNXyjSOg7MyQh4HspjoCzxJu9O2ZNCD0iA3PjTSJe/V4slnGNwjfP/IdBUKitpiP0J6U4ZOEPE2hHWgr/QHXaKcYzG6oH/gw0V9v6CFZuiP2AjciBW746cvz08PrbGgPe6OdwNK2vGuHzyCvbeA+oj0+jGc51An87t4iX/dye6ivDuMbQLpRQLBHbsTPM+QLrSUWNOO+HU92fMEApryL1ms5NCY7ge03oe0xNPo+1O88ttn2cRtw1P8Dyb802vg8oNeLFg15yTyMYXURnTRuG4aleDoCNI4wpIfHdkdofL9NATxky3zTl+79TjSOAY8eHTEgNhLSFiY24cFI51ks9AUKvCu9aow/oiZryRBsofXqy8ZI43dPOt8aAZ6joVLXT4ygAdFBhnpyoXe80X8vXugU5uxBITppyjtEDNgoia3B2JzsxV7bkYxOS1ppa7lF71OeA3VA7/hF8HywCQyaPlyPP4aUvRbZh+UQbP00hwE5qk/WMjKKeqN3CQEqh7XhyWamAuPJJmbIXteQjY7Hsn1P6q3snv4EDRwbGjhD40Rg6Ml5dDXZ6HvQcc4AkGLCo6AvE9FESh+YVgKaOfoGriOB11kngj0hTtZBbk2sYU/DBkFvtJdJ7U0k22uFbL+JVGevDOD4wj09HhftwjYFbpTatkJtj/YWvt9G74ssNFD60Jk+WldlI+wIR+DAHgplKOgwH8TpGBsHn6HhchAupkzJPlRQ8m71OUaPCUEcgSi9OM+FyhLRLHJaVGhsPb/EhAkw4oZLNBYoRPSmN4bOOgXYmGNOvk5tR2Tbqy969zlYgwnPPX2WWKbJs0gJfYJzR0bQ/AAijLFi9CNAU39aBmNIpddYe/qB5qcRiDnEBiGQ9SFy7iQDrQMU+rsy7Z86TrF1SD6DdOzDOUPHY/gcMygGiq1QyyV6xi2XYz3o2zisA36PXmMegMZuylhzHaRjA/zf/z5XoDtKqjRHVBCT4K3RCkEyaLW2bmyEO55tm9Ddk6F51dtEEna8EmyJYvbjFXRjhoHpC/wAstiPd5YvmpO1pCfMsXfZmKLvR702JbJbaNoNBCjxB10NrmwoQWbo2xh1U0fqFZsVQOC6z1Kr24YmdtxclA16Pz5WySnuQ9wkFVkejut4XRyBZTYZGubI9HzSRYpxpVl7L/Y6O4GbrBVu9C7MiI1Ebm2+tYLmKm4vNB0PbrE3niGYzo7cMQTJdW2B05oC297jPtrOlwGG7pT3l88iCXzh2VpOW8xeoTrewmD2UovZ8STzguEDgMbWi8EsCALBXBXCX3Bf4hwYuDRoXMsICkIQwtNySGXBgxXa7D0tK0GS1bn7GIpJg3L2MsW8B9BGU2rae4l8gNJ/J/Ta6FkJOONc7lS3niPe4VOxVDaNLNSYh89pTdnof8VIHDQqIsGNpiBTm+VnyoPTHEFylEODR8eCKOYB+9gDAprEbpZjfWVDYXvF6WmWtUqdFRahMWbFNjoxAVAdKS9QiEyPVFYbSEZflyhmFff3gzMkqO5C+z/LTDmcH0H13gt9+LafPG97WolUZy1iFRqaE5bAbr2xObHGpLaWSITxbmRj4YlsG/rOrtTbor8VrmvKRn+F/YED1ozbJFYCuwUKtfBkquOK7KSNTFmDMaTWCIxZ1LYXqGRbIh90rFr6G5ERgGxO4G+fhgN+2zPgDk8/DfunGEkBo1+sjoOznWupYEsiO056W6nmiM5z9LvY68TNks8SOcw0R5DQpiI8P8IqM+jEEzhawzjBMDLnRr2nCONJMw0K2jzBJ0YU2uvUtuRWF/AYq20q1HYusNAUpfdTVmgK3IgS2bYtkxqAQn/y/oTeE1hiI1H9pjAPBfQRDcDfet0Qm0frg38roIHDWVZwbva0Cnnm8ywpUL/0DoId/W+QNCBwW5tjP9sTuBF8HpjHq+XY7K6F6LzjaZWGJ8lUZzUPxxbQXWw+y1GgsIpx6/C7I/xaT8wh45zg2N9/siSW2UHX7TPGO+xhr72RSLp7ZCRkzmma5I9jHiMPY+tixXXYW4SFiOwETEOc8SWb7/HcRgDSqGzS08A4+TR86fi00belAbMTor3s+hJJg8XhLDJos338+9E5dyrWnfZNpHjjewJdIoXq2xI0hkLDA//PO8i0QGf0CGToxOlg2OtiXD2QARm8GWDvSV5HtB0/N0y2+y6RhMdj2SNF7k6vqwkUYUv6ZikbzErkXqF+sBUKaBJysSd7hezshP6HmfuOJMrp4E1M+4XOYRpFxxC4RERIyMUhEJIEf5TBaC1RWyDrT4cdj5y1+G8jIFOdeYDaxS0ATR50oUbElA8mIA4YQbM87TRgHKFv2eZz3ESOTqUX/Xee7BCSOc3VGhkUc8ppvRPqwZIwV3okTj0LpSs2V62qEilAWhNzLu/s5p4cN/FJEsUErhiefwSAAPhsoWfTyir33RAh/jyL1kZfGB0XRd7k0s3q2HJkj8GOKbkl5BYNZBCMf5CIhnEF7nX5FUV+tN95bnqYZ2QFRYDcszSAbhezSxkbinaC7UlUch7J/rPmnTMPrruRKPAe7PNc4OCebl2ppXQlE3yJn+QnTz+hu/3UQe4b2tvDfKO9WE1chZtAS2MG3x/G+deA320R4AU12YJkEu5z7unvAW0PxhF37ZE1i8FiA+zwyWsmsJWIagnmFrPa8uRbFs+dnuQlgUzIiwSQ0fgjkDGUk5knGEM9dpoZWM3HcIPAvUTzP137zNOl+Hz1eLREWVgBg+ptTUGnhSNbNfCejg33IYzOiVnYQSQACOXBof/5IaogdjIRG1+q271T2C0ItLo3HHjQyh/IRoeQB6+fhn1X/6yPlHGve4BQuMTvpMCNdHlvLdnd8K8hyPQW0AHA2OgTCqWtZQN8CjwrX9xrGLJoxbwpbCmhOUM6niLLC/jC5vL5wv1cGIwB1xLuBd0arRXu6dMQg94+zzFNkersRM7GskyPYB53SKWPb9zrxiLxnlapUAvyKBhdNJh3JbD8x7NuuK/zE132hK2+K+jBiPY/xyCfcyN7Rr0ji+w6J16uKjuqVw6liB/uBFbnkY0S2iPM6fNRcFqLD8QYIL9M1vJgtfwcHhIdRYuE3tAx8Dw24H81ggexPhIyInHSrSsko2P0oW2KHG0p7BDKkHfZYJqhjQf3+Eh2oyiCYQ99A71G6IXuBITKEIjWOCyL9wi6DeY2NBXAG8iz9QUSNKHHd1irIZbpCdkUX7v+TiA770I/sBtX/ZXEAn9B9fdyS1nLycO51LnyLO2hqMnDN1C3arKhrHmSDuzOURdZ6aCrya1JS2qNEohS6rwMPBZ0GBZ8M4dyBJ14L/3QA1gEunuKxtGeRhb/C9EUU6JR4LiFBfBZo4NO5F/fnzYTvbl5nTU3r2C6ncytzeTZ2kwYSx9S7bWye9IZhn4e6ukRIgW2L9rzTHSICta/R+yDvT4XKdFj9KUfTvqzkJNTpEAkmfa4d/DU0XGDEY+AtGKevgdUKF8CWRVG/EWHygeP+cTDr4ZUtcvAyU2V60K59lWm+luFXQT0+sdfwxe4vn8sp83pUiQZIA9elyJH74dUpyXpXXRQOKQ0IBsLdziYrIcDFE0YRA92bXnX1XhzgvpS2LYrcJP9kHpZhmskcq/oSOIogjDg41ikwMlBVV4UROAD6ulrzb/zTYFtvx++OfWac/2Ij4HVXdVZ67LqfownHErGE4v94KEuynAj9spOLamERo/HskSxyGl9Gxfjm3FMKoyrKcA8/1Gce8DTBnRbpkLcrI04Ouw3Fo//KT62TAsplnNx3lpPwz3dSK1RM8LBBoG3GsXZJ7n1OM439DxnA7op94bL4UprKoNuEKOE92Q8i9Ne18SHsgeajsX7RZbfgurssGZ/0nHOz9BOYozddRRjTylIW8fGHHlOwwO6M4XzhDwXtxrh/GWj05TIyVp6tpbMy2R66IOGGh4o/aCv5+Xmy/PT5yN82xhSzHbYo6Oxj020z8vhqr0WqLDfRJ8Yq4RzfMY0KmDvK2ojFnemS0ZnJTBoDDqOPz/BkSNJl/ZbmqQ82r/QY81E1HCM3AFZyUdKnlqvz0+bGDKRaFegwH74zO8n+5V9QDxiJ5EU8zB8XhCTOW/HLajQ6s+Ms0Z7QdvC7kkX2LbGG1sg9IYoX0uIf18uJCXyYArOvWJyv9t5m2Er9sg7v0h+Hnv66WEfk43AYi/sWrKkoN9mJLsgHUdnP90kAjFI5ikmsPskjZ0c4o9n3d9Db1GhJpsxh2I8vUg3BbIrJSfJHQ66O6lFr3my437Ru4sp8eSe8PMg2V5Mh0B+cWUyfpbTXKqtuMwJ4/jhnm+W8mC0VqjOu0RuPg379PNiUJ4Xr4DPbyxnBSxRyTBNgGQKtmx0fImNwuF92gAuZDcaiZ7R0TvtNgIgUJqKsJNIAgMSMXYMUwKOozaj31NifVB4dAzUHRqTtWQi4M7F4bajWOjtCKUtLA4hvXoKQAnfWwncEv4XqmdbMKLne+Qo4CMTPVuUYPVxEGmH1JRYuPZKZOXl0GB8nh25AjvVhwN6B02RA4l3U9Njq6UDTO0MgC/upB7HBqUed36OgY8pR4BpaSf2sEfnHRseidp2aNyj8Gsk1rNDk0/imXhSAzzp7RW2ueZJYjXmwojQYeZayVR/x7ME3FeUiiuTmvb6viDlFuPlAMZw/yyeew1MwwNgnjw4GMYjAYOQ8kg86fH2q82tqQ97WoY7gCI4K8zlaf1Z73blXdeW9G5TpBZLiRQMkZ3YPLtZBqmHLjRhRY5+DtOioYpDjvgsdqTPvQbpeMyDQjE+cifM1yXPjQACBXrJtI5RWps4jXsjoRSYzmeZ7PjD3jJGuynfJGPlkPr/PFthIA7LGtTOlBvteG6Vrt4TcWvDJF8G6S7xFKEY7wTHsonQnth4E2sRpmgdpV896V/0YVy1AXUAZewExycmU6ROo9Mzv4v1vcLyMTFuAzSn8aProwMXdCT8guSpJrJtIJuvYbjAchilTYdqeBQdT4+oIKUN6QAeAU8C2yaz9qlQjaWbVtBM3J+A4th0xjLkWBckg8r0BZJDDDS3Qrn/InBdV2oBD7k0euoBQhLIjpsYZx2iph7oXBy287n8OkR6dwzlIkcDqD+gHDqW1SMqCo1YxdepIBTk1JyEtI907muwZ5gHY7/rw+eXIz14WN8g1SlIjRolDi8jtyhyB5kvBfsVc3W6B9P1PQpP0hRqYs3jKbm9DzOBo7AZhWI8mdpqCrUIzeAjOsTumnQyrqfSKcMVxvWQEroUB+RwuFbvOEMmeRAJ3beYrNpIJP0apmCXsR1+wjCqVX6AAh9zoQ/0H/x9EiQy/6CDrOywqLjs6awEZgIkinmHOuk4ffeQrosgiPmBvrt/DAf0+hADn+SPIM07lipLryGfpse5x2XR8XvxPUo+O46JHqeMI32f4bg6rsISwYF9fJzCWhowHtL1Cdo86NEM2CayX+O2XkrfyO4aDrquwiq2pCv74WBiCxTzznPDpcR2CMmk9whc5yZgOKBbUpQWm5zbMXSmGP3dmMU5D8hfobaEQIIg3TSEE6J5J3R+7PcoCygMRR7rTzouAQBeRDinkE+PD+byoKRIduBDwtEgts6xd6Jx7DE/HGzBh5S1j4D4VNpLs2PibaQ8x/wR0XUcrsyeV7kwwGO+S0IUhzEhOzHQj+m+S/BOMgMpkq/Ijghk4Gn7PDcyw7WVEWyB9t86siV3/KK/E1qpPGDHIcVxi9nLeseVyIkm9Tq6yD6so3DD2fAEtsFhi2ly40yeCqDXAHpesi0vtNOQzz/mQj9sk9inEDLFcGQq7OIOB1FbUAfvRHayH6PQysgHmWLY6Onh9XnZHKdAwG9MXPdk01DsWXggdvC5D/ky+5S5JwNQ8ug3Ty7myu6AVxcE0lfxY5Jjvp0H8itfNufx8DEdaJrcRL421K2kyI3WkkEAHMwUHM8cfQvfS9hFKTIT0gJP9ptxWwP5KrF1x77L8RqFEF62bCozvxN4E+MJscPo7G/GO2u5aHWBNJgucRmF/h7KiuBAdi0Y0L4AmtTrvuOSbZulQqKD2+WC3NryQNFUdHDbXsk77PsHeAiA/oG8k4MgmNclb66g3a4JuCQMevdgozL76DA3ZY1CyHXKjAbz5uSFIyb9BRD6C9Dpz1f93vyFeVv0R1/ZPnijGW1BL9rz2aLz5bStp+AQmaFko+Od7u1BDgsGMOdsfzMjmTYKZsp4N+bPBcEXUy+JHRHv0jTzWyiXPgW2HJD1MPVn4UM5og5WfhxXSJsP9jE6G2Q/Gn33S5Bpe/Junrw4tcffY9mv+KCcG9kIzwjKmwTHQ8c47gGnTO8/wl2hjSGyaK4uboeGvmRoQwXP0uRUkiZwySpBkw2AjlfS379g3/UD5I/9hCBbuklocg9D7XDO0TE2lGvmCkP+KfuSxYvpcrSUnE951s3Dd3b8ItuWCYIUfz/F0B6ipLnMsV8e5PDnbQNXymw8/t0QbRvosujpljlTUQ1PEQBr82TuJqKhurYoq43HNxG46m1DNdeNx//8edtAmYZPztKN/dmzTE/UTdUJftQNcanC9hzVtlzds5xd47HRuG144hL+4/ttQzd17/izsGroYViu6t3Jluk5FgCq07htmJaizlSgyp7lNB7//n7bsC3lyTQtD78f/TYWJRUEfzoqatBtPBLwD9fyHVkNngURHk+ybPkmXoPj1mRHFT218eg5vnqbLNB6lz3W77cNzwKqE7YEJ7i2gG+or7CnxC/oD9gTLpoBRyEbaCyKoZv3qilKQFXCEZwMMDaIe910PdGUVTT/z+ouGuo9/I/tWO/3uvVb+FbjeHbqVpUP/QV7Hy7Zvey7nmXoe9z5vb40LUelg6cLWxE91b0XAWg8Nt5dy/xq6aanOu7jzX9+w7Vj/2zEWlO3MvBdPI3G3c3foq1TjuXb8P1vjW+N2xtFd2VrrTq7+9Uf7r1u3d7IluUouonnin/88/ZmpZsK/OrFVGzYp3t7E/5zBnRZvb0Zq6Kr/vn9mwmJUDdUy/fuNdFR7h1VtkxZB7oYFKJturFXTp4SZM7z+3fd81Sn8dj41HQhASztJdzFlbpDOwUpU3REwy0kM0i0kiiXIEfbArq8u5fdNeaw4G9FfRN94CV+M0RP1l4tBZLvElhS47bhypYNqa/xnyVa+T8biCVkR01nBUxKM9VZq84TpM2voutuLEfBHWU+fg2EUkRvs6CPkOo8R8Q9LHVP86XwMfxgqXtATPwCIt6Go3W1EsuEehhYLuQ72MTKtDZm9DfkVZCxK6rj6W+Qu9S0fcJMG/L849//JTn5ywjJiyWko6TsU5qIc3emfGfZwSsNTJQzXVGfbBvs/g3HidcXlbkOB75SVTtiQTynHvBdT3VoC8BR4NcUdYs3OyGYg1kr6vbORd2V3IvvAXl8wen7eN5vPgCwwS9r1XF0JeAeyLciwKpB0WELIojvIq7Mbaimd7LfimWIunnQB+pWNGyg3suW0Yjp93Sa/MsXd3BVwxX+LSpQfiDVo6mi+tmOqUKdoFu/WXAXgG7620Y5goQaQ33zgauezuWIbr7jtY8tVTQ8M7RkkutoWgFXJylo4QD8PH1nE19V5znEZYruZpMOflytNSwZh6bupbRbQsLEu77Dsv8OSp3zBAmWJBZmtx8sEOFH1Tjvh0jBswSdm7qAqumGBHtspEVPx7rrVWFlIEpuwM53USN3gVxEK4kXf03cN++JRiStPnQrP3wXU7cPxNqAHX+1HG/geXbjsdVs/tFM/ujCXx8eWlGTh7fhq0c/TvC8NPj85KHbeExryI19hKzOnQ3/DBTS8GvjctUcrHN1CoVdy5pqiOEFCPivg//ZbDaJO/R/82bzEf2f0LhtvOkgeUeCor5BOoD9/vZk218dCyrBe+g/xKLadqNEdMHw3dILqhnp494Ip7e9W3pRRaOhvtHjRUq+mK4eFax4t38fGrlVivQv+kiTBwhV/ktgJ00UJGsoa3kwWot625Z2QzezjVZXk82pJ5E8bgejXPrbbBOe7HxC3w66O4nEpXqCFCfUH2xjaDbdIT7BR2MXcEpg1F5yHDgdDs8LRWbA97ryoDsNx4/WgwJ75SX9+RydZA3dodl1FW6kSb3TMcI2ZFJbyyaN04h3w0/s7rBO8DnPdTdobOarzs3g+8AXWozLc8OTNQ3m+C61ugDu6TyW/iegsYSFbdpwbpK6C9Jq3y1dee9r0qBr8XNEF3ue1IDEBvvc6gJp1Z/OGH6/ICeWwBIaWhuzu4PPZJO2BQ6vayIRQx9+UncjHNT/bh3KI8FxhutquroyABu0h2ZYIHbUGfdG8eDfRDsSOYrPN9pTuE4yxewUCqC1VHej90PKeETXPYnqv4skOgFC34kcDSQusw0Tpcr2LppLsM5wzVAgPNy7fVDkVkdInTkCMsfYssGs4N4MDWUntZgNpAGcCjxSxr2sNYja1GRzpKkz1Gfa3DmRAk2B/cfPfSVwk3fZABj9zKVDGsgt2paMKM3+qIQDHcgBuG7EPovuowiAlCJRmXMP5VeYTp7zXnSaUmkdwxRXep4SdeEeIjvPWt+myLajxJ8StJRPB1dfi+j38CIF9G1Eo0Z/Jxv9NqaBWPozMwIy2SFkYwKmxlbjSQ+fTJehgVCnZPNCoG9/KC/ELptgZtEJK6NYaL+wnoL7Y6PTMLxXUKdscM3VUA8G48jZFzy+LF4j4Fh2AtcnRG4E9RHUdaF8ieQIl9ijDk6l76F5RG3yOAoW00xrtBGpvi+w9Cx2epxFg7ZAtteysfiJZF8FOjUVTTYekv0Zo7VEbgHPPuS2B+cmsaA5J9uuykQ2yJwnOxuBpaPSKsHcD2ttdNYSxWiSjuYTlBMpQy80kMnJTuS62H7MoRvMN90UOZv+fjoP2y2lT69FkvHLjY95CPbWkFojj+eQDWdL5pScINkY9W1LJg0EktnhfoCmnPddRb6H/ZzH67myExdDjGRWnAcyaPiU71LHi+38qvwrk8CEulfhRmCG6jCX2TsPqAvwUm09g29AVZ4LZMoipiMuWTs0Z6xfFiiC/sK2WsDnCcWWDHqttErpYU0y6K8yjj5cy3ouvycTGc3LxsqHpZgubEegmD3fGtnyABfuzPl+BX2vYhuw2Bfh2TbBs9u5yrbfj+hOl8iOK7B9/8SWuJhOoK9FExK1yP1WZAmAy1rk6t7ScuQtm4f3CgV59Wgu0TtQ/i295OVjxEY2GJzBNiMIyfB8qaX4Y1awBXa7gjSJklG5VPsg7gNGvl6WjInZhpDnUbQDHnNnh7I5gt/eGKLzNq2YWHiEwkTHyb8kDBNnaVxRpQVNAguOScdsn3qH3Abd18Z2jIBUUXDkgezLtY/FVhfwR2bW8Biy0UOXIGCjwLwcrpKV0TKgmMMYcOIQnNdGGjA7nt2kjRPBHiLV2eFankjVSHg9A2hqkAnBHNrBYnOPzCpInvE7J1k0hugePgT3tFw9cfdcH+f9C9zoWSK3hMRGUM1fMtnxF6gw/PDTUG+HrOgjFbCL/tYPZoClL9Cz7jz2LFUE5rUvQnUwoK0guYaQI4gM7fdQYPuuQi2XKBlpwCBYK01UcXG4zuS3PLvdiNTLFsNgMVgJqnu23V28APaVmLyLFOMFEFCKKZCo13y+6zU75asMEbiWo8D9hw8Qg4WQVtL11rPWJdifAtckqFyY916UfJz1To66CNwt5kVkBUPgRkAyJiXdhxLuptmf8hxt0ZyG1jZIULxI5aJLFEB3HfDghS5JKbNCE0hmRRsASBS9n7N9H6qqS02kkM+yTZ5ExbcqLjvmo6pmNByv8cdVYKIgGSqXHmWD2Sos2EGZ+wW44Xq4QzNI7qrsBoQuc+5+7gROsHGyqmbLLXotm+BVZAn7LJcxdD0yZR++PzXXtabgGkzwHYdZsBWnBYlaefQSJXDkzR/pEMlgmjl9NRm4rqVkwGR90l8c7ihD5+F+V3IVseyEuhpX2qrshrsie6HsMGmX50q5c+8SSYNilyR334J5VpIDQb2uAz9Wcv3zoCr4HTfaH48n7prm6Bx0f0Sp46lL3VADuAKDg+yRjr8SDC4HNtg1XLmYDp6I3GQP2whqzQQXAuW6/8iPKHecV0afIDladb2gzHwXmHA/csd7Fd1RCb6i+nu5OdkJLEogsPnQD8viRTO8txsndecfc3i2/DLZCYPXXBmI3usHdjIjaBIFVun2adp36PirYMxYhgbFcS7imajITOEeMft5SNvJdyNZMe6NHsZs4kIjDyUCIghg4SlsO7zKDld2ROtI7xSW6cT9sHPgeTHw00XOBj9C1vBkx5PYjn9UqAD3c+Q/Ho+jqJ+EDDEma4kl1tIqmShOs21SbjG6fGz/HNFUOM55EpNYCRTGL3h2Oz3R84V6McGH7xJJbCSyDdKPZqvY58IaHfPlrG3WPAWjs+NJ5lkiCU8i22ERgNxvRFbxpdYIzFmwRxhCc7KWuO5aMhhfKfyWgH7Cpf4I5BW2kO6hXYX3bxQWEWBiiXL5tgYuYsCQoClSHULpxxLyi2HTqWwwhsgtC/3WRYsxBAM8XOU4meo3eVIr6ZcGCVVVee9oPzNoe4PvW8rXnwqVuz5NnhuZAjfNgf8PhVZiBRXy2rzGUSgusJFND6d7N7uGvVGMDb3lwMmVbIFY8ZdSdjsOw8B7YoKvgo7xwEOfwFcoxhS4of4226avFdNMw5qgb+lJraEXrUUIfReubaqtfwgZOfOYTym0IXPs2mL/BfKNlc/juIBEpl/KtskyIR4/qb9ZxqeIJUWXkXOB3rhI3xBaIDM0gaLtMBF1ccoLGWuZbnsV70G6r/ABx2E7geUL8KDummFGr7lrh6rBM82FwZAiVyyrjrEtJHcIZjbPDRcIj7G1tjAYaQf5m8ILg1F7ERxRZ4e71bhSjSvVuFKNK9W4Uo0r1bhSjSvVuFKNK9W4Uo0r1bhSjSv9IrhSMc1vpAFjiuxD1lqj4uC/bExLKVxtBPkhIxYqzTbBe3NR7BLb33yAfi/2jw40fYV0nTy6Q0VAmcVqU0Le0rMopkivxFsYE9U3MXwIxRoF972MgGIArK9z6EYcgJVs9JsCQ6+z9jzEr6Ym1AETqxImEo7nZbTj2fa7mI9htSVjMsdx0YssXivEgi8bL5YZsf3pyUbf58llflj6Ee8mMDY9TOMI471K4HgldQEumpmb/mojXARd4pCdKlUCozsUHM+N2ZysJaMNgjGl9qX0Ba2kD/9rYlTIDgZ6il1YhIPH8ZemRPXLyWSys8rDvK6Fb1xXP+XLT74F9f7irFRIkWJcqVQ8eftSP9CWKGZaVYcWY8/5dktV+/LEfyROcZlM/xHah+Xi78vGm1e2OQKfeR7ux8fj+pXihjW5NXmG+kNg202R7btFKbboYgJuAubF51yOyHWfZaMIZ0PvzXFJjz7Ls1tbCPy0Et8tBG7SLBgzlqGLoGD/RecTYaHY4j2Sm1G+RXp5EH2jqz0imQvFoSLjqOzBmGN8kWyvFfLBE4L4+7g/c9mZtUfILXotseCT8ENkTTq+9kE4mSeR7W7iwp4m4yvmhODNE1z1SB+H44wucbn6+TBPdjyZ6vioEPJlOhafESxy1jZznkkMMIFbZn4DTMno7IQFYcutiS0ZyvMJJpn9Lbqw6sL5VjiXwfs3Cy95YaCd1nV5hBPkyooAr0E3668Vjo5dxFJsoywGI1AKn2MmhGAIttq7ztmSQk2skjb3GqclV+a9I9mbVcah34S+xiWxMKH/k2kvxvFqUA5Xu7j0yQEbzqSH0727Sn7b+ec1lW0B6PejvNWydjshmdNwT9pzkte/AO/3rHyhDB2lpJ1niWy7OWY7uzF3OP+M8g8L1jbN1g/HGvkSlfOrzsdTS8Y/NQvw7+ASo0y/1Ff0Mjj+T+pvlvApKp6fB3rjIn3j8YHMuO5ZY+Ee7FN9hXN9qPyYEyOXLg/YXN7anWJ2lTCrA95YuTwLwqW6a4kC79n4UJ9QqI6HLl7MxHX6rkR1WjS6fGuVfwZ6uKc8zx7YyCbjF+Aae4HdGjP4d++smJ8oPzdeSnF+lCdedBb2ETau9EHn4LmxjhydgxGONJ701oLBZ+atlyvFImgx3V+xxBKhqS80IRv95rnxFxIFPDE44xSMzk5i+004RqgvJ+/TRP0ElCMObe7Ibxegb2ll23V5mBbCtr8mbcdzfMGsPlL1ynEtgUSeM1eXgSldBmamer98JZgJUAYfXQ0mvY9rV4RZQO+mqCoMmADlpUxlGDTm7OowgwlQogox+N3CKjGwzV71SjH/gOope5li3nMi2zbSAHyBUklgY8hAUdQUyfgCh6PaS0aAuwrsgxu9COwEn66CQ+HPHI8sup5rUWDZZXizKWPB1zMXVTFJ0aiOwK3y9mydVeQtFU29ADlK8wjRNWyQB+EaGn0UCVTZa2FRBFUiCu56nsJFGUdIQwkcA6asAOloLrCTtRQi8Qj9I1ChSBRt88w3E1WREhE4Gz12VfYHVRRK7PH1LNHULIfY9XT9ERDyigsf+DDndGerhXI6P+o4GXGWwi8eioJ7YR5QNG8rC3U/HQOi5Txej9F4oed/9cKbHlChVYTlCs7sqRwJlLwi/gd6FXDdNxLVbwqzjzrFiUWG/5g5mWJ2lOQKWrVIHxgAlC1Umxp9cUz/xdkd6RFClWkl65SvfAbYsSefi1jnROFw1bMqmmIfI11lThLKoTNobEBhma5g0kAGE4DshMHreV5kYbQX2q/otOWjshjisurKOveYDg9ZkjhaLcqCzNnfQ1H21GzeLUDXwQ5OZe1FsiSVH6DeIdAJHcv2Pan339u3XCSLo3dhBHxasXOBbQc6rGSkZ1jMd0UDnsSo5MFXXeREbIXX+nZnBdmzGZHdKREz2E7sqwO0l/sY6lZcSDo3GjymU0tkFl2I2pxU2oP2fdKOr5wxGtg8H3Tazl2SpX1VuflL2xEpp2lJPxPkRTski2qnZjpS/fBCoiK0vPZVfzVf9de2BTL8QsXOjhA+RCyL7K9phwoZGa9pGSYqlRpVfRQtUhwRelI1AvkLlfUJWqMFriZSJquuVAUMPDaGEBZ9A11YRTLQTljFMrUrVE0tcUr6T8NcYie8SR8iD3s5YCqpmU0U42VE0F0iS9L5IbLXJwLPEu5/b9/yZBKhwXEEEWWXrIEncCMzkEWXtFOUnZZqa1fOTjvvshdbMrtEpgxPiTYp0ivX8dvKnnTX2O7F2K7ZJSRqO8Nrme2r85xNoOh4TljLg5xoI2pV7CsOLqya3hqZPNu21aIIAqizBqN1WvT5iY9D/ZE7Don0gATgWp7po5oTwLdGAJ9LVovaC+1emWTeZYNp4oyDrD1N9VHXsqFokgE+hZVBUGRO7JJUhKHt8vQQ1C0jgie9nKyw/kbM9dNHmkyC9ynHhBhousxpTVpSa7Q6nN1Vx/qTa1Wtcn7gz+8FdrITOHzpay7+CuXbGdGYqHpMS1nLBo3k/rg3IqBOkXL3F60j4LkRkAG+SC0747PjCGw7T6cU+XvJNah6kReOAknQfZXsy/j4c3TYWiHbIN8fzefv1Ky4luJD3RDaxrm+vQGavMm8iyTTXCQuvUyvCpNHt7zR34vspKtEPs5pG8d087PvbZKuq559TPYK2dkJSI/BPpG+LYxe5g1Gkw1mxyAayrS9fnW5Hht/7vmtlidL4zhWYTZb7npkVI842LdfwghpNPe8jHa2DemTCC8BzTxPu4J+T8X2IJ/qifajdrjcrKt2U2TbhLBAOPtGarbXyouwVtj2iuZGu5Oz55PKQsAtX/0zyMZ/wXhflWz6OVuYodIUOdoVFgVtV77EV4Fz0s6Vj2XpIhljd262Xqcl5V1gHJ495tvsSEf/ErZMqqxHNt1hLUrZiihrjOD1c+3E/kbul5Or1/MpsL4vwsjyeezXtreq2DwCCZqQx862c8h+3jqd6ozcC61z+KfIP36Jqr2ivcnHSiaookEBPn0Veiyn15K+O7rZr+AS0l/c3jn4rCA3m+eKOPU/8NzGnLxLDGxbsAUqz1dR9lOyswoyq3POevquFFYGKqoQaI6AUBg3M1oXXabLswolstvS1SeKdOw5lVOKbNhK1VKM/ieFGwGaYsh5q5sdz8FO3gVusmd+IV0z7o00idoGFZi0oszzIgzxBMvKoxOBRTFkBbI0VdZoPDkBcmuyiMlMaAftBLLvi5wdy8ahAT5nK5ZNcawge4+3bminF1V24bnuZvHr4QElMBvo5w+r+mwnaxHrK2ozZ1xQX+sKO3EEjp7Hb1RNzR68Hk3rPDex+WafCM+H0yumJbCQn1x/N5NYTcXz+gQGrCcx1rz9E9j+TuBGmGez1uhX98ni48+NOfrH2tgHO7DSmAJftlz25LtEdXwB2Un0mic7uefdH4XbBDjGpFxlYG1PU50vUovuq4c4snOz/lEMidxkHqIY3rOrRaG4h73IoZt2C+ZS+YYDE/pYOblz5W3TQlwC+JDvoZ2W304xbvSrYwUhPhpiBlxungVtKewP0aOaPOjOS61LxXPkXx/bOZrrJdhONfv0n4YDlaiGHt6WxMxFqr8TWDryDQroO6rOumgxQbWmblFFsXIy6VeyeTC/bUT2tZJ9Gla34uqYobPzAer8zF8vP7NqJdkfEJt5zP/JvKWcdZVYZidk5yXV+U91/lOd/1TnP9X5T3X+U53/VOc/1flPdf5Tnf9U5z/V+U91/lOd/1TnP9X5T3X+U53/VOc/1flPdf5Tnf9U5z/V+U91/lOd/1TnP9X5T3X+U53/VOc/1flPdf5Tnf9U5z/V+U91/lOd/1TnP9X5T3X+U53/VOc/1flPdf5Tnf9U5z/V+U91/lOd//QPz3/COUbMWODAZedjP+CeqBMeT96hCtccyIYCZiTTlne5cW6uwip2pk94EjOX9V51v7k4ngf48iAbD5JxHDeI+RdFsuAqsb/lsOQ6P+ga+UHygHGlPl7LnHhvTTUZaE8Axehssv3LIj8mkWd2rn9YBYct9tf/J87S07DjAxZRNdasjjGrY8x+nhizS2Nl0uOWD9h9YexVJey+xuNrPL7G438gHn8e/yM+rZ6rMFlLJm1LJgPmZHsGderc6DRpo0NIBt2XzdFJ/vLRfIwqsQV8hZhKnhuZAkeHeGcJXB/a+VtQ1HZVH1Ag4ZxezpWPPzQWqo7NO8Xby8boiQPm/Bg9rrtZlJKr1/MpLs3l+CfkalWweUyRo12ePdvOeeeZvHU61Rk5beXyT5F/HNBXkF9QgJWUOoO7Cj2W02sJ352eKyn4xT/Kjy13fl5j7YVY+wTFpikGWOX5Kkpr8iyRNJiSHU9iwVXixmSDMQtzZ42OW0DHmtAUbGlwyA+/sL4MxvbPoOdKtT1y9iTIc34ROOFrXp5zSmzgz+//XTUW4gTLyqOTZHxktZidd55k9jIRk5l6ytm9jmSEhuKai2VTDCuYXicuYdCd/nJ4QJk4Fejn6xV9ttO1SOQP4TZL5pr3Ma6fXevqmjRd56fX+elXz0//59rYMTvwstzaXCzHlcg2QHYS1XmXyE3e+nwUboNxjBLxmqhe12DygvN+rxE7GcR1clpUB+rsnDKD2Uitia1QnZ36o/N6rxgzVjoHuBg3+tWxghAfDTCDi3Jyr6hHK+XvVsrn+afV4bkE27li3OwvqKOUndRiNgVyAteTZCYWtEeEfqiv6MKYyjB+U2GDeM9BvswqK5OUXytvrym1ujZf7cwmiI/NO4esY4YK4vbqGr+/XI3f6nkrEpEZP3kkj5Q1E+GfzFd5QGfE3FapbQJMyejshEV/I1NbmycxjkJTwBAMZiew7feStW//khlkoxbVda+Cu/8lkx1/QXVQLn4atljp/LDYx65UWzfClFmaOsRPZuhoo71WKLy2F67J5WepeVh0i4Y8D4TWKmsuKyiTENa36uwOdQOysWOJAr5ATNqSkbk+e4ViNuVy5v4Z8q6iHHtguO4qkg9G31cXHQPq8ni/CX04SJ8nlKEnOpAFvtIj1rJORHsXj72+Bp4etlGd9yDdTKYSubX5bJrU5EHXFdkJxqDNyVxl2+8F9UCDOGhmJnCTtcKN3gVu8lVa0UCimLQ8sJgsrlLfPe3+C6bJs7SmUC9V5MX1zqJwniq0W2zVSM1VPVseXU+/Qt1U6GOgGDa51dXCO0wqxsTsZYp5z6xDTzF7hQJ+3B+tXI851DvcZMOzE1CABcdqRlbDYkRW8aXWCJyht0vksdnbBaTFwlyfKnaHvZfI9lQi0fnupTToiGx7lbsHbN/nWQUIL8GZb5PQJKNvpmOEVeZxPRo9tYGBL1Sv+W9LhrAug3sW3/mCdd05tcYPZ7jV7ywoGUNIihyiw6HITZpSa9SeU8ATg3O8ir5j4T1IItXf5dbgit1zoWbmoDMPGE9Y5MfUGal3SCQxDXOylqD+7mX3pfQFreR5/LtEFvkehXR+zpm9H9YBDesuVfbxKKBfKDuaEtUveYdWp+hOkkJdcE59KSnEwkJ+vFatKXOEYjdlMgerytM5FONKs5zcI0YAsnkNXSHYEsVMeW6kQdup7LlOsXwrvoelCi2GOnjOAuiX+AKB94uO3R+TiRu2GF2I1uvhYn2C63ZUWy8oM3mSmR98gJwzlavojgrnSvi8/RndPcC2myLbdwuw7h3CzrgJKIxZNSeOyHWfZaMAD8bvzXlSAxLbZ6H9LFD9Al8h+m4hcIV5/1iGLhC9X5iTm/BT833ZZhQ790G4KZQxebFBefXwPEJu0WuJBZ+EHyJrUI3DtbTq+5LRaWLbv311zBfXiCY8iWx3E75ek/EVc0Lw5on9c6SPw3F+0F2BKE+l48lUx8+4V6iKjjWk1ug9qB+ZvraZ8xTWsjEJYh47fiKnPvvcJsA0CRv5KobyLJHERiLbQDILz3w86Cdc6o9AXmEK6f4QnzyLzqgO+EGBrAju20TnuWuFo+dHZwW5NspiMAKCAR4K/VZmQgiGEN6jlDEHaBsye5nqvxfr28O5f4FNuk7i26V577jeSTrOSRXGeuTfLxerpZ4d69D2JVSLF6wlcHwvakb9sKB2Sd65aqGvi3kkkx5O925xDXuDhHZGbiwxVz02OruOGDqrKGu3E5I5DfekPSd5/Qvwfs+q9Zuho5S0GhbQjxyznd2YC9ciFkt+RqxdONbIl6hae8QstiFzdFKh/4LvIczl8YL6Goyv6GVw/p/U3yzhUxzflVYg5wK9cZG+8fhAZvxg/HWf6iuc60NxubW8jcKcUoKZzfNzKDXZUIDSL3HnZMG9jTl0E2BJzFBl6fh5UtrdqDuVCc4eZsX3p9a4Uo0r1bhSjSvVuFKNK9W4Uo0r1bhSjSvVuFKNK9W4Uo0r/eS4UiHNy9SWEEiQmSMqsG3yF45pKYOrHdd2LcDHgr25yCYhtCDu66r6vXgPDjR9jVjst9zaI901w4xey8jbRRRT9FA1P7opRvfCYnwoVuNrJnCCjfV1Xh6T1hYGI02hmIW0y6yPh/GrMD+v2j1WRzXHlrkYlsq23xdkh4A2Uk5t0AIs+KLxYpmhn95ZW63WagJjC+OJ52G8Vwkcr6Qu0DTZnObpsRWcG9KbZmYcM1CpEhhdaNPl5l6i+Eo/p64FUAc0y5fNkf4lMSpkB9v8hXkjCrXVysnkyfoEg/0QfOO6+ilXfrITQjYn4KxYeEMDEtXMqUkG2NC2u9QPFNktWFTWoYU2ar7dUjk3/sR/ZE9wmUz/EdmHbKEtXCXevPJ6YZ95Ee7Hx+P6leKGeW6yn7ZGQKAYX6GAJg0Ka1/B8e6FRfE5l0iCzbQ1WhX4zui9BTmxBJbQGKPviiydWhcp7TuGYvZKwZiDHFQK0vuFPJO4PyP/jo3J15C2P6jm2iW+haNwk6ZEErZqLH6ErEnH1z4IJ5PYjj+N+/vmpC+Zwl5hR/tjXPWIpsJxvn5cfs5kLXHdtWQwvnJhbdfgjOA5Z20za/QmMcAEbpl5v5JAtteywUxElKfaNqenmGT23Uxs37zo3plq5zJBzZmoFsEiynMvOPsJ8BpO5GhLajHNxdGdPrk2CtPdCWwpfG6usIIhcssrnS3Rh7ojRb5+q3sW7x3tZ9Y9MeVq/JTxf7Lvy47j1SVxtRL1LlDeUDE2nEkPKXt3DXvj/POayrYA9PtRPmhZu11h280fnVtbuLYZ9dvRWPVN8X1CGXr/bDy1ZPxT3tk35HFpwJhi9j0ZQDL5Mjj+T+pvlvEpqp2fh3rjotoHbH/zAWeNxbhmuq9wpg+VH3MiFNYLx9hcibr8McyuEmZ1wBsr4+vl8twVjl5LbL+J6DW7HtRaaTKePKDb+T4a4/PsyA3byvSTBiNCKqhnhO4LXGmAZzdnxfwc8nNjZ34L6Jv2VzxHa6XOwsyPsHE/6Bw8P9axmYMR6jw7cSRSyKw5KgxQHYsiu9LgY7q/Yr6sx3Pai4Lu3zs3/mJrRzWsK9YAlw3GgL6lmOP/vBVg2/Ok7XjVOh6p9xUe1RJI5DlXwrNjPKFD+doFfO59h4dz/wVVfHdI4T2L8foWILeOjKYMTnTKh90HGa+pEdV1yF1XHGME5TbCIfCY17LRN+G6HH5jYF/JswBzAm12AtFLi+i8MUTnbfrvfzduG4aleLqhNh4bZJP8dEeQdy1iTjQfHx4e2x2h8f3274YpouequdYdyzRU07vfiQZo3DYU0RMbj43hrrsQqcVSMfo7ke3rCBoc0BbPTZcC238Xe933Q9jJdCkbjCYMXpeCOVpLs642fImV6ettlry5WsZDbsa97vPhiqGnJc+2V8OBoMkG0HhjC8ZL+10i201cuofZfVlayyE6gum8Cz3iXZpbn4e9p+XwpT+jm51nut+Z0YvJ1/lqMpq/gC7zAr7OQWcxWxD9OcEsvuiQ1QgAXdCxOUIl3ngSuCKL3fue/rQc9rrdxUr5Om3Sb4sV8zxvtp9ni+1oytCjebP9NluBBfPCzIraGhu2rQxoIMMx956WU2Y0mDcnL1xT6y5W6W0zL2BCLzoM82wtFQp4AtshlF7b4rnRKmu80EyQyMlqzE48oUdgk4579Xiy+el4PlOmO52/gOewv/mqP6GZyXS6mPQXe2vJc92NRIH3QDT4cXdK3hzPoz9dvGxH02Z/MVt0vnDNydc5oGfz5vaVZkZvixdmtmiCOQP3hJl8ZZjRM810hvSi/8q8LD8NKXQl0k4it67ADf0DaS98EYrOAW2NzS6CJeTW9Hifu4t+93W2mIR7DNdysVh1XucvzIwjJospQzMLojNdrDrPNDOZz4nR/IveTdDTOGKfNhSB7wI32Uut0b5o3abNzhemP/o6f9n2F6DzFc41fLboj75Om8x80ezM0JqSHV8ZjNYStQWy3g5LO6H1hSoVlZInO7vK69tkXmmA15Mj6NF8wXxlGBr+DtfiJaXvvcBujbGBTCM/Rl/78BqMivOe08yIxWMBLzTTeZktBOpkjQ3aFgzeD0vKjM2JLVCLqvspzFeTBH8czw2q0rFJ2xLLrBVuispFS2R7dbKuxKi/eOm80cxoNidGbzQx6k6bDKLX2aLzwhGTPpwn3X9No9GNtGsDfF1X25SN/rswa0O3xZbIvD6D8Tf7LFwnerHtsvOsOSiaYix8gWJcnlvF2rT3wRWCn/6rfE9M+gsgwP0fzcGkPyWYGT23ltH+xkp1n8jTJjNjVsyMa9KjRbPfm78wb1OGWcye49/TtkxCXbPweY5pik82cmUWwfMfoQOqrO1ixUznRIwXXvqz6WL7Si+2o0WTeJu/gMmMmX4aDpDbF+6hj4+8tq7Abm2ZbPoSLhnzObkX7bnATS/d7znN0Me8+2W6IPoLogtpH8rF47JlQDmi/Sq6YNFkFqf6oAP5WyjTl0x14PP2GfPqz1eYrsL+uGYH7ststqD7ZfoW2Da2PczuGu6DOmuvEVxogJUwrT5vetHuTlfbPkd0Z/OmAnXhfMYI/UAmzCuOaSeRCi5pyQlgjF31/UXr1JxM0NgIYURDnX0iD9p7gaOPZHrgrs/ae55sIj2GrwwanTOWGc30GZph+lyzTwW2VTGNILObIYRZW0Mle5dWGbP3zxKWcUO2zDd92Xj8O/iXi/5pwP/v6/eSaJqqI1ump5pe47FBNG4bvgMajw3N82z38bffRGdpycq9uhUNG6j3smXAVm3REQ03aNVzLABU595RXct3ZPVeU0Xgafe26ri6C5v1HF9t3DZc1Vmrzr1uuqrsO2rjEf7+Hf4uO6oHW1O3niPCfwSv4icrdQcbUV3vztWXpm4u7+BP379/v20o6hZ9aIoSUJXG45sIXNjmEliSCOAjUVF0T7dMEYxFSQVo1J4qGo3Hhg1E781y0JQUyxB1s/HYSJ+xaXn6my6LsCXUBH5tUbRYt6dDw3MLZ6nL6pMsW76JFkA0Tcs7dBJr6TfHAnCjg6+/o9kboqm/qWiN7+7uvpn/72aGtuDxBg7lTlZ+81QDzlJ1f3MkUUZO0TdTtHUGbo5lPt6siW/mSjeVx5tZYjTfTEP1ROg9PX4zb26gg4VblZU70bZBsBZ3BwIIX3NtEY7gW7BE3xrwAUBrj5q6uRFt+37lS6pjqp7q3uvWbyWbT/tUN11PNE97THtXtgzbMlXTe7yp1oktOt6d9RYOMes1QzTFparcSbvHm4EKjKz31uHqf2usW/cP961wyJoKjHtX+03WRMeLdvGOaN4T9wR+BdIu/DAkXvzpN/Ob+SNJAJPh1bb80NwVtzi/0Z9+S2OyIFjEY3EAvwkm2fjRBOCotnVtKjhq84qkUKLlmsWzpbyreh8s6E97+BhZX66ffwYtYOupgBrgK/mCHr9xNUEfNlcL+sNmejtbfbz5Yot/+eo3M9qIYysYfqpQzF7pEXuRVXyRbZtj1gPq9N//LqkBAi8glyh66J1X0c6jC9m4Gk3IRk0PSXqIllxUDN28D1wI+CZ0mQLz4CDU7sN1Qh7OZ0gogSsC/2M71nt8MeHH6laV480i3wS3G7lxsu96lqHvsdy815em5ah08HRhK5Ce7kUAHm/+9e5a5ldLNz3VcR9v/vOb64me7/75r0R76lYGvovMmZv/P57/3c3foq1TjuXb8LtvjW+N2xtFd2VrrTq7+9UfcIVvb2TLchTdxHPFP/55ewOJFX71Yio27Nu9vQn/OQO6rN7ejFXRVf/8DvuCbrLle/ea6Cj3jipbpqwDHbX4eNN0468cPyXIvOf377rnqc7jzSf81rFXDVeXwCvrO+DxJttX/NH8q9xhN/66rHzUas3VKVxdDJokWd1RFd29x/OPGcuK7j5+av3ewa/Y1ukbkdH7+EfzDyKmUkIMJt7Pj6Q+aKZek+5i7dUUl0JxtgV0eXcvu2v4Gn4c/Kaob6IPvJPfDdGTtVdLUR9vlsCSEPHIlq26jzf/+s8SiWwo4H8k1biudrcyrY15p1mud1XBld50TUsptOS62v+hpfo/tFQh4fxIQvCAeyerznVJ4LjRevMreZtX29yljfD9q+7tUZv11lbbWkdJ21fR1tWtp5rIpg/s8t9im438h9BheFbfdBMdxKTvvW1DP0WVPTfutJTf5+zvS+7LKdya4kO5O1O+s2z81s23xgzt/kxX1CfbBrt/H2y2w56EJt4dVqzws5Wq2vA111blx5u/vzWQPv3WeMSkFw6+cfsNRba53xqPf39rwGVF7zzZ9lc8WfQK0F3v8+mzse7i5zbwHRHg1g/LhB65muV4k6CL/0TP0bPg3+63xp/wTd1c+kB0jpr51vgOH0LDAD2ZhNyqoDYCgkWt/40ng15bEyKwNZHAg5A11RDxHC1bNZ++DpnWLPaj7Vi26nh6uBAHIsR/e7ugd9dzdHOJxxSsVtbjkAaPXrGk2KxsVU4fAHRkPdUJabsLRHkF0HLDp7qnGm76h+E+nznoYP1SH8PnjvqXrztw7eFmBp1FzcJtTJ1o9KPoOOIO/3Y0RVbTPfUfNkVFdWVHR8ycMyBFdb0Ae0hi527hUgSm9RHknj93xDw574TnPWVXKGMMsZaqrlm4GsXzz9vLq0239NCj7n4s216ZaE9m8WM488qzsBxbE01VCSeRMWKMOf63RU7pWW1E51iSSJYFVNHMa8lWHUP3vphgFyjuGdSmSg8LYDezQbgjFlDLiKEycg679CeNpb6bNvn3jTe3VmoJsaBug82CZqjooYZ00/v0gKgpals3PXUJeR+2rote9W8qUDNqvzIj5iwRMvZ09dwFPR0h7q/SEF19aYqe76if1V3xtqzU3fC5/IoFr1cbEGL2yEa8gNpwS7RqW5c0sjNlVjcVa1O8OqKpfLFVR/QsJ48j40fN5w9MTvD+OS2UtG18R/QuM6NF0xfBbGfKeatiXmPHZU1VfJDHc55uqIJlXkGYZ76JT7YynIbbb43t3cHRvLMdFdkvd76JscU3XQUK/BpFPp7y1MEpidyPdP6KTCMlaAwNzXLEpRq2/uf3n8i3j3jiXOc+s4F/pHcfzjbVvQ8fZvj3MfGT7uCHzn2GY3/ou4pnf4iy/eqgc+CeBXwjeowOiEVPQy3dYya6h8t9HzLUbQwdgOLkZnZ4kMLsWW0Gx2hprQ7Qo/x2/7z91UAKCyml017OlEm5sEfM+fvZHD7sKTzrb2+qo5pyCau4yGl4/wsS18sWLph7mTqPh0ec30qxJhaXqtJH2/mK/rikt0u3MsVgrO4m6uabdSnKsBaBX2GUuLXDd5XGG4GimaNx1LUOqWmgQ3W9G+uGXt2xwRonA5rURCdvAIruqDLsOss3k4Gv5K2nbha9AcndVL2sDjxGdIrZU7ZO+jgxKX+SXQe6dAGjeUD856xGpnx2VNl3XLU6OgLtrCIFe8Hqv+lA/So6oqGmCueKssbG5sjlSBJWZ6+6C60zBu5CX4+gnnQSgDq+2OAoo4Lt8uvxZjmyOgu+/TjyLC+ARdftOaqimp4ugnzsTAWq6CIwIs8cWel2z1FyW4LvYEuQEYGupFljJ+/PVdfLbXR9tOnnEDdqwy1aePeLlKK0zrcf1/lEmLmfqyDeVP1Adpctw7DMp4MzGLQd816Svea3HB/+SdMv5tr1JdfL22X8EU5MvOpQcHjCJYIRcnYvfbnS5xL7Ij6h9JcTAq53NN6MTwxxeQk3lBOQCJAYYhtnHqIkecNCH7C6p1m+N1MBMq6KZOFXR33TtwVieua/Fb9ULMs9WSvhDQWoR2kaTEwp/VgD9nymroRtis4yy4Y8gDkZC35yrnG+C462t0Q3V3B9zxKcldSjoyJ4p4y9GZ1Ui+buy1sA46S5I39n4SgJtaGb3p3l3IUvRMqi2nH/4fD6jNOQc/XSBTYfBueWegZcoprrX8m7LVyI0mZj0Oi5ktwQ7espy4JZuWnG7TVPFBz1LRcvsK0FPS4UlHSAK5QnhajlTBrAMMNgp8ROvU4gQWc3y0EjarShRhtqtKFGG2q0oUYbarShRhtqtKFGG2q0oUYbarQhh5BrOKGGEy5wfT4KMMCUGe8ipbFMCtAQjKDOrfQtxO10HdGUtfJDSn6VDWTsTDkPpSilHKqOLVquMoNMyds5ACtHMyjAa0qI2zpEpAZtatCmBm1q0KYGbWrQpgZtatCmBm1q0KYGbWrQpg4RqTGdOkSkfIhIVlb1V5QMmbGzvmcZoqcqGY8BsDYvhu3t8vRJULs27xXb8c1cj9hVwdtARZmTFT3OINcqSol8TeTpZeuiKxpw4JoGYQ7leVkwkCTKK+vtLSPupzix/E08qMsKuU+GuH0uaDx7zc7KtnLUN0d1tepUAhnhi31JKYDvZcHCeGJmPA/tzzqP/WPy2FXv8lR21fvfymafqV5uQvtM9Ypy2tXsunVu0Dr+Z0FyO3r5f7FyHVyD3UR1PVUJPZZcv22pmrjoSQmHABcteVZlZGaETJXlPQSVQOlc2ybFtTpuCdUpzkvTTqlzk9OjlV7k5RQSu1phHzSeRM+VzC00//EPsQYK7GA4LdVXn9481ZmpsmUqbmVlGwr060GNsc26ysocu5txOs7cuGRBnxOIHIiB5Ms1Vmsm+BmY4Oen0NRhL3UvP0RfV8tUbks72E16XQXnW2mH5JW2+k0Hv8hI4Sfo4LAQyy124a8hW50CAOAXFL/xUBSnOAjlUCbzhF6AaqSehlScbxodhG3z0Dv5UWufg114TkiMJzVxamuvVnS1tVdbezUT1NZebe3V1l5t7f2DrL2KkzNUZ6me9WXegfapKVjlOLtyWWzdtH0vK+o7eRidTbDnUkWZ87XaiMoKDvIBoOHyZDGxuPcdVVHXlu1mgu1FzsYFsWKWsxTN4HbUvJCHEiUhbSuvb2ulmpnMkm/Z4ZuDJ5UYKrTN4t+WTVpIrkl89tE8M/db0j3Jl1eZAV25mymJri4/+aGKP2V1191YjvJTLuPtt4bvqk41sZeYUaKF7AVWRUd10B0NGTk4vxClHcaaOV9rY6rOmXyXQtq4tQp0PItVMq6puabmy6hZFjPnEinUgkSFnDnnaOlJGA+IPs8xtPCNwvkRWZfowtMxIi6qpmVky/R001e/mLRqWxPL61u+qbw4Tn5E9psOSkUtSijL77UgrjmeEVj4ru4BNfelSuG9S91TxXNkUpn9vdikukBi/2KWUki6pdXKUvc0Xzpn50TbnhXOrt69SnZuhV0D4lm79k+Q95dSVLG+iDmJM+/UB/5V6as4fvN/AzhID26Tja+OtdaVTON64/YsBeWZZcHgIgBY/aoFCaDLfO/esfIvpBKX/ZKWQz4BVszhyGfd8okHCGJ5VtdfMiEWWVZdd/7TstZt6a3Ol8YlwR5PFY2v+UIrxRQ4WsPbFBwl0fDZEErZlbC//uQeZpGpAf3HKm5EcsIJsww3daG3fw0SrEGBGhT4HwQFSnj9OXEYlql+dSzPkq28s7jrevfI6n0tkdrsPlsTy3vZpt3dXN5Ghg1d2AZ0Ylzds5zdjwEariEOy5BWkZr4hQGD83CCayx8WTihrMn0yx5vnef0X2MLfnaxX1RPIagPNtNER1UCsza/rkfwgS/FbynPerdYMHg/s8PiWbYuV76Hv0YKUpCCOoryJ4iirGQ2XD8s6ohbYhHumasVi3yqI+Rrsq4j5OsI+ZoJ6gj5OkK+jpCvI+TrCPk6Qr6OkK8j5OsI+TpCvj4+rCPk6wj5mprrw/A6Qr6OkK8j5OsI+Xr36gj5OkK+jpCvI+TrCPk6Qr6OkK8j5OsI+RoUqEGBOkK+jpCvI+TrCPk6Qr6OkK8j5OsI+TpCvo6iPC9CHgUdfVZ3l9wn/wOD7JMjzo5lqQOi6oCoOiCqDoiqA6JqtKgOiKqpuabmGvusA6LqgKg6pKYOiKoDouqAqDogqg6IqgOi6oCoOiCqDoiqA6LqgKgaFKhBgTogqg6IqgOi6oCoOiCqDoiqA6LqgKg6IOp/MSBqac3TaS3Bv4e3vthe6t6Vtn30pWk56pNtA11Ggv1Zf3tTHdWUSxRie//rq+jl0lDpcby7lvnVglznXNBKkYdVvrxbwMJKP2TdNGVmmpYnXrgBF4HE2azvOaKnLncZZQFVoMJhf3GU/CMLCwDdXM52ppzekOupdjGZ/IKSpoIU2S5sJeJX0dx9gWr1P3+n65LUQfx5rEB007uznLvwhYKib5UnUI093J0pf7WALu+yznEi2eEeKCUjGAxzVVg+2P1iPgekmCnuStbqPKE51RMV0RNLcu7Fsh+50aYI9P1FAgxcUx8VV/WFj11blM+gCluVs4SL6+lmzO+pEuBaZkzIsjmgjRUGjZVdFQ1XZMr/dBpwpZtKzieGaIrLUKu9oj8+St+WJa8jow6Nv5Ihp5tvVuFGFoy04gGTGTqCwXfVSseWCAPC1U4HuutZzm6sRwd5FZyW3ArtmujkDSCsG7yrUoA3xcXN4xzXMs2soxp16zFimbL0Vn4Z4J9o14EuXZLlAMR/zmrkpAPIvuOq1W0BTQVGZpQJozoXiuY3Hahfj9Ilzpc1RbWpyws+pM5eddfVzSUDd6F/qJ+dTgLQyAzW40IVbJdfjzfLkdVZaMx+GHlWqN3tuj1HVVTT00VQEAEBVNFVC9BEd6XbPUfJbQm+M5M11RAZEeiKmGv0Bu/PVTcfGFwfbfo5xB33lXKcqS9SitK6AAHLJ8LM/Vz5rmcZ+l79QHaXLcOwzKeP8BFOmn4x164v5V8PgT8aX9k1kC3DtszUuujlBSPk7F76cmVEEh++iE8oA8uOC7je0XgzPjHE5SXcUE5AIjdtiG2cEIpzC0MBWd3TLN9LXnmTLQsLbxaAL838t+KXimW5dziRyRHkll2NHZKHDqlZbiXOiQsjyYt8/IwFjzdU5OcVuFUpVxllbsaFe3WW4KykHh0VATpl7E3f9D4c97qtmhIbDOu2MDk2VRueqZcusPkKMoZVc/0rebeFC1HabAwaPVeSG6L9w3A0N824PcM4zfGM3i66YgYLSrrgkpicO1gyaQDDDIOdEsPkTyBBZzfLQSNqtKFGG2q0oUYbarShRhtqtKFGG2q0oUYbarShRhtqtCGHkGs4oYYTLnB9PgowwJR5m7y99bixTArQEIygzq2M9LVY4ZDyQ0p+9WdenFseSlFKOVQdW7RcZQZ5+nkMWDmaQQFeU0Lc1iEiNWhTgzY1aFODNjVoU4M2NWhTgzY1aFODNjVoU4M2dYhIjenUISLlQ0TSlr4wq9D3LEP0VCWzjoS1eTFsb5enT1RTlICq5Jff8c1cj9hVwdtAFUF1jzPItZqEEvv1x6ckgo9Pb0f04GXBQJIor6y3jEITiu8UlUd5Ew/qskLukyFunwsaz16zs7KtHPXNUV2tOpVARrgsi7/sxROJxMziAlKnDRxyaqME0D+LsnO/FlVUyr1t5ZDjm41neqLnux91+0vpKUdZqUrQGBqa5YhLNfaDLzlqAoA9jP779+9/fv9mfjPv7u6+mf/vBgO5jzeis7TuZOW3cCnc3xxJlO93ogG+mQdf9vEG/Sz6nmY5QY2e+9Uf7r1u/bYmvpnQOn286QHf9VSHtoD6zQzn9vjNvLnBkgL98+ZGtO37w6rBJiJP8PEmlu99J1um51gAqE7Wh7rpeqIZTkRWst4LhOWdtHu8GajAyHoPatmwrbtqQ7FFx7uz3opGsg4XdN26f7hv4dc0FRj3rvYbQsWjTbkjmvfEPYFf8VTReLyBewTFBvyt1FgdH6h43e9u/hZtnUIVfh5v/vOt8f+DxHYTUUzst7XqSIe/fwmyCVK2/xtkkt/1f5cswrH9YmTQ1U0FyvBaiPwcQsQCKq2+PR5IJ2dHb29OtvO2TDffv5muj/RdSKi4nZnqrHVZfZKxV43mUXqFIzzj8QZaNGhNG78QIddiLV+sXZcwcbNnE2J8xf4rhFcbXj+PzEyQQDiyX0EN12bYx8mr/02iiJfwUr2fSLiUG81PI19Oh/sLU1Nt4v8C6uoc8+p/0OCvLf3/kua8En3+E+z+K8rTWkl/uJK+vmBN9nsN2Zq28OeTt4t7dlNI/EDIwfCOiLhYIMTHUkj0FWTfgcaTPVwky0uSalm+iUj6WyMg6kZFsv7WiAgbffrNdG1VRuvn7Ww1QkyGX+FPYdn3j1xf23K8cAPvgv3XPM/Gv+Dnjzd/NKO/g1toHm/mva/hjzji4GvwavhyvDk32d7DQ6tigz+Q7h3Vtq5N/EdtXpEDSrT8k7NBxALV6P2CJU0S/d+4WU+2423eRqT/B3GbpNLb/4+9q+1OVNfCf8XFZ6SgFl++cTWdYa4VL9je0zvTxYqwGTlF8CTYGVdX//tdCaWipVYtaNvp+XQ65mXv7CfJkycJWcFnJs/9QXG67VS4P2pfwVR2wnBZHOSdIbqw5l7DdwLkpizLa0C+P/C46vq0wBH1obRCx9INZX7UUXSPZszFl1pvtvfC16+I3AQRdvMAhmczmll+9WAWRIspMEL9SVzfBnFNj5B3KkoO/DKP83RSdrdDe+/S4imi0pqz+GD/BatW7GjHbrHfKf47YGAXHOyIhS3x8DwmeH3Lw6+ZhnYm4NzQ+fTE4dnksVL3vDqW3aZadxpOy2vLbdxuNuQxYEVW6i54Y1c9bSo1zzmVa81Go+ng9qmnujAe1+WsxZmi3So/cE55FV7dbbkN7NTVZttpew0Vy/K4pqrt03HttDl2xvVGoy03x16j1fDqrTq44NRVVXVO1VqridMqHlHO/1hZ0g+ex0oYuZDeEOlU7pKbRssQRJQfOQz8cP77h3Cf5mLzPfZDINmmSxdR63ipVPjtJ+brP3O8YMUyU2Yk+vsksanzNLwVZm6y+3Ayp+QkiBwcnIz98GTVDeE6mwfC207276VRmvnF6PZsC5mXyLTRQPtXH9lD0/jrykZ/jdDA0o3Bas5KJbnGSKJpZ/0X3gLJ+3z/hoUJXk6KtZF+GfSqM81LfQOLtO2k5BC5NCPR74UEv2MI+fn4nFzJ3SccdCoxmcNG37XhsK93tZFuDOyBdo6sodZF1mucTtcjeS6KiUMZoig9TnFUXLP7fpug9XSLR027GH0t2eqHMLg+5XHA83iyl8n6wELdCxMdxtz0GcYcU4/BbT7FiY9EdZ60zzH5To4xBZOeLWv4ZD7viPnkxHQ/+nMbBfMpPytx90OA6Sxe9Hx+YShzJ++HcItJ1Us+gsBvmj6bMLlmyZJdb0WwcrFZDsvKVrVKtZKFdeX73RObxKX1w+d0yXsxndamEBPfoXmZGuuZduN6Juoag67e1xPKM9LPkXExKnQqfph/Y38K0TyWCDhR6PiBzzvXbozBREMjpQ1DzdT6fdTXrXO7r5/ro5L5A3+MPuEQ7KcggMCnU4nfSnsjZOJTQf4zaccLrXVMEvKiaQVTkr3q+5gE5Zgs4sUwlCCpbBH6cub/5yveUXjJiA8WGtldYzAyjX4/o8UYfb17ZRuXyDT1HjqcLEEhXrr1qLzwzwRI0S0Q4ruw21T+sq+m8cVElqVfItu6GnStY3tLop/8MdlbkOgidGjB/lrdc+bzpd5D5rF9pc6U+Xvru0AK8/MYctqqd/tqa8/7lHTIY/mTdMCifDHRfy7QBbK1sxEyj+USgX/mMAcJezFbJL0Rje5zo/v9KnKPLXNcLS5jRuEq3Atlv0t6uyXfdMHD8yAukVauNW9ZEhKrhNHFYgc4K8YxePPAgm2Fg5JVg4NIBh9dL+DdYLBdCxeqLrxVaeGgusIfLSp80F2PzeEtV6w4jlLxCpniq2YeY+Nggon7yt2DFZO/6aOiFzobtzqkv/04f1HzYfZnsqdnMitLY4jM5B+HptFFlmWUrnBklpTRDJIvDkozEjlAafQKTWNl8Y9MS7dGtoks48LsIvsr0vqlH7tZWSwnF9KlCeAgnkgzNjfQuBDnLNQ/4w6lmLMtBsXeAQNHIfC4a1KKTcqw6dKCHOTbiJbeQ3ZPPzs7nF+u73nSw1YifY1wuuLOSBtdWEfpYMm3EovuXdbVoFvKeLfZl0XoFAe3d3WCkG+uI9M0TPuLqXURG990o3f4fk9gFklASESknwQ7wMY1P3L3CweH0X+1S2T3UF+7OjCSfuFbkFwI8GKD9T9CQRQmUXRDhc73O37kRegIWWWgSsEhEFf90I8FkX/RXugIq1eSBZF/qfwh56piwArnYoEgClMc+h7QmCXcdPXn8abzC8Jo1rZiRdL1kosWTLcp/83rBE9XbGlRLOg8PYEqb6YgENn/z2c/CXZhvWaWvOpCADFUk40FlnkMXkSgyn90CDx8pJgjFm4hjBlkszUwFC7rEK5FIcA0tsk8FDp3Ao0xicG1MUNfTa6pVaVWrSsjRe40TjtKXVJURWmptUbtf4LIXzlh5mxMf9qQVUVtsfSzCaas51hzxwFwwRXuRSHxyOYe+cDNzfNJuL4Xd+h636LxK/vbGMfOJKPUfYvGn13ts6vldLXlJwXiwEomEc2LgZz5oU8n4HYqqlzansXTwJWzf7FtPR95L+OldifAx8/hA2KM8Az7wZxAqdeUcqKypzblRNMpZkPd9ySRWMHu1A/FBwCwOnwcVGeY0l8Rca9LnGRaiqq25OZWk0xDqimyqjRbaruASeZaTJ+pETqKuHw16HHWEUSBkfmFPYV4ErG5hlIs3P8/AAD//9W9GbaPSgMA
type: helm.sh/release.v1
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    slipway-cd.io/claim: mfzv45puosxr4fuk
    slipway-cd.io/keys: '{"labels":["stage"]}'
    slipway-cd.io/managed-by: terraform
    slipway-cd.io/on-destroy: cascade
    slipway-cd.io/owner: fixture
  creationTimestamp: "2026-12-31T10:45:18Z"
  labels:
    argocd.argoproj.io/secret-type: cluster
    stage: staging
  name: staging
  namespace: argocd
  uid: 7371b3c2-6f1b-40c2-b63d-eb40fae182ab
stringData:
  config: '{"bearerToken":"test-cluster-token","tlsClientConfig":{"caData":"LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJqekNDQVRXZ0F3SUJBZ0lVRERiWmt2ZUg2K3p1bGhMUHB0YnB2dVJscDJjd0NnWUlLb1pJemowRUF3SXcKSERFYU1CZ0dBMVVFQXd3UlUyeHBjSGRoZVNCMFpYTjBJRzl1Ykhrd0lCY05Nall4TWpJMU1UUXhPVFV4V2hnUApNakV5TmpFeU1ERXhOREU1TlRGYU1Cd3hHakFZQmdOVkJBTU1FVk5zYVhCM1lYa2dkR1Z6ZENCdmJteDVNRmt3CkV3WUhLb1pJemowQ0FRWUlLb1pJemowREFRY0RRZ0FFaEIxWU5MeTJNQmRwOFFPbFljNnNaV2RibWRGSnFLZDMKL3FrQ3VGUUhxZFNRMzRxOEl5M2dHVG40V251R1FHejRmU216VW0wb3JvMitveU9RdUQwdmdhTlRNRkV3SFFZRApWUjBPQkJZRUZLRTZKWUVCM0RhbWNpRlI1ZTdTNDF6TkZSSjNNQjhHQTFVZEl3UVlNQmFBRktFNkpZRUIzRGFtCmNpRlI1ZTdTNDF6TkZSSjNNQThHQTFVZEV3RUIvd1FGTUFNQkFmOHdDZ1lJS29aSXpqMEVBd0lEU0FBd1JRSWcKRVZsYmJYeWVWbGdITnRDLzRJaGU2MU1rOGRjemc5cGZXZytYNWtWOCtzMENJUURHZkcycE01WlpFVWtQSUFoOQpWOGxtQ3NleXRZdHdMNTNqdkkvUTdwMVhMUT09Ci0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0K"}}'
  name: staging
  namespaces: shop
  server: https://staging.example.com
type: Opaque
---
apiVersion: v1
kind: Service
metadata:
  annotations:
    meta.helm.sh/release-name: argocd
    meta.helm.sh/release-namespace: argocd
  creationTimestamp: "2026-12-31T10:45:14Z"
  labels:
    app.kubernetes.io/component: applicationset-controller
    app.kubernetes.io/instance: argocd
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/name: argocd-applicationset-controller
    app.kubernetes.io/part-of: argocd
    app.kubernetes.io/version: v3.4.3
    helm.sh/chart: argo-cd-10.1.1
    team: platform
  name: argocd-applicationset-controller
  namespace: argocd
  uid: fc9fe079-fa40-4e0a-9217-24d360c4e3e7
spec:
  clusterIP: 127.96.118.3
  clusterIPs:
  - 127.96.118.3
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - port: 7000
    protocol: TCP
    targetPort: 7000
  selector:
    app.kubernetes.io/instance: argocd
    app.kubernetes.io/name: argocd-applicationset-controller
  sessionAffinity: None
  type: ClusterIP
status:
  loadBalancer: {}
---
apiVersion: v1
kind: Service
metadata:
  annotations:
    meta.helm.sh/release-name: argocd
    meta.helm.sh/release-namespace: argocd
  creationTimestamp: "2026-12-31T10:45:14Z"
  labels:
    app.kubernetes.io/component: redis
    app.kubernetes.io/instance: argocd
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/name: argocd-redis
    app.kubernetes.io/part-of: argocd
    app.kubernetes.io/version: v3.4.3
    helm.sh/chart: argo-cd-10.1.1
    team: platform
  name: argocd-redis
  namespace: argocd
  uid: 1ae0fca2-0522-4dc6-8d94-d82308125a09
spec:
  clusterIP: 127.96.92.248
  clusterIPs:
  - 127.96.92.248
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - port: 6379
    protocol: TCP
    targetPort: 6379
  selector:
    app.kubernetes.io/instance: argocd
    app.kubernetes.io/name: argocd-redis
  sessionAffinity: None
  type: ClusterIP
status:
  loadBalancer: {}
---
apiVersion: v1
kind: Service
metadata:
  annotations:
    meta.helm.sh/release-name: argocd
    meta.helm.sh/release-namespace: argocd
  creationTimestamp: "2026-12-31T10:45:14Z"
  labels:
    app.kubernetes.io/component: repo-server
    app.kubernetes.io/instance: argocd
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/name: argocd-repo-server
    app.kubernetes.io/part-of: argocd
    app.kubernetes.io/version: v3.4.3
    helm.sh/chart: argo-cd-10.1.1
    team: platform
  name: argocd-repo-server
  namespace: argocd
  uid: f738dc2d-af6c-4a6d-acb6-fd90b6829dd9
spec:
  clusterIP: 127.96.131.242
  clusterIPs:
  - 127.96.131.242
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: tcp-repo-server
    port: 8081
    protocol: TCP
    targetPort: repo-server
  selector:
    app.kubernetes.io/instance: argocd
    app.kubernetes.io/name: argocd-repo-server
  sessionAffinity: None
  type: ClusterIP
status:
  loadBalancer: {}
---
apiVersion: v1
kind: Service
metadata:
  annotations:
    meta.helm.sh/release-name: argocd
    meta.helm.sh/release-namespace: argocd
  creationTimestamp: "2026-12-31T10:45:14Z"
  labels:
    app.kubernetes.io/component: server
    app.kubernetes.io/instance: argocd
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/name: argocd-server
    app.kubernetes.io/part-of: argocd
    app.kubernetes.io/version: v3.4.3
    helm.sh/chart: argo-cd-10.1.1
    team: platform
  name: argocd-server
  namespace: argocd
  uid: 140c280c-4790-404d-b363-92d33de5f421
spec:
  clusterIP: 127.96.90.86
  clusterIPs:
  - 127.96.90.86
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: http
    port: 80
    protocol: TCP
    targetPort: 8080
  - name: https
    port: 443
    protocol: TCP
    targetPort: 8080
  selector:
    app.kubernetes.io/instance: argocd
    app.kubernetes.io/name: argocd-server
  sessionAffinity: None
  type: ClusterIP
status:
  loadBalancer: {}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  annotations:
    deployment.kubernetes.io/revision: "1"
    meta.helm.sh/release-name: argocd
    meta.helm.sh/release-namespace: argocd
  creationTimestamp: "2026-12-31T10:45:14Z"
  generation: 1
  labels:
    app.kubernetes.io/component: applicationset-controller
    app.kubernetes.io/instance: argocd
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/name: argocd-applicationset-controller
    app.kubernetes.io/part-of: argocd
    app.kubernetes.io/version: v3.4.3
    helm.sh/chart: argo-cd-10.1.1
    team: platform
  name: argocd-applicationset-controller
  namespace: argocd
  uid: cbd316f7-85b2-42fa-9026-b3ea9b35034e
spec:
  progressDeadlineSeconds: 600
  replicas: 1
  revisionHistoryLimit: 10
  selector:
    matchLabels:
      app.kubernetes.io/instance: argocd
      app.kubernetes.io/name: argocd-applicationset-controller
  strategy:
    rollingUpdate:
      maxSurge: 25%
      maxUnavailable: 25%
    type: RollingUpdate
  template:
    metadata:
      annotations:
        checksum/cmd-params: 0f3d8d4ac3679c9f46a00b26695b257bcb344907bf484f383edec3666c56287a
      labels:
        app.kubernetes.io/component: applicationset-controller
        app.kubernetes.io/instance: argocd
        app.kubernetes.io/managed-by: Helm
        app.kubernetes.io/name: argocd-applicationset-controller
        app.kubernetes.io/part-of: argocd
        app.kubernetes.io/version: v3.4.3
        helm.sh/chart: argo-cd-10.1.1
        team: platform
    spec:
      containers:
      - args:
        - /usr/local/bin/argocd-applicationset-controller
        env:
        - name: ARGOCD_APPLICATIONSET_CONTROLLER_ENABLE_POLICY_OVERRIDE
          valueFrom:
            configMapKeyRef:
              key: applicationsetcontroller.enable.policy.override
              name: argocd-cmd-params-cm
              optional: true
        - name: ARGOCD_APPLICATIONSET_CONTROLLER_ENABLE_PROGRESSIVE_SYNCS
          valueFrom:
            configMapKeyRef:
              key: applicationsetcontroller.enable.progressive.syncs
              name: argocd-cmd-params-cm
              optional: true
        - name: ARGOCD_APPLICATIONSET_CONTROLLER_ENABLE_SCM_PROVIDERS
          valueFrom:
            configMapKeyRef:
              key: applicationsetcontroller.enable.scm.providers
              name: argocd-cmd-params-cm
              optional: true
        - name: ARGOCD_APPLICATIONSET_CONTROLLER_NAMESPACES
          valueFrom:
            configMapKeyRef:
              key: applicationsetcontroller.namespaces
              name: argocd-cmd-params-cm
              optional: true
        - name: ARGOCD_APPLICATIONSET_CONTROLLER_POLICY
          valueFrom:
            configMapKeyRef:
              key: applicationsetcontroller.policy
              name: argocd-cmd-params-cm
              optional: true
        - name: ARGOCD_APPLICATIONSET_CONTROLLER_REQUEUE_AFTER
          valueFrom:
            configMapKeyRef:
              key: applicationsetcontroller.requeue.after
              name: argocd-cmd-params-cm
              optional: true
        image: quay.io/argoproj/argocd:v3.4.3
        imagePullPolicy: IfNotPresent
        name: applicationset-controller
        resources: {}
        terminationMessagePath: /dev/termination-log
        terminationMessagePolicy: File
      dnsPolicy: ClusterFirst
      nodeSelector:
        kubernetes.io/os: linux
      restartPolicy: Always
      schedulerName: default-scheduler
      securityContext: {}
      serviceAccount: argocd-applicationset-controller
      serviceAccountName: argocd-applicationset-controller
      terminationGracePeriodSeconds: 30
status:
  availableReplicas: 1
  conditions:
  - lastTransitionTime: "2026-12-31T10:45:15Z"
    lastUpdateTime: "2026-12-31T10:45:15Z"
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T10:45:15Z"
    lastUpdateTime: "2026-12-31T10:45:15Z"
    message: ReplicaSet "argocd-applicationset-controller-59449d9df5" has successfully
      progressed.
    reason: NewReplicaSetAvailable
    status: "True"
    type: Progressing
  observedGeneration: 1
  readyReplicas: 1
  replicas: 1
  updatedReplicas: 1
---
apiVersion: apps/v1
kind: Deployment
metadata:
  annotations:
    deployment.kubernetes.io/revision: "1"
    meta.helm.sh/release-name: argocd
    meta.helm.sh/release-namespace: argocd
  creationTimestamp: "2026-12-31T10:45:14Z"
  generation: 1
  labels:
    app.kubernetes.io/component: redis
    app.kubernetes.io/instance: argocd
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/name: argocd-redis
    app.kubernetes.io/part-of: argocd
    app.kubernetes.io/version: v3.4.3
    helm.sh/chart: argo-cd-10.1.1
    team: platform
  name: argocd-redis
  namespace: argocd
  uid: cb14a9a5-27e4-4fa7-a5e9-af7ee1d5b111
spec:
  progressDeadlineSeconds: 600
  replicas: 1
  revisionHistoryLimit: 10
  selector:
    matchLabels:
      app.kubernetes.io/instance: argocd
      app.kubernetes.io/name: argocd-redis
  strategy:
    rollingUpdate:
      maxSurge: 25%
      maxUnavailable: 25%
    type: RollingUpdate
  template:
    metadata:
      labels:
        app.kubernetes.io/component: redis
        app.kubernetes.io/instance: argocd
        app.kubernetes.io/managed-by: Helm
        app.kubernetes.io/name: argocd-redis
        app.kubernetes.io/part-of: argocd
        app.kubernetes.io/version: v3.4.3
        helm.sh/chart: argo-cd-10.1.1
        team: platform
    spec:
      containers:
      - args:
        - /usr/local/bin/argocd-redis
        image: quay.io/argoproj/argocd:v3.4.3
        imagePullPolicy: IfNotPresent
        name: redis
        resources: {}
        terminationMessagePath: /dev/termination-log
        terminationMessagePolicy: File
      dnsPolicy: ClusterFirst
      nodeSelector:
        kubernetes.io/os: linux
      restartPolicy: Always
      schedulerName: default-scheduler
      securityContext: {}
      serviceAccount: default
      serviceAccountName: default
      terminationGracePeriodSeconds: 30
status:
  availableReplicas: 1
  conditions:
  - lastTransitionTime: "2026-12-31T10:45:15Z"
    lastUpdateTime: "2026-12-31T10:45:15Z"
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T10:45:15Z"
    lastUpdateTime: "2026-12-31T10:45:15Z"
    message: ReplicaSet "argocd-redis-fb8849658" has successfully progressed.
    reason: NewReplicaSetAvailable
    status: "True"
    type: Progressing
  observedGeneration: 1
  readyReplicas: 1
  replicas: 1
  updatedReplicas: 1
---
apiVersion: apps/v1
kind: Deployment
metadata:
  annotations:
    deployment.kubernetes.io/revision: "1"
    meta.helm.sh/release-name: argocd
    meta.helm.sh/release-namespace: argocd
  creationTimestamp: "2026-12-31T10:45:14Z"
  generation: 1
  labels:
    app.kubernetes.io/component: repo-server
    app.kubernetes.io/instance: argocd
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/name: argocd-repo-server
    app.kubernetes.io/part-of: argocd
    app.kubernetes.io/version: v3.4.3
    helm.sh/chart: argo-cd-10.1.1
    team: platform
  name: argocd-repo-server
  namespace: argocd
  uid: c3bcc243-89ac-42e9-9fd3-7cf7da51a59d
spec:
  progressDeadlineSeconds: 600
  replicas: 1
  revisionHistoryLimit: 10
  selector:
    matchLabels:
      app.kubernetes.io/instance: argocd
      app.kubernetes.io/name: argocd-repo-server
  strategy:
    rollingUpdate:
      maxSurge: 25%
      maxUnavailable: 25%
    type: RollingUpdate
  template:
    metadata:
      annotations:
        checksum/cm: 0b13ff3a0d763c4c8f909a9740bea1013defbd65712fc5027447ca95f6debb30
        checksum/cmd-params: 0f3d8d4ac3679c9f46a00b26695b257bcb344907bf484f383edec3666c56287a
      labels:
        app.kubernetes.io/component: repo-server
        app.kubernetes.io/instance: argocd
        app.kubernetes.io/managed-by: Helm
        app.kubernetes.io/name: argocd-repo-server
        app.kubernetes.io/part-of: argocd
        app.kubernetes.io/version: v3.4.3
        helm.sh/chart: argo-cd-10.1.1
        team: platform
    spec:
      containers:
      - args:
        - /usr/local/bin/argocd-repo-server
        env:
        - name: ARGOCD_RECONCILIATION_TIMEOUT
          valueFrom:
            configMapKeyRef:
              key: timeout.reconciliation
              name: argocd-cm
              optional: true
        - name: ARGOCD_REPO_SERVER_PARALLELISM_LIMIT
          valueFrom:
            configMapKeyRef:
              key: reposerver.parallelism.limit
              name: argocd-cmd-params-cm
              optional: true
        image: quay.io/argoproj/argocd:v3.4.3
        imagePullPolicy: IfNotPresent
        name: repo-server
        ports:
        - containerPort: 8081
          name: repo-server
          protocol: TCP
        - containerPort: 8084
          name: metrics
          protocol: TCP
        resources: {}
        terminationMessagePath: /dev/termination-log
        terminationMessagePolicy: File
      dnsPolicy: ClusterFirst
      nodeSelector:
        kubernetes.io/os: linux
      restartPolicy: Always
      schedulerName: default-scheduler
      securityContext: {}
      serviceAccount: argocd-repo-server
      serviceAccountName: argocd-repo-server
      terminationGracePeriodSeconds: 30
      volumes:
      - emptyDir: {}
        name: var-files
      - emptyDir: {}
        name: plugins
status:
  availableReplicas: 1
  conditions:
  - lastTransitionTime: "2026-12-31T10:45:16Z"
    lastUpdateTime: "2026-12-31T10:45:16Z"
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T10:45:15Z"
    lastUpdateTime: "2026-12-31T10:45:16Z"
    message: ReplicaSet "argocd-repo-server-586d789b55" has successfully progressed.
    reason: NewReplicaSetAvailable
    status: "True"
    type: Progressing
  observedGeneration: 1
  readyReplicas: 1
  replicas: 1
  updatedReplicas: 1
---
apiVersion: apps/v1
kind: Deployment
metadata:
  annotations:
    deployment.kubernetes.io/revision: "1"
    meta.helm.sh/release-name: argocd
    meta.helm.sh/release-namespace: argocd
  creationTimestamp: "2026-12-31T10:45:14Z"
  generation: 1
  labels:
    app.kubernetes.io/component: server
    app.kubernetes.io/instance: argocd
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/name: argocd-server
    app.kubernetes.io/part-of: argocd
    app.kubernetes.io/version: v3.4.3
    helm.sh/chart: argo-cd-10.1.1
    team: platform
  name: argocd-server
  namespace: argocd
  uid: a8d784ca-f742-41f9-a04e-d63f2d2f4789
spec:
  progressDeadlineSeconds: 600
  replicas: 1
  revisionHistoryLimit: 10
  selector:
    matchLabels:
      app.kubernetes.io/instance: argocd
      app.kubernetes.io/name: argocd-server
  strategy:
    rollingUpdate:
      maxSurge: 25%
      maxUnavailable: 25%
    type: RollingUpdate
  template:
    metadata:
      annotations:
        checksum/cm: 0b13ff3a0d763c4c8f909a9740bea1013defbd65712fc5027447ca95f6debb30
        checksum/cmd-params: 0f3d8d4ac3679c9f46a00b26695b257bcb344907bf484f383edec3666c56287a
      labels:
        app.kubernetes.io/component: server
        app.kubernetes.io/instance: argocd
        app.kubernetes.io/managed-by: Helm
        app.kubernetes.io/name: argocd-server
        app.kubernetes.io/part-of: argocd
        app.kubernetes.io/version: v3.4.3
        helm.sh/chart: argo-cd-10.1.1
        team: platform
    spec:
      containers:
      - args:
        - /usr/local/bin/argocd-server
        env:
        - name: ARGOCD_SERVER_ENABLE_PROXY_EXTENSION
          valueFrom:
            configMapKeyRef:
              key: server.enable.proxy.extension
              name: argocd-cmd-params-cm
              optional: true
        - name: ARGOCD_APPLICATION_NAMESPACES
          valueFrom:
            configMapKeyRef:
              key: application.namespaces
              name: argocd-cmd-params-cm
              optional: true
        - name: ARGOCD_SERVER_DISABLE_AUTH
          valueFrom:
            configMapKeyRef:
              key: server.disable.auth
              name: argocd-cmd-params-cm
              optional: true
        - name: ARGOCD_SERVER_INSECURE
          valueFrom:
            configMapKeyRef:
              key: server.insecure
              name: argocd-cmd-params-cm
              optional: true
        image: quay.io/argoproj/argocd:v3.4.3
        imagePullPolicy: IfNotPresent
        name: server
        resources: {}
        terminationMessagePath: /dev/termination-log
        terminationMessagePolicy: File
      dnsPolicy: ClusterFirst
      nodeSelector:
        kubernetes.io/os: linux
      restartPolicy: Always
      schedulerName: default-scheduler
      securityContext: {}
      serviceAccount: argocd-server
      serviceAccountName: argocd-server
      terminationGracePeriodSeconds: 30
status:
  availableReplicas: 1
  conditions:
  - lastTransitionTime: "2026-12-31T10:45:18Z"
    lastUpdateTime: "2026-12-31T10:45:18Z"
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T10:45:15Z"
    lastUpdateTime: "2026-12-31T10:45:18Z"
    message: ReplicaSet "argocd-server-75dd884c7" has successfully progressed.
    reason: NewReplicaSetAvailable
    status: "True"
    type: Progressing
  observedGeneration: 1
  readyReplicas: 1
  replicas: 1
  updatedReplicas: 1
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  annotations:
    meta.helm.sh/release-name: argocd
    meta.helm.sh/release-namespace: argocd
  creationTimestamp: "2026-12-31T10:45:15Z"
  generation: 1
  labels:
    app.kubernetes.io/component: application-controller
    app.kubernetes.io/instance: argocd
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/name: argocd-application-controller
    app.kubernetes.io/part-of: argocd
    app.kubernetes.io/version: v3.4.3
    helm.sh/chart: argo-cd-10.1.1
    team: platform
  name: argocd-application-controller
  namespace: argocd
  uid: a8169dbd-434f-4316-a2fe-f270a9eca5da
spec:
  persistentVolumeClaimRetentionPolicy:
    whenDeleted: Retain
    whenScaled: Retain
  podManagementPolicy: OrderedReady
  replicas: 1
  revisionHistoryLimit: 10
  selector:
    matchLabels:
      app.kubernetes.io/instance: argocd
      app.kubernetes.io/name: argocd-application-controller
  serviceName: argocd-application-controller
  template:
    metadata:
      annotations:
        checksum/cm: 0b13ff3a0d763c4c8f909a9740bea1013defbd65712fc5027447ca95f6debb30
        checksum/cmd-params: 0f3d8d4ac3679c9f46a00b26695b257bcb344907bf484f383edec3666c56287a
      labels:
        app.kubernetes.io/component: application-controller
        app.kubernetes.io/instance: argocd
        app.kubernetes.io/managed-by: Helm
        app.kubernetes.io/name: argocd-application-controller
        app.kubernetes.io/part-of: argocd
        app.kubernetes.io/version: v3.4.3
        helm.sh/chart: argo-cd-10.1.1
        team: platform
    spec:
      containers:
      - args:
        - /usr/local/bin/argocd-application-controller
        env:
        - name: ARGOCD_HARD_RECONCILIATION_TIMEOUT
          valueFrom:
            configMapKeyRef:
              key: timeout.hard.reconciliation
              name: argocd-cm
              optional: true
        - name: ARGOCD_RECONCILIATION_JITTER
          valueFrom:
            configMapKeyRef:
              key: timeout.reconciliation.jitter
              name: argocd-cm
              optional: true
        - name: ARGOCD_RECONCILIATION_TIMEOUT
          valueFrom:
            configMapKeyRef:
              key: timeout.reconciliation
              name: argocd-cm
              optional: true
        - name: ARGOCD_APPLICATION_CONTROLLER_OPERATION_PROCESSORS
          valueFrom:
            configMapKeyRef:
              key: controller.operation.processors
              name: argocd-cmd-params-cm
              optional: true
        - name: ARGOCD_APPLICATION_CONTROLLER_PERSIST_RESOURCE_HEALTH
          valueFrom:
            configMapKeyRef:
              key: controller.resource.health.persist
              name: argocd-cmd-params-cm
              optional: true
        - name: ARGOCD_APPLICATION_CONTROLLER_SELF_HEAL_TIMEOUT_SECONDS
          valueFrom:
            configMapKeyRef:
              key: controller.self.heal.timeout.seconds
              name: argocd-cmd-params-cm
              optional: true
        - name: ARGOCD_APPLICATION_CONTROLLER_SERVER_SIDE_DIFF
          valueFrom:
            configMapKeyRef:
              key: controller.diff.server.side
              name: argocd-cmd-params-cm
              optional: true
        - name: ARGOCD_APPLICATION_CONTROLLER_STATUS_PROCESSORS
          valueFrom:
            configMapKeyRef:
              key: controller.status.processors
              name: argocd-cmd-params-cm
              optional: true
        - name: ARGOCD_APPLICATION_CONTROLLER_SYNC_TIMEOUT
          valueFrom:
            configMapKeyRef:
              key: controller.sync.timeout.seconds
              name: argocd-cmd-params-cm
              optional: true
        - name: ARGOCD_APPLICATION_NAMESPACES
          valueFrom:
            configMapKeyRef:
              key: application.namespaces
              name: argocd-cmd-params-cm
              optional: true
        - name: ARGOCD_REPO_ERROR_GRACE_PERIOD_SECONDS
          valueFrom:
            configMapKeyRef:
              key: controller.repo.error.grace.period.seconds
              name: argocd-cmd-params-cm
              optional: true
        - name: ARGOCD_SYNC_WAVE_DELAY
          valueFrom:
            configMapKeyRef:
              key: controller.sync.wave.delay.seconds
              name: argocd-cmd-params-cm
              optional: true
        image: quay.io/argoproj/argocd:v3.4.3
        imagePullPolicy: IfNotPresent
        name: application-controller
        resources: {}
        terminationMessagePath: /dev/termination-log
        terminationMessagePolicy: File
      dnsPolicy: ClusterFirst
      nodeSelector:
        kubernetes.io/os: linux
      restartPolicy: Always
      schedulerName: default-scheduler
      securityContext: {}
      serviceAccount: argocd-application-controller
      serviceAccountName: argocd-application-controller
      terminationGracePeriodSeconds: 30
  updateStrategy:
    rollingUpdate:
      partition: 0
    type: RollingUpdate
status:
  availableReplicas: 1
  collisionCount: 0
  currentReplicas: 1
  currentRevision: argocd-application-controller-f684954ff
  observedGeneration: 1
  readyReplicas: 1
  replicas: 1
  updateRevision: argocd-application-controller-f684954ff
  updatedReplicas: 1
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  annotations:
    slipway-cd.io/claim: xdp2be2nkjtyi5lk
    slipway-cd.io/managed-by: terraform
    slipway-cd.io/owner: fixture
  creationTimestamp: "2026-12-31T10:45:18Z"
  generation: 1
  name: argocd
  namespace: argocd
  uid: 01f18d8b-f32c-48d6-b89e-e60648e53a52
spec:
  ingressClassName: traefik
  rules:
  - host: argocd.example.com
    http:
      paths:
      - backend:
          service:
            name: argocd-server
            port:
              number: 80
        path: /
        pathType: Prefix
  tls:
  - hosts:
    - argocd.example.com
    secretName: argocd-example-com
status:
  loadBalancer: {}
---
apiVersion: argoproj.io/v1alpha1
kind: AppProject
metadata:
  creationTimestamp: "2026-12-31T10:45:17Z"
  generation: 1
  name: default
  namespace: argocd
  uid: 17142775-79c3-4d11-a36b-d8d9370977ce
spec:
  clusterResourceWhitelist:
  - group: '*'
    kind: '*'
  destinations:
  - namespace: '*'
    server: '*'
  sourceRepos:
  - '*'
status: {}
---
apiVersion: argoproj.io/v1alpha1
kind: AppProject
metadata:
  annotations:
    slipway-cd.io/claim: 45kl6gq2qr7kickt
    slipway-cd.io/managed-by: terraform
    slipway-cd.io/on-destroy: orphan
    slipway-cd.io/owner: fixture
  creationTimestamp: "2026-12-31T10:45:18Z"
  generation: 2
  name: shop
  namespace: argocd
  uid: b4ee5b63-374c-44f6-8af5-8ccc0d820162
spec:
  destinations:
  - name: in-cluster
    namespace: default
  roles:
  - name: deployer
    policies:
    - p, proj:shop:deployer, applications, sync, shop/*, allow
  sourceRepos:
  - http://127.0.0.1:46809/repo.git
status:
  jwtTokensByRole:
    deployer:
      items:
      - iat: 1798713859
        id: slipway-w5ji27thjy2ksjhi
---
apiVersion: argoproj.io/v1alpha1
kind: ApplicationSet
metadata:
  annotations:
    slipway-cd.io/claim: qlckqtykousaxuxh
    slipway-cd.io/managed-by: terraform
    slipway-cd.io/on-destroy: orphan
    slipway-cd.io/owner: fixture
    slipway-cd.io/write: zg53gdts57e7d7v3
  creationTimestamp: "2026-12-31T10:45:18Z"
  generation: 2
  name: generated
  namespace: argocd
  uid: aacaf31a-7bd2-46db-b3d5-f12148c05215
spec:
  generators:
  - list:
      elements:
      - path: generated
      template:
        metadata: {}
        spec:
          destination: {}
          project: ""
  goTemplate: true
  template:
    metadata:
      name: '{{ .path }}'
    spec:
      destination:
        name: in-cluster
        namespace: default
      project: shop
      source:
        path: '{{ .path }}'
        repoURL: http://127.0.0.1:46809/repo.git
      syncPolicy:
        automated:
          prune: true
status:
  conditions:
  - lastTransitionTime: "2026-12-31T10:45:19Z"
    message: All applications have been generated successfully
    reason: ApplicationSetUpToDate
    status: "False"
    type: ErrorOccurred
  - lastTransitionTime: "2026-12-31T10:45:19Z"
    message: Successfully generated parameters for all Applications
    reason: ParametersGenerated
    status: "True"
    type: ParametersGenerated
  - lastTransitionTime: "2026-12-31T10:45:19Z"
    message: All applications have been generated successfully
    reason: ApplicationSetUpToDate
    status: "True"
    type: ResourcesUpToDate
  health:
    message: All applications have been generated successfully
    status: Healthy
  resources:
  - group: argoproj.io
    health:
      status: Healthy
    kind: Application
    name: generated
    namespace: argocd
    status: Synced
    version: v1alpha1
  resourcesCount: 1
---
apiVersion: argoproj.io/v1alpha1
kind: Application
metadata:
  creationTimestamp: "2026-12-31T10:45:18Z"
  finalizers:
  - resources-finalizer.argocd.argoproj.io
  generation: 10
  name: generated
  namespace: argocd
  ownerReferences:
  - apiVersion: argoproj.io/v1alpha1
    blockOwnerDeletion: true
    controller: true
    kind: ApplicationSet
    name: generated
    uid: aacaf31a-7bd2-46db-b3d5-f12148c05215
  uid: 74136452-0980-4dfd-bda1-874fde67003f
spec:
  destination:
    name: in-cluster
    namespace: default
  project: shop
  source:
    path: generated
    repoURL: http://127.0.0.1:46809/repo.git
  syncPolicy:
    automated:
      prune: true
status:
  controllerNamespace: argocd
  health:
    lastTransitionTime: "2026-12-31T10:45:20Z"
    status: Healthy
  history:
  - deployStartedAt: "2026-12-31T10:45:20Z"
    deployedAt: "2026-12-31T10:45:20Z"
    id: 0
    initiatedBy:
      automated: true
    revision: f8a07275028b8c8919390475fb4fe860312fed63
    source:
      path: generated
      repoURL: http://127.0.0.1:46809/repo.git
  operationState:
    finishedAt: "2026-12-31T10:45:20Z"
    message: successfully synced (all tasks run)
    operation:
      initiatedBy:
        automated: true
      retry:
        limit: 5
      sync:
        prune: true
        revision: f8a07275028b8c8919390475fb4fe860312fed63
        source:
          path: generated
          repoURL: http://127.0.0.1:46809/repo.git
    phase: Succeeded
    startedAt: "2026-12-31T10:45:20Z"
    syncResult:
      resources:
      - group: apps
        hookPhase: Running
        images:
        - registry.example.com/app:1
        kind: Deployment
        message: deployment.apps/generated created
        name: generated
        namespace: default
        status: Synced
        syncPhase: Sync
        version: v1
      revision: f8a07275028b8c8919390475fb4fe860312fed63
      source:
        path: generated
        repoURL: http://127.0.0.1:46809/repo.git
  reconciledAt: "2026-12-31T10:45:21Z"
  resources:
  - group: apps
    health:
      status: Healthy
    kind: Deployment
    name: generated
    namespace: default
    status: Synced
    version: v1
  sourceHydrator: {}
  sourceType: Directory
  summary:
    images:
    - registry.example.com/app:1
  sync:
    comparedTo:
      destination:
        name: in-cluster
        namespace: default
      source:
        path: generated
        repoURL: http://127.0.0.1:46809/repo.git
    revision: f8a07275028b8c8919390475fb4fe860312fed63
    status: Synced
---
apiVersion: argoproj.io/v1alpha1
kind: Application
metadata:
  annotations:
    slipway-cd.io/claim: bws6hfcaboxzgf3r
    slipway-cd.io/managed-by: terraform
    slipway-cd.io/on-destroy: orphan
    slipway-cd.io/owner: fixture
    slipway-cd.io/wait: '{"sync":"always","for":{"fields":{"status.health.status":"Healthy"}}}'
    slipway-cd.io/write: epj2wkl4pt2u4nal
  creationTimestamp: "2026-12-31T10:45:18Z"
  generation: 9
  name: jobs
  namespace: argocd
  uid: 2b7a335f-0cb1-40c3-9ed5-6fc17a1d7d41
spec:
  destination:
    name: in-cluster
    namespace: default
  project: shop
  sources:
  - path: jobs
    repoURL: http://127.0.0.1:46809/repo.git
  syncPolicy:
    automated:
      prune: true
status:
  controllerNamespace: argocd
  health:
    lastTransitionTime: "2026-12-31T10:45:20Z"
    status: Healthy
  history:
  - deployStartedAt: "2026-12-31T10:45:20Z"
    deployedAt: "2026-12-31T10:45:20Z"
    id: 0
    initiatedBy:
      automated: true
    revisions:
    - f8a07275028b8c8919390475fb4fe860312fed63
    source:
      repoURL: ""
    sources:
    - path: jobs
      repoURL: http://127.0.0.1:46809/repo.git
  operationState:
    finishedAt: "2026-12-31T10:45:20Z"
    message: successfully synced (all tasks run)
    operation:
      initiatedBy:
        automated: true
      retry:
        limit: 5
      sync:
        prune: true
        revisions:
        - f8a07275028b8c8919390475fb4fe860312fed63
        sources:
        - path: jobs
          repoURL: http://127.0.0.1:46809/repo.git
    phase: Succeeded
    startedAt: "2026-12-31T10:45:20Z"
    syncResult:
      resources:
      - group: apps
        hookPhase: Running
        images:
        - registry.example.com/app:1
        kind: Deployment
        message: deployment.apps/jobs created
        name: jobs
        namespace: default
        status: Synced
        syncPhase: Sync
        version: v1
      revision: ""
      revisions:
      - f8a07275028b8c8919390475fb4fe860312fed63
      source:
        repoURL: ""
      sources:
      - path: jobs
        repoURL: http://127.0.0.1:46809/repo.git
  reconciledAt: "2026-12-31T10:45:21Z"
  resources:
  - group: apps
    health:
      status: Healthy
    kind: Deployment
    name: jobs
    namespace: default
    status: Synced
    version: v1
  sourceHydrator: {}
  sourceTypes:
  - Directory
  summary:
    images:
    - registry.example.com/app:1
  sync:
    comparedTo:
      destination:
        name: in-cluster
        namespace: default
      source:
        repoURL: ""
      sources:
      - path: jobs
        repoURL: http://127.0.0.1:46809/repo.git
    revisions:
    - f8a07275028b8c8919390475fb4fe860312fed63
    status: Synced
---
apiVersion: argoproj.io/v1alpha1
kind: Application
metadata:
  annotations:
    slipway-cd.io/claim: m4ofkyjmshveujud
    slipway-cd.io/managed-by: terraform
    slipway-cd.io/on-destroy: orphan
    slipway-cd.io/owner: fixture
    slipway-cd.io/unfinished: create
    slipway-cd.io/write: gpvq76dgxdxlgw6p
  creationTimestamp: "2026-12-31T10:45:23Z"
  generation: 5
  name: unfinished
  namespace: argocd
  uid: eac4d8cb-a08e-42c6-9b73-345fd644dfcd
spec:
  destination:
    name: in-cluster
    namespace: default
  project: shop
  source:
    path: absent
    repoURL: http://127.0.0.1:46809/repo.git
  syncPolicy:
    automated:
      prune: true
status:
  conditions:
  - lastTransitionTime: "2026-12-31T10:45:23Z"
    message: 'Failed to load target state: failed to generate manifest for source
      1 of 1: rpc error: code = Unknown desc = absent: app path does not exist'
    type: ComparisonError
  controllerNamespace: argocd
  health:
    lastTransitionTime: "2026-12-31T10:45:23Z"
    status: Healthy
  reconciledAt: "2026-12-31T10:45:27Z"
  sync:
    comparedTo:
      destination:
        name: in-cluster
        namespace: default
      source:
        path: absent
        repoURL: http://127.0.0.1:46809/repo.git
    status: Unknown
---
apiVersion: argoproj.io/v1alpha1
kind: Application
metadata:
  annotations:
    example.com/contact: shop
    slipway-cd.io/claim: j2em363xgmixxk6h
    slipway-cd.io/keys: '{"labels":["tier"],"annotations":["example.com/contact"]}'
    slipway-cd.io/managed-by: terraform
    slipway-cd.io/on-destroy: orphan
    slipway-cd.io/owner: fixture
    slipway-cd.io/wait: '{"for":{"degradedGraceNanos":30000000000},"ignore":["source.helm.parameters"]}'
    slipway-cd.io/write: hl2wqufs5ryohtp2
    slipway-cd.io/write-only: '["password"]'
  creationTimestamp: "2026-12-31T10:45:18Z"
  generation: 9
  labels:
    tier: web
  name: web
  namespace: argocd
  uid: d7d354bb-f5ab-407d-b08d-d62b69058e2a
spec:
  destination:
    name: in-cluster
    namespace: default
  project: shop
  source:
    helm:
      values: |
        nothing: null
        password: test-helm-password
        replicas: 2
        ui:
          colour: blue
        zip: "0123"
    path: web
    repoURL: http://127.0.0.1:46809/repo.git
    targetRevision: main
  syncPolicy:
    automated:
      prune: true
status:
  controllerNamespace: argocd
  health:
    lastTransitionTime: "2026-12-31T10:45:21Z"
    status: Healthy
  history:
  - deployStartedAt: "2026-12-31T10:45:20Z"
    deployedAt: "2026-12-31T10:45:20Z"
    id: 0
    initiatedBy:
      automated: true
    revision: f8a07275028b8c8919390475fb4fe860312fed63
    source:
      helm:
        values: |
          nothing: null
          password: test-helm-password
          replicas: 2
          ui:
            colour: blue
          zip: "0123"
      path: web
      repoURL: http://127.0.0.1:46809/repo.git
      targetRevision: main
  operationState:
    finishedAt: "2026-12-31T10:45:20Z"
    message: successfully synced (all tasks run)
    operation:
      initiatedBy:
        automated: true
      retry:
        limit: 5
      sync:
        prune: true
        revision: f8a07275028b8c8919390475fb4fe860312fed63
        source:
          helm:
            values: |
              nothing: null
              password: test-helm-password
              replicas: 2
              ui:
                colour: blue
              zip: "0123"
          path: web
          repoURL: http://127.0.0.1:46809/repo.git
          targetRevision: main
    phase: Succeeded
    startedAt: "2026-12-31T10:45:20Z"
    syncResult:
      resources:
      - group: apps
        hookPhase: Running
        images:
        - registry.example.com/app:1
        kind: Deployment
        message: deployment.apps/web created
        name: web
        namespace: default
        status: Synced
        syncPhase: Sync
        version: v1
      revision: f8a07275028b8c8919390475fb4fe860312fed63
      source:
        helm:
          values: |
            nothing: null
            password: test-helm-password
            replicas: 2
            ui:
              colour: blue
            zip: "0123"
        path: web
        repoURL: http://127.0.0.1:46809/repo.git
        targetRevision: main
  reconciledAt: "2026-12-31T10:45:21Z"
  resources:
  - group: apps
    health:
      status: Healthy
    kind: Deployment
    name: web
    namespace: default
    status: Synced
    version: v1
  sourceHydrator: {}
  sourceType: Helm
  summary:
    images:
    - registry.example.com/app:1
  sync:
    comparedTo:
      destination:
        name: in-cluster
        namespace: default
      source:
        helm:
          values: |
            nothing: null
            password: test-helm-password
            replicas: 2
            ui:
              colour: blue
            zip: "0123"
        path: web
        repoURL: http://127.0.0.1:46809/repo.git
        targetRevision: main
    revision: f8a07275028b8c8919390475fb4fe860312fed63
    status: Synced
