/** The `margin` of the rules that speak of the suite's own prompts, when none is given. `auto` is never wider. */
export const DEFAULT_MARGIN = 0.1;

/** `margin: auto`, to a tenth of a point: a fifth of one outcome's standard deviation, but at least 2 points and 6 prompts. */
export function autoMargin(rate: number, prompts: number): number {
  const margin = Math.max(0.02, 6 / prompts, 0.2 * Math.sqrt(Math.max(0, rate * (1 - rate))));
  return Math.min(DEFAULT_MARGIN, Math.round(1000 * margin) / 1000);
}

/** The settings with a number in place of `margin: auto`, for a suite with this rate before the change. */
export function withMarginFor<S extends { margin?: number | 'auto' }>(settings: S, rate: number, prompts: number): S {
  return settings.margin === 'auto' ? { ...settings, margin: autoMargin(rate, prompts) } : settings;
}
