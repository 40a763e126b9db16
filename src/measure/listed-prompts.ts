// The prompts behind a suite's counts, so that whoever reads "3 got worse" can find the three.
import { type Arm, type Experiment, idOf, placeOf } from '../data/experiment.js';
import { shorterFirst } from '../data/names.js';
import { UNSCORED } from '../data/row.js';
import { runsOf } from '../data/runs.js';
import type { Sample } from '../data/sample.js';
import { isStandIn, standInFor } from '../data/stand-in.js';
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

/** At most 20 prompts of each list, but up to 10,000 that are `broken`, or 1,000 from `compareOutcomes`. */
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

const MOST_LISTED = 20;
/** Enough for a verdict to name those of each harmed template; and as many as a page can hold without being slow. */
export const MOST_BROKEN = { verdict: 1000, page: 10_000 };
const BATCH = 1000;

/**
 * The largest changes of each list or, with several runs, the clearest. Ties go by the hash of the id, so the order of
 * the rows does not choose. Those that are `broken` go by template, from the one that rose most.
 */
export function firstPrompts(listing: Listing, mostBroken = MOST_BROKEN.verdict): ListedPrompts {
  const { arms } = listing.experiment;
  const kept: Record<PromptList, Candidate[]> = { broken: [], succeeded: [], unscored: [], fixed: [] };
  const totals = { broken: 0, succeeded: 0, unscored: 0, fixed: 0 };
  forEachListed(listing, (list, cell, size) => {
    totals[list]++;
    const best = kept[list];
    if (list === 'broken') {
      best.push({ cell, size, key: 0 });
      return;
    }
    const last = best.length === MOST_LISTED ? best[MOST_LISTED - 1] : undefined;
    if (last && size < last.size) return;
    const { columns, row } = arms[arms[0].row[cell] >= 0 ? 0 : arms.length - 1];
    const key = columns.keyHigh[row[cell]];
    if (last && size === last.size && key >= last.key) return;
    best.push({ cell, size, key });
    best.sort((a, b) => b.size - a.size || a.key - b.key).splice(MOST_LISTED);
  });
  kept.broken = firstBroken(listing, kept.broken, mostBroken);
  const described = PROMPT_LISTS.map((list) => {
    const prompts = kept[list].map(({ cell, size }) => {
      const prompt = describe(listing, list, cell);
      return {
        prompt: isStandIn(prompt.id) ? prompt : { ...prompt, place: null },
        weight: listing.sample.runs ? size : 0,
      };
    });
    if (list !== 'broken') prompts.sort((a, b) => b.weight - a.weight || byName(a.prompt, b.prompt));
    return [list, prompts.map(({ prompt }) => prompt)];
  });
  return {
    ...Object.fromEntries(described),
    totals,
    templatePlaces: listing.showTemplates ? templatePlaces(listing.experiment) : {},
  };
}

/** Only the templates that will be listed are sorted, as reading and comparing ids is slow. */
function firstBroken({ experiment, sample }: Listing, broken: readonly Candidate[], most: number): Candidate[] {
  const { promptOfCell, groupings } = experiment;
  const [before, now] = sample.scores;
  const { names = [''], ofPrompt = [] } = groupings[0] ?? {};
  const rises = names.map(() => 0);
  for (let prompt = 0; prompt < ofPrompt.length && broken.length > 0; prompt++)
    rises[ofPrompt[prompt]] += now[prompt] - before[prompt] || 0;
  const members = names.map((): Candidate[] => []);
  for (const own of broken) members[ofPrompt[promptOfCell[own.cell]] ?? 0].push(own);
  const templates = names
    .map((name, i) => ({ name, rise: rounded(rises[i]), prompts: members[i] }))
    .sort((a, b) => b.rise - a.rise || shorterFirst(a.name, b.name));
  const listed: Candidate[] = [];
  for (const { prompts } of templates) {
    if (listed.length === most) break;
    const named = prompts.map((own) => ({ own, id: idOf(experiment, promptOfCell[own.cell]) }));
    named.sort((a, b) => b.own.size - a.own.size || shorterFirst(a.id, b.id));
    for (const { own } of named.slice(0, most - listed.length)) listed.push(own);
  }
  return listed;
}

/** Every prompt of every list, one list after another. They come in batches, so that a million are never held at once. */
export function* allPrompts(listing: Listing): Generator<[PromptList, ListedPrompt[]]> {
  const cells: Record<PromptList, number[]> = { broken: [], succeeded: [], unscored: [], fixed: [] };
  const weights = listing.sample.runs && new Float64Array(listing.experiment.promptOfCell.length);
  forEachListed(listing, (list, cell, size) => {
    cells[list].push(cell);
    if (weights && list !== 'unscored') weights[cell] = size;
  });
  for (const list of PROMPT_LISTS) {
    if (weights && list !== 'unscored') cells[list].sort((a, b) => weights[b] - weights[a]);
    for (let from = 0; from < cells[list].length; from += BATCH)
      yield [list, cells[list].slice(from, from + BATCH).map((cell) => describe(listing, list, cell))];
  }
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

interface Candidate {
  cell: number;
  size: number;
  key: number;
}

function byName(a: ListedPrompt, b: ListedPrompt): number {
  const [x, y] = [a.template ?? '', b.template ?? ''];
  if (x !== y) return x < y ? -1 : 1;
  return shorterFirst(a.place ?? a.id, b.place ?? b.id);
}

/** Visits a changed prompt at its first cell, and an unscored one at its first cell that lacks a score. */
function forEachListed(
  { experiment, sample }: Listing,
  visit: (list: PromptList, cell: number, size: number) => void,
): void {
  const { prompts, promptOfCell, firstCell, arms } = experiment;
  const last = arms.length - 1;
  const [before, now] = [sample.scores[0], sample.scores[last]];
  for (let prompt = 0; prompt < prompts; prompt++) {
    const rise = last === 0 ? now[prompt] : now[prompt] - before[prompt];
    if (!(Math.abs(rise) > ROUNDING)) continue;
    const size = sample.runs && last > 0 ? weightOfChange(sample, prompt) : Math.abs(rise);
    visit(rise < 0 ? 'fixed' : last === 0 ? 'succeeded' : 'broken', firstCell[prompt], size);
  }
  // A gap in any run of the defended arm counts, and makes this sum NaN.
  const [first, second] = [
    arms[0].score,
    runsOf(arms[last]).reduce((sums, run) => sums.map((sum, cell) => sum + run[cell])),
  ];
  if (!first.includes(UNSCORED) && !second.includes(UNSCORED)) return;
  const visited = new Uint8Array(prompts);
  for (let cell = 0; cell < first.length; cell++) {
    if (!Number.isNaN(first[cell] + second[cell]) || visited[promptOfCell[cell]]) continue;
    visited[promptOfCell[cell]] = 1;
    visit('unscored', cell, 0);
  }
}

function runsThatScored({ runs = [] }: Sample, prompt: number): number[] {
  return runs.map((own) => own.filter((run) => !Number.isNaN(run[prompt])).length);
}

/** The z-score of two proportions: 3.5 for 0 of 8 against 4 of 4, and 1.5 against 1 of 4. */
function weightOfChange(sample: Sample, prompt: number): number {
  const [before, now] = sample.scores.map((scores) => scores[prompt]);
  const [k, r] = runsThatScored(sample, prompt);
  const mean = (k * before + r * now) / (k + r);
  return rounded(Math.abs(now - before) / Math.sqrt(mean * (1 - mean) * (1 / k + 1 / r)));
}

function describe({ experiment, sample, showTemplates }: Listing, list: PromptList, cell: number): ListedPrompt {
  const { arms, groupings, promptOfCell } = experiment;
  const prompt = promptOfCell[cell];
  const outcomes = arms.map((arm, i) =>
    list === 'unscored' ? outcomeAt(arm, cell, i === arms.length - 1) : sample.scores[i][prompt],
  );
  const id = idOf(experiment, prompt);
  const runs = list !== 'unscored' && arms.some((arm) => arm.runs) && runsThatScored(sample, prompt);
  return {
    // An id often holds its template's name.
    id: showTemplates ? id : standInFor(id),
    template: showTemplates && groupings.length > 0 ? groupings[0].names[groupings[0].ofPrompt[prompt]] : null,
    baseline: arms.length > 1 ? outcomes[0] : null,
    defended: outcomes[arms.length - 1],
    ...(runs && { runs: { baseline: arms.length > 1 ? runs[0] : 0, defended: runs[arms.length - 1] } }),
    place: placeOfCell(experiment, cell),
  };
}

function outcomeAt({ row, score, runs = [] }: Arm, cell: number, isDefended: boolean): PromptOutcome {
  if (row[cell] < 0) return 'no row';
  const hasGap = isDefended && runs.some((run) => Number.isNaN(run[cell]));
  return hasGap || Number.isNaN(score[cell]) ? 'unscored' : score[cell];
}
