import { execSync } from 'node:child_process';
import { join } from 'node:path';
import { test } from 'vitest';
import { folder } from '../support/folder.js';
import { ROOT } from '../support/machine.js';
import { follow } from './follow.js';

test('the tutorial runs outside the checkout, on the installed package, and prints what it says', () => {
  const prefix = folder();
  const npm = (args) =>
    execSync(`npm ${args} --offline --no-audit --no-fund --silent`, { cwd: prefix, encoding: 'utf8' }).trim();
  npm(`install --global --prefix "${prefix}" "./${npm(`pack "${ROOT}"`)}"`);
  follow('docs/tutorial.md', folder(), { bin: join(prefix, 'bin') });
}, 120_000);
