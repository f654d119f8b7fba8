import * as fs from 'node:fs';
import * as os from 'node:os';
import * as path from 'node:path';
import { BUNDLED_SOURCE, IMPLIED_MIRROR } from '../lib/terraform/bundle';
import { argumentOf, blocksIn, type Block } from './hcl-blocks';

const REMOTE_METHODS = ['direct', 'network_mirror', 'oci_mirror'];

export const homeOf = (env: NodeJS.ProcessEnv): string => env.HOME || os.homedir();

/** The files that the engine reads its settings from, if they exist. */
function configFiles(env: NodeJS.ProcessEnv, isTofu: boolean): string[] {
  const given = env.TF_CLI_CONFIG_FILE || env.TERRAFORM_CONFIG;
  if (given) return [given].filter((file) => fs.existsSync(file));
  const home = homeOf(env);
  const main = [
    isTofu && path.join(home, '.tofurc'),
    path.join(home, '.terraformrc'),
    isTofu && env.XDG_CONFIG_HOME && path.join(env.XDG_CONFIG_HOME, 'opentofu', 'tofurc'),
  ].find((file) => file && fs.existsSync(file));
  const folder = path.join(home, '.terraform.d');
  const more = fs.existsSync(folder)
    ? fs.readdirSync(folder).filter((name) => /\.tfrc(\.json)?$/.test(name))
    : [];
  return [...(main ? [main] : []), ...more.map((name) => path.join(folder, name))];
}

/** A pattern with no host is for the default registry, and so never matches. */
function matchesUs(pattern: string): boolean {
  const parts = pattern.toLowerCase().split('/');
  return parts.length === 3 && BUNDLED_SOURCE.split('/').every((ours, at) => [ours, '*'].includes(parts[at]));
}

/** One insertion into the file. */
interface Change {
  readonly description: string;
  readonly at: number;
  readonly insert: string;
}

/** A `provider_installation` block. With one, Terraform searches neither the stack's folder nor the home folder. */
export class Installation {
  static find(env: NodeJS.ProcessEnv, isTofu: boolean): Installation | undefined {
    for (const file of configFiles(env, isTofu)) {
      const text = fs.readFileSync(file, 'utf8');
      if (!text.includes('provider_installation')) continue;
      try {
        if (text.trimStart().startsWith('{')) throw new Error('it is JSON, and only HCL is understood');
        const block = blocksIn(text).find(({ type }) => type === 'provider_installation');
        if (block) return new Installation(file, text, block);
      } catch (error) {
        throw new Error(`Cannot read ${file}: ${(error as Error).message}.`, { cause: error });
      }
    }
    return undefined;
  }

  /** The filesystem mirrors in which Terraform looks for our provider. */
  readonly mirrors: string[];
  /** The methods that would ask a server for our provider. One that cannot answer fails `init`. */
  private readonly remotes: Block[];

  private constructor(
    readonly file: string,
    private readonly text: string,
    private readonly block: Block,
  ) {
    const methods = blocksIn(text, block).filter((method) => {
      const [include, exclude] = ['include', 'exclude'].map((name) => argumentOf(text, method, name)?.values);
      return (!include?.length || include.some(matchesUs)) && !exclude?.some(matchesUs);
    });
    this.remotes = methods.filter(({ type }) => REMOTE_METHODS.includes(type));
    this.mirrors = methods
      .filter(({ type }) => type === 'filesystem_mirror')
      .flatMap((method) => argumentOf(text, method, 'path')?.values ?? []);
  }

  /** A relative path is taken from the folder that Terraform runs in, so it can name each stack's own mirror. */
  get stackMirror(): string | undefined {
    return this.mirrors.find((one) => !path.isAbsolute(one) && path.relative(one, IMPLIED_MIRROR) === '');
  }

  /** What must change in the block for Terraform to take the provider from a mirror. */
  changesFor(mirror: string): Change[] {
    const source = JSON.stringify(BUNDLED_SOURCE);
    const changes = this.remotes.map((method) => {
      const list = argumentOf(this.text, method, 'exclude');
      return {
        description: `add ${source} to the exclude list of ${method.type}`,
        at: list?.start ?? method.start,
        insert: list ? `${source}${list.values.length > 0 ? ', ' : ''}` : `\n    exclude = [${source}]\n  `,
      };
    });
    if (this.mirrors.some((named) => path.resolve(named) === path.resolve(mirror))) return changes;
    const location = JSON.stringify(path.resolve(mirror));
    // Terraform wants dev_overrides first. After that, the first method that has a version wins.
    const overrides = blocksIn(this.text, this.block).findLast(({ type }) => type === 'dev_overrides');
    const added = {
      description: `add a filesystem_mirror with path = ${location} and include = [${source}]`,
      at: overrides ? overrides.end + 1 : this.block.start,
      insert: `\n  filesystem_mirror {\n    path    = ${location}\n    include = [${source}]\n  }\n`,
    };
    return [added, ...changes];
  }

  /** The file's text with those changes. */
  changedFor(mirror: string): string {
    const lineEnd = this.text.includes('\r\n') ? '\r\n' : '\n';
    return this.changesFor(mirror)
      .sort((a, b) => b.at - a.at)
      .reduce((text, { at, insert }) => {
        const rest = text.slice(at);
        const added = /^[ \t]*\r?\n/.test(rest) ? insert.trimEnd() : insert;
        return text.slice(0, at) + added.replaceAll('\n', lineEnd) + rest;
      }, this.text);
  }
}
