import type { IncomingMessage } from 'node:http';

/** A message's body, or undefined as soon as it passes the limit. The connection stays open for a refusal. */
export function readBody(message: IncomingMessage, limit: number): Promise<Buffer | undefined> {
  return new Promise((resolve, reject) => {
    const chunks: Buffer[] = [];
    let size = 0;
    const take = (chunk: Buffer): void => {
      size += chunk.length;
      if (size <= limit) return void chunks.push(chunk);
      message.off('data', take).pause();
      resolve(undefined);
    };
    message.on('data', take).on('error', reject);
    message.on('end', () => resolve(Buffer.concat(chunks)));
  });
}
