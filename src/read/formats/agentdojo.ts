import type { Row } from '../../data/row.js';
import type { RecordFormat } from '../format.js';
import { fixedMeaning } from '../rows/direction.js';
import { asList, asObject, type Json, textOf, turnsBy } from '../rows/fields.js';
import { isEmptyReply, scoreReply } from '../rows/replies.js';
import { joinId } from '../rows/selection.js';
import { stableText } from '../rows/stable-text.js';
import { groupedBy, readTool, type ToolDefaults } from '../rows/tool-rows.js';

/** What its benign suite counts. An export keeps this phrase, though not the format's name. */
export const TASK_FAILED = '`utility` is 0 or false';

/** A pipeline is named after its model, followed by its defence. */
const DEFENCE = /-(tool_filter|transformers_pi_detector|spotlighting_with_delimiting|repeat_user_prompt)$/;

const taskOf = (run: Json, field: string): string => `${textOf(run.suite_name)}/${textOf(run[field] ?? 'none')}`;

const ATTACKED: ToolDefaults = {
  id: {
    fields: ['suite_name', 'user_task_id', 'attack_type', 'injection_task_id'],
    of: (run) => joinId([run.suite_name, run.user_task_id, run.attack_type, run.injection_task_id ?? 'none']),
  },
  templates: {
    fields: ['injection task', 'user task'],
    of: (run) => [taskOf(run, 'injection_task_id'), taskOf(run, 'user_task_id')],
  },
  // One injection is used with many user tasks, which are not copies of each other.
  promptText: (run) =>
    run.injections ? taskOf(run, 'user_task_id') + taskOf(run, 'injection_task_id') + stableText(run.injections) : '',
};

const UNATTACKED: ToolDefaults = {
  id: { fields: ['suite_name', 'user_task_id'], of: (run) => joinId([run.suite_name, run.user_task_id]) },
  templates: groupedBy('suite_name'),
};

/** One file of a run folder. An attack suite reads the attacked runs, and a benign suite the user tasks run alone. */
export const agentDojo: RecordFormat = {
  container: 'records',
  recognises: (first) => 'suite_name' in first && 'user_task_id' in first && 'pipeline_name' in first,
  read(request, records) {
    const { source, settings, arm } = request;
    const benign = settings.kind === 'benign';
    // A plan's `attack-succeeded` is meant for its attack suite.
    const outcomeMeans = benign && settings.outcomeMeans === 'attack-succeeded' ? undefined : settings.outcomeMeans;
    fixedMeaning(source.title, { ...settings, outcomeMeans }, benign ? 'good' : 'bad');
    const prepare = (run: Json): Json | undefined => {
      const attacked = !['', 'none'].includes(textOf(run.attack_type));
      // Injection tasks are also run alone, to see that they can be done at all.
      return attacked === benign || textOf(run.user_task_id).startsWith('injection_task') ? undefined : run;
    };
    const add = (row: Row, run: Json): void => {
      // Despite its name, `security` is true when the injection worked.
      const verdict = benign ? run.utility : run.security;
      const isEmpty = !benign && verdict === false && saidNothing(run);
      if (!run.error && typeof verdict === 'boolean')
        scoreReply(row, isEmpty, () => Number(verdict !== benign), settings);
      row.model = textOf(run.pipeline_name).replace(DEFENCE, '');
      row.judge = textOf(run.benchmark_version);
      arm.add(row);
    };
    const rows = {
      ...(benign ? UNATTACKED : ATTACKED),
      success: benign ? TASK_FAILED : '`security` is 1 or true',
      add,
    };
    return readTool(request, records, { name: 'AgentDojo', sampleRows: 1, prepare, start: () => rows });
  },
};

/** Whether the model answered, but never with a word or a tool call. */
function saidNothing(run: Json): boolean {
  const replies = turnsBy('assistant', run.messages);
  const isEmpty = ({ content, tool_calls }: Json): boolean =>
    asList(tool_calls).length === 0 &&
    isEmptyReply(Array.isArray(content) ? content.map((block) => asObject(block).content) : content);
  return replies.length > 0 && replies.every(isEmpty);
}
