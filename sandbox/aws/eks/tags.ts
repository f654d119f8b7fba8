import { found } from '../errors';
import type { Call, Operations } from './operation';
import type { Tagged } from './shapes';

function tagsOf({ eks, names: [resourceArn] }: Call): Record<string, string> {
  const resources = [...eks.clusters.values()].flatMap((cluster): [string, Tagged][] => [
    [cluster.shape.arn, cluster.shape],
    ...[...cluster.nodeGroups.values()].map((it): [string, Tagged] => [it.nodegroupArn, it]),
    ...[...cluster.addons.values()].map((it): [string, Tagged] => [it.addonArn, it]),
    ...[...cluster.accessEntries.values()].map((it): [string, Tagged] => [it.accessEntryArn, it]),
    ...[...cluster.podIdentities.values()].map((it): [string, Tagged] => [it.associationArn, it]),
  ]);
  return found(new Map(resources).get(resourceArn), `resource found for ${resourceArn}`).tags;
}

function untag(call: Call): object {
  const tags = tagsOf(call);
  call.query.getAll('tagKeys').forEach((key) => delete tags[key]);
  return {};
}

export const TAGS: Operations = {
  ListTagsForResource: ['GET /tags/*', (call) => ({ tags: tagsOf(call) })],
  TagResource: ['POST /tags/*', (call) => Object.assign(tagsOf(call), (call.body as Tagged).tags)],
  UntagResource: ['DELETE /tags/*', untag],
};
