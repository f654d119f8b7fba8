import { Refusal } from '../cluster/api';
import { listSome } from '../cluster/goals';
import { LoadBalancerGoal } from '../cluster/load-balancers';
import type { Resource } from '../protocol/provider';
import { string } from '../protocol/schema';
import { isKnown } from '../protocol/values';
import type { Session } from './session';
import { DEFAULT_TIMEOUT, isSkipped, pursue, timeoutOf } from './waiting';

const schema = {
  version: 0,
  description:
    'On destroy, waits for the load balancers of Services and Ingresses that are being deleted. Make it depend on their controller and the nodes, and make the workloads depend on it.',
  attributes: { timeout: string(`The default is "${DEFAULT_TIMEOUT}".`) },
};

const HINT =
  'Look at the log of the load balancer controller, then destroy again. KUBEREADY_SKIP_WAITS=1 goes on regardless, and may leave load balancers behind.';

export const teardown: Resource<typeof schema.attributes, Session> = {
  schema,
  validate: ({ timeout }) => void (isKnown(timeout) && timeoutOf(timeout)),
  plan: (_, config) => ({ state: config }),
  apply: ({ config }) => config,

  read(state, { provider }) {
    provider.hasRefreshed = true;
    return provider.replacing ? undefined : state;
  },

  async delete({ timeout }, context) {
    const goal = new LoadBalancerGoal();
    if (isSkipped(goal.expected, context)) return;
    const { api } = context.provider;
    try {
      await pursue(goal, api, {
        timeout: timeoutOf(timeout),
        signal: context.signal,
        description: 'load balancers',
        hint: HINT,
      });
    } catch (error) {
      // A caller that is confined to some namespaces must still be able to destroy.
      if (!(error instanceof Refusal && error.status === 403)) throw error;
      return context.warn('Load balancers were not waited for', error.message);
    }
    if (goal.staying.length > 0) {
      context.warn(
        `Load balancers remain in ${api.name}`,
        `Nobody is deleting these, so if the cluster goes, their load balancers stay in the cloud: ${listSome(goal.staying)}.`,
      );
    }
  },
};
