import { GoogleCloud, type GkeCluster, type GoogleCloudOptions } from '../../sandbox/gke';

/** Starts stand-ins for Google Cloud, and stops them after the last test. Call this at the top of the file. */
export function googleClouds() {
  const started: GoogleCloud[] = [];
  afterAll(() => Promise.all(started.map((cloud) => cloud.stop())));
  return async (options?: GoogleCloudOptions) => {
    const cloud = await GoogleCloud.start(options);
    started.push(cloud);
    return cloud;
  };
}

export const KUBE_DNS = '/api/v1/namespaces/kube-system/configmaps/kube-dns';

/** The data of a ConfigMap in kube-system, with each value parsed as JSON. */
export async function systemSettings(cluster: GkeCluster, name: string) {
  const { data = {} } = (await cluster.api.admin.get(`/api/v1/namespaces/kube-system/configmaps/${name}`))!;
  return Object.fromEntries(Object.entries(data).map(([key, value]) => [key, JSON.parse(value)]));
}
