import { connect } from 'node:net';
import { addAbortSignal } from 'node:stream';
import { formatDuration } from '../duration';
import { progress } from '../log';
import { messageOf, Problem } from '../problem';
import { POLL_INTERVAL, sleep, withDeadline } from './time';

/** Once something listens, slower than other polling, because SSH servers penalise clients that keep connecting. */
const RETRY_INTERVAL = 1000;
const ATTEMPT_TIMEOUT = 10_000;
/** A server may send other lines before its greeting. */
const GREETING = /(^|\n)SSH-(2\.0|1\.99)-/;
const MAX_BYTES = 16_384;

async function greet(host: string, port: number, signal: AbortSignal): Promise<void> {
  const socket = addAbortSignal(signal, connect({ host, port })).setEncoding('latin1');
  // A port that SSH shares with other protocols says nothing until the client has spoken.
  socket.write('SSH-2.0-kubeready\r\n');
  let heard = '';
  for await (const text of socket) {
    heard += text as string;
    if (GREETING.test(heard)) return;
    if (heard.length > MAX_BYTES) break;
  }
  throw new Error(heard ? 'the answer was not SSH' : 'the connection closed with no greeting');
}

/** Waits until an SSH server greets. It never logs in. */
export function waitForSsh(host: string, port: number, timeout: number, stop: AbortSignal): Promise<void> {
  let cause = 'no answer';
  const overdue = (): Problem =>
    new Problem(
      'The machine does not answer SSH',
      `Waited ${formatDuration(timeout)} for ${host} on port ${port}. Last seen: ${cause}. ` +
        'Check that the machine is running, and that its firewall lets in the machine that runs Terraform.',
    );
  const report = progress();
  const silent = (): Error => new Error('no answer');
  return withDeadline(timeout, stop, overdue, async (signal) => {
    for (;;) {
      try {
        return await withDeadline(ATTEMPT_TIMEOUT, signal, silent, (attempt) => greet(host, port, attempt));
      } catch (error) {
        cause = messageOf(error);
      }
      report(`Waiting for SSH on ${host}. Last seen: ${cause}.`);
      await sleep(cause.includes('ECONNREFUSED') ? POLL_INTERVAL : RETRY_INTERVAL, signal);
    }
  });
}
