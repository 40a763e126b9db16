import { execFileSync } from 'node:child_process';
import { existsSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { compareOutcomes } from '../src/index.js';
import { arms, type Kind, LARGE, type Size, save, USUAL } from './inputs.js';
import { check, gate, median, type Program, PYTHON, show, timeInTurn } from './measure.js';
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

/** Just enough of GitHub's API, on loopback, for the Action to judge and comment. */
const api = createServer(({ url = '', method }, response) => {
  const pullRequest = { author: { login: 'author' }, headRefOid: 'a', reviews: { nodes: [], pageInfo: {} } };
  const data = { viewer: { login: 'bot' }, repository: { pullRequest } };
  const body =
    method === 'GET' && /comments|files/.test(url) ? [] : { sha: 'a', parents: [], tree: [], head: { sha: 'a' }, data };
  response.writeHead(url.includes('contents') ? 404 : 200).end(JSON.stringify(body));
});

function action([baseline, defended]: string[], folder: string): Program {
  const [event, output] = [join(folder, 'event.json'), join(folder, 'output')];
  writeFileSync(event, JSON.stringify({ pull_request: { number: 1, head: { sha: 'a' }, base: { sha: 'a' } } }));
  writeFileSync(output, '');
  const env = {
    GITHUB_API_URL: `http://127.0.0.1:${(api.address() as AddressInfo).port}`,
    GITHUB_REPOSITORY: 'team/project',
    GITHUB_EVENT_NAME: 'pull_request',
    GITHUB_EVENT_PATH: event,
    GITHUB_SHA: 'a',
    GITHUB_OUTPUT: output,
    GITHUB_STEP_SUMMARY: output,
    RUNNER_TEMP: folder,
    INPUT_BASELINE: baseline,
    INPUT_DEFENDED: defended,
    'INPUT_PLANNED-N': '1',
    'INPUT_GITHUB-TOKEN': 'fake',
  };
  return { words: [process.execPath, 'dist/action/index.js'], env };
}

const USES: Record<string, (files: string[], folder: string, size: Size) => Program> = {
  'The Action': action,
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
  '`export`': ([baseline], folder) =>
    new Project(folder, baseline).withRecords(1).command('export', 'out.csv', '--output', 'export.csv'),
  '`evaluate`, apart from the evaluation': ([baseline], folder) =>
    new Project(folder, baseline).afterChange('evaluate'),
  '`record`': ([baseline], folder) => new Project(folder, baseline).afterChange('record', 'evaluate'),
  '`trend` of ten records': ([baseline], folder) => new Project(folder, baseline).withRecords(10).command('trend'),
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
