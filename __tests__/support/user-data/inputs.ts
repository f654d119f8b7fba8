import { NodeImage, NodeMode, UserData, type UserDataOptions } from '../../../lib/eks/user-data';

/** A certificate like the one that EKS makes. Its key was thrown away. */
export const CA_PEM = `-----BEGIN CERTIFICATE-----
MIIDCjCCAfKgAwIBAgITKrTevYbXtUGlpu8/aCp6dL9RlTANBgkqhkiG9w0BAQsF
ADAVMRMwEQYDVQQDDAprdWJlcm5ldGVzMB4XDTI3MDEwMzAxNTE0MloXDTM2MTIz
MTAxNTE0MlowFTETMBEGA1UEAwwKa3ViZXJuZXRlczCCASIwDQYJKoZIhvcNAQEB
BQADggEPADCCAQoCggEBAMSs++GHX3EcC1FipiR7g1VX45kPfsrJ3RRECwIUfJrb
iM6GNTTIsEZxRpckHCcVw83rXiuc+ByvN8tM9vw9hh6FOghDvhAkJp6mkwGeySvu
sJZqmy3KliMPFA+4QDiL2UDCw7fae5a1X7k2WAZrr1en5D05DncGx9cVBqvNn/qm
YluUgwravS7HSkqSvCsyqjX9tOaGtUcZ3tNf4ux4axUD5Rl6zgBm+A1VcgHBmKVo
sSB2buysFNYLcgmwaUN+ni4M9RORUlhahtzy2YGGgFhTsYEjzErY/KLlKYdEASUR
tt2reD21fZ+HiUhhc3qasFTYMSn/1d4EGRk//uovZSkCAwEAAaNTMFEwHQYDVR0O
BBYEFBqzeis+KDDHwAx0TuKStIcMrmqkMB8GA1UdIwQYMBaAFBqzeis+KDDHwAx0
TuKStIcMrmqkMA8GA1UdEwEB/wQFMAMBAf8wDQYJKoZIhvcNAQELBQADggEBACMj
EFBpFp3NfZAQYAesmj1JD7RiCOD+7EokyZ4Zor6qZhagBVMA020OjAHtmN7IHMeQ
Kr2X6ScLYtZexAUUgsWqAH+9HxDEJOcn1GJtRR8Mpr0kzyc4NvIgUWsHdoxTqqAj
agoUJQiWvgKh+a32f6c1dUa15d566V2BNzw6HVx9/9ATDmHfea2HDDVPVZdQAGqI
DGMzD22n7+cMlDaNaY7e4rCwYhv4dHT870Xl8EYtF7uzdY+gH6fL4gSF5e9ksbPP
wBmi3/3zM9sIm/I/aw8+M1iEOq0+7IhGbQFkN4qKyEGnpG/lwZFFE8Mz/Z7fHWz0
3bdQC47n+XzusgB7Uh0=
-----END CERTIFICATE-----
`;

export const CLUSTER = {
  name: 'prod',
  endpoint: 'https://ABC123.gr7.eu-west-1.eks.amazonaws.com',
  certificateAuthority: Buffer.from(CA_PEM).toString('base64'),
  serviceCidr: '192.168.0.0/16',
};

export const FAMILIES = ['al2023', 'al2', 'bottlerocket', 'windows'] as const;
export const MODES = ['managed', 'managed with an AMI id', 'self-managed'] as const;
export type Family = (typeof FAMILIES)[number];
export type Mode = (typeof MODES)[number];

export function optionsFor(family: Family, mode: Mode, more: object = {}): UserDataOptions {
  return {
    image: NodeImage[family](mode === 'managed with an AMI id' ? { amiId: 'ami-0123456789abcdef0' } : {}),
    mode: mode === 'self-managed' ? NodeMode.SELF_MANAGED : NodeMode.MANAGED,
    cluster: CLUSTER,
    ...more,
  };
}

export const render = (family: Family, mode: Mode, more?: object) =>
  UserData.render(optionsFor(family, mode, more));

/** A value for each option. The scripts are both bash and PowerShell. */
export const SAMPLES = {
  beforeKubelet: ['record before-1', 'record before-2\nexit 3', 'record before-3 # é'],
  afterKubelet: ['record after-1\nexit 3', 'record after-2 # 日本'],
  labels: { tier: 'web', 'example.com/on': 'true' },
  taints: [
    { key: 'example.com/gpu', effect: 'NO_SCHEDULE' },
    { key: 'example.com/gpu', value: 'a100', effect: 'NO_EXECUTE' },
  ],
  maxPods: 58,
  kubeletFlags: ['--v=4', '--eviction-soft=nodefs.available<15%,memory.available<$1'],
  kubeletConfig: { evictionHard: { 'memory.available': '7%' }, imageGCHighThresholdPercent: 70 },
  containerdConfig: '[plugins."io.containerd.grpc.v1.cri".containerd]\ndiscard_unpacked_layers = false\n',
  registryMirrors: {
    'docker.io': ['https://z.example.com', 'https://a.example.com/v2/hub'],
    '*': ['http://all:5000'],
  },
  proxy: { url: 'http://me:p%40$s@proxy.example.com:3128', noProxy: ['10.0.0.0/16'] },
  localDisks: 'RAID0',
  nodeConfig: { featureGates: { FastImagePull: true }, instance: { network: { domains: ['on', '0755'] } } },
  bottlerocketSettings: { kernel: { sysctl: { 'vm.max_map_count': '262144' } }, motd: 'é $x ${y}' },
  cloudConfig: { write_files: [{ path: '/motd', permissions: '0644', content: 'é😀 "${x}"\n--//\n' }] },
};

export type Option = keyof typeof SAMPLES;
export const OPTIONS = Object.keys(SAMPLES) as Option[];

/** Puts each option where `UserData.render` takes it. */
export function placed({ labels, taints, ...bootstrap }: Partial<Record<Option, unknown>>) {
  return { labels, taints, bootstrap };
}
