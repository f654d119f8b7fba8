import { shakeHands } from './protocol/handshake';

// The rest is loaded while Terraform reads the handshake and connects.
void shakeHands().then(async (handshake) => (await import('./run.js')).run(handshake));
