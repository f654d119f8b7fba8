import * as path from 'node:path';
import { App, TerraformStack } from 'cdktf';
import type { IConstruct } from 'constructs';
import type { ClusterNodes } from '../../.gen/providers/rke/cluster';
import { literal, optionalLiteral } from '../terraform/literal';
import { hasToken } from '../terraform/text';

type SshArguments = Pick<ClusterNodes, 'sshKey' | 'sshCert' | 'sshKeyPath' | 'sshCertPath'>;

/** Terraform runs in the stack's folder. A path stays relative, so that it is the same in every checkout. */
function fromStackFolder(scope: IConstruct, file: string): string {
  if (hasToken(file) || file.startsWith('~/') || path.isAbsolute(file)) return literal(file);
  const folder = path.join(App.of(scope).outdir, 'stacks', TerraformStack.of(scope).node.id);
  return literal(path.relative(folder, file).replaceAll(path.sep, '/'));
}

function requirePath(file: string): string {
  if (typeof file === 'string' && file.trim() && !file.includes('-----BEGIN')) return file.trim();
  throw new Error('SshKey.fromFile takes the path of a file. For the key itself, use SshKey.fromValue.');
}

/** The private key with which RKE logs in to a machine. It must have no passphrase. */
export class SshKey {
  /**
   * A key in a file where Terraform runs. The key enters neither the synthesized files nor the state.
   *
   * @param keyPath absolute, starting with `~/`, or relative to the folder in which the app runs
   * @param certificatePath the file of an SSH certificate for the key
   */
  static fromFile(keyPath: string, certificatePath?: string): SshKey {
    const key = requirePath(keyPath);
    const certificate = certificatePath === undefined ? undefined : requirePath(certificatePath);
    return new SshKey((scope) => ({
      sshKeyPath: fromStackFolder(scope, key),
      sshCertPath: certificate && fromStackFolder(scope, certificate),
    }));
  }

  /**
   * A key from a Terraform variable or another resource. Plans hide it; the state holds it.
   *
   * @param key a token. Plain text is refused, because synth would write it to disk
   * @param certificate an SSH certificate for the key
   */
  static fromValue(key: string, certificate?: string): SshKey {
    if (typeof key !== 'string' || !hasToken(key)) {
      throw new Error(
        'SshKey.fromValue got no token, and synth would write a plain key to disk. Pass the value of a sensitive TerraformVariable, or use SshKey.fromFile.',
      );
    }
    return new SshKey(() => ({ sshKey: literal(key), sshCert: optionalLiteral(certificate) }));
  }

  private constructor(private readonly render: (scope: IConstruct) => SshArguments) {}

  /** @internal */
  _arguments(scope: IConstruct): SshArguments {
    return this.render(scope);
  }
}
