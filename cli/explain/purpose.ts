import type { Block, Body } from './configuration';

/** Undoes the wrapping that keeps a user's text from being read as syntax. */
function plain(value: unknown): string {
  const text = String(value);
  const [, quoted] = /^\$\{("(?:[^"\\]|\\.)*")\}$/.exec(text) ?? [];
  return quoted ? (JSON.parse(quoted) as string) : text;
}

const limitOf = ({ timeout }: Body): string => (timeout === undefined ? '' : `, for up to ${plain(timeout)}`);

function waitsFor(body: Body): string {
  const { kind, namespace, name, label_selector: selector, min_count: count, condition } = body;
  const limit = limitOf(body);
  if (kind === undefined) return `waits until the API is ready and authorises the caller${limit}`;
  const subject = [
    count !== undefined && (typeof count === 'number' ? `at least ${count}` : 'a computed number of'),
    plain(kind),
    name !== undefined && plain(name),
    selector !== undefined && `with ${plain(selector)}`,
    namespace !== undefined && `in ${plain(namespace)}`,
  ];
  const tests = [
    body.absent === true && 'gone',
    condition !== undefined && plain(condition),
    body.rollout === true && 'rolled out',
    ...Object.entries(body.fields ?? {}).map(([field, value]) => `${plain(field)} = ${plain(value)}`),
    ...[body.present ?? []].flat().map((field) => `${plain(field)} is set`),
  ];
  return `waits for ${subject.filter(Boolean).join(' ')}: ${tests.filter(Boolean).join(', ') || 'exists'}${limit}`;
}

/** What one of our own resources is there for. */
export function purposeOf({ type, body }: Block): string | undefined {
  if (type === 'kubeready_wait') return waitsFor(body);
  if (type === 'kubeready_ssh_wait') return `waits for SSH on ${plain(body.address)}${limitOf(body)}`;
  if (type === 'kubeready_connection') return 'checks and remembers the endpoint and CA';
  if (type === 'kubeready_teardown') return 'on destroy, waits until load balancers are gone';
  return undefined;
}
