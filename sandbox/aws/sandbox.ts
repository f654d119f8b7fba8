import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import { text } from 'node:stream/consumers';
import { Listener } from '../kube';
import type { Variables } from '../tools';
import { AutoScaling } from './auto-scaling';
import { Eks, type EksOptions } from './eks/service';
import { AwsError } from './errors';
import { withTrueTags } from './launch-templates';
import { Moto } from './moto';
import { imageParameter } from './ssm';
import { Sts, type Identity } from './sts';
import { buildXml } from './xml';

export interface AwsSandboxOptions extends EksOptions {
  /**
   * The region in `env`, which also decides the deployer's partition.
   * @default 'eu-west-1'
   */
  readonly region?: string;
}

const SCOPE = /Credential=([^/]+)\/\d+\/([^/]+)\/([^/]+)\//;

const xml = (body: string, status = 200): Response =>
  new Response(body, { status, headers: { 'content-type': 'text/xml' } });

function refusal(service: string, error: Error): Response {
  // A fault of the sandbox is a 400 too, as the SDKs would retry a 500 for minutes.
  const { status, code } = error instanceof AwsError ? error : { status: 400, code: 'SandboxFailure' };
  if (service === 'eks') {
    return Response.json({ message: error.message }, { status, headers: { 'x-amzn-errortype': code } });
  }
  return xml(buildXml({ ErrorResponse: { Error: { Code: code, Message: error.message } } }), status);
}

/** AWS on one loopback address: stand-ins for EKS and STS, and moto for the rest. */
export class AwsSandbox {
  static async start(options: AwsSandboxOptions = {}): Promise<AwsSandbox> {
    const sandbox = new AwsSandbox(await Moto.start(), options);
    await sandbox.listener.open();
    return sandbox;
  }

  readonly region: string;
  readonly sts: Sts;
  readonly eks: Eks;
  /** The IAM user whose key is in `env`. */
  readonly deployer: Identity;
  /** Raise it, and every public node image gets a new id. */
  imageRelease = 1;
  private readonly autoScaling: AutoScaling;
  private readonly listener: Listener;

  private constructor(
    readonly moto: Moto,
    options: AwsSandboxOptions,
  ) {
    this.region = options.region ?? 'eu-west-1';
    this.sts = new Sts(moto);
    this.eks = new Eks(moto, this.sts, options);
    this.autoScaling = new AutoScaling(this.eks);
    this.deployer = this.sts.addUser(this.region, 'deployer');
    const server = createServer((request, response) => {
      this.serve(request, response).catch(() => response.destroy());
    });
    server.keepAliveTimeout = 0;
    this.listener = new Listener(server);
  }

  get url(): string {
    return `http://${this.listener.address}`;
  }

  /** What sends the AWS provider, and every AWS SDK, here. */
  get env(): Variables {
    return {
      AWS_ENDPOINT_URL: this.url,
      AWS_REGION: this.region,
      AWS_ACCESS_KEY_ID: this.deployer.accessKeyId,
      AWS_SECRET_ACCESS_KEY: this.deployer.secretAccessKey,
    };
  }

  async stop(): Promise<void> {
    this.listener.close();
    await Promise.all([this.moto, ...this.eks.clusters.values()].map((part) => part.stop()));
  }

  private async serve(request: IncomingMessage, response: ServerResponse): Promise<void> {
    // Only AssumeRoleWithWebIdentity comes unsigned.
    const [, key, region = this.region, service = 'sts'] =
      SCOPE.exec(request.headers.authorization ?? '') ?? [];
    const answer = await this.route(service, region, this.sts.identify(key), request).catch((error: Error) =>
      refusal(service, error),
    );
    response.writeHead(answer.status, Object.fromEntries(answer.headers)).end(await answer.text());
  }

  private async route(
    service: string,
    region: string,
    caller: Identity | undefined,
    request: IncomingMessage,
  ): Promise<Response> {
    const body = await text(request);
    if (service === 'sts') return xml(await this.sts.answer(region, caller, new URLSearchParams(body)));
    if (!caller) throw new AwsError(403, 'UnrecognizedClientException', 'The security token is invalid.');
    if (service === 'eks') {
      const [method, url] = [request.method!, new URL(request.url!, this.url)];
      return Response.json(
        await this.eks.answer({ region, caller, method, url, body: body && JSON.parse(body) }),
      );
    }
    if (request.headers['x-amz-target'] === 'AmazonSSM.GetParameter') {
      const parameter = imageParameter(
        region,
        (JSON.parse(body) as { Name?: string }).Name,
        this.imageRelease,
      );
      if (parameter) return Response.json(parameter);
    }
    const input = new URLSearchParams(body);
    const action = input.get('Action') ?? '';
    const own = service === 'autoscaling' && (await this.autoScaling.answer(region, input));
    if (own) return xml(own);
    const answer = await this.forward(request, body);
    if (!answer.ok) return answer;
    if (action.startsWith('DescribeLaunchTemplate')) {
      return xml(await withTrueTags(this.moto, region, action, await answer.text()));
    }
    if (service === 'autoscaling') await this.autoScaling.follow(region, input);
    return answer;
  }

  private forward({ method, url, headers }: IncomingMessage, body: string): Promise<Response> {
    const passed = Object.entries(headers).filter(([name]) =>
      /^(authorization|content-type|x-amz)/.test(name),
    );
    return fetch(this.moto.url + url, {
      method,
      headers: passed as [string, string][],
      body: body || undefined,
    });
  }
}
