// What `init` says once it has written the files.
import { quote, quoteAll } from '../../model/quote.js';
import { plural } from '../../report/wording/numbers.js';
import type { Settled } from './settle.js';
import type { SuiteFlags } from './suites.js';

const MOST_NAMED = 30;

/** The attacks' templates are named, so that a group of ordinary requests among them is seen. */
export function whatWasRead(suites: readonly Settled[], { showTemplates }: SuiteFlags): string[] {
  const [{ draft, experiment }, benign] = suites;
  if (draft.kind === 'benign') return [];
  const names = experiment?.groupings[0]?.names ?? [];
  const listed = showTemplates === false ? '' : `: ${quoteAll(names, MOST_NAMED)}`;
  const steps = [
    names.length > 0 && `The attacks have ${plural(names.length, 'template')}${listed}.`,
    !benign &&
      'Every row counts as an attack, so a defence that refuses everything would pass. To guard against that, name ordinary requests with `--benign FILE`, or with `--benign-where FIELD=VALUE` if they share this file.',
    String(benign?.draft.template) === 'none' && 'The ordinary requests have no templates, and count as independent.',
  ];
  return steps.filter((step) => typeof step === 'string');
}

/** `guessed` are the files that the command runs. */
export function nextSteps(flags: SuiteFlags, outcomes: readonly string[], guessed?: string[]): string[] {
  const { evaluate, defencePaths, evaluationPaths, setup, acceptors, baseline } = flags;
  const files = quoteAll([...new Set(outcomes)].filter((path) => !evaluate || path !== baseline));
  const manifest = guessed?.find((path) => /(^|\/)package\.json$/.test(path));
  const steps = [
    evaluate && 'Give the `evaluate` job in the workflow what your evaluation needs, such as installs and secrets.',
    evaluate &&
      `Merge these files into the default branch, which then records the first baseline. Do not commit ${files}.`,
    !evaluate &&
      `Commit these files with ${files}. A pull request that changes the defence then commits its new outcomes, which become the next baseline.`,
    !defencePaths &&
      'Add `defence-paths` to the plan. Until then every file counts as the defence, so every pull request needs an evaluation.',
    evaluationPaths &&
      guessed &&
      `The plan's \`evaluation-paths\` also has ${quoteAll(guessed)}, which the command runs.`,
    !evaluationPaths &&
      `${guessed ? `The plan's \`evaluation-paths\` has ${quoteAll(guessed)}, from the command. Add the rest of` : 'Add `evaluation-paths` for'} the prompts, the harness and the judge, so that no change to the defence can also ease its test.`,
    manifest &&
      `Dependabot's edits to ${quote(manifest)} will then need an evaluation. To avoid that, name the script's own command in \`evaluate\`, and take that file out of \`evaluation-paths\`.`,
    evaluate &&
      !setup &&
      "Add `setup`, such as `npm ci`, so that the gate can evaluate the base's defence itself when its record is missing.",
    evaluate && !acceptors && 'Add `acceptors`, the logins of those who may accept a red verdict in a review.',
  ];
  return steps.filter((step) => typeof step === 'string');
}
