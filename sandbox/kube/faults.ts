import { STATUS_CODES, type IncomingMessage, type ServerResponse } from 'node:http';
import { text } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { setTimeout as sleep } from 'node:timers/promises';

/** One request at a front. */
export interface Exchange {
  readonly response: ServerResponse;
  /** Sends the request on to the API server, and answers nothing yet. */
  readonly forward: () => Promise<IncomingMessage>;
}

/** Handles a request in place of the front. */
export type Fault = (exchange: Exchange) => void | Promise<void>;

async function forwardHeaders({ forward, response }: Exchange): Promise<IncomingMessage> {
  const answer = await forward();
  response.writeHead(answer.statusCode!, answer.headers).flushHeaders();
  return answer;
}

/** What a healthy front does. */
export async function relay(exchange: Exchange): Promise<void> {
  await pipeline(await forwardHeaders(exchange), exchange.response);
}

/** Clients tell RBAC's refusal from that of an admission policy by these words. */
const RBAC_REFUSAL = 'this is forbidden: User "caller" cannot do that';

function failure(code: number, message = code === 403 ? RBAC_REFUSAL : STATUS_CODES[code]): object {
  const reason = STATUS_CODES[code]?.replaceAll(' ', '');
  return { kind: 'Status', apiVersion: 'v1', metadata: {}, status: 'Failure', reason, message, code };
}

const JSON_TYPE = { 'content-type': 'application/json' };

export const faults = {
  /** Answers with a Kubernetes `Status`. The API server never sees the request. */
  status(code: number, message?: string, headers: Record<string, string> = {}): Fault {
    return ({ response }) => {
      response.writeHead(code, { ...JSON_TYPE, ...headers }).end(JSON.stringify(failure(code, message)));
    };
  },

  /** Takes the request and never answers. */
  hang(): Fault {
    return () => {};
  },

  slow(milliseconds: number): Fault {
    return async (exchange) => {
      await sleep(milliseconds);
      await relay(exchange);
    };
  },

  /** The API server carries out the request, and the connection breaks before the answer. */
  cutAfterForwarding(): Fault {
    return async ({ forward, response }) => {
      await text(await forward());
      response.destroy();
    };
  },

  /** A watch starts well, and its connection breaks after this long. */
  cutWatch(milliseconds = 100): Fault {
    return (exchange) => {
      setTimeout(() => exchange.response.destroy(), milliseconds).unref();
      return relay(exchange);
    };
  },

  /** A watch gets 200, and then 410 as an ERROR event. `status(410)` is the other form that this takes. */
  expireWatch(): Fault {
    const event = {
      type: 'ERROR',
      object: { ...failure(410, 'too old resource version'), reason: 'Expired' },
    };
    return ({ response }) => {
      response.writeHead(200, JSON_TYPE).end(`${JSON.stringify(event)}\n`);
    };
  },

  /** The answer comes in pieces of this many bytes, whatever events and characters that cuts through. */
  splitChunks(bytes = 61): Fault {
    return async (exchange) => {
      async function* split(chunks: AsyncIterable<Buffer>): AsyncIterable<Buffer> {
        for await (const chunk of chunks) {
          for (let start = 0; start < chunk.length; start += bytes) {
            yield chunk.subarray(start, start + bytes);
            await sleep(1);
          }
        }
      }
      await pipeline(await forwardHeaders(exchange), split, exchange.response);
    };
  },
};
