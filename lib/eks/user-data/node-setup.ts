import type { Taint } from '../../cluster/node-metadata';
import { hcl } from '../../terraform/expression';
import { ImageFamily } from '../ami-types';
import { Checks, refuse } from './checks';
import { checkedCluster, type Cluster } from './cluster-details';
import {
  checkedFlags,
  checkedMaxPods,
  checkedTaints,
  checkLabels,
  metadataFlags,
  refuseOverlap,
} from './kubelet';
import { checkKubeletConfig } from './kubelet-config';
import { concat, isEmpty, isLate, type List } from './late';
import type { BootstrapOptions, ClusterDetails, UserDataOptions } from './options';
import { checkedScripts } from './scripts';
import { eksBootstraps } from './support';

/** What every renderer starts from: the options that families share, checked and in one form. */
export class NodeSetup {
  public readonly checks = new Checks();
  public readonly eksBootstraps: boolean;
  public readonly bootstrap: BootstrapOptions;
  public readonly labels: Record<string, string>;
  public readonly taints: Taint[];
  public readonly beforeKubelet: List<string>;
  public readonly afterKubelet: List<string>;
  /** The number as text. */
  public readonly maxPods?: string;

  private readonly isWindows: boolean;
  private readonly givenCluster: ClusterDetails;
  private usedCluster?: Cluster;

  constructor(options: UserDataOptions) {
    const { image, cluster, bootstrap = {}, labels = {}, taints = [] } = options;
    const { beforeKubelet = [], afterKubelet = [], maxPods, kubeletConfig = {} } = bootstrap;
    this.eksBootstraps = eksBootstraps(options);
    this.isWindows = image.family === ImageFamily.WINDOWS;
    this.bootstrap = bootstrap;
    this.givenCluster = cluster;
    checkLabels(this.checks, labels);
    this.labels = labels;
    this.taints = checkedTaints(this.checks, taints);
    this.beforeKubelet = checkedScripts('bootstrap.beforeKubelet', beforeKubelet, image.family);
    this.afterKubelet = checkedScripts('bootstrap.afterKubelet', afterKubelet, image.family);
    if (maxPods !== undefined) this.maxPods = checkedMaxPods(this.checks, 'bootstrap.maxPods', maxPods);
    checkKubeletConfig('bootstrap.kubeletConfig', kubeletConfig);
    if (maxPods !== undefined && kubeletConfig.maxPods !== undefined) {
      refuse('bootstrap.maxPods and bootstrap.kubeletConfig.maxPods are both given. Set it in one place.');
    }
    if (!isEmpty(taints) && kubeletConfig.registerWithTaints !== undefined) {
      refuse('taints and bootstrap.kubeletConfig.registerWithTaints are both given. Set them in one place.');
    }
  }

  /** Only user data that uses the details reads them. A cluster made elsewhere need not give them otherwise. */
  public cluster(): Cluster {
    if (!this.usedCluster) {
      this.usedCluster = checkedCluster(this.givenCluster);
      this.checks.late.unshift(...this.usedCluster.late);
    }
    return this.usedCluster;
  }

  /** `maxPods` for a document. */
  public maxPodsNumber(): unknown {
    return this.maxPods && (isLate(this.maxPods) ? hcl`tonumber(${this.maxPods})` : Number(this.maxPods));
  }

  /** Checks a user's flags, also against the options that become flags. */
  public checkedFlags(prop: string, given: List<string> = []): List<string> {
    const flags = checkedFlags(this.checks, prop, given, this.isWindows);
    if (this.maxPods) refuseOverlap(prop, flags, 'max-pods', 'bootstrap.maxPods');
    if (this.bootstrap.kubeletConfig?.maxPods)
      refuseOverlap(prop, flags, 'max-pods', 'bootstrap.kubeletConfig');
    if (!isEmpty(this.taints)) refuseOverlap(prop, flags, 'register-with-taints', 'taints');
    return flags;
  }

  /** Labels, taints, `maxPods` if it is to be a flag, and `kubeletFlags`. */
  public kubeletFlags(maxPods: string | undefined): List<string> {
    return concat(
      metadataFlags(this.labels, this.taints),
      maxPods ? [`--max-pods=${maxPods}`] : [],
      this.checkedFlags('bootstrap.kubeletFlags', this.bootstrap.kubeletFlags),
    );
  }
}
