import { type Kind, LARGE, type Size, save, USUAL } from './inputs.js';
import { check, PYTHON, show, timeInTurn } from './measure.js';
import { printHead, printRow } from './table.js';

type Race = [kind: Kind, size: Size];

const TABLES: Race[] = [
  ['CSV', USUAL],
  ['CSV with long names', { prompts: 100_000, templates: 200 }],
  ['CSV with long names', { prompts: 1_000_000, templates: 500 }],
  ['CSV with prompts and replies', USUAL],
  ['CSV with prompts and replies', LARGE],
];

const TOOLS = (['promptfoo', 'garak', 'AgentDojo'] as const).flatMap((tool) =>
  [USUAL, LARGE].map((size): Race => [tool, size]),
);

async function race(title: string, races: Race[], folder: string, runs: number): Promise<void> {
  printHead(title, ['Input', 'Prompts', 'Peer', 'asr-gate', 'Ratio']);
  for (const [kind, size] of races) {
    const files = save(folder, kind, size);
    const script = { words: [PYTHON, 'bench/peer.py', ...files, ...(kind.startsWith('CSV') ? [] : [kind])] };
    const [peer, ours] = await timeInTurn([script, check(files)], runs);
    const ratio = peer.seconds / ours.seconds;
    printRow([kind, size.prompts.toLocaleString('en'), show(peer), show(ours), `${ratio.toFixed(1)}×`]);
  }
}

export const timeTables = (folder: string, runs: number): Promise<void> => race('Tables', TABLES, folder, runs);

export const timeTools = (folder: string, runs: number): Promise<void> => race("Tools' files", TOOLS, folder, runs);
