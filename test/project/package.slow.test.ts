import { execSync } from 'node:child_process';
import { cpSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { BASELINE } from '../support/arms.js';
import { blocks, read, shell } from '../support/docs.js';
import { commit, folder, repository } from '../support/folder.js';
import { ROOT } from '../support/machine.js';

describe('the package', () => {
  const npm = (args, cwd) =>
    execSync(`npm ${args} --offline --no-audit --no-fund --silent`, {
      cwd,
      encoding: 'utf8',
      env: { ...process.env, npm_config_allow_git: 'root' },
    }).trim();
  const { version, files } = JSON.parse(read('package.json'));

  /** The package's files in a repository of their own, with no node_modules. */
  function clone() {
    const { root } = repository({}, {});
    for (const path of [...files, 'package.json', 'LICENSE'])
      cpSync(join(ROOT, path), join(root, path), { recursive: true });
    commit(root, {});
    return root;
  }

  test.each([
    ['npm pack', (source) => join(source, npm('pack', source))],
    ['a git URL', (source) => `git+file://${source}`],
  ])('installed from %s, its command runs and its library imports with types', (_, locate) => {
    const [library] = blocks('js', ['docs/commands.md']);
    const typed = `import { compareOutcomes } from 'asr-gate';\nexport const lower: number = compareOutcomes([], []).reduction.lower;\n// @ts-expect-error\ncompareOutcomes([], [], { method: 'other' });\n`;
    const root = folder({
      'package.json': '{"type":"module"}',
      'use.js': library,
      'use.ts': typed,
      'out.csv': BASELINE,
    });
    npm(`install "${locate(clone())}"`, root);
    expect(shell('node_modules/.bin/asr-gate --version', root)).toBe(`${version}\n`);
    shell('node_modules/.bin/asr-gate init --defended out.csv', root);
    expect(existsSync(join(root, '.github/actions/asr-gate/bundle/index.js'))).toBe(true);
    expect(shell('node use.js', root, { NO_COLOR: '1', FORCE_COLOR: undefined })).toBe(library.split('// ').at(-1));
    shell(`"${join(ROOT, 'node_modules/.bin/tsc')}" --noEmit --strict --module nodenext use.ts`, root);
  });
});
