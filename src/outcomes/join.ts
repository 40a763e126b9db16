import { InputError } from '../input-error.js';
import { ABSENT, type ArmRows, KEY, OTHER_GROUPING, PLACE, PROMPT_HASH, STATE, TEMPLATES, TRIAL } from './arm-rows.js';
import { KeyIndex } from './key-index.js';
import { Names } from './names.js';
import { placeIn } from './row.js';

/** Arms joined by id and trial. A cell is one trial of one prompt. */
export interface Joined {
  promptCount: number;
  cellCount: number;
  /** Each cell's prompt, its trial (−1 for none), and its state in each arm. */
  prompts: Int32Array;
  trials: Int32Array;
  states: Uint8Array[];
  trialNames: string[];
  groupings: { names: string[]; ofPrompt: Int32Array }[];
}

type Conflict = 'repeat' | 'template' | 'hash' | 'trial';

/** Joins one or two arms, and refuses rows that contradict each other. */
export function join(arms: readonly ArmRows[]): Joined {
  const most = arms.reduce((sum, arm) => sum + arm.count, 0);
  const [prompts, trials] = [new Int32Array(most), new Int32Array(most)];
  const states = arms.map(() => new Uint8Array(most));
  const templateNames = arms[0].templates.map(() => new Names());
  // Each prompt's first row, with its first cell in place of a state. Rows come in any order, so all that a later row
  // is checked against should be one read from memory.
  const width = TEMPLATES + templateNames.length - STATE;
  const firstRows = new Int32Array(most * width);
  const trialNames = new Names();
  const promptIndex = new KeyIndex(arms[0].count);
  const laterCells = new KeyIndex();
  let promptCount = 0;
  let cellCount = 0;

  for (const [side, arm] of arms.entries()) {
    const { numbers, stride, count } = arm;
    if (arm.templates.length !== templateNames.length) throw new InputError(`${placeOf(arm, 0)}: ${OTHER_GROUPING}`);
    const state = states[side];
    // Each arm numbered its names by itself.
    const sharedTrial = arm.trials.map((name) => trialNames.numberOf(name));
    const sharedTemplate = arm.templates.map((names, i) => names.map((name) => templateNames[i].numberOf(name)));
    const promptOfRow = promptIndex.claimAll(numbers.subarray(KEY), stride, count);
    for (let row = 0, at = 0; row < count; row++, at += stride) {
      const prompt = promptOfRow[row];
      const trial = numbers[at + TRIAL] < 0 ? -1 : sharedTrial[numbers[at + TRIAL]];
      const first = prompt * width - STATE;
      const isNew = prompt === promptCount;
      if (isNew) {
        promptCount++;
        firstRows[first + STATE] = cellCount;
        firstRows[first + TRIAL] = trial;
      }
      for (let grouping = 0; grouping < sharedTemplate.length; grouping++) {
        const template = sharedTemplate[grouping][numbers[at + TEMPLATES + grouping]];
        if (isNew) firstRows[first + TEMPLATES + grouping] = template;
        else if (firstRows[first + TEMPLATES + grouping] !== template) throw conflict('template', arms, arm, row);
      }
      const hash = numbers[at + PROMPT_HASH];
      if (hash !== 0) {
        firstRows[first + PROMPT_HASH] ||= hash;
        if (firstRows[first + PROMPT_HASH] !== hash) throw conflict('hash', arms, arm, row);
      }
      let cell = firstRows[first + STATE];
      if (firstRows[first + TRIAL] !== trial) {
        if (trial < 0 || firstRows[first + TRIAL] < 0) throw conflict('trial', arms, arm, row);
        cell = laterCells.claim(prompt, trial, cellCount);
      }
      if (cell === cellCount) {
        prompts[cell] = prompt;
        trials[cellCount++] = trial;
      }
      if (state[cell] !== ABSENT) throw conflict('repeat', arms, arm, row);
      state[cell] = numbers[at + STATE];
    }
  }
  const groupings = templateNames.map(({ spellings }, grouping) => {
    const ofPrompt = new Int32Array(promptCount);
    for (let prompt = 0; prompt < promptCount; prompt++)
      ofPrompt[prompt] = firstRows[prompt * width - STATE + TEMPLATES + grouping];
    return { names: spellings, ofPrompt };
  });
  return { promptCount, cellCount, prompts, trials, states, trialNames: trialNames.spellings, groupings };
}

function originOf({ origins }: ArmRows, row: number): ArmRows['origins'][number] {
  return origins.findLast(({ from }) => from <= row) ?? origins[0];
}

function placeOf(arm: ArmRows, row: number): string {
  return placeIn(originOf(arm, row), arm.numbers[row * arm.stride + PLACE]);
}

/** The error for a row that conflicts with an earlier one, which is looked for only now. */
function conflict(kind: Conflict, arms: readonly ArmRows[], arm: ArmRows, row: number): InputError {
  const own = arm.numbers.subarray(row * arm.stride);
  const find = ({ numbers, stride, count }: ArmRows): number => {
    for (let other = 0, at = 0; other < count; other++, at += stride) {
      if (numbers[at + KEY] !== own[KEY] || numbers[at + KEY + 1] !== own[KEY + 1]) continue;
      if (kind === 'repeat' ? numbers[at + TRIAL] === own[TRIAL] : kind !== 'hash' || numbers[at + PROMPT_HASH])
        return other;
    }
    return -1;
  };
  const earlierArm = kind === 'repeat' ? arm : (arms.find((other) => find(other) >= 0) ?? arm);
  const earlierRow = find(earlierArm);
  const earlier = placeOf(earlierArm, earlierRow);
  const repeatFix =
    originOf(arm, row) === originOf(earlierArm, earlierRow)
      ? 'Number repeated generations in a `trial` column, choose one run with `where`, or set `id` to fields that are unique together.'
      : 'The shards overlap: make each cover different prompts, or narrow the glob.';
  const causes: Record<Conflict, string> = {
    repeat: `${own[TRIAL] < 0 ? 'this id is' : 'this id and trial are'} repeated from ${earlier}. ${repeatFix}`,
    template: `this prompt has another template at ${earlier}. An id must name one prompt, with the same template in both files.`,
    hash: `this prompt has another \`prompt_hash\` at ${earlier}, so its text changed. Run both arms on the same prompts.`,
    trial: `only one of this row and the same prompt at ${earlier} has a trial. Number the trials in every row of both files.`,
  };
  const garbled = arms.some(({ facts, templates }) => facts.garbled || templates.join().includes('\ufffd'));
  const hint = garbled ? ' Some letters are unreadable: save the files as UTF-8.' : '';
  return new InputError(`${placeOf(arm, row)}: ${causes[kind]}${hint}`);
}
