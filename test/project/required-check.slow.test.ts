import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { WORKFLOW } from '../../src/version/parts.js';
import { blocks } from '../support/docs.js';
import { PLAN } from '../support/outcomes.js';
import { teamIn } from '../support/workflow-team.js';
import { follow } from './follow.js';
import { KEY, readersRepository, withSecret } from './reader.js';

const verdictOf = async (pull) => [(await pull.check())[1], pull.isGreen()];

test('a team that follows one page has a check that passes a gain and stops the rest', async () => {
  const { root, github, open } = await teamIn(readersRepository());
  github.secrets = KEY;
  const adoption = open('adoption', {});
  follow('docs/required-check.md', root, { env: KEY });
  adoption.push({ [WORKFLOW]: withSecret(readFileSync(join(root, WORKFLOW), 'utf8')) });
  expect(await verdictOf(adoption)).toEqual(['not-applicable', true]);
  expect((await adoption.merge()).record).toBe('recorded');

  expect(await verdictOf(open('gain', { 'src/filter/rules': '160' }))).toEqual(['passed', true]);
  expect(await verdictOf(open('useless', { 'src/filter/rules': '239' }))).toEqual(['includes-zero', false]);

  // The page's last section.
  const fuller = open('fuller', { [PLAN]: blocks('yaml', ['docs/required-check.md']).at(-1) });
  expect(await verdictOf(fuller)).toEqual(['not-applicable', true]);
  expect((await fuller.merge()).record).toBe('recorded');
  const strict = open('strict', { 'src/filter/rules': '0 through, 250 blocked' });
  expect(await verdictOf(strict)).toEqual([expect.stringContaining('worse'), false]);
  await strict.review('release-lead', '/asr-gate accept Closed for the holidays.');
  expect(strict.isGreen()).toBe(true);
}, 300_000);
