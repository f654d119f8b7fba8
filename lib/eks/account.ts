import type { TerraformProvider } from 'cdktf';
import type { Construct } from 'constructs';
import { hcl } from '../terraform/expression';
import { Input } from '../terraform/input';
import { mergeMaps } from '../terraform/literal';
import { hasToken } from '../terraform/text';
import { aws } from './bindings';
import { CLUSTER_NAME, POLICY_ARN } from './formats';

type Tags = Record<string, string> | undefined;

interface AccountOptions {
  readonly name: string;
  readonly awsProvider?: TerraformProvider;
  readonly tags?: Record<string, string>;
  readonly permissionsBoundary?: string;
}

/** What all AWS resources of one cluster share. Each data source is added when it is first needed. */
export class Account {
  /** The name as it was given. Unlike the cluster's own attribute, it makes nothing wait for the cluster. */
  readonly clusterName: string;
  readonly provider?: TerraformProvider;
  readonly permissionsBoundary?: string;
  /** The exact names that new roles have been given. */
  readonly roleNames = new Set<string>();
  private readonly sharedTags?: Record<string, string>;
  private readonly known: { partition?: string; region?: string } = {};

  constructor(
    private readonly scope: Construct,
    options: AccountOptions,
  ) {
    const input = new Input(scope);
    this.clusterName = input.required('name', options.name, CLUSTER_NAME);
    this.provider = options.awsProvider;
    this.permissionsBoundary = input.optional('permissionsBoundary', options.permissionsBoundary, POLICY_ARN);
    this.sharedTags = options.tags;
  }

  get partition(): string {
    const { DataAwsPartition } = aws('data-aws-partition');
    this.known.partition ??= new DataAwsPartition(this.scope, 'Partition', {
      provider: this.provider,
    }).partition;
    return this.known.partition;
  }

  get region(): string {
    const { DataAwsRegion } = aws('data-aws-region');
    this.known.region ??= new DataAwsRegion(this.scope, 'Region', { provider: this.provider }).region;
    return this.known.region;
  }

  managedPolicy(name: string): string {
    return `arn:${this.partition}:iam::aws:policy/${name}`;
  }

  /** The arguments that every taggable resource gets. */
  tagged(...more: Tags[]): { provider?: TerraformProvider; tags: Tags } {
    return { provider: this.provider, tags: mergeMaps(this.sharedTags, ...more) };
  }

  /** A name prefix that begins with the cluster's name, cut to the length that the resource allows. */
  prefix(purpose: string, limit: number): string {
    const text = `${this.clusterName}-${purpose}`;
    return `${hasToken(text) ? hcl`substr(${text}, 0, ${limit - 1})` : text.slice(0, limit - 1)}-`;
  }
}
