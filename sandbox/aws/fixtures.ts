import type { Moto } from './moto';

/** Makes a VPC with a subnet in each of two zones, with none of the AWS provider's delays. */
export async function createSubnets(
  moto: Moto,
  region: string,
): Promise<{ vpcId: string; subnetIds: string[] }> {
  const { vpc } = await moto.query<{ vpc: { vpcId: string } }>(region, 'ec2', 'CreateVpc', {
    CidrBlock: '10.0.0.0/16',
  });
  const subnetIds: string[] = [];
  for (const [index, zone] of ['a', 'b'].entries()) {
    const input = { VpcId: vpc.vpcId, CidrBlock: `10.0.${index}.0/24`, AvailabilityZone: region + zone };
    const { subnet } = await moto.query<{ subnet: { subnetId: string } }>(
      region,
      'ec2',
      'CreateSubnet',
      input,
    );
    subnetIds.push(subnet.subnetId);
  }
  return { vpcId: vpc.vpcId, subnetIds };
}

/** Makes a role that anyone may assume, if they know its external id. Returns its ARN. */
export async function createRole(
  moto: Moto,
  region: string,
  name: string,
  externalId?: string,
): Promise<string> {
  const Condition = externalId && { StringEquals: { 'sts:ExternalId': externalId } };
  const Statement = [{ Effect: 'Allow', Principal: { AWS: '*' }, Action: 'sts:AssumeRole', Condition }];
  const trust = JSON.stringify({ Version: '2012-10-17', Statement });
  const input = { RoleName: name, Path: '/teams/', AssumeRolePolicyDocument: trust };
  return (await moto.query<{ Role: { Arn: string } }>(region, 'iam', 'CreateRole', input)).Role.Arn;
}
