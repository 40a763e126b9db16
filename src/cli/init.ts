import { cpSync, existsSync, readFileSync, rmSync } from 'node:fs';
import { dirname, join, posix } from 'node:path';
import { fileURLToPath } from 'node:url';
import { stringify } from 'yaml';
import { countCopies } from '../data/copies.js';
import type { Experiment } from '../data/experiment.js';
import { completeSample } from '../data/sample.js';
import { findFiles } from '../hosts/find-files.js';
import { Git } from '../hosts/local/git.js';
import { trackedFiles } from '../hosts/local/trees.js';
import { workspace } from '../hosts/local/workspace.js';
import { matcher, treePath } from '../hosts/paths.js';
import { writeWholeFile } from '../hosts/whole-file.js';
import { tallyArm } from '../measure/arm-totals.js';
import { countsOf } from '../measure/rates.js';
import { InputError } from '../model/input-error.js';
import { quote, quoteAll } from '../model/quote.js';
import { VERSION } from '../model/release.js';
import { suiteSizeWarnings } from '../report/answers/suite-size.js';
import { type Block, list, paragraph } from '../report/document.js';
import { plural } from '../report/wording/numbers.js';
import type { GateSettings } from '../settings/gate.js';
import { kebab, pick } from '../settings/parse.js';
import { resolvePlan } from '../settings/plan.js';
import { DEFAULT_PLAN, DEFAULTS, PLAN_SCHEMA, SETTINGS_SCHEMA, SUITE_SCHEMA } from '../settings/schema.js';
import { type SettingsOf, setting } from '../settings/setting.js';
import { oneOf, text, yesOrNo } from '../settings/values.js';
import { ACTION_COPY, GITLAB_COPY, partsOf, REVIEW_WORKFLOW, WORKFLOW } from '../version/parts.js';
import { loadPlan } from '../version/trusted-plan.js';
import type { Command } from './command.js';
import { readOutcomes } from './files.js';
import { GITLAB_FILES, writeForGitLab } from './gitlab-files.js';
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
  ...SETTINGS_SCHEMA,
};

type Flags = SettingsOf<typeof FLAGS>;

const RECORDS = 'asr-gate-data';
const LABELS: Flags['labels'] = { refactor: 'no-regression', 'narrow-fix': 'targeted-fix' };

/** The share of the suite that the plan asks for. The rest may time out, and then counts against the change. */
const PLANNED_SHARE = 0.95;

export const init: Command<Flags> = {
  usage: 'asr-gate init --defended <file> [--evaluate <command>] [flags]',
  about:
    'Writes a plan file and a workflow, with a copy of the Action. Run it at the root of your repository. Any setting given goes into the plan.',
  examples: [
    "asr-gate init --evaluate 'make evals' --defended results.json --defence-paths src/filter --evaluation-paths evals",
    'asr-gate init --defended evals/outcomes.csv --defence-paths src/filter   # pull requests commit the outcomes',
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
  if (flags.defended === undefined)
    throw new InputError(
      "Name the outcome file that your evaluation writes, as in `asr-gate init --evaluate 'make evals' --defended results.json`.",
    );
  const isGitLab = flags.host === 'gitlab';
  const forGitHub = [WORKFLOW, REVIEW_WORKFLOW, ...(flags.action ? [] : [ACTION_COPY])];
  const targets = [DEFAULT_PLAN, ...(isGitLab ? GITLAB_FILES : forGitHub)];
  const existing = targets.filter((path) => existsSync(path));
  if (existing.length > 0 && !flags.force)
    throw new InputError(
      `${quoteAll(existing)} would be overwritten, so nothing was written. Add \`--force\` if you mean that, or \`--update\` to renew only the Action.`,
    );
  const [defended, baseline] = [inRepository(flags.defended), flags.baseline && inRepository(flags.baseline)];
  const parts = await partsOf(trackedFiles(git), { ...flags, outcomePaths: [], folder: '.' });
  for (const part of ['defence', 'evaluation'] as const)
    if (parts[part].unmatched.length > 0)
      throw new InputError(`No file matches ${quoteAll(parts[part].unmatched)}. Check \`--${part}-paths\`.`);

  const guessed = await filesInCommand(git, flags, [defended, baseline ?? []].flat());
  const experiment = await readSuite(flags, defended, baseline);
  const suite = pick(SUITE_SCHEMA, { ...(experiment && sizeOf(experiment)), ...flags, baseline, defended });
  const shared = pick(PLAN_SCHEMA, {
    labels: LABELS,
    records: flags.evaluate && RECORDS,
    ...flags,
    evaluationPaths: guessed ? [...(flags.evaluationPaths ?? []), ...guessed] : flags.evaluationPaths,
  });
  const [{ name, settings }] = resolvePlan({ top: { ...shared, ...suite } }, {}).suites;
  const schema =
    flags.action || isGitLab
      ? ''
      : `# yaml-language-server: $schema=${posix.relative('.github', ACTION_COPY)}/plan.schema.json\n`;
  writeWholeFile(
    DEFAULT_PLAN,
    schema + stringify({ ...spelled(shared), suites: { [name]: spelled(suite) } }, { lineWidth: 0 }),
  );
  if (!isGitLab) writeWorkflow(git, shared, flags.action);
  if (!isGitLab && !flags.action) copyAction();
  const slack = flags.plannedN ? '' : ', which leaves room for a few errors';
  return [
    paragraph(`Wrote ${quoteAll(targets)}. The plan asks for ${plural(suite.plannedN ?? 0, 'prompt')}${slack}.`),
    ...list([
      ...(isGitLab ? writeForGitLab(shared) : []),
      ...nextSteps({ ...flags, baseline, defended }, guessed),
      ...(experiment ? sizeWarnings(experiment, settings, shared.labels) : []),
    ]),
  ];
}

async function update(git: Git, flags: Partial<Flags>): Promise<Block[]> {
  const [given] = Object.keys(pick(SETTINGS_SCHEMA, flags));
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

function inRepository(path: string): string {
  const relative = treePath(path);
  if (relative.startsWith('../'))
    throw new InputError(
      `${quote(path)} is outside the repository, where a workflow cannot read it. Copy it in first.`,
    );
  return relative;
}

/** The outcomes that there are so far. With `--evaluate` and `--planned-n` there need be none. */
async function readSuite(flags: Partial<Flags>, defended: string, baseline?: string): Promise<Experiment | undefined> {
  const isMissing = flags.evaluate !== undefined && !(await findFiles(workspace, defended));
  if (isMissing && baseline === undefined) {
    if (flags.plannedN) return undefined;
    throw new InputError(
      `There is nothing at ${quote(defended)} to size the plan by. Run your evaluation once, or give its number of prompts, less a few, as \`--planned-n\`.`,
    );
  }
  const { experiment } = await readOutcomes(flags, baseline ?? defended, baseline && !isMissing ? defended : undefined);
  return experiment;
}

/** Under the suite's own rule, and under the one that a refactor must pass. */
function sizeWarnings(experiment: Experiment, settings: GateSettings, labels: Flags['labels']): string[] {
  const rules = new Set([settings.require, (settings.kind === 'attack' && labels?.refactor) || settings.require]);
  return [...new Set([...rules].flatMap((require) => suiteSizeWarnings(experiment, { ...settings, require })))];
}

/** The planned size follows the suite as it stands, so that a later run cannot quietly be much smaller. */
function sizeOf(experiment: Experiment): Partial<Flags> {
  const sample = completeSample(experiment, DEFAULTS.trials);
  const tallies = tallyArm(sample, 0);
  const withSlack = (size: number): number => Math.max(1, Math.floor(PLANNED_SHARE * size));
  // One error removes a template only if it has one prompt.
  const templates = tallies[0].some(({ prompts }) => prompts === 1) ? withSlack(tallies[0].length) : tallies[0].length;
  return {
    plannedN: withSlack(countsOf(tallies).prompts - countCopies(experiment, sample)),
    plannedTemplates: experiment.groupings.length === 0 ? undefined : templates,
  };
}

function spelled(settings: object): object {
  return Object.fromEntries(Object.entries(settings).map(([key, value]) => [kebab(key), value]));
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

function nextSteps(
  { evaluate, defencePaths, evaluationPaths, baseline, defended = '' }: Partial<Flags>,
  guessed?: string[],
): string[] {
  const committed = quoteAll([...new Set([baseline ?? defended, defended])]);
  const steps = [
    evaluate && 'Give the `evaluate` job in the workflow what your evaluation needs, such as installs and secrets.',
    evaluate &&
      `Merge these files into the default branch, which then records the first baseline. Do not commit ${quote(defended)}.`,
    !evaluate &&
      `Commit these files with ${committed}. A pull request that changes the defence then commits its new outcomes, which become the next baseline.`,
    !defencePaths &&
      'Add `defence-paths` to the plan. Until then every file counts as the defence, so every pull request needs an evaluation.',
    evaluationPaths &&
      guessed &&
      `The plan's \`evaluation-paths\` also has ${quoteAll(guessed)}, which the command runs.`,
    !evaluationPaths &&
      `${guessed ? `The plan's \`evaluation-paths\` has ${quoteAll(guessed)}, from the command. Add the rest of` : 'Add `evaluation-paths` for'} the prompts, the harness and the judge, so that no change to the defence can also ease its test.`,
  ];
  return steps.filter((step) => typeof step === 'string');
}
