// Runs the shell commands that a page of the docs shows.
import { spawnSync } from 'node:child_process';
import { delimiter } from 'node:path';
import { expect } from 'vitest';
import { fencesIn } from '../support/docs.js';
import { folder } from '../support/folder.js';
import { CLI } from '../support/machine.js';

/** Pages that a test of their own follows. `commands.slow.test.ts` follows every other. */
export const OWN_TESTS = {
  'docs/tutorial.md': 'tutorial.slow.test.ts',
  'docs/required-check.md': 'required-check.slow.test.ts',
  'CHANGELOG.md': 'upgrade.slow.test.ts',
};

/** Commands that following a page leaves out, by where they are run. */
const RUN_ELSEWHERE = {
  '.ci/run': /^npm ci && npm test\b/,
  'package.slow.test.ts': /^npm pack$/,
  "by hand, as it installs other people's tools": /^npm run real-tools\b/,
  'by hand, as a long benchmark': /\b(npm run (bench|calibrate|quarter)\b|npx tsx bench\/)/,
};

export const isRunElsewhere = (command) => Object.values(RUN_ELSEWHERE).some((pattern) => pattern.test(command));

/** Each `sh` block's lines, and the lines of output in a `text` block just after it. */
export function stepsIn(page) {
  return fencesIn(page).flatMap(({ language, body }, i, fences) => {
    if (language !== 'sh') return [];
    const next = fences[i + 1];
    const shown = next?.isNext && next.language === 'text' ? next.body.trimEnd().split('\n') : [];
    const lines = body.replaceAll('\\\n', '').trimEnd().split('\n');
    const run = lines.filter((line) => !isRunElsewhere(line));
    return run.length > 0 ? { lines: run, shown } : [];
  });
}

/** A folder in which `asr-gate` is this checkout's bundle. */
function ownBin() {
  return folder({ 'asr-gate': { runs: `#!/bin/sh\nexec "${process.execPath}" "${CLI}" "$@"\n` } });
}

/** Runs a page's blocks in order. Each must print what the page shows, and succeed unless that starts with FAIL. */
export function follow(page, cwd, { bin = ownBin(), env = {} } = {}) {
  const options = { cwd, encoding: 'utf8', env: { ...process.env, ...env, PATH: bin + delimiter + process.env.PATH } };
  const steps = stepsIn(page);
  expect(steps).not.toEqual([]);
  for (const { lines, shown } of steps) {
    const { status, stdout, stderr } = spawnSync('sh', ['-exc', lines.join('\n')], options);
    expect(status, stderr + stdout).toBe(shown[0]?.startsWith('FAIL') ? 1 : 0);
    for (const line of shown) expect(stdout).toContain(line);
  }
}
