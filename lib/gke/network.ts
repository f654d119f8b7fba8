import type { ContainerClusterConfig } from '@cdktf/provider-google/lib/container-cluster';
import { hcl } from '../terraform/expression';
import { hasToken } from '../terraform/text';
import type { Format, Input } from '../terraform/input';
import { COMPUTE_NAME, PROJECT, regionOf } from './formats';
import type { NetworkOptions } from './network-options';

const reference = (collection: string): Format => ({
  pattern: new RegExp(`^((https://[-\\w./]+/)?(projects/[-\\w.:]+/)?${collection}/)?[a-z][-a-z0-9]*$`),
  rule: 'a name, an id or a self link',
});
const NETWORK = reference('global/networks');
const SUBNETWORK = reference('regions/[-a-z0-9]+/subnetworks');

/** Puts a name in the host project. An id or a self link has a project already. */
function inProject(value: string, prefix: string): string {
  if (hasToken(value)) return hcl`replace(${value}, ${'/^([^/]+)$/'}, ${`${prefix}/$1`})`;
  return value.includes('/') ? value : `${prefix}/${value}`;
}

const projectOf = (link: string): string | undefined =>
  hasToken(link) ? undefined : /(?:^|\/)projects\/([^/]+)\//.exec(link)?.[1];

type Network = Pick<ContainerClusterConfig, 'network' | 'subnetwork'>;

function links(input: Input, options: NetworkOptions, location: string): Required<Network> {
  const network = input.required('network', options.network, NETWORK);
  const subnetwork = input.required('subnetwork', options.subnetwork, SUBNETWORK);
  const subnetRegion = /(?:^|\/)regions\/([^/]+)\//.exec(subnetwork)?.[1];
  if (subnetRegion && !hasToken(subnetwork + location) && subnetRegion !== regionOf(location)) {
    throw input.wrong('subnetwork', subnetwork, `one in ${regionOf(location)}, where the cluster is`);
  }
  const host = input.optional('networkProject', options.networkProject, PROJECT);
  if (host === undefined) return { network, subnetwork };
  for (const link of [network, subnetwork]) {
    if (!hasToken(host) && (projectOf(link) ?? host) !== host) {
      throw input.wrong('networkProject', host, `the project of "${link}", or leave it out`);
    }
  }
  const region = hasToken(location) ? hcl`replace(${location}, ${'/-[a-z]$/'}, "")` : regionOf(location);
  return {
    network: inProject(network, `projects/${host}/global/networks`),
    subnetwork: inProject(subnetwork, `projects/${host}/regions/${region}/subnetworks`),
  };
}

export function networkConfig(
  input: Input,
  options: NetworkOptions,
  location: string,
  project: string | undefined,
): Partial<ContainerClusterConfig> {
  const { network, subnetwork } = links(input, options, location);
  const range = (prop: 'podCidr' | 'serviceCidr'): string | undefined =>
    options[prop] === undefined ? undefined : input.cidr(prop, options[prop]);
  const [podCidr, serviceCidr] = [range('podCidr'), range('serviceCidr')];
  const podRangeName = input.optional('podRangeName', options.podRangeName, COMPUTE_NAME);
  const serviceRangeName = input.optional('serviceRangeName', options.serviceRangeName, COMPUTE_NAME);
  if ((podCidr ?? serviceCidr) && (podRangeName ?? serviceRangeName)) {
    throw input.problem(
      `${podCidr ? 'podCidr' : 'serviceCidr'} is given with ${podRangeName ? 'podRangeName' : 'serviceRangeName'}. ` +
        'Either name ranges that the subnetwork has, or give ranges for GKE to add.',
    );
  }
  const host = projectOf(subnetwork);
  if (host && project && !hasToken(project) && host !== project && !podRangeName) {
    throw input.problem(
      `subnetwork is in the Shared VPC of "${host}", to which GKE cannot add ranges. ` +
        'Set podRangeName to a secondary range of the subnetwork.',
    );
  }
  return {
    network,
    subnetwork,
    networkingMode: 'VPC_NATIVE',
    ipAllocationPolicy: {
      clusterIpv4CidrBlock: podCidr,
      servicesIpv4CidrBlock: serviceCidr,
      clusterSecondaryRangeName: podRangeName,
      servicesSecondaryRangeName: serviceRangeName,
    },
    datapathProvider: options.dataplaneV2 === false ? 'LEGACY_DATAPATH' : 'ADVANCED_DATAPATH',
  };
}
