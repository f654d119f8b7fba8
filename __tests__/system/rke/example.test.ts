import * as path from 'node:path';
import { App, LocalBackend } from 'cdktf';
import { startDemo } from '../../../sandbox/rke/demo';
import { Terraform, temporaryFolder } from '../../../sandbox/tools';
import { RkeStack } from '../../../stacks/rke';
import { sharedApiServer } from '../../support/api-server';

const apiServer = sharedApiServer({ controllers: true });

test('the example applies on machines that boot late, plans empty and destroys', async () => {
  const api = await apiServer();
  const cloud = await startDemo({ api, onEndpoint() {} });
  try {
    const app = new App({ outdir: temporaryFolder('example') });
    new LocalBackend(new RkeStack(app, 'rke'), { path: path.join(app.outdir, 'state') });
    app.synth();
    const terraform = new Terraform(path.join(app.outdir, 'stacks', 'rke'), { env: cloud.env });
    cloud.prepare!(terraform.env.HOME!);
    await terraform.init();

    await terraform.converge();
    expect(await api.admin.list('/api/v1/nodes')).toHaveLength(5);
    expect(await api.admin.get('/api/v1/namespaces/apps/configmaps/settings')).toBeDefined();

    const destroy = await terraform.destroy();
    expect(destroy.endOf(/^kubernetes_/)).toBeLessThanOrEqual(destroy.startOf(/^rke_cluster/));
    expect(await api.admin.get('/api/v1/namespaces/apps')).toBeUndefined();
    expect(await api.admin.list('/api/v1/nodes')).toEqual([]);
  } finally {
    await cloud.stop();
  }
});
