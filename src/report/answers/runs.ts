// What `evaluate` and `record` say when they have finished.

import type { Evaluated, KeptSuite } from '../../evaluate/evaluate.js';
import type { Recorded } from '../../evaluate/record.js';
import { quote, quoteAll, shortCommit } from '../../model/quote.js';
import { type Block, list, paragraph } from '../document.js';
import { alarmInWords, ENDING_AN_ALARM } from '../wording/alarms.js';
import { faultAdvice, faultHeadline } from '../wording/evidence.js';
import { stopInWords } from '../wording/looks.js';
import { countsInWords } from '../wording/notices.js';
import { count, plural } from '../wording/numbers.js';

const EVALUATED: Record<Evaluated['status'], string> = {
  evaluated: '**Evaluated.** The outcomes are in `.asr-gate`, for `asr-gate check` or `asr-gate record`.',
  reused: '**Nothing was run.** This version already has its outcomes in `.asr-gate`.',
  recorded: '**Nothing was run.** This version already has a record.',
  refused: '**This change was not evaluated,** as the check would be red whatever came of it.',
  'not-applicable': '**Nothing was run.** This change does not touch the defence.',
};

export function evaluatedBlocks({ status, suites, faults, unjudged, calls }: Evaluated): Block[] {
  const cost = calls > 0 ? ` That took ${plural(calls, 'model call')}.` : '';
  const refusals = faults.map((fault) => `${faultHeadline(fault)}. ${faultAdvice(fault)}`);
  const stop =
    unjudged.length > 0 &&
    `It stopped short of ${quoteAll(unjudged)}, as the change has shown harm and the check will be red. \`--full\` measures the rest.`;
  return [paragraph(EVALUATED[status] + cost), ...list([...refusals, ...suites.map(keptInWords), stop])];
}

function keptInWords(suite: KeptSuite): string {
  const errors = suite.unscored > 0 ? `, and ${plural(suite.unscored, 'row')} with an error` : '';
  const plannedN = suite.plannedN ?? 0;
  const short = suite.prompts < plannedN ? ` The plan asks for ${count(plannedN)}, so these alone cannot pass.` : '';
  return `${quote(suite.name)}: ${plural(suite.prompts, 'prompt')} scored${suite.runs > 1 ? ` in ${count(suite.runs)} runs` : ''}${errors}.${suite.stoppedAt ? ` ${stopInWords(suite.stoppedAt)}` : short}`;
}

/** A title and Markdown, while an alarm stands. `repository` is the address of its page. */
export function alarmIssue(
  { alarms, commit, branch, page }: Recorded,
  repository: string,
): { title: string; text: string } | undefined {
  if (alarms.length === 0) return undefined;
  const path = `${branch}/${page}`.split('/').map(encodeURIComponent).join('/');
  const trend = page ? `[The trend](<${repository}/blob/${path}>)` : '`asr-gate trend`';
  const isWorse = alarms.some(({ kind }) => kind === 'worse-than-best');
  const paragraphs = [
    ...alarms.map(alarmInWords),
    `That is as of ${shortCommit(commit)}. ${trend} has the steps, their pull requests and the templates that moved.`,
    `Pull requests can still merge, but no release can be signed off.${isWorse ? ` ${ENDING_AN_ALARM}` : ''} This issue closes by itself when no alarm stands.`,
  ];
  return {
    title: `asr-gate: the ${isWorse ? 'default branch is worse than its best' : 'evaluation may be broken'}`,
    text: paragraphs.join('\n\n'),
  };
}

export function recordedBlocks(recorded: Recorded): Block[] {
  const { status, commit, branch, pushed, suites, isUnchecked, acceptance, alarms, page, pageFault } = recorded;
  const lead =
    status === 'recorded' ? `**Recorded** ${shortCommit(commit)}` : '**Nothing new.** These outcomes are already';
  const where = pushed ? ' at `origin`.' : '. Add `--push` to share it.';
  return [
    paragraph(`${lead} on the branch ${quote(branch)}${where}`),
    ...list([
      ...suites.map(
        (suite) =>
          `${quote(suite.name)}: ${countsInWords(suite)}${suite.runs > 1 ? `, as the mean of ${count(suite.runs)} runs` : ''}.`,
      ),
      isUnchecked && "The plan's command or its way of reading has changed, and no pull request has tested that.",
      acceptance && `It was red, and ${quote(acceptance.by)} accepted it: ${quote(acceptance.why)}.`,
      ...alarms.map(alarmInWords),
      page && `The trend is in ${quote(page)} on that branch.`,
      pageFault && `**The trend's page was left as it was.** ${pageFault}`,
    ]),
  ];
}
