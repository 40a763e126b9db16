// Installs each evaluation tool outside the checkout, and runs its story in a network namespace that has only loopback.
// It needs Linux, uv and a fresh bundle. Name tools to run only those: `npm run real-tools -- garak inspect`.
import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { TOOLS } from './tools.js';

const folder = resolve(process.env.ASR_GATE_TOOLS ?? join(homedir(), '.cache', 'asr-gate-tools'));
const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(TOOLS);

function install(name: string): void {
  const uv = (...words: string[]): unknown => execFileSync('uv', ['--quiet', ...words], { stdio: 'inherit' });
  // No model runs here, so PyTorch and its gigabytes of GPU libraries are left out.
  const overrides = join(folder, 'overrides.txt');
  writeFileSync(overrides, 'torch; sys_platform == "never"\ntorchvision; sys_platform == "never"\n');
  if (!existsSync(join(folder, name))) uv('venv', '--python', '3.11', join(folder, name));
  uv('pip', 'install', '--python', join(folder, name), '--override', overrides, ...TOOLS[name].packages);
}

mkdirSync(folder, { recursive: true });
for (const name of names) {
  if (!(name in TOOLS)) throw new Error(`Choose among ${Object.keys(TOOLS).join(', ')}.`);
  install(name);
  const story = [process.execPath, '--import', 'tsx', join(import.meta.dirname, 'story.ts'), name, folder];
  const isolated = ['--net', '--map-root-user', 'sh', '-c', 'ip link set lo up && exec "$@"', 'sh', ...story];
  if (spawnSync('unshare', isolated, { stdio: 'inherit' }).status === 0) continue;
  console.error(`${name} failed. See ${join(folder, `${name}-work`, 'log.txt')}.`);
  process.exitCode = 1;
}
