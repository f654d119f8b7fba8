import type { DemoCloud, DemoCluster } from '../demo/cloud';
import { AwsSandbox } from './sandbox';

/** The cloud behind `npm start`. */
export async function startDemo({ api, onEndpoint }: DemoCluster): Promise<DemoCloud> {
  const aws = await AwsSandbox.start({ apiServer: () => Promise.resolve(api), onEndpoint });
  aws.eks.faults.nodeDelay = 2000;
  return aws;
}
