import { execFileSync } from 'node:child_process';
import * as fs from 'node:fs';
import * as path from 'node:path';
import { temporaryFolder, tool } from '../../../sandbox/tools';

const BOOTSTRAP = `[CmdletBinding()]
param([Parameter(Mandatory)][string]$EKSClusterName, [string]$APIServerEndpoint, [string]$Base64ClusterCA,
  [string]$ServiceCIDR, [string]$DNSClusterIP, [string]$KubeletExtraArgs)
$global:boot.parameters = $PSBoundParameters
record kubelet`;

const DRIVER = `function record { $global:boot.events += "$args" }
$boots = foreach ($folder in $args) {
  $global:boot = @{ events = @(); parameters = @{} }
  $env:TMPDIR = $folder
  & "$folder/user-data.ps1" *> $null
  $global:boot
}
ConvertTo-Json -Depth 4 @($boots)`;

export interface WindowsBoot {
  events: string[];
  parameters: Record<string, string>;
  /** The script files that were left, in the order of their names. */
  files: string[];
}

/** Runs each base64 user data in real PowerShell, with a recording Start-EKSBootstrap.ps1. */
export function bootWindows(encoded: string[]): WindowsBoot[] {
  const home = temporaryFolder('windows');
  fs.mkdirSync(path.join(home, 'Amazon/EKS'), { recursive: true });
  fs.writeFileSync(path.join(home, 'Amazon/EKS/Start-EKSBootstrap.ps1'), BOOTSTRAP);
  fs.writeFileSync(path.join(home, 'driver.ps1'), DRIVER);
  const folders = encoded.map((data) => {
    const folder = temporaryFolder('temp');
    // The launch agent promises no encoding, and takes the first closing tag.
    const block = /^<powershell>([^]*?)<\/powershell>\s*$/.exec(
      Buffer.from(data, 'base64').toString('latin1'),
    )![1];
    if (/<\/?[a-z]+>/i.test(block)) throw new Error(`The launch agent would find a tag in ${block}`);
    fs.writeFileSync(path.join(folder, 'user-data.ps1'), block);
    return folder;
  });
  const output = execFileSync(
    tool('powershell', 'pwsh'),
    ['-NoProfile', '-NonInteractive', '-File', 'driver.ps1', ...folders],
    {
      cwd: home,
      encoding: 'utf8',
      env: {
        PATH: '/usr/bin:/bin',
        HOME: home,
        ProgramFiles: home,
        POWERSHELL_TELEMETRY_OPTOUT: '1',
        POWERSHELL_UPDATECHECK: 'Off',
        DOTNET_SYSTEM_GLOBALIZATION_INVARIANT: '1',
      },
    },
  );
  return JSON.parse(output).map((boot: WindowsBoot, index: number) => {
    const names = fs.readdirSync(folders[index]).filter((name) => name.startsWith('kubeready-'));
    return {
      ...boot,
      files: names.sort().map((name) => fs.readFileSync(path.join(folders[index], name), 'utf8')),
    };
  });
}
