// What `evaluate` says before each round, so that a long evaluation shows how far it has got.
import { greatest } from 'd3-array';
import type { Calls } from '../gate/calls.js';
import type { Target } from '../gate/evidence.js';
import { maxRunsOf } from '../gate/run-counts.js';
import { roundsPaidFor } from '../gate/runs.js';
import { quote } from '../model/quote.js';
import type { Evaluation } from './evaluation.js';

const WHOSE: Partial<Record<Target, string>> = {
  remade: " of the base's defence, which has no record",
  retested: " of the base's defence under this change's evaluation",
};

/** Gives the ids for the command. One command writes every suite, so if any cannot be asked for by id, none can. */
export function announce({ say, evidence: { suites } }: Evaluation, calls: readonly Calls[]): Set<string> | null {
  for (const own of calls) {
    const { settings } = suites.find(({ name }) => name === own.suite) as (typeof suites)[number];
    if (own.inFullBecause) say(`${quote(own.suite)} is evaluated in full, because ${own.inFullBecause}.`);
    say(`${quote(own.suite)}: ${purposeOf(own, maxRunsOf(own.of, settings))}.`);
  }
  const isAll =
    calls.length === suites.length && calls.every(({ ids, of, target }) => ids?.length === of && target !== 'pins');
  const ids = isAll || calls.some((own) => own.ids === null) ? null : new Set(calls.flatMap((own) => own.ids ?? []));
  const rounds = suites.flatMap(roundsPaidFor);
  const spent = rounds.reduce((sum, round) => sum + round.calls, 0);
  const largest = greatest(rounds, ({ calls }) => calls);
  if (largest && calls.some(({ isRetry, target }) => !isRetry && target !== 'pins'))
    say(`So far: ${prompts(spent, 'model call')}. The largest round took ${Math.round(largest.seconds)} s.`);
  return ids;
}

function purposeOf({ target, ids, of, isRetry, share, run, wanted }: Calls, most: number): string {
  if (target === 'pins') return `${run > 1 ? 'another' : 'a'} trial of ${prompts(ids?.length ?? 0, 'pinned prompt')}`;
  if (isRetry) return ids ? `asking again for ${prompts(ids.length)} with no outcome` : 'running it again for its gaps';
  if (ids && (share < 1 || ids.length < of)) return `asking for ${prompts(ids.length)}`;
  const count = run === 1 ? 'the first run' : `run ${run} of ${Math.max(run, wanted)}`;
  const limit = run > 1 && target === 'head' ? ` (at most ${Math.max(run, most)})` : '';
  return count + (WHOSE[target] ?? limit);
}

function prompts(count: number, noun = 'prompt'): string {
  return `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;
}
