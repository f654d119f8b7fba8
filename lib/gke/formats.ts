import { Token } from 'cdktf';
import type { Format, Input } from '../terraform/input';
import { hasToken } from '../terraform/text';

const DNS_NAME = '[a-z]([-a-z0-9]{0,61}[a-z0-9])?';
const PROJECT_ID = `([a-z][-a-z0-9.]*:)?${DNS_NAME}`;

export const NAME: Format = {
  pattern: /^[a-z]([-a-z0-9]{0,38}[a-z0-9])?$/,
  rule: 'at most 40 lower-case letters, digits and hyphens, starting with a letter and not ending with a hyphen',
  keepCase: true,
};
export const COMPUTE_NAME: Format = {
  pattern: new RegExp(`^${DNS_NAME}$`),
  rule: 'at most 63 letters, digits and hyphens, starting with a letter',
};
export const PROJECT: Format = {
  pattern: new RegExp(`^${PROJECT_ID}$`),
  rule: 'a project id, not its number',
};
export const LOCATION: Format = {
  pattern: /^[a-z]+(-[a-z]+)+\d+(-[a-z][a-z0-9]*)?$/,
  rule: 'a region such as "europe-west1" or a zone such as "europe-west1-b"',
};
const ZONE: Format = {
  pattern: /^[a-z]+(-[a-z]+)+\d+-[a-z][a-z0-9]*$/,
  rule: 'a zone such as "europe-west1-b"',
};
export const VERSION: Format = {
  pattern: /^(latest|1\.\d+(\.\d+(-gke\.\d+)?)?)$/,
  rule: 'a string such as "1.34", "1.34.1" or "1.34.1-gke.1000"',
};
export const SERVICE_ACCOUNT: Format = {
  pattern: /^[-a-z0-9._]+@[-a-z0-9.]+\.gserviceaccount\.com$/,
  rule: 'the email address of a service account',
};
export const KMS_KEY: Format = {
  pattern: /^projects\/[-\w.:]+\/locations\/[-\w]+\/keyRings\/[-\w]+\/cryptoKeys\/[-\w]+$/,
  rule: 'a key such as "projects/P/locations/L/keyRings/R/cryptoKeys/K", with no version',
  keepCase: true,
};

/** The region of a region or zone. */
export function regionOf(location: string): string {
  return location.replace(/(?<=\d)-[a-z][a-z0-9]*$/, '');
}

/** Zones, which must lie in the region of `location`. */
export function zones(
  input: Input,
  prop: string,
  values: string[] | undefined,
  location: string,
): string[] | undefined {
  if (values === undefined) return undefined;
  if (values.length === 0) throw input.wrong(prop, values, 'at least one zone, or leave it out');
  return input.list(prop, values, (item, value) => {
    const zone = input.required(item, value, ZONE);
    if (hasToken(zone + location) || regionOf(zone) === regionOf(location)) return zone;
    throw input.wrong(item, value, `a zone in ${regionOf(location)}, where the cluster is`);
  });
}

const LABEL_RULE = 'at most 63 lower-case letters, digits, "_" and "-"';
const LABEL_VALUE: Format = { pattern: /^[-\p{Ll}\p{Lo}\p{N}_]{0,63}$/u, rule: LABEL_RULE, keepCase: true };
const LABEL_KEY: Format = {
  pattern: /^[\p{Ll}\p{Lo}][-\p{Ll}\p{Lo}\p{N}_]{0,62}$/u,
  rule: `${LABEL_RULE}, starting with a letter`,
  keepCase: true,
};

/** Google Cloud's labels, whose rules are not those of Kubernetes. */
export function resourceLabels(
  input: Input,
  labels: Record<string, string> | undefined,
): Record<string, string> | undefined {
  if (labels === undefined || Token.isUnresolved(labels)) return labels;
  return Object.fromEntries(
    Object.entries(labels).map(([key, value]) => [
      input.required('a key of resourceLabels', key, LABEL_KEY),
      input.required(`resourceLabels.${key}`, value, LABEL_VALUE),
    ]),
  );
}
