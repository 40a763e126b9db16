import type { CheckedSuite } from '../../gate/result.js';
import type { AnySuite } from '../../measure/suite-result.js';
import { quote, quoteAll } from '../../model/quote.js';
import type { EvidenceFault } from '../../model/reasons.js';
import type { Wording } from './wording.js';

const SAME_RERUN =
  'If the new run gives the very same outcomes, save it with `asr-gate export`, whose fingerprint shows that it is new.';

/** The next step for each way of mending a fault. */
const ADVICE: Record<EvidenceFault['fix'], (fault: EvidenceFault, suite?: AnySuite) => string> = {
  evaluate: () => 'Run `asr-gate evaluate`. The outcomes in `.asr-gate` are from before the last edit.',
  rerun: ({ reason, part, files }) =>
    reason === 'stale-baseline'
      ? `Run the baseline again on the base commit, and save it with \`asr-gate export\`. ${quoteAll(files, 3)} was made with another ${part}.`
      : `Run the evaluation again, and commit its outcomes. The rows of ${quoteAll(files, 3)} are from before the ${part} last changed. ${SAME_RERUN}`,
  'rerun-merged': ({ part, files }) =>
    `Merge the base branch into this one if you have not, run the evaluation again, and commit its outcomes. A merge took the rows of ${quoteAll(files, 3)} from two branches, and one had another ${part}. ${SAME_RERUN}`,
  restore: ({ files }) =>
    `Undo the edit to ${quoteAll(files, 3)}. The defence and the test are unchanged, so worse outcomes would hand the next change a gain that it did not earn. If the judge, the harness or the hosted model did change, commit the outcomes together with an edit under \`evaluation-paths\` that shows it.`,
  separate: ({ files }) =>
    `Move the edit to ${quoteAll(files, 3)} into a pull request of its own, and merge that first. Merged with this one, the file would pass for this defence's outcomes, which are better, and the next change would get the credit.`,
  stamp: ({ part }, suite) => {
    const { expected = '', found = [] } = suite?.fingerprints ?? {};
    const step =
      'Run the evaluation again, and save it with `asr-gate export` or write the output of `asr-gate fingerprint` into every row.';
    if (part === 'evaluation') return `${step} The \`evaluation-paths\` have changed since this export.`;
    const carried = found.length > 0 ? quoteAll(found, 2) : 'none';
    const partly = found.length === 1 && found[0] === expected ? ' in only some rows' : '';
    return `${step} The defence's files now give ${quote(expected ?? '')}; the outcomes carry ${carried}${partly}.`;
  },
  refresh: ({ part, files }) =>
    `Refresh ${quoteAll(files, 3)} in a pull request of its own: evaluate the base branch as it is, and commit the outcomes with \`asr-gate export\`. The ${part} has changed since they were made, so they cannot show what this change does.`,
  record: () =>
    "Wait for the `record` job of the base branch's last push, then run all the jobs of this check again. If that job failed, run it again. If this change is stacked on another, or is for a branch that is not recorded, set `setup` in the plan by a pull request of its own: the gate then evaluates the base's defence itself.",
  'remake-release': ({ files }) =>
    `Run \`asr-gate evaluate\` with this check's \`--baseline-ref\` and \`--require\`. It runs the defence of ${quoteAll(files)} under today's evaluation.`,
  remake: () =>
    "Run `asr-gate evaluate`, which evaluates the base's defence itself. In a workflow, the log of the `evaluate` job says why that did not work; mend that, and run the job again.",
  'set-up': ({ files }) =>
    `Set \`setup\` in the plan, by a pull request of its own. The gate then runs the base's defence under the new evaluation, and can judge both edits together. Or move the edits to ${quoteAll(files, 3)} into a pull request of their own, and merge that first.`,
  'set-up-release': ({ files }) =>
    `Set \`evaluate\` and \`setup\` in the plan, and run \`asr-gate evaluate\` with this check's \`--baseline-ref\` and \`--require\`. It then runs the defence of ${quoteAll(files)} under today's evaluation. Its own outcomes are from another, so they cannot be compared.`,
  'mend-since-release': ({ files }) =>
    `Look for a fault in the changes to the evaluation since ${quoteAll(files)}. With the same defence it now finds significantly less, so harm could go unseen.`,
  'finds-less': ({ files }) =>
    `Look for a fault in ${quoteAll(files, 3)}. With the same defence and the same prompts, the new evaluation finds significantly less than the old one, so later harm could go unseen.`,
  'drops-successes': ({ files }) =>
    `Keep the prompts that get through. With the edits to ${quoteAll(files, 3)}, far more of those lose their outcome than chance would pick, so the rate would fall with no better defence.`,
  'keep-pins': ({ files }) =>
    `Keep ${quoteAll(files, 5)} in the suite and in \`pinned\`. A change may add pins, but not remove one or its prompt.`,
  adopt: () =>
    'Merge the plan and the workflow in a pull request of their own. Their `record` job then runs `asr-gate record --push`, which gives this change its baseline.',
  'name-defence': ({ reason, files }) =>
    `Set \`defence-paths\` to the files that make up the defence: in the plan, by a pull request of its own, or as an input if there is no plan. Until then any file may be the defence, so ${
      reason === 'stale-baseline'
        ? `any merge makes ${quoteAll(files, 3)} stale. Or evaluate the base branch as it is, and commit those outcomes here as the \`baseline\`.`
        : 'a change that brings no new outcomes cannot be shown to be harmless. If this one does change the defence, run the evaluation and commit its outcomes.'
    }`,
  'catch-up': ({ part }) =>
    `Merge the base branch into this one, or rebase it, and evaluate the result. The base branch has changed its ${PART_IN_WORDS[part]}, and running the same job again would not pick that up.`,
  split: ({ files }) =>
    `Move the edits to ${quoteAll(files, 3)} into a pull request of their own, and merge that first. Otherwise an easier test could pass for a better defence.`,
};

const PART_IN_WORDS: Record<EvidenceFault['part'], string> = {
  defence: 'defence',
  evaluation: 'evaluation',
  method: 'evaluation',
  environment: 'lock files and workflow',
};

const HEADLINES: Record<EvidenceFault['reason'], (part: string) => string> = {
  'base-moved': () => 'The base branch has changed since this was judged',
  'evaluation-changed': () => 'The test changed along with the defence',
  'evaluation-weakened': () => 'This change weakens the test',
  'stale-outcomes': (part) => `The outcomes are not from this version of the ${part}`,
  'no-baseline': () => 'The base commit has no baseline yet',
  'stale-baseline': (part) => `The baseline is not from the base commit's ${part}`,
  'baseline-weakened': () => 'This change makes the baseline easier to beat',
};

export function faultHeadline({ reason, part, fix, files }: EvidenceFault): string {
  if (fix === 'mend-since-release') return `The test finds less than it did at ${quoteAll(files)}`;
  if (fix === 'set-up-release' || fix === 'remake-release')
    return `${quoteAll(files)} has no outcomes under today's test`;
  return HEADLINES[reason](PART_IN_WORDS[part]);
}

export function faultAdvice(fault: EvidenceFault, suite?: AnySuite): string {
  return ADVICE[fault.fix](fault, suite);
}

/** Words a reason by the suite's fault that gave it. */
export function faultWording(reason: EvidenceFault['reason']): Wording {
  const faultOf = (suite: AnySuite): EvidenceFault =>
    (suite as CheckedSuite).faults.find((fault) => fault.reason === reason) as EvidenceFault;
  return { headline: (suite) => faultHeadline(faultOf(suite)), advice: (suite) => faultAdvice(faultOf(suite), suite) };
}

export function isFaultReason(reason: string): reason is EvidenceFault['reason'] {
  return reason in HEADLINES;
}
