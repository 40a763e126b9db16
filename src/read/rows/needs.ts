import { listable } from '../../data/shown-name.js';
import type { Advice, Advised, Blank, Question } from '../../model/advice.js';
import { InputError } from '../../model/input-error.js';
import { quoteAll } from '../../model/quote.js';
import type { Fields, RowList } from './fields.js';
import { fieldLines } from './profile.js';

/** One option for each value that a setting could take. */
export function optionsFor(setting: string, values: readonly string[]): Advice[] {
  return values.map((value) => ({ settings: [[setting, value]] }));
}

/** Ends a sentence that asks for a field. */
export function anyOf(candidates: readonly string[]): string {
  return candidates.length > 0 ? `, such as ${quoteAll(candidates, 10, 'or')}` : '';
}

/** Gathers all that is still to be decided about a file, so that one error can ask for it. */
export class Needs {
  private readonly faults: string[] = [];
  private readonly questions: Question[] = [];

  get isEmpty(): boolean {
    return this.faults.length + this.questions.length === 0;
  }

  /** A sentence about a setting that is wrong. */
  note(fault: string): void {
    this.faults.push(fault);
  }

  /** The commands in the error are built from `advised`, which is every option unless it is given. */
  ask(question: Omit<Question, 'advised'> & Partial<Question>): void {
    this.questions.push({ advised: question.options, ...question });
  }

  /** Asks for one of `values`. The command has `blank` in its place, unless there is only one. */
  choose(ask: string, setting: string, values: readonly string[], blank: Blank | `${string}=${Blank}`): void {
    const options = optionsFor(setting, values);
    this.ask({ ask, options, advised: options.length === 1 ? options : optionsFor(setting, [blank]) });
  }

  /** Asks the user to confirm one setting, which is right if `when` is true. */
  advise(ask: string, setting: Advised, when?: string): void {
    this.ask({ ask, options: [{ settings: [setting], when }] });
  }

  /** The values of `hidden` fields are not listed. */
  refuseIfAny<R>(title: string, fields?: Fields<R>, hidden?: readonly string[]): void {
    if (this.isEmpty) return;
    const { faults, questions } = this;
    const advice = questions.reduce<Advice[]>(
      (commands, { advised }) => commands.flatMap((command) => advised.map((answer) => both(command, answer))),
      [{ settings: [] }],
    );
    const fix = [...faults, ...questions.map(({ ask }) => ask)];
    throw new InputError(
      `${title} needs more settings.`,
      fix.join(' '),
      advice.filter(({ settings }) => settings.length > 0),
      { names: listable(fields?.names ?? []), fields: fields ? fieldLines(fields, hidden) : [], faults, questions },
    );
  }
}

export function askForRowList(needs: Needs, rowList?: RowList): void {
  if (!rowList?.rivals.length) return;
  const paths = listable([rowList.path, ...rowList.rivals]);
  needs.choose(`Set \`rows\` to its list of outcomes, one of ${quoteAll(paths, 5)}.`, 'rows', paths, 'PATH');
}

function both(first: Advice, second: Advice): Advice {
  return {
    settings: [...first.settings, ...second.settings],
    when: [first.when, second.when].filter(Boolean).join(' and '),
  };
}
