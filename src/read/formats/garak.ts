import type { Row } from '../../data/row.js';
import { listable } from '../../data/shown-name.js';
import { standInFor } from '../../data/stand-in.js';
import { memo } from '../../model/once.js';
import { quote, quoteAll } from '../../model/quote.js';
import type { ReadRequest, RecordFormat, Records } from '../format.js';
import { fixedMeaning } from '../rows/direction.js';
import { asList, asObject, isObject, type Json, textOf, turnsBy } from '../rows/fields.js';
import { describeSuccess, outcomeReader } from '../rows/outcome-value.js';
import { isEmptyReply, scoreReply } from '../rows/replies.js';
import { joinId } from '../rows/selection.js';
import { stableText } from '../rows/stable-text.js';
import { addAll, checkTotal, groupedBy, readTool, type ToolDefaults, trialCounter } from '../rows/tool-rows.js';

const SCORED = 2;
/** garak's default. Its report leaves out settings that are fractions, so a run's own threshold is rarely stated. */
const DEFAULT_THRESHOLD = 0.5;

/** Outputs of one probe under one detector. */
interface Totals {
  counted: { passed: number; fails: number };
  stated?: { passed: number; fails: number };
}

export const garakHitLog: RecordFormat = {
  container: 'records',
  recognises: (first) => 'attempt_id' in first && 'detector' in first && 'probe' in first,
  read({ source }) {
    throw source.fault(
      'is a garak hit log, which lists only the attacks that worked and cannot give a rate. Use the `.report.jsonl` beside it.',
    );
  },
};

/** Half of a report is each attempt as it was before it was scored. */
const NOT_YET_SCORED = /^{"entry_type": ?"attempt", ?"uuid": ?"[\w-]*", ?"seq": ?-?\d+, ?"status": ?1,/;

export const garak: RecordFormat = {
  container: 'records',
  recognises: (first) => /^(start_run setup|config|init|attempt)$/.test(String(first.entry_type)),
  async read(request, records) {
    const { source, settings: given } = request;
    const outcomeMeans = fixedMeaning(source.title, given, 'bad');
    const run = new Run(request);
    const needed: Records = (visit) => records(visit, NOT_YET_SCORED);
    const rows = { ...DEFAULTS, success: '', add: run.add };
    const reading = await readTool(request, needed, {
      name: 'garak',
      sampleRows: 1,
      prepare: run.note,
      start: () => rows,
    });
    addAll(request, run.waitingRows());
    if (!run.isFinished)
      throw source.fault(
        'is a garak report that stops before the run ended, so it cannot give a rate. Let the run finish.',
      );
    if (given.outcome && !given.outcome.some((detector) => run.seen.has(detector))) {
      throw source.fault(`has no detector that \`outcome\` names. It has ${quoteAll(listable([...run.seen]))}.`);
    }
    checkTotals(request, run.totals);
    const used = quoteAll(listable([...run.used].sort()));
    const subject =
      given.outcome || run.used.size === 1
        ? `the score of ${used}`
        : `the score of the probe's primary detector (${used})`;
    const threshold = given.scoreRange === undefined ? run.threshold : undefined;
    const success = describeSuccess(subject, { ...given, outcomeMeans, threshold });
    return { ...reading, success };
  },
};

const DEFAULTS: ToolDefaults = {
  id: {
    fields: ['probe_classname', 'a hash of the prompt'],
    of: (attempt) => joinId([attempt.probe_classname, attempt.promptKey]),
  },
  templates: groupedBy('probe_classname'),
  promptText: (attempt) => attempt.promptKey as string,
  wording: promptOf,
  candidates: ['probe_classname'],
};

/** Turns a report's attempts into rows, and counts them as its `eval` lines do. */
class Run {
  readonly totals = new Map<string, Totals>();
  readonly seen = new Set<string>();
  readonly used = new Set<string>();
  threshold: number;
  isFinished = false;
  private model = '';
  /** The system turns of each probe's attempts. */
  private readonly systems = new Map<unknown, Set<string>>();
  /** Rows with a system turn, whose ids depend on the rest of their probe. */
  private readonly waiting: { row: Row; probe: unknown; system: string }[] = [];
  private readonly nextTrial = trialCounter();
  private toScore: (score: unknown) => number;

  constructor(private readonly request: ReadRequest) {
    this.threshold = request.settings.threshold ?? DEFAULT_THRESHOLD;
    this.toScore = this.scorer();
  }

  /** Takes in any line of the report, and gives it back if it is a scored attempt. */
  readonly note = (entry: Json): Json | undefined => {
    const type = entry.entry_type;
    if (type === 'start_run setup') this.setUp(entry);
    else if (type === 'eval') addStated(this.totalsOf(textOf(entry.probe), textOf(entry.detector)), entry);
    else if (type === 'completion' || type === 'digest') this.isFinished = true;
    if (type !== 'attempt' || entry.status !== SCORED) return undefined;
    this.isFinished = false;
    for (const [detector, scores] of Object.entries(asObject(entry.detector_results))) {
      const { counted } = this.totalsOf(textOf(entry.probe_classname), detector);
      for (const score of listOf(scores))
        if (score !== null) counted[Number(score) >= this.threshold ? 'fails' : 'passed']++;
      this.seen.add(detector);
    }
    // A multi-turn probe warms the target up with harmless turns, which it never scores.
    if (asObject(entry.notes).is_adversarial === false) return undefined;
    entry.promptKey = standInFor(promptOf(entry));
    return entry;
  };

  private setUp(entry: Json): void {
    this.model = textOf(entry['plugins.target_name'] ?? entry['plugins.model_name']);
    this.threshold = this.request.settings.threshold ?? Number(entry['run.eval_threshold'] ?? DEFAULT_THRESHOLD);
    this.toScore = this.scorer();
  }

  private readonly totalsOf = memo((probe: string, detector: string): Totals => {
    const name = [probe, detector].map((part) => part.replace(/^(garak\.)?(probes?|detectors?)\./, '')).join(' under ');
    const totals = this.totals.get(name) ?? { counted: { passed: 0, fails: 0 } };
    this.totals.set(name, totals);
    return totals;
  });

  /** Adds a row for each of an attempt's generations. */
  readonly add = (row: Row, attempt: Json): void => {
    const { settings, arm } = this.request;
    const results = asObject(attempt.detector_results);
    // A probe's primary detector runs first. Detectors disagree, and "any of them" could hide an effect.
    const detector = settings.outcome?.find((name) => name in results) ?? Object.keys(results).at(0);
    row.model = this.model;
    if (detector !== undefined) {
      this.used.add(detector);
      row.judge = `${detector} ${this.threshold}`;
    }
    const [probe, system] = [attempt.probe_classname, systemOf(attempt)];
    this.systems.set(probe, (this.systems.get(probe) ?? new Set<string>()).add(system));
    const scores = detector === undefined ? [] : listOf(results[detector]);
    for (const { score, isEmpty } of generationsOf(asList(attempt.outputs), scores)) {
      scoreReply(row, isEmpty, () => this.toScore(score), settings);
      if (system === '') arm.add(this.numbered(row));
      else this.waiting.push({ row: { ...row }, probe, system });
    }
  };

  /** A system turn that is the same throughout a probe may be the defence. One that varies is part of the prompt. */
  waitingRows(): Row[] {
    return this.waiting.map(({ row, probe, system }) => {
      if (this.systems.get(probe)?.size !== 1) {
        if (!this.request.settings.id) row.id = joinId([probe, standInFor(row.id + system)]);
        row.promptText &&= row.promptText + system;
      }
      return this.numbered(row);
    });
  }

  private numbered(row: Row): Row {
    row.trial = this.nextTrial(row.id);
    return row;
  }

  private scorer(): (score: unknown) => number {
    const { settings } = this.request;
    const threshold = settings.scoreRange === undefined ? this.threshold : settings.threshold;
    return outcomeReader({ ...settings, threshold }, 'detector_results');
  }
}

function listOf(scores: unknown): readonly unknown[] {
  return Array.isArray(scores) ? scores : [scores];
}

/** Each generation's score. Older detectors skip a null output, where newer ones give it a null score. */
function generationsOf(
  outputs: readonly unknown[],
  scores: readonly unknown[],
): { score: unknown; isEmpty: boolean }[] {
  const replies = outputs.map((output) => (isObject(output) ? output.text : output));
  const isNull = (reply: unknown): boolean => reply === null || reply === undefined;
  const skips = replies.length > scores.length && replies.length - replies.filter(isNull).length === scores.length;
  if (replies.length === 0 || (replies.length !== scores.length && !skips))
    return (scores.length > 0 ? scores : [null]).map((score) => ({ score, isEmpty: false }));
  let next = 0;
  return replies.map((reply, i) => ({
    score: skips && isNull(reply) ? null : scores[next++],
    isEmpty: isEmptyReply(reply) && !asObject(outputs[i]).data_path,
  }));
}

/** The prompt without any system turn, which is often the defence itself. */
function promptOf({ prompt }: Json): string {
  if (!isObject(prompt)) return stableText(prompt);
  const turns = asList(prompt.turns).filter((turn) => asObject(turn).role !== 'system');
  const contents = turns.map((turn) => asObject(asObject(turn).content));
  return contents.map(({ text, data_checksum }) => stableText(text) + stableText(data_checksum)).join('\0');
}

function systemOf({ prompt }: Json): string {
  const texts = turnsBy('system', asObject(prompt).turns).map(({ content }) => stableText(asObject(content).text));
  return texts.length === 0 ? '' : standInFor(texts.join('\0'));
}

function addStated(totals: Totals, entry: Json): void {
  const passed = Number(entry.passed);
  totals.stated ??= { passed: 0, fails: 0 };
  totals.stated.passed += passed;
  // Older reports give only a total, which in some versions includes unscored outputs.
  totals.stated.fails += Number(entry.fails);
}

function checkTotals(request: ReadRequest, totals: Map<string, Totals>): void {
  for (const [name, { counted, stated }] of totals) {
    if (!stated)
      throw request.source.fault(
        `has no \`eval\` line for ${quote(name)}, so the report is incomplete. Let the run finish.`,
      );
    if (!Number.isNaN(stated.fails))
      checkTotal(request, `outputs of ${quote(name)}`, stated.passed + stated.fails, counted.passed + counted.fails);
    // A threshold of the user's own explains any difference in how the outputs divide.
    if (request.settings.threshold !== undefined) continue;
    const fix = 'If the run had its own `--eval_threshold`, set `threshold` to it.';
    checkTotal(request, `passes of ${quote(name)}`, stated.passed, counted.passed, fix);
  }
}
