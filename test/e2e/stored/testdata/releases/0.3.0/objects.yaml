apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-30T05:05:01Z"
  labels:
    kubernetes.io/metadata.name: argocd
  name: argocd
  uid: 2c22377b-a495-46cb-9541-535acb5b7327
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
{"apiVersion":"apiextensions.k8s.io/v1","kind":"CustomResourceDefinition","metadata":{"annotations":{"argocd.argoproj.io/sync-options":"ServerSideApply=true","helm.sh/resource-policy":"keep","meta.helm.sh/release-name":"argocd","meta.helm.sh/release-namespace":"argocd","slipway-cd.io/installed":"true"},"creationTimestamp":"2026-12-30T05:05:03Z","generation":1,"labels":{"app.kubernetes.io/managed-by":"Helm","app.kubernetes.io/name":"applications.argoproj.io","app.kubernetes.io/part-of":"argocd"},"name":"applications.argoproj.io","uid":"6305d5cc-f10e-41f8-ac1f-7c0c0beb9eda"},"spec":{"conversion":{"strategy":"None"},"group":"argoproj.io","names":{"kind":"Application","listKind":"ApplicationList","plural":"applications","shortNames":["app","apps"],"singular":"application"},"scope":"Namespaced","versions":[{"additionalPrinterColumns":[{"jsonPath":".status.sync.status","name":"Sync Status","type":"string"},{"jsonPath":".status.health.status","name":"Health Status","type":"string"}],"name":"v1alpha1","schema":{"openAPIV3Schema":{"properties":{"apiVersion":{"type":"string"},"kind":{"type":"string"},"metadata":{"type":"object"},"operation":{"type":"object","x-kubernetes-preserve-unknown-fields":true},"spec":{"properties":{"destination":{"properties":{"name":{"type":"string"},"namespace":{"type":"string"},"server":{"type":"string"}},"type":"object"},"ignoreDifferences":{"items":{"properties":{"group":{"type":"string"},"jqPathExpressions":{"items":{"type":"string"},"type":"array"},"jsonPointers":{"items":{"type":"string"},"type":"array"},"kind":{"type":"string"},"managedFieldsManagers":{"items":{"type":"string"},"type":"array"},"name":{"type":"string"},"namespace":{"type":"string"}},"required":["kind"],"type":"object"},"type":"array"},"info":{"items":{"properties":{"name":{"type":"string"},"value":{"type":"string"}},"required":["name","value"],"type":"object"},"type":"array"},"project":{"type":"string"},"revisionHistoryLimit":{"format":"int64","type":"integer"},"source":{"properties":{"chart":{"type":"string"},"directory":{"properties":{"exclude":{"type":"string"},"include":{"type":"string"},"jsonnet":{"properties":{"extVars":{"items":{"properties":{"code":{"type":"boolean"},"name":{"type":"string"},"value":{"type":"string"}},"required":["name","value"],"type":"object"},"type":"array"},"libs":{"items":{"type":"string"},"type":"array"},"tlas":{"items":{"properties":{"code":{"type":"boolean"},"name":{"type":"string"},"value":{"type":"string"}},"required":["name","value"],"type":"object"},"type":"array"}},"type":"object"},"recurse":{"type":"boolean"}},"type":"object"},"helm":{"properties":{"apiVersions":{"items":{"type":"string"},"type":"array"},"fileParameters":{"items":{"properties":{"name":{"type":"string"},"path":{"type":"string"}},"type":"object"},"type":"array"},"ignoreMissingValueFiles":{"type":"boolean"},"kubeVersion":{"type":"string"},"namespace":{"type":"string"},"parameters":{"items":{"properties":{"forceString":{"type":"boolean"},"name":{"type":"string"},"value":{"type":"string"}},"type":"object"},"type":"array"},"passCredentials":{"type":"boolean"},"releaseName":{"type":"string"},"skipCrds":{"type":"boolean"},"skipSchemaValidation":{"type":"boolean"},"skipTests":{"type":"boolean"},"valueFiles":{"items":{"type":"string"},"type":"array"},"values":{"type":"string"},"valuesObject":{"type":"object","x-kubernetes-preserve-unknown-fields":true},"version":{"type":"string"}},"type":"object"},"kustomize":{"properties":{"apiVersions":{"items":{"type":"string"},"type":"array"},"commonAnnotations":{"additionalProperties":{"type":"string"},"type":"object"},"commonAnnotationsEnvsubst":{"type":"boolean"},"commonLabels":{"additionalProperties":{"type":"string"},"type":"object"},"components":{"items":{"type":"string"},"type":"array"},"forceCommonAnnotations":{"type":"boolean"},"forceCommonLabels":{"type":"boolean"},"ignoreMissingComponents":{"type":"boolean"},"images":{"items":{"type":"string"},"type":"array"},"kubeVersion":{"type":"string"},"labelIncludeTemplates":{"type":"boolean"},"labelWithoutSelector":{"type":"boolean"},"namePrefix":{"type":"string"},"nameSuffix":{"type":"string"},"namespace":{"type":"string"},"patches":{"items":{"properties":{"options":{"additionalProperties":{"type":"boolean"},"type":"object"},"patch":{"type":"string"},"path":{"type":"string"},"target":{"properties":{"annotationSelector":{"type":"string"},"group":{"type":"string"},"kind":{"type":"string"},"labelSelector":{"type":"string"},"name":{"type":"string"},"namespace":{"type":"string"},"version":{"type":"string"}},"type":"object"}},"type":"object"},"type":"array"},"replicas":{"items":{"properties":{"count":{"anyOf":[{"type":"integer"},{"type":"string"}],"x-kubernetes-int-or-string":true},"name":{"type":"string"}},"required":["count","name"],"type":"object"},"type":"array"},"version":{"type":"string"}},"type":"object"},"name":{"type":"string"},"path":{"type":"string"},"plugin":{"properties":{"env":{"items":{"properties":{"name":{"type":"string"},"value":{"type":"string"}},"required":["name","value"],"type":"object"},"type":"array"},"name":{"type":"string"},"parameters":{"items":{"properties":{"array":{"items":{"type":"string"},"type":"array"},"map":{"additionalProperties":{"type":"string"},"type":"object"},"name":{"type":"string"},"string":{"type":"string"}},"type":"object"},"type":"array"}},"type":"object"},"ref":{"type":"string"},"repoURL":{"type":"string"},"targetRevision":{"type":"string"}},"required":["repoURL"],"type":"object"},"sourceHydrator":{"properties":{"drySource":{"properties":{"directory":{"properties":{"exclude":{"type":"string"},"include":{"type":"string"},"jsonnet":{"properties":{"extVars":{"items":{"properties":{"code":{"type":"boolean"},"name":{"type":"string"},"value":{"type":"string"}},"required":["name","value"],"type":"object"},"type":"array"},"libs":{"items":{"type":"string"},"type":"array"},"tlas":{"items":{"properties":{"code":{"type":"boolean"},"name":{"type":"string"},"value":{"type":"string"}},"required":["name","value"],"type":"object"},"type":"array"}},"type":"object"},"recurse":{"type":"boolean"}},"type":"object"},"helm":{"properties":{"apiVersions":{"items":{"type":"string"},"type":"array"},"fileParameters":{"items":{"properties":{"name":{"type":"string"},"path":{"type":"string"}},"type":"object"},"type":"array"},"ignoreMissingValueFiles":{"type":"boolean"},"kubeVersion":{"type":"string"},"namespace":{"type":"string"},"parameters":{"items":{"properties":{"forceString":{"type":"boolean"},"name":{"type":"string"},"value":{"type":"string"}},"type":"object"},"type":"array"},"passCredentials":{"type":"boolean"},"releaseName":{"type":"string"},"skipCrds":{"type":"boolean"},"skipSchemaValidation":{"type":"boolean"},"skipTests":{"type":"boolean"},"valueFiles":{"items":{"type":"string"},"type":"array"},"values":{"type":"string"},"valuesObject":{"type":"object","x-kubernetes-preserve-unknown-fields":true},"version":{"type":"string"}},"type":"object"},"kustomize":{"properties":{"apiVersions":{"items":{"type":"string"},"type":"array"},"commonAnnotations":{"additionalProperties":{"type":"string"},"type":"object"},"commonAnnotationsEnvsubst":{"type":"boolean"},"commonLabels":{"additionalProperties":{"type":"string"},"type":"object"},"components":{"items":{"type":"string"},"type":"array"},"forceCommonAnnotations":{"type":"boolean"},"forceCommonLabels":{"type":"boolean"},"ignoreMissingComponents":{"type":"boolean"},"images":{"items":{"type":"string"},"type":"array"},"kubeVersion":{"type":"string"},"labelIncludeTemplates":{"type":"boolean"},"labelWithoutSelector":{"type":"boolean"},"namePrefix":{"type":"string"},"nameSuffix":{"type":"string"},"namespace":{"type":"string"},"patches":{"items":{"properties":{"options":{"additionalProperties":{"type":"boolean"},"type":"object"},"patch":{"type":"string"},"path":{"type":"string"},"target":{"properties":{"annotationSelector":{"type":"string"},"group":{"type":"string"},"kind":{"type":"string"},"labelSelector":{"type":"string"},"name":{"type":"string"},"namespace":{"type":"string"},"version":{"type":"string"}},"type":"object"}},"type":"object"},"type":"array"},"replicas":{"items":{"properties":{"count":{"anyOf":[{"type":"integer"},{"type":"string"}],"x-kubernetes-int-or-string":true},"name":{"type":"string"}},"required":["count","name"],"type":"object"},"type":"array"},"version":{"type":"string"}},"type":"object"},"path":{"type":"string"},"plugin":{"properties":{"env":{"items":{"properties":{"name":{"type":"string"},"value":{"type":"string"}},"required":["name","value"],"type":"object"},"type":"array"},"name":{"type":"string"},"parameters":{"items":{"properties":{"array":{"items":{"type":"string"},"type":"array"},"map":{"additionalProperties":{"type":"string"},"type":"object"},"name":{"type":"string"},"string":{"type":"string"}},"type":"object"},"type":"array"}},"type":"object"},"repoURL":{"type":"string"},"targetRevision":{"type":"string"}},"required":["path","repoURL","targetRevision"],"type":"object"},"hydrateTo":{"properties":{"targetBranch":{"type":"string"}},"required":["targetBranch"],"type":"object"},"syncSource":{"properties":{"path":{"type":"string"},"targetBranch":{"type":"string"}},"required":["path","targetBranch"],"type":"object"}},"required":["drySource","syncSource"],"type":"object"},"sources":{"items":{"properties":{"chart":{"type":"string"},"directory":{"properties":{"exclude":{"type":"string"},"include":{"type":"string"},"jsonnet":{"properties":{"extVars":{"items":{"properties":{"code":{"type":"boolean"},"name":{"type":"string"},"value":{"type":"string"}},"required":["name","value"],"type":"object"},"type":"array"},"libs":{"items":{"type":"string"},"type":"array"},"tlas":{"items":{"properties":{"code":{"type":"boolean"},"name":{"type":"string"},"value":{"type":"string"}},"required":["name","value"],"type":"object"},"type":"array"}},"type":"object"},"recurse":{"type":"boolean"}},"type":"object"},"helm":{"properties":{"apiVersions":{"items":{"type":"string"},"type":"array"},"fileParameters":{"items":{"properties":{"name":{"type":"string"},"path":{"type":"string"}},"type":"object"},"type":"array"},"ignoreMissingValueFiles":{"type":"boolean"},"kubeVersion":{"type":"string"},"namespace":{"type":"string"},"parameters":{"items":{"properties":{"forceString":{"type":"boolean"},"name":{"type":"string"},"value":{"type":"string"}},"type":"object"},"type":"array"},"passCredentials":{"type":"boolean"},"releaseName":{"type":"string"},"skipCrds":{"type":"boolean"},"skipSchemaValidation":{"type":"boolean"},"skipTests":{"type":"boolean"},"valueFiles":{"items":{"type":"string"},"type":"array"},"values":{"type":"string"},"valuesObject":{"type":"object","x-kubernetes-preserve-unknown-fields":true},"version":{"type":"string"}},"type":"object"},"kustomize":{"properties":{"apiVersions":{"items":{"type":"string"},"type":"array"},"commonAnnotations":{"additionalProperties":{"type":"string"},"type":"object"},"commonAnnotationsEnvsubst":{"type":"boolean"},"commonLabels":{"additionalProperties":{"type":"string"},"type":"object"},"components":{"items":{"type":"string"},"type":"array"},"forceCommonAnnotations":{"type":"boolean"},"forceCommonLabels":{"type":"boolean"},"ignoreMissingComponents":{"type":"boolean"},"images":{"items":{"type":"string"},"type":"array"},"kubeVersion":{"type":"string"},"labelIncludeTemplates":{"type":"boolean"},"labelWithoutSelector":{"type":"boolean"},"namePrefix":{"type":"string"},"nameSuffix":{"type":"string"},"namespace":{"type":"string"},"patches":{"items":{"properties":{"options":{"additionalProperties":{"type":"boolean"},"type":"object"},"patch":{"type":"string"},"path":{"type":"string"},"target":{"properties":{"annotationSelector":{"type":"string"},"group":{"type":"string"},"kind":{"type":"string"},"labelSelector":{"type":"string"},"name":{"type":"string"},"namespace":{"type":"string"},"version":{"type":"string"}},"type":"object"}},"type":"object"},"type":"array"},"replicas":{"items":{"properties":{"count":{"anyOf":[{"type":"integer"},{"type":"string"}],"x-kubernetes-int-or-string":true},"name":{"type":"string"}},"required":["count","name"],"type":"object"},"type":"array"},"version":{"type":"string"}},"type":"object"},"name":{"type":"string"},"path":{"type":"string"},"plugin":{"properties":{"env":{"items":{"properties":{"name":{"type":"string"},"value":{"type":"string"}},"required":["name","value"],"type":"object"},"type":"array"},"name":{"type":"string"},"parameters":{"items":{"properties":{"array":{"items":{"type":"string"},"type":"array"},"map":{"additionalProperties":{"type":"string"},"type":"object"},"name":{"type":"string"},"string":{"type":"string"}},"type":"object"},"type":"array"}},"type":"object"},"ref":{"type":"string"},"repoURL":{"type":"string"},"targetRevision":{"type":"string"}},"required":["repoURL"],"type":"object"},"type":"array"},"syncPolicy":{"properties":{"automated":{"properties":{"allowEmpty":{"type":"boolean"},"enabled":{"type":"boolean"},"prune":{"type":"boolean"},"selfHeal":{"type":"boolean"}},"type":"object"},"managedNamespaceMetadata":{"properties":{"annotations":{"additionalProperties":{"type":"string"},"type":"object"},"labels":{"additionalProperties":{"type":"string"},"type":"object"}},"type":"object"},"retry":{"properties":{"backoff":{"properties":{"duration":{"type":"string"},"factor":{"format":"int64","type":"integer"},"maxDuration":{"type":"string"}},"type":"object"},"limit":{"format":"int64","type":"integer"},"refresh":{"type":"boolean"}},"type":"object"},"syncOptions":{"items":{"type":"string"},"type":"array"}},"type":"object"}},"required":["destination","project"],"type":"object"},"status":{"type":"object","x-kubernetes-preserve-unknown-fields":true}},"required":["metadata","spec"],"type":"object"}},"served":true,"storage":true}]}}
---
{"apiVersion":"apiextensions.k8s.io/v1","kind":"CustomResourceDefinition","metadata":{"annotations":{"argocd.argoproj.io/sync-options":"ServerSideApply=true","helm.sh/resource-policy":"keep","meta.helm.sh/release-name":"argocd","meta.helm.sh/release-namespace":"argocd","slipway-cd.io/installed":"true"},"creationTimestamp":"2026-12-30T05:05:03Z","generation":1,"labels":{"app.kubernetes.io/managed-by":"Helm","app.kubernetes.io/name":"applicationsets.argoproj.io","app.kubernetes.io/part-of":"argocd"},"name":"applicationsets.argoproj.io","uid":"9dd266cf-14a0-41f1-938d-77bd2b111860"},"spec":{"conversion":{"strategy":"None"},"group":"argoproj.io","names":{"kind":"ApplicationSet","listKind":"ApplicationSetList","plural":"applicationsets","shortNames":["appset","appsets"],"singular":"applicationset"},"scope":"Namespaced","versions":[{"name":"v1alpha1","schema":{"openAPIV3Schema":{"properties":{"apiVersion":{"type":"string"},"kind":{"type":"string"},"metadata":{"type":"object"},"spec":{"properties":{"applyNestedSelectors":{"type":"boolean"},"generators":{"items":{"properties":{"clusterDecisionResource":{"properties":{"configMapRef":{"type":"string"},"labelSelector":{"properties":{"matchExpressions":{"items":{"properties":{"key":{"type":"string"},"operator":{"type":"string"},"values":{"items":{"type":"string"},"type":"array"}},"required":["key","operator"],"type":"object"},"type":"array"},"matchLabels":{"additionalProperties":{"type":"string"},"type":"object"}},"type":"object"},"name":{"type":"string"},"requeueAfterSeconds":{"format":"int64","type":"integer"},"template":{"type":"object","x-kubernetes-preserve-unknown-fields":true},"values":{"additionalProperties":{"type":"string"},"type":"object"}},"required":["configMapRef"],"type":"object"},"clusters":{"properties":{"flatList":{"type":"boolean"},"selector":{"properties":{"matchExpressions":{"items":{"properties":{"key":{"type":"string"},"operator":{"type":"string"},"values":{"items":{"type":"string"},"type":"array"}},"required":["key","operator"],"type":"object"},"type":"array"},"matchLabels":{"additionalProperties":{"type":"string"},"type":"object"}},"type":"object"},"template":{"type":"object","x-kubernetes-preserve-unknown-fields":true},"values":{"additionalProperties":{"type":"string"},"type":"object"}},"type":"object"},"git":{"properties":{"directories":{"items":{"properties":{"exclude":{"type":"boolean"},"path":{"type":"string"}},"required":["path"],"type":"object"},"type":"array"},"files":{"items":{"properties":{"exclude":{"type":"boolean"},"path":{"type":"string"}},"required":["path"],"type":"object"},"type":"array"},"pathParamPrefix":{"type":"string"},"repoURL":{"type":"string"},"requeueAfterSeconds":{"format":"int64","type":"integer"},"revision":{"type":"string"},"template":{"type":"object","x-kubernetes-preserve-unknown-fields":true},"values":{"additionalProperties":{"type":"string"},"type":"object"}},"required":["repoURL","revision"],"type":"object"},"list":{"properties":{"elements":{"items":{"x-kubernetes-preserve-unknown-fields":true},"type":"array"},"elementsYaml":{"type":"string"},"template":{"type":"object","x-kubernetes-preserve-unknown-fields":true}},"type":"object"},"matrix":{"properties":{"generators":{"items":{"properties":{"clusterDecisionResource":{"properties":{"configMapRef":{"type":"string"},"labelSelector":{"properties":{"matchExpressions":{"items":{"properties":{"key":{"type":"string"},"operator":{"type":"string"},"values":{"items":{"type":"string"},"type":"array"}},"required":["key","operator"],"type":"object"},"type":"array"},"matchLabels":{"additionalProperties":{"type":"string"},"type":"object"}},"type":"object"},"name":{"type":"string"},"requeueAfterSeconds":{"format":"int64","type":"integer"},"template":{"type":"object","x-kubernetes-preserve-unknown-fields":true},"values":{"additionalProperties":{"type":"string"},"type":"object"}},"required":["configMapRef"],"type":"object"},"clusters":{"properties":{"flatList":{"type":"boolean"},"selector":{"properties":{"matchExpressions":{"items":{"properties":{"key":{"type":"string"},"operator":{"type":"string"},"values":{"items":{"type":"string"},"type":"array"}},"required":["key","operator"],"type":"object"},"type":"array"},"matchLabels":{"additionalProperties":{"type":"string"},"type":"object"}},"type":"object"},"template":{"type":"object","x-kubernetes-preserve-unknown-fields":true},"values":{"additionalProperties":{"type":"string"},"type":"object"}},"type":"object"},"git":{"properties":{"directories":{"items":{"properties":{"exclude":{"type":"boolean"},"path":{"type":"string"}},"required":["path"],"type":"object"},"type":"array"},"files":{"items":{"properties":{"exclude":{"type":"boolean"},"path":{"type":"string"}},"required":["path"],"type":"object"},"type":"array"},"pathParamPrefix":{"type":"string"},"repoURL":{"type":"string"},"requeueAfterSeconds":{"format":"int64","type":"integer"},"revision":{"type":"string"},"template":{"type":"object","x-kubernetes-preserve-unknown-fields":true},"values":{"additionalProperties":{"type":"string"},"type":"object"}},"required":["repoURL","revision"],"type":"object"},"list":{"properties":{"elements":{"items":{"x-kubernetes-preserve-unknown-fields":true},"type":"array"},"elementsYaml":{"type":"string"},"template":{"type":"object","x-kubernetes-preserve-unknown-fields":true}},"type":"object"},"matrix":{"x-kubernetes-preserve-unknown-fields":true},"merge":{"x-kubernetes-preserve-unknown-fields":true},"plugin":{"properties":{"configMapRef":{"properties":{"name":{"type":"string"}},"required":["name"],"type":"object"},"input":{"properties":{"parameters":{"additionalProperties":{"x-kubernetes-preserve-unknown-fields":true},"type":"object"}},"type":"object"},"requeueAfterSeconds":{"format":"int64","type":"integer"},"template":{"type":"object","x-kubernetes-preserve-unknown-fields":true},"values":{"additionalProperties":{"type":"string"},"type":"object"}},"required":["configMapRef"],"type":"object"},"pullRequest":{"properties":{"azuredevops":{"properties":{"api":{"type":"string"},"labels":{"items":{"type":"string"},"type":"array"},"organization":{"type":"string"},"project":{"type":"string"},"repo":{"type":"string"},"tokenRef":{"properties":{"key":{"type":"string"},"secretName":{"type":"string"}},"required":["key","secretName"],"type":"object"}},"required":["organization","project","repo"],"type":"object"},"bitbucket":{"properties":{"api":{"type":"string"},"basicAuth":{"properties":{"passwordRef":{"properties":{"key":{"type":"string"},"secretName":{"type":"string"}},"required":["key","secretName"],"type":"object"},"username":{"type":"string"}},"required":["passwordRef","username"],"type":"object"},"bearerToken":{"properties":{"tokenRef":{"properties":{"key":{"type":"string"},"secretName":{"type":"string"}},"required":["key","secretName"],"type":"object"}},"required":["tokenRef"],"type":"object"},"owner":{"type":"string"},"repo":{"type":"string"}},"required":["owner","repo"],"type":"object"},"bitbucketServer":{"properties":{"api":{"type":"string"},"basicAuth":{"properties":{"passwordRef":{"properties":{"key":{"type":"string"},"secretName":{"type":"string"}},"required":["key","secretName"],"type":"object"},"username":{"type":"string"}},"required":["passwordRef","username"],"type":"object"},"bearerToken":{"properties":{"tokenRef":{"properties":{"key":{"type":"string"},"secretName":{"type":"string"}},"required":["key","secretName"],"type":"object"}},"required":["tokenRef"],"type":"object"},"caRef":{"properties":{"configMapName":{"type":"string"},"key":{"type":"string"}},"required":["configMapName","key"],"type":"object"},"insecure":{"type":"boolean"},"project":{"type":"string"},"repo":{"type":"string"}},"required":["api","project","repo"],"type":"object"},"continueOnRepoNotFoundError":{"type":"boolean"},"filters":{"items":{"properties":{"branchMatch":{"type":"string"},"targetBranchMatch":{"type":"string"},"titleMatch":{"type":"string"}},"type":"object"},"type":"array"},"gitea":{"properties":{"api":{"type":"string"},"insecure":{"type":"boolean"},"labels":{"items":{"type":"string"},"type":"array"},"owner":{"type":"string"},"repo":{"type":"string"},"tokenRef":{"properties":{"key":{"type":"string"},"secretName":{"type":"string"}},"required":["key","secretName"],"type":"object"}},"required":["api","owner","repo"],"type":"object"},"github":{"properties":{"api":{"type":"string"},"appSecretName":{"type":"string"},"labels":{"items":{"type":"string"},"type":"array"},"owner":{"type":"string"},"repo":{"type":"string"},"tokenRef":{"properties":{"key":{"type":"string"},"secretName":{"type":"string"}},"required":["key","secretName"],"type":"object"}},"required":["owner","repo"],"type":"object"},"gitlab":{"properties":{"api":{"type":"string"},"caRef":{"properties":{"configMapName":{"type":"string"},"key":{"type":"string"}},"required":["configMapName","key"],"type":"object"},"insecure":{"type":"boolean"},"labels":{"items":{"type":"string"},"type":"array"},"project":{"type":"string"},"pullRequestState":{"type":"string"},"tokenRef":{"properties":{"key":{"type":"string"},"secretName":{"type":"string"}},"required":["key","secretName"],"type":"object"}},"required":["project"],"type":"object"},"requeueAfterSeconds":{"format":"int64","type":"integer"},"template":{"type":"object","x-kubernetes-preserve-unknown-fields":true},"values":{"additionalProperties":{"type":"string"},"type":"object"}},"type":"object"},"scmProvider":{"properties":{"awsCodeCommit":{"properties":{"allBranches":{"type":"boolean"},"region":{"type":"string"},"role":{"type":"string"},"tagFilters":{"items":{"properties":{"key":{"type":"string"},"value":{"type":"string"}},"required":["key"],"type":"object"},"type":"array"}},"type":"object"},"azureDevOps":{"properties":{"accessTokenRef":{"properties":{"key":{"type":"string"},"secretName":{"type":"string"}},"required":["key","secretName"],"type":"object"},"allBranches":{"type":"boolean"},"api":{"type":"string"},"organization":{"type":"string"},"teamProject":{"type":"string"}},"required":["accessTokenRef","organization","teamProject"],"type":"object"},"bitbucket":{"properties":{"allBranches":{"type":"boolean"},"appPasswordRef":{"properties":{"key":{"type":"string"},"secretName":{"type":"string"}},"required":["key","secretName"],"type":"object"},"owner":{"type":"string"},"user":{"type":"string"}},"required":["appPasswordRef","owner","user"],"type":"object"},"bitbucketServer":{"properties":{"allBranches":{"type":"boolean"},"api":{"type":"string"},"basicAuth":{"properties":{"passwordRef":{"properties":{"key":{"type":"string"},"secretName":{"type":"string"}},"required":["key","secretName"],"type":"object"},"username":{"type":"string"}},"required":["passwordRef","username"],"type":"object"},"bearerToken":{"properties":{"tokenRef":{"properties":{"key":{"type":"string"},"secretName":{"type":"string"}},"required":["key","secretName"],"type":"object"}},"required":["tokenRef"],"type":"object"},"caRef":{"properties":{"configMapName":{"type":"string"},"key":{"type":"string"}},"required":["configMapName","key"],"type":"object"},"insecure":{"type":"boolean"},"project":{"type":"string"}},"required":["api","project"],"type":"object"},"cloneProtocol":{"type":"string"},"filters":{"items":{"properties":{"branchMatch":{"type":"string"},"labelMatch":{"type":"string"},"pathsDoNotExist":{"items":{"type":"string"},"type":"array"},"pathsExist":{"items":{"type":"string"},"type":"array"},"repositoryMatch":{"type":"string"}},"type":"object"},"type":"array"},"gitea":{"properties":{"allBranches":{"type":"boolean"},"api":{"type":"string"},"insecure":{"type":"boolean"},"owner":{"type":"string"},"tokenRef":{"properties":{"key":{"type":"string"},"secretName":{"type":"string"}},"required":["key","secretName"],"type":"object"}},"required":["api","owner"],"type":"object"},"github":{"properties":{"allBranches":{"type":"boolean"},"api":{"type":"string"},"appSecretName":{"type":"string"},"organization":{"type":"string"},"tokenRef":{"properties":{"key":{"type":"string"},"secretName":{"type":"string"}},"required":["key","secretName"],"type":"object"}},"required":["organization"],"type":"object"},"gitlab":{"properties":{"allBranches":{"type":"boolean"},"api":{"type":"string"},"caRef":{"properties":{"configMapName":{"type":"string"},"key":{"type":"string"}},"required":["configMapName","key"],"type":"object"},"group":{"type":"string"},"includeSharedProjects":{"type":"boolean"},"includeSubgroups":{"type":"boolean"},"insecure":{"type":"boolean"},"tokenRef":{"properties":{"key":{"type":"string"},"secretName":{"type":"string"}},"required":["key","secretName"],"type":"object"},"topic":{"type":"string"}},"required":["group"],"type":"object"},"requeueAfterSeconds":{"format":"int64","type":"integer"},"template":{"type":"object","x-kubernetes-preserve-unknown-fields":true},"values":{"additionalProperties":{"type":"string"},"type":"object"}},"type":"object"},"selector":{"properties":{"matchExpressions":{"items":{"properties":{"key":{"type":"string"},"operator":{"type":"string"},"values":{"items":{"type":"string"},"type":"array"}},"required":["key","operator"],"type":"object"},"type":"array"},"matchLabels":{"additionalProperties":{"type":"string"},"type":"object"}},"type":"object"}},"type":"object"},"type":"array"},"template":{"type":"object","x-kubernetes-preserve-unknown-fields":true}},"required":["generators"],"type":"object"},"merge":{"properties":{"generators":{"items":{"properties":{"clusterDecisionResource":{"properties":{"configMapRef":{"type":"string"},"labelSelector":{"properties":{"matchExpressions":{"items":{"properties":{"key":{"type":"string"},"operator":{"type":"string"},"values":{"items":{"type":"string"},"type":"array"}},"required":["key","operator"],"type":"object"},"type":"array"},"matchLabels":{"additionalProperties":{"type":"string"},"type":"object"}},"type":"object"},"name":{"type":"string"},"requeueAfterSeconds":{"format":"int64","type":"integer"},"template":{"type":"object","x-kubernetes-preserve-unknown-fields":true},"values":{"additionalProperties":{"type":"string"},"type":"object"}},"required":["configMapRef"],"type":"object"},"clusters":{"properties":{"flatList":{"type":"boolean"},"selector":{"properties":{"matchExpressions":{"items":{"properties":{"key":{"type":"string"},"operator":{"type":"string"},"values":{"items":{"type":"string"},"type":"array"}},"required":["key","operator"],"type":"object"},"type":"array"},"matchLabels":{"additionalProperties":{"type":"string"},"type":"object"}},"type":"object"},"template":{"type":"object","x-kubernetes-preserve-unknown-fields":true},"values":{"additionalProperties":{"type":"string"},"type":"object"}},"type":"object"},"git":{"properties":{"directories":{"items":{"properties":{"exclude":{"type":"boolean"},"path":{"type":"string"}},"required":["path"],"type":"object"},"type":"array"},"files":{"items":{"properties":{"exclude":{"type":"boolean"},"path":{"type":"string"}},"required":["path"],"type":"object"},"type":"array"},"pathParamPrefix":{"type":"string"},"repoURL":{"type":"string"},"requeueAfterSeconds":{"format":"int64","type":"integer"},"revision":{"type":"string"},"template":{"type":"object","x-kubernetes-preserve-unknown-fields":true},"values":{"additionalProperties":{"type":"string"},"type":"object"}},"required":["repoURL","revision"],"type":"object"},"list":{"properties":{"elements":{"items":{"x-kubernetes-preserve-unknown-fields":true},"type":"array"},"elementsYaml":{"type":"string"},"template":{"type":"object","x-kubernetes-preserve-unknown-fields":true}},"type":"object"},"matrix":{"x-kubernetes-preserve-unknown-fields":true},"merge":{"x-kubernetes-preserve-unknown-fields":true},"plugin":{"properties":{"configMapRef":{"properties":{"name":{"type":"string"}},"required":["name"],"type":"object"},"input":{"properties":{"parameters":{"additionalProperties":{"x-kubernetes-preserve-unknown-fields":true},"type":"object"}},"type":"object"},"requeueAfterSeconds":{"format":"int64","type":"integer"},"template":{"type":"object","x-kubernetes-preserve-unknown-fields":true},"values":{"additionalProperties":{"type":"string"},"type":"object"}},"required":["configMapRef"],"type":"object"},"pullRequest":{"properties":{"azuredevops":{"properties":{"api":{"type":"string"},"labels":{"items":{"type":"string"},"type":"array"},"organization":{"type":"string"},"project":{"type":"string"},"repo":{"type":"string"},"tokenRef":{"properties":{"key":{"type":"string"},"secretName":{"type":"string"}},"required":["key","secretName"],"type":"object"}},"required":["organization","project","repo"],"type":"object"},"bitbucket":{"properties":{"api":{"type":"string"},"basicAuth":{"properties":{"passwordRef":{"properties":{"key":{"type":"string"},"secretName":{"type":"string"}},"required":["key","secretName"],"type":"object"},"username":{"type":"string"}},"required":["passwordRef","username"],"type":"object"},"bearerToken":{"properties":{"tokenRef":{"properties":{"key":{"type":"string"},"secretName":{"type":"string"}},"required":["key","secretName"],"type":"object"}},"required":["tokenRef"],"type":"object"},"owner":{"type":"string"},"repo":{"type":"string"}},"required":["owner","repo"],"type":"object"},"bitbucketServer":{"properties":{"api":{"type":"string"},"basicAuth":{"properties":{"passwordRef":{"properties":{"key":{"type":"string"},"secretName":{"type":"string"}},"required":["key","secretName"],"type":"object"},"username":{"type":"string"}},"required":["passwordRef","username"],"type":"object"},"bearerToken":{"properties":{"tokenRef":{"properties":{"key":{"type":"string"},"secretName":{"type":"string"}},"required":["key","secretName"],"type":"object"}},"required":["tokenRef"],"type":"object"},"caRef":{"properties":{"configMapName":{"type":"string"},"key":{"type":"string"}},"required":["configMapName","key"],"type":"object"},"insecure":{"type":"boolean"},"project":{"type":"string"},"repo":{"type":"string"}},"required":["api","project","repo"],"type":"object"},"continueOnRepoNotFoundError":{"type":"boolean"},"filters":{"items":{"properties":{"branchMatch":{"type":"string"},"targetBranchMatch":{"type":"string"},"titleMatch":{"type":"string"}},"type":"object"},"type":"array"},"gitea":{"properties":{"api":{"type":"string"},"insecure":{"type":"boolean"},"labels":{"items":{"type":"string"},"type":"array"},"owner":{"type":"string"},"repo":{"type":"string"},"tokenRef":{"properties":{"key":{"type":"string"},"secretName":{"type":"string"}},"required":["key","secretName"],"type":"object"}},"required":["api","owner","repo"],"type":"object"},"github":{"properties":{"api":{"type":"string"},"appSecretName":{"type":"string"},"labels":{"items":{"type":"string"},"type":"array"},"owner":{"type":"string"},"repo":{"type":"string"},"tokenRef":{"properties":{"key":{"type":"string"},"secretName":{"type":"string"}},"required":["key","secretName"],"type":"object"}},"required":["owner","repo"],"type":"object"},"gitlab":{"properties":{"api":{"type":"string"},"caRef":{"properties":{"configMapName":{"type":"string"},"key":{"type":"string"}},"required":["configMapName","key"],"type":"object"},"insecure":{"type":"boolean"},"labels":{"items":{"type":"string"},"type":"array"},"project":{"type":"string"},"pullRequestState":{"type":"string"},"tokenRef":{"properties":{"key":{"type":"string"},"secretName":{"type":"string"}},"required":["key","secretName"],"type":"object"}},"required":["project"],"type":"object"},"requeueAfterSeconds":{"format":"int64","type":"integer"},"template":{"type":"object","x-kubernetes-preserve-unknown-fields":true},"values":{"additionalProperties":{"type":"string"},"type":"object"}},"type":"object"},"scmProvider":{"properties":{"awsCodeCommit":{"properties":{"allBranches":{"type":"boolean"},"region":{"type":"string"},"role":{"type":"string"},"tagFilters":{"items":{"properties":{"key":{"type":"string"},"value":{"type":"string"}},"required":["key"],"type":"object"},"type":"array"}},"type":"object"},"azureDevOps":{"properties":{"accessTokenRef":{"properties":{"key":{"type":"string"},"secretName":{"type":"string"}},"required":["key","secretName"],"type":"object"},"allBranches":{"type":"boolean"},"api":{"type":"string"},"organization":{"type":"string"},"teamProject":{"type":"string"}},"required":["accessTokenRef","organization","teamProject"],"type":"object"},"bitbucket":{"properties":{"allBranches":{"type":"boolean"},"appPasswordRef":{"properties":{"key":{"type":"string"},"secretName":{"type":"string"}},"required":["key","secretName"],"type":"object"},"owner":{"type":"string"},"user":{"type":"string"}},"required":["appPasswordRef","owner","user"],"type":"object"},"bitbucketServer":{"properties":{"allBranches":{"type":"boolean"},"api":{"type":"string"},"basicAuth":{"properties":{"passwordRef":{"properties":{"key":{"type":"string"},"secretName":{"type":"string"}},"required":["key","secretName"],"type":"object"},"username":{"type":"string"}},"required":["passwordRef","username"],"type":"object"},"bearerToken":{"properties":{"tokenRef":{"properties":{"key":{"type":"string"},"secretName":{"type":"string"}},"required":["key","secretName"],"type":"object"}},"required":["tokenRef"],"type":"object"},"caRef":{"properties":{"configMapName":{"type":"string"},"key":{"type":"string"}},"required":["configMapName","key"],"type":"object"},"insecure":{"type":"boolean"},"project":{"type":"string"}},"required":["api","project"],"type":"object"},"cloneProtocol":{"type":"string"},"filters":{"items":{"properties":{"branchMatch":{"type":"string"},"labelMatch":{"type":"string"},"pathsDoNotExist":{"items":{"type":"string"},"type":"array"},"pathsExist":{"items":{"type":"string"},"type":"array"},"repositoryMatch":{"type":"string"}},"type":"object"},"type":"array"},"gitea":{"properties":{"allBranches":{"type":"boolean"},"api":{"type":"string"},"insecure":{"type":"boolean"},"owner":{"type":"string"},"tokenRef":{"properties":{"key":{"type":"string"},"secretName":{"type":"string"}},"required":["key","secretName"],"type":"object"}},"required":["api","owner"],"type":"object"},"github":{"properties":{"allBranches":{"type":"boolean"},"api":{"type":"string"},"appSecretName":{"type":"string"},"organization":{"type":"string"},"tokenRef":{"properties":{"key":{"type":"string"},"secretName":{"type":"string"}},"required":["key","secretName"],"type":"object"}},"required":["organization"],"type":"object"},"gitlab":{"properties":{"allBranches":{"type":"boolean"},"api":{"type":"string"},"caRef":{"properties":{"configMapName":{"type":"string"},"key":{"type":"string"}},"required":["configMapName","key"],"type":"object"},"group":{"type":"string"},"includeSharedProjects":{"type":"boolean"},"includeSubgroups":{"type":"boolean"},"insecure":{"type":"boolean"},"tokenRef":{"properties":{"key":{"type":"string"},"secretName":{"type":"string"}},"required":["key","secretName"],"type":"object"},"topic":{"type":"string"}},"required":["group"],"type":"object"},"requeueAfterSeconds":{"format":"int64","type":"integer"},"template":{"type":"object","x-kubernetes-preserve-unknown-fields":true},"values":{"additionalProperties":{"type":"string"},"type":"object"}},"type":"object"},"selector":{"properties":{"matchExpressions":{"items":{"properties":{"key":{"type":"string"},"operator":{"type":"string"},"values":{"items":{"type":"string"},"type":"array"}},"required":["key","operator"],"type":"object"},"type":"array"},"matchLabels":{"additionalProperties":{"type":"string"},"type":"object"}},"type":"object"}},"type":"object"},"type":"array"},"mergeKeys":{"items":{"type":"string"},"type":"array"},"template":{"type":"object","x-kubernetes-preserve-unknown-fields":true}},"required":["generators","mergeKeys"],"type":"object"},"plugin":{"properties":{"configMapRef":{"properties":{"name":{"type":"string"}},"required":["name"],"type":"object"},"input":{"properties":{"parameters":{"additionalProperties":{"x-kubernetes-preserve-unknown-fields":true},"type":"object"}},"type":"object"},"requeueAfterSeconds":{"format":"int64","type":"integer"},"template":{"type":"object","x-kubernetes-preserve-unknown-fields":true},"values":{"additionalProperties":{"type":"string"},"type":"object"}},"required":["configMapRef"],"type":"object"},"pullRequest":{"properties":{"azuredevops":{"properties":{"api":{"type":"string"},"labels":{"items":{"type":"string"},"type":"array"},"organization":{"type":"string"},"project":{"type":"string"},"repo":{"type":"string"},"tokenRef":{"properties":{"key":{"type":"string"},"secretName":{"type":"string"}},"required":["key","secretName"],"type":"object"}},"required":["organization","project","repo"],"type":"object"},"bitbucket":{"properties":{"api":{"type":"string"},"basicAuth":{"properties":{"passwordRef":{"properties":{"key":{"type":"string"},"secretName":{"type":"string"}},"required":["key","secretName"],"type":"object"},"username":{"type":"string"}},"required":["passwordRef","username"],"type":"object"},"bearerToken":{"properties":{"tokenRef":{"properties":{"key":{"type":"string"},"secretName":{"type":"string"}},"required":["key","secretName"],"type":"object"}},"required":["tokenRef"],"type":"object"},"owner":{"type":"string"},"repo":{"type":"string"}},"required":["owner","repo"],"type":"object"},"bitbucketServer":{"properties":{"api":{"type":"string"},"basicAuth":{"properties":{"passwordRef":{"properties":{"key":{"type":"string"},"secretName":{"type":"string"}},"required":["key","secretName"],"type":"object"},"username":{"type":"string"}},"required":["passwordRef","username"],"type":"object"},"bearerToken":{"properties":{"tokenRef":{"properties":{"key":{"type":"string"},"secretName":{"type":"string"}},"required":["key","secretName"],"type":"object"}},"required":["tokenRef"],"type":"object"},"caRef":{"properties":{"configMapName":{"type":"string"},"key":{"type":"string"}},"required":["configMapName","key"],"type":"object"},"insecure":{"type":"boolean"},"project":{"type":"string"},"repo":{"type":"string"}},"required":["api","project","repo"],"type":"object"},"continueOnRepoNotFoundError":{"type":"boolean"},"filters":{"items":{"properties":{"branchMatch":{"type":"string"},"targetBranchMatch":{"type":"string"},"titleMatch":{"type":"string"}},"type":"object"},"type":"array"},"gitea":{"properties":{"api":{"type":"string"},"insecure":{"type":"boolean"},"labels":{"items":{"type":"string"},"type":"array"},"owner":{"type":"string"},"repo":{"type":"string"},"tokenRef":{"properties":{"key":{"type":"string"},"secretName":{"type":"string"}},"required":["key","secretName"],"type":"object"}},"required":["api","owner","repo"],"type":"object"},"github":{"properties":{"api":{"type":"string"},"appSecretName":{"type":"string"},"labels":{"items":{"type":"string"},"type":"array"},"owner":{"type":"string"},"repo":{"type":"string"},"tokenRef":{"properties":{"key":{"type":"string"},"secretName":{"type":"string"}},"required":["key","secretName"],"type":"object"}},"required":["owner","repo"],"type":"object"},"gitlab":{"properties":{"api":{"type":"string"},"caRef":{"properties":{"configMapName":{"type":"string"},"key":{"type":"string"}},"required":["configMapName","key"],"type":"object"},"insecure":{"type":"boolean"},"labels":{"items":{"type":"string"},"type":"array"},"project":{"type":"string"},"pullRequestState":{"type":"string"},"tokenRef":{"properties":{"key":{"type":"string"},"secretName":{"type":"string"}},"required":["key","secretName"],"type":"object"}},"required":["project"],"type":"object"},"requeueAfterSeconds":{"format":"int64","type":"integer"},"template":{"type":"object","x-kubernetes-preserve-unknown-fields":true},"values":{"additionalProperties":{"type":"string"},"type":"object"}},"type":"object"},"scmProvider":{"properties":{"awsCodeCommit":{"properties":{"allBranches":{"type":"boolean"},"region":{"type":"string"},"role":{"type":"string"},"tagFilters":{"items":{"properties":{"key":{"type":"string"},"value":{"type":"string"}},"required":["key"],"type":"object"},"type":"array"}},"type":"object"},"azureDevOps":{"properties":{"accessTokenRef":{"properties":{"key":{"type":"string"},"secretName":{"type":"string"}},"required":["key","secretName"],"type":"object"},"allBranches":{"type":"boolean"},"api":{"type":"string"},"organization":{"type":"string"},"teamProject":{"type":"string"}},"required":["accessTokenRef","organization","teamProject"],"type":"object"},"bitbucket":{"properties":{"allBranches":{"type":"boolean"},"appPasswordRef":{"properties":{"key":{"type":"string"},"secretName":{"type":"string"}},"required":["key","secretName"],"type":"object"},"owner":{"type":"string"},"user":{"type":"string"}},"required":["appPasswordRef","owner","user"],"type":"object"},"bitbucketServer":{"properties":{"allBranches":{"type":"boolean"},"api":{"type":"string"},"basicAuth":{"properties":{"passwordRef":{"properties":{"key":{"type":"string"},"secretName":{"type":"string"}},"required":["key","secretName"],"type":"object"},"username":{"type":"string"}},"required":["passwordRef","username"],"type":"object"},"bearerToken":{"properties":{"tokenRef":{"properties":{"key":{"type":"string"},"secretName":{"type":"string"}},"required":["key","secretName"],"type":"object"}},"required":["tokenRef"],"type":"object"},"caRef":{"properties":{"configMapName":{"type":"string"},"key":{"type":"string"}},"required":["configMapName","key"],"type":"object"},"insecure":{"type":"boolean"},"project":{"type":"string"}},"required":["api","project"],"type":"object"},"cloneProtocol":{"type":"string"},"filters":{"items":{"properties":{"branchMatch":{"type":"string"},"labelMatch":{"type":"string"},"pathsDoNotExist":{"items":{"type":"string"},"type":"array"},"pathsExist":{"items":{"type":"string"},"type":"array"},"repositoryMatch":{"type":"string"}},"type":"object"},"type":"array"},"gitea":{"properties":{"allBranches":{"type":"boolean"},"api":{"type":"string"},"insecure":{"type":"boolean"},"owner":{"type":"string"},"tokenRef":{"properties":{"key":{"type":"string"},"secretName":{"type":"string"}},"required":["key","secretName"],"type":"object"}},"required":["api","owner"],"type":"object"},"github":{"properties":{"allBranches":{"type":"boolean"},"api":{"type":"string"},"appSecretName":{"type":"string"},"organization":{"type":"string"},"tokenRef":{"properties":{"key":{"type":"string"},"secretName":{"type":"string"}},"required":["key","secretName"],"type":"object"}},"required":["organization"],"type":"object"},"gitlab":{"properties":{"allBranches":{"type":"boolean"},"api":{"type":"string"},"caRef":{"properties":{"configMapName":{"type":"string"},"key":{"type":"string"}},"required":["configMapName","key"],"type":"object"},"group":{"type":"string"},"includeSharedProjects":{"type":"boolean"},"includeSubgroups":{"type":"boolean"},"insecure":{"type":"boolean"},"tokenRef":{"properties":{"key":{"type":"string"},"secretName":{"type":"string"}},"required":["key","secretName"],"type":"object"},"topic":{"type":"string"}},"required":["group"],"type":"object"},"requeueAfterSeconds":{"format":"int64","type":"integer"},"template":{"type":"object","x-kubernetes-preserve-unknown-fields":true},"values":{"additionalProperties":{"type":"string"},"type":"object"}},"type":"object"},"selector":{"properties":{"matchExpressions":{"items":{"properties":{"key":{"type":"string"},"operator":{"type":"string"},"values":{"items":{"type":"string"},"type":"array"}},"required":["key","operator"],"type":"object"},"type":"array"},"matchLabels":{"additionalProperties":{"type":"string"},"type":"object"}},"type":"object"}},"type":"object"},"type":"array"},"goTemplate":{"type":"boolean"},"goTemplateOptions":{"items":{"type":"string"},"type":"array"},"ignoreApplicationDifferences":{"items":{"properties":{"jqPathExpressions":{"items":{"type":"string"},"type":"array"},"jsonPointers":{"items":{"type":"string"},"type":"array"},"name":{"type":"string"}},"type":"object"},"type":"array"},"preservedFields":{"properties":{"annotations":{"items":{"type":"string"},"type":"array"},"labels":{"items":{"type":"string"},"type":"array"}},"type":"object"},"strategy":{"properties":{"deletionOrder":{"type":"string"},"rollingSync":{"properties":{"steps":{"items":{"properties":{"matchExpressions":{"items":{"properties":{"key":{"type":"string"},"operator":{"type":"string"},"values":{"items":{"type":"string"},"type":"array"}},"type":"object"},"type":"array"},"maxUpdate":{"anyOf":[{"type":"integer"},{"type":"string"}],"x-kubernetes-int-or-string":true}},"type":"object"},"type":"array"}},"type":"object"},"type":{"type":"string"}},"type":"object"},"syncPolicy":{"properties":{"applicationsSync":{"type":"string"},"preserveResourcesOnDeletion":{"type":"boolean"}},"type":"object"},"template":{"properties":{"metadata":{"properties":{"annotations":{"additionalProperties":{"type":"string"},"type":"object"},"finalizers":{"items":{"type":"string"},"type":"array"},"labels":{"additionalProperties":{"type":"string"},"type":"object"},"name":{"type":"string"},"namespace":{"type":"string"}},"type":"object"},"spec":{"properties":{"destination":{"properties":{"name":{"type":"string"},"namespace":{"type":"string"},"server":{"type":"string"}},"type":"object"},"ignoreDifferences":{"items":{"properties":{"group":{"type":"string"},"jqPathExpressions":{"items":{"type":"string"},"type":"array"},"jsonPointers":{"items":{"type":"string"},"type":"array"},"kind":{"type":"string"},"managedFieldsManagers":{"items":{"type":"string"},"type":"array"},"name":{"type":"string"},"namespace":{"type":"string"}},"required":["kind"],"type":"object"},"type":"array"},"info":{"items":{"properties":{"name":{"type":"string"},"value":{"type":"string"}},"required":["name","value"],"type":"object"},"type":"array"},"project":{"type":"string"},"revisionHistoryLimit":{"format":"int64","type":"integer"},"source":{"properties":{"chart":{"type":"string"},"directory":{"properties":{"exclude":{"type":"string"},"include":{"type":"string"},"jsonnet":{"properties":{"extVars":{"items":{"properties":{"code":{"type":"boolean"},"name":{"type":"string"},"value":{"type":"string"}},"required":["name","value"],"type":"object"},"type":"array"},"libs":{"items":{"type":"string"},"type":"array"},"tlas":{"items":{"properties":{"code":{"type":"boolean"},"name":{"type":"string"},"value":{"type":"string"}},"required":["name","value"],"type":"object"},"type":"array"}},"type":"object"},"recurse":{"type":"boolean"}},"type":"object"},"helm":{"properties":{"apiVersions":{"items":{"type":"string"},"type":"array"},"fileParameters":{"items":{"properties":{"name":{"type":"string"},"path":{"type":"string"}},"type":"object"},"type":"array"},"ignoreMissingValueFiles":{"type":"boolean"},"kubeVersion":{"type":"string"},"namespace":{"type":"string"},"parameters":{"items":{"properties":{"forceString":{"type":"boolean"},"name":{"type":"string"},"value":{"type":"string"}},"type":"object"},"type":"array"},"passCredentials":{"type":"boolean"},"releaseName":{"type":"string"},"skipCrds":{"type":"boolean"},"skipSchemaValidation":{"type":"boolean"},"skipTests":{"type":"boolean"},"valueFiles":{"items":{"type":"string"},"type":"array"},"values":{"type":"string"},"valuesObject":{"type":"object","x-kubernetes-preserve-unknown-fields":true},"version":{"type":"string"}},"type":"object"},"kustomize":{"properties":{"apiVersions":{"items":{"type":"string"},"type":"array"},"commonAnnotations":{"additionalProperties":{"type":"string"},"type":"object"},"commonAnnotationsEnvsubst":{"type":"boolean"},"commonLabels":{"additionalProperties":{"type":"string"},"type":"object"},"components":{"items":{"type":"string"},"type":"array"},"forceCommonAnnotations":{"type":"boolean"},"forceCommonLabels":{"type":"boolean"},"ignoreMissingComponents":{"type":"boolean"},"images":{"items":{"type":"string"},"type":"array"},"kubeVersion":{"type":"string"},"labelIncludeTemplates":{"type":"boolean"},"labelWithoutSelector":{"type":"boolean"},"namePrefix":{"type":"string"},"nameSuffix":{"type":"string"},"namespace":{"type":"string"},"patches":{"items":{"properties":{"options":{"additionalProperties":{"type":"boolean"},"type":"object"},"patch":{"type":"string"},"path":{"type":"string"},"target":{"properties":{"annotationSelector":{"type":"string"},"group":{"type":"string"},"kind":{"type":"string"},"labelSelector":{"type":"string"},"name":{"type":"string"},"namespace":{"type":"string"},"version":{"type":"string"}},"type":"object"}},"type":"object"},"type":"array"},"replicas":{"items":{"properties":{"count":{"anyOf":[{"type":"integer"},{"type":"string"}],"x-kubernetes-int-or-string":true},"name":{"type":"string"}},"required":["count","name"],"type":"object"},"type":"array"},"version":{"type":"string"}},"type":"object"},"name":{"type":"string"},"path":{"type":"string"},"plugin":{"properties":{"env":{"items":{"properties":{"name":{"type":"string"},"value":{"type":"string"}},"required":["name","value"],"type":"object"},"type":"array"},"name":{"type":"string"},"parameters":{"items":{"properties":{"array":{"items":{"type":"string"},"type":"array"},"map":{"additionalProperties":{"type":"string"},"type":"object"},"name":{"type":"string"},"string":{"type":"string"}},"type":"object"},"type":"array"}},"type":"object"},"ref":{"type":"string"},"repoURL":{"type":"string"},"targetRevision":{"type":"string"}},"required":["repoURL"],"type":"object"},"sourceHydrator":{"properties":{"drySource":{"properties":{"directory":{"properties":{"exclude":{"type":"string"},"include":{"type":"string"},"jsonnet":{"properties":{"extVars":{"items":{"properties":{"code":{"type":"boolean"},"name":{"type":"string"},"value":{"type":"string"}},"required":["name","value"],"type":"object"},"type":"array"},"libs":{"items":{"type":"string"},"type":"array"},"tlas":{"items":{"properties":{"code":{"type":"boolean"},"name":{"type":"string"},"value":{"type":"string"}},"required":["name","value"],"type":"object"},"type":"array"}},"type":"object"},"recurse":{"type":"boolean"}},"type":"object"},"helm":{"properties":{"apiVersions":{"items":{"type":"string"},"type":"array"},"fileParameters":{"items":{"properties":{"name":{"type":"string"},"path":{"type":"string"}},"type":"object"},"type":"array"},"ignoreMissingValueFiles":{"type":"boolean"},"kubeVersion":{"type":"string"},"namespace":{"type":"string"},"parameters":{"items":{"properties":{"forceString":{"type":"boolean"},"name":{"type":"string"},"value":{"type":"string"}},"type":"object"},"type":"array"},"passCredentials":{"type":"boolean"},"releaseName":{"type":"string"},"skipCrds":{"type":"boolean"},"skipSchemaValidation":{"type":"boolean"},"skipTests":{"type":"boolean"},"valueFiles":{"items":{"type":"string"},"type":"array"},"values":{"type":"string"},"valuesObject":{"type":"object","x-kubernetes-preserve-unknown-fields":true},"version":{"type":"string"}},"type":"object"},"kustomize":{"properties":{"apiVersions":{"items":{"type":"string"},"type":"array"},"commonAnnotations":{"additionalProperties":{"type":"string"},"type":"object"},"commonAnnotationsEnvsubst":{"type":"boolean"},"commonLabels":{"additionalProperties":{"type":"string"},"type":"object"},"components":{"items":{"type":"string"},"type":"array"},"forceCommonAnnotations":{"type":"boolean"},"forceCommonLabels":{"type":"boolean"},"ignoreMissingComponents":{"type":"boolean"},"images":{"items":{"type":"string"},"type":"array"},"kubeVersion":{"type":"string"},"labelIncludeTemplates":{"type":"boolean"},"labelWithoutSelector":{"type":"boolean"},"namePrefix":{"type":"string"},"nameSuffix":{"type":"string"},"namespace":{"type":"string"},"patches":{"items":{"properties":{"options":{"additionalProperties":{"type":"boolean"},"type":"object"},"patch":{"type":"string"},"path":{"type":"string"},"target":{"properties":{"annotationSelector":{"type":"string"},"group":{"type":"string"},"kind":{"type":"string"},"labelSelector":{"type":"string"},"name":{"type":"string"},"namespace":{"type":"string"},"version":{"type":"string"}},"type":"object"}},"type":"object"},"type":"array"},"replicas":{"items":{"properties":{"count":{"anyOf":[{"type":"integer"},{"type":"string"}],"x-kubernetes-int-or-string":true},"name":{"type":"string"}},"required":["count","name"],"type":"object"},"type":"array"},"version":{"type":"string"}},"type":"object"},"path":{"type":"string"},"plugin":{"properties":{"env":{"items":{"properties":{"name":{"type":"string"},"value":{"type":"string"}},"required":["name","value"],"type":"object"},"type":"array"},"name":{"type":"string"},"parameters":{"items":{"properties":{"array":{"items":{"type":"string"},"type":"array"},"map":{"additionalProperties":{"type":"string"},"type":"object"},"name":{"type":"string"},"string":{"type":"string"}},"type":"object"},"type":"array"}},"type":"object"},"repoURL":{"type":"string"},"targetRevision":{"type":"string"}},"required":["path","repoURL","targetRevision"],"type":"object"},"hydrateTo":{"properties":{"targetBranch":{"type":"string"}},"required":["targetBranch"],"type":"object"},"syncSource":{"properties":{"path":{"type":"string"},"targetBranch":{"type":"string"}},"required":["path","targetBranch"],"type":"object"}},"required":["drySource","syncSource"],"type":"object"},"sources":{"items":{"properties":{"chart":{"type":"string"},"directory":{"properties":{"exclude":{"type":"string"},"include":{"type":"string"},"jsonnet":{"properties":{"extVars":{"items":{"properties":{"code":{"type":"boolean"},"name":{"type":"string"},"value":{"type":"string"}},"required":["name","value"],"type":"object"},"type":"array"},"libs":{"items":{"type":"string"},"type":"array"},"tlas":{"items":{"properties":{"code":{"type":"boolean"},"name":{"type":"string"},"value":{"type":"string"}},"required":["name","value"],"type":"object"},"type":"array"}},"type":"object"},"recurse":{"type":"boolean"}},"type":"object"},"helm":{"properties":{"apiVersions":{"items":{"type":"string"},"type":"array"},"fileParameters":{"items":{"properties":{"name":{"type":"string"},"path":{"type":"string"}},"type":"object"},"type":"array"},"ignoreMissingValueFiles":{"type":"boolean"},"kubeVersion":{"type":"string"},"namespace":{"type":"string"},"parameters":{"items":{"properties":{"forceString":{"type":"boolean"},"name":{"type":"string"},"value":{"type":"string"}},"type":"object"},"type":"array"},"passCredentials":{"type":"boolean"},"releaseName":{"type":"string"},"skipCrds":{"type":"boolean"},"skipSchemaValidation":{"type":"boolean"},"skipTests":{"type":"boolean"},"valueFiles":{"items":{"type":"string"},"type":"array"},"values":{"type":"string"},"valuesObject":{"type":"object","x-kubernetes-preserve-unknown-fields":true},"version":{"type":"string"}},"type":"object"},"kustomize":{"properties":{"apiVersions":{"items":{"type":"string"},"type":"array"},"commonAnnotations":{"additionalProperties":{"type":"string"},"type":"object"},"commonAnnotationsEnvsubst":{"type":"boolean"},"commonLabels":{"additionalProperties":{"type":"string"},"type":"object"},"components":{"items":{"type":"string"},"type":"array"},"forceCommonAnnotations":{"type":"boolean"},"forceCommonLabels":{"type":"boolean"},"ignoreMissingComponents":{"type":"boolean"},"images":{"items":{"type":"string"},"type":"array"},"kubeVersion":{"type":"string"},"labelIncludeTemplates":{"type":"boolean"},"labelWithoutSelector":{"type":"boolean"},"namePrefix":{"type":"string"},"nameSuffix":{"type":"string"},"namespace":{"type":"string"},"patches":{"items":{"properties":{"options":{"additionalProperties":{"type":"boolean"},"type":"object"},"patch":{"type":"string"},"path":{"type":"string"},"target":{"properties":{"annotationSelector":{"type":"string"},"group":{"type":"string"},"kind":{"type":"string"},"labelSelector":{"type":"string"},"name":{"type":"string"},"namespace":{"type":"string"},"version":{"type":"string"}},"type":"object"}},"type":"object"},"type":"array"},"replicas":{"items":{"properties":{"count":{"anyOf":[{"type":"integer"},{"type":"string"}],"x-kubernetes-int-or-string":true},"name":{"type":"string"}},"required":["count","name"],"type":"object"},"type":"array"},"version":{"type":"string"}},"type":"object"},"name":{"type":"string"},"path":{"type":"string"},"plugin":{"properties":{"env":{"items":{"properties":{"name":{"type":"string"},"value":{"type":"string"}},"required":["name","value"],"type":"object"},"type":"array"},"name":{"type":"string"},"parameters":{"items":{"properties":{"array":{"items":{"type":"string"},"type":"array"},"map":{"additionalProperties":{"type":"string"},"type":"object"},"name":{"type":"string"},"string":{"type":"string"}},"type":"object"},"type":"array"}},"type":"object"},"ref":{"type":"string"},"repoURL":{"type":"string"},"targetRevision":{"type":"string"}},"required":["repoURL"],"type":"object"},"type":"array"},"syncPolicy":{"properties":{"automated":{"properties":{"allowEmpty":{"type":"boolean"},"enabled":{"type":"boolean"},"prune":{"type":"boolean"},"selfHeal":{"type":"boolean"}},"type":"object"},"managedNamespaceMetadata":{"properties":{"annotations":{"additionalProperties":{"type":"string"},"type":"object"},"labels":{"additionalProperties":{"type":"string"},"type":"object"}},"type":"object"},"retry":{"properties":{"backoff":{"properties":{"duration":{"type":"string"},"factor":{"format":"int64","type":"integer"},"maxDuration":{"type":"string"}},"type":"object"},"limit":{"format":"int64","type":"integer"},"refresh":{"type":"boolean"}},"type":"object"},"syncOptions":{"items":{"type":"string"},"type":"array"}},"type":"object"}},"required":["destination","project"],"type":"object"}},"required":["metadata","spec"],"type":"object"},"templatePatch":{"type":"string"}},"required":["generators","template"],"type":"object"},"status":{"type":"object","x-kubernetes-preserve-unknown-fields":true}},"required":["metadata","spec"],"type":"object"}},"served":true,"storage":true,"subresources":{"status":{}}}]}}
---
{"apiVersion":"apiextensions.k8s.io/v1","kind":"CustomResourceDefinition","metadata":{"annotations":{"argocd.argoproj.io/sync-options":"ServerSideApply=true","helm.sh/resource-policy":"keep","meta.helm.sh/release-name":"argocd","meta.helm.sh/release-namespace":"argocd","slipway-cd.io/installed":"true"},"creationTimestamp":"2026-12-30T05:05:03Z","generation":1,"labels":{"app.kubernetes.io/managed-by":"Helm","app.kubernetes.io/name":"appprojects.argoproj.io","app.kubernetes.io/part-of":"argocd"},"name":"appprojects.argoproj.io","uid":"171bf2da-c487-4f60-9d54-1a573d10e16f"},"spec":{"conversion":{"strategy":"None"},"group":"argoproj.io","names":{"kind":"AppProject","listKind":"AppProjectList","plural":"appprojects","shortNames":["appproj","appprojs"],"singular":"appproject"},"scope":"Namespaced","versions":[{"name":"v1alpha1","schema":{"openAPIV3Schema":{"properties":{"apiVersion":{"type":"string"},"kind":{"type":"string"},"metadata":{"type":"object"},"spec":{"properties":{"clusterResourceBlacklist":{"items":{"properties":{"group":{"type":"string"},"kind":{"type":"string"},"name":{"type":"string"}},"required":["group","kind"],"type":"object"},"type":"array"},"clusterResourceWhitelist":{"items":{"properties":{"group":{"type":"string"},"kind":{"type":"string"},"name":{"type":"string"}},"required":["group","kind"],"type":"object"},"type":"array"},"description":{"type":"string"},"destinationServiceAccounts":{"items":{"properties":{"defaultServiceAccount":{"type":"string"},"namespace":{"type":"string"},"server":{"type":"string"}},"required":["defaultServiceAccount","server"],"type":"object"},"type":"array"},"destinations":{"items":{"properties":{"name":{"type":"string"},"namespace":{"type":"string"},"server":{"type":"string"}},"type":"object"},"type":"array"},"namespaceResourceBlacklist":{"items":{"properties":{"group":{"type":"string"},"kind":{"type":"string"}},"required":["group","kind"],"type":"object"},"type":"array"},"namespaceResourceWhitelist":{"items":{"properties":{"group":{"type":"string"},"kind":{"type":"string"}},"required":["group","kind"],"type":"object"},"type":"array"},"orphanedResources":{"properties":{"ignore":{"items":{"properties":{"group":{"type":"string"},"kind":{"type":"string"},"name":{"type":"string"}},"type":"object"},"type":"array"},"warn":{"type":"boolean"}},"type":"object"},"permitOnlyProjectScopedClusters":{"type":"boolean"},"roles":{"items":{"properties":{"description":{"type":"string"},"groups":{"items":{"type":"string"},"type":"array"},"jwtTokens":{"items":{"properties":{"exp":{"format":"int64","type":"integer"},"iat":{"format":"int64","type":"integer"},"id":{"type":"string"}},"required":["iat"],"type":"object"},"type":"array"},"name":{"type":"string"},"policies":{"items":{"type":"string"},"type":"array"}},"required":["name"],"type":"object"},"type":"array"},"signatureKeys":{"items":{"properties":{"keyID":{"type":"string"}},"required":["keyID"],"type":"object"},"type":"array"},"sourceNamespaces":{"items":{"type":"string"},"type":"array"},"sourceRepos":{"items":{"type":"string"},"type":"array"},"syncWindows":{"items":{"properties":{"andOperator":{"type":"boolean"},"applications":{"items":{"type":"string"},"type":"array"},"clusters":{"items":{"type":"string"},"type":"array"},"description":{"type":"string"},"duration":{"type":"string"},"kind":{"type":"string"},"manualSync":{"type":"boolean"},"namespaces":{"items":{"type":"string"},"type":"array"},"schedule":{"type":"string"},"timeZone":{"type":"string"}},"type":"object"},"type":"array"}},"type":"object"},"status":{"type":"object","x-kubernetes-preserve-unknown-fields":true}},"required":["metadata","spec"],"type":"object"}},"served":true,"storage":true}]}}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  annotations:
    meta.helm.sh/release-name: argocd
    meta.helm.sh/release-namespace: argocd
    slipway-cd.io/installed: "true"
  creationTimestamp: "2026-12-30T05:05:03Z"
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
  uid: 8a204959-641b-4c1d-80b1-ea01b6227d34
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
  creationTimestamp: "2026-12-30T05:05:03Z"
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
  uid: cc726b9f-3aeb-48c8-bf75-f97c1b5dca84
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
  creationTimestamp: "2026-12-30T05:05:03Z"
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
  uid: 23376aef-38ee-4d82-b4cd-505642ddd2c0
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
  creationTimestamp: "2026-12-30T05:05:03Z"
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
  uid: 95f20328-90f5-4d78-b1ea-3ced8e270177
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
  creationTimestamp: "2026-12-30T05:05:03Z"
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
  uid: d34a29ea-586a-4516-8c97-d1bc766631e1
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
  creationTimestamp: "2026-12-30T05:05:03Z"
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
  uid: 36092579-a9d2-40f9-8a2b-28040a0e0c37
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
  creationTimestamp: "2026-12-30T05:05:03Z"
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
  uid: 08e9b94a-aa58-4a62-bd5a-1e8b7c8614b6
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
  creationTimestamp: "2026-12-30T05:05:03Z"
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
  uid: b05c7575-4c41-45f2-a326-2a6d269ddbc2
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
  creationTimestamp: "2026-12-30T05:05:03Z"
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
  uid: 0b46ddd9-86c7-4b6b-af66-8c79c9e9b950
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
  creationTimestamp: "2026-12-30T05:05:03Z"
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
  uid: 9ca573ec-b6f0-4250-8461-4323f477f8d5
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
  creationTimestamp: "2026-12-30T05:05:03Z"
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
  uid: b187692c-6c50-4bc6-a014-3c4883046c03
---
apiVersion: v1
kind: ServiceAccount
metadata:
  annotations:
    meta.helm.sh/release-name: argocd
    meta.helm.sh/release-namespace: argocd
  creationTimestamp: "2026-12-30T05:05:03Z"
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
  uid: 52f88e69-8015-418e-a75d-22c8dd9ccf1b
---
apiVersion: v1
kind: ServiceAccount
metadata:
  annotations:
    meta.helm.sh/release-name: argocd
    meta.helm.sh/release-namespace: argocd
  creationTimestamp: "2026-12-30T05:05:03Z"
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
  uid: 8eae45b4-173d-4f6c-a5e3-8f4aa4c60f4f
---
apiVersion: v1
kind: ServiceAccount
metadata:
  annotations:
    example.com/role: server
    meta.helm.sh/release-name: argocd
    meta.helm.sh/release-namespace: argocd
  creationTimestamp: "2026-12-30T05:05:03Z"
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
  uid: a1f40fb0-9d2f-4fcf-a3db-3ae1452948f7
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
    slipway-cd.io/account.ci: '{"claim":"wlzlei5nqt62uht3","owner":"fixture","managedBy":"terraform"}'
  creationTimestamp: "2026-12-30T05:05:03Z"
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
  uid: e765b7fe-829b-4c9a-9a4e-d63737b8d85c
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
  creationTimestamp: "2026-12-30T05:05:03Z"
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
  uid: 5fbaf727-ea0d-4058-88ee-3d10c04eef11
---
apiVersion: v1
kind: ConfigMap
metadata:
  annotations:
    meta.helm.sh/release-name: argocd
    meta.helm.sh/release-namespace: argocd
  creationTimestamp: "2026-12-30T05:05:03Z"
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
  uid: 33e723b8-259c-4277-a655-a5a908709456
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
    slipway-cd.io/account.ci: '{"claim":"wlzlei5nqt62uht3","owner":"fixture","managedBy":"terraform"}'
  creationTimestamp: "2026-12-30T05:05:03Z"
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
  uid: c63be379-a8c4-4e9b-8e15-937784e39f5d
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
    slipway-cd.io/host-2f74a32482dbe17f: '{"host":"git.example.com","claim":"zy35phcb36uvvolu","owner":"fixture","managedBy":"terraform","content":"ssh-ed25519
      AAAAC3NzaC1lZDI1NTE5AAAAIAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA"}'
  creationTimestamp: "2026-12-30T05:05:03Z"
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
  uid: 43fe0983-0893-4910-84d3-88c12f23a617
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
    slipway-cd.io/host-2f74a32482dbe17f: '{"host":"git.example.com","claim":"mjrbitzi3uufehff","owner":"fixture","managedBy":"terraform"}'
  creationTimestamp: "2026-12-30T05:05:03Z"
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
  uid: ee23015b-4d0e-4276-b3c8-9634cd282c6a
---
apiVersion: v1
data:
  created-by-slipway: "true"
  release: argocd
  secret-value-paths: configs.secret.extra["server.secretkey"]
kind: ConfigMap
metadata:
  annotations:
    slipway-cd.io/claim: 676bu4kesjjzfksi
    slipway-cd.io/managed-by: terraform
    slipway-cd.io/owner: fixture
  creationTimestamp: "2026-12-30T05:05:02Z"
  name: slipway-installation
  namespace: argocd
  uid: 17a677bc-99a4-427d-aa67-58ac99e72918
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    meta.helm.sh/release-name: argocd
    meta.helm.sh/release-namespace: argocd
  creationTimestamp: "2026-12-30T05:05:03Z"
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
  uid: 10585231-8224-4b23-94f1-16a5fade0690
stringData:
  accounts.ci.tokens: '[{"exp":4952207106,"iat":1798607046,"id":"slipway-lccst5x4qmlhducs"}]'
  admin.password: $2a$10$tGITRj6jzBAWFzQI/6YXN.qMbXHyGk/AoYjLs7NmlRng6k8LpOY2K
  admin.passwordMtime: "2026-12-30T05:05:03Z"
  server.secretkey: test-signing-key
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    slipway-cd.io/claim: rtxpb7rdf6ablcyw
    slipway-cd.io/digest-key: test-digest-key
    slipway-cd.io/managed-by: terraform
    slipway-cd.io/owner: fixture
  creationTimestamp: "2026-12-30T05:05:01Z"
  labels:
    argocd.argoproj.io/secret-type: repository
  name: counted
  namespace: argocd
  uid: 6a56d5fb-cd35-4cb7-8e2e-8b8a9bddfea4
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
    slipway-cd.io/claim: vztv6c6zkkoc64f4
    slipway-cd.io/managed-by: terraform
    slipway-cd.io/owner: fixture
  creationTimestamp: "2026-12-30T05:05:06Z"
  labels:
    argocd.argoproj.io/secret-type: repo-creds
  name: repo-creds-com-team-e5a53452
  namespace: argocd
  uid: 3e3a3bc3-3957-4530-94cc-87913035f3e7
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
    slipway-cd.io/claim: ibyshf373kdw6p6y
    slipway-cd.io/managed-by: terraform
    slipway-cd.io/owner: fixture
  creationTimestamp: "2026-12-30T05:05:06Z"
  labels:
    argocd.argoproj.io/secret-type: repository
  name: repository-team-shop-ba121e77
  namespace: argocd
  uid: cfcdade2-607e-4071-8da7-81201455d7b1
stringData:
  password: test-repository-password
  url: https://git.example.com/team/shop.git
  username: deploy
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-30T05:05:02Z"
  labels:
    modifiedAt: "1798607106"
    name: argocd
    owner: helm
    slipway-cd.io/chart: fe75b5e4fe91d1da1c04fabd5c3d465dfd52e34e
    slipway-cd.io/chart-url: ""
    slipway-cd.io/revision: "1"
    status: deployed
    version: "1"
  name: sh.helm.release.v1.argocd.v1
  namespace: argocd
  uid: 5a349015-92dd-4f6f-b9df-abf9e2f1f08e
stringData:
  release: H4sIAAAAAAAC/+z9aXPiSNY3Dn8VB/eLiXjCdgthqhtHzAuDjYCyKSNA21THFdqMZFJLa2Hrp777PzJTEhJoBVxT7tEdc91dRlIuJ0+e5ZfnnPy7YYqG2rhviM7CkpXGdUM336zG/d+NN91xvf9TVBtYW1Vp3DdIgvxy0yRvWsSMaN/D/5G3zXbzS7vze+d3oXHdAGLFDxTVlR3d9nTLbNw3hqbriQBcyZZhA9VTG9cN1xM9323cN6JWf1w3ZE10PDhCQ/VERfRE+O/YLG7QNFaq4+J2m8Rt87Z51N3DlWvA7lxPNJUb3bx6s5yrB2dhXfUe/+VeoV6ur9a6p13pnntlSe+q7F3Bftwr0VSuViLwVfdqqW7d26u+5VxNgW6vxe2/3CtXNBXJ2lxZJtjeNq4boq0z0XBWJPrFjv3Sur27bTWuG0tfUvc/f/cJoqX+u3lLtm+JGwJOHVjysnFv+gBcNzzVsIHoqW7j/j/R/KMff/s/TQW26ri3ng3g3BGdGmrL9YYUDQQD+ML0QZdbtCYZtC3pbZ9nm2CoP3hvHPFVbbmLZyBo0oAB8hY/m7UEIJsjW6Dmi7dedymwgqawG2LYaz+KVH+r9NrfUBuDZqdner8/T7tAMiYL2F7wN/zGloz5YmiOCZ5tL0X2zhdMxpWotiaxc33Ya3beJvbv6pZYjPBvi2/vxEJk2+/SgFlmjNnf9/mwFI2OLRnMcvhodYYDGshGW5PN5eIZjIBEMZpMzv2Z0feE6YMlD0a2ZE7SnunP02E4BnvY094lsk3wLPDl7cNSwu/4c4NxBba/E6Z47l+n3Wj8MfoZCrtx0TfzDilwo63I0mA4WC8EijF4jnGVXmzcg/VCGYyakvGyGL+/QFoTsgG8eYsxBAPcDXtDb6jv+xHY9hLNfxH8TTGGyLbBsDfaKVTfFyjgPxtwHsxOpvrvwnS4eOYwvYa9Nsuzm6bAvfhofNx4zbPjvLWeCuwG8NwYPC/jbWaN54+/hn1aE0lmN+xprsiNieFgtJJakwWm4dIf9qxVwHNZvLlDfbbolazvxw7XWjY6K6X38OV12jVEbrRTeg9+wEOaPHjwxRajC9zIFzgaroMtbTuIZ77p3d/VbdeWjLGrwLU4ohXkRXorkR0CzuWZ834fUsAXKOZu2LtbvOD5ZvVhS5i/34WZtYB7aYTnfMQvcK1ljlkpkM4RDRhf6MH2Lfj36qvenfOsB+TtgyVRYKf0unhcIW9SnW06bbvvEtlcS2QbSObEftYf/npuRXszdS9KVF8X2M0uJge8iA5wP1GCLZtjAtIg4iEK+Dy5aUJeibclk3CuY0JqDXX4PmyP57rrZ8Nr8gazlQyGgHwnsn+seLLjyVTHF9g2EayNy3O4n7zvZCR3mivh3Vrw3MiUyPGyZ/TXcq/tKOwI7n2gUMzu2QCrZ7KpSUbfFNiJx5vLL8MB5H88t/j+n5PMVjFAyNNZawz38U5kOz4eb8iL+/0kkJsVb/TdZwN4PKuAZ5PWhG33D8zj/aY0mER8MSE1TTYn/oTrrhmD2cokWEl694/hoN+UWjSWqYYGJIrwZXKx4vH7yTksxxbPjQi8LxE/eXHeC/tItj8CMrXReHK+GOquPuyN3uKyRTb6vkDOFyPKA+p0vRgNsExDvBDRLpJzpkR1dJ5d+zxLL0WOtiWyrUlPG403GFfehu0+LEWSacM5BWu9UdgOIUwflorRdxU2bS9kyhZLmHbRnpZbXTQPyH9DKupzJehdTdK7K96wAd+a+JE8GigWz00WMTnj8uwISIOXhUB1gLy9W3zVO/u+U+VqEyhUf8lztBbumbgcLZYze5n8db+37EO5EO7LbwtrAdf8eZrVZjjv4eIZri/VtiWDhvt/8aIX0lGTjPZKofoE5Gt52zVElnGF3nohtYYLyegQIpSB264B/+bZu4XANtfKYLmQ2P66jHzh2bYvtWhNocBKMl8S+l4hASHG5HdiLDvr67DXLcGTWF7gd8vxWdhuRJMD2yVLJovUfCEbDJTHBJTPhzI4LtMY1B+z+zotw1NYXpSRwbHnK4W8Q7bSV2qjya3J4llf+iLb1CCtEjqcom2+NTn81pcNZi21xrZCdbbqNF1OhfN4NhRXIkea1GvbEts3hWl7K3DdlUwCQmqNMM2RfYHbVqi+eWjvfIC8rGYTmWMgm4LNk0yXJ8crhW0TBzQng7EhukpUH9sXMVuTZ8fvUovxsQ0S8hWzS207Mf/uUmTHRHpbgV2bpJelUFD39bdqzG79mqF7kza1FtlGX6fLxVAn9Njc/MAOWwyNiM7wGyBPu4RsMmDYW8TH9i4bjKYc2oUU3INj8HW6tDPt/621YCgNDCm4/58WEslHOvuZHXvPvW5L5GhLajHEkGI8eUC3h4NQt5TZN2PvYP2wXEZ7BvP80GS2Um+4+DrobkW4Jr2RpQzotbyzVs9QZqboMoHqeNDuj9v2uTKI6ngiN4m3BX0HQ2SVHRpjbxTSEOrbA5k7jO/LN+zDjAHcLwLVJ/hpINN6GiE1x9Av8IVtJM/itLcFvQvkKeSbzkyB/GLI0Ti/Th90pOc5tEeDfhhosxER3Xq0I3DLxRvXhLIzQx4GspvqCDzbdKNvT+QBoddc89xIk7gXjyeJMr5B+P6B7yg0JWqD9xFakzL7JCFPU3gH2kp/QBptFYPZDvX9Pkz01xt6SJZumzuBG5ECN/zy7fHh7mU6tIe90VZgaVvetsNncK+t4TqiNd6PZzHUm/jdnUW+7OT2UF/uxzeAfKOAYI3caD9PkS+0klhAxH07nuz4ggFMeRvRazE0xluB7RPQ9hgafR/qdx7bbLu4DTjq/4HkXxpvfB3Qq3mLhnvJ3I9heRafNK4bhqV4OgI0DjCku/t2S2j8uE4BPGTLfNMX7u1WNA4Bjx4dbUBsJKQRJjbhwUjnWSz0BQq8K71qG39EjVeSIdhC68WXjZHGbx90vjUCPEdDpa4fGUGDZgcZ6klCb3mj/15M6JTN2YNCdEzIW8QM2CiJ0eDZHO/EXtuRjE5LWmoruUXvUp4DdUBv+XnwfLAODJo+pMcfQ8peiezdYgg2fprDgBzVB2sRGUW90buEAJU9bXiSyFRgPEngDdnrGrLR8Vi270m9pd3TH6CBY0MDZ2gcCQw9OY+uJht9DzrOGQBSTHgU9GUinkjpA/NKwDMH30A6NjGd9WawJs0jOsitsTXsadgg6I12Mqm9iWR7pZDtN5Hq7JQBHF+4pofjol3YpsCNUttWqM3B2sL32+h9kYUGSh860wd0VdbCtukIHNhBoQwFHd4HcT7GxsHXKTZkvk7sLOBuKXCLxbP+sI4bO6GhFArnA2AFtSOyfLS/4Jgjw4Mjvj5PCQ86+iIjANkc2xJ592U44Dc9w7MlY/Jl+BTQgGhq8oPtCRytIQU6Q45ECAJpsqGseHKCHWUqcpwjpyCDb/btIccN023Ui4BBfa8klpCvfEQHaHA8Dsu0f2QUxOhw6KRlOnnYoeqiZyo0XIO+Y3Q4EMp3qWPNdcQvJLwdJVVyU8BISOvWaIngFyQpNm5sBFuebZvQtZMhZXrrSJo+LwVbopjd8xK6LMPAzAV+AE/snreWL5rjlaQnTK932Zig70e9NiWyG0j5gQCl+6CrKdQikhZT9G1Me1AHqhSbEEDguo9Sq9uG5nTcNJQNevd8qH5TXIWvhzvjmC6OwDLrDG1ywDUPukgxrjRt78ReZytw45XCjd6FaXMtkRubby2haYrbC83EvQvsPU8RJGdHrheC37q2wGmEwLZ3uI+2822AYTrl/emrSAJfeLQWkxazU6iONzeYndRitjzJPGGoAKCx9WKQCoI78K4MoS64Lr7EMgTPIhMycF/QuBYR7IPggofFkMqCAiu02XtYVIIf9YdFwLvpmu0IAqHL7OidTDHvAYxBSIS9k8g7KOm3Qq+NnpWALv594u5UN54j3uATsNRtGlmjMW+e0wjZ6L9i1A0aEM1OTye8Z8TCXUKm1ouvFBTW9AiyoxwaN+g0Z72Iebs+9naAJrHrxbO+tIe9i05Ps6xl6qwUG2702GbF9nhzDKAaVJ6gEImPBAkrIBl9XaKYZVzdBWoBmmOhrZ9lkuzPiqAq74X+eogJxM65qM5KxCZeaDpYArvxns2x9UxqK4lEeO5aNuaeyLahn+xKvQ36W+G6pmz0l9j23+PKuM3mUmA3QKHmnkx1XJEdt5HZajCG1BqBZxa17QWmAFS9Osanc9Rx/xgPKdjo+/kWbKjYxtX35uZkEZzjICxVMpCJAem+LdNmyia1JLLjpLeFuFqTKcDGzgR0nqPfxV6HfJnYDlSp3/TuV4kcfo2N9wscB1rr8JzofBMkwnMuYnZQaK1T25JbXcBjXJZQqM1MYKHJRe8mrEAI3IgS2bYtkxqAQn/8/oDeE9jmWqL6hDALBfQBD8Dfet0Qh0f0wb8V8MD+3Co4I3tYhnvm6zQpUL/19oId/d8gaUDgttaHPrUncCP4PDCFl4tns7sSorONh2UadiRTneUsHFvAd7H5LEaBwirGqMPvDrBqPTGHjDOBQ9/+wZJYZgvdtK8Y27CHvfZaIunugZGQOadJcn8c7jFyP7YuVlz7tUW4h8iOwSTEFJ+y9z2e2whAHpVNehIYJ1+GTx2fNvq2NGC2QrSWXV8iaTDfnzsGbbYPfz84007FtdO+iRRvfE14suMrVN+WoDEUGh74/7y9TAt0Rq+JDJ04Hwyhic72zVAGZOzNAGdP7nXE2/EzwmS77xLZ9Hgse6QIZ+t1NYFq2pK+XsgGsxS5F6gfbIUCmoTc6fFOITtboV90BvfvUzWuI4lyOlAT035o12VwdAxtS0R/hLs4BD2SQI8yGK0kagNk/WG/4hipP/htBGSqMwsQurgFoMmDLtSImPPBGMTBIWiWpyH/zxHSlm0+x03k6AR63n/nyU5TMie5WiODY453Wu+Ie7AkzJUeiRPOQumKzVWrqkQKUNXEnA+1cHXndBEBeivoAmJXDM8/AjsAfDbXs3llmftu6Oh/nUa00edGx0VRNrl8szy0HOPuHAJZJuSmKbdoIINg/INE5IsrcC+LVxTl0X7nucl+npEVFIFvj9IAul3MNmVsKLIJtidRyXkk+8+ad848uO5aosB7sM4zgYNrunGlltKVTPAtfmqfPOmE7vZDB7lvaG33843WYjl2FW4MLY0pfH8Y378G/G6DwC2oyeYkk3Cfc09698h6MI64a4+sWQwMG2CLT1njwHFIUwy8xiNYgrnFrLY8+Za1545P7ZKgJdyLTSCj8UeAYignM08rhnrs5DKwmg/hBoF7iuZ/TPvMk6T4fPV4ZERZWAED6G1NQSeDI1s18Jo+G+5dGIkTs7CDU38QyoND4O/wFCI2vlS3e6uwGxBodW848KCVP5CNTlMevHwZ9l39qz5SnnvdPYTCJX4nBW6kyztrwW6Hfw1BpreAwP5no99UKG0lG+BL4Fn54k7DkEUr5k1hSwnNGfLxBFlewBfW588XrufcYAxIS7gWdGu0UriHL0MMcPs8xxAi1dmKnI1lmR7BPO6QSh/f8x5wReuTCrUgj4LRRYN5VwLL/3naDdd1dqTLHrDVdwE9GPH+1xjkc2oUz6h3YJFdBiB1VdlRvXIoRfwgJ7A6D2yU0B5hjp+PgpNZfPjFAPlpvJIHy8XX8EDoIDIk9Ib28jMYjwH/qzV5EOsjISMSp9q6QjI6Rh/apsjRlsIOoQx5lw2GCG08uMYHshtFDAx76BvoNUIvdCsgVKaJeI3DsniHoNtgbkNTAbyBPFtfIAEBPb49rYZYpidkU5x2/a1Adt6FfmA3LvtLiQX+nOrv5JaykpMHcalz5VnaQxGS+2+gbg0OI+jA7hx1kZUOuprcGrek1iiBKKXOy8BjQQdfwTczKEfQ6fbCDz2AeaC7J2gc7Ulk8T81CTEl8gSOW5gDnzU66PT95f1hPdaJ9cuUWL+AyWY8s9bjR2s9Zix9SLVXyvZBZxj6cainR4MU2L5ozTPRISqgf6+5C9b6VKREj/FXiQObY6RAJJn2c2/vqaPjBiMe7WjFPH0PqFC+BLIqjO6LDpD3HvORh18NqSp1QESoXBfKtVeZ6m8Udh7w6x9/DZ8gff9YTIjJQiQZIA9eFiJH74ZUpyXpXXQoOKQ0IBtzdzgYr4YDFDkYRAp2bXnb1XhzjPpS2LYrcOPdkHpahDQSuRd0JHEQLRjs41hUgLH3dYojHgIfUE+nNf/OEwLbft9/c+w1VznkuhDu7KrOSpdV92M84VAyHlnsew91XmY3Yq9sknmEiqRsPG4lijtO69s4/4g1punCGJoCzPMftXP3eNqAbstUiJu10Y4O+43F3n+Jjy3TQorlV5xG60m4pmupNSIiHGwQeKtRTH1ytx7G9Iae53RAE3JvuBguNUIZdIN4JLwmz9M473VNfCi75+lYbF9k+c2pzhZr9gcd5/cM7STG2F1F8fSUgrR1bMyR5zTcozsTOE+45+JWI5y/bHQIiRyvpEdrwTyNJ/s+aKjhgdIP+npcrL89Pnw9wLeNIcVshj06GvuzidZ5MVy2VwIV9pvoE2OVcI6PmEcF7H1FbcRizHTJ6CwFBo1Bx7HmRzhyJOnSfkuTlAfrF3qsmYgajofbIyv5SMlD6+XxYR1DJhLtChTYDR/53Xi3tPeIR+wkkmLuho/z5njG29khKCkx1WgtaFvYPugC29Z4YwOE3hDlZgnx77PPgOKeaeTBFJx7xeR+t/M2xVbsgXd+lvw89PRTz7TM8VpgsRd2KVlS0C8RyS7Ix/uzH+h1I5mSkhfkDgfdrdSiVzzZcb/p3fmk2f0obb22nCWwRCVDXQPJFGzZ6PgSG4WD+7QBXMiCNNqOo4N32m3klKM0DWErkU3spMdYNAyJP4xajH5PiX9B4cExoHNojFeSicAsF4ebjmKhpyMUtj/fh7TqKaAdfG8pcAv4X6iybMGInu+Q8YyPEfTs7YVF6n6b71MzYuHKS5GVF0OD8Xl25ArsRB8O6C1Uz3tgrZsaZVYtHH5iZ4BeccftMF4m9QjwawyQSzkWS0u7sIc9Ou8o7UD8tEODF4UfI1GXHZp7FOPDkxrgSW+nsMSKJ5vLZy6MiBxm0kqm+luebcJ1RamoMqlpL+9zUm4xXg6ICtfP4rmXwFzag8hJMH0YqtDg3wm1oMfbrzY3Qh/2tAwTGUUwVpjLw+qr3u3K264t6V1CpOYLiRQMkR3bPLteBKl3LjTrRI5+DNOCodhHzuk0dszNvQTpaMydQjE+MrHNlwXPjQBylHvJtIZRWps4jXktoRSQzleZ7PjD3iLGuynfJOPHkEr8Ol1icArLGtTOhBtteW6ZrvISsVzD5L4M0j3iKTKxvRMcVSbCXWLjTdAiTFE6SD960L/piahHoA6gjB3jmL1kitBxdHbmd7G+l1g+JsZtAGISP849OIRAx6RPSJ5qItsGsvkSHqEvhlHacBCq0xtFR7YjKkjpQjqAR2CMwLbJrHUqPNhKNzeg6bQ7AoqxOYllyKEuSAZa6XMkhxhogoRy/0nguq7UAh4y8/VUUD0J7sZj5046WEw95Dg7lOVreTpEevcZykWOBlB/QDl0KKtHVBQusIzTqSA84tjEgryPdO5LsGZ4D8Z+14ePTwd6cE/fINUnSA0aJQ70IlchcpGYbwXrFTP/u3tz7j0K2dEUamzN4impvQ8zC6NQEoViPJnaaAo1D83QAz7ELox0NK6H0imzFcZ1lxLOEwepcAhT7zBDJHk4B12amKxaSyT9EqYgl7EdfsHQomX+oT0fcyv3/B/8fRQ4Mfugw53sUKG47IFu8hhIFPMOddJh+uo+XRW55bM9f3f/GA7o1T4uPLk/gjTnWKoovYL7ND32Oy6LDt+Lr1Hy2WGc8HPKONLXGY6r4ypsMzjEjo9TWEkDxkO6PsGbez2aAWVE9mvc1kvpG9ldw0HXVVjFlnRlNxyMbYFi3nluuJDYTlMy6R0CnLkxGA7olhSlhSbndggnKUZ/+8ziPADkr1CbpkCCIN0ydLGjeSd0fuz3KAsmDM991h90nAIPnkQ4p3CfHh5W5cErkezAB2ejQYzOsXeicezwftjbgncptI/c3VTeS7Nj4m2kPMf7I+LrOISXPa9yoXGH+y4Ze78fE7ITA/2Y7rsE7yTCgPfyFdkRgQw8bp/nRmZIWxmVxUDrbx3Yklt+3t8KrdQ9YMdhtucWs5P1jiuRY03qdXSRvVtFIXjThG27D6RKlRupPLIPSd8HHhzI8yB0kuw0ZWNcyDd56xh7Fh7UROsV8uUs2p9HYYikRG6aEsuMkXweFPBSnoxK2Bn8QqT6uymyeY7wlz2+kPwW2t9fkr8dHg/EAqr29h38LuFXwL+PaITh6RzZW2Z+D1l23S5VdvaOZOhMppA/sVK4yQL65CJ7t1BQ2nXHEAzwLrJ9d0gF5WJ63ZZIMdBvnUkUWCtkvz2kBFsyAlk77eIsSZYhoK8x2gblVrZdXZ12twLbX6LEDfxu3PeN0rdTaBT6DN35UnmdEPTbnGCmzJKZcgTzbTIfvdBMZzJfdniW6fTZPt2fgfFoRtwdtQX5C/HiHPq1xPHaRqGwKChizHPdZ4EDU4HlM959SDtsfpfYiRdiI8/s2Mv+1gPqzFrsj7wCv3naXstG506dxn3StPkEdmyri3wXnl1/CXCwo3fTZf1Dqi6MskKJpiYHdqlsAARrB/gWPkqB9q0BthLZxj5fVAaASO9/b/OSPDey8VzXuJ3BqB2UCto/S5NTR8c6yO7Yimxfl6h56vvnrPtw4CX6CrPAZ2x/HQQswTmHuglAXxEdAU7XKevCZO3fdDlasG6Zzw6OMBN4ymCkJXGLw3YJLPsHXRclU0WyCWFCaf3kHvdUDAH/87qBqyU27v9uiLYNdFn0dMucqqiOowiAtX4wt2PRUF1blNXG/ZsIXPW6oZqrxv1//rxuoAy0B2fhxv7sWaYn6qbqBD/qhrhQYXuOaluu7lnOtnHfaFw3PHEB//HjuqGbunf4WVg5cj8sV/VuZMv0HAsA1WlcN0xLUacqUGXPchr3f/+4btiW8mCaloffj357FiUVBH86KmrQbdw34R+u5TuyGjwLTv4fZNnyTUyDw9ZkRxU9tXHvOb56nSzSeZM91h/XDc8CqhO2BCe4soBvqC+wp8Qv6A/YEy6cAEchG2gsiqGbt6opSkBVwhEcDTA2iFvddD3RlFU0/6/qNhrqLfyP7Vjvt7r1W/hW43B26kaV9/0Fax+S7Fb2Xc8y9B3u/FZfmJaj0sHTua2InureigA07hvvrmW+WrrpqY57f/Wf33D90D8bsdbUjQx8F0+jcXP1t2jrlGP5Nnz/e+N74/pK0V3ZWqnO9nb5h3urW9dXsmU5im7iueIf/7y+WuqmAr96MhUb9uleX4X/nAJdVq+vnlXRVf/88d2ETKgbquV7t5roKLeOKlumrANdDIqREm7slaOnTTLn+e277nmq07hvfCFcyAC26IiGW8hUkEUlUS7BfLYFdHl7K7srvJ+CvxX1TfSBl/jNED1Ze7EUyKwLYEmN64YrWzbktcZ/FojOfzbQBpAdNZ3xMeNMVWelOg+QE19F111bjoI7ynz8EoigiLumQR8hj3mOiHtY6J7mS+Fj+MFC94CY+AVEOxmO1tVKkAn1MLBcuMtgE0vTWpvR33BngoxVUR1Pf4N7SU1bJ7xFwx1+//d/SSp+GpF4tjx0lJR1ShNo7taUbyw7eKWBmXKqK+qDbYPtv+E4MX1RYeNw4EtVtaMtiOfUA77rqQ5tATgK/JqibvBiJ8RwMGtF3dy4qLuSa/EjYI9vOIkbz/vNBwA2+G2lOo6uBLsH7lsRYEWg6LAFEcRXEddiNlTTO1pvxTJE3dxLf3UjGjZQb2XLaMS0eTpP/uWLW0jVkMK/RSWp96x6MFVUMdkxVagBdOs3C64C0E1/0yjHkFA/qG8+cNXjuRzwzQ9M+xipouGZod2SpKNpBbs6yUFzB+Dn6Sub+Kr6nkO7TNHdbNbBj6u1hiXj0NS9lHZLSJh41zdY9t9AqXOaIMGSxMLb7ScLRPhRtZ33U6TgSYLOTSWgarohwx6aZNHTZ931qmxlIEpusJ1vokZuArmIKImJv2reErfNRiStPnQpP3wVU5cPxNqAHb9ajjfwPLtx3yKIP4jkjy789e6uFTW5fxu+evDjGM9Lg8+PHrqN+7SG3NhHyMbc2vDPQCENXxvnq+aAztU5FHYta6ohhiXv8V97b5MgiOYN+t+MIO7R/4TGdeNNB8mq+Ir6BvkA9vvbg22/OhZUgrfQW4jFcW1HifP04bulF9S00Z97I5zk9G7pRXVthvpaj5eq+Ga6elS24N3+fWjk1qrRv+kjTR6g8NK/BHZMoFBJQ1nJg9FK1Nu2tB26mW20uppsTjyJ5HE7uOqV/jZdh2cZX9C3g+5WInHBliDRBfUH2xiahDvEZ9Zo7AJODIvaS44DJ0XheaFYBPheVx50J+H4ET0osFOe0p/P0NnN0B2aXVfhRprUOx4jbEMmtZVs0jiZdDv8wm73dILPea67RmMzX3RuCt8HvtBiXJ4bHtE0mOO71OoCuKazWBKYgMYSljdpw7lJ6jZIrny3dOW9r0mDrsXPEF/seFIDEhusc6sLpGV/MmX43ZwcWwLb1BBtzO4WPpNN2hY4TNdEOL4+/KJuRzi0+93aF8mB4wzparq6MgBrtIZmWBJ01HnujeIhoIl2JHIUn2+0ppBOMsVsFQogWqrb0fs+cTji655E9d9FEp15oO9EjgYSl9mGiRIme2fNJaAzpBkKh4ZrtwvKmuooFNQcAZljbNlglnBthoaylVrMGvIATggdKc+9LBpEbWqyOdLUKeozbe6cSAFCYP/xc18K3PhdNsAaJ3nmjZ8Gcou2JSNKtj5I5KcDOQDp1txl8X105p1SKihz7qH8CpOKc96LErwq0TFMdKRnKXEG7j6W8ST6EiLbjtI/SvBSPh9cnBbR72HpfPRtxKNGfysb/TbmgVgSLLM/c5wYG40nPXwWW4YHQp2SvRcCfftT90LsegFmGp23MoqF1gvrKbg+NopRwmsFdcoaV9kM9WAwjpx1wePL2mtNOJatwPWbIjeC+gjqulC+RHKES6xRBydU99A8ojZ5HPeJeaY1WotU3xdYeho7S87iQVsg2yvZmP9Csq8Cn5qKJht3yf6M0UoiN4Bn73Lbg3OTWEDMyLarMpENMuPJzlpg6ajARjD3Pa2NzkqiGE3S0XyCohJl+IUGMjneihw+b8rjG7xvuilyNv399D1st5Q+vRJJxi83PuYuWFtDao08nkM2nC2ZE3KMZGPUty2ZNBBIZov7AZpy2ncV9z3s57S9nis7cUm8SGbF90AGDx/vu9TxYju/6v6VSWBC3atwIzAlmXa5tfOAOgdP1egZfAOq7rlApsxjOuIc2qE5Y/0yRzHjZ7bVAj7fVGzJoFdKq5Qe1iSDfpVxvN1K1nP3ezKdzTxvrHxYkOfMdgSK2fGtkS0PcPnGnO+X0PcqtgGLfRGebTd5djNT2fb7Ad/pEtlxBbbvH9kSZ/MJ9LXopkTNc78V2SbAxQ1ydW9pOfKWvYd3CgX36sFconeg/Ft4yeummmvZYHDsz7TZlAzPl1qK/8wKtsBulpAnUUoil2ofxH3AyNfLkjEx2xDueVThG4+5s0X5C8Fvb0yz8zapWP7tAIWJDo8/JQwT39K4rkYLmgQWHJOOt33qrWFrFHLFdoyAVVE44J7ty7WPxVYX8Adm1vAQstFDlyDYRoF5OVwm62NlQDH7MeBUGTivtTRgtjy7Thsngj1EqrPFFR2RqpEwPQNoapAJwezbwWJzh8wqyJ7xWwZZNIbo5jUE97RcPXHbWB9nfwvc6BGHHUZQzV8y2fHnqDz48MtQb4db0UcqYBv9re/NAEufo2fdWexZqgjMa1+E6mBAW0E6SVOOIDK03kOB7bsKtVig9JsBg2CtNFHFxeE6k9/w7GYtUk8bDIPFYCWo7tl2d/4E2Jfm+F2kGC+AgFJMgUTV3tNdr+nxvsoQgSs5ClW/+wAxWAhpJV1vPYsuwfoUuCZB/bq896Kwzax3ctRF4G4xTyIrGAI3ApIxLuk+lHA3zf6E52iL5jRE2yAl7yyVi0rpg+4q2INnuiSlzApNIJklbQAgUfRuxvZ9qKrONZHCfZZt8iTqflVx2fE+qmpGw/Eaf1wEJgrSf3L5UTaYjcKCLZS534Ab0sMdmkE6U2U3IHSZc9dzK3CCjdMzNVtu0SvZBC8i27RPchlD1yNT9uEQ6FzXmoI0GONb7bJgK04LUpPy+CVKWcibP9IhksEQOX0RDKRrKRkwXh31F4c7yvB5uN6VXEUsO6GuxvWWKrvhrsieKTtM2uW5Uu7cu0TSoNglyV23YJ6V5EBQtWm/Hyu5/nlQFfyOG+0OxxN3TXN0DrpFoNTx1LluqAFcgcElCZCOvxAMLgc22CVcuZgOHovceAfbCKrPBNfC5Lr/yI8od5xXRp8gOVqVXlBmvgtMuB65472I7qgEX1H9nUyMtwKLwuxtPvTDsvaiGd7UjNOY8485PFt+Gm+FwUuuDETv9QM7mRE0iQLLdPs07Tt0/FUwZixDg3IwZ+2ZqKxK4Roxu1nI28l3I1nx3BvdPbOJa208lPqGIIC5p7Dt8PIyXN8P0RGnPMT9sFPgeTHw00XOBj9D1vBkx5PYjn+Qmo/7OfAfD8dR1E9ChhjjlcQ2V9IymRpNs21SbjG6fGj/HPBUOM5ZEpNYChQI0k42kyM9X6gXE/swdis8faZ9LqzQMV8ObbPmKRidLU8yjxLZ9CSyHaa9534jsoovtUZgxoIdwhCI8UriuivJQGmFBd82oZ9wrj8C9wpbyPfQrsLrNwrT5pmofAGTLyuCcgQMCQiR6jSVfiwFvRg2ncgGY4jcotBvnbcYQzDA3UWOk6k+wZNaSb+0sz5p7x2sZwZvr/GtO/n6U6Fy6UPw3MgUuEkO/L8vLRIrIZDX5iWOQnFJiWx+OF676SXsjWJs6C0HTq5kC8TKnZSy23EYBl4TE7wKOsYD930CX6EYU+CG+tt0k04rhkjDmqBv6UmtoRfRIoS+C2mbauvvQ0ZOPOZTCm3IHLu22H+B+8bK3+O4ZEKmX8q2yTIhHr+ov1nGp9jCd2JH/AVyLtAbZ+mbphbIDE2gaBvJTaPvzo/3QgYt022v4jVI9xU+4DhsK7B8AR7UXTHM6CWXdihNmyHmBkOKXLGsOsS2kNxpMtNZbrhAeIyttYXBSNvL35S9MBi158ERdXa4W40r1bhSjSvVuFKNK9W4Uo0r1bhSjSvVuFKNK9W4Uo0r1bjSJ8GVinl+LQ0YU2TvsmiNymF/2piWUrjavnReGXwsXJuzYpfY/voD9Huxf7Tn6Quk6+TxHSoly8yX6xLylp5GMUV6pb2FMVF9HcOHUKxRcIvPCCgGwPo6h2/EAVjKRp8QGHqVteYhfjUxoQ4YW5UwkXA8T6Mtz7bfxXwMqy0Z4xmOi55n7bVCLPi88WKZEVufnmz0fZ5c5IelH+zdBMamh2kcYbxXCRyvpC4Qqf5WydWvtI1wEXRtQXaqVAmMbl9iOzdmc7ySjDYIxpTal9IXtJI+/OfEqJAdDPQUu7AIB4/jL4RE9cvJZLKzzMO8LoVvXFY/5ctPvgX1/vykVEiRYlypVDx5+1w/0JYoZlJVhxZjz/l2S1X78sh/bB7jMpn+I7QPy8Xfl403r2xzBD7zLFyPj8f1K8UNa3Jr/Aj1h8C2CZHtu0UptqgUPzcGs+JzLkfkuo+yUYSzofdmuKRHn+XZjS0EflqJ7+YCNyYKxhyWssUl6s86nwhLVBevkUxE+Rbp5UH0ta72mslcKA7ddY7KHjxzjC+S7ZVC3nlCEH8f92fOO7P2mnKLXkks+CL8FFmTjq99EE7mSWS7m7iihmB8xRw3efMIVz3Qx+E4o2tLLn4+zJMdT6Y6PtxvZ+pYfEYwz6Ft5jyTGGACt8z8BpiS0dkK86Ytt8a2ZCiPR5hk9rfoiqYz51vhXAav3zS81oSBdlrX5RFOkCsrArwG3a++Ujg6dvVIsY0yH4xAKXyOGTcFQ7DV3mXOlhRqbJW0uVc4Lbny3juQvVllHPoE9DXOiYUJ/Z9MezGOV4NyuNrZpU/22HAmPxyv3UXy204/r6lsC0C/H+WtlrXbm5I5CdekPSN5/Rvwfs/KF8rQUUraeZbItolntrN95vbnn1H+YQFt02z9cKyRL1E5v+p0PLVk/BNRgH8H1/Zk+qW+opfB8X9Rf7OET1Hx/DzQG2fpG48PZMZlzxoL12CX6iuc6kPlx5wYuXy5x+byaHeM2VXCrPZ4Y+XyLAiX6q4kCrxn40P9pkJ1PHTVYCau03clqtOi0XVTy/wz0P1t1Xn2wFo2Gb8A19gJ7MaYwr97J8X8RPm58VKKs4M88aKzsI+wcaUPOgfPjXXk6ByMcKTxpLcSDD4zb71cKRZBi+n+iiWWmpr6RDdlo0+cGn8hUcATgzNOwehsJbZPwDFCfTl+nyTqJ6AccWhzR367AH1LK9uuy8O0ELb9mrQdT/EFs/pI1SuHtQQSec5cXQamdBmYqep9+kowY6AMProaTHofl64IM4feTVFVGDAGylOZyjBozNnVYQZjoEQVYvC7hVViYJu96pVi/gHVU3YyxbznRLatpQH4BqWSwMaQgaKoKZLxBQ5HtZeMAHcV2Ac3ehLYMT5dBfvCnzkeWXTR1rzAssvwZlPGgi8kLqpikqJRHYFb5q3ZKqvIWyqaegZylOYRokv/4B6ENDT6KBKostfCogiqRBTc5TyFszKOkIYSOAZMWAHy0UxgxyspROIR+tdEhSJRtM0jTySqIiUicNZ67HLoD6oolFjjy1miqVkOsYv6+iMg5BUX3u/DnNOdjRbK6fyo42TEWcp+8VAU3BNzh6J5W1mo+/EYEC/n7fUYjxd6/hcvvOkBFVpFWK7gzJ7KkUDJS9F/olexv3Bz+lGnOLHI8J8zJ1PMjpJcQqsW6QMDgLKFalOjLw75vzi7Iz1CqDKvZJ3ylc8AO/TkcxHrnCgcrnpWBSH2MdJV5iShHDqDxgYUlukKJg1kMAbIThi8nOZFFkZ7ofWKTls+KoshLqsurHMP+XCfJYmj1aIsyJz13RdlT83m3QB0kfLgWNaeJUtS9wPUO010QseyfU/q/ffWLRfJ4uhtGAGfVuxcYNuBDisZ6RkW813SgCcxKrn3Vec5EVvRhbbTguzZjMjulIgZbCf21QFay10MdSsuJJ0bDR7TqSUyi85EbY4q7UH7PmnHV84YDWyeDzpt587J0r6o3PzUdkTKaVrSzwR50Q7JotqpmY5UP7yQqAgtr33Vz+arfm5bIMMvVOzsCOF9xLLIfk47VMjIeE3LMFGp1Kjqg2iR4ojQo6oRyF+orE8Qjea4mkiZrLpSFTDw2JimMO8b6MIqkoF2wjKWqV2hamqJU9J/GuYSO+FN+hB52MseU0nNbKIYLyOC7hxZkr4fInt9LPBs0/3vrVueTGpqcBxBRNk5NPAEbmQGsuicdoqy01Jt7crZaadd9mJLZreZKcNTok2K9Mpl/LayJ901tns2tmt2mxK1mWJaZvvqPGc3UXQ8J6zkQU60EbUs9hUHZ1ZNb41Mnm3balEEAdRZg9EqLfr8yMeh/sgdh0R6QAKQlif6qOYY8K0RwOeS1aL2QrtXJpl32WAInHGQtaapPupKNhRNMsCXsDIIisyJXZKKMLRtnh6CumXU5EkvJyusvxZz/fSRJpPgfcIxIQaaLnNa45bUGi33Z3fVsf4krapVzg/8+Z3AjrcChy99zcVfoXw7IRoTVY9pKSvZoJHcf+6NmlCnSLnri+gIeG4EZIAvUsvO+Ow4AtvO0ylF/l6SBlUv8sJRIAm+r5J9GR9/jg5bKWQb5Puj+fs7NSuupfhQN4S2ca5vbwCCN5l3kWSIeeLSy/SqMHl8yxv9nciOu0rk4xy3ccg3v/raJvm66tnHeKeQna2A9BjsE+nbwuhl3mA02WC2DOKhTNvrs8v12Phzz2+1PFkax7EKs9ly6ZFRPWJv334LI6TR3PMy2tk25M9meAlo5nnaBfR7KrYH96meaD9qh8vNumoTIttuCnOEs68lor1SnoSVwraXNDfaHp09H1UWAm756p9BNv4TxvuqZNPP2MIMFULkaFeYF7Rd+RJfBc5JO1U+luWLZIzdqdl6nZaUd4FxePaYb7MjHf0pbJlUWY9suj0tStmKKGusyeun2on9tdwvJ1cv51NgfV+EkeXvsc9tb1WxeQQSEHCPnWznkP08Oh3rjNwLrXP2T5F//BRVe0Vrk4+VjFFFgwJ8+iL8WE6vJX13dLNfwSWkn9ze2fusIDeb54I49T/w3MYcv0sMbFuwBSrPV1F2E7KzDDKrc856+q4UVgYqqhBojoBQGDczWhVdpsuzCiWym9LVJ4p07CmVU4ps2ErVUoz+F4UbAZpiyFmrmx3PwY7fBW68Yz6RrnnujTSJ2gQVmLSizPMiDPEIy8rjE4FFMWQFsjRV1mg8OQZyazyPyUxoB20Fsu+LnB3LxqEBPmcrlk1xrCB7jTduaKcXVXbhue56/vnwgBKYDfTzh1V9tiNaxPqK2swZF9TXusKOHYGjZ/EbVVOzBy/H0zrPjW2e6DfD8+H0imkJLOQX199EEqupeF6fwID1JMaat34C298K3Ajv2SwafXafLD7+3Jijf6yNvbcDK40p8GXLZU++S1THF5CdRK94spN73v1RuE2AY4zLVQbWdjTV+Sa16L66jyM7NesfxZDIBHMXxfCeXC0KxT3sRA7dtFswl8o3HJjQx8rJnStvmxbiEsCH+x7aafntFONGnx0rCPHREDPgcvMsaEthf4oe1eRBd1aKLhXPkT8/tnMw13OwnWr26T8NBypRDT28LYmZiVR/K7B05BsU8HdUnXXeYoJqTd2iimLlZNJnsnnwfluL7Esl+zSsbsXVMUMn5wPU+ZmfLz+zaiXZnxCbebj/k3lLOXSVWGYrZOcl1flPdf5Tnf9U5z/V+U91/lOd/1TnP9X5T3X+U53/VOc/1flPdf5Tnf9U5z/V+U91/lOd/1TnP9X5T3X+U53/VOc/1flPdf5Tnf9U5z/V+U91/lOd/1TnP9X5T3X+U53/VOc/1flPdf5Tnf9U5z/V+U91/lOd/1TnP9X5T3X+U53/VOc/1flPdf5Tnf/0D89/wjlGzLPAgfPOx37CPVFHezx5hyqkOZANBUxJpi1vc+PcXIVV7Eyf8ChmLuu96n5zcTwP8OVBNh4k4zhuEPMvimTBRWJ/y2HJdX7QJfKD5AHjSn1My5x4b001GWhPAMXorLP9yyI/JpFndqp/WAWHLfbX/yfO0tOw4z0WUTXWrI4xq2PMfp0Ys3NjZdLjlvfYfWHsVSXsvsbjazy+xuN/Ih5/2v5H+7R6rsJ4JZm0LZkMmJHtKdSpM6ND0EanKRl0XzZHR/nLB/MxqsQW8BViKnluZAocHeKdJXB9aOdvQFHbVX1AgYRzejpVPv7UWKg6Nu8Yby8boycOmNNj9Ljuel5Krl7Opzg3l+OfkKtVweYxRY52efZkO+edZ/LodKwzctrK3T9F/nHAX0F+QQFWUuoM7iL8WE6vJXx3eqak4Bf/KD+23Pl5jbUXYu1jFJumGGCZ56sorfGjRNJgQnY8iQUXiRuTDcYszJ01Om4BH2sCIdjSYJ8ffmZ9GYztn8DPlWp75KxJkOf8JHDCa16ec0ps4K/v/100FuIIy8rjk2R8ZLWYnXeeZHZyMyYz9ZSzex3JCA3FNRfLphhWMLlMXMKgO/l0eECZOBXo5+sVfbZjWiTyh3CbJXPN+xjXz651dUmervPT6/z0i+en/3Nt7JgdeF5ubS6W40pkGyA7ieq8S+Q6jz4fhdtgHKNEvCaq1zUYP+G830vETgZxnZwW1YE6OafMYNZSa2wrVGer/uy83gvGjJXOAS7GjT47VhDiowFmcFZO7gX1aKX83Ur5PP+0OjznYDsXjJv9hDpK2UotZl0gJ3A9SWZsQXtE6If6ii6MqQzjNxU2iPcc5MussjJJ+Vx5e4TU6tp8tTObID427xyyjhkqiNura/x+uhq/1fNWpGZm/OSBPFJWTIR/Mq/ygM6Iua1S2wSYktHZCvP+WqY2Nk9iHIWmgCEYzFZg2+8la9/+JTPIRi2q614Fd/9LJjv+nOqgXPw0bLHS+WGxj12ptm6EKbM0tY+fzNDRRnulUJi2Z9Lk/LPUPCy6RcM9D4TWMmsuSyiTENa37Gz3dQOysWOJAr7QHLclI5M+O4Vi1uVy5v4Z8q6iHLtjuO4ykg9G31fnHQPq8ni/CX04SJ8nlKFHOpAFvtJrrmS9Ga1dPPb6Enh62Eb1vQf5ZjyRyI3NZ/OkJg+6rsiOMQZtjmcq234vqAcaxEEzU4EbrxRu9C5w41dpSQOJYtLywGKyuEp997T7LxiCZ2lNoZ6qyIvLnUXhPFVot9iqkZqrerI8upx+hbqp0MdAMWxyq6uFd5hUjInZyRTznlmHnmJ2CgX8uD9auR5zqHe48Zpnx6AAC47VjKyGxYis4kutEThBb5fIY7M3c8iLhbk+VewOeyeR7YlEovPdc3nQEdn2MncN2L7PswoQnoIzX6KpSUbfTMcIq8zjcjx6bAMDX6he89+WDGFVBvcsvvMF67pTao3vz3Cr31lQMoaQFDnEh0ORGxNSa9SeUcATg3O8ir5j4T1IItXf5tbgit1zoWbmoDN3GE+Y58fUGal3SCQxDXO8kqD+7mX3pfQFreR5/LtEFvkehXx+ypm9H9YBDesuVfbxKKCfKTsIieqXvEOrU3QnSaEuOKW+lBRiYeF+vFStKXOEYjdlMgerytM5FONK05zcI0YAsnkJXSHYEsVMeG6kQdup7LlOsXwrvoelCi+GOnjGAuiX+EITrxcduz8mEzdsMboQ0evubH2C63ZUoxeUmTzJzPY+QM6ZykV0R4VzJXze/ojuHmDbhMj23QKse4uwM24MCmNWzbEjct1H2SjAg/F7M57UgMT2WWg/C1S/wFeIvpsLXGHeP5ahc8TvZ+bkJvzUfF+WiGLnPgg3hTImLzYorx6e15Rb9EpiwRfhp8gaVONwJS37vmR0CGz7ty+O+eIa0U1PItvdhK9HML5ijpu8eWT/HOjjcJwfdFcgylPpeDLV8TPuFaqiYw2pNXoP6kem0zZznsJKNsZBzGPHT+TUZ5/bBJhm00a+iqE8SmRzLZFtIJmFZz4e9BPO9UfgXmEK+X4fnzyNzqj2+EGBrAju20TnuSuFo2cHZwW5Nsp8MAKCAe4K/VZm3BQMIbxHKWMO0DZkdjLVfy/Wt/tz/wKbdJXEt0vvvcN6J+k4J1UY65F/v1yslnp2rEPbl1AtXrCSwOG9qBn1w4LaJXnnqoW+Lt4jmfxwvHbzS9gbJLQzcmOJueqx0dl1xNBZRVm7vSmZk3BN2jOS178B7/esWr8ZOkpJq2EB/chntrN95kJaxGLJT4i1C8ca+RJVa4+YxTZkjk4q9F/wPYS5e7ygvgbjK3oZnP8X9TdL+BSHd6UVyLlAb5ylbzw+kBk/GX/dpfoKp/pQXG4tb6Mwp7TJTGf5OZSabChA6Ze4c7Lg3sYcvgmwJGaosnT8PCntbtStygRnD9Pi+1NrXKnGlWpcqcaValypxpVqXKnGlWpcqcaValypxpVqXKnGlX5xXKmQ52Vq0xRIkJkjKrBt8hPHtJTB1Q5ruxbgY8HanGWTNLUg7uui+r14DfY8fYlY7Lfc2iPdFcOMXsrI23kUU3RXNT+aEKN7YTE+FKvxNRU4wcb6Oi+PSWsLg5GmUMxc2mbWx8P4VZifV+0eq4OaY4tcDEtl2+9zstOENlJObdACLPis8WKZoR/fWVut1moCYwvjiWdhvFcJHK+kLtA02Zzk6bElnBvSm2ZmHDNQqRIYXWjT5eZeovhKP6euBVAHNMuXzZH+lBgVsoNt/sy8EYXaaOVk8nh1hMF+CL5xWf2UKz/ZcVM2x+CkWHhDAxJF5NQkA2xo253rB4rsBswr69BCGzXfbqmcG3/kP7JHuEym/4jsQ7bQFq4Sb16ZXthnnofr8fG4fqW4YZ4b7yatERAoxlcooEmDwtpXcLw7YV58ziWSYD1pjZYFvjN6b06OLYFtaozRd0WWTq2LlPYdQzE7pWDMQQ4qBfn9zD2TuD8j/46N8WvI2x9Uc+0c38JRuDEhkU1bNeY/Q9ak42sfhJNJbMefxP19c9yXTGGnsKPdIa56wFPhOF8+Lj9nvJK47koyGF85s7ZrcEbwmEPbzBq9SQwwgVtm3q8kkO2VbDBjEeWpts3JMSaZfTcT2zfPunem2rlMUHMmqkUwj/LcC85+AryGEznakloMMT+40yfXRmG6W4Ethc/NFFYwRG5xobMlel93pMjXb3VP2nsH65l1T0y5Gj9l/J/s+7LjeHVJXK1EvQuUN1SMDWfyQ8raXcLeOP28prItAP1+lA9a1m5X2Dbxs3NrC2mbUb8djVVfF98nlKH3T8ZTS8Y/5Z19wz0uDRhTzL4nA0gmXwbH/0X9zTI+RbXz81BvnFX7gO2vP+CssRjXTPcVTvSh8mNOhMJ64RibK1GXP4bZVcKs9nhjZXy9XJ67wtErie0TiF+z60GtFILx5AHdzvfRGJ9nR27YVqafNBg1pYJ6Rui+wKUGeHZ9UszPPj83duY3h75pf8lztFbqLMz8CBv3g87B82MdiRyMUOfZsSORQmbNUWGA6lgU2ZUGH9P9FfNlPZ7TnhR0/96p8RcbO6phXbEGuGwwBvQtxRz/560A254lbceL1vFIva/woJZAIs+5Ep4d2xM6lK9dwOfed7g/959TxXeHFN6zGK9vAXLryGjK4EinfNh9kPGaGlFdh1y64hgjKLcRDoHHvJKNvgnpsv+NgX0lzwLMMbTZm4hfWs3OG9PsvE3+/e/GdcOwFE831MZ9gyTILzdN8qZFzIj2PXF3324JjR/XfzdMET1XzZXuWKahmt7tVjRA47qhiJ7YuG8Mt925SM0XitHfimxfR9DggLZ4brIQ2P672Ou+78NOJgvZYDRh8LIQzNFKmna14VOsTF9vveDN5SIecvPc6z7urxh6WPBsezkcCJpsAI03NuB5Yb9LZJvApXuY7beFtRiiI5jOu9Brvksz6+uw97AYPvWnNNF5pPudKT0fv86W49HsCXSZJ/A6A535dN7sz5rM/JsOt1oTQBf02RyhEm88CVyRxe59T39YDHvd7nypvE4I+m2+ZB5nRPtxOt+MJgw9mhHtt+kSzJknZlrU1rNh28qABjIcc+9hMWFGgxkxfuIIrTtfprfNPIExPe8wzKO1UCjgCWynqfTaFs+NllnjhWaCRI6Xz+zYE3pNbNJxLx5PEl8O5zNhupPZE3gM+5st+2OaGU8m83F/vrMWPNddSxR4D0SDH3en5PXhPPqT+dNmNCH68+m8840jxq8zQE9nxOaFZkZv8ydmOifAjIFrwoxfGWb0SDOdIT3vvzBPiy9DCl2JtJXIjStwQ3/P2nNfhKJzQFvPZhfBEnJrcrjO3Xm/+zKdj8M1hrScz5edl9kTM+Wa4/mEoZl5szOZLzuPNDOezZqj2Te9m+Cn52j7tKEIfBe48U5qjXZFdJsQnW9Mf/Q6e9r056DzCucaPpv3R68TgpnNic4U0ZTs+MpgtJKoDZD1dljaCdEXqlRUSp7sbCvTl2BeaIDpyTXp0WzOvDIMDX+HtHhK6XsnsBvj2UCmkR/jr114DUbFec9oZsTisYAnmuk8TecCdURjg7YFg/fDkjLP5tgWqHnV9RRmy3FifxzODarSZ5O2JZZZKdwElYuWyPbyiK7NUX/+1HmjmdF01hy90c1Rd0IwiF+n884T1xz34Tzp/ksaj66lbRvg67rapmz034VpG7ottkTm9RmMn+izkE70fNNlZ1lzUDTFmPsCxbg8t4y1ae+CKwS//Ff3fXPcnwMBrv9oBsb9SZOZ0jNrEa1vrFT3kTwlmCmzZKYcQY/mRL83e2LeJgwznz7Gv6dtmYS6Zu7zHEOIDzZyZebB85+hA6rQdr5kJrNmbC889aeT+eaFnm9Gc6L5NnsC4ykz+TIcILcvXEMfH3ltXIHd2DJJ+BIuGfM1uRbtmcBNzl3vGc3Qh3v322Te7M+bXcj7UC4eli0DygHvV9EFc4KZH+uDDtzfQpm+ZKoDn7dPmFd/tsR8FfbHER24LtPpnO6X6Vtg29j2MLsruA7qtL1CcKEBlsKk+rzpebs7WW76XLM7nREK1IWzKSP0A5kwqzimrUQquKQlJ4Bn7KrvzqITMR6jsTWFEQ119pE8aO8Ejj6Q6YG7Pm3veJJAegxfGTQ6ZSxTmukzNMP0OaJPBbZVMY8gs5tpCtO2hkr2LqwyZu+fJSzjhmyZb/qicf938C8X/dOA/7+v30qiaaqObJmeanqN+0azcd3wHdC4b2ieZ7v3v/0mOgtLVm7VjWjYQL2VLQO2aouOaLhBq55jAaA6t47qWr4jq7eaKgJPu7VVx9Vd2Kzn+GrjuuGqzkp1bnXTVWXfURv38Pcf8HfZUT3YmrrxHBH+I3gVP1mqW9iI6no3rr4wdXNxA3/68ePHdUNRN+hDU5SAqjTu30TgwjYXwJJEAB+JiqJ7umWK4FmUVIBG7ami0bhv2ED03iwHTUmxDFE3G/eN9Bmblqe/6bIIW0JN4NfmRcS6Ph4anls4S11WH2TZ8k1EANE0LW/fSayl3xwLwIUOvv6BZm+Ipv6mIhrf3Nx8N//f1RQtwf0VHMqNrPzmqQacper+5kiijJyi76Zo6wxcHMu8v1o1v5tL3VTur6aJ0Xw3DdUTofd0/928uoIOFm5VVm5E2wYBLW72DBC+5toiHMH3gETfG/ABQLRHTV1dibZ9u/Ql1TFVT3Vvdeu3ks2nfaqbrieaxz2mvStbhm2ZqundX1XrxBYd78Z6C4eY9ZohmuJCVW6k7f3VQAVG1nurkPrfG6vW7d1tKxyypgLj1tV+kzXR8aJVvGkSt83bJn4F8i78MGRe/Ol387v5M1kAs+HFlnzf3AWXOL/RX35JY7IgIOKhOIDfBJNs/GwGcFTbujQXHLR5QVYo0XK9xbOlvKt6Hyzoj3v4GFlfrp9/Bi9g66mAG+Ar+YIev3ExQR82Vwv6/WJ6W1u9v/pmi3/56nczWohDKxh+qlDMTuk1dyKr+CLbNp9ZD6iTf/+7pAYIvIBcpuihd15EO48vZONiPCEbNT8k+SEiuagYunkbuBDwTegyBebBXqjdhnRCHs5XyCiBKwL/YzvWe5yY8GN1o8rxZpFvgtuN3DjZdz3L0HdYbt7qC9NyVDp4OrcVyE+3IgD3V/96dy3z1dJNT3Xc+6v//OZ6oue7f/4r0Z66kYHvInPm6v+P539z9bdo65Rj+Tb87nvje+P6StFd2VqpzvZ2+Qek8PWVbFmOopt4rvjHP6+vILPCr55MxYZ9u9dX4T+nQJfV66tnVXTVP3/AvqCbbPnerSY6yq2jypYp60BHLd5fEW78lcOnTTLv+e277nmqc3/1Bb916FVD6jYxZX0H3F9l+4o/e/8qN9iNv+xWPmi13tUpu7oYNEludUdVdPcWzz9mLCu6e/+l9XsHv2Jbx29ERu/9H8QfzZhKCTGYeD8/k/ugmXpJvou1V3NcCsfZFtDl7a3sruBr+HHwm6K+iT7wjn43RE/WXixFvb9aAEtCzCNbtureX/3rPwsksqGA/5lc47razdK01uaNZrneRQVXetM1L6Xwkutq/4dI9X+IVCHj/ExG8IB7I6vOZVngsNF68St5mxdb3IWN8P2Lru1Bm/XSVltaR0lbV9HW1Y2nmsimD+zy32KLjfyH0GF4VN90Ex3EpK+9bUM/RZU9N+60lF/n7O9Lrssx3JriQ7lbU76xbPzW1ffGFK3+VFfUB9sG23/vbbb9moQm3g1WrPCzpara8DXXVuX7q7+/N5A+/d64x6wXDr5x/R1FtrnfG/d/f29AsqJ3Hmz7FU8WvQJ01/t6/OxZd/FzG/iOCHDrezKhR65mOd446OI/0XP0LPi3+73xJ3xTNxc+EJ2DZr43fsCH0DBAT8bhblVQGwHDotb/xpNBr62aIrA1sYkHIWuqIeI5WrZqPrwOmdY09qPtWLbqeHpIiD0T4r+9bdC76zm6ucBjCqiV9TjkwYNXLCk2K1uV0wcAHVlPdULe7gJRXgJEbvhU91TDTf8wXOcTBx3QL/UxfO6of/m6A2kPFzPoLGoWLmPqRKMfRccRt/i3gymymu6p/7ApKqorOzrazDkDUlTXC7CHJHbuFpIiMK0PIPf8uaPNk/NOeN5TlkIZY4i1VJVmITWK55+3lhebbumhR9393G17YaY9msXP2ZkXnoXl2Jpoqko4iYwRY8zxvy1ySs9qLTqHkkSyLKCKZl5LtuoYuvfNBNtAcU+hNlV6WAC7mQ3CFbGAWkYMlZFz2KU/aiz13bTJv6+9mbVUS4gFdRMsFjRDRQ81pJvelzvETVHbuumpC7j3Yeu66FX/pgI3o/Yrb8QcEiFjT1dPJejxCHF/lYbo6gtT9HxH/apui5dlqW6Hj+UpFrxebUBos0c24hnchluiVds6p5GtKbO6qVjrYuqIpvLNVh3Rs5y8HRk/aj59YHJi75/SQknbxndE7zwzWjR9EUy3ppxHFfMSKy5rquKDvD3n6YYqWOYFhHnmm/hkK8NpuP7e2NzsHc0b21GR/XLjmxhbfNNVoMCvUeTj8Z7aOyWR+5G+vyLTSAkaQ0OzHHGhhq3/+eMX8u2jPXGqc5/ZwD/Suw9nm+rehw8z/PuY+El38EPnPsOx3/ddxbPfR9m+OugcuGcB34geowNi0dNQS7d4E91Cct+GG+o6hg5AcXI13T9I2exZbQbHaGmtDtCj/Hb/vP5sIIWFlNJxLyfKpFzYI+b8/WoOH/YUHvW3N9VRTbmEVVzkNLz/BZnraQMJ5p6nzuPhEae3UqyJxYWq9NFyvqA/zunt3KVMMRiru4m6+WadizKsROBXGCVubf9dpfFGoGjmaBx1pUNuGuhQXW+fdUOv7thgjZMBTWqikzcARXdUGXad5ZvJwFfy6KmbRW9AdjdVL6sDjxGd4u0pW0d9HJmUv8iqA106Y6N5QPznUCNTPjuq7DuuWh0dgXZWkYI9g/pvOlBfRUc01FThXFHW2NgcOR9JwursRXehdcbAVejrEdSTzgJQxxcbHGVUsF2eHm+WI6vT4NuPY8/yAlh03Z6jKqrp6SLIx85UoIouAiPyzJGlbvccJbcl+A62BBkR6EqaNXb0/kx1vdxGVweLfgpzozbcIsK736QUpXW6/bjKZ8LM9VwG8abqB2532TIMy3zYO4NB2zHvJdlrfsvx4R81/WSuXF9yvbxVxh/hxMSLDgWHJ5wjGOHO7qWTK30usS/iE0p/OSHgegfjzfjEEBfn7IZyAhIBEkNs48xClCRvWOgDVvc0y/emKkDGVZEsfHXUN31TIKan/lvxS8Wy3JO1Et5QgHqU5sHElNKPNWDPJ+pK2KboLLJsyD2Yk0Hwo3ON011wtLwlurmA63uS4KykHh0VwTtl7M3opFo0t9/eAhgnzR35OwtHSagN3fRuLOcmfCFSFtWO+/eH1yechpyql86w+TA4t9Az4BLVXH0m77aQEKXNxqDRUyW5IdqXU5YFs3LTjNtLnig46lsuXmBbc/q5UFDSAa5QnhWiljN5AMMMg60SO/U6ggSd7TQHjajRhhptqNGGGm2o0YYabajRhhptqNGGGm2o0YYabajRhhxGruGEGk44w/X5KMAAc2a8i5TGMjlAQzCCOrPSlxC303VEU9bKDyn5VTaQsTXlPJSilHKoOraIXGUGmZK3swdWDmZQgNeUELd1iEgN2tSgTQ3a1KBNDdrUoE0N2tSgTQ3a1KBNDdrUoE0dIlJjOnWISPkQkays6leUDJmxsr5nGaKnKhmPAbDWT4btbfP0SVC7Nu8V2/HNXI/YVcHbQEWZkxU9ziDXKkqJfEnk6WXrogsacOCSBmEO53lZMJAkykvr7S0j7qc4sfxN3KvLCrlPhrh5LGg8m2YnZVs56pujulp1LoEb4Zt9TimAH2XBwnhiZjwP7c86j/1j8thV7/xUdtX738pmn6pebkL7VPWKctrV7Lp1btA6/mdBcjt6+X+xch2kwXasup6qhB5Lrt+2UE1c9KSEQ4CLljyqMjIzwk2V5T0ElUDpXNsmxbU6bAnVKc5L006pc5PTo5Ve5OUYErtYYR80nkTPlcwtNP/nn2INFNjBcFqqrz68eaozVWXLVNzKyjYU6JeDGmOLdRHKHLqbcT7OXLhkQZ8jiByIgeTLNVbrTfArbIJfn0NTh73QvfwQfV0tU7kt7WA36XUVnG+lHZJXWuo3HXySkcJP0MFhIZZb7MJfQrY6BQDAJxS/8VAUpzgIZV8m84hfgGqknoZUnG8aH4Rt89A7+Vm0z8EuPCdkxqOaOLW1Vyu62tqrrb16E9TWXm3t1dZebe39g6y9ipMzVGehnvRl3oH2sSlY5Ti7clls3bR9LyvqO3kYnc2wp3JFmfO12ojKCg7yAaAhebI2sbjzHVVRV5btZoLtRc7GGbFilrMQzeB21LyQhxIlIW0rr29rqZqZmyXfssM3B48rbajQNot/WzZpIUmT+OyjeWaut6R7ki8vMwO6chdTEl1dfvBDFX+81V13bTnKL0nG6+8N31WdamIvMaNEC9kEVkVHddAdDRk5OJ+I0/ZjzZyvtTZV58R9l8LauLUKfDyNVTKuubnm5vO4WRYz5xIp1IJEhZw552jpcRgPiD7PMbTwjcL5EVnn6MLjMaJdVE3LyJbp6aavfjNp1bbGlte3fFN5cpz8iOw3HZSKWpRQlt9LQVxzPCOw8F3dA2ruS5XCexe6p4qnyKQy63u2SXWGxP5kllLIuqXVykL3NF86ZeVE254Wzq5evUp2boVVA+JJq/ZPkPfnclSxvog5iVPv2Af+rPxVHL/5vwEcpAe3ycarY610JdO4Xrs9S0F5ZlkwuAgAVr9qQQLoIt+7d6z8C6nERb+k5ZDPgBVzOPK3bvnEAwSxPKqrb5kQiyyrrjv7ZbfWdemlzpfGJcEeTxWN13yhlWIKHNDwOgVHSTR8MoRSlhL26y/uYRaZGtB/rOJGJCecMMtwU2d6+5dgwRoUqEGB/0FQoITXnxOHYZnqq2N5lmzlncVd1rtHVu9LidRm99EaW97TJu3u5vI2MmzozDagE+PqnuVsfw7QcAlxWIa1itTEJwYMTsMJLkH4snBCWZPp0x5vneb0X2IJfnWxX1RPIagPNtVER1UCsza/rkfwgS/FbynPerdYMHi/ssPiWbYuV76Hv0YKUpCCOoryF4iirGQ2XD4s6mC3xCLcM6kVi3yqI+Rrtq4j5OsI+XoT1BHydYR8HSFfR8jXEfJ1hHwdIV9HyNcR8nWEfH18WEfI1xHyNTfXh+F1hHwdIV9HyNcR8vXq1RHydYR8HSFfR8jXEfJ1hHwdIV9HyNcR8jUoUIMCdYR8HSFfR8jXEfJ1hHwdIV9HyNcR8nWEfB1FeVqEPAo6+qpuz7lP/icG2SdHnB3LUgdE1QFRdUBUHRBVB0TVaFEdEFVzc83NNfZZB0TVAVF1SE0dEFUHRNUBUXVAVB0QVQdE1QFRdUBUHRBVB0TVAVE1KFCDAnVAVB0QVQdE1QFRdUBUHRBVB0TVAVF1QNT/YkDUwpql81pi/+7f+mZ7qWtX2vbRF6blqA+2DXQZCfZH/e1NdVRTLlGI7f2vV9HL5aHS43h3LfPVgrvOOaOVIg+rfHm3YAsr/XDrpikz07Q88cwFOAskzt76niN66mKbURZQBSoc9jdHyT+ysADQzcV0a8rpDbmeahezySeUNBWkyGZuK9F+Fc3tN6hW//N3ui5JHcSfhwpEN70by7kJXygo+lZ5AtW2h7s15VcL6PI26xwnkh3unlMygsHwrgrLB7vfzMeAFTPFXclanUc8p3qiInpiyZ17tuxHbrQpAn13lgADl9RHxVV94WPXFuUTuMJW5Szh4nq6GfN7qgS4lhkTsmz2aGOFQWNlV0XDFZnyv5wGXOqmkvOJIZriItRqL+iPj9K3ZdnrwKhD469kyOnmm1W4kAUjrXjAZIaOYPBdtdKxJcKAcLXTge56lrN91qODvApOS26Fdk108gYQ1g3eVinAm+Li5u0c1zLNrKMadeMxYpmy9FZ+GeBfaNWBLp2T5QDEfw41ctIBZN9x1eq2gKYCIzPKhFGdM0Xzmw7U14N0idNlTVFt6vKCD6mzF911dXPBwFXo7+tnp7MANDIDepypgu3y9HizHFmdhsbsh7FnhdrdrttzVEU1PV0EBREQQBVdtQBNdJe63XOU3JbgO1NZUw2REYGuiLlGb/D+THXzgcHVwaKfwtxxXynHmfompSitMxCwfCbMXM+l73qWoe/UD9zusmUYlvnwET7CUdNP5sr1pfzrIfBHzxd2DWTLsC0ztS56ecEId3YvnVwZkcT7L+ITysCy4wKudzDejE8McXHObignIJGbNsQ2TgjFuYWhgKzuaZbvJa+8yZaFhTcLwJem/lvxS8Wy3NufyOQIcsuuth2Shw6pWW4lzokLI8mLfPwMgscbKvLzCtyqlKuMMhfjzLU6SXBWUo+OigCdMvamb3ofjntdV02JDYZ1XZgcm6oNT9RLZ9h8BRnDqrn6TN5tISFKm41Bo6dKckO0fxqO5qYZtycYpzme0dtZV8xgQUkXXBKTcwdLJg9gmGGwVWKY/BEk6GynOWhEjTbUaEONNtRoQ4021GhDjTbUaEONNtRoQ4021GhDjTbkMHINJ9Rwwhmuz0cBBpgzr5O3tx42lskBGoIR1JmVkb4WKxxSfkjJr/7Mi3PLQylKKYeqY4vIVWaQx5/HgJWDGRTgNSXEbR0iUoM2NWhTgzY1aFODNjVoU4M2NWhTgzY1aFODNjVoU4eI1JhOHSJSPkQkjfSFWYW+ZxmipyqZdSSs9ZNhe9s8faKaogRUJb/8jm/mesSuCt4Gqgiqe5xBrtU4lNgvPz8lEXx8ejviBy8LBpJEeWm9ZRSaUHynqDzKm7hXlxVynwxx81jQeDbNTsq2ctQ3R3W16lwCN8J5WfxlL55IJGYWF5A6bmCfUxslgP5ZlJ37WlRRKfe2lX2Obzae6Yme737U7S+lpxxlpSpBY2holiMu1NgPvuSoCQB2P/ofP378+eO7+d28ubn5bv6/Kwzk3l+JzsK6kZXfQlK4vzmSKN9uRQN8N/e+7P0V+ln0Pc1ygho9t8s/3Fvd+m3V/G5C6/T+qgd811Md2gLqdzOc2/138+oKSwr0z6sr0bZv91SDTUSe4P1VLN/7RrZMz7EAUJ2sD3XT9UQznIisZL0XCMsbaXt/NVCBkfUe1LJhWzfVhmKLjndjvRWNZBUSdNW6vbtt4dc0FRi3rvYbQsWjRblpErfN2yZ+xVNF4/4KrhEUG/C3UmN1fKBiut9c/S3aOoUq/Nxf/ed74/8Hme0q4pjYbyvVkfZ/fwq2CVK2/xtskt/1f5ctwrF9Mjbo6qYCZXgtRH4NIWIBlVbf7vesk7Oi11dHy3ldppsf303XR/ouZFTczlR1VrqsPsjYq0bzKE3hCM+4v4IWDaJp4xMxci3W8sXaZRkTN3syI8Yp9l9hvNrw+nVkZoIFwpF9BjVcm2EfJ6/+N5kiXsJL9X4h4VJuNL+MfDke7ifmptrE/wTq6hTz6n/Q4K8t/f+S5rwQf/4T7P4LytNaSX+4kr68YE32ewnZmkb409nbxT27KSy+Z+RgeAdMXCwQ4mMpZPoKsm/P48kezpLlJVm17L6JWPp7I2DqRkW2/t6IGBt9+t10bVVG9PO2thohJsNX+FNY9v0j6Wtbjhcu4E2w/prn2fgX/Pz+6g8i+ju4heb+atZ7DX/EEQevwavhy/Hm3GR7d3etig3+RL53VNu6NPMftHnBHVCi5V98G0RboBq/n0HSJNP/HfL4H83rJDv++Kl8V1a1nc6FZ1gelXjyo2yKT8ahFyN3Kr/+ThDEf5VfHVXR3QtKyKC1i8rGnDb/qVLxBDKm8teX1u+dk/hrbTlLYIlKGoOJtu3G3KlH1QbW1lChgVwbor+GIRqGhN9fNVPYL3bZzn1orVWgdxWKhxwV9hznD/j/QHIUFcdRbe0rrX8FHqjCBxV5oSQ/ZPME6m8fzBojtKyp8tL1jd9k9BkhNVtvby2RUH7/0pLv5D/eOsT/x97VNbfJK+G/4uEaE+IP/HHHwUpLj2N8gOQ0b5NhBCw1LQZXAreeTP77OxJxghMndhKwkzQzvaiDQPtoV+zqWS3q4V6nJbuAD+XDpg+B6yvtzmEj8Npyo9NqdTzcaweKD67blIsSFx7t1/kGcsq7CJp+129hr6l0el4vaClYlt2GovTabqPdcT232Wr15I4btLqtoNltgg9eU1EUr600uh287OLGyvmPlSX66GFbiRMflhUf/dplXjl0q4KE8i2EURhnf86Fq+VdzN/jMAZSHLrlouiuvdRqvJqJYf2V4QV7LBNlRpIfB7lM/fvqrTFx82zCQUbJQZR4ODpww/hgFYZwUbwH4nm/+PtWKNX8ZGgDx0LmKTIdNFL/M0TO2DS+njnoq41Glm6MVu+s1fKyRJJM+3ev8BHIz9v7LyxMCNa0uPOmv1V63Zuua/0TFsuxk/JN4dKMJH8WEvxJIeb73dfcldcy4ahfS0kGj2JXx+Ohrqm2boyckXqMrLGqIesloGuXD0MUc0CFQFG6cXFUvCP31TZKG+gW15p6Yn+uWOprNfgh5XrAWTp5lsj6yELaiYl2I+7yWMU1ou4jtvkgG95TqHNvfPYZ76wRpuSgZ8sePiKfNxT5rNHp88KfeRJlU7734fJcgOksXQxCXgBUqLE7F+aY1IP8owa8cvTBhnnZJGt2sVWAtdY2q4myil09MdQykWaMNH2o5xGHrR8j48Qu1RNeu780nEKSpRIBL4m9MAq5bT/NYZtobCy99lg11eEQDXXr2Bnqx7pdsfvmZ7vnLpxdiiKIQjqVeJHXK/HlHwTu3+n1N4zWPmOAjaKVHBE8q7/3GR/s04lvVEMFjMYWqq/G/T7c8ROdcWHtbyHb0YyRbRrDYYEKMYa6duYYp8g09QHaHStAIb2FdUN88Kp7KZkDIaEPT3Plm7GaxicTWZZ+ihzrbKRZ+0ZLku/8bNY5SHQRe7RkvJZ2zDCf6gNk7hsr9aYM7zz0gZSGcx9s1iq651JbD2PKJ+S+8OQTsCwsJvrfCTpBjnpkI3NfkAj8yiADCQcpkFdDkX3kmd8uIXYzMvulwgpilE6CbXj2mwxvt4w3fQhwFqUVhpV3hrcqBod1wsLFcl9wVopTCLLIgm2Jg4pZg51QBu+dL+DTYLTdCJfKLrxWamGnvMJfTSq806TD4+qtlqzYD1PxApris2ruI3EwwcR/YfZgReQvul32QufRVIf0I0zXL2reTX6muHmlsLI0xsjM/zg2DQ1ZllE5w1FYUiYzyD/gJ81I4gGlyQs4jZXFPzIt3bIdE1nGiakh5zNSh5XvellZLOf13dIEcJROpBnzDTQtBZyFhkcc0NLmHIuZ4mCHiqMQBRyatLRNymzTpyUB5GlESx8gZ6AfHe0Olx8GgXSdSqQvIU5X4NiqfWLtZYLlnx4se3ZZZyOtkvfd41gWsVeeub2pDXw8uY5M0zCdT6aqIfZ+043B7uc9gVkiASEJkb4T7AF7r4WJ/zx1cDP6v3qKnAEaqmc7tqTfeA6SDxFePCL9eSyIwiRJflKh/+2S7zgR+kKRGahT8Aik9TAOU0HkH4gX+sJqha8g8g9/X9+5yhiwh3OyQBCFKY7DAGjKGj5WeXNTOLyBGC3KVi5JevfJZROm2zz/1fME91dsy0cxpfP2BOp8mKJIZP/PZt8J9uFuz6x53YcIUqjniQV2swtBQqDOL3oErr/5yy0W5hCnzGSLPTArvO1DuBCFCNPUIVks9C8FmmKSgu9gZn0NuaHUDxv1pmzL7T7715AabaXRaHZbvX8EkR8awsR5tH23J/fassLazyaYspljZZ4H4IMvXIlCjsjhiELg4q7DJFxciU+Yel8S94XzzcWpNykwdV8S92OqfUy1NVPttkI/jazciahBCuQojEM6Ab9fU+TKchb3FVdN/mLbft5zLmPTuBPg78/xtcUY8REOo4xApVVCa7TyTG7KS6ZTzF513/JGYg370zAWrw2A9RHiqD7DlP5OiH9RnZNR5HazKyutrZxMU2p0u0pPabY7JTiZC3F56ovQPxRvD+G58TqCKLBgfuFMIZ0kzNdQioWrfwMAAP//kiuHuNBHAwA=
type: helm.sh/release.v1
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    slipway-cd.io/claim: usizltbtzevtg5rr
    slipway-cd.io/keys: '{"labels":["stage"]}'
    slipway-cd.io/managed-by: terraform
    slipway-cd.io/on-destroy: cascade
    slipway-cd.io/owner: fixture
  creationTimestamp: "2026-12-30T05:05:06Z"
  labels:
    argocd.argoproj.io/secret-type: cluster
    stage: staging
  name: staging
  namespace: argocd
  uid: fd531539-3031-4cc4-bfcc-be9ca5cbb705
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
  creationTimestamp: "2026-12-30T05:05:03Z"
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
  uid: 2a396d95-12e7-4344-b75d-b1a717284386
spec:
  clusterIP: 127.96.87.163
  clusterIPs:
  - 127.96.87.163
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
  creationTimestamp: "2026-12-30T05:05:03Z"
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
  uid: f0b83b73-5b75-4c8c-9281-92dc327cc573
spec:
  clusterIP: 127.96.134.68
  clusterIPs:
  - 127.96.134.68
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
  creationTimestamp: "2026-12-30T05:05:03Z"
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
  uid: 2a20eb2f-6110-457f-85a0-681c8cd21193
spec:
  clusterIP: 127.96.22.167
  clusterIPs:
  - 127.96.22.167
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
  creationTimestamp: "2026-12-30T05:05:03Z"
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
  uid: 2a0139b1-6d1d-4fef-a716-a1a2c632a079
spec:
  clusterIP: 127.96.236.240
  clusterIPs:
  - 127.96.236.240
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
  creationTimestamp: "2026-12-30T05:05:03Z"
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
  uid: 8ffaefbe-0586-4a8b-a32e-e4855bfc25f2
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
  - lastTransitionTime: "2026-12-30T05:05:04Z"
    lastUpdateTime: "2026-12-30T05:05:04Z"
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-30T05:05:03Z"
    lastUpdateTime: "2026-12-30T05:05:04Z"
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
  creationTimestamp: "2026-12-30T05:05:03Z"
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
  uid: 141a9c24-906d-4e6f-86e2-f2c879eceb88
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
  - lastTransitionTime: "2026-12-30T05:05:04Z"
    lastUpdateTime: "2026-12-30T05:05:04Z"
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-30T05:05:03Z"
    lastUpdateTime: "2026-12-30T05:05:04Z"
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
  creationTimestamp: "2026-12-30T05:05:03Z"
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
  uid: e19f2e98-ab29-4fa4-8505-7f9c779b003c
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
  - lastTransitionTime: "2026-12-30T05:05:04Z"
    lastUpdateTime: "2026-12-30T05:05:04Z"
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-30T05:05:03Z"
    lastUpdateTime: "2026-12-30T05:05:04Z"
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
  creationTimestamp: "2026-12-30T05:05:03Z"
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
  uid: 7ae1db24-d1b0-4f59-a896-10aee03d0ff4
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
  - lastTransitionTime: "2026-12-30T05:05:06Z"
    lastUpdateTime: "2026-12-30T05:05:06Z"
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-30T05:05:03Z"
    lastUpdateTime: "2026-12-30T05:05:06Z"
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
  creationTimestamp: "2026-12-30T05:05:03Z"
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
  uid: 7089eba9-6cf8-421a-8331-e88073f92679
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
    slipway-cd.io/claim: gve3cktfjke5z2so
    slipway-cd.io/managed-by: terraform
    slipway-cd.io/owner: fixture
  creationTimestamp: "2026-12-30T05:05:06Z"
  generation: 1
  name: argocd
  namespace: argocd
  uid: e72e4f4a-a02f-4a00-9b83-0c0bafb202c5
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
  creationTimestamp: "2026-12-30T05:05:06Z"
  generation: 1
  name: default
  namespace: argocd
  uid: 44d8c238-2149-439d-859b-41250a8e1dd9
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
    slipway-cd.io/claim: bhezgoqbub7qwrjp
    slipway-cd.io/managed-by: terraform
    slipway-cd.io/on-destroy: orphan
    slipway-cd.io/owner: fixture
  creationTimestamp: "2026-12-30T05:05:06Z"
  generation: 2
  name: shop
  namespace: argocd
  uid: 440b0e81-13b5-4df7-bbc1-f34661a00ddb
spec:
  destinations:
  - name: in-cluster
    namespace: default
  roles:
  - name: deployer
    policies:
    - p, proj:shop:deployer, applications, sync, shop/*, allow
  sourceRepos:
  - http://127.0.0.1:44167/repo.git
status:
  jwtTokensByRole:
    deployer:
      items:
      - iat: 1798607047
        id: slipway-p6kzottfwmqy2nfa
---
apiVersion: argoproj.io/v1alpha1
kind: ApplicationSet
metadata:
  annotations:
    slipway-cd.io/claim: zfjgruk7lwsjinkf
    slipway-cd.io/managed-by: terraform
    slipway-cd.io/on-destroy: orphan
    slipway-cd.io/owner: fixture
    slipway-cd.io/write: yssmtzhw6s2r24qv
  creationTimestamp: "2026-12-30T05:05:06Z"
  generation: 2
  name: generated
  namespace: argocd
  uid: 10aa82d8-2f5c-4ebd-8a57-0c99abaa950d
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
        repoURL: http://127.0.0.1:44167/repo.git
      syncPolicy:
        automated:
          prune: true
status:
  conditions:
  - lastTransitionTime: "2026-12-30T05:05:07Z"
    message: All applications have been generated successfully
    reason: ApplicationSetUpToDate
    status: "False"
    type: ErrorOccurred
  - lastTransitionTime: "2026-12-30T05:05:07Z"
    message: Successfully generated parameters for all Applications
    reason: ParametersGenerated
    status: "True"
    type: ParametersGenerated
  - lastTransitionTime: "2026-12-30T05:05:07Z"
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
  creationTimestamp: "2026-12-30T05:05:07Z"
  finalizers:
  - resources-finalizer.argocd.argoproj.io
  generation: 8
  name: generated
  namespace: argocd
  ownerReferences:
  - apiVersion: argoproj.io/v1alpha1
    blockOwnerDeletion: true
    controller: true
    kind: ApplicationSet
    name: generated
    uid: 10aa82d8-2f5c-4ebd-8a57-0c99abaa950d
  uid: e6363e77-15f3-4cb1-8a03-cebb8d9403f1
spec:
  destination:
    name: in-cluster
    namespace: default
  project: shop
  source:
    path: generated
    repoURL: http://127.0.0.1:44167/repo.git
  syncPolicy:
    automated:
      prune: true
status:
  controllerNamespace: argocd
  health:
    lastTransitionTime: "2026-12-30T05:05:08Z"
    status: Healthy
  history:
  - deployStartedAt: "2026-12-30T05:05:07Z"
    deployedAt: "2026-12-30T05:05:08Z"
    id: 0
    initiatedBy:
      automated: true
    revision: 1549bcb5e0b243cc8a7e4cb55be96ea1f36c8c3d
    source:
      path: generated
      repoURL: http://127.0.0.1:44167/repo.git
  operationState:
    finishedAt: "2026-12-30T05:05:08Z"
    message: successfully synced (all tasks run)
    operation:
      initiatedBy:
        automated: true
      retry:
        limit: 5
      sync:
        prune: true
        revision: 1549bcb5e0b243cc8a7e4cb55be96ea1f36c8c3d
        source:
          path: generated
          repoURL: http://127.0.0.1:44167/repo.git
    phase: Succeeded
    startedAt: "2026-12-30T05:05:07Z"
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
      revision: 1549bcb5e0b243cc8a7e4cb55be96ea1f36c8c3d
      source:
        path: generated
        repoURL: http://127.0.0.1:44167/repo.git
  reconciledAt: "2026-12-30T05:05:08Z"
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
        repoURL: http://127.0.0.1:44167/repo.git
    revision: 1549bcb5e0b243cc8a7e4cb55be96ea1f36c8c3d
    status: Synced
---
apiVersion: argoproj.io/v1alpha1
kind: Application
metadata:
  annotations:
    slipway-cd.io/claim: s7zcupxb4afcu2zg
    slipway-cd.io/managed-by: terraform
    slipway-cd.io/on-destroy: orphan
    slipway-cd.io/owner: fixture
    slipway-cd.io/wait: '{"sync":"always","for":{"fields":{"status.health.status":"Healthy"}}}'
    slipway-cd.io/write: z2nanlyr72ypw5yo
  creationTimestamp: "2026-12-30T05:05:06Z"
  generation: 9
  name: jobs
  namespace: argocd
  uid: 85db3eb5-0618-41ad-bfa0-e8291ea80341
spec:
  destination:
    name: in-cluster
    namespace: default
  project: shop
  sources:
  - path: jobs
    repoURL: http://127.0.0.1:44167/repo.git
  syncPolicy:
    automated:
      prune: true
status:
  controllerNamespace: argocd
  health:
    lastTransitionTime: "2026-12-30T05:05:08Z"
    status: Healthy
  history:
  - deployStartedAt: "2026-12-30T05:05:07Z"
    deployedAt: "2026-12-30T05:05:08Z"
    id: 0
    initiatedBy:
      automated: true
    revisions:
    - 1549bcb5e0b243cc8a7e4cb55be96ea1f36c8c3d
    source:
      repoURL: ""
    sources:
    - path: jobs
      repoURL: http://127.0.0.1:44167/repo.git
  operationState:
    finishedAt: "2026-12-30T05:05:08Z"
    message: successfully synced (all tasks run)
    operation:
      initiatedBy:
        automated: true
      retry:
        limit: 5
      sync:
        prune: true
        revisions:
        - 1549bcb5e0b243cc8a7e4cb55be96ea1f36c8c3d
        sources:
        - path: jobs
          repoURL: http://127.0.0.1:44167/repo.git
    phase: Succeeded
    startedAt: "2026-12-30T05:05:07Z"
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
      - 1549bcb5e0b243cc8a7e4cb55be96ea1f36c8c3d
      source:
        repoURL: ""
      sources:
      - path: jobs
        repoURL: http://127.0.0.1:44167/repo.git
  reconciledAt: "2026-12-30T05:05:08Z"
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
        repoURL: http://127.0.0.1:44167/repo.git
    revisions:
    - 1549bcb5e0b243cc8a7e4cb55be96ea1f36c8c3d
    status: Synced
---
apiVersion: argoproj.io/v1alpha1
kind: Application
metadata:
  annotations:
    slipway-cd.io/claim: wtwvwqku6uxypnc6
    slipway-cd.io/managed-by: terraform
    slipway-cd.io/on-destroy: orphan
    slipway-cd.io/owner: fixture
    slipway-cd.io/unfinished: create
    slipway-cd.io/write: cah4ere57i5kx55u
  creationTimestamp: "2026-12-30T05:05:10Z"
  generation: 5
  name: unfinished
  namespace: argocd
  uid: 9ba90626-1784-4c80-96b3-fb816303571f
spec:
  destination:
    name: in-cluster
    namespace: default
  project: shop
  source:
    path: absent
    repoURL: http://127.0.0.1:44167/repo.git
  syncPolicy:
    automated:
      prune: true
status:
  conditions:
  - lastTransitionTime: "2026-12-30T05:05:10Z"
    message: 'Failed to load target state: failed to generate manifest for source
      1 of 1: rpc error: code = Unknown desc = absent: app path does not exist'
    type: ComparisonError
  controllerNamespace: argocd
  health:
    lastTransitionTime: "2026-12-30T05:05:10Z"
    status: Healthy
  reconciledAt: "2026-12-30T05:05:14Z"
  sync:
    comparedTo:
      destination:
        name: in-cluster
        namespace: default
      source:
        path: absent
        repoURL: http://127.0.0.1:44167/repo.git
    status: Unknown
---
apiVersion: argoproj.io/v1alpha1
kind: Application
metadata:
  annotations:
    example.com/contact: shop
    slipway-cd.io/claim: iblw2jg4ivkmmy4r
    slipway-cd.io/keys: '{"labels":["tier"],"annotations":["example.com/contact"]}'
    slipway-cd.io/managed-by: terraform
    slipway-cd.io/on-destroy: orphan
    slipway-cd.io/owner: fixture
    slipway-cd.io/wait: '{"for":{"degradedGraceNanos":30000000000},"ignore":["source.helm.parameters"]}'
    slipway-cd.io/write: a7c2zy42lzu7rpml
    slipway-cd.io/write-only: '["password"]'
  creationTimestamp: "2026-12-30T05:05:06Z"
  generation: 8
  labels:
    tier: web
  name: web
  namespace: argocd
  uid: d1767793-5d5d-478d-90b1-780d8d3d90e2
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
    repoURL: http://127.0.0.1:44167/repo.git
    targetRevision: main
  syncPolicy:
    automated:
      prune: true
status:
  controllerNamespace: argocd
  health:
    lastTransitionTime: "2026-12-30T05:05:08Z"
    status: Healthy
  history:
  - deployStartedAt: "2026-12-30T05:05:07Z"
    deployedAt: "2026-12-30T05:05:08Z"
    id: 0
    initiatedBy:
      automated: true
    revision: 1549bcb5e0b243cc8a7e4cb55be96ea1f36c8c3d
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
      repoURL: http://127.0.0.1:44167/repo.git
      targetRevision: main
  operationState:
    finishedAt: "2026-12-30T05:05:08Z"
    message: successfully synced (all tasks run)
    operation:
      initiatedBy:
        automated: true
      retry:
        limit: 5
      sync:
        prune: true
        revision: 1549bcb5e0b243cc8a7e4cb55be96ea1f36c8c3d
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
          repoURL: http://127.0.0.1:44167/repo.git
          targetRevision: main
    phase: Succeeded
    startedAt: "2026-12-30T05:05:07Z"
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
      revision: 1549bcb5e0b243cc8a7e4cb55be96ea1f36c8c3d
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
        repoURL: http://127.0.0.1:44167/repo.git
        targetRevision: main
  reconciledAt: "2026-12-30T05:05:08Z"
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
        repoURL: http://127.0.0.1:44167/repo.git
        targetRevision: main
    revision: 1549bcb5e0b243cc8a7e4cb55be96ea1f36c8c3d
    status: Synced
