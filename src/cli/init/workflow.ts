// The workflows that `init` writes.
import { stringify } from 'yaml';
import type { PlanSettings } from '../../settings/schema.js';
import { KEPT_FOLDER, REVIEW_WORKFLOW, WORKFLOW } from '../../version/parts.js';

/** The settings that decide which jobs there are. */
export type JobChoices = Pick<PlanSettings, 'evaluate' | 'records' | 'setup'>;

interface WorkflowChoices extends JobChoices {
  /** What follows `uses:` for the Action. */
  action: string;
  defaultBranch: string;
}

const CHECKOUT = '      - uses: actions/checkout@v7\n';
const READ_ONLY_CHECKOUT = `${CHECKOUT}        with: { persist-credentials: false }\n`;

const DOWNLOAD = `      - uses: actions/download-artifact@v8
        with: { pattern: asr-gate-outcomes*, path: ${KEPT_FOLDER}, merge-multiple: true }
`;

/** Text as a YAML value on one line. */
export function scalar(text: string): string {
  return text.includes('\n') ? JSON.stringify(text) : stringify(text, { lineWidth: 0 }).trimEnd();
}

function refOf({ defaultBranch }: WorkflowChoices): string {
  return `'refs/heads/${defaultBranch.replaceAll("'", "''")}'`;
}

/** Each file's text by its path. */
export function workflowFiles(choices: WorkflowChoices): Record<string, string> {
  return { [WORKFLOW]: workflowText(choices), [REVIEW_WORKFLOW]: reviewWorkflowText(choices) };
}

function workflowText(choices: WorkflowChoices): string {
  const { evaluate, records, defaultBranch } = choices;
  const recording = `  push:
    branches:
      - ${scalar(defaultBranch)}
  workflow_dispatch: # records the default branch, if a merge did not
`;
  const schedule = "  schedule:\n    - cron: '17 3 * * 1' # weekly, to show whether a hosted model drifts\n";
  return `name: asr-gate
on:
  pull_request:
    types: [opened, synchronize, reopened, edited, labeled, unlabeled]
  merge_group:
${records ? recording : ''}${records && evaluate ? schedule : ''}permissions: {}
# A second run waits for the first, and then reuses its outcomes.
concurrency: asr-gate-\${{ github.event.pull_request.number || github.ref }}
jobs:
${[evaluate ? evaluateJob(choices) : [], checkJob(choices), records ? recordJob(choices) : []].flat().join('\n')}`;
}

function evaluateJob(choices: WorkflowChoices): string {
  const { action, setup, records } = choices;
  const key = 'asr-gate-${{ github.event.pull_request.number || github.sha }}-';
  const cache = `          path: ${KEPT_FOLDER}\n          key: ${key}\${{ github.run_id }}-\${{ github.run_attempt }}`;
  // A run by hand on another branch would be a fresh sample that no comment remembers.
  const when = `    if: github.event_name != 'workflow_dispatch' || github.ref == ${refOf(choices)}\n`;
  const install = setup
    ? `      - run: ${scalar(setup)} # the plan's \`setup\`\n      # Give the next step its secrets with \`env:\`.`
    : '      # Install what your evaluation needs here, and give the next step its secrets with `env:`.';
  return `  evaluate: # holds the model's secrets, and cannot write
${records ? when : ''}    runs-on: ubuntu-latest
    timeout-minutes: 180
    permissions: { contents: read, pull-requests: read, actions: read }
    steps:
${READ_ONLY_CHECKOUT}      - uses: actions/cache/restore@v6
        with:
${cache}
          restore-keys: ${key}
${install}
      - uses: ${scalar(action)}
        with: { command: evaluate }
      - uses: actions/cache/save@v6
        if: always()
        with:
${cache}
      - uses: actions/upload-artifact@v7
        if: always()
        with:
          name: asr-gate-outcomes
          path: ${KEPT_FOLDER}
          include-hidden-files: true
          overwrite: true
          retention-days: 30
`;
}

function checkJob(choices: WorkflowChoices): string {
  const { action, evaluate, records } = choices;
  const when = records ? ` && (github.event_name == 'pull_request' || github.ref != ${refOf(choices)})` : '';
  return `  asr-gate: # the check to require; if it were skipped, that would count as a pass
${evaluate ? '    needs: evaluate\n' : ''}    if: always()${when}
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions: { contents: read, pull-requests: write }
    steps:
${READ_ONLY_CHECKOUT}${evaluate ? DOWNLOAD : ''}      - uses: ${scalar(action)}
`;
}

function recordJob(choices: WorkflowChoices): string {
  const { action, evaluate } = choices;
  return `  record: # keeps the default branch's outcomes as the next baseline, and has open pull requests checked again
${evaluate ? '    needs: evaluate\n' : ''}    if: github.event_name != 'pull_request' && github.ref == ${refOf(choices)}
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions: { contents: write, pull-requests: read, actions: write, issues: write }
    steps:
${CHECKOUT}        with: { fetch-depth: 0 } # with the tags, so that the trend can name the last release
${evaluate ? DOWNLOAD : ''}      - uses: ${scalar(action)}
        with: { command: record }
`;
}

/**
 * A check that ran for a review would not replace the pull request's red one, so this runs that one again. It is a
 * workflow of its own because other reviews would skip the gate's check, and GitHub counts a skipped check as a pass.
 */
function reviewWorkflowText({ action }: WorkflowChoices): string {
  return `name: asr-gate review
on:
  pull_request_review:
    types: [submitted, edited, dismissed]
permissions: {}
jobs:
  recheck: # runs the check again when a red verdict is accepted, or that is taken back
    if: contains(github.event.review.body, '/asr-gate accept') || contains(github.event.changes.body.from, '/asr-gate accept')
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions: { contents: read, actions: write }
    steps:
${action.startsWith('./') ? READ_ONLY_CHECKOUT : ''}      - uses: ${scalar(action)}
        with: { command: recheck }
`;
}
