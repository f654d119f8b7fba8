import * as path from 'node:path';
import { HelmProvider } from '@cdktf/provider-helm/lib/provider';
import { Release } from '@cdktf/provider-helm/lib/release';
import { ConfigMapV1 } from '@cdktf/provider-kubernetes/lib/config-map-v1';
import { KubernetesProvider } from '@cdktf/provider-kubernetes/lib/provider';
import { TerraformResource, type TerraformProvider, type TerraformStack } from 'cdktf';
import { ClusterAuth, ExternalCluster } from '../../lib';
import { wishOf, type Wish } from './seeds';

export type Side = 'kubeready' | 'direct';

export interface Inputs {
  readonly endpoint: string;
  readonly ca: string;
  /** A file with an ExecCredential. */
  readonly credentials: string;
}

interface Wired {
  readonly kubernetes: TerraformProvider;
  readonly addHelm: () => TerraformProvider;
  readonly cluster?: ExternalCluster;
}

/** The variable is in lower case, because CDKTF rewrites the keys of maps in a provider block. */
const PLUGIN = { command: 'sh', args: ['-c', 'cat "$file"'] };

function throughKubeready(stack: TerraformStack, { endpoint, ca, credentials }: Inputs): Wired {
  const cluster = new ExternalCluster(stack, 'soak', {
    endpoints: [endpoint],
    certificateAuthority: ca,
    auth: ClusterAuth.exec(PLUGIN.command, { args: PLUGIN.args, env: { file: credentials } }),
    timeout: '1m',
  });
  return { kubernetes: cluster.kubernetesProvider, addHelm: () => cluster.addHelmProvider(), cluster };
}

/** As the providers' own manuals show it. */
function directly(stack: TerraformStack, { endpoint, ca, credentials }: Inputs): Wired {
  const exec = { ...PLUGIN, apiVersion: 'client.authentication.k8s.io/v1beta1', env: { file: credentials } };
  const access = { host: endpoint, clusterCaCertificate: ca };
  return {
    kubernetes: new KubernetesProvider(stack, 'kubernetes', { ...access, exec: [exec] }),
    addHelm: () => new HelmProvider(stack, 'helm', { kubernetes: { ...access, exec } }),
  };
}

function withUnknown(stack: TerraformStack, inputs: Inputs, { unknown, seed }: Wish): Inputs {
  if (!unknown) return inputs;
  const source = new TerraformResource(stack, 'source', { terraformResourceType: 'terraform_data' });
  source.addOverride('input', inputs[unknown]);
  source.addOverride('triggers_replace', seed);
  return { ...inputs, [unknown]: source.getStringAttribute('output') };
}

/**
 * Each resource has the name of its ConfigMap. Direct wiring makes the manifests as typed resources, which
 * favours it: `kubernetes_manifest` cannot plan at all with an unknown input.
 */
export function declare(
  stack: TerraformStack,
  side: Side,
  wish: Wish,
  inputs: Inputs,
  namespace: string,
): void {
  const wire = side === 'kubeready' ? throughKubeready : directly;
  const { kubernetes, addHelm, cluster } = wire(stack, withUnknown(stack, inputs, wish));
  // Terraform starts each provider that has a block three times, used or not.
  const helm = [wish, wishOf(wish.seed - 1)].some(({ objects }) => objects.release) ? addHelm() : undefined;
  for (const [name, value] of Object.entries(wish.objects)) {
    const content = { metadata: { name, namespace }, data: { value } };
    if (name === 'release') {
      new Release(stack, name, {
        provider: helm,
        name,
        namespace,
        chart: path.join(__dirname, 'chart'),
        values: [`value: ${value}`],
        disableOpenapiValidation: true,
      });
    } else if (cluster && name.startsWith('manifest')) {
      cluster.addManifest(name, { apiVersion: 'v1', kind: 'ConfigMap', ...content }).overrideLogicalId(name);
    } else {
      new ConfigMapV1(stack, name, { provider: kubernetes, ...content });
    }
  }
}
