import { writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { compareOutcomes } from '../src/index.js';
import { arms, save, saveLongReplies, table, WRITERS } from './inputs.js';
import { check, gate, median, type Program, show, timeInTurn } from './measure.js';
import { printHead, printRow } from './table.js';

/** A usual suite and ten times that, in prompts and templates. */
const SIZES = [arms(2000, 40), arms(20_000, 400)];

/** Just enough of GitHub's API, on loopback, for the Action to judge and comment. */
const api = createServer(({ url = '', method }, response) => {
  const body = method === 'GET' && /comments|files/.test(url) ? [] : { sha: 'a', parents: [], head: { sha: 'a' } };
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

const USES: Record<string, (files: string[], folder: string) => Program> = {
  'The Action': action,
  '`check`, writing all five formats': (files, folder) =>
    check(
      files,
      ...['txt', 'json', 'md', 'html', 'xml'].map((extension) => `--output=${join(folder, `report.${extension}`)}`),
    ),
  '`check --method percentile`': (files) => check(files, '--method', 'percentile'),
  '`plan` from a baseline': ([baseline]) => gate('plan', '--baseline', baseline, '--reduction', '5%'),
  '`plan` from a pilot': ([baseline, defended]) =>
    gate('plan', '--baseline', baseline, '--defended', defended, '--reduction', '5%'),
  '`rate`': ([baseline]) => gate('rate', baseline),
  '`precision`': () => gate('precision', '--tpr', '95%', '--fpr', '5%'),
};

export async function timeFeatures(folder: string, runs: number): Promise<void> {
  const row = async (name: string, programs: Program[]): Promise<void> =>
    printRow([name, ...(await timeInTurn(programs, runs)).map(show)]);
  await new Promise<void>((resolve) => api.listen(0, '127.0.0.1', resolve));
  printHead('Each use', ['Use', '2,000 prompts, 40 templates', '20,000 prompts, 400 templates']);
  const tables = SIZES.map((pair) => save(folder, pair, table()));
  for (const [name, use] of Object.entries(USES))
    await row(
      name,
      tables.map((files) => use(files, folder)),
    );
  api.close();
  printRow([
    '`compareOutcomes`, in a running process',
    ...SIZES.map((pair) => `${timeLibrary(pair, runs).toFixed(2)} s`),
  ]);
  for (const [name, writer] of Object.entries(WRITERS)) {
    const meaning = /Inspect|lm-eval/.test(name) ? ['--outcome-means', 'attack-succeeded'] : [];
    await row(
      `\`check\` on ${name}`,
      SIZES.map((pair) => check(save(folder, pair, writer), ...meaning)),
    );
  }
  printHead('Long replies', ['Input', '`check`']);
  await row('Two JSON Lines files of 1 GB each', [check(saveLongReplies(folder))]);
}

function timeLibrary(pair: (typeof SIZES)[number], runs: number): number {
  const [baseline, defended] = pair.map((rows) => rows.map(({ id, ...row }) => ({ promptId: id, ...row })));
  const once = (): number => {
    const started = performance.now();
    compareOutcomes(baseline, defended);
    return (performance.now() - started) / 1000;
  };
  return median(Array.from({ length: runs }, once));
}
