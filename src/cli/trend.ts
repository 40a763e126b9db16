import { localGit } from '../hosts/local/change.js';
import { workspace } from '../hosts/local/workspace.js';
import { InputError } from '../model/input-error.js';
import { quote } from '../model/quote.js';
import { trendDocument } from '../report/answers/trend.js';
import { GATE_SCHEMA } from '../settings/gate.js';
import { outcomePaths } from '../settings/plan.js';
import { DEFAULTS, PLAN_FILE, PLAN_SCHEMA } from '../settings/schema.js';
import { type SettingsOf, setting } from '../settings/setting.js';
import { wholeNumber } from '../settings/values.js';
import { listRecords, projectOf } from '../store/records.js';
import { trendOf } from '../trend/trend.js';
import { loadPlan } from '../version/trusted-plan.js';
import { refuseToOverwrite } from './check.js';
import type { Command } from './command.js';
import { deliver, REPORT_FLAGS } from './reports.js';

const FLAGS = {
  plan: PLAN_FILE,
  records: PLAN_SCHEMA.records,
  last: setting(wholeNumber(1, 1_000_000), 'Shows only this many of the latest records.'),
  confidence: GATE_SCHEMA.confidence,
  format: REPORT_FLAGS.format,
  output: REPORT_FLAGS.output,
};

export const trend: Command<SettingsOf<typeof FLAGS>> = {
  usage: 'asr-gate trend [flags]',
  about: 'Shows the recorded rates with their intervals, and marks the significant steps.',
  examples: ['asr-gate trend', 'asr-gate trend --last 20 --output trend.html'],
  flags: FLAGS,

  async run(flags) {
    const { written, source } = await loadPlan(workspace, flags.plan);
    await refuseToOverwrite(flags.output ?? [], outcomePaths(written, {}));
    const { records: branch, confidence = DEFAULTS.confidence } = { ...written.top, ...flags };
    if (branch === undefined)
      throw new InputError('There is no `records` branch to read. Put it in the plan file, or give `--records`.');
    const change = await localGit()('.');
    const stored = await listRecords(change, branch, projectOf(change, source?.path));
    if (stored.length === 0)
      throw new InputError(
        `The branch ${quote(branch)} has no records here. Fetch it with \`git fetch\`, or make the first with \`asr-gate record\`.`,
      );
    const correlationOf = (suite: string): number =>
      written.suites?.[suite]?.correlation ?? written.top.correlation ?? DEFAULTS.correlation;
    const figures = await trendOf(stored.slice(-(flags.last ?? stored.length)), confidence, correlationOf);
    return deliver({ figures, document: trendDocument(figures) }, flags);
  },
};
