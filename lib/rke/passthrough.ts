import { Token } from 'cdktf';
import type { Input } from '../terraform/input';
import { library } from '../late-require';
import { literal } from '../terraform/literal';
import { hasToken, mapTokens } from '../terraform/text';

type Settings = Record<string, unknown>;

/** The arguments of `rke_cluster` that we write, and the prop for each. */
const PROP_FOR_ARGUMENT: Record<string, string> = {
  authentication: 'subjectAlternativeNames',
  bastion_host: 'bastion',
  cluster_name: 'name',
  cluster_yaml: 'clusterYaml',
  depends_on: 'dependsOn',
  kubernetes_version: 'version',
  nodes: 'nodes',
  nodes_conf: 'nodes',
  provider: 'provider',
  rotate_certificates: 'rotateCertificates',
  ssh_agent_auth: 'sshAgent',
};

/** The keys of cluster.yml that the provider overwrites, or that we must know of, and where each belongs. */
const PROP_FOR_KEY: Record<string, string> = {
  bastion_host: 'bastion',
  cluster_name: 'name',
  kubernetes_version: 'version',
  nodes: 'nodes',
  rotate_certificates: 'rotateCertificates',
  ssh_agent_auth: 'sshAgent',
  upgrade_strategy: 'additionalArguments',
};

/** The provider copies these from cluster.yml into its arguments, so each plan would take them out again. */
const MIRRORED = ['enable_cri_dockerd', 'ignore_docker_version'];

/** `rke config` writes every key, most of them with nothing in it. */
function isSet(value: unknown): boolean {
  return typeof value === 'object' && value ? Object.values(value).some(isSet) : Boolean(value);
}

/** The value at a path. A block may be given as a list of one. */
function at(value: unknown, ...path: string[]): unknown {
  return path.reduce((inner, key) => ([inner].flat()[0] as Settings | undefined)?.[key], value);
}

function deepLiteral(value: unknown): unknown {
  if (typeof value === 'string') return literal(value);
  if (typeof value !== 'object' || !value || Token.isUnresolved(value)) return value;
  if (Array.isArray(value)) return value.map(deepLiteral);
  return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, deepLiteral(inner)]));
}

function parseSettings(input: Input, text: string): Settings {
  if (!mapTokens(text, () => '').trim()) return {};
  let parsed: unknown;
  try {
    // Go's YAML takes a repeated key, and the default message would quote the file, secrets and all.
    parsed = library('yaml').parse(
      mapTokens(text, () => 'token'),
      { version: '1.1', uniqueKeys: false, prettyErrors: false, logLevel: 'error' },
    );
  } catch (error) {
    // A token may stand for whole lines.
    if (hasToken(text)) return {};
    throw input.problem(`clusterYaml is not YAML: ${(error as Error).message}.`);
  }
  if (typeof parsed === 'object' && !Array.isArray(parsed)) return (parsed ?? {}) as Settings;
  throw input.problem('clusterYaml is not a YAML map. Pass the text of a cluster.yml, not its path.');
}

/** What users hand to RKE past our props, checked so that the provider drops none of it. */
export class Passthrough {
  readonly clusterYaml?: string;
  /** By the provider's names. */
  readonly arguments: Settings;
  private readonly settings: Settings = {};

  constructor(
    private readonly input: Input,
    clusterYaml: string | undefined,
    additional: Settings = {},
  ) {
    if (clusterYaml !== undefined) {
      if (typeof clusterYaml !== 'string')
        throw input.problem('clusterYaml is not a string. Pass YAML text.');
      // Any change to this text makes RKE run on every node.
      const text = clusterYaml.replace(/^\uFEFF/, '').replaceAll('\r\n', '\n');
      this.settings = parseSettings(input, text);
      this.clusterYaml = literal(text);
    }
    if (Token.isUnresolved(additional))
      throw input.problem('additionalArguments is a token. Name each argument.');
    for (const name of Object.keys(additional)) this.checkArgument(name);
    const misplaced = Object.keys(PROP_FOR_KEY).find((key) => isSet(this.settings[key]));
    if (misplaced) {
      throw input.problem(
        `clusterYaml sets ${misplaced}. Move it to ${PROP_FOR_KEY[misplaced]}, which overrides it.`,
      );
    }
    const mirrored = MIRRORED.filter((key) => this.settings[key] === true).map((key) => [key, true] as const);
    this.arguments = { ...Object.fromEntries(mirrored), ...(deepLiteral(additional) as Settings) };
  }

  get externalEtcd(): boolean {
    return [this.settings, this.arguments].some((it) => isSet(at(it, 'services', 'etcd', 'external_urls')));
  }

  /** The names that need an `authentication` block, which would replace that of cluster.yml. */
  namesToAdd(names: string[]): string[] {
    const [webhook, listed] = ['webhook', 'sans'].map((key) => at(this.settings, 'authentication', key));
    if (!isSet(webhook) && !isSet(listed)) return names;
    const present = [listed].flat().map((name) => String(name).toLowerCase());
    const missing = names.find((name) => !present.includes(mapTokens(name, () => 'token')));
    if (missing === undefined) return [];
    throw this.input.problem(
      `clusterYaml sets authentication, which RKE takes from one place only. Add "${missing}" to its sans.`,
    );
  }

  private checkArgument(name: string): void {
    const refuse = (reason: string): Error =>
      this.input.problem(`additionalArguments has "${name}"${reason}.`);
    if (!/^[a-z_]+$/.test(name))
      throw refuse('. Use the name of an rke_cluster argument, such as "upgrade_strategy"');
    if (Object.hasOwn(PROP_FOR_ARGUMENT, name)) throw refuse(`. Use the prop ${PROP_FOR_ARGUMENT[name]}`);
    if (isSet(this.settings[name])) throw refuse(', which would replace the one in clusterYaml. Keep one');
  }
}
