import { Architecture, ImageFamily } from './ami-types';
import type { NodeImage } from './node-image';

const LAST_AL2_MINOR = 32;

/** The architecture of an instance type, where its name tells: Graviton has a `g` right after the generation. */
export function instanceArchitecture(instanceType: string): Architecture | undefined {
  const name = /^([a-z]+\d+)([-a-z0-9]*)\./.exec(instanceType.trim().toLowerCase());
  if (!name) return undefined;
  return name[1] === 'a1' || /^(g|e-gb)/.test(name[2]) ? Architecture.ARM_64 : Architecture.X86_64;
}

/** Says why an image cannot run with a Kubernetes version or on some instance types, if so. Tokens pass. */
export function imageProblem(
  image: NodeImage,
  kubernetesVersion: string | undefined,
  instanceTypes: string[] = [],
): string | undefined {
  const minor = Number(/^v?1\.(\d+)/.exec(kubernetesVersion?.trim() ?? '')?.[1]);
  // An image id may carry an older kubelet, which is how AL2 nodes outlive a control plane upgrade.
  if (image.family === ImageFamily.AL2 && image.amiId === undefined && minor > LAST_AL2_MINOR) {
    return (
      `image is AL2, which has no image for Kubernetes ${kubernetesVersion}; the last is for ` +
      `1.${LAST_AL2_MINOR}. Use NodeImage.al2023().`
    );
  }
  const known = instanceTypes.filter((type) => instanceArchitecture(type) !== undefined);
  const expected = image.architecture ?? instanceArchitecture(known[0] ?? '');
  const misfit = known.find((type) => instanceArchitecture(type) !== expected);
  if (misfit === undefined) return undefined;
  const actual = instanceArchitecture(misfit);
  const member = actual === Architecture.ARM_64 ? 'ARM_64' : 'X86_64';
  const canSwitch =
    image.family !== ImageFamily.WINDOWS && known.every((type) => instanceArchitecture(type) === actual);
  return (
    `instanceTypes has "${misfit}", which is ${actual}, but the ${image.family} image is ${expected}. ` +
    `Use only ${expected} instance types${canSwitch ? `, or give the image architecture: Architecture.${member}` : ''}.`
  );
}
