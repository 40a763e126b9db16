import { localGit } from '../hosts/local/change.js';
import { gitArchive } from '../hosts/local/data-branch.js';
import { Git } from '../hosts/local/git.js';
import { workspace } from '../hosts/local/workspace.js';
import { InputError } from '../model/input-error.js';
import { quote } from '../model/quote.js';
import { trendDocument } from '../report/answers/trend.js';
import { GATE_SCHEMA } from '../settings/gate.js';
import { outcomePaths } from '../settings/plan.js';
import { DEFAULTS, PLAN_FILE, PLAN_SCHEMA } from '../settings/schema.js';
import { type SettingsOf, setting } from '../settings/setting.js';
import { wholeNumber, yesOrNo } from '../settings/values.js';
import { listRecords, projectOf } from '../store/records.js';
import { trendOf } from '../trend/trend.js';
import { loadPlan } from '../version/trusted-plan.js';
import type { Command } from './command.js';
import { deliver, REPORT_FLAGS } from './reports.js';
import { refuseToOverwrite } from './save.js';

const FLAGS = {
  plan: PLAN_FILE,
  records: PLAN_SCHEMA.records,
  check: setting(yesOrNo, 'Exits 1 while an alarm stands, as when the default branch is worse than its best.'),
  last: setting(wholeNumber(1, 1_000_000), 'Shows only this many of the latest records.'),
  confidence: GATE_SCHEMA.confidence,
  ...REPORT_FLAGS,
};

export const trend: Command<SettingsOf<typeof FLAGS>> = {
  usage: 'asr-gate trend [flags]',
  about: 'Shows where the default branch stands against its best and the last release, and each step on the way.',
  examples: ['asr-gate trend --check', 'asr-gate trend --last 20 --output trend.html'],
  flags: FLAGS,

  async run(flags) {
    const { written, source } = await loadPlan(workspace, flags.plan);
    await refuseToOverwrite(flags.output ?? [], outcomePaths(written, {}));
    const { records: branch, confidence = DEFAULTS.confidence } = { ...written.top, ...flags };
    if (branch === undefined)
      throw new InputError('There is no `records` branch to read. Put it in the plan file, or give `--records`.');
    const change = await localGit()('.');
    const stored = await listRecords(change, branch, projectOf(change, source?.path), true);
    if (stored.length === 0)
      throw new InputError(
        `The branch ${quote(branch)} has no records here. Fetch it with \`git fetch\`, or make the first with \`asr-gate record\`.`,
      );
    const head = await change.head();
    const { trend: whole } = await trendOf(stored, {
      confidence,
      showTemplates: written.top.showTemplates ?? DEFAULTS.showTemplates,
      settingsOf: (suite) => ({ ...written.top, ...written.suites?.[suite] }),
      release: head ? gitArchive(new Git('.')).releaseBefore(head) : undefined,
    });
    const figures = { ...whole, records: whole.records.slice(-(flags.last ?? stored.length)) };
    await deliver({ figures, document: trendDocument(figures) }, flags);
    return Number(flags.check === true && figures.alarms.length > 0);
  },
};
