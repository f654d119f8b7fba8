import { TerraformStack, Testing } from 'cdktf';
import { Construct } from 'constructs';
import { parse } from 'yaml';
import { nodeGroupUserData } from '../../../lib/eks/user-data/render';
import {
  FAMILIES,
  MODES,
  OPTIONS,
  optionsFor,
  placed,
  render,
  SAMPLES,
} from '../../support/user-data/inputs';
import { DOCUMENTED_OPTIONS, isRendered, renderedOptions } from '../../support/user-data/table';

const cells = FAMILIES.flatMap((family) => MODES.map((mode) => [family, mode] as const));

test('the table in the docs lists every option that is accepted', () => {
  expect(DOCUMENTED_OPTIONS).toEqual(OPTIONS);
  const accepted = OPTIONS.filter((option) => option !== 'labels' && option !== 'taints');
  expect(() => render('al2', 'managed', { bootstrap: { preBootstrapUserData: 'x' } })).toThrow(
    `bootstrap.preBootstrapUserData is not a known field, and would have no effect. The fields there are ${accepted.join(', ')}.`,
  );
});

test.each(cells)(
  '%s, %s: each option changes the user data or is refused, as the docs say',
  (family, mode) => {
    for (const option of OPTIONS) {
      const withOption = () => render(family, mode, placed({ [option]: SAMPLES[option] }));
      if (isRendered(option, family, mode)) expect(withOption()).not.toBe(render(family, mode));
      else
        expect(withOption).toThrow(
          new RegExp(`${option} cannot take effect on ${family}\\b.*\\. .*(Use|Give|Set) `, 'i'),
        );
    }
  },
);

test.each(MODES)('%s: AL2023 takes every option that AL2 does', (mode) => {
  expect(renderedOptions('al2023', mode)).toEqual(expect.arrayContaining(renderedOptions('al2', mode)));
});

test.each(FAMILIES)('%s: a managed group that asks for nothing gets no user data', (family) => {
  const bootstrap = {
    beforeKubelet: [' \n'],
    afterKubelet: [],
    kubeletFlags: [],
    nodeConfig: {},
    containerdConfig: '',
    proxy: null,
  };
  expect(render(family, 'managed', { bootstrap, labels: {}, taints: [] })).toBe('');
});

test("kubelet settings that EKS's own NodeConfig has are flags too, which win in any order of the parts", () => {
  const kubeletConfig = { maxPods: 20, clusterDNS: ['169.254.20.10', '10.0.0.10'] };
  const text = Buffer.from(
    render('al2023', 'managed', { bootstrap: { kubeletConfig } }),
    'base64',
  ).toString();
  expect(parse(text.split('\n\n')[2]).spec.kubelet).toEqual({
    config: kubeletConfig,
    flags: ['--max-pods=20', '--cluster-dns=169.254.20.10,10.0.0.10'],
  });
});

test('a script may edit bootstrap.sh or mention it', () => {
  const beforeKubelet = ['# /etc/eks/bootstrap.sh runs next\nsed -i s/a/b/ /etc/eks/bootstrap.sh'];
  expect(() => render('al2', 'managed', { bootstrap: { beforeKubelet } })).not.toThrow();
});

describe('a node group', () => {
  const scope = new Construct(new TerraformStack(Testing.app(), 'main'), 'web');
  const metadata = { labels: SAMPLES.labels, taints: SAMPLES.taints };

  test.each(FAMILIES)('on %s leaves labels and taints to EKS only when EKS bootstraps', (family) => {
    const bootstrap = { beforeKubelet: ['true'] };
    expect(nodeGroupUserData(scope, optionsFor(family, 'managed', metadata))).toEqual({ preconditions: [] });
    expect(nodeGroupUserData(scope, optionsFor(family, 'managed', { ...metadata, bootstrap })).base64).toBe(
      render(family, 'managed', { bootstrap }),
    );
    expect(nodeGroupUserData(scope, optionsFor(family, 'managed with an AMI id', metadata)).base64).toBe(
      render(family, 'self-managed', metadata),
    );
  });

  test('needs no details of its cluster when EKS bootstraps, unless it has a proxy', () => {
    const of = (bootstrap: object) =>
      nodeGroupUserData(scope, optionsFor('al2023', 'managed', { cluster: {}, bootstrap }));
    expect(of({ maxPods: 9 }).base64).toBe(render('al2023', 'managed', { bootstrap: { maxPods: 9 } }));
    expect(() => of({ proxy: SAMPLES.proxy })).toThrow('cluster.name is missing');
  });

  test.each(MODES)('is named in errors when %s', (mode) => {
    expect(() => nodeGroupUserData(scope, optionsFor('al2', mode, { labels: { a: 'b c' } }))).toThrow(
      /^main\/web: labels gives "a"/,
    );
    expect(() => nodeGroupUserData(scope, optionsFor('al2', mode, placed(SAMPLES)))).toThrow(
      /^main\/web: bootstrap\.\w+ cannot take effect/,
    );
  });
});
