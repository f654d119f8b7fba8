/** The operating system of a node image, which decides the format of its user data. */
export enum ImageFamily {
  /** Amazon Linux 2. It has images for Kubernetes 1.32 and older. */
  AL2 = 'AL2',
  /** Amazon Linux 2023. */
  AL2023 = 'AL2023',
  /** Bottlerocket. */
  BOTTLEROCKET = 'Bottlerocket',
  /** Windows Server. */
  WINDOWS = 'Windows',
}

/** The processor architecture of a node image. */
export enum Architecture {
  /** Intel and AMD. */
  X86_64 = 'x86_64',
  /** AWS Graviton. */
  ARM_64 = 'arm64',
}

/** The drivers that a node image carries. */
export enum Accelerator {
  /** NVIDIA GPUs. */
  NVIDIA = 'nvidia',
  /** AWS Inferentia and Trainium. */
  NEURON = 'neuron',
}

/** A release of Windows Server. */
export enum WindowsVersion {
  /** Windows Server 2019. */
  SERVER_2019 = '2019',
  /** Windows Server 2022. */
  SERVER_2022 = '2022',
  /** Windows Server 2025. */
  SERVER_2025 = '2025',
}
