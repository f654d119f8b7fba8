import type { DemoCloud, DemoCluster } from '../demo/cloud';
import { GoogleCloud } from './index';

export function startDemo(cluster: DemoCluster): Promise<DemoCloud> {
  return GoogleCloud.start(cluster);
}
