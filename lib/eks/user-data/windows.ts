import type { Rule } from './checks';
import { base64Chunks, each, encodeIf, join, type List } from './late';
import type { NodeSetup } from './node-setup';

const IPV4: Rule = {
  must: /^[0-9./]+$/,
  fix: 'Windows nodes cannot join an IPv6 cluster. Use a Linux image.',
};

/** What the launch agent would misread or take for a tag, and a line that would end a here-string. */
const UNSAFE_TEXT = /[^\t\n -~]|<[/A-Za-z]|^'@/m;

function stringOf(text: string): string {
  const decode = (chunk: string): string =>
    `[Text.Encoding]::UTF8.GetString([Convert]::FromBase64String('${chunk}'))`;
  return encodeIf(
    text,
    UNSAFE_TEXT,
    (unsafe) => base64Chunks(unsafe).map(decode).join(' + '),
    (safe) => `@'\n${safe}\n'@`,
  );
}

/** Each script runs from a file of its own, so that its `exit` or failure cannot skip the bootstrap. */
function runScripts(name: string, scripts: List<string>): string {
  // Encoding.UTF8 writes a byte order mark, without which Windows PowerShell reads the file as ANSI.
  const run = (script: string, index: string): string => `$kubereadyText = ${stringOf(script)}
$kubereadyFile = Join-Path ([IO.Path]::GetTempPath()) 'kubeready-${name}-${index}.ps1'
[IO.File]::WriteAllText($kubereadyFile, $kubereadyText, [Text.Encoding]::UTF8)
try { & $kubereadyFile } catch { Write-Warning "${name}-${index} failed: $_" }
`;
  return join(each('saved', scripts, run), '');
}

function bootstrapCall(node: NodeSetup): string {
  const cluster = node.cluster();
  const parameters = {
    EKSClusterName: cluster.name,
    APIServerEndpoint: cluster.endpoint,
    Base64ClusterCA: cluster.certificateAuthority,
    ServiceCIDR: cluster.serviceCidr,
    DNSClusterIP: cluster.dnsAddress,
    KubeletExtraArgs: join(node.kubeletFlags(node.maxPods), ' '),
  };
  // Every value is checked to hold no quote.
  const words = Object.entries(parameters).map(([name, value]) => (value ? ` -${name} '${value}'` : ''));
  return `& "$env:ProgramFiles\\Amazon\\EKS\\Start-EKSBootstrap.ps1"${words.join('')} 3>&1 4>&1 5>&1 6>&1\n`;
}

export function renderWindows(node: NodeSetup): string | undefined {
  const commands = [
    runScripts('before-kubelet', node.beforeKubelet),
    node.eksBootstraps ? '' : bootstrapCall(node),
    runScripts('after-kubelet', node.afterKubelet),
  ].join('');
  if (commands === '') return undefined;
  node.checks.text('cluster.serviceCidr', node.cluster().serviceCidr, IPV4);
  return `<powershell>\n${commands}</powershell>\n`;
}
