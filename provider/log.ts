/** Writes to Terraform's provider log (TF_LOG_PROVIDER), which reads JSON lines from a plugin's stderr. */
export function log(message: string): void {
  process.stderr.write(
    `${JSON.stringify({ '@level': 'info', '@module': 'kubeready', '@message': message })}\n`,
  );
}
