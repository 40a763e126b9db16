import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { CLI, ROOT } from './machine.js';

export const read = (path) => readFileSync(join(ROOT, path), 'utf8');
export const PAGES = [
  'README.md',
  'CONTRIBUTING.md',
  ...readdirSync(join(ROOT, 'docs'))
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
];

/** A page's fenced blocks, with those in a list item unindented. `isNext` says that only a blank line follows the one before. */
export function fencesIn(page) {
  return [...read(page).matchAll(/(?<=(```\n\n)?)^( *)```(\w*)\n(.*?)^\2```/gms)].map(
    ([, isNext, indent, language, body]) => ({
      language,
      body: body.replace(new RegExp(`^${indent}`, 'gm'), ''),
      isNext: Boolean(isNext),
    }),
  );
}

export const blocks = (language, pages = PAGES) =>
  pages.flatMap(fencesIn).flatMap((fence) => (fence.language === language ? fence.body : []));

/** Runs a command that must succeed, and gives what it printed. */
export function shell(command, cwd, env = {}) {
  const { status, stdout, stderr } = spawnSync(command.replace(/^asr-gate/, `"${process.execPath}" "${CLI}"`), {
    cwd,
    shell: true,
    encoding: 'utf8',
    env: { ...process.env, ...env },
  });
  expect(status, stderr).toBe(0);
  return stdout;
}
