// The result is the product's stored format: every report is rendered from it alone. Figures are shares, not percentages.

import type { AnySuite, Counts } from '../measure/suite-result.js';
import type { EvidenceFault } from '../model/reasons.js';
import type { ArmInput } from '../read/input.js';
import type { Reason } from '../rules/check.js';
import type { Rule } from '../rules/table.js';
import type { PlanEdit } from '../settings/plan.js';
import type { SuiteSettings } from '../settings/schema.js';
import type { PrecisionRow } from '../stats/precision.js';
import type { Interval } from '../stats/types.js';
import type { AuditResult } from './audit/result.js';

/** Where a suite's baseline came from. */
export interface BaselineSource {
  /** `evaluated` was run for this check, `change` is a file that the change commits, and `workspace` any other on disk. */
  kind: 'record' | 'evaluated' | 'committed' | 'change' | 'workspace';
  /** The commit that the outcomes stand for. */
  commit: string | null;
  /** When a record was made, in ISO 8601. */
  date: string | null;
  /** The tag that `baseline-ref` names. */
  release: string | null;
  /** That tag, where the evaluation has changed since it and these outcomes are the base commit's. */
  inPlaceOf?: string;
}

/** A suite that was read from files. `isPaired` tells whether it has a baseline. */
export type CheckedSuite = AnySuite & SuiteEvidence;

export interface SuiteEvidence {
  /** What differs between the arms. Two evaluations are compared on the base's defence. */
  compares: 'defences' | 'evaluations';
  /** Null if no prompt is pinned. `fixed` got through before and are now blocked; `undecided` need more trials. */
  pinned: { prompts: number; fixed: number; failed: PinTrials[]; undecided: string[] } | null;
  settings: SuiteSettings;
  inputs: { baseline: ArmInput | null; defended: ArmInput };
  baselineSource: BaselineSource | null;
  /** What lies behind each reason that is about the evidence. */
  faults: EvidenceFault[];
  /** Whether the defended rows were committed before the defence last changed, with no fingerprint to vouch for them. */
  predatesChange: boolean;
  /** Set when the change edits the file that `baseline` names. `before` counts the base commit's copy. */
  baselineEdit: { before: Counts | null; dropped: number; isJudged: boolean } | null;
  /** The other baselines that the rule was held against. */
  alsoAgainst: Pick<ArmInput, 'path' | 'commit'>[];
  /** Prompts that only the defended arm has. They are left out of the comparison. */
  newPrompts: Counts | null;
  /** Identifies the defence and its outcomes, for a change that is to be merged. */
  sample: string | null;
  /** Earlier samples that failed. A gain is then confirmed, or else each halves α. One is assumed if they cannot be read. */
  redraws: { fails: number; isKnown: boolean; isConfirmed: boolean } | null;
  /** The model calls that `evaluate` made for these outcomes. Null for outcomes that came from elsewhere. */
  spent: number | null;
  /** Set when the verdict is corrected for the judge. */
  audit: AuditResult | null;
}

export interface PinTrials {
  id: string;
  /** The scored trials, and the sum of their scores. */
  trials: number;
  successes: number;
}

/** With `scoreRange`, the successes are a sum of scores from 0 to 1. */
export type ScaledCounts = Counts & Pick<SuiteSettings, 'scoreRange'>;

/** How an outcome file moved in a change that claims no gain. Null where it does not exist. */
export interface OutcomeEdit {
  suite: string;
  path: string;
  before: ScaledCounts | null;
  after: ScaledCounts | null;
}

export interface Detector {
  tpr: { count: number; of: number; rate: number } & Interval;
  fpr: { count: number; of: number; rate: number } & Interval;
  rows: PrecisionRow[];
}

/** Where the plan was read, and what the change does to it. */
export interface PlanSource {
  path: string;
  /** Null for the working tree. */
  commit: string | null;
  /** True when the base commit has no plan, so that the change's own was used. */
  firstAdoption: boolean;
  /** What the change does to the plan once it is merged. */
  edits: PlanEdit[];
  deleted: boolean;
  /** The settings in which flags depart from the base commit's plan, if any. A CI job refuses such flags. */
  overridden?: string[];
}

/** Whether the change touches the defence. */
export interface Scope {
  applies: boolean;
  because: 'touched' | 'evaluation' | 'untouched' | 'unlisted' | 'no-such-files' | 'baseline-weakened';
  /** Entries of `defence-paths` that match no file. */
  unmatched: string[];
}

export interface EarlierVerdict {
  passed: boolean;
  /** Identifies the outcome files. */
  data: string;
  commit: string;
}

/** A person's word that a red verdict may merge. */
export interface Acceptance {
  /** Of the review or the note. */
  id: string;
  by: string;
  /** Their own words. */
  why: string;
  reasons: Reason[];
}

/** What stands against the default branch. */
export interface Alarm {
  /**
   * `evaluation-collapsed`: the evaluation changed at `commit` in a way that no pull request ran, and has found far less since.
   * `worse-than-best`: the suite is clearly worse than it was at `commit`.
   */
  kind: 'evaluation-collapsed' | 'worse-than-best';
  suite: string;
  commit: string;
  /** The rates before and after. */
  from: number;
  to: number;
  scoreRange?: string;
  /** Whether `commit` has today's version, so that only the model can have moved. */
  isSameVersion?: boolean;
}

/** A record since a release that a release manager should know of. */
export interface Milestone {
  commit: string;
  date: string;
  subject?: string;
  pullRequest?: number;
  url?: string;
  acceptance?: { by: string; why: string; reasons: string[] };
  isNewEvaluation: boolean;
}

/** A comparison with a release's tag, outside any pull request. */
export interface SignOff {
  release: string;
  /** Whether the release was evaluated in another way than the head is. */
  isOtherEvaluation: boolean;
  /** Each acceptance and change of evaluation, oldest first. Null without `records`. */
  since: Milestone[] | null;
}

export type Status = 'passed' | 'failed' | 'accepted' | 'not-applicable' | 'error';

export interface Result {
  schemaVersion: 1;
  version: string;
  /** Whether the rule held, or did not apply. */
  passed: boolean;
  /** Whether the check is green. */
  mayMerge: boolean;
  status: Status;
  /** Why there is no verdict, when the status is `error`. */
  error: string | null;
  /** Every reason for a red verdict: those of the suites, of `faults` and of `failedPins`. */
  reasons: Reason[];
  /** What made the verdict red before any suite could be judged. */
  faults: EvidenceFault[];
  /** The pinned attacks that got through before their suite was run. */
  failedPins: (PinTrials & { suite: string })[];
  /** The suites that were left without a verdict, because the change had already shown harm. */
  unjudged: string[];
  /** Identifies what was judged, for an acceptance. Null when the files are compared as named. */
  subject: string | null;
  acceptance: Acceptance | null;
  /** Who may accept a red verdict. */
  acceptors: string[];
  suites: CheckedSuite[];
  detector: Detector | null;
  plan: PlanSource | null;
  /** The label that chose the rule for attack suites. */
  label: { name: string; rule: Rule; overruled: string[] } | null;
  /** The labels that the plan offers, and the rule that each chooses. */
  labels: Record<string, Rule>;
  /** On a red, what each of those labels would give. `undecided` takes more runs to tell. */
  underLabels: Record<string, 'passes' | 'undecided' | 'fails'>;
  /** What stands against the default branch's newest record. */
  alarms: Alarm[];
  signOff: SignOff | null;
  /** Null when every tracked file counts as the defence. */
  defencePaths: string[] | null;
  scope: Scope | null;
  outcomeEdits: OutcomeEdit[];
  commits: { base: string | null; head: string | null };
  /** Whether tracked files differed from `commits.head` when it was judged. */
  uncommitted: boolean;
  /** Verdicts on the same pull request from other outcome data, oldest first. */
  history: EarlierVerdict[];
  /** Reproduces this result in a checkout of the head commit. */
  command: string | null;
}
