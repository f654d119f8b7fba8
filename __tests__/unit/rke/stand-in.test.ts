import { UNKNOWN } from '../../../provider/protocol/values';
import { planCluster } from '../../../sandbox/rke/provider/plan';

const [a, b] = [{ address: 'a' }, { address: 'b' }];
const ALWAYS = ['kube_config_yaml', 'rke_cluster_yaml', 'rke_state'];
const HOSTS = ['api_server_url', 'control_plane_hosts', 'etcd_hosts', 'inactive_hosts', 'worker_hosts'];
const CERTIFICATES = ['ca_crt', 'certificates', 'client_cert', 'client_key', 'kube_admin_user'];

test.each([
  ['nothing', {}, []],
  ['the order of nodes', { nodes: [b, a] }, []],
  ['an argument that is not watched', { update_only: true }, []],
  ['the name', { cluster_name: 'new' }, ALWAYS],
  ["a node's label", { nodes: [a, { ...b, labels: { new: 'yes' } }] }, [...ALWAYS, ...HOSTS]],
  ['an address, to an unknown one', { nodes: [a, { address: UNKNOWN }] }, [...ALWAYS, ...HOSTS]],
  ['rotate_certificates', { rotate_certificates: [{}] }, [...ALWAYS, ...CERTIFICATES]],
])(
  'like the real provider, the stand-in leaves the right values unknown after changing %s',
  (_, change, unknown) => {
    const plan = planCluster({ id: 'x', nodes: [a, b] }, { nodes: [a, b], ...change });
    expect(
      Object.keys(plan)
        .filter((name) => plan[name] === UNKNOWN)
        .sort(),
    ).toEqual([...unknown].sort());
  },
);
