import { spawnSync } from 'node:child_process';
import { ALL_TOOL_SETS, prepareTools } from '../sandbox/tools';

const projects = prepareTools(ALL_TOOL_SETS, 'the system tests') ? [] : ['--selectProjects', 'unit'];
const jest = [require.resolve('jest/bin/jest'), ...process.argv.slice(2), ...projects];
process.exitCode = spawnSync(process.execPath, jest, { stdio: 'inherit' }).status ?? 1;
