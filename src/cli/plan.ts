import { whySettingsAllowNoLooks } from '../gate/looks/schedule.js';
import { InputError } from '../model/input-error.js';
import { type Basis, basisOf } from '../planner/basis.js';
import { spend } from '../planner/budget.js';
import { meanDifference } from '../planner/population.js';
import { barOf } from '../planner/power.js';
import { MOST_REPEATS } from '../planner/questions.js';
import { type Question, type SampleSize, sampleSizeFor } from '../planner/size.js';
import { fromRate } from '../planner/sources.js';
import { suiteLike, widthFor } from '../planner/width.js';
import { budgetBlocks, type PowerAnswer, powerBlocks, widthBlocks } from '../report/answers/plan.js';
import { RATES, scaleOf } from '../report/wording/scale.js';
import type { Rule } from '../rules/table.js';
import { completeGateSettings } from '../settings/complete.js';
import { GATE_SCHEMA } from '../settings/gate.js';
import { DEFAULTS, SUITE_SCHEMA } from '../settings/schema.js';
import { type SettingsOf, setting } from '../settings/setting.js';
import { properShare, share, text, wholeNumber } from '../settings/values.js';
import { ROUNDING } from '../stats/clusters.js';
import { levelsFor } from '../stats/look-levels.js';
import { TARGET_POWER } from '../stats/sample-size.js';
import type { Command } from './command.js';
import { PAIR_FLAGS, readOutcomes } from './files.js';
import { ANSWER_FORMAT, answer } from './terminal.js';

const USUAL_TEMPLATE_SIZE = 10;

const FLAGS = {
  reduction: setting(properShare, 'The smallest true drop worth having, in points: from 30% to 25% is `5%`.'),
  margin: setting(properShare, 'Sizes for an unchanged system to rule out a rise of this much.'),
  maxRate: setting(properShare, 'Sizes for showing that the rate is under this.'),
  halfWidth: setting(properShare, 'Sizes for pinning the rate this closely, either side.'),
  calls: setting(
    wholeNumber(1, 100_000_000),
    'The model calls that you can afford for one arm. Says how to spend them.',
  ),
  baseline: setting(text, 'Outcomes of the system as it is.'),
  defended: setting(text, 'Outcomes of a pilot of the defence on the same prompts. This gives the most reliable plan.'),
  rate: setting(
    share('from 0 to below 100%', (value) => value >= 0 && value < 1),
    'Instead of a file: the attack success rate that you expect.',
  ),
  correlation: setting(
    share('from 0 to 95%', (value) => value >= 0 && value <= 0.95),
    "With `--rate`: how alike a template's prompts are. 0 means independent. With files, for `--max-rate` or `--half-width`: the gate's setting of this name.",
  ),
  promptsPerTemplate: setting(
    wholeNumber(1, 100_000),
    `With \`--rate\`: wordings of each template, by default ${USUAL_TEMPLATE_SIZE}. With \`--calls\`: the most that you can write.`,
  ),
  templates: setting(wholeNumber(1, 100_000_000), 'With `--calls`: the most templates that you can write.'),
  repeats: setting(
    wholeNumber(1, MOST_REPEATS),
    'Trials of each prompt in each arm. By default, as many as the files have.',
  ),
  looks: SUITE_SCHEMA.looks,
  power: setting(
    share('from 50% to 99%', (value) => value >= 0.5 && value <= 0.99),
    'The chance of passing that you want.',
    TARGET_POWER,
  ),
  require: setting(
    GATE_SCHEMA.require,
    'The rule to pass. `--margin` implies `non-inferiority`, or `no-regression` with `--kind benign`; `--max-rate` alone implies `ceiling`.',
  ),
  confidence: GATE_SCHEMA.confidence,
  minReduction: GATE_SCHEMA.minReduction,
  ...PAIR_FLAGS,
  format: ANSWER_FORMAT,
};

type Flags = Partial<SettingsOf<typeof FLAGS>>;

export const plan: Command<SettingsOf<typeof FLAGS>> = {
  usage:
    'asr-gate plan (--reduction | --margin | --max-rate | --half-width | --calls) <value> (--baseline <file> | --rate <share>) [flags]',
  about: 'Says how many templates and prompts it takes to pass the gate or pin a rate down, or how to spend a budget.',
  examples: [
    'asr-gate plan --baseline before.csv --reduction 5%',
    'asr-gate plan --baseline before.csv --defended pilot.csv --reduction 5% --looks 25%,50%',
    'asr-gate plan --baseline benign.csv --kind benign --margin 10%',
    'asr-gate plan --baseline before.csv --calls 2000',
    'asr-gate plan --rate 30% --correlation 0.3 --reduction 10%',
    'asr-gate plan --rate 1% --correlation 0.5 --max-rate 5%',
    'asr-gate plan --rate 5% --half-width 1%',
  ],
  flags: FLAGS,

  async run(flags) {
    const rule = ruleFor(flags);
    refuseMixtures(flags, rule);
    const file = flags.baseline ?? flags.defended;
    const second = flags.baseline === undefined || flags.halfWidth !== undefined ? undefined : flags.defended;
    const experiment = file === undefined ? undefined : (await readOutcomes(flags, file, second)).experiment;
    const { rate = 0, correlation = 0, trials = DEFAULTS.trials, confidence = DEFAULTS.confidence, halfWidth } = flags;
    const wordings = flags.promptsPerTemplate ?? (correlation ? USUAL_TEMPLATE_SIZE : 1);
    if (halfWidth !== undefined) {
      const designEffect = 1 + (wordings - 1) * correlation;
      const suite = experiment ? suiteLike(experiment, { ...DEFAULTS, ...flags }) : { rate, wordings, designEffect };
      const figures = widthFor(suite, halfWidth, confidence);
      return answer(flags.format, figures, widthBlocks(figures, scaleOf(flags)));
    }

    const guessed = { field: 'template', templates: null };
    const basis: Basis = experiment
      ? basisOf(experiment, trials)
      : { isPilot: false, repeats: 1, groupings: [{ ...guessed, source: fromRate(rate, correlation, wordings) }] };
    const question = questionOf(flags, rule, basis);
    const asked = describe(question, basis);
    if (flags.calls === undefined) {
      requireRoom(question, basis);
      const figures = { ...sampleSizeFor(basis, question), ...asked };
      return answer(flags.format, figures, powerBlocks(figures, question.settings, question.looks.length > 0));
    }
    // A budget must cover the full sample, which looks leave to be judged at a higher confidence.
    const settings = { ...question.settings, confidence: levelsFor(question.looks, confidence).last };
    const budget = { calls: flags.calls, templates: flags.templates, wordings: flags.promptsPerTemplate };
    const spending = spend(basis, { ...question, settings }, budget);
    const figures = { calls: flags.calls, ...spending, power: question.power, rule, confidence, basis: asked.basis };
    return answer(flags.format, figures, budgetBlocks(figures, question.settings));
  },
};

function ruleFor({ require, reduction, margin, maxRate, kind }: Flags): Rule {
  if (require) return require;
  if (maxRate !== undefined && margin === undefined && reduction === undefined) return 'ceiling';
  if (kind === 'benign') return 'no-regression';
  return margin === undefined ? 'improvement' : 'non-inferiority';
}

function refuseMixtures(flags: Flags, rule: Rule): void {
  const has = (...names: (keyof Flags)[]): boolean => names.some((name) => flags[name] !== undefined);
  const faults: [isFault: boolean, message: string][] = [
    [
      (rule === 'improvement' && !has('reduction', 'halfWidth', 'calls')) ||
        (has('halfWidth') && has('reduction', 'margin', 'maxRate', 'calls')),
      'Give one of `--reduction` and `--half-width`, or else `--margin`, `--max-rate` or `--calls`.',
    ],
    [has('defended') && !has('baseline') && rule !== 'ceiling', '`--defended` goes with `--baseline`.'],
    [has('baseline', 'defended') === has('rate'), 'Give one of `--baseline` and `--rate`.'],
    [
      !has('rate') &&
        ((has('correlation') && !has('maxRate', 'halfWidth')) || (has('promptsPerTemplate') && !has('calls'))),
      '`--correlation` and `--prompts-per-template` go with `--rate`.',
    ],
    [
      has('rate') && !has('correlation', 'halfWidth'),
      "Give `--correlation` too: how alike a template's prompts are, such as `0.3`, or `0` if every prompt is independent.",
    ],
    [flags.rate === 0 && has('halfWidth'), 'A rate of 0 cannot size a sample. Give the highest rate that you expect.'],
    [has('templates') && !has('calls'), '`--templates` goes with `--calls`.'],
    [has('calls') && has('repeats'), '`--calls` chooses the repeats. Leave out `--repeats`.'],
    [
      has('calls') && rule === 'improvement' && has('reduction'),
      '`--calls` finds the smallest drop that they can detect. Leave out `--reduction`.',
    ],
    [
      has('halfWidth') && has('repeats', 'looks'),
      '`--half-width` sizes one trial of each prompt. Leave out `--repeats` and `--looks`.',
    ],
    [
      has('repeats') && flags.trials === 'any',
      'Under `--trials any`, repeats change the rate itself. Plan from files that have the repeats you will run.',
    ],
  ];
  const [, message] = faults.find(([isFault]) => isFault) ?? [];
  if (message) throw new InputError(`${message} See \`asr-gate plan --help\`.`);
}

function questionOf(flags: Flags, require: Rule, basis: Basis): Question {
  // With `--calls` the search sets the margin or the ceiling, but the settings are valid only with one.
  const open = flags.calls === undefined ? {} : require === 'ceiling' ? { maxRate: 0.5 } : { margin: 0.5 };
  // Beside `--rate`, the flag describes the prompts, and the gate keeps its own default.
  const correlation = flags.rate === undefined ? flags.correlation : undefined;
  const settings = completeGateSettings({
    ...open,
    ...flags,
    correlation: correlation ?? DEFAULTS.correlation,
    resamples: 999_999,
    require,
  });
  const { reduction = 0, repeats = basis.repeats, power = TARGET_POWER, looks = [] } = flags;
  const whyNot = looks.length > 0 && whySettingsAllowNoLooks({ ...flags, ...settings });
  if (whyNot) throw new InputError(`This suite is evaluated in full, because ${whyNot}. Leave out \`--looks\`.`);
  return { settings, reduction, repeats, power, looks };
}

function describe({ settings, reduction, repeats }: Question, { isPilot }: Basis): Omit<PowerAnswer, keyof SampleSize> {
  const { require: rule, confidence, minReduction, maxRate = null } = settings;
  const bar = barOf({ ...settings, maxRate: undefined });
  const basis = isPilot ? 'pilot' : 'proportional';
  return { rule, reduction, confidence, minReduction, margin: bar < 0 ? -bar : null, maxRate, repeats, basis };
}

function requireRoom({ settings, reduction }: Question, { groupings: [{ source }] }: Basis): void {
  if (settings.require === 'improvement' && reduction <= settings.minReduction)
    throw new InputError('`--reduction` must be larger than `--min-reduction`, or no sample would pass.');
  if (settings.maxRate === undefined) return;
  const rate = -meanDifference(source.defended(reduction));
  if (rate >= settings.maxRate - ROUNDING)
    throw new InputError(
      `A rate of ${RATES.level(rate)} is not under \`--max-rate\`, so no sample would pass. Give the drop that you expect with \`--reduction\`, or the defence's outcomes with \`--defended\`.`,
    );
}
