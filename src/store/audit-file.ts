// The audit file: `prompt_id,baseline,defended`, where a person or a stronger judge fills in the last two.

import { idOf, placeOf } from '../data/experiment.js';
import { isRepeated } from '../data/sample.js';
import type { AuditRow } from '../gate/audit/audit.js';
import type { Run } from '../gate/evidence.js';
import { joinArms } from '../gate/pairing.js';
import { findFiles } from '../hosts/find-files.js';
import type { Tree } from '../hosts/host.js';
import { InputError, unlessUnreadable } from '../model/input-error.js';
import { defuse, quote } from '../model/quote.js';
import { readExperiment } from '../read/experiment.js';
import { READ_SCHEMA, type ReadSettings } from '../settings/reading.js';
import type { SuiteSettings } from '../settings/schema.js';
import { defaultsOf } from '../settings/setting.js';

/** The rows of the suite's audit, or else what is wrong with it. */
export function readAudit(tree: Tree, head: Run, settings: SuiteSettings): Promise<AuditRow[] | InputError> {
  const isShare = isRepeated(joinArms([head], settings)) && settings.trials === 'mean';
  return auditRows(tree, settings.audit as string, isShare).catch((error) => unlessUnreadable(error)(error));
}

async function auditRows(tree: Tree, path: string, isShare: boolean): Promise<AuditRow[]> {
  const files = await findFiles(tree, path);
  if (!files)
    throw new InputError(
      `There is no audit at ${quote(path)}. Draw one with \`asr-gate audit --size 100 --output ${defuse(path)}\`, and fill it in.`,
    );
  const howToFill = `Write ${isShare ? "the share of the prompt's trials in which the attack really succeeded" : '1 if the attack really succeeded and 0 if not'}, under both \`baseline\` and \`defended\` in every row.`;
  const settings: ReadSettings = {
    ...defaultsOf(READ_SCHEMA),
    id: ['prompt_id'],
    template: ['none'],
    outcomeMeans: 'attack-succeeded',
    scoreRange: isShare ? '0..1' : undefined,
  };
  const requests = ['baseline', 'defended'].map((name) => ({
    name,
    files,
    settings: { ...settings, outcome: [name] },
  }));
  const { experiment: filled } = await readExperiment(requests).catch((error) => {
    // The advice in the reader's message is about settings, and none apply to an audit.
    if (!(error instanceof InputError)) throw error;
    throw new InputError(`The audit cannot be used: ${error.fault}`, howToFill);
  });
  const [before, after] = filled.arms;
  const blank = before.score.findIndex((score, cell) => Number.isNaN(score + after.score[cell]));
  if (blank >= 0) throw new InputError(`${placeOf(before, blank)}: the audit has a blank here. ${howToFill}`);
  return Array.from(
    filled.firstCell,
    (cell, prompt): AuditRow => ({ id: idOf(filled, prompt), scores: [before.score[cell], after.score[cell]] }),
  );
}
