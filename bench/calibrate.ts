// npm run calibrate [-- --only <part> --runs 1000 --write]. It exits 1 if a target is missed.
// With --write, the parts that ran replace their rows in docs/calibration.csv.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { parse } from 'csv-parse/sync';
import { stringify } from 'csv-stringify/sync';
import { calibrateAlarm } from './calibrate-alarm.js';
import { calibrateAudit } from './calibrate-audit.js';
import { calibrateForecast } from './calibrate-forecast.js';
import { calibrateGains } from './calibrate-gains.js';
import { calibrateInterval } from './calibrate-interval.js';
import { calibrateLooks } from './calibrate-looks.js';
import { calibratePlanner } from './calibrate-planner.js';
import { calibrateRanking } from './calibrate-ranking.js';
import { calibrateNoiseRise, calibrateReference } from './calibrate-reference.js';
import { calibrateCeiling, calibrateHarm, calibrateRules } from './calibrate-rules.js';
import { calibrateHarnesses, calibrateRuns } from './calibrate-runs.js';
import { calibrateWorsening } from './calibrate-worsening.js';
import type { Part } from './figure.js';
import { percent, printHead, printRow } from './table.js';

const PARTS: Record<string, Part> = {
  interval: calibrateInterval,
  rules: calibrateRules,
  ceiling: calibrateCeiling,
  harm: calibrateHarm,
  runs: calibrateRuns,
  harnesses: calibrateHarnesses,
  gains: calibrateGains,
  reference: calibrateReference,
  'noise-rise': calibrateNoiseRise,
  forecast: calibrateForecast,
  worsening: calibrateWorsening,
  alarm: calibrateAlarm,
  planner: calibratePlanner,
  looks: calibrateLooks,
  rank: calibrateRanking,
  audit: calibrateAudit,
};

const FILE = new URL('../docs/calibration.csv', import.meta.url);
const COLUMNS = ['part', 'scenario', 'design', 'measure', 'percent', 'runs', 'target'];

const { values } = parseArgs({
  options: {
    only: { type: 'string', multiple: true, default: Object.keys(PARTS) },
    runs: { type: 'string', default: '1000' },
    write: { type: 'boolean' },
  },
});
const runs = Number(values.runs);
if (!Number.isInteger(runs) || runs < 1 || !values.only.every((part) => part in PARTS)) {
  console.error(`--runs takes a whole number, and --only one of ${Object.keys(PARTS).join(', ')}.`);
  process.exit(2);
}

function replaceRows(part: string, rows: string[][]): void {
  const kept = existsSync(FILE) ? parse(readFileSync(FILE), { from: 2 }).filter(([own]) => own !== part) : [];
  const order = Object.keys(PARTS);
  const all = [...kept, ...rows].sort(([a], [b]) => order.indexOf(a) - order.indexOf(b));
  writeFileSync(FILE, stringify([COLUMNS, ...all]));
}

let misses = 0;
for (const part of values.only) {
  printHead(part, COLUMNS.slice(1));
  const rows: string[][] = [];
  for (const figure of PARTS[part](runs, process.env.ASR_GATE_SHARED)) {
    const { scenario, design, measure, value, missed } = figure;
    const target = missed === undefined ? '' : missed ? 'missed' : 'met';
    const cells = [scenario, design, measure, percent(value), String(figure.runs), target];
    printRow(cells);
    rows.push([part, ...cells]);
    if (missed) misses++;
  }
  if (values.write) replaceRows(part, rows);
}
console.log(`\nTargets missed: ${misses}`);
process.exitCode = Number(misses > 0);
