import { shakeHands } from './protocol/handshake';
import { ownLaunch, type Launch } from './protocol/launch';
import { shareProcess } from './protocol/shared-process';

function serve(launch: Launch): void {
  // The rest is loaded while Terraform reads the handshake and connects.
  void shakeHands(launch).then(async (handshake) => (await import('./run.js')).run(handshake));
}

if (process.argv[2] === '--shared') shareProcess(serve);
else serve(ownLaunch());
