import { base64Chunks, each, encodeIf, join, type List } from './late';

export const BASH = '#!/bin/bash\nset -euo pipefail\n';

const END = 'KUBEREADY_EOF';

/** What cloud-init would damage, and lines that would end a MIME part or a here-document. */
export const UNSAFE_TEXT = new RegExp(`[^\\t\\n -~]|^(--//|${END})`, 'm');

export function writeEncoded(target: string, text: string): string {
  return `base64 -d >${target} <<'${END}'\n${base64Chunks(text).join('\n')}\n${END}\n`;
}

/** A command that puts exactly these bytes in a file, and that is safe in a MIME part. `target` is a shell word. */
function writeTo(target: string, content: string): string {
  return encodeIf(
    content,
    UNSAFE_TEXT,
    (text) => writeEncoded(target, text),
    // A here-document always ends in a newline, so one is added and then cut off.
    (text) => `head -c -1 >${target} <<'${END}'\n${text}\n${END}\n`,
  );
}

/** The folder and the name must hold no quote. */
export function writeFile(folder: string, name: string, content: string): string {
  return `mkdir -p '${folder}'\n${writeTo(`'${folder}/${name}'`, content)}`;
}

/** Commands that save scripts as `<prefix>-<index>`. The shell expands variables in the prefix. */
export function saveScripts(prefix: string, scripts: List<string>): string {
  const save = (script: string, index: string): string =>
    `${writeTo(`"${prefix}-${index}"`, script)}chmod 700 "${prefix}-${index}"\n`;
  return join(each('saved', scripts, save), '');
}

/** Commands that run saved scripts in order. As with cloud-init, one that fails does not stop the others. */
export function runScripts(prefix: string, scripts: List<string>): string {
  const run = (_: string, index: string): string =>
    `"${prefix}-${index}" || { status=$?; echo "${prefix}-${index} failed with status $status" >&2; }\n`;
  return `status=0\n${join(each('saved', scripts, run), '')}exit "$status"\n`;
}

export function saveAndRunScripts(prefix: string, scripts: List<string>): string {
  return saveScripts(prefix, scripts) + runScripts(prefix, scripts);
}
