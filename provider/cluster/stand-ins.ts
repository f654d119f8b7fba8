import type { Problem } from '../problem';
import {
  COLLECTION_PATH,
  jsonResponse,
  statusResponse,
  type Api,
  type ApiRequest,
  type ApiResponse,
} from './api';

/** A cluster that must not be asked. Every request fails at once. */
export function refusingApi(name: string, problem: Problem): Api {
  return { name, send: () => Promise.reject(problem) };
}

/** Helm asks for a version before it reads a release. No chart is judged by this one. */
const VERSION = { major: '1', minor: '34', gitVersion: 'v1.34.0' };

/** A cluster that a plan is about to make anew. It holds nothing, so Terraform plans every object again. */
export function emptyApi(name: string): Api {
  const answer = ({ method, path: target }: ApiRequest): ApiResponse => {
    const path = target.split('?')[0];
    if (method === 'GET' && path === '/version') return jsonResponse(200, VERSION);
    if (method === 'GET' && COLLECTION_PATH.test(path)) return jsonResponse(200, { metadata: {}, items: [] });
    return statusResponse(404, 'NotFound', `${name} is being replaced, so it counts as empty`);
  };
  return { name, send: (request) => Promise.resolve(answer(request)) };
}
