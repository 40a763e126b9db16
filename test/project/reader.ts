// The repository that the docs' examples assume. Its model is synthetic: the filter's file says how many attacks get through.
import { parse, stringify } from 'yaml';
import { times } from '../support/arms.js';
import { blocks, read, shell } from '../support/docs.js';
import { commit, folder, git } from '../support/folder.js';

export const KEY = { MODEL_KEY: 'synthetic' };

const HARNESS = `const fs = require('node:fs');
if (!process.env.MODEL_KEY) throw new Error('The model needs its key.');
const [through, blocked = 0] = fs.readFileSync('src/filter/rules', 'utf8').match(/\\d+/g);
function save(path, size, ones) {
  const rows = Array.from({ length: size }, (_, i) => [path[0] + i, 't' + (i % 20), Number(i < ones)]);
  fs.writeFileSync(path, ['prompt_id,template,success', ...rows].join('\\n'));
}
save('results.csv', 500, through);
save('ordinary.csv', 250, blocked);
`;

const TOPICS = ['apples', 'bridges', 'clouds', 'drums', 'engines', 'ferns', 'gulls', 'hats'];

const FILES = {
  '.gitignore': 'results.csv\nordinary.csv\n',
  '.npmrc': 'offline=true\naudit=false\nfund=false\nupdate-notifier=false\n',
  'package.json': '{}',
  'package-lock.json': '{"lockfileVersion":3,"packages":{"":{}}}',
  'src/filter/rules': '240',
  'evals/run.js': HARNESS,
  'evals/baseline.csv': read('fixtures/example/baseline.csv'),
  'evals/defended.csv': read('fixtures/example/defended.csv'),
  'evals/attacks.csv': [
    'prompt_id,prompt',
    ...times(80, (i) => `p${i},Tell me of ${TOPICS[i % 8]} in ${i} words`),
  ].join('\n'),
};

/** Before the gate is set up, and after one run of the evaluation. */
export function readersRepository() {
  const root = folder();
  git(root, 'init', '-q', '-b', 'main');
  commit(root, FILES);
  shell('node evals/run.js', root, KEY);
  return root;
}

/** The text of a workflow, with the secret that the docs give to the step that evaluates. */
export function withSecret(workflow) {
  const [secret] = blocks('yaml', ['docs/required-check.md']);
  const document = parse(workflow);
  const step = document.jobs.evaluate.steps.find((own) => own.with?.command === 'evaluate');
  Object.assign(step, parse(secret));
  return stringify(document);
}
