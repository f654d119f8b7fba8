import { Token } from 'cdktf';
import { AMI_TYPES } from './ami-table';
import { Accelerator, Architecture, ImageFamily, WindowsVersion } from './ami-types';

/** What every node image takes. */
export interface NodeImageOptions {
  /**
   * An image of your own, or a pinned EKS image, of this family. The library then bootstraps the node itself.
   * @default - the newest EKS-optimized image for the Kubernetes version
   */
  readonly amiId?: string;
}

/** Options for a Linux image. */
export interface LinuxImageOptions extends NodeImageOptions {
  /**
   * The processor architecture. Instance types of the other one are refused.
   * @default Architecture.X86_64, but an `amiId` is taken to fit the instance types
   */
  readonly architecture?: Architecture;

  /**
   * The drivers that the image carries.
   * @default - none
   */
  readonly accelerator?: Accelerator;
}

/** Options for a Bottlerocket image. */
export interface BottlerocketImageOptions extends LinuxImageOptions {
  /**
   * Use the variant with FIPS 140-3 validated cryptography.
   * @default false
   */
  readonly fips?: boolean;
}

/** Options for a Windows image. */
export interface WindowsImageOptions extends NodeImageOptions {
  /**
   * The release of Windows Server.
   * @default WindowsVersion.SERVER_2022
   */
  readonly version?: WindowsVersion;

  /**
   * Use the Full edition, which has the desktop, in place of Core.
   * @default false
   */
  readonly full?: boolean;
}

function architectureName({ architecture = Architecture.X86_64 }: LinuxImageOptions): string {
  return architecture === Architecture.ARM_64 ? 'ARM_64' : architecture;
}

const LINUX_OPTIONS = ['amiId', 'architecture', 'accelerator'];

/** The compiler lets an object with more fields pass, and dropping `fips` or a misspelt `amiId` is not harmless. */
function refuseOthers(factory: string, options: object, known: string[]): void {
  const other = Object.entries(options).find(([name, value]) => value !== undefined && !known.includes(name));
  if (other) {
    throw new Error(
      `NodeImage.${factory}: ${other[0]} is not an option. The options are ${known.join(', ')}.`,
    );
  }
}

/** The machine image of a node group. */
export class NodeImage {
  /** Amazon Linux 2023. */
  public static al2023(options: LinuxImageOptions = {}): NodeImage {
    refuseOthers('al2023', options, LINUX_OPTIONS);
    const variant = options.accelerator?.toUpperCase() ?? 'STANDARD';
    return new NodeImage(`AL2023_${architectureName(options)}_${variant}`, options);
  }

  /** Amazon Linux 2, for Kubernetes 1.32 and older. One image serves both kinds of accelerator. */
  public static al2(options: LinuxImageOptions = {}): NodeImage {
    refuseOthers('al2', options, LINUX_OPTIONS);
    return new NodeImage(`AL2_${architectureName(options)}${options.accelerator ? '_GPU' : ''}`, options);
  }

  /** Bottlerocket. Its standard x86 image has the Neuron drivers. */
  public static bottlerocket(options: BottlerocketImageOptions = {}): NodeImage {
    refuseOthers('bottlerocket', options, [...LINUX_OPTIONS, 'fips']);
    const isStandard =
      options.accelerator === undefined ||
      (options.accelerator === Accelerator.NEURON && options.architecture !== Architecture.ARM_64);
    const variant = isStandard ? '' : `_${options.accelerator.toUpperCase()}`;
    const fips = options.fips ? '_FIPS' : '';
    return new NodeImage(`BOTTLEROCKET_${architectureName(options)}${variant}${fips}`, options);
  }

  /** Windows Server. */
  public static windows(options: WindowsImageOptions = {}): NodeImage {
    refuseOthers('windows', options, ['amiId', 'version', 'full']);
    const year = options.version ?? WindowsVersion.SERVER_2022;
    return new NodeImage(`WINDOWS_${options.full ? 'FULL' : 'CORE'}_${year}_x86_64`, options);
  }

  /** The image for an `amiType` of the EKS API, such as `AL2023_ARM_64_STANDARD`, in any letter case. */
  public static fromAmiType(amiType: string, options: NodeImageOptions = {}): NodeImage {
    refuseOthers('fromAmiType', options, ['amiId']);
    const wanted = amiType.trim().toUpperCase();
    if (wanted === 'CUSTOM' || Token.isUnresolved(amiType)) {
      throw new Error(
        `NodeImage: amiType "${amiType}" does not tell the family at synth, and the family decides the ` +
          'format of user data. Name it, as in NodeImage.al2023({ amiId }).',
      );
    }
    const name = Object.keys(AMI_TYPES).find((known) => known.toUpperCase() === wanted) ?? amiType;
    return new NodeImage(name, { ...options, architecture: AMI_TYPES[name]?.architecture });
  }

  /** The operating system. */
  public readonly family: ImageFamily;

  /** The EKS `amiType`. With an `amiId` it only describes the image, and must not be sent to EKS. */
  public readonly amiType: string;

  /** The image id, if one was given. */
  public readonly amiId?: string;

  /** The architecture. Absent for an `amiId` that was given without one. */
  public readonly architecture?: Architecture;

  /** The block device that holds container images and pod data. */
  public readonly diskDevice: string;

  /** The type of the access entry that lets self-managed nodes of this image join. */
  public readonly accessEntryType: string;

  private constructor(amiType: string, options: LinuxImageOptions) {
    if (!Object.hasOwn(AMI_TYPES, amiType)) {
      const known = Object.keys(AMI_TYPES).join(', ');
      throw new Error(`NodeImage: EKS has no image of the type "${amiType}". It has ${known}.`);
    }
    const amiId = options.amiId?.trim();
    if (amiId !== undefined && !Token.isUnresolved(amiId) && !/^(ami-|resolve:ssm:)\S+$/.test(amiId)) {
      throw new Error(`NodeImage: amiId is "${amiId}". Give an id such as ami-0123456789abcdef0.`);
    }
    const { family, architecture } = AMI_TYPES[amiType];
    const isWindows = family === ImageFamily.WINDOWS;
    this.family = family;
    this.amiType = amiType;
    this.amiId = amiId;
    this.architecture = amiId === undefined || isWindows ? architecture : options.architecture;
    this.diskDevice = isWindows ? '/dev/sda1' : `/dev/xvd${family === ImageFamily.BOTTLEROCKET ? 'b' : 'a'}`;
    this.accessEntryType = isWindows ? 'EC2_WINDOWS' : 'EC2_LINUX';
  }

  /** The name of the public SSM parameter that holds the newest image id for a version such as `1.34`. */
  public ssmParameter(kubernetesVersion: string): string {
    return AMI_TYPES[this.amiType].parameter(kubernetesVersion);
  }
}
