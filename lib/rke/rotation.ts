import type { TerraformResource } from 'cdktf';
import type { Construct } from 'constructs';
import type { ClusterRotateCertificates } from '../../.gen/providers/rke/cluster';
import { hcl } from '../terraform/expression';
import type { Input } from '../terraform/input';
import { terraformData } from '../terraform/terraform-data';
import { Service, type CertificateRotation } from './options';

const ROTATES_ONLY =
  'While rotateCertificates is set, RKE rotates certificates and drops every other change. ' +
  'Remove rotateCertificates and apply; rotate in an apply that changes nothing else about the cluster.';

export function rotationBlock(input: Input, rotation: CertificateRotation): ClusterRotateCertificates {
  const { certificateAuthority, services } = rotation;
  if (services && certificateAuthority) {
    throw input.problem('rotateCertificates: a new CA means new certificates for all. Remove services.');
  }
  if (services?.length === 0) {
    throw input.wrong(
      'rotateCertificates.services',
      services,
      'at least one Service, or leave it out for all',
    );
  }
  return {
    caCertificates: certificateAuthority,
    services: services && input.members('rotateCertificates.services', services, Service).sort(),
  };
}

/**
 * Stops a change that RKE would record as done without making it, as it does whenever it is asked to rotate.
 *
 * A digest of the settings is kept in state, and frozen for as long as rotation is asked for.
 */
export function guardRotation(
  scope: Construct,
  cluster: TerraformResource,
  settings: object,
  rotating: boolean,
): void {
  const digest = hcl`sha256(jsonencode(${settings}))`;
  const frozen = rotating ? 'triggers_replace' : undefined;
  const applied = terraformData(scope, 'settings', { triggers_replace: digest }, frozen);
  if (!rotating) return;
  const unchanged = hcl`${applied.getStringAttribute('triggers_replace')} == ${digest}`;
  cluster.addOverride('lifecycle.precondition', [{ condition: unchanged, error_message: ROTATES_ONLY }]);
}
