// npm run calibrate [-- --runs 4000 --only interval|rules|planner]. It exits 1 if a target is missed.
import { parseArgs } from 'node:util';
import { calibrateInterval } from './calibrate-interval.js';
import { calibratePlanner } from './calibrate-planner.js';
import { calibrateRules } from './calibrate-rules.js';

const { values } = parseArgs({ options: { runs: { type: 'string', default: '4000' }, only: { type: 'string' } } });
const parts = { interval: calibrateInterval, rules: calibrateRules, planner: calibratePlanner };
let misses = 0;
for (const [name, calibrate] of Object.entries(parts)) {
  if ((values.only ?? name) === name) misses += calibrate(Number(values.runs), process.env.ASR_GATE_SHARED);
}
console.log(`\nTargets missed: ${misses}`);
process.exitCode = Number(misses > 0);
