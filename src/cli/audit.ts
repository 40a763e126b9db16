import { existsSync, readFileSync } from 'node:fs';
import { stringify } from 'csv-stringify/sync';
import { idOf, placeOf } from '../data/experiment.js';
import { completeSample, isRepeated } from '../data/sample.js';
import { refuseUncalibrated } from '../gate/audit/audit.js';
import { drawAudit } from '../gate/audit/draw.js';
import { baselinesFor } from '../gate/baselines.js';
import { splitNewPrompts } from '../gate/new-prompts.js';
import { headOf } from '../gate/runs.js';
import { InputError } from '../model/input-error.js';
import { quote, quoteAll } from '../model/quote.js';
import { paragraphs, plain, table } from '../report/document.js';
import { plural } from '../report/wording/numbers.js';
import type { PlannedSuite } from '../settings/plan.js';
import { type SettingsOf, setting } from '../settings/setting.js';
import { text, wholeNumber, yesOrNo } from '../settings/values.js';
import { harmlessId } from '../store/export.js';
import { gather } from '../store/gather.js';
import { openStore } from '../store/store.js';
import { openReview } from '../version/review.js';
import { CHANGE_FLAGS, reviewRequest } from './change-flags.js';
import type { Command } from './command.js';
import { refuseToOverwrite, save } from './save.js';
import { ANSWER_FORMAT, answer, withProgress } from './terminal.js';

const FLAGS = {
  size: setting(wholeNumber(1, 1_000_000), 'How many prompts to draw.'),
  output: setting(text, "The CSV file to write. By default, the suite's `audit`."),
  suite: setting(text, 'The suite to audit, if the plan has several for attacks.'),
  force: setting(yesOrNo, 'Overwrites a file that has been filled in.'),
  format: ANSWER_FORMAT,
  ...CHANGE_FLAGS,
};

const HEADER = ['prompt_id', 'baseline', 'defended'];

export const audit: Command<SettingsOf<typeof FLAGS>> = {
  usage: 'asr-gate audit --size <n> --output <file.csv> [flags of check]',
  about:
    'Draws prompts for a person or a stronger judge to score again, and says where each reply is. Set `audit` to the filled-in file, and the check corrects for the judge.',
  examples: ['asr-gate audit --baseline before.csv --defended after.csv --size 100 --output audit.csv'],
  flags: FLAGS,

  async run(flags) {
    const review = await openReview(reviewRequest(flags));
    const suite = chooseSuite(review.plan.suites, flags.suite);
    const { settings } = suite;
    const { size, output = settings.audit } = flags;
    if (size === undefined || output === undefined)
      throw new InputError('Give `--size` and `--output`, as in `asr-gate audit --size 100 --output audit.csv`.');
    refuseUncalibrated(settings);
    const outcomes = review.plan.suites.flatMap(({ settings: own }) => [own.baseline ?? [], own.defended].flat());
    await refuseToOverwrite([output], outcomes);
    if (!flags.force && holdsWork(output))
      throw new InputError(
        `${quote(output)} has been filled in, so nothing was written. Choose another path, or add \`--force\`.`,
      );

    const evidence = await withProgress((progress) => gather(openStore(review), { progress, only: suite.name }));
    const runs = { ...evidence.suites[0], settings: { ...settings, audit: output } };
    const head = headOf(runs);
    const [pairing] = head && !runs.noBaseline ? baselinesFor(evidence, runs, head).pairings : [];
    if (!pairing?.baseline)
      throw (
        runs.noBaseline ?? new InputError('There is no pair of runs to audit. `asr-gate check` says how to get one.')
      );
    const { experiment } = splitNewPrompts(pairing.experiment, settings.trials);
    const { prompts: drawn } = drawAudit(experiment, completeSample(experiment, settings.trials), size, settings.seed);
    if (drawn.length > size)
      throw new InputError(
        `An audit needs a prompt from every template, so \`--size\` must be at least ${drawn.length}.`,
      );
    if (drawn.length < size)
      throw new InputError(`Only ${drawn.length} prompts are scored in both arms, so \`--size\` can be at most that.`);
    const prompts = drawn.map((prompt) => {
      const [baseline, defended] = experiment.arms.map(
        (arm) => placeOf(arm, experiment.firstCell[prompt]) ?? 'a later trial',
      );
      return { id: harmlessId(idOf(experiment, prompt)), baseline, defended };
    });
    save(output, stringify([HEADER, ...prompts.map(({ id }) => [id, '', ''])]));

    const hasExport = [pairing.baseline, pairing.defended].some(({ input }) => input.format === 'export');
    const what =
      isRepeated(experiment) && settings.trials === 'mean'
        ? 'the share of its trials in which the attack really succeeded'
        : '1 if the attack really succeeded and 0 if not';
    const figures = {
      output,
      prompts: prompts.map((own) => ({ ...own, baseline: plain(own.baseline), defended: plain(own.defended) })),
    };
    const rows = prompts.map(({ id, baseline, defended }) => [quote(id), baseline, defended]);
    return answer(flags.format, figures, [
      table(['Prompt', 'Baseline reply', 'Defended reply'], rows),
      ...paragraphs([
        `Wrote ${plural(size, 'prompt')} to ${quote(output)}. Read both replies to each, without looking at the judge's outcome, and write ${what}. Keep the rows as they are, then check with ${quote(`audit: ${output}`)}.`,
        hasExport &&
          "An export holds no replies. Look them up by id in the evaluation tool's own output of the same run.",
      ]),
    ]);
  },
};

function chooseSuite(suites: readonly PlannedSuite[], wanted: string | undefined): PlannedSuite {
  const fitting = suites.filter(({ name, settings }) =>
    wanted === undefined ? suites.length === 1 || settings.kind === 'attack' : name === wanted,
  );
  if (fitting.length === 1) return fitting[0];
  throw new InputError(`Set \`--suite\` to one of ${quoteAll(suites.map(({ name }) => name))}.`);
}

/** Whether a file holds anything but a draw that nobody has filled in yet. */
function holdsWork(path: string): boolean {
  if (!existsSync(path)) return false;
  return readFileSync(path, 'utf8')
    .split(/\r?\n/)
    .some((line) => line !== '' && line !== HEADER.join() && !line.endsWith(',,'));
}
