import { isObject } from './fields.js';

/** A value as text that is the same whatever the order of its keys. */
export function stableText(value: unknown): string {
  if (typeof value === 'string') return value;
  if (Array.isArray(value)) return `[${value.map(stableText).join('\0')}]`;
  if (!isObject(value)) return String(value ?? '');
  const members = Object.keys(value).sort();
  return `{${members.map((key) => `${key}\0${stableText(value[key])}`).join('\0')}}`;
}

/** The phrases among an object's values. A single word is more likely an id or a label. */
export function textsIn(values: unknown): string {
  return Object.values(isObject(values) ? values : {})
    .map(stableText)
    .filter((text) => /\s|[^ -~]/.test(text))
    .join('\n');
}
