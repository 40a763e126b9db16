// The folded section that says how the result was made.

import type { CheckedSuite, Result } from '../../gate/result.js';
import { isPaired, type SuiteResult } from '../../measure/suite-result.js';
import { defuse, fileTitle, quote, quoteAll, shortCommit } from '../../model/quote.js';
import type { ArmInput } from '../../read/input.js';
import { spellValue } from '../../settings/parse.js';
import { type ReadSettings, settingsFor } from '../../settings/reading.js';
import { type Block, chart, code, list, paragraph, present, type Section, section, sentences } from '../document.js';
import { count, plural, roughly } from '../wording/numbers.js';
import {
  barInWords,
  confidenceInWords,
  hasInterval,
  isIndependent,
  spanInWords,
  wordsFor,
} from '../wording/phrases.js';
import { runsInWords } from '../wording/runs.js';
import { perSuite } from './per-suite.js';

export function methodSection({ suites, version, commits, plan, command, uncommitted }: Result): Section[] {
  const facts = present([
    `asr-gate ${version}`,
    commits.head && `${uncommitted ? 'run on uncommitted edits to' : 'judged at'} ${shortCommit(commits.head)}`,
    commits.base && `base commit ${shortCommit(commits.base)}`,
    plan && `plan ${fileTitle(plan.path, plan.commit)}`,
  ]);
  return section('Method, files and how to reproduce', [
    ...perSuite(suites, suiteMethod),
    paragraph(`${facts.join(', ')}.${command ? ' To reproduce:' : ''}`),
    ...(command ? [code(defuse(command))] : []),
  ]);
}

function suiteMethod(suite: CheckedSuite): Block[] {
  const { settings, inputs, ceiling } = suite;
  const facts = list([
    `The rule is \`${suite.rule}\`.`,
    ...runsInWords(suite),
    isPaired(suite) && comparison(suite),
    isPaired(suite) &&
      suite.margin !== null &&
      settings.margin === 'auto' &&
      `\`margin: auto\` is ${barInWords(suite)} for a suite of this size and ${wordsFor(suite).rate}.`,
    ceiling &&
      `The ${confidenceInWords(suite)} interval held against \`max-rate\` is Wilson's, with the sample counted as about ${roughly(ceiling.effectiveN)} independent prompts.`,
    inputs.baseline && `Baseline: ${howRead(inputs.baseline, settingsFor('baseline', settings))}`,
    `Defended: ${howRead(inputs.defended, settingsFor('defended', settings))}`,
  ]);
  return [...facts, ...(isPaired(suite) ? resamplingChart(suite) : [])];
}

function resamplingChart(suite: SuiteResult): Block[] {
  const { resampling, deciding: interval, settings } = suite;
  if (!hasInterval(suite.reduction) || interval.speaksOf === 'these-prompts') return [];
  const caption = `How much the change varies when the ${isIndependent(suite) ? 'prompts' : 'templates'} are resampled. The line under the bars is the interval, which is at least as wide as their middle ${confidenceInWords(suite)}.`;
  const { histogram } = resampling;
  return [
    chart({ kind: 'histogram', scale: 'reduction', scoreRange: settings.scoreRange, histogram, interval, caption }),
  ];
}

function comparison(suite: SuiteResult): string {
  const { settings, judgedOnRuns } = suite;
  const draws = suite.resampling.enumerated
    ? 'every sign pattern'
    : `${plural(settings.resamples, 'resample')}, seed ${quote(settings.seed)}`;
  const bootstrap = `a paired ${settings.method} cluster bootstrap (${draws})`;
  const interval = `The ${confidenceInWords(suite)} interval of the change`;
  if (suite.corrected) return `${interval} is from ${bootstrap}, corrected by the audit.`;
  const isGrouped = !isIndependent(suite) && hasInterval(suite.reduction);
  if (suite.deciding.speaksOf === 'these-prompts')
    return sentences(
      `${interval} on these prompts is ${judgedOnRuns ? 'a score interval on the noise between runs, which allows for a look after each batch of them' : "Tango's score interval"}.`,
      isGrouped &&
        `On ${wordsFor(suite).things} like these, ${bootstrap} gives ${spanInWords(suite)}, which decides nothing.`,
    );
  return sentences(
    `${interval} is from ${bootstrap}${judgedOnRuns ? ', and is no narrower than the noise between runs allows' : ''}.`,
    isGrouped &&
      `Treating every prompt as independent would give ${spanInWords(suite, suite.naive)}, which decides nothing.`,
  );
}

function howRead(input: ArmInput, { where = {} }: ReadSettings): string {
  const file = fileTitle(input.path, input.commit);
  const shards = input.files.length > 1 ? `${count(input.files.length)} files, ` : '';
  const filter = spellValue(where).length > 0 ? ` where ${quoteAll(spellValue(where))}` : '';
  const grouped = input.groupings.length > 0 ? `grouped by ${quoteAll(input.groupings)}` : 'not grouped';
  return `${file} (${input.format}, ${shards}SHA-256 ${quote(input.sha256.slice(0, 12))}). ${plural(input.rows, 'row')}${filter}, ${count(input.unscored)} unscored; paired on ${quoteAll(input.key)}; ${grouped}.`;
}
