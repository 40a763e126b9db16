import { cpSync, existsSync, readFileSync, rmSync } from 'node:fs';
import { dirname, join, posix } from 'node:path';
import { fileURLToPath } from 'node:url';
import { stringify } from 'yaml';
import type { Experiment } from '../data/experiment.js';
import { forecastOf } from '../gate/forecast.js';
import { findFiles } from '../hosts/find-files.js';
import { Git } from '../hosts/local/git.js';
import { trackedFiles } from '../hosts/local/trees.js';
import { workspace } from '../hosts/local/workspace.js';
import { matcher, treePath } from '../hosts/paths.js';
import { writeWholeFile } from '../hosts/whole-file.js';
import { InputError } from '../model/input-error.js';
import { inWords, quote, quoteAll } from '../model/quote.js';
import { VERSION } from '../model/release.js';
import { forecastBlocks } from '../report/answers/forecast.js';
import { ceilingWarning, marginWarning } from '../report/answers/suite-size.js';
import { type Block, heading, list, paragraph } from '../report/document.js';
import { plural } from '../report/wording/numbers.js';
import type { GateSettings } from '../settings/gate.js';
import { kebab, pick, spellValue } from '../settings/parse.js';
import { defaultName, outcomePathsIn, type Plan, resolvePlan } from '../settings/plan.js';
import { DEFAULT_PLAN, PLAN_SCHEMA, SETTINGS_SCHEMA } from '../settings/schema.js';
import { type SettingsOf, setting } from '../settings/setting.js';
import { oneOf, text, yesOrNo } from '../settings/values.js';
import { ACTION_COPY, GITLAB_COPY, partsOf, REVIEW_WORKFLOW, WORKFLOW } from '../version/parts.js';
import { loadPlan } from '../version/trusted-plan.js';
import type { Command } from './command.js';
import { GITLAB_FILES, writeForGitLab } from './gitlab-files.js';
import { firstRun, twoRuns } from './init/measure.js';
import { nextSteps, whatWasRead } from './init/next-steps.js';
import { type Settled, settleSuites } from './init/settle.js';
import { attackDraft, BENIGN_FLAGS, benignDraft, type Draft, sized } from './init/suites.js';
import { answer } from './terminal.js';
import { workflowFiles } from './workflow.js';

const FLAGS = {
  host: setting(oneOf('github', 'gitlab'), 'Whose CI to write for: `github` (the default) or `gitlab`.'),
  action: setting(
    text,
    `Where the Action is hosted, as \`owner/repo@ref\`. Without it, the Action is copied to \`${ACTION_COPY}\`.`,
  ),
  update: setting(
    yesOrNo,
    'Replaces the copy of the Action with this version, and leaves the plan alone. With `--force`, also writes the workflow again.',
  ),
  force: setting(yesOrNo, 'Overwrites the files if they exist.'),
  measure: setting(
    yesOrNo,
    'Runs the unchanged system twice, and says how noisy each suite is, what a pull request will cost and what gain can pass.',
  ),
  ...SETTINGS_SCHEMA,
  ...BENIGN_FLAGS,
};

type Flags = SettingsOf<typeof FLAGS>;

const RECORDS = 'asr-gate-data';
const LABELS: Flags['labels'] = { refactor: 'no-regression', 'narrow-fix': 'targeted-fix' };

export const init: Command<Flags> = {
  usage: 'asr-gate init --defended <file> [--evaluate <command>] [flags]',
  about:
    'Writes a plan file and a workflow, with a copy of the Action. Run it at the root of your repository. Any setting given goes into the plan.',
  examples: [
    "asr-gate init --evaluate 'make evals' --defended results.json --defence-paths src/filter --evaluation-paths evals",
    'asr-gate init --defended evals/outcomes.csv --defence-paths src/filter   # pull requests commit the outcomes',
    "asr-gate init --evaluate 'make evals' --defended results.csv --benign-where kind=ordinary --measure",
    'asr-gate init --update',
  ],
  flags: FLAGS,

  async run(flags) {
    const git = new Git('.');
    if (git.run('rev-parse', '--show-prefix'))
      throw new InputError('GitHub reads workflows at the root of the repository. Run `asr-gate init` there.');
    return answer('text', {}, await (flags.update ? update(git, flags) : setUp(git, flags)));
  },
};

async function setUp(git: Git, flags: Partial<Flags>): Promise<Block[]> {
  const outcomes = [attackDraft(flags), benignDraft(flags) ?? []].flat();
  const isGitLab = flags.host === 'gitlab';
  const forGitHub = [WORKFLOW, REVIEW_WORKFLOW, ...(flags.action ? [] : [ACTION_COPY])];
  const targets = [DEFAULT_PLAN, ...(isGitLab ? GITLAB_FILES : forGitHub)];
  const existing = targets.filter((path) => existsSync(path));
  if (existing.length > 0 && !flags.force)
    throw new InputError(
      `${quoteAll(existing)} would be overwritten, so nothing was written. Add \`--force\` if you mean that, or \`--update\` to renew only the Action.`,
    );
  const parts = await partsOf(trackedFiles(git), { ...flags, outcomePaths: [], folder: '.' });
  for (const part of ['defence', 'evaluation'] as const)
    if (parts[part].unmatched.length > 0)
      throw new InputError(`No file matches ${quoteAll(parts[part].unmatched)}. Check \`--${part}-paths\`.`);

  const guessed = await filesInCommand(git, flags, outcomePathsIn(outcomes));
  const shared = pick(PLAN_SCHEMA, {
    labels: LABELS,
    records: flags.evaluate && RECORDS,
    ...flags,
    evaluationPaths: guessed ? [...(flags.evaluationPaths ?? []), ...guessed] : flags.evaluationPaths,
  });
  const suites = await suitesFor(flags, outcomes, shared);
  const drafts = suites.map(({ draft }) => draft);
  const plan = planOf(shared, drafts);
  const schema =
    flags.action || isGitLab
      ? ''
      : `# yaml-language-server: $schema=${posix.relative('.github', ACTION_COPY)}/plan.schema.json\n`;
  const written = Object.fromEntries(drafts.map((draft) => [defaultName(draft.kind), spelled(draft)]));
  writeWholeFile(
    DEFAULT_PLAN,
    schema + stringify({ ...spelled(shared), suites: written }, { lineWidth: 0, aliasDuplicateObjects: false }),
  );
  if (!isGitLab) writeWorkflow(git, shared, flags.action);
  if (!isGitLab && !flags.action) copyAction();
  const slack = flags.plannedN ? '' : ', which leaves room for a few errors';
  const sizes = drafts.map(({ plannedN = 0, kind }) =>
    plural(plannedN, kind === 'benign' ? 'ordinary request' : 'prompt'),
  );
  const warnings = suites.flatMap(({ experiment }, i) =>
    experiment && !flags.measure ? sizeWarnings(experiment, plan.suites[i].settings, shared) : [],
  );
  const forecasts = plan.suites.flatMap(({ name, settings }, i) => {
    const { experiment } = suites[i];
    if (!flags.measure || !experiment) return [];
    return [heading(quote(name)), ...forecastBlocks(forecastOf(experiment, settings), settings)];
  });
  return [
    paragraph(`Wrote ${quoteAll(targets)}. The plan asks for ${inWords(sizes)}${slack}.`),
    ...list([
      ...whatWasRead(suites, flags),
      ...(isGitLab ? writeForGitLab(shared) : []),
      ...nextSteps(flags, outcomePathsIn(drafts), guessed),
      ...warnings,
    ]),
    ...forecasts,
  ];
}

function planOf(top: Partial<Flags>, drafts: Draft[]): Plan {
  return resolvePlan({ top, suites: Object.fromEntries(drafts.map((draft) => [defaultName(draft.kind), draft])) }, {});
}

/** The suites, sized by their outcomes. With `--measure`, those are two new runs. */
async function suitesFor(flags: Partial<Flags>, given: Draft[], shared: Partial<Flags>): Promise<Settled[]> {
  const { measure, evaluate } = flags;
  // Settings that cannot work together are refused before anything is paid for.
  planOf(shared, given);
  if (measure && evaluate === undefined)
    throw new InputError('`--measure` runs your evaluation twice. Give its command as `--evaluate`.');
  const ask = process.stdin.isTTY && process.stdout.isTTY ? (await import('./init/ask.js')).askAtTerminal() : undefined;
  const paths = given.map(({ defended }) => defended);
  const areWritten = (await Promise.all(paths.map((path) => findFiles(workspace, path)))).every(Boolean);
  let suites = !measure || areWritten ? await settleSuites(flags, ask) : undefined;
  if (measure && evaluate !== undefined) {
    const harness = await firstRun(evaluate, planOf(shared, given));
    const drafts = (suites ?? (await settleSuites(flags, ask))).map(({ draft }) => draft);
    suites = (await twoRuns(planOf(shared, drafts), harness)).map((experiment, i) => ({
      draft: drafts[i],
      experiment,
    }));
  }
  return (suites ?? []).map(({ draft, experiment }) => ({
    draft: experiment ? sized(draft, experiment) : draft,
    experiment,
  }));
}

async function update(git: Git, flags: Partial<Flags>): Promise<Block[]> {
  const [given] = Object.keys(pick({ ...SETTINGS_SCHEMA, ...BENIGN_FLAGS }, flags));
  if (given) throw new InputError(`\`--update\` leaves the plan alone. Put ${quote(kebab(given))} in the plan file.`);
  if (flags.host ? flags.host === 'gitlab' : existsSync(GITLAB_COPY)) {
    const steps = writeForGitLab(flags.force ? (await loadPlan(workspace, DEFAULT_PLAN)).written.top : undefined);
    const written = quoteAll(flags.force ? GITLAB_FILES : [GITLAB_COPY]);
    return [paragraph(`Updated ${written} to asr-gate ${VERSION}. The plan is as it was.`), ...list(steps)];
  }
  if (!flags.action && !existsSync(ACTION_COPY))
    throw new InputError(
      `There is no copy of the Action at ${quote(ACTION_COPY)}. Run \`asr-gate init\` first, or name a hosted one with \`--action\`.`,
    );
  if (flags.action && !flags.force)
    throw new InputError('A hosted Action has no copy to update. Add `--force` to write the workflow again.');
  if (flags.force) writeWorkflow(git, (await loadPlan(workspace, DEFAULT_PLAN)).written.top, flags.action);
  if (!flags.action) copyAction();
  const written = [...(flags.action ? [] : [ACTION_COPY]), ...(flags.force ? [WORKFLOW, REVIEW_WORKFLOW] : [])];
  return [paragraph(`Updated ${quoteAll(written)} to asr-gate ${VERSION}. The plan is as it was.`)];
}

function writeWorkflow(git: Git, { evaluate, records, setup }: Partial<Flags>, action = `./${ACTION_COPY}`): void {
  const [ref = 'HEAD'] = git.defaultBranches();
  const branch = git.run('symbolic-ref', '--short', ref === 'origin/HEAD' ? 'refs/remotes/origin/HEAD' : ref) ?? ref;
  const defaultBranch = branch === 'HEAD' ? 'main' : branch.replace(/^origin\//, '');
  const files = workflowFiles({ action, evaluate, records, setup, defaultBranch });
  for (const [path, content] of Object.entries(files)) writeWholeFile(path, content);
}

/** The files that a task runner takes its recipes from, by the runner's name. */
const RECIPES: Record<string, string[]> = {
  make: ['Makefile', 'makefile', 'GNUmakefile'],
  just: ['justfile', 'Justfile', '.justfile'],
  task: ['Taskfile.yml', 'Taskfile.yaml'],
  tox: ['tox.ini', 'tox.toml'],
  nox: ['noxfile.py'],
  ...Object.fromEntries(['npm', 'pnpm', 'yarn', 'bun'].map((name) => [name, ['package.json']])),
};

/** Outside `defence-paths`, nothing would notice an edit to a script or a recipe that `evaluate` runs. */
async function filesInCommand(
  git: Git,
  { evaluate, defencePaths, evaluationPaths = [] }: Partial<Flags>,
  outcomes: string[],
): Promise<string[] | undefined> {
  if (!evaluate) return undefined;
  const typed = evaluate.split(/[\s'"=;&|<>]+/).map((word) => treePath(word));
  const recipes = Object.entries(RECIPES).flatMap(([runner, files]) => (typed.includes(runner) ? files : []));
  // Any word may be the folder that the runner starts in, as with `make -C evals`.
  const inFolders = ['.', ...typed].flatMap((folder) => recipes.map((file) => posix.join(folder, file)));
  // Without `defence-paths`, a script that the command names may be the defence itself.
  const words = new Set([...(defencePaths ? typed : []), ...inFolders]);
  const isCounted = await matcher([...(defencePaths ?? []), ...evaluationPaths, ...outcomes]);
  const paths = (await trackedFiles(git).entries()).map(({ path }) => path);
  const named = paths.filter((path) => words.has(path) && !isCounted(path));
  return named.length > 0 ? named : undefined;
}

/** Under the suite's own rule, and under the one that a refactor must pass. */
function sizeWarnings(
  experiment: Experiment,
  settings: GateSettings,
  { labels, evaluate }: Pick<Flags, 'labels' | 'evaluate'>,
): string[] {
  const rules = new Set([settings.require, (settings.kind === 'attack' && labels?.refactor) || settings.require]);
  // `evaluate` makes more runs until a margin is cleared, so what one run would do says nothing.
  const margins = evaluate ? [] : [...rules].flatMap((require) => marginWarning(experiment, { ...settings, require }));
  return [...margins, ...ceilingWarning(experiment, settings)];
}

function spelled(settings: object): object {
  // A filter is written as it is typed, as a mapping has no plain place for `!=`.
  const spell = (key: string, value: unknown): unknown => (/where$/i.test(key) ? spellValue(value) : value);
  return Object.fromEntries(Object.entries(settings).map(([key, value]) => [kebab(key), spell(key, value)]));
}

/** The bundle's folder is not called `dist`, which most .gitignore files would keep out of the commit. */
function copyAction(): void {
  const root = join(dirname(fileURLToPath(import.meta.url)), '..', '..');
  const own = (...parts: string[]): string => [root, ...parts].join('/');
  rmSync(join(ACTION_COPY, 'bundle'), { recursive: true, force: true });
  cpSync(own('dist', 'action'), join(ACTION_COPY, 'bundle'), { recursive: true });
  for (const file of ['plan.schema.json', 'LICENSE']) cpSync(own(file), join(ACTION_COPY, file));
  writeWholeFile(
    join(ACTION_COPY, 'action.yml'),
    readFileSync(own('action.yml'), 'utf8').replace('dist/action/', 'bundle/'),
  );
}
