import type { Format } from '../terraform/input';

/** The source of a pattern for one part of a domain name, which is also the form of many names in Kubernetes. */
export const DNS_LABEL = '[a-z0-9]([-a-z0-9]{0,61}[a-z0-9])?';

export const NAMESPACE: Format = { pattern: new RegExp(`^${DNS_LABEL}$`), rule: 'the name of a namespace' };

export const SERVICE_ACCOUNT_NAME: Format = {
  pattern: /^[a-z0-9]([-.a-z0-9]{0,251}[a-z0-9])?$/,
  rule: 'the name of a Kubernetes service account',
};
