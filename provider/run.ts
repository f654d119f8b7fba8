import { setMaxListeners } from 'node:events';
import { kubeready } from './kubeready';
import type { Handshake } from './protocol/handshake';
import { serve } from './protocol/serve';

export function run(handshake: Handshake): Promise<void> {
  // Every held request listens for the same interrupt.
  setMaxListeners(0);
  return serve(kubeready, handshake);
}
