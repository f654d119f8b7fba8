import { isIPv6 } from 'node:net';
import { DNS_LABEL } from '../cluster/formats';
import { LABEL_VALUE, VALUE_RULE } from '../cluster/node-metadata';
import type { Format, Input } from '../terraform/input';

const DOMAIN = `${DNS_LABEL}(\\.${DNS_LABEL})*`;
const OCTET = '(25[0-5]|2[0-4]\\d|1\\d\\d|[1-9]?\\d)';
// Digits and dots alone are a mistyped address, not a name.
const IPV4_OR_NAME = `(${OCTET}(\\.${OCTET}){3}|(?![\\d.]+$)${DOMAIN})`;

export const CLUSTER_NAME: Format = {
  pattern: /^\w[-\w.]*$/,
  rule: 'letters, digits, "-", "_" and "."',
  keepCase: true,
};
export const NODE_NAME: Format = {
  // It becomes the value of the node's host name label, which is shorter than a DNS name may be.
  pattern: new RegExp(`^(?=.{1,63}$)${DOMAIN}$`),
  rule: 'at most 63 letters, digits, "-" and ".", with a letter or digit at each end',
};
export const GROUP_NAME: Format = {
  pattern: new RegExp(`(?=.)${LABEL_VALUE}`),
  rule: VALUE_RULE,
  keepCase: true,
};
export const USER: Format = { pattern: /^[\w.][-\w.@]*$/, rule: 'the name of an SSH user', keepCase: true };
export const VERSION: Format = {
  pattern: /^v1\.\d+\.\d+-rancher\d+(-\d+)?$/,
  rule: 'one of the exact versions that the RKE provider lists, shaped like "v1.28.7-rancher1-1"',
};

const ADDRESS: Format = {
  pattern: new RegExp(`^${IPV4_OR_NAME}$`),
  rule: 'an IPv4 address or a DNS name, with no scheme or port',
};
const HOST: Format = { ...ADDRESS, rule: 'an IP address or a DNS name, with no scheme or port' };
const HOST_OR_WILDCARD: Format = { ...HOST, pattern: new RegExp(`^(\\*\\.)?${IPV4_OR_NAME}$`) };

function ipv6(value: string): string | undefined {
  const bare = String(value)
    .trim()
    .replace(/^\[(.*)\]$/, '$1')
    .toLowerCase();
  return isIPv6(bare) ? bare : undefined;
}

/** The address of a machine. RKE joins it to a port with no brackets, so IPv6 cannot work. */
export function machineAddress(input: Input, prop: string, value: string): string {
  if (!ipv6(value)) return input.required(prop, value, ADDRESS);
  throw input.wrong(prop, value, 'an IPv4 address or a DNS name: RKE cannot connect to a bare IPv6 address');
}

/** A name or an address, as a certificate holds it. */
export function hostName(input: Input, prop: string, value: string): string {
  return ipv6(value) ?? input.required(prop, value, HOST);
}

/** The same, or a wildcard. */
export function certificateName(input: Input, prop: string, value: string): string {
  return ipv6(value) ?? input.required(prop, value, HOST_OR_WILDCARD);
}
