import { Architecture, ImageFamily } from './ami-types';

export interface AmiFacts {
  readonly family: ImageFamily;
  readonly architecture: Architecture;
  /** The SSM parameter that holds the newest image id for a Kubernetes version. */
  readonly parameter: (version: string) => string;
}

const { X86_64, ARM_64 } = Architecture;

function amazonLinux(family: ImageFamily, architecture: Architecture, name: string): AmiFacts {
  const parameter = (version: string): string =>
    `/aws/service/eks/optimized-ami/${version}/${name}/recommended/image_id`;
  return { family, architecture, parameter };
}

function al2023(architecture: Architecture, variant: string): AmiFacts {
  return amazonLinux(ImageFamily.AL2023, architecture, `amazon-linux-2023/${architecture}/${variant}`);
}

function bottlerocket(architecture: Architecture, variant: string): AmiFacts {
  const parameter = (version: string): string =>
    `/aws/service/bottlerocket/aws-k8s-${version}${variant}/${architecture}/latest/image_id`;
  return { family: ImageFamily.BOTTLEROCKET, architecture, parameter };
}

function windows(year: string, edition: string): AmiFacts {
  const parameter = (version: string): string =>
    `/aws/service/ami-windows-latest/Windows_Server-${year}-English-${edition}-EKS_Optimized-${version}/image_id`;
  return { family: ImageFamily.WINDOWS, architecture: X86_64, parameter };
}

/** Every `amiType` of the EKS API but CUSTOM. */
export const AMI_TYPES: Record<string, AmiFacts> = {
  AL2_x86_64: amazonLinux(ImageFamily.AL2, X86_64, 'amazon-linux-2'),
  AL2_x86_64_GPU: amazonLinux(ImageFamily.AL2, X86_64, 'amazon-linux-2-gpu'),
  AL2_ARM_64: amazonLinux(ImageFamily.AL2, ARM_64, 'amazon-linux-2-arm64'),
  AL2023_x86_64_STANDARD: al2023(X86_64, 'standard'),
  AL2023_x86_64_NEURON: al2023(X86_64, 'neuron'),
  AL2023_x86_64_NVIDIA: al2023(X86_64, 'nvidia'),
  AL2023_ARM_64_STANDARD: al2023(ARM_64, 'standard'),
  AL2023_ARM_64_NVIDIA: al2023(ARM_64, 'nvidia'),
  BOTTLEROCKET_x86_64: bottlerocket(X86_64, ''),
  BOTTLEROCKET_x86_64_FIPS: bottlerocket(X86_64, '-fips'),
  BOTTLEROCKET_x86_64_NVIDIA: bottlerocket(X86_64, '-nvidia'),
  BOTTLEROCKET_x86_64_NVIDIA_FIPS: bottlerocket(X86_64, '-nvidia-fips'),
  BOTTLEROCKET_ARM_64: bottlerocket(ARM_64, ''),
  BOTTLEROCKET_ARM_64_FIPS: bottlerocket(ARM_64, '-fips'),
  BOTTLEROCKET_ARM_64_NVIDIA: bottlerocket(ARM_64, '-nvidia'),
  BOTTLEROCKET_ARM_64_NVIDIA_FIPS: bottlerocket(ARM_64, '-nvidia-fips'),
  WINDOWS_CORE_2019_x86_64: windows('2019', 'Core'),
  WINDOWS_CORE_2022_x86_64: windows('2022', 'Core'),
  WINDOWS_CORE_2025_x86_64: windows('2025', 'Core'),
  WINDOWS_FULL_2019_x86_64: windows('2019', 'Full'),
  WINDOWS_FULL_2022_x86_64: windows('2022', 'Full'),
  WINDOWS_FULL_2025_x86_64: windows('2025', 'Full'),
};
