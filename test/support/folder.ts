import { execFileSync } from 'node:child_process';
import { chmodSync, mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { onTestFinished } from 'vitest';

/** Writes files under a folder. Null removes one, `{ linkTo }` makes a symlink, and `{ runs }` is text with the run bit. */
export function write(root, files) {
  for (const [name, content] of Object.entries(files)) {
    const path = join(root, name);
    mkdirSync(dirname(path), { recursive: true });
    if (content === null) rmSync(path);
    else if (content.linkTo) symlinkSync(content.linkTo, path);
    else {
      writeFileSync(path, content.runs ?? content);
      chmodSync(path, content.runs ? 0o755 : 0o644);
    }
  }
  return root;
}

/** A temporary folder that lasts as long as the test. */
export function folder(files = {}) {
  const root = realpathSync(mkdtempSync(join(tmpdir(), 'asr-gate-test-')));
  onTestFinished(() => rmSync(root, { recursive: true, force: true }));
  return write(root, files);
}

export function git(root, ...args) {
  return execFileSync('git', args, { cwd: root, encoding: 'utf8', stdio: 'pipe', maxBuffer: 1e8 }).trim();
}

export function commit(root, files) {
  git(write(root, files), 'add', '-A');
  git(root, 'commit', '-q', '--allow-empty', '-m', 'Change');
  return git(root, 'rev-parse', 'HEAD');
}

/** A real repository with one commit on `main` and one on `change`, which is checked out. */
export function repository(baseFiles, changedFiles) {
  const root = folder();
  git(root, 'init', '-q', '-b', 'main');
  const base = commit(root, baseFiles);
  git(root, 'checkout', '-q', '-b', 'change');
  return { root, base, head: commit(root, changedFiles) };
}
