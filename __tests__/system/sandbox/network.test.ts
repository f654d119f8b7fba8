import * as http from 'node:http';
import { text } from 'node:stream/consumers';
import { HttpsProxyAgent } from 'https-proxy-agent';
import { SocksProxyAgent } from 'socks-proxy-agent';
import { Listener } from '../../../sandbox/kube';
import { NameTable, Proxy } from '../../../sandbox/network';
import { Program } from '../../../sandbox/tools';

const site = new Listener(http.createServer((_request, response) => response.end('hello')));
beforeAll(() => site.open());
afterAll(() => site.close());

const get = (url: string, agent: http.Agent) =>
  new Promise((resolve) =>
    http.get(url, { agent }, (response) => resolve(text(response))).on('error', () => resolve('')),
  );

test.each([
  ['connect', (url: string) => new HttpsProxyAgent(url)],
  ['socks', (url: string) => new SocksProxyAgent(url.replace('socks5', 'socks5h'))],
] as const)('the %s proxy leads to the names it knows, after a login', async (kind, agent) => {
  const proxy = await Proxy[kind]({ names: { 'site.test': site }, login: 'me:secret' });
  const as = (login: string) => agent(proxy.url.replace('//', `//${login}@`));

  expect(await get('http://site.test', as('me:secret'))).toBe('hello');
  expect(await get('http://other.test', as('me:secret'))).toBe('');
  expect(await get('http://site.test', as('me:wrong'))).toBe('');
  expect(proxy.targets).toEqual(['site.test:80', 'other.test:80']);
  proxy.stop();
});

test('a name resolves in a Node program only once it is in the table', async () => {
  const names = new NameTable();
  const script = `http.get('http://site.test:${site.port}', (r) => r.pipe(process.stdout))`;
  const run = async () => {
    const program = new Program(process.execPath, ['-e', script], { env: names.env });
    await program.exited;
    return program.stdout + program.stderr;
  };

  expect(await run()).toContain('ENOTFOUND site.test');
  names.add('site.test', site.host);
  expect(await run()).toBe('hello');
  expect(names.lookups).toEqual(['site.test', 'site.test']);
});
