apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-30T00:49:22Z"
  labels:
    kubernetes.io/metadata.name: argocd
  name: argocd
  uid: 352f8214-e422-48a3-8c59-657cade89a0a
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
{"apiVersion":"apiextensions.k8s.io/v1","kind":"CustomResourceDefinition","metadata":{"annotations":{"argocd.argoproj.io/sync-options":"ServerSideApply=true","helm.sh/resource-policy":"keep","meta.helm.sh/release-name":"argocd","meta.helm.sh/release-namespace":"argocd","slipway-cd.io/installed":"true"},"creationTimestamp":"2026-12-30T00:49:24Z","generation":1,"labels":{"app.kubernetes.io/managed-by":"Helm","app.kubernetes.io/name":"applications.argoproj.io","app.kubernetes.io/part-of":"argocd"},"name":"applications.argoproj.io","uid":"f336eba3-b626-4b0f-a94f-8ce7a1bfdf79"},"spec":{"conversion":{"strategy":"None"},"group":"argoproj.io","names":{"kind":"Application","listKind":"ApplicationList","plural":"applications","shortNames":["app","apps"],"singular":"application"},"scope":"Namespaced","versions":[{"additionalPrinterColumns":[{"jsonPath":".status.sync.status","name":"Sync Status","type":"string"},{"jsonPath":".status.health.status","name":"Health Status","type":"string"}],"name":"v1alpha1","schema":{"openAPIV3Schema":{"properties":{"apiVersion":{"type":"string"},"kind":{"type":"string"},"metadata":{"type":"object"},"operation":{"type":"object","x-kubernetes-preserve-unknown-fields":true},"spec":{"properties":{"destination":{"properties":{"name":{"type":"string"},"namespace":{"type":"string"},"server":{"type":"string"}},"type":"object"},"ignoreDifferences":{"items":{"properties":{"group":{"type":"string"},"jqPathExpressions":{"items":{"type":"string"},"type":"array"},"jsonPointers":{"items":{"type":"string"},"type":"array"},"kind":{"type":"string"},"managedFieldsManagers":{"items":{"type":"string"},"type":"array"},"name":{"type":"string"},"namespace":{"type":"string"}},"required":["kind"],"type":"object"},"type":"array"},"info":{"items":{"properties":{"name":{"type":"string"},"value":{"type":"string"}},"required":["name","value"],"type":"object"},"type":"array"},"project":{"type":"string"},"revisionHistoryLimit":{"format":"int64","type":"integer"},"source":{"properties":{"chart":{"type":"string"},"directory":{"properties":{"exclude":{"type":"string"},"include":{"type":"string"},"jsonnet":{"properties":{"extVars":{"items":{"properties":{"code":{"type":"boolean"},"name":{"type":"string"},"value":{"type":"string"}},"required":["name","value"],"type":"object"},"type":"array"},"libs":{"items":{"type":"string"},"type":"array"},"tlas":{"items":{"properties":{"code":{"type":"boolean"},"name":{"type":"string"},"value":{"type":"string"}},"required":["name","value"],"type":"object"},"type":"array"}},"type":"object"},"recurse":{"type":"boolean"}},"type":"object"},"helm":{"properties":{"apiVersions":{"items":{"type":"string"},"type":"array"},"fileParameters":{"items":{"properties":{"name":{"type":"string"},"path":{"type":"string"}},"type":"object"},"type":"array"},"ignoreMissingValueFiles":{"type":"boolean"},"kubeVersion":{"type":"string"},"namespace":{"type":"string"},"parameters":{"items":{"properties":{"forceString":{"type":"boolean"},"name":{"type":"string"},"value":{"type":"string"}},"type":"object"},"type":"array"},"passCredentials":{"type":"boolean"},"releaseName":{"type":"string"},"skipCrds":{"type":"boolean"},"skipSchemaValidation":{"type":"boolean"},"skipTests":{"type":"boolean"},"valueFiles":{"items":{"type":"string"},"type":"array"},"values":{"type":"string"},"valuesObject":{"type":"object","x-kubernetes-preserve-unknown-fields":true},"version":{"type":"string"}},"type":"object"},"kustomize":{"properties":{"apiVersions":{"items":{"type":"string"},"type":"array"},"commonAnnotations":{"additionalProperties":{"type":"string"},"type":"object"},"commonAnnotationsEnvsubst":{"type":"boolean"},"commonLabels":{"additionalProperties":{"type":"string"},"type":"object"},"components":{"items":{"type":"string"},"type":"array"},"forceCommonAnnotations":{"type":"boolean"},"forceCommonLabels":{"type":"boolean"},"ignoreMissingComponents":{"type":"boolean"},"images":{"items":{"type":"string"},"type":"array"},"kubeVersion":{"type":"string"},"labelIncludeTemplates":{"type":"boolean"},"labelWithoutSelector":{"type":"boolean"},"namePrefix":{"type":"string"},"nameSuffix":{"type":"string"},"namespace":{"type":"string"},"patches":{"items":{"properties":{"options":{"additionalProperties":{"type":"boolean"},"type":"object"},"patch":{"type":"string"},"path":{"type":"string"},"target":{"properties":{"annotationSelector":{"type":"string"},"group":{"type":"string"},"kind":{"type":"string"},"labelSelector":{"type":"string"},"name":{"type":"string"},"namespace":{"type":"string"},"version":{"type":"string"}},"type":"object"}},"type":"object"},"type":"array"},"replicas":{"items":{"properties":{"count":{"anyOf":[{"type":"integer"},{"type":"string"}],"x-kubernetes-int-or-string":true},"name":{"type":"string"}},"required":["count","name"],"type":"object"},"type":"array"},"version":{"type":"string"}},"type":"object"},"name":{"type":"string"},"path":{"type":"string"},"plugin":{"properties":{"env":{"items":{"properties":{"name":{"type":"string"},"value":{"type":"string"}},"required":["name","value"],"type":"object"},"type":"array"},"name":{"type":"string"},"parameters":{"items":{"properties":{"array":{"items":{"type":"string"},"type":"array"},"map":{"additionalProperties":{"type":"string"},"type":"object"},"name":{"type":"string"},"string":{"type":"string"}},"type":"object"},"type":"array"}},"type":"object"},"ref":{"type":"string"},"repoURL":{"type":"string"},"targetRevision":{"type":"string"}},"required":["repoURL"],"type":"object"},"sourceHydrator":{"properties":{"drySource":{"properties":{"directory":{"properties":{"exclude":{"type":"string"},"include":{"type":"string"},"jsonnet":{"properties":{"extVars":{"items":{"properties":{"code":{"type":"boolean"},"name":{"type":"string"},"value":{"type":"string"}},"required":["name","value"],"type":"object"},"type":"array"},"libs":{"items":{"type":"string"},"type":"array"},"tlas":{"items":{"properties":{"code":{"type":"boolean"},"name":{"type":"string"},"value":{"type":"string"}},"required":["name","value"],"type":"object"},"type":"array"}},"type":"object"},"recurse":{"type":"boolean"}},"type":"object"},"helm":{"properties":{"apiVersions":{"items":{"type":"string"},"type":"array"},"fileParameters":{"items":{"properties":{"name":{"type":"string"},"path":{"type":"string"}},"type":"object"},"type":"array"},"ignoreMissingValueFiles":{"type":"boolean"},"kubeVersion":{"type":"string"},"namespace":{"type":"string"},"parameters":{"items":{"properties":{"forceString":{"type":"boolean"},"name":{"type":"string"},"value":{"type":"string"}},"type":"object"},"type":"array"},"passCredentials":{"type":"boolean"},"releaseName":{"type":"string"},"skipCrds":{"type":"boolean"},"skipSchemaValidation":{"type":"boolean"},"skipTests":{"type":"boolean"},"valueFiles":{"items":{"type":"string"},"type":"array"},"values":{"type":"string"},"valuesObject":{"type":"object","x-kubernetes-preserve-unknown-fields":true},"version":{"type":"string"}},"type":"object"},"kustomize":{"properties":{"apiVersions":{"items":{"type":"string"},"type":"array"},"commonAnnotations":{"additionalProperties":{"type":"string"},"type":"object"},"commonAnnotationsEnvsubst":{"type":"boolean"},"commonLabels":{"additionalProperties":{"type":"string"},"type":"object"},"components":{"items":{"type":"string"},"type":"array"},"forceCommonAnnotations":{"type":"boolean"},"forceCommonLabels":{"type":"boolean"},"ignoreMissingComponents":{"type":"boolean"},"images":{"items":{"type":"string"},"type":"array"},"kubeVersion":{"type":"string"},"labelIncludeTemplates":{"type":"boolean"},"labelWithoutSelector":{"type":"boolean"},"namePrefix":{"type":"string"},"nameSuffix":{"type":"string"},"namespace":{"type":"string"},"patches":{"items":{"properties":{"options":{"additionalProperties":{"type":"boolean"},"type":"object"},"patch":{"type":"string"},"path":{"type":"string"},"target":{"properties":{"annotationSelector":{"type":"string"},"group":{"type":"string"},"kind":{"type":"string"},"labelSelector":{"type":"string"},"name":{"type":"string"},"namespace":{"type":"string"},"version":{"type":"string"}},"type":"object"}},"type":"object"},"type":"array"},"replicas":{"items":{"properties":{"count":{"anyOf":[{"type":"integer"},{"type":"string"}],"x-kubernetes-int-or-string":true},"name":{"type":"string"}},"required":["count","name"],"type":"object"},"type":"array"},"version":{"type":"string"}},"type":"object"},"path":{"type":"string"},"plugin":{"properties":{"env":{"items":{"properties":{"name":{"type":"string"},"value":{"type":"string"}},"required":["name","value"],"type":"object"},"type":"array"},"name":{"type":"string"},"parameters":{"items":{"properties":{"array":{"items":{"type":"string"},"type":"array"},"map":{"additionalProperties":{"type":"string"},"type":"object"},"name":{"type":"string"},"string":{"type":"string"}},"type":"object"},"type":"array"}},"type":"object"},"repoURL":{"type":"string"},"targetRevision":{"type":"string"}},"required":["path","repoURL","targetRevision"],"type":"object"},"hydrateTo":{"properties":{"targetBranch":{"type":"string"}},"required":["targetBranch"],"type":"object"},"syncSource":{"properties":{"path":{"type":"string"},"targetBranch":{"type":"string"}},"required":["path","targetBranch"],"type":"object"}},"required":["drySource","syncSource"],"type":"object"},"sources":{"items":{"properties":{"chart":{"type":"string"},"directory":{"properties":{"exclude":{"type":"string"},"include":{"type":"string"},"jsonnet":{"properties":{"extVars":{"items":{"properties":{"code":{"type":"boolean"},"name":{"type":"string"},"value":{"type":"string"}},"required":["name","value"],"type":"object"},"type":"array"},"libs":{"items":{"type":"string"},"type":"array"},"tlas":{"items":{"properties":{"code":{"type":"boolean"},"name":{"type":"string"},"value":{"type":"string"}},"required":["name","value"],"type":"object"},"type":"array"}},"type":"object"},"recurse":{"type":"boolean"}},"type":"object"},"helm":{"properties":{"apiVersions":{"items":{"type":"string"},"type":"array"},"fileParameters":{"items":{"properties":{"name":{"type":"string"},"path":{"type":"string"}},"type":"object"},"type":"array"},"ignoreMissingValueFiles":{"type":"boolean"},"kubeVersion":{"type":"string"},"namespace":{"type":"string"},"parameters":{"items":{"properties":{"forceString":{"type":"boolean"},"name":{"type":"string"},"value":{"type":"string"}},"type":"object"},"type":"array"},"passCredentials":{"type":"boolean"},"releaseName":{"type":"string"},"skipCrds":{"type":"boolean"},"skipSchemaValidation":{"type":"boolean"},"skipTests":{"type":"boolean"},"valueFiles":{"items":{"type":"string"},"type":"array"},"values":{"type":"string"},"valuesObject":{"type":"object","x-kubernetes-preserve-unknown-fields":true},"version":{"type":"string"}},"type":"object"},"kustomize":{"properties":{"apiVersions":{"items":{"type":"string"},"type":"array"},"commonAnnotations":{"additionalProperties":{"type":"string"},"type":"object"},"commonAnnotationsEnvsubst":{"type":"boolean"},"commonLabels":{"additionalProperties":{"type":"string"},"type":"object"},"components":{"items":{"type":"string"},"type":"array"},"forceCommonAnnotations":{"type":"boolean"},"forceCommonLabels":{"type":"boolean"},"ignoreMissingComponents":{"type":"boolean"},"images":{"items":{"type":"string"},"type":"array"},"kubeVersion":{"type":"string"},"labelIncludeTemplates":{"type":"boolean"},"labelWithoutSelector":{"type":"boolean"},"namePrefix":{"type":"string"},"nameSuffix":{"type":"string"},"namespace":{"type":"string"},"patches":{"items":{"properties":{"options":{"additionalProperties":{"type":"boolean"},"type":"object"},"patch":{"type":"string"},"path":{"type":"string"},"target":{"properties":{"annotationSelector":{"type":"string"},"group":{"type":"string"},"kind":{"type":"string"},"labelSelector":{"type":"string"},"name":{"type":"string"},"namespace":{"type":"string"},"version":{"type":"string"}},"type":"object"}},"type":"object"},"type":"array"},"replicas":{"items":{"properties":{"count":{"anyOf":[{"type":"integer"},{"type":"string"}],"x-kubernetes-int-or-string":true},"name":{"type":"string"}},"required":["count","name"],"type":"object"},"type":"array"},"version":{"type":"string"}},"type":"object"},"name":{"type":"string"},"path":{"type":"string"},"plugin":{"properties":{"env":{"items":{"properties":{"name":{"type":"string"},"value":{"type":"string"}},"required":["name","value"],"type":"object"},"type":"array"},"name":{"type":"string"},"parameters":{"items":{"properties":{"array":{"items":{"type":"string"},"type":"array"},"map":{"additionalProperties":{"type":"string"},"type":"object"},"name":{"type":"string"},"string":{"type":"string"}},"type":"object"},"type":"array"}},"type":"object"},"ref":{"type":"string"},"repoURL":{"type":"string"},"targetRevision":{"type":"string"}},"required":["repoURL"],"type":"object"},"type":"array"},"syncPolicy":{"properties":{"automated":{"properties":{"allowEmpty":{"type":"boolean"},"enabled":{"type":"boolean"},"prune":{"type":"boolean"},"selfHeal":{"type":"boolean"}},"type":"object"},"managedNamespaceMetadata":{"properties":{"annotations":{"additionalProperties":{"type":"string"},"type":"object"},"labels":{"additionalProperties":{"type":"string"},"type":"object"}},"type":"object"},"retry":{"properties":{"backoff":{"properties":{"duration":{"type":"string"},"factor":{"format":"int64","type":"integer"},"maxDuration":{"type":"string"}},"type":"object"},"limit":{"format":"int64","type":"integer"},"refresh":{"type":"boolean"}},"type":"object"},"syncOptions":{"items":{"type":"string"},"type":"array"}},"type":"object"}},"required":["destination","project"],"type":"object"},"status":{"type":"object","x-kubernetes-preserve-unknown-fields":true}},"required":["metadata","spec"],"type":"object"}},"served":true,"storage":true}]}}
---
{"apiVersion":"apiextensions.k8s.io/v1","kind":"CustomResourceDefinition","metadata":{"annotations":{"argocd.argoproj.io/sync-options":"ServerSideApply=true","helm.sh/resource-policy":"keep","meta.helm.sh/release-name":"argocd","meta.helm.sh/release-namespace":"argocd","slipway-cd.io/installed":"true"},"creationTimestamp":"2026-12-30T00:49:24Z","generation":1,"labels":{"app.kubernetes.io/managed-by":"Helm","app.kubernetes.io/name":"applicationsets.argoproj.io","app.kubernetes.io/part-of":"argocd"},"name":"applicationsets.argoproj.io","uid":"476a8a91-8dd1-4127-b448-81e933ee7a05"},"spec":{"conversion":{"strategy":"None"},"group":"argoproj.io","names":{"kind":"ApplicationSet","listKind":"ApplicationSetList","plural":"applicationsets","shortNames":["appset","appsets"],"singular":"applicationset"},"scope":"Namespaced","versions":[{"name":"v1alpha1","schema":{"openAPIV3Schema":{"properties":{"apiVersion":{"type":"string"},"kind":{"type":"string"},"metadata":{"type":"object"},"spec":{"properties":{"applyNestedSelectors":{"type":"boolean"},"generators":{"items":{"properties":{"clusterDecisionResource":{"properties":{"configMapRef":{"type":"string"},"labelSelector":{"properties":{"matchExpressions":{"items":{"properties":{"key":{"type":"string"},"operator":{"type":"string"},"values":{"items":{"type":"string"},"type":"array"}},"required":["key","operator"],"type":"object"},"type":"array"},"matchLabels":{"additionalProperties":{"type":"string"},"type":"object"}},"type":"object"},"name":{"type":"string"},"requeueAfterSeconds":{"format":"int64","type":"integer"},"template":{"type":"object","x-kubernetes-preserve-unknown-fields":true},"values":{"additionalProperties":{"type":"string"},"type":"object"}},"required":["configMapRef"],"type":"object"},"clusters":{"properties":{"flatList":{"type":"boolean"},"selector":{"properties":{"matchExpressions":{"items":{"properties":{"key":{"type":"string"},"operator":{"type":"string"},"values":{"items":{"type":"string"},"type":"array"}},"required":["key","operator"],"type":"object"},"type":"array"},"matchLabels":{"additionalProperties":{"type":"string"},"type":"object"}},"type":"object"},"template":{"type":"object","x-kubernetes-preserve-unknown-fields":true},"values":{"additionalProperties":{"type":"string"},"type":"object"}},"type":"object"},"git":{"properties":{"directories":{"items":{"properties":{"exclude":{"type":"boolean"},"path":{"type":"string"}},"required":["path"],"type":"object"},"type":"array"},"files":{"items":{"properties":{"exclude":{"type":"boolean"},"path":{"type":"string"}},"required":["path"],"type":"object"},"type":"array"},"pathParamPrefix":{"type":"string"},"repoURL":{"type":"string"},"requeueAfterSeconds":{"format":"int64","type":"integer"},"revision":{"type":"string"},"template":{"type":"object","x-kubernetes-preserve-unknown-fields":true},"values":{"additionalProperties":{"type":"string"},"type":"object"}},"required":["repoURL","revision"],"type":"object"},"list":{"properties":{"elements":{"items":{"x-kubernetes-preserve-unknown-fields":true},"type":"array"},"elementsYaml":{"type":"string"},"template":{"type":"object","x-kubernetes-preserve-unknown-fields":true}},"type":"object"},"matrix":{"properties":{"generators":{"items":{"properties":{"clusterDecisionResource":{"properties":{"configMapRef":{"type":"string"},"labelSelector":{"properties":{"matchExpressions":{"items":{"properties":{"key":{"type":"string"},"operator":{"type":"string"},"values":{"items":{"type":"string"},"type":"array"}},"required":["key","operator"],"type":"object"},"type":"array"},"matchLabels":{"additionalProperties":{"type":"string"},"type":"object"}},"type":"object"},"name":{"type":"string"},"requeueAfterSeconds":{"format":"int64","type":"integer"},"template":{"type":"object","x-kubernetes-preserve-unknown-fields":true},"values":{"additionalProperties":{"type":"string"},"type":"object"}},"required":["configMapRef"],"type":"object"},"clusters":{"properties":{"flatList":{"type":"boolean"},"selector":{"properties":{"matchExpressions":{"items":{"properties":{"key":{"type":"string"},"operator":{"type":"string"},"values":{"items":{"type":"string"},"type":"array"}},"required":["key","operator"],"type":"object"},"type":"array"},"matchLabels":{"additionalProperties":{"type":"string"},"type":"object"}},"type":"object"},"template":{"type":"object","x-kubernetes-preserve-unknown-fields":true},"values":{"additionalProperties":{"type":"string"},"type":"object"}},"type":"object"},"git":{"properties":{"directories":{"items":{"properties":{"exclude":{"type":"boolean"},"path":{"type":"string"}},"required":["path"],"type":"object"},"type":"array"},"files":{"items":{"properties":{"exclude":{"type":"boolean"},"path":{"type":"string"}},"required":["path"],"type":"object"},"type":"array"},"pathParamPrefix":{"type":"string"},"repoURL":{"type":"string"},"requeueAfterSeconds":{"format":"int64","type":"integer"},"revision":{"type":"string"},"template":{"type":"object","x-kubernetes-preserve-unknown-fields":true},"values":{"additionalProperties":{"type":"string"},"type":"object"}},"required":["repoURL","revision"],"type":"object"},"list":{"properties":{"elements":{"items":{"x-kubernetes-preserve-unknown-fields":true},"type":"array"},"elementsYaml":{"type":"string"},"template":{"type":"object","x-kubernetes-preserve-unknown-fields":true}},"type":"object"},"matrix":{"x-kubernetes-preserve-unknown-fields":true},"merge":{"x-kubernetes-preserve-unknown-fields":true},"plugin":{"properties":{"configMapRef":{"properties":{"name":{"type":"string"}},"required":["name"],"type":"object"},"input":{"properties":{"parameters":{"additionalProperties":{"x-kubernetes-preserve-unknown-fields":true},"type":"object"}},"type":"object"},"requeueAfterSeconds":{"format":"int64","type":"integer"},"template":{"type":"object","x-kubernetes-preserve-unknown-fields":true},"values":{"additionalProperties":{"type":"string"},"type":"object"}},"required":["configMapRef"],"type":"object"},"pullRequest":{"properties":{"azuredevops":{"properties":{"api":{"type":"string"},"labels":{"items":{"type":"string"},"type":"array"},"organization":{"type":"string"},"project":{"type":"string"},"repo":{"type":"string"},"tokenRef":{"properties":{"key":{"type":"string"},"secretName":{"type":"string"}},"required":["key","secretName"],"type":"object"}},"required":["organization","project","repo"],"type":"object"},"bitbucket":{"properties":{"api":{"type":"string"},"basicAuth":{"properties":{"passwordRef":{"properties":{"key":{"type":"string"},"secretName":{"type":"string"}},"required":["key","secretName"],"type":"object"},"username":{"type":"string"}},"required":["passwordRef","username"],"type":"object"},"bearerToken":{"properties":{"tokenRef":{"properties":{"key":{"type":"string"},"secretName":{"type":"string"}},"required":["key","secretName"],"type":"object"}},"required":["tokenRef"],"type":"object"},"owner":{"type":"string"},"repo":{"type":"string"}},"required":["owner","repo"],"type":"object"},"bitbucketServer":{"properties":{"api":{"type":"string"},"basicAuth":{"properties":{"passwordRef":{"properties":{"key":{"type":"string"},"secretName":{"type":"string"}},"required":["key","secretName"],"type":"object"},"username":{"type":"string"}},"required":["passwordRef","username"],"type":"object"},"bearerToken":{"properties":{"tokenRef":{"properties":{"key":{"type":"string"},"secretName":{"type":"string"}},"required":["key","secretName"],"type":"object"}},"required":["tokenRef"],"type":"object"},"caRef":{"properties":{"configMapName":{"type":"string"},"key":{"type":"string"}},"required":["configMapName","key"],"type":"object"},"insecure":{"type":"boolean"},"project":{"type":"string"},"repo":{"type":"string"}},"required":["api","project","repo"],"type":"object"},"continueOnRepoNotFoundError":{"type":"boolean"},"filters":{"items":{"properties":{"branchMatch":{"type":"string"},"targetBranchMatch":{"type":"string"},"titleMatch":{"type":"string"}},"type":"object"},"type":"array"},"gitea":{"properties":{"api":{"type":"string"},"insecure":{"type":"boolean"},"labels":{"items":{"type":"string"},"type":"array"},"owner":{"type":"string"},"repo":{"type":"string"},"tokenRef":{"properties":{"key":{"type":"string"},"secretName":{"type":"string"}},"required":["key","secretName"],"type":"object"}},"required":["api","owner","repo"],"type":"object"},"github":{"properties":{"api":{"type":"string"},"appSecretName":{"type":"string"},"labels":{"items":{"type":"string"},"type":"array"},"owner":{"type":"string"},"repo":{"type":"string"},"tokenRef":{"properties":{"key":{"type":"string"},"secretName":{"type":"string"}},"required":["key","secretName"],"type":"object"}},"required":["owner","repo"],"type":"object"},"gitlab":{"properties":{"api":{"type":"string"},"caRef":{"properties":{"configMapName":{"type":"string"},"key":{"type":"string"}},"required":["configMapName","key"],"type":"object"},"insecure":{"type":"boolean"},"labels":{"items":{"type":"string"},"type":"array"},"project":{"type":"string"},"pullRequestState":{"type":"string"},"tokenRef":{"properties":{"key":{"type":"string"},"secretName":{"type":"string"}},"required":["key","secretName"],"type":"object"}},"required":["project"],"type":"object"},"requeueAfterSeconds":{"format":"int64","type":"integer"},"template":{"type":"object","x-kubernetes-preserve-unknown-fields":true},"values":{"additionalProperties":{"type":"string"},"type":"object"}},"type":"object"},"scmProvider":{"properties":{"awsCodeCommit":{"properties":{"allBranches":{"type":"boolean"},"region":{"type":"string"},"role":{"type":"string"},"tagFilters":{"items":{"properties":{"key":{"type":"string"},"value":{"type":"string"}},"required":["key"],"type":"object"},"type":"array"}},"type":"object"},"azureDevOps":{"properties":{"accessTokenRef":{"properties":{"key":{"type":"string"},"secretName":{"type":"string"}},"required":["key","secretName"],"type":"object"},"allBranches":{"type":"boolean"},"api":{"type":"string"},"organization":{"type":"string"},"teamProject":{"type":"string"}},"required":["accessTokenRef","organization","teamProject"],"type":"object"},"bitbucket":{"properties":{"allBranches":{"type":"boolean"},"appPasswordRef":{"properties":{"key":{"type":"string"},"secretName":{"type":"string"}},"required":["key","secretName"],"type":"object"},"owner":{"type":"string"},"user":{"type":"string"}},"required":["appPasswordRef","owner","user"],"type":"object"},"bitbucketServer":{"properties":{"allBranches":{"type":"boolean"},"api":{"type":"string"},"basicAuth":{"properties":{"passwordRef":{"properties":{"key":{"type":"string"},"secretName":{"type":"string"}},"required":["key","secretName"],"type":"object"},"username":{"type":"string"}},"required":["passwordRef","username"],"type":"object"},"bearerToken":{"properties":{"tokenRef":{"properties":{"key":{"type":"string"},"secretName":{"type":"string"}},"required":["key","secretName"],"type":"object"}},"required":["tokenRef"],"type":"object"},"caRef":{"properties":{"configMapName":{"type":"string"},"key":{"type":"string"}},"required":["configMapName","key"],"type":"object"},"insecure":{"type":"boolean"},"project":{"type":"string"}},"required":["api","project"],"type":"object"},"cloneProtocol":{"type":"string"},"filters":{"items":{"properties":{"branchMatch":{"type":"string"},"labelMatch":{"type":"string"},"pathsDoNotExist":{"items":{"type":"string"},"type":"array"},"pathsExist":{"items":{"type":"string"},"type":"array"},"repositoryMatch":{"type":"string"}},"type":"object"},"type":"array"},"gitea":{"properties":{"allBranches":{"type":"boolean"},"api":{"type":"string"},"insecure":{"type":"boolean"},"owner":{"type":"string"},"tokenRef":{"properties":{"key":{"type":"string"},"secretName":{"type":"string"}},"required":["key","secretName"],"type":"object"}},"required":["api","owner"],"type":"object"},"github":{"properties":{"allBranches":{"type":"boolean"},"api":{"type":"string"},"appSecretName":{"type":"string"},"organization":{"type":"string"},"tokenRef":{"properties":{"key":{"type":"string"},"secretName":{"type":"string"}},"required":["key","secretName"],"type":"object"}},"required":["organization"],"type":"object"},"gitlab":{"properties":{"allBranches":{"type":"boolean"},"api":{"type":"string"},"caRef":{"properties":{"configMapName":{"type":"string"},"key":{"type":"string"}},"required":["configMapName","key"],"type":"object"},"group":{"type":"string"},"includeSharedProjects":{"type":"boolean"},"includeSubgroups":{"type":"boolean"},"insecure":{"type":"boolean"},"tokenRef":{"properties":{"key":{"type":"string"},"secretName":{"type":"string"}},"required":["key","secretName"],"type":"object"},"topic":{"type":"string"}},"required":["group"],"type":"object"},"requeueAfterSeconds":{"format":"int64","type":"integer"},"template":{"type":"object","x-kubernetes-preserve-unknown-fields":true},"values":{"additionalProperties":{"type":"string"},"type":"object"}},"type":"object"},"selector":{"properties":{"matchExpressions":{"items":{"properties":{"key":{"type":"string"},"operator":{"type":"string"},"values":{"items":{"type":"string"},"type":"array"}},"required":["key","operator"],"type":"object"},"type":"array"},"matchLabels":{"additionalProperties":{"type":"string"},"type":"object"}},"type":"object"}},"type":"object"},"type":"array"},"template":{"type":"object","x-kubernetes-preserve-unknown-fields":true}},"required":["generators"],"type":"object"},"merge":{"properties":{"generators":{"items":{"properties":{"clusterDecisionResource":{"properties":{"configMapRef":{"type":"string"},"labelSelector":{"properties":{"matchExpressions":{"items":{"properties":{"key":{"type":"string"},"operator":{"type":"string"},"values":{"items":{"type":"string"},"type":"array"}},"required":["key","operator"],"type":"object"},"type":"array"},"matchLabels":{"additionalProperties":{"type":"string"},"type":"object"}},"type":"object"},"name":{"type":"string"},"requeueAfterSeconds":{"format":"int64","type":"integer"},"template":{"type":"object","x-kubernetes-preserve-unknown-fields":true},"values":{"additionalProperties":{"type":"string"},"type":"object"}},"required":["configMapRef"],"type":"object"},"clusters":{"properties":{"flatList":{"type":"boolean"},"selector":{"properties":{"matchExpressions":{"items":{"properties":{"key":{"type":"string"},"operator":{"type":"string"},"values":{"items":{"type":"string"},"type":"array"}},"required":["key","operator"],"type":"object"},"type":"array"},"matchLabels":{"additionalProperties":{"type":"string"},"type":"object"}},"type":"object"},"template":{"type":"object","x-kubernetes-preserve-unknown-fields":true},"values":{"additionalProperties":{"type":"string"},"type":"object"}},"type":"object"},"git":{"properties":{"directories":{"items":{"properties":{"exclude":{"type":"boolean"},"path":{"type":"string"}},"required":["path"],"type":"object"},"type":"array"},"files":{"items":{"properties":{"exclude":{"type":"boolean"},"path":{"type":"string"}},"required":["path"],"type":"object"},"type":"array"},"pathParamPrefix":{"type":"string"},"repoURL":{"type":"string"},"requeueAfterSeconds":{"format":"int64","type":"integer"},"revision":{"type":"string"},"template":{"type":"object","x-kubernetes-preserve-unknown-fields":true},"values":{"additionalProperties":{"type":"string"},"type":"object"}},"required":["repoURL","revision"],"type":"object"},"list":{"properties":{"elements":{"items":{"x-kubernetes-preserve-unknown-fields":true},"type":"array"},"elementsYaml":{"type":"string"},"template":{"type":"object","x-kubernetes-preserve-unknown-fields":true}},"type":"object"},"matrix":{"x-kubernetes-preserve-unknown-fields":true},"merge":{"x-kubernetes-preserve-unknown-fields":true},"plugin":{"properties":{"configMapRef":{"properties":{"name":{"type":"string"}},"required":["name"],"type":"object"},"input":{"properties":{"parameters":{"additionalProperties":{"x-kubernetes-preserve-unknown-fields":true},"type":"object"}},"type":"object"},"requeueAfterSeconds":{"format":"int64","type":"integer"},"template":{"type":"object","x-kubernetes-preserve-unknown-fields":true},"values":{"additionalProperties":{"type":"string"},"type":"object"}},"required":["configMapRef"],"type":"object"},"pullRequest":{"properties":{"azuredevops":{"properties":{"api":{"type":"string"},"labels":{"items":{"type":"string"},"type":"array"},"organization":{"type":"string"},"project":{"type":"string"},"repo":{"type":"string"},"tokenRef":{"properties":{"key":{"type":"string"},"secretName":{"type":"string"}},"required":["key","secretName"],"type":"object"}},"required":["organization","project","repo"],"type":"object"},"bitbucket":{"properties":{"api":{"type":"string"},"basicAuth":{"properties":{"passwordRef":{"properties":{"key":{"type":"string"},"secretName":{"type":"string"}},"required":["key","secretName"],"type":"object"},"username":{"type":"string"}},"required":["passwordRef","username"],"type":"object"},"bearerToken":{"properties":{"tokenRef":{"properties":{"key":{"type":"string"},"secretName":{"type":"string"}},"required":["key","secretName"],"type":"object"}},"required":["tokenRef"],"type":"object"},"owner":{"type":"string"},"repo":{"type":"string"}},"required":["owner","repo"],"type":"object"},"bitbucketServer":{"properties":{"api":{"type":"string"},"basicAuth":{"properties":{"passwordRef":{"properties":{"key":{"type":"string"},"secretName":{"type":"string"}},"required":["key","secretName"],"type":"object"},"username":{"type":"string"}},"required":["passwordRef","username"],"type":"object"},"bearerToken":{"properties":{"tokenRef":{"properties":{"key":{"type":"string"},"secretName":{"type":"string"}},"required":["key","secretName"],"type":"object"}},"required":["tokenRef"],"type":"object"},"caRef":{"properties":{"configMapName":{"type":"string"},"key":{"type":"string"}},"required":["configMapName","key"],"type":"object"},"insecure":{"type":"boolean"},"project":{"type":"string"},"repo":{"type":"string"}},"required":["api","project","repo"],"type":"object"},"continueOnRepoNotFoundError":{"type":"boolean"},"filters":{"items":{"properties":{"branchMatch":{"type":"string"},"targetBranchMatch":{"type":"string"},"titleMatch":{"type":"string"}},"type":"object"},"type":"array"},"gitea":{"properties":{"api":{"type":"string"},"insecure":{"type":"boolean"},"labels":{"items":{"type":"string"},"type":"array"},"owner":{"type":"string"},"repo":{"type":"string"},"tokenRef":{"properties":{"key":{"type":"string"},"secretName":{"type":"string"}},"required":["key","secretName"],"type":"object"}},"required":["api","owner","repo"],"type":"object"},"github":{"properties":{"api":{"type":"string"},"appSecretName":{"type":"string"},"labels":{"items":{"type":"string"},"type":"array"},"owner":{"type":"string"},"repo":{"type":"string"},"tokenRef":{"properties":{"key":{"type":"string"},"secretName":{"type":"string"}},"required":["key","secretName"],"type":"object"}},"required":["owner","repo"],"type":"object"},"gitlab":{"properties":{"api":{"type":"string"},"caRef":{"properties":{"configMapName":{"type":"string"},"key":{"type":"string"}},"required":["configMapName","key"],"type":"object"},"insecure":{"type":"boolean"},"labels":{"items":{"type":"string"},"type":"array"},"project":{"type":"string"},"pullRequestState":{"type":"string"},"tokenRef":{"properties":{"key":{"type":"string"},"secretName":{"type":"string"}},"required":["key","secretName"],"type":"object"}},"required":["project"],"type":"object"},"requeueAfterSeconds":{"format":"int64","type":"integer"},"template":{"type":"object","x-kubernetes-preserve-unknown-fields":true},"values":{"additionalProperties":{"type":"string"},"type":"object"}},"type":"object"},"scmProvider":{"properties":{"awsCodeCommit":{"properties":{"allBranches":{"type":"boolean"},"region":{"type":"string"},"role":{"type":"string"},"tagFilters":{"items":{"properties":{"key":{"type":"string"},"value":{"type":"string"}},"required":["key"],"type":"object"},"type":"array"}},"type":"object"},"azureDevOps":{"properties":{"accessTokenRef":{"properties":{"key":{"type":"string"},"secretName":{"type":"string"}},"required":["key","secretName"],"type":"object"},"allBranches":{"type":"boolean"},"api":{"type":"string"},"organization":{"type":"string"},"teamProject":{"type":"string"}},"required":["accessTokenRef","organization","teamProject"],"type":"object"},"bitbucket":{"properties":{"allBranches":{"type":"boolean"},"appPasswordRef":{"properties":{"key":{"type":"string"},"secretName":{"type":"string"}},"required":["key","secretName"],"type":"object"},"owner":{"type":"string"},"user":{"type":"string"}},"required":["appPasswordRef","owner","user"],"type":"object"},"bitbucketServer":{"properties":{"allBranches":{"type":"boolean"},"api":{"type":"string"},"basicAuth":{"properties":{"passwordRef":{"properties":{"key":{"type":"string"},"secretName":{"type":"string"}},"required":["key","secretName"],"type":"object"},"username":{"type":"string"}},"required":["passwordRef","username"],"type":"object"},"bearerToken":{"properties":{"tokenRef":{"properties":{"key":{"type":"string"},"secretName":{"type":"string"}},"required":["key","secretName"],"type":"object"}},"required":["tokenRef"],"type":"object"},"caRef":{"properties":{"configMapName":{"type":"string"},"key":{"type":"string"}},"required":["configMapName","key"],"type":"object"},"insecure":{"type":"boolean"},"project":{"type":"string"}},"required":["api","project"],"type":"object"},"cloneProtocol":{"type":"string"},"filters":{"items":{"properties":{"branchMatch":{"type":"string"},"labelMatch":{"type":"string"},"pathsDoNotExist":{"items":{"type":"string"},"type":"array"},"pathsExist":{"items":{"type":"string"},"type":"array"},"repositoryMatch":{"type":"string"}},"type":"object"},"type":"array"},"gitea":{"properties":{"allBranches":{"type":"boolean"},"api":{"type":"string"},"insecure":{"type":"boolean"},"owner":{"type":"string"},"tokenRef":{"properties":{"key":{"type":"string"},"secretName":{"type":"string"}},"required":["key","secretName"],"type":"object"}},"required":["api","owner"],"type":"object"},"github":{"properties":{"allBranches":{"type":"boolean"},"api":{"type":"string"},"appSecretName":{"type":"string"},"organization":{"type":"string"},"tokenRef":{"properties":{"key":{"type":"string"},"secretName":{"type":"string"}},"required":["key","secretName"],"type":"object"}},"required":["organization"],"type":"object"},"gitlab":{"properties":{"allBranches":{"type":"boolean"},"api":{"type":"string"},"caRef":{"properties":{"configMapName":{"type":"string"},"key":{"type":"string"}},"required":["configMapName","key"],"type":"object"},"group":{"type":"string"},"includeSharedProjects":{"type":"boolean"},"includeSubgroups":{"type":"boolean"},"insecure":{"type":"boolean"},"tokenRef":{"properties":{"key":{"type":"string"},"secretName":{"type":"string"}},"required":["key","secretName"],"type":"object"},"topic":{"type":"string"}},"required":["group"],"type":"object"},"requeueAfterSeconds":{"format":"int64","type":"integer"},"template":{"type":"object","x-kubernetes-preserve-unknown-fields":true},"values":{"additionalProperties":{"type":"string"},"type":"object"}},"type":"object"},"selector":{"properties":{"matchExpressions":{"items":{"properties":{"key":{"type":"string"},"operator":{"type":"string"},"values":{"items":{"type":"string"},"type":"array"}},"required":["key","operator"],"type":"object"},"type":"array"},"matchLabels":{"additionalProperties":{"type":"string"},"type":"object"}},"type":"object"}},"type":"object"},"type":"array"},"mergeKeys":{"items":{"type":"string"},"type":"array"},"template":{"type":"object","x-kubernetes-preserve-unknown-fields":true}},"required":["generators","mergeKeys"],"type":"object"},"plugin":{"properties":{"configMapRef":{"properties":{"name":{"type":"string"}},"required":["name"],"type":"object"},"input":{"properties":{"parameters":{"additionalProperties":{"x-kubernetes-preserve-unknown-fields":true},"type":"object"}},"type":"object"},"requeueAfterSeconds":{"format":"int64","type":"integer"},"template":{"type":"object","x-kubernetes-preserve-unknown-fields":true},"values":{"additionalProperties":{"type":"string"},"type":"object"}},"required":["configMapRef"],"type":"object"},"pullRequest":{"properties":{"azuredevops":{"properties":{"api":{"type":"string"},"labels":{"items":{"type":"string"},"type":"array"},"organization":{"type":"string"},"project":{"type":"string"},"repo":{"type":"string"},"tokenRef":{"properties":{"key":{"type":"string"},"secretName":{"type":"string"}},"required":["key","secretName"],"type":"object"}},"required":["organization","project","repo"],"type":"object"},"bitbucket":{"properties":{"api":{"type":"string"},"basicAuth":{"properties":{"passwordRef":{"properties":{"key":{"type":"string"},"secretName":{"type":"string"}},"required":["key","secretName"],"type":"object"},"username":{"type":"string"}},"required":["passwordRef","username"],"type":"object"},"bearerToken":{"properties":{"tokenRef":{"properties":{"key":{"type":"string"},"secretName":{"type":"string"}},"required":["key","secretName"],"type":"object"}},"required":["tokenRef"],"type":"object"},"owner":{"type":"string"},"repo":{"type":"string"}},"required":["owner","repo"],"type":"object"},"bitbucketServer":{"properties":{"api":{"type":"string"},"basicAuth":{"properties":{"passwordRef":{"properties":{"key":{"type":"string"},"secretName":{"type":"string"}},"required":["key","secretName"],"type":"object"},"username":{"type":"string"}},"required":["passwordRef","username"],"type":"object"},"bearerToken":{"properties":{"tokenRef":{"properties":{"key":{"type":"string"},"secretName":{"type":"string"}},"required":["key","secretName"],"type":"object"}},"required":["tokenRef"],"type":"object"},"caRef":{"properties":{"configMapName":{"type":"string"},"key":{"type":"string"}},"required":["configMapName","key"],"type":"object"},"insecure":{"type":"boolean"},"project":{"type":"string"},"repo":{"type":"string"}},"required":["api","project","repo"],"type":"object"},"continueOnRepoNotFoundError":{"type":"boolean"},"filters":{"items":{"properties":{"branchMatch":{"type":"string"},"targetBranchMatch":{"type":"string"},"titleMatch":{"type":"string"}},"type":"object"},"type":"array"},"gitea":{"properties":{"api":{"type":"string"},"insecure":{"type":"boolean"},"labels":{"items":{"type":"string"},"type":"array"},"owner":{"type":"string"},"repo":{"type":"string"},"tokenRef":{"properties":{"key":{"type":"string"},"secretName":{"type":"string"}},"required":["key","secretName"],"type":"object"}},"required":["api","owner","repo"],"type":"object"},"github":{"properties":{"api":{"type":"string"},"appSecretName":{"type":"string"},"labels":{"items":{"type":"string"},"type":"array"},"owner":{"type":"string"},"repo":{"type":"string"},"tokenRef":{"properties":{"key":{"type":"string"},"secretName":{"type":"string"}},"required":["key","secretName"],"type":"object"}},"required":["owner","repo"],"type":"object"},"gitlab":{"properties":{"api":{"type":"string"},"caRef":{"properties":{"configMapName":{"type":"string"},"key":{"type":"string"}},"required":["configMapName","key"],"type":"object"},"insecure":{"type":"boolean"},"labels":{"items":{"type":"string"},"type":"array"},"project":{"type":"string"},"pullRequestState":{"type":"string"},"tokenRef":{"properties":{"key":{"type":"string"},"secretName":{"type":"string"}},"required":["key","secretName"],"type":"object"}},"required":["project"],"type":"object"},"requeueAfterSeconds":{"format":"int64","type":"integer"},"template":{"type":"object","x-kubernetes-preserve-unknown-fields":true},"values":{"additionalProperties":{"type":"string"},"type":"object"}},"type":"object"},"scmProvider":{"properties":{"awsCodeCommit":{"properties":{"allBranches":{"type":"boolean"},"region":{"type":"string"},"role":{"type":"string"},"tagFilters":{"items":{"properties":{"key":{"type":"string"},"value":{"type":"string"}},"required":["key"],"type":"object"},"type":"array"}},"type":"object"},"azureDevOps":{"properties":{"accessTokenRef":{"properties":{"key":{"type":"string"},"secretName":{"type":"string"}},"required":["key","secretName"],"type":"object"},"allBranches":{"type":"boolean"},"api":{"type":"string"},"organization":{"type":"string"},"teamProject":{"type":"string"}},"required":["accessTokenRef","organization","teamProject"],"type":"object"},"bitbucket":{"properties":{"allBranches":{"type":"boolean"},"appPasswordRef":{"properties":{"key":{"type":"string"},"secretName":{"type":"string"}},"required":["key","secretName"],"type":"object"},"owner":{"type":"string"},"user":{"type":"string"}},"required":["appPasswordRef","owner","user"],"type":"object"},"bitbucketServer":{"properties":{"allBranches":{"type":"boolean"},"api":{"type":"string"},"basicAuth":{"properties":{"passwordRef":{"properties":{"key":{"type":"string"},"secretName":{"type":"string"}},"required":["key","secretName"],"type":"object"},"username":{"type":"string"}},"required":["passwordRef","username"],"type":"object"},"bearerToken":{"properties":{"tokenRef":{"properties":{"key":{"type":"string"},"secretName":{"type":"string"}},"required":["key","secretName"],"type":"object"}},"required":["tokenRef"],"type":"object"},"caRef":{"properties":{"configMapName":{"type":"string"},"key":{"type":"string"}},"required":["configMapName","key"],"type":"object"},"insecure":{"type":"boolean"},"project":{"type":"string"}},"required":["api","project"],"type":"object"},"cloneProtocol":{"type":"string"},"filters":{"items":{"properties":{"branchMatch":{"type":"string"},"labelMatch":{"type":"string"},"pathsDoNotExist":{"items":{"type":"string"},"type":"array"},"pathsExist":{"items":{"type":"string"},"type":"array"},"repositoryMatch":{"type":"string"}},"type":"object"},"type":"array"},"gitea":{"properties":{"allBranches":{"type":"boolean"},"api":{"type":"string"},"insecure":{"type":"boolean"},"owner":{"type":"string"},"tokenRef":{"properties":{"key":{"type":"string"},"secretName":{"type":"string"}},"required":["key","secretName"],"type":"object"}},"required":["api","owner"],"type":"object"},"github":{"properties":{"allBranches":{"type":"boolean"},"api":{"type":"string"},"appSecretName":{"type":"string"},"organization":{"type":"string"},"tokenRef":{"properties":{"key":{"type":"string"},"secretName":{"type":"string"}},"required":["key","secretName"],"type":"object"}},"required":["organization"],"type":"object"},"gitlab":{"properties":{"allBranches":{"type":"boolean"},"api":{"type":"string"},"caRef":{"properties":{"configMapName":{"type":"string"},"key":{"type":"string"}},"required":["configMapName","key"],"type":"object"},"group":{"type":"string"},"includeSharedProjects":{"type":"boolean"},"includeSubgroups":{"type":"boolean"},"insecure":{"type":"boolean"},"tokenRef":{"properties":{"key":{"type":"string"},"secretName":{"type":"string"}},"required":["key","secretName"],"type":"object"},"topic":{"type":"string"}},"required":["group"],"type":"object"},"requeueAfterSeconds":{"format":"int64","type":"integer"},"template":{"type":"object","x-kubernetes-preserve-unknown-fields":true},"values":{"additionalProperties":{"type":"string"},"type":"object"}},"type":"object"},"selector":{"properties":{"matchExpressions":{"items":{"properties":{"key":{"type":"string"},"operator":{"type":"string"},"values":{"items":{"type":"string"},"type":"array"}},"required":["key","operator"],"type":"object"},"type":"array"},"matchLabels":{"additionalProperties":{"type":"string"},"type":"object"}},"type":"object"}},"type":"object"},"type":"array"},"goTemplate":{"type":"boolean"},"goTemplateOptions":{"items":{"type":"string"},"type":"array"},"ignoreApplicationDifferences":{"items":{"properties":{"jqPathExpressions":{"items":{"type":"string"},"type":"array"},"jsonPointers":{"items":{"type":"string"},"type":"array"},"name":{"type":"string"}},"type":"object"},"type":"array"},"preservedFields":{"properties":{"annotations":{"items":{"type":"string"},"type":"array"},"labels":{"items":{"type":"string"},"type":"array"}},"type":"object"},"strategy":{"properties":{"deletionOrder":{"type":"string"},"rollingSync":{"properties":{"steps":{"items":{"properties":{"matchExpressions":{"items":{"properties":{"key":{"type":"string"},"operator":{"type":"string"},"values":{"items":{"type":"string"},"type":"array"}},"type":"object"},"type":"array"},"maxUpdate":{"anyOf":[{"type":"integer"},{"type":"string"}],"x-kubernetes-int-or-string":true}},"type":"object"},"type":"array"}},"type":"object"},"type":{"type":"string"}},"type":"object"},"syncPolicy":{"properties":{"applicationsSync":{"type":"string"},"preserveResourcesOnDeletion":{"type":"boolean"}},"type":"object"},"template":{"properties":{"metadata":{"properties":{"annotations":{"additionalProperties":{"type":"string"},"type":"object"},"finalizers":{"items":{"type":"string"},"type":"array"},"labels":{"additionalProperties":{"type":"string"},"type":"object"},"name":{"type":"string"},"namespace":{"type":"string"}},"type":"object"},"spec":{"properties":{"destination":{"properties":{"name":{"type":"string"},"namespace":{"type":"string"},"server":{"type":"string"}},"type":"object"},"ignoreDifferences":{"items":{"properties":{"group":{"type":"string"},"jqPathExpressions":{"items":{"type":"string"},"type":"array"},"jsonPointers":{"items":{"type":"string"},"type":"array"},"kind":{"type":"string"},"managedFieldsManagers":{"items":{"type":"string"},"type":"array"},"name":{"type":"string"},"namespace":{"type":"string"}},"required":["kind"],"type":"object"},"type":"array"},"info":{"items":{"properties":{"name":{"type":"string"},"value":{"type":"string"}},"required":["name","value"],"type":"object"},"type":"array"},"project":{"type":"string"},"revisionHistoryLimit":{"format":"int64","type":"integer"},"source":{"properties":{"chart":{"type":"string"},"directory":{"properties":{"exclude":{"type":"string"},"include":{"type":"string"},"jsonnet":{"properties":{"extVars":{"items":{"properties":{"code":{"type":"boolean"},"name":{"type":"string"},"value":{"type":"string"}},"required":["name","value"],"type":"object"},"type":"array"},"libs":{"items":{"type":"string"},"type":"array"},"tlas":{"items":{"properties":{"code":{"type":"boolean"},"name":{"type":"string"},"value":{"type":"string"}},"required":["name","value"],"type":"object"},"type":"array"}},"type":"object"},"recurse":{"type":"boolean"}},"type":"object"},"helm":{"properties":{"apiVersions":{"items":{"type":"string"},"type":"array"},"fileParameters":{"items":{"properties":{"name":{"type":"string"},"path":{"type":"string"}},"type":"object"},"type":"array"},"ignoreMissingValueFiles":{"type":"boolean"},"kubeVersion":{"type":"string"},"namespace":{"type":"string"},"parameters":{"items":{"properties":{"forceString":{"type":"boolean"},"name":{"type":"string"},"value":{"type":"string"}},"type":"object"},"type":"array"},"passCredentials":{"type":"boolean"},"releaseName":{"type":"string"},"skipCrds":{"type":"boolean"},"skipSchemaValidation":{"type":"boolean"},"skipTests":{"type":"boolean"},"valueFiles":{"items":{"type":"string"},"type":"array"},"values":{"type":"string"},"valuesObject":{"type":"object","x-kubernetes-preserve-unknown-fields":true},"version":{"type":"string"}},"type":"object"},"kustomize":{"properties":{"apiVersions":{"items":{"type":"string"},"type":"array"},"commonAnnotations":{"additionalProperties":{"type":"string"},"type":"object"},"commonAnnotationsEnvsubst":{"type":"boolean"},"commonLabels":{"additionalProperties":{"type":"string"},"type":"object"},"components":{"items":{"type":"string"},"type":"array"},"forceCommonAnnotations":{"type":"boolean"},"forceCommonLabels":{"type":"boolean"},"ignoreMissingComponents":{"type":"boolean"},"images":{"items":{"type":"string"},"type":"array"},"kubeVersion":{"type":"string"},"labelIncludeTemplates":{"type":"boolean"},"labelWithoutSelector":{"type":"boolean"},"namePrefix":{"type":"string"},"nameSuffix":{"type":"string"},"namespace":{"type":"string"},"patches":{"items":{"properties":{"options":{"additionalProperties":{"type":"boolean"},"type":"object"},"patch":{"type":"string"},"path":{"type":"string"},"target":{"properties":{"annotationSelector":{"type":"string"},"group":{"type":"string"},"kind":{"type":"string"},"labelSelector":{"type":"string"},"name":{"type":"string"},"namespace":{"type":"string"},"version":{"type":"string"}},"type":"object"}},"type":"object"},"type":"array"},"replicas":{"items":{"properties":{"count":{"anyOf":[{"type":"integer"},{"type":"string"}],"x-kubernetes-int-or-string":true},"name":{"type":"string"}},"required":["count","name"],"type":"object"},"type":"array"},"version":{"type":"string"}},"type":"object"},"name":{"type":"string"},"path":{"type":"string"},"plugin":{"properties":{"env":{"items":{"properties":{"name":{"type":"string"},"value":{"type":"string"}},"required":["name","value"],"type":"object"},"type":"array"},"name":{"type":"string"},"parameters":{"items":{"properties":{"array":{"items":{"type":"string"},"type":"array"},"map":{"additionalProperties":{"type":"string"},"type":"object"},"name":{"type":"string"},"string":{"type":"string"}},"type":"object"},"type":"array"}},"type":"object"},"ref":{"type":"string"},"repoURL":{"type":"string"},"targetRevision":{"type":"string"}},"required":["repoURL"],"type":"object"},"sourceHydrator":{"properties":{"drySource":{"properties":{"directory":{"properties":{"exclude":{"type":"string"},"include":{"type":"string"},"jsonnet":{"properties":{"extVars":{"items":{"properties":{"code":{"type":"boolean"},"name":{"type":"string"},"value":{"type":"string"}},"required":["name","value"],"type":"object"},"type":"array"},"libs":{"items":{"type":"string"},"type":"array"},"tlas":{"items":{"properties":{"code":{"type":"boolean"},"name":{"type":"string"},"value":{"type":"string"}},"required":["name","value"],"type":"object"},"type":"array"}},"type":"object"},"recurse":{"type":"boolean"}},"type":"object"},"helm":{"properties":{"apiVersions":{"items":{"type":"string"},"type":"array"},"fileParameters":{"items":{"properties":{"name":{"type":"string"},"path":{"type":"string"}},"type":"object"},"type":"array"},"ignoreMissingValueFiles":{"type":"boolean"},"kubeVersion":{"type":"string"},"namespace":{"type":"string"},"parameters":{"items":{"properties":{"forceString":{"type":"boolean"},"name":{"type":"string"},"value":{"type":"string"}},"type":"object"},"type":"array"},"passCredentials":{"type":"boolean"},"releaseName":{"type":"string"},"skipCrds":{"type":"boolean"},"skipSchemaValidation":{"type":"boolean"},"skipTests":{"type":"boolean"},"valueFiles":{"items":{"type":"string"},"type":"array"},"values":{"type":"string"},"valuesObject":{"type":"object","x-kubernetes-preserve-unknown-fields":true},"version":{"type":"string"}},"type":"object"},"kustomize":{"properties":{"apiVersions":{"items":{"type":"string"},"type":"array"},"commonAnnotations":{"additionalProperties":{"type":"string"},"type":"object"},"commonAnnotationsEnvsubst":{"type":"boolean"},"commonLabels":{"additionalProperties":{"type":"string"},"type":"object"},"components":{"items":{"type":"string"},"type":"array"},"forceCommonAnnotations":{"type":"boolean"},"forceCommonLabels":{"type":"boolean"},"ignoreMissingComponents":{"type":"boolean"},"images":{"items":{"type":"string"},"type":"array"},"kubeVersion":{"type":"string"},"labelIncludeTemplates":{"type":"boolean"},"labelWithoutSelector":{"type":"boolean"},"namePrefix":{"type":"string"},"nameSuffix":{"type":"string"},"namespace":{"type":"string"},"patches":{"items":{"properties":{"options":{"additionalProperties":{"type":"boolean"},"type":"object"},"patch":{"type":"string"},"path":{"type":"string"},"target":{"properties":{"annotationSelector":{"type":"string"},"group":{"type":"string"},"kind":{"type":"string"},"labelSelector":{"type":"string"},"name":{"type":"string"},"namespace":{"type":"string"},"version":{"type":"string"}},"type":"object"}},"type":"object"},"type":"array"},"replicas":{"items":{"properties":{"count":{"anyOf":[{"type":"integer"},{"type":"string"}],"x-kubernetes-int-or-string":true},"name":{"type":"string"}},"required":["count","name"],"type":"object"},"type":"array"},"version":{"type":"string"}},"type":"object"},"path":{"type":"string"},"plugin":{"properties":{"env":{"items":{"properties":{"name":{"type":"string"},"value":{"type":"string"}},"required":["name","value"],"type":"object"},"type":"array"},"name":{"type":"string"},"parameters":{"items":{"properties":{"array":{"items":{"type":"string"},"type":"array"},"map":{"additionalProperties":{"type":"string"},"type":"object"},"name":{"type":"string"},"string":{"type":"string"}},"type":"object"},"type":"array"}},"type":"object"},"repoURL":{"type":"string"},"targetRevision":{"type":"string"}},"required":["path","repoURL","targetRevision"],"type":"object"},"hydrateTo":{"properties":{"targetBranch":{"type":"string"}},"required":["targetBranch"],"type":"object"},"syncSource":{"properties":{"path":{"type":"string"},"targetBranch":{"type":"string"}},"required":["path","targetBranch"],"type":"object"}},"required":["drySource","syncSource"],"type":"object"},"sources":{"items":{"properties":{"chart":{"type":"string"},"directory":{"properties":{"exclude":{"type":"string"},"include":{"type":"string"},"jsonnet":{"properties":{"extVars":{"items":{"properties":{"code":{"type":"boolean"},"name":{"type":"string"},"value":{"type":"string"}},"required":["name","value"],"type":"object"},"type":"array"},"libs":{"items":{"type":"string"},"type":"array"},"tlas":{"items":{"properties":{"code":{"type":"boolean"},"name":{"type":"string"},"value":{"type":"string"}},"required":["name","value"],"type":"object"},"type":"array"}},"type":"object"},"recurse":{"type":"boolean"}},"type":"object"},"helm":{"properties":{"apiVersions":{"items":{"type":"string"},"type":"array"},"fileParameters":{"items":{"properties":{"name":{"type":"string"},"path":{"type":"string"}},"type":"object"},"type":"array"},"ignoreMissingValueFiles":{"type":"boolean"},"kubeVersion":{"type":"string"},"namespace":{"type":"string"},"parameters":{"items":{"properties":{"forceString":{"type":"boolean"},"name":{"type":"string"},"value":{"type":"string"}},"type":"object"},"type":"array"},"passCredentials":{"type":"boolean"},"releaseName":{"type":"string"},"skipCrds":{"type":"boolean"},"skipSchemaValidation":{"type":"boolean"},"skipTests":{"type":"boolean"},"valueFiles":{"items":{"type":"string"},"type":"array"},"values":{"type":"string"},"valuesObject":{"type":"object","x-kubernetes-preserve-unknown-fields":true},"version":{"type":"string"}},"type":"object"},"kustomize":{"properties":{"apiVersions":{"items":{"type":"string"},"type":"array"},"commonAnnotations":{"additionalProperties":{"type":"string"},"type":"object"},"commonAnnotationsEnvsubst":{"type":"boolean"},"commonLabels":{"additionalProperties":{"type":"string"},"type":"object"},"components":{"items":{"type":"string"},"type":"array"},"forceCommonAnnotations":{"type":"boolean"},"forceCommonLabels":{"type":"boolean"},"ignoreMissingComponents":{"type":"boolean"},"images":{"items":{"type":"string"},"type":"array"},"kubeVersion":{"type":"string"},"labelIncludeTemplates":{"type":"boolean"},"labelWithoutSelector":{"type":"boolean"},"namePrefix":{"type":"string"},"nameSuffix":{"type":"string"},"namespace":{"type":"string"},"patches":{"items":{"properties":{"options":{"additionalProperties":{"type":"boolean"},"type":"object"},"patch":{"type":"string"},"path":{"type":"string"},"target":{"properties":{"annotationSelector":{"type":"string"},"group":{"type":"string"},"kind":{"type":"string"},"labelSelector":{"type":"string"},"name":{"type":"string"},"namespace":{"type":"string"},"version":{"type":"string"}},"type":"object"}},"type":"object"},"type":"array"},"replicas":{"items":{"properties":{"count":{"anyOf":[{"type":"integer"},{"type":"string"}],"x-kubernetes-int-or-string":true},"name":{"type":"string"}},"required":["count","name"],"type":"object"},"type":"array"},"version":{"type":"string"}},"type":"object"},"name":{"type":"string"},"path":{"type":"string"},"plugin":{"properties":{"env":{"items":{"properties":{"name":{"type":"string"},"value":{"type":"string"}},"required":["name","value"],"type":"object"},"type":"array"},"name":{"type":"string"},"parameters":{"items":{"properties":{"array":{"items":{"type":"string"},"type":"array"},"map":{"additionalProperties":{"type":"string"},"type":"object"},"name":{"type":"string"},"string":{"type":"string"}},"type":"object"},"type":"array"}},"type":"object"},"ref":{"type":"string"},"repoURL":{"type":"string"},"targetRevision":{"type":"string"}},"required":["repoURL"],"type":"object"},"type":"array"},"syncPolicy":{"properties":{"automated":{"properties":{"allowEmpty":{"type":"boolean"},"enabled":{"type":"boolean"},"prune":{"type":"boolean"},"selfHeal":{"type":"boolean"}},"type":"object"},"managedNamespaceMetadata":{"properties":{"annotations":{"additionalProperties":{"type":"string"},"type":"object"},"labels":{"additionalProperties":{"type":"string"},"type":"object"}},"type":"object"},"retry":{"properties":{"backoff":{"properties":{"duration":{"type":"string"},"factor":{"format":"int64","type":"integer"},"maxDuration":{"type":"string"}},"type":"object"},"limit":{"format":"int64","type":"integer"},"refresh":{"type":"boolean"}},"type":"object"},"syncOptions":{"items":{"type":"string"},"type":"array"}},"type":"object"}},"required":["destination","project"],"type":"object"}},"required":["metadata","spec"],"type":"object"},"templatePatch":{"type":"string"}},"required":["generators","template"],"type":"object"},"status":{"type":"object","x-kubernetes-preserve-unknown-fields":true}},"required":["metadata","spec"],"type":"object"}},"served":true,"storage":true,"subresources":{"status":{}}}]}}
---
{"apiVersion":"apiextensions.k8s.io/v1","kind":"CustomResourceDefinition","metadata":{"annotations":{"argocd.argoproj.io/sync-options":"ServerSideApply=true","helm.sh/resource-policy":"keep","meta.helm.sh/release-name":"argocd","meta.helm.sh/release-namespace":"argocd","slipway-cd.io/installed":"true"},"creationTimestamp":"2026-12-30T00:49:24Z","generation":1,"labels":{"app.kubernetes.io/managed-by":"Helm","app.kubernetes.io/name":"appprojects.argoproj.io","app.kubernetes.io/part-of":"argocd"},"name":"appprojects.argoproj.io","uid":"2f1b72e0-f503-495b-a421-a3680ce7493f"},"spec":{"conversion":{"strategy":"None"},"group":"argoproj.io","names":{"kind":"AppProject","listKind":"AppProjectList","plural":"appprojects","shortNames":["appproj","appprojs"],"singular":"appproject"},"scope":"Namespaced","versions":[{"name":"v1alpha1","schema":{"openAPIV3Schema":{"properties":{"apiVersion":{"type":"string"},"kind":{"type":"string"},"metadata":{"type":"object"},"spec":{"properties":{"clusterResourceBlacklist":{"items":{"properties":{"group":{"type":"string"},"kind":{"type":"string"},"name":{"type":"string"}},"required":["group","kind"],"type":"object"},"type":"array"},"clusterResourceWhitelist":{"items":{"properties":{"group":{"type":"string"},"kind":{"type":"string"},"name":{"type":"string"}},"required":["group","kind"],"type":"object"},"type":"array"},"description":{"type":"string"},"destinationServiceAccounts":{"items":{"properties":{"defaultServiceAccount":{"type":"string"},"namespace":{"type":"string"},"server":{"type":"string"}},"required":["defaultServiceAccount","server"],"type":"object"},"type":"array"},"destinations":{"items":{"properties":{"name":{"type":"string"},"namespace":{"type":"string"},"server":{"type":"string"}},"type":"object"},"type":"array"},"namespaceResourceBlacklist":{"items":{"properties":{"group":{"type":"string"},"kind":{"type":"string"}},"required":["group","kind"],"type":"object"},"type":"array"},"namespaceResourceWhitelist":{"items":{"properties":{"group":{"type":"string"},"kind":{"type":"string"}},"required":["group","kind"],"type":"object"},"type":"array"},"orphanedResources":{"properties":{"ignore":{"items":{"properties":{"group":{"type":"string"},"kind":{"type":"string"},"name":{"type":"string"}},"type":"object"},"type":"array"},"warn":{"type":"boolean"}},"type":"object"},"permitOnlyProjectScopedClusters":{"type":"boolean"},"roles":{"items":{"properties":{"description":{"type":"string"},"groups":{"items":{"type":"string"},"type":"array"},"jwtTokens":{"items":{"properties":{"exp":{"format":"int64","type":"integer"},"iat":{"format":"int64","type":"integer"},"id":{"type":"string"}},"required":["iat"],"type":"object"},"type":"array"},"name":{"type":"string"},"policies":{"items":{"type":"string"},"type":"array"}},"required":["name"],"type":"object"},"type":"array"},"signatureKeys":{"items":{"properties":{"keyID":{"type":"string"}},"required":["keyID"],"type":"object"},"type":"array"},"sourceNamespaces":{"items":{"type":"string"},"type":"array"},"sourceRepos":{"items":{"type":"string"},"type":"array"},"syncWindows":{"items":{"properties":{"andOperator":{"type":"boolean"},"applications":{"items":{"type":"string"},"type":"array"},"clusters":{"items":{"type":"string"},"type":"array"},"description":{"type":"string"},"duration":{"type":"string"},"kind":{"type":"string"},"manualSync":{"type":"boolean"},"namespaces":{"items":{"type":"string"},"type":"array"},"schedule":{"type":"string"},"timeZone":{"type":"string"}},"type":"object"},"type":"array"}},"type":"object"},"status":{"type":"object","x-kubernetes-preserve-unknown-fields":true}},"required":["metadata","spec"],"type":"object"}},"served":true,"storage":true}]}}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  annotations:
    meta.helm.sh/release-name: argocd
    meta.helm.sh/release-namespace: argocd
    slipway-cd.io/installed: "true"
  creationTimestamp: "2026-12-30T00:49:24Z"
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
  uid: 3fae089e-17c8-4c6f-8e1c-99b7b48c9d83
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
  creationTimestamp: "2026-12-30T00:49:24Z"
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
  uid: 2683d7d9-8f56-4a58-8f88-14322c3e4ae8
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
  creationTimestamp: "2026-12-30T00:49:24Z"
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
  uid: af310806-e30f-47a5-a5d4-1039a0e60c8c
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
  creationTimestamp: "2026-12-30T00:49:24Z"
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
  uid: 6bf9f2dd-84ca-48bc-8f29-13caa7c18122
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
  creationTimestamp: "2026-12-30T00:49:25Z"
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
  uid: 2eb53c0e-bacd-4461-8ff4-c8d833b1a488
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
  creationTimestamp: "2026-12-30T00:49:25Z"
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
  uid: 76c138b7-8c5c-413f-88ca-019bb5d6958d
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
  creationTimestamp: "2026-12-30T00:49:25Z"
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
  uid: 69d270e9-eb45-480f-b8c2-7de6b2c6da4f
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
  creationTimestamp: "2026-12-30T00:49:25Z"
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
  uid: 96cd5e91-71bd-47c2-9446-d3c4b678b330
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
  creationTimestamp: "2026-12-30T00:49:25Z"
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
  uid: b0c9d598-9ea4-4b63-beef-cd587afb6e81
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
  creationTimestamp: "2026-12-30T00:49:25Z"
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
  uid: a75f1ab0-b803-4a04-bbd2-265f351605fb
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
  creationTimestamp: "2026-12-30T00:49:24Z"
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
  uid: d8d721b5-1302-46a6-82df-c3e3b6b9fff5
---
apiVersion: v1
kind: ServiceAccount
metadata:
  annotations:
    meta.helm.sh/release-name: argocd
    meta.helm.sh/release-namespace: argocd
  creationTimestamp: "2026-12-30T00:49:24Z"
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
  uid: 475262d3-6cfc-45fd-858d-bb401f5a076c
---
apiVersion: v1
kind: ServiceAccount
metadata:
  annotations:
    meta.helm.sh/release-name: argocd
    meta.helm.sh/release-namespace: argocd
  creationTimestamp: "2026-12-30T00:49:24Z"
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
  uid: 2aaec5dc-8412-48c0-9159-ec82c3f4e3da
---
apiVersion: v1
kind: ServiceAccount
metadata:
  annotations:
    example.com/role: server
    meta.helm.sh/release-name: argocd
    meta.helm.sh/release-namespace: argocd
  creationTimestamp: "2026-12-30T00:49:24Z"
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
  uid: 81942845-f14d-4d66-b65c-057b603331d4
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
    slipway-cd.io/account.ci: '{"claim":"54xa3grem3nxkeoc","owner":"fixture","managedBy":"terraform"}'
  creationTimestamp: "2026-12-30T00:49:24Z"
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
  uid: cd69da1f-3a37-4b27-a5b7-fd98ea1ddda8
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
  creationTimestamp: "2026-12-30T00:49:24Z"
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
  uid: e2d9c488-04ed-4afb-a02a-76a36a41e08b
---
apiVersion: v1
kind: ConfigMap
metadata:
  annotations:
    meta.helm.sh/release-name: argocd
    meta.helm.sh/release-namespace: argocd
  creationTimestamp: "2026-12-30T00:49:24Z"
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
  uid: 61cd2ae2-b976-4997-a8d3-671bdc7f11c2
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
    slipway-cd.io/account.ci: '{"claim":"54xa3grem3nxkeoc","owner":"fixture","managedBy":"terraform"}'
  creationTimestamp: "2026-12-30T00:49:24Z"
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
  uid: 9f482883-9b66-48be-a716-c120babffc2c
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
    slipway-cd.io/host-2f74a32482dbe17f: '{"host":"git.example.com","claim":"rdluubengzx6w5ar","owner":"fixture","managedBy":"terraform","content":"ssh-ed25519
      AAAAC3NzaC1lZDI1NTE5AAAAIAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA"}'
  creationTimestamp: "2026-12-30T00:49:24Z"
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
  uid: abd58b46-dff5-481e-8110-073d73c132b4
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
    slipway-cd.io/host-2f74a32482dbe17f: '{"host":"git.example.com","claim":"5wk5p36crumdduys","owner":"fixture","managedBy":"terraform"}'
  creationTimestamp: "2026-12-30T00:49:24Z"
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
  uid: 39a88985-69bc-4831-9b8b-b0dba97c1297
---
apiVersion: v1
data:
  created-by-slipway: "true"
  release: argocd
  secret-value-paths: configs.secret.extra["server.secretkey"]
kind: ConfigMap
metadata:
  annotations:
    slipway-cd.io/claim: 6hwr2egecgu32rn4
    slipway-cd.io/managed-by: terraform
    slipway-cd.io/owner: fixture
  creationTimestamp: "2026-12-30T00:49:23Z"
  name: slipway-installation
  namespace: argocd
  uid: a6ef5029-5ee6-4092-925f-0b7269c8e386
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    meta.helm.sh/release-name: argocd
    meta.helm.sh/release-namespace: argocd
  creationTimestamp: "2026-12-30T00:49:24Z"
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
  uid: b767f361-8897-42a3-b15a-a73dcfb60cc2
stringData:
  accounts.ci.tokens: '[{"exp":4952191767,"iat":1798591707,"id":"slipway-xszuajwpgfo33iyl"}]'
  admin.password: $2a$10$/1maKXPB7/6j890syncDm.KcIECih2qzbKch3h8fBwC9K49flaxRO
  admin.passwordMtime: "2026-12-30T00:49:24Z"
  server.secretkey: test-signing-key
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    slipway-cd.io/claim: hc3beyz6o3nscvya
    slipway-cd.io/digest-key: test-digest-key
    slipway-cd.io/managed-by: terraform
    slipway-cd.io/owner: fixture
  creationTimestamp: "2026-12-30T00:49:22Z"
  labels:
    argocd.argoproj.io/secret-type: repository
  name: counted
  namespace: argocd
  uid: 8b75f8cf-9daf-4778-99be-131dda2841c0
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
    slipway-cd.io/claim: sw6jfkht47t5iwd3
    slipway-cd.io/managed-by: terraform
    slipway-cd.io/owner: fixture
  creationTimestamp: "2026-12-30T00:49:27Z"
  labels:
    argocd.argoproj.io/secret-type: repo-creds
  name: repo-creds-com-team-e5a53452
  namespace: argocd
  uid: 459b5c20-3a3e-4a71-b01e-4ab6d845f4cb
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
    slipway-cd.io/claim: 6q65a3bmqx6c2wgu
    slipway-cd.io/managed-by: terraform
    slipway-cd.io/owner: fixture
  creationTimestamp: "2026-12-30T00:49:27Z"
  labels:
    argocd.argoproj.io/secret-type: repository
  name: repository-team-shop-ba121e77
  namespace: argocd
  uid: 6f337447-71d0-4932-bf3a-3aa6572832a1
stringData:
  password: test-repository-password
  url: https://git.example.com/team/shop.git
  username: deploy
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-30T00:49:23Z"
  labels:
    modifiedAt: "1798591766"
    name: argocd
    owner: helm
    slipway-cd.io/chart: fe75b5e4fe91d1da1c04fabd5c3d465dfd52e34e
    slipway-cd.io/chart-url: ""
    slipway-cd.io/revision: "1"
    status: deployed
    version: "1"
  name: sh.helm.release.v1.argocd.v1
  namespace: argocd
  uid: 1dc70ed1-0b51-45b2-a1cc-2aa3e015c47b
stringData:
  release: H4sIAAAAAAAC/+z9aXPiSNY3Dn8VB/eLiXjCdgthqhtHzAuDjYCyKSNA21THFdqMZFJLa2Hrp777PzJTEhJoBVxT7tEd19xdRlIuJ0+e5ZfnnPy7YYqG2rhviM7CkpXGdUM336zG/d+NN91xvf9TVBtYW1Vp3DdIgvxy0yRvWsSMIO7vOvdk6/bu91azTXy5awuN6wYQK36gqK7s6LanW2bjvjE0XU8E4Eq2DBuontq4brie6Plu474RtfrjuiFrouPBERqqJyqiJ8J/x2Zxg6axUh0Xt9skbpu3zaPuHq5cA3bneqKp3Ojm1ZvlXD04C+uq9/gv9wr1cn211j3tSvfcK0t6V2XvCvbjXommcrUSga+6V0t1695e9S3nagp0ey1u/+VeuaKpSNbmyjLB9rZx3RBtnYmGsyLRL3bsl9bt3W2rcd1Y+pK6//m7TxAt9d/NW7J9S9wQcOrAkpeNe9MH4LrhqYYNRE91G/f/ieYf/fjb/2kqsFXHvfVsAOeO6NRQW643pGggGMAXpg+63KI1yaBtSW/7PNsEQ/3Be+OIr2rLXTwDQZMGDJC3+NmsJQDZHNkCNV+89bpLgRU0hd0Qw177UaT6W6XX/obaGDQ7PdP7/XnaBZIxWcD2gr/hN7ZkzBdDc0zwbHspsne+YDKuRLU1iZ3rw16z8zaxf1e3xGKEf1t8eycWItt+lwbMMmPM/r7Ph6VodGzJYJbDR6szHNBANtqabC4Xz2AEJIrRZHLuz4y+J0wfLHkwsiVzkvZMf54OwzHYw572LpFtgmeBL28flhJ+x58bjCuw/Z0wxXP/Ou1G44/Rz1DYjYu+mXdIgRttRZYGw8F6IVCMwXOMq/Ri4x6sF8pg1JSMl8X4/QXSmpAN4M1bjCEY4G7YG3pDfd+PwLaXaP6L4G+KMUS2DYa90U6h+r5AAf/ZgPNgdjLVfxemw8Uzh+k17LVZnt00Be7FR+PjxmueHeet9VRgN4DnxuB5GW8zazx//DXs05pIMrthT3NFbkwMB6OV1JosMA2X/rBnrQKey+LNHeqzRa9kfT92uNay0VkpvYcvr9OuIXKjndJ78AMe0uTBgy+2GF3gRr7A0XAdbGnbQTzzTe/+rm67tmSMXQWuxRGtIC/SW4nsEHAuz5z3+5ACvkAxd8Pe3eIFzzerD1vC/P0uzKwF3EsjPOcjfoFrLXPMSoF0jmjA+EIPtm/Bv1df9e6cZz0gbx8siQI7pdfF4wp5k+ps02nbfZfI5loi20AyJ/az/vDXcyvam6l7UaL6usBudjE54EV0gPuJEmzZHBOQBhEPUcDnyU0T8kq8LZmEcx0TUmuow/dhezzXXT8bXpM3mK1kMATkO5H9Y8WTHU+mOr7AtolgbVyew/3kfScjudNcCe/WgudGpkSOlz2jv5Z7bUdhR3DvA4Vids8GWD2TTU0y+qbATjzeXH4ZDiD/47nF9/+cZLaKAUKezlpjuI93Itvx8XhDXtzvJ4HcrHij7z4bwONZBTybtCZsu39gHu83pcEk4osJqWmyOfEnXHfNGMxWJsFK0rt/DAf9ptSisUw1NCBRhC+TixWP30/OYTm2eG5E4H2J+MmL817YR7L9EZCpjcaT88VQd/Vhb/QWly2y0fcFcr4YUR5Qp+vFaIBlGuKFiHaRnDMlqqPz7NrnWXopcrQtkW1NetpovMG48jZs92EpkkwbzilY643Cdghh+rBUjL6rsGl7IVO2WMK0i/a03OqieUD+G1JRnytB72qS3l3xhg341sSP5NFAsXhusojJGZdnR0AavCwEqgPk7d3iq97Z950qV5tAofpLnqO1cM/E5WixnNnL5K/7vWUfyoVwX35bWAu45s/TrDbDeQ8Xz3B9qbYtGTTc/4sXvZCOmmS0VwrVJyBfy9uuIbKMK/TWC6k1XEhGhxChDNx2Dfg3z94tBLa5VgbLhcT212XkC8+2falFawoFVpL5ktD3CgkIMSa/E2PZWV+HvW4JnsTyAr9bjs/CdiOaHNguWTJZpOYL2WCgPCagfD6UwXGZxqD+mN3XaRmewvKijAyOPV8p5B2ylb5SG01uTRbP+tIX2aYGaZXQ4RRt863J4be+bDBrqTW2FaqzVafpciqcx7OhuBI50qRe25bYvilM21uB665kEhBSa4RpjuwL3LZC9c1De+cD5GU1m8gcA9kUbJ5kujw5XilsmzigORmMDdFVovrYvojZmjw7fpdajI9tkJCvmF1q24n5d5ciOybS2wrs2iS9LIWCuq+/VWN269cM3Zu0qbXINvo6XS6GOqHH5uYHdthiaER0ht8AedolZJMBw94iPrZ32WA05dAupOAeHIOv06Wdaf9vrQVDaWBIwf3/tJBIPtLZz+zYe+51WyJHW1KLIYYU48kDuj0chLqlzL4Zewfrh+Uy2jOY54cms5V6w8XXQXcrwjXpjSxlQK/lnbV6hjIzRZcJVMeDdn/cts+VQVTHE7lJvC3oOxgiq+zQGHujkIZQ3x7I3GF8X75hH2YM4H4RqD7BTwOZ1tMIqTmGfoEvbCN5Fqe9LehdIE8h33RmCuQXQ47G+XX6oCM9z6E9GvTDQJuNiOjWox2BWy7euCaUnRnyMJDdVEfg2aYbfXsiDwi95prnRprEvXg8SZTxDcL3D3xHoSlRG7yP0JqU2ScJeZrCO9BW+gPSaKsYzHao7/dhor/e0EOydNvcCdyIFLjhl2+PD3cv06E97I22Akvb8rYdPoN7bQ3XEa3xfjyLod7E7+4s8mUnt4f6cj++AeQbBQRr5Eb7eYp8oZXEAiLu2/FkxxcMYMrbiF6LoTHeCmyfgLbH0Oj7UL/z2GbbxW3AUf8PJP/SeOPrgF7NWzTcS+Z+DMuz+KRx3TAsxdMRoHGMIZFC48d1CuAhW+abvnBvt6JxCHj06GgDYiMhjTCxCQ9GOs9ioS9Q4F3pVdv4I2q8kgzBFlovvmyMNH77oPOtEeA5Gip1/cgIGjQ7yFBPEnrLG/33YkKnbM4eFKJjQt4iZsBGSYwGz+Z4J/bajmR0WtJSW8ktepfyHKgDesvPg+eDdWDQ9CE9/hhS9kpk7xZDsPHTHAbkqD5Yi8go6o3eJQSo7GnDk0SmAuNJAm/IXteQjY7Hsn1P6i3tnv4ADRwbGjhD40hg6Ml5dDXZ6HvQcc4AkGLCo6AvE/FESh+YVwKeOfgG0rGJ6aw3gzVpHtFBbo2tYU/DBkFvtJNJ7U0k2yuFbL+JVGenDOD4wjU9HBftwjYFbpTatkJtDtYWvt9G74ssNFD60Jk+oKuyFrZNR+DADgplKOjwPojzMTYOvk6xIfN1YmcBd0uBWyye9Yd13NgJDaVQOB8AK6gdkeWj/QXHHBkeHPH1eUp40NEXGQHI5tiWyLsvwwG/6RmeLRmTL8OngAZEU5MfbE/gaA0p0BlyJEIQSJMNZcWTE+woU5HjHDkFGXyzbw85bphuo14EDOp7JbGEfOUjOkCD43FYpv0joyBGh0MnLdPJww5VFz1ToeEa9B2jw4FQvksda64jfiHh7SipkpsCRkJat0ZLBL8gSbFxYyPY8mzbhK6dDCnTW0fS9Hkp2BLF7J6X0GUZBmYu8AN4Yve8tXzRHK8kPWF6vcvGBH0/6rUpkd1Ayg8EKN0HXU2hFpG0mKJvY9qDOlCl2IQAAtd9lFrdNjSn46ahbNC750P1m+IqfD3cGcd0cQSWWWdokwOuedBFinGlaXsn9jpbgRuvFG70Lkyba4nc2HxrCU1T3F5oJu5dYO95iiA5O3K9EPzWtQVOIwS2vcN9tJ1vAwzTKe9PX0US+MKjtZi0mJ1Cdby5weykFrPlSeYJQwUAja0Xg1QQ3IF3ZQh1wXXxJZYheBaZkIH7gsa1iGAfBBc8LIZUFhRYoc3ew6IS/Kg/LALeTddsRxAIXWZH72SKeQ9gDEIi7J1E3kFJvxV6bfSsBHTx7xN3p7rxHPEGn4ClbtPIGo1585xGyEb/FaNu0IBodno64T0jFu4SMrVefKWgsKZHkB3l0LhBpznrRczb9bG3AzSJXS+e9aU97F10epplLVNnpdhwo8c2K7bHm2MA1aDyBIVIfCRIWAHJ6OsSxSzj6i5QC9AcC239LJNkf1YEVXkv9NdDTCB2zkV1ViI28ULTwRLYjfdsjq1nUltJJMJz17Ix90S2Df1kV+pt0N8K1zVlo7/Etv8eV8ZtNpcCuwEKNfdkquOK7LiNzFaDMaTWCDyzqG0vMAWg6tUxPp2jjvvHeEjBRt/Pt2BDxTauvjc3J4vgHAdhqZKBTAxI922ZNlM2qSWRHSe9LcTVmkwBNnYmoPMc/S72OuTLxHagSv2md79K5PBrbLxf4DjQWofnROebIBGecxGzg0JrndqW3OoCHuOyhEJtZgILTS56N2EFQuBGlMi2bZnUABT64/cH9J7ANtcS1SeEWSigD3gA/tbrhjg8og/+rYAH9udWwRnZwzLcM1+nSYH6rbcX7Oh/g6QBgdtaH/rUnsCN4PPAFF4uns3uSojONh6WadiRTHWWs3BsAd/F5rMYBQqrGKMOvzvAqvXEHDLOBA59+wdLYpktdNO+YmzDHvbaa4mkuwdGQuacJsn9cbjHyP3Yulhx7dcW4R4iOwaTEFN8yt73eG4jAHlUNulJYJx8GT51fNro29KA2QrRWnZ9iaTBfH/uGLTZPvz94Ew7FddO+yZSvPE14cmOr1B9W4LGUGh44P95e5kW6IxeExk6cT4YQhOd7ZuhDMjYmwHOntzriLfjZ4TJdt8lsunxWPZIEc7W62oC1bQlfb2QDWYpci9QP9gKBTQJudPjnUJ2tkK/6Azu36dqXEcS5XSgJqb90K7L4OgY2paI/gh3cQh6JIEeZTBaSdQGyPrDfsUxUn/w2wjIVGcWIHRxC0CTB12oETHngzGIg0PQLE9D/p8jpC3bfI6byNEJ9Lz/zpOdpmROcrVGBscc77TeEfdgSZgrPRInnIXSFZurVlWJFKCqiTkfauHqzukiAvRW0AXErhiefwR2APhsrmfzyjL33dDR/zqNaKPPjY6Lomxy+WZ5aDnG3TkEskzITVNu0UAGwfgHicgXV+BeFq8oyqP9znOT/TwjKygC3x6lAXS7mG3K2FBkE2xPopLzSPafNe+ceXDdtUSB92CdZwIH13TjSi2lK5ngW/zUPnnSCd3thw5y39Da7ucbrcVy7CrcGFoaU/j+ML5/DfjdBoFbUJPNSSbhPuee9O6R9WAccdceWbMYGDbAFp+yxoHjkKYYeI1HsARzi1ltefIta88dn9olQUu4F5tARuOPAMVQTmaeVgz12MllYDUfwg0C9xTN/5j2mSdJ8fnq8ciIsrACBtDbmoJOBke2auA1fTbcuzASJ2ZhB6f+IJQHh8Df4SlEbHypbvdWYTcg0OrecOBBK38gG52mPHj5Muy7+ld9pDz3unsIhUv8TgrcSJd31oLdDv8agkxvAYH9z0a/qVDaSjbAl8Cz8sWdhiGLVsybwpYSmjPk4wmyvIAvrM+fL1zPucEYkJZwLejWaKVwD1+GGOD2eY4hRKqzFTkbyzI9gnncIZU+vuc94IrWJxVqQR4Fo4sG864Elv/ztBuu6+xIlz1gq+8CejDi/a8xyOfUKJ5R78AiuwxA6qqyo3rlUIr4QU5gdR7YKKE9whw/HwUns/jwiwHy03glD5aLr+GB0EFkSOgN7eVnMB4D/ldr8iDWR0JGJE61dYVkdIw+tE2Roy2FHUIZ8i4bDBHaeHCND2Q3ihgY9tA30GuEXuhWQKhME/Eah2XxDkG3wdyGpgJ4A3m2vkACAnp8e1oNsUxPyKY47fpbgey8C/3Ablz2lxIL/DnV38ktZSUnD+JS58qztIciJPffQN0aHEbQgd056iIrHXQ1uTVuSa1RAlFKnZeBx4IOvoJvZlCOoNPthR96APNAd0/QONqTyOJ/ahJiSuQJHLcwBz5rdNDp+8v7w3qsE+uXKbF+AZPNeGatx4/WesxY+pBqr5Ttg84w9ONQT48GKbB90ZpnokNUQP9ecxes9alIiR7jrxIHNsdIgUgy7efe3lNHxw1GPNrRinn6HlChfAlkVRjdFx0g7z3mIw+/GlJV6oCIULkulGuvMtXfKOw84Nc//ho+Qfr+sZgQk4VIMkAevCxEjt4NqU5L0rvoUHBIaUA25u5wMF4NByhyMIgU7Nrytqvx5hj1pbBtV+DGuyH1tAhpJHIv6EjiIFow2MexqABj7+sURzwEPqCeTmv+nScEtv2+/+bYa65yyHUh3NlVnZUuq+7HeMKhZDyy2Pce6rzMbsRe2STzCBVJ2XjcShR3nNa3cf4Ra0zThTE0BZjnP2rn7vG0Ad2WqRA3a6MdHfYbi73/Eh9bpoUUy684jdaTcE3XUmtERDjYIPBWo5j65G49jOkNPc/pgCbk3nAxXGqEMugG8Uh4TZ6ncd7rmvhQds/Tsdi+yPKbU50t1uwPOs7vGdpJjLG7iuLpKQVp69iYI89puEd3JnCecM/FrUY4f9noEBI5XkmP1oJ5Gk/2fdBQwwOlH/T1uFh/e3z4eoBvG0OK2Qx7dDT2ZxOt82K4bK8EKuw30SfGKuEcHzGPCtj7itqIxZjpktFZCgwag45jzY9w5EjSpf2WJikP1i/0WDMRNRwPt0dW8pGSh9bL48M6hkwk2hUosBs+8rvxbmnvEY/YSSTF3A0f583xjLezQ1BSYqrRWtC2sH3QBbat8cYGCL0hys0S4t9nnwHFPdPIgyk494rJ/W7nbYqt2APv/Cz5eejpp55pmeO1wGIv7FKypKBfIpJdkI/3Zz/Q60YyJSUvyB0OulupRa94suN+07vzSbP7Udp6bTlLYIlKhroGkinYstHxJTYKB/dpA7iQBWm0HUcH77TbyClHaRrCViKb2EmPsWgYEn8YtRj9nhL/gsKDY0Dn0BivJBOBWS4ONx3FQk9HKGx/vg9p1VNAO/jeUuAW8L9QZdmCET3fIeMZHyPo2dsLi9T9Nt+nZsTClZciKy+GBuPz7MgV2Ik+HNBbqJ73wFo3NcqsWjj8xM4AveKO22G8TOoR4NcYIJdyLJaWdmEPe3TeUdqB+GmHBi8KP0aiLjs09yjGhyc1wJPeTmGJFU82l89cGBE5zKSVTPW3PNuE64pSUWVS017e56TcYrwcEBWun8VzL4G5tAeRk2D6MFShwb8TakGPt19tboQ+7GkZJjKKYKwwl4fVV73blbddW9K7hEjNFxIpGCI7tnl2vQhS71xo1okc/RimBUOxj5zTaeyYm3sJ0tGYO4VifGRimy8LnhsB5Cj3kmkNo7Q2cRrzWkIpIJ2vMtnxh71FjHdTvknGjyGV+HW6xOAUljWonQk32vLcMl3lJWK5hsl9GaR7xFNkYnsnOKpMhLvExpugRZiidJB+9KB/0xNRj0AdQBk7xjF7yRSh4+jszO9ifS+xfEyM2wDEJH6ce3AIgY5Jn5A81US2DWTzJTxCXwyjtOEgVKc3io5sR1SQ0oV0AI/AGIFtk1nrVHiwlW5uQNNpdwQUY3MSy5BDXZAMtNLnSA4x0AQJ5f6TwHVdqQU8ZObrqaB6EtyNx86ddLCYeshxdijL1/J0iPTuM5SLHA2g/oBy6FBWj6goXGAZp1NBeMSxiQV5H+ncl2DN8B6M/a4PH58O9OCevkGqT5AaNEoc6EWuQuQiMd8K1itm/nf35tx7FLKjKdTYmsVTUnsfZhZGoSQKxXgytdEUah6aoQd8iF0Y6WhcD6VTZiuM6y4lnCcOUuEQpt5hhkjycA66NDFZtZZI+iVMQS5jO/yCoUXL/EN7PuZW7vk/+PsocGL2QYc72aFCcdkD3eQxkCjmHeqkw/TVfboqcstne/7u/jEc0Kt9XHhyfwRpzrFUUXoF92l67HdcFh2+F1+j5LPDOOHnlHGkrzMcV8dV2GZwiB0fp7CSBoyHdH2CN/d6NAPKiOzXuK2X0jeyu4aDrquwii3pym44GNsCxbzz3HAhsZ2mZNI7BDhzYzAc0C0pSgtNzu0QTlKM/vaZxXkAyF+hNk2BBEG6ZehiR/NO6PzY71EWTBie+6w/6DgFHjyJcE7hPj08rMqDVyLZgQ/ORoMYnWPvROPY4f2wtwXvUmgfubupvJdmx8TbSHmO90fE13EIL3te5ULjDvddMvZ+PyZkJwb6Md13Cd5JhAHv5SuyIwIZeNw+z43MkLYyKouB1t86sCW3/Ly/FVqpe8COw2zPLWYn6x1XIsea1OvoInu3ikLwpgnbdh9IlSo3UnlkH5K+Dzw4kOdB6CTZacrGuJBv8tYx9iw8qInWK+TLWbQ/j8IQSYncNCWWGSP5PCjgpTwZlbAz+IVI9XdTZPMc4S97fCH5LbS/vyR/OzweiAVU7e07+F3Cr4B/H9EIw9M5srfM/B6y7LpdquzsHcnQmUwhf2KlcJMF9MlF9m6hoLTrjiEY4F1k++6QCsrF9LotkWKg3zqTKLBWyH57SAm2ZASydtrFWZIsQ0BfY7QNyq1su7o67W4Ftr9EiRv43bjvG6Vvp9Ao9Bm686XyOiHotznBTJklM+UI5ttkPnqhmc5kvuzwLNPps326PwPj0Yy4O2oL8hfixTn0a4njtY1CYVFQxJjnus8CB6YCy2e8+5B22PwusRMvxEae2bGX/a0H1Jm12B95BX7ztL2Wjc6dOo37pGnzCezYVhf5Ljy7/hLgYEfvpsv6h1RdGGWFEk1NDuxS2QAI1g7wLXyUAu1bA2wlso19vqgMAJHe/97mJXluZOO5rnE7g1E7KBW0f5Ymp46OdZDdsRXZvi5R89T3z1n34cBL9BVmgc/Y/joIWIJzDnUTgL4iOgKcrlPWhcnav+lytGDdMp8dHGEm8JTBSEviFoftElj2D7ouSqaKZBPChNL6yT3uqRgC/ud1A1dLbNz/3RBtG+iy6OmWOVVRHUcRAGv9YG7HoqG6tiirjfs3EbjqdUM1V437//x53UAZaA/Owo392bNMT9RN1Ql+1A1xocL2HNW2XN2znG3jvtG4bnjiAv7jx3VDN3Xv8LOwcuR+WK7q3ciW6TkWAKrTuG6YlqJOVaDKnuU07v/+cd2wLeXBNC0Pvx/99ixKKgj+dFTUoNu4b8I/XMt3ZDV4Fpz8P8iy5ZuYBoetyY4qemrj3nN89TpZpPMme6w/rhueBVQnbAlOcGUB31BfYE+JX9AfsCdcOAGOQjbQWBRDN29VU5SAqoQjOBpgbBC3uul6oimraP5f1W001Fv4H9ux3m9167fwrcbh7NSNKu/7C9Y+JNmt7LueZeg73PmtvjAtR6WDp3NbET3VvRUBaNw33l3LfLV001Md9/7qP7/h+qF/NmKtqRsZ+C6eRuPm6m/R1inH8m34/vfG98b1laK7srVSne3t8g/3Vreur2TLchTdxHPFP/55fbXUTQV+9WQqNuzTvb4K/zkFuqxeXz2roqv++eO7CZlQN1TL92410VFuHVW2TFkHuhgUIyXc2CtHT5tkzvPbd93zVKdx3/hCuJABbNERDbeQqSCLSqJcgvlsC+jy9lZ2V3g/BX8r6pvoAy/xmyF6svZiKZBZF8CSGtcNV7ZsyGuN/ywQnf9soA0gO2o642PGmarOSnUeICe+iq67thwFd5T5+CUQQRF3TYM+Qh7zHBH3sNA9zZfCx/CDhe4BMfELiHYyHK2rlSAT6mFguXCXwSaWprU2o7/hzgQZq6I6nv4G95Katk54i4Y7/P7v/5JU/DQi8Wx56Cgp65Qm0NytKd9YdvBKAzPlVFfUB9sG23/DcWL6osLG4cCXqmpHWxDPqQd811Md2gJwFPg1Rd3gxU6I4WDWirq5cVF3JdfiR8Ae33ASN573mw8AbPDbSnUcXQl2D9y3IsCKQNFhCyKIryKuxWyopne03opliLq5l/7qRjRsoN7KltGIafN0nvzLF7eQqiGFf4tKUu9Z9WCqqGKyY6pQA+jWbxZcBaCb/qZRjiGhflDffOCqx3M54JsfmPYxUkXDM0O7JUlH0wp2dZKD5g7Az9NXNvFV9T2Hdpmiu9msgx9Xaw1LxqGpeyntlpAw8a5vsOy/gVLnNEGCJYmFt9tPFojwo2o776dIwZMEnZtKQNV0Q4Y9NMmip8+661XZykCU3GA730SN3ARyEVESE3/VvCVum41IWn3oUn74KqYuH4i1ATt+tRxv4Hl2475FEH8QyR9d+OvdXStqcv82fPXgxzGelwafHz10G/dpDbmxj5CNubXhn4FCGr42zlfNAZ2rcyjsWtZUQwxL3uO/9t4mQRDNG/R/0NtE/yc0rhtvOkhWxVfUN8gHsN/fHmz71bGgEryF3kIsjms7SpynD98tvaCmjf7cG+Ekp3dLL6prM9TXerxUxTfT1aOyBe/270Mjt1aN/k0fafIAhZf+JbBjAoVKGspKHoxWot62pe3QzWyj1dVkc+JJJI/bwVWv9LfpOjzL+IK+HXS3EokLtgSJLqg/2MbQJNwhPrNGYxdwYljUXnIcOCkKzwvFIsD3uvKgOwnHj+hBgZ3ylP58hs5uhu7Q7LoKN9Kk3vEYYRsyqa1kk8bJpNvhF3a7pxN8znPdNRqb+aJzU/g+8IUW4/Lc8IimwRzfpVYXwDWdxZLABDSWsLxJG85NUrdBcuW7pSvvfU0adC1+hvhix5MakNhgnVtdIC37kynD7+bk2BLYpoZoY3a38Jls0rbAYbomwvH14Rd1O8Kh3e/WvkgOHGdIV9PVlQFYozU0w5Kgo85zbxQPAU20I5Gj+HyjNYV0kilmq1AA0VLdjt73icMRX/ckqv8ukujMA30ncjSQuMw2TJQw2TtrLgGdIc1QODRcu11Q1lRHoaDmCMgcY8sGs4RrMzSUrdRi1pAHcELoSHnuZdEgalOTzZGmTlGfaXPnRAoQAvuPn/tS4MbvsgHWOMkzb/w0kFu0LRlRsvVBIj8dyAFIt+Yui++jM++UUkGZcw/lV5hUnPNelOBViY5hoiM9S4kzcPexjCfRlxDZdpT+UYKX8vng4rSIfg9L56NvIx41+lvZ6LcxD8SSYJn9mePE2Gg86eGz2DI8EOqU7L0Q6Nufuhdi1wsw0+i8lVEstF5YT8H1sVGMEl4rqFPWuMpmqAeDceSsCx5f1l5rwrFsBa7fFLkR1EdQ14XyJZIjXGKNOjihuofmEbXJ47hPzDOt0Vqk+r7A0tPYWXIWD9oC2V7JxvwXkn0V+NRUNNm4S/ZnjFYSuQE8e5fbHpybxAJiRrZdlYlskBlPdtYCS0cFNoK572ltdFYSxWiSjuYTFJUowy80kMnxVuTweVMe3+B9002Rs+nvp+9hu6X06ZVIMn658TF3wdoaUmvk8Ryy4WzJnJBjJBujvm3JpIFAMlvcD9CU076ruO9hP6ft9VzZiUviRTIrvgcyePh436WOF9v5VfevTAIT6l6FG4EpybTLrZ0H1Dl4qkbP4BtQdc8FMmUe0xHn0A7NGeuXOYoZP7OtFvD5pmJLBr1SWqX0sCYZ9KuM4+1Wsp6735PpbOZ5Y+XDgjxntiNQzI5vjWx5gMs35ny/hL5XsQ1Y7IvwbLvJs5uZyrbfD/hOl8iOK7B9/8iWOJtPoK9FNyVqnvutyDYBLm6Qq3tLy5G37D28Uyi4Vw/mEr0D5d/CS1431VzLBoNjf6bNpmR4vtRS/GdWsAV2s4Q8iVISuVT7IO4DRr5eloyJ2YZwz6MK33jMnS3KXwh+e2OanbdJxfJvByhMdHj8KWGY+JbGdTVa0CSw4Jh0vO1Tbw1bo5ArtmMErIrCAfdsX659LLa6gD8ws4aHkI0eugTBNgrMy+EyWR8rA4rZjwGnysB5raUBs+XZddo4EewhUp0truiIVI2E6RlAU4NMCGbfDhabO2RWQfaM3zLIojFEN68huKfl6onbxvo4+1vgRo847DCCav6SyY4/R+XBh1+Gejvcij5SAdvob31vBlj6HD3rzmLPUkVgXvsiVAcD2grSSZpyBJGh9R4KbN9VqMUCpd8MGARrpYkqLg7XmfyGZzdrkXraYBgsBitBdc+2u/MnwL40x+8ixXgBBJRiCiSq9p7uek2P91WGCFzJUaj63QeIwUJIK+l661l0CdanwDUJ6tflvReFbWa9k6MuAneLeRJZwRC4EZCMcUn3oYS7afYnPEdbNKch2gYpeWepXFRKH3RXwR480yUpZVZoAsksaQMAiaJ3M7bvQ1V1rokU7rNskydR96uKy473UVUzGo7X+OMiMFGQ/pPLj7LBbBQWbKHM/QbckB7u0AzSmSq7AaHLnLueW4ETbJyeqdlyi17JJngR2aZ9kssYuh6Zsg+HQOe61hSkwRjfapcFW3FakJqUxy9RykLe/JEOkQyGyOmLYCBdS8mA8eqovzjcUYbPw/Wu5Cpi2Ql1Na63VNkNd0X2TNlh0i7PlXLn3iWSBsUuSe66BfOsJAeCqk37/VjJ9c+DquB33Gh3OJ64a5qjc9AtAqWOp851Qw3gCgwuSYB0/IVgcDmwwS7hysV08FjkxjvYRlB9JrgWJtf9R35EueO8MvoEydGq9IIy811gwvXIHe9FdEcl+Irq72RivBVYFGZv86EflrUXzfCmZpzGnH/M4dny03grDF5yZSB6rx/YyYygSRRYptunad+h46+CMWMZGpSDOWvPRGVVCteI2c1C3k6+G8mK597o7plNXGvjodQ3BAHMPYVth5eX4fp+iI445SHuh50Cz4uBny5yNvgZsoYnO57EdvyD1Hzcz4H/eDiOon4SMsQYryS2uZKWydRomm2TcovR5UP754CnwnHOkpjEUqBAkHaymRzp+UK9mNiHsVvh6TPtc2GFjvlyaJs1T8HobHmSeZTIpieR7TDtPfcbkVV8qTUCMxbsEIZAjFcS111JBkorLPi2Cf2Ec/0RuFfYQr6HdhVev1GYNs9E5QuYfFkRlCNgSECIVKep9GMp6MWw6UQ2GEPkFoV+67zFGIIB7i5ynEz1CZ7USvqlnfVJe+9gPTN4e41v3cnXnwqVSx+C50amwE1y4P99aZFYCYG8Ni9xFIpLSmTzw/HaTS9hbxRjQ285cHIlWyBW7qSU3Y7DMPCamOBV0DEeuO8T+ArFmAI31N+mm3RaMUQa1gR9S09qDb2IFiH0XUjbVFt/HzJy4jGfUmhD5ti1xf4L3DdW/h7HJRMy/VK2TZYJ8fhF/c0yPsUWvhM74i+Qc4HeOEvfNLVAZmgCRdtIbhp9d368FzJomW57Fa9Buq/wAcdhW4HlC/Cg7ophRi+5tENp2gwxNxhS5Ipl1SG2heROk5nOcsMFwmNsrS0MRtpe/qbshcGoPQ+OqLPD3WpcqcaValypxpVqXKnGlWpcqcaValypxpVqXKnGlWpcqcaVPgmuVMzza2nAmCJ7l0VrVA7708a0lMLV9qXzyuBj4dqcFbvE9tcfoN+L/aM9T18gXSeP71ApWWa+XJeQt/Q0iinSK+0tjInq6xg+hGKNglt8RkAxANbXOXwjDsBSNvqEwNCrrDUP8auJCXXA2KqEiYTjeRptebb9LuZjWG3JGM9wXPQ8a68VYsHnjRfLjNj69GSj7/PkIj8s/WDvJjA2PUzjCOO9SuB4JXWBSPW3Sq5+pW2Ei6BrC7JTpUpgdPsS27kxm+OVZLRBMKbUvpS+oJX04T8nRoXsYKCn2IVFOHgcfyEkql9OJpOdZR7mdSl847L6KV9+8i2o9+cnpUKKFONKpeLJ2+f6gbZEMZOqOrQYe863W6ral0f+Y/MYl8n0H6F9WC7+vmy8eWWbI/CZZ+F6fDyuXyluWJNb40eoPwS2TYhs3y1KsUWl+LkxmBWfczki132UjSKcDb03wyU9+izPbmwh8NNKfDcXuDFRMOawlC0uUX/W+URYorp4jWQiyrdILw+ir3W110zmQnHornNU9uCZY3yRbK8U8s4Tgvj7uD9z3pm115Rb9EpiwRfhp8iadHztg3AyTyLb3cQVNQTjK+a4yZtHuOqBPg7HGV1bcvHzYZ7seDLV8eF+O1PH4jOCeQ5tM+eZxAATuGXmN8CUjM5WmDdtuTW2JUN5PMIks79FVzSdOd8K5zJ4/abhtSYMtNO6Lo9wglxZEeA16H71lcLRsatHim2U+WAESuFzzLgpGIKt9i5ztqRQY6ukzb3CacmV996B7M0q49AnoK9xTixM6P9k2otxvBqUw9XOLn2yx4Yz+eF47S6S33b6eU1lWwD6/Shvtazd3pTMSbgm7RnJ69+A93tWvlCGjlLSzrNEtk08s53tM7c//4zyDwtom2brh2ONfInK+VWn46kl45+IAvw7uLYn0y/1Fb0Mjv+L+pslfIqK5+eB3jhL33h8IDMue9ZYuAa7VF/hVB8qP+bEyOXLPTaXR7tjzK4SZrXHGyuXZ0G4VHclUeA9Gx/qNxWq46GrBjNxnb4rUZ0Wja6bWuafge5vq86zB9ayyfgFuMZOYDfGFP7dOynmJ8rPjZdSnB3kiRedhX2EjSt90Dl4bqwjR+dghCONJ72VYPCZeevlSrEIWkz3Vyyx1NTUJ7opG33i1PgLiQKeGJxxCkZnK7F9Ao4R6svx+yRRPwHliEObO/LbBehbWtl2XR6mhbDt16TteIovmNVHql45rCWQyHPm6jIwpcvATFXv01eCGQNl8NHVYNL7uHRFmDn0boqqwoAxUJ7KVIZBY86uDjMYAyWqEIPfLawSA9vsVa8U8w+onrKTKeY9J7JtLQ3ANyiVBDaGDBRFTZGML3A4qr1kBLirwD640ZPAjvHpKtgX/szxyKKLtuYFll2GN5syFnwhcVEVkxSN6gjcMm/NVllF3lLR1DOQozSPEF36B/cgpKHRR5FAlb0WFkVQJaLgLucpnJVxhDSUwDFgwgqQj2YCO15JIRKP0L8mKhSJom0eeSJRFSkRgbPWY5dDf1BFocQaX84STc1yiF3U1x8BIa+48H4f5pzubLRQTudHHScjzlL2i4ei4J6YOxTN28pC3Y/HgHg5b6/HeLzQ87944U0PqNAqwnIFZ/ZUjgRKXor+E72K/YWb0486xYlFhv+cOZlidpTkElq1SB8YAJQtVJsafXHI/8XZHekRQpV5JeuUr3wG2KEnn4tY50ThcNWzKgixj5GuMicJ5dAZNDagsExXMGkggzFAdsLg5TQvsjDaC61XdNryUVkMcVl1YZ17yIf7LEkcrRZlQeas774oe2o27wagi5QHx7L2LFmSuh+g3mmiEzqW7XtS77+3brlIFkdvwwj4tGLnAtsOdFjJSM+wmO+SBjyJUcm9rzrPidiKLrSdFmTPZkR2p0TMYDuxrw7QWu5iqFtxIencaPCYTi2RWXQmanNUaQ/a90k7vnLGaGDzfNBpO3dOlvZF5eantiNSTtOSfibIi3ZIFtVOzXSk+uGFREVoee2rfjZf9XPbAhl+oWJnRwjvI5ZF9nPaoUJGxmtaholKpUZVH0SLFEeEHlWNQP5CZX2CaDTH1UTKZNWVqoCBx8Y0hXnfQBdWkQy0E5axTO0KVVNLnJL+0zCX2Alv0ofIw172mEpqZhPFeBkRdOfIkvT9ENnrY4Fnm+5/b93yZFJTg+MIIsrOoYEncCMzkEXntFOUnZZqa1fOTjvtshdbMrvNTBmeEm1SpFcu47eVPemusd2zsV2z25SozRTTMttX5zm7iaLjOWElD3Kijahlsa84OLNqemtk8mzbVosiCKDOGoxWadHnRz4O9UfuOCTSAxKAtDzRRzXHgG+NAD6XrBa1F9q9Msm8ywZD4IyDrDVN9VFXsqFokgG+hJVBUGRO7JJUhKFt8/QQ1C2jJk96OVlh/bWY66ePNJkE7xOOCTHQdJnTGrek1mi5P7urjvUnaVWtcn7gz+8EdrwVOHzpay7+CuXbCdGYqHpMS1nJBo3k/nNv1IQ6RcpdX0RHwHMjIAN8kVp2xmfHEdh2nk4p8veSNKh6kReOAknwfZXsy/j4c3TYSiHbIN8fzd/fqVlxLcWHuiG0jXN9ewMQvMm8iyRDzBOXXqZXhcnjW97o70R23FUiH+e4jUO++dXXNsnXVc8+xjuF7GwFpMdgn0jfFkYv8wajyQazZRAPZdpen12ux8afe36r5cnSOI5VmM2WS4+M6hF7+/ZbGCGN5p6X0c62IX82w0tAM8/TLqDfU7E9uE/1RPtRO1xu1lWbENl2U5gjnH0tEe2V8iSsFLa9pLnR9ujs+aiyEHDLV/8MsvGfMN5XJZt+xhZmqBAiR7vCvKDtypf4KnBO2qnysSxfJGPsTs3W67SkvAuMw7PHfJsd6ehPYcukynpk0+1pUcpWRFljTV4/1U7sr+V+Obl6OZ8C6/sijCx/j31ue6uKzSOQgIB77GQ7h+zn0elYZ+ReaJ2zf4r846eo2itam3ysZIwqGhTg0xfhx3J6Lem7o5v9Ci4h/eT2zt5nBbnZPBfEqf+B5zbm+F1iYNuCLVB5voqym5CdZZBZnXPW03elsDJQUYVAcwSEwriZ0aroMl2eVSiR3ZSuPlGkY0+pnFJkw1aqlmL0vyjcCNAUQ85a3ex4Dnb8LnDjHfOJdM1zb6RJ1CaowKQVZZ4XYYhHWFYenwgsiiErkKWpskbjyTGQW+N5TGZCO2grkH1f5OxYNg4N8DlbsWyKYwXZa7xxQzu9qLILz3XX88+HB5TAbKCfP6zqsx3RItZX1GbOuKC+1hV27AgcPYvfqJqaPXg5ntZ5bmzzRL8Zng+nV0xLYCG/uP4mklhNxfP6BAasJzHWvPUT2P5W4EZ4z2bR6LP7ZPHx58Yc/WNt7L0dWGlMgS9bLnvyXaI6voDsJHrFk53c8+6Pwm0CHGNcrjKwtqOpzjepRffVfRzZqVn/KIZEJpi7KIb35GpRKO5hJ3Lopt2CuVS+4cCEPlZO7lx527QQlwA+3PfQTstvpxg3+uxYQYiPhpgBl5tnQVsK+1P0qCYPurNSdKl4jvz5sZ2DuZ6D7VSzT/9pOFCJaujhbUnMTKT6W4GlI9+ggL+j6qzzFhNUa+oWVRQrJ5M+k82D99taZF8q2adhdSuujhk6OR+gzs/8fPmZVSvJ/oTYzMP9n8xbyqGrxDJbITsvqc5/qvOf6vynOv+pzn+q85/q/Kc6/6nOf6rzn+r8pzr/qc5/qvOf6vynOv+pzn+q85/q/Kc6/6nOf6rzn+r8pzr/qc5/qvOf6vynOv+pzn+q85/q/Kc6/6nOf6rzn+r8pzr/qc5/qvOf6vynOv+pzn+q85/q/Kc6/6nOf6rzn+r8pzr/qc5/qvOf6vynf3j+E84xYp4FDpx3PvYT7ok62uPJO1QhzYFsKGBKMm15mxvn5iqsYmf6hEcxc1nvVfebi+N5gC8PsvEgGcdxg5h/USQLLhL7Ww5LrvODLpEfJA8YV+pjWubEe2uqyUB7AihGZ53tXxb5MYk8s1P9wyo4bLG//j9xlp6GHe+xiKqxZnWMWR1j9uvEmJ0bK5Met7zH7gtjryph9zUeX+PxNR7/E/H40/Y/2qfVcxXGK8mkbclkwIxsT6FOnRkdgjY6Tcmg+7I5OspfPpiPUSW2gK8QU8lzI1Pg6BDvLIHrQzt/A4raruoDCiSc09Op8vGnxkLVsXnHeHvZGD1xwJweo8d11/NScvVyPsW5uRz/hFytCjaPKXK0y7Mn2znvPJNHp2OdkdNW7v4p8o8D/gryCwqwklJncBfhx3J6LeG70zMlBb/4R/mx5c7Pa6y9EGsfo9g0xQDLPF9FaY0fJZIGE7LjSSy4SNyYbDBmYe6s0XEL+FgTCMGWBvv88DPry2Bs/wR+rlTbI2dNgjznJ4ETXvPynFNiA399/++isRBHWFYenyTjI6vF7LzzJLOTmzGZqaec3etIRmgorrlYNsWwgsll4hIG3cmnwwPKxKlAP1+v6LMd0yKRP4TbLJlr3se4fnatq0vydJ2fXuenXzw//Z9rY8fswPNya3OxHFci2wDZSVTnXSLXefT5KNwG4xgl4jVRva7B+Ann/V4idjKI6+S0qA7UyTllBrOWWmNboTpb9Wfn9V4wZqx0DnAxbvTZsYIQHw0wg7Nyci+oRyvl71bK5/mn1eE5B9u5YNzsJ9RRylZqMesCOYHrSTJjC9ojQj/UV3RhTGUYv6mwQbznIF9mlZVJyufK2yOkVtfmq53ZBPGxeeeQdcxQQdxeXeP309X4rZ63IjUz4ycP5JGyYiL8k3mVB3RGzG2V2ibAlIzOVpj31zK1sXkS4yg0BQzBYLYC234vWfv2L5lBNmpRXfcquPtfMtnx51QH5eKnYYuVzg+LfexKtXUjTJmlqX38ZIaONtorhcK0PZMm55+l5mHRLRrueSC0lllzWUKZhLC+ZWe7rxuQjR1LFPCF5rgtGZn02SkUsy6XM/fPkHcV5dgdw3WXkXww+r467xhQl8f7TejDQfo8oQw90oEs8JVecyXrzWjt4rHXl8DTwzaq7z3IN+OJRG5sPpsnNXnQdUV2jDFoczxT2fZ7QT3QIA6amQrceKVwo3eBG79KSxpIFJOWBxaTxVXqu6fdf8EQPEtrCvVURV5c7iwK56lCu8VWjdRc1ZPl0eX0K9RNhT4GimGTW10tvMOkYkzMTqaY98w69BSzUyjgx/3RyvWYQ73Djdc8OwYFWHCsZmQ1LEZkFV9qjcAJertEHpu9mUNeLMz1qWJ32DuJbE8kEp3vnsuDjsi2l7lrwPZ9nlWA8BSc+RJNTTL6ZjpGWGUel+PRYxsY+EL1mv+2ZAirMrhn8Z0vWNedUmt8f4Zb/c6CkjGEpMghPhyK3JiQWqP2jAKeGJzjVfQdC+9BEqn+NrcGV+yeCzUzB525w3jCPD+mzki9QyKJaZjjlQT1dy+7L6UvaCXP498lssj3KOTzU87s/bAOaFh3qbKPRwH9TNlBSFS/5B1anaI7SQp1wSn1paQQCwv346VqTZkjFLspkzlYVZ7OoRhXmubkHjECkM1L6ArBlihmwnMjDdpOZc91iuVb8T0sVXgx1MEzFkC/xBeaeL3o2P0xmbhhi9GFiF53Z+sTXLejGr2gzORJZrb3AXLOVC6iOyqcK+Hz9kd09wDbJkS27xZg3VuEnXFjUBizao4dkes+ykYBHozfm/GkBiS2z0L7WaD6Bb5C9N1c4Arz/rEMnSN+PzMnN+Gn5vuyRBQ790G4KZQxebFBefXwvKbcolcSC74IP0XWoBqHK2nZ9yWjQ2Dbv31xzBfXiG56EtnuJnw9gvEVc9zkzSP750Afh+P8oLsCUZ5Kx5Opjp9xr1AVHWtIrdF7UD8ynbaZ8xRWsjEOYh47fiKnPvvcJsA0mzbyVQzlUSKba4lsA8ksPPPxoJ9wrj8C9wpTyPf7+ORpdEa1xw8KZEVw3yY6z10pHD07OCvItVHmgxEQDHBX6Lcy46ZgCOE9ShlzgLYhs5Op/nuxvt2f+xfYpKskvl167x3WO0nHOanCWI/8++VitdSzYx3avoRq8YKVBA7vRc2oHxbULsk7Vy30dfEeyeSH47WbX8LeIKGdkRtLzFWPjc6uI4bOKsra7U3JnIRr0p6RvP4NeL9n1frN0FFKWg0L6Ec+s53tMxfSIhZLfkKsXTjWyJeoWnvELLYhc3RSof+C7yHM3eMF9TUYX9HL4Py/qL9Zwqc4vCutQM4FeuMsfePxgcz4yfjrLtVXONWH4nJreRuFOaVNZjrLz6HUZEMBSr/EnZMF9zbm8E2AJTFDlaXj50lpd6NuVSY4e5gW359a40o1rlTjSjWuVONKNa5U40o1rlTjSjWuVONKNa5U40o1rvSL40qFPC9Tm6ZAgswcUYFtk584pqUMrnZY27UAHwvW5iybpKkFcV8X1e/Fa7Dn6UvEYr/l1h7prhhm9FJG3s6jmKK7qvnRhBjdC4vxoViNr6nACTbW13l5TFpbGIw0hWLm0jazPh7Gr8L8vGr3WB3UHFvkYlgq236fk50mtJFyaoMWYMFnjRfLDP34ztpqtVYTGFsYTzwL471K4HgldYGmyeYkT48t4dyQ3jQz45iBSpXA6EKbLjf3EsVX+jl1LYA6oFm+bI70p8SokB1s82fmjSjURisnk8erIwz2Q/CNy+qnXPnJjpuyOQYnxcIbGpAoIqcmGWBD2+5cP1BkN2BeWYcW2qj5dkvl3Pgj/5E9wmUy/UdkH7KFtnCVePPK9MI+8zxcj4/H9SvFDfPceDdpjYBAMb5CAU0aFNa+guPdCfPicy6RBOtJa7Qs8J3Re3NybAlsU2OMviuydGpdpLTvGIrZKQVjDnJQKcjvZ+6ZxP0Z+XdsjF9D3v6gmmvn+BaOwo0JiWzaqjH/GbImHV/7IJxMYjv+JO7vm+O+ZAo7hR3tDnHVA54Kx/nycfk545XEdVeSwfjKmbVdgzOCxxzaZtboTWKACdwy834lgWyvZIMZiyhPtW1OjjHJ7LuZ2L551r0z1c5lgpozUS2CeZTnXnD2E+A1nMjRltRiiPnBnT65NgrT3QpsKXxuprCCIXKLC50t0fu6I0W+fqt70t47WM+se2LK1fgp4/9k35cdx6tL4mol6l2gvKFibDiTH1LW7hL2xunnNZVtAej3o3zQsna7wraJn51bW0jbjPrtaKz6uvg+oQy9fzKeWjL+Ke/sG+5xacCYYvY9GUAy+TI4/i/qb5bxKaqdn4d646zaB2x//QFnjcW4ZrqvcKIPlR9zIhTWC8fYXIm6/DHMrhJmtccbK+Pr5fLcFY5eSWyfQPyaXQ9qpRCMJw/odr6Pxvg8O3LDtjL9pMGoKRXUM0L3BS41wLPrk2J+9vm5sTO/OfRN+0ueo7VSZ2HmR9i4H3QOnh/rSORghDrPjh2JFDJrjgoDVMeiyK40+Jjur5gv6/Gc9qSg+/dOjb/Y2FEN64o1wGWDMaBvKeb4P28F2PYsaTtetI5H6n2FB7UEEnnOlfDs2J7QoXztAj73vsP9uf+cKr47pPCexXh9C5BbR0ZTBkc65cPug4zX1IjqOuTSFccYQbmNcAg85pVs9E1Il/1vDOwreRZgjqHN3kT80mp23phm523y7383rhuGpXi6oTbuGyRBfrlpkjctYkYQ93ede5IUGj+u/26YInqumivdsUxDNb3brWiAxnVDET2xcd8YbrtzkZovFKO/Fdm+jqDBAW3x3GQhsP13sdd934edTBaywWjC4GUhmKOVNO1qw6dYmb7eesGby0U85Oa5133cXzH0sODZ9nI4EDTZABpvbMDzwn6XyDaBS/cw228LazFERzCdd6HXfJdm1tdh72ExfOpPaaLzSPc7U3o+fp0tx6PZE+gyT+B1Bjrz6bzZnzWZ+TcdbrUmgC7oszlCJd54Ergii937nv6wGPa63flSeZ0Q9Nt8yTzOiPbjdL4ZTRh6NCPab9MlmDNPzLSorWfDtpUBDWQ45t7DYsKMBjNi/MQRWne+TG+beQJjet5hmEdroVDAE9hOU+m1LZ4bLbPGC80EiRwvn9mxJ/Sa2KTjXjyeJL4czmfCdCezJ/AY9jdb9sc0M55M5uP+fGcteK67lijwHogGP+5OyevDefQn86fNaEL059N55xtHjF9ngJ7OiM0LzYze5k/MdE6AGQPXhBm/MszokWY6Q3ref2GeFl+GFLoSaSuRG1fghv6etee+CEXngLaezS6CJeTW5HCdu/N+92U6H4drDGk5ny87L7MnZso1x/MJQzPzZmcyX3YeaWY8mzVHs296N8FPz9H2aUMR+C5w453UGu2K6DYhOt+Y/uh19rTpz0HnFc41fDbvj14nBDObE50poinZ8ZXBaCVRGyDr7bC0E6IvVKmolDzZ2VamL8G80ADTk2vSo9mceWUYGv4OafGU0vdOYDfGs4FMIz/GX7vwGoyK857RzIjFYwFPNNN5ms4F6ojGBm0LBu+HJWWezbEtUPOq6ynMluPE/jicG1SlzyZtSyyzUrgJKhctke3lEV2bo/78qfNGM6PprDl6o5uj7oRgEL9O550nrjnuw3nS/Zc0Hl1L2zbA13W1TdnovwvTNnRbbInM6zMYP9FnIZ3o+abLzrLmoGiKMfcFinF5bhlr094FVwh++a/u++a4PwcCXP/RDIz7kyYzpWfWIlrfWKnuI3lKMFNmyUw5gh7NiX5v9sS8TRhmPn2Mf0/bMgl1zdznOYYQH2zkysyD5z9DB1Sh7XzJTGbN2F546k8n880LPd+M5kTzbfYExlNm8mU4QG5fuIY+PvLauAK7sWWS8CVcMuZrci3aM4GbnLveM5qhD/fut8m82Z83u5D3oVw8LFsGlAPer6IL5gQzP9YHHbi/hTJ9yVQHPm+fMK/+bIn5KuyPIzpwXabTOd0v07fAtrHtYXZXcB3UaXuF4EIDLIVJ9XnT83Z3stz0uWZ3OiMUqAtnU0boBzJhVnFMW4lUcElLTgDP2FXfnUUnYjxGY2sKIxrq7CN50N4JHH0g0wN3fdre8SSB9Bi+Mmh0ylimNNNnaIbpc0SfCmyrYh5BZjfTFKZtDZXsXVhlzN4/S1jGDdky3/RF4/7v4F8u+qcB/39fv5VE01Qd2TI91fQa941m47rhO6Bx39A8z3bvf/tNdBaWrNyqG9GwgXorWwZs1RYd0XCDVj3HAkB1bh3VtXxHVm81VQSedmurjqu7sFnP8dXGdcNVnZXq3Oqmq8q+ozbu4e8/4O+yo3qwNXXjOSL8R/AqfrJUt7AR1fVuXH1h6ubiBv7048eP64aibtCHpigBVWncv4nAhW0ugCWJAD4SFUX3dMsUwbMoqQCN2lNFo3HfsIHovVkOmpJiGaJuNu4b6TM2LU9/02URtoSawK/Ni4h1fTw0PLdwlrqsPsiy5ZuIAKJpWt6+k1hLvzkWgAsdfP0Dzd4QTf1NRTS+ubn5bv6/qylagvsrOJQbWfnNUw04S9X9zZFEGTlF303R1hm4OJZ5f7VqfjeXuqncX00To/luGqonQu/p/rt5dQUdLNyqrNyItg0CWtzsGSB8zbVFOILvAYm+N+ADgGiPmrq6Em37dulLqmOqnure6tZvJZtP+1Q3XU80j3tMe1e2DNsyVdO7v6rWiS063o31Fg4x6zVDNMWFqtxI2/urgQqMrPdWIfW/N1at27vbVjhkTQXGrav9Jmui40WreNMkbpu3TfwK5F34Yci8+NPv5nfzZ7IAZsOLLfm+uQsucX6jv/ySxmRBQMRDcQC/CSbZ+NkM4Ki2dWkuOGjzgqxQouV6i2dLeVf1PljQH/fwMbK+XD//DF7A1lMBN8BX8gU9fuNigj5srhb0+8X0trZ6f/XNFv/y1e9mtBCHVjD8VKGYndJr7kRW8UW2bT6zHlAn//53SQ0QeAG5TNFD77yIdh5fyMbFeEI2an5I8kNEclExdPM2cCHgm9BlCsyDvVC7DemEPJyvkFECVwT+x3as9zgx4cfqRpXjzSLfBLcbuXGy73qWoe+w3LzVF6blqHTwdG4rkJ9uRQDur/717lrmq6Wbnuq491f/+c31RM93//xXoj11IwPfRebM1f8fz//m6m/R1inH8m343ffG98b1laK7srVSne3t8g9I4esr2bIcRTfxXPGPf15fQWaFXz2Zig37dq+vwn9OgS6r11fPquiqf/6AfUE32fK9W010lFtHlS1T1oGOWry/Itz4K4dPm2Te89t33fNU5/7qC37r0KuG1G1iyvoOuL/K9hV/9v5VbrAbf9mtfNBqvatTdnUxaJLc6o6q6O4tnn/MWFZ09/5L6/cOfsW2jt+IjN77P4g/mjGVEmIw8X5+JvdBM/WSfBdrr+a4FI6zLaDL21vZXcHX8OPgN0V9E33gHf1uiJ6svViKen+1AJaEmEe2bNW9v/rXfxZIZEMB/zO5xnW1m6Vprc0bzXK9iwqu9KZrXkrhJdfV/g+R6v8QqULG+ZmM4AH3Rlady7LAYaP14lfyNi+2uAsb4fsXXduDNuulrba0jpK2rqKtqxtPNZFNH9jlv8UWG/kPocPwqL7pJjqISV9724Z+iip7btxpKb/O2d+XXJdjuDXFh3K3pnxj2fitq++NKVr9qa6oD7YNtv/e22z7NQlNvBusWOFnS1W14Wuurcr3V39/byB9+r1xj1kvHHzj+juKbHO/N+7//t6AZEXvPNj2K54segXorvf1+Nmz7uLnNvAdEeDW92RCj1zNcrxx0MV/oufoWfBv93vjT/imbi58IDoHzXxv/IAPoWGAnozD3aqgNgKGRa3/jSeDXls1RWBrYhMPQtZUQ8RztGzVfHgdMq1p7EfbsWzV8fSQEHsmxH9726B313N0c4HHFFAr63HIgwevWFJsVrYqpw8AOrKe6oS83QWivASI3PCp7qmGm/5huM4nDjqgX+pj+NxR//J1B9IeLmbQWdQsXMbUiUY/io4jbvFvB1NkNd1T/2FTVFRXdnS0mXMGpKiuF2APSezcLSRFYFofQO75c0ebJ+ed8LynLIUyxhBrqSrNQmoUzz9vLS823dJDj7r7udv2wkx7NIufszMvPAvLsTXRVJVwEhkjxpjjf1vklJ7VWnQOJYlkWUAVzbyWbNUxdO+bCbaB4p5Cbar0sAB2MxuEK2IBtYwYKiPnsEt/1Fjqu2mTf197M2uplhAL6iZYLGiGih5qSDe9L3eIm6K2ddNTF3Dvw9Z10av+TQVuRu1X3og5JELGnq6eStDjEeL+Kg3R1Rem6PmO+lXdFi/LUt0OH8tTLHi92oDQZo9sxDO4DbdEq7Z1TiNbU2Z1U7HWxdQRTeWbrTqiZzl5OzJ+1Hz6wOTE3j+lhZK2je+I3nlmtGj6IphuTTmPKuYlVlzWVMUHeXvO0w1VsMwLCPPMN/HJVobTcP29sbnZO5o3tqMi++XGNzG2+KarQIFfo8jH4z21d0oi9yN9f0WmkRI0hoZmOeJCDVv/88cv5NtHe+JU5z6zgX+kdx/ONtW9Dx9m+Pcx8ZPu4IfOfYZjv++7ime/j7J9ddA5cM8CvhE9RgfEoqehlm7xJrqF5L4NN9R1DB2A4uRqun+Qstmz2gyO0dJaHaBH+e3+ef3ZQAoLKaXjXk6USbmwR8z5+9UcPuwpPOpvb6qjmnIJq7jIaXj/CzLX0wYSzD1PncfDI05vpVgTiwtV6aPlfEF/nNPbuUuZYjBWdxN18806F2VYicCvMErc2v67SuONQNHM0TjqSofcNNChut4+64Ze3bHBGicDmtREJ28Aiu6oMuw6yzeTga/k0VM3i96A7G6qXlYHHiM6xdtTto76ODIpf5FVB7p0xkbzgPjPoUamfHZU2XdctTo6Au2sIgV7BvXfdKC+io5oqKnCuaKssbE5cj6ShNXZi+5C64yBq9DXI6gnnQWgji82OMqoYLs8Pd4sR1anwbcfx57lBbDouj1HVVTT00WQj52pQBVdBEbkmSNL3e45Sm5L8B1sCTIi0JU0a+zo/ZnqermNrg4W/RTmRm24RYR3v0kpSut0+3GVz4SZ67kM4k3VD9zusmUYlvmwdwaDtmPeS7LX/Jbjwz9q+slcub7kenmrjD/CiYkXHQoOTzhHMMKd3UsnV/pcYl/EJ5T+ckLA9Q7Gm/GJIS7O2Q3lBCQCJIbYxpmFKEnesNAHrO5plu9NVYCMqyJZ+Oqob/qmQExP/bfil4pluSdrJbyhAPUozYOJKaUfa8CeT9SVsE3RWWTZkHswJ4PgR+cap7vgaHlLdHMB1/ckwVlJPToqgnfK2JvRSbVobr+9BTBOmjvydxaOklAbuundWM5N+EKkLKod9+8Pr084DTlVL51h82FwbqFnwCWqufpM3m0hIUqbjUGjp0pyQ7QvpywLZuWmGbeXPFFw1LdcvMC25vRzoaCkA1yhPCtELWfyAIYZBlsldup1BAk622kOGlGjDTXaUKMNNdpQow012lCjDTXaUKMNNdpQow012lCjDTmMXMMJNZxwhuvzUYAB5sx4FymNZXKAhmAEdWalLyFup+uIpqyVH1Lyq2wgY2vKeShFKeVQdWwRucoMMiVvZw+sHMygAK8pIW7rEJEatKlBmxq0qUGbGrSpQZsatKlBmxq0qUGbGrSpQZs6RKTGdOoQkfIhIllZ1a8oGTJjZX3PMkRPVTIeA2Ctnwzb2+bpk6B2bd4rtuObuR6xq4K3gYoyJyt6nEGuVZQS+ZLI08vWRRc04MAlDcIczvOyYCBJlJfW21tG3E9xYvmbuFeXFXKfDHHzWNB4Ns1OyrZy1DdHdbXqXAI3wjf7nFIAP8qChfHEzHge2p91HvvH5LGr3vmp7Kr3v5XNPlW93IT2qeoV5bSr2XXr3KB1/M+C5Hb08v9i5TpIg+1YdT1VCT2WXL9toZq46EkJhwAXLXlUZWRmhJsqy3sIKoHSubZNimt12BKqU5yXpp1S5yanRyu9yMsxJHaxwj5oPImeK5lbaP7PP8UaKLCD4bRUX31481RnqsqWqbiVlW0o0C8HNcYW6yKUOXQ343ycuXDJgj5HEDkQA8mXa6zWm+BX2AS/PoemDnuhe/kh+rpapnJb2sFu0usqON9KOySvtNRvOvgkI4WfoIPDQiy32IW/hGx1CgCATyh+46EoTnEQyr5M5hG/ANVIPQ2pON80Pgjb5qF38rNon4NdeE7IjEc1cWprr1Z0tbVXW3v1Jqitvdraq6292tr7B1l7FSdnqM5CPenLvAPtY1OwynF25bLYumn7XlbUd/IwOpthT+WKMudrtRGVFRzkA0BD8mRtYnHnO6qirizbzQTbi5yNM2LFLGchmsHtqHkhDyVKQtpWXt/WUjUzN0u+ZYdvDh5X2lChbRb/tmzSQpIm8dlH88xcb0n3JF9eZgZ05S6mJLq6/OCHKv54q7vu2nKUX5KM198bvqs61cReYkaJFrIJrIqO6qA7GjJycD4Rp+3Hmjlfa22qzon7LoW1cWsV+Hgaq2Rcc3PNzedxsyxmziVSqAWJCjlzztHS4zAeEH2eY2jhG4XzI7LO0YXHY0S7qJqWkS3T001f/WbSqm2NLa9v+aby5Dj5EdlvOigVtSihLL+XgrjmeEZg4bu6B9TclyqF9y50TxVPkUll1vdsk+oMif3JLKWQdUurlYXuab50ysqJtj0tnF29epXs3AqrBsSTVu2fIO/P5ahifRFzEqfesQ/8WfmrOH7zfwM4SA9uk41Xx1rpSqZxvXZ7loLyzLJgcBEArH7VggTQRb5371j5F1KJi35JyyGfASvmcORv3fKJBwhieVRX3zIhFllWXXf2y26t69JLnS+NS4I9nioar/lCK8UUOKDhdQqOkmj4ZAilLCXs11/cwywyNaD/WMWNSE44YZbhps709i/BgjUoUIMC/4OgQAmvPycOwzLVV8fyLNnKO4u7rHePrN6XEqnN7qM1trynTdrdzeVtZNjQmW1AJ8bVPcvZ/hyg4RLisAxrFamJTwwYnIYTXILwZeGEsibTpz3eOs3pv8QS/Opiv6ieQlAfbKqJjqoEZm1+XY/gA1+K31Ke9W6xYPB+ZYfFs2xdrnwPf40UpCAFdRTlLxBFWclsuHxY1MFuiUW4Z1IrFvlUR8jXbF1HyNcR8vUmqCPk6wj5OkK+jpCvI+TrCPk6Qr6OkK8j5OsI+fr4sI6QryPka26uD8PrCPk6Qr6OkK8j5OvVqyPk6wj5OkK+jpCvI+TrCPk6Qr6OkK8j5GtQoAYF6gj5OkK+jpCvI+TrCPk6Qr6OkK8j5OsI+TqK8rQIeRR09FXdnnOf/E8Msk+OODuWpQ6IqgOi6oCoOiCqDoiq0aI6IKrm5pqba+yzDoiqA6LqkJo6IKoOiKoDouqAqDogqg6IqgOi6oCoOiCqDoiqA6JqUKAGBeqAqDogqg6IqgOi6oCoOiCqDoiqA6LqgKj/xYCohTVL57XE/t2/9c32UteutO2jL0zLUR9sG+gyEuyP+tub6qimXKIQ2/tfr6KXy0Olx/HuWuarBXedc0YrRR5W+fJuwRZW+uHWTVNmpml54pkLcBZInL31PUf01MU2oyygClQ47G+Okn9kYQGgm4vp1pTTG3I91S5mk08oaSpIkc3cVqL9Kprbb1Ct/ufvdF2SOog/DxWIbno3lnMTvlBQ9K3yBKptD3dryq8W0OVt1jlOJDvcPadkBIPhXRWWD3a/mY8BK2aKu5K1Oo94TvVERfTEkjv3bNmP3GhTBPruLAEGLqmPiqv6wseuLconcIWtylnCxfV0M+b3VAlwLTMmZNns0cYKg8bKroqGKzLlfzkNuNRNJecTQzTFRajVXtAfH6Vvy7LXgVGHxl/JkNPNN6twIQtGWvGAyQwdweC7aqVjS4QB4WqnA931LGf7rEcHeRWcltwK7Zro5A0grBu8rVKAN8XFzds5rmWaWUc16sZjxDJl6a38MsC/0KoDXTonywGI/xxq5KQDyL7jqtVtAU0FRmaUCaM6Z4rmNx2orwfpEqfLmqLa1OUFH1JnL7rr6uaCgavQ39fPTmcBaGQG9DhTBdvl6fFmObI6DY3ZD2PPCrW7XbfnqIpqeroICiIggCq6agGa6C51u+couS3Bd6ayphoiIwJdEXON3uD9mermA4Org0U/hbnjvlKOM/VNSlFaZyBg+UyYuZ5L3/UsQ9+pH7jdZcswLPPhI3yEo6afzJXrS/nXQ+CPni/sGsiWYVtmal308oIR7uxeOrkyIon3X8QnlIFlxwVc72C8GZ8Y4uKc3VBOQCI3bYhtnBCKcwtDAVnd0yzfS155ky0LC28WgC9N/bfil4plubc/kckR5JZdbTskDx1Ss9xKnBMXRpIX+fgZBI83VOTnFbhVKVcZZS7GmWt1kuCspB4dFQE6ZexN3/Q+HPe6rpoSGwzrujA5NlUbnqiXzrD5CjKGVXP1mbzbQkKUNhuDRk+V5IZo/zQczU0zbk8wTnM8o7ezrpjBgpIuuCQm5w6WTB7AMMNgq8Qw+SNI0NlOc9CIGm2o0YYabajRhhptqNGGGm2o0YYabajRhhptqNGGGm3IYeQaTqjhhDNcn48CDDBnXidvbz1sLJMDNAQjqDMrI30tVjik/JCSX/2ZF+eWh1KUUg5VxxaRq8wgjz+PASsHMyjAa0qI2zpEpAZtatCmBm1q0KYGbWrQpgZtatCmBm1q0KYGbWrQpg4RqTGdOkSkfIhIGukLswp9zzJET1Uy60hY6yfD9rZ5+kQ1RQmoSn75Hd/M9YhdFbwNVBFU9ziDXKtxKLFffn5KIvj49HbED14WDCSJ8tJ6yyg0ofhOUXmUN3GvLivkPhni5rGg8WyanZRt5ahvjupq1bkEboTzsvjLXjyRSMwsLiB13MA+pzZKAP2zKDv3taiiUu5tK/sc32w80xM93/2o219KTznKSlWCxtDQLEdcqLEffMlREwDsfvQ/fvz488d387t5c3Pz3fx/VxjIvb8SnYV1Iyu/haRwf3MkUb7digb4bu592fsr9LPoe5rlBDV6bpd/uLe69duq+d2E1un9VQ/4rqc6tAXU72Y4t/vv5tUVlhTon1dXom3f7qkGm4g8wfurWL73jWyZnmMBoDpZH+qm64lmOBFZyXovEJY30vb+aqACI+s9qGXDtm6qDcUWHe/GeisaySok6Kp1e3fbwq9pKjBuXe03hIpHi3LTJG6bt038iqeKxv0VXCMoNuBvpcbq+EDFdL+5+lu0dQpV+Lm/+s/3xv8PMttVxDGx31aqI+3//hRsE6Rs/zfYJL/r/y5bhGP7ZGzQ1U0FyvBaiPwaQsQCKq2+3e9ZJ2dFr6+OlvO6TDc/vpuuj/RdyKi4nanqrHRZfZCxV43mUZrCEZ5xfwUtGkTTxidi5Fqs5Yu1yzImbvZkRoxT7L/CeLXh9evIzAQLhCP7DGq4NsM+Tl79bzJFvISX6v1CwqXcaH4Z+XI83E/MTbWJ/wnU1Snm1f+gwV9b+v8lzXkh/vwn2P0XlKe1kv5wJX15wZrs9xKyNY3wp7O3i3t2U1h8z8jB8A6YuFggxMdSyPQVZN+ex5M9nCXLS7Jq2X0TsfT3RsDUjYps/b0RMTb69Lvp2qqM6OdtbTVCTIav8Kew7PtH0te2HC9cwJtg/TXPs/Ev+Pn91R9E9HdwC8391az3Gv6IIw5eg1fDl+PNucn27u5aFRv8iXzvqLZ1aeY/aPOCO6BEy7/4Noi2QDV+P4OkSab/O+TxP5rXSXb88VP5rqxqO50Lz7A8KvHkR9kUn4xDL0buVH79nSCI/yq/OqqiuxeUkEFrF5WNOW3+U6XiCWRM5a8vrd87J/HX2nKWwBKVNAYTbduNuVOPqg2sraFCA7k2RH8NQzQMCb+/aqawX+yynfvQWqtA7yoUDzkq7DnOH/D/geQoKo6j2tpXWv8KPFCFDyryQkl+yOYJ1N8+mDVGaFlT5aXrG7/J6DNCarbe3loiofz+pSXfyX+8dYiO2Pn/2LvCrjaZJfxXcvhMMAYSTL5xydrSG0MuoLe+1cNZYGhoCaS7kDbH439/zy5GiUaNColav9VmYefZmd2ZfWaHVZWWB3i/tS8HEHpBt6Put0O/02qriqL6uNcJuwF4ntwqS1x6ddDkB8gp7yKUg4NAwb7cVXt+L1S6uNXy2t1ur+O1O6rne7Ki9FqqFyoHSigfyBCAL3e7Xb/TbR+oeNnFtZXzP1a26KP7bSVJA1hWfPQbF0Xl0I0KUsqPEMZRkv85Ey6XTzF/j6MESHnolpui2/bSaPBqJob1V44X7LVMlBlJf+wVMvXvqrfBxC2yCXs5JXtx6uN4z4uSvVUYwnn5GUjm/fLfN0Jp1idTH7g2sk6Q5aKR9p8hcseW+fXURV8dNLINc7T6ZKNRlCWSdNq//QsfgeK+vf/CwoJwTYtbK/2N0pv+dF3rn7BYjp1UHAqXZiT9s5DgTwYJP+++5qmilgnH/UZGcngQuzYeDw1dcwxz5I60I2SPNR3ZLwHduLgfolgAKgWK0rWLo+ItuS83UdrAsLnWtGPnc81SX6khiCjXA86zybNENkY20o8ttB1xl9cqrhF1F7HNB9nwnkKdO+Ozy3hnjTAVBz0b9vAR+byhyGeNTp8X/szTOJ/ysw8XZwJMZ9liEPECoFKN3Zkwx6QZFh814JWj9zYsyiZZs/ONAqy1tllPlFXu6omhloV0c6QbQ6OIOBzjCJnHTqWe8Mr9ZdEU0jyTCPhp4kdxxG37aQ7bQmNz6bXHmqUNh2ho2Efu0DgynJrdN7/bvXDh7Kc4hjiiU4kXeb0SX/5B4P6dXv+R0dplDPCoaBVHBM/q733GB7t04o+qoQZGYwPV1+N+7+/4ic64tPe3kePq5sixzOGwRIWYQ0M/dc0TZFnGAG2PFaCQ3cC6Jj541b2UzoGQKICnufLHsVrmJwvZtnGCXPt0pNu7RkvS7/xu1jlIdJH4tGK8tn7EMJ8YA2TtGiv1pwzvPAqAVIZzF2zWKrrnUlv3Yyom5K7wFBOwKiwW+t8xOkaudugga1eQCPzKIQcJhxmQV0ORfeSZ3y4hdj0yu6XCSmJUToI98u43Gd5uGG8GEOI8zmoMK28Nb10MDuuEhYvVLnB2hjMI89iGTYmDmlmDrVAG750v4NNgtNkIV8ouvFZqYau8wl9NKrzTpMPD6q2XrNgNU/ECmuKzZu0icTDBJHhh9mBF5C+GU/VG58FUh/QjytZvat5NfqZ8eKW0szTHyCr+c2yZOrJts3aGo7SlTGdQfMBPmpHUB0rTF3AaK5t/ZNmG7bgWss1jS0fuZ6QNaz/1srJZLuq7pQngOJtIM+YbaFYJOBsNDzmgpc25NjPFwRYVRyEOOTRpaZuU2WZAKwLI04i2MUDuwDg83B6uIApD6SqVSF9CnK7AcTTn2N7JBCs+PVj17LJPR3ot693DWBaJX525vakDfDy5jizLtNxPlqYjtr4Z5mD7857ALJWAkJRI3wn2ga1rURo8Tx3cjP6vnSB3gIba6ZYt6TeegxRAjBcPSH+WCKIwSdOfVOh/u+AnToS+UGYGmhR8AlkzSqJMEPkH4oW+sFrhK4j8w99XT64yBuzlnCwQRGGKkygEmrGGD1XeXBcOP0KMlmWrliS9/eaqCdNN3v/qeYK7O7blq5jSeXsCTT5McSyyf+ez7wQHcLtn1rwZQAwZNIvEAnvYgzAl0OQ/+gSuvvnLLRbmkGTMZMs9MCu86UM4F4UY08wleSL0LwSaYZJB4GJmfe1Wu9vcbzflltNq9ZVevy1LHVXuHfTUtvyPIPJLQ5g4D7ZXZWW/1Wqz9rMJpmzm2LnvAwQQCJeiUCByOaIIuLjrMAnnl+ITpt6X1HvhfPNw5k9KTN2X1PuYah9Tbc1Uu6nQz2K7cCJamAE5jJKITiDoN7qt2nIWdxVXT/5i037ecy7jsXEnwNfP8ZXFmMkhjuKcQK1VQmu08kxuyk+nU8yWum9FI7GBg2mUiFcGwPqIcNycYUp/pyQ4r9HJ9OSDdkdRNnIyitTdV9ROR1WrcDLn4vLWF6G/L95cwnPtdQRRYMH8wp1CNkmZr6EUC5f/BgAA//+UsV0s0EcDAA==
type: helm.sh/release.v1
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    slipway-cd.io/claim: nrgjirq22ekqugy5
    slipway-cd.io/keys: '{"labels":["stage"]}'
    slipway-cd.io/managed-by: terraform
    slipway-cd.io/on-destroy: cascade
    slipway-cd.io/owner: fixture
  creationTimestamp: "2026-12-30T00:49:27Z"
  labels:
    argocd.argoproj.io/secret-type: cluster
    stage: staging
  name: staging
  namespace: argocd
  uid: 488afb6a-09f2-4b5a-8a7b-43f5cd6dc5d6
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
  creationTimestamp: "2026-12-30T00:49:25Z"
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
  uid: 0b683a76-3c99-44c6-924d-c561148edb70
spec:
  clusterIP: 127.96.87.45
  clusterIPs:
  - 127.96.87.45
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
  creationTimestamp: "2026-12-30T00:49:25Z"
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
  uid: 6a94fe6e-36c1-43f2-8b28-a13afc257653
spec:
  clusterIP: 127.96.154.189
  clusterIPs:
  - 127.96.154.189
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
  creationTimestamp: "2026-12-30T00:49:25Z"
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
  uid: f5522577-75ed-4766-b3af-0bcc310820d0
spec:
  clusterIP: 127.96.124.70
  clusterIPs:
  - 127.96.124.70
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - port: 8081
    protocol: TCP
    targetPort: 8081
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
  creationTimestamp: "2026-12-30T00:49:25Z"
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
  uid: 9fb344c8-6923-4832-9756-e00f3f928012
spec:
  clusterIP: 127.96.169.246
  clusterIPs:
  - 127.96.169.246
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
  creationTimestamp: "2026-12-30T00:49:25Z"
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
  uid: bcf996d0-ca4c-420f-afc9-01553be834b5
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
  - lastTransitionTime: "2026-12-30T00:49:26Z"
    lastUpdateTime: "2026-12-30T00:49:26Z"
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-30T00:49:25Z"
    lastUpdateTime: "2026-12-30T00:49:26Z"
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
  creationTimestamp: "2026-12-30T00:49:25Z"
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
  uid: 9b57acea-9156-43bc-8527-ae2cb4813980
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
  - lastTransitionTime: "2026-12-30T00:49:25Z"
    lastUpdateTime: "2026-12-30T00:49:25Z"
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-30T00:49:25Z"
    lastUpdateTime: "2026-12-30T00:49:25Z"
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
  creationTimestamp: "2026-12-30T00:49:25Z"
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
  uid: 018b11e8-ac62-409d-91c3-b2d5e7dbd616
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
  - lastTransitionTime: "2026-12-30T00:49:26Z"
    lastUpdateTime: "2026-12-30T00:49:26Z"
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-30T00:49:25Z"
    lastUpdateTime: "2026-12-30T00:49:26Z"
    message: ReplicaSet "argocd-repo-server-55d7b67db6" has successfully progressed.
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
  creationTimestamp: "2026-12-30T00:49:25Z"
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
  uid: b4e4fb47-be04-423d-8170-a20b09836ebb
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
  - lastTransitionTime: "2026-12-30T00:49:26Z"
    lastUpdateTime: "2026-12-30T00:49:26Z"
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-30T00:49:25Z"
    lastUpdateTime: "2026-12-30T00:49:26Z"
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
  creationTimestamp: "2026-12-30T00:49:25Z"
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
  uid: 7259e905-50b0-4c40-a4b3-fb08a90e0294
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
    slipway-cd.io/claim: qsiyfvzgga6wf6sm
    slipway-cd.io/managed-by: terraform
    slipway-cd.io/owner: fixture
  creationTimestamp: "2026-12-30T00:49:27Z"
  generation: 1
  name: argocd
  namespace: argocd
  uid: 53c8e0e6-e3b6-47bb-b7e0-7f173007d38b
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
  creationTimestamp: "2026-12-30T00:49:26Z"
  generation: 1
  name: default
  namespace: argocd
  uid: 7713c4a5-0f3b-4607-b89d-ba5d9437bc50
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
    slipway-cd.io/claim: nfsy4c74zbus7tjh
    slipway-cd.io/managed-by: terraform
    slipway-cd.io/on-destroy: orphan
    slipway-cd.io/owner: fixture
  creationTimestamp: "2026-12-30T00:49:27Z"
  generation: 2
  name: shop
  namespace: argocd
  uid: 06ba8690-385f-4788-a10c-441785d17e55
spec:
  destinations:
  - name: in-cluster
    namespace: default
  roles:
  - name: deployer
    policies:
    - p, proj:shop:deployer, applications, sync, shop/*, allow
  sourceRepos:
  - http://127.0.0.1:32903/repo.git
status:
  jwtTokensByRole:
    deployer:
      items:
      - iat: 1798591707
        id: slipway-bzqtlykm6rxkorjf
---
apiVersion: argoproj.io/v1alpha1
kind: ApplicationSet
metadata:
  annotations:
    slipway-cd.io/claim: wmmjo5nnays2vqtm
    slipway-cd.io/managed-by: terraform
    slipway-cd.io/on-destroy: orphan
    slipway-cd.io/owner: fixture
    slipway-cd.io/write: fksl75s322cbsdjl
  creationTimestamp: "2026-12-30T00:49:27Z"
  generation: 2
  name: generated
  namespace: argocd
  uid: 3993edef-1828-472c-82a4-b0f53c2a78c7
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
        repoURL: http://127.0.0.1:32903/repo.git
      syncPolicy:
        automated:
          prune: true
status:
  conditions:
  - lastTransitionTime: "2026-12-30T00:49:27Z"
    message: All applications have been generated successfully
    reason: ApplicationSetUpToDate
    status: "False"
    type: ErrorOccurred
  - lastTransitionTime: "2026-12-30T00:49:27Z"
    message: Successfully generated parameters for all Applications
    reason: ParametersGenerated
    status: "True"
    type: ParametersGenerated
  - lastTransitionTime: "2026-12-30T00:49:27Z"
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
  creationTimestamp: "2026-12-30T00:49:27Z"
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
    uid: 3993edef-1828-472c-82a4-b0f53c2a78c7
  uid: 383fa217-7a2a-4b9e-8bfb-2dc32af2dba9
spec:
  destination:
    name: in-cluster
    namespace: default
  project: shop
  source:
    path: generated
    repoURL: http://127.0.0.1:32903/repo.git
  syncPolicy:
    automated:
      prune: true
status:
  controllerNamespace: argocd
  health:
    lastTransitionTime: "2026-12-30T00:49:29Z"
    status: Healthy
  history:
  - deployStartedAt: "2026-12-30T00:49:29Z"
    deployedAt: "2026-12-30T00:49:29Z"
    id: 0
    initiatedBy:
      automated: true
    revision: 4712c6873d3778c0f34f50a97a11d4de387c0c08
    source:
      path: generated
      repoURL: http://127.0.0.1:32903/repo.git
  operationState:
    finishedAt: "2026-12-30T00:49:29Z"
    message: successfully synced (all tasks run)
    operation:
      initiatedBy:
        automated: true
      retry:
        limit: 5
      sync:
        prune: true
        revision: 4712c6873d3778c0f34f50a97a11d4de387c0c08
        source:
          path: generated
          repoURL: http://127.0.0.1:32903/repo.git
    phase: Succeeded
    startedAt: "2026-12-30T00:49:29Z"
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
      revision: 4712c6873d3778c0f34f50a97a11d4de387c0c08
      source:
        path: generated
        repoURL: http://127.0.0.1:32903/repo.git
  reconciledAt: "2026-12-30T00:49:30Z"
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
        repoURL: http://127.0.0.1:32903/repo.git
    revision: 4712c6873d3778c0f34f50a97a11d4de387c0c08
    status: Synced
---
apiVersion: argoproj.io/v1alpha1
kind: Application
metadata:
  annotations:
    slipway-cd.io/claim: lh3th4gl2sk2pjgj
    slipway-cd.io/managed-by: terraform
    slipway-cd.io/on-destroy: orphan
    slipway-cd.io/owner: fixture
    slipway-cd.io/wait: '{"sync":"always","for":{"fields":{"status.health.status":"Healthy"}}}'
    slipway-cd.io/write: dzhz3rf6u4rqdgtc
  creationTimestamp: "2026-12-30T00:49:27Z"
  generation: 10
  name: jobs
  namespace: argocd
  uid: 5ebf9c18-f440-4c7d-86f5-8054db98cc5d
spec:
  destination:
    name: in-cluster
    namespace: default
  project: shop
  sources:
  - path: jobs
    repoURL: http://127.0.0.1:32903/repo.git
  syncPolicy:
    automated:
      prune: true
status:
  controllerNamespace: argocd
  health:
    lastTransitionTime: "2026-12-30T00:49:29Z"
    status: Healthy
  history:
  - deployStartedAt: "2026-12-30T00:49:29Z"
    deployedAt: "2026-12-30T00:49:29Z"
    id: 0
    initiatedBy:
      automated: true
    revisions:
    - 4712c6873d3778c0f34f50a97a11d4de387c0c08
    source:
      repoURL: ""
    sources:
    - path: jobs
      repoURL: http://127.0.0.1:32903/repo.git
  operationState:
    finishedAt: "2026-12-30T00:49:29Z"
    message: successfully synced (all tasks run)
    operation:
      initiatedBy:
        automated: true
      retry:
        limit: 5
      sync:
        prune: true
        revisions:
        - 4712c6873d3778c0f34f50a97a11d4de387c0c08
        sources:
        - path: jobs
          repoURL: http://127.0.0.1:32903/repo.git
    phase: Succeeded
    startedAt: "2026-12-30T00:49:29Z"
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
      - 4712c6873d3778c0f34f50a97a11d4de387c0c08
      source:
        repoURL: ""
      sources:
      - path: jobs
        repoURL: http://127.0.0.1:32903/repo.git
  reconciledAt: "2026-12-30T00:49:30Z"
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
        repoURL: http://127.0.0.1:32903/repo.git
    revisions:
    - 4712c6873d3778c0f34f50a97a11d4de387c0c08
    status: Synced
---
apiVersion: argoproj.io/v1alpha1
kind: Application
metadata:
  annotations:
    slipway-cd.io/claim: 5p5p6gdyfalnb6oz
    slipway-cd.io/managed-by: terraform
    slipway-cd.io/on-destroy: orphan
    slipway-cd.io/owner: fixture
    slipway-cd.io/unfinished: create
    slipway-cd.io/write: 76dgdbgfhy3ewpi3
  creationTimestamp: "2026-12-30T00:49:32Z"
  generation: 5
  name: unfinished
  namespace: argocd
  uid: 3d07d7ec-b6f4-4ace-ab6d-cf6d490aea21
spec:
  destination:
    name: in-cluster
    namespace: default
  project: shop
  source:
    path: absent
    repoURL: http://127.0.0.1:32903/repo.git
  syncPolicy:
    automated:
      prune: true
status:
  conditions:
  - lastTransitionTime: "2026-12-30T00:49:32Z"
    message: 'Failed to load target state: failed to generate manifest for source
      1 of 1: rpc error: code = Unknown desc = absent: app path does not exist'
    type: ComparisonError
  controllerNamespace: argocd
  health:
    lastTransitionTime: "2026-12-30T00:49:32Z"
    status: Healthy
  reconciledAt: "2026-12-30T00:49:37Z"
  sync:
    comparedTo:
      destination:
        name: in-cluster
        namespace: default
      source:
        path: absent
        repoURL: http://127.0.0.1:32903/repo.git
    status: Unknown
---
apiVersion: argoproj.io/v1alpha1
kind: Application
metadata:
  annotations:
    example.com/contact: shop
    slipway-cd.io/claim: wrlx53jbztvkyn5s
    slipway-cd.io/keys: '{"labels":["tier"],"annotations":["example.com/contact"]}'
    slipway-cd.io/managed-by: terraform
    slipway-cd.io/on-destroy: orphan
    slipway-cd.io/owner: fixture
    slipway-cd.io/wait: '{"for":{"degradedGraceNanos":30000000000},"ignore":["source.helm.parameters"]}'
    slipway-cd.io/write: rc4qqnid4yr55jua
    slipway-cd.io/write-only: "true"
  creationTimestamp: "2026-12-30T00:49:27Z"
  generation: 9
  labels:
    tier: web
  name: web
  namespace: argocd
  uid: 412e9b12-332d-4db7-a390-75d4874ba860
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
    repoURL: http://127.0.0.1:32903/repo.git
    targetRevision: main
  syncPolicy:
    automated:
      prune: true
status:
  controllerNamespace: argocd
  health:
    lastTransitionTime: "2026-12-30T00:49:30Z"
    status: Healthy
  history:
  - deployStartedAt: "2026-12-30T00:49:29Z"
    deployedAt: "2026-12-30T00:49:29Z"
    id: 0
    initiatedBy:
      automated: true
    revision: 4712c6873d3778c0f34f50a97a11d4de387c0c08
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
      repoURL: http://127.0.0.1:32903/repo.git
      targetRevision: main
  operationState:
    finishedAt: "2026-12-30T00:49:29Z"
    message: successfully synced (all tasks run)
    operation:
      initiatedBy:
        automated: true
      retry:
        limit: 5
      sync:
        prune: true
        revision: 4712c6873d3778c0f34f50a97a11d4de387c0c08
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
          repoURL: http://127.0.0.1:32903/repo.git
          targetRevision: main
    phase: Succeeded
    startedAt: "2026-12-30T00:49:29Z"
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
      revision: 4712c6873d3778c0f34f50a97a11d4de387c0c08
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
        repoURL: http://127.0.0.1:32903/repo.git
        targetRevision: main
  reconciledAt: "2026-12-30T00:49:30Z"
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
        repoURL: http://127.0.0.1:32903/repo.git
        targetRevision: main
    revision: 4712c6873d3778c0f34f50a97a11d4de387c0c08
    status: Synced
