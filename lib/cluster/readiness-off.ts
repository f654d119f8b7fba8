import type { IConstruct } from 'constructs';
import { invalid } from '../terraform/errors';
import { Readiness } from './cluster-options';

/** Refuses settings of the waits and the gateway when there are none. `false` asks for nothing. */
export function refuseUnderOff(
  scope: IConstruct,
  readiness: Readiness | undefined,
  settings: Record<string, unknown>,
): void {
  const idle = readiness === Readiness.OFF && Object.keys(settings).find((name) => settings[name]);
  if (idle) throw invalid(scope, `${idle} does nothing under Readiness.OFF. Leave one of them out.`);
}

/** Refuses a feature that only our provider can give. */
export function requireProvider(scope: IConstruct, readiness: Readiness, feature: string): void {
  if (readiness !== Readiness.OFF) return;
  throw invalid(
    scope,
    `${feature} needs the kubeready provider, which Readiness.OFF leaves out. Use Readiness.AUTO.`,
  );
}
