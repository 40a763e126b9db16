import { existsSync } from 'node:fs';
import { posix } from 'node:path';
import { stringify } from 'yaml';
import type { Experiment } from '../data/experiment.js';
import { forecastOf } from '../gate/forecast.js';
import { findFiles } from '../hosts/find-files.js';
import { Git } from '../hosts/local/git.js';
import { trackedFiles } from '../hosts/local/trees.js';
import { workspace } from '../hosts/local/workspace.js';
import { writeWholeFile } from '../hosts/whole-file.js';
import { InputError } from '../model/input-error.js';
import { inWords, quote, quoteAll } from '../model/quote.js';
import { forecastBlocks } from '../report/answers/forecast.js';
import { ceilingWarning, marginWarning } from '../report/answers/suite-size.js';
import { type Block, heading, list, paragraph, present } from '../report/document.js';
import { plural } from '../report/wording/numbers.js';
import type { GateSettings } from '../settings/gate.js';
import { kebab, pick, spellValue } from '../settings/parse.js';
import { defaultName, outcomePathsIn, type Plan, resolvePlan } from '../settings/plan.js';
import { DEFAULT_PLAN, PLAN_SCHEMA, SETTINGS_SCHEMA } from '../settings/schema.js';
import { type SettingsOf, setting } from '../settings/setting.js';
import { oneOf, text, yesOrNo } from '../settings/values.js';
import { ACTION_COPY, GITLAB_COPY, partsOf } from '../version/parts.js';
import { type Ci, GITLAB, gitHubCi } from './ci.js';
import type { Command } from './command.js';
import { firstRun, twoRuns } from './init/measure.js';
import { nextSteps, whatWasRead } from './init/next-steps.js';
import { filesInCommand } from './init/recipes.js';
import { type Settled, settleSuites } from './init/settle.js';
import { attackDraft, BENIGN_FLAGS, benignDraft, type Draft, sized } from './init/suites.js';
import { update } from './init/update.js';
import { answer } from './terminal.js';

const FLAGS = {
  host: setting(oneOf('github', 'gitlab'), 'Whose CI to write for: `github` (the default) or `gitlab`.'),
  action: setting(
    text,
    `Where the Action is hosted, as \`owner/repo@ref\`. Without it, the Action is copied to \`${ACTION_COPY}\`.`,
  ),
  update: setting(
    yesOrNo,
    'Replaces the copy of the Action with this version, and leaves the plan alone. With `--force`, also updates the workflow, and keeps what you added to it.',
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
    const [given] = Object.keys(pick({ ...SETTINGS_SCHEMA, ...BENIGN_FLAGS }, flags));
    if (flags.update && given)
      throw new InputError(`\`--update\` leaves the plan alone. Put ${quote(kebab(given))} in the plan file.`);
    const { host = flags.update && existsSync(GITLAB_COPY) ? 'gitlab' : 'github' } = flags;
    const ci = host === 'gitlab' ? GITLAB : gitHubCi(git, flags.action);
    return answer('text', {}, await (flags.update ? update(ci, flags.force) : setUp(git, ci, flags)));
  },
};

async function setUp(git: Git, ci: Ci, flags: Partial<Flags>): Promise<Block[]> {
  const outcomes = [attackDraft(flags), benignDraft(flags) ?? []].flat();
  const targets = present([DEFAULT_PLAN, ...Object.keys(ci.jobs({})), ci.copy?.path]);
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
    evaluationPaths: guessed.length > 0 ? [...(flags.evaluationPaths ?? []), ...guessed] : flags.evaluationPaths,
  });
  const suites = await suitesFor(flags, outcomes, shared);
  const drafts = suites.map(({ draft, experiment }) => (experiment ? sized(draft, experiment) : draft));
  const plan = planOf(shared, drafts);
  const files = { [DEFAULT_PLAN]: planText(shared, drafts, ci), ...ci.jobs(shared) };
  for (const [path, content] of Object.entries(files)) writeWholeFile(path, content);
  ci.copy?.write();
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
      ...(ci.connect?.(shared) ?? []),
      ...nextSteps(flags, outcomePathsIn(drafts), guessed),
      ...warnings,
    ]),
    ...forecasts,
  ];
}

function planText(top: Partial<Flags>, drafts: Draft[], { copy }: Ci): string {
  const suites = Object.fromEntries(drafts.map((draft) => [defaultName(draft.kind), spelled(draft)]));
  const yaml = stringify({ ...spelled(top), suites }, { lineWidth: 0, aliasDuplicateObjects: false });
  const schema = `${posix.relative('.github', ACTION_COPY)}/plan.schema.json`;
  return copy?.path === ACTION_COPY ? `# yaml-language-server: $schema=${schema}\n${yaml}` : yaml;
}

function planOf(top: Partial<Flags>, drafts: Draft[]): Plan {
  return resolvePlan({ top, suites: Object.fromEntries(drafts.map((draft) => [defaultName(draft.kind), draft])) }, {});
}

/** The suites with their outcomes. With `--measure`, those are two new runs. */
async function suitesFor(flags: Partial<Flags>, given: Draft[], shared: Partial<Flags>): Promise<Settled[]> {
  const { measure, evaluate } = flags;
  // Settings that cannot work together are refused before anything is paid for.
  planOf(shared, given);
  if (measure && evaluate === undefined)
    throw new InputError('`--measure` runs your evaluation twice. Give its command as `--evaluate`.');
  const ask = process.stdin.isTTY && process.stdout.isTTY ? (await import('./init/ask.js')).askAtTerminal() : undefined;
  if (!measure || evaluate === undefined) return settleSuites(flags, ask);
  // Outcomes that are already there settle the questions before any run is paid for.
  const found = await Promise.all(given.map(({ defended }) => findFiles(workspace, defended)));
  const settled = found.every(Boolean) ? await settleSuites(flags, ask) : undefined;
  const harness = await firstRun(evaluate, planOf(shared, given));
  const drafts = (settled ?? (await settleSuites(flags, ask))).map(({ draft }) => draft);
  return (await twoRuns(planOf(shared, drafts), harness)).map((experiment, i) => ({ draft: drafts[i], experiment }));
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
