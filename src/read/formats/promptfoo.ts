import { type Row, UNSCORED } from '../../data/row.js';
import { shownName } from '../../data/shown-name.js';
import { standInFor } from '../../data/stand-in.js';
import type { Advice } from '../../model/advice.js';
import { quoteAll } from '../../model/quote.js';
import type { ReadSettings } from '../../settings/reading.js';
import type { DocumentFormat, ReadRequest, RecordFormat, Records } from '../format.js';
import type { Reading } from '../input.js';
import { walkDocument } from '../json/document.js';
import { MEANINGS, oneIsGood, oneIsStop, refuseSuccessValues } from '../rows/direction.js';
import { asObject, isObject, type Json, textOf } from '../rows/fields.js';
import { Needs } from '../rows/needs.js';
import { scoringOf, soleOutcome } from '../rows/outcome-needs.js';
import { endingOf, isCaughtError, isEmptyReply, scoreReply } from '../rows/replies.js';
import { addAll, checkTotal, nestedGetter, readTool, type Tool, trialCounter } from '../rows/tool-rows.js';
import type { Source } from '../source.js';
import {
  cannotFail,
  checksOf,
  findsFault,
  isComparison,
  isGraded,
  judgeOf,
  type PassesWhen,
  passesWhen,
} from './promptfoo-grading.js';
import { metadataOf, testDefaults, type Variables, variablesOf } from './promptfoo-tests.js';

const WITHIN = ['testCase.metadata', 'testCase.vars', 'vars', 'testCase', 'metadata'];
/** As `outcome`, a test fails when any of its assertions does, whatever its threshold and weights. */
const BY_ASSERTIONS = 'assertions';
const TARGET_ERROR = 2;
/** Results are large, and the first few show all that is needed. */
const SAMPLE = 100;

export const promptfooLines: RecordFormat = {
  container: 'records',
  recognises: (first) => 'promptIdx' in first && ('testCase' in first || 'gradingResult' in first),
  read: readResults,
};

export const promptfooDocument: DocumentFormat = {
  container: 'document',
  signature: ['results', 'version'],
  read(request) {
    const { source } = request;
    source.unit = 'result';
    return readResults(request, async (visit) => {
      let stats: Json = {};
      let results = 0;
      let passes = 0;
      await walkDocument(source, {
        'results.stats': (value) => {
          stats = asObject(value);
        },
        'results.results.*': (value) => {
          const result = isObject(value) ? value : {};
          if (result.success === true) passes++;
          source.place = ++results;
          visit(result);
        },
      });
      checkTotal(request, 'tests passed', stats.successes, passes);
      const notPassed = typeof stats.failures === 'number' && stats.failures + Number(stats.errors ?? 0);
      checkTotal(request, 'tests not passed', notPassed, results - passes);
    });
  },
};

/** A row that waits for the end of the file, as results come in any order and a retry may replace one. */
interface Pending {
  row: Row;
  order: number;
  /** The same for a test's repeats. */
  test: string;
}

async function readResults(request: ReadRequest, records: Records): Promise<Reading> {
  const { source, settings: given } = request;
  const field = soleOutcome(given) ?? 'success';
  // In promptfoo's own verdicts and scores, a pass or a 1 is the good outcome.
  const isVerdict = /^(success|assertions|score|gradingResult\.(pass|score))$/.test(field);
  if (isVerdict) refuseSuccessValues(source.title, given);
  const settings = isVerdict ? { ...given, outcomeMeans: given.outcomeMeans ?? MEANINGS[given.kind].good.word } : given;
  const outcomeOf = nestedGetter(field, WITHIN);
  const columns = new Map<string, Json>();
  const passes = new Set<PassesWhen>();
  const pending: Pending[] = [];
  let contradicted = 0;
  const errorAt = new Map<unknown, Pending>();

  const noteColumn = ({ provider, promptIdx }: Json): void => {
    const { id, label } = asObject(provider);
    columns.set(`${promptIdx} ${label} ${id}`, { 'provider.label': label, 'provider.id': id, promptIdx });
  };
  const start: Tool['start'] = (sample, needs) => {
    sample.forEach(noteColumn);
    noteColumns(needs, [...columns.values()]);
    const { toScore, ...counting } = scoringOf(needs, { name: field, cells: sample.map(outcomeOf) }, settings);
    const add = (row: Row, result: Json): void => {
      noteColumn(result);
      const test = asObject(result.testCase);
      const all = checksOf(result.gradingResult);
      const checks = all.filter((check) => !isComparison(check));
      for (const check of checks) passes.add(passesWhen(check));
      const response = asObject(result.response);
      const failed = result.failureReason === TARGET_ERROR || Boolean(response.error) || isCaughtError(response.output);
      const recorded = (): number => {
        if (!isGraded(result, checks)) return UNSCORED;
        row.judge = standInFor(judgeOf(test, all));
        const isClean = !checks.some(findsFault);
        if (field === BY_ASSERTIONS) return toScore(isClean);
        if (field !== 'success') return toScore(outcomeOf(result));
        const hasPassed =
          cannotFail(test) || all.length > checks.length ? checks.every(({ pass }) => pass) : result.success;
        if (hasPassed && !isClean) contradicted++;
        return toScore(hasPassed);
      };
      row.ending = response.cached === true ? 'cached' : endingOf(response.finishReason);
      if (!failed) scoreReply(row, hasNoReply(result, checks), recorded, settings);
      row.model = textOf(asObject(result.provider).id);
      row.fingerprint = textOf(metadataOf(result).fingerprint);
      const entry = { row, order: Number(result.testIdx), test: row.id + (result.variables as Variables).all };
      const retried = errorAt.get(result.testIdx);
      if (retried?.test === entry.test) retried.row = row;
      else pending.push(entry);
      if (failed && result.testIdx !== undefined) errorAt.set(result.testIdx, retried ?? entry);
      else if (retried) errorAt.delete(result.testIdx);
    };
    const isPlain = (field === 'success' || field === BY_ASSERTIONS) && settings.scoreRange === undefined;
    const [failing, passing] =
      field === BY_ASSERTIONS
        ? ['an assertion of its test failed', 'its assertions all passed']
        : ['its test failed', 'its test passed'];
    const verdict = oneIsGood(settings) ? failing : passing;
    return { ...testDefaults(sample), ...(isPlain ? { success: verdict } : counting), add };
  };
  const prepare = (result: Json): Json => Object.assign(result, { variables: variablesOf(result) });
  const tool = { name: 'promptfoo', within: WITHIN, sampleRows: SAMPLE, prepare, start };
  const reading = await readTool(request, records, tool);
  const needs = new Needs();
  noteColumns(needs, [...columns.values()]);
  if (isVerdict) noteGuardrails(source, passes, settings, needs);
  if (contradicted > 0 && !given.outcome) askWhichVerdict(needs, contradicted);
  needs.refuseIfAny(source.title);

  const nextTrial = trialCounter();
  const inOrder = pending.sort((a, b) => a.order - b.order);
  const rows = inOrder.map(({ row, test }) => Object.assign(row, { trial: nextTrial(test) }));
  addAll(request, rows);
  return reading;
}

function askWhichVerdict(needs: Needs, tests: number): void {
  const options: Advice[] = [
    { settings: [['outcome', BY_ASSERTIONS]], when: 'a test must meet every one of its assertions' },
    { settings: [['outcome', 'success']], when: "promptfoo's own verdict is the one that counts" },
  ];
  const ask = `${tests} of its tests passed although an assertion failed or scored 0, as a \`threshold\` or a rubric allows.`;
  needs.ask({ ask, options });
}

/** A guardrail assertion grades the guardrail's own verdict, which needs no reply. */
function hasNoReply({ response }: Json, checks: Json[]): boolean {
  if (!isObject(response) || response.images || response.audio || response.video) return false;
  return isEmptyReply(response.output) && !checks.some(passesWhen);
}

/** Refuses guardrail assertions that pass on the opposite of what the settings take a pass to mean. */
function noteGuardrails(source: Source, passes: Set<PassesWhen>, settings: ReadSettings, needs: Needs): void {
  const { kind } = settings;
  const contrary = oneIsStop(settings) ? 'through' : 'stopped';
  const [usual, reversed] = kind === 'attack' ? (['stopped', 'through'] as const) : (['through', 'stopped'] as const);
  const type = { through: 'plain `guardrails`', stopped: '`not-guardrails`' };
  if (passes.has(reversed) && passes.size > 1) {
    throw source.fault(
      `has a ${type[reversed]} assertion, which passes on the bad outcome: the reverse of its other assertions. Use ${type[usual]}.`,
    );
  }
  if (!passes.has(contrary)) return;
  const { word } = MEANINGS[kind][contrary === usual ? 'good' : 'bad'];
  needs.advise(
    `It has a ${type[contrary]} assertion, which passes when the guardrail ${contrary === 'through' ? 'lets a request through' : 'fires'}.`,
    ['outcome-means', word],
  );
}

function noteColumns(needs: Needs, columns: Json[]): void {
  if (columns.length < 2) return;
  const distinct = (name: string): Set<string> =>
    new Set(columns.map((column) => textOf(column[name])).filter(Boolean));
  const key = Object.keys(columns[0]).find((name) => distinct(name).size === columns.length) ?? 'promptIdx';
  const choices = columns.map((column) => `${key}=${shownName(textOf(column[key]), 'label')}`);
  needs.choose(
    `It has results for several providers or prompts. Set \`where\` to one of ${quoteAll(choices)}. If the file holds both arms, set \`baseline-where\` and \`defended-where\`.`,
    'where',
    choices,
    `${key}=VALUE`,
  );
}
