// Fails when the docs gain a command that no test runs. The slow tests run every `sh` block, by `follow`.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { TOOLS } from '../../scripts/real-tools/tools.js';
import { fencesIn, PAGES, read } from '../support/docs.js';
import { ROOT } from '../support/machine.js';
import { isRunElsewhere, OWN_TESTS, stepsIn } from './follow.js';

const MANUAL = PAGES.filter((page) => page !== 'CONTRIBUTING.md');
const COMMAND = /^(\w+=\S+ )*(asr-gate|npm|npx|node|git|python3?|pip|uv|make|sh|bash|curl) /;

const wordsOf = (command) => command.split(/[\s']+/);
const spansIn = (page) =>
  [
    ...read(page)
      .replace(/```.*?```/gs, '')
      .matchAll(/`([^`]+)`/g),
  ].map(([, span]) => span);

test.each(MANUAL)('%s has no command outside an `sh` block that is not also run in one', (page) => {
  const run = MANUAL.flatMap(stepsIn).flatMap(({ lines }) => lines.map(wordsOf));
  const isRun = (command) => run.some((words) => wordsOf(command).every((word) => words.includes(word)));
  const inOtherBlocks = fencesIn(page).flatMap(({ language, body }) => (language === 'sh' ? [] : body.split('\n')));
  const commands = [...spansIn(page), ...inOtherBlocks].filter((text) => COMMAND.test(text));
  expect(commands.filter((command) => !isRun(command) && !isRunElsewhere(command))).toEqual([]);
  expect(fencesIn(page).filter(({ language }) => !/^(sh|text|yaml|csv|js|python)$/.test(language))).toEqual([]);
});

test('the scripts that are run by hand exist', () => {
  const text = MANUAL.map(read).join('\n');
  const { scripts } = JSON.parse(read('package.json'));
  for (const [, name] of text.matchAll(/npm run ([\w-]+)/g)) expect(scripts).toHaveProperty(name);
  for (const [, path] of text.matchAll(/npx tsx ([\w/.-]+)/g)) expect(existsSync(join(ROOT, path)), path).toBe(true);
});

test.each(Object.entries(OWN_TESTS))('%s is followed by %s', (page, file) => {
  expect(read(`test/project/${file}`)).toContain(`follow('${page}'`);
});

test("each tool's command is run by `npm run real-tools`, and promptfoo's by a slow test", () => {
  const sections = read('docs/tools.md').split('\n## ');
  const withCommand = sections.filter((text) => /^evaluate:/m.test(text)).map((text) => text.split('\n')[0]);
  expect(withCommand.sort()).toEqual(['promptfoo', ...Object.values(TOOLS).map(({ title }) => title)].sort());
});
