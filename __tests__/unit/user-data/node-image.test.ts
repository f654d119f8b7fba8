import { Fn } from 'cdktf';
import { AMI_TYPES } from '../../../lib/eks/ami-table';
import { imageProblem } from '../../../lib/eks/image-fit';
import { Accelerator, Architecture, NodeImage, WindowsVersion } from '../../../lib/eks/user-data';

const { ARM_64 } = Architecture;

test('the factories reach every amiType of the EKS API', () => {
  const reached = new Set<string>();
  const attempt = (make: () => NodeImage) => {
    try {
      reached.add(make().amiType);
    } catch (error) {
      expect((error as Error).message).toContain('EKS has no image of the type');
    }
  };
  for (const flag of [false, true]) {
    Object.values(WindowsVersion).forEach((version) =>
      attempt(() => NodeImage.windows({ version, full: flag })),
    );
    for (const architecture of Object.values(Architecture)) {
      for (const accelerator of [undefined, ...Object.values(Accelerator)]) {
        attempt(() => NodeImage.al2({ architecture, accelerator }));
        attempt(() => NodeImage.al2023({ architecture, accelerator }));
        attempt(() => NodeImage.bottlerocket({ architecture, accelerator, fips: flag }));
      }
    }
  }
  expect([...reached].sort()).toEqual(Object.keys(AMI_TYPES).sort());
  expect(reached.size).toBe(22);
});

test.each([
  [
    'al2_arm_64 ',
    '/aws/service/eks/optimized-ami/1.32/amazon-linux-2-arm64/recommended/image_id',
    '/dev/xvda',
  ],
  [
    'AL2023_x86_64_NEURON',
    '/aws/service/eks/optimized-ami/1.32/amazon-linux-2023/x86_64/neuron/recommended/image_id',
    '/dev/xvda',
  ],
  [
    'BOTTLEROCKET_ARM_64_FIPS',
    '/aws/service/bottlerocket/aws-k8s-1.32-fips/arm64/latest/image_id',
    '/dev/xvdb',
  ],
  [
    'WINDOWS_FULL_2019_x86_64',
    '/aws/service/ami-windows-latest/Windows_Server-2019-English-Full-EKS_Optimized-1.32/image_id',
    '/dev/sda1',
  ],
])('%s has its SSM parameter and data disk', (amiType, parameter, device) => {
  const image = NodeImage.fromAmiType(amiType);
  expect([image.ssmParameter('1.32'), image.diskDevice]).toEqual([parameter, device]);
});

test('an image must tell its family, and an id must be one', () => {
  expect(() => NodeImage.fromAmiType('CUSTOM', { amiId: 'ami-1' })).toThrow('NodeImage.al2023({ amiId })');
  expect(() => NodeImage.fromAmiType(Fn.lower('x'))).toThrow('does not tell the family');
  expect(() => NodeImage.al2023({ amiId: 'latest' })).toThrow('amiId is "latest"');
});

test('an option that the family lacks is refused', () => {
  expect(() => NodeImage.al2023({ fips: true } as object)).toThrow('NodeImage.al2023: fips is not an option');
  expect(() => NodeImage.windows({ architecture: ARM_64 } as object)).toThrow(
    'architecture is not an option',
  );
  expect(() => NodeImage.al2({ imageId: 'ami-1' } as object)).toThrow('The options are amiId');
});

test('AL2 is refused on Kubernetes 1.33, unless an image id brings an older kubelet', () => {
  expect(imageProblem(NodeImage.al2(), '1.33')).toContain('Use NodeImage.al2023()');
  expect(imageProblem(NodeImage.al2(), '1.32')).toBeUndefined();
  expect(imageProblem(NodeImage.al2({ amiId: 'ami-1' }), '1.33')).toBeUndefined();
});

test.each([
  'm7g.large',
  'a1.large',
  'c7gn.large',
  'im4gn.large',
  'g5g.xlarge',
  'hpc7g.4xlarge',
  'p6e-gb200.36xlarge',
])('%s needs an ARM image', (type) => {
  expect(imageProblem(NodeImage.al2023(), '1.34', [type])).toContain('architecture: Architecture.ARM_64');
  expect(imageProblem(NodeImage.al2023({ architecture: ARM_64 }), '1.34', [type])).toBeUndefined();
});

test.each(['m7i-flex.large', 'g4dn.xlarge', 'g6e.xlarge', 'gr6.4xlarge', 'inf2.xlarge', 'p6-b200.48xlarge'])(
  '%s needs an x86 image',
  (type) => {
    expect(imageProblem(NodeImage.bottlerocket({ architecture: ARM_64 }), '1.34', [type])).toContain(
      'which is x86_64',
    );
    expect(imageProblem(NodeImage.bottlerocket(), '1.34', [type, Fn.lower('x')])).toBeUndefined();
  },
);

test('an image id fits either architecture, but not both at once', () => {
  const image = NodeImage.al2023({ amiId: 'ami-1' });
  expect(imageProblem(image, '1.34', ['m7g.large'])).toBeUndefined();
  expect(imageProblem(image, '1.34', ['m7g.large', 'm7i.large'])).toContain('"m7i.large"');
});
