import type { Api } from '../cluster/api';
import { Gateway } from '../cluster/gateway';
import { listSome } from '../cluster/goals';
import { reusingReads } from '../cluster/recent-reads';
import { Journal } from '../cluster/recovery/journal';
import { Resumption } from '../cluster/recovery/resumption';
import { Review } from '../cluster/recovery/review';
import { Problem } from '../problem';
import type { Context, EphemeralResource } from '../protocol/provider';
import { bool, string } from '../protocol/schema';
import { strayVariables } from '../stray-variables';
import { journalFolder } from './journal-folder';
import type { Session } from './session';

const schema = {
  version: 0,
  description:
    "A loopback listener that leads to the provider block's cluster. Configure other providers from it alone. It makes no contact until a request comes.",
  attributes: {
    applying: bool(
      'Set it to `terraform.applying`. A plan then makes fewer requests, and an apply takes up what an unfinished one left.',
    ),
    host: string('Its address.', { computed: true }),
    ca_certificate: string('Its certificate, as PEM.', { computed: true }),
    token: string('The bearer token that it asks for. It is good for this run only.', {
      computed: true,
      sensitive: true,
    }),
  },
};

/** What requests go through, and what is left to do after the last. */
interface Passage {
  readonly api: Api;
  readonly conclude?: (context: Context<unknown>) => void;
}

function passageFor(session: Session, applying: boolean | undefined): Passage {
  if (applying === undefined || !session.settings) return { api: session.api };
  const journal = new Journal(journalFolder(session.settings));
  if (!applying) {
    const review = new Review(reusingReads(session.api), journal);
    return { api: review, conclude: () => session.hasRefreshed && review.conclude() };
  }
  const resumption = new Resumption(session.api, journal);
  return {
    api: resumption,
    conclude({ warn }) {
      resumption.conclude();
      if (resumption.repairs.length === 0) return;
      warn(
        `An unfinished apply was taken up in ${session.api.name}`,
        `The gateway ${listSome(resumption.repairs)}.`,
      );
    },
  };
}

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
    const { api, conclude } = passageFor(provider, applying);
    const listener = await Gateway.open(api);
    return {
      result: { applying, host: listener.host, ca_certificate: listener.certificate, token: listener.token },
      close(context) {
        conclude?.(context);
        listener.close();
      },
    };
  },
};
