import { X509Certificate } from 'node:crypto';
import { isIP } from 'node:net';
import { IPv4, IPv6 } from 'ipaddr.js';
import { hcl } from '../../terraform/expression';
import { hasToken } from '../../terraform/text';
import { Checks, refuse, show, type Check, type Rule } from './checks';
import { base64, choose, plain, replace, trim } from './late';
import type { ClusterDetails } from './options';
import { checkShape, plainData, type Shape } from './shape';

/** Checked details. The CA is base64 of clean PEM, and the CIDR is in its shortest form. */
export interface Cluster extends ClusterDetails {
  readonly host: string;
  readonly ipFamily: string;
  readonly dnsAddress: string;
  /** What is left for Terraform to check. */
  readonly late: Check[];
}

export const HOST = '([A-Za-z0-9][-\\w.]*|\\[[0-9A-Fa-f:]+\\])(:[0-9]{1,5})?';

const FIELDS = {
  name: 'string',
  endpoint: 'string',
  certificateAuthority: 'string',
  serviceCidr: 'string',
} as const;
const SHAPE: Shape = {
  fields: { cluster: { fields: FIELDS, required: Object.keys(FIELDS) } },
  required: ['cluster'],
};

const NAME: Rule = {
  must: /^[0-9A-Za-z][-\w]{0,99}$/,
  fix: "Use the cluster's name: at most 100 letters, digits, '-' and '_'.",
};
const ENDPOINT: Rule = {
  must: new RegExp(`^https://${HOST}/?$`, 'i'),
  mustNot: /^https:\/\/(none|null|undefined)\/?$/i,
  fix: "Use the API server's URL, which starts with https://.",
};
const CA: Rule = { must: /^LS0t/, fix: "Use the cluster's CA certificate, as PEM or base64 PEM." };
// Nodes find the DNS address by editing the text of the range, which works only for these forms.
const CIDR: Rule = {
  must: /^([0-9.]+\.0\/(\d|1\d|2[0-8])|[0-9a-f:]+::\/(\d\d?|1[01]\d|12[0-4]))$/,
  fix: "Use the cluster's service range, such as 172.20.0.0/16 or fd12:3456::/108.",
};

const PEM = /-----BEGIN CERTIFICATE-----\s*MI[A-Za-z0-9+/=\s]+-----END CERTIFICATE-----/g;

function parseAuthority(text: string): string {
  const pem = text.includes('-----') ? text : Buffer.from(text, 'base64').toString();
  const clean = (block: string): string => new X509Certificate(block.replace(/[\r\n]\s*/g, '\n')).toString();
  try {
    return base64(pem.match(PEM)!.map(clean).join(''));
  } catch {
    // What was given by mistake may be a private key.
    const received = text.length > 40 ? `${text.length} characters that hold no certificate` : show(text);
    return refuse(`cluster.certificateAuthority is ${received}. ${CA.fix}`);
  }
}

function authority(text: string): string {
  if (!hasToken(text)) return parseAuthority(text);
  const given = trim(text);
  const pem = hcl`replace(try(base64decode(${given}), ${given}), "\\r", "")`;
  return hcl`base64encode(join("", formatlist("%s\\n", regexall(${PEM.source}, ${pem}))))`;
}

function network(cidr: string): string {
  if (hasToken(cidr)) return hcl`try(cidrsubnet(${cidr}, 0, 0), "")`;
  const [address, bits] = cidr.split('/');
  const family = isIP(address) === 4 ? IPv4 : IPv6;
  if (!isIP(address) || !family.isValidCIDR(cidr))
    refuse(`cluster.serviceCidr is ${show(cidr)}. ${CIDR.fix}`);
  return `${family.networkAddressFromCIDR(cidr).toString()}/${Number(bits)}`;
}

function check(details: ClusterDetails): Cluster {
  const checks = new Checks();
  const name = checks.text('cluster.name', trim(details.name), NAME);
  const endpoint = checks.text('cluster.endpoint', trim(details.endpoint), ENDPOINT);
  const ca = checks.text('cluster.certificateAuthority', authority(details.certificateAuthority), CA);
  const serviceCidr = checks.text('cluster.serviceCidr', network(trim(details.serviceCidr)), CIDR);
  return {
    name,
    endpoint,
    certificateAuthority: ca,
    serviceCidr,
    host: plain(replace(endpoint, /^https:\/\/\[?|\]?(:\d+)?\/?$/gi, '')),
    ipFamily: plain(choose(serviceCidr, /:/, 'ipv6', 'ipv4')),
    dnsAddress: plain(replace(replace(serviceCidr, /\.0\/\d+$/g, '.10'), /::\/\d+$/g, '::a')),
    late: checks.late,
  };
}

/** All the groups of a cluster have the same details, and parsing a certificate is slow beside the rest. */
const checked = new Map<string, Cluster>();

export function checkedCluster(cluster: ClusterDetails): Cluster {
  const copy = plainData({ cluster });
  checkShape(copy, '', SHAPE);
  const details = copy.cluster as ClusterDetails;
  const key = JSON.stringify(details);
  if (!checked.has(key)) checked.set(key, check(details));
  return checked.get(key)!;
}
