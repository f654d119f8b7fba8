import { isIPv6 } from 'node:net';
import { isDeepStrictEqual } from 'node:util';
import { waitForSsh } from '../cluster/ssh';
import { Problem } from '../problem';
import type { Resource } from '../protocol/provider';
import { number, string, stringMap, type Values } from '../protocol/schema';
import { knownPart } from '../protocol/values';
import { DEFAULT_TIMEOUT, isSkipped, timeoutOf } from './waiting';

const DEFAULT_PORT = 22;

const attributes = {
  address: string('The IP address or DNS name of the machine.', { required: true }),
  port: number(`The SSH port. Default: ${DEFAULT_PORT}.`),
  timeout: string(`How long to wait. Default: \`${DEFAULT_TIMEOUT}\`.`),
  triggers: stringMap('A change to any of these runs the wait again.'),
};

type SshWait = Values<typeof attributes>;

function check({ address, port = DEFAULT_PORT, timeout }: Partial<SshWait>): void {
  if (address !== undefined && !isIPv6(address.trim()) && !/^[-\w.]{1,254}$/.test(address.trim())) {
    throw new Problem(
      'The address is not valid',
      `Got ${JSON.stringify(address.slice(0, 300))}. Use an IP address or a DNS name, with no scheme or port.`,
      ['address'],
    );
  }
  if (!Number.isInteger(port) || port < 1 || port > 65535) {
    throw new Problem('The port is not valid', `Got ${port}. Use a whole number from 1 to 65535.`, ['port']);
  }
  timeoutOf(timeout);
}

function machine({ address, port = DEFAULT_PORT, triggers }: SshWait): [string, number, object] {
  return [address.trim(), port, { ...triggers }];
}

export const sshWait: Resource<typeof attributes, unknown> = {
  schema: {
    version: 0,
    description:
      'Waits until a machine greets as an SSH server. It never logs in, and does nothing on refresh. ' +
      'It runs again when `address`, `port` or `triggers` change.',
    attributes,
  },

  validate: (config) => check(knownPart<SshWait>(config)),

  plan: (_, config) => ({ state: config }),

  async apply({ prior, config }, context) {
    if (prior && isDeepStrictEqual(machine(prior), machine(config))) return config;
    const [host, port] = machine(config);
    if (!isSkipped(`SSH on ${host}`, context))
      await waitForSsh(host, port, timeoutOf(config.timeout), context.signal);
    return config;
  },
};
