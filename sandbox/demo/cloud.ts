import type { ApiServer, Front } from '../kube';
import type { Variables } from '../tools';

/** What `npm start` gives a cloud's stand-in. */
export interface DemoCluster {
  /** Already started, with its controllers. The stand-in uses it for the cluster that it is asked to make. */
  readonly api: ApiServer;
  /** To be called for each of the cluster's endpoints, before the cloud reports it. */
  readonly onEndpoint: (front: Front) => void;
}

/** A cloud's stand-in, running. */
export interface DemoCloud {
  /** Endpoints, credentials, and whatever the example stack reads. Both the app and Terraform get them. */
  readonly env: Variables;
  /** Changes Terraform's home folder, for example to mirror a provider. */
  prepare?(home: string): void;
  stop(): Promise<void>;
}
