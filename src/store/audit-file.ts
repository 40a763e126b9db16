// The audit file: `prompt_id,baseline,defended`, where a person or a stronger judge fills in the last two.

import { type Experiment, idOf, placeOf } from '../data/experiment.js';
import { isRepeated } from '../data/sample.js';
import { type Audit, type AuditRow, auditOf, refuseUncalibrated } from '../gate/audit/audit.js';
import { findFiles } from '../hosts/find-files.js';
import type { Tree } from '../hosts/host.js';
import { InputError } from '../model/input-error.js';
import { defuse, quote } from '../model/quote.js';
import { readExperiment } from '../read/experiment.js';
import { READ_SCHEMA, type ReadSettings } from '../settings/reading.js';
import type { SuiteSettings } from '../settings/schema.js';
import { defaultsOf } from '../settings/setting.js';

/** Reads the suite's audit from the change, and matches it with the outcomes. */
export async function readAudit(
  tree: Tree,
  path: string,
  experiment: Experiment,
  settings: SuiteSettings,
): Promise<Audit> {
  refuseUncalibrated(settings);
  const files = await findFiles(tree, path);
  if (!files)
    throw new InputError(
      `There is no audit at ${quote(path)}. Draw one with \`asr-gate audit --size 100 --output ${defuse(path)}\`, and fill it in.`,
    );
  const isShare = isRepeated(experiment) && settings.trials === 'mean';
  const howToFill = `Write ${isShare ? "the share of the prompt's trials in which the attack really succeeded" : '1 if the attack really succeeded and 0 if not'}, under both \`baseline\` and \`defended\` in every row.`;
  const requests = (['baseline', 'defended'] as const).map((name) => {
    const own: ReadSettings = {
      ...defaultsOf(READ_SCHEMA),
      id: ['prompt_id'],
      template: ['none'],
      outcome: [name],
      outcomeMeans: 'attack-succeeded',
      scoreRange: isShare ? '0..1' : undefined,
    };
    return { name, files, settings: own };
  });
  const { experiment: filled } = await readExperiment(requests).catch((error) => {
    // The advice in the reader's message is about settings, and none apply to an audit.
    if (!(error instanceof InputError)) throw error;
    throw new InputError(`The audit cannot be used: ${error.fault}`, howToFill);
  });
  const [before, after] = filled.arms;
  const blank = before.score.findIndex((score, cell) => Number.isNaN(score + after.score[cell]));
  if (blank >= 0) throw new InputError(`${placeOf(before, blank)}: the audit has a blank here. ${howToFill}`);
  const rows = Array.from(
    filled.firstCell,
    (cell, prompt): AuditRow => ({ id: idOf(filled, prompt), scores: [before.score[cell], after.score[cell]] }),
  );
  return auditOf(experiment, path, rows, settings);
}
