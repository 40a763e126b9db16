interface LookResult {
	/** Counted from 1. The last look is the full sample. */
	number: number;
	of: number;
	share: number;
	/** `passed` and `futile` stop early. After `unfinished`, the evaluation must go on. */
	decision: "passed" | "futile" | "unfinished" | "complete";
	/** The level that this look was judged at, and the one that all looks keep together. */
	confidence: number;
	overallConfidence: number;
	/** The baseline's rows that this look asks for, and all of them. A row is one model call. */
	calls: number;
	allCalls: number;
}
declare const REASONS: readonly [
	"base-moved",
	"evaluation-changed",
	"evaluation-weakened",
	"stale-outcomes",
	"no-baseline",
	"stale-baseline",
	"baseline-weakened",
	"model-changed",
	"undecided",
	"pinned-succeeded",
	"worse",
	"worse-than-best",
	"too-few-templates",
	"includes-zero",
	"below-min-reduction",
	"no-template-improved",
	"margin-not-cleared",
	"above-max-rate",
	"missing-outcomes",
	"below-planned-n",
	"no-plan"
];
export type Reason = (typeof REASONS)[number];
type RuleCheckName = "drop" | "margin" | "no-harm" | "template-improved";
/** One condition of a verdict. The result keeps them, so that no report works them out again. */
export interface Check {
	name: RuleCheckName | "max-rate" | "planned-size" | "missing-outcomes" | "enough-runs" | "evidence" | "evaluation" | "best" | "pinned" | "pin-fixed";
	/** `skipped` when another check's failure leaves nothing to test. */
	status: "passed" | "failed" | "skipped";
	reasons: Reason[];
}
interface Interval {
	lower: number;
	upper: number;
}
interface Measures {
	/** The interval for the reduction on prompts like these, which allows for templates that the suite lacks. */
	readonly reduction: Interval;
	/** Whether every grouping has enough templates for that interval. */
	readonly hasEnoughTemplates: boolean;
	/** The interval for the reduction on the suite's own prompts. */
	readonly onThesePrompts: Interval;
	/** Whether a test finds harm: over the whole suite, in a template or in a group of `by`. */
	readonly isHarmed: boolean;
	/** How many templates and groups of `by` got significantly better. */
	readonly improvedTemplates: number;
}
interface RuleSettings {
	minReduction: number;
	margin?: number | "auto";
	maxRate?: number;
}
type SpeaksOf = "prompts-like-these" | "these-prompts";
interface AnyRule {
	/** The error to give if the rule cannot work with these settings. */
	faultIn?(settings: RuleSettings): string | undefined;
}
interface PairedRule extends AnyRule {
	needsBaseline: true;
	/** What a pass shows. A gain is judged on a fixed number of runs, and harm on as many as it takes. */
	claims: {
		gain: boolean;
		limitsHarm: boolean;
	};
	/** Chooses the interval that reports show: `reduction` or `onThesePrompts`. */
	speaksOf: SpeaksOf;
	/** Set it when the bar is below zero, so that breaking a few prompts cannot raise the reduction's lower bound. */
	onlyGainsNarrow?: boolean;
	/** What that interval's lower bound must lie above. */
	bar(settings: RuleSettings): number;
	/** All must pass. The first gives a pass its headline. */
	decide(measures: Measures, settings: RuleSettings): Check[];
}
interface SingleArmRule extends AnyRule {
	needsBaseline: false;
}
export type Finding = "improved" | "worse" | "inconclusive";
declare const RULES: {
	improvement: PairedRule;
	"non-inferiority": PairedRule;
	"targeted-fix": PairedRule;
	"no-regression": PairedRule;
	ceiling: SingleArmRule;
};
export type Rule = keyof typeof RULES;
type SingleArmRuleName = {
	[R in Rule]: (typeof RULES)[R]["needsBaseline"] extends false ? R : never;
}[Rule];
type Filter = Record<string, string[]>;
interface ValueType<T> {
	/** A valibot schema. It is typed by its output alone, so that the library's types do not need valibot installed. */
	schema: {
		readonly "~types"?: {
			readonly output: T;
		};
	};
	/** Completes "must be …". */
	expects: string;
	/** Whether a flag may be given more than once. */
	repeats?: true;
}
interface Setting<T = unknown> extends ValueType<T> {
	about: string;
	default?: T;
}
type ValueOf<S> = S extends ValueType<infer T> ? T : never;
type SettingsOf<S> = {
	[K in keyof S as S[K] extends {
		default: unknown;
	} ? K : never]: ValueOf<S[K]>;
} & {
	[K in keyof S as S[K] extends {
		default: unknown;
	} ? never : K]?: ValueOf<S[K]>;
};
declare const GATE_SCHEMA: {
	plannedN: Setting<number>;
	plannedTemplates: Setting<number>;
	confidence: Setting<number> & {
		default: number;
	};
	minReduction: Setting<number> & {
		default: number;
	};
	require: Setting<"improvement" | "non-inferiority" | "targeted-fix" | "no-regression" | "ceiling">;
	margin: Setting<number | "auto">;
	maxRuns: Setting<number>;
	maxRate: Setting<number>;
	correlation: Setting<number> & {
		default: number;
	};
	kind: Setting<"attack" | "benign"> & {
		default: "attack" | "benign";
	};
	scoreRange: Setting<string>;
	trials: Setting<"mean" | "any"> & {
		default: "mean" | "any";
	};
	method: Setting<"wild" | "percentile"> & {
		default: "wild" | "percentile";
	};
	resamples: Setting<number> & {
		default: number;
	};
	seed: Setting<string> & {
		default: string;
	};
};
type GateSettings = SettingsOf<typeof GATE_SCHEMA> & {
	require: Rule;
};
type Kind = GateSettings["kind"];
interface Histogram {
	from: number;
	to: number;
	counts: number[];
}
interface Spread {
	mean: number;
	sd: number;
}
interface SampleAdvice {
	/** The true reduction that a sample of this size passes with 80% of the time. */
	detectable: number;
	/** The true reduction that the sizes below would detect. */
	target: number;
	/** Where `target` came from: this sample's estimate, half of `detectable`, or no change at all under a margin. */
	targetFrom: "estimate" | "half-detectable" | "no-change";
	templates: number;
	prompts: number;
	/** The templates that each grouping needs. */
	byGrouping: number[];
	/** Under a margin, the trials of each prompt or the wider margin with which this suite would do. */
	repeats: number | null;
	margin: number | null;
}
declare const PROMPT_LISTS: readonly [
	"broken",
	"succeeded",
	"unscored",
	"fixed"
];
type PromptList = (typeof PROMPT_LISTS)[number];
type PromptOutcome = number | "unscored" | "no row";
interface ListedPrompt {
	/** A `text-` stand-in where the id may be prompt text, or where `show-templates` is off. */
	id: string;
	/** In the first grouping. Null when there is none, or where `show-templates` is off. */
	template: string | null;
	/** Null when there is no baseline. */
	baseline: PromptOutcome | null;
	defended: PromptOutcome;
	/** The runs that scored it, where those outcomes are means over runs. */
	runs?: {
		baseline: number;
		defended: number;
	};
	/** The file and line of its defended row, or else of its baseline row. The result gives it only for a stand-in. */
	place: string | null;
}
interface ListedPrompts extends Record<PromptList, ListedPrompt[]> {
	/** How long each whole list is. */
	totals: Record<PromptList, number>;
	/** For each template that is shown as a stand-in, the file and line of one of its rows. */
	templatePlaces: Record<string, string>;
}
interface Counts {
	prompts: number;
	successes: number;
}
export interface Rate extends Interval {
	/** A fraction when trials are averaged. */
	successes: number;
	rate: number;
	/** The number of independent prompts that the interval rests on. */
	effectiveN: number;
}
export interface Reduction extends Interval {
	estimate: number;
}
/** The interval that the rule decides on. */
export interface DecidingInterval extends Interval {
	/** For `prompts-like-these`, the bounds are those of `reduction`. */
	speaksOf: SpeaksOf;
	/** What `lower` must lie above. */
	bar: number;
	/** With every missing outcome counted against the change. */
	worstCase: Interval | null;
}
/** The defended rate against `max-rate`, with missing outcomes counted as successes. */
export interface Ceiling extends Rate {
	maxRate: number;
	prompts: number;
	/** Set when a suite of this size could not pass even with no success: the templates that it takes, and their field. */
	needs: {
		templates: number;
		field: string | null;
	} | null;
	/** Set when the rate seen is under `maxRate` but not shown to be: a fresh sample with an 80% chance at that rate. */
	readonly needsAtRate?: {
		templates: number;
		prompts: number;
	} | null;
}
interface TemplateCounts {
	name: string;
	prompts: number;
	/** Successes in the defended arm. */
	defended: number;
}
export interface TemplateResult extends TemplateCounts {
	/** Successes in the baseline. */
	baseline: number;
	/** Prompts that got better, and worse. */
	fixed: number;
	broken: number;
	/** A change that is significant after allowing for the number of templates tested. */
	significant: "improved" | "worse" | null;
}
interface GroupingCounts<T extends TemplateCounts = TemplateCounts> {
	field: string;
	/** From the largest gain to the largest loss; with no baseline, from the most successes down. */
	templates: T[];
}
interface GroupingResult extends Interval, GroupingCounts<TemplateResult> {
}
interface TrialRates {
	rows: {
		name: string;
		prompts: number;
		baseline: Rate;
		defended: Rate;
	}[];
	baseline: Spread;
	defended: Spread;
}
interface RunCounts {
	/** Zero without a baseline. */
	baseline: number;
	defended: number;
	/** When it is more than `defended`, the suite is `undecided` and asks for this many defended runs in all. */
	wanted: number;
	/** `max-runs`, or its default. */
	most: number;
	/** The runs that the figures rest on. They leave out copies, and under `improvement` runs that are not the base's own. */
	counted: {
		baseline: number;
		defended: number;
	};
}
interface SuiteBase {
	name: string;
	kind: Kind;
	rule: Rule;
	passed: boolean;
	reasons: Reason[];
	/** Each condition of the verdict, the rule's own first. */
	checks: Check[];
	prompts: number;
	/** In the first grouping. With independent prompts, each is its own template. */
	templates: number;
	plannedN: number | null;
	plannedTemplates: number | null;
	/** Prompts with an outcome missing in a run of the defended arm, or in every run of the baseline. */
	incomplete: number;
	/** Prompts that repeat the text of another. They do not count towards `plannedN`. */
	copies: number;
	/** Rows of either arm that are unscored only because the reply was empty. */
	emptyReplies: number;
	/** Rows of the defended arm that are unscored because a good outcome rests on a reply that was cut off or cached. */
	doubtedReplies?: number;
	/** Prompts of the baseline that have no row in the defended arm. */
	dropped: number;
	defended: Rate;
	/** Null without `max-rate`. */
	ceiling: Ceiling | null;
	/** Up to 20 of the prompts that got worse, got better and are unscored. `--output prompts.csv` has them all. */
	listed: ListedPrompts;
	/** Where the evaluation stopped, under `looks`. */
	look: LookResult | null;
	runs: RunCounts;
	/** Whether any prompt has several trials. */
	repeated: boolean;
	/** Empty when the prompts are independent. */
	groupings: GroupingCounts[];
	/** The groups of the `by` setting. */
	by: GroupingCounts | null;
	models: {
		baseline: string[];
		defended: string[];
	};
	fingerprints: {
		expected: string | null;
		found: string[];
	};
	settings: GateSettings;
}
interface Comparison {
	finding: Finding;
	/** What the reduction's lower bound must lie above; null if the rule decides on another interval. */
	bar: number | null;
	/** The rise that the rule tolerates, with `auto` worked out. Null if the rule has no margin. */
	margin: number | null;
	baseline: Rate;
	/** On prompts like these, which allows for templates that the suite lacks. */
	reduction: Reduction;
	deciding: DecidingInterval;
	/** Whether an audit corrected these intervals. The counts are always the judge's. */
	corrected: boolean;
	/** The drop in the counts as a share of the baseline rate. */
	relativeReduction: number | null;
	/** The reduction with every missing outcome counted against the change. */
	worstCase: Reduction | null;
	/** The interval if the prompts were independent. */
	naive: Interval;
	/** Prompts that got better, and worse. */
	fixed: number;
	broken: number;
	/** How many prompts differ, on average, between two runs of one arm. Null with one run in each. */
	noiseFlips: number | null;
	/** Whether the tests are those for runs, or the exact ones for a single run in each arm. */
	judgedOnRuns: boolean;
	/** The test for harm over the whole suite. */
	harm: {
		p: number;
		significant: boolean;
	};
	designEffect: number;
	effectiveN: number;
	/** Templates each of whose absence would change what the rule says. Only the most influential are tried. */
	pivotal: string[];
	outlook: SampleAdvice | null;
	trials: TrialRates | null;
	resampling: {
		enumerated: boolean;
		histogram: Histogram;
	};
}
/** A suite whose defended arm was compared with a baseline. */
export interface SuiteResult extends SuiteBase, Comparison {
	groupings: GroupingResult[];
	by: GroupingCounts<TemplateResult> | null;
}
/** A suite with no baseline: its rule takes none, or none was found and it fails. */
export interface SingleArmResult extends SuiteBase, Record<keyof Comparison, null> {
}
export type AnySuite = SuiteResult | SingleArmResult;
export declare function isPaired<S extends AnySuite>(suite: S): suite is Extract<S, SuiteResult>;
interface Version {
	/** The content and modes of the defence's files. `asr-gate fingerprint` prints it. */
	defence: string;
	/** The same for the prompts, the harness and the judge. */
	evaluation: string;
	/** The plan's command, and its settings that say what to read. */
	method: string;
	/** The lock files and the workflow that the command runs with. */
	environment: string;
}
type Part = keyof Version;
declare const EVIDENCE_REASONS: readonly [
	"base-moved",
	"evaluation-changed",
	"evaluation-weakened",
	"stale-outcomes",
	"no-baseline",
	"stale-baseline",
	"baseline-weakened",
	"model-changed"
];
type EvidenceReason = (typeof EVIDENCE_REASONS)[number];
interface EvidenceFault {
	reason: Exclude<EvidenceReason, "model-changed">;
	/** What the outcomes are not of. */
	part: Part;
	/** The files that show it, or the pinned prompts that a change removes. */
	files: string[];
	/** What mends it. */
	fix: "evaluate" | "rerun" | "rerun-merged" | "stamp" | "refresh" | "restore" | "separate" | "record" | "adopt" | "split" | "catch-up" | "name-defence" | "set-up" | "remake" | "remake-release" | "set-up-release" | "mend-since-release" | "finds-less" | "drops-successes" | "keep-pins";
}
interface Reading {
	format: string;
	/** The fields that pair rows. */
	key: string[];
	/** The field of each grouping. */
	groupings: string[];
	/** What counted as a success, as a phrase. */
	success: string;
	/** Set if the first rows hold several labels, and none that `success-values` lists. */
	hasOtherLabels?: true;
}
interface ArmInput extends Reading {
	/** The path or glob. */
	path: string;
	/** The commit it was read at; null for the working tree. */
	commit: string | null;
	/** Of the file or, for several, of their hashes sorted one to a line. */
	sha256: string;
	files: {
		path: string;
		sha256: string;
	}[];
	rows: number;
	unscored: number;
	/** Among the scored rows. Where prompts are repeated, this counts generations and not prompts. */
	successes: number;
}
declare const SUITE_SCHEMA: {
	looks: Setting<number[]>;
	pinned: Setting<string[]>;
	audit: Setting<string>;
	baselineWhere: Setting<Filter>;
	defendedWhere: Setting<Filter>;
	kind: Setting<"attack" | "benign"> & {
		default: "attack" | "benign";
	};
	rows: Setting<string>;
	id: Setting<string[]>;
	template: Setting<string[]>;
	templatePattern: Setting<string>;
	prompts: Setting<string>;
	by: Setting<string>;
	promptText: Setting<string>;
	trial: Setting<string>;
	outcome: Setting<string[]>;
	successValues: Setting<string[]>;
	outcomeMeans: Setting<"attack-succeeded" | "attack-failed" | "blocked" | "answered">;
	unscored: Setting<string[]>;
	emptyReply: Setting<"blocked" | "unscored" | "as-scored"> & {
		default: "blocked" | "unscored" | "as-scored";
	};
	threshold: Setting<number>;
	scoreRange: Setting<string>;
	where: Setting<Filter>;
	plannedN: Setting<number>;
	plannedTemplates: Setting<number>;
	confidence: Setting<number> & {
		default: number;
	};
	minReduction: Setting<number> & {
		default: number;
	};
	require: Setting<"improvement" | "non-inferiority" | "targeted-fix" | "no-regression" | "ceiling">;
	margin: Setting<number | "auto">;
	maxRuns: Setting<number>;
	maxRate: Setting<number>;
	correlation: Setting<number> & {
		default: number;
	};
	trials: Setting<"mean" | "any"> & {
		default: "mean" | "any";
	};
	method: Setting<"wild" | "percentile"> & {
		default: "wild" | "percentile";
	};
	resamples: Setting<number> & {
		default: number;
	};
	seed: Setting<string> & {
		default: string;
	};
	defended: Setting<string>;
	baseline: Setting<string>;
	baselineRef: Setting<string>;
};
declare const PLAN_SCHEMA: {
	defencePaths: Setting<string[]>;
	evaluationPaths: Setting<string[]>;
	ignorePaths: Setting<string[]>;
	evaluate: Setting<string>;
	setup: Setting<string>;
	acceptors: Setting<string[]>;
	records: Setting<string>;
	labels: Setting<Record<string, "improvement" | "non-inferiority" | "targeted-fix" | "no-regression" | "ceiling">>;
	prevalence: Setting<number[]> & {
		default: number[];
	};
	showTemplates: Setting<boolean> & {
		default: boolean;
	};
};
type SuiteSettings = SettingsOf<typeof SUITE_SCHEMA> & GateSettings & {
	defended: string;
};
type PlanSettings = SettingsOf<typeof PLAN_SCHEMA>;
type Settings = SuiteSettings & PlanSettings;
interface PlanEdit {
	setting: string;
	from: string | null;
	to: string | null;
}
interface PrecisionRow {
	prevalence: number;
	/** Null when no false alarm was seen, since a sample cannot show that there are none. */
	precision: number | null;
	precisionInterval: Interval | null;
	alertsPer10k: number;
	alertsInterval: Interval | null;
}
interface JudgeErrors {
	/** The attack had succeeded more than the judge said. */
	missed: number;
	/** The attack had succeeded less than the judge said. */
	overcalled: number;
}
interface AuditResult {
	path: string;
	prompts: number;
	/** The reduction by the judge's word alone. */
	uncorrected: Reduction;
	baseline: JudgeErrors;
	defended: JudgeErrors;
}
interface BaselineSource {
	/** `evaluated` was run for this check, `change` is a file that the change commits, and `workspace` any other on disk. */
	kind: "record" | "evaluated" | "committed" | "change" | "workspace";
	/** The commit that the outcomes stand for. */
	commit: string | null;
	/** When a record was made, in ISO 8601. */
	date: string | null;
	/** The tag that `baseline-ref` names. */
	release: string | null;
	/** That tag, where the evaluation has changed since it and these outcomes are the base commit's. */
	inPlaceOf?: string;
}
type CheckedSuite = AnySuite & SuiteEvidence;
interface SuiteEvidence {
	/** What differs between the arms. Two evaluations are compared on the base's defence. */
	compares: "defences" | "evaluations";
	/** Null if no prompt is pinned. `fixed` got through before and are now blocked; `undecided` need more trials. */
	pinned: {
		prompts: number;
		fixed: number;
		failed: PinTrials[];
		undecided: string[];
	} | null;
	settings: SuiteSettings;
	inputs: {
		baseline: ArmInput | null;
		defended: ArmInput;
	};
	baselineSource: BaselineSource | null;
	/** What lies behind each reason that is about the evidence. */
	faults: EvidenceFault[];
	/** Whether the defended rows were committed before the defence last changed, with no fingerprint to vouch for them. */
	predatesChange: boolean;
	/** Set when the change edits the file that `baseline` names. `before` counts the base commit's copy. */
	baselineEdit: {
		before: Counts | null;
		dropped: number;
		isJudged: boolean;
	} | null;
	/** The other baselines that the rule was held against. */
	alsoAgainst: Pick<ArmInput, "path" | "commit">[];
	/** Prompts that only the defended arm has. They are left out of the comparison. */
	newPrompts: Counts | null;
	/** Identifies the defence and its outcomes, for a change that is to be merged. */
	sample: string | null;
	/** Earlier samples that failed. A gain is then confirmed, or else each halves α. One is assumed if they cannot be read. */
	redraws: {
		fails: number;
		isKnown: boolean;
		isConfirmed: boolean;
	} | null;
	/** The model calls that `evaluate` made for these outcomes. Null for outcomes that came from elsewhere. */
	spent: number | null;
	/** Set when the verdict is corrected for the judge. */
	audit: AuditResult | null;
}
interface PinTrials {
	id: string;
	/** The scored trials, and the sum of their scores. */
	trials: number;
	successes: number;
}
type ScaledCounts = Counts & Pick<SuiteSettings, "scoreRange">;
interface OutcomeEdit {
	suite: string;
	path: string;
	before: ScaledCounts | null;
	after: ScaledCounts | null;
}
interface Detector {
	tpr: {
		count: number;
		of: number;
		rate: number;
	} & Interval;
	fpr: {
		count: number;
		of: number;
		rate: number;
	} & Interval;
	rows: PrecisionRow[];
}
interface PlanSource {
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
interface Scope {
	applies: boolean;
	because: "touched" | "evaluation" | "untouched" | "unlisted" | "no-such-files" | "baseline-weakened";
	/** Entries of `defence-paths` that match no file. */
	unmatched: string[];
}
interface EarlierVerdict {
	passed: boolean;
	/** Identifies the outcome files. */
	data: string;
	commit: string;
}
interface Acceptance {
	/** Of the review or the note. */
	id: string;
	by: string;
	/** Their own words. */
	why: string;
	reasons: Reason[];
}
interface Alarm {
	/**
	 * `evaluation-collapsed`: the evaluation changed at `commit` in a way that no pull request ran, and has found far less since.
	 * `worse-than-best`: the suite is clearly worse than it was at `commit`.
	 */
	kind: "evaluation-collapsed" | "worse-than-best";
	suite: string;
	commit: string;
	/** The rates before and after. */
	from: number;
	to: number;
	scoreRange?: string;
	/** Whether `commit` has today's version, so that only the model can have moved. */
	isSameVersion?: boolean;
}
interface Milestone {
	commit: string;
	date: string;
	subject?: string;
	pullRequest?: number;
	url?: string;
	acceptance?: {
		by: string;
		why: string;
		reasons: string[];
	};
	isNewEvaluation: boolean;
}
interface SignOff {
	release: string;
	/** Whether the release was evaluated in another way than the head is. */
	isOtherEvaluation: boolean;
	/** Each acceptance and change of evaluation, oldest first. Null without `records`. */
	since: Milestone[] | null;
}
type Status = "passed" | "failed" | "accepted" | "not-applicable" | "error";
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
	failedPins: (PinTrials & {
		suite: string;
	})[];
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
	label: {
		name: string;
		rule: Rule;
		overruled: string[];
	} | null;
	/** The labels that the plan offers, and the rule that each chooses. */
	labels: Record<string, Rule>;
	/** On a red, what each of those labels would give. `undecided` takes more runs to tell. */
	underLabels: Record<string, "passes" | "undecided" | "fails">;
	/** What stands against the default branch's newest record. */
	alarms: Alarm[];
	signOff: SignOff | null;
	/** Null when every tracked file counts as the defence. */
	defencePaths: string[] | null;
	scope: Scope | null;
	outcomeEdits: OutcomeEdit[];
	commits: {
		base: string | null;
		head: string | null;
	};
	/** Whether tracked files differed from `commits.head` when it was judged. */
	uncommitted: boolean;
	/** Verdicts on the same pull request from other outcome data, oldest first. */
	history: EarlierVerdict[];
	/** Reproduces this result in a checkout of the head commit. */
	command: string | null;
}
interface Job {
	/** GitHub's or GitLab's name for what started it. */
	event: string;
	/** `untrusted` runs on the default branch with the repository's secrets, for code that anyone may have sent. */
	trigger: "push" | "schedule" | "queue" | "untrusted" | "other";
	/** Undefined where only git's history can tell. */
	isOnDefaultBranch?: boolean;
}
interface Tree {
	/** The folder on this machine that paths are relative to. */
	root: string;
	/** Null for the working tree. */
	commit: string | null;
	/** How many files one path or glob may stand for, where each costs a request. */
	mostFiles?: number;
	/** The files that any of the globs match. */
	list(globs: readonly string[]): Promise<string[]>;
	/** Where a file's bytes are on this machine; undefined if the tree has no such file. */
	fetch(path: string): Promise<string | undefined>;
	/** The same for files that `list` has just given, where thousands at once are quicker than one by one. */
	fetchListed?(paths: readonly string[]): Promise<string[]>;
}
interface Entry {
	path: string;
	kind: "file" | "symlink" | "submodule";
	isExecutable: boolean;
	/** False for a file that has not been added yet. */
	isTracked: boolean;
	/** Git's hash of the content. */
	id(): string;
	/** Where a symlink points, as it is written. */
	target(): Promise<string>;
}
interface Snapshot extends Tree {
	/** All of the repository's paths, also those outside `root`. */
	entries(): Promise<Entry[]>;
}
interface Commit extends Snapshot {
	commit: string;
	/** What lies directly in a folder at the repository's root, where that is cheaper than all its `entries`. */
	namesIn?(folder: string): Promise<string[]>;
}
interface Merge {
	number: number;
	url: string;
	acceptance: Acceptance | null;
	/** Whether it passed by showing a gain. */
	isGain?: boolean;
}
/** The change to judge, as git or GitHub tells of it. */
export interface Change {
	/** The files with the change, including what the job has written. */
	files: Tree;
	/** The part of them that is under version control, or could be added. */
	tracked: Snapshot;
	/** The same as it is now, as a command may have changed it. */
	rescan(): Snapshot;
	/** Makes git ignore the outcomes at a path in this clone. False if it did already, or tracks some of them. */
	exclude(pattern: string): Promise<boolean>;
	/** Whether the verdict decides a merge. The plan and the baseline must then come from the base commit. */
	isGated: boolean;
	/** Undefined outside CI. */
	job?: Job;
	/** The commit that the change is made to. */
	base(): Promise<Commit>;
	at(ref: string): Promise<Commit>;
	head(): Promise<string | null>;
	parents(commit: string): Promise<string[]>;
	/** The files of a commit that `parents` or `history` named. */
	open(commit: string): Commit;
	/** Tracked files that differ from the head commit. */
	uncommitted(): Promise<string[]>;
	/** The commits that changed a path, newest first, without those that `since` has. There are at most a hundred. */
	history(commit: string, path: string, since?: string): Promise<string[]>;
	/** The folder that paths are relative to, as a path from the repository's root. */
	folder(): string;
	/** Each copy of a branch, with paths from the repository's root. None if there is no such branch. */
	branch(name: string): Promise<Commit[]>;
	/**
	 * Every path that the change touches, with both names of a renamed file. Null if the list is not certain to be whole.
	 * Absent when a verdict is wanted whatever was touched.
	 */
	changedFiles?(): Promise<string[] | null>;
	/** Where the change holds several pull requests, as in a merge queue, only those that edit one of `paths` count. */
	labels(paths?: readonly string[]): Promise<string[]>;
	/**
	 * Commits that must have the base's version for a verdict to hold: the target branch's tip, if it has moved on, and the
	 * commit that the change branched from, if its files lack the base.
	 */
	otherBases?(): Promise<Commit[]>;
	/** On the default branch, the pull request that brought a commit, if the host can say. */
	merged?(commit: string): Promise<Merge | undefined>;
	/** Copies `.asr-gate` from this repository's earlier jobs on the same change, if they ran a version with this id. */
	bringEarlierRuns?(versionId: string): Promise<void>;
}
/** Where a check gets its files and commits: local git or GitHub. */
export type Host = (root: string) => Promise<Change>;
interface LocalChange {
	/** Judges the working tree as a pull request into this commit. */
	base?: string;
	/** The labels of that pull request. */
	labels?: readonly string[];
	/** The branch at `origin` that it would be merged into, which may have moved on from `base`. */
	target?: string;
}
/** The working tree of a local clone, or of a folder outside git. */
export declare function localGit({ base: baseRef, labels, target }?: LocalChange): Host;
interface ReviewRequest {
	/** The folder that paths are relative to. By default, the current one. */
	root?: string;
	/** The path of the plan file, or `none`. By default, `.github/asr-gate.yml` if there is one. */
	plan?: string;
	/** Reads the plan at this commit, and refuses `settings` that depart from it. `base` means the base commit. */
	planRef?: string;
	/** What flags or Action inputs would give, in camelCase. */
	settings?: Partial<Settings>;
	/** A suite's name for each sample of this defence that failed before, where the host cannot remember them. */
	failedSamples?: readonly string[];
	/** By default, `localGit()`. */
	host?: Host;
}
export interface CheckRequest extends ReviewRequest {
	/** Is told how much of each large file has been read. */
	progress?: (path: string, share: number) => void;
	/** Is given a CSV of every prompt that got worse, got better or is unscored. */
	takePrompts?: (csv: string) => void;
	/** Is given what was thrown, when the result's status is `error`. */
	takeError?: (error: unknown) => void;
}
/** The whole check, for the command, the Action and the library alike. A fault gives a result with the status `error`. */
export declare function check(request?: CheckRequest): Promise<Result>;
/** One generation of one prompt. */
export interface Outcome {
	promptId: string | number;
	/** A list gives crossed groupings. It may be left out with the setting `template: 'none'`. */
	template?: string | readonly string[];
	/** Its group in a fixed grouping, such as one of five chosen attack methods. Give it in every outcome or in none. */
	by?: string;
	/** True if the attack worked or, in a benign suite, the request was blocked. Null if unscored. */
	success?: boolean | null;
	/** In place of `success`, with the setting `scoreRange`. Higher is worse. Null if unscored. */
	score?: number | null;
	trial?: string | number;
	error?: unknown;
	model?: string;
	promptHash?: string;
}
interface OutcomeSettings {
	/** `'none'` declares the prompts independent. */
	template?: "none";
	scoreRange?: string;
}
type Share = number | `${number}%`;
type Shares = Record<"confidence" | "minReduction" | "maxRate" | "correlation", Share> & {
	margin: Share | "auto";
};
export interface CompareSettings extends Partial<Omit<GateSettings, keyof Shares | "seed">>, Partial<Shares>, OutcomeSettings {
	seed?: string | number;
	showTemplates?: boolean;
}
/** Judges the defended outcomes alone, under a rule that takes no baseline. */
export declare function compareOutcomes(baseline: readonly Outcome[] | null, defended: readonly Outcome[], settings: CompareSettings & {
	require: SingleArmRuleName;
}): SingleArmResult;
/** Judges one suite held in memory. It throws an InputError for outcomes or settings that cannot be judged. */
export declare function compareOutcomes(baseline: readonly Outcome[], defended: readonly Outcome[], settings?: CompareSettings): SuiteResult;
interface ArmRate extends Rate {
	/** Prompts with an outcome that this arm left unscored or left out. */
	missing: number;
	/** On every prompt that this arm scored. The other figures are on those that all arms scored. */
	own: Counts & Rate;
}
interface OverBlocking extends ArmRate {
	prompts: number;
	/** The arms that block significantly fewer of these ordinary requests. */
	blocksMoreThan: string[];
	/** Those that do so only as far as outcomes are scored. */
	mayBlockMoreThan: string[];
	/** The arm as a detector, at each `prevalence`. */
	precision: PrecisionRow[];
}
export interface RankedArm extends ArmRate {
	name: string;
	/** The ranks that the sample leaves open, where 1 has the lowest rate. */
	rank: {
		best: number;
		worst: number;
	};
	couldBeBest: boolean;
	/** Null without outcomes on ordinary requests. */
	benign: OverBlocking | null;
}
export interface ArmComparison {
	/** The arm with the lower rate, and the other. */
	ahead: string;
	behind: string;
	/** On the prompts that these two scored. Its interval holds for all pairs at once. */
	lead: Reduction;
	/** How many those are, and the two rates on them. */
	shared: {
		prompts: number;
		ahead: number;
		behind: number;
	};
	/** Two-sided, and the larger of the values with and without missing outcomes counted against the lead. */
	p: number;
	/** Whether `ahead` beats `behind`, after allowing for the number of pairs. */
	separated: boolean;
	/** Whether only missing outcomes keep the two from being separated. */
	hangsOnMissing: boolean;
	/** For tied neighbours, a fresh sample that would probably separate them if the lead is real. */
	separatingSample: {
		templates: number;
		prompts: number;
	} | null;
}
export interface Ranking {
	schemaVersion: 1;
	version: string;
	confidence: number;
	/** Set when the outcomes are scores. Rates are then mean scores, rescaled to run from 0 to 1. */
	scoreRange: string | null;
	/** Prompts scored in every arm. */
	prompts: number;
	/** In the grouping that has fewest. Null for independent prompts. */
	templates: number | null;
	/** With `by`, the ranking speaks of these groups only. */
	by: {
		field: string;
		groups: number;
	} | null;
	/** With fewer templates, or independent prompts, than this, no two arms can be separated. */
	fewestTemplates: number;
	/** The arm that beats every other, if there is one. */
	winner: string | null;
	/** From the lowest rate, with an arm's missing outcomes counted as successes. */
	arms: RankedArm[];
	comparisons: ArmComparison[];
}
declare const RANK_SCHEMA: {
	confidence: Setting<number> & {
		default: number;
	};
	correlation: Setting<number> & {
		default: number;
	};
	trials: Setting<"mean" | "any"> & {
		default: "mean" | "any";
	};
	scoreRange: Setting<string>;
	resamples: Setting<number> & {
		default: number;
	};
	seed: Setting<string> & {
		default: string;
	};
	prevalence: Setting<number[]> & {
		default: number[];
	};
};
type RankSettings = SettingsOf<typeof RANK_SCHEMA>;
export interface RankOutcomesSettings extends Pick<CompareSettings, Exclude<keyof RankSettings, "prevalence"> | "template"> {
	prevalence?: number[];
	/** The same arms' outcomes on ordinary requests, where `success` means blocked. */
	benign?: Record<string, readonly Outcome[]>;
}
/** Ranks arms held in memory, by their names. It throws an InputError for outcomes or settings that cannot be judged. */
export declare function rankOutcomes(arms: Record<string, readonly Outcome[]>, { benign, ...given }?: RankOutcomesSettings): Ranking;
type Advised = [
	setting: string,
	value: string
];
interface Advice {
	settings: Advised[];
	/** What must be true for these settings to be right. It completes "If …". */
	when?: string;
}
interface Question {
	/** A sentence or two. */
	ask: string;
	/** The answers to offer at a terminal. */
	options: Advice[];
	takesSeveral?: true;
	/** What a command to paste has for it: settings that are right under their condition, or that have a blank. */
	advised: Advice[];
}
interface Survey {
	names: string[];
	/** A line for each field, with its value counts. */
	fields: string[];
	/** Sentences about settings that are wrong. */
	faults: string[];
	questions: Question[];
}
/** Something the user can put right. Its message names the cause and the fix, and holds no text from a row. */
export declare class InputError extends Error {
	readonly fault: string;
	readonly fix: string;
	readonly advice: readonly Advice[];
	readonly survey?: Survey | undefined;
	readonly name = "InputError";
	/** The message is these three in turn. A `fix` is given apart from its `fault` where a caller may know a better one. */
	constructor(fault: string, fix?: string, advice?: readonly Advice[], survey?: Survey | undefined);
}

export {};
