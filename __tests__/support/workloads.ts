import * as fs from 'node:fs';
import * as path from 'node:path';
import { stringify } from 'yaml';
import { ClusterAuth, ExternalCluster } from '../../lib';
import { BUNDLED_SOURCE, bundledProvider, writeToMirror } from '../../lib/terraform/bundle';
import type { Front } from '../../sandbox/kube';
import { temporaryFolder } from '../../sandbox/tools';
import { Project } from './project';

export const GREETINGS_CHART = path.resolve(__dirname, '../../stacks/charts/greetings');

export function clusterAt(scope, front: Front, props = {}) {
  return new ExternalCluster(scope, 'prod', {
    endpoints: [front.url],
    certificateAuthority: front.ca.pem,
    auth: ClusterAuth.token(front.token),
    ...props,
  });
}

/** A chart in a new folder, with these objects. */
export function chartOf(name: string, ...objects: object[]) {
  const folder = path.join(temporaryFolder('chart'), name);
  fs.mkdirSync(path.join(folder, 'templates'), { recursive: true });
  fs.writeFileSync(path.join(folder, 'Chart.yaml'), stringify({ apiVersion: 'v2', name, version: '1.0.0' }));
  objects.forEach((object, index) =>
    fs.writeFileSync(path.join(folder, `templates/${index}.yaml`), stringify(object)),
  );
  return folder;
}

export const configMap = (name: string, data = {}, metadata = {}) => ({
  apiVersion: 'v1',
  kind: 'ConfigMap',
  metadata: { name, ...metadata },
  data,
});

/** Plain Terraform JSON with only our provider, which starts much faster than the kubernetes provider. */
export class ManifestProject extends Project {
  constructor(private readonly front: Front) {
    super();
    writeToMirror(path.join(this.terraform.folder, 'terraform.d/plugins'), bundledProvider());
  }

  /** Each manifest is the arguments of a `kubeready_manifest`. A `yaml` that is no string becomes JSON. */
  async declare(manifests: Record<string, any>, more = {}) {
    const resources = Object.entries(manifests).map(([name, { yaml, ...rest }]) => [
      name,
      { provider: 'kubeready.prod', yaml: typeof yaml === 'object' ? JSON.stringify(yaml) : yaml, ...rest },
    ]);
    const configuration = {
      terraform: { required_providers: { kubeready: { source: BUNDLED_SOURCE } } },
      provider: {
        kubeready: {
          alias: 'prod',
          cluster: '${kubeready_connection.prod}',
          credentials: { token: this.front.token },
        },
      },
      resource: {
        kubeready_connection: { prod: { endpoints: [this.front.url], ca_certificate: this.front.ca.base64 } },
        ...(resources.length > 0 && { kubeready_manifest: Object.fromEntries(resources) }),
      },
      ...more,
    };
    const file = path.join(this.terraform.folder, 'main.tf.json');
    const isNew = !fs.existsSync(file);
    fs.writeFileSync(file, JSON.stringify(configuration));
    if (isNew) await this.terraform.init();
  }
}
