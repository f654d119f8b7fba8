import { TerraformResource } from 'cdktf';
import { Construct } from 'constructs';
import { UserData, type UserDataOptions } from '../../../lib/eks/user-data';
import { nodeGroupUserData } from '../../../lib/eks/user-data/render';
import type { Diagnostic } from '../../../sandbox/tools';
import { evaluate, synthesize, type Later } from '../../support/user-data/evaluate';
import { CA_PEM, CLUSTER, FAMILIES, optionsFor, render, type Family } from '../../support/user-data/inputs';
import { Machine } from '../../support/user-data/machine';
import { readArchives, readTomls } from '../../support/user-data/readers';

type Case = [name: string, options: (later: Later) => UserDataOptions, message: RegExp];

const own = (more: object, family: Family = 'al2023') => optionsFor(family, 'self-managed', more);
const badDetail = (field: string, value: string | null, family?: Family): Case => [
  `${field} is ${JSON.stringify(value)}`,
  (later) => own({ cluster: { ...CLUSTER, [field]: later.text(value) } }, family),
  new RegExp(`cluster\\.${field} is not valid`),
];

/** A script that makes the user data this many bytes long. */
function filler(bytes: number): string {
  const overhead =
    Buffer.from(render('al2023', 'self-managed', { bootstrap: { beforeKubelet: ['#'] } }), 'base64').length -
    1;
  return '#'.repeat(bytes - overhead);
}

const CASES: Case[] = [
  badDetail('endpoint', ''),
  badDetail('endpoint', 'None', 'al2'),
  badDetail('endpoint', null, 'bottlerocket'),
  badDetail('endpoint', "https://a' ; reboot '", 'windows'),
  badDetail('certificateAuthority', '', 'al2'),
  badDetail('certificateAuthority', 'None'),
  badDetail('certificateAuthority', null),
  badDetail('certificateAuthority', 'aGVsbG8=', 'bottlerocket'),
  badDetail('serviceCidr', '', 'al2'),
  badDetail('serviceCidr', 'None', 'bottlerocket'),
  badDetail('serviceCidr', '10.0.0.300/16'),
  badDetail('serviceCidr', 'fd12::/108', 'windows'),
  badDetail('name', 'a b', 'al2'),
  [
    'a label value has a space',
    (later) => own({ labels: { a: later.value('b --v=9') } }),
    /label .*a.* is not valid/,
  ],
  [
    'a map of labels has a reserved key',
    (later) => own({ labels: later.value({ 'node-role.kubernetes.io/x': 'y' }) }),
    /kubelet does not start/,
  ],
  [
    'a list of taints has no such effect',
    (later) => own({ taints: later.value([{ key: 'a', effect: 'never' }]) }),
    /effect of the taint/,
  ],
  [
    'a list of flags has a quote',
    (later) => own({ bootstrap: { kubeletFlags: later.value(['--v=1', "--a='"]) } }, 'al2'),
    /kubeletFlags is not valid/,
  ],
  ['maxPods is 0', (later) => own({ bootstrap: { maxPods: later.value(0) } }), /maxPods is not valid/],
  [
    'a proxy has a newline',
    (later) => own({ bootstrap: { proxy: { url: later.value('http://a\nB=c') } } }, 'al2'),
    /proxy\.url is not valid/,
  ],
  [
    'a map of mirrors has a path for a key',
    (later) => own({ bootstrap: { registryMirrors: later.value({ '../x': ['https://a'] }) } }),
    /key of bootstrap\.registryMirrors/,
  ],
  [
    'a map of mirrors has no URL',
    (later) => own({ bootstrap: { registryMirrors: later.value({ a: ['b'] }) } }),
    /A URL for/,
  ],
  [
    'EKS would have to merge a quote',
    (later) =>
      optionsFor('bottlerocket', 'managed', {
        bootstrap: { bottlerocketSettings: { motd: later.value('"') } },
      }),
    /EKS cannot merge/,
  ],
  [
    'the user data is one byte too big',
    (later) => own({ bootstrap: { beforeKubelet: [later.value(filler(16_385))] } }),
    /is 16385 bytes/,
  ],
  [
    'it is too big in bytes, though not in characters',
    (later) =>
      own({ bootstrap: { bottlerocketSettings: { motd: later.value('日'.repeat(6000)) } } }, 'bottlerocket'),
    /is 19\d\d\d bytes/,
  ],
];

describe('Terraform refuses before it writes the launch template when', () => {
  let diagnostics: Diagnostic[];
  let written: string[];

  beforeAll(async () => {
    const { terraform } = await synthesize((later, stack) => {
      const template = (id: string, input: unknown, precondition?: any) =>
        new TerraformResource(stack, id, {
          terraformResourceType: 'terraform_data',
          lifecycle: { precondition },
        }).addOverride('input', input);
      const fits = () =>
        own({ cluster: later.leaves(CLUSTER), bootstrap: { beforeKubelet: [later.value(filler(16_384))] } });
      [...CASES.map(([, options]) => options), fits].forEach((options, index) => {
        const { base64, preconditions } = nodeGroupUserData(
          new Construct(stack, `nodes-${index}`),
          options(later),
        );
        template(`group_${index}`, base64, preconditions);
        template(`alone_${index}`, UserData.render(options(later)));
      });
    });
    ({ diagnostics } = await terraform.fails('apply'));
    written = Object.keys(await terraform.state());
  });

  test.each(CASES.map(([name, , message], index) => [name, message, index] as const))(
    '%s',
    (_, message, index) => {
      const errorsOf = (id: string) =>
        diagnostics
          .filter(({ snippet }: any) => snippet.context.split('.').includes(id))
          .map(({ detail }) => detail)
          .join('\n');
      expect(errorsOf(`group_${index}`)).toMatch(message);
      expect(errorsOf(`group_${index}`)).toContain(`main/nodes-${index}: `);
      expect(errorsOf(`alone_${index}`)).toMatch(message);
    },
  );

  test('but not when it is exactly 16,384 bytes', () => {
    expect(written.sort()).toEqual(
      [`alone_${CASES.length}`, `group_${CASES.length}`, 'later'].map((id) => `terraform_data.${id}`),
    );
  });
});

describe('cluster details that are known only after apply', () => {
  const RANGES = [
    ['192.168.0.0/16', 'ipv4', '192.168.0.10'],
    ['10.7.3.0/24', 'ipv4', '10.7.3.10'],
    ['fd12:3456:789a::/108', 'ipv6', 'fd12:3456:789a::a'],
  ];
  const UNTIDY = {
    name: ' prod\n',
    endpoint: `${CLUSTER.endpoint} `,
    certificateAuthority: `\ufeff${CA_PEM.replaceAll('\n', '\r\n').trim()}`,
    serviceCidr: ' 192.168.0.0/16',
  };
  let results: string[];

  beforeAll(async () => {
    results = await evaluate((later) => [
      ...FAMILIES.map((family) => render(family, 'self-managed', { cluster: later.leaves(UNTIDY) })),
      ...(['al2', 'bottlerocket'] as const).flatMap((family) =>
        RANGES.map(([cidr]) =>
          render(family, 'self-managed', {
            cluster: { ...CLUSTER, serviceCidr: later.value(cidr.toUpperCase()) },
          }),
        ),
      ),
    ]);
  });

  test('give the same bytes as clean ones that are known at synth', () => {
    expect(results.slice(0, 4)).toEqual(FAMILIES.map((family) => render(family, 'self-managed')));
    expect(results.slice(4)).toEqual(
      (['al2', 'bottlerocket'] as const).flatMap((family) =>
        RANGES.map(([serviceCidr]) =>
          render(family, 'self-managed', { cluster: { ...CLUSTER, serviceCidr } }),
        ),
      ),
    );
  });

  test('give the right IP family and DNS address, and all that keeps bootstrap.sh from asking EKS', () => {
    const [archives, documents] = [readArchives(results.slice(4, 7)), readTomls(results.slice(7))];
    RANGES.forEach(([cidr, family, dns], index) => {
      const machine = new Machine();
      machine.boot(archives[index]);
      expect(machine.bootstrapArguments).toEqual([
        ...[
          'prod',
          '--apiserver-endpoint',
          CLUSTER.endpoint,
          '--b64-cluster-ca',
          CLUSTER.certificateAuthority,
        ],
        ...['--ip-family', family, `--service-${family}-cidr`, cidr, '--dns-cluster-ip', dns],
      ]);
      expect(documents[index].settings.kubernetes['cluster-dns-ip']).toBe(dns);
    });
  });
});
