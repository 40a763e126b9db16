import { vi } from 'vitest';
import { main } from '../../src/cli/main.js';
import { folder } from './folder.js';

/** Runs the command from source, in a folder or among the files given. A string of arguments is split at spaces. */
export async function run(where, ...words) {
  const output = { stdout: '', stderr: '' };
  const spies = Object.keys(output).map((name) =>
    vi.spyOn(process[name], 'write').mockImplementation((text) => {
      output[name] += text;
      return true;
    }),
  );
  const before = process.cwd();
  process.chdir(typeof where === 'string' ? where : folder(where));
  try {
    const code = await main(words.flatMap((word) => (Array.isArray(word) ? word : word.split(' ').filter(Boolean))));
    return { code, ...output };
  } finally {
    process.chdir(before);
    for (const spy of spies) spy.mockRestore();
  }
}

export async function json(where, ...words) {
  const { stdout, stderr } = await run(where, ...words, '--format json');
  if (stdout === '') throw new Error(stderr);
  return JSON.parse(stdout);
}

/** The result for two files' contents. */
export function check(baseline, defended, ...flags) {
  return json({ b: baseline, d: defended }, 'check --baseline b --defended d', ...flags);
}

/** One file's successes, prompts and prompts with a missing outcome, or else the error. */
export async function count(content, flags = '', name = 'file') {
  const { code, stdout, stderr } = await run({ [name]: content }, 'rate', name, flags, '--format json');
  if (code !== 0) return stderr;
  const { successes, prompts, incomplete } = JSON.parse(stdout);
  return [successes, prompts, incomplete];
}
