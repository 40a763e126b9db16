// npx tsx bench/speed-trend.ts [records]. Times `trend` and `record` on a long synthetic history, and weighs the branch.
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { dice } from './scenarios.js';

const CLI = fileURLToPath(new URL('../dist/cli/index.js', import.meta.url));
const RECORDS = Number(process.argv[2] ?? 2000);
const [PROMPTS, TEMPLATES] = [500, 20];

const root = mkdtempSync(join(tmpdir(), 'asr-gate-trend-'));
const git = (args: string, input = ''): string =>
  execFileSync('git', ['-c', 'user.name=bench', '-c', 'user.email=bench@example.invalid', ...args.split(' ')], {
    cwd: root,
    input,
    encoding: 'utf8',
  });
const roll = dice('trend');
const outcomes = (): string =>
  Array.from(
    { length: PROMPTS },
    (_, i) => `p${i},t${i % TEMPLATES},${Number(roll.chance(i < 100 ? 0.8 : 0.02))}\n`,
  ).join('');
const HEAD = 'prompt_id,template,success\n';

function timed(label: string, command: string): void {
  const start = performance.now();
  execFileSync(process.execPath, [CLI, ...command.split(' ')], { cwd: root, stdio: ['ignore', 'ignore', 'inherit'] });
  console.log(`${label}: ${((performance.now() - start) / 1000).toFixed(1)} s`);
}

function merge(label: string): void {
  writeFileSync(join(root, 'filter'), label);
  writeFileSync(join(root, 'out.csv'), HEAD + outcomes());
  git('add .');
  git('commit -qm Edit');
  timed(label, 'record');
}

/** Records in the form that 0.2.0 wrote, which have no saved figures. */
function history(): string {
  const files = Array.from({ length: RECORDS }, (_, i) => {
    const time = new Date(Date.UTC(2020, 0, 1, i)).toISOString().replaceAll(':', '');
    const folder = `records/${time}_${time}_${String(i).padEnd(40, 'a')}_${i}_0`;
    const index = JSON.stringify({ format: 1, suites: [{ name: 'attacks', file: 'attacks.csv', settings: {} }] });
    return Object.entries({ 'record.json': index, 'attacks.csv': HEAD + outcomes() })
      .map(([file, text]) => `M 100644 inline ${folder}/${file}\ndata ${text.length}\n${text}\n`)
      .join('');
  });
  return `commit refs/heads/data\ncommitter bench <bench@example.invalid> 0 +0000\ndata 0\n${files.join('')}`;
}

function packedKilobytes(): number {
  git('gc -q');
  return Number(git('rev-list --disk-usage --objects data')) / 1000;
}

try {
  git('init -q -b main');
  mkdirSync(join(root, '.github'));
  writeFileSync(join(root, '.github/asr-gate.yml'), 'defence-paths: filter\nrecords: data\ndefended: out.csv\n');
  writeFileSync(join(root, '.gitignore'), 'out.csv\n');
  git('fast-import --quiet', history());
  merge(`the first record, after ${RECORDS} without figures`);
  // Each record works out the figures of 99 earlier ones.
  const caughtUp = Math.ceil(RECORDS / 99);
  for (let record = 2; record <= caughtUp; record++) merge(`record ${record}, catching up`);
  const before = packedKilobytes();
  for (let record = 1; record <= 5; record++) merge(`record ${caughtUp + record}`);
  console.log(`packed growth: ${((packedKilobytes() - before) / 5).toFixed(1)} kB a record`);
  for (const format of ['text', 'json', 'html']) timed(`trend as ${format}`, `trend --format ${format}`);
} finally {
  rmSync(root, { recursive: true });
}
