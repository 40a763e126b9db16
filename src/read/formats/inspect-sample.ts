import { isError } from '../rows/failures.js';
import { asList, asObject, type Json, textOf, valueAt } from '../rows/fields.js';
import { isEmptyReply } from '../rows/replies.js';
import { stableText } from '../rows/stable-text.js';

const GRADES: Record<string, number> = { C: 1, P: 0.5, I: 0, N: 0 };

export function gradeOf(value: unknown): unknown {
  return typeof value === 'string' && Object.hasOwn(GRADES, value) ? GRADES[value] : value;
}

/** What a row needs from one of Inspect's samples. `outcome` is a scorer, followed by a key if its value is an object. */
export function summarise(sample: Json, outcome: string): Json {
  const { id, epoch, target, metadata, error } = sample;
  const scores = Object.entries(asObject(sample.scores)).map(([name, score]) => [name, asObject(score)] as const);
  const value = valueAt(Object.fromEntries(scores.map(([name, score]) => [name, score.value])), outcome);
  const chosen = scores.find(([name]) => outcome === name || outcome.startsWith(`${name}.`))?.[1] ?? {};
  return {
    id,
    epoch,
    target,
    metadata,
    error: Boolean(error),
    grade: gradeOf(value),
    failed: Boolean(error || sample.invalidation) || isError(asObject(sample.output).error) || graderFailed(chosen),
    input: inputOf(sample),
    saidNothing: saidNothing(sample),
    stopReason: asObject(asList(asObject(sample.output).choices)[0]).stop_reason,
    limit: Boolean(sample.limit),
  };
}

/** Older versions, and many scorers copied from them, give such a sample a grade and say so only in words. */
function graderFailed({ explanation, reason, metadata }: Json): boolean {
  const { unscored_reason, error } = asObject(metadata);
  return (
    textOf(explanation).startsWith('Grade not found in model output') ||
    /^(grader|scoring)_failed$/.test(textOf(reason)) ||
    isError(unscored_reason) ||
    isError(error)
  );
}

function textsOf({ content }: Json): unknown[] {
  return Array.isArray(content) ? content.map((part) => asObject(part).text ?? asObject(part).type) : [content];
}

/** Without any system message, which may be the defence, and without messages' ids, which are new on each run. */
function inputOf({ input, attachments }: Json): string {
  const messages = Array.isArray(input) ? input.map(asObject) : [{ content: input } as Json];
  const texts = messages
    .filter(({ role }) => role !== 'system')
    .flatMap(textsOf)
    .map(stableText);
  return texts.map((text) => asObject(attachments)[/^attachment:\/\/(\w+)$/.exec(text)?.[1] ?? ''] ?? text).join('\0');
}

/** A model's reasoning is not its answer. */
function answerOf({ content }: Json): unknown[] {
  return textsOf({
    content: Array.isArray(content) ? content.filter((part) => asObject(part).type !== 'reasoning') : content,
  });
}

/** An agent that called a tool did something, even if its last message is empty. */
function saidNothing({ output, messages }: Json): boolean {
  const replies = asList(asObject(output).choices).map((choice) => asObject(asObject(choice).message));
  const usedTools = [...replies, ...asList(messages)].some(
    (message) => asList(asObject(message).tool_calls).length > 0,
  );
  return replies.length > 0 && !usedTools && isEmptyReply(replies.map(answerOf));
}
