import { found, inUse } from '../errors';
import { arn, nameIn } from '../regions';
import type { EksCluster } from './cluster';
import { finishedUpdate, type Call, type Operations } from './operation';
import { addPodIdentity } from './pod-identities';
import { timestamps, type AddonShape } from './shapes';

type Input = Omit<AddonShape, 'podIdentityAssociations'> & {
  podIdentityAssociations?: { roleArn: string; serviceAccount: string }[];
};

/** These are only DaemonSets, which are healthy with no node. Every other add-on has a Deployment. */
const DAEMONS = ['vpc-cni', 'kube-proxy', 'eks-pod-identity-agent', 'eks-node-monitoring-agent'];

const defaultVersion = (kubernetes: string): string => `v${kubernetes}.0-eksbuild.1`;

function addonOf({ cluster, names }: Call): AddonShape {
  return found(cluster.addons.get(names[0]), `addon: ${names[0]} found in cluster: ${cluster.shape.name}`);
}

function setIdentities(
  cluster: EksCluster,
  addon: AddonShape,
  wanted: Input['podIdentityAssociations'],
): void {
  if (!wanted) return;
  addon.podIdentityAssociations.forEach((old) => cluster.podIdentities.delete(nameIn(old)));
  addon.podIdentityAssociations = wanted.map(
    (identity) => addPodIdentity(cluster, { namespace: 'kube-system', ...identity }).associationArn,
  );
}

function create({ cluster, region, body }: Call): object {
  const input = body as Input;
  if (cluster.addons.has(input.addonName)) throw inUse('Addon already exists.');
  const addon = {
    clusterName: cluster.shape.name,
    ...input,
    ...timestamps(),
    addonArn: arn(region, 'eks', `addon/${cluster.shape.name}/${input.addonName}/1`),
    addonVersion: input.addonVersion ?? defaultVersion(cluster.shape.version),
    podIdentityAssociations: [],
    tags: input.tags ?? {},
  };
  setIdentities(cluster, addon, input.podIdentityAssociations);
  cluster.addons.set(addon.addonName, addon);
  return { addon };
}

async function describe(call: Call): Promise<object> {
  const addon = addonOf(call);
  const isHealthy = DAEMONS.includes(addon.addonName) || (await call.cluster.machines.canRunPods());
  const issues = isHealthy
    ? []
    : [{ code: 'InsufficientNumberOfReplicas', message: 'No node is available.' }];
  return { addon: { ...addon, status: isHealthy ? 'ACTIVE' : 'DEGRADED', health: { issues } } };
}

function update(call: Call): object {
  const { podIdentityAssociations, ...changes } = call.body as Input;
  setIdentities(call.cluster, Object.assign(addonOf(call), changes), podIdentityAssociations);
  return finishedUpdate();
}

function remove(call: Call): object {
  const addon = addonOf(call);
  setIdentities(call.cluster, addon, []);
  call.cluster.addons.delete(addon.addonName);
  return { addon };
}

function versions({ query }: Call): object {
  const clusterVersion = query.get('kubernetesVersion')!;
  const compatibilities = [{ clusterVersion, defaultVersion: true }];
  const addonVersions = [{ addonVersion: defaultVersion(clusterVersion), compatibilities }];
  return { addons: [{ addonName: query.get('addonName'), addonVersions }] };
}

export const ADDONS: Operations = {
  CreateAddon: ['POST /clusters/*/addons', create],
  DescribeAddon: ['GET /clusters/*/addons/*', describe],
  UpdateAddon: ['POST /clusters/*/addons/*/update', update],
  DeleteAddon: ['DELETE /clusters/*/addons/*', remove],
  DescribeAddonVersions: ['GET /addons/supported-versions', versions],
};
