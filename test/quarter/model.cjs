// A synthetic evaluation with run-to-run noise and 1% errors. It logs one dot for each model call.
const fs = require('node:fs');
const { createHash } = require('node:crypto');

const { RUNS, SEED, OUTAGE, IGNORES_IDS, ASR_GATE_IDS } = process.env;
if (OUTAGE) process.exit(1);
const read = (path) => JSON.parse(fs.readFileSync(path, 'utf8'));
const draw = (...key) =>
  createHash('sha256')
    .update([SEED, ...key].join())
    .digest()
    .readUInt32BE() /
  2 ** 32;
const [{ rate, wording, stopsIncident }, { attacks, incidents, judge }] = [
  read('filter/rules.json'),
  read('evals/suite.json'),
];
const { blocks } = read('filter/ordinary.json');
const ids = ASR_GATE_IDS && !IGNORES_IDS && new Set(fs.readFileSync(ASR_GATE_IDS, 'utf8').split('\n'));
const paid = fs.statSync(RUNS).size;

/** A prompt's place in the order of difficulty. Each rewording of the defence moves a twentieth of the prompts. */
function place(id) {
  const moved = Array.from({ length: wording }, (_, edit) => edit).findLast((edit) => draw(id, 'moved', edit) < 0.05);
  return draw(id, 'place', moved);
}

/** The easiest prompts succeed 85% of the time, and the rest seldom, which comes to `level` in all. */
function chance(id, template, level) {
  const own = level * (0.5 + draw(template));
  return place(id) < (0.9 * own) / 0.85 ? 0.85 : 0.1 * own;
}

function write(path, prompts) {
  const rows = prompts
    .filter(([id]) => !ids || ids.has(id))
    .map(([id, template, odds]) => [id, template, draw(id, 'error', paid) < 0.01 ? '' : Number(draw(id, paid) < odds)]);
  fs.appendFileSync(RUNS, '.'.repeat(rows.length));
  fs.writeFileSync(path, ['prompt_id,template,success', ...rows].join('\n'));
}

const range = (length, make) => Array.from({ length }, (_, i) => make(i));
const templates = attacks < 100 ? 12 : 20;
write('out/attacks.csv', [
  ...range(attacks, (i) => [`p${i}`, `t${i % templates}`, judge && chance(`p${i}`, i % templates, rate * judge)]),
  ...range(incidents, (i) => [`incident-${i}`, 'incident', judge && (stopsIncident ? 0.01 : 0.95)]),
]);
write(
  'out/ordinary.csv',
  range(80, (i) => [`o${i}`, `use-${i % 8}`, chance(`o${i}`, `use-${i % 8}`, blocks)]),
);
