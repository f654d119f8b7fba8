import { Release } from '@cdktf/provider-helm/lib/release';
import { NamespaceV1 } from '@cdktf/provider-kubernetes/lib/namespace-v1';
import { GROUP, synthEks } from '../../support/eks-stack';

const OBJECT = { apiVersion: 'v1', kind: 'ConfigMap', metadata: { name: 'it' } };

const stack = synthEks({ defaultAddons: [] }, (cluster, scope) => {
  const provider = cluster.addHelmProvider();
  const { name: namespace } = new NamespaceV1(scope, 'cni', { metadata: { name: 'cni' } }).metadata;
  const release = (name: string, more = {}) =>
    new Release(scope, name, { provider, name, chart: name, namespace, ...more });
  const patient = release('patient');
  const { roleArn, resource } = cluster.addNodeGroup('general', GROUP);
  cluster.runBeforeNodes(
    patient,
    release('quick', { wait: false, values: [roleArn] }),
    release('second', { wait: false, dependsOn: [patient] }),
    release('circular', { wait: false, values: [resource.arn] }),
    cluster.addManifest('subnets', OBJECT),
    cluster.addManifest('installation', OBJECT, { dependsOn: [patient] }),
  );
});

test.each([
  ['a release that does not wait', /^helm_release.quick/],
  ['a manifest', /^kubeready_manifest.*subnets/],
])('node groups follow %s', (_, address) => {
  expect(stack.follows(/^aws_eks_node_group/, address)).toBe(true);
});

test.each([
  ['a release that waits for its pods', /^helm_release.patient/],
  ['a release that follows such a one', /^helm_release.second/],
  ['a manifest that follows such a one', /^kubeready_manifest.*installation/],
  ['a release that refers to them', /^helm_release.circular/],
])('node groups do not follow %s, which would never end', (_, address) => {
  expect(stack.follows(/^aws_eks_node_group/, address)).toBe(false);
});
