import { posix } from 'node:path';
import type { Git } from '../../hosts/local/git.js';
import { trackedFiles } from '../../hosts/local/trees.js';
import { matcher, treePath } from '../../hosts/paths.js';
import type { Settings } from '../../settings/schema.js';

/** The files that a task runner takes its recipes from, by the runner's name. */
const RECIPES: Record<string, string[]> = {
  make: ['Makefile', 'makefile', 'GNUmakefile'],
  just: ['justfile', 'Justfile', '.justfile'],
  task: ['Taskfile.yml', 'Taskfile.yaml'],
  tox: ['tox.ini', 'tox.toml'],
  nox: ['noxfile.py'],
  ...Object.fromEntries(['npm', 'pnpm', 'yarn', 'bun'].map((name) => [name, ['package.json']])),
};

/** The scripts and recipes that `evaluate` runs. Unless they are in `evaluation-paths`, an edit to them goes unnoticed. */
export async function filesInCommand(
  git: Git,
  { evaluate, defencePaths, evaluationPaths = [] }: Partial<Settings>,
  outcomes: string[],
): Promise<string[]> {
  if (!evaluate) return [];
  const typed = evaluate.split(/[\s'"=;&|<>]+/).map((word) => treePath(word));
  const recipes = Object.entries(RECIPES).flatMap(([runner, files]) => (typed.includes(runner) ? files : []));
  // Any word may be the folder that the runner starts in, as with `make -C evals`.
  const inFolders = ['.', ...typed].flatMap((folder) => recipes.map((file) => posix.join(folder, file)));
  // Without `defence-paths`, a script that the command names may be the defence itself.
  const words = new Set([...(defencePaths ? typed : []), ...inFolders]);
  const isCounted = await matcher([...(defencePaths ?? []), ...evaluationPaths, ...outcomes]);
  const paths = (await trackedFiles(git).entries()).map(({ path }) => path);
  return paths.filter((path) => words.has(path) && !isCounted(path));
}
