apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-25T14:31:56Z"
  labels:
    kubernetes.io/metadata.name: argocd
  name: argocd
  uid: ba3f7049-3373-4457-b432-d0416e53fbb6
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
{"apiVersion":"apiextensions.k8s.io/v1","kind":"CustomResourceDefinition","metadata":{"annotations":{"argocd.argoproj.io/sync-options":"ServerSideApply=true","helm.sh/resource-policy":"keep","meta.helm.sh/release-name":"argocd","meta.helm.sh/release-namespace":"argocd","slipway-cd.io/installed":"true"},"creationTimestamp":"2026-12-25T14:32:02Z","generation":1,"labels":{"app.kubernetes.io/managed-by":"Helm","app.kubernetes.io/name":"applications.argoproj.io","app.kubernetes.io/part-of":"argocd"},"name":"applications.argoproj.io","uid":"d5cea972-fb4b-4126-bfb8-6570b76631d6"},"spec":{"conversion":{"strategy":"None"},"group":"argoproj.io","names":{"kind":"Application","listKind":"ApplicationList","plural":"applications","shortNames":["app","apps"],"singular":"application"},"scope":"Namespaced","versions":[{"additionalPrinterColumns":[{"jsonPath":".status.sync.status","name":"Sync Status","type":"string"},{"jsonPath":".status.health.status","name":"Health Status","type":"string"}],"name":"v1alpha1","schema":{"openAPIV3Schema":{"properties":{"apiVersion":{"type":"string"},"kind":{"type":"string"},"metadata":{"type":"object"},"operation":{"type":"object","x-kubernetes-preserve-unknown-fields":true},"spec":{"properties":{"destination":{"properties":{"name":{"type":"string"},"namespace":{"type":"string"},"server":{"type":"string"}},"type":"object"},"ignoreDifferences":{"items":{"properties":{"group":{"type":"string"},"jqPathExpressions":{"items":{"type":"string"},"type":"array"},"jsonPointers":{"items":{"type":"string"},"type":"array"},"kind":{"type":"string"},"managedFieldsManagers":{"items":{"type":"string"},"type":"array"},"name":{"type":"string"},"namespace":{"type":"string"}},"required":["kind"],"type":"object"},"type":"array"},"info":{"items":{"properties":{"name":{"type":"string"},"value":{"type":"string"}},"required":["name","value"],"type":"object"},"type":"array"},"project":{"type":"string"},"revisionHistoryLimit":{"format":"int64","type":"integer"},"source":{"properties":{"chart":{"type":"string"},"directory":{"properties":{"exclude":{"type":"string"},"include":{"type":"string"},"jsonnet":{"properties":{"extVars":{"items":{"properties":{"code":{"type":"boolean"},"name":{"type":"string"},"value":{"type":"string"}},"required":["name","value"],"type":"object"},"type":"array"},"libs":{"items":{"type":"string"},"type":"array"},"tlas":{"items":{"properties":{"code":{"type":"boolean"},"name":{"type":"string"},"value":{"type":"string"}},"required":["name","value"],"type":"object"},"type":"array"}},"type":"object"},"recurse":{"type":"boolean"}},"type":"object"},"helm":{"properties":{"apiVersions":{"items":{"type":"string"},"type":"array"},"fileParameters":{"items":{"properties":{"name":{"type":"string"},"path":{"type":"string"}},"type":"object"},"type":"array"},"ignoreMissingValueFiles":{"type":"boolean"},"kubeVersion":{"type":"string"},"namespace":{"type":"string"},"parameters":{"items":{"properties":{"forceString":{"type":"boolean"},"name":{"type":"string"},"value":{"type":"string"}},"type":"object"},"type":"array"},"passCredentials":{"type":"boolean"},"releaseName":{"type":"string"},"skipCrds":{"type":"boolean"},"skipSchemaValidation":{"type":"boolean"},"skipTests":{"type":"boolean"},"valueFiles":{"items":{"type":"string"},"type":"array"},"values":{"type":"string"},"valuesObject":{"type":"object","x-kubernetes-preserve-unknown-fields":true},"version":{"type":"string"}},"type":"object"},"kustomize":{"properties":{"apiVersions":{"items":{"type":"string"},"type":"array"},"commonAnnotations":{"additionalProperties":{"type":"string"},"type":"object"},"commonAnnotationsEnvsubst":{"type":"boolean"},"commonLabels":{"additionalProperties":{"type":"string"},"type":"object"},"components":{"items":{"type":"string"},"type":"array"},"forceCommonAnnotations":{"type":"boolean"},"forceCommonLabels":{"type":"boolean"},"ignoreMissingComponents":{"type":"boolean"},"images":{"items":{"type":"string"},"type":"array"},"kubeVersion":{"type":"string"},"labelIncludeTemplates":{"type":"boolean"},"labelWithoutSelector":{"type":"boolean"},"namePrefix":{"type":"string"},"nameSuffix":{"type":"string"},"namespace":{"type":"string"},"patches":{"items":{"properties":{"options":{"additionalProperties":{"type":"boolean"},"type":"object"},"patch":{"type":"string"},"path":{"type":"string"},"target":{"properties":{"annotationSelector":{"type":"string"},"group":{"type":"string"},"kind":{"type":"string"},"labelSelector":{"type":"string"},"name":{"type":"string"},"namespace":{"type":"string"},"version":{"type":"string"}},"type":"object"}},"type":"object"},"type":"array"},"replicas":{"items":{"properties":{"count":{"anyOf":[{"type":"integer"},{"type":"string"}],"x-kubernetes-int-or-string":true},"name":{"type":"string"}},"required":["count","name"],"type":"object"},"type":"array"},"version":{"type":"string"}},"type":"object"},"name":{"type":"string"},"path":{"type":"string"},"plugin":{"properties":{"env":{"items":{"properties":{"name":{"type":"string"},"value":{"type":"string"}},"required":["name","value"],"type":"object"},"type":"array"},"name":{"type":"string"},"parameters":{"items":{"properties":{"array":{"items":{"type":"string"},"type":"array"},"map":{"additionalProperties":{"type":"string"},"type":"object"},"name":{"type":"string"},"string":{"type":"string"}},"type":"object"},"type":"array"}},"type":"object"},"ref":{"type":"string"},"repoURL":{"type":"string"},"targetRevision":{"type":"string"}},"required":["repoURL"],"type":"object"},"sourceHydrator":{"properties":{"drySource":{"properties":{"directory":{"properties":{"exclude":{"type":"string"},"include":{"type":"string"},"jsonnet":{"properties":{"extVars":{"items":{"properties":{"code":{"type":"boolean"},"name":{"type":"string"},"value":{"type":"string"}},"required":["name","value"],"type":"object"},"type":"array"},"libs":{"items":{"type":"string"},"type":"array"},"tlas":{"items":{"properties":{"code":{"type":"boolean"},"name":{"type":"string"},"value":{"type":"string"}},"required":["name","value"],"type":"object"},"type":"array"}},"type":"object"},"recurse":{"type":"boolean"}},"type":"object"},"helm":{"properties":{"apiVersions":{"items":{"type":"string"},"type":"array"},"fileParameters":{"items":{"properties":{"name":{"type":"string"},"path":{"type":"string"}},"type":"object"},"type":"array"},"ignoreMissingValueFiles":{"type":"boolean"},"kubeVersion":{"type":"string"},"namespace":{"type":"string"},"parameters":{"items":{"properties":{"forceString":{"type":"boolean"},"name":{"type":"string"},"value":{"type":"string"}},"type":"object"},"type":"array"},"passCredentials":{"type":"boolean"},"releaseName":{"type":"string"},"skipCrds":{"type":"boolean"},"skipSchemaValidation":{"type":"boolean"},"skipTests":{"type":"boolean"},"valueFiles":{"items":{"type":"string"},"type":"array"},"values":{"type":"string"},"valuesObject":{"type":"object","x-kubernetes-preserve-unknown-fields":true},"version":{"type":"string"}},"type":"object"},"kustomize":{"properties":{"apiVersions":{"items":{"type":"string"},"type":"array"},"commonAnnotations":{"additionalProperties":{"type":"string"},"type":"object"},"commonAnnotationsEnvsubst":{"type":"boolean"},"commonLabels":{"additionalProperties":{"type":"string"},"type":"object"},"components":{"items":{"type":"string"},"type":"array"},"forceCommonAnnotations":{"type":"boolean"},"forceCommonLabels":{"type":"boolean"},"ignoreMissingComponents":{"type":"boolean"},"images":{"items":{"type":"string"},"type":"array"},"kubeVersion":{"type":"string"},"labelIncludeTemplates":{"type":"boolean"},"labelWithoutSelector":{"type":"boolean"},"namePrefix":{"type":"string"},"nameSuffix":{"type":"string"},"namespace":{"type":"string"},"patches":{"items":{"properties":{"options":{"additionalProperties":{"type":"boolean"},"type":"object"},"patch":{"type":"string"},"path":{"type":"string"},"target":{"properties":{"annotationSelector":{"type":"string"},"group":{"type":"string"},"kind":{"type":"string"},"labelSelector":{"type":"string"},"name":{"type":"string"},"namespace":{"type":"string"},"version":{"type":"string"}},"type":"object"}},"type":"object"},"type":"array"},"replicas":{"items":{"properties":{"count":{"anyOf":[{"type":"integer"},{"type":"string"}],"x-kubernetes-int-or-string":true},"name":{"type":"string"}},"required":["count","name"],"type":"object"},"type":"array"},"version":{"type":"string"}},"type":"object"},"path":{"type":"string"},"plugin":{"properties":{"env":{"items":{"properties":{"name":{"type":"string"},"value":{"type":"string"}},"required":["name","value"],"type":"object"},"type":"array"},"name":{"type":"string"},"parameters":{"items":{"properties":{"array":{"items":{"type":"string"},"type":"array"},"map":{"additionalProperties":{"type":"string"},"type":"object"},"name":{"type":"string"},"string":{"type":"string"}},"type":"object"},"type":"array"}},"type":"object"},"repoURL":{"type":"string"},"targetRevision":{"type":"string"}},"required":["path","repoURL","targetRevision"],"type":"object"},"hydrateTo":{"properties":{"targetBranch":{"type":"string"}},"required":["targetBranch"],"type":"object"},"syncSource":{"properties":{"path":{"type":"string"},"targetBranch":{"type":"string"}},"required":["path","targetBranch"],"type":"object"}},"required":["drySource","syncSource"],"type":"object"},"sources":{"items":{"properties":{"chart":{"type":"string"},"directory":{"properties":{"exclude":{"type":"string"},"include":{"type":"string"},"jsonnet":{"properties":{"extVars":{"items":{"properties":{"code":{"type":"boolean"},"name":{"type":"string"},"value":{"type":"string"}},"required":["name","value"],"type":"object"},"type":"array"},"libs":{"items":{"type":"string"},"type":"array"},"tlas":{"items":{"properties":{"code":{"type":"boolean"},"name":{"type":"string"},"value":{"type":"string"}},"required":["name","value"],"type":"object"},"type":"array"}},"type":"object"},"recurse":{"type":"boolean"}},"type":"object"},"helm":{"properties":{"apiVersions":{"items":{"type":"string"},"type":"array"},"fileParameters":{"items":{"properties":{"name":{"type":"string"},"path":{"type":"string"}},"type":"object"},"type":"array"},"ignoreMissingValueFiles":{"type":"boolean"},"kubeVersion":{"type":"string"},"namespace":{"type":"string"},"parameters":{"items":{"properties":{"forceString":{"type":"boolean"},"name":{"type":"string"},"value":{"type":"string"}},"type":"object"},"type":"array"},"passCredentials":{"type":"boolean"},"releaseName":{"type":"string"},"skipCrds":{"type":"boolean"},"skipSchemaValidation":{"type":"boolean"},"skipTests":{"type":"boolean"},"valueFiles":{"items":{"type":"string"},"type":"array"},"values":{"type":"string"},"valuesObject":{"type":"object","x-kubernetes-preserve-unknown-fields":true},"version":{"type":"string"}},"type":"object"},"kustomize":{"properties":{"apiVersions":{"items":{"type":"string"},"type":"array"},"commonAnnotations":{"additionalProperties":{"type":"string"},"type":"object"},"commonAnnotationsEnvsubst":{"type":"boolean"},"commonLabels":{"additionalProperties":{"type":"string"},"type":"object"},"components":{"items":{"type":"string"},"type":"array"},"forceCommonAnnotations":{"type":"boolean"},"forceCommonLabels":{"type":"boolean"},"ignoreMissingComponents":{"type":"boolean"},"images":{"items":{"type":"string"},"type":"array"},"kubeVersion":{"type":"string"},"labelIncludeTemplates":{"type":"boolean"},"labelWithoutSelector":{"type":"boolean"},"namePrefix":{"type":"string"},"nameSuffix":{"type":"string"},"namespace":{"type":"string"},"patches":{"items":{"properties":{"options":{"additionalProperties":{"type":"boolean"},"type":"object"},"patch":{"type":"string"},"path":{"type":"string"},"target":{"properties":{"annotationSelector":{"type":"string"},"group":{"type":"string"},"kind":{"type":"string"},"labelSelector":{"type":"string"},"name":{"type":"string"},"namespace":{"type":"string"},"version":{"type":"string"}},"type":"object"}},"type":"object"},"type":"array"},"replicas":{"items":{"properties":{"count":{"anyOf":[{"type":"integer"},{"type":"string"}],"x-kubernetes-int-or-string":true},"name":{"type":"string"}},"required":["count","name"],"type":"object"},"type":"array"},"version":{"type":"string"}},"type":"object"},"name":{"type":"string"},"path":{"type":"string"},"plugin":{"properties":{"env":{"items":{"properties":{"name":{"type":"string"},"value":{"type":"string"}},"required":["name","value"],"type":"object"},"type":"array"},"name":{"type":"string"},"parameters":{"items":{"properties":{"array":{"items":{"type":"string"},"type":"array"},"map":{"additionalProperties":{"type":"string"},"type":"object"},"name":{"type":"string"},"string":{"type":"string"}},"type":"object"},"type":"array"}},"type":"object"},"ref":{"type":"string"},"repoURL":{"type":"string"},"targetRevision":{"type":"string"}},"required":["repoURL"],"type":"object"},"type":"array"},"syncPolicy":{"properties":{"automated":{"properties":{"allowEmpty":{"type":"boolean"},"enabled":{"type":"boolean"},"prune":{"type":"boolean"},"selfHeal":{"type":"boolean"}},"type":"object"},"managedNamespaceMetadata":{"properties":{"annotations":{"additionalProperties":{"type":"string"},"type":"object"},"labels":{"additionalProperties":{"type":"string"},"type":"object"}},"type":"object"},"retry":{"properties":{"backoff":{"properties":{"duration":{"type":"string"},"factor":{"format":"int64","type":"integer"},"maxDuration":{"type":"string"}},"type":"object"},"limit":{"format":"int64","type":"integer"},"refresh":{"type":"boolean"}},"type":"object"},"syncOptions":{"items":{"type":"string"},"type":"array"}},"type":"object"}},"required":["destination","project"],"type":"object"},"status":{"type":"object","x-kubernetes-preserve-unknown-fields":true}},"required":["metadata","spec"],"type":"object"}},"served":true,"storage":true}]}}
---
{"apiVersion":"apiextensions.k8s.io/v1","kind":"CustomResourceDefinition","metadata":{"annotations":{"argocd.argoproj.io/sync-options":"ServerSideApply=true","helm.sh/resource-policy":"keep","meta.helm.sh/release-name":"argocd","meta.helm.sh/release-namespace":"argocd","slipway-cd.io/installed":"true"},"creationTimestamp":"2026-12-25T14:32:02Z","generation":1,"labels":{"app.kubernetes.io/managed-by":"Helm","app.kubernetes.io/name":"applicationsets.argoproj.io","app.kubernetes.io/part-of":"argocd"},"name":"applicationsets.argoproj.io","uid":"427a6155-fdf0-40c6-9d88-028aa36749ad"},"spec":{"conversion":{"strategy":"None"},"group":"argoproj.io","names":{"kind":"ApplicationSet","listKind":"ApplicationSetList","plural":"applicationsets","shortNames":["appset","appsets"],"singular":"applicationset"},"scope":"Namespaced","versions":[{"name":"v1alpha1","schema":{"openAPIV3Schema":{"properties":{"apiVersion":{"type":"string"},"kind":{"type":"string"},"metadata":{"type":"object"},"spec":{"properties":{"applyNestedSelectors":{"type":"boolean"},"generators":{"items":{"properties":{"clusterDecisionResource":{"properties":{"configMapRef":{"type":"string"},"labelSelector":{"properties":{"matchExpressions":{"items":{"properties":{"key":{"type":"string"},"operator":{"type":"string"},"values":{"items":{"type":"string"},"type":"array"}},"required":["key","operator"],"type":"object"},"type":"array"},"matchLabels":{"additionalProperties":{"type":"string"},"type":"object"}},"type":"object"},"name":{"type":"string"},"requeueAfterSeconds":{"format":"int64","type":"integer"},"template":{"type":"object","x-kubernetes-preserve-unknown-fields":true},"values":{"additionalProperties":{"type":"string"},"type":"object"}},"required":["configMapRef"],"type":"object"},"clusters":{"properties":{"flatList":{"type":"boolean"},"selector":{"properties":{"matchExpressions":{"items":{"properties":{"key":{"type":"string"},"operator":{"type":"string"},"values":{"items":{"type":"string"},"type":"array"}},"required":["key","operator"],"type":"object"},"type":"array"},"matchLabels":{"additionalProperties":{"type":"string"},"type":"object"}},"type":"object"},"template":{"type":"object","x-kubernetes-preserve-unknown-fields":true},"values":{"additionalProperties":{"type":"string"},"type":"object"}},"type":"object"},"git":{"properties":{"directories":{"items":{"properties":{"exclude":{"type":"boolean"},"path":{"type":"string"}},"required":["path"],"type":"object"},"type":"array"},"files":{"items":{"properties":{"exclude":{"type":"boolean"},"path":{"type":"string"}},"required":["path"],"type":"object"},"type":"array"},"pathParamPrefix":{"type":"string"},"repoURL":{"type":"string"},"requeueAfterSeconds":{"format":"int64","type":"integer"},"revision":{"type":"string"},"template":{"type":"object","x-kubernetes-preserve-unknown-fields":true},"values":{"additionalProperties":{"type":"string"},"type":"object"}},"required":["repoURL","revision"],"type":"object"},"list":{"properties":{"elements":{"items":{"x-kubernetes-preserve-unknown-fields":true},"type":"array"},"elementsYaml":{"type":"string"},"template":{"type":"object","x-kubernetes-preserve-unknown-fields":true}},"type":"object"},"matrix":{"properties":{"generators":{"items":{"properties":{"clusterDecisionResource":{"properties":{"configMapRef":{"type":"string"},"labelSelector":{"properties":{"matchExpressions":{"items":{"properties":{"key":{"type":"string"},"operator":{"type":"string"},"values":{"items":{"type":"string"},"type":"array"}},"required":["key","operator"],"type":"object"},"type":"array"},"matchLabels":{"additionalProperties":{"type":"string"},"type":"object"}},"type":"object"},"name":{"type":"string"},"requeueAfterSeconds":{"format":"int64","type":"integer"},"template":{"type":"object","x-kubernetes-preserve-unknown-fields":true},"values":{"additionalProperties":{"type":"string"},"type":"object"}},"required":["configMapRef"],"type":"object"},"clusters":{"properties":{"flatList":{"type":"boolean"},"selector":{"properties":{"matchExpressions":{"items":{"properties":{"key":{"type":"string"},"operator":{"type":"string"},"values":{"items":{"type":"string"},"type":"array"}},"required":["key","operator"],"type":"object"},"type":"array"},"matchLabels":{"additionalProperties":{"type":"string"},"type":"object"}},"type":"object"},"template":{"type":"object","x-kubernetes-preserve-unknown-fields":true},"values":{"additionalProperties":{"type":"string"},"type":"object"}},"type":"object"},"git":{"properties":{"directories":{"items":{"properties":{"exclude":{"type":"boolean"},"path":{"type":"string"}},"required":["path"],"type":"object"},"type":"array"},"files":{"items":{"properties":{"exclude":{"type":"boolean"},"path":{"type":"string"}},"required":["path"],"type":"object"},"type":"array"},"pathParamPrefix":{"type":"string"},"repoURL":{"type":"string"},"requeueAfterSeconds":{"format":"int64","type":"integer"},"revision":{"type":"string"},"template":{"type":"object","x-kubernetes-preserve-unknown-fields":true},"values":{"additionalProperties":{"type":"string"},"type":"object"}},"required":["repoURL","revision"],"type":"object"},"list":{"properties":{"elements":{"items":{"x-kubernetes-preserve-unknown-fields":true},"type":"array"},"elementsYaml":{"type":"string"},"template":{"type":"object","x-kubernetes-preserve-unknown-fields":true}},"type":"object"},"matrix":{"x-kubernetes-preserve-unknown-fields":true},"merge":{"x-kubernetes-preserve-unknown-fields":true},"plugin":{"properties":{"configMapRef":{"properties":{"name":{"type":"string"}},"required":["name"],"type":"object"},"input":{"properties":{"parameters":{"additionalProperties":{"x-kubernetes-preserve-unknown-fields":true},"type":"object"}},"type":"object"},"requeueAfterSeconds":{"format":"int64","type":"integer"},"template":{"type":"object","x-kubernetes-preserve-unknown-fields":true},"values":{"additionalProperties":{"type":"string"},"type":"object"}},"required":["configMapRef"],"type":"object"},"pullRequest":{"properties":{"azuredevops":{"properties":{"api":{"type":"string"},"labels":{"items":{"type":"string"},"type":"array"},"organization":{"type":"string"},"project":{"type":"string"},"repo":{"type":"string"},"tokenRef":{"properties":{"key":{"type":"string"},"secretName":{"type":"string"}},"required":["key","secretName"],"type":"object"}},"required":["organization","project","repo"],"type":"object"},"bitbucket":{"properties":{"api":{"type":"string"},"basicAuth":{"properties":{"passwordRef":{"properties":{"key":{"type":"string"},"secretName":{"type":"string"}},"required":["key","secretName"],"type":"object"},"username":{"type":"string"}},"required":["passwordRef","username"],"type":"object"},"bearerToken":{"properties":{"tokenRef":{"properties":{"key":{"type":"string"},"secretName":{"type":"string"}},"required":["key","secretName"],"type":"object"}},"required":["tokenRef"],"type":"object"},"owner":{"type":"string"},"repo":{"type":"string"}},"required":["owner","repo"],"type":"object"},"bitbucketServer":{"properties":{"api":{"type":"string"},"basicAuth":{"properties":{"passwordRef":{"properties":{"key":{"type":"string"},"secretName":{"type":"string"}},"required":["key","secretName"],"type":"object"},"username":{"type":"string"}},"required":["passwordRef","username"],"type":"object"},"bearerToken":{"properties":{"tokenRef":{"properties":{"key":{"type":"string"},"secretName":{"type":"string"}},"required":["key","secretName"],"type":"object"}},"required":["tokenRef"],"type":"object"},"caRef":{"properties":{"configMapName":{"type":"string"},"key":{"type":"string"}},"required":["configMapName","key"],"type":"object"},"insecure":{"type":"boolean"},"project":{"type":"string"},"repo":{"type":"string"}},"required":["api","project","repo"],"type":"object"},"continueOnRepoNotFoundError":{"type":"boolean"},"filters":{"items":{"properties":{"branchMatch":{"type":"string"},"targetBranchMatch":{"type":"string"},"titleMatch":{"type":"string"}},"type":"object"},"type":"array"},"gitea":{"properties":{"api":{"type":"string"},"insecure":{"type":"boolean"},"labels":{"items":{"type":"string"},"type":"array"},"owner":{"type":"string"},"repo":{"type":"string"},"tokenRef":{"properties":{"key":{"type":"string"},"secretName":{"type":"string"}},"required":["key","secretName"],"type":"object"}},"required":["api","owner","repo"],"type":"object"},"github":{"properties":{"api":{"type":"string"},"appSecretName":{"type":"string"},"labels":{"items":{"type":"string"},"type":"array"},"owner":{"type":"string"},"repo":{"type":"string"},"tokenRef":{"properties":{"key":{"type":"string"},"secretName":{"type":"string"}},"required":["key","secretName"],"type":"object"}},"required":["owner","repo"],"type":"object"},"gitlab":{"properties":{"api":{"type":"string"},"caRef":{"properties":{"configMapName":{"type":"string"},"key":{"type":"string"}},"required":["configMapName","key"],"type":"object"},"insecure":{"type":"boolean"},"labels":{"items":{"type":"string"},"type":"array"},"project":{"type":"string"},"pullRequestState":{"type":"string"},"tokenRef":{"properties":{"key":{"type":"string"},"secretName":{"type":"string"}},"required":["key","secretName"],"type":"object"}},"required":["project"],"type":"object"},"requeueAfterSeconds":{"format":"int64","type":"integer"},"template":{"type":"object","x-kubernetes-preserve-unknown-fields":true},"values":{"additionalProperties":{"type":"string"},"type":"object"}},"type":"object"},"scmProvider":{"properties":{"awsCodeCommit":{"properties":{"allBranches":{"type":"boolean"},"region":{"type":"string"},"role":{"type":"string"},"tagFilters":{"items":{"properties":{"key":{"type":"string"},"value":{"type":"string"}},"required":["key"],"type":"object"},"type":"array"}},"type":"object"},"azureDevOps":{"properties":{"accessTokenRef":{"properties":{"key":{"type":"string"},"secretName":{"type":"string"}},"required":["key","secretName"],"type":"object"},"allBranches":{"type":"boolean"},"api":{"type":"string"},"organization":{"type":"string"},"teamProject":{"type":"string"}},"required":["accessTokenRef","organization","teamProject"],"type":"object"},"bitbucket":{"properties":{"allBranches":{"type":"boolean"},"appPasswordRef":{"properties":{"key":{"type":"string"},"secretName":{"type":"string"}},"required":["key","secretName"],"type":"object"},"owner":{"type":"string"},"user":{"type":"string"}},"required":["appPasswordRef","owner","user"],"type":"object"},"bitbucketServer":{"properties":{"allBranches":{"type":"boolean"},"api":{"type":"string"},"basicAuth":{"properties":{"passwordRef":{"properties":{"key":{"type":"string"},"secretName":{"type":"string"}},"required":["key","secretName"],"type":"object"},"username":{"type":"string"}},"required":["passwordRef","username"],"type":"object"},"bearerToken":{"properties":{"tokenRef":{"properties":{"key":{"type":"string"},"secretName":{"type":"string"}},"required":["key","secretName"],"type":"object"}},"required":["tokenRef"],"type":"object"},"caRef":{"properties":{"configMapName":{"type":"string"},"key":{"type":"string"}},"required":["configMapName","key"],"type":"object"},"insecure":{"type":"boolean"},"project":{"type":"string"}},"required":["api","project"],"type":"object"},"cloneProtocol":{"type":"string"},"filters":{"items":{"properties":{"branchMatch":{"type":"string"},"labelMatch":{"type":"string"},"pathsDoNotExist":{"items":{"type":"string"},"type":"array"},"pathsExist":{"items":{"type":"string"},"type":"array"},"repositoryMatch":{"type":"string"}},"type":"object"},"type":"array"},"gitea":{"properties":{"allBranches":{"type":"boolean"},"api":{"type":"string"},"insecure":{"type":"boolean"},"owner":{"type":"string"},"tokenRef":{"properties":{"key":{"type":"string"},"secretName":{"type":"string"}},"required":["key","secretName"],"type":"object"}},"required":["api","owner"],"type":"object"},"github":{"properties":{"allBranches":{"type":"boolean"},"api":{"type":"string"},"appSecretName":{"type":"string"},"organization":{"type":"string"},"tokenRef":{"properties":{"key":{"type":"string"},"secretName":{"type":"string"}},"required":["key","secretName"],"type":"object"}},"required":["organization"],"type":"object"},"gitlab":{"properties":{"allBranches":{"type":"boolean"},"api":{"type":"string"},"caRef":{"properties":{"configMapName":{"type":"string"},"key":{"type":"string"}},"required":["configMapName","key"],"type":"object"},"group":{"type":"string"},"includeSharedProjects":{"type":"boolean"},"includeSubgroups":{"type":"boolean"},"insecure":{"type":"boolean"},"tokenRef":{"properties":{"key":{"type":"string"},"secretName":{"type":"string"}},"required":["key","secretName"],"type":"object"},"topic":{"type":"string"}},"required":["group"],"type":"object"},"requeueAfterSeconds":{"format":"int64","type":"integer"},"template":{"type":"object","x-kubernetes-preserve-unknown-fields":true},"values":{"additionalProperties":{"type":"string"},"type":"object"}},"type":"object"},"selector":{"properties":{"matchExpressions":{"items":{"properties":{"key":{"type":"string"},"operator":{"type":"string"},"values":{"items":{"type":"string"},"type":"array"}},"required":["key","operator"],"type":"object"},"type":"array"},"matchLabels":{"additionalProperties":{"type":"string"},"type":"object"}},"type":"object"}},"type":"object"},"type":"array"},"template":{"type":"object","x-kubernetes-preserve-unknown-fields":true}},"required":["generators"],"type":"object"},"merge":{"properties":{"generators":{"items":{"properties":{"clusterDecisionResource":{"properties":{"configMapRef":{"type":"string"},"labelSelector":{"properties":{"matchExpressions":{"items":{"properties":{"key":{"type":"string"},"operator":{"type":"string"},"values":{"items":{"type":"string"},"type":"array"}},"required":["key","operator"],"type":"object"},"type":"array"},"matchLabels":{"additionalProperties":{"type":"string"},"type":"object"}},"type":"object"},"name":{"type":"string"},"requeueAfterSeconds":{"format":"int64","type":"integer"},"template":{"type":"object","x-kubernetes-preserve-unknown-fields":true},"values":{"additionalProperties":{"type":"string"},"type":"object"}},"required":["configMapRef"],"type":"object"},"clusters":{"properties":{"flatList":{"type":"boolean"},"selector":{"properties":{"matchExpressions":{"items":{"properties":{"key":{"type":"string"},"operator":{"type":"string"},"values":{"items":{"type":"string"},"type":"array"}},"required":["key","operator"],"type":"object"},"type":"array"},"matchLabels":{"additionalProperties":{"type":"string"},"type":"object"}},"type":"object"},"template":{"type":"object","x-kubernetes-preserve-unknown-fields":true},"values":{"additionalProperties":{"type":"string"},"type":"object"}},"type":"object"},"git":{"properties":{"directories":{"items":{"properties":{"exclude":{"type":"boolean"},"path":{"type":"string"}},"required":["path"],"type":"object"},"type":"array"},"files":{"items":{"properties":{"exclude":{"type":"boolean"},"path":{"type":"string"}},"required":["path"],"type":"object"},"type":"array"},"pathParamPrefix":{"type":"string"},"repoURL":{"type":"string"},"requeueAfterSeconds":{"format":"int64","type":"integer"},"revision":{"type":"string"},"template":{"type":"object","x-kubernetes-preserve-unknown-fields":true},"values":{"additionalProperties":{"type":"string"},"type":"object"}},"required":["repoURL","revision"],"type":"object"},"list":{"properties":{"elements":{"items":{"x-kubernetes-preserve-unknown-fields":true},"type":"array"},"elementsYaml":{"type":"string"},"template":{"type":"object","x-kubernetes-preserve-unknown-fields":true}},"type":"object"},"matrix":{"x-kubernetes-preserve-unknown-fields":true},"merge":{"x-kubernetes-preserve-unknown-fields":true},"plugin":{"properties":{"configMapRef":{"properties":{"name":{"type":"string"}},"required":["name"],"type":"object"},"input":{"properties":{"parameters":{"additionalProperties":{"x-kubernetes-preserve-unknown-fields":true},"type":"object"}},"type":"object"},"requeueAfterSeconds":{"format":"int64","type":"integer"},"template":{"type":"object","x-kubernetes-preserve-unknown-fields":true},"values":{"additionalProperties":{"type":"string"},"type":"object"}},"required":["configMapRef"],"type":"object"},"pullRequest":{"properties":{"azuredevops":{"properties":{"api":{"type":"string"},"labels":{"items":{"type":"string"},"type":"array"},"organization":{"type":"string"},"project":{"type":"string"},"repo":{"type":"string"},"tokenRef":{"properties":{"key":{"type":"string"},"secretName":{"type":"string"}},"required":["key","secretName"],"type":"object"}},"required":["organization","project","repo"],"type":"object"},"bitbucket":{"properties":{"api":{"type":"string"},"basicAuth":{"properties":{"passwordRef":{"properties":{"key":{"type":"string"},"secretName":{"type":"string"}},"required":["key","secretName"],"type":"object"},"username":{"type":"string"}},"required":["passwordRef","username"],"type":"object"},"bearerToken":{"properties":{"tokenRef":{"properties":{"key":{"type":"string"},"secretName":{"type":"string"}},"required":["key","secretName"],"type":"object"}},"required":["tokenRef"],"type":"object"},"owner":{"type":"string"},"repo":{"type":"string"}},"required":["owner","repo"],"type":"object"},"bitbucketServer":{"properties":{"api":{"type":"string"},"basicAuth":{"properties":{"passwordRef":{"properties":{"key":{"type":"string"},"secretName":{"type":"string"}},"required":["key","secretName"],"type":"object"},"username":{"type":"string"}},"required":["passwordRef","username"],"type":"object"},"bearerToken":{"properties":{"tokenRef":{"properties":{"key":{"type":"string"},"secretName":{"type":"string"}},"required":["key","secretName"],"type":"object"}},"required":["tokenRef"],"type":"object"},"caRef":{"properties":{"configMapName":{"type":"string"},"key":{"type":"string"}},"required":["configMapName","key"],"type":"object"},"insecure":{"type":"boolean"},"project":{"type":"string"},"repo":{"type":"string"}},"required":["api","project","repo"],"type":"object"},"continueOnRepoNotFoundError":{"type":"boolean"},"filters":{"items":{"properties":{"branchMatch":{"type":"string"},"targetBranchMatch":{"type":"string"},"titleMatch":{"type":"string"}},"type":"object"},"type":"array"},"gitea":{"properties":{"api":{"type":"string"},"insecure":{"type":"boolean"},"labels":{"items":{"type":"string"},"type":"array"},"owner":{"type":"string"},"repo":{"type":"string"},"tokenRef":{"properties":{"key":{"type":"string"},"secretName":{"type":"string"}},"required":["key","secretName"],"type":"object"}},"required":["api","owner","repo"],"type":"object"},"github":{"properties":{"api":{"type":"string"},"appSecretName":{"type":"string"},"labels":{"items":{"type":"string"},"type":"array"},"owner":{"type":"string"},"repo":{"type":"string"},"tokenRef":{"properties":{"key":{"type":"string"},"secretName":{"type":"string"}},"required":["key","secretName"],"type":"object"}},"required":["owner","repo"],"type":"object"},"gitlab":{"properties":{"api":{"type":"string"},"caRef":{"properties":{"configMapName":{"type":"string"},"key":{"type":"string"}},"required":["configMapName","key"],"type":"object"},"insecure":{"type":"boolean"},"labels":{"items":{"type":"string"},"type":"array"},"project":{"type":"string"},"pullRequestState":{"type":"string"},"tokenRef":{"properties":{"key":{"type":"string"},"secretName":{"type":"string"}},"required":["key","secretName"],"type":"object"}},"required":["project"],"type":"object"},"requeueAfterSeconds":{"format":"int64","type":"integer"},"template":{"type":"object","x-kubernetes-preserve-unknown-fields":true},"values":{"additionalProperties":{"type":"string"},"type":"object"}},"type":"object"},"scmProvider":{"properties":{"awsCodeCommit":{"properties":{"allBranches":{"type":"boolean"},"region":{"type":"string"},"role":{"type":"string"},"tagFilters":{"items":{"properties":{"key":{"type":"string"},"value":{"type":"string"}},"required":["key"],"type":"object"},"type":"array"}},"type":"object"},"azureDevOps":{"properties":{"accessTokenRef":{"properties":{"key":{"type":"string"},"secretName":{"type":"string"}},"required":["key","secretName"],"type":"object"},"allBranches":{"type":"boolean"},"api":{"type":"string"},"organization":{"type":"string"},"teamProject":{"type":"string"}},"required":["accessTokenRef","organization","teamProject"],"type":"object"},"bitbucket":{"properties":{"allBranches":{"type":"boolean"},"appPasswordRef":{"properties":{"key":{"type":"string"},"secretName":{"type":"string"}},"required":["key","secretName"],"type":"object"},"owner":{"type":"string"},"user":{"type":"string"}},"required":["appPasswordRef","owner","user"],"type":"object"},"bitbucketServer":{"properties":{"allBranches":{"type":"boolean"},"api":{"type":"string"},"basicAuth":{"properties":{"passwordRef":{"properties":{"key":{"type":"string"},"secretName":{"type":"string"}},"required":["key","secretName"],"type":"object"},"username":{"type":"string"}},"required":["passwordRef","username"],"type":"object"},"bearerToken":{"properties":{"tokenRef":{"properties":{"key":{"type":"string"},"secretName":{"type":"string"}},"required":["key","secretName"],"type":"object"}},"required":["tokenRef"],"type":"object"},"caRef":{"properties":{"configMapName":{"type":"string"},"key":{"type":"string"}},"required":["configMapName","key"],"type":"object"},"insecure":{"type":"boolean"},"project":{"type":"string"}},"required":["api","project"],"type":"object"},"cloneProtocol":{"type":"string"},"filters":{"items":{"properties":{"branchMatch":{"type":"string"},"labelMatch":{"type":"string"},"pathsDoNotExist":{"items":{"type":"string"},"type":"array"},"pathsExist":{"items":{"type":"string"},"type":"array"},"repositoryMatch":{"type":"string"}},"type":"object"},"type":"array"},"gitea":{"properties":{"allBranches":{"type":"boolean"},"api":{"type":"string"},"insecure":{"type":"boolean"},"owner":{"type":"string"},"tokenRef":{"properties":{"key":{"type":"string"},"secretName":{"type":"string"}},"required":["key","secretName"],"type":"object"}},"required":["api","owner"],"type":"object"},"github":{"properties":{"allBranches":{"type":"boolean"},"api":{"type":"string"},"appSecretName":{"type":"string"},"organization":{"type":"string"},"tokenRef":{"properties":{"key":{"type":"string"},"secretName":{"type":"string"}},"required":["key","secretName"],"type":"object"}},"required":["organization"],"type":"object"},"gitlab":{"properties":{"allBranches":{"type":"boolean"},"api":{"type":"string"},"caRef":{"properties":{"configMapName":{"type":"string"},"key":{"type":"string"}},"required":["configMapName","key"],"type":"object"},"group":{"type":"string"},"includeSharedProjects":{"type":"boolean"},"includeSubgroups":{"type":"boolean"},"insecure":{"type":"boolean"},"tokenRef":{"properties":{"key":{"type":"string"},"secretName":{"type":"string"}},"required":["key","secretName"],"type":"object"},"topic":{"type":"string"}},"required":["group"],"type":"object"},"requeueAfterSeconds":{"format":"int64","type":"integer"},"template":{"type":"object","x-kubernetes-preserve-unknown-fields":true},"values":{"additionalProperties":{"type":"string"},"type":"object"}},"type":"object"},"selector":{"properties":{"matchExpressions":{"items":{"properties":{"key":{"type":"string"},"operator":{"type":"string"},"values":{"items":{"type":"string"},"type":"array"}},"required":["key","operator"],"type":"object"},"type":"array"},"matchLabels":{"additionalProperties":{"type":"string"},"type":"object"}},"type":"object"}},"type":"object"},"type":"array"},"mergeKeys":{"items":{"type":"string"},"type":"array"},"template":{"type":"object","x-kubernetes-preserve-unknown-fields":true}},"required":["generators","mergeKeys"],"type":"object"},"plugin":{"properties":{"configMapRef":{"properties":{"name":{"type":"string"}},"required":["name"],"type":"object"},"input":{"properties":{"parameters":{"additionalProperties":{"x-kubernetes-preserve-unknown-fields":true},"type":"object"}},"type":"object"},"requeueAfterSeconds":{"format":"int64","type":"integer"},"template":{"type":"object","x-kubernetes-preserve-unknown-fields":true},"values":{"additionalProperties":{"type":"string"},"type":"object"}},"required":["configMapRef"],"type":"object"},"pullRequest":{"properties":{"azuredevops":{"properties":{"api":{"type":"string"},"labels":{"items":{"type":"string"},"type":"array"},"organization":{"type":"string"},"project":{"type":"string"},"repo":{"type":"string"},"tokenRef":{"properties":{"key":{"type":"string"},"secretName":{"type":"string"}},"required":["key","secretName"],"type":"object"}},"required":["organization","project","repo"],"type":"object"},"bitbucket":{"properties":{"api":{"type":"string"},"basicAuth":{"properties":{"passwordRef":{"properties":{"key":{"type":"string"},"secretName":{"type":"string"}},"required":["key","secretName"],"type":"object"},"username":{"type":"string"}},"required":["passwordRef","username"],"type":"object"},"bearerToken":{"properties":{"tokenRef":{"properties":{"key":{"type":"string"},"secretName":{"type":"string"}},"required":["key","secretName"],"type":"object"}},"required":["tokenRef"],"type":"object"},"owner":{"type":"string"},"repo":{"type":"string"}},"required":["owner","repo"],"type":"object"},"bitbucketServer":{"properties":{"api":{"type":"string"},"basicAuth":{"properties":{"passwordRef":{"properties":{"key":{"type":"string"},"secretName":{"type":"string"}},"required":["key","secretName"],"type":"object"},"username":{"type":"string"}},"required":["passwordRef","username"],"type":"object"},"bearerToken":{"properties":{"tokenRef":{"properties":{"key":{"type":"string"},"secretName":{"type":"string"}},"required":["key","secretName"],"type":"object"}},"required":["tokenRef"],"type":"object"},"caRef":{"properties":{"configMapName":{"type":"string"},"key":{"type":"string"}},"required":["configMapName","key"],"type":"object"},"insecure":{"type":"boolean"},"project":{"type":"string"},"repo":{"type":"string"}},"required":["api","project","repo"],"type":"object"},"continueOnRepoNotFoundError":{"type":"boolean"},"filters":{"items":{"properties":{"branchMatch":{"type":"string"},"targetBranchMatch":{"type":"string"},"titleMatch":{"type":"string"}},"type":"object"},"type":"array"},"gitea":{"properties":{"api":{"type":"string"},"insecure":{"type":"boolean"},"labels":{"items":{"type":"string"},"type":"array"},"owner":{"type":"string"},"repo":{"type":"string"},"tokenRef":{"properties":{"key":{"type":"string"},"secretName":{"type":"string"}},"required":["key","secretName"],"type":"object"}},"required":["api","owner","repo"],"type":"object"},"github":{"properties":{"api":{"type":"string"},"appSecretName":{"type":"string"},"labels":{"items":{"type":"string"},"type":"array"},"owner":{"type":"string"},"repo":{"type":"string"},"tokenRef":{"properties":{"key":{"type":"string"},"secretName":{"type":"string"}},"required":["key","secretName"],"type":"object"}},"required":["owner","repo"],"type":"object"},"gitlab":{"properties":{"api":{"type":"string"},"caRef":{"properties":{"configMapName":{"type":"string"},"key":{"type":"string"}},"required":["configMapName","key"],"type":"object"},"insecure":{"type":"boolean"},"labels":{"items":{"type":"string"},"type":"array"},"project":{"type":"string"},"pullRequestState":{"type":"string"},"tokenRef":{"properties":{"key":{"type":"string"},"secretName":{"type":"string"}},"required":["key","secretName"],"type":"object"}},"required":["project"],"type":"object"},"requeueAfterSeconds":{"format":"int64","type":"integer"},"template":{"type":"object","x-kubernetes-preserve-unknown-fields":true},"values":{"additionalProperties":{"type":"string"},"type":"object"}},"type":"object"},"scmProvider":{"properties":{"awsCodeCommit":{"properties":{"allBranches":{"type":"boolean"},"region":{"type":"string"},"role":{"type":"string"},"tagFilters":{"items":{"properties":{"key":{"type":"string"},"value":{"type":"string"}},"required":["key"],"type":"object"},"type":"array"}},"type":"object"},"azureDevOps":{"properties":{"accessTokenRef":{"properties":{"key":{"type":"string"},"secretName":{"type":"string"}},"required":["key","secretName"],"type":"object"},"allBranches":{"type":"boolean"},"api":{"type":"string"},"organization":{"type":"string"},"teamProject":{"type":"string"}},"required":["accessTokenRef","organization","teamProject"],"type":"object"},"bitbucket":{"properties":{"allBranches":{"type":"boolean"},"appPasswordRef":{"properties":{"key":{"type":"string"},"secretName":{"type":"string"}},"required":["key","secretName"],"type":"object"},"owner":{"type":"string"},"user":{"type":"string"}},"required":["appPasswordRef","owner","user"],"type":"object"},"bitbucketServer":{"properties":{"allBranches":{"type":"boolean"},"api":{"type":"string"},"basicAuth":{"properties":{"passwordRef":{"properties":{"key":{"type":"string"},"secretName":{"type":"string"}},"required":["key","secretName"],"type":"object"},"username":{"type":"string"}},"required":["passwordRef","username"],"type":"object"},"bearerToken":{"properties":{"tokenRef":{"properties":{"key":{"type":"string"},"secretName":{"type":"string"}},"required":["key","secretName"],"type":"object"}},"required":["tokenRef"],"type":"object"},"caRef":{"properties":{"configMapName":{"type":"string"},"key":{"type":"string"}},"required":["configMapName","key"],"type":"object"},"insecure":{"type":"boolean"},"project":{"type":"string"}},"required":["api","project"],"type":"object"},"cloneProtocol":{"type":"string"},"filters":{"items":{"properties":{"branchMatch":{"type":"string"},"labelMatch":{"type":"string"},"pathsDoNotExist":{"items":{"type":"string"},"type":"array"},"pathsExist":{"items":{"type":"string"},"type":"array"},"repositoryMatch":{"type":"string"}},"type":"object"},"type":"array"},"gitea":{"properties":{"allBranches":{"type":"boolean"},"api":{"type":"string"},"insecure":{"type":"boolean"},"owner":{"type":"string"},"tokenRef":{"properties":{"key":{"type":"string"},"secretName":{"type":"string"}},"required":["key","secretName"],"type":"object"}},"required":["api","owner"],"type":"object"},"github":{"properties":{"allBranches":{"type":"boolean"},"api":{"type":"string"},"appSecretName":{"type":"string"},"organization":{"type":"string"},"tokenRef":{"properties":{"key":{"type":"string"},"secretName":{"type":"string"}},"required":["key","secretName"],"type":"object"}},"required":["organization"],"type":"object"},"gitlab":{"properties":{"allBranches":{"type":"boolean"},"api":{"type":"string"},"caRef":{"properties":{"configMapName":{"type":"string"},"key":{"type":"string"}},"required":["configMapName","key"],"type":"object"},"group":{"type":"string"},"includeSharedProjects":{"type":"boolean"},"includeSubgroups":{"type":"boolean"},"insecure":{"type":"boolean"},"tokenRef":{"properties":{"key":{"type":"string"},"secretName":{"type":"string"}},"required":["key","secretName"],"type":"object"},"topic":{"type":"string"}},"required":["group"],"type":"object"},"requeueAfterSeconds":{"format":"int64","type":"integer"},"template":{"type":"object","x-kubernetes-preserve-unknown-fields":true},"values":{"additionalProperties":{"type":"string"},"type":"object"}},"type":"object"},"selector":{"properties":{"matchExpressions":{"items":{"properties":{"key":{"type":"string"},"operator":{"type":"string"},"values":{"items":{"type":"string"},"type":"array"}},"required":["key","operator"],"type":"object"},"type":"array"},"matchLabels":{"additionalProperties":{"type":"string"},"type":"object"}},"type":"object"}},"type":"object"},"type":"array"},"goTemplate":{"type":"boolean"},"goTemplateOptions":{"items":{"type":"string"},"type":"array"},"ignoreApplicationDifferences":{"items":{"properties":{"jqPathExpressions":{"items":{"type":"string"},"type":"array"},"jsonPointers":{"items":{"type":"string"},"type":"array"},"name":{"type":"string"}},"type":"object"},"type":"array"},"preservedFields":{"properties":{"annotations":{"items":{"type":"string"},"type":"array"},"labels":{"items":{"type":"string"},"type":"array"}},"type":"object"},"strategy":{"properties":{"deletionOrder":{"type":"string"},"rollingSync":{"properties":{"steps":{"items":{"properties":{"matchExpressions":{"items":{"properties":{"key":{"type":"string"},"operator":{"type":"string"},"values":{"items":{"type":"string"},"type":"array"}},"type":"object"},"type":"array"},"maxUpdate":{"anyOf":[{"type":"integer"},{"type":"string"}],"x-kubernetes-int-or-string":true}},"type":"object"},"type":"array"}},"type":"object"},"type":{"type":"string"}},"type":"object"},"syncPolicy":{"properties":{"applicationsSync":{"type":"string"},"preserveResourcesOnDeletion":{"type":"boolean"}},"type":"object"},"template":{"properties":{"metadata":{"properties":{"annotations":{"additionalProperties":{"type":"string"},"type":"object"},"finalizers":{"items":{"type":"string"},"type":"array"},"labels":{"additionalProperties":{"type":"string"},"type":"object"},"name":{"type":"string"},"namespace":{"type":"string"}},"type":"object"},"spec":{"properties":{"destination":{"properties":{"name":{"type":"string"},"namespace":{"type":"string"},"server":{"type":"string"}},"type":"object"},"ignoreDifferences":{"items":{"properties":{"group":{"type":"string"},"jqPathExpressions":{"items":{"type":"string"},"type":"array"},"jsonPointers":{"items":{"type":"string"},"type":"array"},"kind":{"type":"string"},"managedFieldsManagers":{"items":{"type":"string"},"type":"array"},"name":{"type":"string"},"namespace":{"type":"string"}},"required":["kind"],"type":"object"},"type":"array"},"info":{"items":{"properties":{"name":{"type":"string"},"value":{"type":"string"}},"required":["name","value"],"type":"object"},"type":"array"},"project":{"type":"string"},"revisionHistoryLimit":{"format":"int64","type":"integer"},"source":{"properties":{"chart":{"type":"string"},"directory":{"properties":{"exclude":{"type":"string"},"include":{"type":"string"},"jsonnet":{"properties":{"extVars":{"items":{"properties":{"code":{"type":"boolean"},"name":{"type":"string"},"value":{"type":"string"}},"required":["name","value"],"type":"object"},"type":"array"},"libs":{"items":{"type":"string"},"type":"array"},"tlas":{"items":{"properties":{"code":{"type":"boolean"},"name":{"type":"string"},"value":{"type":"string"}},"required":["name","value"],"type":"object"},"type":"array"}},"type":"object"},"recurse":{"type":"boolean"}},"type":"object"},"helm":{"properties":{"apiVersions":{"items":{"type":"string"},"type":"array"},"fileParameters":{"items":{"properties":{"name":{"type":"string"},"path":{"type":"string"}},"type":"object"},"type":"array"},"ignoreMissingValueFiles":{"type":"boolean"},"kubeVersion":{"type":"string"},"namespace":{"type":"string"},"parameters":{"items":{"properties":{"forceString":{"type":"boolean"},"name":{"type":"string"},"value":{"type":"string"}},"type":"object"},"type":"array"},"passCredentials":{"type":"boolean"},"releaseName":{"type":"string"},"skipCrds":{"type":"boolean"},"skipSchemaValidation":{"type":"boolean"},"skipTests":{"type":"boolean"},"valueFiles":{"items":{"type":"string"},"type":"array"},"values":{"type":"string"},"valuesObject":{"type":"object","x-kubernetes-preserve-unknown-fields":true},"version":{"type":"string"}},"type":"object"},"kustomize":{"properties":{"apiVersions":{"items":{"type":"string"},"type":"array"},"commonAnnotations":{"additionalProperties":{"type":"string"},"type":"object"},"commonAnnotationsEnvsubst":{"type":"boolean"},"commonLabels":{"additionalProperties":{"type":"string"},"type":"object"},"components":{"items":{"type":"string"},"type":"array"},"forceCommonAnnotations":{"type":"boolean"},"forceCommonLabels":{"type":"boolean"},"ignoreMissingComponents":{"type":"boolean"},"images":{"items":{"type":"string"},"type":"array"},"kubeVersion":{"type":"string"},"labelIncludeTemplates":{"type":"boolean"},"labelWithoutSelector":{"type":"boolean"},"namePrefix":{"type":"string"},"nameSuffix":{"type":"string"},"namespace":{"type":"string"},"patches":{"items":{"properties":{"options":{"additionalProperties":{"type":"boolean"},"type":"object"},"patch":{"type":"string"},"path":{"type":"string"},"target":{"properties":{"annotationSelector":{"type":"string"},"group":{"type":"string"},"kind":{"type":"string"},"labelSelector":{"type":"string"},"name":{"type":"string"},"namespace":{"type":"string"},"version":{"type":"string"}},"type":"object"}},"type":"object"},"type":"array"},"replicas":{"items":{"properties":{"count":{"anyOf":[{"type":"integer"},{"type":"string"}],"x-kubernetes-int-or-string":true},"name":{"type":"string"}},"required":["count","name"],"type":"object"},"type":"array"},"version":{"type":"string"}},"type":"object"},"name":{"type":"string"},"path":{"type":"string"},"plugin":{"properties":{"env":{"items":{"properties":{"name":{"type":"string"},"value":{"type":"string"}},"required":["name","value"],"type":"object"},"type":"array"},"name":{"type":"string"},"parameters":{"items":{"properties":{"array":{"items":{"type":"string"},"type":"array"},"map":{"additionalProperties":{"type":"string"},"type":"object"},"name":{"type":"string"},"string":{"type":"string"}},"type":"object"},"type":"array"}},"type":"object"},"ref":{"type":"string"},"repoURL":{"type":"string"},"targetRevision":{"type":"string"}},"required":["repoURL"],"type":"object"},"sourceHydrator":{"properties":{"drySource":{"properties":{"directory":{"properties":{"exclude":{"type":"string"},"include":{"type":"string"},"jsonnet":{"properties":{"extVars":{"items":{"properties":{"code":{"type":"boolean"},"name":{"type":"string"},"value":{"type":"string"}},"required":["name","value"],"type":"object"},"type":"array"},"libs":{"items":{"type":"string"},"type":"array"},"tlas":{"items":{"properties":{"code":{"type":"boolean"},"name":{"type":"string"},"value":{"type":"string"}},"required":["name","value"],"type":"object"},"type":"array"}},"type":"object"},"recurse":{"type":"boolean"}},"type":"object"},"helm":{"properties":{"apiVersions":{"items":{"type":"string"},"type":"array"},"fileParameters":{"items":{"properties":{"name":{"type":"string"},"path":{"type":"string"}},"type":"object"},"type":"array"},"ignoreMissingValueFiles":{"type":"boolean"},"kubeVersion":{"type":"string"},"namespace":{"type":"string"},"parameters":{"items":{"properties":{"forceString":{"type":"boolean"},"name":{"type":"string"},"value":{"type":"string"}},"type":"object"},"type":"array"},"passCredentials":{"type":"boolean"},"releaseName":{"type":"string"},"skipCrds":{"type":"boolean"},"skipSchemaValidation":{"type":"boolean"},"skipTests":{"type":"boolean"},"valueFiles":{"items":{"type":"string"},"type":"array"},"values":{"type":"string"},"valuesObject":{"type":"object","x-kubernetes-preserve-unknown-fields":true},"version":{"type":"string"}},"type":"object"},"kustomize":{"properties":{"apiVersions":{"items":{"type":"string"},"type":"array"},"commonAnnotations":{"additionalProperties":{"type":"string"},"type":"object"},"commonAnnotationsEnvsubst":{"type":"boolean"},"commonLabels":{"additionalProperties":{"type":"string"},"type":"object"},"components":{"items":{"type":"string"},"type":"array"},"forceCommonAnnotations":{"type":"boolean"},"forceCommonLabels":{"type":"boolean"},"ignoreMissingComponents":{"type":"boolean"},"images":{"items":{"type":"string"},"type":"array"},"kubeVersion":{"type":"string"},"labelIncludeTemplates":{"type":"boolean"},"labelWithoutSelector":{"type":"boolean"},"namePrefix":{"type":"string"},"nameSuffix":{"type":"string"},"namespace":{"type":"string"},"patches":{"items":{"properties":{"options":{"additionalProperties":{"type":"boolean"},"type":"object"},"patch":{"type":"string"},"path":{"type":"string"},"target":{"properties":{"annotationSelector":{"type":"string"},"group":{"type":"string"},"kind":{"type":"string"},"labelSelector":{"type":"string"},"name":{"type":"string"},"namespace":{"type":"string"},"version":{"type":"string"}},"type":"object"}},"type":"object"},"type":"array"},"replicas":{"items":{"properties":{"count":{"anyOf":[{"type":"integer"},{"type":"string"}],"x-kubernetes-int-or-string":true},"name":{"type":"string"}},"required":["count","name"],"type":"object"},"type":"array"},"version":{"type":"string"}},"type":"object"},"path":{"type":"string"},"plugin":{"properties":{"env":{"items":{"properties":{"name":{"type":"string"},"value":{"type":"string"}},"required":["name","value"],"type":"object"},"type":"array"},"name":{"type":"string"},"parameters":{"items":{"properties":{"array":{"items":{"type":"string"},"type":"array"},"map":{"additionalProperties":{"type":"string"},"type":"object"},"name":{"type":"string"},"string":{"type":"string"}},"type":"object"},"type":"array"}},"type":"object"},"repoURL":{"type":"string"},"targetRevision":{"type":"string"}},"required":["path","repoURL","targetRevision"],"type":"object"},"hydrateTo":{"properties":{"targetBranch":{"type":"string"}},"required":["targetBranch"],"type":"object"},"syncSource":{"properties":{"path":{"type":"string"},"targetBranch":{"type":"string"}},"required":["path","targetBranch"],"type":"object"}},"required":["drySource","syncSource"],"type":"object"},"sources":{"items":{"properties":{"chart":{"type":"string"},"directory":{"properties":{"exclude":{"type":"string"},"include":{"type":"string"},"jsonnet":{"properties":{"extVars":{"items":{"properties":{"code":{"type":"boolean"},"name":{"type":"string"},"value":{"type":"string"}},"required":["name","value"],"type":"object"},"type":"array"},"libs":{"items":{"type":"string"},"type":"array"},"tlas":{"items":{"properties":{"code":{"type":"boolean"},"name":{"type":"string"},"value":{"type":"string"}},"required":["name","value"],"type":"object"},"type":"array"}},"type":"object"},"recurse":{"type":"boolean"}},"type":"object"},"helm":{"properties":{"apiVersions":{"items":{"type":"string"},"type":"array"},"fileParameters":{"items":{"properties":{"name":{"type":"string"},"path":{"type":"string"}},"type":"object"},"type":"array"},"ignoreMissingValueFiles":{"type":"boolean"},"kubeVersion":{"type":"string"},"namespace":{"type":"string"},"parameters":{"items":{"properties":{"forceString":{"type":"boolean"},"name":{"type":"string"},"value":{"type":"string"}},"type":"object"},"type":"array"},"passCredentials":{"type":"boolean"},"releaseName":{"type":"string"},"skipCrds":{"type":"boolean"},"skipSchemaValidation":{"type":"boolean"},"skipTests":{"type":"boolean"},"valueFiles":{"items":{"type":"string"},"type":"array"},"values":{"type":"string"},"valuesObject":{"type":"object","x-kubernetes-preserve-unknown-fields":true},"version":{"type":"string"}},"type":"object"},"kustomize":{"properties":{"apiVersions":{"items":{"type":"string"},"type":"array"},"commonAnnotations":{"additionalProperties":{"type":"string"},"type":"object"},"commonAnnotationsEnvsubst":{"type":"boolean"},"commonLabels":{"additionalProperties":{"type":"string"},"type":"object"},"components":{"items":{"type":"string"},"type":"array"},"forceCommonAnnotations":{"type":"boolean"},"forceCommonLabels":{"type":"boolean"},"ignoreMissingComponents":{"type":"boolean"},"images":{"items":{"type":"string"},"type":"array"},"kubeVersion":{"type":"string"},"labelIncludeTemplates":{"type":"boolean"},"labelWithoutSelector":{"type":"boolean"},"namePrefix":{"type":"string"},"nameSuffix":{"type":"string"},"namespace":{"type":"string"},"patches":{"items":{"properties":{"options":{"additionalProperties":{"type":"boolean"},"type":"object"},"patch":{"type":"string"},"path":{"type":"string"},"target":{"properties":{"annotationSelector":{"type":"string"},"group":{"type":"string"},"kind":{"type":"string"},"labelSelector":{"type":"string"},"name":{"type":"string"},"namespace":{"type":"string"},"version":{"type":"string"}},"type":"object"}},"type":"object"},"type":"array"},"replicas":{"items":{"properties":{"count":{"anyOf":[{"type":"integer"},{"type":"string"}],"x-kubernetes-int-or-string":true},"name":{"type":"string"}},"required":["count","name"],"type":"object"},"type":"array"},"version":{"type":"string"}},"type":"object"},"name":{"type":"string"},"path":{"type":"string"},"plugin":{"properties":{"env":{"items":{"properties":{"name":{"type":"string"},"value":{"type":"string"}},"required":["name","value"],"type":"object"},"type":"array"},"name":{"type":"string"},"parameters":{"items":{"properties":{"array":{"items":{"type":"string"},"type":"array"},"map":{"additionalProperties":{"type":"string"},"type":"object"},"name":{"type":"string"},"string":{"type":"string"}},"type":"object"},"type":"array"}},"type":"object"},"ref":{"type":"string"},"repoURL":{"type":"string"},"targetRevision":{"type":"string"}},"required":["repoURL"],"type":"object"},"type":"array"},"syncPolicy":{"properties":{"automated":{"properties":{"allowEmpty":{"type":"boolean"},"enabled":{"type":"boolean"},"prune":{"type":"boolean"},"selfHeal":{"type":"boolean"}},"type":"object"},"managedNamespaceMetadata":{"properties":{"annotations":{"additionalProperties":{"type":"string"},"type":"object"},"labels":{"additionalProperties":{"type":"string"},"type":"object"}},"type":"object"},"retry":{"properties":{"backoff":{"properties":{"duration":{"type":"string"},"factor":{"format":"int64","type":"integer"},"maxDuration":{"type":"string"}},"type":"object"},"limit":{"format":"int64","type":"integer"},"refresh":{"type":"boolean"}},"type":"object"},"syncOptions":{"items":{"type":"string"},"type":"array"}},"type":"object"}},"required":["destination","project"],"type":"object"}},"required":["metadata","spec"],"type":"object"},"templatePatch":{"type":"string"}},"required":["generators","template"],"type":"object"},"status":{"type":"object","x-kubernetes-preserve-unknown-fields":true}},"required":["metadata","spec"],"type":"object"}},"served":true,"storage":true,"subresources":{"status":{}}}]}}
---
{"apiVersion":"apiextensions.k8s.io/v1","kind":"CustomResourceDefinition","metadata":{"annotations":{"argocd.argoproj.io/sync-options":"ServerSideApply=true","helm.sh/resource-policy":"keep","meta.helm.sh/release-name":"argocd","meta.helm.sh/release-namespace":"argocd","slipway-cd.io/installed":"true"},"creationTimestamp":"2026-12-25T14:32:02Z","generation":1,"labels":{"app.kubernetes.io/managed-by":"Helm","app.kubernetes.io/name":"appprojects.argoproj.io","app.kubernetes.io/part-of":"argocd"},"name":"appprojects.argoproj.io","uid":"eb9ef213-0316-400b-9b12-7d7b9838d39c"},"spec":{"conversion":{"strategy":"None"},"group":"argoproj.io","names":{"kind":"AppProject","listKind":"AppProjectList","plural":"appprojects","shortNames":["appproj","appprojs"],"singular":"appproject"},"scope":"Namespaced","versions":[{"name":"v1alpha1","schema":{"openAPIV3Schema":{"properties":{"apiVersion":{"type":"string"},"kind":{"type":"string"},"metadata":{"type":"object"},"spec":{"properties":{"clusterResourceBlacklist":{"items":{"properties":{"group":{"type":"string"},"kind":{"type":"string"},"name":{"type":"string"}},"required":["group","kind"],"type":"object"},"type":"array"},"clusterResourceWhitelist":{"items":{"properties":{"group":{"type":"string"},"kind":{"type":"string"},"name":{"type":"string"}},"required":["group","kind"],"type":"object"},"type":"array"},"description":{"type":"string"},"destinationServiceAccounts":{"items":{"properties":{"defaultServiceAccount":{"type":"string"},"namespace":{"type":"string"},"server":{"type":"string"}},"required":["defaultServiceAccount","server"],"type":"object"},"type":"array"},"destinations":{"items":{"properties":{"name":{"type":"string"},"namespace":{"type":"string"},"server":{"type":"string"}},"type":"object"},"type":"array"},"namespaceResourceBlacklist":{"items":{"properties":{"group":{"type":"string"},"kind":{"type":"string"}},"required":["group","kind"],"type":"object"},"type":"array"},"namespaceResourceWhitelist":{"items":{"properties":{"group":{"type":"string"},"kind":{"type":"string"}},"required":["group","kind"],"type":"object"},"type":"array"},"orphanedResources":{"properties":{"ignore":{"items":{"properties":{"group":{"type":"string"},"kind":{"type":"string"},"name":{"type":"string"}},"type":"object"},"type":"array"},"warn":{"type":"boolean"}},"type":"object"},"permitOnlyProjectScopedClusters":{"type":"boolean"},"roles":{"items":{"properties":{"description":{"type":"string"},"groups":{"items":{"type":"string"},"type":"array"},"jwtTokens":{"items":{"properties":{"exp":{"format":"int64","type":"integer"},"iat":{"format":"int64","type":"integer"},"id":{"type":"string"}},"required":["iat"],"type":"object"},"type":"array"},"name":{"type":"string"},"policies":{"items":{"type":"string"},"type":"array"}},"required":["name"],"type":"object"},"type":"array"},"signatureKeys":{"items":{"properties":{"keyID":{"type":"string"}},"required":["keyID"],"type":"object"},"type":"array"},"sourceNamespaces":{"items":{"type":"string"},"type":"array"},"sourceRepos":{"items":{"type":"string"},"type":"array"},"syncWindows":{"items":{"properties":{"andOperator":{"type":"boolean"},"applications":{"items":{"type":"string"},"type":"array"},"clusters":{"items":{"type":"string"},"type":"array"},"description":{"type":"string"},"duration":{"type":"string"},"kind":{"type":"string"},"manualSync":{"type":"boolean"},"namespaces":{"items":{"type":"string"},"type":"array"},"schedule":{"type":"string"},"timeZone":{"type":"string"}},"type":"object"},"type":"array"}},"type":"object"},"status":{"type":"object","x-kubernetes-preserve-unknown-fields":true}},"required":["metadata","spec"],"type":"object"}},"served":true,"storage":true}]}}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  annotations:
    meta.helm.sh/release-name: argocd
    meta.helm.sh/release-namespace: argocd
    slipway-cd.io/installed: "true"
  creationTimestamp: "2026-12-25T14:32:02Z"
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
  uid: 6d54c81f-c6f4-4e3c-8ba5-5977a319f155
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
  creationTimestamp: "2026-12-25T14:32:02Z"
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
  uid: 3fa3d991-5e34-42f6-992d-c4d9d3bec079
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
  creationTimestamp: "2026-12-25T14:32:02Z"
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
  uid: 1d551981-59aa-4cc7-a49b-2b87cd0ae11d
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
  creationTimestamp: "2026-12-25T14:32:02Z"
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
  uid: e2e03438-da46-4a3b-bf0e-e0e9e052328e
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
  creationTimestamp: "2026-12-25T14:32:02Z"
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
  uid: 2659792b-2f54-4c22-b18a-f93019250083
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
  creationTimestamp: "2026-12-25T14:32:02Z"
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
  uid: e7de5cc6-64df-4c19-b9e8-807f92883a07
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
  creationTimestamp: "2026-12-25T14:32:02Z"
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
  uid: 28a9b787-7395-4784-8631-1ce5924ed99f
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
  creationTimestamp: "2026-12-25T14:32:03Z"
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
  uid: 47e7193c-4ab5-4889-aeea-e52cb3005c79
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
  creationTimestamp: "2026-12-25T14:32:03Z"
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
  uid: db75717c-dd24-479c-9958-32441962c365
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
  creationTimestamp: "2026-12-25T14:32:03Z"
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
  uid: 0ac2ee74-6f75-483c-9602-c0a04b6cf877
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
  creationTimestamp: "2026-12-25T14:32:01Z"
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
  uid: 5514c4fc-a99f-4def-a8dc-79f0449427d6
---
apiVersion: v1
kind: ServiceAccount
metadata:
  annotations:
    meta.helm.sh/release-name: argocd
    meta.helm.sh/release-namespace: argocd
  creationTimestamp: "2026-12-25T14:32:01Z"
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
  uid: 5299a176-4d6f-424f-b6df-2bd797a4af44
---
apiVersion: v1
kind: ServiceAccount
metadata:
  annotations:
    meta.helm.sh/release-name: argocd
    meta.helm.sh/release-namespace: argocd
  creationTimestamp: "2026-12-25T14:32:01Z"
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
  uid: ef6e40ac-6eaa-40db-bf28-b7912cfe3ef7
---
apiVersion: v1
kind: ServiceAccount
metadata:
  annotations:
    example.com/role: server
    meta.helm.sh/release-name: argocd
    meta.helm.sh/release-namespace: argocd
  creationTimestamp: "2026-12-25T14:32:01Z"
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
  uid: e7f27f28-6841-4bdf-9d98-d99ed9faa9a5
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
    slipway-cd.io/account.ci: '{"claim":"g4yqlk4nmutmkrgl","owner":"fixture","managedBy":"terraform"}'
  creationTimestamp: "2026-12-25T14:32:02Z"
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
  uid: e37ada5f-e330-4e21-9a57-c4c8d452e351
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
  creationTimestamp: "2026-12-25T14:32:02Z"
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
  uid: b2c54b26-5349-4757-ad63-84b3c5cf8e92
---
apiVersion: v1
kind: ConfigMap
metadata:
  annotations:
    meta.helm.sh/release-name: argocd
    meta.helm.sh/release-namespace: argocd
  creationTimestamp: "2026-12-25T14:32:01Z"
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
  uid: b42393d6-0943-49c2-a292-0c079d5e4604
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
    slipway-cd.io/account.ci: '{"claim":"g4yqlk4nmutmkrgl","owner":"fixture","managedBy":"terraform"}'
  creationTimestamp: "2026-12-25T14:32:02Z"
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
  uid: 9745d992-b897-4194-a4c4-adc6a7f68a70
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
    slipway-cd.io/host-2f74a32482dbe17f: '{"host":"git.example.com","claim":"jvf26xutdnfn6bqi","owner":"fixture","managedBy":"terraform","content":"ssh-ed25519
      AAAAC3NzaC1lZDI1NTE5AAAAIAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA"}'
  creationTimestamp: "2026-12-25T14:32:01Z"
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
  uid: 44f0e232-12c0-40c2-b42f-948115f3197c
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
    slipway-cd.io/host-2f74a32482dbe17f: '{"host":"git.example.com","claim":"midk4rtiq6h6fryv","owner":"fixture","managedBy":"terraform"}'
  creationTimestamp: "2026-12-25T14:32:01Z"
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
  uid: 349f2e19-f96f-4cee-9ca3-537779a56455
---
apiVersion: v1
data:
  created-by-slipway: "true"
  release: argocd
  secret-value-paths: configs.secret.extra["server.secretkey"]
kind: ConfigMap
metadata:
  annotations:
    slipway-cd.io/claim: j7jd35omxmnh4m7y
    slipway-cd.io/managed-by: terraform
    slipway-cd.io/owner: fixture
  creationTimestamp: "2026-12-25T14:31:59Z"
  name: slipway-installation
  namespace: argocd
  uid: 08fd61cd-4efc-44fb-a600-55670022bdaa
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    meta.helm.sh/release-name: argocd
    meta.helm.sh/release-namespace: argocd
  creationTimestamp: "2026-12-25T14:32:01Z"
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
  uid: a2a1c915-e242-4be4-99af-4092ebb94dab
stringData:
  accounts.ci.tokens: '[{"exp":4951809130,"iat":1798209070,"id":"slipway-7aikjzr76a5p25ia"}]'
  admin.password: $2a$10$EhpnxjyeB2UeqfNiQ1Lwiuh3Fj84E.1JKLJJOn6VQO4VQ9XbohhXi
  admin.passwordMtime: "2026-12-25T14:32:01Z"
  server.secretkey: test-signing-key
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    slipway-cd.io/claim: bk4uijd3r5khvw4d
    slipway-cd.io/digest-key: test-digest-key
    slipway-cd.io/managed-by: terraform
    slipway-cd.io/owner: fixture
  creationTimestamp: "2026-12-25T14:31:56Z"
  labels:
    argocd.argoproj.io/secret-type: repository
  name: counted
  namespace: argocd
  uid: 14131bb8-7a8e-4b6b-b239-f9512ddf87da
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
    slipway-cd.io/claim: 4742aofcoso3rjd5
    slipway-cd.io/managed-by: terraform
    slipway-cd.io/owner: fixture
  creationTimestamp: "2026-12-25T14:32:09Z"
  labels:
    argocd.argoproj.io/secret-type: repo-creds
  name: repo-creds-com-team-e5a53452
  namespace: argocd
  uid: 2c327173-a7ed-466f-b24a-497b65474287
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
    slipway-cd.io/claim: t436m5ougyponh4l
    slipway-cd.io/managed-by: terraform
    slipway-cd.io/owner: fixture
  creationTimestamp: "2026-12-25T14:32:09Z"
  labels:
    argocd.argoproj.io/secret-type: repository
  name: repository-team-shop-ba121e77
  namespace: argocd
  uid: 4e378693-89e6-487c-86ec-bb895c0566e8
stringData:
  password: test-repository-password
  url: https://git.example.com/team/shop.git
  username: deploy
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T14:32:00Z"
  labels:
    modifiedAt: "1798209128"
    name: argocd
    owner: helm
    slipway-cd.io/chart: efb2290bd09ed20e4cf134a75cbc8c25e8e1b05f
    slipway-cd.io/chart-url: ""
    slipway-cd.io/revision: "1"
    status: deployed
    version: "1"
  name: sh.helm.release.v1.argocd.v1
  namespace: argocd
  uid: 15c4ccb3-2f79-4b38-bec0-9b22675bf1db
stringData:
  release: H4sIAAAAAAAC/+z9aXPiSNY3Dn8VB/eLiXjCdkvCVBeOmBcGGwFlU4UASWiq4wptRjKppbWw9VPf/R+ZKQkJtAKuKdfojmvuLiMpl5Mnz/LLc07+0zBFQ23cN0RnYclK47qhm69W4/6fxqvuuN7/KaoNrK2qNO4bFEF9uiGpG6o1Je/um+R9q337+RN51767+7MlNK4bQKz4gaK6sqPbnm6ZjfvGwHQ9EYAr2TJsoHpq47rheqLnu437RtTqj+uGrImOB0doqJ6oiJ4I/x2bxQ2axkp1XNwuSdySt+RRdw9XrgG7cz3RVG508+rVcq4enIV11X38l3uFerm+WuuedqV77pUlvamydwX7ca9EU7laicBX3aulunVvr3qWczUBur0Wt/9yr1zRVCRrc2WZYHvbuG6Its5Gw1lR6Bc79kvz9u622bhuLH1J3f/83SeIpvpv8pZq3RI3BJw6sORl4970AbhueKphA9FT3cb9f6L5Rz/+8X+aCmzVcW89G8C5Izo11KbrDWgGCAbwhcmDLjcZTTIYW9Jb/pwjwUB/8F554ovadBfPQNCkPgvkLX42bQpANoe2QM8Wr93OUuAETeE2xKDbehTp3lbptr6iNvpku2t6fz5POkAyxgvYXvA3/MaWjNliYI6IOddaitydL5isK9EtTeJm+qBLtl/H9p/qllgM8W+Lr2/EQuRab1KfXWaM2d/3+bAUjbYtGexy8Gi1B30GyEZLk83l4hkMgUSzmkzN/KnR84TJgyX3h7ZkjtOe6c+TQTgGe9DV3iSqRcw54Mvbh6WE3/FnBusKXG8nTPDcv0w60fhj9DMUbuOib2ZtSuCHW5FjwKC/Xgg0a8x51lW6sXH31wulPyQl42UxenuBtCZkA3izJmsIBrgbdAfeQN/3I3CtJZr/IvibZg2Ra4FBd7hT6J4v0MB/NuA82J1M996EyWDxzGN6Dbotbs5tSIF/8dH4+NF6zo3y1noicBsw50fgeRlvM2s8n/8e9BhNpNjdoKu5Ij8iBv3hSmqOF5iGS3/QtVYBz2Xx5g712WRWsr4fO1xr2WivlO7Dp2+TjiHyw53SffADHtLk/oMvNlld4Ie+wDNwHWxp20Y881Xv/KluO7ZkjFwFrsURrSAvMluJahNwLs+89+eABr5As3eD7t3iBc83qw9bwvz9JkytBdxLQzznI36Bay3z7EqBdI5owPpCF7Zvwb9XX/TObM55QN4+WBINdkq3g8cV8ibd3qbTtvMmUeRaolpAMsf2s/7w93Mz2pupe1Gie7rAbXYxOeBFdID7iRZs2RwRkAYRD9HAn1MbEvJKvC2ZgnMdEVJzoMP3YXtzvrN+NjxybrBbyWAJyHci93k1p9qeTLd9gWsRwdq4cx73k/edjOQOuRLerMWcH5oSNVp2jd5a7rYchRvCvQ8Umt09G2D1TJGaZPRMgRt7c3P5adCH/I/nFt//M4rdKgYIeTprjeE+3olc28fjDXlxv58EarOaGz332QDenFPAs8lowrbzGfN4j5T644gvxpSmyebYH/OdNWuwW5kCK0nvfB70e6TUZLBMNTQg0YQvU4vVHL+fnMNyZM35IYH3JeInL857YR/J9odApjfanJotBrqrD7rD17hskY2eL1CzxZD2gDpZL4Z9LNMQL0S0i+ScKdFtfc6t/TnHLEWesSWqpUlPG21usK68Ddt9WIoU24JzCtZ6o3BtQpg8LBWj5ypc2l7IlC2WMOmgPS03O2gekP8GdNTnStA7mqR3VnPDBvPm2I/kUV+x5vx4EZMz7pwbAqn/shDoNpC3d4svenvfd6pcJYFC95ZzntHCPROXo8VyZi+Tv+z3ln0oF8J9+XVhLeCaP0+y2gznPVg8w/WlW7ZkMHD/L170QjpqktFaKXSPgHwtbzuGyLGu0F0vpOZgIRltQoQycNsx4N9z7m4hcORa6S8XEtdbl5Evc67lS01GU2iwksyXhL5XKECIMfmdGMvO+jLodkrwJJYX+N1yfBa2G9HkwHbJkskiPVvIBgvlMQHl86EMjss0FvXH7r5MyvAUlhdlZHDs+Uqh7pCt9IXeaHJzvHjWl77IkRqkVUKH04w9b44Pv/Vlg11LzZGt0O2tOkmXU+E8ng3FlaihJnVbtsT1TGHS2gp8ZyVTgJCaQ0xzZF/gthW6Zx7aO+8gL6vZROYIyKZgzym2M6dGK4VrEQc0p4KxIbpKdA/bFzFbc86N3qQm62MbJOQrdpfadmL+naXIjYj0tgK7NkkvS6Gh7utt1Zjd+iVD9yZtai2yjb5MlouBTuixufmBHbYYGBGd4TdAnnQI2WTBoLuIj+1NNlhNObQLabgHR+DLZGln2v9ba8HSGhjQcP8/LSRqHunsZ27kPXc7TZFnLKnJEgOa9eQ+0xr0Q91SZt+MvIP1w3IZ7RnM8wOT3UrdweJLv7MV4Zp0h5bSZ9byzlo9Q5mZossEuu1Buz9u2+fKILrtifw43hb0HQyRU3ZojN1hSEOobw9k7iC+L1+xDzMCcL8IdI+YTwKZ1tUIiRxBv8AXtpE8i9PeFvQOkCeQb9pTBfKLIUfj/DJ50JGe59EeDfphoc1GRHTrMo7ALxevPAllZ4Y8DGQ33RbmHOlG357IA0KXXM/5oSbxL96cIsr4BuH7B76jQEr0Bu8jtCZl9klCnqbwDrSVPkMabRWD3Q70/T5M9NcdeEiWbsmdwA8pgR98+vr4cPcyGdiD7nArcIwtb1vhM7jX1nAd0Rrvx7MY6CR+d2dRLzu5NdCX+/H1Id8oIFgjN9rPE+QLrSQOEHHfbk61fcEApryN6LUYGKOtwPUIaHsMjJ4P9fsc22y7uA047H1G8i+NN770mdWsycC9ZO7HsDyLTxrXDcNSPB0BGscYUlNo/LhOATxky3zVF+7tVjQOAY8uE21AbCSkESY24f5Qn3NY6As0eFO61Tb+kB6tJEOwheaLLxtDbb590OfNIZjzDFTq+pER1CfbyFBPEno7N3pvxYRO2ZxdKERHhLxFzICNkhgNns3RTuy2HMloN6WltpKbzC7lOVD7zHY+C57314FB04P0+Dyg7ZXI3S0GYOOnOQzIUX2wFpFR1B2+SQhQ2dNmThGZCmxOEXhDdjuGbLQ9jut5Undpd/UHaODY0MAZGEcCQ0/Oo6PJRs+DjnMGgBQTHgV9mYgnUvrAvBLwzME3kI4kprNOBmtCHtFBbo6sQVfDBkF3uJMp7VWkWiuFar2KdHun9OH4wjU9HBfjwjYFfpjatkJvDtYWvt9C74scNFB60Jk+oKuyFrakI/BgB4UyFHR4H8T5GBsHXybYkPkytrOAu6XALxbP+sM6buyEhlIonA+AFdSOyM2j/QXHHBkePPHleUJ40NEXWQHI5siWqLtPg/580zU8WzLGnwZPAQ0IUpMfbE/gGQ0p0ClyJEIQSJMNZTWnxthRpiPHOXIKMvhm3x5y3DDdht0IGNT3SmIJ+cpHdIAGx+OgTPtHRkGMDodOWqaThx2qDnqmQsM16DtGhwOhfJc61lxH/ELC21FSJTcNjIS0bg6XCH5BkmLjxkawnXMtE7p2MqRMdx1J0+elYEs0u3teQpdlEJi5wA/gid3z1vJFc7SS9ITp9SYbY/T9sNuiRW4DKd8XoHTvdzSFXkTSYoK+jWkP+kCVYhMCCHznUWp2WtCcjpuGssHsng/Vb4qr8OVwZxzTxRE4dp2hTQ645kEXadaVJq2d2G1vBX60UvjhmzAh1xK1sefNJTRNcXuhmbh3gb3nCYLk7Mj1QvBbxxZ4jRC41g730XK+9jFMp7w9fREp4AuP1mLcZHcK3fZmBruTmux2TrFPGCoAaGzdGKSC4A68K0OoC66LL3EsMeeQCRm4L2hciwj2QXDBw2JAZ0GBFdrsPiwqwY/6wyLg3XTNdgSBMGV29E6m2bcAxiAkwt5J1B2U9Fuh20LPSkAX/z5xd6obzxFv8AlY6jaNrNGYN89rhGz0vmHUDRoQZLurE94zYuEOIdPrxRcaCmtmCNlRDo0bdJqzXsS8XR97O0CTuPXiWV/ag+5Fp6dZ1jJ1VooNN3pss2J7nBwBqAaVJyhE4iNBwgpIRk+XaHYZV3eBWoDmWGjrZ5kk+7MiqMq7ob8eYgKxcy66vRKxiReaDpbAbbxnc2Q9U9pKohCeu5aNmSdyLegnu1J3g/5W+I4pG70ltv33uDJuk1wK3AYo9MyT6bYrcqMWMlsN1pCaQ/DMoba9wBSAqlfH+HSOOu4d4yEFG30/34INFdu4+t7cHC+CcxyEpUoGMjEg3bdl2kzZpJZEtZ30thBXazINuNiZgD7nmTex26ZexrYDVepXvfNFogZfYuP9BMeB1jo8JzrfBInwnIuYHTRa69S25GYHzDEuSyj0Zipw0ORidmNOIAR+SItcy5YpDUChP3p7QO8JHLmW6B4hTEMBfcAD8LduJ8ThEX3wbwU8sD+3Cs7IHpbhnvkySQrUr929YEf/6ycNCNzW+tCn9gR+CJ8HpvBy8Wx2VkJ0tvGwTMOOZLq9nIZjC/guNp/FMFBYxRh1+N0BVq0n5pBxJnDo2z9YEsduoZv2BWMb9qDbWksU0zkwEjLnNE7uj8M9Ru3H1sGKa7+2CPcQuREYh5jiU/a+x3MbAsijssmMA+Pk0+Cp7TNGz5b67FaI1rLjSxQDZvtzx6DN1uHvB2faqbh22jeR4o2vyZxq+wrdsyVoDIWGB/6ft5dpgc7oksjQifPBAJroXM8MZUDG3gxw9uReR7wdPyNMtvsmUaQ3x7JHinC2bkcTaNKW9PVCNtilyL9A/WArNNAk5E6PdgrV3gq9ojO4f5+qcR1JlNOBmpj2Q7sug6NjaFsi+iPcxSHokQR6lP5wJdEbIOsP+xXHSP3Bb0Mg0+1pgNDFLQBN7negRsScD0YgDg5BszwN+X+OkLZs8zluIkcn0LPe25xqk5I5ztUaGRxzvNO6R9yDJWGu9EiccBZKV2yuWlUlUoCqJuZ8qIWrO6eLCNBbQRcQu2J4/hHYAeCzmZ7NK8vcd0NH/8skoo0+M9ouirLJ5ZvloeUYd+cQyDKmNqTcZIAMgvH3E5EvrsC/LL6hKI/W25wf7+cZWUER+PYo9aHbxW5TxoYim2B7Ep2cR7L/rHnnzIPvrCUavAXrPBV4uKYbV2oqHckEX+On9smTTuhuP7SR+4bWdj/faC2WI1fhR9DSmMD3B/H9a8DvNgjcgppsRrEJ9zn3pHePrAfjiLv2yJrFwLABtviUNQ4chzTFwGs8giWYW8xqy5NvWXvu+NQuCVrCvUgCGY0/AhRDOZl5WjHQYyeXgdV8CDcI/FM0/2PaZ54kxeerxyMjysIKGEBvaQo6GRzaqoHX9Nlw78JInJiFHZz6g1AeHAJ/h6cQsfGlut1bhduAQKt7g74Hrfy+bLRJuf/yadBz9S/6UHnudvYQCp/4nRL4oS7vrAW3Hfw9AJneAgL7n40eqdDaSjbAp8Cz8sWdhiGLZsybwpYSmjPk4zGyvIAvrM+fL1zPmcEakJZwLZjmcKXwD58GGOD25zxLiHR7K/I2lmV6BPO4Azp9fM97wBWtTyrUgjwKVhcN9k0JLP/nSSdc1+mRLnvAVt8F9GDE+19ikM+pUTzD7oFFdhmA1FVlR/XKoRTxg5zA6jywUUJ7hD1+PgxOZvHhFwvkp9FK7i8XX8IDoYPIkNAb2svPYDwG/K9GzkGsj4SMSJxq6wrF6hh9aJkiz1gKN4Ay5E02WCK08eAaH8huFDEw6KJvoNcIvdCtgFAZEvEaj2XxDkG3wdwGpgLmBvJsfYECBPT49rQaYJmekE1x2vW2AtV+E3qB3bjsLSUO+DO6t5ObykpOHsSlznXOMR6KkNx/A3VrcBjBBHbnsIOsdNDR5OaoKTWHCUQpdV4GHgs6+Aq+mUI5gk63F37oAcwC3T1G42iNI4v/iSTElMgTOG5hBnzOaKPT95e3h/VIJ9YvE2L9Asab0dRajx6t9Yi19AHdWinbB51lmceBnh4NUmD7ojXPRIfogP5dches9alIiR7jrxIHNsdIgUixrefu3lNHxw1GPNrRinn6HlChfAlkVRjdFx0g7z3mIw+/GlJV6oCIUPkOlGvfZLq3UbhZwK+f/x48Qfp+XoyJ8UKkWCD3XxYiz+wGdLsp6R10KDigNSAbM3fQH60GfRQ5GEQKdmx529Hm5gj1pXAtV+BHuwH9tAhpJPIv6EjiIFow2MexqABj7+sURzwEPqCeTuv525wQuNbb/ptjr7nKIdeFcGdXdVa6rLrv4wmHkvHIYt97qLMyuxF7ZePMI1QkZeNxK1HccVrfxvlHrDFNF8bQFGCev9XO3eNpfaYl0yFu1kI7Ouw3Fnv/KT62TAspll9xGq3H4ZqupeaQiHCwfuCtRjH1yd16GNMbep6TPkPI3cFisNQIpd8J4pHwmjxP4rzXMfGh7J6nY7F9keU3o9tbrNkfdJzfM7CTGGNnFcXT0wrS1rExR57TYI/ujOE84Z6LW41w/rLRJiRqtJIerQX7NBrv+2CghgdKL+jrcbH++vjw5QDfNgY0uxl0mWjszyZa58Vg2VoJdNhvok+MVcI5PmIeFbD3FbURizHTJaO9FFg0Bh3Hmh/hyJGkS/stTVIerF/osWYiajgebo+s5CMlD82Xx4d1DJlItCvQYDd4nO9Gu6W9RzxiJ5E0ezd4nJGj6dzODkFJialGa8HYwvZBF7iWNjc2QOgOUG6WEP8++wwo7plGHkzBuVdM7nfarxNsxR5452fJz0NPP/VMyxytBQ57YZeSJQX9EpHsgny8P/uBXjeSKSl5Qe6g39lKTWY1p9ruV70zG5Od99LWa8tZAktUMtQ1kEzBlo22L3FROLjPGMCFLMig7Tg8eKfVQk45StMQthJFYic9xqJhSPxh1GL0e0r8CwoPjgGdA2O0kkwEZrk43HQYCz0dorD92T6kVU8B7eB7S4FfwP9ClWULRvR8h4xnfIygZ28vLFL323yfmhELV16KnLwYGKw/54auwI31QZ/ZQvW8B9Y6qVFm1cLhx3YG6BV33A7jZVKPAL/EALmUY7G0tAt70GXyjtIOxE8rNHhR+DESddmhuUcxPnNKA3PK2ykcsZpT5PKZDyMiB5m0kuneds6RcF1RKqpMadrL24ySm6yXA6LC9bPm/EtgLu1B5CSYPghVaPDvhFrQ4+1XmxuhD7pahomMIhgrzOVh9UXvdORtx5b0DiHSs4VECYbIjew5t14EqXcuNOtEnnkM04Kh2EfO6SR2zM2/BOlo7J1Csz4ysc2XxZwfAuQod5NpDcO0NnEa81pCKSDtLzLV9gfdRYx3U75Jxo8hlfhlssTgFJY1qJ0xP9zO+WW6ykvEcg2S+zJI94inyMT2TnBUmQh3iY03QYswRekg/ehB/6onoh6B2ocydoRj9pIpQsfR2ZnfxfpeYvmYGLcBiHH8OPfgEAIdkz4heaqJXAvI5kt4hL4YRGnDQahOdxgd2Q7pIKUL6YA5AmMErkVlrVPhwVa6uQFNp90RUIzNSSxDDnVBMtBKnyE5xEITJJT7TwLfcaUm8JCZr6eC6klwNx47d9LBYuohx9mhLF/K0yHSu89QLvIMgPoDyqFDWT2ko3CBZZxOBeERxyYW5H2kc1+CNcN7MPa7Pnh8OtCDe/oGqT5BatAwcaAXuQqRi8R+LVivmPnf2Ztzb1HIjqbQI2saT0ntvptZGIWSKDTryfRGU+hZaIYe8CF2YaSjcT2UTpmtMK67lHCeOEiFQ5i6hxkiycM56NLEZNVaopiXMAW5jO3wC4YWLfMP7ecxt3LP/8HfR4ET03c63MkOFYrLHugmj4BEs29QJx2mr+7TVZFbPt3zd+fzoM+s9nHhyf0RpDnHUkWZFdyn6bHfcVl0+F58jZLPDuOEn1PGkbHOIRAb0UEx2q7CkSAOiw26HUqiNqTEsZfoK0XvJto4fr7DPLG3h5IhWQcuXywcam8jJeRDl0iGYfaTpW9SQqtODdmK82Ne6JYmG0pI2zXUA4iGCbuPvVP6Q23MD035IE0a69JlDAobrBR+tH2GvET13GdqaEt6O8p+SQsAwDoxoO/x+DJ4eQhkqk3KxuiAX/D/5H3MfwHf5K1jXN7iw8bYeoV8OUKyoP9yIOMg7wkrqc96woxEMqaIlzJhsQPdgv2f0TO0L4ZQRxhgK1EtbDdFqbQH38L33qzkb4e6BGVzjbSkzGF9JbFm8O9jGgXwyZ97efSQspYF8zuGJgN/dO/HZX7T/fz3oAflPNRhbVKBfF3kV/UVS4D+UW/kinynCf0TlPbbf1kotAYGfezDolIs5ouJ4TN2N6CHrUF/COYcg1Kd8bsMkPiOO0dlW0JfK4VGIQT31JswRPuR6bWnDDvkGHb4ysxanfFy0+PJzmRKagJPsHP2if06I8C36eKorUWYss6Yw5U0PV5bvO6x7LQnD6jsEAhvGe/GghxyUqUzv4U24Ve9E8H3IZT5bHa2UlNrJXyitPng/b6S+0E5l0cLQ6BHdMyQ9Rlh1mHm7ZTrrYOjmK3IodSJBGYE/SSRH64kgwQ4eCk4jsnoP+4DygbAc8XtELK5xDldsWdpcioZuhvYBfzQRv5vat9nrftCPchHCgI4RnP+AcOccM5RigCUa7jExnPaumTu33Q5mr9u2c8O7F3qIPHnAI9Ifvs86eyTgGKy6cvkIb2fy2Uf/nXdwJX7Gvf/NETbBroserplTlRUU1AEwFo/mNuRaKiuLcpq4/5VBK563VDNVeP+P39dN1A21IOzcGN/di3TE3VTdYIfdUNcqLA9R7UtV/csZ9u4bzSuG564gP/4cd3QTd07/CysYrgflqt6N7Jleo4FgOo0rhumpagTFaiyZzmN+39+XDdsS3kwTcvD70e/PYuSCoI/HRU16DbuSfiHa/mOrAbPglPoB1m2fBPT4LA12VFFT23ce46vXicLRt5kj/XHdcOzgOqELcEJrizgG+oL7CnxC/oD9oST+OEoZAONRTF081Y1RQmoSjiCowHGBnGrm64nmrKK5v9F3UZDvYX/sR3r7Va3/gjfahzOTt2o8r6/YO1Dkt3KvutZhr7Dnd/qC9NyVCZ4OrMV0VPdWxGAxn3jzbXMb5Zueqrj3l/95w9cy/KvRqw1dSMD38XTaNxc/SPaOu1Yvg3f/9743ri+UnRXtlaqs71dfnZvdev6SrYsR9FNPFf841/XV0vdVOBXT6Ziwz7d66vwnxOgy+r11bMquupfP76bkAl1Q7V871YTHeXWUWXLlHWgi0FhTMKNvXL0lKRynt++6Z6nOo37xifChQxgi45ouIVMBVlUEuUSzGdbQJe3t7K7wvsp+FtRX0UfeInfDNGTtRdLgcy6AJbUuG64smVDXmv8Z4Ho/FcDbQDZUdMZHzPORHVWqvMAOfGb6Lpry1FwR5mPXwIRFHHXJOgj5DHPEXEPC93TfCl8DD9Y6B4QE7+AaCfD0bpaCTKhHvqWC3cZbGJpWmsz+hvuTJCxKqrj6a9wL6lp64S3aLjD7//5L0nFDyMSz5aHjpKyTmkCzd2a8o1lB680MFNOdEV9sG2w/TccJ6YvKrIbDnypqna0BfGcusB3PdVhLABHgV9T1A1e7IQYDmatqJsbF3VXci1+BOzxFScU43m/+gDABr+uVMfRlWD3wH0rAqwIFB22IIL4KuK6wIZqekfrrViGqJt76a9uRMMG6q1sGY2YNk/nyb99cQupGlL4j6g88p5VD6aKqvc6pgo1gG79YcFVALrpbxrlGBLqB/XVB656PJcDvvmBaR8jVTQ8M7RbknQ0rWBXJzlo5gD8PH1lE19V33Nolym6m806+HG11rBkHJi6l9JuCQkT7/oGy/4bKHVOEyRYklh4u/1kgQg/qrbzfooUPEnQuakEVE03ZNhDkyx6+qy7XpWtDETJDbbzTdTITSAXESUx8VfkLXFLNiJp9a5L+e6rmLp8INYG7Pib5Xh9z7Mb902C+Ewkf3Thr3d3zajJ/dvw1YMfR3heGnx+9NBt3Kc15MY+Qjbm1oZ/Bgpp8K1xvmoO6FydQ2HXsqYaYlh+Hf+19zYJgiBv0P9NCeIe/Z/QuG686iBZoV1RXyEfwH7/eLDtb44FleAt9BZiMUXbYeJsd/Bm6QX1VfTn7hAn3LxZelGNlYG+1uNlE76arh6l0L/Zfw6M3Lop+ld9qMl9FOr4t8CNCBS2ZygruT9ciXrLlrYDN7ONZkeTzbEnUXPcDsag9dfJWg/KXnxC3/Y7W4nCxUOCpAvUH2xjYBLuAJ+forELOEkpai85jgAfRPNC5+LwvY7c74zD8SN60GCnPKU/nyI8feAOzI6r8ENN6h6PEbYhU9pKNhmc2LgdfOK2ezrB53O+s0ZjM190fgLfB77QZN05PziiaTDHN6nZAXBNp7GEJAGNJSy10YJzk9RtkOj3ZunKW0+T+h1rPkV8sZtTGpC4YJ2bHSAte+MJO9/NqJElcKSGaIPwwA6QTcYWeEzXRGi4Pvikboc4zPjN2hdsgeMM6Wq6utIHa7SGZliecth+7g7j4YiJdiRqGJ9vtKaQTjLNbhUaIFqq2+HbPok14uuuRPfeRAqdr6DvRJ4BEp/ZhomS97pnzSWgM6QZCs2Fa7cLSmzqCK8zh0DmWVs22CVcm4GhbKUmu4Y8gJMTh8pzN4sGUZuabA41dYL6TJs7L9KAELjffu5LgR+9yQZY44TDvPEzQG4ytmREib8HSeVMIAcg3chdFt9H568pZWsy5x7KrzDBNee9KNmoEh3D8z1mmnLm7e7PY06iLyFyrSgVoQQv5fPBxWkR/R6WcUffRjxq9Lay0WthHoglZLL788ixsdHmlIfDw8vwQKhTsvdCoG9/6l6IlbpnJ1HSMatYaL2wnoLrY6N4GbxWUKesccXHUA8G48hZFzy+rL1GwrFsBb5HivwQ6iOo60L5EskRPrFGbZzc20XziNqc4xhEzDPN4Vqke77AMZNYQnUWD9oC1VrJxuwXkn0V+NRUNNm4S/ZnDFcStQFz7i63PTg3iQPElGq5KhvZINM51V4LHBMVewjmvqe10V5JNKtJOppPUOCgDL8wQKZGW5HvYPsxh2/wvumkyNn099P3sN1UesxKpFi/3PjYu2BtDak59OY8suFsyRxTIyQbo75tyWSAQLFb3A/QlNO+q7jvYT+n7fVc2YnLs0UyK74HMnj4eN+ljhfb+VX3r0wBE+pehR+CCcW2yq2dB9QZeKpGz+AbUHXPBTJlFtMR59AOzRnrlxmKXz6zrSbw56RiSwazUpql9LAmGcw3Gcd+rWQ9d78nU6vM88Y6D4vDnNmOQLO7eXNo43Psu7zvl9D3KrYBi32ROdci59xmqnKttwO+0yWq7Qpczz+yJc7mE+hrMaREz3K/FTkS4ET7XN1bWo68Zu/hnULDvXowl+gdKP8WXvLqI3ItGyyOJZmQpGR4vtRU/GdOsAVus4Q8iWMQUu2DuA8Y+XpZMiZmG8I9j6pN4zG3tyiWPvjtlSXbr+OKpcgOUJjo8PhDwjDxLY1rPDShSWDBMel426feYLVGt0VxbSNgVRRatGf7cu1jsdUB8wMza3AI2eihSxBso8C8HCyTtZoyoJj9GHDaBpzXWuqz2zm3Thsngj1Eur3F1QWRqpEwPQNoqp8JwezbwWJzh8wqyJ7xG+84NIboFjAE9zRdPXHzVQ+HXwr88BGHJUZQzd8y1fZnqFT14NNAb4Vb0UcqYBv9re/NAEufoWedaexZqgjMa1+E6qDPWEFqAylHEBla74HA9VyFXixQKkifRbBWmqji43CdOd/Muc1apJ82GAaLwUpQ3XOtzuwJcC/k6E2kWS+AgFJMgUQF2dNdr8nxvsoQgSs5Cpu+ewcxWAhpJV1vPYsuwfoUuCZBLbW896LUz6x3ctRF4G6xTyInGAI/BBIK872Qu2n2xnOesRheQ7QN0sPOUrmorDvorII9eKZLUsqs0ASKXTIGABLN7KZcz4eq6lwTKdxn2SZPogZVFZcd76OqZjQcr/H5IjBRkIqSy4+ywW4UDmyhzP0K3JAe7sAMUmsquwGhy5y7nluBF2ycKqjZcpNZySZ4ETnSPsllDF2PTNmHb2/Mda1pSIMRvmEtC7bitSAVIY9fotTfvPkjHSIZLJHTF8FCupaSAaPVUX9xuKMMn4frXclVxLIT6mpc+6eyG+6K3Jmyw2TcOV/KnXuTKAYUuyS56xbMs5IcCCoI7fdjJdc/D6qC3/HD3eF44q5pjs5BFe1LHU+d64YawBXYRGrBReSbHNhgl3DlYjp4JPKjHWwjqIQSXFGS6/4jP6LccV4ZfYLkaFV6QZn5JrDheuSO9yK6oxJ8Rfd2MjHaChwDJJOx56EflrUXzfDWYJxSm3/M4dny02gr9F9yZSB6rxfYyaygSTRYptunad+h46+CMQdpCrg0yVl7JirxUbhG7G4a8nby3UhWPHeHd89c4ooVT+4PAYYAZp7CtcKLtHCtOURHZqtwbDvuh50Cz4uBny7yNvgZsmZOtT2Ja/sHaeK4nwP/8XAcRf0kZIgxWkkcuZKWyTRdhmtRcpPV5UP754CnwnFOk5jEUqAxfjHnNuMjPV+oFxP7MHZDOXOmfS6s0DFfDm2z5ikY7e2cYh8livQkqhWmYOd+I3KKLzWHYMqBHcIQiNFK4jsryUBphwXfktBPONcfgXuFK+R7aFfh9RuGKdxslErP5suKIDWepQAh0m1S6cXSoYth07FssIbILwr91lmTNQQD3F3kOJnuEXNKK+mXttcn7b2D9czg7TW+ASZffyp0Ln2IOT80BX6cA//vy1zE0tnz2rzEUSgub5DND8drN7mEvVGMDb3mwMmVbIFY6Y1SdjsOw8BrYoJvgo7xwH2fwFdo1hT4gf462aTTiiXSsCboW3pSc+BFtAih70Laptr6+5CRE4/5lEIbMseuLfZf4L6x8vf4hhQo4Gf6pVyLKhPi8Yv6m2V8ii18J3bEXyDnAr1xlr4htUBmaALN2EhuGj13drwXMmiZbnsVr0G6r/AOx2FbgZsX4EGdFcsOX3Jph+pTs8TMYCmRL5ZVh9gWkjskO5nmhguEx9haS+gPtb38TdkL/WFrFhxRZ4e71bhSjSvVuFKNK9W4Uo0r1bhSjSvVuFKNK9W4Uo0r1bhSjSt9EFypmOfXUp81Re4ui9aoNPOHjWkphasN4X7IiIVKs03w2pwVu8T11u+g34v9oz1PXyBdJ4/vUAl7drZcl5C3zCSKKdIr7S2MierrGD6EYo2CG2WGQDEA1tc5fCP2wVI2eoTAMqusNQ/xq7EJdcDIqoSJhON5Gm7nXOtNzMewWpIxmuK46FnWXivEgs8bL5YZsfXpykbPn1OL/LD0g72bwNj0MI0jjPcqgeOV1AUi3dsqufqVsREugkroZ6dKlcDo9uWec2M2RyvJaIFgTKl9KT1BK+nDf0yMCtnBQE+xC4tw8Dj+Qkh0r5xMptrLPMzrUvjGZfVTvvycN6Hen52UCinSrCuViidvnesH2hLNjqvq0GLsOd9uqWpfHvmP5DEuk+k/QvuwXPx92XjzyjZH4DNPw/V4f1y/UtywJjdHj1B/CFyLELmeW5Rii8rC8yMwLT7nckS+8ygbRTgbem+KS3r0uDm3sYXATyvx3UzgR0TBmLEMnSF+P/N8IizLXbxGMhHlW6SXB9HXutolk7lQPLp3G5U9eOZZX6RaK4W684Qg/j7uz5x3Zu2RcpNZSRz4JPwUWZOOr70TTuZJVKuTuC6FYH3FHJFz8whXPdDH4TijKzQufj48p9qeTLd9VL75PB2LzwhmObTNnGcSA0zglpnfAFMy2lthRtpyc2RLhvJ4hElmf4uuCzpzvhXOZfD6TcJrDNh42fRcWRHgNeiu75XCM7FrMIptlFl/CErhc+yIFAzBVruXOVtS6JFV0uYOy2tX3XsHsjerjEOPgL7GObEwof+TaS/G8WpQDlc7u/TJHhvO5IfjtbtIftvp5zWVbQHo96O81bJ2OymZ43BNWlNqrn8F3p9Z+UIZOkpJO88SuRbxzLW3z/z+/DPKPyygbZqtH4418iUq51edjqeWjH8iCvBvV+EUOzufkvUVvQyO/4v6myV8iorn54HeOEvfePNAZlz2rLFwDXapvsKpPlR+zImRy5d7bC6PdseYXSXMao83Vi7PgnCpzkqiwVs2PtQjFbrtoWvvMnGdnivR7SbDkWulv8w/A93fnJxnD6xlk/ULcI2dwG2MCfy7e1LMT5SfGy+lOD3IEy86C3sPG1d6p3Pw3FhHnsnBCIfanPJWgjHPzFsvV4pF0GK6v2KJJVJTnxhSNnrEqfEXEg08MTjjFIz2VuJ6BBwj1Jejt3GifgLKEYc2d+S3C9C3tLLtujxMC2Hb35K24ym+YFYfqXrlsJZAIs+Zr8vAlC4DM1G9D18JZgSU/ntXg0nv49IVYWbQuymqCgNGQHkqUxkGjTm7Okx/BJSoQgx+t7BKDGyzW71SzG9QPWUn0+xbTmTbWuqDr1AqCVwMGSiKmqJYX+BxVHvJCHBXgX3wwyeBG+HTVbAv/JnjkUUXkM0KLLsMbzZlLPhy3KIqJika1RH4Zd6arbKKvKWiqWcgR2keIbpYGO5BSEOjhyKBKnstHIqgSkTBXc5TOCvjCGkogWfBmBMgH00FbrSSQiQeoX8kKhSJom0e50SiKlIiAmetxy4qfqeKQok1vpwlmprlELuwrjcEQl5x4f0+zDnd2WihnM6POk5GnKXsFw9FwT2xdyiat5mFuh+PAfFy3l6P8Xih53/xwpseUKFVhOUKzuypHAmUvKD7J3oVkO5rie4RwuS9TnFikeE/Z06mmB0luYRWLdIHBgBlC9WmRl8c8n9xdkd6hFBlXsk65SufAXboyeci1jlROHz1rApC7GGkq8xJQjl0Bo0NKBzbEUwGyGAEkJ3QfznNiyyM9kLrFZ22vFcWQ1xWXVjnHvLhPksSR6tFWZA567svyp6azbsBErePfo/L2rNkSep+gHqHRCd0HNfzpO5/b91ykSye2YYR8GnFzgWuFeiwkpGeYTHfJQPmFEYl977qLCdiK7yotjMpyJ7NiOxOiZjBdmJP7aO13MVQt+JC0rnR4DGdWiKz6EzU5qjSHrTvk3Z85YzRwOZ5p9N2/pws7YvKzQ9tR6ScpiX9TJAX7ZAsqp2a6Uj3wguJitDy2lf9aL7qx7YFMvxCxc6OEN5HLIvcx7RDhYyM17QME5VOjao+iBYpjgg9qhqB/IXK+gTRaIariZTJqitVAQOPjSWFWc9AF1ZRLLQTlrFM7QpVU0uckv5umEvshDfpQ+RhL3tMJTWziWa9jAi6c2RJ+n6I7PWRMOdI97+3bnkyidTgOIKIsnNo4An80Axk0TntFGWnpdralbPTTrvsxZbMDpkpw1OiTYr0ymX8trIn3TW2eza2a3ZIid5MMC2zffU5b5MoOp4XVnI/J9qIXhb7iv0zq6Y3h+aca9lqUQQB1Fn94Sot+vzIx6E/545DojwgAUjLE31UcwTmzSHA55LVovZCu1em2DfZYAmccZC1pqk+6ko2FE0ywKewMgiKzIldkoowtG2eHoK6ZUjOKS8nK6y3FnP99KEmU+BtzLMhBpouc5qjptQcLvdnd9Wx/iStqlXOD/z5ncCNtgKPL33NxV+hfDshGhNVj2kqK9lgkNx/7g5JqFOk3PVFdARzfghkgC9Sy874bDsC18rTKUX+XpIGVS/ywlEgCb6vkn0ZH3+ODlspVAvk+6P5+zs1K66p+FA3hLZxrm9vAGJusm8ixRKzxKWX6VVh8vh2bvR2IjfqKJGPc9zGId/86mub5OuqZx+jnUK1twLSY7BPpG8Lo5fnBqvJBrtlEQ9l2l4fXa7Hxp97fqvlydI4jlWYzZZLj4zqEXv79msYIY3mnpfRzrUgf5LhJaCZ52kX0O+p2B7cp3qi/agdPjfrqkWIXIsUZghnX0tEa6U8CSuFay0Zfrg9Ons+qiwE3PLVP4Ns/CeM91XJpp9yhRkqhMgzrjAraLvyJb4KnJN2qnwsyxfJGLtTs/XaTSnvAuPw7DHfZkc6+kPYMqmyHtl0e1qUshVR1hg510+1E3truVdOrl7Op8D6vggjy99jH9veqmLzCBQg4B472c6henl0OtYZuRda5+yfIv/4Kar2itYmHysZoYoGBfj0RfixnF5L+u7oZr+CS0g/uL2z91lBbjbPBXHq3/Dcxhy9SSxsW7AFOs9XUXZjqr0MMqtzznp6rhRWBiqqEGgOgVAYNzNcFV2mO+cUWuQ2patPFOnYUyqnFNmwlaqlGL1PCj8EDM1S02YnO56DG70J/GjHfiBd89wdahK9CSowaUWZ50UY4hGWlccnAodiyApkaaqs0ebUCMjN0SwmM6EdtBWoni/ydiwbhwH4nK1YNsWxguw13rihnV5U2WXOd9azj4cHlMBsoJ8/qOqzHdEi1lfUZs64oL7WFW7kCDwzjd+ompo9eDme1uf8yJ4TPTI8H06vmJbAQn5x/U0ksZqK5/UJDFhPYqx56ydwva3AD/GezaLRR/fJ4uPPjTn6bW3svR1YaUyBL1sue/JNotu+gOwkZjWn2rnn3e+F2wQ4xqhcZWBtx9Dtr1KT6an7OLJTs/5RDIlMsHdRDO/J1aJQ3MNO5NFNuwVzqXzDgQl9rJzcufK2aSEuAXy476Gdlt9OMW700bGCEB8NMQM+N8+CsRTup+hRTe53pqXoUvEc+eNjOwdzPQfbqWaf/m44UIlq6OFtSexUpHtbgWMi36CAv6PqrLMmG1Rr6hRVFCsnkz6SzYP321rkXirZp2F1K76OGTo5H6DOz/x4+ZlVK8n+hNjMw/2fzFvKoavEsVshOy+pzn+q85/q/Kc6/6nOf6rzn+r8pzr/qc5/qvOf6vynOv+pzn+q85/q/Kc6/6nOf6rzn+r8pzr/qc5/qvOf6vynOv+pzn+q85/q/Kc6/6nOf6rzn+r8pzr/qc5/qvOf6vynOv+pzn+q85/q/Kc6/6nOf6rzn+r8pzr/qc5/qvOf6vynOv+pzn+q85/q/KffPP8J5xixzwIPzjsf+wn3RB3t8eQdqpDmQDYUMKHYlrzNjXNzFU6xM33Co5i5rPeq+83F8TzAl/vZeJCM47hBzL8okgUXif0thyXX+UGXyA+S+6wr9TAtc+K9NdVkoT0BFKO9zvYvi/yYRJ7Zqf5hFRy22F//nzhLT8OO91hE1VizOsasjjH7dWLMzo2VSY9b3mP3hbFXlbD7Go+v8fgaj/+JePxp+x/t0+q5CqOVZDK2ZLJgSrUmUKdOjTbBGG1SMpiebA6P8pcP5mNUiS2YV4ipnPNDU+CZEO8sgetDO38Ditqu6gMKFJzT06ny8afGQtWxecd4e9kYPbHPnh6jx3fWs1Jy9XI+xbm5HL9DrlYFm8cUecadcyfbOW9zNo9Oxzojp63c/VPkHwf8FeQXFGAlpc7gLsKP5fRawndnpkoKfvFb+bHlzs9rrL0Qax+h2DTFAMs8X0Vpjh4ligFjqu1JHLhI3JhssGZh7qzRdgv4WBMIwZb6+/zwM+vLYGz/BH6uVNsjZ02CPOcngRe+5eU5p8QG/vr+30VjIY6wrDw+ScZHVovZeZtT7E4mYzJTTzm715GM0FBcc7FsimEF48vEJfQ74w+HB5SJU4F+vl7RZzumRSJ/CLdZMte8h3H97FpXl+TpOj+9zk+/eH7672tjx+zA83Jrc7EcV6JaANlJdPtNotZ59Hkv3AbjGCXiNVG9rv7oCef9XiJ2Mojr5LWoDtTJOWUGu5aaI1uh21v1Z+f1XjBmrHQOcDFu9NGxghAfDTCDs3JyL6hHK+XvVsrn+d3q8JyD7VwwbvYD6ihlKzXZdYGcwPUk2ZEF7RGhF+orpjCmMozfVLgg3rOfL7PKyiTlY+XtEVKzY8+rndkE8bF555B1zFBB3F5d4/fD1fitnrcikZnxkwfySFmxEf7JfpP7TEbMbZXaJsCUjPZWmPXWMr2x5xTGURgaGILBbgWu9Vay9u3fMots1KK67lVw979lqu3P6DbKxU/DFiudHxb72JVq60aYMsfQ+/jJDB1ttFYKjWl7Jk3OP0vNw6KbDNzzQGgus+ayhDIJYX3L9nZfNyAbO5Zo4AvkqCUZmfTZKTS7Lpcz93vIu4py7I7lO8tIPhg9X521DajL4/0m9GE/fZ5Qhh7pQA74SpdcyToZrV089voSeHrYRvW9B/lmNJaojT3P5klN7ndckRthDNocTVWu9VZQDzSIg2YnAj9aKfzwTeBH36QlAySaTcsDi8niKvXd0+6/YIk5x2gK/VRFXlzuLArnqUK7xVaN1FzVk+XR5fQr1E2FPgaKYZObHS28w6RiTMxOptm3zDr0NLtTaODH/dHK9ZhDvcOP1nNuBAqw4FjNyGpYjMgpvtQcghP0dok8Nnszg7xYmOtTxe6wdxLVGksUOt89lwcdkWstc9eA6/lzTgHCU3DmS5CaZPTMdIywyjwux6PHNjDwheo1/23JEFZlcM/iO1+wrjul1vj+DLf6nQUlYwgpkUd8OBD5ESE1h60pDTwxOMer6DsW3oMk0r1tbg2u2D0XamYOOnuH8YRZfkydkXqHRBLTMEcrCervbnZfSk/QSp7Hv0lUke9RyOennNn7YR3QsO5SZR+PBvqZsoOQ6F7JO7TaRXeSFOqCU+pLSSEWFu7HS9WaMocodlOmcrCqPJ1Ds640yck9YgUgm5fQFYIt0ex4zg81aDuVPdcplm/F97BU4cVQB085AP0SXyDxejGx+2MyccMmqwsRve7O1ie4bkc1ekGZOafY6d4HyDlTuYjuqHCuhM/bH9HdA1yLELmeW4B1bxF2xo9AYcyqOXJEvvMoGwV4MH5vOqc0IHE9DtrPAt0r8BWi72YCX5j3j2XoDPH7mTm5CT8135cloti5d8JNoYzJiw3Kq4fnkXKTWUkc+CT8FFmDahyupGXPl4w2gW3/1sUxX1wjmvQkqtVJ+HoE6yvmiJybR/bPgT4Ox/lOdwWiPJW2J9NtP+NeoSo61pCaw7egfmQ6bTPnKaxkYxTEPLb9RE599rlNgGmSNvJVDOVRosi1RLWAZBae+XjQTzjXH4F7hS3k+3188iQ6o9rjBwWyIrhvE53nrhSemR6cFeTaKLP+EAgGuCv0W9kRKRhCeI9SxhygbcjuZLr3Vqxv9+f+BTbpKolvl957h/VO0nFOujDWI/9+uVgt9exYh5YvoVq8YCWBw3tRM+qHBbVL8s5VC31dvEcy+eF47WaXsDcoaGfkxhLz1WOjs+uIobOKsnY7KZnjcE1aU2qufwXen1m1fjN0lJJWwwL6kc9ce/vMh7SIxZKfEGsXjjXyJarWHjGLbcgcnVTov+B7CHP3eEF9DdZX9DI4/y/qb5bwKQ7vSiuQc4HeOEvfePNAZvxk/HWX6iuc6kPxubW8jcKcUpKdTPNzKDXZUIDSK3HnZMG9jTl8E2BJ7EDlmPh5UtrdqFuVDc4eJsX3p9a4Uo0r1bhSjSvVuFKNK9W4Uo0r1bhSjSvVuFKNK9W4Uo0r/eK4UiHPy/SGFCiQmSMqcC3qA8e0lMHVDmu7FuBjwdqcZZOQWhD3dVH9XrwGe56+RCz2a27tkc6KZYcvZeTtLIopuquaH02I0b2wGB+K1fiaCLxgY32dl8ektYT+UFNodiZtM+vjYfwqzM+rdo/VQc2xRS6GpXKttxnVJqGNlFMbtAALPmu8WGbox3fWVqu1msDYwnjiaRjvVQLHK6kLNE02x3l6bAnnhvSmmRnHDFS6BEYX2nS5uZcovtLPqWsB1D7DzcvmSH9IjArZwfb8zLwRhd5o5WTyaHWEwb4LvnFZ/ZQrP7kRKZsjcFIsvKEBiSZyapIBLrTtzvUDRW4DZpV1aKGNmm+3VM6NP/IfuSNcJtN/RPYhV2gLV4k3r0wv7DPPwvV4f1y/UtzwnB/txs0hEGjWV2igSf3C2ldwvDthVnzOJVJgPW4OlwW+M3pvRo0sgSM11ui5Isek1kVK+46l2Z1SMOYgB5WG/H7mnkncn5F/x8boW8jb71Rz7RzfwlH4ESFRpK0as58ha9LxtXfCySSu7Y/j/r456kmmsFO44e4QVz3gqXCcL++XnzNaSXxnJRmsr5xZ2zU4I3jMoW1mjd4kBpjALTPvVxKo1ko22JGI8lRb5vgYk8y+m4nrmWfdO1PtXCaoORPVIphFee4FZz8BXsOLPGNJTZaYHdzpk2ujsJ2twJXC56YKJxgiv7jQ2RKzrztS5Os3OyftvYP1zLonplyNnzL+T/Z92XG8uiSuVqLeBcobKsaGM/khZe0uYW+cfl5T2RaAfj/KBy1rtytci/jZubWFtM2o347Gqq+L7xPK0Psn46kl45/yzr7hHpf6rClm35MBJHNeBsf/Rf3NMj5FtfPzUG+cVfuA663f4ayxGNdM9xVO9KHyY06EwnrhGJsrUZc/htlVwqz2eGNlfL1cnrvCMyuJ6xGIX7PrQa0UgvXkPtPK99FYf84N3bCtTD+pPySlgnpG6L7ApQbm3PqkmJ99fm7szG8GfdPecs4zWqmzMPM9bNx3OgfPj3UkcjBCfc6NHIkSMmuOCn1Ux6LIrjTmMd1fMV/Wm/Pak4Lu3zs1/mJjRzWsK9YAlw3WgL6lmOP/vBZg29Ok7XjROh6p9xUe1BJI5DlXwrNje0KH8rUD5rn3He7P/Wd08d0hhfcsxutbgNw6MprSP9Ip73YfZLymRlTXIZeuOMYIym2EQ+Axr2SjZ0K67H9jYV/JswBzBG12EvFLk2y/smT7dfzvfzeuG4aleLqhNu4bFEF9uiGpG6o1Je/um+R9qyk0flz/0zBF9Fw1V7pjmYZqerdb0QCN64YiemLjvjHYdmYiPVsoRm8rcj0dQYN9xprz44XA9d7EbudtH3YyXsgGqwn9l4VgDlfSpKMNnmJl+rrrxdxcLuIhN8/dzuP+iqGHxZxrLQd9QZMNoM2NDXhe2G8S1SJw6R52+3VhLQboCKb9JnTJN2lqfRl0HxaDp96EIdqPTK89YWajb9PlaDh9Ah32CXybgvZsMiN7U5KdfdXhViMBdEGfzSEq8TangCty2L3v6g+LQbfTmS2Vb2OCeZ0t2ccp0XqczDbDMcsMp0TrdbIEM/aJnRS19WzYttJngAzH3H1YjNlhf0qMnnhC68yW6W2zT2DEzNos+2gtFBp4AtcmlW7LmvPDZdZ4oZkgUaPlMzfyhC6JTTr+xZtTxKfD+YzZznj6BB7D/qbL3ohhR+PxbNSb7azFnO+sJRq8BaLBj7tT8vpwHr3x7GkzHBO92WTW/soTo29TwEymxOaFYYevsyd2MiPAlIVrwo6+sezwkWHbA2bWe2GfFp8GNLoSaStRG1fgB/6etWe+CEVnn7GezQ6CJeTm+HCdO7Ne52UyG4VrDGk5my3bL9MndsKTo9mYZdgZ2R7Plu1Hhh1Np+Rw+lXvJPjpOdo+LSgC3wR+tJOaw10R3cZE+yvbG36bPm16M9D+BucaPpv1ht/GBDudEe0JoinV9pX+cCXRGyDrrbC0E6IvVKmolDzV3lamL8G+MADTkyeZ4XTGfmNZBv4OafGU0vdO4DbGs4FMIz/GX7vwGoyK854y7JDDYwFPDNt+mswE+ojGBmMLxtwPS8o8myNboGdV11OYLkeJ/XE4N6hKn03Gljh2pfBjVC5aolrLI7qSw97sqf3KsMPJlBy+MuSwMyZYxK+TWfuJJ0c9OE+m95LGo2tp2wL4uq6WKRu9N2HSgm6LLVF5fQbjJ3ocpBMz23S4adYcFE0xZr5As+6cX8batHfBFYKf/qv7nhz1ZkCA6z+cglFvTLITZmotovWNleo+kqcEO2GX7IQnmOGM6HWnT+zrmGVnk8f494wtU1DXzPw5zxLig41cmVnw/GfogCq0nS3Z8ZSM7YWn3mQ827wws81wRpCv0ycwmrDjT4M+cvvCNfTxkdfGFbiNLVOEL+GSMV+Sa9GaCvz43PWeMixzuHe/jmdkb0Z2IO9DuXhYtgwoB7xfRRfMCHZ2rA/acH8LZfqS6TZ83jphXr3pEvNV2B9PtOG6TCYzplemb4FrYdvD7KzgOqiT1grBhQZYCuPq82Zmrc54uenxZGcyJRSoC6cTVugFMmFacUxbiVJwSUteAM/YVd+dRSdiNEJjI4UhA3X2kTxo7QSeOZDpgbs+ae3mFIH0GL4yaHjKWCYM22MZlu3xRI8ObKtiHkFmN0sKk5aGSvYurDJm718lLOOGbJmv+qJx/0/wLxf904D/v6/fSqJpqo5smZ5qeo37Btm4bvgOaNw3NM+z3fs//hCdhSUrt+pGNGyg3sqWAVu1RUc03KBVz7EAUJ1bR3Ut35HVW00Vgafd2qrj6i5s1nN8tXHdcFVnpTq3uumqsu+ojXv4+w/4u+yoHmxN3XiOCP8RvIqfLNUtbER1vRtXX5i6ubiBP/348eO6oagb9KEpSkBVGvevInBhmwtgSSKAj0RF0T3dMkXwLEoqQKP2VNFo3DdsIHqvloOmpFiGqJuN+0b6jE3L0191WYQtoSbwa7MiYl0fDw3PLZylLqsPsmz5JiKAaJqWt+8k1tIfjgXgQgdf/0CzN0RTf1URjW9ubr6b/+9qgpbg/goO5UZW/vBUA85Sdf9wJFFGTtF3U7R1Fi6OZd5frcjv5lI3lfurSWI0301D9UToPd1/N6+uoIOFW5WVG9G2QUCLmz0DhK+5tghH8D0g0fcGfAAQ7VFTV1eibd8ufUl1TNVT3Vvd+qNk82mf6qbrieZxj2nvypZhW6ZqevdX1TqxRce7sV7DIWa9ZoimuFCVG2l7f9VXgZH13iqk/vfGqnl7d9sMh6ypwLh1tT9kTXS8aBVvSOKWvCXxK5B34Ych8+JPv5vfzZ/JApgNL7bk++YuuMT5jf7ySxqTBQERD8UB/CaYZONnM4Cj2talueCgzQuyQomW6y2eLeVd1XtnQX/cw/vI+nL9/B68gK2nAm6Ar+QLevzGxQR92Fwt6PeL6W1t9f7qqy3+7avfzWghDq1g+KlCszulS+5ETvFFrmU+cx5Qx//+d0kNEHgBuUzRRe+8iHYeX8jGxXhCNmp+SPJDRHJRMXTzNnAh4JvQZQrMg71Quw3phDycL5BRAlcE/sd2rLc4MeHH6kaV480i3wS3G7lxsu96lqHvsNy81Rem5ahM8HRmK5CfbkUA7q/+9eZa5jdLNz3Vce+v/vOH64me7/71r0R76kYGvovMmav/P57/zdU/oq3TjuXb8Lvvje+N6ytFd2VrpTrb2+VnSOHrK9myHEU38Vzxj39dX0FmhV89mYoN+3avr8J/ToAuq9dXz6roqn/9gH1BN9nyvVtNdJRbR5UtU9aBjlq8vyLc+CuHT0kq7/ntm+55qnN/9Qm/dehVQ+qSmLK+A+6vsn3Fn71/lRvsxl92Kx+0Wu/qlF1dDJokt7qjKrp7i+cfM5YV3b3/1PyzjV+xreM3IqP3/jPxmYyplBCDiffzM7kPmqmX5LtYezXHpXCcbQFd3t7K7gq+hh8Hvynqq+gD7+h3Q/Rk7cVS1PurBbAkxDyyZavu/dW//rNAIhsK+J/JNa6r3SxNa23eaJbrXVRwpTdd81IKL7mu9n+IVP+HSBUyzs9kBA+4N7LqXJYFDhutF7+St3mxxV3YCN+/6NoetFkvbbWldZS0dRVtXd14qols+sAu/yO22Mh/CB2GR/VVN9FBTPra2zb0U1TZc+NOS/l1zv6+5Locw60pPpS7NeUby8ZvXX1vTNDqT3RFfbBtsP333mbbr0lo4t1gxQo/W6qqDV9zbVW+v/rnewPp0++Ne8x64eAb199RZJv7vXH/z/cGJCt658G2v+HJoleA7npfjp896y5+bgPfEQFufU8m9MjVLMcbBV38J3qOngX/dr83/oJv6ubCB6Jz0Mz3xg/4EBoG6Mko3K0KaiNgWNT6P3gy6LUVKQJbE0k8CFlTDRHP0bJV8+HbgG1OYj/ajmWrjqeHhNgzIf7b2wa9u56jmws8poBaWY9DHjx4xZJis7JVOX0A0JH1VCfk7Q4Q5SVA5IZPdU813PQPw3U+cdAB/VIfw+eO+revO5D2cDGDzqJm4TKmTjT6UXQccYt/O5gip+me+ptNUVFd2dHRZs4ZkKK6XoA9JLFzt5AUgWl9ALnnzx1tnpx3wvOeshTKGEOspao0C6lRPP+8tbzYdEsPPeru527bCzPt0Sx+zs688Cwsx9ZEU1XCSWSMGGOO/22RU3pWa9E5lCSSZQFVNPNaslXH0L2vJtgGinsCtanSxQLYzWwQrogF1DJiqIycwy79UWOp76ZN/m3tTa2lWkIsqJtgsaAZKnqoId30Pt0hbora1k1PXcC9D1vXRa/6NxW4GbVfeSPmkAgZe7p6KkGPR4j7qzREV1+Youc76hd1W7wsS3U7eCxPseD1agNCmz2yEc/gNtwSo9rWOY1sTZnTTcVaF1NHNJWvtuqInuXk7cj4UfPpA5MTe/+UFkraNr4jeueZ0aLpi2CyNeU8qpiXWHFZUxUf5O05TzdUwTIvIMwz38QnWxlOw/X3xuZm72je2I6K7Jcb38TY4quuAgV+jSIfj/fU3imJ3I/0/RWZRkrQGBqa5YgLNWz9rx+/kG8f7YlTnfvMBn5L7z6cbap7Hz7M8O9j4ifdwQ+d+wzHft93Fc9+H2X7zUHnwF0L+Eb0GB0Qi56GWrrFm+gWkvs23FDXMXQAipOryf5BymbPajM4RktrtY8e5bf71/VHAykspJSOezlRJuXCHjHn71dz+LCn8Ki/vqqOasolrOIip+Htb8hcTxtIMPc8dR4Pjzi9lWJNLC5UpYeW8wX9cU5v5y5lisFY3U3UzVfrXJRhJQK/wihxa/vvKo03AkUzR+OoKx1yU1+H6nr7rBt6dccGa5wMaFITnbwBKLqjyrDrLN9MBr6SR0/dLHoDsrupelkdeKzoFG9P2Trq48ik/EVWHejSGRvNA+LvQ41M+eyosu+4anV0BNpZRQr2DOq/6kD9JjqioaYK54qyxsbmyPlIElZnL7oLrTMWrkJPj6CedBaAOr7Y4Cijgu3y9Hi1HFmdBN++H3uWF8Ci63YdVVFNTxdBPnamAlV0ERiRZ44sdbvrKLktwXewJciKQFfSrLGj96eq6+U2ujpY9FOYG7XhFhHe/SqlKK3T7cdVPhNmrucyiDdV33G7y5ZhWObD3hkM2o55L8le81uOD/+o6Sdz5fqS6+WtMv4IJyZedCg4POEcwQh3djedXOlziX0Rn1D6ywkB1z0Yb8Ynhrg4ZzeUE5AIkBhgG2caoiR5w0IfcLqnWb43UQEyropk4TdHfdU3BWJ64r8Wv1Qsyz1ZK+ENBahHaR5MTCn9WAP2fKKuhG2KziLLhtyDORkEPzrXON0FR8tbopsLuL4nCc5K6tFREbxTxt6MTqpFc/v1NYBx0tyRf7JwlITa0E3vxnJuwhciZVHtuH9/eH3CacipeukMmw+Dcws9Ay5RzdVH8m4LCVHabAwaPVWSG6J9OWVZMCs3zbi95ImCo77m4gW2NWOeCwUlE+AK5VkhajmTBzDM0N8qsVOvI0jQ2U5y0IgabajRhhptqNGGGm2o0YYabajRhhptqNGGGm2o0YYabchh5BpOqOGEM1yf9wIMMGfGu0hpLJMDNAQjqFMrfQlxOx1HNGWt/JCSX2UDGVtTzkMpSimHqmOLyFVmkCl5O3tg5WAGBXhNCXFbh4jUoE0N2tSgTQ3a1KBNDdrUoE0N2tSgTQ3a1KBNDdrUISI1plOHiJQPEcnKqv6GkiEzVtb3LEP0VCXjMQDW+smwvW2ePglq1+a9Yju+mesRuyp47asoc7KixxnkWkUpkS+JPL1sXXRBAw5c0iDM4TwvCwaSRHlpvb5mxP0UJ5a/int1WSH3yRA3jwWNZ9PspGwrR311VFerziVwI3y1zykF8KMsWBhPzIznof1V57G/Tx676p2fyq56/1vZ7BPVy01on6heUU67ml23zg1ax/8sSG5HL/8vVq6DNNiOVNdTldBjyfXbFqqJi56UcAhw0ZJHVUZmRripsryHoBIok2vbpLhWhy2hOsV5adopdW5yerTSi7wcQ2IXK+yDxpPouZK5heb//FOsgQI7GE5L9dWHV091JqpsmYpbWdmGAv1yUGNssS5CmUN3M87HmQuXLOhzBJEDMZB8ucZqvQl+hU3w63No6rAXupcfoq+rZSq3pR3sJr2ugvOttEPySkv9qoMPMlL4CTo4LMRyi134S8hWpwAA+IDiNx6K4hQHoezLZB7xC1CN1NOQivNN44Ow7Tn0Tn4W7XOwC88JmfGoJk5t7dWKrrb2amuv3gS1tVdbe7W1V1t7v5G1V3Fyhuos1JO+zDvQPjYFqxxnVy6LrZu272VFfScPo7MZ9lSuKHO+VhtRWcFBPgAMJE/WJhZ3vqMq6sqy3UywvcjZOCNWzHIWohncjpoX8lCiJKRt5fVtLVUzc7PkW3b45uBRpQ0V2mbxb8smLSRpEp99NM/M9ZZ0T/LlZWZAV+5iSqKryw9+qOKPt7rrri1H+SXJeP294buqU03sJWaUaCGbwKroqA66oyEjB+cDcdp+rJnztdam6py471JYG7dWgY8nsUrGNTfX3HweN8ti5lwihVqQqJAz5xwtPQrjAdHnOYYWvlE4PyLrHF14PEa0i6ppGdkyPd301a8mo9rWyPJ6lm8qT46TH5H9qoNSUYsSyvJ7KYhrjmcEFr6re0DNfalSeO9C91TxFJlUZn3PNqnOkNgfzFIKWbe0WlnonuZLp6ycaNuTwtnVq1fJzq2wakA8adV+B3l/LkcV64uYkzjxjn3gj8pfxfGb/xvAQXpwm2x8c6yVrmQa12u3aykozywLBhcBwOpXLUgAXeR7946VfyGVuOiVtBzyGbBiDkf+1i2feIAglkd19TUTYpFl1XWnv+zWui691PnSuCTY46mi8S1faKWYAgc0vE7BURINnwyhlKWE/e0X9zCLTA3oP1ZxI5ITTphluKkzvf1LsGANCtSgwP8gKFDC68+Jw7BM9ZtjeZZs5Z3FXda7R1bvS4nUZvfRGlne0ybt7ubyNjJs6Mw2oBPj6p7lbH8O0HAJcViGtYrUxAcGDE7DCS5B+LJwQlmT6cMeb53m9F9iCX51sV9UTyGoDzbRREdVArM2v65H8IEvxW8pz3q3WDB4v7LD4lm2Lle+h79GClKQgjqK8heIoqxkNlw+LOpgt8Qi3DOpFYt8qiPka7auI+TrCPl6E9QR8nWEfB0hX0fI1xHydYR8HSFfR8jXEfJ1hHx9fFhHyNcR8jU314fhdYR8HSFfR8jXEfL16tUR8nWEfB0hX0fI1xHydYR8HSFfR8jXEfI1KFCDAnWEfB0hX0fI1xHydYR8HSFfR8jXEfJ1hHwdRXlahDwKOvqibs+5T/4nBtknR5wdy1IHRNUBUXVAVB0QVQdE1WhRHRBVc3PNzTX2WQdE1QFRdUhNHRBVB0TVAVF1QFQdEFUHRNUBUXVAVB0QVQdE1QFRNShQgwJ1QFQdEFUHRNUBUXVAVB0QVQdE1QFRdUDU/2JA1MKapvNaYv/u3/pqe6lrV9r20Rem5agPtg10GQn2R/31VXVUUy5RiO3t72+il8tDpcfx5lrmNwvuOueMVoo8rPLl3YItrPTCrZumzEzT8sQzF+AskDh763uO6KmLbUZZQBWocNhfHSX/yMICQDcXk60ppzfkeqpdzCYfUNJUkCKbma1E+1U0t1+hWv3PP+m6JHUQfx0qEN30biznJnyhoOhb5QlU2x7u1pS/WUCXt1nnOJHscPeckhEMhndVWD7Y/Wo+BqyYKe5K1uo84jnVExXRE0vu3LNlP3KjTRHou7MEGLikPiqu6gsfu7Yon8AVtipnCRfX082Y31MlwLXMmJBls0cbKwwaK7sqGq7IlP/lNOBSN5WcTwzRFBehVntBf7yXvi3LXgdGHRp/JUNON1+twoUsGGnFAyYzdASD76qVji0RBoSrnfZ117Oc7bMeHeRVcFpyK7RropM3gLBu8LZKAd4UFzdv57iWaWYd1agbjxXLlKW38ssA/0KrDnTpnCwHIP4+1MhJB5B9x1Wr2wKaCozMKBNWdc4Uza86UL8dpEucLmuKalOXF3xInb3orqubCxauQm9fPzudBaCRGdDjTBVsl6fHq+XI6iQ0Zt+NPSvU7nbdrqMqqunpIiiIgACq6KoFaKK71O2uo+S2BN+ZyJpqiKwIdEXMNXqD96eqmw8Mrg4W/RTmjvtKOc7UVylFaZ2BgOUzYeZ6Ln3Xswx9p77jdpctw7DMh/fwEY6afjJXri/lXw+BP3q+sGsgW4Ztmal10csLRrizu+nkyogk3n8Rn1AGlh0XcN2D8WZ8YoiLc3ZDOQGJ3LQBtnFCKM4tDAXkdE+zfC955U22LCy8WQC+NPFfi18qluXe/kQmR5BbdrXtkDx0SM1yK3FOXBhJXuTjZxA83lCRn1fgVqVcZZS5GGeu1UmCs5J6dFQE6JSxN33Te3fc67pqSmwwrOvC5NhUbXiiXjrD5ivIGFbN1UfybgsJUdpsDBo9VZIbov3TcDQ3zbg9wTjN8Yxez7piBgtKpuCSmJw7WDJ5AMMM/a0Sw+SPIEFnO8lBI2q0oUYbarShRhtqtKFGG2q0oUYbarShRhtqtKFGG2q0IYeRazihhhPOcH3eCzDAnHmdvL31sLFMDtAQjKBOrYz0tVjhkPJDSn71V16cWx5KUUo5VB1bRK4ygzz+PAasHMygAK8pIW7rEJEatKlBmxq0qUGbGrSpQZsatKlBmxq0qUGbGrSpQZs6RKTGdOoQkfIhImmkL8wq9D3LED1VyawjYa2fDNvb5ukT1RQloCr55Xd8M9cjdlXw2ldFUN3jDHKtRqHEfvn5KYng/dPbET94WTCQJMpL6zWj0ITiO0XlUV7FvbqskPtkiJvHgsazaXZStpWjvjqqq1XnErgRzsviL3vxRCIxs7iA1HED+5zaKAH0r6Ls3G9FFZVyb1vZ5/hm45me6Pnue93+UnrKUVaqEjSGhmY54kKN/eBLjpoAYPej//Hjx18/vpvfzZubm+/m/7vCQO79legsrBtZ+SMkhfuHI4ny7VY0wHdz78veX6GfRd/TLCeo0XO7/Oze6tYfK/K7Ca3T+6su8F1PdRgLqN/NcG73382rKywp0D+vrkTbvt1TDTYReYL3V7F87xvZMj3HAkB1sj7UTdcTzXAispL1XiAsb6Tt/VVfBUbWe1DLhm3dVBuKLTrejfVaNJJVSNBV8/butolf01Rg3LraHwgVjxblhiRuyVsSv+KponF/BdcIig34W6mxOj5QMd1vrv4RbZ1GFX7ur/7zvfH/g8x2FXFM7LeV6kj7vz8E2wQp2/8NNsnv+r/LFuHYPhgbdHRTgTK8FiK/hhCxgMqor/d71slZ0euro+W8LtPNj++m6yN9FzIqbmeiOitdVh9k7FWjeZSmcIRn3F9BiwbRtPGBGLkWa/li7bKMiZs9mRHjFPuvMF5teP06MjPBAuHIPoIars2w95NX/5tMES/hpXq/kHApN5pfRr4cD/cDc1Nt4n8AdXWKefU/aPDXlv5/SXNeiD9/B7v/gvK0VtLvrqQvL1iT/V5CtqYR/nT2dnHPbgqL7xk5GN4BExcLhPhYCpm+guzb83iyh7NkeUlWLbtvIpb+3giYulGRrb83IsZGn343XVuVEf28ra1GiMngG/wpLPv+nvS1LccLF/AmWH/N82z8C35+f/WZiP4ObqG5v5p2v4U/4oiDb8Gr4cvx5txke3d3zYoN/kS+d1TbujTzH7R5wR1QouVffBtEW6Aav59B0iTT/xPy+GfyOsmOP34q35VVbadz4RmWRyWefC+b4oNx6MXIncqvfxIE8V/lV0dVdPeCEjJo7aKyMafN31UqnkDGVP761PyzfRJ/rS1nCSxRSWMw0bbdmDv1qNrA2hoqNJBrQ/TXMETDkPD7KzKF/WKX7dyH1loFeleheMhRYc9x/oD/DyRHUXEc1da+0vpX4IEqfFCRF0ryQzZPoP72wawxQsuaKi9d3/hDRp8REtl8fW2KhPLnp6Z8J39+bRNtsf3nHSGpIkmQTUV9lZRPrT9J6lVuEdSfd3d/ymK79fpJUSWpScRHHGtauUEB5C7q4rWpfFbuRLn56c+23H69+yQShER9+tRuSVTrT0n+/9i7oq7EdSD8Vzh9LlUBAXnrLXG3e5Fyk+Jd766nJ7TD0t3SsknrLsfjf78nKUhRBNQW1PVNbNrMl5lkJt90mkG1Vjs5bAyGtWZtWG1WwQO3Wq/X3eN6pdmg8y5urVz+WNqidx+2lTDyYF7x0Spdp5VDCxVEXL5CGPhh8vurcjO/S/h76ofAskM33xTdtZdSSVYzCaw/EzoVjxWiTFj0/SCVqXVfvSUhbppNOEg4OwgilwYHAz88WIahXGbvgfCqlf29EErHHyyj7RCEzxF2UFf/q4OcHrY+Xzjos426xLS6y3eWSmlZIovGrbtX5Aik5+39DVMMwxUt7qz0C6WX3fGq1j9gOh87LX0pXJuw6PdUg98xhPJ99xV3pbVMNGiVYpbAWux6r9cxDd02ra7T1c8Q6ekGIs8BXbp+GKKaAsoEitqti+PqHblvtlFa2yRSa3rf/liw1DM1eD6XeqBJPHqSyGaXIKOP0W7EnR+ruELUfcQ272TDWwp17o3PPuOdFcLkHPRs2cN75POKIp8VOi0g/FlpOcXEQNmuHhkIYWRYXcPsmGk8YJtnyOrbufqpmXOK/TFESawxcKPQ9QNfWt7j3ClGPWvuU3s61jsd1DHJmdMxz0y7YOcqT15PHay4FAQQ+HysyRKsF+Jp3+nVP9MnbxitfXrojaLl7K+f1N/b9N77dLEb1VCAw91C9cW434c7fqQzzuzMCbIdw+ra2Op0MkSF1TGNC8c6RxibbbS7PTuHeAHrlpaQNfFadAWM+R48zpVvxoqtDxgRYp4jh1x0DbJvtCz6Jk9OvQKNT0OX54yXGGcC87nZRnjfWLk7FnivfA9Ybjj3wTUto3sq8fQwpnRC7gtPOgHzwoLRP33UR45+aiO8L0gMfiaQgEaHMbAXQ2C9Z4FfL111OzL7JaoyYuROUW149qsMb7eMNz0Y0iSIC+Vxloa3KAZHdCLCxXwXOBLTGIZJQGBb4qBg1mAnlMFb5wvkNOhuN8K5sgsvlVrYKa/wR5MKbzQlsF69xZIV+2EqnkFTfNTxPhIHI8q8Z2YPlkT+ZNp5b3TWpjq07368elPzZvIz2VdLMjtLq4dw+s8etgxEiFU4w5HZUkYTSD+vp01Y5ALn0TM4jaXNP8LEJLaDEbH62EDOR6R3Cn8nZWmznFZfayOgQTzSJsI38DgXcAR1TiWguc05RJhie4eK4xAMJTRtbptc2KbHcwIo04jEbCOnbZ6e7g6X5w+H2iyVyJ9DnC7BsXW7T/YywdIPA+Y9u8hF1yhkvVuPZRq6+Znbq3q9TibXEcYWdj5g3UBifTOt9u7nPYNJpAFjEdO+MeqCWNf8yHuaOqQZ/aufI6eNOvrFji3pF70CzYOATtdI/zVUVGUURT+40vpyLT/OrLSULDNQ5uAyiMt+6MeKKj/frrSU5fpbRZWf5Z7ducwYiIdLskBRlTEN/SHwWDRcVxdzW9a7gRjNypYvSXr3yXkTpts8/8XzBPd3bPNHCaXL9gzKcpiCQBV/J5NvjHpwt2fRvOxBADGU08SCuHkAw4hBWV50Gcy+yCstFq4gjIXJZnsQVrjoQ7lUlYDy2GFJqLSuFR5TFoPnUGF9lcNKvXxUKVeO7aNaq1ppHR5q1eZRvdlsHFf+U1R5pIcQZ0372mHt8KRx3KiL9pMR5WLmkMR1ATzwlBtVSRE5EpEPUtxVmJTLG/URU+9TNHjmfBvQ2B1lmLpP0eB9qr1PtRVTbVE/HwckdSL6MAZ26oc+H4HXKtUPC8tZ3FdcMfmLbft5y7mMTePOQK6fvZnFWOEp9YOEQaE1PCu08kRuyo3GYyqWui9pI7VEvbEfqjMDEH34NChPKOe/IuZdFuZkakeNk2b95Li+lZM50o5Pqkf1WqNZzcHJXKrzM1mU1pG6OCLn1usoqiKC+akzhngUCV/DOVVu/g8AAP//PnzrjvpFAwA=
type: helm.sh/release.v1
---
apiVersion: v1
kind: Secret
metadata:
  annotations:
    slipway-cd.io/claim: jyiguc3iq2jfw6wb
    slipway-cd.io/keys: '{"labels":["stage"]}'
    slipway-cd.io/managed-by: terraform
    slipway-cd.io/on-destroy: cascade
    slipway-cd.io/owner: fixture
  creationTimestamp: "2026-12-25T14:32:09Z"
  labels:
    argocd.argoproj.io/secret-type: cluster
    stage: staging
  name: staging
  namespace: argocd
  uid: e8816ab7-f5e1-47ad-9287-b403998a7b0c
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
  creationTimestamp: "2026-12-25T14:32:03Z"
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
  uid: bbdd7f25-e10b-4139-b055-6309aa71ab2f
spec:
  clusterIP: 127.96.42.66
  clusterIPs:
  - 127.96.42.66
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
  creationTimestamp: "2026-12-25T14:32:03Z"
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
  uid: 78326b6c-725b-4e5a-a18e-c9a80c07dddf
spec:
  clusterIP: 127.96.25.240
  clusterIPs:
  - 127.96.25.240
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
  creationTimestamp: "2026-12-25T14:32:03Z"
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
  uid: 81c13421-0d59-427f-9770-f1c2645ab355
spec:
  clusterIP: 127.96.115.136
  clusterIPs:
  - 127.96.115.136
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
  creationTimestamp: "2026-12-25T14:32:03Z"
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
  uid: d717cdc8-c252-41b2-adb0-fb806f2ba99d
spec:
  clusterIP: 127.96.35.44
  clusterIPs:
  - 127.96.35.44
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
  creationTimestamp: "2026-12-25T14:32:03Z"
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
  uid: 1f1c2f99-486d-4276-a6d1-625a6f6da598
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
  - lastTransitionTime: "2026-12-25T14:32:07Z"
    lastUpdateTime: "2026-12-25T14:32:07Z"
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-25T14:32:04Z"
    lastUpdateTime: "2026-12-25T14:32:07Z"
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
  creationTimestamp: "2026-12-25T14:32:03Z"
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
  uid: 07285b0b-b1dd-42d2-bef4-7961bea42f46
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
  - lastTransitionTime: "2026-12-25T14:32:05Z"
    lastUpdateTime: "2026-12-25T14:32:05Z"
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-25T14:32:03Z"
    lastUpdateTime: "2026-12-25T14:32:05Z"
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
  creationTimestamp: "2026-12-25T14:32:03Z"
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
  uid: 4795406a-131e-407c-978b-25129afb9a6f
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
status:
  availableReplicas: 1
  conditions:
  - lastTransitionTime: "2026-12-25T14:32:07Z"
    lastUpdateTime: "2026-12-25T14:32:07Z"
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-25T14:32:04Z"
    lastUpdateTime: "2026-12-25T14:32:07Z"
    message: ReplicaSet "argocd-repo-server-65bb488746" has successfully progressed.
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
  creationTimestamp: "2026-12-25T14:32:03Z"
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
  uid: 714fd94d-3ae0-4ef7-ba51-367a633afe27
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
  - lastTransitionTime: "2026-12-25T14:32:08Z"
    lastUpdateTime: "2026-12-25T14:32:08Z"
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-25T14:32:04Z"
    lastUpdateTime: "2026-12-25T14:32:08Z"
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
  creationTimestamp: "2026-12-25T14:32:04Z"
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
  uid: 52c293be-8477-4663-913a-5a6b10f762b1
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
    slipway-cd.io/claim: a3kop34deh4oyvfa
    slipway-cd.io/managed-by: terraform
    slipway-cd.io/owner: fixture
  creationTimestamp: "2026-12-25T14:32:09Z"
  generation: 1
  name: argocd
  namespace: argocd
  uid: 0b998436-4474-4a2d-94a6-e5e86c2b355c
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
  creationTimestamp: "2026-12-25T14:32:07Z"
  generation: 1
  name: default
  namespace: argocd
  uid: 351f6c41-01b9-4cb7-a747-e316f240deea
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
    slipway-cd.io/claim: iaujh4aajyz26w7t
    slipway-cd.io/managed-by: terraform
    slipway-cd.io/on-destroy: orphan
    slipway-cd.io/owner: fixture
  creationTimestamp: "2026-12-25T14:32:09Z"
  generation: 2
  name: shop
  namespace: argocd
  uid: 0978945f-4639-44ed-b7a5-ee28d37ba258
spec:
  destinations:
  - name: in-cluster
    namespace: default
  roles:
  - name: deployer
    policies:
    - p, proj:shop:deployer, applications, sync, shop/*, allow
  sourceRepos:
  - http://127.0.0.1:40477/repo.git
status:
  jwtTokensByRole:
    deployer:
      items:
      - iat: 1798209071
        id: slipway-6lkwqwe2vlz4u2wq
---
apiVersion: argoproj.io/v1alpha1
kind: ApplicationSet
metadata:
  annotations:
    slipway-cd.io/claim: bqpbacss5evlatha
    slipway-cd.io/managed-by: terraform
    slipway-cd.io/on-destroy: orphan
    slipway-cd.io/owner: fixture
    slipway-cd.io/write: ul4wl6uz4a37ixol
  creationTimestamp: "2026-12-25T14:32:10Z"
  generation: 2
  name: generated
  namespace: argocd
  uid: def5dca9-32b7-4071-aeab-6224845cf8b9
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
        repoURL: http://127.0.0.1:40477/repo.git
      syncPolicy:
        automated:
          prune: true
status:
  conditions:
  - lastTransitionTime: "2026-12-25T14:32:11Z"
    message: All applications have been generated successfully
    reason: ApplicationSetUpToDate
    status: "False"
    type: ErrorOccurred
  - lastTransitionTime: "2026-12-25T14:32:11Z"
    message: Successfully generated parameters for all Applications
    reason: ParametersGenerated
    status: "True"
    type: ParametersGenerated
  - lastTransitionTime: "2026-12-25T14:32:11Z"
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
  creationTimestamp: "2026-12-25T14:32:11Z"
  finalizers:
  - resources-finalizer.argocd.argoproj.io
  generation: 11
  name: generated
  namespace: argocd
  ownerReferences:
  - apiVersion: argoproj.io/v1alpha1
    blockOwnerDeletion: true
    controller: true
    kind: ApplicationSet
    name: generated
    uid: def5dca9-32b7-4071-aeab-6224845cf8b9
  uid: 011d7e55-263e-4620-b37f-f4eaa1a53727
spec:
  destination:
    name: in-cluster
    namespace: default
  project: shop
  source:
    path: generated
    repoURL: http://127.0.0.1:40477/repo.git
  syncPolicy:
    automated:
      prune: true
status:
  controllerNamespace: argocd
  health:
    lastTransitionTime: "2026-12-25T14:32:17Z"
    status: Healthy
  history:
  - deployStartedAt: "2026-12-25T14:32:15Z"
    deployedAt: "2026-12-25T14:32:16Z"
    id: 0
    initiatedBy:
      automated: true
    revision: 06aad945c44dcd347fe64a64c90591740b5bc88e
    source:
      path: generated
      repoURL: http://127.0.0.1:40477/repo.git
  operationState:
    finishedAt: "2026-12-25T14:32:16Z"
    message: successfully synced (all tasks run)
    operation:
      initiatedBy:
        automated: true
      retry:
        limit: 5
      sync:
        prune: true
        revision: 06aad945c44dcd347fe64a64c90591740b5bc88e
        source:
          path: generated
          repoURL: http://127.0.0.1:40477/repo.git
    phase: Succeeded
    startedAt: "2026-12-25T14:32:15Z"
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
      revision: 06aad945c44dcd347fe64a64c90591740b5bc88e
      source:
        path: generated
        repoURL: http://127.0.0.1:40477/repo.git
  reconciledAt: "2026-12-25T14:32:19Z"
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
        repoURL: http://127.0.0.1:40477/repo.git
    revision: 06aad945c44dcd347fe64a64c90591740b5bc88e
    status: Synced
---
apiVersion: argoproj.io/v1alpha1
kind: Application
metadata:
  annotations:
    slipway-cd.io/claim: 7adxqvxrso5xjsgg
    slipway-cd.io/managed-by: terraform
    slipway-cd.io/on-destroy: orphan
    slipway-cd.io/owner: fixture
    slipway-cd.io/wait: '{"sync":"always","for":{"fields":{"status.health.status":"Healthy"}}}'
    slipway-cd.io/write: kro67iltxtzbbinc
  creationTimestamp: "2026-12-25T14:32:10Z"
  generation: 8
  name: jobs
  namespace: argocd
  uid: 02af9741-8a37-4160-847e-c6a148c64cd9
spec:
  destination:
    name: in-cluster
    namespace: default
  project: shop
  sources:
  - path: jobs
    repoURL: http://127.0.0.1:40477/repo.git
  syncPolicy:
    automated:
      prune: true
status:
  controllerNamespace: argocd
  health:
    lastTransitionTime: "2026-12-25T14:32:17Z"
    status: Healthy
  history:
  - deployStartedAt: "2026-12-25T14:32:15Z"
    deployedAt: "2026-12-25T14:32:16Z"
    id: 0
    initiatedBy:
      automated: true
    revisions:
    - 06aad945c44dcd347fe64a64c90591740b5bc88e
    source:
      repoURL: ""
    sources:
    - path: jobs
      repoURL: http://127.0.0.1:40477/repo.git
  operationState:
    finishedAt: "2026-12-25T14:32:16Z"
    message: successfully synced (all tasks run)
    operation:
      initiatedBy:
        automated: true
      retry:
        limit: 5
      sync:
        prune: true
        revisions:
        - 06aad945c44dcd347fe64a64c90591740b5bc88e
        sources:
        - path: jobs
          repoURL: http://127.0.0.1:40477/repo.git
    phase: Succeeded
    startedAt: "2026-12-25T14:32:15Z"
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
      - 06aad945c44dcd347fe64a64c90591740b5bc88e
      source:
        repoURL: ""
      sources:
      - path: jobs
        repoURL: http://127.0.0.1:40477/repo.git
  reconciledAt: "2026-12-25T14:32:17Z"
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
        repoURL: http://127.0.0.1:40477/repo.git
    revisions:
    - 06aad945c44dcd347fe64a64c90591740b5bc88e
    status: Synced
---
apiVersion: argoproj.io/v1alpha1
kind: Application
metadata:
  annotations:
    slipway-cd.io/claim: xxeuyifsizdzybjz
    slipway-cd.io/managed-by: terraform
    slipway-cd.io/on-destroy: orphan
    slipway-cd.io/owner: fixture
    slipway-cd.io/unfinished: create
    slipway-cd.io/write: n32crqnvd2yeoqgl
  creationTimestamp: "2026-12-25T14:32:29Z"
  generation: 5
  name: unfinished
  namespace: argocd
  uid: fc1e7705-be31-45ac-a7a9-92058635613f
spec:
  destination:
    name: in-cluster
    namespace: default
  project: shop
  source:
    path: absent
    repoURL: http://127.0.0.1:40477/repo.git
  syncPolicy:
    automated:
      prune: true
status:
  conditions:
  - lastTransitionTime: "2026-12-25T14:32:29Z"
    message: 'Failed to load target state: failed to generate manifest for source
      1 of 1: rpc error: code = Unknown desc = absent: app path does not exist'
    type: ComparisonError
  controllerNamespace: argocd
  health:
    lastTransitionTime: "2026-12-25T14:32:29Z"
    status: Healthy
  reconciledAt: "2026-12-25T14:32:33Z"
  sync:
    comparedTo:
      destination:
        name: in-cluster
        namespace: default
      source:
        path: absent
        repoURL: http://127.0.0.1:40477/repo.git
    status: Unknown
---
apiVersion: argoproj.io/v1alpha1
kind: Application
metadata:
  annotations:
    example.com/contact: shop
    slipway-cd.io/claim: 2fkwxslwoyggauuk
    slipway-cd.io/keys: '{"labels":["tier"],"annotations":["example.com/contact"]}'
    slipway-cd.io/managed-by: terraform
    slipway-cd.io/on-destroy: orphan
    slipway-cd.io/owner: fixture
    slipway-cd.io/wait: '{"for":{"degradedGraceNanos":30000000000},"ignore":["source.helm.parameters"]}'
    slipway-cd.io/write: hjreuh5ljej24ogk
    slipway-cd.io/write-only: "true"
  creationTimestamp: "2026-12-25T14:32:10Z"
  generation: 8
  labels:
    tier: web
  name: web
  namespace: argocd
  uid: b2571d85-fd39-454a-8e83-23a066d35b32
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
    repoURL: http://127.0.0.1:40477/repo.git
    targetRevision: main
  syncPolicy:
    automated:
      prune: true
status:
  controllerNamespace: argocd
  health:
    lastTransitionTime: "2026-12-25T14:32:18Z"
    status: Healthy
  history:
  - deployStartedAt: "2026-12-25T14:32:16Z"
    deployedAt: "2026-12-25T14:32:17Z"
    id: 0
    initiatedBy:
      automated: true
    revision: 06aad945c44dcd347fe64a64c90591740b5bc88e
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
      repoURL: http://127.0.0.1:40477/repo.git
      targetRevision: main
  operationState:
    finishedAt: "2026-12-25T14:32:17Z"
    message: successfully synced (all tasks run)
    operation:
      initiatedBy:
        automated: true
      retry:
        limit: 5
      sync:
        prune: true
        revision: 06aad945c44dcd347fe64a64c90591740b5bc88e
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
          repoURL: http://127.0.0.1:40477/repo.git
          targetRevision: main
    phase: Succeeded
    startedAt: "2026-12-25T14:32:16Z"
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
      revision: 06aad945c44dcd347fe64a64c90591740b5bc88e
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
        repoURL: http://127.0.0.1:40477/repo.git
        targetRevision: main
  reconciledAt: "2026-12-25T14:32:18Z"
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
        repoURL: http://127.0.0.1:40477/repo.git
        targetRevision: main
    revision: 06aad945c44dcd347fe64a64c90591740b5bc88e
    status: Synced
