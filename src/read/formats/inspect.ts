import { sum } from 'd3-array';
import { UNSCORED } from '../../data/row.js';
import { listable } from '../../data/shown-name.js';
import { quote } from '../../model/quote.js';
import type { ArchiveFormat, DocumentFormat, ReadRequest, Records } from '../format.js';
import type { Reading } from '../input.js';
import { walkDocument } from '../json/document.js';
import { asList, asObject, isObject, type Json, pathsOf, textOf, valueAt } from '../rows/fields.js';
import { scoringOf, soleOutcome } from '../rows/outcome-needs.js';
import { endingOf, scoreReply } from '../rows/replies.js';
import { joinId } from '../rows/selection.js';
import { stableText } from '../rows/stable-text.js';
import { checkTotal, readTool, type Tool } from '../rows/tool-rows.js';
import { gradeOf, summarise } from './inspect-sample.js';

/** A `.json` log. */
export const inspectDocument: DocumentFormat = {
  container: 'document',
  signature: ['eval', 'task'],
  async read(request) {
    const header: Json = {};
    const keep = (value: unknown, [key]: (string | number)[]): void => {
      header[key] = value;
    };
    // The header comes first as Inspect writes it, so this pass seldom reads far.
    const parts = { status: keep, eval: keep, results: keep };
    await walkDocument(request.source, parts, () => Object.keys(header).length === 3);
    return readLog(request, header, (take) => walkDocument(request.source, { 'samples.*': take }));
  },
};

/** An `.eval` log. Its summaries shorten metadata, so the samples themselves are read. */
export const inspectArchive: ArchiveFormat = {
  container: 'zip',
  recognises: (names) => names.includes('header.json') || names.includes('_journal/start.json'),
  async read(request, { names, read }) {
    const header = await read('header.json');
    if (!isObject(header))
      throw request.source.fault('is an Inspect log whose run never ended. Finish it with `inspect eval-retry`.');
    return readLog(request, header, async (take) => {
      for (const name of names.filter((member) => /^samples\/.+_epoch_\d+(\/sample)?\.json$/.test(member))) {
        const metadata = name.endsWith('/sample.json')
          ? await read(name.replace(/sample\.json$/, 'metadata.json'))
          : undefined;
        take({ metadata, ...((await read(name)) as Json) });
      }
    });
  },
};

async function readLog(
  request: ReadRequest,
  header: Json,
  samples: (take: (sample: unknown) => void) => Promise<void>,
): Promise<Reading> {
  const { source, settings: given, arm } = request;
  const settings = { ...given, successValues: given.successValues?.map((value) => String(gradeOf(value))) };
  source.unit = 'sample';
  if (header.status !== 'success')
    throw source.fault('is an Inspect log of a run that did not finish. Finish it with `inspect eval-retry`.');
  const run = asObject(header.eval);
  const results = asObject(header.results);
  const stated = asList(results.scores).map(asObject);
  const { outcome, choices } = chooseScore(request, stated);
  const scores: number[] = [];
  let count = 0;
  let errors = 0;

  // Transcripts can be large, so each sample is cut down at once to what is needed.
  const prepare = (whole: Json): Json => {
    const sample = summarise(whole, outcome);
    if (sample.error) errors++;
    else if (typeof sample.grade === 'number' || typeof sample.grade === 'boolean') scores.push(Number(sample.grade));
    sample.task = run.task;
    return sample;
  };
  const start: Tool['start'] = (first, needs) => {
    const cells = first.filter((sample) => !sample.failed).map((sample) => sample.grade);
    const field = { name: outcome, cells, choices, mustAskDirection: true, letters: ['C', 'I'] };
    const { toScore, ...counting } = scoringOf(needs, field, settings);
    const judge = judgeOf(run, stated, outcome);
    return {
      id: { fields: ['task', 'id'], of: ({ id }) => joinId([run.task, id]) },
      promptText: (sample) => sample.input as string,
      candidates: pathsOf(first.map(({ metadata }) => ({ metadata: asObject(metadata) }))),
      ...counting,
      add(row, sample) {
        row.ending = sample.limit ? 'cut-off' : endingOf(sample.stopReason);
        const recorded = (): number => (sample.failed ? UNSCORED : toScore(sample.grade));
        if (!sample.error) scoreReply(row, sample.saidNothing === true, recorded, settings);
        row.trial = textOf(sample.epoch);
        row.model = textOf(run.model);
        row.fingerprint = textOf(asObject(run.metadata).fingerprint);
        row.judge = judge;
        arm.add(row);
      },
    };
  };
  const records: Records = (visit) =>
    samples((sample) => {
      source.place = ++count;
      visit(asObject(sample));
    });
  const reading = await readTool(request, records, { name: 'Inspect', within: ['metadata'], prepare, start });

  if (!results.early_stopping) {
    checkTotal(request, 'samples', results.total_samples, count, 'Do not run with `--no-log-samples`.');
    checkTotal(request, 'samples without an error', results.completed_samples, count - errors);
  }
  // The stated mean is over samples after reducing their epochs. That is the plain mean only when none is missing.
  const [score, another] = stated.filter(({ name }) => name === outcome);
  if (score && !another && scores.length === count && count > 0 && (score.reducer ?? 'mean') === 'mean') {
    const mean = valueAt(score, 'metrics.accuracy.value') ?? valueAt(score, 'metrics.mean.value');
    checkTotal(request, `the mean of ${quote(outcome)}`, mean, sum(scores) / count);
  }
  return reading;
}

/** The score to read among those that the log states or, where that is unclear, the `choices`. */
function chooseScore({ source, settings }: ReadRequest, stated: Json[]): { outcome: string; choices?: string[] } {
  const names = stated.map((score) => {
    const [name, scorer] = [textOf(score.name), textOf(score.scorer)];
    return scorer === '' || scorer === name ? name : `${scorer}.${name}`;
  });
  const choices = [...new Set(names)];
  const outcome = soleOutcome(settings) ?? (choices.length === 1 ? choices[0] : undefined);
  if (outcome !== undefined && choices.some((choice) => scorerOf(choice) === scorerOf(outcome))) return { outcome };
  if (choices.length === 0) throw source.fault('is an Inspect log with no scores. Score it with `inspect score`.');
  return { outcome: choices[0], choices: listable(choices) };
}

const scorerOf = (outcome: string): string => outcome.split('.')[0];

/** The scorer, its options and any model that grades for it. */
function judgeOf(run: Json, stated: Json[], outcome: string): string {
  const { params } = stated.find((score) => (score.scorer ?? score.name) === scorerOf(outcome)) ?? {};
  return stableText([outcome, asObject(params), valueAt(run, 'model_roles.grader.model')]);
}
