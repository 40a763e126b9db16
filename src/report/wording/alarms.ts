// What the reports say of the default branch: its alarms, and what happened since a release.
import type { Alarm, Milestone, SignOff } from '../../gate/result.js';
import { quote, quoteAll, shortCommit } from '../../model/quote.js';
import { type Block, heading, type Optional, paragraph, present, pullRequestLink, table } from '../document.js';
import { scaleOf } from './scale.js';
import type { Wording } from './wording.js';

export function alarmInWords(alarm: Alarm): string {
  const [suite, commit] = [quote(alarm.suite), shortCommit(alarm.commit)];
  const [from, to] = [alarm.from, alarm.to].map((rate) => scaleOf(alarm).level(rate));
  if (alarm.kind === 'evaluation-collapsed')
    return `**The evaluation may be broken.** When the plan's command or its way of reading changed at ${commit}, ${suite} fell from ${from} to ${to}. Until that is mended, harm can go unseen.`;
  const drift = alarm.isSameVersion ? ' The version is the same, so the model behind it may have changed.' : '';
  return `**The default branch is worse than its best:** ${suite} is at ${to}, up from ${from} at ${commit}.${drift}`;
}

export const ENDING_AN_ALARM =
  'The alarm ends when the rise is undone, when a merge with a rise is accepted, or when the evaluation changes.';

export const WORSE_THAN_BEST: Wording = {
  headline: () => 'The default branch is worse than its best',
  advice: () => `Run \`asr-gate trend\` to find the steps and the templates behind the rise. ${ENDING_AN_ALARM}`,
};

/** The commit, its subject and its pull request. */
export function commitInWords({ commit, subject, pullRequest, url }: Omit<Milestone, 'isNewEvaluation'>): string {
  const parts = [shortCommit(commit), subject && quote(subject), pullRequest && pullRequestLink(pullRequest, url)];
  return parts.filter(Boolean).join(' ');
}

export function acceptanceInWords({ acceptance: own }: Pick<Milestone, 'acceptance'>): Optional<string> {
  return own && `${quote(own.by)} accepted ${quoteAll(own.reasons)}: ${quote(own.why)}`;
}

export function sinceRelease(signOff: SignOff | null): Block[] {
  if (!signOff?.since) return [];
  const release = quote(signOff.release);
  if (signOff.since.length === 0)
    return [paragraph(`The records show no acceptance and no change of evaluation since ${release}.`)];
  const rows = signOff.since.map((own) => [
    own.date.slice(0, 10),
    commitInWords(own),
    present([own.isNewEvaluation && 'The evaluation changed', acceptanceInWords(own)]).join('; '),
  ]);
  return [heading(`Since ${release}`), table(['Date', 'Commit', 'What happened'], rows)];
}
