import * as fs from 'node:fs';
import type { TerraformRun } from '../../sandbox/tools';

/** A process can end, and a file close, between being listed and being read. */
function orEmpty(read: () => string) {
  try {
    return read();
  } catch {
    return '';
  }
}

const read = (file: string) => orEmpty(() => fs.readFileSync(file, 'utf8'));

/** The ids of the kubeready providers that one run of Terraform started and that still live. */
export function providerProcesses(run: TerraformRun) {
  return fs.readdirSync('/proc').filter((pid) => {
    const group = /\) \S \d+ (\d+) /.exec(read(`/proc/${pid}/stat`))?.[1];
    return (
      Number(group) === run.program.child.pid && read(`/proc/${pid}/cmdline`).includes('provider-kubeready')
    );
  });
}

/** Where those providers listen. The host is as the kernel writes it: `0100007F` is 127.0.0.1. */
export function providerListeners(run: TerraformRun) {
  const open = providerProcesses(run).flatMap((pid) =>
    orEmpty(() => fs.readdirSync(`/proc/${pid}/fd`).join())
      .split(',')
      .map((fd) => orEmpty(() => fs.readlinkSync(`/proc/${pid}/fd/${fd}`))),
  );
  const LISTENING = '0A';
  return (read('/proc/net/tcp') + read('/proc/net/tcp6'))
    .split('\n')
    .map((line) => line.trim().split(/\s+/))
    .filter((fields) => fields[3] === LISTENING && open.includes(`socket:[${fields[9]}]`))
    .map(([, address]) => ({ host: address.split(':')[0], port: parseInt(address.split(':')[1], 16) }));
}
