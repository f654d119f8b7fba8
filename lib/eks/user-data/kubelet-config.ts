import { refuse, show } from './checks';
import { isLate } from './late';
import { checkShape, intendedName, type Table } from './shape';

/** The fields of a `KubeletConfiguration` in Kubernetes 1.36. Kubelet starts with others, and ignores them. */
const FIELDS = `
  apiVersion kind address allowedUnsafeSysctls authentication authorization cgroupDriver cgroupRoot
  cgroupsPerQOS clusterDNS clusterDomain configMapAndSecretChangeDetectionStrategy containerLogMaxFiles
  containerLogMaxSize containerLogMaxWorkers containerLogMonitorInterval containerRuntimeEndpoint
  contentType cpuCFSQuota cpuCFSQuotaPeriod cpuManagerPolicy cpuManagerPolicyOptions
  cpuManagerReconcilePeriod crashLoopBackOff enableContentionProfiling enableControllerAttachDetach
  enableDebugFlagsHandler enableDebuggingHandlers enableProfilingHandler enableServer
  enableSystemLogHandler enableSystemLogQuery enforceNodeAllocatable eventBurst eventRecordQPS
  evictionHard evictionMaxPodGracePeriod evictionMinimumReclaim evictionPressureTransitionPeriod
  evictionSoft evictionSoftGracePeriod failCgroupV1 failSwapOn featureGates fileCheckFrequency hairpinMode
  healthzBindAddress healthzPort httpCheckFrequency imageGCHighThresholdPercent imageGCLowThresholdPercent
  imageMaximumGCAge imageMinimumGCAge imagePullCredentialsVerificationPolicy imageServiceEndpoint
  iptablesDropBit iptablesMasqueradeBit kernelMemcgNotification kubeAPIBurst kubeAPIQPS kubeletCgroups
  kubeReserved kubeReservedCgroup localStorageCapacityIsolation logging makeIPTablesUtilChains
  maxOpenFiles maxParallelImagePulls maxPods memoryManagerPolicy memoryReservationPolicy memorySwap
  memoryThrottlingFactor mergeDefaultEvictionSettings nodeLeaseDurationSeconds nodeStatusMaxImages
  nodeStatusReportFrequency nodeStatusUpdateFrequency oomScoreAdj podCIDR podLogsDir podPidsLimit
  podsPerCore port preloadedImagesVerificationAllowlist protectKernelDefaults providerID qosReserved
  readOnlyPort registerNode registerWithTaints registryBurst registryPullQPS reservedMemory
  reservedSystemCPUs resolvConf rotateCertificates runOnce runtimeRequestTimeout seccompDefault
  serializeImagePulls serverTLSBootstrap showHiddenMetricsForVersion shutdownGracePeriod
  shutdownGracePeriodByPodPriority shutdownGracePeriodCriticalPods singleProcessOOMKill staticPodPath
  staticPodURL staticPodURLHeader streamingConnectionIdleTimeout syncFrequency systemCgroups
  systemReserved systemReservedCgroup tlsCertFile tlsCipherSuites tlsCurvePreferences tlsMinVersion
  tlsPrivateKeyFile topologyManagerPolicy topologyManagerPolicyOptions topologyManagerScope tracing
  userNamespaces volumePluginDir volumeStatsAggPeriod
`
  .trim()
  .split(/\s+/);

/** Kubelet does not start if a quantity in these is a number, as in `cpu: 1`. */
const QUANTITIES = [
  'evictionHard',
  'evictionMinimumReclaim',
  'evictionSoft',
  'evictionSoftGracePeriod',
  'kubeReserved',
  'systemReserved',
];

/** Refuses misspelt fields. With `allowNew`, a field that is like no known one passes. */
export function checkKubeletConfig(prop: string, config: Table, allowNew = false): void {
  if (isLate(config)) return;
  for (const field of QUANTITIES) checkShape(config[field] ?? {}, `${prop}.${field}`, { map: 'string' });
  checkShape(config.clusterDNS ?? [], `${prop}.clusterDNS`, { list: 'string' });
  for (const field of Object.keys(config).filter((key) => !FIELDS.includes(key))) {
    const intended = intendedName(field, FIELDS);
    if (!intended && allowNew) continue;
    const fix = intended
      ? `Did you mean ${intended}?`
      : 'Check the spelling. On AL2023, a field newer than Kubernetes 1.36 goes in nodeConfig.kubelet.config.';
    refuse(`${prop} has the field ${show(field)}, which kubelet would ignore. ${fix}`);
  }
}
