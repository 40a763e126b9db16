import { existsSync } from 'node:fs';
import { delimiter, join, resolve } from 'node:path';

export const ROOT = resolve(import.meta.dirname, '../..');
export const CLI = join(ROOT, 'dist/cli/index.js');

/** The folder of other people's outcome files. Tests on them are skipped without it. */
export const SHARED = process.env.ASR_GATE_SHARED && resolve(process.env.ASR_GATE_SHARED);

/** The Node.js programs that the Action's bundle is run with. */
export const NODES = process.env.ASR_GATE_NODES?.split(delimiter) ?? [process.execPath];

/** A program's path. Without it its tests are skipped, except where all tools are promised. */
export function tool(name) {
  const found = process.env.PATH.split(delimiter)
    .map((folder) => join(folder, name))
    .find(existsSync);
  if (!found && process.env.ASR_GATE_ALL_TOOLS) throw new Error(`${name} is not on the PATH.`);
  return found;
}
