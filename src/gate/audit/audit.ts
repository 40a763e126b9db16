import { type Experiment, idOf } from '../../data/experiment.js';
import { completeSample } from '../../data/sample.js';
import { standInFor } from '../../data/stand-in.js';
import { PairedMeasures } from '../../measure/measures.js';
import { tally } from '../../measure/totals.js';
import { InputError } from '../../model/input-error.js';
import { defuse, quote, quoteAll } from '../../model/quote.js';
import type { GateSettings } from '../../settings/gate.js';
import type { SuiteSettings } from '../../settings/schema.js';
import { type Correction, correctionBy, type Truth } from './correct.js';
import { drawAudit, isOneOfFew } from './draw.js';
import type { AuditResult, JudgeErrors } from './result.js';
/** What an audit gives a verdict: the correction to apply, and the figures to report. */
export interface Audit {
  correct: Correction;
  result: AuditResult;
}

/** One row of an audit file. */
export interface AuditRow {
  id: string;
  scores: [number, number];
}

type AuditSettings = GateSettings & Pick<SuiteSettings, 'looks'>;

/** The correction's error rate has been measured under `improvement` only, on outcomes of 0 or 1. */
export function refuseUncalibrated({ require, maxRate, scoreRange, looks, method }: AuditSettings): void {
  const others = [
    ...(require === 'improvement' ? [] : [`require: ${require}`]),
    ...(method === 'wild' ? [] : [`method: ${method}`]),
    ...Object.entries({ 'max-rate': maxRate, 'score-range': scoreRange, looks }).flatMap(([name, value]) =>
      value === undefined ? [] : name,
    ),
  ];
  if (others.length > 0)
    throw new InputError(
      `\`audit\` cannot be used with ${quoteAll(others)}: its correction is calibrated only for a full run of yes-or-no outcomes under \`improvement\`. Remove one or the other.`,
    );
}

/** Checks that the rows are the draw for these outcomes, and works out what they say about the judge. */
export function auditOf(
  experiment: Experiment,
  path: string,
  rows: readonly AuditRow[],
  settings: AuditSettings,
): Audit {
  refuseUncalibrated(settings);
  const sample = completeSample(experiment, settings.trials);
  const draw = drawAudit(experiment, sample, rows.length, settings.seed);
  const drawn = draw.prompts;
  const again = `Draw it again with \`asr-gate audit --size ${drawn.length} --output ${defuse(path)}\`, and fill in every row.`;
  const placeOfId = new Map(rows.map(({ id }, place) => [standInFor(id), place]));
  const places = drawn.map((prompt) => placeOfId.get(standInFor(idOf(experiment, prompt))));
  if (drawn.length !== rows.length || places.includes(undefined))
    throw new InputError(
      `The audit ${quote(path)} does not hold the prompts that are drawn for these outcomes. It is of another run, or rows were added or removed. ${again}`,
    );
  if (isOneOfFew(draw) && places.some((place, i) => place !== i))
    throw new InputError(
      `The audit ${quote(path)} is of another run, or its rows were sorted. An audit of this size is matched to its outcomes by the order of its rows. ${again}`,
    );

  const truths = drawn.map((prompt, i): Truth => ({ prompt, scores: rows[places[i] as number].scores }));
  const errorsIn = (arm: number): JudgeErrors => {
    const gaps = truths.map(({ prompt, scores }) => scores[arm] - sample.scores[arm][prompt]);
    // A share of trials is typed with a few digits.
    return { missed: gaps.filter((gap) => gap > 0.01).length, overcalled: gaps.filter((gap) => gap < -0.01).length };
  };
  const { reduction: uncorrected } = new PairedMeasures(tally(sample), settings);
  return {
    correct: correctionBy(truths, sample, draw, settings),
    result: { path, prompts: rows.length, uncorrected, baseline: errorsIn(0), defended: errorsIn(1) },
  };
}
