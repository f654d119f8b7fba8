import { randomUUID } from 'node:crypto';
import type { Eks } from './eks/service';
import { labelsIn, whyCannotJoin } from './eks/user-data';
import { nameIn } from './regions';
import { queryAnswer } from './xml';

interface Template {
  readonly LaunchTemplateId: string;
  readonly Version: string;
}

interface Group {
  readonly DesiredCapacity: string;
  readonly LaunchTemplate?: Template;
  readonly MixedInstancesPolicy?: { LaunchTemplate: { LaunchTemplateSpecification: Template } };
}

const RESIZES = /^((Create|Update|Delete)AutoScalingGroup|SetDesiredCapacity)$/;

/** Turns the instances of moto's Auto Scaling groups into nodes of whichever cluster their user data names. */
export class AutoScaling {
  /** The id of each group's last instance refresh, which is all that replaces running instances. */
  private readonly refreshes = new Map<string, string>();

  constructor(private readonly eks: Eks) {}

  /** The answer to an action that moto lacks, if this is one. */
  async answer(region: string, input: URLSearchParams): Promise<string | undefined> {
    const action = input.get('Action')!;
    if (action === 'DescribeTrafficSources') return queryAnswer(action, { TrafficSources: '' });
    if (action !== 'StartInstanceRefresh') return undefined;
    const name = input.get('AutoScalingGroupName')!;
    this.refreshes.set(name, randomUUID());
    await this.runNodes(region, name);
    return queryAnswer(action, { InstanceRefreshId: this.refreshes.get(name) });
  }

  /** Follows up on an action that moto has carried out. */
  async follow(region: string, input: URLSearchParams): Promise<void> {
    if (RESIZES.test(input.get('Action')!)) await this.runNodes(region, input.get('AutoScalingGroupName')!);
  }

  private async runNodes(region: string, name: string): Promise<void> {
    const { moto, clusters } = this.eks;
    type Answer = { AutoScalingGroups: { member?: Group[] } };
    const input = { 'AutoScalingGroupNames.member.1': name };
    const answer = await moto.query<Answer>(region, 'autoscaling', 'DescribeAutoScalingGroups', input);
    const group = answer.AutoScalingGroups.member?.[0];
    const spec =
      group?.MixedInstancesPolicy?.LaunchTemplate.LaunchTemplateSpecification ?? group?.LaunchTemplate;
    const template = spec && (await moto.launchTemplate(region, spec.LaunchTemplateId, spec.Version));
    const profile = template?.iamInstanceProfile?.arn ?? template?.iamInstanceProfile?.name;
    const roleArn = profile && (await moto.roleOfProfile(region, nameIn(profile)));
    for (const { shape, machines } of clusters.values()) {
      if (roleArn && !whyCannotJoin(template!.userData, shape)) {
        const [size, revision] = [Number(group!.DesiredCapacity), this.refreshes.get(name) ?? ''];
        machines.fleets.set(name, { size, revision, roleArn, labels: labelsIn(template!.userData) });
      } else {
        machines.fleets.delete(name);
      }
      await machines.reconcile();
    }
  }
}
