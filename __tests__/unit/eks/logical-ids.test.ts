import { IamRole } from '@cdktf/provider-aws/lib/iam-role';
import { eks } from '../../../lib';
import { synthEks, withGroup } from '../../support/eks-stack';

test("a grant leaves the user's other resources free to be renamed", () => {
  const { resources } = synthEks({}, (cluster, stack) => {
    const [admin, other] = ['admin', 'other'].map((id) => new IamRole(stack, id, { assumeRolePolicy: '{}' }));
    cluster.grantAccess(admin.arn, { policy: eks.AccessPolicy.VIEW });
    other.overrideLogicalId('renamed');
    withGroup(cluster, stack);
  });
  expect(Object.keys(resources)).toContain('aws_iam_role.renamed');
});

test('renaming what node groups already follow is refused, not ignored', () => {
  expect(() =>
    synthEks({}, (cluster, stack) => {
      withGroup(cluster, stack);
      cluster.addAddon('kube-proxy').resource.overrideLogicalId('renamed');
    }),
  ).toThrow('Logical ID may not be overridden');
});
