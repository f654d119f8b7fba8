import { randomBytes } from 'node:crypto';
import { found, inUse } from '../errors';
import { arn } from '../regions';
import type { EksCluster } from './cluster';
import type { Call, Operations } from './operation';
import { timestamps, type PodIdentityShape } from './shapes';

type Input = Pick<PodIdentityShape, 'namespace' | 'serviceAccount' | 'roleArn'>;

export function addPodIdentity(cluster: EksCluster, input: Input): PodIdentityShape {
  const isTaken = [...cluster.podIdentities.values()].some(
    (other) => other.namespace === input.namespace && other.serviceAccount === input.serviceAccount,
  );
  if (isTaken) throw inUse('Association already exists');
  const clusterName = cluster.shape.name;
  const associationId = `a-${randomBytes(8).toString('hex')}`;
  const association = {
    clusterName,
    disableSessionTags: false,
    externalId: associationId,
    ...timestamps(),
    associationId,
    associationArn: arn(cluster.region, 'eks', `podidentityassociation/${clusterName}/${associationId}`),
    tags: {},
    ...input,
  };
  cluster.podIdentities.set(associationId, association);
  return association;
}

function associationOf({ cluster, names }: Call): PodIdentityShape {
  return found(cluster.podIdentities.get(names[0]), `association found for ${names[0]}`);
}

function remove(call: Call): object {
  const association = associationOf(call);
  call.cluster.podIdentities.delete(association.associationId);
  return { association };
}

const ALL = '/clusters/*/pod-identity-associations';

export const POD_IDENTITIES: Operations = {
  CreatePodIdentityAssociation: [
    `POST ${ALL}`,
    ({ cluster, body }) => ({ association: addPodIdentity(cluster, body as Input) }),
  ],
  DescribePodIdentityAssociation: [`GET ${ALL}/*`, (call) => ({ association: associationOf(call) })],
  UpdatePodIdentityAssociation: [
    `POST ${ALL}/*`,
    (call) => ({ association: Object.assign(associationOf(call), call.body) }),
  ],
  DeletePodIdentityAssociation: [`DELETE ${ALL}/*`, remove],
};
