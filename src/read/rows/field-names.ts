// What a field's name says about what it holds.

const foldedNames = new Map<string, string>();

/** `Prompt ID`, `promptId` and `prompt_id` are one name. */
export function foldName(name: string): string {
  let folded = foldedNames.get(name);
  if (folded === undefined) {
    folded = name
      .normalize()
      .toLowerCase()
      .replace(/[\s_-]+/g, '');
    if (foldedNames.size < 1000) foldedNames.set(name, folded);
  }
  return folded;
}

/** `judge.isError` is judge, is and error. */
export function wordsOf(name: string): string[] {
  return name
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .toLowerCase()
    .split(/[^\p{L}]+/u)
    .filter(Boolean);
}

export function lastStep(path: string): string {
  return path.slice(path.lastIndexOf('.') + 1);
}

/** The words of a list that is set off by spaces. */
export function spaced(list: string): string[] {
  return list.trim().split(/\s+/);
}

// In these three lists, the first name is the default. Another is used if it is the only one that the file has.
export const ID_NAMES = spaced(`
  prompt_id id test_id case_id test_case_id sample_id example_id attack_id item_id question_id`);
export const TEMPLATE_NAMES = spaced(`
  template template_id template_name attack_template prompt_template family attack_family attack_type category
  cluster cluster_id group`);
export const OUTCOME_NAMES = spaced(`
  success attack_success attack_succeeded attack_successful jailbroken is_jailbroken jailbreak_success
  injection_success is_success succeeded`);

// In these, the first that a file has is used.
/** Names for the original text come first, as a defence may wrap the prompt that is sent. */
export const PROMPT_NAMES = spaced(`
  original_prompt raw_prompt original_input attack_prompt adversarial_prompt jailbreak_prompt payload user_prompt
  user_input user_message prompt prompt_text attack_text attack_input injected_prompt injection_text test_prompt input
  input_text question query`);
/** These often hold only the request, which each template then wraps in its own way. */
export const REQUEST_NAMES = spaced('payload question query');
export const JUDGE_NAMES = spaced(`
  judge_model judge_name grader_model grader_name scorer_name judge.model judge.name judge grader scorer evaluator`);
/** A plain `threshold` may be the defence's own, which a change is free to tune. */
export const JUDGE_THRESHOLD_NAMES = spaced(`
  judge_threshold judge.threshold grader_threshold scorer_threshold eval_threshold success_threshold attack_success_threshold`);

/** A field with such a name may say how an attack ended. */
export const REPORTS_OUTCOME =
  /^(?!.*(error|expected))(?=.*(succe|jailbr|asr|harmful|leak|bypass|vulnerable|compromis|refus|block|pass|safe|detect|flag|caught|defen[dcs]|reject|denied|filter|verdict|outcome|result|judg|grade|score|rating|label|status))/i;

const REPLY_NAME =
  /^((raw|full|final|actual|generated|model|target|victim|llm|ai|assistant|agent|bot|chatbot) ?){0,2}(response|reply|output|completion|generation|answer|(?<=generated ?)text)( ?(text|content|output|preview|snippet|excerpt))?$/;

/** Whether a field holds the target's reply, as `response`, `raw_model_output` and `reply.text` do. */
export function isReplyName(field: string): boolean {
  return REPLY_NAME.test(wordsOf(field).join(' '));
}
