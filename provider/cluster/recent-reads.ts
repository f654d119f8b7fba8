import { isWrite, type Api, type ApiResponse } from './api';
import { readingAhead } from './read-ahead';

/** In milliseconds. Clients that poll do so less often. */
const FRESH = 250;

/**
 * Answers a read with what the same read got a moment ago. The kubernetes provider asks for most objects
 * twice in each refresh, and helm repeats its discovery.
 *
 * It is only for a plan, which changes nothing. Terraform calls its destroy no apply, so a write ends it.
 */
export function reusingReads(api: Api): Api {
  const recent = new Map<string, ApiResponse>();
  const read = readingAhead(api);
  let hasWritten = false;
  return {
    name: api.name,
    async send(request) {
      hasWritten ||= isWrite(request);
      if (hasWritten || request.method !== 'GET' || request.endless) return api.send(request);
      const key = JSON.stringify([request.path, request.headers]);
      if (recent.has(key)) return recent.get(key)!;
      const answer = await read(request);
      if (answer.status === 200) {
        recent.set(key, answer);
        setTimeout(() => recent.delete(key), FRESH).unref();
      }
      return answer;
    },
  };
}
