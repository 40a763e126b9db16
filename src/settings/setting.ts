import type { ValueType } from './values.js';

export interface Setting<T = unknown> extends ValueType<T> {
  about: string;
  default?: T;
}

/** Settings by their camelCase names. Users write them in kebab-case. */
export type Schema<T> = { [K in keyof T]-?: Setting<NonNullable<T[K]>> };

type ValueOf<S> = S extends ValueType<infer T> ? T : never;

/** The values of a schema's settings. Those with a default are always there. */
export type SettingsOf<S> = {
  [K in keyof S as S[K] extends { default: unknown } ? K : never]: ValueOf<S[K]>;
} & { [K in keyof S as S[K] extends { default: unknown } ? never : K]?: ValueOf<S[K]> };

export function setting<T>(type: ValueType<T>, about: string): Setting<T>;
export function setting<T>(type: ValueType<T>, about: string, fallback: NoInfer<T>): Setting<T> & { default: T };
export function setting<T>(type: ValueType<T>, about: string, fallback?: T): Setting<T> {
  return { ...type, about, default: fallback };
}

export function defaultsOf<S extends Record<string, Setting>>(schema: S): SettingsOf<S> {
  const defaults = Object.entries(schema).map(([key, own]) => [key, own.default]);
  return Object.fromEntries(defaults.filter(([, value]) => value !== undefined));
}

/** A setting's default as a user would write it, if it has one. */
function spellDefault({ default: value }: Setting): string | undefined {
  const spell = (one: unknown): string =>
    typeof one === 'number' && one > 0 && one < 1 ? `${100 * one}%` : String(one);
  return value === undefined ? undefined : [value].flat().map(spell).join(', ');
}

/** A setting's description, with its default if it has one. */
export function describeSetting(own: Setting): string {
  const fallback = spellDefault(own);
  return fallback === undefined ? own.about : `${own.about} Default: ${fallback}.`;
}
