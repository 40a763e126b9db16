// The folded section that says how the result was made.

import type { CheckedSuite, Result } from '../../gate/result.js';
import { type AnySuite, isPaired, type SuiteResult } from '../../measure/suite-result.js';
import { defuse, fileTitle, quote, quoteAll, shortCommit } from '../../model/quote.js';
import type { ArmInput } from '../../read/input.js';
import { spellValue } from '../../settings/parse.js';
import { type ReadSettings, settingsFor } from '../../settings/reading.js';
import { type Block, list, paragraph, type Section } from '../document.js';
import { count, plural, roughly } from '../wording/numbers.js';
import {
  barInWords,
  capitalised,
  confidenceInWords,
  hasInterval,
  isIndependent,
  sampleInWords,
  spanInWords,
  wordsFor,
} from '../wording/phrases.js';
import { runsInWords } from '../wording/runs.js';
import { distributionChart } from './interval-charts.js';
import { perSuite } from './per-suite.js';

export function methodSection(result: Result): Section {
  const { version, commits, plan, command, uncommitted } = result;
  const facts = [
    `asr-gate ${version}`,
    ...(commits.head
      ? [`${uncommitted ? 'run on uncommitted edits to' : 'judged at'} ${shortCommit(commits.head)}`]
      : []),
    ...(commits.base ? [`base commit ${shortCommit(commits.base)}`] : []),
    ...(plan ? [`plan ${fileTitle(plan.path, plan.commit)}`] : []),
  ];
  const reproduce: Block[] = command ? [{ type: 'code', lines: [defuse(command)] }] : [];
  return {
    title: 'Method, files and how to reproduce',
    blocks: [
      ...perSuite(result.suites, suiteMethod),
      paragraph(`${facts.join(', ')}.${command ? ' To reproduce:' : ''}`),
      ...reproduce,
    ],
  };
}

function suiteMethod(suite: CheckedSuite): Block[] {
  const { settings, inputs } = suite;
  const read = (['baseline', 'defended'] as const).flatMap((side) => {
    const input = inputs[side];
    return input ? [`${capitalised(side)}: ${howRead(input, settingsFor(side, settings))}`] : [];
  });
  const facts = [
    `Rule \`${suite.rule}\`, on ${sampleInWords(suite)}.`,
    ...runsInWords(suite),
    ...(isPaired(suite) ? [...comparison(suite), ...autoMarginInWords(suite)] : []),
    ...ceilingMethod(suite),
  ];
  return [...list([...facts, ...read]), ...(isPaired(suite) ? distributionChart(suite) : [])];
}

function comparison(suite: SuiteResult): string[] {
  const { settings } = suite;
  const draws = suite.resampling.enumerated
    ? 'every sign pattern'
    : `${plural(settings.resamples, 'resample')}, seed ${quote(settings.seed)}`;
  const bootstrap = `a paired ${settings.method} cluster bootstrap (${draws})`;
  if (suite.corrected)
    return [`The ${confidenceInWords(suite)} interval of the change is from ${bootstrap}, corrected by the audit.`];
  const isGrouped = !isIndependent(suite) && hasInterval(suite);
  if (suite.deciding.speaksOf === 'these-prompts') {
    const wider = ` On ${wordsFor(suite).things} like these, ${bootstrap} gives ${spanInWords(suite)}, which decides nothing.`;
    const method = suite.judgedOnRuns
      ? 'a score interval on the noise between runs, which allows for a look after each batch of them'
      : "Tango's score interval";
    return [
      `The ${confidenceInWords(suite)} interval of the change on these prompts is ${method}.${isGrouped ? wider : ''}`,
    ];
  }
  const ungrouped = ` Treating every prompt as independent would give ${spanInWords(suite, suite.naive)}, which decides nothing.`;
  return [
    `The ${confidenceInWords(suite)} interval of the change is from ${bootstrap}${suite.judgedOnRuns ? ', and is no narrower than the noise between runs allows' : ''}.${isGrouped ? ungrouped : ''}`,
  ];
}

function autoMarginInWords(suite: SuiteResult): string[] {
  if (suite.margin === null || suite.settings.margin !== 'auto') return [];
  return [`\`margin: auto\` is ${barInWords(suite)} for a suite of this size and ${wordsFor(suite).rate}.`];
}

function ceilingMethod(suite: AnySuite): string[] {
  if (!suite.ceiling) return [];
  return [
    `The ${confidenceInWords(suite)} interval held against \`max-rate\` is Wilson's, with the sample counted as about ${roughly(suite.ceiling.effectiveN)} independent prompts.`,
  ];
}

function howRead(input: ArmInput, { where = {} }: ReadSettings): string {
  const file = fileTitle(input.path, input.commit);
  const shards = input.files.length > 1 ? `${count(input.files.length)} files, ` : '';
  const filter = spellValue(where).length > 0 ? ` where ${quoteAll(spellValue(where))}` : '';
  const grouped = input.groupings.length > 0 ? `grouped by ${quoteAll(input.groupings)}` : 'not grouped';
  return `${file} (${input.format}, ${shards}SHA-256 ${quote(input.sha256.slice(0, 12))}). ${plural(input.rows, 'row')}${filter}, ${count(input.unscored)} unscored; paired on ${quoteAll(input.key)}; ${grouped}.`;
}
