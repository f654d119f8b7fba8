import { Token } from 'cdktf';
import type { Construct } from 'constructs';
import { invalid } from '../terraform/errors';
import { Input } from '../terraform/input';
import { IpFamily, type CommonClusterOptions } from './cluster-props';
import { AuthenticationMode } from './iam/access-options';

/** What the parts around a control plane know of it, whether it is ours or was made elsewhere. */
export interface ClusterFacts {
  /** Unknown while the cluster is being replaced, so that whatever holds it is replaced too. */
  readonly name: string;
  readonly endpoint: string;
  readonly certificateAuthority: string;
  /** False for a cluster made elsewhere, of which we see only a part. */
  readonly isOurs: boolean;
  readonly isIpv6: boolean;
  readonly hasAccessEntries: boolean;
  /** As it was given, and so known while planning. */
  readonly version?: string;
  /** The same version, but whatever holds it waits for the control plane's upgrade. */
  readonly runningVersion?: string;
  readonly serviceCidr?: string;
  readonly subnetIds?: string[];
  readonly clusterSecurityGroupId?: string;
  readonly oidcIssuerUrl?: string;
  readonly oidcProviderArn?: string;
}

/** A fact that only `fromAttributes` may have left out. */
export function need<Name extends keyof ClusterFacts>(
  scope: Construct,
  facts: ClusterFacts,
  name: Name,
): NonNullable<ClusterFacts[Name]> {
  const fact = facts[name];
  if (fact === undefined)
    throw invalid(scope, `This needs the cluster's ${name}. Give it to fromAttributes.`);
  return fact;
}

/** The two settings that decide which resources there are, and so cannot wait for Terraform. */
export function modesOf(
  scope: Construct,
  options: CommonClusterOptions,
): Pick<ClusterFacts, 'isIpv6' | 'hasAccessEntries'> {
  const input = new Input(scope);
  const late = (['ipFamily', 'authenticationMode'] as const).find((prop) =>
    Token.isUnresolved(options[prop]),
  );
  if (late)
    throw input.problem(`${late} is a token, but it decides which resources there are. Use a plain value.`);
  const mode = input.member('authenticationMode', options.authenticationMode, AuthenticationMode);
  return {
    isIpv6: input.member('ipFamily', options.ipFamily, IpFamily) === IpFamily.IPV6,
    hasAccessEntries: mode !== AuthenticationMode.CONFIG_MAP,
  };
}
