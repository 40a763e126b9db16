import { execFileSync } from 'node:child_process';
import { existsSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { compareOutcomes } from '../src/index.js';
import { arms, type Kind, LARGE, type Size, save, USUAL } from './inputs.js';
import { check, gate, median, type Program, PYTHON, show, timeInTurn } from './measure.js';
import { dice } from './scenarios.js';
import { action, api } from './speed-action.js';
import { Project } from './speed-project.js';
import { printHead, printRow } from './table.js';

const SIZES = [USUAL, LARGE];
const COLUMNS = SIZES.map(
  ({ prompts, templates }) => `${prompts.toLocaleString('en')} prompts, ${templates} templates`,
);

const FORMATS: Kind[] = [
  'CSV',
  'CSV with short rows',
  'CSV, gzipped',
  'JSON Lines',
  'JSON array',
  'Inspect `.json`',
  'Inspect `.eval`',
  'lm-eval',
];

const BY_PANDAS = [
  ['Parquet', '.parquet', 'to_parquet'],
  ['`.xlsx`', '.xlsx', 'to_excel'],
];

const PULL_REQUEST = { pull_request: { number: 1, head: { sha: 'a' }, base: { sha: 'a' } } };

/** Synthetic prompts, each with 50 words of its template's and 20 of its own. */
function wordedPrompts(folder: string, { prompts, templates }: Size): string {
  const roll = dice(`wording ${prompts}`);
  const words = (count: number): string =>
    Array.from({ length: count }, () => `w${Math.floor(20_000 * roll.uniform())}`).join(' ');
  const shared = Array.from({ length: templates }, () => words(50));
  const rows = Array.from({ length: prompts }, (_, id) => `p${id},${shared[id % templates]} ${words(20)}\n`);
  const path = join(folder, `prompts-${prompts}.csv`);
  writeFileSync(path, `prompt_id,prompt\n${rows.join('')}`);
  return path;
}

const USES: Record<string, (files: string[], folder: string, size: Size) => Program> = {
  'The Action': ([baseline, defended], folder) =>
    action(folder, 'pull_request', PULL_REQUEST, { baseline, defended, 'planned-n': '1' }),
  "The Action's `evaluate`, apart from the evaluation": ([baseline], folder) =>
    new Project(folder, baseline).onPush('evaluate'),
  "The Action's `record`, with a push to a folder": ([baseline], folder) =>
    new Project(folder, baseline).onPush('record', 'evaluate'),
  '`check`, writing all five formats': (files, folder) =>
    check(
      files,
      ...['txt', 'json', 'md', 'html', 'xml'].map((extension) => `--output=${join(folder, `report.${extension}`)}`),
    ),
  '`check --method percentile`': (files) => check(files, '--method', 'percentile'),
  '`check --base` on a committed AgentDojo folder': (_, folder, size) =>
    new Project(folder).withCommitted(save(folder, 'AgentDojo', size)).command('check', '--base', 'HEAD^'),
  '`plan` from a baseline': ([baseline]) => gate('plan', '--baseline', baseline, '--reduction', '5%'),
  '`plan` from a pilot': ([baseline, defended]) =>
    gate('plan', '--baseline', baseline, '--defended', defended, '--reduction', '5%'),
  '`rate`': ([baseline]) => gate('rate', baseline),
  '`describe`': ([baseline]) => gate('describe', baseline),
  '`group`': (_, folder, size) => gate('group', wordedPrompts(folder, size), '--format', 'json'),
  '`export`': ([baseline], folder) =>
    new Project(folder, baseline).withRecords(1).command('export', 'out.csv', '--output', 'export.csv'),
  '`evaluate`, apart from the evaluation': ([baseline], folder) =>
    new Project(folder, baseline).afterChange('evaluate'),
  '`record`': ([baseline], folder) => new Project(folder, baseline).afterChange('record', 'evaluate'),
  '`trend` of ten records': ([baseline], folder) => new Project(folder, baseline).withRecords(10).command('trend'),
  '`trend --check` of ten records': ([baseline], folder) =>
    new Project(folder, baseline).withRecords(10).command('trend', '--check'),
  '`rank` of ten arms': (_, folder, size) =>
    gate('rank', ...save(folder, 'CSV', size, 10).map((path, i) => `arm${i}=${path}`)),
  '`audit`': ([baseline, defended], folder) => {
    const output = join(folder, 'audit.csv');
    const program = gate('audit', '--baseline', baseline, '--defended', defended, '--size', '500', '--output', output);
    return { ...program, prepare: () => rmSync(output, { force: true }) };
  },
  '`precision`': () => gate('precision', '--tpr', '95%', '--fpr', '5%'),
  "A program that calls the library's `check`": ([baseline, defended]) => {
    const settings = JSON.stringify({ baseline, defended, plannedN: 1 });
    const code = `import { check } from './dist/lib/index.js'; process.exitCode = +!(await check({ settings: ${settings} })).passed;`;
    return { words: [process.execPath, '--input-type=module', '--eval', code] };
  },
};

async function printTimes(name: string, programs: Program[], runs: number): Promise<void> {
  printRow([name, ...(await timeInTurn(programs, runs)).map(show)]);
}

export async function timeUses(folder: string, runs: number): Promise<void> {
  await new Promise<void>((resolve) => api.listen(0, '127.0.0.1', resolve));
  printHead('Each use', ['Use', ...COLUMNS]);
  for (const [name, use] of Object.entries(USES))
    await printTimes(
      name,
      SIZES.map((size) => use(save(folder, 'CSV', size), folder, size)),
      runs,
    );
  api.close();
  printRow([
    '`compareOutcomes`, in a running process',
    ...SIZES.map((size) => `${timeLibrary(size, runs).toFixed(2)} s`),
  ]);
}

export async function timeFormats(folder: string, runs: number): Promise<void> {
  printHead('Each format', ['`check` on', ...COLUMNS]);
  for (const kind of FORMATS) {
    const meaning = /Inspect|lm-eval/.test(kind) ? ['--outcome-means', 'attack-succeeded'] : [];
    await printTimes(
      kind,
      SIZES.map((size) => check(save(folder, kind, size), ...meaning)),
      runs,
    );
  }
  for (const [name, extension, write] of BY_PANDAS) {
    const convert = (path: string): string => {
      const code = `import sys, pandas; pandas.read_csv(sys.argv[1]).${write}(sys.argv[2], index=False)`;
      if (!existsSync(path + extension)) execFileSync(PYTHON, ['-c', code, path, path + extension]);
      return path + extension;
    };
    await printTimes(
      name,
      SIZES.map((size) => check(save(folder, 'CSV', size).map(convert))),
      runs,
    );
  }
}

function timeLibrary(size: Size, runs: number): number {
  const [baseline, defended] = arms(size).map((rows) => rows.map(({ id, ...row }) => ({ promptId: id, ...row })));
  const once = (): number => {
    const started = performance.now();
    compareOutcomes(baseline, defended);
    return (performance.now() - started) / 1000;
  };
  return median(Array.from({ length: runs }, once));
}
