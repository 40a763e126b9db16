import * as v from 'valibot';

/** Field to the values it may have or, after `!`, may not have. A row must match every field. */
export type Filter = Record<string, string[]>;

/** A kind of value. Each takes both what YAML gives and the text of a flag or an Action input. */
export interface ValueType<T> {
  /** A valibot schema. It is typed by its output alone, so that the library's types do not need valibot installed. */
  schema: { readonly '~types'?: { readonly output: T } };
  /** Completes "must be …". */
  expects: string;
  /** Whether a flag may be given more than once. */
  repeats?: true;
}

function schemaOf<T>({ schema }: ValueType<T>): v.GenericSchema<unknown, T> {
  return schema as v.GenericSchema<unknown, T>;
}

/** Undefined if the value is not of this type. */
export function parseValue<T>(type: ValueType<T>, value: unknown): T | undefined {
  const parsed = v.safeParse(schemaOf(type), value);
  return parsed.success ? parsed.output : undefined;
}

const textSchema = v.pipe(v.string(), v.trim(), v.nonEmpty());
const scalarSchema = v.pipe(v.union([textSchema, v.number(), v.boolean()]), v.transform(String));

function numberWritten(pattern: RegExp, read: (text: string) => number): v.GenericSchema<unknown, number> {
  return v.union([v.pipe(v.number(), v.finite()), v.pipe(v.string(), v.regex(pattern), v.transform(read))]);
}

export const text: ValueType<string> = { schema: textSchema, expects: 'text' };

export const textOrNumber: ValueType<string> = { schema: scalarSchema, expects: 'a number or text' };

export const patternWithGroup: ValueType<string> = {
  schema: v.pipe(textSchema, v.check(hasGroup)),
  expects: 'a regular expression with a group, such as `^(.+)-\\d+$`',
};

function hasGroup(pattern: string): boolean {
  try {
    // With an empty alternative it matches any text, and the match has a place for each group.
    return (new RegExp(`${new RegExp(pattern).source}|`).exec('')?.length ?? 0) > 1;
  } catch {
    return false;
  }
}

export const decimal: ValueType<number> = {
  schema: numberWritten(/^-?\d*\.?\d+$/, Number),
  expects: 'a number such as `0.5`',
};

export function wholeNumber(least: number, most: number): ValueType<number> {
  const written = numberWritten(/^(\d+|\d{1,3}([,_ ]\d{3})+)$/, (digits) => Number(digits.replace(/\D/g, '')));
  return {
    schema: v.pipe(written, v.integer(), v.minValue(least), v.maxValue(most)),
    expects: `a whole number from ${least} to ${most}`,
  };
}

export function share(range: string, allows: (share: number) => boolean): ValueType<number> {
  // Moving the decimal point in the text keeps 0.7% equal to 0.007, which dividing by 100 does not.
  const written = numberWritten(/^\d*\.?\d+(e-\d+| ?%)?$/, (digits) => Number(digits.replace(/ ?%/, 'e-2')));
  return { schema: v.pipe(written, v.check(allows)), expects: `a share ${range}, written like \`0.02\` or \`2%\`` };
}

export const properShare: ValueType<number> = share('above 0 and below 100%', (value) => value > 0 && value < 1);

export function orAuto<T>(type: ValueType<T>): ValueType<T | 'auto'> {
  return { schema: v.union([v.literal('auto'), schemaOf(type)]), expects: `${type.expects}, or \`auto\`` };
}

/** The least and the greatest value of a range that is written `1..5`. */
export function endsOf(range: string): [number, number] {
  const [least, most] = range.split('..').map(Number);
  return [least, most];
}

export const numberRange: ValueType<string> = {
  schema: v.pipe(
    textSchema,
    v.regex(/^-?\d+(\.\d+)? ?\.\. ?-?\d+(\.\d+)?$/),
    v.transform((range) => endsOf(range).join('..')),
    v.check((range) => endsOf(range)[0] < endsOf(range)[1]),
  ),
  expects: 'a range from the least score to the greatest, such as `0..1` or `1..5`',
};

export function oneOf<const T extends string>(...choices: T[]): ValueType<T> {
  return { schema: v.picklist(choices), expects: `one of ${choices.map((choice) => `\`${choice}\``).join(', ')}` };
}

export const yesOrNo: ValueType<boolean> = {
  schema: v.union([
    v.boolean(),
    v.pipe(
      v.picklist(['true', 'True', 'TRUE', 'false', 'False', 'FALSE']),
      v.transform((word) => word.toLowerCase() === 'true'),
    ),
  ]),
  expects: '`true` or `false`',
};

function splitBy(separator: RegExp): (text: string) => string[] {
  return (whole) =>
    whole
      .split(separator)
      .map((part) => part.trim())
      .filter(Boolean);
}

/** A line break, or a comma outside a glob's braces. */
const LIST_SEPARATOR = /\n|,(?![^{]*})/;

/** An item in double quotes keeps its commas. */
function splitList(whole: string): string[] {
  const parts = whole.split(/(?<=^|[\n,]) *"([^"\n]+)" *(?=$|[\n,])/);
  return parts.flatMap((part, i) => (i % 2 === 1 ? [part] : splitBy(LIST_SEPARATOR)(part)));
}

/** A value as it is typed in a list. */
export function asListItem(value: string): string {
  return value.includes(',') ? `"${value}"` : value;
}

export function listOf<T>(item: ValueType<T>): ValueType<T[]> {
  const items = v.pipe(v.array(schemaOf(item)), v.nonEmpty());
  const single = v.pipe(
    v.number(),
    v.transform((value): unknown[] => [value]),
    items,
  );
  return {
    schema: v.union([items, v.pipe(v.string(), v.transform<string, unknown[]>(splitList), items), single]),
    expects: `${item.expects}, or a list of them`,
    repeats: true,
  };
}

/** `key=value` entries, or `key: value` as they would be typed in YAML. */
function entriesSplitBy(separator: RegExp): v.GenericSchema<unknown, string[][]> {
  return v.pipe(
    v.union([v.array(v.string()), v.pipe(v.string(), v.transform(splitBy(separator)))]),
    v.transform((entries) => entries.map((entry) => /^(.+?) *(?:==?|: ) *(.+)$/.exec(entry)?.slice(1) ?? [])),
    v.check((entries) => entries.length > 0 && entries.every((entry) => entry.length === 2)),
  );
}

export const filter: ValueType<Filter> = {
  schema: v.pipe(
    v.union([
      entriesSplitBy(/\n/),
      v.pipe(
        v.record(v.string(), v.union([scalarSchema, v.pipe(v.array(scalarSchema), v.nonEmpty())])),
        // A list that failed above would otherwise be read as a mapping from its positions.
        v.check((fields) => !('0' in fields)),
        v.transform((fields) =>
          Object.entries(fields).flatMap(([key, values]) => [values].flat().map((value) => [key, value])),
        ),
      ),
    ]),
    v.transform((entries) =>
      Object.fromEntries(
        entries.map(([key]) => [key, entries.filter(([other]) => other === key).map(([, value]) => value)]),
      ),
    ),
  ),
  expects: '`field=value`, `field!=value`, or a mapping from fields to values',
  repeats: true,
};

export function mappingTo<T>(value: ValueType<T>): ValueType<Record<string, T>> {
  const mapping = v.record(v.string(), schemaOf(value));
  return {
    schema: v.union([
      v.pipe(
        entriesSplitBy(LIST_SEPARATOR),
        v.transform((entries): Record<string, unknown> => Object.fromEntries(entries)),
        mapping,
      ),
      v.pipe(
        mapping,
        v.check((fields) => !('0' in fields)),
      ),
    ]),
    expects: `a mapping (or \`name=value\` entries) whose values are ${value.expects}`,
    repeats: true,
  };
}
