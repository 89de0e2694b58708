# The variables that each component reads from a ConfigMap, by component, ConfigMap and variable.
controller:
  argocd-cm:
    ARGOCD_RECONCILIATION_TIMEOUT: timeout.reconciliation
    ARGOCD_RECONCILIATION_JITTER: timeout.reconciliation.jitter
    ARGOCD_HARD_RECONCILIATION_TIMEOUT: timeout.hard.reconciliation
  argocd-cmd-params-cm:
    ARGOCD_APPLICATION_NAMESPACES: application.namespaces
    ARGOCD_APPLICATION_CONTROLLER_PERSIST_RESOURCE_HEALTH: controller.resource.health.persist
    ARGOCD_APPLICATION_CONTROLLER_STATUS_PROCESSORS: controller.status.processors
    ARGOCD_APPLICATION_CONTROLLER_OPERATION_PROCESSORS: controller.operation.processors
    ARGOCD_APPLICATION_CONTROLLER_SELF_HEAL_TIMEOUT_SECONDS: controller.self.heal.timeout.seconds
    ARGOCD_APPLICATION_CONTROLLER_SERVER_SIDE_DIFF: controller.diff.server.side
    ARGOCD_APPLICATION_CONTROLLER_SYNC_TIMEOUT: controller.sync.timeout.seconds
    ARGOCD_REPO_ERROR_GRACE_PERIOD_SECONDS: controller.repo.error.grace.period.seconds
    ARGOCD_SYNC_WAVE_DELAY: controller.sync.wave.delay.seconds
server:
  argocd-cmd-params-cm:
    ARGOCD_APPLICATION_NAMESPACES: application.namespaces
    ARGOCD_SERVER_INSECURE: server.insecure
    ARGOCD_SERVER_DISABLE_AUTH: server.disable.auth
repoServer:
  argocd-cm:
    ARGOCD_RECONCILIATION_TIMEOUT: timeout.reconciliation
  argocd-cmd-params-cm:
    ARGOCD_REPO_SERVER_PARALLELISM_LIMIT: reposerver.parallelism.limit
applicationSet:
  argocd-cmd-params-cm:
    ARGOCD_APPLICATIONSET_CONTROLLER_NAMESPACES: applicationsetcontroller.namespaces
    ARGOCD_APPLICATIONSET_CONTROLLER_POLICY: applicationsetcontroller.policy
    ARGOCD_APPLICATIONSET_CONTROLLER_ENABLE_POLICY_OVERRIDE: applicationsetcontroller.enable.policy.override
    ARGOCD_APPLICATIONSET_CONTROLLER_ENABLE_PROGRESSIVE_SYNCS: applicationsetcontroller.enable.progressive.syncs
    ARGOCD_APPLICATIONSET_CONTROLLER_ENABLE_SCM_PROVIDERS: applicationsetcontroller.enable.scm.providers
    ARGOCD_APPLICATIONSET_CONTROLLER_REQUEUE_AFTER: applicationsetcontroller.requeue.after
