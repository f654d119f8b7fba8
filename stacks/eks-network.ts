import { DataAwsAvailabilityZones } from '@cdktf/provider-aws/lib/data-aws-availability-zones';
import { Eip } from '@cdktf/provider-aws/lib/eip';
import { InternetGateway } from '@cdktf/provider-aws/lib/internet-gateway';
import { NatGateway } from '@cdktf/provider-aws/lib/nat-gateway';
import { Route, type RouteConfig } from '@cdktf/provider-aws/lib/route';
import { RouteTable } from '@cdktf/provider-aws/lib/route-table';
import { RouteTableAssociation } from '@cdktf/provider-aws/lib/route-table-association';
import { Subnet } from '@cdktf/provider-aws/lib/subnet';
import { Vpc } from '@cdktf/provider-aws/lib/vpc';
import { Fn } from 'cdktf';
import { Construct } from 'constructs';

/** EKS has no control plane in these zones. */
const UNSUPPORTED_ZONES = ['use1-az3', 'usw1-az2', 'cac1-az3'];

/** A small VPC for the examples. The library itself never makes a network. */
export class ExampleNetwork extends Construct {
  readonly vpc: Vpc;
  /** Private subnets in two zones, which reach the internet through one NAT gateway. */
  readonly subnetIds: string[];
  private readonly zones: string[];

  constructor(scope: Construct, id: string) {
    super(scope, id);
    this.zones = new DataAwsAvailabilityZones(this, 'zones', {
      excludeZoneIds: UNSUPPORTED_ZONES,
      filter: [{ name: 'opt-in-status', values: ['opt-in-not-required'] }],
    }).names;
    this.vpc = new Vpc(this, 'vpc', { cidrBlock: '10.0.0.0/16', enableDnsHostnames: true });
    const gateway = new InternetGateway(this, 'gateway', { vpcId: this.vpc.id });
    const [subnetId] = this.addSubnets('public', ['10.0.128.0/24'], { gatewayId: gateway.id });
    const address = new Eip(this, 'address', { domain: 'vpc' });
    const nat = new NatGateway(this, 'nat', { subnetId, allocationId: address.id });
    this.subnetIds = this.addSubnets('private', ['10.0.0.0/18', '10.0.64.0/18'], { natGatewayId: nat.id });
  }

  private addSubnets(tier: string, ranges: string[], exit: Partial<RouteConfig>): string[] {
    const vpcId = this.vpc.id;
    const routeTableId = new RouteTable(this, tier, { vpcId }).id;
    const route = new Route(this, `${tier}-exit`, {
      ...exit,
      routeTableId,
      destinationCidrBlock: '0.0.0.0/0',
    });
    return ranges.map((cidrBlock, zone) => {
      const availabilityZone = Fn.element(this.zones, zone) as string;
      const subnet = new Subnet(this, `${tier}-${zone}`, { vpcId, cidrBlock, availabilityZone });
      const config = { subnetId: subnet.id, routeTableId, dependsOn: [route] };
      // Taking the id from here keeps nodes from starting before their subnet has a way out.
      return new RouteTableAssociation(this, `${tier}-${zone}-routes`, config).subnetId;
    });
  }
}
