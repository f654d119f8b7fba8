import { ApiServer, type ApiServerOptions } from '../../sandbox/kube';

/**
 * One API server for a whole test file, started by the first test that asks for it and stopped after the
 * last. Call this at the top of the file, and give each test a front of its own.
 */
export function sharedApiServer(options?: ApiServerOptions): () => Promise<ApiServer> {
  let started: Promise<ApiServer> | undefined;
  afterAll(async () => (await started)?.stop());
  return () => (started ??= ApiServer.start(options));
}
