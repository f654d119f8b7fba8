// Loaded into every Node process of a run. At exit, it adds a line with CPU seconds and peak MiB to a file.
import { appendFileSync, readFileSync } from 'node:fs';

process.on('exit', () => {
  const { user, system } = process.cpuUsage();
  // Not `maxRSS`, which starts at the size of the parent process.
  const peak = Number(/VmHWM:\s*(\d+)/.exec(readFileSync('/proc/self/status', 'utf8'))![1]);
  appendFileSync(process.env.METER_FILE!, `${(user + system) / 1e6} ${peak / 1024}\n`);
});
