import { spawnSync } from 'node:child_process';
import * as fs from 'node:fs';
import { archiveIn, bundledProvider, PLATFORMS, REQUIRED_ENGINE } from '../lib/terraform/bundle';
import { satisfies } from '../lib/terraform/lock-file';
import { engines } from '../package.json';
import { strayVariables } from '../provider/stray-variables';
import { Installation } from './cli-config';
import { engineNames, findEngine, type Engine } from './engine';
import { OWN_PLATFORM } from './platform';
import type { Report } from './report';

type Finding = readonly [level: 'ok' | 'note' | 'FAIL', text: string];

/** What the kubernetes and helm providers would read, were it not for the arguments that the library gives them. */
const MASKED =
  /^KUBE_(CONFIG_PATHS?|CTX(_AUTH_INFO|_CLUSTER)?|TOKEN|USER(NAME)?|PASSWORD|CLIENT_(CERT|KEY)_DATA)$/;

function checkPlatform(): Finding {
  return PLATFORMS.includes(OWN_PLATFORM)
    ? ['ok', `Provider ${bundledProvider().version} runs on ${OWN_PLATFORM}`]
    : [
        'FAIL',
        `The provider runs on ${PLATFORMS.join(', ')}, and this is ${OWN_PLATFORM}. On Windows, use WSL.`,
      ];
}

function checkEngine(engine: Engine | undefined, env: NodeJS.ProcessEnv): Finding {
  if (!engine) {
    const tried = engineNames(env).join(' or ');
    return ['FAIL', `Cannot run ${tried}. Install Terraform or OpenTofu ${REQUIRED_ENGINE}.`];
  }
  const found = `${engine.name} ${engine.version}`;
  if (!satisfies(engine.version, REQUIRED_ENGINE))
    return ['FAIL', `${found} is too old. Install a version ${REQUIRED_ENGINE}.`];
  if (engine.isTofu && !env.TERRAFORM_BINARY_NAME)
    return ['note', `${found}. For the cdktf CLI to run it, set TERRAFORM_BINARY_NAME=${engine.program}.`];
  return ['ok', found];
}

/** Terraform starts the provider with the Node on the PATH, which need not be the one that runs this. */
function checkNode(env: NodeJS.ProcessEnv): Finding {
  const { status, stdout } = spawnSync('node', ['--version'], { env, encoding: 'utf8' });
  const fix = `Install Node ${engines.node}, or run kubeready mirror --standalone.`;
  if (status !== 0) return ['FAIL', `There is no node on the PATH. ${fix}`];
  const found = `Node ${stdout.trim()} on the PATH`;
  return satisfies(stdout.trim(), engines.node) ? ['ok', found] : ['FAIL', `${found} is too old. ${fix}`];
}

function checkCliConfig(engine: Engine | undefined, env: NodeJS.ProcessEnv): Finding {
  let installation: Installation | undefined;
  try {
    installation = Installation.find(env, engine?.isTofu ?? false);
  } catch (error) {
    return ['FAIL', (error as Error).message];
  }
  if (!installation) return ['ok', "No provider_installation block, so a stack's own folder is searched"];
  const { version } = bundledProvider();
  const block = `The provider_installation block in ${installation.file}`;
  const mirror =
    installation.stackMirror ??
    installation.mirrors.find((one) => fs.existsSync(archiveIn(one, version, OWN_PLATFORM)));
  const fix = 'Run kubeready mirror --configure.';
  if (!mirror) return ['FAIL', `${block} names no mirror that has provider ${version}. ${fix}`];
  const changes = installation.changesFor(mirror).map(({ description }) => description);
  return changes.length === 0
    ? ['ok', `${block} leads to ${mirror}`]
    : ['FAIL', `${block} also asks a server for the provider. ${fix} It will ${changes.join(', and ')}.`];
}

/** Only names are shown: the values may be credentials. */
function checkVariables(env: NodeJS.ProcessEnv): Finding[] {
  const stray = strayVariables(env);
  const masked = Object.keys(env).filter((name) => MASKED.test(name) && env[name] && !stray.includes(name));
  const findings: Finding[] = [];
  if (stray.length === 0) {
    findings.push(['ok', 'No KUBE_* variable overrides the gateway']);
  } else {
    const reason = 'The kubernetes provider would prefer that to the gateway, so a plan is refused.';
    findings.push(['FAIL', `Unset ${stray.join(', ')}. ${reason}`]);
  }
  if (masked.length > 0)
    findings.push(['note', `Masked, and so ignored by a cluster's providers: ${masked.sort().join(', ')}`]);
  if (env.TF_DISABLE_PLUGIN_TLS)
    findings.push(['FAIL', 'Unset TF_DISABLE_PLUGIN_TLS. The provider needs mutual TLS.']);
  if (env.KUBEREADY_SKIP_WAITS)
    findings.push(['note', 'KUBEREADY_SKIP_WAITS is set. Unset it once the emergency is over.']);
  return findings;
}

/** `kubeready doctor`. It changes nothing and contacts nobody. */
export function doctor(env: NodeJS.ProcessEnv): Report {
  const engine = findEngine(env);
  const findings = [
    checkEngine(engine, env),
    checkNode(env),
    checkPlatform(),
    checkCliConfig(engine, env),
    ...checkVariables(env),
  ];
  return {
    lines: findings.map(([level, text]) => `${level.padEnd(4)}  ${text}`),
    ok: findings.every(([level]) => level !== 'FAIL'),
  };
}
