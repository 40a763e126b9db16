// npm run bench [-- --runs 7 --only peer|features]. It needs GNU time, and pandas and SciPy in $PYTHON or python3.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { arms, save, table } from './inputs.js';
import { check, show, timeInTurn } from './measure.js';
import { timeFeatures } from './speed-features.js';
import { printHead, printRow } from './table.js';

/** Prompts, templates, and the goal against the peer. */
const SIZES = [
  [2000, 40, 5],
  [100_000, 200, 3],
  [1_000_000, 500, 2],
];

const NAMES = { short: table(), long: table('injection-', 'jailbreak-') };

async function timeAgainstPeer(folder: string, runs: number): Promise<void> {
  printHead('Against the peer', [
    'Prompts',
    'Names',
    'Peer',
    'asr-gate',
    'Ratio',
    'Goal',
    '`template: none`',
    'csv-parse alone',
  ]);
  for (const [prompts, templates, goal] of SIZES) {
    for (const [names, writer] of Object.entries(NAMES)) {
      const files = save(folder, arms(prompts, templates), writer);
      const script = { words: [process.env.PYTHON ?? 'python3', 'bench/peer.py', ...files] };
      const parser = { words: [process.execPath, 'bench/floor.cjs', files[0]] };
      const [peer, ours, ...others] = await timeInTurn(
        [script, check(files), check(files, '--template', 'none'), parser],
        runs,
      );
      const ratio = `${(peer.seconds / ours.seconds).toFixed(1)}×`;
      printRow([
        prompts.toLocaleString('en'),
        names,
        show(peer),
        show(ours),
        ratio,
        `${goal}×`,
        ...others.map(({ seconds }) => `${seconds.toFixed(2)} s`),
      ]);
    }
  }
}

const { values } = parseArgs({ options: { runs: { type: 'string', default: '7' }, only: { type: 'string' } } });
const folder = mkdtempSync(join(tmpdir(), 'asr-gate-bench-'));
try {
  for (const [name, time] of Object.entries({ peer: timeAgainstPeer, features: timeFeatures })) {
    if ((values.only ?? name) === name) await time(folder, Number(values.runs));
  }
} finally {
  rmSync(folder, { recursive: true });
}
