import { Gateway } from '../cluster/gateway';
import { reusingReads } from '../cluster/recent-reads';
import { Problem } from '../problem';
import type { EphemeralResource } from '../protocol/provider';
import { bool, string } from '../protocol/schema';
import { strayVariables } from '../stray-variables';
import type { Session } from './session';

const schema = {
  version: 0,
  description:
    "A loopback listener that leads to the provider block's cluster. Configure other providers from it alone. It makes no contact until a request comes.",
  attributes: {
    applying: bool(
      'Set it to `terraform.applying`. A plan then asks the cluster once for what it reads twice.',
    ),
    host: string('Its address.', { computed: true }),
    ca_certificate: string('Its certificate, as PEM.', { computed: true }),
    token: string('The bearer token that it asks for. It is good for this run only.', {
      computed: true,
      sensitive: true,
    }),
  },
};

export const gateway: EphemeralResource<typeof schema.attributes, Session> = {
  schema,

  async open({ applying }, { provider, warn }) {
    const stray = strayVariables(process.env).join(', ');
    if (stray) {
      throw new Problem(
        `Unset ${stray}`,
        `The kubernetes provider lets the environment override its block, and could then reach another cluster than ${provider.api.name}.`,
      );
    }
    if (provider.replacing) {
      warn(
        `This plan replaces ${provider.api.name}`,
        'As allow_replacement is set, all its objects will be made anew.',
      );
    }
    const listener = await Gateway.open(applying === false ? reusingReads(provider.api) : provider.api);
    return {
      result: { applying, host: listener.host, ca_certificate: listener.certificate, token: listener.token },
      close: () => listener.close(),
    };
  },
};
