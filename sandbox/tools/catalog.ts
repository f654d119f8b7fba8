export interface ToolSet {
  /** conda-forge packages and their versions. */
  readonly packages: Readonly<Record<string, string>>;
  /** Whether the packages' dependencies are needed. Those of the Go programs are only other programs. */
  readonly dependencies?: boolean;
}

/** The hashicorp providers in the sandbox's mirror, at the versions that the prebuilt bindings ask for. */
export const PROVIDER_VERSIONS = {
  aws: '6.25.0',
  google: '6.49.2',
  kubernetes: '2.38.0',
  helm: '3.1.1',
} as const;

export type ProviderName = keyof typeof PROVIDER_VERSIONS;

const provider = (name: ProviderName): ToolSet => ({
  packages: { [`terraform-provider-${name}`]: PROVIDER_VERSIONS[name] },
});

/** Everything that the sandbox and the tests run besides Node. Each set has its own folder in `.tools/`. */
export const TOOL_SETS = {
  terraform: { packages: { terraform: '1.15.5' } },
  'terraform-1.11': { packages: { terraform: '1.11.2' } },
  'terraform-1.10': { packages: { terraform: '1.10.3' } },
  tofu: { packages: { opentofu: '1.11.5' } },
  'provider-aws': provider('aws'),
  'provider-google': provider('google'),
  'provider-kubernetes': provider('kubernetes'),
  'provider-helm': provider('helm'),
  'control-plane': { packages: { 'kubernetes-server': '1.34.3', etcd: '3.4.16' } },
  moto: { packages: { moto: '5.1.22' }, dependencies: true },
  linters: { packages: { shellcheck: '0.11.0', actionlint: '1.7.12' }, dependencies: true },
  'python-jsii': { packages: { 'python-jsii': '1.85.0' }, dependencies: true },
  // What reads and runs user data in the tests. cloud-init itself is not on conda-forge.
  'node-image': {
    packages: { python: '3.11.17', pyyaml: '6.0.3', requests: '2.34.2', jq: '1.8.2' },
    dependencies: true,
  },
  powershell: { packages: { powershell: '7.6.6' }, dependencies: true },
} as const satisfies Record<string, ToolSet>;

export type ToolSetName = keyof typeof TOOL_SETS;

export const ALL_TOOL_SETS = Object.keys(TOOL_SETS) as ToolSetName[];
