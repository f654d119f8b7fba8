import { hasToken, splitTokens } from '../../terraform/text';
import { ImageFamily } from '../ami-types';
import { refuse } from './checks';
import { choose, each, replace, type List } from './late';

/** A byte order mark, and any blank lines that keep a `#!` from being the first bytes. */
const LEAD = new RegExp(`^${'\ufeff'}?(\\s*(#!))?`, 'g');

/** Calls at the start of a line. Editing bootstrap.sh, or naming it in a comment, is no call. */
const BOOTSTRAP_CALLS = [
  /^[ \t]*((sudo|exec|(ba)?sh) +){0,3}(\/etc\/eks\/bootstrap\.sh|(\/usr\/bin\/)?nodeadm +init)\b/m,
  /^[ \t]*(sudo +)?systemctl +(re)?start +nodeadm-run\b/m,
  /^[ \t]*[&.] (\$EKSBootstrapScriptFile|.{0,100}Start-EKSBootstrap\.ps1)/im,
];

const MISTAKES: [RegExp, string][] = [
  [/\0/, 'has NUL characters, so it was probably saved as UTF-16. Save it as UTF-8'],
  [/^\s*#cloud-config/, 'is a cloud-config, not a script. Use bootstrap.cloudConfig'],
  [/^[-\s]*apiVersion: *node\.eks\.aws/, 'is a NodeConfig, not a script. Use bootstrap.nodeConfig'],
  [/^\s*\[settings[.\]]/, 'is TOML, not a script. Use bootstrap.bottlerocketSettings'],
  [/^\s*(MIME-Version|Content-Type):/i, 'is a MIME document. Give each of its scripts as one item'],
];

export function refuseBootstrapCall(prop: string, commands: string): void {
  if (!BOOTSTRAP_CALLS.some((call) => call.test(commands))) return;
  refuse(
    `${prop} bootstraps the node, which would then happen twice. Remove that call, and give its arguments as options such as kubeletFlags.`,
  );
}

/** Edits the start of a script. Text and tokens stay apart, so that the text stays known at synth. */
function editStart(script: string, edit: (start: string) => string): string {
  const pieces = splitTokens(script);
  const count = pieces[0].replace(LEAD, '$2').trimStart().length >= 2 ? 1 : 3;
  return edit(pieces.slice(0, count).join('')) + pieces.slice(count).join('');
}

function clean(script: string): string {
  // Where there is no LF at all, a lone CR ends a line. Elsewhere it is data.
  const lineEnd = script.includes('\n') || hasToken(script) ? /\r\n/g : /\r/g;
  const pieces = splitTokens(script).map((piece) => replace(piece, lineEnd, '\n'));
  return editStart(pieces.join(''), (start) => replace(start, LEAD, '$2'));
}

function withInterpreter(script: string): string {
  return editStart(script, (start) => choose(start, /^#!/, '', '#!/bin/bash\n') + start);
}

/** The same scripts however they were saved: without CRLF or a byte order mark, and on Linux with a `#!`. */
export function checkedScripts(prop: string, scripts: List<string>, family: ImageFamily): List<string> {
  const list = each('script', scripts, (given, index) => {
    const script = clean(given);
    const mistake = MISTAKES.find(([pattern]) => pattern.test(script));
    if (mistake) refuse(`${prop}[${index}] ${mistake[1]}.`);
    refuseBootstrapCall(`${prop}[${index}]`, script);
    if (!hasToken(script) && script.trim() === '') return '';
    if (family !== ImageFamily.WINDOWS) {
      if (/^\s*<powershell>/i.test(script))
        refuse(`${prop}[${index}] is PowerShell, but the image is ${family}. Use bash.`);
      return withInterpreter(script);
    }
    if (/^#!.*\b(ba)?sh\b/.test(script))
      refuse(`${prop}[${index}] is a shell script, but the image is Windows. Use PowerShell.`);
    return script.replace(/^\s*<powershell>\n?([^]*)<\/powershell>\s*$/i, '$1');
  });
  return typeof list === 'string' ? list : list.filter(Boolean);
}
