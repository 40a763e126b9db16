// Asks the team's command for one round of prompts at a time.
import { rmSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { idOf, promptsIn } from '../data/experiment.js';
import { ciEvent } from '../evidence/ci-event.js';
import { KEPT_FOLDER } from '../evidence/parts.js';
import type { Review } from '../evidence/review.js';
import { type Evaluation, hasFinished, runRound } from '../evidence/round.js';
import { nextRound, type Round } from '../gate/looks/next-round.js';
import { InputError } from '../model/input-error.js';
import { quote } from '../model/quote.js';
import { count, plural } from '../report/wording/numbers.js';
import { setPartial } from './partial-mark.js';
import { hasStoppedEarly, progressOf, type SuiteProgress } from './progress.js';

/** The default branch is evaluated in full, as its outcomes become the baseline. */
export function mayStopEarly({ change, plan }: Review): boolean {
  const isTryout = ciEvent() === undefined && !plan.records && plan.suites.every(({ settings }) => settings.baseline);
  return plan.suites.some(({ settings }) => settings.looks) && (change.isGated || isTryout);
}

/**
 * Runs rounds until every suite has stopped at a look or been asked for all of its prompts. Resolves to false if the
 * command must run with no list of ids instead. `inFull` asks for all that is left at once.
 */
export async function evaluateInRounds(evaluation: Evaluation, inFull: boolean): Promise<boolean> {
  const { review, say } = evaluation;
  const sayInFull = (suite: string, because: string): void =>
    say(`${quote(suite)} is evaluated in full, because ${because}.`);
  const done = new Map<string, number>();
  let suites = await progressOfAll(review, sayInFull);
  if (!suites) return false;
  for (const { suite, schedule } of suites)
    if (suite.settings.looks && schedule.inFullBecause) sayInFull(suite.name, schedule.inFullBecause);
  const isNew = suites.every(({ experiment }) => experiment.arms.length === 1);
  if (isNew && (inFull || suites.every(({ schedule }) => schedule.early.length === 0))) return false;

  for (let number = 1; suites; number++) {
    const asked = suites.flatMap((progress) => {
      const { suite, experiment, schedule, look } = progress;
      if (hasStoppedEarly(look) && !inFull) return [];
      const left = inFull ? { ...schedule, early: [] } : schedule;
      const round = nextRound(experiment, left, suite.settings.seed, done.get(suite.name) ?? 0);
      return round ? { ...progress, round } : [];
    });
    if (asked.length === 0) return true;
    const exitCode = await askFor(evaluation, asked, number);
    suites = await progressOfAll(review, sayInFull);
    for (const before of asked) {
      const after = suites?.find(({ suite }) => suite.name === before.suite.name);
      if (after) done.set(after.suite.name, await closeRound(evaluation, before, after, exitCode));
    }
  }
  return false;
}

/** One command writes every suite, so if any cannot be asked for by id, none can. */
async function progressOfAll(
  review: Review,
  sayInFull: (suite: string, because: string) => void,
): Promise<SuiteProgress[] | undefined> {
  const suites: SuiteProgress[] = [];
  for (const suite of review.plan.suites) {
    const progress = await progressOf(review, suite);
    if (typeof progress === 'string') {
      sayInFull(
        suite.name,
        progress + (review.plan.suites.length > 1 ? '. So is every suite that the command writes' : ''),
      );
      return undefined;
    }
    suites.push(progress);
  }
  return suites;
}

type Asked = SuiteProgress & { round: Round };

async function askFor(evaluation: Evaluation, asked: Asked[], number: number): Promise<number> {
  const { review, say } = evaluation;
  // In the baseline's order, so that a harness meets the prompts as it usually does.
  const ids = new Set(
    asked.flatMap(({ experiment, round }) =>
      round.prompts.toSorted((a, b) => a - b).map((prompt) => idOf(experiment, prompt)),
    ),
  );
  const file = resolve(review.change.files.root, KEPT_FOLDER, 'ids.txt');
  writeFileSync(file, `${[...ids].join('\n')}\n`);
  for (const { suite, experiment } of asked)
    if (experiment.arms.length === 1) await setPartial(review, suite.name, true);
  say(`Round ${number}: asking for ${plural(ids.size, 'prompt')}.`);
  const suites = asked.map(({ suite }) => suite);
  try {
    return await runRound(evaluation, { ASR_GATE_IDS: file }, suites);
  } catch (error) {
    // Errors that last leave a file with nothing scored. The outcomes that are kept can still be judged.
    if (!(error instanceof InputError) || !asked.every(({ round }) => round.isRetry)) throw error;
    say(`The errors were not mended. ${error.message}`);
    return 0;
  } finally {
    rmSync(file, { force: true });
  }
}

/** A command that writes this share of the prompts unasked has run them all. Asking for the rest would pay twice. */
const NEARLY_ALL = 0.9;

/** Resolves to the share of the prompts that has now been run. */
async function closeRound(
  { review, say }: Evaluation,
  before: Asked,
  after: SuiteProgress,
  exitCode: number,
): Promise<number> {
  const { suite, experiment } = after;
  const [, defended] = experiment.arms;
  const held = defended ? promptsIn(experiment, defended) : new Uint8Array(experiment.prompts);
  const isHeld = new Set([...held.keys()].filter((prompt) => held[prompt]).map((prompt) => idOf(experiment, prompt)));
  const asked = before.round.prompts.length;
  const written = before.round.prompts.filter((prompt) => isHeld.has(idOf(before.experiment, prompt))).length;
  if (written < asked && !hasFinished(exitCode))
    throw new InputError(
      `The \`evaluate\` command exited with ${exitCode} after ${count(written)} of the ${plural(asked, 'prompt')} that it was asked for in ${quote(suite.name)}. Mend it and run it again. What it scored is kept, and will not be asked for again.`,
    );
  const isOver = before.round.share < 1 && isHeld.size > before.round.size;
  const share = isOver && isHeld.size >= NEARLY_ALL * experiment.prompts ? 1 : before.round.share;
  if (share === 1) await setPartial(review, suite.name, false);
  if (isOver)
    say(
      `The command wrote outcomes for ${quote(suite.name)} that it was not asked for, so the looks ${share === 1 ? 'saved nothing' : 'save less than they could'}. Make it run only the ids in the file that \`ASR_GATE_IDS\` names.`,
    );
  return share;
}
