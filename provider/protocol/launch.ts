export const MAGIC_COOKIE = 'd602bf8f470bc67ca7faa0386276bbdd4330efaf76d1a219cb4d6991ca9872b2';

/** In milliseconds. */
export const PARENT_CHECK = 100;

/** One start of a plugin by Terraform. It serves at most one provider block. */
export interface Launch {
  /** As PEM, with any white space between its lines. */
  readonly terraformCertificate: string;
  /** Writes to the standard output that Terraform reads. */
  readonly print: (line: string) => void;
  readonly end: () => void;
}

function refuse(reason: string): never {
  process.stderr.write(`${reason}\n`);
  process.exit(1);
}

/** Ends this process unless Terraform has started it. Returns the certificate that Terraform gave it. */
export function acceptTerraform(): string {
  const { TF_PLUGIN_MAGIC_COOKIE: cookie, PLUGIN_CLIENT_CERT: terraformCertificate } = process.env;
  if (cookie !== MAGIC_COOKIE) refuse('This program is a Terraform provider. Terraform starts it by itself.');
  if (!terraformCertificate) refuse('This provider needs mutual TLS. Unset TF_DISABLE_PLUGIN_TLS.');
  // Ctrl-C reaches the whole process group. Terraform decides what it means, and sends StopProvider.
  process.on('SIGINT', () => undefined);
  return terraformCertificate;
}

/** The launch that this process is. It also ends when Terraform dies. */
export function ownLaunch(): Launch {
  const terraformCertificate = acceptTerraform();
  const parent = process.ppid;
  setInterval(() => process.ppid === parent || process.exit(1), PARENT_CHECK);
  // A killed Terraform also closes the log pipe.
  process.stderr.on('error', () => process.exit(1));
  return { terraformCertificate, print: (line) => process.stdout.write(line), end: () => process.exit(0) };
}
