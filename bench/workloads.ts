import { ConfigMapV1 } from '@cdktf/provider-kubernetes/lib/config-map-v1';
import { DeploymentV1 } from '@cdktf/provider-kubernetes/lib/deployment-v1';
import { NamespaceV1 } from '@cdktf/provider-kubernetes/lib/namespace-v1';
import { NetworkPolicyV1 } from '@cdktf/provider-kubernetes/lib/network-policy-v1';
import { RoleV1 } from '@cdktf/provider-kubernetes/lib/role-v1';
import { SecretV1 } from '@cdktf/provider-kubernetes/lib/secret-v1';
import { ServiceAccountV1 } from '@cdktf/provider-kubernetes/lib/service-account-v1';
import { ServiceV1 } from '@cdktf/provider-kubernetes/lib/service-v1';
import { TerraformStack, type TerraformProvider } from 'cdktf';
import { Construct } from 'constructs';
import { numbered } from './stack';

/** Adds this many typed objects, whose names begin with the prefix. */
export type Workload = (provider: TerraformProvider, prefix: string, count: number) => void;

export const settingsOf = (name: string): Record<string, string> => ({
  name,
  settings: `level: info\nowner: ${name}\n`.repeat(20),
});

/** The cheapest objects, beside which a fixed cost shows most. */
export const configMaps: Workload = (provider, prefix, count) => {
  for (const name of numbered(prefix, count)) {
    new ConfigMapV1(TerraformStack.of(provider), name, {
      provider,
      metadata: { name },
      data: settingsOf(name),
    });
  }
};

const OBJECTS_OF_A_TEAM = 10;

/** Namespaces with what a team has in each. */
export const teams: Workload = (provider, prefix, count) => {
  for (const name of numbered(prefix, count / OBJECTS_OF_A_TEAM)) {
    const team = new Construct(TerraformStack.of(provider), name);
    const { metadata } = new NamespaceV1(team, 'namespace', { provider, metadata: { name } });
    const named = (
      own: string,
    ): { provider: TerraformProvider; metadata: { name: string; namespace: string } } => ({
      provider,
      metadata: { name: own, namespace: metadata.name },
    });
    const labels = { app: 'web' };
    for (const own of numbered('settings', 3))
      new ConfigMapV1(team, own, { ...named(own), data: settingsOf(name) });
    new SecretV1(team, 'secret', { ...named('login'), data: { password: name } });
    new ServiceAccountV1(team, 'account', named('web'));
    new RoleV1(team, 'role', {
      ...named('reader'),
      rule: [{ apiGroups: [''], resources: ['pods'], verbs: ['get'] }],
    });
    new NetworkPolicyV1(team, 'policy', {
      ...named('closed'),
      spec: { podSelector: {}, policyTypes: ['Ingress'] },
    });
    new ServiceV1(team, 'service', { ...named('web'), spec: { selector: labels, port: [{ port: 80 }] } });
    new DeploymentV1(team, 'deployment', {
      ...named('web'),
      waitForRollout: false,
      spec: {
        selector: { matchLabels: labels },
        template: {
          metadata: { labels },
          spec: { container: [{ name: 'web', image: 'example.com/web:1' }] },
        },
      },
    });
  }
};
