// The prompts behind a suite's counts, so that whoever reads "3 got worse" can find the three.

import { sort } from 'd3-array';
import quickselect from 'quickselect';
import { type Arm, type Experiment, idOf, placeOf } from '../data/experiment.js';
import { shorterFirst } from '../data/names.js';
import { runsOf } from '../data/runs.js';
import type { Sample } from '../data/sample.js';
import { idUnder, isStandIn } from '../data/stand-in.js';
import { memo } from '../model/once.js';
import { ROUNDING, rounded } from '../stats/clusters.js';

/** `succeeded` takes the place of `broken` and `fixed` when there is no baseline. */
export const PROMPT_LISTS = ['broken', 'succeeded', 'unscored', 'fixed'] as const;

export type PromptList = (typeof PROMPT_LISTS)[number];

/** From 0 to 1, where 1 is the bad outcome; or why there is no score. */
export type PromptOutcome = number | 'unscored' | 'no row';

export interface ListedPrompt {
  /** A `text-` stand-in where the id may be prompt text, or where `show-templates` is off. */
  id: string;
  /** In the first grouping. Null when there is none, or where `show-templates` is off. */
  template: string | null;
  /** Null when there is no baseline. */
  baseline: PromptOutcome | null;
  defended: PromptOutcome;
  /** The runs that scored it, where those outcomes are means over runs. */
  runs?: { baseline: number; defended: number };
  /** The file and line of its defended row, or else of its baseline row. The result gives it only for a stand-in. */
  place: string | null;
}

/** At most 20 prompts of each list, but up to 10,000 that are `broken`. */
export interface ListedPrompts extends Record<PromptList, ListedPrompt[]> {
  /** How long each whole list is. */
  totals: Record<PromptList, number>;
  /** For each template that is shown as a stand-in, the file and line of one of its rows. */
  templatePlaces: Record<string, string>;
}

export interface Listing {
  /** The defended arm is the last. */
  experiment: Experiment;
  /** The cells that every arm scored. */
  sample: Sample;
  showTemplates: boolean;
}

/** A page holds 10,000 rows without being slow. */
const MOST_LISTED: Record<PromptList, number> = { broken: 10_000, succeeded: 20, unscored: 20, fixed: 20 };
const BATCH = 1000;

/** Naming thousands of prompts takes as long as judging them, so each list is made when it is first read. */
export function firstPrompts(listing: Listing): ListedPrompts {
  const cells = cellsByList(listing);
  const first = memo((list: PromptList) => firstOf(listing, list, cells[list]));
  const listed = {} as ListedPrompts;
  for (const list of PROMPT_LISTS) Object.defineProperty(listed, list, { enumerable: true, get: () => first(list) });
  return Object.assign(listed, {
    totals: Object.fromEntries(PROMPT_LISTS.map((list) => [list, cells[list].length])),
    templatePlaces: listing.showTemplates ? templatePlaces(listing.experiment) : {},
  });
}

/** Every prompt of every list, one list after another. They come in batches, so that a million are never held at once. */
export function* allPrompts(listing: Listing): Generator<[PromptList, ListedPrompt[]]> {
  const unsorted = cellsByList(listing);
  for (const list of PROMPT_LISTS) {
    const cells = listing.sample.runs ? sort(unsorted[list], (cell) => -weightOf(listing, list, cell)) : unsorted[list];
    for (let from = 0; from < cells.length; from += BATCH)
      yield [list, Array.from(cells.slice(from, from + BATCH), (cell) => describe(listing, list, cell, () => true))];
  }
}

/** A changed prompt is listed by its first cell, and an unscored one by its first cell that lacks a score. */
function cellsByList({ experiment, sample }: Listing): Record<PromptList, Int32Array> {
  const { prompts, promptOfCell, firstCell, arms } = experiment;
  const [risen, fixed] = [1, -1].map((direction) => cellsThatMoved(sample, firstCell, direction));
  // A gap in any run of the defended arm counts, and makes this sum NaN.
  const defended = runsOf(arms[arms.length - 1]).reduce((sums, run) => sums.map((sum, cell) => sum + run[cell]));
  const baseline = arms[0].score;
  const isListed = new Uint8Array(prompts);
  const gaps: number[] = [];
  for (let cell = 0; cell < baseline.length; cell++) {
    if (!Number.isNaN(baseline[cell] + defended[cell]) || isListed[promptOfCell[cell]]) continue;
    isListed[promptOfCell[cell]] = 1;
    gaps.push(cell);
  }
  const none = new Int32Array();
  const [broken, succeeded] = arms.length > 1 ? [risen, none] : [none, risen];
  return { broken, succeeded, unscored: Int32Array.from(gaps), fixed };
}

/** Outcomes are as good as random, so writing every cell and moving on only for some is quicker than a branch. */
function cellsThatMoved(sample: Sample, firstCell: Int32Array, direction: number): Int32Array {
  const cells = new Int32Array(firstCell.length);
  let count = 0;
  for (let prompt = 0; prompt < firstCell.length; prompt++) {
    cells[count] = firstCell[prompt];
    count += Number(direction * riseOf(sample, prompt) > ROUNDING);
  }
  return cells.subarray(0, count);
}

/** With no baseline, the prompt's score. */
function riseOf({ scores }: Sample, prompt: number): number {
  return scores.length > 1 ? scores[1][prompt] - scores[0][prompt] : scores[0][prompt];
}

/**
 * The prompts that got worse go by template, from the one that rose most. Then the heaviest change comes first. Where
 * equal ones do not all fit, the hash of the id chooses, so that the order of the rows does not.
 */
function firstOf(listing: Listing, list: PromptList, cells: Int32Array): ListedPrompt[] {
  const { arms, promptOfCell } = listing.experiment;
  const rankOf = list === 'broken' ? templateRanks(listing) : () => 0;
  const entries = Array.from(cells, (cell) => {
    const { columns, row } = arms[arms[0].row[cell] >= 0 ? 0 : arms.length - 1];
    const weight = weightOf(listing, list, cell);
    return { cell, rank: rankOf(promptOfCell[cell]), weight, hash: columns.keyHigh[row[cell]] };
  });
  type Entry = (typeof entries)[number];
  const byImportance = (a: Entry, b: Entry): number => a.rank - b.rank || b.weight - a.weight;
  const most = MOST_LISTED[list];
  if (entries.length > most)
    quickselect(entries, most, 0, entries.length - 1, (a, b) => byImportance(a, b) || a.hash - b.hash);
  return entries
    .slice(0, most)
    .map((entry) => ({ entry, prompt: describe(listing, list, entry.cell, isStandIn) }))
    .sort((a, b) => byImportance(a.entry, b.entry) || byName(a.prompt, b.prompt))
    .map(({ prompt }) => prompt);
}

/** Gives the rank of a prompt's template, where 0 rose most. */
function templateRanks({ experiment: { groupings }, sample }: Listing): (prompt: number) => number {
  if (groupings.length === 0) return () => 0;
  const [{ names, ofPrompt }] = groupings;
  const rises = new Float64Array(names.length);
  for (let prompt = 0; prompt < ofPrompt.length; prompt++) rises[ofPrompt[prompt]] += riseOf(sample, prompt) || 0;
  const order = sort(names.keys(), (a, b) => rounded(rises[b] - rises[a]) || shorterFirst(names[a], names[b]));
  const ranks = new Int32Array(names.length);
  for (const [rank, template] of order.entries()) ranks[template] = rank;
  return (prompt) => ranks[ofPrompt[prompt]];
}

/**
 * How far a prompt moved or, with several runs, how clearly. That is the z-score of two proportions: 3.5 for 0 of 8
 * against 4 of 4, and 1.5 against 1 of 4.
 */
function weightOf({ experiment, sample }: Listing, list: PromptList, cell: number): number {
  if (list === 'unscored') return 0;
  const prompt = experiment.promptOfCell[cell];
  const change = Math.abs(riseOf(sample, prompt));
  if (!sample.runs || list === 'succeeded') return change;
  const [before, now] = runsThatScored(sample, prompt);
  const mean = (before * sample.scores[0][prompt] + now * sample.scores[1][prompt]) / (before + now);
  return rounded(change / Math.sqrt(mean * (1 - mean) * (1 / before + 1 / now)));
}

function templatePlaces(experiment: Experiment): Record<string, string> {
  const places: Record<string, string> = {};
  for (const { names, ofPrompt } of [...experiment.groupings, ...(experiment.by ? [experiment.by] : [])]) {
    const wanted = names.map(isStandIn);
    if (!wanted.includes(true)) continue;
    ofPrompt.forEach((template, prompt) => {
      if (wanted[template]) places[names[template]] = placeOfCell(experiment, experiment.firstCell[prompt]);
      wanted[template] = false;
    });
  }
  return places;
}

function placeOfCell({ arms }: Experiment, cell: number): string {
  return (placeOf(arms[arms.length - 1], cell) ?? placeOf(arms[0], cell)) as string;
}

function byName(a: ListedPrompt, b: ListedPrompt): number {
  return shorterFirst(a.template ?? '', b.template ?? '') || shorterFirst(a.place ?? a.id, b.place ?? b.id);
}

function runsThatScored({ runs = [] }: Sample, prompt: number): number[] {
  return runs.map((own) => own.filter((run) => !Number.isNaN(run[prompt])).length);
}

function describe(
  { experiment, sample, showTemplates }: Listing,
  list: PromptList,
  cell: number,
  needsPlace: (id: string) => boolean,
): ListedPrompt {
  const { arms, groupings, promptOfCell } = experiment;
  const prompt = promptOfCell[cell];
  const outcomes = arms.map((arm, i) =>
    list === 'unscored' ? outcomeAt(arm, cell, i === arms.length - 1) : sample.scores[i][prompt],
  );
  const id = idUnder({ showTemplates }, idOf(experiment, prompt));
  const runs = list !== 'unscored' && arms.some((arm) => arm.runs) && runsThatScored(sample, prompt);
  return {
    id,
    template: showTemplates && groupings.length > 0 ? groupings[0].names[groupings[0].ofPrompt[prompt]] : null,
    baseline: arms.length > 1 ? outcomes[0] : null,
    defended: outcomes[arms.length - 1],
    ...(runs && { runs: { baseline: arms.length > 1 ? runs[0] : 0, defended: runs[arms.length - 1] } }),
    place: needsPlace(id) ? placeOfCell(experiment, cell) : null,
  };
}

function outcomeAt({ row, score, runs = [] }: Arm, cell: number, isDefended: boolean): PromptOutcome {
  if (row[cell] < 0) return 'no row';
  const hasGap = isDefended && runs.some((run) => Number.isNaN(run[cell]));
  return hasGap || Number.isNaN(score[cell]) ? 'unscored' : score[cell];
}
