import * as fs from 'node:fs';
import { readProcessFile, type TerraformRun } from '../../sandbox/tools';

/** A process can end, and a file close, between being listed and being read. */
function orEmpty(read: () => string) {
  try {
    return read();
  } catch {
    return '';
  }
}

/** The ids of the kubeready providers that one run of Terraform started and that still live. */
export function providerProcesses(run: TerraformRun) {
  return run.program.members('provider-kubeready');
}

/** Where those providers listen. The host is as the kernel writes it: `0100007F` is 127.0.0.1. */
export function providerListeners(run: TerraformRun) {
  const open = providerProcesses(run).flatMap((pid) =>
    orEmpty(() => fs.readdirSync(`/proc/${pid}/fd`).join())
      .split(',')
      .map((fd) => orEmpty(() => fs.readlinkSync(`/proc/${pid}/fd/${fd}`))),
  );
  const LISTENING = '0A';
  return (readProcessFile('self', 'net/tcp') + readProcessFile('self', 'net/tcp6'))
    .split('\n')
    .map((line) => line.trim().split(/\s+/))
    .filter((fields) => fields[3] === LISTENING && open.includes(`socket:[${fields[9]}]`))
    .map(([, address]) => ({ host: address.split(':')[0], port: parseInt(address.split(':')[1], 16) }));
}
