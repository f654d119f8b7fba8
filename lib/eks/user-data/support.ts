import { ImageFamily } from '../ami-types';
import { refuse } from './checks';
import { isEmpty, type Collection } from './late';
import { NodeMode, type BootstrapOptions, type UserDataOptions } from './options';

type Option = keyof BootstrapOptions | 'labels' | 'taints';

/** Options that cannot take effect, and what to do instead. */
type Refused = Partial<Record<Option, string>>;

const AMI_ID = 'Give the image an amiId, or use a self-managed group';
const AL2_KUBELET = `EKS sets kubelet's arguments there. ${AMI_ID}; or use NodeImage.al2023()`;
const ON_THE_GROUP = "Set them on the node group, as eks.Cluster's addNodeGroup does";
const IN_A_SCRIPT = 'Set it up in a beforeKubelet script';

const REFUSED: Record<ImageFamily, { always: Refused; whenEksBootstraps?: Refused }> = {
  [ImageFamily.AL2023]: {
    always: { bottlerocketSettings: 'Use nodeConfig' },
  },
  [ImageFamily.AL2]: {
    always: {
      nodeConfig: 'It has no nodeadm. Use kubeletConfig and containerdConfig, or NodeImage.al2023()',
      bottlerocketSettings: 'Use kubeletConfig, containerdConfig or cloudConfig',
    },
    whenEksBootstraps: {
      maxPods: AL2_KUBELET,
      kubeletFlags: AL2_KUBELET,
      kubeletConfig: AL2_KUBELET,
      labels: ON_THE_GROUP,
      taints: ON_THE_GROUP,
    },
  },
  [ImageFamily.BOTTLEROCKET]: {
    always: {
      afterKubelet: 'It runs nothing after kubelet. Use a DaemonSet',
      kubeletFlags: 'Use kubeletConfig, or kubernetes in bottlerocketSettings',
      containerdConfig: 'Use registryMirrors, or container-runtime in bottlerocketSettings',
      nodeConfig: 'It has no nodeadm. Use bottlerocketSettings',
      cloudConfig: 'It has no cloud-init. Use bottlerocketSettings',
    },
  },
  [ImageFamily.WINDOWS]: {
    always: {
      kubeletConfig: 'Use kubeletFlags',
      containerdConfig: IN_A_SCRIPT,
      registryMirrors: IN_A_SCRIPT,
      proxy: IN_A_SCRIPT,
      localDisks: IN_A_SCRIPT,
      nodeConfig: 'It has no nodeadm. Use kubeletFlags or a beforeKubelet script',
      bottlerocketSettings: 'Use kubeletFlags or a beforeKubelet script',
      cloudConfig: 'It has no cloud-init. Use a beforeKubelet script',
    },
    whenEksBootstraps: {
      afterKubelet: `EKS's commands come last. ${AMI_ID}`,
      maxPods: AMI_ID,
      kubeletFlags: AMI_ID,
      labels: ON_THE_GROUP,
      taints: ON_THE_GROUP,
    },
  },
};

/** EKS adds its own bootstrap to the user data unless the launch template names an image. */
export function eksBootstraps({ mode, image }: UserDataOptions): boolean {
  return mode === NodeMode.MANAGED && image.amiId === undefined;
}

export function refuseUnsupported(options: UserDataOptions): void {
  const { family } = options.image;
  const { always, whenEksBootstraps = {} } = REFUSED[family];
  const given = { ...options.bootstrap, labels: options.labels, taints: options.taints };
  for (const [option, value] of Object.entries(given) as [
    Option,
    Collection<unknown> | number | undefined,
  ][]) {
    // An empty list, map or string asks for nothing.
    if (value === undefined || (typeof value !== 'number' && isEmpty(value))) continue;
    const prop = option === 'labels' || option === 'taints' ? option : `bootstrap.${option}`;
    if (always[option]) refuse(`${prop} cannot take effect on ${family}. ${always[option]}.`);
    if (whenEksBootstraps[option] && eksBootstraps(options)) {
      refuse(
        `${prop} cannot take effect on ${family} in a managed group without an amiId. ${whenEksBootstraps[option]}.`,
      );
    }
  }
}
