import { randomUUID } from 'node:crypto';
import { found, inUse, invalidParameter, invalidRequest } from '../errors';
import { arn, nameIn, partitionOf } from '../regions';
import type { EksCluster } from './cluster';
import type { Call, Operations } from './operation';
import { timestamps, type AccessEntryShape, type AccessPolicyShape } from './shapes';

export function addAccessEntry(
  cluster: EksCluster,
  input: Partial<AccessEntryShape> & { principalArn: string },
): AccessEntryShape {
  const { principalArn, type = 'STANDARD' } = input;
  if (cluster.accessEntries.has(principalArn)) {
    throw inUse('The specified access entry resource is already in use on this cluster.');
  }
  const isNode = type !== 'STANDARD';
  const entry = {
    clusterName: cluster.shape.name,
    ...timestamps(),
    accessEntryArn: arn(cluster.region, 'eks', `access-entry/${cluster.shape.name}/${randomUUID()}`),
    type,
    username: isNode ? 'system:node:{{EC2PrivateDNSName}}' : principalArn,
    kubernetesGroups: isNode ? ['system:nodes'] : [],
    tags: {},
    ...input,
  };
  cluster.accessEntries.set(principalArn, entry);
  cluster.accessPolicies.set(principalArn, new Map());
  return entry;
}

export function addAccessPolicy(
  cluster: EksCluster,
  principalArn: string,
  policy: AccessPolicyShape,
): object {
  const associated = { ...policy, ...timestamps(), associatedAt: timestamps().createdAt };
  cluster.accessPolicies.get(principalArn)!.set(policy.policyArn, associated);
  return associated;
}

function entryOf({ cluster, names }: Call): AccessEntryShape {
  return found(cluster.accessEntries.get(names[0]), `access entry found for ${names[0]}`);
}

const policiesOf = (call: Call): Map<string, AccessPolicyShape> =>
  call.cluster.accessPolicies.get(entryOf(call).principalArn)!;

function create({ cluster, body }: Call): object {
  const input = body as AccessEntryShape;
  if (cluster.shape.accessConfig.authenticationMode === 'CONFIG_MAP') {
    throw invalidRequest("The cluster's authentication mode must be set to one of [API, API_AND_CONFIG_MAP]");
  }
  if (!input.principalArn.startsWith(`arn:${partitionOf(cluster.region)}:iam::`)) {
    throw invalidParameter('The principalArn parameter format is not valid');
  }
  return { accessEntry: addAccessEntry(cluster, input) };
}

function remove(call: Call): object {
  const { principalArn } = entryOf(call);
  call.cluster.accessEntries.delete(principalArn);
  call.cluster.accessPolicies.delete(principalArn);
  return {};
}

function associate(call: Call): object {
  const { principalArn, type } = entryOf(call);
  const policy = call.body as AccessPolicyShape;
  if (type !== 'STANDARD') throw invalidParameter(`An access entry of type ${type} takes no policy`);
  const expected = `arn:${partitionOf(call.region)}:eks::aws:cluster-access-policy/${nameIn(policy.policyArn)}`;
  if (policy.policyArn !== expected) throw invalidParameter('The policyArn parameter format is not valid');
  return { associatedAccessPolicy: addAccessPolicy(call.cluster, principalArn, policy) };
}

function disassociate(call: Call): object {
  policiesOf(call).delete(call.names[1]);
  return {};
}

const ENTRY = '/clusters/*/access-entries/*';

export const ACCESS: Operations = {
  CreateAccessEntry: ['POST /clusters/*/access-entries', create],
  DescribeAccessEntry: [`GET ${ENTRY}`, (call) => ({ accessEntry: entryOf(call) })],
  UpdateAccessEntry: [`POST ${ENTRY}`, (call) => ({ accessEntry: Object.assign(entryOf(call), call.body) })],
  DeleteAccessEntry: [`DELETE ${ENTRY}`, remove],
  AssociateAccessPolicy: [`POST ${ENTRY}/access-policies`, associate],
  ListAssociatedAccessPolicies: [
    `GET ${ENTRY}/access-policies`,
    (call) => ({ associatedAccessPolicies: [...policiesOf(call).values()] }),
  ],
  DisassociateAccessPolicy: [`DELETE ${ENTRY}/access-policies/*`, disassociate],
};
