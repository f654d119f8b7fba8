import * as fs from 'node:fs';
import * as path from 'node:path';
import { Program, temporaryFolder, tool } from '../tools';
import { unusedAddress } from './loopback';
import type { CertificateAuthority, KeyPair } from './pki';
import { GROUP_HEADER, USER_HEADER } from './upstream';

/** Node lifecycle is left out: it would turn our nodes Unknown for want of heartbeats. */
const CONTROLLERS = 'namespace,serviceaccount,garbagecollector';

/** The programs of one cluster, and their files. */
export class ControlPlane {
  private readonly programs: Program[] = [];
  private readonly folder = temporaryFolder('cluster');

  constructor(private readonly ca: CertificateAuthority) {}

  /** Starts etcd and kube-apiserver, and returns the URL at which the latter will answer. */
  async startApi(proxyCa: CertificateAuthority): Promise<string> {
    const [etcd, peer, api] = [await unusedAddress(), await unusedAddress(), await unusedAddress()];
    this.run('etcd', {
      'data-dir': path.join(this.folder, 'etcd'),
      'listen-client-urls': `http://${etcd.address}`,
      'advertise-client-urls': `http://${etcd.address}`,
      'listen-peer-urls': `http://${peer.address}`,
      'unsafe-no-fsync': true,
      // A lone member still waits for an election before it serves.
      'heartbeat-interval': 20,
      'election-timeout': 100,
    });
    const serving = await this.ca.serverCertificate([api.host]);
    const keyFile = this.write('server.key', serving.key);
    const certFile = this.write('server.crt', serving.cert);
    this.run('kube-apiserver', {
      'etcd-servers': `http://${etcd.address}`,
      'bind-address': api.host,
      'advertise-address': api.host,
      'secure-port': api.port,
      'endpoint-reconciler-type': 'none',
      'service-cluster-ip-range': '10.96.0.0/16',
      'tls-cert-file': certFile,
      'tls-private-key-file': keyFile,
      'client-ca-file': this.write('ca.crt', this.ca.pem),
      'requestheader-client-ca-file': this.write('proxy-ca.crt', proxyCa.pem),
      'requestheader-username-headers': USER_HEADER,
      'requestheader-group-headers': GROUP_HEADER,
      'authorization-mode': 'RBAC',
      'service-account-issuer': 'https://sandbox.invalid',
      'service-account-key-file': certFile,
      'service-account-signing-key-file': keyFile,
      // Only node lifecycle would take that plugin's not-ready taint off again.
      'disable-admission-plugins': 'TaintNodesByCondition',
      'enable-priority-and-fairness': false,
    });
    return `https://${api.address}`;
  }

  startControllers(server: string, admin: KeyPair): void {
    const user = {
      'client-certificate': this.write('admin.crt', admin.cert),
      'client-key': this.write('admin.key', admin.key),
    };
    const kubeconfig = {
      clusters: [
        { name: 'it', cluster: { server, 'certificate-authority': this.write('ca.crt', this.ca.pem) } },
      ],
      users: [{ name: 'it', user }],
      contexts: [{ name: 'it', context: { cluster: 'it', user: 'it' } }],
      'current-context': 'it',
    };
    this.run('kube-controller-manager', {
      kubeconfig: this.write('kubeconfig', JSON.stringify(kubeconfig)),
      controllers: CONTROLLERS,
      'leader-elect': false,
      'secure-port': 0,
    });
  }

  /** Throws, with its last words, if a program has ended. */
  assertRunning(): void {
    const ended = this.programs.find((program) => !program.running);
    if (ended) throw new Error(`${ended.child.spawnfile} has ended:\n${ended.stderr.slice(-3000)}`);
  }

  async stop(): Promise<void> {
    await Promise.all(this.programs.map((program) => program.stop()));
    fs.rmSync(this.folder, { recursive: true, force: true });
  }

  private run(name: string, flags: Record<string, string | number | boolean>): void {
    const args = Object.entries(flags).map(([flag, value]) => `--${flag}=${value}`);
    // etcd 3.4 refuses to start on ARM without being told which it is.
    const env = { GOGC: '200', ...(process.arch === 'arm64' && { ETCD_UNSUPPORTED_ARCH: 'arm64' }) };
    this.programs.push(new Program(tool('control-plane', name), args, { env }));
  }

  private write(name: string, content: string): string {
    const file = path.join(this.folder, name);
    fs.writeFileSync(file, content);
    return file;
  }
}
