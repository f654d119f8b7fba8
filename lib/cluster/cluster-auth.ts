import { hcl } from '../terraform/expression';
import { literal, literalList, literalMap, optionalLiteral } from '../terraform/literal';
import { hasToken } from '../terraform/text';
import type { Identity } from './target';

/** Options for `ClusterAuth.exec`. */
export interface ExecOptions {
  /** @default - none */
  readonly args?: string[];

  /**
   * Extra environment variables. They are stored in state.
   * @default - none
   */
  readonly env?: Record<string, string>;

  /**
   * Extra environment variables that are never stored.
   * @default - none
   */
  readonly secretEnv?: Record<string, string>;

  /** @default 'client.authentication.k8s.io/v1beta1' */
  readonly apiVersion?: string;
}

/** PEM from PEM or base64 PEM, for providers that take only the first. PEM has dashes, so it never decodes. */
export function asPem(text: string): string {
  if (!hasToken(text))
    return literal(text.includes('-----') ? text.trim() : Buffer.from(text, 'base64').toString());
  return hcl`try(base64decode(${text}), ${text})`;
}

/** Who calls a cluster's API. */
export class ClusterAuth {
  /**
   * A bearer token. It is never stored in state, so it must be known while planning. Pass a sensitive
   * variable: plain text would be in the synthesized files.
   */
  public static token(token: string): ClusterAuth {
    const secrets = { token: literal(token) };
    return new ClusterAuth({ settings: {}, secrets, direct: () => secrets });
  }

  /** A bearer token that is in an environment variable when Terraform runs. */
  public static tokenFromEnvironment(variable: string): ClusterAuth {
    return new ClusterAuth({
      settings: { tokenEnv: literal(variable) },
      direct: () => {
        throw new Error(
          `Readiness.OFF cannot read the token in ${variable}. Use ClusterAuth.token with a variable.`,
        );
      },
    });
  }

  /** A client certificate and its key, each as PEM or base64 PEM. Both are stored in state. */
  public static clientCertificate(certificate: string, key: string): ClusterAuth {
    return new ClusterAuth({
      settings: { clientCertificate: literal(certificate), clientKey: literal(key) },
      direct: () => ({ clientCertificate: asPem(certificate), clientKey: asPem(key) }),
    });
  }

  /** A client-go credential plugin, such as `kubelogin`. It is run again when its credential expires. */
  public static exec(command: string, options: ExecOptions = {}): ClusterAuth {
    const exec = {
      command: literal(command),
      args: literalList(options.args),
      env: literalMap(options.env),
      apiVersion: optionalLiteral(options.apiVersion) ?? 'client.authentication.k8s.io/v1beta1',
    };
    const execEnv = literalMap(options.secretEnv);
    return new ClusterAuth({
      settings: { exec },
      secrets: execEnv && { execEnv },
      direct: () => ({ exec: { ...exec, env: { ...exec.env, ...execEnv } } }),
    });
  }

  /** @internal */
  public readonly _identity: Identity;

  private constructor(identity: Identity) {
    this._identity = identity;
  }
}
