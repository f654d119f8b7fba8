import { spawnSync } from 'node:child_process';
import * as fs from 'node:fs';
import * as path from 'node:path';
import { temporaryFolder, tool } from '../../../sandbox/tools';
import type { Archive } from './readers';

const UNITS = '/etc/systemd/system';
export const KUBELET_CONFIG = '/etc/kubernetes/kubelet/kubelet-config.json';

const PROGRAMS = {
  '/bin/record': 'echo "$*" >>"$ROOT/events"',
  // As an interpreter or with `exec`, it keeps a copy of the script that ran, and runs no more of it.
  '/bin/keep': 'cat "$1" >>"$ROOT/kept"; printf "\\0" >>"$ROOT/kept"',
  '/bin/setup-local-disks': 'record "disks $1"',
  '/bin/systemctl': `echo "$*" >>"$ROOT/systemctl"
case "$*" in
  "is-active --quiet kubelet.service") grep -qx kubelet "$ROOT/events" ;;
  "start kubelet")
    for command in $(cat ${UNITS}/kubelet.service.d/*.conf 2>/dev/null | sed -n 's/^ExecStartPre=//p'); do
      "$command" || exit
    done
    record kubelet ;;
esac`,
  // Like the real one, it overwrites some of kubelet's config and then starts kubelet.
  '/etc/eks/bootstrap.sh': `record bootstrap.sh; printf '%s\\0' "$@" >"$ROOT/arguments"
mkdir -p ${path.dirname(KUBELET_CONFIG)}
echo '{"evictionHard": {"memory.available": "100Mi", "nodefs.available": "10%"}}' >${KUBELET_CONFIG}
systemctl start kubelet`,
};

/** A throwaway root. Scripts are pointed at it by rewriting their paths, which needs no privileges. */
export class Machine {
  readonly root = temporaryFolder('root');
  /** Everything that scripts wrote to standard error. */
  errors = '';
  private count = 0;

  constructor() {
    for (const [file, body] of Object.entries(PROGRAMS)) this.install(file, `#!/bin/sh\n${body}\n`);
    fs.symlinkSync(tool('node-image', 'jq'), path.join(this.root, 'bin/jq'));
  }

  /** What scripts and the stand-ins recorded, in order. */
  get events(): string[] {
    return this.read('/events').split('\n').slice(0, -1);
  }

  get keptScripts(): string[] {
    return this.read('/kept').split('\0').slice(0, -1);
  }

  get bootstrapArguments(): string[] {
    return this.read('/arguments').split('\0').slice(0, -1);
  }

  /** A file's text as it would be on a node, or nothing. */
  read(file: string): string {
    const real = path.join(this.root, file);
    return fs.existsSync(real) ? fs.readFileSync(real, 'utf8').replaceAll(this.root, '') : '';
  }

  run(script: string, env: Record<string, string> = {}): boolean {
    const { status, stderr, error } = spawnSync(this.install(`/scripts/part-${this.count++}`, script), {
      cwd: this.root,
      env: { PATH: `${this.root}/bin:/usr/bin:/bin`, ROOT: this.root, TMPDIR: this.root, ...env },
      encoding: 'utf8',
    });
    if (error) throw error;
    this.errors += stderr;
    return status === 0;
  }

  /** The variables that drop-ins give a service. */
  environmentOf(unit: string): Record<string, string> {
    const folder = `${UNITS}/${unit}.service.d`;
    const names = fs.existsSync(this.root + folder) ? fs.readdirSync(this.root + folder) : [];
    const files = names.flatMap((name) => settings(this.read(`${folder}/${name}`), 'EnvironmentFile'));
    const lines = files.flatMap((file) => this.read(file).split('\n').filter(Boolean));
    return Object.fromEntries(lines.map((line) => line.split(/=(.*)/, 2)));
  }

  /** Runs cloud-init's stages, then `startKubelet`, then the units that were waiting for those. */
  boot({ boothooks, scripts }: Archive, startKubelet?: string): void {
    boothooks.forEach((hook) => this.run(hook));
    scripts.forEach((script) => this.run(script, this.environmentOf('cloud-final')));
    const calls = this.read('/systemctl').split('\n');
    // Anything that waits for a unit which is ordered after cloud-final would hang the boot.
    const blocking = calls.find((call) => /^((re)?start|enable.* --now) (?!--no-block|kubelet$)/.test(call));
    if (blocking) throw new Error(`systemctl ${blocking} would deadlock`);
    if (startKubelet) this.run(`#!/bin/sh\n${startKubelet}\n`);
    this.runQueuedUnits();
  }

  /** Runs each unit that was queued, as systemd would after a reload, or at the next start of kubelet. */
  runQueuedUnits(): void {
    const calls = this.read('/systemctl').split('\n');
    for (const call of calls.slice(calls.indexOf('daemon-reload'))) {
      const name = /^start --no-block (.*)/.exec(call)?.[1];
      if (!name) continue;
      const unit = this.read(`${UNITS}/${name}`);
      const order = settings(unit, 'After').flatMap((line) => line.split(' '));
      const needed = ['cloud-final.service', 'nodeadm-run.service', 'kubelet.service'];
      if (!needed.every((other) => order.includes(other)))
        throw new Error(`${name} could run before kubelet`);
      if (/^(Wants|Requires)=/m.test(unit)) throw new Error(`${name} would start another unit again`);
      if (settings(unit, 'ConditionPathExists').some((file) => fs.existsSync(this.root + file.slice(1))))
        continue;
      this.run(
        `#!/bin/sh -e\n${[...settings(unit, 'ExecStartPre'), ...settings(unit, 'ExecStart')].join('\n')}\n`,
      );
    }
  }

  private install(file: string, script: string): string {
    const real = path.join(this.root, file);
    fs.mkdirSync(path.dirname(real), { recursive: true });
    const rooted = script
      .replaceAll('/etc/', `${this.root}/etc/`)
      .replaceAll('/usr/bin/systemctl', 'systemctl');
    fs.writeFileSync(real, rooted, { mode: 0o755 });
    return real;
  }
}

function settings(unit: string, name: string): string[] {
  return unit.split('\n').flatMap((line) => (line.startsWith(`${name}=`) ? line.slice(name.length + 1) : []));
}
