import { toYaml } from './documents';
import { base64, each, encodeIf, isEmpty, isLate, join, replace, type List } from './late';
import type { NodeSetup } from './node-setup';
import { refuseBootstrapCall } from './scripts';
import { BASH, runScripts, saveScripts, UNSAFE_TEXT, writeEncoded, writeFile } from './shell';

export const OUR_FOLDER = '/etc/kubeready';
export const UNITS = '/etc/systemd/system';
export const AFTER_KUBELET_UNIT = 'kubeready-after-kubelet.service';

/** The newline after the body belongs to the next boundary, so the body arrives as it is. */
export function part(type: string, body: string, headers = ''): string {
  return `--//\nContent-Type: ${type}\n${headers}\n${body}\n`;
}

/** Our own commands, which are safe in a part however they were made. */
export function commandsPart(commands: string): string {
  return commands === '' ? '' : part('text/x-shellscript', BASH + commands);
}

/** A YAML part. It needs encoding only if a token's value is not ASCII. */
export function documentPart(type: string, body: string): string {
  return encodeIf(
    body,
    UNSAFE_TEXT,
    (text) => part(type, replace(base64(text), /(.{76})/g, '$1\n'), 'Content-Transfer-Encoding: base64\n'),
    (text) => part(type, text),
  );
}

/** A part for each script. EKS may drop headers when it merges, so an encoded script decodes itself. */
export function scriptParts(scripts: List<string>): string {
  const scriptPart = (script: string): string =>
    encodeIf(
      script,
      UNSAFE_TEXT,
      (text) =>
        commandsPart(`${writeEncoded('"$0.decoded"', text)}chmod 700 "$0.decoded"\nexec "$0.decoded"\n`),
      (text) => part('text/x-shellscript', text),
    );
  // The empty script keeps the archive from having no part, should a late list be empty.
  return (
    (isLate(scripts) ? part('text/x-shellscript', BASH) : '') + join(each('part', scripts, scriptPart), '')
  );
}

export function cloudConfigPart({ bootstrap: { cloudConfig = {} } }: NodeSetup): string {
  for (const key of ['bootcmd', 'runcmd']) {
    const commands: unknown = cloudConfig[key];
    if (!Array.isArray(commands)) continue;
    const lines = commands.map((command) =>
      [command]
        .flat()
        .filter((word) => typeof word === 'string')
        .join(' '),
    );
    refuseBootstrapCall(`bootstrap.cloudConfig.${key}`, lines.join('\n'));
  }
  return isEmpty(cloudConfig)
    ? ''
    : documentPart('text/cloud-config', `#cloud-config\n${toYaml(cloudConfig)}`);
}

/**
 * Commands that install a unit to run scripts once kubelet has started. Script parts cannot wait for that:
 * whatever starts kubelet waits for them.
 */
export function afterKubeletCommands(scripts: List<string>): string {
  if (isEmpty(scripts)) return '';
  const runner = `${OUR_FOLDER}/after-kubelet`;
  // Wanting nodeadm-run would run it again. If kubelet is not up, its next start pulls this unit in again.
  const unit = `[Unit]
Description=Scripts that run once after kubelet has started
After=cloud-final.service nodeadm-run.service kubelet.service
ConditionPathExists=!${runner}.done
[Service]
Type=oneshot
ExecStartPre=/usr/bin/systemctl is-active --quiet kubelet.service
ExecStart=${runner}
[Install]
WantedBy=kubelet.service
`;
  return [
    writeFile(OUR_FOLDER, 'after-kubelet', `${BASH}touch ${runner}.done\n${runScripts(runner, scripts)}`),
    // An image that was made from a node has that node's marker.
    `chmod 700 ${runner}\nrm -f ${runner}.done\n`,
    saveScripts(runner, scripts),
    writeFile(UNITS, AFTER_KUBELET_UNIT, unit),
    `systemctl daemon-reload\nsystemctl enable ${AFTER_KUBELET_UNIT}\n`,
    `systemctl start --no-block ${AFTER_KUBELET_UNIT}\n`,
  ].join('');
}

/** Without `MIME-Version` the node would join and skip every script. */
export function archive(parts: string[]): string | undefined {
  const body = parts.join('');
  return body === ''
    ? undefined
    : `MIME-Version: 1.0\nContent-Type: multipart/mixed; boundary="//"\n\n${body}--//--\n`;
}
