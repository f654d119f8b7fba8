import { faults, relay, type Fault, type Front } from '../kube';

const REFUSING = 5000;
const EACH_ANSWER = 2000;

const ANSWERS = [
  [500, 'The API server is starting, and answers 500.'],
  [401, 'The API server is up, but does not know our caller yet, and answers 401.'],
  [403, 'The API server knows our caller, but grants it nothing yet, and answers 403.'],
] as const;

/** Makes an endpoint behave as that of a new cluster can. Says each step as it first happens. */
export function startLate(front: Front, say: (line: string) => void): void {
  const announced =
    (line: string, fault: Fault): Fault =>
    (exchange) => {
      say(line);
      return fault(exchange);
    };

  say('The cloud is about to report the cluster as active. Its API server still refuses connections.');
  front.refuse();
  setTimeout(() => void front.restore(), REFUSING).unref();
  for (const [code, line] of ANSWERS) {
    front.inject(announced(line, faults.status(code)), { duration: EACH_ANSWER });
  }
  front.inject(announced('The API server now lets our caller in.', relay), { times: 1 });
}
