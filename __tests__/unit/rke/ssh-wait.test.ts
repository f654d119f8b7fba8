import { createServer, type Socket } from 'node:net';
import { UNKNOWN } from '../../../provider/protocol/values';
import { sshWait } from '../../../provider/resources/ssh-wait';
import { Listener, loopbackAddress, unusedAddress } from '../../../sandbox/kube/loopback';

const listeners: Listener[] = [];
afterAll(() => listeners.forEach((listener) => listener.close()));

async function machine(answer: (socket: Socket, attempt: number) => void) {
  const seen = { attempts: 0 };
  const server = createServer((socket) => answer(socket.resume(), ++seen.attempts));
  const listener = await new Listener(server, loopbackAddress()).open();
  listeners.push(listener);
  return { seen, config: { address: listener.host, port: listener.port } };
}

const apply = async (config: any, prior?: any, signal = new AbortController().signal) =>
  sshWait.apply({ prior, config, planned: config, checkpoint() {} }, { provider: {}, signal, warn() {} });

const greet = (socket: Socket) => socket.write('SSH-2.0-test\r\n');

test.concurrent('an open port is not enough: it waits for the greeting', async () => {
  const { seen, config } = await machine((socket, attempt) => (attempt < 2 ? socket.end() : greet(socket)));
  await apply(config);
  expect(seen.attempts).toBe(2);
});

test.concurrent(
  'a greeting counts after other lines, in pieces, and once the client has spoken',
  async () => {
    const { seen, config } = await machine((socket) => {
      socket.once('data', () =>
        socket.write('Welcome\r\nSS', () => setTimeout(() => socket.write('H-2.0-x\r\n'), 20)),
      );
    });
    await apply(config);
    expect(seen.attempts).toBe(1);
  },
);

test.concurrent('a time-out names the machine and what it last did', async () => {
  const { host, port } = await unusedAddress();
  await expect(apply({ address: host, port, timeout: '2s' })).rejects.toThrow(
    new RegExp(`Waited 2s for ${host} on port ${port}. Last seen: .*ECONNREFUSED`),
  );
});

test.concurrent('another service on the port is not taken for SSH', async () => {
  const { config } = await machine((socket) => socket.end('HTTP/1.1 400 Bad Request\r\n\r\n'));
  await expect(apply({ ...config, timeout: '2s' })).rejects.toThrow('the answer was not SSH');
});

test('it runs again for a new machine, but not for a new time-out', async () => {
  const { seen, config } = await machine(greet);
  await apply({ ...config, timeout: '5m' }, config);
  expect(seen.attempts).toBe(0);
  await apply({ ...config, triggers: { machine: 'new' } }, config);
  expect(seen.attempts).toBe(1);
});

test('KUBEREADY_SKIP_WAITS skips it, with a warning', async () => {
  const { seen, config } = await machine(greet);
  const env = jest.replaceProperty(process, 'env', { KUBEREADY_SKIP_WAITS: '1' });
  const warn = jest.fn();
  await sshWait.apply({ config } as any, { warn } as any);
  env.restore();
  expect([seen.attempts, warn.mock.calls.length]).toEqual([0, 1]);
});

test('an interrupt ends the wait and its connection', async () => {
  const stop = new AbortController();
  let closed;
  const { config } = await machine((socket) => {
    closed = new Promise((resolve) => socket.on('close', resolve));
    stop.abort(new Error('interrupted'));
  });
  await expect(apply(config, undefined, stop.signal)).rejects.toThrow('interrupted');
  await closed;
});

test.each([
  [{ address: '' }, 'The address is not valid'],
  [{ address: '10.0.0.1:22' }, 'with no scheme or port'],
  [{ address: UNKNOWN, port: 0 }, 'The port is not valid'],
  [{ address: 'a', timeout: 'soon' }, 'The duration is not valid'],
])('%j is refused', (config: any, message) => {
  expect(() => sshWait.validate!(config)).toThrow(message);
});
