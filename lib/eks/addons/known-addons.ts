export interface KnownAddon {
  /** It is only a DaemonSet, so it is healthy with no node. */
  readonly beforeNodes?: boolean;
  readonly serviceAccount?: string;
  /** The service account's namespace, if not kube-system. */
  readonly namespace?: string;
  /** The AWS managed policy without which it cannot work, as pods do not reach the node's role. */
  readonly policy?: string;
}

export const POD_IDENTITY_AGENT = 'eks-pod-identity-agent';

export const KNOWN_ADDONS = new Map<string, KnownAddon>([
  ['vpc-cni', { beforeNodes: true, serviceAccount: 'aws-node' }],
  ['kube-proxy', { beforeNodes: true }],
  [POD_IDENTITY_AGENT, { beforeNodes: true }],
  ['eks-node-monitoring-agent', { beforeNodes: true }],
  ['coredns', {}],
  ['metrics-server', {}],
  ['snapshot-controller', {}],
  ['aws-mountpoint-s3-csi-driver', { serviceAccount: 's3-csi-driver-sa' }],
  [
    'aws-ebs-csi-driver',
    { serviceAccount: 'ebs-csi-controller-sa', policy: 'service-role/AmazonEBSCSIDriverPolicy' },
  ],
  [
    'aws-efs-csi-driver',
    { serviceAccount: 'efs-csi-controller-sa', policy: 'service-role/AmazonEFSCSIDriverPolicy' },
  ],
  [
    'amazon-cloudwatch-observability',
    {
      serviceAccount: 'cloudwatch-agent',
      namespace: 'amazon-cloudwatch',
      policy: 'CloudWatchAgentServerPolicy',
    },
  ],
]);
