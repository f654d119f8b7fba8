import { once } from 'node:events';
import type { IncomingMessage } from 'node:http';
import * as https from 'node:https';
import type { KeyPair } from './pki';

export interface User {
  readonly username: string;
  /** `system:masters` may do anything. A user with no groups gets 403 until RBAC names them. */
  readonly groups?: readonly string[];
}

export const USER_HEADER = 'x-remote-user';
export const GROUP_HEADER = 'x-remote-group';

/** The way from fronts to an API server, which takes their word for who is calling. */
export class Upstream {
  private readonly agent: https.Agent;

  constructor(
    private readonly url: string,
    ca: string,
    private readonly proxyCertificate: KeyPair,
  ) {
    this.agent = new https.Agent({ keepAlive: true, ca });
  }

  /** With no user, the API server judges the request's own token, or takes it for anonymous. */
  async send(request: IncomingMessage, body: Buffer, user: User | undefined): Promise<IncomingMessage> {
    const dropped = ['host', 'connection', USER_HEADER, GROUP_HEADER, ...(user ? ['authorization'] : [])];
    const headers = {
      ...Object.fromEntries(Object.entries(request.headers).filter(([name]) => !dropped.includes(name))),
      ...(user && { [USER_HEADER]: user.username, [GROUP_HEADER]: [...(user.groups ?? [])] }),
    };
    const options = { method: request.method, path: request.url, headers, agent: this.agent };
    const sent = https.request(this.url, { ...options, ...(user && this.proxyCertificate) }).end(body);
    // Once the answer has begun, a broken connection shows on its stream.
    sent.on('error', () => {});
    const [answer] = (await once(sent, 'response')) as [IncomingMessage];
    return answer;
  }

  close(): void {
    this.agent.destroy();
  }
}
