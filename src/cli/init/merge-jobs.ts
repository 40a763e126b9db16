// Brings a team's file of jobs up to date. What is missing is added to it, so their steps, secrets and comments stay.
import { isDeepStrictEqual } from 'node:util';
import { isMap, isSeq, type Node, parseDocument, type YAMLMap, type YAMLSeq } from 'yaml';
import { InputError } from '../../model/input-error.js';
import { quote } from '../../model/quote.js';

/** These say when the jobs run. With another value the check could be skipped, which counts as a pass. */
const GATE_DECIDES = ['on', 'pull_request', 'types', 'if', 'needs', 'rules', 'concurrency'];

const ON_PULL_REQUEST = "github.event_name == 'pull_request'";
const CACHE_KEY = 'asr-gate-${{ github.event.pull_request.number }}-';
const RUN_KEY = `${CACHE_KEY}\${{ github.run_id }}-\${{ github.run_attempt }}`;
const JOB_GROUP = 'asr-gate-${{ github.event.pull_request.number || github.run_id }}';

/** What earlier releases wrote and this one does not, by its place in the file. */
const OUTDATED: Record<string, unknown[]> = {
  concurrency: [{ group: '${{ github.workflow }}-${{ github.ref }}', 'cancel-in-progress': true }],
  'jobs.evaluate.concurrency': [{ group: JOB_GROUP, 'cancel-in-progress': false }],
  'jobs.evaluate.steps.actions/cache/restore.if': [ON_PULL_REQUEST],
  'jobs.evaluate.steps.actions/cache/restore.with.key': [RUN_KEY],
  'jobs.evaluate.steps.actions/cache/restore.with.restore-keys': [CACHE_KEY],
  'jobs.evaluate.steps.actions/cache/save.if': [`always() && ${ON_PULL_REQUEST}`],
  'jobs.evaluate.steps.actions/cache/save.with.key': [RUN_KEY],
  'jobs.asr-gate.if': [
    '${{ !cancelled() }}',
    'always()',
    `always() && (${ON_PULL_REQUEST} || github.event_name == 'merge_group')`,
  ],
  'jobs.record.if': ["github.event_name == 'push' || github.event_name == 'schedule'"],
};

export interface Merged {
  text: string;
  /** The team's values that had to go, each as `place: value`. */
  replaced: string[];
}

/** `theirs` is the text at `path`, and `ours` what this release would write there. */
export function mergeJobs(path: string, theirs: string, ours: string): Merged {
  const document = parseDocument(theirs);
  if (document.errors.length > 0 || !isMap(document.contents))
    throw new InputError(
      `${quote(path)} is not a YAML mapping, so nothing was written. Mend it, or delete it to start afresh.`,
    );
  const before = document.toJS();
  const replaced = mergeMap(document.contents, parseDocument(ours).contents as YAMLMap, '');
  // Writing the document out changes its layout, which is not worth doing for nothing.
  if (isDeepStrictEqual(before, document.toJS())) return { text: theirs, replaced };
  return { text: document.toString({ lineWidth: 0, flowCollectionPadding: false }), replaced };
}

function mergeMap(theirs: YAMLMap, ours: YAMLMap, parent: string): string[] {
  const replaced: string[] = [];
  for (const [key, value] of Object.entries(theirs.toJSON())) {
    const isOutdated = OUTDATED[parent + key]?.some((old) => isDeepStrictEqual(old, value));
    // The workflow now has this group. A job in the same group would wait for its own workflow for ever.
    const wouldDeadlock = key === 'concurrency' && JSON.stringify(value).includes(`"${JOB_GROUP}"`);
    if (isOutdated || wouldDeadlock) theirs.delete(key);
    if (!isOutdated && wouldDeadlock) replaced.push(`${parent}${key}: ${JSON.stringify(value)}`);
  }
  for (const [place, pair] of ours.items.entries()) {
    const key = String(pair.key);
    const [old, fresh] = [theirs.get(key, true) as Node | undefined, pair.value as Node | undefined];
    if (!theirs.has(key)) theirs.items.splice(place, 0, pair);
    else if (isMap(old) && isMap(fresh)) replaced.push(...mergeMap(old, fresh, `${parent}${key}.`));
    else if (isSeq(old) && isSeq(fresh) && ['steps', 'script'].includes(key))
      replaced.push(...mergeSteps(old, fresh, `${parent}${key}.`));
    else if (GATE_DECIDES.includes(key) && !isDeepStrictEqual(old?.toJSON(), fresh?.toJSON())) {
      replaced.push(`${parent}${key}: ${JSON.stringify(old)}`);
      theirs.set(key, fresh);
    }
  }
  return replaced;
}

/** A missing step goes in just before the next of ours, so that the team's installs come first. */
function mergeSteps(theirs: YAMLSeq, ours: YAMLSeq, parent: string): string[] {
  const replaced: string[] = [];
  let next = theirs.items.length;
  for (const step of ours.items.toReversed()) {
    const found = theirs.items.findIndex((old) => isSameStep(old, step));
    const old = theirs.items[found];
    if (found < 0) theirs.items.splice(next, 0, step);
    else next = found;
    if (!isMap(old) || !isMap(step)) continue;
    if (isGate(step)) old.set('uses', step.get('uses'));
    replaced.push(...mergeMap(old, step, `${parent}${actionOf(step)}.`));
  }
  return replaced;
}

/** Versions and inputs may differ, but a second checkout or another upload has another `path`. */
function isSameStep(old: unknown, ours: unknown): boolean {
  if (!isMap(old) || !isMap(ours)) return String(old) === String(ours);
  const isSameAction = actionOf(old) === actionOf(ours) || (isGate(ours) && actionOf(old).endsWith('asr-gate'));
  const inputs = (step: YAMLMap): unknown[] => [
    step.get('run'),
    step.getIn(['with', 'path']),
    step.getIn(['with', 'command']) ?? 'check',
  ];
  return isSameAction && isDeepStrictEqual(inputs(old), inputs(ours));
}

function actionOf(step: YAMLMap): string {
  return String(step.get('uses') ?? '').split('@')[0];
}

/** Our other steps run a command or one of GitHub's own actions. */
function isGate(ours: YAMLMap): boolean {
  return ours.has('uses') && !actionOf(ours).startsWith('actions/');
}
