import { randomBytes } from 'node:crypto';
import * as fs from 'node:fs';
import * as path from 'node:path';
import { App, LocalBackend, TerraformStack } from 'cdktf';
import type { ApiServer } from '../../sandbox/kube';
import { Terraform, temporaryFolder } from '../../sandbox/tools';
import { declare, type Side } from './program';
import { troublesOf, wishOf, type Trouble, type Wish } from './seeds';
import { makeDecoy, Site } from './site';
import { isWrite, Storm } from './storm';
import { converged, judge, type Attempt, type Finding, type Holdings } from './verdict';

/** An apply takes some seconds, and rides out an outage for a minute. */
const DEADLINE = 150_000;

const OBJECT_TYPES = ['kubernetes_config_map_v1', 'kubeready_manifest', 'helm_release'];

export interface Run {
  readonly side: Side;
  readonly seed: number;
  readonly findings: readonly Finding[];
  readonly attempts: readonly Attempt[];
  /** What the providers logged, and what Terraform wrote to stderr. */
  readonly log: string;
}

/** Runs of one side on one state. Each starts from the previous seed's objects, so any can be repeated alone. */
export class Chain {
  static async on(api: ApiServer, side: Side): Promise<Chain> {
    return new Chain(api, await Site.on(api), side);
  }

  private readonly folder = temporaryFolder('soak');
  private readonly stateFile = path.join(this.folder, 'state.json');
  private readonly logFile = path.join(this.folder, 'providers.log');
  private readonly terraform: Terraform;
  private namespace = '';
  private settledAt?: number;

  private constructor(
    private readonly api: ApiServer,
    private readonly site: Site,
    private readonly side: Side,
  ) {
    const env = { KUBE_CONFIG_PATH: site.kubeconfig, TF_LOG_PROVIDER: 'info', TF_LOG_PATH: this.logFile };
    this.terraform = new Terraform(path.join(this.folder, 'stacks/soak'), { env });
  }

  async run(seed: number): Promise<Run> {
    if (this.settledAt !== seed - 1) await this.startAfresh({ ...wishOf(seed - 1), unknown: undefined });
    const wish = wishOf(seed);
    this.synthesize(wish);
    fs.writeFileSync(this.logFile, '');
    const attempts = [await this.apply(wish, troublesOf(seed))];
    if (!converged(attempts[0], wish)) attempts.push(await this.apply(wish, []));
    this.settledAt = converged(attempts.at(-1)!, wish) ? seed : undefined;
    const log = fs.readFileSync(this.logFile, 'utf8');
    return { side: this.side, seed, findings: judge(wish, attempts), attempts, log };
  }

  private async startAfresh(wish: Wish): Promise<void> {
    const isFirst = !this.namespace;
    this.namespace = `soak-${randomBytes(4).toString('hex')}`;
    await this.api.admin.create('/api/v1/namespaces', { metadata: { name: this.namespace } });
    fs.writeFileSync(this.stateFile, '');
    if (isFirst) {
      this.synthesize({ ...wish, objects: { release: 'with every provider' } });
      await this.terraform.init();
    }
    this.synthesize(wish);
    const attempt = await this.apply(wish, []);
    if (converged(attempt, wish)) return;
    const log = fs.readFileSync(this.logFile, 'utf8');
    throw new Error(`${this.side} cannot make seed ${wish.seed} with no fault:\n${attempt.errors}\n${log}`);
  }

  private synthesize(wish: Wish): void {
    const app = new App({ outdir: this.folder });
    const stack = new TerraformStack(app, 'soak');
    new LocalBackend(stack, { path: this.stateFile });
    declare(stack, this.side, wish, this.site.inputs(wish.address), this.namespace);
    app.synth();
  }

  private async apply(wish: Wish, troubles: readonly Trouble[]): Promise<Attempt> {
    const { addresses, decoy, fronts } = this.site;
    const [front, left] = [addresses[wish.address], addresses[1 - wish.address]];
    // While the new address is unknown, a plan can read only from the old one. Else that is someone else's.
    const mayReadLeft = wish.unknown === 'endpoint';
    const endDecoy = mayReadLeft ? undefined : makeDecoy(left);
    fronts.forEach(({ requests }) => requests.splice(0));
    const before = await this.holdings();
    const backup = fs.readFileSync(this.stateFile);

    const run = this.terraform.start('apply');
    const storm = new Storm(front, troubles, {
      expireToken: () => this.site.expireToken(),
      kill: () => void run.program.stop(),
    });
    let overdue = false;
    const deadline = setTimeout(() => {
      overdue = true;
      // Go programs then say where each goroutine stands.
      run.program.signalGroup('SIGQUIT');
    }, DEADLINE);
    await run.done;
    clearTimeout(deadline);
    await storm.end();
    // Terraform empties a local state file before each write. After a kill just then, users restore a backup.
    if (storm.struck.includes('kill') && fs.statSync(this.stateFile).size === 0) {
      fs.writeFileSync(this.stateFile, backup);
    }
    endDecoy?.();
    fs.appendFileSync(this.logFile, run.program.stderr);

    return {
      ok: run.ok,
      overdue,
      errors: run.errors,
      before,
      after: await this.holdings(),
      struck: storm.struck,
      requests: [...front.requests],
      doubtful: storm.doubtful,
      strays: [...decoy.requests, ...left.requests.filter((request) => !mayReadLeft || isWrite(request))],
    };
  }

  private async holdings(): Promise<Holdings> {
    const [objects, records] = await Promise.all(
      ['configmaps', 'secrets'].map((kind) =>
        this.api.admin.list(`/api/v1/namespaces/${this.namespace}/${kind}`),
      ),
    );
    const { resources = [] } = JSON.parse(fs.readFileSync(this.stateFile, 'utf8') || '{}') as {
      resources?: { type: string; name: string; instances: unknown[] }[];
    };
    return {
      cluster: Object.fromEntries(
        objects.map(({ metadata: { name, uid }, data }) => [name, { uid, value: data?.value }]),
      ),
      helmIsBusy: records.some(({ metadata }) =>
        /^pending|^uninstalling/.test(metadata.labels?.status ?? ''),
      ),
      state: resources
        .filter(({ type, instances }) => OBJECT_TYPES.includes(type) && instances.length > 0)
        .map(({ name }) => name),
    };
  }
}
