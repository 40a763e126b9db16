// The Action's bundle, against just enough of GitHub's API on loopback.
import { writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join, resolve } from 'node:path';
import type { Program } from './measure.js';

const pullRequest = { author: { login: 'author' }, headRefOid: 'a', reviews: { nodes: [], pageInfo: {} } };

/** One body that has what each request for a single thing looks for. */
const ANY_OBJECT = {
  ...{ sha: 'a', parents: [], tree: [], head: { sha: 'a' }, jobs: [], workflow_runs: [] },
  data: { viewer: { login: 'bot' }, repository: { pullRequest } },
};

const LIST = /\/(comments|files|pulls|issues)\?|\/rules\/|matching-refs/;
/** The base commit has no plan, and the API has no records. */
const MISSING = /\/contents\/|\/commits\/heads/;

export const api = createServer(({ url = '', method }, response) => {
  const body = method === 'GET' && LIST.test(url) ? [] : ANY_OBJECT;
  response.writeHead(MISSING.test(url) ? 404 : 200).end(JSON.stringify(body));
});

/** `api` must be listening. */
export function action(folder: string, event: string, payload: object, inputs: Record<string, string>): Program {
  const [payloadFile, output] = [join(folder, `${event}.json`), join(folder, 'output')];
  writeFileSync(payloadFile, JSON.stringify({ repository: { default_branch: 'main' }, ...payload }));
  writeFileSync(output, '');
  const given = Object.entries({ ...inputs, 'github-token': 'fake' });
  const env = {
    GITHUB_API_URL: `http://127.0.0.1:${(api.address() as AddressInfo).port}`,
    GITHUB_REPOSITORY: 'team/project',
    GITHUB_EVENT_NAME: event,
    GITHUB_EVENT_PATH: payloadFile,
    GITHUB_REF: 'refs/heads/main',
    GITHUB_RUN_ID: '1',
    GITHUB_SHA: 'a',
    GITHUB_OUTPUT: output,
    GITHUB_STEP_SUMMARY: output,
    RUNNER_TEMP: folder,
    ...Object.fromEntries(given.map(([name, value]) => [`INPUT_${name.toUpperCase()}`, value])),
  };
  return { words: [process.execPath, resolve('dist/action/index.js')], env };
}
