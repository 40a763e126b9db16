// What `init` says once it has written the files.

import { quote, quoteAll } from '../../model/quote.js';
import type { Optional } from '../../report/document.js';
import { plural } from '../../report/wording/numbers.js';
import type { Settled } from './settle.js';
import type { SuiteFlags } from './suites.js';

const MOST_NAMED = 30;

/** The attacks' templates are named, so that a group of ordinary requests among them is seen. */
export function whatWasRead(suites: readonly Settled[], { showTemplates }: SuiteFlags): Optional<string>[] {
  const [{ draft, experiment }, benign] = suites;
  if (draft.kind === 'benign') return [];
  const names = experiment?.groupings[0]?.names ?? [];
  const listed = showTemplates === false ? '' : `: ${quoteAll(names, MOST_NAMED)}`;
  return [
    names.length > 0 && `The attacks have ${plural(names.length, 'template')}${listed}.`,
    !benign &&
      'Every row counts as an attack, so a defence that refuses everything would pass. To guard against that, name ordinary requests with `--benign FILE`, or with `--benign-where FIELD=VALUE` if they share this file.',
    String(benign?.draft.template) === 'none' && 'The ordinary requests have no templates, and count as independent.',
  ];
}

/** `guessed` are the files that the command runs. */
export function nextSteps(flags: SuiteFlags, outcomes: readonly string[], guessed: string[]): Optional<string>[] {
  const { evaluate, defencePaths, evaluationPaths, setup, acceptors, baseline } = flags;
  const files = quoteAll([...new Set(outcomes)].filter((path) => !evaluate || path !== baseline));
  const manifest = guessed.find((path) => /(^|\/)package\.json$/.test(path));
  return [
    evaluate &&
      `Give the \`evaluate\` job in the workflow what your evaluation needs, such as ${setup ? '' : 'installs and '}secrets.`,
    evaluate &&
      `Merge these files into the default branch, which then records the first baseline. Do not commit ${files}.`,
    !evaluate &&
      `Commit these files with ${files}. A pull request that changes the defence then commits its new outcomes, which become the next baseline.`,
    !defencePaths &&
      'Add `defence-paths` to the plan. Until then every file counts as the defence, so every pull request needs an evaluation.',
    guessed.length > 0 && `The plan's \`evaluation-paths\` includes what the command runs: ${quoteAll(guessed)}.`,
    !evaluationPaths &&
      'Add the prompts, the harness and the judge to `evaluation-paths`, so that no change to the defence can also ease its test.',
    manifest &&
      `Dependabot's edits to ${quote(manifest)} will need an evaluation. To avoid that, name the script's own command in \`evaluate\`, and take that file out of \`evaluation-paths\`.`,
    evaluate &&
      !setup &&
      "Add `setup`, such as `npm ci`, so that the gate can evaluate the base's defence itself when its record is missing.",
    evaluate && !acceptors && 'Add `acceptors`, the logins of those who may accept a red verdict in a review.',
  ];
}
