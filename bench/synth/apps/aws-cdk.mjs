// JavaScript, since aws-cdk-lib and its types are there only while the benchmark runs.
import { App, Fn, Stack } from 'aws-cdk-lib/core';
import * as ec2 from 'aws-cdk-lib/aws-ec2';
import * as eks from 'aws-cdk-lib/aws-eks-v2';
import { eksGroups, SUBNETS } from './job';

const app = new App({ outdir: 'cdk.out' });
const stack = new Stack(app, 'main');
// From attributes, because a look-up would call AWS.
const vpc = ec2.Vpc.fromVpcAttributes(stack, 'vpc', {
  vpcId: 'vpc-0123456789abcdef0',
  availabilityZones: SUBNETS.map((_, index) => `zone-${index}`),
  privateSubnetIds: SUBNETS,
  privateSubnetRouteTableIds: SUBNETS.map((_, index) => `rtb-${index}`),
});
// It gets no Kubernetes object, which would cost it a Lambda function and the packing of its layers.
const cluster = new eks.Cluster(stack, 'cluster', {
  version: eks.KubernetesVersion.V1_34,
  vpc,
  vpcSubnets: [{ subnetType: ec2.SubnetType.PRIVATE_WITH_EGRESS }],
  defaultCapacityType: eks.DefaultCapacityType.NODEGROUP,
  defaultCapacity: 0,
});
for (const addonName of ['vpc-cni', 'kube-proxy', 'coredns']) {
  new eks.Addon(stack, addonName, { cluster, addonName });
}
for (const { name, script, amiId } of eksGroups) {
  const template = new ec2.CfnLaunchTemplate(stack, `${name}-template`, {
    launchTemplateData: {
      imageId: amiId,
      userData: script && Fn.base64(script),
      blockDeviceMappings: [{ deviceName: '/dev/xvda', ebs: { volumeSize: 50, encrypted: true } }],
      metadataOptions: { httpTokens: 'required', httpPutResponseHopLimit: 1 },
    },
  });
  cluster.addNodegroupCapacity(name, {
    instanceTypes: [new ec2.InstanceType('m7i.large')],
    minSize: 1,
    maxSize: 3,
    labels: { team: name },
    launchTemplateSpec: { id: template.ref, version: template.attrLatestVersionNumber },
  });
}
app.synth();
