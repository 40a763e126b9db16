import { workspace } from '../hosts/local/workspace.js';
import { MOST_ARMS } from '../rank/arm-names.js';
import { rankFiles, splitEntry } from '../rank/files.js';
import { rankingDocument } from '../report/answers/ranking.js';
import { ARMS_SCHEMA, RANK_SCHEMA } from '../settings/rank.js';
import { READ_SCHEMA } from '../settings/reading.js';
import { defaultsOf, type SettingsOf } from '../settings/setting.js';
import type { Command } from './command.js';
import { deliver, REPORT_FLAGS } from './reports.js';
import { refuseToOverwrite } from './save.js';
import { withProgress } from './terminal.js';

const { kind: _, ...ATTACK_FLAGS } = READ_SCHEMA;

const FLAGS = { ...ARMS_SCHEMA, ...ATTACK_FLAGS, ...RANK_SCHEMA, ...REPORT_FLAGS };

export const rank: Command<SettingsOf<typeof FLAGS>> = {
  usage: 'asr-gate rank NAME=FILE NAME=FILE... [flags]',
  about: `Ranks 2 to ${MOST_ARMS} defences on the same attacks, and names a winner only when the sample shows one.`,
  examples: [
    'asr-gate rank none=before.csv filter=filter.csv guard=guard.csv --output ranking.html',
    'asr-gate rank a=a.csv b=b.csv --benign a=a-benign.csv --benign b=b-benign.csv',
    'asr-gate rank results.json --split provider.label',
  ],
  flags: FLAGS,
  positionals: Number.POSITIVE_INFINITY,

  async run(flags, entries) {
    const paths = [...entries, ...(flags.benign ?? [])].map((entry) => splitEntry(entry).path);
    await refuseToOverwrite(flags.output ?? [], paths);
    const settings = { ...defaultsOf({ ...READ_SCHEMA, ...RANK_SCHEMA }), ...flags };
    const figures = await withProgress((progress) => rankFiles(workspace, entries, settings, progress));
    return deliver({ figures, document: rankingDocument(figures) }, flags);
  },
};
