import { execFile } from 'node:child_process';
import type { ExecSettings, Secrets, Settings } from '../settings';
import type { Credential, CredentialSource } from './source';

/** Long enough to finish a login in a browser. */
const TIMEOUT = 180_000;

interface ExecCredential {
  readonly status?: {
    readonly token?: string;
    readonly clientCertificateData?: string;
    readonly clientKeyData?: string;
    readonly expirationTimestamp?: string;
  };
}

/** The longest go first, since one secret may hold another. */
function mask(text: string, secrets: (string | undefined)[]): string {
  return secrets
    .flatMap((secret) => secret?.trim() || [])
    .sort((one, other) => other.length - one.length)
    .reduce((masked, secret) => masked.replaceAll(secret, '***'), text);
}

function run(command: string, args: string[], env: NodeJS.ProcessEnv, secrets: string[]): Promise<string> {
  return new Promise((resolve, reject) => {
    const child = execFile(command, args, { env, timeout: TIMEOUT }, (error, stdout, stderr) => {
      process.off('exit', kill);
      if (!error) return resolve(stdout);
      // The error's own message repeats the arguments, which may hold a secret.
      const ending = error.killed ? 'it did not finish' : `it ended with ${error.code ?? error.signal}`;
      const lastWords = mask(stderr, secrets).trim().slice(-1000);
      reject(new Error(error.code === 'ENOENT' ? 'it is not on the PATH' : `${ending}. ${lastWords}`));
    });
    const kill = (): void => void child.kill('SIGKILL');
    process.on('exit', kill);
    child.stdin?.end();
  });
}

function parse(output: string): Credential {
  let status: ExecCredential['status'];
  try {
    status = (JSON.parse(output.trim()) as ExecCredential).status;
  } catch {
    // The parser's message would quote the output.
  }
  const { token, clientCertificateData: cert, clientKeyData: key, expirationTimestamp } = status ?? {};
  if (!token && !(cert && key))
    throw new Error('it printed no ExecCredential with a token or a client certificate');
  return {
    token: token || undefined,
    ...(cert && key && { cert, key }),
    expiresAt: Date.parse(expirationTimestamp ?? '') || undefined,
  };
}

/** A client-go credential plugin, such as kubelogin. */
export function execSource(exec: ExecSettings, settings: Settings, secrets: Secrets): CredentialSource {
  const cluster = {
    server: settings.endpoints[0],
    'tls-server-name': settings.tls_server_name,
    'certificate-authority-data': settings.ca_certificate && btoa(settings.ca_certificate),
  };
  const info = {
    apiVersion: exec.api_version ?? 'client.authentication.k8s.io/v1beta1',
    kind: 'ExecCredential',
    spec: { interactive: false, cluster },
  };
  const env = {
    ...process.env,
    ...exec.env,
    ...secrets.exec_env,
    KUBERNETES_EXEC_INFO: JSON.stringify(info),
  };
  return {
    identity: `the credential from the command ${exec.command}`,
    fetch: async () =>
      parse(await run(exec.command, exec.args ?? [], env, Object.values(secrets.exec_env ?? {}))),
  };
}
