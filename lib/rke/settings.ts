import { Token, type IResolvable } from 'cdktf';
import type { IConstruct } from 'constructs';
import type { ClusterConfig } from '../../.gen/providers/rke/cluster';
import { hcl } from '../terraform/expression';
import { Input } from '../terraform/input';
import { hasToken } from '../terraform/text';
import type { ClusterProps } from './cluster-props';
import { certificateName, machineAddress, USER, VERSION } from './formats';
import { sshArguments } from './node-list';
import type { Passthrough } from './passthrough';

/** Kubernetes 1.24 dropped its own support for Docker. */
const FIRST_WITHOUT_DOCKERSHIM = 24;

function needsCriDockerd(version: string | undefined): boolean | IResolvable {
  if (version === undefined) return true;
  if (!hasToken(version)) return Number(version.split('.')[1]) >= FIRST_WITHOUT_DOCKERSHIM;
  return Token.asAny(hcl`tonumber(split(".", ${version})[1]) >= ${FIRST_WITHOUT_DOCKERSHIM}`);
}

function certificateNames(
  input: Input,
  extra: string[],
  balancer: string | undefined,
  passthrough: Passthrough,
): string[] | undefined {
  const own = balancer === undefined ? [] : [balancer];
  const given = input.list('subjectAlternativeNames', extra, (prop, value) =>
    certificateName(input, prop, value),
  );
  const all = Token.isUnresolved(given)
    ? Token.asList(hcl`concat(${own}, ${given})`)
    : [...new Set([...own, ...given])];
  const names = passthrough.namesToAdd(all);
  return names.length > 0 ? names : undefined;
}

/** The arguments of `rke_cluster` that follow from the props alone. */
export function clusterSettings(
  scope: IConstruct,
  props: ClusterProps,
  passthrough: Passthrough,
  balancer: string | undefined,
): ClusterConfig {
  const input = new Input(scope);
  const { bastion } = props;
  const bare =
    typeof props.version === 'string' ? props.version.replace(/^\s*(?=1\.\d+\.\d+-)/, 'v') : props.version;
  const version = input.optional('version', bare, VERSION);
  const sans = certificateNames(input, props.subjectAlternativeNames ?? [], balancer, passthrough);
  return {
    kubernetesVersion: version,
    enableCriDockerd: needsCriDockerd(version),
    // Always written: the provider keeps the last value of an argument that is left out.
    sshAgentAuth: props.sshAgent ?? false,
    authentication: sans && { sans },
    clusterYaml: passthrough.clusterYaml,
    bastionHost: bastion && {
      address: machineAddress(input, 'bastion.address', bastion.address),
      user: input.required('bastion.user', bastion.user, USER),
      ...sshArguments(scope, 'bastion.', bastion, props),
    },
  };
}
