// All that a decision rests on. It is plain data: the store gathers it, and `decide` reads nothing else.
import type { InputError } from '../model/input-error.js';
import type { Part, Stamp, Version } from '../model/version.js';
import type { ReadArm } from '../read/arm.js';
import type { Plan, PlannedSuite } from '../settings/plan.js';
import type { AuditRow } from './audit/audit.js';
import type { Discussion } from './memory.js';
import type { Alarm, BaselineSource, PlanSource, Result, SignOff } from './result.js';

/** One suite's outcomes from one version. */
export interface Run extends ReadArm {
  stamp: Stamp;
  source: BaselineSource;
  /** Set when git's history gave the stamp: these files held the same rows beside that version, or a merge took some from it. */
  dated?: { files: string[]; isMerged: boolean };
  /** For a run that `evaluate` made, the rounds that it took. */
  rounds?: Round[];
  /** For a run of the reference, whether it is of an earlier version, and whether the command ignored ids when it was made. */
  isEarlier?: boolean;
  ignoresIds?: boolean;
  /** For the same, the share of noise that its record last measured in the suite. */
  noise?: number;
  /** For several runs that are pooled, how many of the newest are not of an earlier version. */
  ownRuns?: number;
}

/**
 * What a round measures: the head, its pinned prompts alone, the base's version (`remade`), or the base's defence under the
 * head's evaluation (`retested`). `baseline` is the other arm of a command that runs both.
 */
export type Target = 'head' | 'pins' | 'remade' | 'retested' | 'baseline';

/** What one start of the team's command gave one suite. It is stored in `.asr-gate`. */
export interface Round {
  /** The run that it belongs to, counted from 1. */
  run: number;
  /** Such as `2/4`, when several jobs share the prompts. */
  shard?: string;
  /** The share of the suite that has been asked for, with the run's earlier rounds. */
  share: number;
  /** Whether it asked only for prompts that had been asked for before. */
  isRetry: boolean;
  /** Whether the command was stopped, or failed before it had written what was asked for. */
  isCutShort: boolean;
  /** Whether the command wrote the whole suite although it was given ids. */
  ignoresIds: boolean;
  /** Whether it came of a round that was for another suite. */
  isUnasked: boolean;
  /** Its rows, the seconds that the command took, and how many of the rows are scored. */
  calls: number;
  seconds: number;
  scored: number;
  /** The `Session` that made it. */
  session: string;
  date: string;
}

/** One use of `evaluate`. */
export interface Session {
  id: string;
  /** False where whole runs are wanted, to be recorded. */
  wantsVerdict: boolean;
  /** Asks for one more run than there are. */
  isForced: boolean;
  /** Asks for every prompt, although `looks` or harm already seen would let it stop. */
  isFull: boolean;
  shard?: string;
}

/** An outcome file that the change edits. */
export interface Edit {
  path: string;
  after?: Run;
  /** The base commit's copy. */
  before?: Run;
  /** The first copy that the base branch had beside its present version. */
  first?: Run;
}

export interface SuiteRuns extends PlannedSuite {
  /** The runs with the change, oldest first. If the head has none, those that another version left in their place. */
  head: Run[];
  /** Further trials of the pinned prompts, and how many rounds asked for them. */
  pinRuns: Run[];
  pinRounds: number;
  /** What `evaluate` ran of the base's defence, under the base's evaluation and under the head's. */
  remade: Run[];
  retested: Run[];
  /** The samples that `evaluate` saw fail in this pull request. */
  failedSamples: string[];
  /** As the base's plan has them, and as the change's has. */
  pins: Record<'base' | 'proposed', string[]>;
  /** The base commit's reference, oldest first, or else its file at the `defended` path. For a record, the last record's. */
  own: Run[];
  /** What `baseline` and `baseline-ref` name in a commit. */
  named: Run[];
  /** The file that `baseline` names, as the change or its job has it. */
  supplied?: Run;
  /** The outcomes that the change's earlier commits held beside the same defence. */
  earlier: Run[];
  /** Only for a change that leaves the defence alone. */
  edits: Edit[];
  /** An error here matters only once the outcomes can be judged. */
  audit?: AuditRow[] | InputError;
  /** What to say if there is no baseline at all. */
  noBaseline?: InputError;
}

/** The files that a change touches. */
export interface Touched {
  all: string[];
  defence: string[];
  evaluation: string[];
  outcomes: string[];
  isOnlyPlan: boolean;
  isOnlyLocks: boolean;
}

/** A change that is to be merged. */
export interface Proposal {
  base: Version;
  head: Version;
  /** Null if the files cannot all be listed. Undefined when a verdict is wanted whatever was touched. */
  touched?: Touched | null;
  /** The entries of `defence-paths` and `evaluation-paths` that match no file, with or without the change. */
  unmatched: Record<'defence' | 'evaluation', string[]>;
  isDefenceNamed: boolean;
  /** Whether the change's branch lacks some of the base's edits to the defence. */
  isBehind: boolean;
  isQueued: boolean;
  /** Whether the default branch has ever been recorded. Asked only of a change to the evaluation. */
  hasRecords: boolean;
  /** The part in which the base branch has changed version since the change was last merged with it. */
  moved?: Part;
}

/** How the head, which is to be recorded, stands to the last record. */
export interface Recording {
  isSameVersion: boolean;
  isSameEvaluation: boolean;
  /** How the pull request that it merged got its green check, where the host can say. */
  isAccepted: boolean;
  isGain: boolean;
}

export interface Evidence {
  plan: Plan;
  planSource: PlanSource | null;
  /** Null when the files are compared as they are named. */
  proposal: Proposal | null;
  /** Null when nothing needs it: the files are compared as named, and have no stamp to check. */
  head: Version | null;
  label: Result['label'];
  /** Null if they cannot be read. */
  discussions: Discussion[] | null;
  /** A suite's name for each failed sample that the user declares. */
  declared: readonly string[];
  /** Each with the rule that the label chooses. */
  suites: SuiteRuns[];
  session?: Session;
  recording?: Recording;
  alarms: Alarm[];
  signOff: SignOff | null;
}
