export const PROGRESS_INTERVAL = 5000;

/** Writes to Terraform's provider log (TF_LOG_PROVIDER), which reads JSON lines from a plugin's stderr. */
export function log(message: string): void {
  process.stderr.write(
    `${JSON.stringify({ '@level': 'info', '@module': 'kubeready', '@message': message })}\n`,
  );
}

/** A log for work that begins now. It stays silent if the work is quick, and then speaks every few seconds. */
export function progress(): (message: string) => void {
  let next = Date.now() + 1000;
  return (message) => {
    if (Date.now() < next) return;
    next = Date.now() + PROGRESS_INTERVAL;
    log(message);
  };
}
