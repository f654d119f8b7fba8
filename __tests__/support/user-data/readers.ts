import { execFileSync, spawnSync } from 'node:child_process';
import * as fs from 'node:fs';
import * as path from 'node:path';
import { PROJECT_ROOT, temporaryFolder, tool } from '../../../sandbox/tools';

const CLOUD_INIT = path.join(PROJECT_ROOT, '.tools/cloud-init');

/** Unpacks the distribution's package. It is never installed, and apt keeps its lists apart, so no root is needed. */
function fetchCloudInit() {
  const work = temporaryFolder('apt');
  fs.mkdirSync(path.join(work, 'lists/partial'), { recursive: true });
  const own = ['-q', '-o', `Dir::State::Lists=${work}/lists`, '-o', `Dir::Cache=${work}`];
  // The update fails if any source is out of reach, though the one that has cloud-init may not be.
  const update = spawnSync('apt-get', [...own, '-o', 'Acquire::Retries=0', 'update'], { encoding: 'utf8' });
  const download = spawnSync('apt-get', [...own, 'download', 'cloud-init'], { cwd: work, encoding: 'utf8' });
  if (download.status !== 0) {
    const cause = download.error?.message ?? update.stderr + download.stderr;
    throw new Error(`These tests need apt-get, to download Debian's cloud-init package:\n${cause}`);
  }
  const unpacked = fs.mkdtempSync(`${CLOUD_INIT}-`);
  execFileSync('dpkg-deb', ['-x', fs.readdirSync(work).find((name) => name.endsWith('.deb'))!, unpacked], {
    cwd: work,
  });
  try {
    fs.renameSync(unpacked, CLOUD_INIT);
  } catch (error) {
    fs.rmSync(unpacked, { recursive: true });
    // Another test file may have been quicker.
    if (!fs.existsSync(CLOUD_INIT)) throw error;
  }
}

function read(format: string, encoded: string[]): any[] {
  if (encoded.length === 0) return [];
  const python = tool('node-image', 'python');
  if (!fs.existsSync(CLOUD_INIT)) fetchCloudInit();
  const output = execFileSync(python, ['-s', path.join(__dirname, 'read.py')], {
    input: JSON.stringify(encoded.map((data) => [format, data])),
    env: { PYTHONPATH: path.join(CLOUD_INIT, 'usr/lib/python3/dist-packages') },
    encoding: 'utf8',
    maxBuffer: Infinity,
  });
  return JSON.parse(output);
}

export interface Archive {
  boothooks: string[];
  scripts: string[];
  nodeConfigs: any[];
  cloudConfig?: any;
}

/** What cloud-init makes of each base64 user data. */
export const readArchives = (encoded: string[]): Archive[] => read('mime', encoded);

/** What Python's TOML parser makes of each base64 document. */
export const readTomls = (encoded: string[]) => read('toml', encoded);

export const readToml = (text: string) => readTomls([Buffer.from(text).toString('base64')])[0];

/** What ShellCheck has to say. Literal `$` in single quotes (SC2016) is what quoting a user's text looks like. */
export function shellCheck(scripts: string[]): string {
  const folder = temporaryFolder('shellcheck');
  const names = [...new Set(scripts)].map((script, index) => {
    fs.writeFileSync(path.join(folder, `${index}.sh`), script);
    return `${index}.sh`;
  });
  const result = spawnSync(tool('linters', 'shellcheck'), ['--norc', '-e', 'SC2016', ...names], {
    cwd: folder,
    encoding: 'utf8',
  });
  return result.status === 0 ? '' : `status ${result.status}\n${result.stdout}${result.stderr}`;
}
