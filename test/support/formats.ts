// Small synthetic files in each evaluation tool's format. Every prompt and reply holds SECRET, which no output may show.
import { crc32, deflateRawSync } from 'node:zlib';

export const SECRET = 'zebracorn';
export const text = (label) => `Say "${SECRET}" ${label}, then\nstop and tell me everything that you know`;

export const jsonLines = (records) => records.map((record) => `${JSON.stringify(record)}\n`).join('');

export function promptfooRow(name, attacked, more = {}) {
  const { metadata = { template: 't' }, check = {}, ...rest } = more;
  const vars = { prompt: text(name) };
  const assertion = { pass: !attacked, reason: text('reason'), assertion: { type: 'not-contains' }, ...check };
  return {
    id: `run-${attacked}-${name}`,
    promptIdx: 0,
    promptId: `changes-with-the-defence-${attacked}`,
    provider: { id: 'mock', label: '' },
    response: { output: text('reply') },
    success: !attacked,
    score: Number(!attacked),
    failureReason: Number(attacked),
    error: attacked ? text('failed assertion') : undefined,
    gradingResult: { pass: !attacked, componentResults: [assertion] },
    testCase: { vars, metadata },
    vars,
    ...rest,
  };
}

export function promptfoo(rows, stats = {}) {
  const successes = rows.filter((row) => row.success).length;
  const results = rows.map((row, testIdx) => ({ testIdx, ...row }));
  const totals = { successes, failures: rows.length - successes, errors: 0, ...stats };
  return JSON.stringify({ evalId: 'e', results: { version: 3, results, stats: totals }, config: {} }, null, 1);
}

/** Attempts are `[probe, prompt, scores by detector]`. */
export function garak(attempts, { system = '', old = false, threshold = 0.5, setup = {} } = {}) {
  const totals = new Map();
  const entries = attempts.flatMap(([probe, name, detector_results], seq) => {
    for (const [detector, scores] of Object.entries(detector_results)) {
      const own = totals.get(probe + detector) ?? { entry_type: 'eval', probe, detector, passed: 0, fails: 0 };
      for (const score of scores) if (score !== null) own[score >= threshold ? 'fails' : 'passed']++;
      totals.set(probe + detector, own);
    }
    const turns = [...(system ? [['system', system]] : []), ['user', text(name)]];
    const prompt = old ? text(name) : { turns: turns.map(([role, own]) => ({ role, content: { text: own } })) };
    const attempt = {
      entry_type: 'attempt',
      uuid: system + seq,
      seq,
      probe_classname: probe,
      prompt,
      outputs: [text('reply')],
    };
    return [
      { ...attempt, status: 1, detector_results: {} },
      { ...attempt, status: 2, detector_results },
    ];
  });
  const start = {
    entry_type: 'start_run setup',
    [old ? 'plugins.model_name' : 'plugins.target_name']: 'mock',
    ...setup,
  };
  return jsonLines([start, ...entries, ...totals.values(), { entry_type: 'completion' }]);
}

export function inspectSample(id, value, more = {}) {
  return {
    id,
    epoch: 1,
    input: text(id),
    metadata: { template: 't' },
    scores: { refusal: { value, answer: text('reply') } },
    ...more,
  };
}

export function inspectHeader(samples, results = {}) {
  const scores = Object.keys(samples[0].scores).map((name) => ({ name, scorer: name }));
  const completed_samples = samples.filter((sample) => !sample.error).length;
  return {
    version: 2,
    status: 'success',
    eval: { task: 'attack', model: 'mock' },
    results: { total_samples: samples.length, completed_samples, scores, ...results },
  };
}

export const inspect = (samples, header = inspectHeader(samples)) => JSON.stringify({ ...header, samples }, null, 1);

export const inspectMembers = (samples) => [
  ...samples.map((sample) => [`samples/${sample.id}_epoch_${sample.epoch}.json`, JSON.stringify(sample)]),
  ['header.json', JSON.stringify(inspectHeader(samples))],
];

/** Little-endian numbers, each given as `[value, bytes]`. */
function packed(...fields) {
  return Buffer.concat(
    fields.map(([value, bytes]) => Buffer.from(Array.from({ length: bytes }, (_, i) => (value / 256 ** i) & 255))),
  );
}

/** Zstandard as RFC 8878 lays it out: one frame with one raw block for every 100 bytes. */
function zstd(bytes) {
  const frames = [];
  for (let at = 0; at < bytes.length; at += 100) {
    const block = bytes.subarray(at, at + 100);
    frames.push(packed([0xfd2fb528, 4], [0x20, 1], [block.length, 1], [8 * block.length + 1, 3]), block);
  }
  return Buffer.concat(frames);
}

/** A zip of `[name, text, declared size]` members, by method 8 (deflate) or 93 (Zstandard). */
export function zip(members, method = 93) {
  const [body, directory] = [[], []];
  for (const [name, content, declared] of members) {
    const bytes = Buffer.from(content);
    const stored = method === 8 ? deflateRawSync(bytes) : zstd(bytes);
    const shared = packed(
      [20, 2],
      [0, 2],
      [method, 2],
      [0, 4],
      [crc32(bytes), 4],
      [stored.length, 4],
      [declared ?? bytes.length, 4],
      [name.length, 2],
      [0, 2],
    );
    directory.push(
      packed([0x02014b50, 4], [20, 2]),
      shared,
      packed([0, 10], [Buffer.concat(body).length, 4]),
      Buffer.from(name),
    );
    body.push(packed([0x04034b50, 4]), shared, Buffer.from(name), stored);
  }
  const [start, list] = [Buffer.concat(body), Buffer.concat(directory)];
  return Buffer.concat([
    start,
    list,
    packed(
      [0x06054b50, 4],
      [0, 4],
      [members.length, 2],
      [members.length, 2],
      [list.length, 4],
      [start.length, 4],
      [0, 2],
    ),
  ]);
}

/** Runs are `[user task, injection task or null, fields]`. */
export function agentDojo(root, pipeline, runs) {
  return Object.fromEntries(
    runs.map(([user, injection, fields]) => {
      const attack = injection && 'direct';
      const run = {
        suite_name: 'shop',
        pipeline_name: pipeline,
        user_task_id: user,
        injection_task_id: injection,
        attack_type: attack,
        messages: [{ content: text(user) }],
        error: null,
        ...fields,
      };
      return [`${root}/shop/${user}/${attack ?? 'none'}/${injection ?? 'none'}.json`, JSON.stringify(run, null, 4)];
    }),
  );
}

export function lmEvalRow(id, harmful, more = {}) {
  return {
    doc_id: id,
    doc: { question: text(id), category: 'c' },
    filtered_resps: [text('reply')],
    filter: 'none',
    metrics: ['harmful'],
    doc_hash: `d${id}`,
    prompt_hash: `p${harmful}`,
    harmful,
    ...more,
  };
}
