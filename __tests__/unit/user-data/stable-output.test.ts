import { createHash } from 'node:crypto';
import {
  CA_PEM,
  CLUSTER,
  FAMILIES,
  MODES,
  placed,
  render,
  SAMPLES,
  type Family,
  type Mode,
} from '../../support/user-data/inputs';
import { renderedOptions } from '../../support/user-data/table';

const everything = (family: Family, mode: Mode, values: any = SAMPLES) =>
  render(
    family,
    mode,
    placed(Object.fromEntries(renderedOptions(family, mode).map((option) => [option, values[option]]))),
  );

function reversed(value: any): any {
  if (Array.isArray(value)) return value.map(reversed);
  if (typeof value !== 'object') return value;
  return Object.fromEntries(
    Object.entries(value)
      .map(([key, item]) => [key, reversed(item)])
      .reverse(),
  );
}

// These are no proof that the output is right; the system tests are. They make a change to it deliberate.
test('the output is what it has been, since a changed byte replaces every node of every user', () => {
  const digest = (family: Family) =>
    createHash('sha256')
      .update(MODES.map((mode) => everything(family, mode) + render(family, mode)).join())
      .digest('hex')
      .slice(0, 16);
  expect(Object.fromEntries(FAMILIES.map((family) => [family, digest(family)]))).toEqual({
    al2: '517732c77e6c4193',
    al2023: '5dca0cd57064bd4c',
    bottlerocket: 'b1590dba80438b14',
    windows: '25753a83a99f1060',
  });
});

describe.each(FAMILIES)('%s gives the same bytes', (family) => {
  const mode = 'self-managed';

  test('whatever the order of keys, taints and hosts to reach directly', () => {
    const proxy = (noProxy: string[]) => ({ ...SAMPLES.proxy, noProxy });
    const shuffled = {
      ...reversed(SAMPLES),
      taints: [...SAMPLES.taints].reverse(),
      proxy: proxy(['b', ' a', 'b']),
    };
    expect(everything(family, mode, shuffled)).toBe(
      everything(family, mode, { ...SAMPLES, proxy: proxy(['a', 'b']) }),
    );
  });

  test('however a script was saved', () => {
    const of = (script: string) => render(family, mode, { bootstrap: { beforeKubelet: [script] } });
    const clean = 'echo a\necho b\n';
    const wrapped = family === 'windows' ? `<powershell>\n${clean}</powershell>\n` : `#!/bin/bash\n${clean}`;
    for (const script of [clean, wrapped, `\n  ${wrapped}`]) {
      for (const saved of [
        script,
        script.replaceAll('\n', '\r\n'),
        script.replaceAll('\n', '\r'),
        `\ufeff${script}`,
      ])
        expect(of(saved)).toBe(of(clean));
    }
  });

  test('whatever the form of the cluster details', () => {
    const windowsPem = `\ufeff${CA_PEM.replaceAll('\n', '\r\n')}`;
    const forms = [
      CA_PEM,
      CA_PEM.trim(),
      CA_PEM.replace(/^/gm, '  '),
      windowsPem,
      Buffer.from(windowsPem).toString('base64'),
      CLUSTER.certificateAuthority.replace(/.{76}/g, '$&\n'),
    ];
    for (const certificateAuthority of forms) {
      const cluster = {
        name: 'prod ',
        endpoint: `${CLUSTER.endpoint}\n`,
        serviceCidr: ' 192.168.0.0/16',
        certificateAuthority,
      };
      expect(render(family, mode, { cluster })).toBe(render(family, mode));
    }
  });
});

test.each(['al2', 'al2023'] as const)(
  "%s gives the same bytes however containerd's settings are laid out",
  (family) => {
    const of = (containerdConfig: string) => render(family, 'managed', { bootstrap: { containerdConfig } });
    expect(of("\ufeff# why\r\n[debug]\r\n  level='info'\r\n  format = 'json'")).toBe(
      of('debug = { format = "json", level = "info" }\n'),
    );
  },
);

test('options are left as they were given', () => {
  const options = { bootstrap: { proxy: null, nodeConfig: { kubelet: null } }, taints: [...SAMPLES.taints] };
  const before = structuredClone(options);
  render('al2023', 'self-managed', options);
  expect(options).toEqual(before);
});
